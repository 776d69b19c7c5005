//! Where a user's picture goes on the cover, and whether it is good enough.

use super::Wrap;
use crate::Error;
use crate::model::Place;
use crate::printer::{INCH, Printer};
use crate::render::typeset::Picture;

/// The share of a picture that may be cropped without a word.
const UNNOTICED_CROP: f64 = 0.05;

/// A picture that fills a part of the sheet, bleed included, and is cropped to it.
pub(super) struct BleedPicture<'a> {
    picture: &'a Picture,
    /// Whether it fills the whole sheet, not the front alone.
    pub wraps: bool,
    width: f64,
    height: f64,
}

impl<'a> BleedPicture<'a> {
    /// The picture goes on the front, unless its proportions fit the whole sheet much better.
    pub fn new(picture: &'a Picture, wrap: &Wrap) -> Self {
        let (sheet_width, height) = wrap.sheet();
        let [front, whole] =
            [(false, wrap.width + wrap.bleed), (true, sheet_width)].map(|(wraps, width)| Self {
                picture,
                wraps,
                width,
                height,
            });
        if 2.0 * whole.cropped() < front.cropped() {
            whole
        } else {
            front
        }
    }

    /// The share of the picture that is cut off.
    fn cropped(&self) -> f64 {
        let ratio = self.picture.proportions() / (self.width / self.height);
        1.0 - ratio.min(1.0 / ratio)
    }

    fn dpi(&self) -> Option<f64> {
        let (across, down) = self.picture.pixels()?;
        let per_point = (f64::from(across) / self.width).min(f64::from(down) / self.height);
        Some((per_point * INCH).round())
    }

    pub fn warnings(&self) -> Vec<Error> {
        let part = if self.wraps { "whole cover" } else { "front" };
        let blurred = self
            .dpi()
            .filter(|&dpi| dpi < Printer::LEAST_DPI)
            .map(|dpi| {
                let least = Printer::LEAST_DPI;
                format!(
                    "the cover picture has {dpi} dpi on the {part}, and printers ask for {least}"
                )
            });
        let cropped = (self.cropped() > UNNOTICED_CROP).then(|| {
            let percent = 100.0 * self.cropped();
            format!("{percent:.0}% of the cover picture is cropped to fit the {part}")
        });
        let [across, down] = [self.width, self.height].map(pixels);
        let advise = |message| {
            Error::new(message)
                .hint(format!("use a picture of {across} by {down} pixels"))
                .at(Place::file(self.picture.name()))
        };
        blurred.into_iter().chain(cropped).map(advise).collect()
    }
}

/// The pixels that a length needs.
pub(super) fn pixels(length: f64) -> u32 {
    (length / INCH * Printer::LEAST_DPI).round() as u32
}

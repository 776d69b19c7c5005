//! PNG, with or without a caption.

use super::Caption;
use super::plate::Plate;
use super::typeset::{self, Fonts};
use crate::Result;
use crate::figure::Figure;

/// A PNG `width` points wide.
pub(crate) fn captioned_png(
    figure: &Figure,
    caption: &Caption,
    width: f64,
    dpi: f64,
    fonts: &Fonts,
) -> Result<Vec<u8>> {
    if caption.is_empty() {
        return typeset::png(figure, width, dpi, fonts);
    }
    let plate = Plate::new(caption, width, fonts);
    plate.typeset(Some(figure), fonts)?.png(1, dpi)
}

/// Refuses what [`captioned_png`] would refuse whatever the figure, and draws nothing.
pub(crate) fn check_png(caption: &Caption, width: f64, dpi: f64, fonts: &Fonts) -> Result<()> {
    if caption.is_empty() {
        return typeset::check_pixels((width, width), dpi);
    }
    let plate = Plate::new(caption, width, fonts);
    typeset::check_pixels((width, plate.height), dpi)?;
    plate.typeset(None, fonts).map(drop)
}

//! A user's pictures, made into the symbols of a picture sudoku.

use std::io::Cursor;
use std::sync::Arc;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};

use super::Picture;
use crate::figure::{MOST_PICTURES, PictureSet, SquarePicture};
use crate::model::Place;
use crate::{Code, Error, Result};

const SIDE: u32 = SquarePicture::PIXELS;
/// A lighter pixel is taken for the paper.
const PAPER: u8 = 245;

impl PictureSet {
    /// The names and the bytes of four to nine pictures: PNG, JPEG, GIF, WebP, SVG or PDF. Each loses
    /// its white margin, and is fitted into a square.
    pub fn new(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self> {
        let files: Vec<_> = files.into_iter().collect();
        if !(4..=MOST_PICTURES).contains(&files.len()) {
            let message = format!(
                "a picture sudoku has 4 to {MOST_PICTURES} pictures, not {}",
                files.len()
            );
            return Err(
                Error::of(Code::BadValue, message).hint("give one for each digit: 4, 6 or 9")
            );
        }
        let mut done: Vec<(String, RgbImage)> = Vec::new();
        for (name, bytes) in files {
            let refusal = |message: String, advice| {
                Error::of(Code::BadValue, message)
                    .hint(advice)
                    .at(Place::file(name.as_str()))
            };
            let pixels = Picture::new(&name, bytes)?.on_white(2 * SIDE)?;
            let pixels = squared(&pixels).ok_or_else(|| {
                refusal(
                    "this picture is white all over".into(),
                    "it would look like an empty cell; use another",
                )
            })?;
            if let Some((twin, _)) = done.iter().find(|(_, other)| are_alike(other, &pixels)) {
                return Err(refusal(
                    format!("this picture looks the same as {twin}"),
                    "each digit needs its own, and one that differs in more than its hue",
                ));
            }
            done.push((name, pixels));
        }
        let square = |(_, pixels): (_, RgbImage)| SquarePicture {
            grey: png(imageops::grayscale(&pixels).into()),
            color: png(pixels.into()),
        };
        Ok(Self(done.into_iter().map(square).collect()))
    }
}

/// What is not paper, as large as fits in the middle of a white square.
fn squared(pixels: &RgbImage) -> Option<RgbImage> {
    let inked = pixels
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel.0.iter().any(|&light| light < PAPER));
    let bounds = inked.map(|(x, y, _)| [x, y, x, y]);
    let [left, top, right, bottom] = bounds.reduce(|a, b| {
        [
            a[0].min(b[0]),
            a[1].min(b[1]),
            a[2].max(b[2]),
            a[3].max(b[3]),
        ]
    })?;
    let cropped =
        imageops::crop_imm(pixels, left, top, right - left + 1, bottom - top + 1).to_image();
    let fitted = DynamicImage::from(cropped)
        .resize(SIDE, SIDE, FilterType::Triangle)
        .into_rgb8();
    let mut square = RgbImage::from_pixel(SIDE, SIDE, Rgb([u8::MAX; 3]));
    let [x, y] = [fitted.width(), fitted.height()].map(|length| i64::from((SIDE - length) / 2));
    imageops::replace(&mut square, &fitted, x, y);
    Some(square)
}

/// Whether a solver could not tell them apart in black ink.
fn are_alike(one: &RgbImage, other: &RgbImage) -> bool {
    const NOTICED: u8 = 10;
    let [one, other] = [one, other].map(|it| imageops::grayscale(&imageops::thumbnail(it, 32, 32)));
    one.iter()
        .zip(other.iter())
        .all(|(a, b)| a.abs_diff(*b) < NOTICED)
}

fn png(pixels: DynamicImage) -> Arc<[u8]> {
    let mut file = Cursor::new(Vec::new());
    pixels
        .write_to(&mut file, ImageFormat::Png)
        .expect("writing to memory");
    file.into_inner().into()
}

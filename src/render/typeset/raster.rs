//! A page as a PNG.

use image::RgbImage;
use typst::utils::Scalar;
use typst_layout::Page;
use typst_render::RenderOptions;

use crate::{Error, Result};

const POINTS_PER_INCH: f64 = 72.0;
const INCHES_PER_METRE: f64 = 1000.0 / 25.4;

/// A4 at 1,200 dpi has 139 million.
const MOST_PIXELS: f64 = 150e6;

/// Refuses a picture of this size, in points, that would have no pixels or too many.
pub(crate) fn check_pixels((width, height): (f64, f64), dpi: f64) -> Result<()> {
    let [width, height] = [width, height].map(|points| points * (dpi / POINTS_PER_INCH));
    if width >= 1.0 && height >= 1.0 && width * height <= MOST_PIXELS {
        return Ok(());
    }
    let message = format!("cannot draw a picture of {width:.0} by {height:.0} pixels");
    Err(Error::new(message).hint(format!(
        "choose a resolution and size that give 1 to {MOST_PIXELS} pixels"
    )))
}

/// The page as trimmed, on white.
pub(super) fn pixels(page: &Page, dpi: f64) -> Result<RgbImage> {
    check_pixels(
        (page.frame.width().to_pt(), page.frame.height().to_pt()),
        dpi,
    )?;
    let options = RenderOptions {
        pixel_per_pt: Scalar::new(dpi / POINTS_PER_INCH),
        render_bleed: false,
    };
    let pixmap = typst_render::render(page, &options);
    let (width, height) = (pixmap.width(), pixmap.height());
    Ok(RgbImage::from_raw(width, height, on_white(pixmap.take())).expect("three bytes a pixel"))
}

/// The same with its resolution recorded, so that it prints at its size.
pub(super) fn png(page: &Page, dpi: f64) -> Result<Vec<u8>> {
    described_png(page, dpi, &[])
}

/// The same with texts, each under one of PNG's keywords.
pub(super) fn described_png(page: &Page, dpi: f64, texts: &[(&str, &str)]) -> Result<Vec<u8>> {
    let pixels = pixels(page, dpi)?;
    encode(&pixels, pixels.dimensions(), dpi, texts)
        .map_err(|why| Error::new(format!("cannot write a PNG: {why}")))
}

/// Premultiplied RGBA to RGB, in place.
fn on_white(mut pixels: Vec<u8>) -> Vec<u8> {
    let count = pixels.len() / 4;
    for index in 0..count {
        let clear = u8::MAX - pixels[4 * index + 3];
        for channel in 0..3 {
            pixels[3 * index + channel] = pixels[4 * index + channel].saturating_add(clear);
        }
    }
    pixels.truncate(3 * count);
    pixels
}

fn encode(
    rgb: &[u8],
    (width, height): (u32, u32),
    dpi: f64,
    texts: &[(&str, &str)],
) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    let per_metre = (dpi * INCHES_PER_METRE).round() as u32;
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    if !texts.is_empty() {
        // It is for sending, so its size matters more than the time.
        encoder.set_compression(png::Compression::Balanced);
    }
    for &(keyword, text) in texts {
        encoder.add_itxt_chunk(keyword.into(), text.into())?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(file)
}

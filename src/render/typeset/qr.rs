//! QR codes, as one filled path.

use qrcode::bits::{Bits, encode_auto};
use qrcode::{Color, EcLevel, QrCode};
use typst::layout::Abs;
use typst::visualize::Curve;

use super::grid::point;
use crate::{Error, Result};

/// The least correction gives the largest modules, which matters most on clean paper.
const CORRECTION: EcLevel = EcLevel::L;

fn encode(text: &str) -> Result<Bits> {
    encode_auto(text.as_bytes(), CORRECTION).map_err(|_| too_long(text))
}

fn too_long(text: &str) -> Error {
    let length = text.len();
    Error::new(format!(
        "a link of {length} characters is too long for a QR code"
    ))
    .hint("shorten the puzzle's title and author, or leave the codes out")
}

/// How many modules a side the code for `text` has. Phones need about a point for each.
pub(crate) fn modules(text: &str) -> Result<usize> {
    Ok(encode(text)?.version().width() as usize)
}

/// The dark modules of the code for `text`, in a square of this side, without the quiet zone.
pub(super) fn outline(text: &str, side: Abs) -> Result<Curve> {
    let code = QrCode::with_bits(encode(text)?, CORRECTION).map_err(|_| too_long(text))?;
    let width = code.width();
    let module = side.to_pt() / width as f64;
    let corner = |x: usize, y: usize| point((module * x as f64, module * y as f64));
    let mut curve = Curve::new();
    for (y, row) in code.into_colors().chunks(width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let end = x + run.len();
            if run[0] == Color::Dark {
                curve.move_(corner(x, y));
                curve.line(corner(end, y));
                curve.line(corner(end, y + 1));
                curve.line(corner(x, y + 1));
                curve.close();
            }
            x = end;
        }
    }
    Ok(curve)
}

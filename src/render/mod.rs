//! The back ends that turn a figure into a file.
//!
//! They draw one [`Figure`](crate::figure::Figure) at a time; [`convert`](crate::convert) takes
//! whole files, with their titles.

mod caption;
mod clipping;
pub(crate) mod latex;
mod pdf;
mod plate;
mod raster;
mod svg;
mod text;
pub mod typeset;
mod width;

use std::fmt;

pub(crate) use caption::{Caption, dotted};
pub(crate) use clipping::{ClippedLine, Clipping, ClippingPress};
pub use latex::tikz;
pub use pdf::bare_pdf;
pub(crate) use pdf::bare_pdf_in;
pub(crate) use raster::{captioned_png, check_png};
pub use svg::svg;
pub(crate) use svg::{captioned_svg, clipping_svg};
pub use width::Width;

/// A number to the hundredth, which in points is finer than any press.
#[derive(Clone, Copy)]
struct Decimal(f64);

impl Decimal {
    fn rounded(self) -> f64 {
        // Adding zero turns -0 into 0.
        (self.0 * 100.0).round() / 100.0 + 0.0
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounded().fmt(f)
    }
}

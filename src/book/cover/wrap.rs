//! The measures of a cover, for its printer and its page count.

use serde::Serialize;

use crate::book::file::Design;
use crate::printer::{INCH, Printer};

/// The measures of a cover, in points.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Wrap {
    /// The trimmed width of a page.
    pub width: f64,
    /// The trimmed height of a page.
    pub height: f64,
    pub spine: f64,
    pub bleed: f64,
    /// How far text keeps from the trim.
    pub safe: f64,
    /// How far text on the spine keeps from each fold, if the printer allows any.
    pub spine_text: Option<f64>,
    /// The width and height of the printer's barcode.
    pub barcode: (f64, f64),
    /// Its distance from the spine and from the lower trim.
    pub barcode_inset: f64,
    /// The pages of the interior.
    pub pages: usize,
}

impl Wrap {
    /// `None` if the printer publishes no formula for the spine, and the book states no width.
    pub(super) fn new(design: &Design, pages: usize) -> Option<Self> {
        let spine = (design.cover.spine_width).or(design.printer.spine(pages, design.paper))?;
        let barcode = design.printer.barcode();
        Some(Self {
            width: design.trim.width(),
            height: design.trim.height(),
            spine,
            bleed: Printer::COVER_BLEED,
            safe: design
                .printer
                .least_margins(pages)
                .outside
                .max(0.375 * INCH),
            spine_text: design.printer.spine_text_clearance(pages, spine),
            barcode: (barcode.width, barcode.height),
            barcode_inset: barcode.inset,
            pages,
        })
    }

    /// The width and height of the whole sheet, bleed included.
    pub(crate) fn sheet(&self) -> (f64, f64) {
        (
            2.0 * (self.width + self.bleed) + self.spine,
            self.height + 2.0 * self.bleed,
        )
    }
}

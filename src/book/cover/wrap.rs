//! The measures of a cover, for its printer and its page count.

use serde::Serialize;

use super::barcode;
use crate::book::file::Design;
use crate::printer::{Binding, INCH, Printer};

/// The measures of a cover, in points.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Wrap {
    /// The width and height of the front: those of a page, or of a hardcover's board.
    pub width: f64,
    pub height: f64,
    pub spine: f64,
    /// How far the sheet runs past them, to be cut off or wrapped round.
    pub bleed: f64,
    /// Where the front starts, and the back: one at 0, and the other past the spine.
    pub front_x: f64,
    pub back_x: f64,
    /// How far text keeps from the trim.
    pub safe: f64,
    /// How far text on the spine keeps from each fold, if the printer allows any.
    pub spine_text: Option<f64>,
    /// The width and height of the printer's barcode.
    pub barcode: (f64, f64),
    /// Its distance from the spine.
    pub barcode_inset: f64,
    /// Its top left corner.
    pub barcode_at: (f64, f64),
    /// Whether there will be a barcode, ours or the printer's.
    pub has_barcode: bool,
    #[serde(skip)]
    pub is_estimated: bool,
    /// The pages of the interior.
    pub pages: usize,
}

impl Wrap {
    pub(super) fn new(design: &Design, pages: usize) -> Self {
        let (printer, binding) = (design.printer, design.binding());
        let has_spine =
            printer.binds() && matches!(binding, Binding::Paperback | Binding::Hardcover);
        let known = design
            .cover
            .spine_width
            .filter(|_| has_spine)
            .or(printer.spine_of(binding, pages, design.paper));
        let spine = known.unwrap_or(Printer::estimated_spine(pages, design.paper));
        let casing = printer.casing(binding);
        let (width, height) = (
            design.trim.width() + casing.overhang.0,
            design.trim.height() + casing.overhang.1,
        );
        let (from_spine, from_foot) = casing.barcode_inset;
        let (front_x, back_x, barcode_x) = match design.is_bound_right {
            true => (0.0, width + spine, width + spine + from_spine),
            false => (width + spine, 0.0, width - from_spine - casing.barcode.0),
        };
        // The spine of the thinnest hardcover is as wide as a thick paperback's.
        let as_thick_as = if binding == Binding::Hardcover && spine > 0.3 * INCH {
            usize::MAX
        } else {
            pages
        };
        Self {
            width,
            height,
            spine,
            bleed: casing.bleed,
            front_x,
            back_x,
            safe: casing.safe,
            spine_text: printer
                .spine_text_clearance(as_thick_as, spine)
                .filter(|_| has_spine),
            barcode: casing.barcode,
            barcode_inset: from_spine,
            barcode_at: (barcode_x, height - from_foot - casing.barcode.1),
            has_barcode: printer.binds() || barcode::digits(design).is_some(),
            is_estimated: known.is_none(),
            pages,
        }
    }

    /// The width and height of the whole sheet, bleed included.
    pub(crate) fn sheet(&self) -> (f64, f64) {
        (
            2.0 * (self.width + self.bleed) + self.spine,
            self.height + 2.0 * self.bleed,
        )
    }
}

//! The measures that all pages of a book share: margins and type sizes, in points.

use serde::Serialize;

use crate::book::file::Design;
use crate::book::table::Written;
use crate::figure::Least;
use crate::printer::{INCH, Printer};
use crate::{Error, Result};

/// Nothing in a large-print book is smaller.
const LARGE_PRINT: f64 = 18.0;

/// The smallest type at a printer that states none.
const LEGIBLE: f64 = 5.0;

/// The room to write near the binding, beyond the margin that merely keeps print out of it.
const ELBOW_ROOM: f64 = 0.375 * INCH;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(super) struct TypeScale {
    /// Labels, running heads and hints.
    pub small: f64,
    pub body: f64,
    /// The numbers of puzzles.
    pub number: f64,
    pub heading: f64,
    /// The title of the book.
    pub display: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Frame {
    pub inside: f64,
    pub outside: f64,
    pub top: f64,
    pub bottom: f64,
    /// The band between the top margin and the body, for the running head.
    pub head: f64,
    /// The band between the body and the bottom margin, for the number of a loose sheet.
    pub foot: f64,
    pub body_width: f64,
    pub body_height: f64,
    /// The least space between one grid and the next.
    pub gap: f64,
    #[serde(skip)]
    pub sizes: TypeScale,
    #[serde(skip)]
    pub least: Least,
}

impl TypeScale {
    fn of(design: &Design) -> Self {
        let (small, body, [number, heading, display]) = if design.large_print {
            let body = design.type_size.unwrap_or_default().max(LARGE_PRINT);
            (body, body, [1.4, 1.65, 3.0])
        } else {
            // 10 points at six inches, in steps of half a point.
            let usual = (design.trim.width() / 21.6).round().clamp(17.0, 23.0) / 2.0;
            let body = design.type_size.unwrap_or(usual);
            (body - 1.5, body, [1.7, 2.2, 4.2])
        };
        Self {
            small,
            body,
            number: body * number,
            heading: body * heading,
            display: body * display,
        }
    }
}

impl Frame {
    /// The frame of a book that has so many pages.
    pub(super) fn new(design: &Design, pages: usize) -> Result<Self> {
        let sizes = TypeScale::of(design);
        let [inside, outside, top, bottom] = margins(design, pages, sizes)?;
        let (head, foot) = match design.classroom {
            true => (sizes.number * 2.1, sizes.small * 2.0),
            false => (sizes.small * 1.8 + 9.0, 0.0),
        };
        let frame = Self {
            inside,
            outside,
            top,
            bottom,
            head,
            foot,
            body_width: design.trim.width() - inside - outside,
            body_height: design.trim.height() - top - head - foot - bottom,
            gap: 10.0 + 0.9 * sizes.body,
            sizes,
            least: least(design),
        };
        if frame.body_width.min(frame.body_height) < 12.0 * sizes.body {
            return Err((design
                .trim_spot
                .error("the page is too small for its type and margins"))
            .hint("choose a larger trim, or narrower margins"));
        }
        Ok(frame)
    }
}

/// KDP's limits are the strictest that a printer states, and suit any press.
fn least(design: &Design) -> Least {
    let press = design.printer.binds() || design.large_print;
    Least {
        line_pt: if press {
            Printer::Kdp.least_line()
        } else {
            0.0
        },
        type_pt: match (design.large_print, press) {
            (true, _) => LARGE_PRINT,
            (false, true) => Printer::Kdp.least_type(),
            (false, false) => LEGIBLE,
        },
    }
}

/// Inside, outside, top and bottom.
fn margins(design: &Design, pages: usize, sizes: TypeScale) -> Result<[f64; 4]> {
    let least = design.printer.least_margins(pages);
    let outside = (design.trim.width() * 0.085).clamp(0.4 * INCH, 0.7 * INCH);
    let inside = match (design.printer.binds(), design.classroom) {
        (true, _) => (Printer::Kdp.least_margins(pages).inside + ELBOW_ROOM)
            .max(least.inside + 0.15 * INCH)
            .max(outside + 0.15 * INCH),
        (false, false) => outside + 0.2 * INCH,
        (false, true) => outside,
    };
    // Accents and descenders reach past the lines that type is placed by.
    let (across, down) = (0.12 * sizes.body, 0.35 * sizes.body);
    let margin = |own: &Option<Written<f64>>, usual: f64, least: f64, reach: f64| match own {
        Some(own) if own.value < least - 0.01 => {
            let (printer, inches) = (design.printer.title(), (least / INCH) as f32);
            let message = format!("{printer} needs {inches}in here, in a book of this length");
            Err(own
                .spot
                .blame(Error::new(message).hint("widen the margin, or leave it out")))
        }
        Some(own) => Ok(own.value.max(least + reach)),
        None => Ok(usual.max(least + reach)),
    };
    let [own_inside, own_outside, own_top, own_bottom] = &design.margins;
    Ok([
        margin(own_inside, inside, least.inside, across)?,
        margin(own_outside, outside, least.outside, across)?,
        margin(own_top, outside, least.top, down)?,
        margin(own_bottom, outside * 1.15, least.bottom, down)?,
    ])
}

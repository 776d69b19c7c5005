//! The measures that all pages of a book or a sheet share: margins and type sizes, in points.

use serde::Serialize;

use super::Theme;
use super::measure::LEADING;
use crate::figure::Least;
use crate::printer::{Binding, INCH, Printer, Trim};
use crate::{Code, Error, Result};

/// Nothing in a large-print book is smaller.
const LARGE_PRINT: f64 = 18.0;

/// The smallest type at a printer that states none.
const LEGIBLE: f64 = 5.0;

/// The room to write near the binding, beyond the margin that merely keeps print out of it.
const ELBOW_ROOM: f64 = 0.375 * INCH;

/// The names of the margins, in the order of [`PageSetup::margins`].
pub(crate) const MARGINS: [&str; 4] = ["inside", "outside", "top", "bottom"];

/// What a frame follows from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PageSetup {
    pub trim: Trim,
    pub printer: Printer,
    pub large_print: bool,
    /// The size of running text, where it is chosen.
    pub type_size: Option<f64>,
    /// Whether the pages stay loose, and so have a heading and no binding.
    pub is_loose: bool,
    /// Those that are chosen.
    pub margins: [Option<f64>; 4],
    pub binding: Binding,
    pub is_bound_right: bool,
    /// Whether the book is to have the fewest pages.
    pub is_compact: bool,
    pub theme: Theme,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct TypeScale {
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
pub(crate) struct Frame {
    /// The trimmed page.
    pub width: f64,
    pub height: f64,
    pub bleed: f64,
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
    #[serde(skip)]
    pub is_bound_right: bool,
    #[serde(skip)]
    pub is_compact: bool,
    /// Whether it must keep the measures of the first release.
    #[serde(skip)]
    pub is_classic: bool,
}

impl TypeScale {
    fn of(setup: &PageSetup) -> Self {
        let (small, body, [number, heading, display]) = if setup.large_print {
            let body = setup.type_size.unwrap_or_default().max(LARGE_PRINT);
            (body, body, [1.4, 1.65, 3.0])
        } else {
            // 10 points at six inches, in steps of half a point.
            let usual = (setup.trim.width() / 21.6).round().clamp(17.0, 23.0) / 2.0;
            let body = setup.type_size.unwrap_or(if setup.is_compact {
                usual.min(9.5)
            } else {
                usual
            });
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
    pub(crate) fn new(setup: &PageSetup, pages: usize) -> Result<Self> {
        let sizes = TypeScale::of(setup);
        let [inside, outside, top, bottom] = margins(setup, pages, sizes)?;
        let (head, foot) = match setup.is_loose {
            true => (sizes.number * 2.1, sizes.small * 2.0),
            false => (sizes.small * 1.8 + 9.0, 0.0),
        };
        let frame = Self {
            width: setup.trim.width(),
            height: setup.trim.height(),
            bleed: setup.printer.bleed(),
            inside,
            outside,
            top,
            bottom,
            head,
            foot,
            body_width: setup.trim.width() - inside - outside,
            body_height: setup.trim.height() - top - head - foot - bottom,
            gap: 10.0 + 0.9 * sizes.body,
            sizes,
            least: least(setup),
            is_bound_right: setup.is_bound_right,
            is_compact: setup.is_compact,
            is_classic: setup.theme == Theme::Classic && !setup.is_compact,
        };
        if frame.body_width.min(frame.body_height) < 12.0 * sizes.body {
            return Err(Error::of(
                Code::DoesNotFit,
                "the page is too small for its type and margins",
            )
            .of_key("trim")
            .hint("choose a larger trim, or narrower margins"));
        }
        Ok(frame)
    }

    /// Whether the page with this number lies to the right of the binding.
    pub(crate) fn is_right_hand(&self, page: usize) -> bool {
        page.is_multiple_of(2) == self.is_bound_right
    }

    /// Whether so many puzzles a page get small labels and narrow gaps.
    pub(crate) fn is_crowded_by(&self, puzzles: usize) -> bool {
        puzzles > 6 || puzzles == 6 && !self.is_classic
    }

    /// The frame with the band of the running head added to the body.
    pub(crate) fn without_head(self) -> Self {
        Self {
            head: 0.0,
            body_height: self.body_height + self.head,
            ..self
        }
    }

    /// The height of the line for a pupil's name, and so where the lines of rules start.
    pub(crate) fn name_line_height(&self, has_line: bool) -> f64 {
        if has_line {
            self.sizes.body * 2.0 + 12.0
        } else {
            0.0
        }
    }

    /// The height of so many lines of rules, with the space under them.
    pub(crate) fn rules_height(&self, lines: usize) -> f64 {
        match lines {
            0 => 0.0,
            _ => lines as f64 * self.sizes.body * LEADING + 0.8 * self.gap,
        }
    }
}

/// KDP's limits are the strictest that a printer states, and suit any press.
fn least(setup: &PageSetup) -> Least {
    let press = setup.printer.binds() || setup.large_print;
    Least {
        line_pt: if press {
            Printer::Kdp.least_line()
        } else {
            0.0
        },
        type_pt: match (setup.large_print, press) {
            (true, _) => LARGE_PRINT,
            (false, true) => Printer::Kdp.least_type(),
            (false, false) => LEGIBLE,
        },
    }
}

/// Inside, outside, top and bottom.
fn margins(setup: &PageSetup, pages: usize, sizes: TypeScale) -> Result<[f64; 4]> {
    let least = setup.printer.least_margins(setup.binding, pages);
    let (outside, elbow_room) = match setup.is_compact {
        true => (0.375 * INCH, ELBOW_ROOM / 2.0),
        false => (
            (setup.trim.width() * 0.085).clamp(0.4 * INCH, 0.7 * INCH),
            ELBOW_ROOM,
        ),
    };
    let inside = match (setup.printer.binds(), setup.is_loose) {
        (true, _) => (Printer::Kdp.least_margins(Binding::Paperback, pages).inside + elbow_room)
            .max(least.inside + 0.15 * INCH)
            .max(outside + 0.15 * INCH),
        (false, false) => outside + 0.2 * INCH,
        (false, true) => outside,
    };
    // It is the height of a page that limits six grids.
    let end = if setup.theme == Theme::Classic {
        outside
    } else {
        outside.min(0.45 * INCH)
    };
    // Accents and descenders reach past the lines that type is placed by.
    let (across, down) = (0.12 * sizes.body, 0.35 * sizes.body);
    let margin = |side: usize, usual: f64, least: f64, reach: f64| match setup.margins[side] {
        Some(own) if own < least - 0.01 => {
            let (printer, inches) = (setup.printer.title(), (least / INCH) as f32);
            let message = format!("{printer} needs {inches}in here, in a book of this length");
            let error =
                Error::of(Code::BadValue, message).of_key(format!("margins.{}", MARGINS[side]));
            Err(error.hint("widen the margin, or leave it out"))
        }
        own => Ok(own.unwrap_or(usual).max(least + reach)),
    };
    Ok([
        margin(0, inside, least.inside, across)?,
        margin(1, outside, least.outside, across)?,
        margin(2, end, least.top, down)?,
        margin(3, end * 1.15, least.bottom, down)?,
    ])
}

//! The one way from figures to pages. A loose sheet is a book without matter.
//!
//! ```text
//! PageSetup ─ Frame ─ Grids, Labels ─ Arrangement ─ GridPages ─ grids.typ
//!          (margins, type)          (sizes, places)  (inputs)
//! ```

mod arrange;
mod fit;
mod frame;
pub(crate) mod inputs;
mod measure;
mod paper;
mod sheet;
mod walkthrough;

pub(crate) use arrange::{Arrangement, Labels};
pub(crate) use fit::{Grids, PER_PAGE, code_side};
pub(crate) use frame::{Frame, MARGINS, PageSetup};
pub(crate) use measure::{Face, Typefaces};
pub use paper::PaperSize;
pub use sheet::{Card, Sheet, key, sheet};
pub(crate) use sheet::{check_per_page, sheet_pages};
pub use walkthrough::walkthrough;

/// The files of the template that all pages of grids share.
pub(crate) const STYLE: (&str, &str) = ("style.typ", include_str!("../../templates/style.typ"));
pub(crate) const GRIDS: (&str, &str) = ("grids.typ", include_str!("../../templates/grids.typ"));

//! The one way from figures to pages. A loose sheet is a book without matter.
//!
//! ```text
//! PageSetup ─ Frame ─ Grids, Labels ─ Arrangement ─ GridPages ─ grids.typ
//!          (margins, type)          (sizes, places)  (inputs)
//! ```

mod arrange;
mod column;
mod fit;
mod frame;
pub(crate) mod inputs;
mod measure;
mod paper;
mod sheet;
mod theme;
mod tiles;
mod walkthrough;

pub(crate) use arrange::{Arrangement, LabelPlace, Labels};
pub(crate) use column::{ColumnContent, ColumnFrame};
pub(crate) use fit::{Grids, PER_PAGE, code_side};
pub(crate) use frame::{Frame, MARGINS, PageSetup};
pub(crate) use measure::{Face, Typefaces};
pub use paper::PaperSize;
pub use sheet::{Card, Sheet, key, sheet};
pub(crate) use sheet::{check_per_page, sheet_pages};
pub(crate) use theme::{LabelSide, LevelMark, PageStyle, Theme};
pub(crate) use tiles::{PictureKey, TilePacker, TileStrip, has_tiles};
pub(crate) use walkthrough::pointed_walkthrough;
pub use walkthrough::walkthrough;

/// The name and the text of a file in `templates`.
macro_rules! template {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $name)),
        )
    };
}

pub(crate) use template;

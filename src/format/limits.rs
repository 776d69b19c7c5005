//! How much a file may ask of us. Each limit is far above real use.

use crate::{Error, Result};

/// Bytes in a line of text, or in a CSV record.
pub(super) const LINE: usize = 64 << 10;

/// Bytes in an XML or HTML document, which must be read whole.
pub(super) const XML: usize = 16 << 20;

/// Bytes in a document of one or a few puzzles: JSON, an unpacked link, or a spreadsheet's grids.
pub(super) const DOCUMENT: usize = 1 << 20;

/// Levels of XML elements. It is also the limit that serde_json has for JSON.
pub(super) const NESTING: usize = 128;

/// Tags in an XML or HTML document, each of which costs far more memory than it has bytes.
pub(super) const TAGS: usize = 500_000;

/// Attributes of an XML element.
pub(super) const ATTRIBUTES: usize = 256;

/// Characters in the payload of a link. lz-string cannot be stopped halfway, and what it unpacks
/// grows with the square of this: at most 10 million characters.
pub(super) const LINK: usize = 8_000;

/// Rows of grids that follow each other with no blank line or title between them.
pub(super) const ROWS: usize = 50_000;

/// `what` has more bytes than its limit.
pub(super) fn too_long(what: &str, limit: usize) -> Error {
    let size = match limit >> 20 {
        0 => format!("{} KiB", limit >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    Error::new(format!("{what} is longer than the limit of {size}"))
}

pub(super) fn check_tags(document: &str) -> Result<()> {
    if document.matches('<').count() > TAGS {
        let message = format!("this document has more than the limit of {TAGS} tags");
        return Err(Error::new(message));
    }
    Ok(())
}

pub(super) fn too_deep() -> Error {
    Error::new(format!(
        "this document is nested deeper than the limit of {NESTING} levels"
    ))
}

//! Puzzles from any file: a puzzle file, or a PDF.

use std::io::{self, Cursor, Read};

use crate::format::{self, ReadOptions};
use crate::model::Entry;
use crate::{Code, Error, Result, scan};

pub(crate) const PDF_SIGNATURE: &[u8] = b"%PDF-";

/// The puzzles of the file `name`, as [`format::read`] gives them, or those on the pages of a PDF.
pub fn read<R: Read + Send>(
    name: &str,
    mut source: R,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Entry>> + Send + use<R> {
    let mut head = Vec::new();
    let peeked = (source.by_ref().take(PDF_SIGNATURE.len() as u64)).read_to_end(&mut head);
    let is_pdf = head == PDF_SIGNATURE;
    let file = Cursor::new(head).chain(source);
    let (whole, streamed) = match peeked {
        Err(cause) => (vec![Err(unreadable(name, &cause))], None),
        Ok(_) if is_pdf => (
            pages(name, file, options).unwrap_or_else(|error| vec![Err(error)]),
            None,
        ),
        Ok(_) => (Vec::new(), Some(format::read(name, file, options))),
    };
    whole.into_iter().chain(streamed.into_iter().flatten())
}

fn pages(name: &str, file: impl Read, options: &ReadOptions) -> Result<Vec<Result<Entry>>> {
    // One byte more lets `scan` see that the file is past its limit.
    let (mut file, mut pdf) = (file.take((scan::LIMIT_MIB << 20) + 1), Vec::new());
    file.read_to_end(&mut pdf)
        .map_err(|cause| unreadable(name, &cause))?;
    let read = if options.overlapping {
        scan::read_any_shape
    } else {
        scan::read
    };
    scan::entries_of(&read(name, pdf, options.rules, &crate::Unwatched)?)
}

fn unreadable(name: &str, cause: &io::Error) -> Error {
    Error::of(Code::UnreadableFile, format!("cannot read {name}: {cause}"))
}

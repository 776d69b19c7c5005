//! Finds the damage that hayro would pass over, and with it some of the grids.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::ZlibDecoder;
use hayro_interpret::hayro_syntax::object::{Array, Dict, Object, Stream};
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::hayro_syntax::{Filter, Pdf};

use super::damaged;
use crate::{Error, Result};

/// The most that a page's drawing, a form or a font may unpack to.
const STREAM_LIMIT_MIB: usize = 64;

pub(super) fn check_page_count(pdf: &Pdf) -> Result<()> {
    let catalog = pdf.xref().get::<Dict<'_>>(pdf.xref().root_id());
    let tree = catalog.and_then(|catalog| catalog.get::<Dict<'_>>(b"Pages"));
    match tree.and_then(|tree| tree.get::<usize>(b"Count")) {
        Some(count) if count == pdf.pages().len() => Ok(()),
        Some(count) => Err(damaged(&format!(
            "it should have {count} pages, and has {}",
            pdf.pages().len()
        ))),
        None => Err(damaged("its list of pages is lost")),
    }
}

/// The operators that draw a page.
pub(super) fn page_content(page: &Page<'_>) -> Result<Vec<u8>> {
    let lost = || damaged("the drawing of a page is lost");
    let dictionary = page.raw();
    if !dictionary.contains_key(b"MediaBox") && !dictionary.contains_key(b"Parent") {
        return Err(lost());
    }
    match dictionary.get::<Object<'_>>(b"Contents") {
        Some(Object::Stream(stream)) => unpack(&stream),
        Some(Object::Array(parts)) => joined(&parts)?.ok_or_else(lost),
        _ if dictionary.get_ref(b"Contents").is_some() => Err(lost()),
        _ => Ok(Vec::new()),
    }
}

fn joined(parts: &Array<'_>) -> Result<Option<Vec<u8>>> {
    let (mut content, mut count) = (Vec::new(), 0);
    for part in parts.iter::<Stream<'_>>() {
        content.extend(unpack(&part)?);
        content.push(b'\n');
        within_limit(&content)?;
        count += 1;
    }
    Ok((count == parts.raw_iter().count()).then_some(content))
}

/// The bytes of a stream, if they are within the limit and their checksum is right.
pub(super) fn unpack(stream: &Stream<'_>) -> Result<Vec<u8>> {
    let corrupt = || damaged("some of its compressed data is corrupt");
    let filters = stream.filters();
    let is_ours = |filter: &Filter| matches!(filter, Filter::FlateDecode | Filter::Ascii85Decode);
    if filters.is_empty()
        && stream
            .dict()
            .get::<Object<'_>>(b"Filter")
            .is_some_and(|it| matches!(it, Object::Name(_)))
    {
        return Err(corrupt());
    }
    let mut bytes = stream.raw_data();
    for filter in filters.iter().take_while(|filter| is_ours(filter)) {
        bytes = Cow::Owned(
            match filter {
                Filter::FlateDecode => inflate(&bytes),
                _ => from_ascii85(&bytes),
            }
            .ok_or_else(corrupt)?,
        );
        within_limit(&bytes)?;
    }
    if !filters.iter().all(is_ours) || stream.dict().contains_key(b"DecodeParms") {
        bytes = stream.decoded().map_err(|_| corrupt())?;
    }
    within_limit(&bytes)?;
    Ok(bytes.into_owned())
}

fn within_limit(bytes: &[u8]) -> Result<()> {
    if bytes.len() > STREAM_LIMIT_MIB << 20 {
        return Err(Error::new(format!(
            "a part of the PDF unpacks to more than the limit of {STREAM_LIMIT_MIB} MiB"
        )));
    }
    Ok(())
}

/// Stops a byte past the limit.
fn inflate(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    if !packed.trim_ascii().is_empty() {
        let mut decoder = ZlibDecoder::new(packed).take((STREAM_LIMIT_MIB << 20) as u64 + 1);
        decoder.read_to_end(&mut bytes).ok()?;
    }
    Some(bytes)
}

/// ReportLab wraps its compressed streams in this, and hayro cannot undo one filter alone.
fn from_ascii85(text: &[u8]) -> Option<Vec<u8>> {
    let mut digits = Vec::with_capacity(text.len());
    for &letter in text.iter().take_while(|&&letter| letter != b'~') {
        match letter {
            b'!'..=b'u' => digits.push(letter - b'!'),
            b'z' => digits.extend([0; 5]),
            ..=b' ' => {}
            _ => return None,
        }
    }
    let mut bytes = Vec::with_capacity(digits.len());
    for group in digits.chunks(5) {
        let padded = group.iter().chain(&[84; 4]).take(5);
        let word = padded.fold(0, |word, &digit| word * 85 + u64::from(digit));
        bytes.extend(&u32::try_from(word).ok()?.to_be_bytes()[..group.len() - 1]);
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii85_takes_short_groups_zeros_and_line_breaks() {
        assert_eq!(
            from_ascii85(b"9jqo^z\nF*2M7/c~>").unwrap(),
            b"Man \0\0\0\0sure."
        );
        assert_eq!(from_ascii85(b"uuuuu~>"), None);
    }
}

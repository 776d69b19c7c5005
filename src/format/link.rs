//! Links to f-puzzles and SudokuPad, which hold f-puzzles' JSON packed by lz-string.

use std::ops::Range;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::satisfy;
use nom::combinator::value;
use nom::multi::many0;

use super::draft::PartialEntry;
use super::source::{Line, Located};
use super::words::{self, Parsed};
use super::{Format, fpuzzles, json, limits, rule_names};
use crate::model::Entry;
use crate::{Error, Result};

/// What stands before a payload.
const LEADS: [&str; 2] = ["?load=", "fpuzzles"];
/// SudokuPad takes this for `fpuzzles`, but a short name may begin so too.
const SHORT_LEAD: &str = "fpuz";
/// How every payload begins: `{"`, packed.
const PACKED_OBJECT: &str = "N4Ig";
const SITES: [&str; 4] = [
    "sudokupad.app/",
    "f-puzzles.com/?",
    "crackingthecryptic.com/sudoku",
    "sudokupad.svencodes.com/",
];

/// Whether a line has a link to a puzzle, readable or not.
pub(super) fn is_link(text: &str) -> bool {
    let is_puzzle = |site: &&str| {
        text.split_once(site).is_some_and(|(_, path)| {
            path.starts_with(|c: char| c.is_alphanumeric() || c == '/' || c == '?')
        })
    };
    SITES.iter().any(is_puzzle)
        || payload(text).is_some_and(|packed| packed.starts_with(PACKED_OBJECT))
}

fn payload(text: &str) -> Option<&str> {
    let bare = Some(words::trimmed(text)).filter(|text| text.starts_with(PACKED_OBJECT));
    let after = |lead: &str| Some(text.split_once(lead)?.1);
    let abridged = || after(SHORT_LEAD).filter(|rest| rest.starts_with(PACKED_OBJECT));
    (bare.or_else(|| LEADS.into_iter().find_map(after))).or_else(abridged)
}

/// The base64 of a payload, however `+` and `/` were mangled on the way.
fn base64(input: &str) -> Parsed<'_, Vec<char>> {
    many0(alt((
        satisfy(|c| c.is_ascii_alphanumeric()),
        value(
            '+',
            alt((
                tag("+"),
                tag(" "),
                tag("%20"),
                tag_no_case("%2B"),
                tag_no_case("%252B"),
            )),
        ),
        value(
            '/',
            alt((
                tag("/"),
                tag("-"),
                tag("_"),
                tag_no_case("%2F"),
                tag_no_case("%252F"),
            )),
        ),
    )))
    .parse(input)
}

pub(super) fn read(line: Line) -> Result<PartialEntry, Located> {
    let draft = unpack(line.text)
        .and_then(|text| fpuzzles::read(&json::parse(&text).map_err(|_| damaged())?));
    let mut draft = draft.map_err(|error| line.blame_all(error))?;
    draft.set = draft
        .set
        .union(rule_names::after_puzzle(line, notes(line.text))?);
    Ok(draft.on_line(line.number))
}

/// The bytes after the link, which may itself have spaces where it had `+`.
fn notes(text: &str) -> Range<usize> {
    const LONGER_THAN_A_WORD: usize = 24;
    let text = words::before_note(text);
    let last = (words::words(text).into_iter()).rfind(|word| word.text.len() > LONGER_THAN_A_WORD);
    last.map_or(text.len(), |word| word.span().end)..text.len()
}

fn damaged() -> Error {
    Error::new("this link is damaged or cut short").hint("copy the whole link again, on one line")
}

fn unpack(text: &str) -> Result<String> {
    let Some((_, packed)) = payload(text).and_then(|payload| base64(payload.trim_end()).ok())
    else {
        return Err(Error::new(
            "this link is a short name or SudokuPad's own `scl`, and holds no readable puzzle",
        )
        .hint("use the long link of f-puzzles, which has `?load=` or `fpuzzles` in it"));
    };
    if packed.len() > limits::LINK {
        return Err(too_long());
    }
    // The padding may be lost, and lz-string reads one character ahead.
    let packed: String = packed.into_iter().chain(['=']).collect();
    let units = lz_str::decompress_from_base64(&packed).ok_or_else(damaged)?;
    if units.len() > limits::DOCUMENT {
        return Err(limits::too_long("this link, unpacked,", limits::DOCUMENT));
    }
    String::from_utf16(&units).map_err(|_| damaged())
}

fn too_long() -> Error {
    Error::new(format!(
        "this link is longer than the limit of {} characters",
        limits::LINK
    ))
}

/// A link that opens the puzzle in SudokuPad. The puzzle is in the link; nothing is sent anywhere.
///
/// It holds a title and the rules in words, and the author and the solution where the entry has them.
pub fn sudokupad_link(entry: &Entry) -> Result<String> {
    super::writer::check(Format::SudokuPad, entry)?;
    link_to(&fpuzzles::write(entry))
}

/// The same without a title, or rules that everyone knows, for a smaller QR code.
#[cfg(feature = "book")]
pub(crate) fn short_link(puzzle: &crate::model::Puzzle) -> Result<String> {
    let is_wanted =
        |key: &str| key != "title" && (key != "ruleset" || !puzzle.rules().set().is_empty());
    let entry = puzzle.clone().into();
    super::writer::check(Format::SudokuPad, &entry)?;
    link_to(&fpuzzles::write_fields(&entry, is_wanted))
}

fn link_to(json: &str) -> Result<String> {
    let packed = lz_str::compress_to_base64(json);
    let packed = packed.trim_end_matches('=');
    if packed.len() > limits::LINK {
        return Err(too_long().hint("shorten the title"));
    }
    Ok(format!(
        "https://sudokupad.app/fpuzzles{}",
        packed.replace('+', "%2B").replace('/', "%2F")
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_link_that_unpacks_to_megabytes_is_refused() {
        let packed = lz_str::compress_to_base64(&"a".repeat(limits::DOCUMENT + 1));
        assert!(packed.len() < limits::LINK);
        let error = unpack(&format!("fpuzzles{packed}")).unwrap_err();
        assert_eq!(
            error.message(),
            "this link, unpacked, is longer than the limit of 1 MiB"
        );
    }
}

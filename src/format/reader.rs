//! Tells from the start of a file which reader it needs, and draws its puzzles from that reader.

use std::io::Read;

use super::clue_fields::ClueFields;
use super::collector::EntryCollector;
use super::csv::{CsvTable, Header};
use super::draft::Context;
use super::source::{self, Line, LineSource, Located};
use super::text::{TextReader, begin_with_overlap, forum_killer};
use super::{Format, html, json, limits, line, opensudoku, spreadsheet, words};
use crate::model::Entry;
use crate::{Error, Result};

/// The lines in which a file must show that it is a table or a spreadsheet.
const HEAD_LINES: usize = 100;
const HEAD_BYTES: usize = 256 << 10;

/// The most puzzles that are read before they are asked for.
const READ_AHEAD: usize = 1024;

enum FileKind {
    Text,
    /// With the number of lines up to the end of its header.
    Table(Header, usize),
    Spreadsheet(Option<char>),
    Json,
    Xml,
    Html,
}

enum ReaderState<R> {
    Unread(LineSource<R>),
    Text(LineSource<R>, TextReader),
    Table(Box<CsvTable<R>>),
    Done,
}

/// The puzzles of a file. Its `size_hint` counts those that can be had without waiting.
pub(super) struct Reader<R> {
    state: ReaderState<R>,
    out: EntryCollector,
    has_given: bool,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(context: Context, bytes: R) -> Self {
        Self {
            state: ReaderState::Unread(LineSource::new(bytes)),
            out: EntryCollector::new(context),
            has_given: false,
        }
    }

    /// Reads a line, a record or a whole document, and says whether more has arrived.
    fn step(&mut self) -> bool {
        let outcome = match &mut self.state {
            ReaderState::Text(source, text) => match source.line() {
                Ok(Some(line)) => {
                    text.line(line, &mut self.out);
                    return !source.ahead().is_empty();
                }
                end => {
                    text.finish(&mut self.out);
                    end.map(|_| ReaderState::Done)
                }
            },
            ReaderState::Table(table) => match table.next() {
                Some(draft) => {
                    self.out.push(draft);
                    return table.is_ready();
                }
                None => Ok(ReaderState::Done),
            },
            ReaderState::Unread(_) | ReaderState::Done => {
                match std::mem::replace(&mut self.state, ReaderState::Done) {
                    ReaderState::Unread(source) => self.start(source),
                    _ => return false,
                }
            }
        };
        if !matches!(outcome, Ok(ReaderState::Text(..) | ReaderState::Table(_))) {
            self.out.finish();
        }
        self.state = outcome.unwrap_or_else(|error| {
            self.out.push(Err(error));
            ReaderState::Done
        });
        false
    }

    fn start(&mut self, mut source: LineSource<R>) -> Result<ReaderState<R>, Located> {
        let out = &mut self.out;
        match kind(&mut source, out.context.format)? {
            FileKind::Text => return Ok(ReaderState::Text(source, TextReader::default())),
            FileKind::Table(header, lines) => {
                (0..lines).try_for_each(|_| source.line().map(drop))?;
                let table = CsvTable::new(source, header, out.context.has_our_symbols());
                return Ok(ReaderState::Table(Box::new(table)));
            }
            FileKind::Json => {
                json::read(source.rest(limits::DOCUMENT)?, &mut |draft| out.push(draft))
            }
            FileKind::Xml => {
                opensudoku::read(source.rest(limits::XML)?, &mut |draft| out.push(draft))
            }
            FileKind::Html => html::read(source.rest(limits::XML)?, out)?,
            FileKind::Spreadsheet(delimiter) => {
                let text = source.rest(limits::DOCUMENT)?;
                spreadsheet::read(
                    source::lines(text),
                    delimiter.unwrap_or_else(|| spreadsheet::likeliest_delimiter(text)),
                    out,
                );
            }
        }
        Ok(ReaderState::Done)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.out.ready.is_empty() && !matches!(self.state, ReaderState::Done) {
            while self.step() && self.out.ready.len() < READ_AHEAD {}
        }
        if !std::mem::replace(&mut self.has_given, true) && self.out.ready.is_empty() {
            let error = Error::new("there is no puzzle in this file").hint(
                "give nine rows of nine digits, or 81 on a line, with `0` or `.` for an empty cell",
            );
            self.out.push(Err(error.into()));
        }
        self.out.ready.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.out.ready.len(), None)
    }
}

/// Reads ahead until the kind of file shows, and no further.
fn kind<R: Read>(source: &mut LineSource<R>, format: Option<Format>) -> Result<FileKind, Located> {
    let mut is_whole = false;
    loop {
        let head = source.ahead();
        let length: usize = head
            .split_inclusive('\n')
            .take(HEAD_LINES)
            .map(str::len)
            .sum();
        let is_enough = is_whole || length < head.len() || length > HEAD_BYTES;
        let is_blank_sheet = head.contains(',') && head.chars().all(|c| c == ',' || c == '\n');
        match sniff(&head[..length], format)? {
            Some(kind) => return Ok(kind),
            None if is_enough && is_blank_sheet => return Ok(FileKind::Spreadsheet(Some(','))),
            None if is_enough => return Ok(FileKind::Text),
            None => is_whole = !source.read_ahead()?,
        }
    }
}

fn sniff(head: &str, format: Option<Format>) -> Result<Option<FileKind>> {
    let lines = head.lines().zip(1..).filter(|(text, _)| {
        !text
            .trim_matches(|c| words::is_space(c) || ",;\"".contains(c))
            .is_empty()
    });
    let Some((first, _)) = lines.clone().next() else {
        return Ok(named(format).filter(|_| !head.is_empty()));
    };
    if first.contains('\0')
        || first.starts_with("%PDF-")
        || first.starts_with("PK\u{3}")
        || first.starts_with("\u{fffd}PNG")
        || first.starts_with("{\\rtf")
    {
        return Err(Error::new("this is not plain text")
            .hint("save it as CSV or as text, in UTF-8 or in UTF-16 with a byte-order mark"));
    }
    if let Some(kind) = named(format) {
        return Ok(Some(kind));
    } else if json::is_document(head) {
        return Ok(Some(FileKind::Json));
    } else if html::is_page(head) {
        return Ok(Some(FileKind::Html));
    } else if opensudoku::is_document(head) {
        return Ok(Some(FileKind::Xml));
    }
    let mut before: Option<(&str, usize)> = None;
    for (text, number) in lines.filter(|(text, _)| text.len() <= limits::LINE) {
        if let Some((header, lines)) =
            before.and_then(|(head, lines)| Some((Header::of(head, text)?, lines)))
        {
            return Ok(Some(FileKind::Table(header, lines)));
        }
        let line = Line { number, text };
        if ClueFields::find(line).is_some() || forum_killer(line, None).is_some() {
            return Ok(Some(FileKind::Text));
        } else if html::is_page(text) {
            return Ok(Some(FileKind::Html));
        }
        // A bracket alone may yet open a list of JSON objects.
        let is_bracketed = text.trim_start().starts_with('[') && text.trim() != "[";
        if let Some(delimiter) = spreadsheet::delimiter(text) {
            if begin_with_overlap(head.lines()) {
                return Ok(Some(FileKind::Text));
            }
            return Ok(Some(FileKind::Spreadsheet(Some(delimiter))));
        }
        if is_bracketed || !text.starts_with('#') && line::has_puzzle(text) {
            return Ok(Some(FileKind::Text));
        }
        if !text.starts_with("# ") {
            before = Some((text, number));
        }
    }
    Ok(None)
}

/// The reader of a format that the user names, where one reader is all that it can mean.
fn named(format: Option<Format>) -> Option<FileKind> {
    match format? {
        Format::Spreadsheet => Some(FileKind::Spreadsheet(None)),
        Format::Ipuz => Some(FileKind::Json),
        Format::OpenSudoku => Some(FileKind::Xml),
        Format::Line
        | Format::Grid
        | Format::Sdk
        | Format::Ss
        | Format::LatexSudoku
        | Format::Tatham
        | Format::KillerLong
        | Format::KillerShort => Some(FileKind::Text),
        Format::Sud
        | Format::Sudd
        | Format::Sudc
        | Format::Kik
        | Format::Csv
        | Format::SudokuPad => None,
    }
}

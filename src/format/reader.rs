//! Tells from the start of a file which reader it needs, and draws its puzzles from that reader.

use std::io::Read;

use super::collector::Collector;
use super::csv::{Header, Table};
use super::draft::Context;
use super::source::{self, Located, Source};
use super::text::Text;
use super::{Format, html, json, limits, line, opensudoku, spreadsheet, words};
use crate::model::Entry;
use crate::{Error, Result};

/// The lines in which a file must show that it is a table or a spreadsheet.
const HEAD_LINES: usize = 100;
const HEAD_BYTES: usize = 256 << 10;

/// The most puzzles that are read before they are asked for.
const READ_AHEAD: usize = 1024;

enum Kind {
    Text,
    /// With the number of lines up to the end of its header.
    Table(Header, usize),
    Spreadsheet(Option<char>),
    Json,
    Xml,
    Html,
}

enum State<R> {
    Unread(Source<R>),
    Text(Source<R>, Text),
    Table(Box<Table<R>>),
    Done,
}

/// The puzzles of a file. Its `size_hint` counts those that can be had without waiting.
pub(super) struct Reader<R> {
    state: State<R>,
    out: Collector,
    has_given: bool,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(context: Context, bytes: R) -> Self {
        Self {
            state: State::Unread(Source::new(bytes)),
            out: Collector::new(context),
            has_given: false,
        }
    }

    /// Reads a line, a record or a whole document, and says whether more has arrived.
    fn step(&mut self) -> bool {
        let outcome = match &mut self.state {
            State::Text(source, text) => match source.line() {
                Ok(Some(line)) => {
                    text.line(line, &mut self.out);
                    return !source.ahead().is_empty();
                }
                end => {
                    text.finish(&mut self.out);
                    end.map(|_| State::Done)
                }
            },
            State::Table(table) => match table.next() {
                Some(draft) => {
                    self.out.push(draft);
                    return table.is_ready();
                }
                None => Ok(State::Done),
            },
            State::Unread(_) | State::Done => match std::mem::replace(&mut self.state, State::Done)
            {
                State::Unread(source) => self.start(source),
                _ => return false,
            },
        };
        if !matches!(outcome, Ok(State::Text(..) | State::Table(_))) {
            self.out.finish();
        }
        self.state = outcome.unwrap_or_else(|error| {
            self.out.push(Err(error));
            State::Done
        });
        false
    }

    fn start(&mut self, mut source: Source<R>) -> Result<State<R>, Located> {
        let out = &mut self.out;
        match kind(&mut source, out.context.format)? {
            Kind::Text => return Ok(State::Text(source, Text::default())),
            Kind::Table(header, lines) => {
                (0..lines).try_for_each(|_| source.line().map(drop))?;
                let table = Table::new(source, header, out.context.has_our_symbols());
                return Ok(State::Table(Box::new(table)));
            }
            Kind::Json => json::read(source.rest(limits::DOCUMENT)?, &mut |draft| out.push(draft)),
            Kind::Xml => opensudoku::read(source.rest(limits::XML)?, &mut |draft| out.push(draft)),
            Kind::Html => html::read(source.rest(limits::XML)?, out)?,
            Kind::Spreadsheet(delimiter) => {
                let text = source.rest(limits::DOCUMENT)?;
                spreadsheet::read(
                    source::lines(text),
                    delimiter.unwrap_or_else(|| spreadsheet::likeliest_delimiter(text)),
                    out,
                );
            }
        }
        Ok(State::Done)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.out.ready.is_empty() && !matches!(self.state, State::Done) {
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
fn kind<R: Read>(source: &mut Source<R>, format: Option<Format>) -> Result<Kind, Located> {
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
            None if is_enough && is_blank_sheet => return Ok(Kind::Spreadsheet(Some(','))),
            None if is_enough => return Ok(Kind::Text),
            None => is_whole = !source.read_ahead()?,
        }
    }
}

fn sniff(head: &str, format: Option<Format>) -> Result<Option<Kind>> {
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
        return Ok(Some(Kind::Json));
    } else if html::is_page(head) {
        return Ok(Some(Kind::Html));
    } else if opensudoku::is_document(head) {
        return Ok(Some(Kind::Xml));
    }
    let mut before: Option<(&str, usize)> = None;
    for (text, number) in lines.filter(|(text, _)| text.len() <= limits::LINE) {
        if let Some((header, lines)) =
            before.and_then(|(head, lines)| Some((Header::of(head, text)?, lines)))
        {
            return Ok(Some(Kind::Table(header, lines)));
        }
        if html::is_page(text) {
            return Ok(Some(Kind::Html));
        }
        // A bracket alone may yet open a list of JSON objects.
        let is_bracketed = text.trim_start().starts_with('[') && text.trim() != "[";
        if let Some(delimiter) = spreadsheet::delimiter(text) {
            return Ok(Some(Kind::Spreadsheet(Some(delimiter))));
        }
        if is_bracketed || !text.starts_with('#') && line::has_puzzle(text) {
            return Ok(Some(Kind::Text));
        }
        if !text.starts_with("# ") {
            before = Some((text, number));
        }
    }
    Ok(None)
}

/// The reader of a format that the user names, where one reader is all that it can mean.
fn named(format: Option<Format>) -> Option<Kind> {
    match format? {
        Format::Spreadsheet => Some(Kind::Spreadsheet(None)),
        Format::Ipuz => Some(Kind::Json),
        Format::OpenSudoku => Some(Kind::Xml),
        Format::Line
        | Format::Grid
        | Format::Sdk
        | Format::Ss
        | Format::LatexSudoku
        | Format::Tatham => Some(Kind::Text),
        Format::Sud
        | Format::Sudd
        | Format::Sudc
        | Format::Kik
        | Format::Csv
        | Format::SudokuPad => None,
    }
}

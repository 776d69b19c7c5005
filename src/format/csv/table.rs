//! The records of a table, one at a time.

use std::collections::VecDeque;
use std::io::{self, Read};

use csv::StringRecord;

use super::header::{Column, Header};
use super::{builder, unguarded};
use crate::format::draft::PartialEntry;
use crate::format::line::has_puzzle;
use crate::format::source::{Line, LineSource, Located, OnLine};
use crate::format::words::Word;
use crate::format::{clue_fields, limits, rule_names, symbols};
use crate::model::Grid;
use crate::{Error, Result};

/// Hands the CSV library a line at a time, and stops it within a record that has no end.
struct Feed<R> {
    source: LineSource<R>,
    /// The lines since the last record, of which the first `sent` bytes are handed over.
    lines: String,
    sent: usize,
    failure: Option<Located>,
}

impl<R: Read> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.sent == self.lines.len() && self.failure.is_none() {
            match self.source.line() {
                Ok(None) => break,
                Ok(Some(line)) if line.text.is_empty() && self.lines.is_empty() => {}
                Ok(Some(line)) if self.lines.len() + line.text.len() <= limits::LINE => {
                    self.lines.extend([line.text, "\n"])
                }
                Ok(Some(line)) => {
                    let error = limits::too_long("this record", limits::LINE)
                        .hint("look for a `\"` that is not closed");
                    self.failure = Some(error.on_line(line.number - self.lines.lines().count()));
                    // The library must see a record here, or it takes this for the end of the file.
                    self.lines.push('#');
                }
                Err(failure) => self.failure = Some(failure),
            }
        }
        let count = (&self.lines.as_bytes()[self.sent..]).read(buffer)?;
        self.sent += count;
        Ok(count)
    }
}

/// The records after a header.
pub(in crate::format) struct CsvTable<R> {
    reader: ::csv::Reader<Feed<R>>,
    record: StringRecord,
    header: Header,
    has_our_symbols: bool,
    /// What is read and not yet given, and how much of it may be a footnote.
    queue: VecDeque<Result<PartialEntry, Located>>,
    notes: usize,
}

const MOST_NOTES: usize = 20;

impl<R: Read> CsvTable<R> {
    pub(in crate::format) fn new(
        source: LineSource<R>,
        header: Header,
        has_our_symbols: bool,
    ) -> Self {
        let feed = Feed {
            source,
            lines: String::new(),
            sent: 0,
            failure: None,
        };
        let reader = builder(header.delimiter).from_reader(feed);
        Self {
            reader,
            record: StringRecord::new(),
            header,
            has_our_symbols,
            queue: VecDeque::new(),
            notes: 0,
        }
    }

    /// Whether a record can be had without waiting for the file.
    pub(in crate::format) fn is_ready(&self) -> bool {
        !self.reader.get_ref().source.ahead().is_empty()
    }

    /// The puzzle of the next record. Words alone in the last rows are a footnote.
    pub(in crate::format) fn next(&mut self) -> Option<Result<PartialEntry, Located>> {
        while self.queue.is_empty() || self.queue.len() == self.notes && self.notes < MOST_NOTES {
            let has_record = self.read_record();
            if let Some(failure) = self.reader.get_mut().failure.take() {
                self.queue.push_back(Err(failure));
            } else if !has_record {
                return None;
            } else if !self.is_skipped() {
                let draft = self.draft();
                self.notes += usize::from(draft.is_err() && self.is_words());
                self.queue.push_back(draft);
            }
        }
        self.notes = 0;
        self.queue.pop_front()
    }

    fn read_record(&mut self) -> bool {
        let feed = self.reader.get_mut();
        feed.lines.drain(..feed.sent);
        feed.sent = 0;
        // The feed gives text and no errors, and records may have any length.
        self.reader.read_record(&mut self.record).unwrap_or(false)
    }

    fn field(&self, wanted: Column) -> &str {
        let index = self
            .header
            .columns
            .iter()
            .position(|&column| column == wanted);
        index
            .and_then(|index| self.record.get(index))
            .unwrap_or_default()
            .trim()
    }

    /// Whether the record is empty, a comment, a Markdown fence, or the header again.
    fn is_skipped(&self) -> bool {
        let puzzle = self.field(Column::Puzzle);
        let first = self
            .record
            .iter()
            .map(str::trim)
            .find(|field| !field.is_empty());
        let is_comment =
            |first: &str| first.starts_with(['#', '`']) && (first == puzzle || puzzle.len() < 16);
        first.is_none_or(is_comment) || puzzle.len() < 16 && Column::named(puzzle) == Column::Puzzle
    }

    /// Whether the record has words, and nothing like a puzzle.
    fn is_words(&self) -> bool {
        let text = &self.reader.get_ref().lines;
        let count = |test: fn(&char) -> bool| text.chars().filter(test).count();
        count(char::is_ascii_lowercase) > count(char::is_ascii_digit) && !has_puzzle(text)
    }

    fn draft(&self) -> Result<PartialEntry, Located> {
        let feed = self.reader.get_ref();
        let (text, more) = feed.lines.split_once('\n').unwrap_or((&feed.lines, ""));
        let line = Line {
            number: feed.source.taken() - more.lines().count(),
            text,
        };
        if !more.is_empty()
            && self
                .record
                .iter()
                .any(|field| field.lines().skip(1).any(has_puzzle))
        {
            let error = Error::new("a quotation in this record runs on into the next puzzles");
            return Err(line.blame_all(error.hint("close it with `\"`")));
        }
        let givens = self.grid(self.field(Column::Puzzle), line)?;
        let mut draft = PartialEntry::new(givens).on_line(line.number);
        for (&column, field) in self.header.columns.iter().zip(&self.record) {
            let field = field.trim();
            let blame = |error| line.blame(error, span_of(field, line));
            match column {
                _ if field.is_empty() => {}
                Column::Puzzle | Column::Other => {}
                Column::Solution => draft.solution = Some(self.grid(field, line)?),
                Column::Rules => {
                    let mut names = Vec::new();
                    for word in field.split(' ') {
                        match clue_fields::read(word, draft.givens.shape()) {
                            Some(clues) => draft.add_clues(clues.map_err(blame)?),
                            None => names.push(word),
                        }
                    }
                    draft.set = draft
                        .set
                        .union(rule_names::list(&names.join(" ")).map_err(blame)?);
                }
                Column::Kind => {
                    let set = rule_names::alone(field).transpose().map_err(blame)?;
                    draft.set = draft.set.union(set.unwrap_or_default());
                }
                Column::Cages => draft.add_clues(
                    clue_fields::read_cages(field, draft.givens.shape()).map_err(blame)?,
                ),
                Column::About(key) => draft.about.offer(key, unguarded(field)),
                Column::Regions => {
                    let marks = symbols::marks_of(field);
                    draft.regions =
                        Some(symbols::layout(&marks).map_err(|fault| blame(fault.error))?);
                }
            }
        }
        for (index, rule) in &self.header.flags {
            if rule_names::is_yes(self.record.get(*index).unwrap_or_default().trim()) {
                let rule = rule.clone().map_err(|error| line.blame_all(error))?;
                draft.set = draft.set.with(rule);
            }
        }
        Ok(draft)
    }

    fn grid(&self, field: &str, line: Line) -> Result<Grid, Located> {
        if let Some(grid) = symbols::usual_grid(field.as_bytes()) {
            return Ok(grid);
        }
        let span = span_of(field, line);
        if field.is_empty() {
            return Err(line.blame_all(Error::new("this record has no puzzle")));
        }
        if field.contains(['+']) && field.replace(',', ".").parse::<f64>().is_ok() {
            let error =
                Error::new("a spreadsheet took these cells for a number, and rounded them away");
            return Err(line.blame(
                error.hint("import the column as text, and save it again"),
                span,
            ));
        }
        let marks = symbols::marks_of(field);
        symbols::grid(&marks, self.has_our_symbols).map_err(|fault| {
            let mark = marks
                .get(fault.index)
                .map_or(0..0, |mark| mark.span.clone());
            let is_number =
                (65..81).contains(&field.len()) && field.bytes().all(|byte| byte.is_ascii_digit());
            let hints =
                is_number.then_some("a spreadsheet drops leading zeros, unless the column is text");
            line.blame(
                hints.into_iter().fold(fault.error, Error::hint),
                span.start + mark.start..span.start + mark.end,
            )
        })
    }
}

/// Where a field stands in its line, as far as quoting lets us see.
fn span_of(field: &str, line: Line) -> std::ops::Range<usize> {
    let start = line.text.find(field).unwrap_or(0);
    Word { text: field, start }.span()
}

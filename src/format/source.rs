//! Bytes to lines of text, a block at a time.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytes;

use super::limits;
use crate::{Error, Result};

const BLOCK: usize = 64 << 10;

/// A line without its ending.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl Line<'_> {
    /// Points an error at some bytes of this line. `Context::locate` adds the file's name.
    pub(super) fn blame(self, error: Error, span: Range<usize>) -> Located {
        error.quoting(self.text, span).on_line(self.number)
    }

    /// Points an error at all of this line.
    pub(super) fn blame_all(self, error: Error) -> Located {
        let start = self.text.len() - self.text.trim_start().len();
        self.blame(error, start..self.text.trim_end().len())
    }
}

/// The lines of a whole document.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    ((1..).zip(text.lines())).map(|(number, text)| Line { number, text })
}

/// Gives the numbers of the lines of a document, for places in it that never go back.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    counted: usize,
    number: usize,
}

impl<'a> LineCounter<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text: text.as_bytes(),
            counted: 0,
            number: 1,
        }
    }

    pub(super) fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.text.get(self.counted..offset).unwrap_or_default();
        self.number += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted += passed.len();
        self.number
    }
}

/// An error that may know its line, but not yet its file.
#[derive(Debug, Clone)]
pub(super) struct Located {
    pub(super) error: Error,
    pub(super) line: Option<usize>,
}

impl From<Error> for Located {
    fn from(error: Error) -> Self {
        Self { error, line: None }
    }
}

pub(super) trait OnLine {
    fn on_line(self, number: usize) -> Located;
}

impl OnLine for Error {
    fn on_line(self, number: usize) -> Located {
        Located {
            error: self,
            line: Some(number),
        }
    }
}

/// The lines of a file, whichever of LF, CRLF and CR ends them.
pub(super) struct LineSource<R> {
    bytes: DecodeReaderBytes<R, Vec<u8>>,
    /// Whole lines, each ended by LF. Those before `start` are taken.
    text: String,
    start: usize,
    /// The bytes after the last line ending.
    partial: Vec<u8>,
    after_cr: bool,
    taken: usize,
    is_spent: bool,
}

impl<R: Read> LineSource<R> {
    pub(super) fn new(bytes: R) -> Self {
        Self {
            bytes: DecodeReaderBytes::new(bytes),
            text: String::new(),
            start: 0,
            partial: Vec::new(),
            after_cr: false,
            taken: 0,
            is_spent: false,
        }
    }

    /// The lines that are read and not yet taken.
    pub(super) fn ahead(&self) -> &str {
        &self.text[self.start..]
    }

    /// How many lines are taken.
    pub(super) fn taken(&self) -> usize {
        self.taken
    }

    /// Adds at least one line to those ahead, if the file has one more.
    pub(super) fn read_ahead(&mut self) -> Result<bool, Located> {
        self.text.drain(..self.start);
        self.start = 0;
        let before = self.text.len();
        while self.text.len() == before && !self.is_spent {
            self.read_block().inspect_err(|_| self.is_spent = true)?;
        }
        Ok(self.text.len() > before)
    }

    fn read_block(&mut self) -> Result<(), Located> {
        let old = self.partial.len();
        self.partial.resize(old + BLOCK, 0);
        let outcome = self.bytes.read(&mut self.partial[old..]);
        self.partial.truncate(old + *outcome.as_ref().unwrap_or(&0));
        match outcome {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(cause) => return Err(Error::new(format!("cannot read this: {cause}")).into()),
            Ok(0) if old > 0 => self.partial.push(b'\n'),
            Ok(_) => {}
        }
        self.is_spent = matches!(outcome, Ok(0));
        let ending = self.partial[old..]
            .iter()
            .rposition(|byte| b"\r\n".contains(byte));
        match ending {
            Some(ending) => self.accept(old + ending + 1),
            None if self.partial.len() > limits::XML => {
                let number = self.taken + self.ahead().lines().count() + 1;
                return Err(limits::too_long("this line", limits::LINE).on_line(number));
            }
            None => {}
        }
        Ok(())
    }

    /// Makes text of the first bytes, which end a line. One that is not UTF-8 becomes U+FFFD: no
    /// reader takes that for a digit, and in a note it does no harm.
    fn accept(&mut self, length: usize) {
        let bytes = &self.partial[..length];
        let lines =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
        let lines = lines
            .strip_prefix('\n')
            .filter(|_| self.after_cr)
            .unwrap_or(&lines);
        self.after_cr = lines.ends_with('\r');
        if lines.contains('\r') {
            self.text += &lines.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.text += lines;
        }
        self.partial.drain(..length);
    }

    /// Takes the next line.
    pub(super) fn line(&mut self) -> Result<Option<Line<'_>>, Located> {
        if self.ahead().is_empty() && !self.read_ahead()? {
            return Ok(None);
        }
        let start = self.start;
        let length = self.ahead().find('\n').expect("only whole lines are ahead");
        self.start += length + 1;
        self.taken += 1;
        Ok(Some(Line {
            number: self.taken,
            text: &self.text[start..start + length],
        }))
    }

    /// The rest of a document that must be read whole.
    pub(super) fn rest(&mut self, limit: usize) -> Result<&str, Located> {
        while self.ahead().len() <= limit {
            if !self.read_ahead()? {
                return Ok(self.ahead());
            }
        }
        let error = limits::too_long("this document", limit);
        Err(error
            .hint("split it, or keep many puzzles as lines or CSV, which have no limit")
            .into())
    }
}

/// The text of a user's file: UTF-8, or UTF-16 with a byte-order mark.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    let mut text = String::new();
    match DecodeReaderBytes::new(bytes).read_to_string(&mut text) {
        Ok(_) => Ok(text),
        Err(_) => Err(Error::new("this is not UTF-8 text")
            .hint("save the file as UTF-8")
            .at(crate::model::Place::file(name))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ending_or_a_letter_may_be_split_between_two_reads() {
        let bytes = "a\r\nb\r\r\né\nlast".as_bytes();
        for cut in 0..bytes.len() {
            let mut source = LineSource::new(bytes[..cut].chain(&bytes[cut..]));
            let mut lines = Vec::new();
            while let Some(line) = source.line().unwrap() {
                lines.push(line.text.to_owned());
            }
            assert_eq!(lines, ["a", "b", "", "é", "last"], "cut at {cut}");
        }
    }
}

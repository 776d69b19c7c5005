//! Text files, in which puzzles stand as lines or as grids among titles and notes.

mod block;
mod row;
mod run;
mod sorter;
mod unreadable;
mod walls;

use std::borrow::Cow;

use super::clue_fields::ClueFields;
use super::collector::EntryCollector;
use super::draft::PartialEntry;
use super::source::{Line, Located, OnLine};
use super::{Format, killer_long, killer_short, limits, line, words};
use block::{Block, HeldLine};
use sorter::Sorter;

/// No block has more lines, with a border under each row and a blank line after each of those.
const LOOK_AHEAD: usize = 80;
/// Those of the smallest grid.
const FEWEST_CELLS: usize = 16;

/// Holds lines back until it shows whether they are a [`Block`], and gives the rest to the sorter.
#[derive(Default)]
pub(super) struct TextReader {
    held: Vec<HeldLine>,
    sorter: Sorter,
}

impl TextReader {
    pub(super) fn line(&mut self, line: Line, out: &mut EntryCollector) {
        if line.text.len() > limits::LINE {
            self.release(0, out);
            let error = limits::too_long("this line", limits::LINE);
            return self.sorter.puzzle(Err(error.on_line(line.number)), out);
        }
        if let Some(draft) = forum_killer(line, out.context.format) {
            self.release(0, out);
            return self.sorter.puzzle(draft, out);
        } else if let Some(fields) = ClueFields::find(line) {
            return self.with_clues(line, &fields, out);
        }
        if let Some(draft) = line::usual(line) {
            self.release(0, out);
            if self.sorter.takes_givens() {
                return self.sorter.puzzle(draft, out);
            }
        }
        self.held.push(HeldLine {
            number: line.number,
            text: with_dots_for_hashes(&without_tags(line.text)).into_owned(),
        });
        // A slow program may send large puzzles one by one, and they are part of no block.
        let first_word = line.text.split(' ').next().unwrap_or_default();
        let is_cells = |c: char| c.is_ascii_alphanumeric() || c == '.';
        if matches!(first_word.len(), 81 | 144 | 256) && first_word.chars().all(is_cells) {
            self.release(0, out);
        } else if self.held.len() >= 2 * LOOK_AHEAD {
            self.release(LOOK_AHEAD, out);
        }
    }

    /// A line that has cages or marks: after its own puzzle, or below a grid.
    fn with_clues(&mut self, line: Line, fields: &ClueFields, out: &mut EntryCollector) {
        self.release(0, out);
        let text = fields.rest();
        let words = text.split_whitespace();
        if words
            .filter(|it| !it.contains('='))
            .map(str::len)
            .sum::<usize>()
            >= FEWEST_CELLS
        {
            return self.sorter.puzzle(line::read(line), out);
        }
        self.sorter.pause(out);
        if !text.trim().is_empty() {
            self.sorter.line(
                Line {
                    text: &text,
                    ..line
                },
                out,
            );
        }
        out.clues(fields, line);
    }

    /// Reads all that is held, whatever it makes.
    pub(super) fn finish(&mut self, out: &mut EntryCollector) {
        self.release(0, out);
        self.sorter.finish(out);
    }

    fn release(&mut self, keep: usize, out: &mut EntryCollector) {
        let count = read(&self.held, keep, &mut self.sorter, out);
        self.held.drain(..count);
    }
}

/// Whether these lines begin with the rows of overlapping grids.
pub(super) fn begin_with_overlap<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let held: Vec<_> = lines
        .map(|text| HeldLine {
            number: 0,
            text: text.into(),
        })
        .collect();
    !held.is_empty()
        && matches!(
            block::overlapping::find(&held, None),
            Some((_, Block::Overlapping(_)))
        )
}

/// A killer in one of the forums' two forms.
pub(super) fn forum_killer(
    line: Line,
    format: Option<Format>,
) -> Option<Result<PartialEntry, Located>> {
    let is_named = |named| {
        format == Some(named) && !line.text.trim().is_empty() && !sorter::is_comment(line.text)
    };
    let read = match killer_long::is_in(line.text) || is_named(Format::KillerLong) {
        true => killer_long::read,
        false if killer_short::is_in(line.text) || is_named(Format::KillerShort) => {
            killer_short::read
        }
        false => return None,
    };
    Some(
        read(line.text)
            .map(|it| it.on_line(line.number))
            .map_err(|error| line.blame_all(error)),
    )
}

/// Reads lines until at most `keep` are left, and says how many it took.
fn read(lines: &[HeldLine], keep: usize, sorter: &mut Sorter, out: &mut EntryCollector) -> usize {
    let mut rest = lines;
    while rest.len() > keep {
        let found = (sorter.takes_givens())
            .then(|| block::find(rest, sorter.waiting_width(), &out.context));
        let (count, block) = found.flatten().unwrap_or((1, Block::Ordinary));
        if !matches!(block, Block::Ordinary) {
            sorter.pause(out);
        }
        match block {
            Block::Ordinary => {
                (rest[..count].iter()).for_each(|held| sorter.line(held.line(), out))
            }
            Block::Rewritten(parts) => {
                for (index, part) in parts.iter().enumerate() {
                    if index > 0 {
                        sorter.gap(out);
                    }
                    read(part, 0, sorter, out);
                    sorter.finish(out);
                }
            }
            Block::Grid(rows, marks, regions) => {
                let are_numbers = marks.iter().any(|mark| mark.span.len() > 1);
                out.rows(&rows, &marks, regions, are_numbers);
            }
            Block::Overlapping(draft) => out.overlapping(*draft),
            Block::Broken(error) => out.broken(error, false),
        }
        rest = &rest[count..];
    }
    lines.len() - rest.len()
}

/// The line with spaces for the tags of a forum or of LaTeX, which may share it with a row.
fn without_tags(text: &str) -> Cow<'_, str> {
    let tags = ["[code]", "[/code]", "\\begin{sudoku}", "\\end{sudoku}"];
    let found = tags.into_iter().filter(|tag| text.contains(tag));
    found.fold(text.into(), |text, tag| {
        text.replace(tag, &" ".repeat(tag.len())).into()
    })
}

/// The line with dots where `#` is the empty cell of a 9x9 grid, and begins no note.
fn with_dots_for_hashes(text: &str) -> Cow<'_, str> {
    let is_cell = |c: char| matches!(c, '1'..='9' | '#');
    let is_between = |c: char| words::is_space(c) || words::is_bar(c);
    let are_cells = text.matches('#').count() > 1
        && text.chars().all(|c| is_cell(c) || is_between(c))
        && text.contains(|c: char| c.is_ascii_digit())
        && matches!(text.matches(is_cell).count(), 9 | 81)
        && has_even_words(text);
    if are_cells {
        text.replace('#', ".").into()
    } else {
        text.into()
    }
}

/// Whether the words have one length, unlike those of the heading `#### 12 ###`.
fn has_even_words(text: &str) -> bool {
    let words = words::words(text);
    words.is_sorted_by(|a, b| a.length() == b.length())
}

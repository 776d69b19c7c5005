//! Whether two puzzles are the same one in disguise, or have [one answer](Answers).
//!
//! Two puzzles are the same if one becomes the other by relabelling its digits, turning or
//! mirroring it, and reordering its rows and its columns so that every house lands on a house.
//! Under a rule that is more than houses, and where grids overlap, the rows and columns keep their order.
//! With cages or marks, the only relabelling is to count from the other end: 9 for 1, 8 for 2.
//! At sizes 4 and 6, which have few puzzles, only exact copies are the same.
//!
//! ```
//! use sudoku_press::equivalence::Repeats;
//! use sudoku_press::model::Puzzle;
//!
//! let top_left: Puzzle = format!("{:.<81}", "12").parse()?;
//! let bottom_right: Puzzle = format!("{:.>81}", "59").parse()?;
//! let mut repeats = Repeats::default();
//! assert_eq!(repeats.insert(&top_left), None);
//! assert_eq!(repeats.insert(&bottom_right), Some(0));
//! # Ok::<(), sudoku_press::Error>(())
//! ```

mod answers;
mod canon;
mod coloring;
mod form;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

pub use answers::Answers;
pub(crate) use answers::{AnswerPrint, Uses};

use crate::model::Puzzle;
use crate::solve::Proven;

/// Up to this size, a disguise makes a new puzzle.
const LARGEST_EXACT_SIZE: usize = 6;

/// Whether the two are the same puzzle, perhaps in disguise.
pub fn are_equivalent(a: &Puzzle, b: &Puzzle) -> bool {
    if a.shape().size() <= LARGEST_EXACT_SIZE {
        return a == b;
    }
    a.shape() == b.shape() && canon::form(a) == canon::form(b)
}

/// The puzzles seen so far, in some fifty bytes each.
#[derive(Debug, Clone, Default)]
pub struct Repeats {
    first: HashMap<Fingerprint, usize>,
    inserted: usize,
}

impl Repeats {
    /// Notes a puzzle, and gives the index of the first one that was the same, if there was one.
    ///
    /// Every call takes an index, from 0, whether its puzzle was new or not.
    pub fn insert(&mut self, puzzle: &Puzzle) -> Option<usize> {
        self.insert_print(Fingerprint::of(puzzle))
    }

    /// The index of the first puzzle noted that is the same as this one.
    pub fn find(&self, puzzle: &Puzzle) -> Option<usize> {
        self.find_print(Fingerprint::of(puzzle))
    }

    pub(crate) fn insert_print(&mut self, print: Fingerprint) -> Option<usize> {
        let index = self.inserted;
        self.inserted += 1;
        Some(*self.first.entry(print).or_insert(index)).filter(|&first| first != index)
    }

    pub(crate) fn find_print(&self, print: Fingerprint) -> Option<usize> {
        self.first.get(&print).copied()
    }
}

/// The puzzles and the answers that new puzzles must differ from.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Seen {
    /// The puzzles, proven or not.
    pub puzzles: Repeats,
    /// The answers.
    pub answers: Answers,
}

impl Seen {
    /// Notes a puzzle and its answer.
    pub fn insert(&mut self, proven: &Proven) {
        self.puzzles.insert(proven.puzzle());
        self.answers.insert(proven);
    }
}

/// A 128-bit digest that all disguises of a puzzle share. It can be taken on any thread, and
/// means nothing outside this process.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        if puzzle.shape().size() <= LARGEST_EXACT_SIZE {
            Self::digest(puzzle)
        } else {
            Self::digest(&canon::form(puzzle))
        }
    }

    fn digest(value: &impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        // The hasher's state is 256 bits wide, so one more byte draws a second, independent half.
        let low = hasher.finish();
        hasher.write_u8(0);
        Self([low, hasher.finish()])
    }
}

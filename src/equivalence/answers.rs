//! Whether two puzzles have one answer.

use std::collections::HashMap;

use super::{Fingerprint, canon};
use crate::model::{Grid, Puzzle, Rules, Shape};
use crate::solve::Proven;

/// There are only 288 answers of this size, so sharing one is no repeat.
const TINY: usize = 4;

/// The answers of the puzzles seen so far.
///
/// From 6x6 up, two puzzles with one answer are a repeat, whatever their rules. At 9x9 an answer
/// also counts in disguise, as [a puzzle does](super).
#[derive(Debug, Clone, Default)]
pub struct Answers {
    tallies: HashMap<Fingerprint, AnswerTally>,
    inserted: u32,
}

#[derive(Debug, Clone, Copy)]
struct AnswerTally {
    first: u32,
    count: u32,
}

/// How often an answer has been seen. The fewer, the better it is to draw.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Uses {
    exactly: u32,
    in_any_guise: u32,
}

impl Uses {
    pub(crate) const NONE: Self = Self {
        exactly: 0,
        in_any_guise: 0,
    };
}

impl Answers {
    /// Notes a puzzle's answer. If that makes it a repeat, gives the index of the first puzzle with
    /// that answer.
    ///
    /// Every call takes an index, from 0, whether its answer was new or not.
    pub fn insert(&mut self, proven: &Proven) -> Option<usize> {
        self.insert_print(AnswerPrint::of(proven))
    }

    /// The index of the first puzzle noted that this one repeats by its answer.
    pub fn find(&self, proven: &Proven) -> Option<usize> {
        self.find_print(AnswerPrint::of(proven))
    }

    pub(crate) fn insert_print(&mut self, print: AnswerPrint) -> Option<usize> {
        let (earlier, first) = (self.find_print(print), self.inserted);
        self.inserted = self.inserted.saturating_add(1);
        for key in print.keys() {
            let tally = self
                .tallies
                .entry(key)
                .or_insert(AnswerTally { first, count: 0 });
            tally.count = tally.count.saturating_add(1);
        }
        earlier
    }

    pub(crate) fn find_print(&self, print: AnswerPrint) -> Option<usize> {
        let tally = print.keys().find_map(|key| self.tallies.get(&key))?;
        (!print.is_tiny).then_some(tally.first as usize)
    }

    /// As [`find_print`](Self::find_print) does not, this counts 4x4 answers too.
    pub(crate) fn uses(&self, print: AnswerPrint) -> Uses {
        let count = |key| self.tallies.get(&key).map_or(0, |tally| tally.count);
        Uses {
            exactly: count(print.digits),
            in_any_guise: print.form.map_or(0, count),
        }
    }
}

/// The digests of an answer. They can be taken on any thread.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct AnswerPrint {
    digits: Fingerprint,
    /// What its disguises share, at the size where they count.
    form: Option<Fingerprint>,
    is_tiny: bool,
}

impl AnswerPrint {
    pub(crate) fn of(proven: &Proven) -> Self {
        Self::of_grid(proven.puzzle().rules(), proven.solution())
    }

    /// `solution` is a full grid that keeps the `rules`.
    pub(crate) fn of_grid(rules: &Rules, solution: &Grid) -> Self {
        let form = || {
            let solved = Puzzle::new(rules.without_clues(), solution.clone()).ok()?;
            Some(Fingerprint::digest(&canon::form(&solved)))
        };
        Self {
            digits: Fingerprint::digest(solution),
            form: (solution.shape().of_each_grid() == Shape::NINE)
                .then(form)
                .flatten(),
            is_tiny: solution.shape().size() <= TINY,
        }
    }

    /// What tells this answer from the others, to a search for one with fewer uses than `most`.
    /// While only disguises have been used, all of one form are alike.
    pub(crate) fn class(self, most: Uses) -> Fingerprint {
        (self.form.filter(|_| most.exactly == 0)).unwrap_or(self.digits)
    }

    fn keys(self) -> impl Iterator<Item = Fingerprint> {
        std::iter::once(self.digits).chain(self.form)
    }
}

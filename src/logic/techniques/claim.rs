//! The statements that chains are made of.

use crate::logic::board::Board;
use crate::logic::{Argument, Chain, Form, Link, Rating, Reason, Step, Technique};
use crate::model::{Cell, Digit, DigitSet};

/// A cell is, or is not, one of its candidates.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim {
    cell: u16,
    digit: u8,
    pub holds: bool,
}

impl Claim {
    #[inline]
    pub fn new(cell: usize, digit: usize, holds: bool) -> Self {
        Self {
            cell: cell as u16,
            digit: digit as u8,
            holds,
        }
    }

    #[inline]
    pub fn cell(self) -> usize {
        self.cell.into()
    }

    #[inline]
    pub fn digit(self) -> usize {
        usize::from(self.digit) & 15
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }

    pub fn link(self, board: &Board, reason: Reason, causes: Vec<usize>) -> Link {
        Link {
            cell: board.topology.cell(self.cell()),
            digit: Digit::from_index(self.digit()),
            holds: self.holds,
            reason,
            causes,
        }
    }

    /// The step that makes this claim true.
    pub fn conclude(self, board: &Board, step: Step) -> Step {
        if self.holds {
            Step {
                placement: board.placement(self.cell(), self.digit()),
                ..step
            }
        } else {
            Step {
                removals: board.marks([self.cell()], 1 << self.digit),
                ..step
            }
        }
    }
}

/// A step that rests on these chains, and concludes nothing yet.
pub(super) fn step_of_chains(
    technique: Technique,
    rating: Rating,
    form: Form,
    chains: Vec<Chain>,
) -> Step {
    let links = chains.iter().flat_map(|chain| &chain.links);
    Step {
        rating,
        pattern: by_cell(links.map(|link| (link.cell, link.digit))),
        argument: Argument::Chains(form, chains),
        ..Step::new(technique)
    }
}

/// Candidates gathered by cell, in reading order.
pub(super) fn by_cell(candidates: impl Iterator<Item = (Cell, Digit)>) -> Vec<(Cell, DigitSet)> {
    let mut candidates: Vec<_> = candidates.collect();
    candidates.sort_unstable();
    (candidates.chunk_by(|a, b| a.0 == b.0))
        .map(|same| (same[0].0, same.iter().map(|&(_, digit)| digit).collect()))
        .collect()
}

//! Steps that rest on a sum or on marks.

use super::fillings::Fillings;
use crate::constraint::combinations::only;
use crate::constraint::{CagedArea, SmallSet, Total, indices};
use crate::logic::bits::lowest;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Argument, Step, Tally, Technique};
use crate::model::{Cell, Digit, DigitSet};

pub(super) type CellMarks = Vec<(Cell, DigitSet)>;

pub(super) fn cells(board: &Board, cells: SmallSet) -> Vec<Cell> {
    indices(cells)
        .map(|cell| board.topology.cell(cell))
        .collect()
}

/// The candidates of these cells that are not `kept`, if there are any.
#[inline]
pub(super) fn losses(
    board: &Board,
    cells: SmallSet,
    kept: impl Fn(usize) -> u16,
) -> Option<CellMarks> {
    let loss = |cell: usize| {
        let gone = board.candidates[cell] & !kept(cell);
        (gone != 0).then(|| (board.topology.cell(cell), DigitSet::from_bits(gone)))
    };
    Some(indices(cells).filter_map(loss).collect::<Vec<_>>()).filter(|it| !it.is_empty())
}

/// The candidates of a digit that see all its places among these cells.
pub(super) fn losses_around(
    board: &Board,
    clues: &BoardClues,
    cells: SmallSet,
    digit: usize,
) -> Option<CellMarks> {
    let holders = board.holders[digit].low_bits();
    let places = Some(holders & cells).filter(|&it| it != 0)?;
    losses(board, clues.sums.seeing(places) & holders, |_| {
        !(1 << digit)
    })
}

/// A step that removes candidates because of the marks at these cells, which it names in this order.
pub(super) fn by_marks(
    board: &Board,
    technique: Technique,
    cells: impl Iterator<Item = usize> + Clone,
    removals: CellMarks,
) -> Step {
    let content = |cell: usize| (board.topology.cell(cell), Digit::new(board.values[cell]));
    Step {
        pattern: board.marks(cells.clone(), u16::MAX),
        argument: Argument::Marks(cells.map(content).collect()),
        removals,
        ..Step::new(technique)
    }
}

/// A sum, what it asks of its empty cells, and the houses that it follows from.
#[derive(Clone, Copy)]
pub(super) struct OpenSum {
    pub whole: Total,
    pub open: Total,
    pub houses: SmallSet,
}

impl OpenSum {
    #[inline]
    pub fn of(board: &Board, whole: Total) -> Self {
        Self {
            whole,
            open: board.remainder(whole),
            houses: 0,
        }
    }

    /// The sums among these whose numbers of empty cells pass a test.
    #[inline]
    pub fn each(
        board: &Board,
        totals: impl IntoIterator<Item = Total>,
        fits: impl Fn(u32) -> bool,
    ) -> impl Iterator<Item = Self> {
        let wanted = move |total: &Total| fits((total.cells() & board.open()).count_ones());
        totals
            .into_iter()
            .filter(wanted)
            .map(|total| Self::of(board, total))
    }

    /// What an area says of the cages that it cuts, if that is about so many empty cells. Those
    /// `left_out` count with their cells outside.
    #[inline]
    pub fn across(
        board: &Board,
        clues: &BoardClues,
        area: &CagedArea,
        left_out: SmallSet,
        fits: impl Fn(u32) -> bool,
    ) -> Option<Self> {
        let found = Self::each(board, [clues.sums.across(area, left_out)], fits).next()?;
        Some(Self {
            houses: area.houses,
            ..found
        })
    }

    /// The sum of an area's innies and that of its outies, each if it has so many empty cells.
    #[inline]
    pub fn innies_and_outies(
        board: &Board,
        clues: &BoardClues,
        area: &CagedArea,
        fits: impl Fn(u32) -> bool,
    ) -> impl Iterator<Item = Self> {
        let (split, settled) = board.cut_cages(&clues.sums, area);
        let has_outies = split != 0 && area.loose & board.open() == 0;
        let sides = [Some(settled), has_outies.then_some(settled | split)];
        sides
            .into_iter()
            .flatten()
            .filter_map(move |it| Self::across(board, clues, area, it, &fits))
    }

    /// A step that rests on it, and does nothing yet.
    pub fn step(self, board: &Board, technique: Technique, more: Tally) -> Step {
        let tally = Tally {
            added: cells(board, self.open.added),
            subtracted: cells(board, self.open.subtracted),
            total: self.open.value,
            known: cells(board, self.whole.cells() & !board.open()),
            ..more
        };
        Step {
            houses: indices(self.houses).collect(),
            pattern: board.marks(indices(self.open.cells()), u16::MAX),
            argument: Argument::Sum(tally.into()),
            ..Step::new(technique)
        }
    }

    /// The step that fills its one empty cell.
    pub fn placing(self, board: &Board, technique: Technique) -> Option<Step> {
        let cell = indices(self.open.added).next()?;
        let digit = Some(only(self.open.value) & board.candidates[cell]).filter(|&it| it != 0)?;
        Some(Step {
            pattern: board.marks([cell], digit),
            placement: board.placement(cell, lowest(digit)),
            ..self.step(board, technique, Tally::default())
        })
    }

    /// The step that leaves its cells the digits of these sets.
    pub fn keeping(
        self,
        board: &Board,
        technique: Technique,
        sets: impl Iterator<Item = u16> + Clone,
    ) -> Option<Step> {
        let kept = sets.clone().fold(0, |all, set| all | set);
        let removals = losses(board, self.open.added, |_| kept)?;
        let tally = Tally {
            combinations: sets.map(DigitSet::from_bits).collect(),
            ..Tally::default()
        };
        Some(Step {
            removals,
            ..self.step(board, technique, tally)
        })
    }

    /// Every way to fill its cells from their candidates, of which the sets of digits are `wanted`.
    pub fn fillings(
        self,
        board: &Board,
        clues: &BoardClues,
        wanted: impl Fn(u16) -> bool,
    ) -> Fillings {
        Fillings::of(self.open, &board.candidates, &clues.sums, wanted)
    }

    /// The step that removes the candidates which are in none of these ways.
    pub fn narrowing(
        self,
        board: &Board,
        technique: Technique,
        ways: &Fillings,
        more: Tally,
    ) -> Option<Step> {
        let removals = losses(board, self.open.cells(), |cell| ways.digits_of(cell))?;
        Some(Step {
            removals,
            ..self.step(
                board,
                technique,
                Tally {
                    combinations: ways.sets(),
                    ..more
                },
            )
        })
    }

    /// The step that takes a digit of all these ways from the cells that see its places.
    pub fn needing(
        self,
        board: &Board,
        clues: &BoardClues,
        technique: Technique,
        ways: &Fillings,
    ) -> Option<Step> {
        DigitSet::from_bits(ways.needed).iter().find_map(|digit| {
            let removals = losses_around(board, clues, self.open.cells(), digit.index())?;
            let tally = Tally {
                combinations: ways.sets(),
                needed: Some(digit),
                ..Tally::default()
            };
            Some(Step {
                removals,
                ..self.step(board, technique, tally)
            })
        })
    }

    /// Either of those, for a sum that has just been worked out.
    pub fn narrowing_or_needing(
        self,
        board: &Board,
        clues: &BoardClues,
        technique: Technique,
    ) -> Option<Step> {
        let ways = self.fillings(board, clues, |_| true);
        (self.narrowing(board, technique, &ways, Tally::default()))
            .or_else(|| self.needing(board, clues, technique, &ways))
    }
}

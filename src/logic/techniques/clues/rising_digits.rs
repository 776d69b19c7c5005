//! Digits that must rise leave no room for the least candidates at one end, or the greatest at the other.

use std::collections::VecDeque;

use super::steps::{by_marks, losses};
use crate::constraint::Tie;
use crate::constraint::combinations::{between, bounds};
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    let rising = || {
        clues
            .pairs
            .iter()
            .filter(|it| it.tie == Tie::Rising)
            .map(|it| it.cells)
    };
    let reach = |cell: usize| bounds(board.options(cell));
    let is_loose =
        |&[low, high]: &[usize; 2]| reach(low).0 >= reach(high).0 || reach(low).1 >= reach(high).1;
    let mut run = VecDeque::from(rising().find(is_loose)?);
    // It goes on in both directions, as far as a filled cell or a fork.
    let only_next = |from: usize, end: usize| {
        let mut next = rising().filter(|cells| cells[end] == from && board.values[from] == 0);
        next.next()
            .filter(|_| next.next().is_none())
            .map(|cells| cells[1 - end])
    };
    while let Some(cell) = only_next(run[run.len() - 1], 0).filter(|it| !run.contains(it)) {
        run.push_back(cell);
    }
    while let Some(cell) = only_next(run[0], 1).filter(|it| !run.contains(it)) {
        run.push_front(cell);
    }
    let mut kept: Vec<u16> = run.iter().map(|&cell| board.options(cell)).collect();
    for at in 1..kept.len() {
        kept[at] &= between(bounds(kept[at - 1]).0 + 1, i32::MAX);
    }
    for at in (1..kept.len()).rev() {
        kept[at - 1] &= between(1, bounds(kept[at]).1 - 1);
    }
    let cells = run.iter().fold(0, |all, cell| all | 1 << cell);
    let kept_in = |cell| {
        run.iter()
            .position(|&it| it == cell)
            .map_or(0, |at| kept[at])
    };
    Some(by_marks(
        board,
        Technique::RisingDigits,
        run.iter().copied(),
        losses(board, cells, kept_in)?,
    ))
}

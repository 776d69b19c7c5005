//! A candidate has no partner on the other side of a mark.

use super::steps::{by_marks, losses};
use crate::constraint::Tie;
use crate::logic::board::Board;
use crate::logic::clues::{BoardClues, CellPair};
use crate::logic::{Step, Technique};

/// The first of these pairs in which a candidate lacks a partner among the `options` of the other cell.
pub(super) fn unpartnered<'a>(
    board: &Board,
    technique: Technique,
    mut pairs: impl Iterator<Item = &'a CellPair>,
    options: impl Fn(usize) -> u16,
) -> Option<Step> {
    pairs.find_map(|pair| {
        let kept = pair.relation.supported(pair.cells.map(&options));
        let removals = losses(board, pair.set(), |cell| {
            kept[usize::from(cell == pair.cells[1])]
        })?;
        Some(by_marks(board, technique, pair.cells.into_iter(), removals))
    })
}

/// The pairs of a kind that have so many empty cells.
pub(super) fn pairs<'a>(
    board: &Board,
    clues: &'a BoardClues,
    tie: Tie,
    empty: u32,
) -> impl Iterator<Item = &'a CellPair> {
    let is_empty = |cell: usize| u32::from(board.values[cell] == 0);
    clues
        .pairs
        .iter()
        .filter(move |it| it.tie == tie && is_empty(it.cells[0]) + is_empty(it.cells[1]) == empty)
}

pub(super) fn find_beside_digit(board: &Board, clues: &BoardClues) -> Option<Step> {
    unpartnered(
        board,
        Technique::MarkedPair,
        pairs(board, clues, Tie::Marked, 1),
        |cell| board.options(cell),
    )
}

pub(super) fn find_by_mark(board: &Board, clues: &BoardClues) -> Option<Step> {
    unpartnered(
        board,
        Technique::MarkedPair,
        pairs(board, clues, Tie::Marked, 2),
        |_| board.topology.digits().bits(),
    )
}

pub(super) fn find_by_candidates(board: &Board, clues: &BoardClues) -> Option<Step> {
    unpartnered(
        board,
        Technique::MarkedPair,
        pairs(board, clues, Tie::Marked, 2),
        |cell| board.candidates[cell],
    )
}

//! A candidate goes if the marks around its cell would then need one digit in two cells that see each
//! other.

use super::steps::{by_marks, losses};
use crate::constraint::{Tie, indices};
use crate::logic::bits::members;
use crate::logic::board::Board;
use crate::logic::clues::{BoardClues, CellPair};
use crate::logic::{Step, Technique};

/// A cell has four sides.
const MOST_LINKS: usize = 4;

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    let is_link = |it: &&CellPair| it.tie != Tie::Unmarked && it.set() & !board.open() == 0;
    let all: Vec<&CellPair> = clues.pairs.iter().filter(is_link).collect();
    let linked = all.iter().fold(0, |cells, it| cells | it.set());
    indices(linked).find_map(|cell| {
        let links: Vec<&CellPair> = (all.iter().copied())
            .filter(|it| it.cells.contains(&cell))
            .take(MOST_LINKS)
            .collect();
        if links.len() < 2 {
            return None;
        }
        let side = |link: &CellPair| usize::from(link.cells[0] == cell);
        let others: Vec<usize> = links.iter().map(|it| it.cells[side(it)]).collect();
        let fits = |&digit: &usize| {
            let partners = links.iter().map(|link| {
                let options = link.cells.map(|it| {
                    if it == cell {
                        1 << digit
                    } else {
                        board.candidates[it]
                    }
                });
                link.relation.supported(options)[side(link)]
            });
            can_fill(board, &others, &partners.collect::<Vec<_>>())
        };
        let kept = members(board.candidates[cell])
            .filter(fits)
            .fold(0, |all, digit| all | 1 << digit);
        let removals = losses(board, 1 << cell, |_| kept)?;
        let mut cells = others.clone();
        cells.sort_unstable();
        cells.dedup();
        Some(by_marks(
            board,
            Technique::LinkedMarks,
            [cell].into_iter().chain(cells),
            removals,
        ))
    })
}

/// Whether each cell can take one of its options, with no digit in two that see each other.
fn can_fill(board: &Board, cells: &[usize], options: &[u16]) -> bool {
    let Some((&first, later)) = cells.split_first() else {
        return true;
    };
    members(options[0]).any(|digit| {
        let left = later.iter().zip(&options[1..]);
        let left = left.map(|(&cell, digits)| {
            digits & !(u16::from(board.topology.sees(first, cell)) << digit)
        });
        can_fill(board, later, &left.collect::<Vec<_>>())
    })
}

//! Pictures that are more likely puzzles with marks that we cannot read. To pass them as pictures
//! would be to pass them unchecked.

use std::collections::HashSet;

use crate::scan::grid::GridExtras;
use crate::scan::{NumberLabel, PrintedGrid, Role, Unread};

/// So many pictures with unknown marks, if they outnumber the puzzles, are an unknown variant.
const FEWEST: usize = 3;

/// Takes them out of the grids.
pub(super) fn take_doubtful(grids: &mut Vec<PrintedGrid>) -> Vec<Unread> {
    let with_role = |role| grids.iter().filter(move |grid| grid.role == role);
    let puzzles: Vec<&PrintedGrid> = with_role(Role::Puzzle).collect();
    let numbers = puzzles.iter().flat_map(|puzzle| &puzzle.caption.numbers);
    let numbers: HashSet<u32> = numbers.map(|number| number.value).collect();
    let unknown = with_role(Role::Picture).filter(|grid| grid.marks == GridExtras::Other);
    let is_variant = puzzles.is_empty() || unknown.count() >= FEWEST.max(puzzles.len() + 1);

    let is_numbered_as_puzzle = |grid: &PrintedGrid| {
        let Some(number) = grid.caption.nearest() else {
            return false;
        };
        let is_new = !numbers.is_empty() && !numbers.contains(&number.value);
        let is_numbered = match (number.label, grid.marks) {
            (NumberLabel::Puzzle, GridExtras::Other) => true,
            (NumberLabel::Puzzle, GridExtras::Solving) | (NumberLabel::Bare, GridExtras::Other) => {
                is_new
            }
            _ => false,
        };
        // A hint shows a later position of its puzzle, under that puzzle's number.
        let is_start = |puzzle: &&PrintedGrid| {
            puzzle.puzzle.givens().is_part_of(grid.puzzle.givens())
                && puzzle.puzzle.rules().clues() == grid.puzzle.rules().clues()
        };
        is_numbered && !puzzles.iter().any(is_start)
    };
    let is_doubtful = |grid: &PrintedGrid| {
        grid.role == Role::Picture
            && (is_variant && grid.marks == GridExtras::Other || is_numbered_as_puzzle(grid))
    };
    let verdicts: Vec<bool> = grids.iter().map(is_doubtful).collect();
    let mut verdicts = verdicts.into_iter();
    let unread = |grid: PrintedGrid| Unread {
        page: grid.page,
        rectangle: grid.rectangle,
        reason: match grid.marks {
            GridExtras::Other => "its shading or marks show no rule that is known here",
            _ => "it is numbered as a puzzle, but has pencil marks, rings or highlights",
        }
        .into(),
        is_image: false,
    };
    (grids.extract_if(.., |_| verdicts.next() == Some(true)))
        .map(unread)
        .collect()
}

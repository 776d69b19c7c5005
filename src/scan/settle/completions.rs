//! Answers that are printed without the givens.
//!
//! Such an answer fills just the empty cells of an earlier puzzle. So may another puzzle, and at
//! 4x4 one often does. That alone is therefore no proof, and a grid in doubt stays a puzzle.

use std::collections::HashMap;

use crate::model::{CellSet, Grid, Puzzle};
use crate::scan::{NumberLabel, Page, PrintedGrid, Role};
use crate::solve::{self, Unproven};

/// A grid that solves an earlier one, and the two together.
struct Completion {
    puzzle: usize,
    rest: usize,
    answer: Puzzle,
}

pub(super) fn make_answers(grids: &mut [PrintedGrid], pages: &[Page]) {
    let found = completions(grids, pages);
    let partial = grids.iter().filter(|grid| grid.role == Role::Puzzle);
    // Chance does not pair off most of a file.
    let is_custom = found.len() > 1 && 3 * found.len() > partial.count();
    for Completion {
        puzzle,
        rest,
        answer,
    } in found
    {
        if is_custom || is_no_puzzle(&grids[rest], &grids[puzzle]) {
            (grids[rest].role, grids[rest].puzzle) = (Role::Answer, answer);
        }
    }
}

/// Each grid is in one completion at most.
fn completions(grids: &[PrintedGrid], pages: &[Page]) -> Vec<Completion> {
    let mut by_gaps: HashMap<CellSet, Vec<usize>> = HashMap::new();
    let mut found = Vec::new();
    for (index, grid) in grids.iter().enumerate() {
        if grid.role != Role::Puzzle || is_whole_page(grid, &pages[grid.page - 1]) {
            continue;
        }
        let cells = |filled: bool| -> CellSet {
            let cells = grid.puzzle.givens().cells().iter().enumerate();
            let wanted = cells.filter(|(_, digit)| digit.is_some() == filled);
            wanted.map(|(index, _)| index).collect()
        };
        let earlier = by_gaps.entry(cells(true)).or_default();
        let solved = earlier.iter().enumerate().find_map(|(place, &puzzle)| {
            let puzzle = Some(&grids[puzzle]).filter(|it| !is_numbered_apart(grid, it))?;
            Some((place, completed(&puzzle.puzzle, &grid.puzzle)?))
        });
        match solved {
            Some((place, answer)) => found.push(Completion {
                puzzle: earlier.remove(place),
                rest: index,
                answer,
            }),
            None => by_gaps.entry(cells(false)).or_default().push(index),
        }
    }
    found
}

/// A page that is cut to its grid is artwork for another document, and has no room for a caption.
fn is_whole_page(grid: &PrintedGrid, page: &Page) -> bool {
    grid.rectangle.width > 0.9 * page.width && grid.rectangle.height > 0.9 * page.height
}

/// Whether `rest` has a number of its own, and not that of an answer.
fn is_numbered_apart(rest: &PrintedGrid, puzzle: &PrintedGrid) -> bool {
    let numbers = rest.caption.nearest().zip(puzzle.caption.nearest());
    numbers.is_some_and(|(own, other)| {
        own.value != other.value && (own.label != NumberLabel::Answer || puzzle.caption.says_answer)
    })
}

fn is_no_puzzle(rest: &PrintedGrid, puzzle: &PrintedGrid) -> bool {
    let count = |grid: &PrintedGrid| grid.puzzle.givens().filled_count();
    // Above 4x4, a puzzle has little more than half of its cells filled, at most.
    let is_too_full = rest.puzzle.shape().size() > 4 && 4 * count(rest) >= 5 * count(puzzle);
    rest.caption.says_answer && !puzzle.caption.says_answer
        || is_too_full
        || matches!(solve::prove(&rest.puzzle), Err(Unproven::Several(_)))
}

fn completed(puzzle: &Puzzle, rest: &Puzzle) -> Option<Puzzle> {
    let cells = puzzle.givens().cells().iter().zip(rest.givens().cells());
    let full = Grid::shaped(
        puzzle.shape(),
        cells.map(|(given, other)| given.or(*other)).collect(),
    )
    .ok()?;
    let is_solution = puzzle.shape() == rest.shape() && puzzle.rules().is_solved_by(&full);
    Puzzle::new(rest.rules().clone(), full)
        .ok()
        .filter(|_| is_solution)
}

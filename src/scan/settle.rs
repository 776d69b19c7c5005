//! What only the whole file can settle: the value of each symbol, and the role of each grid.

use std::collections::HashMap;

use super::alphabet::Alphabets;
use super::grid::{Marks, Reading};
use super::page::{Seen, Sighting};
use super::{PrintedGrid, Rectangle, Role, Unread};
use crate::model::{CellSet, Grid, Puzzle};

pub(super) fn settle(mut sightings: Vec<Sighting>) -> (Vec<PrintedGrid>, Vec<Unread>) {
    doubt_marks(&mut sightings);
    let mut alphabets = Alphabets::default();
    for reading in sightings.iter().filter_map(Sighting::reading) {
        alphabets.learn(reading.rules.shape(), &reading.symbols);
    }
    let (mut grids, mut unread) = (Vec::new(), Vec::new());
    for Sighting { page, bounds, seen } in sightings {
        let rectangle = Rectangle::of(bounds);
        let is_image = matches!(seen, Seen::Image(_));
        let read = match seen {
            Seen::Read(reading) => puzzle(&reading, &alphabets).map(|it| (role(&reading), it)),
            Seen::Unread(reason) => Err(reason),
            Seen::Image(reason) => Err(reason.into()),
        };
        match read {
            Ok((role, puzzle)) => grids.push(PrintedGrid {
                page,
                rectangle,
                role,
                puzzle,
            }),
            Err(reason) => unread.push(Unread {
                page,
                rectangle,
                reason,
                is_image,
            }),
        }
    }
    complete_answers(&mut grids);
    (grids, unread)
}

impl Sighting {
    fn reading(&self) -> Option<&Reading> {
        match &self.seen {
            Seen::Read(reading) => Some(reading),
            _ => None,
        }
    }
}

fn puzzle(reading: &Reading, alphabets: &Alphabets) -> Result<Puzzle, String> {
    let givens = alphabets.digits(reading.rules.shape(), &reading.symbols)?;
    Puzzle::new(reading.rules.clone(), givens).map_err(|error| error.to_string())
}

fn role(reading: &Reading) -> Role {
    let is_full = reading.symbols.iter().all(Option::is_some);
    match reading.marks {
        Marks::Solving => Role::Picture,
        // Shading or rings in a full grid set its givens apart.
        _ if is_full => Role::Answer,
        Marks::Other => Role::Picture,
        Marks::None if reading.symbols.iter().all(Option::is_none) => Role::Sheet,
        Marks::None => Role::Puzzle,
    }
}

/// Where most grids have marks that are no solver's, these belong to a rule that we lack, such as
/// even cells or thermometers. To pass them as pictures would be to pass the book unread.
fn doubt_marks(sightings: &mut [Sighting]) {
    const FEWEST: usize = 3;
    let is_doubtful =
        |reading: &Reading| reading.marks == Marks::Other && role(reading) == Role::Picture;
    let readings = || sightings.iter().filter_map(Sighting::reading);
    let doubtful = readings().filter(|reading| is_doubtful(reading)).count();
    let puzzles = readings().filter(|reading| role(reading) == Role::Puzzle);
    if doubtful >= FEWEST && doubtful > puzzles.count() {
        for sighting in sightings {
            if sighting.reading().is_some_and(is_doubtful) {
                let reason = "its shading or marks show no rule that is known here";
                sighting.seen = Seen::Unread(reason.into());
            }
        }
    }
}

/// A grid that fills just the empty cells of an earlier puzzle, and so solves it, is an answer
/// printed without the givens.
fn complete_answers(grids: &mut [PrintedGrid]) {
    let mut by_gaps: HashMap<CellSet, Vec<usize>> = HashMap::new();
    for index in 0..grids.len() {
        if grids[index].role != Role::Puzzle {
            continue;
        }
        let shown = &grids[index].puzzle;
        let cells = |filled: bool| -> CellSet {
            let cells = shown.givens().cells().iter().enumerate();
            let wanted = cells.filter(|(_, digit)| digit.is_some() == filled);
            wanted.map(|(index, _)| index).collect()
        };
        let mut earlier = by_gaps.get(&cells(true)).into_iter().flatten();
        match earlier.find_map(|&puzzle| completed(&grids[puzzle].puzzle, shown)) {
            Some(answer) => (grids[index].role, grids[index].puzzle) = (Role::Answer, answer),
            None => by_gaps.entry(cells(false)).or_default().push(index),
        }
    }
}

fn completed(puzzle: &Puzzle, rest: &Puzzle) -> Option<Puzzle> {
    let cells = puzzle.givens().cells().iter().zip(rest.givens().cells());
    let full = Grid::from_cells(cells.map(|(given, other)| given.or(*other)).collect()).ok()?;
    let is_solution = puzzle.rules().is_solved_by(&full);
    Puzzle::new(rest.rules().clone(), full)
        .ok()
        .filter(|_| is_solution)
}

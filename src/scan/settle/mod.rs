//! What only the whole file can settle: the value of each symbol, and the role of each grid.

mod completions;
mod doubts;

use std::collections::HashMap;

use super::alphabet::Alphabets;
use super::grid::{GridExtras, Reading};
use super::page::{SeenGrid, Sighting};
use super::{Number, Page, PrintedGrid, Rectangle, Role, Unread};
use crate::model::Puzzle;
use crate::solve;

pub(super) fn settle(sightings: Vec<Sighting>, pages: &[Page]) -> (Vec<PrintedGrid>, Vec<Unread>) {
    let mut alphabets = Alphabets::default();
    for reading in sightings.iter().filter_map(Sighting::reading) {
        alphabets.learn(reading.rules.shape(), &reading.symbols);
    }
    let (mut grids, mut unread) = (Vec::new(), Vec::new());
    for Sighting { page, bounds, seen } in sightings {
        let rectangle = Rectangle::of(bounds);
        let is_image = matches!(seen, SeenGrid::Image(_));
        let read = match seen {
            SeenGrid::Read(reading, caption) => {
                puzzle(&reading, &alphabets).map(|puzzle| PrintedGrid {
                    page,
                    rectangle,
                    role: role(&reading),
                    puzzle,
                    caption,
                    marks: reading.marks,
                })
            }
            SeenGrid::Unread(reason) => Err(reason),
            SeenGrid::Image(reason) => Err(reason.into()),
        };
        match read {
            Ok(grid) => grids.push(grid),
            Err(reason) => unread.push(Unread {
                page,
                rectangle,
                reason,
                is_image,
            }),
        }
    }
    drop_running_numbers(&mut grids);
    promote_mosaics(&mut grids);
    completions::make_answers(&mut grids, pages);
    unread.extend(doubts::take_doubtful(&mut grids));
    unread.sort_by_key(|unread| unread.page);
    (grids, unread)
}

impl Sighting {
    fn reading(&self) -> Option<&Reading> {
        match &self.seen {
            SeenGrid::Read(reading, _) => Some(reading),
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
        GridExtras::Solving | GridExtras::Tiles => Role::Picture,
        // Shading or rings in a full grid set its givens apart.
        _ if is_full => Role::Answer,
        GridExtras::Other => Role::Picture,
        GridExtras::None
            if reading.symbols.iter().all(Option::is_none) && !reading.rules.set().has_clues() =>
        {
            Role::Sheet
        }
        GridExtras::None => Role::Puzzle,
    }
}

/// A number that stands by three grids running, or in the margin of every other page, is a volume's
/// or a chapter's.
fn drop_running_numbers(grids: &mut [PrintedGrid]) {
    let mut places: HashMap<Number, Vec<usize>> = HashMap::new();
    for (index, grid) in grids.iter().enumerate() {
        for &number in &grid.caption.numbers {
            places.entry(number).or_default().push(index);
        }
    }
    for (number, mut places) in places {
        places.dedup();
        for three in places.windows(3) {
            let pages = grids[three[2]].page - grids[three[0]].page;
            if three[2] - three[0] == 2 || number.is_marginal && pages <= 4 {
                for &index in three {
                    grids[index].caption.numbers.retain(|&it| it != number);
                }
            }
        }
    }
}

/// A mosaic does not show a variant's shading, and a cover may print its puzzle plainly too. It is
/// a puzzle only where it is the one copy, and can be solved as it stands.
fn promote_mosaics(grids: &mut [PrintedGrid]) {
    for index in 0..grids.len() {
        let mosaic = &grids[index];
        let is_copy = |other: &PrintedGrid| {
            other.role == Role::Puzzle && other.puzzle.givens() == mosaic.puzzle.givens()
        };
        if mosaic.marks == GridExtras::Tiles
            && !grids.iter().any(is_copy)
            && solve::prove(&mosaic.puzzle).is_ok()
        {
            grids[index].role = Role::Puzzle;
        }
    }
}

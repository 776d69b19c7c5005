//! A PDF of our own against the figures that were meant to be in it.

use std::collections::BTreeMap;

use crate::figure::{self, Figure};
use crate::model::{Rule, Rules};
use crate::scan::{PrintedGrid, Role, Scan};
use crate::{Error, Result};

/// Fails unless each figure reads back from its page, counted from 1, and no other puzzle or
/// answer is there. What a user's own images show is left to them.
pub(crate) fn verify(scan: &Scan, intended: &[(usize, &Figure)]) -> Result<()> {
    let failure = |page, message: String| {
        Error::failed(message)
            .hint("a template must place each grid whole, with nothing over it; `--no-audit` skips this check")
            .at(scan.place(page))
    };
    if let Some(unread) = scan.unread().iter().find(|unread| !unread.is_image) {
        return Err(failure(unread.page, unread.message()));
    }
    let mut left: BTreeMap<usize, Vec<&PrintedGrid>> = BTreeMap::new();
    for grid in scan.grids() {
        left.entry(grid.page).or_default().push(grid);
    }
    for &(page, figure) in intended {
        let grids = left.entry(page).or_default();
        match grids
            .iter()
            .position(|grid| difference(grid, figure).is_none())
        {
            Some(index) => _ = grids.remove(index),
            None => return Err(failure(page, loss(figure, grids))),
        }
    }
    let is_stray = |grid: &&&PrintedGrid| matches!(grid.role, Role::Puzzle | Role::Answer);
    match left.values().flatten().find(is_stray) {
        Some(grid) => Err(failure(
            grid.page,
            "the page has a grid that is not one of the book's".into(),
        )),
        None => Ok(()),
    }
}

/// What became of a figure that is not among these grids.
fn loss(figure: &Figure, grids: &[&PrintedGrid]) -> String {
    let shown = figure.shown();
    let agreement = |grid: &PrintedGrid| {
        let cells = grid.puzzle.givens().cells().iter().zip(shown.cells());
        cells.filter(|(read, meant)| read == meant).count()
    };
    let nearest = grids.iter().max_by_key(|grid| agreement(grid));
    let nearest = nearest.filter(|grid| 5 * agreement(grid) > 3 * shown.cells().len());
    match nearest.and_then(|grid| difference(grid, figure)) {
        Some(how) => format!("a grid does not read back as it was meant: {how}"),
        None => "a grid that belongs on this page is missing".into(),
    }
}

fn difference(grid: &PrintedGrid, figure: &Figure) -> Option<String> {
    let (read, meant) = (grid.puzzle.givens(), figure.shown());
    if read.shape() != meant.shape() {
        return Some(format!("it is {}, not {}", read.shape(), meant.shape()));
    }
    if let Some(cell) = meant
        .shape()
        .cells()
        .find(|&cell| read.get(cell) != meant.get(cell))
    {
        let word =
            |digit: Option<_>| digit.map_or("nothing", |digit| figure.style().symbols.text(digit));
        return Some(format!(
            "{cell} shows {}, not {}",
            word(read.get(cell)),
            word(meant.get(cell))
        ));
    }
    let rules = grid.puzzle.rules();
    if !have_same_houses(rules, figure.rules()) {
        return Some(format!(
            "it shows other rules or regions ({rules}) than its own ({})",
            figure.rules()
        ));
    }
    let is_unmarked = matches!(grid.role, Role::Puzzle | Role::Answer);
    match figure.role() {
        figure::Role::Picture if grid.role == Role::Puzzle => {
            Some("a picture could be taken for a puzzle".into())
        }
        figure::Role::Puzzle | figure::Role::Answer if !is_unmarked => {
            Some("something is drawn in it".into())
        }
        _ => None,
    }
}

/// Regions that are the boxes look like boxes.
fn have_same_houses(one: &Rules, other: &Rules) -> bool {
    let shading = |rules: &Rules| rules.set().without(Rule::Kikagaku);
    let mut pairs = one.houses().iter().zip(other.houses());
    shading(one) == shading(other) && pairs.all(|(one, other)| one.set() == other.set())
}

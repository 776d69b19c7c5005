//! The short form of a killer in forums: a character for each cell. One cell of a cage has its sum,
//! and the others point to a neighbour in it.

use super::clue_fields::grouped;
use super::draft::PartialEntry;
use crate::model::{Cell, Clue, Grid, Rules, Shape};
use crate::{Error, Result};

const SHAPE: Shape = Shape::NINE;
/// From 0, which is no cage.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Each with its step down and to the right.
const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('^', (-1, 0)),
    ('>', (0, 1)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

/// The word that is meant as one, though it may have a slip in it.
fn word(text: &str) -> Option<&str> {
    let is_form = |word: &&str| {
        (70..=92).contains(&word.len())
            && word.matches(['<', '^']).count() >= 8
            && word.contains(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase())
            && !word.contains(['/', '='])
    };
    text.split([' ', '\t', '"', '[', ']', '\u{feff}'])
        .find(is_form)
}

pub(super) fn is_in(text: &str) -> bool {
    text.contains('^') && !text.starts_with('#') && word(text).is_some()
}

fn target(cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let next = Cell::new(
        cell.row().checked_add_signed(down)?,
        cell.column().checked_add_signed(right)?,
    );
    Some(next).filter(|&it| SHAPE.contains(it))
}

pub(super) fn read(text: &str) -> Result<PartialEntry> {
    let symbols: Vec<char> = word(text).unwrap_or(text.trim()).chars().collect();
    let refuse = |message: String| {
        Error::new(message).hint("copy the killer's 81 characters again, as they are")
    };
    if symbols.len() != SHAPE.cell_count() {
        return Err(refuse(format!(
            "this killer has {} cells, not 81",
            symbols.len()
        )));
    }
    let head = |start: Cell| {
        let mut cell = start;
        for _ in SHAPE.cells() {
            let symbol = symbols[SHAPE.index(cell)];
            cell = match (POINTERS.iter().find(|it| it.0 == symbol), SUMS.find(symbol)) {
                (Some(&(_, step)), _) => target(cell, step).ok_or_else(|| {
                    refuse(format!("the `{symbol}` in {cell} points off the grid"))
                })?,
                (_, Some(sum)) => return Ok((sum > 0).then_some((cell, sum as u32))),
                _ => {
                    return Err(refuse(format!(
                        "the `{}` in {cell} is no sum and no pointer",
                        symbol.escape_debug()
                    )));
                }
            };
        }
        Err(refuse(format!(
            "the pointers from {start} run in a loop, and reach no sum"
        )))
    };
    let heads: Vec<_> = SHAPE.cells().map(head).collect::<Result<_>>()?;
    let mut draft = PartialEntry::new(Grid::blank(SHAPE));
    draft.add_clues(
        grouped(SHAPE, heads)
            .into_iter()
            .map(|((_, sum), cells)| Clue::cage(cells, Some(sum))),
    );
    Ok(draft)
}

/// `None` if a cage has no sum, or cells that do not touch the rest.
pub(super) fn write(rules: &Rules) -> Option<String> {
    let mut symbols = vec!['0'; SHAPE.cell_count()];
    for cage in rules.clues() {
        let (mut done, mut rest) = (vec![cage.cells()[0]], cage.cells()[1..].to_vec());
        symbols[SHAPE.index(done[0])] = SUMS.chars().nth(cage.sum()? as usize)?;
        while !rest.is_empty() {
            let leads_home =
                |at: usize, step| target(rest[at], step).is_some_and(|it| done.contains(&it));
            let pointing = |&(symbol, step): &(char, _)| {
                Some(((0..rest.len()).find(|&at| leads_home(at, step))?, symbol))
            };
            let (at, symbol) = POINTERS.iter().find_map(pointing)?;
            symbols[SHAPE.index(rest[at])] = symbol;
            done.push(rest.remove(at));
        }
    }
    Some(String::from_iter(symbols) + "\n")
}

//! Game IDs of Solo, in Simon Tatham's Portable Puzzle Collection: `3x3x:b2d9c7…`.
//!
//! After the size and the variant come the cells: numbers, and `a`-`z` for runs of empty ones.
//! A jigsaw adds its walls: for each, a letter that counts the open sides since the last one.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{alpha0, char, one_of, satisfy, u8 as number, usize as size};
use nom::combinator::{consumed, opt, value};
use nom::sequence::preceded;

use super::draft::PartialEntry;
use super::source::{Line, Located};
use super::words::{self, Parsed, Word};
use super::{rule_names, variants};
use crate::model::{Cell, Digit, Grid, Puzzle, Regions, Rule, RuleSet, Shape};
use crate::{Error, Result};

/// What stands before the colon.
struct Parameters<'a> {
    height: u8,
    width: Option<u8>,
    /// The variant, then the symmetry and the difficulty, which do not matter here.
    letters: &'a str,
    is_seed: bool,
}

fn parameters(input: &str) -> Parsed<'_, Parameters<'_>> {
    let letters =
        nom::bytes::complete::take_while(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit());
    let (rest, (height, width, letters, sign)) = (
        number,
        opt(preceded(char('x'), number)),
        letters,
        one_of(":#"),
    )
        .parse(input)?;
    Ok((
        rest,
        Parameters {
            height,
            width,
            letters,
            is_seed: sign == '#',
        },
    ))
}

/// The ID in a line, or in the address of the game's web page, without any notes after it.
fn id(text: &str) -> &str {
    const FEWEST_DIGITS: usize = 5;
    let text = words::trimmed(words::before_note(text)).trim_matches('"');
    let text = text.split_once("solo.html#").map_or(text, |(_, id)| id);
    let word = text.split([' ', '\t', ';', '|']).next().unwrap_or(text);
    // `9x9:easy one` is a title.
    if word.matches(|c: char| c.is_ascii_digit()).count() >= FEWEST_DIGITS {
        word
    } else {
        text
    }
}

pub(super) fn is_id(text: &str) -> bool {
    parameters(id(text)).is_ok_and(|(rest, found)| {
        // `9x9:` may also be a label before a puzzle of another kind.
        let is_code = !rest.is_empty()
            && !rest.contains([' ', '.'])
            && (found.is_seed || rest.contains(char::is_lowercase) || rest.contains('_'));
        (found.width.is_some() || found.letters.contains('j')) && is_code
    })
}

pub(super) fn read(line: Line) -> Result<PartialEntry, Located> {
    let id = id(line.text);
    let blame = |error, part| line.blame(error, Word::within(line.text, part).span());
    let Ok((description, found)) = parameters(id) else {
        return Err(blame(
            Error::new("this is not a game ID of Solo").hint("an ID begins like `3x3:`"),
            id,
        ));
    };
    let head = &id[..id.len() - description.len()];
    let shape = shape(&found).map_err(|error| blame(error, head))?;
    let (cells, walls) = description.split_once(',').unwrap_or((description, ""));
    let mut draft =
        PartialEntry::new(givens(cells, shape).map_err(|(error, part)| blame(error, part))?);
    let regions = match found.width {
        Some(width) if !found.letters.contains('j') => variants::boxes(shape, width.into()),
        _ => regions(walls, shape),
    };
    draft.regions =
        regions.map_err(|error| blame(error, if walls.is_empty() { head } else { walls }))?;
    let named = |letter| Rule::find(|it| it.aliases.solo == Some(letter));
    let named: RuleSet = variant(found.letters).chars().filter_map(named).collect();
    draft.set = draft.set.union(named.without_regions());
    // A grid with boxes has no walls, so what follows its comma is a note.
    let has_walls = found.width.is_none() || found.letters.contains('j');
    let end = Word::within(line.text, if has_walls { id } else { cells })
        .span()
        .end;
    let notes = end..words::before_note(line.text).len().max(end);
    draft.set = draft.set.union(rule_names::after_puzzle(line, notes)?);
    Ok(draft.on_line(line.number))
}

/// The letters of the variant; those of a difficulty such as `dx` come later.
fn variant(letters: &str) -> &str {
    let all: Parsed<'_, &str> = alpha0(letters);
    let letters = all.map_or("", |(_, letters)| letters);
    &letters[..letters
        .find(|c| !"jxk".contains(c))
        .unwrap_or(letters.len())]
}

fn shape(found: &Parameters) -> Result<Shape> {
    if found.is_seed {
        return Err(
            Error::new("this is a random seed of Solo, and holds no puzzle")
                .hint("in Solo, copy the game ID from Game > Specific"),
        );
    }
    if variant(found.letters).contains('k') {
        return Err(rule_names::refusal("killer"));
    }
    Shape::new(usize::from(found.height) * usize::from(found.width.unwrap_or(1)))
}

/// A digit, or so many empty cells.
#[derive(Clone, Copy)]
enum SoloItem {
    Digit(usize),
    Empty(usize),
}

fn run(input: &str) -> Parsed<'_, usize> {
    let letter = satisfy(|c| c.is_ascii_lowercase()).map(|c| c as usize - 'a' as usize + 1);
    alt((letter, value(0, char('_')))).parse(input)
}

fn givens(text: &str, shape: Shape) -> Result<Grid, (Error, &str)> {
    let (mut cells, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let item = consumed(alt((size.map(SoloItem::Digit), run.map(SoloItem::Empty)))).parse(rest);
        let Ok((after, (part, item))) = item else {
            return Err((
                Error::new("this is neither a number nor a run of empty cells"),
                rest,
            ));
        };
        match item {
            SoloItem::Empty(count) => cells.resize(cells.len() + count, None),
            SoloItem::Digit(value) if (1..=shape.size()).contains(&value) => {
                cells.push(Digit::new(value as u8))
            }
            SoloItem::Digit(value) => {
                return Err((
                    Error::new(format!("{value} is not a digit of a {shape} grid")),
                    part,
                ));
            }
        }
        rest = after;
    }
    if cells.len() != shape.cell_count() {
        let message = format!(
            "this game ID has {} cells, not {}",
            cells.len(),
            shape.cell_count()
        );
        return Err((Error::new(message).hint("copy the whole ID"), text));
    }
    Grid::from_cells(cells).map_err(|error| (error, text))
}

/// Every pair of neighbours: side by side along the rows, then down the columns.
fn sides(shape: Shape) -> impl Iterator<Item = (Cell, Cell)> {
    let size = shape.size();
    let steps = move || (0..size).flat_map(move |line| (1..size).map(move |at| (line, at)));
    let across = steps().map(|(row, at)| (Cell::new(row, at - 1), Cell::new(row, at)));
    across.chain(steps().map(|(column, at)| (Cell::new(at - 1, column), Cell::new(at, column))))
}

/// `z` stands for this many open sides, with no wall after them.
const LONGEST_RUN: usize = 25;

fn regions(text: &str, shape: Shape) -> Result<Option<Regions>> {
    let sides: Vec<_> = sides(shape).collect();
    let mut runs = nom::combinator::iterator(text, run);
    let mut walls = Vec::new();
    for open in &mut runs {
        walls.resize(walls.len() + open.min(LONGEST_RUN), false);
        walls.extend((open <= LONGEST_RUN).then_some(true));
    }
    // One more wall ends the last run.
    if walls.len() != sides.len() + 1 || !matches!(runs.finish(), Ok(("", ()))) {
        return Err(
            Error::new("the walls of this jigsaw do not fit its grid").hint("copy the whole ID")
        );
    }
    variants::enclosed(shape, |a, b| {
        sides
            .iter()
            .position(|&side| side == (a, b))
            .is_some_and(|at| walls[at])
    })
}

fn letter(count: usize) -> char {
    if count == 0 {
        '_'
    } else {
        char::from(b'a' + count as u8 - 1)
    }
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    let added = rules.set().without_regions().iter();
    let letters: String = added
        .filter_map(|rule| rule.variant().aliases.solo)
        .collect();
    let cells = write_cells(puzzle.givens());
    match rules.regions() {
        Some(regions) => format!(
            "{}j{letters}:{cells},{}\n",
            shape.size(),
            write_walls(regions)
        ),
        None => format!(
            "{}x{}{letters}:{cells}\n",
            shape.box_height(),
            shape.box_width()
        ),
    }
}

fn write_cells(grid: &Grid) -> String {
    let stretch = |cells: &[Option<Digit>]| match cells[0] {
        None => cells.chunks(26).map(|run| letter(run.len())).collect(),
        Some(_) => cells
            .iter()
            .flatten()
            .map(|digit| digit.get().to_string())
            .collect::<Vec<_>>()
            .join("_"),
    };
    grid.cells()
        .chunk_by(|a, b| a.is_some() == b.is_some())
        .map(stretch)
        .collect()
}

fn write_walls(regions: &Regions) -> String {
    let walls: Vec<bool> = sides(regions.shape())
        .map(|(a, b)| regions.number(a) != regions.number(b))
        .collect();
    let run = |open: &[bool]| {
        "z".repeat(open.len() / LONGEST_RUN) + &letter(open.len() % LONGEST_RUN).to_string()
    };
    walls.split(|&is_wall| is_wall).map(run).collect()
}

//! Game IDs of Solo, in Simon Tatham's Portable Puzzle Collection: `3x3x:b2d9c7…`.
//!
//! After the size and the variant come the cells: numbers, and `a`-`z` for runs of empty ones.
//! A jigsaw adds its walls: for each, a letter that counts the open sides since the last one.
//! A killer adds the walls of its cages likewise, and then their sums as if they were cells.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{alpha0, char, one_of, satisfy, u8 as number, usize as size};
use nom::combinator::{consumed, opt, value};
use nom::sequence::preceded;

use super::clue_fields::grouped;
use super::draft::PartialEntry;
use super::source::{Line, Located};
use super::words::{self, Parsed, Word};
use super::{rule_names, variants};
use crate::model::{Cell, Clue, Digit, Grid, Puzzle, Rule, RuleSet, Shape};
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
    let mut parts = description.split(',');
    let cells = parts.next().unwrap_or_default();
    let mut draft =
        PartialEntry::new(givens(cells, shape).map_err(|(error, part)| blame(error, part))?);
    // Whatever follows the parts that the variant calls for is a note.
    let mut last = cells;
    let mut next = || {
        last = parts.next().unwrap_or(&description[description.len()..]);
        (last, if last.is_empty() { head } else { last })
    };
    draft.regions = match found.width {
        Some(width) if !found.letters.contains('j') => {
            variants::boxes(shape, width.into()).map_err(|error| blame(error, head))?
        }
        _ => {
            let (text, part) = next();
            let keys = enclosures(text, shape, "jigsaw");
            keys.and_then(|keys| variants::irregular(shape, keys))
                .map_err(|error| blame(error, part))?
        }
    };
    if variant(found.letters).contains('k') {
        let [(walls, walls_part), (sums, sums_part)] = [next(), next()];
        let keys = enclosures(walls, shape, "killer").map_err(|error| blame(error, walls_part))?;
        let sums = numbers(sums, shape, None).map_err(|(error, _)| blame(error, sums_part))?;
        draft.add_clues(cages(shape, keys, &sums).map_err(|error| blame(error, sums_part))?);
    }
    let named = |letter| Rule::find(|it| it.aliases.solo == Some(letter));
    let named: RuleSet = variant(found.letters).chars().filter_map(named).collect();
    draft.set = draft.set.union(named.without_regions());
    let end = Word::within(line.text, last).span().end;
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
    let values = numbers(text, shape, Some(shape.size()))?.into_iter();
    Grid::from_cells(values.map(|value| Digit::new(value? as u8)).collect())
        .map_err(|error| (error, text))
}

fn cages(shape: Shape, keys: Vec<usize>, sums: &[Option<usize>]) -> Result<Vec<Clue>> {
    let cage = |(_, cells): (usize, Vec<Cell>)| {
        let own: Vec<usize> = cells
            .iter()
            .filter_map(|&cell| sums[shape.index(cell)])
            .collect();
        match own[..] {
            [sum] => Ok(Clue::cage(cells, Some(sum.try_into().unwrap_or(u32::MAX)))),
            _ => Err(Error::new(format!(
                "the cage at {} has {} sums, not one",
                cells[0],
                own.len()
            ))
            .hint("copy the whole ID")),
        }
    };
    grouped(shape, keys.into_iter().map(Some))
        .into_iter()
        .map(cage)
        .collect()
}

/// A number or none for each cell. Digits have a `highest`.
fn numbers(
    text: &str,
    shape: Shape,
    highest: Option<usize>,
) -> Result<Vec<Option<usize>>, (Error, &str)> {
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
            SoloItem::Digit(value) if highest.is_none_or(|it| (1..=it).contains(&value)) => {
                cells.push(Some(value))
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
    Ok(cells)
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

/// For each cell, the first of those that the same walls enclose.
fn enclosures(text: &str, shape: Shape, what: &str) -> Result<Vec<usize>> {
    let sides: Vec<_> = sides(shape).collect();
    let walls = |longest: usize| {
        let (mut runs, mut walls) = (nom::combinator::iterator(text, run), Vec::new());
        for open in &mut runs {
            walls.resize(walls.len() + open.min(longest), false);
            walls.extend((open <= LONGEST_RUN).then_some(true));
        }
        // One more wall ends the last run.
        (walls.len() == sides.len() + 1 && matches!(runs.finish(), Ok(("", ())))).then_some(walls)
    };
    // Some versions count one more for `z`.
    let walls = (walls(LONGEST_RUN).or_else(|| walls(LONGEST_RUN + 1))).ok_or_else(|| {
        Error::new(format!("the walls of this {what} do not fit its grid"))
            .hint("copy the whole ID")
    })?;
    Ok(variants::pieces(shape, |a, b| {
        sides
            .iter()
            .position(|&side| side == (a, b))
            .is_some_and(|at| walls[at])
    }))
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
    let digits = puzzle
        .givens()
        .cells()
        .iter()
        .map(|it| it.map(|digit| digit.get().into()));
    let mut parts = vec![write_numbers(&digits.collect::<Vec<_>>())];
    parts.extend(
        rules
            .regions()
            .map(|regions| write_walls(shape, |cell| regions.number(cell))),
    );
    if rules.set().has_clues() {
        let cages = rules.clues();
        let sum = |cell| cages.iter().find(|it| it.cells()[0] == cell)?.sum();
        parts.push(write_walls(shape, |cell| {
            cages.iter().position(|it| it.cells().contains(&cell))
        }));
        parts.push(write_numbers(&shape.cells().map(sum).collect::<Vec<_>>()));
    }
    let size = match rules.regions() {
        Some(_) => format!("{}j", shape.size()),
        None => format!("{}x{}", shape.box_height(), shape.box_width()),
    };
    format!("{size}{letters}:{}\n", parts.join(","))
}

fn write_numbers(cells: &[Option<u32>]) -> String {
    let stretch = |cells: &[Option<u32>]| match cells[0] {
        None => cells.chunks(26).map(|run| letter(run.len())).collect(),
        Some(_) => cells
            .iter()
            .flatten()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join("_"),
    };
    cells
        .chunk_by(|a, b| a.is_some() == b.is_some())
        .map(stretch)
        .collect()
}

fn write_walls<K: PartialEq>(shape: Shape, key: impl Fn(Cell) -> K) -> String {
    let walls: Vec<bool> = sides(shape).map(|(a, b)| key(a) != key(b)).collect();
    let run = |open: &[bool]| {
        "z".repeat(open.len() / LONGEST_RUN) + &letter(open.len() % LONGEST_RUN).to_string()
    };
    walls.split(|&is_wall| is_wall).map(run).collect()
}

//! The hints of a book as its reader gets them: the puzzles, and the words and grids on the pages.

use sudoku_press::Unwatched;
use sudoku_press::model::{Puzzle, RuleSet};
use sudoku_press::scan::{self, PrintedGrid, Role, Scan};

use super::pad::Move;
use crate::printout::{Letter, Printout};

pub struct Printed {
    pdf: Printout,
    scan: Scan,
}

/// A hint or a technique.
pub struct Entry {
    pub heading: String,
    /// Without spaces.
    pub text: String,
    pub position: Option<Position>,
}

pub struct Position {
    /// Its rules and its large digits.
    pub shown: Puzzle,
    pub pencil_marks: Vec<Move>,
}

/// A line of text or a grid.
enum Piece {
    Line(String),
    Grid(Position),
}

impl Printed {
    pub fn of(pdf: Vec<u8>) -> Self {
        Self {
            scan: scan::read("book.pdf", pdf.clone(), RuleSet::CLASSIC, &Unwatched).unwrap(),
            pdf: Printout::of(pdf),
        }
    }

    pub fn grids(&self, role: Role) -> Vec<&Puzzle> {
        let grids = self.scan.grids().iter().filter(|grid| grid.role == role);
        grids.map(|grid| &grid.puzzle).collect()
    }

    /// The hints, and the techniques that have one of these names.
    pub fn entries(&self, names: &[String]) -> (Vec<Entry>, Vec<Entry>) {
        let (mut hints, mut techniques) = (Vec::new(), Vec::new());
        let has = |page: &usize, words| self.pdf.text(*page).contains(words);
        let pages = (1..=self.pdf.page_count()).skip_while(|page| !has(page, "Each hint"));
        let mut has_techniques = false;
        for page in pages.take_while(|page| !has(page, "The digits that were given")) {
            has_techniques |= has(&page, "These are the techniques");
            for piece in self.pieces(page) {
                match has_techniques {
                    true => add(&mut techniques, piece, |line, _| {
                        names.iter().find(|it| *it == line).cloned()
                    }),
                    false => add(&mut hints, piece, hint_number),
                }
            }
        }
        // It is a part of the grid beside the words.
        for entry in hints.iter_mut().chain(&mut techniques) {
            entry.text = entry.text.replace("ANTI-KNIGHT", "");
        }
        (hints, techniques)
    }

    /// What a page holds below its running head, in the order of reading.
    fn pieces(&self, page: usize) -> Vec<Piece> {
        let mut letters = self.pdf.letters(page);
        letters.retain(|letter| !letter.text.trim().is_empty());
        let top = letters
            .iter()
            .map(|it| it.bounds.y0)
            .fold(f64::MAX, f64::min);
        letters.retain(|letter| letter.bounds.y0 > top + letter.size);
        let grid_of = |letter: &Letter| {
            let mut grids = self.scan.grids().iter();
            grids.find(|grid| grid.page == page && cell_of(grid, letter).is_some())
        };
        let go_together = |a: &Letter, b: &Letter| match (grid_of(a), grid_of(b)) {
            (None, None) => (a.bounds.center().y - b.bounds.center().y).abs() < 0.75 * a.size,
            (first, second) => first == second,
        };
        let piece = |letters: &[Letter]| match grid_of(&letters[0]) {
            None => Piece::Line(letters.iter().map(|it| it.text.as_str()).collect()),
            Some(grid) => Piece::Grid(position(grid, letters)),
        };
        letters.chunk_by(go_together).map(piece).collect()
    }
}

/// The number of the next hint, if this line starts it.
fn hint_number(line: &str, before: usize) -> Option<String> {
    let number = (before + 1).to_string();
    let rest = line.strip_prefix(&number)?;
    (rest.is_empty() || rest.starts_with("Start") || rest.starts_with("Key")).then_some(number)
}

fn add(entries: &mut Vec<Entry>, piece: Piece, heading: impl Fn(&str, usize) -> Option<String>) {
    match piece {
        Piece::Grid(position) => {
            assert!(
                entries
                    .last_mut()
                    .unwrap()
                    .position
                    .replace(position)
                    .is_none()
            );
        }
        Piece::Line(line) => match (heading(&line, entries.len()), entries.last_mut()) {
            (Some(heading), _) => entries.push(Entry {
                text: line[heading.len()..].to_owned(),
                heading,
                position: None,
            }),
            (None, Some(entry)) => entry.text += &line,
            (None, None) => {}
        },
    }
}

fn cell_of(grid: &PrintedGrid, letter: &Letter) -> Option<(usize, usize)> {
    let (frame, size) = (grid.rectangle, grid.puzzle.shape().size() as f64);
    let line = |offset: f64| {
        let share = offset / frame.width;
        (0.0..1.0)
            .contains(&share)
            .then_some((share * size) as usize + 1)
    };
    let centre = letter.bounds.center();
    line(centre.y - frame.y).zip(line(centre.x - frame.x))
}

fn position(grid: &PrintedGrid, letters: &[Letter]) -> Position {
    assert_eq!(grid.role, Role::Picture);
    let cell = grid.rectangle.width / grid.puzzle.shape().size() as f64;
    let small = letters.iter().filter(|letter| letter.size < 0.4 * cell);
    let mark = |it: &Letter| {
        (
            cell_of(grid, it).unwrap(),
            usize::from_str_radix(&it.text, 17).unwrap(),
        )
    };
    Position {
        shown: grid.puzzle.clone(),
        pencil_marks: small.map(mark).collect(),
    }
}

//! Whole books: `book` and `init`.

mod bindings;
mod book_file;
mod column;
mod dates;
mod examples;
mod languages;
mod lock;
mod pages;
mod pictures;
mod printers;
mod schema;
mod selling;
mod sweep;
mod templates;
mod themes;

use sudoku_press::Unwatched;
use sudoku_press::format;
use sudoku_press::model::RuleSet;
use sudoku_press::scan::{self, PrintedGrid, Role, Scan};

use crate::printout::Printout;
use crate::support::{Desk, Run};

/// A chapter that is quick to generate.
fn chapter(title: &str, count: usize) -> String {
    format!("[[chapter]]\ntitle = '{title}'\ncount = {count}\nsize = 6\nlevel = 'easy'\n")
}

impl Desk {
    /// Writes `book.toml` with a title, a seed and these lines, and builds it with these flags.
    fn book(&self, lines: &str, flags: &str) -> Run {
        self.write("book.toml", format!("title = 'Test'\nseed = 1\n{lines}"));
        self.run(&format!("sudoku-press book book.toml {flags}"))
    }

    fn interior(&self) -> Printout {
        Printout::of(self.bytes("out/book/interior.pdf"))
    }

    pub fn scan(&self, name: &str) -> Scan {
        scan::read_any_shape(name, self.bytes(name), RuleSet::CLASSIC, &Unwatched).unwrap()
    }

    /// The puzzles of a lock, in the line format.
    pub fn locked(&self, name: &str) -> Vec<String> {
        let lock: toml::Table = self.text(name).parse().unwrap();
        let chapters = lock["chapter"].as_array().unwrap().iter();
        let puzzles = chapters.flat_map(|chapter| chapter["puzzles"].as_array().unwrap());
        let line =
            |puzzle: &toml::Value| puzzle.get("puzzle").unwrap_or(puzzle).as_str().map(normal);
        puzzles.map(|puzzle| line(puzzle).unwrap()).collect()
    }
}

/// A line with its regions named by their order, since a page does not show their labels.
fn normal(line: &str) -> String {
    let mut entries = format::read("lock", line.as_bytes(), &format::ReadOptions::any_shape());
    let puzzle = entries.next().unwrap().unwrap().puzzle;
    let regions = puzzle.rules().regions().into_iter();
    let numbers = regions.flat_map(|it| it.shape().cells().map(|cell| it.number(cell)));
    format!(
        "{} {} {:?} {:?}",
        puzzle.givens(),
        puzzle.rules().set(),
        puzzle.rules().clues(),
        numbers.collect::<Vec<_>>()
    )
}

fn grids(scan: &Scan, role: Role) -> Vec<&PrintedGrid> {
    scan.grids()
        .iter()
        .filter(|grid| grid.role == role)
        .collect()
}

/// The puzzles on the pages, as [`Desk::locked`] gives them.
fn printed(scan: &Scan) -> Vec<String> {
    let puzzles = grids(scan, Role::Puzzle).into_iter();
    puzzles
        .map(|grid| normal(&format::line(&grid.puzzle)))
        .collect()
}

/// The text of every page, from the first.
fn texts(pdf: &Printout) -> Vec<String> {
    (1..=pdf.page_count()).map(|page| pdf.text(page)).collect()
}

fn smallest_type(pdf: &Printout) -> f64 {
    let letters = (1..=pdf.page_count()).flat_map(|page| pdf.letters(page));
    letters.map(|letter| letter.size).fold(f64::MAX, f64::min)
}

fn has(pdf: &[u8], name: &str) -> bool {
    pdf.windows(name.len())
        .any(|bytes| bytes == name.as_bytes())
}

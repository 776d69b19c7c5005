//! A puzzle as the page holds it, and its picture.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::app::record::RulesRecord;
use crate::figure::{Figure, Least, Marks, Style};
use crate::model::{Cell, Entry, Grid, Puzzle, Shape};
use crate::prose::listed;
use crate::render;

/// The picture is scaled to the window; this side gives it the line weights of a printed page.
const SIDE_PT: f64 = 360.0;

#[derive(Serialize, Deserialize)]
pub(crate) struct TypedPuzzle {
    #[serde(flatten)]
    rules: RulesRecord,
    givens: String,
    title: Option<String>,
}

impl TypedPuzzle {
    pub(super) fn puzzle(&self) -> Result<Puzzle> {
        let rules = self.rules.rules()?;
        let givens = Grid::parse_for(rules.shape(), &self.givens)?;
        Puzzle::new(rules, givens)
    }

    pub(super) fn entry(&self) -> Result<Entry> {
        let mut entry = Entry::from(self.puzzle()?);
        entry.title = self.title.clone().filter(|title| !title.trim().is_empty());
        Ok(entry)
    }
}

impl From<Entry> for TypedPuzzle {
    fn from(Entry { puzzle, title, .. }: Entry) -> Self {
        let mut rules = RulesRecord::from(puzzle.rules());
        rules.regions =
            (puzzle.rules().regions()).map(|it| lettered(it.shape(), |cell| it.number(cell)));
        Self {
            rules,
            givens: puzzle.givens().to_string(),
            title,
        }
    }
}

/// A layout in the labels that the page paints with: `A` for region 0, and so on.
pub(super) fn lettered(shape: Shape, number_of: impl Fn(Cell) -> usize) -> String {
    let letter = |cell| char::from(b'A' + number_of(cell) as u8);
    shape.cells().map(letter).collect()
}

#[derive(Serialize)]
pub(super) struct GridPicture {
    svg: String,
    /// The space on either side of the cells, and that above them, as shares of the side.
    inset: f64,
    top: f64,
    /// By cell, what the marks show there, for those who cannot see them.
    notes: Vec<Vec<String>>,
    /// The cells whose givens clash, by index.
    pub clashes: Vec<usize>,
    /// Those whose givens may be mistyped.
    pub doubts: Vec<usize>,
}

impl GridPicture {
    /// `shaded` says what a highlight stands for.
    pub(super) fn new(puzzle: &Puzzle, marks: &Marks, shaded: &str) -> Self {
        let shape = puzzle.shape();
        let mut notes = vec![Vec::new(); shape.cell_count()];
        let mut note = |cell: Cell, words: String| {
            let so_far = &mut notes[shape.index(cell)];
            if !so_far.contains(&words) {
                so_far.push(words);
            }
        };
        for clue in puzzle.rules().clues() {
            clue.cells()
                .iter()
                .for_each(|&cell| note(cell, super::plain::cells(&clue.to_string())));
        }
        for &(cell, digit) in &marks.entries {
            if puzzle.givens().get(cell).is_none() {
                note(cell, format!("solved as {digit}"));
            }
        }
        for (cell, digits) in marks.candidates.iter().filter(|it| !it.1.is_empty()) {
            note(*cell, format!("may be {}", listed(*digits, "or")));
        }
        for &cell in &marks.shaded {
            note(cell, shaded.into());
        }
        for &(cell, digit) in &marks.circled {
            note(cell, format!("{digit} ringed"));
        }
        for &(cell, digit) in &marks.struck {
            note(cell, format!("{digit} struck out"));
        }
        let figure = Figure::working(puzzle, marks, Style::default());
        let (left, top) = figure.geometry(SIDE_PT, Least::default()).origin;
        Self {
            svg: render::svg(&figure, SIDE_PT),
            inset: left / SIDE_PT,
            top: top / SIDE_PT,
            notes,
            clashes: Vec::new(),
            doubts: Vec::new(),
        }
    }
}

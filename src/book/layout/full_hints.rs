//! The full hints, and the techniques that they name: their grids and their inputs.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Compositor;
use super::inputs::Script;
use super::inputs::types::{
    FullHint, HintPages, PartContent, SizedFigure, StepText, TechniqueNote, TechniquePages,
};
use super::plan::Part;
use crate::Result;
use crate::book::choose::ChosenPuzzle;
use crate::book::hint::{KeyHint, Narrator, Position};
use crate::error::{Control, keyed, phrase, technical};
use crate::figure::{Figure, Least, Symbols};
use crate::logic::{Step, Technique};
use crate::model::{Cell, DigitSet};
use crate::render::typeset::Document;

/// The side of a cell in ems of the small type: without pencil marks, and with them.
const CELL: (f64, f64) = (1.5, 2.2);
/// A smaller grid is as large as one with so many cells in a row.
const FEWEST_CELLS: usize = 6;
/// Larger type does not make the cells larger than its digits need.
const LARGEST_EM: f64 = 11.0;
/// Smaller pencil marks are hard to read, even where the printer takes them.
const LEAST_PENCIL: f64 = 6.0;
/// A grid that would need more of a page's height for its pencil marks goes without.
const MOST_HEIGHT: f64 = 0.5;

#[derive(Default)]
pub(super) struct FullHints {
    /// For each puzzle, the position that its key starts from.
    positions: Vec<Option<Diagram>>,
    /// For each technique that a hint names, a step of it in its position.
    examples: Vec<(Diagram, Step)>,
}

/// The figures of a position. Which of them is printed depends on the page.
struct Diagram {
    plain: usize,
    pencilled: Option<usize>,
    has_rings: bool,
    narrowed: Vec<(Cell, DigitSet)>,
}

impl FullHints {
    /// Adds its pictures to `figures`, which start with those of the puzzles.
    pub(super) fn new(puzzles: &[ChosenPuzzle], figures: &mut Vec<Figure>) -> Self {
        let hints: Vec<_> = puzzles.par_iter().map(|it| &it.hint().full).collect();
        let mut diagram = |puzzle: usize, position: &Position| {
            let mut add = |marks| {
                let mut style = figures[puzzle].style();
                // A hint speaks of pictures by their numbers.
                if figures[puzzle].is_pictured() {
                    style.symbols = Symbols::Digits;
                }
                figures.push(Figure::picture(&puzzles[puzzle].proven, marks, style));
                figures.len() - 1
            };
            Diagram {
                plain: add(&position.plain),
                pencilled: position.pencilled.as_ref().map(add),
                has_rings: !position.plain.circled.is_empty(),
                narrowed: position.narrowed.clone(),
            }
        };
        let mut candidates: BTreeMap<Technique, Vec<_>> = BTreeMap::new();
        let mut positions = Vec::new();
        for (puzzle, hint) in hints.into_iter().enumerate() {
            positions.push(match &hint.key {
                KeyHint::Steps(Some(position), _) => Some(diagram(puzzle, position)),
                _ => None,
            });
            for (position, step) in &hint.examples {
                (candidates.entry(step.technique).or_default()).push((puzzle, position, step));
            }
        }
        // A step that holds from the digits alone teaches best; then the plainest grid and step.
        let clutter = |&(puzzle, position, step): &(usize, &Position, &Step)| {
            let rules = puzzles[puzzle].proven.puzzle().rules();
            let kind = (rules.shape().extent().max(9), rules.set().iter().count());
            let rings = position.plain.circled.len().abs_diff(3);
            let narrowed = position.narrowed.len();
            (narrowed > 0, kind, narrowed, step.pattern.len(), rings)
        };
        let best = (candidates.into_values()).filter_map(|all| all.into_iter().min_by_key(clutter));
        let example =
            |(puzzle, position, step): (_, _, &Step)| (diagram(puzzle, position), step.clone());
        let mut examples: Vec<_> = best.map(example).collect();
        if examples
            .iter()
            .any(|(_, step)| step.technique.needs_clues())
        {
            examples.sort_by_key(|(_, step)| step.rating);
        }
        Self {
            positions,
            examples,
        }
    }

    pub(super) fn names_techniques(&self) -> bool {
        !self.examples.is_empty()
    }
}

impl Script<'_> {
    pub(super) fn full_hints(&self) -> HintPages {
        let hints = &self.book.full_hints;
        let (book, words) = (self.book, &self.book.design.words);
        let hint = |(puzzle, diagram): (usize, &Option<Diagram>)| {
            let (hint, narrator) = (&book.puzzles[puzzle].hint().full, self.narrator(puzzle));
            let (lead, steps) = match (&hint.key, diagram) {
                (KeyHint::Giveaway(placed), _) => {
                    let placed = narrator.moves(&[*placed]);
                    (words.fill("full-answer", &[("move", &placed)]), &[][..])
                }
                (KeyHint::Steps(_, steps), Some(diagram)) => {
                    let lead = [words.get("full-position"), &self.unmarked(diagram)].join(" ");
                    (lead.trim_end().to_owned(), &steps[..])
                }
                (KeyHint::Steps(_, steps), None) => (String::new(), &steps[..]),
            };
            FullHint {
                number: puzzle + 1,
                start: narrator.moves(&hint.start),
                grid: diagram.as_ref().map(|it| self.grid(it)),
                lead,
                steps: steps.iter().map(|it| told(&narrator, it)).collect(),
            }
        };
        let diagrams = || hints.positions.iter().flatten();
        let mut about_grids = self.legend(diagrams());
        about_grids.splice(..0, diagrams().next().map(|_| words.get("full-grid-note")));
        let techniques = self.plan.sections().find(|it| it.part == Part::Techniques);
        let page = techniques.map(|it| words.fill("full-page-note", &[("page", &it.first)]));
        let first = book.hints_note(words.get("full-note").into());
        let note = [first.as_str()]
            .into_iter()
            .chain(self.other_sights())
            .chain(page.as_deref());
        HintPages {
            notes: paragraphs([note.collect(), about_grids]),
            hints: hints.positions.iter().enumerate().map(hint).collect(),
        }
    }

    pub(super) fn techniques(&self) -> TechniquePages {
        let (hints, words) = (&self.book.full_hints, &self.book.design.words);
        let technique = |(diagram, step): &(Diagram, Step)| TechniqueNote {
            title: words.get(step.technique.name()).into(),
            text: words.get(&format!("full-about-{}", step.technique)).into(),
            grid: self.grid(diagram),
            lead: self.narrowed(diagram),
            step: told(&self.narrator(diagram.plain), step),
        };
        let mut note = vec![words.get("full-techniques-note")];
        note.extend(self.other_sights());
        note.extend(self.legend(hints.examples.iter().map(|it| &it.0)));
        TechniquePages {
            notes: paragraphs([note]),
            techniques: hints.examples.iter().map(technique).collect(),
        }
    }

    /// How cells see each other without sharing a house, under the rules of this book.
    fn other_sights(&self) -> impl Iterator<Item = &str> {
        let rules = self.book.rule_set().with_distant_peers();
        rules.map(|rule| self.book.design.words.get(&format!("{rule}-sees")))
    }

    fn narrator(&self, figure: usize) -> Narrator<'_> {
        Narrator {
            words: &self.book.design.words,
            figure: &self.book.figures[figure],
            grid: None,
        }
    }

    /// The sentences that explain the marks in these grids.
    fn legend<'d>(&self, mut diagrams: impl Iterator<Item = &'d Diagram> + Clone) -> Vec<&str> {
        let has_rings = diagrams.clone().any(|it| it.has_rings);
        let has_pencil = diagrams.any(|it| self.pencilled(it).is_some());
        let notes = [
            (has_rings, "full-ring-note"),
            (has_pencil, "full-pencil-note"),
        ];
        let used = notes.into_iter().filter(|&(is_used, _)| is_used);
        used.map(|(_, key)| self.book.design.words.get(key))
            .collect()
    }

    /// The side of a figure whose cells are so many ems, or as large as its type needs.
    fn side(&self, figure: usize, ems: f64, least: Least) -> f64 {
        let figure = &self.book.figures[figure];
        let cells = figure.rules().shape().extent().max(FEWEST_CELLS) as f64;
        (cells * ems * self.frame.sizes.small.min(LARGEST_EM)).max(figure.least_side(least))
    }

    /// The figure with pencil marks and its side, if the page has room for it.
    fn pencilled(&self, diagram: &Diagram) -> Option<(usize, f64)> {
        let (figure, frame) = (diagram.pencilled?, &self.frame);
        let least = Least {
            type_pt: frame.least.type_pt.max(LEAST_PENCIL),
            ..frame.least
        };
        let room = frame.body_width.min(MOST_HEIGHT * frame.body_height);
        let fits = self.book.figures[figure].least_side(least) <= room;
        fits.then(|| (figure, self.side(figure, CELL.1, least).min(room)))
    }

    fn grid(&self, diagram: &Diagram) -> SizedFigure {
        let (figure, side) = self.pencilled(diagram).unwrap_or_else(|| {
            let room = self.frame.body_width.min(self.frame.body_height);
            // Rings need more room than the digits in them.
            let side = 1.06 * self.side(diagram.plain, CELL.0, self.frame.least);
            (diagram.plain, side.min(room))
        });
        SizedFigure { figure, side }
    }

    /// What the steps need to know of the candidates, and the grid has no room to show.
    fn unmarked(&self, diagram: &Diagram) -> String {
        match self.pencilled(diagram) {
            Some(_) => String::new(),
            None => self.narrowed(diagram),
        }
    }

    /// The candidates that the digits of the grid do not account for.
    fn narrowed(&self, diagram: &Diagram) -> String {
        if diagram.narrowed.is_empty() {
            return String::new();
        }
        let narrator = self.narrator(diagram.plain);
        let moves = narrator.candidates(&diagram.narrowed);
        narrator.words.fill("full-narrowed", &[("moves", &moves)])
    }
}

fn told(narrator: &Narrator, step: &Step) -> StepText {
    StepText {
        technique: narrator.words.get(step.technique.name()).into(),
        text: narrator.step(step),
    }
}

fn paragraphs<const N: usize>(sentences: [Vec<&str>; N]) -> Vec<String> {
    let filled = sentences.into_iter().filter(|it| !it.is_empty());
    filled.map(|it| it.join(" ")).collect()
}

impl Compositor<'_> {
    /// Sets the full hints or the techniques. Their steps are wrong without their grids, and a
    /// user's template may be older than they are.
    pub(super) fn typeset_full_hints(
        &self,
        script: &Script,
        first: usize,
        content: &PartContent,
    ) -> Result<Document> {
        let document = self.typeset(script, first, content);
        let Some(template) = &self.book.design.template else {
            return document;
        };
        let (kind, grids): (_, Vec<_>) = match content {
            PartContent::Techniques(it) => (
                "techniques",
                it.body.techniques.iter().map(|it| &it.grid).collect(),
            ),
            PartContent::FullHints(it) => (
                "full-hints",
                it.body.hints.iter().flat_map(|it| &it.grid).collect(),
            ),
            _ => return document,
        };
        let refusal = |why: &str| {
            let message = phrase![
                "this template cannot set ",
                technical(
                    format!("the `{kind}` of hints = \"full\": {why}"),
                    "full hints"
                )
            ];
            (template.spot.error(message))
                .advise(phrase![
                    "take hints.typ and interior.typ from ",
                    Control::Command("templates")
                ])
                .advise(phrase![technical("or ", ""), "set ", keyed("hints", true)])
        };
        let document = document.map_err(|error| match error.place() {
            Some(place) if *place.file == template.path() => refusal(error.message()),
            _ => error,
        })?;
        let placed: Vec<_> = document.placed().iter().map(|it| it.figure).collect();
        match grids
            .iter()
            .map(|it| it.figure)
            .find(|figure| !placed.contains(figure))
        {
            Some(figure) => Err(refusal(&format!("it never calls `sudoku({figure}, ..)`"))),
            None => Ok(document),
        }
    }
}

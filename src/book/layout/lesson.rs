//! "How to play": the rules that a book uses, and a first step on one of its own puzzles.

use std::ops::Range;

use super::inputs::types::{HowToPlay, Illustrated, LevelNote, SizedFigure};
use super::manuscript::Manuscript;
use crate::Result;
use crate::book::choose::ChosenPuzzle;
use crate::figure::{Figure, Marks, Role, Shading, Style, Symbols};
use crate::generate::{Generator, Order};
use crate::logic::Level;
use crate::model::{Cell, ClueKind, Digit, House, HouseKind, Rule, RuleSet, Rules, Shape};
use crate::page::Frame;
use crate::page::inputs::rank;
use crate::solve::Proven;
use crate::variant::{Absence, Shown};
use crate::words::Words;

pub(super) struct Lesson {
    example: Option<Example>,
    /// Each rule of the book, and the figure that shows it.
    variants: Vec<(Rule, usize)>,
}

struct Example {
    puzzle: usize,
    figure: usize,
    cell: Cell,
    digit: Digit,
}

impl Lesson {
    /// Adds its pictures to `figures`, which start with those of the puzzles.
    pub(super) fn new(puzzles: &[ChosenPuzzle], figures: &mut Vec<Figure>) -> Result<Self> {
        let mut order: Vec<usize> = (0..puzzles.len()).collect();
        // The plainest and smallest grid teaches best.
        order.sort_by_key(|&at| {
            let rules = figures[at].rules();
            (rules.shape().size().max(9), rules.set().iter().count())
        });
        // The first step is told in classic terms, which marks in the cells or further grids would confuse.
        let found = order
            .iter()
            .filter(|&&at| {
                !figures[at].has_grey_clues() && figures[at].rules().shape().overlap().is_none()
            })
            .find_map(|&at| Some((at, first_step(&puzzles[at].proven)?)));
        let example = found.map(|(puzzle, marks)| {
            let style = figures[puzzle].style();
            figures.push(
                Figure::picture(&puzzles[puzzle].proven, &marks, style)
                    .dressed(figures[puzzle].own_pictures()),
            );
            let (cell, digit) = marks.entries[0];
            let figure = figures.len() - 1;
            Example {
                puzzle,
                figure,
                cell,
                digit,
            }
        });
        let mut variants = Vec::new();
        for &rule in Rule::ALL {
            if let Some(&at) = order.iter().find(|&&at| figures[at].rules().has(rule)) {
                let (rules, style) = (
                    alone(rule, figures[at].rules()),
                    Style {
                        shading: Shading::None,
                        ..figures[at].style()
                    },
                );
                variants.push((rule, figures.len()));
                figures.push(match rule.variant().shown {
                    Shown::Houses(_) | Shown::Outline => Figure::blank(&rules, style)?,
                    Shown::Clues { .. } => sample(rule, style)?,
                    Shown::Name { .. } => {
                        Figure::reach(&rules, style).dressed(figures[at].own_pictures())
                    }
                });
            }
        }
        Ok(Self { example, variants })
    }

    pub(super) fn inputs(&self, book: &Manuscript, frame: &Frame) -> HowToPlay {
        let words = &book.design.words;
        let variant = |&(rule, figure): &(Rule, usize)| {
            let shown = &book.figures[figure];
            let shape = shown.rules().shape();
            // Overlapping grids show only their outline here, which takes smaller cells.
            let cells = (shape.size() + shape.extent()).div_ceil(2).max(9) as f64;
            let mut side = cells * frame.sizes.body.max(11.0);
            if shown.role() == Role::Picture {
                side = side.max(shown.least_side(frame.least));
            }
            let side = side.min(frame.body_width);
            Illustrated {
                grid: SizedFigure { figure, side },
                title: words.get(rule.name()).into(),
                text: match rule.kinds() {
                    [ClueKind::Cage] => [rule_text(words, rule, shown), words.get("clue-cage-tip")]
                        .join(words.space()),
                    _ => rule_text(words, rule, shown).into(),
                },
            }
        };
        let level = |level: Level| LevelNote {
            title: words.get(level.name()).into(),
            rank: rank(level),
            text: level_text(book, 0..book.puzzles.len(), level).into(),
        };
        let levels = book.levels(0..book.puzzles.len());
        HowToPlay {
            aim: aim(book),
            example: self
                .example
                .as_ref()
                .map(|example| example.inputs(book, frame)),
            variants: self.variants.iter().map(variant).collect(),
            levels: levels.into_iter().map(level).collect(),
            logic: book
                .rule_set()
                .has_clues()
                .then(|| words.get("clue-logic").into()),
        }
    }
}

impl Example {
    fn inputs(&self, book: &Manuscript, frame: &Frame) -> Illustrated {
        let figure = &book.figures[self.figure];
        // A variant has shading of its own, so "the shaded area" would mislead.
        let key = match figure
            .rules()
            .set()
            .iter()
            .all(|it| it.label().is_some() || it.kinds() == [ClueKind::Cage])
        {
            _ if figure.is_pictured() => "picture-example-text",
            true => "example-text",
            false => "variant-example-text",
        };
        let text = book.design.words.fill(
            key,
            &[
                ("number", &(self.puzzle + 1)),
                ("digit", &figure.style().symbols.text(self.digit)),
                ("row", &(self.cell.row() + 1)),
                ("column", &(self.cell.column() + 1)),
            ],
        );
        let cells = figure.rules().shape().size() as f64;
        let side =
            (frame.body_width.min(frame.body_height) * 0.5).min(cells * 3.4 * frame.sizes.body);
        let side = side.max(figure.least_side(frame.least) * 1.15);
        let side = side.min(frame.body_width).min(frame.body_height);
        Illustrated {
            grid: SizedFigure {
                figure: self.figure,
                side,
            },
            title: book.design.words.get("example").into(),
            text,
        }
    }
}

/// What a level asks of the solver, in those of these puzzles that have it.
pub(super) fn level_text<'a>(book: &'a Manuscript, puzzles: Range<usize>, level: Level) -> &'a str {
    let mut own = puzzles.filter(|&it| book.puzzles[it].grade.level == level);
    let has_clues = level != Level::Extreme && own.any(|it| book.rules(it).set().has_clues());
    book.design.words.get(&format!(
        "{}{level}-text",
        if has_clues { "clue-" } else { "" }
    ))
}

/// A small grid with the clues of one rule, filled in, and with one of them highlighted.
fn sample(rule: Rule, style: Style) -> Result<Figure> {
    // An X takes digits that add up to 10, and a dot is dull among four.
    let size = if rule.absence() == Absence::Unasked && rule.kinds() != [ClueKind::Arrow] {
        4
    } else {
        6
    };
    let order = Order {
        shape: Shape::new(size)?,
        rules: RuleSet::CLASSIC.with(rule),
        ..Order::default()
    };
    let proven = Generator::new(&order, 1)?.watch(|_| Ok(()))?;
    let longest = proven
        .puzzle()
        .rules()
        .clues()
        .iter()
        .max_by_key(|it| it.cells().len());
    let marks = Marks {
        entries: proven.solution().filled().collect(),
        shaded: longest.map_or(Vec::new(), |it| it.cells().to_vec()),
        ..Marks::default()
    };
    Ok(Figure::picture(
        &proven,
        &marks,
        Style {
            symbols: Symbols::Digits,
            ..style
        },
    ))
}

/// A rule in a sentence that is true of the way in which `figure` shows it.
pub(super) fn rule_text<'a>(words: &'a Words, rule: Rule, figure: &Figure) -> &'a str {
    match rule.variant().shown {
        Shown::Houses(HouseKind::Color) if figure.has_color_shapes() => words.get("shape-text"),
        _ => words.get(&format!("{rule}-text")),
    }
}

/// These rules without any but one.
fn alone(rule: Rule, rules: &Rules) -> Rules {
    let others = rules.set().without(rule).iter();
    others.fold(rules.clone(), |rules, other| rules.without(other))
}

/// The plain rules for the first puzzle, and the symbols of any other size of grid.
fn aim(book: &Manuscript) -> String {
    let words = &book.design.words;
    let figures = &book.figures[..book.puzzles.len()];
    let rules = figures[0].rules();
    let plain = match figures
        .iter()
        .all(|figure| figure.rules().regions().is_some())
    {
        true => {
            (rules.set().without_regions().iter()).fold(rules.clone(), |all, it| all.without(it))
        }
        false => Rules::classic(rules.shape().of_each_grid()),
    };
    let mut sentences = vec![words.state_rules("aim", &plain, figures[0].style())];
    let mut told = vec![rules.shape().of_each_grid()];
    for figure in figures {
        let shape = figure.rules().shape().of_each_grid();
        if !told.contains(&shape) {
            let size = format!("{0}×{0}", shape.size());
            let symbols = words.symbols(shape, figure.style().symbols);
            sentences.push(words.fill("other-sizes", &[("size", &size), ("symbols", &symbols)]));
            told.push(shape);
        }
    }
    sentences.join(words.space())
}

/// The most telling digit that rows and columns alone pin to one cell of a box.
fn first_step(proven: &Proven) -> Option<Marks> {
    let houses = proven.puzzle().rules().houses().iter();
    let boxes = houses.filter(|house| house.kind().is_block());
    let steps = boxes.flat_map(|house| house.cells().iter().map(move |&cell| (house, cell)));
    let steps = steps.filter_map(|(house, cell)| cross_hatch(proven, house, cell));
    steps.min_by_key(|marks| marks.circled.len().abs_diff(3))
}

/// The marks that show why `target` holds its digit, if givens rule out the rest of the house.
fn cross_hatch(proven: &Proven, house: &House, target: Cell) -> Option<Marks> {
    let givens = proven.puzzle().givens();
    let digit = proven
        .solution()
        .get(target)
        .filter(|_| givens.get(target).is_none())?;
    let mut marks = Marks::default();
    for &cell in house.cells() {
        let rules_it_out = |&(given, its_digit): &(Cell, Digit)| {
            its_digit == digit && (given.row() == cell.row() || given.column() == cell.column())
        };
        if cell != target && givens.get(cell).is_none() && !marks.circled.iter().any(rules_it_out) {
            marks.circled.push(givens.filled().find(rules_it_out)?);
        }
    }
    marks.shaded = house.cells().to_vec();
    marks.entries = vec![(target, digit)];
    Some(marks).filter(|marks| !marks.circled.is_empty())
}

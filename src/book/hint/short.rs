//! The hint of `hints = true`: a line for the start and a line or two for the key.

use super::Move;
use super::course::{HintPath, is_single, tell};
use crate::figure::Symbols;
use crate::logic::{Argument, Step, support};
use crate::model::{Cell, DigitSet, HouseKind, Overlap, Shape};
use crate::words::Words;

/// A longer list of cells or digits is no hint but a solution.
const MOST_NAMED: usize = 4;

#[derive(Debug)]
pub(in crate::book) struct ShortHintSteps {
    /// The first digits, the hardest step and the next digit of the solve path. These need not
    /// follow from each other, so they are never printed; books in print have pages of their length.
    yardstick: HintOutline,
    /// Those that hold from the givens, the one that says most first.
    outlines: Vec<HintOutline>,
    start: Vec<Move>,
    /// What there is to find once the easier steps have run out.
    later: Option<LaterStep>,
    giveaway: Option<Move>,
    shape: Shape,
}

/// The two texts of a hint. Either may be empty.
#[derive(Debug, Clone)]
pub(in crate::book) struct HintTexts {
    pub start: String,
    pub key: String,
}

/// Digits, then a step, then a digit.
#[derive(Debug)]
struct HintOutline {
    start: Vec<Move>,
    key: Option<Step>,
    then: Option<Move>,
}

#[derive(Debug)]
struct LaterStep {
    step: Step,
    /// Whether a column holds its pattern or a row, if either does.
    line: Option<HouseKind>,
}

impl ShortHintSteps {
    pub(super) fn of(course: &HintPath) -> Self {
        let mut short = Self {
            yardstick: HintOutline::of_path(course),
            outlines: Vec::new(),
            start: course.start(),
            later: None,
            giveaway: course.giveaway,
            shape: course.before(0).grid().shape(),
        };
        let Some(&hurdle) = course.hurdles.first() else {
            return short;
        };
        // The path's own next step may lead nowhere. The key is the first that the digit needs.
        let (goal, mut stuck) = (course.goal(hurdle), course.before(hurdle));
        let key = hurdle + support(&stuck, &course.path[hurdle..=goal])[0];
        if key == goal {
            let outline = |&at: &usize| HintOutline::leading_to(course, at, 1);
            (short.outlines).extend(course.hurdles.iter().find_map(outline));
        } else {
            short
                .outlines
                .extend(HintOutline::leading_to(course, goal, 2));
            let mut alone = HintOutline::leading_to(course, key, 1);
            let step = alone.as_mut().and_then(|outline| outline.key.as_mut());
            // A line has room for few removals, so it names those that the digit needs.
            if let Some((step, told)) = step.zip(tell(&stuck, &course.path[hurdle..=goal])) {
                step.removals.clone_from(&told[0].deduction.step.removals);
            }
            short.outlines.extend(alone);
        }
        short.later = stuck.replay(&course.path[key]).map(|key| {
            let houses = stuck.rules().houses();
            let is_column = |&house: &usize| houses[house].kind() == HouseKind::Column;
            LaterStep {
                line: line_of(&key.step, key.step.houses.iter().any(is_column))
                    .filter(|_| !key.step.technique.needs_clues()),
                step: key.step,
            }
        });
        short
    }

    /// A text to measure the room of this hint by.
    pub(in crate::book) fn yardstick(&self, words: &Words, symbols: Symbols) -> HintTexts {
        self.yardstick.lines(CellNames {
            words,
            symbols,
            shape: self.shape,
        })
    }

    /// The true ways to put it, from the one that says most to the shortest. There is at least one.
    pub(in crate::book) fn wordings(&self, words: &Words, symbols: Symbols) -> Vec<HintTexts> {
        let names = CellNames {
            words,
            symbols,
            shape: self.shape,
        };
        let keys = match (&self.later, self.giveaway) {
            (Some(later), _) => later.wordings(names),
            (None, Some(giveaway)) => {
                let placed = names.of_move(giveaway);
                vec![words.fill("hint-answer", &[("move", &placed)]), placed]
            }
            (None, None) => vec![String::new()],
        };
        let start = names.of_moves(&self.start);
        let with_start = |key| HintTexts {
            start: start.clone(),
            key,
        };
        let outlines = self.outlines.iter().map(|it| it.lines(names));
        outlines.chain(keys.into_iter().map(with_start)).collect()
    }
}

impl HintOutline {
    fn of_path(course: &HintPath) -> Self {
        let (path, hurdle) = (&course.path, course.hurdles.first().copied());
        let before = path[..hurdle.unwrap_or(path.len())].iter();
        let start = before.filter_map(|it| it.step.placement);
        let then = hurdle.and_then(|at| path[course.goal(at)].step.placement);
        Self {
            start: start.take(course.start_length).collect(),
            key: hurdle.map(|at| path[at].step.clone()),
            then: then.or(course.giveaway),
        }
    }

    /// The way to the step at `goal`, if it is a start and so many steps, and a line can say it.
    fn leading_to(course: &HintPath, goal: usize, length: usize) -> Option<Self> {
        let (start, told) = course.tell_from_givens(goal)?;
        let steps: Vec<_> = told.into_iter().map(|it| it.deduction.step).collect();
        let (key, then) = (&steps[0], steps.get(1));
        let is_plain = matches!(
            key.argument,
            Argument::Pattern | Argument::Sum(_) | Argument::Marks(_)
        );
        let is_whole = is_plain && key.pattern.len() <= MOST_NAMED;
        let follows =
            |then: &Step| is_single(then) && named_removals(key).1.len() == key.removals.len();
        let is_short = start.len() <= course.start_length && steps.len() == length;
        (is_short && is_whole && then.is_none_or(follows)).then(|| Self {
            start,
            key: Some(key.clone()),
            then: then.and_then(|step| step.placement),
        })
    }

    fn lines(&self, names: CellNames) -> HintTexts {
        HintTexts {
            start: names.of_moves(&self.start),
            key: self.key(names),
        }
    }

    fn key(&self, names: CellNames) -> String {
        let CellNames { words, symbols, .. } = names;
        let then = self.then.map(|it| names.of_move(it));
        let Some(step) = &self.key else {
            return then.unwrap_or_default();
        };
        let mut technique = words.get(step.technique.name()).to_owned();
        if (2..=MOST_NAMED).contains(&step.pattern.len()) {
            let cells = names.of_cells(step.pattern.iter().map(|it| it.0));
            technique = words.fill(
                "hint-pattern",
                &[("technique", &technique), ("cells", &cells)],
            );
        }
        if let Some(placement) = step.placement {
            let placed = names.of_move(placement);
            return words.fill(
                "hint-places",
                &[("technique", &technique), ("move", &placed)],
            );
        }
        let (digits, cells) = named_removals(step);
        let removal = words.fill(
            "hint-removes",
            &[
                ("technique", &technique),
                ("digits", &name_digits(digits, words, symbols)),
                ("cells", &names.of_cells(cells.into_iter())),
            ],
        );
        match then {
            Some(then) => format!("{removal}; {}", words.fill("hint-then", &[("move", &then)])),
            None => removal,
        }
    }
}

impl LaterStep {
    /// It names no cell: the pattern is not there yet.
    fn wordings(&self, names: CellNames) -> Vec<String> {
        let CellNames { words, symbols, .. } = names;
        let name = words.get(self.step.technique.name()).to_owned();
        let mut with_digits = name.clone();
        if self.step.technique.needs_clues() && self.step.pattern.len() <= MOST_NAMED {
            // A cage or a mark is there from the start.
            let cells = names.of_cells(self.step.pattern.iter().map(|it| it.0));
            with_digits = words.fill("hint-pattern", &[("technique", &name), ("cells", &cells)]);
        } else if self.step.digits().len() <= MOST_NAMED {
            let digits = name_digits(self.step.digits(), words, symbols);
            with_digits = words.fill("hint-digits", &[("technique", &name), ("digits", &digits)]);
        }
        let placed = |technique: &String| match self.line {
            Some(kind) => names.in_line(technique, kind, &self.step),
            None => technique.clone(),
        };
        let subjects = [
            placed(&with_digits),
            with_digits,
            placed(&name),
            name.clone(),
        ];
        let timed = |technique: &String| {
            ["hint-when-stuck", "hint-later"]
                .map(|key| words.fill(key, &[("technique", technique)]))
        };
        subjects.iter().flat_map(timed).chain([name]).collect()
    }
}

/// A single cell lies in a row and in a column; it counts for the one that its step looks at.
fn line_of(step: &Step, looks_at_column: bool) -> Option<HouseKind> {
    let shared = |line: fn(Cell) -> usize, kind| {
        step.pattern
            .iter()
            .all(|it| line(it.0) == line(step.pattern[0].0))
            .then_some(kind)
    };
    let (row, column) = (
        shared(Cell::row, HouseKind::Row),
        shared(Cell::column, HouseKind::Column),
    );
    column.filter(|_| looks_at_column).or(row).or(column)
}

/// The digits that the first cell of a step's removals loses, and the cells that lose just those.
fn named_removals(step: &Step) -> (DigitSet, Vec<Cell>) {
    let digits = step.removals.first().map_or(DigitSet::EMPTY, |it| it.1);
    let alike = step.removals.iter().filter(|it| it.1 == digits);
    (digits, alike.map(|it| it.0).take(MOST_NAMED).collect())
}

pub(in crate::book) fn name_cell(cell: Cell, words: &Words) -> String {
    words.fill(
        "cell",
        &[("row", &(cell.row() + 1)), ("column", &(cell.column() + 1))],
    )
}

pub(super) fn name_digits(digits: DigitSet, words: &Words, symbols: Symbols) -> String {
    let names: Vec<_> = digits.iter().map(|digit| symbols.text(digit)).collect();
    words.list(&names)
}

/// How the hints of one puzzle name its cells and digits.
#[derive(Clone, Copy)]
struct CellNames<'a> {
    words: &'a Words,
    symbols: Symbols,
    shape: Shape,
}

impl CellNames<'_> {
    fn first_grid(self, cell: Cell) -> Option<(Overlap, usize)> {
        self.shape
            .overlap()
            .and_then(|it| Some((it, it.grids_at(cell).next()?)))
    }

    /// Words about a cell. Where grids overlap, it is counted within the first that has it, which
    /// the pattern of `key` names.
    fn placed(self, key: &str, cell: Cell, words: impl Fn(Cell) -> String) -> String {
        match self.first_grid(cell) {
            Some((overlap, grid)) => {
                self.words
                    .in_grid(key, (overlap, grid), &words(overlap.within(grid, cell)))
            }
            None => words(cell),
        }
    }

    fn of_cell(self, cell: Cell) -> String {
        self.placed("grids-short", cell, |it| name_cell(it, self.words))
    }

    fn of_cells(self, cells: impl Iterator<Item = Cell>) -> String {
        // A grid is named once for the cells that follow each other in it.
        let mut last = None;
        let name = |cell| match self.first_grid(cell) {
            Some((overlap, grid)) if last.replace(grid) == Some(grid) => {
                name_cell(overlap.within(grid, cell), self.words)
            }
            _ => self.of_cell(cell),
        };
        cells.map(name).collect::<Vec<_>>().join(", ")
    }

    fn of_move(self, (cell, digit): Move) -> String {
        format!("{}={}", self.of_cell(cell), self.symbols.text(digit))
    }

    fn of_moves(self, moves: &[Move]) -> String {
        moves
            .iter()
            .map(|&it| self.of_move(it))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// A technique, with the row or the column that holds the pattern of its step.
    fn in_line(self, technique: &str, kind: HouseKind, step: &Step) -> String {
        let rank = |cell: Cell| {
            self.shape
                .overlap()
                .map_or(0, |it| it.grids_at(cell).count())
        };
        let least_shared = step
            .pattern
            .iter()
            .map(|it| it.0)
            .min_by_key(|&it| rank(it));
        self.placed(
            "grids-place",
            least_shared.unwrap_or(step.pattern[0].0),
            |cell| {
                let (key, line) = if kind == HouseKind::Row {
                    ("hint-row", cell.row())
                } else {
                    ("hint-column", cell.column())
                };
                self.words
                    .fill(key, &[("technique", &technique), ("number", &(line + 1))])
            },
        )
    }
}

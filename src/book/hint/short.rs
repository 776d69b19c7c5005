//! The hint of `hints = true`: a line for the start and a line or two for the key.

use super::Move;
use super::course::{HintPath, is_single, tell};
use crate::figure::Symbols;
use crate::logic::{Argument, Step, support};
use crate::model::{Cell, DigitSet, HouseKind};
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
    /// The key of the words for the row or column that holds its pattern, and the line's number.
    line: Option<(&'static str, usize)>,
}

impl ShortHintSteps {
    pub(super) fn of(course: &HintPath) -> Self {
        let mut short = Self {
            yardstick: HintOutline::of_path(course),
            outlines: Vec::new(),
            start: course.start(),
            later: None,
            giveaway: course.giveaway,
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
        self.yardstick.lines(words, symbols)
    }

    /// The true ways to put it, from the one that says most to the shortest. There is at least one.
    pub(in crate::book) fn wordings(&self, words: &Words, symbols: Symbols) -> Vec<HintTexts> {
        let keys = match (&self.later, self.giveaway) {
            (Some(later), _) => later.wordings(words, symbols),
            (None, Some(giveaway)) => {
                let placed = name_move(giveaway, words, symbols);
                vec![words.fill("hint-answer", &[("move", &placed)]), placed]
            }
            (None, None) => vec![String::new()],
        };
        let start = name_moves(&self.start, words, symbols);
        let with_start = |key| HintTexts {
            start: start.clone(),
            key,
        };
        let outlines = self.outlines.iter().map(|it| it.lines(words, symbols));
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

    fn lines(&self, words: &Words, symbols: Symbols) -> HintTexts {
        HintTexts {
            start: name_moves(&self.start, words, symbols),
            key: self.key(words, symbols),
        }
    }

    fn key(&self, words: &Words, symbols: Symbols) -> String {
        let then = self.then.map(|it| name_move(it, words, symbols));
        let Some(step) = &self.key else {
            return then.unwrap_or_default();
        };
        let mut technique = words.get(step.technique.name()).to_owned();
        if (2..=MOST_NAMED).contains(&step.pattern.len()) {
            let cells = name_cells(step.pattern.iter().map(|it| it.0), words);
            technique = words.fill(
                "hint-pattern",
                &[("technique", &technique), ("cells", &cells)],
            );
        }
        if let Some(placement) = step.placement {
            let placed = name_move(placement, words, symbols);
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
                ("cells", &name_cells(cells.into_iter(), words)),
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
    fn wordings(&self, words: &Words, symbols: Symbols) -> Vec<String> {
        let name = words.get(self.step.technique.name()).to_owned();
        let mut with_digits = name.clone();
        if self.step.technique.needs_clues() && self.step.pattern.len() <= MOST_NAMED {
            // A cage or a mark is there from the start.
            let cells = name_cells(self.step.pattern.iter().map(|it| it.0), words);
            with_digits = words.fill("hint-pattern", &[("technique", &name), ("cells", &cells)]);
        } else if self.step.digits().len() <= MOST_NAMED {
            let digits = name_digits(self.step.digits(), words, symbols);
            with_digits = words.fill("hint-digits", &[("technique", &name), ("digits", &digits)]);
        }
        let placed = |technique: &String| match self.line {
            Some((key, number)) => {
                words.fill(key, &[("technique", technique), ("number", &number)])
            }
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
fn line_of(step: &Step, looks_at_column: bool) -> Option<(&'static str, usize)> {
    let shared = |line: fn(Cell) -> usize, key| {
        let first = line(step.pattern[0].0);
        (step.pattern.iter().all(|it| line(it.0) == first)).then_some((key, first + 1))
    };
    let row = shared(Cell::row, "hint-row");
    let column = shared(Cell::column, "hint-column");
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

fn name_cells(cells: impl Iterator<Item = Cell>, words: &Words) -> String {
    let names: Vec<_> = cells.map(|cell| name_cell(cell, words)).collect();
    names.join(", ")
}

pub(super) fn name_digits(digits: DigitSet, words: &Words, symbols: Symbols) -> String {
    let names: Vec<_> = digits.iter().map(|digit| symbols.text(digit)).collect();
    words.list(&names)
}

fn name_move((cell, digit): Move, words: &Words, symbols: Symbols) -> String {
    format!("{}={}", name_cell(cell, words), symbols.text(digit))
}

fn name_moves(moves: &[Move], words: &Words, symbols: Symbols) -> String {
    let names = moves.iter().map(|&it| name_move(it, words, symbols));
    names.collect::<Vec<_>>().join(", ")
}

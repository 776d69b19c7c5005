//! The steps of a full hint in the words of the book.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Move;
use super::short::name_digits;
use crate::figure::Figure;
use crate::logic::{Argument, Chain, Escape, Form, Reason, Step, Technique as T};
use crate::model::{Cell, Digit, DigitSet, House, HouseKind};
use crate::prose::listed;
use crate::words::Words;

type CellDigits = [(Cell, DigitSet)];

/// A digit is in a cell, or is not.
type Statement = (Move, bool);

/// Speaks of one puzzle.
pub(in crate::book) struct Narrator<'a> {
    pub words: &'a Words,
    /// The puzzle as it is printed, for its symbols and the look of its houses.
    pub figure: &'a Figure,
    /// Among overlapping grids, the one to count cells in as far as it has them.
    pub grid: Option<usize>,
}

impl Narrator<'_> {
    /// `5 in row 1, column 2; 7 in row 3, column 4`.
    pub(in crate::book) fn moves(&self, moves: &[Move]) -> String {
        self.series(moves.iter().map(|&it| self.claim((it, true))))
    }

    /// `3 or 5 in row 1, column 2; 7 in row 3, column 4`.
    pub(in crate::book) fn candidates(&self, marks: &CellDigits) -> String {
        self.series(marks.iter().map(|&(cell, digits)| {
            let (digit, cell) = (self.any_of(digits), self.cell(cell));
            self.say("move", &[("digit", &digit), ("cell", &cell)])
        }))
    }

    /// What follows the name of a step's technique: where it is, why it holds and what it gives.
    pub(in crate::book) fn step(&self, step: &Step) -> String {
        let rules = self.figure.rules();
        let marks = step.pattern.iter().chain(&step.removals);
        let common = self.grid_of(
            &marks
                .map(|it| it.0)
                .chain(step.placement.map(|it| it.0))
                .collect::<Vec<_>>(),
        );
        let line = step
            .houses
            .iter()
            .map(|&it| &rules.houses()[it])
            .find(|it| !it.kind().is_block());
        Self {
            grid: line.and_then(House::grid).or(common),
            ..*self
        }
        .step_in_grid(step)
    }

    /// The first of overlapping grids that has all of these cells, after its own.
    fn grid_of(&self, cells: &[Cell]) -> Option<usize> {
        let overlap = self.figure.rules().shape().overlap()?;
        let has_all = |&grid: &usize| {
            cells
                .iter()
                .all(|&cell| overlap.grids_at(cell).any(|it| it == grid))
        };
        self.grid
            .into_iter()
            .chain(0..overlap.corners().len())
            .find(has_all)
    }

    fn step_in_grid(&self, step: &Step) -> String {
        let cells = self.cells_of(&step.pattern);
        let mut sentences = match &step.argument {
            Argument::Pattern => self.pattern(step, &cells),
            Argument::Uniqueness { extras, escape } => self.uniqueness(step, extras, escape),
            Argument::Exclusion(excluders) => vec![self.say(
                "exclusion",
                &[
                    ("cells", &cells),
                    ("moves", &self.candidates(&step.removals)),
                    ("others", &self.cells_of(excluders)),
                ],
            )],
            Argument::Chains(form, chains) => self.chains(step, *form, chains),
            Argument::Sum(tally) => self.sum(step, tally),
            Argument::Marks(marked) => self.marks(step, marked),
        };
        let mut alike: BTreeMap<String, Vec<Cell>> = BTreeMap::new();
        for &(cell, digits) in &step.removals {
            alike.entry(self.all_of(digits)).or_default().push(cell);
        }
        sentences.extend(alike.iter().map(|(digits, cells)| {
            self.say(
                "remove",
                &[("digits", digits), ("cells", &self.cells(cells))],
            )
        }));
        sentences.join(self.words.space())
    }

    fn pattern(&self, step: &Step, cells: &str) -> Vec<String> {
        let key = match step.technique {
            T::LastCell | T::HiddenSingle | T::NakedSingle => step.technique.name(),
            T::XyWing | T::XyzWing => return vec![self.wing(step)],
            T::NakedPair | T::NakedTriple | T::NakedQuad => "naked-set",
            T::XWing | T::Swordfish | T::Jellyfish => match self.kind(step.houses[0]) {
                HouseKind::Row => "fish-in-rows",
                _ => "fish-in-columns",
            },
            T::Intersection if step.houses.len() == 1 => "seen",
            _ if step.houses.len() == 1 => "hidden-set",
            _ => "locked",
        };
        let mut sentences = vec![self.say(
            key,
            &[
                ("cells", &cells),
                ("digits", &self.all_of(step.digits())),
                ("house", &self.house(step.houses.first())),
                ("other-house", &self.house(step.houses.get(1))),
            ],
        )];
        if let (Some((cell, digit)), "hidden-set" | "locked") = (step.placement, key) {
            sentences.push(self.say(
                "leaves",
                &[
                    ("cell", &self.cell(cell)),
                    ("digit", &self.symbol(digit)),
                    ("house", &self.house(step.houses.last())),
                ],
            ));
        }
        sentences
    }

    fn wing(&self, step: &Step) -> String {
        let [pivot, first, second] = [0, 1, 2].map(|at| {
            let (cell, digits) = step.pattern[at];
            format!("{} ({})", self.cell(cell), self.any_of(digits))
        });
        let digit = self.all_of(step.pattern[1].1 & step.pattern[2].1);
        self.say(
            step.technique.name(),
            &[
                ("pivot", &pivot),
                ("first", &first),
                ("second", &second),
                ("digit", &digit),
            ],
        )
    }

    fn uniqueness(&self, step: &Step, extras: &CellDigits, escape: &Escape) -> Vec<String> {
        let digits_of = |marks: &CellDigits| marks.iter().flat_map(|it| it.1).collect::<DigitSet>();
        let tell = |key, cells: &CellDigits, digits: DigitSet| {
            self.say(
                key,
                &[
                    ("cells", &self.cells_of(cells)),
                    ("digits", &self.all_of(digits)),
                    ("house", &self.house(step.houses.first())),
                ],
            )
        };
        let danger = match step.technique {
            T::Bug => tell("grave", extras, DigitSet::EMPTY),
            _ => tell("swap", &step.pattern, step.digits()),
        };
        let key = if extras.len() == 1 { "so" } else { "one-of" };
        let mut sentences = vec![
            danger,
            self.say(key, &[("moves", &self.candidates(extras))]),
        ];
        sentences.extend(match escape {
            Escape::OneCell | Escape::OneDigit => None,
            Escape::NakedSet(set) => Some(tell("uses-up", set, digits_of(set) | digits_of(extras))),
            Escape::HiddenSet(set) => Some(tell("crowds", set, digits_of(set) | step.digits())),
            Escape::LockedDigit(digit) => Some(tell("other-cell", &[], DigitSet::only(*digit))),
        });
        sentences
    }

    fn chains(&self, step: &Step, form: Form, chains: &[Chain]) -> Vec<String> {
        let origin = self.cell(chains[0].links[0].cell);
        let mut sentences = vec![self.say("chain", &[("cell", &origin)])];
        for case in cases(form, chains) {
            sentences.push(self.say("suppose", &[("move", &self.claim(case[0]))]));
            if case.len() > 1 {
                let moves = self.series(case[1..].iter().map(|&it| self.claim(it)));
                sentences.push(self.say("gives", &[("moves", &moves)]));
            }
        }
        sentences.push(match form {
            Form::Refutation | Form::Contradiction => self.say("contradiction", &[]),
            Form::Cycle | Form::Double | Form::Cell | Form::House => self.say("agreement", &[]),
        });
        if let Some(placement) = step.placement {
            sentences.push(self.say("so", &[("moves", &self.moves(&[placement]))]));
        }
        sentences
    }

    pub(super) fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.words.fill(&format!("full-{key}"), values)
    }

    /// Items that have commas of their own.
    fn series(&self, items: impl Iterator<Item = String>) -> String {
        items.collect::<Vec<_>>().join(&self.say("separator", &[]))
    }

    pub(super) fn symbol(&self, digit: Digit) -> &'static str {
        self.figure.style().symbols.text(digit)
    }

    pub(super) fn all_of(&self, digits: DigitSet) -> String {
        name_digits(digits, self.words, self.figure.style().symbols)
    }

    pub(super) fn any_of(&self, digits: DigitSet) -> String {
        self.words.list_with(
            &Vec::from_iter(digits.iter().map(|it| self.symbol(it))),
            "full-or",
        )
    }

    fn claim(&self, ((cell, digit), holds): Statement) -> String {
        self.say(
            if holds { "move" } else { "no-move" },
            &[("digit", &self.symbol(digit)), ("cell", &self.cell(cell))],
        )
    }

    pub(super) fn cell(&self, cell: Cell) -> String {
        self.cells(&[cell])
    }

    fn cells_of(&self, marks: &CellDigits) -> String {
        self.cells(&marks.iter().map(|it| it.0).collect::<Vec<_>>())
    }

    /// Where grids overlap, cells are counted within the first grid that has them all, or else each
    /// within its own first.
    pub(super) fn cells(&self, cells: &[Cell]) -> String {
        let Some(overlap) = self.figure.rules().shape().overlap() else {
            return self.cells_of_one_grid(cells);
        };
        let (common, mut by_grid) = (self.grid_of(cells), BTreeMap::<_, Vec<_>>::new());
        for &cell in cells {
            let grid = common.or_else(|| self.grid_of(&[cell])).unwrap_or_default();
            by_grid
                .entry(grid)
                .or_default()
                .push(overlap.within(grid, cell));
        }
        let name = |(grid, cells): (usize, Vec<Cell>)| {
            self.words.in_grid(
                "grids-place",
                (overlap, grid),
                &self.cells_of_one_grid(&cells),
            )
        };
        self.series(by_grid.into_iter().map(name))
    }

    /// By rows or by columns, whichever is shorter: `row 1, columns 2 and 3; row 4, column 5`.
    fn cells_of_one_grid(&self, cells: &[Cell]) -> String {
        let (mut rows, mut columns) = (BTreeMap::new(), BTreeMap::new());
        for cell in cells {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            rows.entry(row).or_insert_with(Vec::new).push(column);
            columns.entry(column).or_insert_with(Vec::new).push(row);
        }
        let by_rows = rows.len() <= columns.len();
        let name = |(line, across): (usize, Vec<usize>)| {
            let key = match (across.len(), by_rows) {
                (1, _) => "cell",
                (_, true) => "cells-in-row",
                (_, false) => "cells-in-column",
            };
            let (line, across) = (line.to_string(), listed(across, self.words.get("and")));
            let (row, column) = if by_rows {
                (line, across)
            } else {
                (across, line)
            };
            self.say(key, &[("row", &row), ("column", &column)])
        };
        self.series(if by_rows { rows } else { columns }.into_iter().map(name))
    }

    fn kind(&self, house: usize) -> HouseKind {
        self.figure.rules().houses()[house].kind()
    }

    /// `in that box`. The cells just named say which: nobody can count colours or odd regions.
    pub(super) fn house(&self, house: Option<&usize>) -> String {
        let Some(house) = house.map(|&at| &self.figure.rules().houses()[at]) else {
            return String::new();
        };
        let key = match house.kind() {
            HouseKind::Diagonal if house.number() == 0 => "falling-diagonal",
            HouseKind::Diagonal => "rising-diagonal",
            HouseKind::Color if self.figure.has_color_shapes() => "shape",
            HouseKind::Color => "color",
            kind => kind.name(),
        };
        let words = self.say(&format!("in-{key}"), &[]);
        // A cell of a shared box has a row and a column in each of its grids.
        match self.figure.rules().shape().overlap().zip(house.grid()) {
            Some(grid) if !house.kind().is_block() => {
                self.words.in_grid("grids-place", grid, &words)
            }
            _ => words,
        }
    }
}

/// Each supposition with what it gives. What a digit plainly rules out is left to the reader, so
/// each digit is a single after those before it.
fn cases(form: Form, chains: &[Chain]) -> Vec<Vec<Statement>> {
    let told = |chain: &Chain| -> Vec<Statement> {
        let links = chain.links.iter().enumerate();
        let is_last = |at| at + 1 == chain.links.len();
        (links.filter(|&(at, link)| link.reason != Reason::Conflict || is_last(at)))
            .map(|(_, link)| ((link.cell, link.digit), link.holds))
            .collect()
    };
    match form {
        Form::Contradiction => {
            let mut both = Vec::new();
            for claim in chains.iter().flat_map(told) {
                both.extend((!both.contains(&claim)).then_some(claim));
            }
            vec![both]
        }
        Form::Cycle => {
            // The other way round the loop, what was ruled out holds.
            let links = &chains[0].links;
            let back = links[..1].iter().chain(links[1..].iter().rev());
            let back = back.filter(|link| !link.holds);
            let back = back.map(|link| ((link.cell, link.digit), true)).collect();
            vec![back, told(&chains[0])]
        }
        Form::Refutation | Form::Double | Form::Cell | Form::House => {
            chains.iter().map(told).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_its_name_and_its_explanation() {
        for technique in T::ALL {
            let words = Words::english();
            assert_eq!(words.get(technique.name()), technique.title());
            assert!(words.get(&format!("full-about-{technique}")).ends_with('.'));
        }
    }
}

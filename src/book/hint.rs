//! Help for a reader who is stuck: the first steps of a puzzle, and the step that unlocks it.

use crate::figure::Symbols;
use crate::logic::{self, Grade, Level, Step, Steps, Technique};
use crate::model::{Cell, Digit, DigitSet, House, HouseKind};
use crate::render::words::Words;
use crate::solve::Proven;

type Move = (Cell, Digit);

/// A longer list of cells is no hint but a solution.
const MOST_CELLS: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Hint {
    /// The first digits that can be placed, as far as they come before the key.
    opening: Vec<Move>,
    /// The step that unlocks the puzzle, if it is one that has a name.
    key: Option<Step>,
    /// The first digit after a key that places none itself.
    then: Option<Move>,
}

impl Hint {
    pub(super) fn of(proven: &Proven, grade: &Grade) -> Self {
        let mut steps = logic::steps(proven);
        let opening_length = proven.puzzle().shape().size().isqrt().min(3);
        if grade.level <= Level::Easy {
            let opening = steps.by_ref().filter_map(|step| step.placement);
            return Self {
                opening: opening.take(opening_length).collect(),
                key: narrowest(proven, steps),
                then: None,
            };
        }
        let mut opening = Vec::new();
        let key = steps.find(|step| {
            let is_key = Some(step.rating) == grade.rating;
            opening.extend(step.placement.filter(|_| !is_key));
            is_key
        });
        opening.truncate(opening_length);
        let then = match &key {
            Some(key) if key.placement.is_some() => None,
            Some(_) => steps.find_map(|step| step.placement),
            None => tightest_cell(proven, &steps),
        };
        Self { opening, key, then }
    }

    /// The first steps in words; empty if the very first is the key.
    pub(super) fn opening(&self, words: &Words, symbols: Symbols) -> String {
        let moves = self.opening.iter().map(|&it| name_move(it, words, symbols));
        moves.collect::<Vec<_>>().join(", ")
    }

    /// The key in words; empty if the first steps fill the grid.
    pub(super) fn key(&self, words: &Words, symbols: Symbols) -> String {
        let then = self.then.map(|it| name_move(it, words, symbols));
        let Some(step) = &self.key else {
            return then.unwrap_or_default();
        };
        let mut technique = words.get(step.technique.name()).to_owned();
        if (2..=MOST_CELLS).contains(&step.pattern.len()) {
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
        let gone = step.removals.first().map_or(DigitSet::EMPTY, |it| it.1);
        let losers = step
            .removals
            .iter()
            .filter(|it| it.1 == gone)
            .map(|it| it.0);
        let cells = name_cells(losers.take(MOST_CELLS), words);
        let digits: Vec<_> = gone.iter().map(|digit| symbols.text(digit)).collect();
        let removal = words.fill(
            "hint-removes",
            &[
                ("technique", &technique),
                ("digits", &words.list(&digits)),
                ("cells", &cells),
            ],
        );
        match then {
            Some(then) => format!("{removal}; {}", words.fill("hint-then", &[("move", &then)])),
            None => removal,
        }
    }
}

/// Where all steps are of one kind, a solver is stuck where the fewest are on offer. The last
/// third does not count: there they are few only because few cells are left.
fn narrowest(proven: &Proven, mut steps: Steps) -> Option<Step> {
    let houses = proven.puzzle().rules().houses().iter();
    let is_box = |house: &&House| matches!(house.kind(), HouseKind::Box | HouseKind::Region);
    let boxes: Vec<_> = houses.filter(is_box).collect();
    let empty = steps.grid().shape().cell_count() - steps.grid().filled_count();
    let next = || {
        let on_offer: usize = boxes.iter().map(|house| singles(&steps, house)).sum();
        Some((on_offer, steps.next()?))
    };
    let path = std::iter::from_fn(next).take((2 * empty).div_ceil(3));
    // Nobody overlooks the last cell of a house.
    path.min_by_key(|(on_offer, step)| (step.technique == Technique::LastCell, *on_offer))
        .map(|(_, step)| step)
}

/// How many digits have one place left in a house.
fn singles(steps: &Steps, house: &House) -> usize {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in house.cells() {
        twice |= once & steps.candidates(cell);
        once |= steps.candidates(cell);
    }
    (once - twice).len()
}

/// Past the last technique, the help is the digit of a cell with the fewest candidates.
fn tightest_cell(proven: &Proven, stuck: &Steps) -> Option<Move> {
    let open = proven
        .solution()
        .filled()
        .filter(|it| stuck.grid().get(it.0).is_none());
    open.min_by_key(|it| stuck.candidates(it.0).len())
}

pub(super) fn name_cell(cell: Cell, words: &Words) -> String {
    words.fill(
        "cell",
        &[("row", &(cell.row() + 1)), ("column", &(cell.column() + 1))],
    )
}

fn name_cells(cells: impl Iterator<Item = Cell>, words: &Words) -> String {
    let names: Vec<_> = cells.map(|cell| name_cell(cell, words)).collect();
    names.join(", ")
}

fn name_move((cell, digit): Move, words: &Words, symbols: Symbols) -> String {
    format!("{}={}", name_cell(cell, words), symbols.text(digit))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Unwatched;
    use crate::equivalence::Repeats;
    use crate::generate::{Generated, Generator, Order};

    fn check(Generated { proven, grade, .. }: Generated) {
        let hint = Hint::of(&proven, &grade);
        let key = hint.key.as_ref().unwrap();
        let moves = hint.opening.iter().chain(&key.placement).chain(&hint.then);
        assert!(moves.clone().count() > hint.opening.len());
        for &(cell, digit) in moves {
            assert_eq!(proven.solution().get(cell), Some(digit));
            assert_eq!(proven.puzzle().givens().get(cell), None);
        }
        if grade.level > Level::Easy {
            assert_eq!(Some(key.rating), grade.rating);
        }
    }

    #[test]
    fn a_hint_is_true_and_its_key_is_the_hardest_step() {
        for &level in Level::ALL {
            let order = Order {
                level: Some(level),
                ..Order::default()
            };
            let generator = Generator::new(&order, 1).unwrap();
            let emit = |made| {
                check(made);
                Ok(())
            };
            (generator.run(0..2, &mut Repeats::default(), &Unwatched, emit)).unwrap();
        }
    }

    #[test]
    fn every_technique_has_its_word() {
        for technique in Technique::ALL {
            assert_eq!(Words::english().get(technique.name()), technique.title());
        }
    }
}

//! The steps on cages and marks in the words of the book.

use super::Narrator;
use crate::logic::{Step, Tally, Technique as T};
use crate::model::{Cell, Clue, Digit, DigitSet, House, HouseKind, Rules};

/// A line does not break within a sum.
const UNBROKEN_PLUS: &str = "\u{2060}+\u{2060}";

impl Narrator<'_> {
    pub(super) fn sum(&self, step: &Step, tally: &Tally) -> Vec<String> {
        let (cells, others) = (self.cells(&tally.added), self.cells(&tally.subtracted));
        let mut sentences = vec![
            match (step.placement, tally.subtracted.is_empty(), tally.total) {
                (Some(_), _, total) => {
                    self.say("clue-last", &[("cells", &cells), ("total", &total)])
                }
                (_, true, total) => self.say("clue-sum", &[("cells", &cells), ("total", &total)]),
                (.., 0) => self.say("clue-equal", &[("cells", &cells), ("others", &others)]),
                (.., total @ 1..) => self.say(
                    "clue-difference",
                    &[("cells", &cells), ("others", &others), ("total", &total)],
                ),
                (.., total) => self.say(
                    "clue-difference",
                    &[("cells", &others), ("others", &cells), ("total", &-total)],
                ),
            },
        ];
        match (step.technique, tally.needed) {
            (T::Overlap, Some(digit)) => {
                let house = self.house(step.houses.first());
                sentences.push(self.say(
                    "clue-overlap",
                    &[("digit", &self.symbol(digit)), ("house", &house)],
                ));
            }
            (T::CageComparison, _) => {
                sentences.push(self.say("clue-rivals", &[("others", &self.cells(&tally.rivals))]))
            }
            _ if !step.houses.is_empty() => sentences.push(self.added_houses(&step.houses, tally)),
            _ => sentences.extend(self.rest_of_cage(tally)),
        }
        let needed = tally.needed.filter(|_| step.technique != T::Overlap);
        if (1..=Tally::MOST_LISTED).contains(&tally.combinations.len()) {
            let spelled = |set: &DigitSet| {
                set.iter()
                    .map(|it| self.symbol(it))
                    .collect::<Vec<_>>()
                    .join(UNBROKEN_PLUS)
            };
            let sets: Vec<String> = tally.combinations.iter().map(spelled).collect();
            let sets = self.words.list_with(
                &sets.iter().map(String::as_str).collect::<Vec<_>>(),
                "full-or",
            );
            sentences.push(self.say("clue-combinations", &[("combinations", &sets)]));
        } else if step.placement.is_none() && needed.is_none() {
            sentences.push(self.say("clue-unfit", &[]));
        }
        sentences.extend(needed.map(|it| self.say("clue-needed", &[("digit", &self.symbol(it))])));
        sentences
    }

    /// Where the sum of some cells comes from, if their cage has digits already.
    fn rest_of_cage(&self, tally: &Tally) -> Option<String> {
        let first = tally
            .known
            .first()
            .filter(|_| tally.subtracted.is_empty())?;
        let mut clues = self.figure.rules().clues().iter();
        let cage = clues.find(|it| {
            it.cells().contains(first) && it.cells().len() == tally.known.len() + tally.added.len()
        })?;
        let sum = cage.sum()? as i32;
        Some(self.say(
            "clue-rest",
            &[("sum", &sum), ("known", &(sum - tally.total))],
        ))
    }

    fn added_houses(&self, houses: &[usize], tally: &Tally) -> String {
        let rules = self.figure.rules();
        let houses: Vec<&House> = houses.iter().map(|&it| &rules.houses()[it]).collect();
        let (key, total) = (
            format!("clue-{}", houses[0].kind().name()),
            houses.len() * rules.shape().house_sum(),
        );
        let names: Vec<String> = match (houses[0].kind(), &houses[..]) {
            (HouseKind::Row | HouseKind::Column, [only]) => {
                vec![self.say(&key, &[("number", &only.shown_number())])]
            }
            (HouseKind::Row | HouseKind::Column, [first, .., last]) => {
                vec![self.say(
                    &format!("{key}s"),
                    &[(
                        "number",
                        &format!("{}–{}", first.shown_number(), last.shown_number()),
                    )],
                )]
            }
            _ => houses
                .iter()
                .map(|it| self.say(&key, &[("cell", &self.cell(it.cells()[0]))]))
                .collect(),
        };
        let names = self
            .words
            .list(&names.iter().map(String::as_str).collect::<Vec<_>>());
        let sum = arithmetic(rules, &houses, tally);
        self.say(
            "clue-houses",
            &[("houses", &names), ("total", &total), ("sum", &sum)],
        )
    }

    pub(super) fn marks(&self, step: &Step, marked: &[(Cell, Option<Digit>)]) -> Vec<String> {
        let all: Vec<Cell> = marked.iter().map(|it| it.0).collect();
        let mut sorted = all.clone();
        sorted.sort_unstable();
        let (cells, gone) = (
            self.cells(&sorted),
            step.removals
                .iter()
                .flat_map(|it| it.1)
                .collect::<DigitSet>(),
        );
        let sentence = match step.technique {
            T::Parity => {
                let is_kept = |it: &Digit| gone.iter().all(|other| other.get() % 2 != it.get() % 2);
                let kept = self
                    .figure
                    .rules()
                    .shape()
                    .digits()
                    .iter()
                    .filter(is_kept)
                    .collect();
                let losers: Vec<Cell> = step.removals.iter().map(|it| it.0).collect();
                self.say(
                    "clue-parity",
                    &[
                        ("cells", &self.cells(&losers)),
                        ("digits", &self.any_of(kept)),
                    ],
                )
            }
            T::RisingDigits => {
                let [first, last] = [all[0], all[all.len() - 1]].map(|it| self.cell(it));
                self.say(
                    "clue-rising",
                    &[("cells", &cells), ("first", &first), ("last", &last)],
                )
            }
            T::LinkedMarks => self.say(
                "clue-linked",
                &[
                    ("cells", &self.cell(all[0])),
                    ("digits", &self.any_of(gone)),
                    ("others", &self.cells(&all[1..])),
                ],
            ),
            T::MissingMark => self.say("clue-no-mark", &[("cells", &cells)]),
            _ => self.say("clue-mark", &[("cells", &cells)]),
        };
        let needed = (step.technique == T::NeededDigit)
            .then(|| self.say("clue-needed", &[("digit", &self.all_of(gone))]));
        [sentence].into_iter().chain(needed).collect()
    }
}

/// `45 − (12 + 21) − 7 = 5`: the houses less their cages, or the other way round, and then the digits so far.
fn arithmetic(rules: &Rules, houses: &[&House], tally: &Tally) -> String {
    let is_inside = |cell: &Cell| houses.iter().any(|it| it.cells().contains(cell));
    let is_named = |cell: &Cell| {
        [&tally.added, &tally.subtracted, &tally.known]
            .iter()
            .any(|it| it.contains(cell))
    };
    // A cage that sticks out counts if the cells by which it does are part of the sum.
    let counts = |cage: &&Clue| {
        cage.cells().iter().any(is_inside)
            && cage.cells().iter().all(|it| is_inside(it) || is_named(it))
    };
    let sums: Vec<i32> = rules
        .clues()
        .iter()
        .filter(counts)
        .filter_map(|it| Some(it.sum()? as i32))
        .collect();
    let (whole, caged) = (
        (houses.len() * rules.shape().house_sum()) as i32,
        sums.iter().sum::<i32>(),
    );
    let cages = match &sums[..] {
        [] | [_] => caged.to_string(),
        _ => format!(
            "({})",
            sums.iter()
                .map(i32::to_string)
                .collect::<Vec<_>>()
                .join(" + ")
        ),
    };
    let (start, value) = match tally.added.iter().any(is_inside) == (tally.total >= 0) {
        true => (format!("{whole} − {cages}"), whole - caged),
        false => (format!("{cages} − {whole}"), caged - whole),
    };
    let known = match tally.total.abs() - value {
        0 => String::new(),
        more @ 1.. => format!(" + {more}"),
        less => format!(" − {}", -less),
    };
    debug_assert!(
        known.is_empty() || !tally.known.is_empty(),
        "{start} is not {tally:?}"
    );
    format!("{start}{known} = {}", tally.total.abs())
}

//! The steps on cages and marks in the words of the book.

use super::Narrator;
use crate::logic::{Step, Tally, Technique as T};
use crate::model::{Cell, Digit, DigitSet, HouseKind};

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
                (.., total @ 0..) => self.say(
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
            _ if !step.houses.is_empty() => sentences.push(self.added_houses(&step.houses)),
            _ => {}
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

    fn added_houses(&self, houses: &[usize]) -> String {
        let rules = self.figure.rules();
        let name = |&house: &usize| {
            let house = &rules.houses()[house];
            let key = format!("clue-{}", house.kind().name());
            match house.kind() {
                HouseKind::Row | HouseKind::Column => {
                    self.say(&key, &[("number", &(house.number() + 1))])
                }
                _ => self.say(&key, &[("cell", &self.cell(house.cells()[0]))]),
            }
        };
        let names: Vec<String> = houses.iter().map(name).collect();
        let names = self
            .words
            .list(&names.iter().map(String::as_str).collect::<Vec<_>>());
        self.say(
            "clue-houses",
            &[
                ("houses", &names),
                ("total", &(houses.len() * rules.shape().house_sum())),
            ],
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

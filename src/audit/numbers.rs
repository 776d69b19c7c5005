//! Whether each answer stands under the number of its puzzle.

use std::collections::HashMap;

use super::{Finding, FindingKind};
use crate::scan::{Number, NumberLabel, PrintedCaption, PrintedGrid};

/// An answer and the puzzle that it solves, both with a number.
struct Numbered<'a> {
    puzzle: &'a PrintedGrid,
    answer: &'a PrintedGrid,
    /// The likeliest number of the puzzle, and that of the answer.
    numbers: (Number, Number),
    agree: bool,
}

/// The numbers that could be the puzzle's own, and those that could be the answer's.
fn candidates(puzzle: &PrintedCaption, answer: &PrintedCaption) -> [Vec<Number>; 2] {
    let with = |caption: &PrintedCaption, wanted: &dyn Fn(NumberLabel) -> bool| -> Vec<Number> {
        let numbers = caption.numbers.iter().copied();
        numbers.filter(|number| wanted(number.label)).collect()
    };
    let worded = [
        with(puzzle, &|label| label == NumberLabel::Puzzle),
        with(answer, &|label| label == NumberLabel::Answer),
    ];
    if worded.iter().all(|numbers| !numbers.is_empty()) {
        return worded;
    }
    // By a puzzle, "Solution 57" tells where that is.
    [
        with(puzzle, &|label| label != NumberLabel::Answer),
        answer.numbers.clone(),
    ]
}

pub(super) fn agree(puzzle: &PrintedCaption, answer: &PrintedCaption) -> bool {
    let [puzzle, answer] = candidates(puzzle, answer);
    (puzzle.iter()).any(|one| answer.iter().any(|other| one.value == other.value))
}

/// `pairs` are the puzzles with the answers that solve them.
pub(super) fn check(pairs: &[(&PrintedGrid, &PrintedGrid)]) -> Vec<Finding> {
    let numbered: Vec<Numbered<'_>> = pairs.iter().filter_map(Numbered::of).collect();
    // Numbers that start again in each chapter say nothing of numbers that run on.
    if restart(&numbered, |it| it.numbers.0) != restart(&numbered, |it| it.numbers.1) {
        return Vec::new();
    }
    let mut by_labels: HashMap<(NumberLabel, NumberLabel), Vec<&Numbered<'_>>> = HashMap::new();
    for pair in &numbered {
        by_labels.entry(pair.labels()).or_default().push(pair);
    }
    by_labels.retain(|&(one, other), alike| {
        one != NumberLabel::Bare && other != NumberLabel::Bare || count_the_same(alike)
    });
    let wrong = (numbered.iter()).filter(|it| !it.agree && by_labels.contains_key(&it.labels()));
    wrong.map(Numbered::finding).collect()
}

fn restart(pairs: &[Numbered<'_>], number: fn(&Numbered<'_>) -> Number) -> bool {
    let is_twice = |value| pairs.iter().filter(|it| number(it).value == value).count() > 1;
    is_twice(1) && is_twice(2)
}

/// Bare numbers may count pages or clues. They are captions if half of them agree, or if the
/// answers have just the numbers of the puzzles.
fn count_the_same(pairs: &[&Numbered<'_>]) -> bool {
    let values = pairs
        .iter()
        .map(|it| (it.numbers.0.value, it.numbers.1.value));
    let (mut puzzles, mut answers): (Vec<u32>, Vec<u32>) = values.unzip();
    puzzles.sort_unstable();
    answers.sort_unstable();
    2 * pairs.iter().filter(|it| it.agree).count() >= pairs.len() || puzzles == answers
}

impl<'a> Numbered<'a> {
    fn of(&(puzzle, answer): &(&'a PrintedGrid, &'a PrintedGrid)) -> Option<Self> {
        let likeliest = |numbers: Vec<Number>| {
            numbers
                .into_iter()
                .min_by_key(|number| number.label == NumberLabel::Bare)
        };
        let [one, other] = candidates(&puzzle.caption, &answer.caption).map(likeliest);
        Some(Self {
            puzzle,
            answer,
            numbers: (one?, other?),
            agree: agree(&puzzle.caption, &answer.caption),
        })
    }

    fn labels(&self) -> (NumberLabel, NumberLabel) {
        (self.numbers.0.label, self.numbers.1.label)
    }

    fn finding(&self) -> Finding {
        let message = format!(
            "the answer numbered {} solves the puzzle numbered {} on page {}",
            self.numbers.1.value, self.numbers.0.value, self.puzzle.page
        );
        Finding::new(FindingKind::MisnumberedAnswer, self.answer.page, message)
            .within(self.answer.rectangle)
    }
}

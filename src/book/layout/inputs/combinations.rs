//! The table of the sets of digits that a cage can hold.

use super::types::{CombinationGroup, CombinationRow, CombinationTable};
use crate::book::layout::manuscript::Manuscript;
use crate::constraint::combinations::with_sum;
use crate::model::{DigitSet, Shape};

/// For the largest grid with cages, and up to the largest cage of the book. The sets of a smaller
/// grid are among them.
pub(super) fn table(book: &Manuscript) -> CombinationTable {
    let words = &book.design.words;
    let shapes = book.cages().map(|(shape, _)| shape);
    let shape = shapes.max_by_key(|it| it.size()).unwrap_or(Shape::NINE);
    // Up to five cells at least, so that replacing a puzzle seldom changes the pages.
    let largest = book
        .cages()
        .map(|(_, cage)| cage.cells().len())
        .fold(5, usize::max);
    let row = |count: usize, sum: usize| {
        let sets = with_sum(count, sum as i32)
            .iter()
            .map(|&set| DigitSet::from_bits(set));
        let sets: Vec<_> = sets
            .filter(|&set| (set - shape.digits()).is_empty())
            .map(|set| set.to_string())
            .collect();
        (!sets.is_empty()).then_some(CombinationRow { sum, sets })
    };
    let group = |count: usize| CombinationGroup {
        title: words.fill("clue-cells", &[("count", &count)]),
        sums: (1..=shape.house_sum())
            .filter_map(|sum| row(count, sum))
            .collect(),
    };
    CombinationTable {
        note: words.fill(
            "clue-combinations-note",
            &[("size", &format!("{0}×{0}", shape.size()))],
        ),
        groups: (2..=largest.min(shape.size() - 1)).map(group).collect(),
    }
}

//! Quick puzzles in place of those that are yet to be generated, for a rehearsal of the layout.

use super::ChosenPuzzle;
use super::draft::ChapterPick;
use crate::book::file::PuzzleSource;
use crate::generate::{Generator, Order};
use crate::logic::{self, Level};
use crate::model::{Puzzle, Regions, Rules};
use crate::solve::{Proven, prove};

/// The book's puzzles so far, with stand-ins for the rest. They have the size and the rules of their
/// chapter, and its level or else `any_level`. `None` if an order has no such puzzle.
pub(super) fn puzzles(parts: &[ChapterPick], any_level: Level) -> Option<Vec<ChosenPuzzle>> {
    let mut puzzles = Vec::new();
    for (chapter, part) in parts.iter().enumerate() {
        puzzles.extend(
            part.picks
                .iter()
                .map(|pick| ChosenPuzzle::of(pick, chapter)),
        );
        if let PuzzleSource::Drawn(drawing) = &part.chapter.source
            && part.picks.len() < drawing.count
        {
            let proven = stand_in(&drawing.order)?;
            let mut grade = logic::grade(&proven);
            grade.level = drawing.order.level.unwrap_or(any_level);
            let copy = |_| ChosenPuzzle::new(proven.clone(), grade, String::new(), chapter);
            puzzles.extend((part.picks.len()..drawing.count).map(copy));
        }
    }
    Some(puzzles)
}

/// A beginner's puzzle. Its regions are the boxes, since a layout can take long to find.
fn stand_in(order: &Order) -> Option<Proven> {
    let shape = order.shape;
    let quick = Order {
        shape,
        rules: order.rules.without_regions(),
        level: Some(Level::Beginner),
        ..Order::default()
    };
    let proven = Generator::new(&quick, 0).ok()?.watch(|_| Ok(())).ok()?;
    if !order.rules.needs_regions() {
        return Some(proven);
    }
    let clues = proven.puzzle().rules().clues().to_vec();
    let rules = Rules::of_parts(shape, order.rules, Some(Regions::of_boxes(shape)), clues).ok()?;
    prove(&Puzzle::new(rules, proven.puzzle().givens().clone()).ok()?).ok()
}

//! Quick puzzles in place of those that are yet to be generated, for a rehearsal of the layout.

use super::ChosenPuzzle;
use super::draft::ChapterPick;
use crate::book::calendar::weekday;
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
        if let Some(schedule) = part.chapter.schedule() {
            let (first, missing) = (
                puzzles.len() - part.picks.len(),
                part.missing_days(schedule),
            );
            for (&day, drawing) in &schedule.week {
                let (proven, grade) = graded(&drawing.order, any_level)?;
                let copy = |&date| ChosenPuzzle {
                    date: Some(date),
                    ..ChosenPuzzle::new(proven.clone(), grade, String::new(), chapter)
                };
                puzzles.extend(missing.iter().filter(|&&it| weekday(it) == day).map(copy));
            }
            puzzles[first..].sort_by_key(|it| it.date);
        }
        if let PuzzleSource::Drawn(drawing) = &part.chapter.source
            && part.picks.len() < drawing.count
        {
            let (proven, grade) = graded(&drawing.order, any_level)?;
            let copy = |_| ChosenPuzzle::new(proven.clone(), grade, String::new(), chapter);
            puzzles.extend((part.picks.len()..drawing.count).map(copy));
        }
    }
    Some(puzzles)
}

fn graded(order: &Order, any_level: Level) -> Option<(Proven, logic::Grade)> {
    let proven = stand_in(order)?;
    let mut grade = logic::grade(&proven);
    grade.level = order.level.unwrap_or(any_level);
    Some((proven, grade))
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

//! What the rules have in common that mark a relation between two neighbours.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Absence, Clues, Sketch};
use crate::constraint::{Constraint, Relation, Tie};
use crate::grid::{Clue, ClueKind, Shape};

/// Each kind of mark, and what it says of two digits.
pub(super) type Meanings = &'static [(ClueKind, fn(u8, u8) -> bool)];

pub(super) fn lower(
    meanings: Meanings,
    absence: Absence,
    shape: Shape,
    clues: &Clues,
) -> Vec<Constraint> {
    let (mut constraints, mut marked) = (Vec::new(), Vec::new());
    for &(kind, holds) in meanings {
        let relation = Relation::of(shape.size(), holds);
        for cells in clues.of(kind).map(|it| [it.cells()[0], it.cells()[1]]) {
            constraints.push(Constraint::Pair(cells, relation, Tie::Marked));
            marked.push(cells);
        }
    }
    if absence == Absence::IsClue {
        let neither = Relation::of(shape.size(), |a, b| meanings.iter().all(|it| !it.1(a, b)));
        let bare = shape.sides().filter(|cells| !marked.contains(cells));
        constraints.extend(bare.map(|cells| Constraint::Pair(cells, neither, Tie::Unmarked)));
    }
    constraints
}

/// Draws every mark that is true, or where a missing one says nothing, most of them.
pub(super) fn sketch(meanings: Meanings, absence: Absence, sketch: &mut Sketch<'_>) {
    let share = match (absence, sketch.is_shared) {
        (Absence::IsClue, _) => 1.0,
        (_, false) => 0.7,
        (_, true) => 0.35,
    };
    for cells in sketch.shape().sides() {
        let [a, b] = cells.map(|cell| sketch.value(cell));
        let fitting: Vec<_> = meanings.iter().filter(|it| it.1(a, b)).collect();
        if let Some(&&(kind, _)) = fitting.choose(sketch.rng)
            && sketch.rng.random_bool(share)
        {
            sketch.clues.push(Clue::new(kind, cells));
        }
    }
}

//! What the cages and marks rule out in a chain, when singles give no more.

use super::follow::Supposed;
use super::trail::Trail;
use crate::constraint::{SmallSet, indices};
use crate::logic::bits::{lowest, members};
use crate::logic::techniques::claim::Claim;
use crate::logic::techniques::clues::fillings::Fillings;
use crate::logic::{Reason, Technique};

/// Reading a sum takes about as long as so many nodes of a chain.
const NODES_PER_SUM: usize = 100;

/// Adds the removals of every clue whose cells have changed, and gives the work that this took.
pub(super) fn add_removals(state: &mut Supposed, trail: &mut Trail) -> usize {
    let board = state.board;
    let Some(clues) = &board.clues else { return 0 };
    let before = if state.read.is_empty() {
        &board.candidates[..]
    } else {
        &state.read
    };
    let changed = indices(board.open()).filter(|&cell| state.candidates[cell] != before[cell]);
    let changed: SmallSet = changed.fold(0, |all, cell| all | 1 << cell);
    state.read.clone_from(&state.candidates);
    let mut work = clues.pairs.len();
    for pair in clues
        .pairs
        .iter()
        .filter(|it| it.set() & changed != 0 && it.set() & !board.open() == 0)
    {
        let kept = pair
            .relation
            .supported(pair.cells.map(|cell| state.candidates[cell]));
        remove(state, trail, pair.set(), |cell| {
            kept[usize::from(cell == pair.cells[1])]
        });
    }
    for total in clues.totals().filter(|it| it.cells() & changed != 0) {
        let open = board.remainder(total);
        let ways = Fillings::of(open, &state.candidates, &clues.sums, |_| true);
        remove(state, trail, open.cells(), |cell| ways.digits_of(cell));
        work += NODES_PER_SUM;
    }
    work
}

/// Leaves the cells of a clue the digits that are `kept`, because of what its other cells have become.
fn remove(state: &Supposed, trail: &mut Trail, cells: SmallSet, kept: impl Fn(usize) -> u16) {
    for cell in indices(cells).filter(|&it| state.candidates[it] & !kept(it) != 0) {
        let mut causes = Vec::new();
        for other in indices(cells & !(1 << cell)) {
            let left = state.candidates[other];
            let filled = Claim::new(other, lowest(left), true);
            match left.is_power_of_two() && trail.position(filled).is_some() {
                true => causes.push(filled),
                false => causes.extend(state.digits_gone(other, left)),
            }
        }
        // What has no cause here is a step of its own, and an easier one.
        for digit in members(state.candidates[cell] & !kept(cell)).filter(|_| !causes.is_empty()) {
            let claim = Claim::new(cell, digit, false);
            trail.add_joint(
                claim,
                Reason::Pattern(Technique::ClueChains),
                causes.iter().copied(),
            );
        }
    }
}

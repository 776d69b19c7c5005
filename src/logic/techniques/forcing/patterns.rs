//! The patterns that a chain may use when singles give no more.

use super::follow::Supposed;
use super::trail::Trail;
use crate::logic::bits::{find_locked, members};
use crate::logic::techniques::claim::Claim;
use crate::logic::techniques::{fish, locking};
use crate::logic::{Reason, Technique};

/// Adds the removals of every pattern of the first kind that has any.
pub(super) fn add_removals(state: &Supposed, trail: &mut Trail) {
    let before = trail.nodes.len();
    for add in [locked_candidates, hidden_pairs, naked_pairs, x_wings] {
        add(state, trail);
        if trail.nodes.len() > before {
            return;
        }
    }
}

/// Removes a digit from those of these places of a house that still have it.
fn remove(
    (state, trail): (&Supposed, &mut Trail),
    (house, places, digit): (usize, u16, usize),
    technique: Technique,
    causes: impl Iterator<Item = Claim> + Clone,
) {
    for cell in state
        .board
        .topology
        .cells_at(house, state.places[house][digit] & places)
    {
        trail.add_joint(
            Claim::new(cell, digit, false),
            Reason::Pattern(technique),
            causes.clone(),
        );
    }
}

fn each_pair(sets: &[u16; 16], mut visit: impl FnMut(u16, u16)) {
    find_locked(sets, 2, |chosen, union| {
        visit(chosen, union);
        None::<()>
    });
}

/// The houses that the assumption has touched. The board itself has none of these patterns.
fn changed_houses(state: &Supposed) -> impl Iterator<Item = usize> {
    (state.board.topology.houses())
        .filter(|&house| state.places[house] != state.board.places[house])
}

fn locked_candidates(state: &Supposed, trail: &mut Trail) {
    for crossing in state.board.topology.intersections() {
        for digit in members(locking::locked_digits(&state.places, crossing)) {
            let causes = state.places_gone(crossing.base, digit, crossing.in_base);
            let victims = (crossing.cover, !crossing.in_cover, digit);
            remove(
                (state, trail),
                victims,
                locking::technique(&state.board.topology, crossing),
                causes,
            );
        }
    }
}

fn hidden_pairs(state: &Supposed, trail: &mut Trail) {
    for house in changed_houses(state) {
        each_pair(&state.places[house], |pair, places| {
            let causes = members(pair).flat_map(|digit| state.places_gone(house, digit, places));
            for digit in members(state.board.missing[house] & !pair) {
                remove(
                    (state, trail),
                    (house, places, digit),
                    Technique::HiddenPair,
                    causes.clone(),
                );
            }
        });
    }
}

fn naked_pairs(state: &Supposed, trail: &mut Trail) {
    let topology = &*state.board.topology;
    for house in changed_houses(state) {
        each_pair(
            &topology.gather(house, &state.candidates),
            |places, pair| {
                let causes = (topology.cells_at(house, places))
                    .flat_map(|cell| state.digits_gone(cell, pair));
                for digit in members(pair) {
                    remove(
                        (state, trail),
                        (house, !places, digit),
                        Technique::NakedPair,
                        causes.clone(),
                    );
                }
            },
        );
    }
}

fn x_wings(state: &Supposed, trail: &mut Trail) {
    let topology = &*state.board.topology;
    for (lines, across) in fish::orientations(topology) {
        for digit in 0..topology.size {
            each_pair(
                &fish::places_by_line(&state.places, &lines[..topology.size], digit),
                |bases, covers| {
                    let causes = members(bases)
                        .flat_map(|line| state.places_gone(lines[line].into(), digit, covers));
                    for line in members(covers) {
                        remove(
                            (state, trail),
                            (across[line].into(), !bases, digit),
                            Technique::XWing,
                            causes.clone(),
                        );
                    }
                },
            );
        }
    }
}

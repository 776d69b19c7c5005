//! Forcing chains that branch: Nishio, multiple chains, and dynamic chains with and without patterns.
//!
//! Each candidate is assumed true, and false. An assumption that contradicts itself is wrong, and a
//! consequence of every case is right. The proof with the fewest nodes is the step.

mod clues;
mod follow;
mod patterns;
#[cfg(test)]
mod tests;
mod trail;

use super::ChainWork;
use super::claim::{Claim, step_of_chains};
use crate::logic::bits::{count, members};
use crate::logic::board::Board;
use crate::logic::{Form, Step, Technique};
use follow::Supposed;
use trail::{Numbers, Trail};

/// What a link may rest on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Any earlier links, all on the digit of the assumption.
    OneDigit,
    /// The link before it.
    Static,
    /// Any earlier links.
    Dynamic,
    /// Any earlier links, and the locked candidates, pairs and X-wings that they leave.
    Patterns,
    /// Any earlier links, and what a cage or a mark makes of them.
    Clues,
}

pub(super) fn find(
    board: &Board,
    reach: Reach,
    technique: Technique,
    work: &mut ChainWork,
) -> Option<Step> {
    let numbers = Numbers::new(board);
    let mut search = ForcingSearch {
        board,
        reach,
        technique,
        fewest: usize::MAX,
        best: None,
    };
    let mut supposed = Supposed::new(board, reach);
    let mut trails = [Trail::new(&numbers), Trail::new(&numbers)];
    // For each cell, what follows from each of its candidates.
    let mut cases: Vec<Vec<Trail>> = vec![Vec::new(); board.topology.cell_count()];
    for cell in board.empty.iter() {
        for digit in members(board.candidates[cell]) {
            let sides = if reach == Reach::Static { 1 } else { 2 };
            for (trail, holds) in trails[..sides].iter_mut().zip([true, false]) {
                supposed.follow(Claim::new(cell, digit, holds), search.fewest, trail, work)?;
                search.contradiction(trail);
            }
            if matches!(reach, Reach::Dynamic | Reach::Patterns | Reach::Clues) {
                search.agreement(&[&trails[0], &trails[1]], Form::Double, None);
            }
            if reach != Reach::OneDigit {
                cases[cell].push(trails[0].clone());
            }
        }
        if reach != Reach::OneDigit {
            search.cases_ending_at(cell, &cases);
        }
    }
    search.best
}

struct ForcingSearch<'a> {
    board: &'a Board,
    reach: Reach,
    technique: Technique,
    /// The nodes of the best step.
    fewest: usize,
    best: Option<Step>,
}

impl ForcingSearch<'_> {
    fn contradiction(&mut self, trail: &Trail) {
        let Some(ends) = trail.contradiction else {
            return;
        };
        let conclusion = trail.nodes[0].claim.opposite();
        self.offer(
            ends.map(|end| (trail, end)).into_iter(),
            conclusion,
            Form::Contradiction,
            None,
        );
    }

    /// Compares the candidates of a cell, and the places of each digit in a house that end there.
    fn cases_ending_at(&mut self, cell: usize, cases: &[Vec<Trail>]) {
        let board = self.board;
        // Two static cases make a single chain, which has been tried.
        let least = if self.reach == Reach::Static { 3 } else { 2 };
        let mut branches: Vec<&Trail> = cases[cell].iter().collect();
        if branches.len() >= least {
            self.agreement(&branches, Form::Cell, None);
        }
        for digit in members(board.candidates[cell]) {
            for seat in board.topology.seats(cell) {
                let places = board.places[seat.house()][digit];
                if places / 2 < seat.place && count(places) >= least {
                    let case = |cell: usize| {
                        &cases[cell][count(board.candidates[cell] & ((1 << digit) - 1))]
                    };
                    branches.clear();
                    branches.extend(board.topology.cells_at(seat.house(), places).map(case));
                    self.agreement(&branches, Form::House, Some(seat.house()));
                }
            }
        }
    }

    /// Offers each consequence that all of these cases have.
    fn agreement(&mut self, cases: &[&Trail], form: Form, house: Option<usize>) {
        let shortest = cases.iter().min_by_key(|trail| trail.nodes.len());
        for node in shortest.map_or(&[][..], |trail| &trail.nodes) {
            let ends = cases
                .iter()
                .map(|&trail| Some((trail, trail.position(node.claim)?)));
            if ends.clone().all(|end| end.is_some()) {
                self.offer(ends.flatten(), node.claim, form, house);
            }
        }
    }

    /// Keeps the proof that is made of the chains to these `ends`, if it is the shortest.
    fn offer<'t>(
        &mut self,
        ends: impl Iterator<Item = (&'t Trail<'t>, usize)> + Clone,
        conclusion: Claim,
        form: Form,
        house: Option<usize>,
    ) {
        let at_least: usize = ends
            .clone()
            .map(|(trail, end)| usize::from(trail.nodes[end].depth))
            .sum();
        if at_least >= self.fewest {
            return;
        }
        let nodes = ends
            .clone()
            .map(|(trail, end)| trail.proof(end).len())
            .sum();
        if nodes >= self.fewest {
            return;
        }
        let mut chains: Vec<_> = ends
            .map(|(trail, end)| trail.chain(self.board, end))
            .collect();
        let mut form = form;
        if form == Form::Contradiction && chains[0].links.len() == 1 {
            chains.remove(0);
            form = Form::Refutation;
        }
        let rating = self.technique.base_rating().lengthened(nodes);
        let step = Step {
            houses: house.into_iter().collect(),
            ..step_of_chains(self.technique, rating, form, chains)
        };
        (self.fewest, self.best) = (nodes, Some(conclusion.conclude(self.board, step)));
    }
}

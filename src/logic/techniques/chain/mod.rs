//! Cycles and single forcing chains.
//!
//! All of them are a path of strong and weak links in turn, from "not a" to "b", which shows that
//! a or b holds. If b is a, it is placed. If a third candidate clashes with both, it is removed,
//! and is the chain's first and last node. If a and b clash too, the path closes to a cycle.

mod graph;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::ChainWork;
use super::claim::{Claim, by_cell, step_of_chains};
use crate::logic::board::Board;
use crate::logic::{Chain, Form, Rating, Reason, Step, Technique};
use crate::model::{Cell, Digit};
use graph::{Candidate, Graph, Links, clash, strong_links, victim};

/// The lowest-rated chain or cycle, and among those the shortest.
pub(super) fn find(board: &Board, work: &mut ChainWork) -> Option<Step> {
    let mut search = ChainSearch {
        board,
        best: None,
        queue: Vec::new(),
        seen: Vec::new(),
    };
    for links in [Links::X, Links::Y, Links::Mixed] {
        if !search.is_worthwhile(links, 4) {
            continue;
        }
        let graph = Graph::new(board, links);
        search.seen = vec![[u16::MAX; 2]; graph.nodes.len()];
        search.queue.resize(2 * graph.nodes.len() + 1, (0, 0));
        for start in 0..graph.nodes.len() {
            work.spend(search.explore(&graph, links, start as u16))?;
        }
    }
    search.best.map(|path| path.step(board))
}

fn cycle_technique(links: Links) -> Technique {
    match links {
        Links::X => Technique::XCycle,
        Links::Y => Technique::YCycle,
        Links::Mixed => Technique::MixedCycle,
    }
}

/// Lower is better: the rating, the nodes, and then cycles before chains.
type Rank = (Rating, usize, Technique);

fn rank(technique: Technique, nodes: usize) -> Rank {
    (technique.base_rating().lengthened(nodes), nodes, technique)
}

#[derive(Clone, Copy)]
enum ChainEnd {
    Placement,
    Removal(Candidate),
    Cycle,
}

struct ChainPath {
    rank: Rank,
    links: Links,
    /// False and true in turn.
    candidates: Vec<Candidate>,
    ending: ChainEnd,
}

struct ChainSearch<'a> {
    board: &'a Board,
    best: Option<ChainPath>,
    /// The nodes reached from the start, each with the position of the one before it.
    queue: Vec<(u16, u16)>,
    /// For each node as false and as true, the last start that reached it.
    seen: Vec<[u16; 2]>,
}

impl ChainSearch<'_> {
    fn beats_best(&self, rank: Rank) -> bool {
        self.best.as_ref().is_none_or(|best| rank < best.rank)
    }

    /// Whether a path of this length could beat the best.
    fn is_worthwhile(&self, links: Links, length: usize) -> bool {
        self.beats_best(rank(cycle_technique(links), length))
    }

    /// Breadth first from "not `start`", so that each node is reached by a shortest path.
    /// Counts the nodes that it reaches.
    fn explore(&mut self, graph: &Graph, links: Links, start: u16) -> usize {
        self.queue[0] = (start, 0);
        self.seen[usize::from(start)][0] = start;
        let (mut level, mut length) = (0..1, 2);
        while !level.is_empty() && self.is_worthwhile(links, length) {
            level = self.advance(graph, level, false, start);
            for end in level.clone() {
                // A path to an earlier node has been judged from its other end.
                if self.queue[end].0 >= start {
                    self.judge(graph, links, end, length);
                }
            }
            length += 2;
            if self.is_worthwhile(links, length) {
                level = self.advance(graph, level, true, start);
            }
        }
        level.end
    }

    /// Queues the new nodes that follow from those at `level`, and gives their positions.
    #[inline]
    fn advance(
        &mut self,
        graph: &Graph,
        level: Range<usize>,
        holds: bool,
        start: u16,
    ) -> Range<usize> {
        let (queue, seen, mut end) = (&mut self.queue[..], &mut self.seen[..], level.end);
        for from in level.clone() {
            for &node in graph.implied_by(queue[from].0.into(), holds) {
                // Whether a node is new cannot be predicted, so it is written either way.
                let seen = &mut seen[usize::from(node)][usize::from(!holds)];
                queue[end] = (node, from as u16);
                end += usize::from(std::mem::replace(seen, start) != start);
            }
        }
        level.end..end
    }

    /// Keeps the path to the node at `end` of the queue, if it proves something and is the best.
    fn judge(&mut self, graph: &Graph, links: Links, end: usize, length: usize) {
        let candidate = |at: usize| graph.nodes[usize::from(self.queue[at].0)].candidate;
        let (first, last) = (candidate(0), candidate(end));
        let chain = if links == Links::X {
            Technique::XChain
        } else {
            Technique::ForcingChain
        };
        let (ending, rank) = if first == last {
            (ChainEnd::Placement, rank(chain, length))
        } else {
            match victim(self.board, first, last) {
                None => return,
                Some(_) if first.1 == last.1 && clash(self.board, first, last) => {
                    (ChainEnd::Cycle, rank(cycle_technique(links), length))
                }
                Some(victim) => (ChainEnd::Removal(victim), rank(chain, length + 2)),
            }
        };
        if self.beats_best(rank) {
            let back = std::iter::successors(Some(end), |&at| Some(self.queue[at].1.into()));
            let mut candidates: Vec<_> = back.take(length).map(candidate).collect();
            candidates.reverse();
            self.best = Some(ChainPath {
                rank,
                links,
                candidates,
                ending,
            });
        }
    }
}

impl ChainPath {
    fn step(&self, board: &Board) -> Step {
        let (rating, _, technique) = self.rank;
        let path = (self
            .candidates
            .iter()
            .zip([false, true].into_iter().cycle()))
        .map(|(&(cell, digit), holds)| Claim::new(cell, digit, holds));
        let mut claims: Vec<Claim> = path.collect();
        if let ChainEnd::Removal((cell, digit)) = self.ending {
            claims.insert(0, Claim::new(cell, digit, true));
            claims.push(Claim::new(cell, digit, false));
        }
        let step = |form| step_of_chains(technique, rating, form, vec![self.chain(board, &claims)]);
        match self.ending {
            ChainEnd::Cycle => Step {
                removals: by_cell(self.cycle_victims(board)),
                ..step(Form::Cycle)
            },
            _ => claims[0].opposite().conclude(board, step(Form::Refutation)),
        }
    }

    fn chain(&self, board: &Board, claims: &[Claim]) -> Chain {
        let reason = |from: Claim, to: Claim| {
            let mut strong = strong_links(board, self.links, (from.cell(), from.digit()));
            let link = strong.find(|&(other, _)| to.holds && other == (to.cell(), to.digit()));
            link.map_or(Reason::Conflict, |(_, reason)| reason)
        };
        let assumption = claims[0].link(board, Reason::Assumed, Vec::new());
        let rest = (claims.windows(2).enumerate())
            .map(|(at, pair)| pair[1].link(board, reason(pair[0], pair[1]), vec![at]));
        Chain {
            links: std::iter::once(assumption).chain(rest).collect(),
        }
    }

    /// In a cycle every other node holds, one way round or the other. So a cell loses a digit if it
    /// sees that digit in a node of each kind.
    fn cycle_victims(&self, board: &Board) -> impl Iterator<Item = (Cell, Digit)> {
        let side = |parity: usize| self.candidates.iter().skip(parity).step_by(2);
        let pairs = side(0).flat_map(move |a| side(1).map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.1 == b.1).flat_map(|(a, b)| {
            let victims = board.topology.seeing([a.0, b.0], board.holders[a.1]);
            victims.iter().filter_map(|cell| board.placement(cell, a.1))
        })
    }
}

//! The links between candidates.
//!
//! Of two candidates with a strong link at least one holds: they are the last two of a cell, or
//! the last two places of a digit in a house. Of two with a weak link at most one holds.

use std::ops::Range;

use crate::logic::Reason;
use crate::logic::bits::{is_pair, lowest, members};
use crate::logic::board::Board;
use crate::model::CellSet;

/// A digit in a cell.
pub(super) type Candidate = (usize, usize);

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Those on one digit.
    X,
    /// Strong links within cells, and weak ones between them.
    Y,
    Mixed,
}

/// The candidates that have a strong link, which are all that can be inside a chain.
pub(super) struct Graph {
    pub nodes: Vec<ChainNode>,
    edges: Vec<u16>,
}

pub(super) struct ChainNode {
    pub candidate: Candidate,
    strong: Range<usize>,
    weak: Range<usize>,
}

impl Graph {
    pub fn new(board: &Board, links: Links) -> Self {
        let mut numbers = vec![[0; 16]; board.topology.cell_count()];
        let mut linked = [CellSet::EMPTY; 16];
        let mut nodes = Vec::with_capacity(128);
        for cell in board.empty.iter() {
            for digit in members(board.candidates[cell]) {
                if strong_links(board, links, (cell, digit)).next().is_some() {
                    numbers[cell][digit] = nodes.len() as u16;
                    linked[digit].insert(cell);
                    nodes.push(ChainNode {
                        candidate: (cell, digit),
                        strong: 0..0,
                        weak: 0..0,
                    });
                }
            }
        }
        let mut edges = Vec::with_capacity(8 * nodes.len());
        for node in &mut nodes {
            let (cell, digit) = node.candidate;
            let start = edges.len();
            edges.extend(
                strong_links(board, links, node.candidate)
                    .map(|((cell, digit), _)| numbers[cell][digit]),
            );
            node.strong = start..edges.len();
            if links == Links::Mixed {
                let others = members(board.candidates[cell] & !(1 << digit));
                edges.extend(
                    others
                        .filter(|&other| linked[other].contains(cell))
                        .map(|other| numbers[cell][other]),
                );
            }
            let peers = linked[digit] & board.topology.peers(cell);
            edges.extend(peers.iter().map(|peer| numbers[peer][digit]));
            node.weak = node.strong.end..edges.len();
        }
        Self { nodes, edges }
    }

    /// The nodes that are false if this one `holds`, or true if it does not.
    #[inline]
    pub fn implied_by(&self, node: usize, holds: bool) -> &[u16] {
        let node = &self.nodes[node];
        &self.edges[if holds { &node.weak } else { &node.strong }.clone()]
    }
}

/// The candidates that hold if this one does not, and why.
#[inline]
pub(super) fn strong_links(
    board: &Board,
    links: Links,
    (cell, digit): Candidate,
) -> impl Iterator<Item = (Candidate, Reason)> {
    let digits = board.candidates[cell];
    let in_cell = (links != Links::X && is_pair(digits))
        .then(|| ((cell, lowest(digits & !(1 << digit))), Reason::OnlyDigit));
    let seats = if links == Links::Y {
        &[]
    } else {
        board.topology.seats(cell)
    };
    let in_houses = seats.iter().filter_map(move |seat| {
        let other = board.places[seat.house()][digit] & !seat.place;
        other.is_power_of_two().then(|| {
            let other = board.topology.cell_at(seat.house(), lowest(other));
            ((other, digit), Reason::OnlyPlace(seat.house()))
        })
    });
    in_cell.into_iter().chain(in_houses)
}

/// Whether two different candidates exclude each other.
#[inline]
pub(super) fn clash(board: &Board, (cell, digit): Candidate, other: Candidate) -> bool {
    if digit == other.1 {
        board.topology.sees(cell, other.0)
    } else {
        cell == other.0
    }
}

/// The first candidate that clashes with both of two different ones.
#[inline]
pub(super) fn victim(board: &Board, a: Candidate, b: Candidate) -> Option<Candidate> {
    if a.1 == b.1 {
        let cell = board
            .topology
            .seeing([a.0, b.0], board.holders[a.1])
            .iter()
            .next()?;
        Some((cell, a.1))
    } else if a.0 == b.0 {
        let digit = members(board.candidates[a.0] & !(1 << a.1 | 1 << b.1)).next()?;
        Some((a.0, digit))
    } else if board.topology.sees(a.0, b.0) {
        let crossed = [(a.0, b.1), (b.0, a.1)].into_iter();
        crossed
            .filter(|&(cell, digit)| board.candidates[cell] & 1 << digit != 0)
            .min()
    } else {
        None
    }
}

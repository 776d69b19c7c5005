//! Drawing the consequences of an assumption, nearest first.

use super::trail::Trail;
use super::{Reach, clues, patterns};
use crate::logic::Reason;
use crate::logic::bits::{lowest, members};
use crate::logic::board::Board;
use crate::logic::techniques::ChainWork;
use crate::logic::techniques::claim::Claim;
use crate::model::CellSet;

/// The board as it would be under an assumption.
pub(super) struct Supposed<'a> {
    pub board: &'a Board,
    reach: Reach,
    /// As on the board, less the removals whose consequences have been drawn.
    pub candidates: Vec<u16>,
    pub places: Vec<[u16; 16]>,
    /// For each digit, the cells that no placement has ruled out yet.
    open: [CellSet; 16],
    /// The candidates when the cages and marks were last read.
    pub read: Vec<u16>,
}

impl<'a> Supposed<'a> {
    pub fn new(board: &'a Board, reach: Reach) -> Self {
        Self {
            board,
            reach,
            candidates: board.candidates[..board.topology.cell_count()].to_vec(),
            places: board.places[board.topology.houses()].to_vec(),
            open: board.holders,
            read: Vec::new(),
        }
    }

    /// Fills the trail until nothing more follows, it contradicts itself, or it is `depth` deep.
    pub fn follow(
        &mut self,
        assumption: Claim,
        depth: usize,
        trail: &mut Trail,
        work: &mut ChainWork,
    ) -> Option<()> {
        let board = self.board;
        self.open = board.holders;
        self.read.clear();
        if self.reach != Reach::Static {
            self.candidates
                .copy_from_slice(&board.candidates[..board.topology.cell_count()]);
            self.places
                .copy_from_slice(&board.places[board.topology.houses()]);
        }
        trail.restart(assumption);
        let mut at = 0;
        while trail.contradiction.is_none() {
            if at == trail.nodes.len() && self.reach == Reach::Patterns {
                work.spend(board.topology.intersections().len())?;
                patterns::add_removals(self, trail);
            } else if at == trail.nodes.len() && self.reach == Reach::Clues {
                work.spend(clues::add_removals(self, trail))?;
            }
            match trail
                .nodes
                .get(at)
                .filter(|node| usize::from(node.depth) < depth)
            {
                Some(node) if node.claim.holds => self.after_placement(node.claim, at, trail),
                Some(node) => self.after_removal(node.claim, trail),
                None => break,
            }
            at += 1;
        }
        work.spend(trail.nodes.len())
    }

    #[inline]
    fn after_placement(&mut self, claim: Claim, at: usize, trail: &mut Trail) {
        let (cell, digit) = (claim.cell(), claim.digit());
        if self.reach != Reach::OneDigit {
            for other in members(self.candidates[cell] & !(1 << digit)) {
                trail.add(Claim::new(cell, other, false), Reason::Conflict, at);
            }
        }
        let peers = self.open[digit] & self.board.topology.peers(cell);
        self.open[digit] = self.open[digit] - peers;
        for peer in peers.iter() {
            trail.add(Claim::new(peer, digit, false), Reason::Conflict, at);
        }
    }

    #[inline]
    fn after_removal(&mut self, claim: Claim, trail: &mut Trail) {
        let (board, cell, digit) = (self.board, claim.cell(), claim.digit());
        let is_dynamic = self.reach != Reach::Static;
        let left = self.candidates[cell] & !(1 << digit);
        if is_dynamic {
            self.candidates[cell] = left;
        }
        if left.is_power_of_two() && self.reach != Reach::OneDigit {
            let gone = self.digits_gone(cell, left);
            trail.add_joint(
                Claim::new(cell, lowest(left), true),
                Reason::OnlyDigit,
                gone,
            );
        }
        for seat in board.topology.seats(cell) {
            let house = seat.house();
            let left = self.places[house][digit] & !seat.place;
            if is_dynamic {
                self.places[house][digit] = left;
            }
            if left.is_power_of_two() {
                let only = Claim::new(board.topology.cell_at(house, lowest(left)), digit, true);
                trail.add_joint(
                    only,
                    Reason::OnlyPlace(house),
                    self.places_gone(house, digit, left),
                );
            }
        }
    }

    /// The removals that confine a cell to the digits `left`.
    #[inline]
    pub fn digits_gone(&self, cell: usize, left: u16) -> impl Iterator<Item = Claim> + Clone {
        members(self.board.candidates[cell] & !left)
            .map(move |digit| Claim::new(cell, digit, false))
    }

    /// The removals that confine a digit to the places `left` of a house.
    #[inline]
    pub fn places_gone(
        &self,
        house: usize,
        digit: usize,
        left: u16,
    ) -> impl Iterator<Item = Claim> + Clone {
        let cells = self
            .board
            .topology
            .cells_at(house, self.board.places[house][digit] & !left);
        cells.map(move |cell| Claim::new(cell, digit, false))
    }
}

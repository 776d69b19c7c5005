//! What follows from one assumption, with the causes of each consequence.

use std::ops::Range;

use crate::logic::bits::members;
use crate::logic::board::Board;
use crate::logic::techniques::claim::Claim;
use crate::logic::{Chain, Reason};

/// A number for each claim about a board, without gaps.
pub(super) struct Numbers {
    of_candidate: Vec<[u16; 16]>,
    count: usize,
}

impl Numbers {
    pub fn new(board: &Board) -> Self {
        let mut of_candidate = vec![[0; 16]; board.topology.cell_count()];
        let mut count = 0;
        for cell in board.empty.iter() {
            for digit in members(board.candidates[cell]) {
                of_candidate[cell][digit] = count as u16;
                count += 2;
            }
        }
        Self {
            of_candidate,
            count,
        }
    }

    #[inline]
    pub fn of(&self, claim: Claim) -> usize {
        usize::from(self.of_candidate[claim.cell()][claim.digit()]) + usize::from(claim.holds)
    }
}

#[derive(Clone)]
pub(super) struct TrailNode {
    pub claim: Claim,
    /// The nodes on the longest way here from the assumption, which a proof cannot do without.
    pub depth: u16,
    reason: Reason,
    causes: Range<u32>,
}

/// The assumption, then its consequences in the order in which they were drawn.
#[derive(Clone)]
pub(super) struct Trail<'a> {
    numbers: &'a Numbers,
    pub nodes: Vec<TrailNode>,
    causes: Vec<u16>,
    /// For each claim, its position plus one.
    positions: Vec<u16>,
    /// The positions of the first two nodes that are opposites.
    pub contradiction: Option<[usize; 2]>,
}

impl<'a> Trail<'a> {
    pub fn new(numbers: &'a Numbers) -> Self {
        Self {
            numbers,
            nodes: Vec::new(),
            causes: Vec::new(),
            positions: vec![0; numbers.count],
            contradiction: None,
        }
    }

    pub fn restart(&mut self, assumption: Claim) {
        self.nodes.clear();
        self.causes.clear();
        self.positions.fill(0);
        self.contradiction = None;
        self.push(assumption, Reason::Assumed, 0, 0);
    }

    #[inline]
    pub fn position(&self, claim: Claim) -> Option<usize> {
        usize::from(self.positions[self.numbers.of(claim)]).checked_sub(1)
    }

    /// Adds a claim that follows from the node at `cause`, unless it is known.
    #[inline]
    pub fn add(&mut self, claim: Claim, reason: Reason, cause: usize) {
        if self.position(claim).is_none() {
            self.causes.push(cause as u16);
            self.push(
                claim,
                reason,
                self.causes.len() - 1,
                self.nodes[cause].depth,
            );
        }
    }

    /// Adds a claim that follows from several, unless it is known.
    #[inline]
    pub fn add_joint(&mut self, claim: Claim, reason: Reason, causes: impl Iterator<Item = Claim>) {
        if self.position(claim).is_some() {
            return;
        }
        let (start, mut depth) = (self.causes.len(), 0);
        for cause in causes {
            let at = self
                .position(cause)
                .expect("a cause comes before its effect");
            depth = depth.max(self.nodes[at].depth);
            self.causes.push(at as u16);
        }
        self.push(claim, reason, start, depth);
    }

    #[inline]
    fn push(&mut self, claim: Claim, reason: Reason, first_cause: usize, depth: u16) {
        if let (None, Some(opposite)) = (self.contradiction, self.position(claim.opposite())) {
            self.contradiction = Some([opposite, self.nodes.len()]);
        }
        let causes = first_cause as u32..self.causes.len() as u32;
        self.nodes.push(TrailNode {
            claim,
            depth: depth + 1,
            reason,
            causes,
        });
        self.positions[self.numbers.of(claim)] = self.nodes.len() as u16;
    }

    fn causes(&self, at: usize) -> impl Iterator<Item = usize> {
        let Range { start, end } = self.nodes[at].causes;
        self.causes[start as usize..end as usize]
            .iter()
            .map(|&cause| cause.into())
    }

    /// The positions of the node at `end` and of all that it rests on.
    pub fn proof(&self, end: usize) -> Vec<usize> {
        let mut seen = vec![false; end];
        let mut proof = Vec::with_capacity(64);
        proof.push(end);
        let mut done = 0;
        while let Some(&at) = proof.get(done) {
            proof.extend(
                self.causes(at)
                    .filter(|&cause| !std::mem::replace(&mut seen[cause], true)),
            );
            done += 1;
        }
        proof
    }

    pub fn chain(&self, board: &Board, end: usize) -> Chain {
        let mut proof = self.proof(end);
        proof.sort_unstable();
        let link = |&at: &usize| {
            let causes = self
                .causes(at)
                .map(|cause| proof.partition_point(|&earlier| earlier < cause));
            let TrailNode { claim, reason, .. } = self.nodes[at];
            claim.link(board, reason, causes.collect())
        };
        Chain {
            links: proof.iter().map(link).collect(),
        }
    }
}

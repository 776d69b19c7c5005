//! Aligned exclusion: of the ways to fill two or three cells, those go that would leave a cell which
//! sees them all without a candidate. A candidate that is in no other way goes with them.

use crate::logic::bits::{count, members};
use crate::logic::board::Board;
use crate::logic::{Argument, Step, Technique};
use crate::model::CellSet;

pub(super) fn find_pair(board: &Board) -> Option<Step> {
    pairs(board, 2)
        .find_map(|(cells, excluders)| exclude(board, cells, excluders, Technique::AlignedPair))
}

pub(super) fn find_triplet(board: &Board) -> Option<Step> {
    let topology = &*board.topology;
    pairs(board, 3).find_map(|([first, second], excluders)| {
        let later = seeing_two(board, excluders)
            .iter()
            .filter(|&third| third > second);
        later.into_iter().find_map(|third| {
            let excluders = excluders & topology.peers(third);
            exclude(
                board,
                [first, second, third],
                excluders,
                Technique::AlignedTriplet,
            )
        })
    })
}

/// The pairs of cells that both see several cells with at most `size` candidates, and those cells.
/// With fewer excluders the pattern is a naked set or a wing.
fn pairs(board: &Board, size: usize) -> impl Iterator<Item = ([usize; 2], CellSet)> {
    let topology = &*board.topology;
    let small = board.cells_where(|digits| count(digits) <= size);
    board.empty.iter().flat_map(move |first| {
        let excluders = small & topology.peers(first);
        let later = seeing_two(board, excluders)
            .iter()
            .filter(move |&second| second > first);
        later.map(move |second| ([first, second], excluders & topology.peers(second)))
    })
}

/// The empty cells that see at least two of these.
fn seeing_two(board: &Board, cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for peers in cells.iter().map(|cell| board.topology.peers(cell)) {
        twice = twice | (once & peers);
        once = once | peers;
    }
    twice & board.empty
}

fn exclude<const N: usize>(
    board: &Board,
    cells: [usize; N],
    excluders: CellSet,
    technique: Technique,
) -> Option<Step> {
    let digits = (cells.iter()).fold(0, |digits, &cell| digits | board.candidates[cell]);
    let at_risk = |&cell: &usize| board.candidates[cell] & !digits == 0;
    let excluders: CellSet = excluders.iter().filter(at_risk).collect();
    // A pair with one excluder is a naked pair.
    excluders.iter().nth(3 - N)?;
    if free_cells(board, cells, excluders) >= 2 {
        return None;
    }
    let mut ways = Ways {
        board,
        cells,
        excluders,
        possible: [0; N],
    };
    ways.fill(0, [0; N]);
    if ways.all_possible() {
        return None;
    }
    let impossible = |(cell, possible): (usize, u16)| board.marks([cell], !possible);
    Some(Step {
        pattern: board.marks(cells, u16::MAX),
        removals: cells
            .into_iter()
            .zip(ways.possible)
            .flat_map(impossible)
            .collect(),
        argument: Argument::Exclusion(board.marks(excluders.iter(), u16::MAX)),
        ..Step::new(technique)
    })
}

/// How many of the cells have a digit that is in nobody's way. Such a cell leaves the others a
/// smaller exclusion, which has been tried; so with two of them, no candidate can go.
fn free_cells<const N: usize>(board: &Board, cells: [usize; N], excluders: CellSet) -> usize {
    let add = |digits, cell: usize| digits | board.candidates[cell];
    let at_risk = excluders.iter().fold(0, add);
    let is_free = |&cell: &usize| {
        let peers = board.topology.peers(cell);
        let seen = cells.into_iter().filter(|&other| peers.contains(other));
        board.candidates[cell] & !seen.fold(at_risk, add) != 0
    };
    cells.into_iter().filter(is_free).count()
}

/// The ways to fill some cells.
struct Ways<'a, const N: usize> {
    board: &'a Board,
    cells: [usize; N],
    excluders: CellSet,
    /// For each cell, the digits that it has in some way.
    possible: [u16; N],
}

impl<const N: usize> Ways<'_, N> {
    fn all_possible(&self) -> bool {
        self.possible == self.cells.map(|cell| self.board.candidates[cell])
    }

    /// Tries each digit for the cell at `at`, after those `chosen`; the last cell takes all at once.
    fn fill(&mut self, at: usize, mut chosen: [u16; N]) {
        let peers = self.board.topology.peers(self.cells[at]);
        let seen = (0..at).filter(|&earlier| peers.contains(self.cells[earlier]));
        let open = seen.fold(self.board.candidates[self.cells[at]], |open, earlier| {
            open & !chosen[earlier]
        });
        if at + 1 < N {
            for digit in members(open) {
                chosen[at] = 1 << digit;
                self.fill(at + 1, chosen);
                if self.all_possible() {
                    return;
                }
            }
            return;
        }
        let taken = chosen.iter().fold(0, |taken, digit| taken | digit);
        let left = self
            .excluders
            .iter()
            .map(|cell| self.board.candidates[cell] & !taken);
        chosen[at] = left.fold(open, |open, left| match left {
            0 => 0,
            _ if left.is_power_of_two() => open & !left,
            _ => open,
        });
        if chosen[at] != 0 {
            self.possible = std::array::from_fn(|cell| self.possible[cell] | chosen[cell]);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn a_pair() {
        let puzzle =
            "24........7........5.6...4.3.5.7....1.25.8.7.487..26.5728154963534...281619283.5.";
        assert_eq!(
            example(Technique::AlignedPair, puzzle),
            "6.2 Every way to fill r5c5 (3, 4, 6, 9) and r6c5 (1, 3, 9) with 9 in r6c5 \
             repeats a digit in a house or leaves no candidate in r4c4 (4, 9), r6c4 (3, 9) or \
             r8c5 (6, 9). Remove 9 from r6c5."
        );
    }

    #[test]
    fn a_triplet() {
        let puzzle =
            ".4..3....26.574.31..3.624...3.7..14.41...3.....26413..7842165933254976186913..724";
        assert_eq!(
            example(Technique::AlignedTriplet, puzzle),
            "7.5 Every way to fill r2c7 (8, 9), r3c1 (1, 5, 8, 9) and r3c2 (5, 7) with 5 in \
             r3c1 repeats a digit in a house or leaves no candidate in r2c3 (8, 9), r3c8 (5, \
             7, 8) or r3c9 (5, 7, 9). Remove 5 from r3c1."
        );
    }
}

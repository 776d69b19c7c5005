//! What a step rests on: the candidates that must be gone before its argument holds.

use super::bits::members;
use super::board::Board;
use super::step::digits_of;
use super::{Argument, Chain, Escape, Form, Link, Reason, Step, Tally, Technique as T};
use crate::constraint::{Constraint, Topology};
use crate::model::{Cell, CellSet, Digit, DigitSet};

/// For each digit, some cells.
#[derive(Clone, Copy)]
pub(super) struct Candidates(pub [CellSet; 16]);

impl Candidates {
    pub const NONE: Self = Self([CellSet::EMPTY; 16]);

    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] - other.0[digit]))
    }

    pub fn meets(&self, other: &Self) -> bool {
        (self.0.iter().zip(other.0)).any(|(&own, other)| !(own & other).is_empty())
    }
}

/// The candidates that a step rules out. A filled cell has none left, not even its own digit.
pub(super) fn effects(topology: &Topology, step: &Step) -> Candidates {
    let mut gone = PremiseCollector::new(topology);
    if let Some((cell, digit)) = step.placement {
        gone.limit(cell, DigitSet::EMPTY);
        gone.add(DigitSet::only(digit), topology.peers(topology.index(cell)));
    }
    for &(cell, digits) in &step.removals {
        gone.add(digits, gone.cells([cell]));
    }
    gone.candidates
}

/// The premises of a step that was found on this board.
pub(super) fn premises(board: &Board, step: &Step) -> Candidates {
    let mut gone = PremiseCollector::new(&board.topology);
    match &step.argument {
        Argument::Pattern => gone.pattern(step),
        Argument::Uniqueness { .. } if step.technique == T::Bug => gone.everywhere(gone.digits()),
        Argument::Uniqueness { escape, extras } => gone.deadly_loop(step, extras, escape),
        Argument::Exclusion(excluders) => {
            gone.read(&step.pattern);
            gone.read(excluders);
        }
        Argument::Chains(form, chains) => gone.chains(step, *form, chains),
        Argument::Sum(tally) => gone.sum(step, tally),
        Argument::Marks(cells) => {
            gone.read(step.read_candidates());
            gone.add(
                gone.digits(),
                gone.cells(cells.iter().filter_map(|it| it.1.and(Some(it.0)))),
            );
        }
    }
    gone.candidates.without(Candidates(board.holders))
}

/// Gathers candidates. Those among them that are still on the board are no premises, so an
/// argument that reads all of a cell or a house can simply name it.
struct PremiseCollector<'a> {
    topology: &'a Topology,
    candidates: Candidates,
}

impl<'a> PremiseCollector<'a> {
    fn new(topology: &'a Topology) -> Self {
        Self {
            topology,
            candidates: Candidates::NONE,
        }
    }

    fn digits(&self) -> DigitSet {
        self.topology.digits()
    }

    fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        (cells.into_iter().map(|cell| self.topology.index(cell))).collect()
    }

    fn cells_of(&self, marks: &[(Cell, DigitSet)]) -> CellSet {
        self.cells(marks.iter().map(|&(cell, _)| cell))
    }

    fn cells_in(&self, houses: &[usize]) -> CellSet {
        let add = |cells, &house: &usize| cells | self.topology.set(house);
        houses.iter().fold(CellSet::EMPTY, add)
    }

    fn add(&mut self, digits: DigitSet, cells: CellSet) {
        for digit in members(digits.bits()) {
            self.candidates.0[digit] = self.candidates.0[digit] | cells;
        }
    }

    fn everywhere(&mut self, digits: DigitSet) {
        self.add(digits, (0..self.topology.cell_count()).collect());
    }

    /// The cell can hold only these digits.
    fn limit(&mut self, cell: Cell, digits: DigitSet) {
        self.add(self.digits() - digits, self.cells([cell]));
    }

    /// These cells have no candidates but those on the board.
    fn read(&mut self, marks: &[(Cell, DigitSet)]) {
        self.add(self.digits(), self.cells_of(marks));
    }

    /// In these houses, the digits fit only in these cells.
    fn confine(&mut self, houses: &[usize], digits: DigitSet, cells: CellSet) {
        self.add(digits, self.cells_in(houses) - cells);
    }

    /// The digit has no places in the house but those on the board.
    fn read_places(&mut self, houses: &[usize], digit: Digit) {
        self.confine(houses, DigitSet::only(digit), CellSet::EMPTY);
    }

    fn pattern(&mut self, step: &Step) {
        let (houses, digits) = (&step.houses[..], step.digits());
        // The cells that the pattern takes from the house of a single.
        let mut taken = CellSet::EMPTY;
        match step.technique {
            T::LastCell | T::HiddenSingle => {}
            T::NakedSingle | T::XyWing | T::XyzWing => self.read(&step.pattern),
            T::NakedPair | T::NakedTriple | T::NakedQuad => {
                (step.pattern.iter()).for_each(|&(cell, _)| self.limit(cell, digits));
            }
            _ => match confinement(step) {
                Some((bases, covers)) if !covers.is_empty() => {
                    self.confine(bases, digits, self.cells_in(covers));
                    taken = self.cells_in(covers) - self.cells_in(bases);
                }
                _ => {
                    taken = self.cells_of(&step.pattern);
                    self.confine(houses, digits, taken);
                }
            },
        }
        if let (Some((cell, digit)), Some(&house)) = (step.placement, houses.last()) {
            self.confine(&[house], DigitSet::only(digit), taken | self.cells([cell]));
        }
    }

    fn sum(&mut self, step: &Step, tally: &Tally) {
        self.read(step.read_candidates());
        self.add(self.digits(), self.cells(tally.known.iter().copied()));
        // The digits of a rival's own cage count too.
        tally.rivals.iter().for_each(|&cell| self.read_clues(cell));
        if let (T::Overlap, Some(digit)) = (step.technique, tally.needed) {
            self.confine(
                &step.houses,
                DigitSet::only(digit),
                self.cells_of(&step.pattern),
            );
        }
    }

    /// A cell, and all that share a cage or a mark with it, have no candidates but those on the board.
    fn read_clues(&mut self, cell: Cell) {
        let groups = self.topology.others().iter().map(Constraint::cells);
        let tied = groups.filter(|cells| cells.contains(&cell)).flatten();
        self.add(self.digits(), self.cells(tied.chain([cell])));
    }

    fn deadly_loop(&mut self, step: &Step, extras: &[(Cell, DigitSet)], escape: &Escape) {
        self.read(&step.pattern);
        match escape {
            Escape::OneCell | Escape::OneDigit => {}
            Escape::NakedSet(set) => self.read(set),
            Escape::HiddenSet(set) => {
                let cells = self.cells_of(set) | self.cells_of(extras);
                self.confine(&step.houses, digits_of(set) | step.digits(), cells);
            }
            Escape::LockedDigit(digit) => self.read_places(&step.houses, *digit),
        }
    }

    fn chains(&mut self, step: &Step, form: Form, chains: &[Chain]) {
        let first = &chains[0].links[0];
        match form {
            Form::Cell => self.limit(first.cell, DigitSet::EMPTY),
            Form::House => self.read_places(&step.houses, first.digit),
            Form::Cycle | Form::Refutation | Form::Contradiction | Form::Double => {}
        }
        (chains.iter().flat_map(|chain| &chain.links)).for_each(|link| self.link(link));
    }

    fn link(&mut self, link: &Link) {
        match link.reason {
            Reason::Assumed | Reason::Conflict => {}
            Reason::OnlyDigit => self.limit(link.cell, DigitSet::EMPTY),
            Reason::OnlyPlace(house) => self.read_places(&[house], link.digit),
            // A link does not say where its pattern lies, so this takes all that it can have read.
            Reason::Pattern(T::NakedPair | T::HiddenPair) => {
                let around = self.topology.peers(self.topology.index(link.cell));
                self.add(self.digits(), around);
            }
            Reason::Pattern(T::ClueChains) => self.read_clues(link.cell),
            Reason::Pattern(_) => self.everywhere(DigitSet::only(link.digit)),
        }
    }
}

/// For locked candidates and fish: the houses that confine the digit, and any that it lies in.
pub(super) fn confinement(step: &Step) -> Option<(&[usize], &[usize])> {
    match step.technique {
        T::DirectPointing | T::DirectClaiming => Some(step.houses[..2].split_at(1)),
        T::Pointing | T::Claiming | T::Intersection | T::XWing | T::Swordfish | T::Jellyfish => {
            Some(step.houses.split_at(step.houses.len().div_ceil(2)))
        }
        _ => None,
    }
}

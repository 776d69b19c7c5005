//! Cells, houses, peers and intersections: worked out once from the constraints, for the solvers,
//! the techniques, the generator and equivalence.

use std::ops::Range;

use super::{Constraint, Extent, House, HouseKind};
use crate::grid::{Cell, CellSet, DigitSet, Grid};

/// The words of a [`CellSet`].
const WORDS: usize = 4;
const NOWHERE: u16 = u16::MAX;

/// Any cells under any constraints: they need not fill a square. Cells are numbered in reading
/// order, and houses by kind: blocks, columns, rows, then the extra ones.
///
/// The methods that give a [`CellSet`] are for the grids that one can hold.
#[derive(Debug)]
pub(crate) struct Topology {
    /// The number of digits.
    pub size: usize,
    cells: Vec<Cell>,
    /// The number of the cell at each place of the rectangle around them, which is `width` wide.
    numbers: Vec<u16>,
    width: usize,
    houses: Vec<House>,
    /// Where the columns, the rows and the extra houses start.
    starts: [usize; 3],
    /// The cell at each place of each house, and then of each implied house.
    members: Vec<[u16; 16]>,
    /// The seats of all cells, and where those of each start.
    seats: Vec<Seat>,
    first_seats: Vec<u32>,
    /// The cells of each house, and the peers of each cell, as rows of `stride` words of bits.
    house_bits: Vec<u64>,
    peer_bits: Vec<u64>,
    stride: usize,
    others: Vec<Constraint>,
    intersections: Vec<Intersection>,
}

/// A cell's place in one of its houses.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Seat {
    house: u16,
    /// The place, as a set.
    pub place: u16,
}

impl Seat {
    #[inline]
    pub fn house(self) -> usize {
        self.house.into()
    }
}

/// Two houses that share several cells, and the places of those cells in each.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Intersection {
    pub base: usize,
    pub cover: usize,
    pub in_base: u16,
    pub in_cover: u16,
    /// Whether either is an extra house.
    pub is_extra: bool,
}

impl Topology {
    /// `cells` are in reading order, and hold so many digits.
    pub fn new(
        cells: Vec<Cell>,
        size: usize,
        constraints: impl Iterator<Item = Constraint>,
    ) -> Self {
        let (mut houses, mut implied, mut others) = (Vec::with_capacity(3 * size), vec![], vec![]);
        for constraint in constraints {
            match constraint {
                Constraint::Distinct(cells, Extent::House(kind, number)) => {
                    houses.push(House::new(kind, number, cells));
                }
                Constraint::Distinct(cells, Extent::Implied) => implied.push(cells),
                Constraint::Distinct(_, Extent::Part)
                | Constraint::Allowed(..)
                | Constraint::Pair(..)
                | Constraint::Sum(..) => others.push(constraint),
            }
        }
        houses.sort_by_key(House::kind);

        let width = cells
            .iter()
            .map(|cell| cell.column() + 1)
            .max()
            .unwrap_or(0);
        let mut numbers = vec![NOWHERE; width * cells.last().map_or(0, |cell| cell.row() + 1)];
        for (number, cell) in (0..).zip(&cells) {
            numbers[cell.row() * width + cell.column()] = number;
        }
        let number = |cell: &Cell| numbers[cell.row() * width + cell.column()];
        let groups = (houses.iter().map(House::cells)).chain(implied.iter().map(Vec::as_slice));
        let members = groups.map(|cells| std::array::from_fn(|at| cells.get(at).map_or(0, number)));
        let after = |kind| houses.partition_point(|house| house.kind() <= kind);
        let mut topology = Self {
            size,
            members: members.collect(),
            starts: [HouseKind::Region, HouseKind::Column, HouseKind::Row].map(after),
            stride: cells.len().div_ceil(64).max(WORDS),
            cells,
            numbers,
            width,
            houses,
            others,
            seats: Vec::new(),
            first_seats: Vec::new(),
            house_bits: Vec::new(),
            peer_bits: Vec::new(),
            intersections: Vec::new(),
        };
        (topology.seats, topology.first_seats) = topology.find_seats();
        (topology.house_bits, topology.peer_bits) = topology.find_peers();
        topology.intersections = topology.find_intersections();
        topology
    }

    fn find_seats(&self) -> (Vec<Seat>, Vec<u32>) {
        let mut first = vec![0; self.cell_count() + 1];
        for house in self.houses() {
            self.members(house).for_each(|cell| first[cell] += 1);
        }
        (1..first.len()).for_each(|cell| first[cell] += first[cell - 1]);
        // Each cell's seats are filled from their end, which leaves `first` at their start.
        let mut seats = vec![Seat::default(); self.houses.len() * self.size];
        for house in self.houses().rev() {
            for (place, cell) in self.members(house).enumerate() {
                first[cell] -= 1;
                seats[first[cell] as usize] = Seat {
                    house: house as u16,
                    place: 1 << place,
                };
            }
        }
        (seats, first)
    }

    fn find_peers(&self) -> (Vec<u64>, Vec<u64>) {
        let stride = self.stride;
        let bit = |row: usize, cell: usize| (row * stride + cell / 64, 1 << (cell % 64));
        let mut houses = vec![0; self.houses.len() * stride];
        let mut peers = vec![0; self.cell_count() * stride];
        for house in self.houses() {
            for (word, bit) in self.members(house).map(|cell| bit(house, cell)) {
                houses[word] |= bit;
            }
            for cell in self.members(house) {
                (0..stride).for_each(|at| peers[cell * stride + at] |= houses[house * stride + at]);
            }
        }
        for constraint in &self.others {
            match constraint {
                Constraint::Distinct(cells, _) => {
                    let cells = || cells.iter().map(|&cell| self.index(cell));
                    for (word, bit) in cells().flat_map(|a| cells().map(move |b| bit(a, b))) {
                        peers[word] |= bit;
                    }
                }
                Constraint::Allowed(..) | Constraint::Pair(..) | Constraint::Sum(..) => {}
            }
        }
        for (word, bit) in (0..self.cell_count()).map(|cell| bit(cell, cell)) {
            peers[word] &= !bit;
        }
        (houses, peers)
    }

    fn find_intersections(&self) -> Vec<Intersection> {
        let mut found = Vec::with_capacity(8 * self.houses.len());
        let mut shared = vec![(0_u16, 0); self.houses.len()];
        for base in self.houses() {
            for (place, cell) in self.members(base).enumerate() {
                for seat in self.seats(cell) {
                    let (in_base, in_cover) = shared[seat.house()];
                    shared[seat.house()] = (in_base | 1 << place, in_cover | seat.place);
                }
            }
            for (cover, (in_base, in_cover)) in shared.iter_mut().map(std::mem::take).enumerate() {
                if in_base & in_base.wrapping_sub(1) != 0 && cover != base {
                    let is_extra = base.max(cover) >= self.rows().end;
                    found.push(Intersection {
                        base,
                        cover,
                        in_base,
                        in_cover,
                        is_extra,
                    });
                }
            }
        }
        found.sort_by_cached_key(|it| (it.is_extra, self.kind(it.base), self.kind(it.cover)));
        found.shrink_to_fit();
        found
    }

    /// Blocks with lines first, then lines with blocks, then the rest.
    pub fn intersections(&self) -> &[Intersection] {
        &self.intersections
    }

    /// The constraints that are not houses.
    #[inline]
    pub fn others(&self) -> &[Constraint] {
        &self.others
    }

    /// Whether cells only have to differ.
    pub fn is_distinct_alone(&self) -> bool {
        self.others.iter().all(|constraint| match constraint {
            Constraint::Distinct(..) => true,
            Constraint::Allowed(..) | Constraint::Pair(..) | Constraint::Sum(..) => false,
        })
    }

    /// Whether the digits of a grid, as they stand, break a constraint that is no house.
    pub fn others_are_broken_by(&self, grid: &Grid) -> bool {
        self.others.iter().any(|it| it.is_broken_by(grid))
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.size))
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
    }

    /// # Panics
    /// If there is no such cell.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        match self.numbers.get(cell.row() * self.width + cell.column()) {
            Some(&number) if number != NOWHERE && cell.column() < self.width => number.into(),
            _ => panic!("the cell lies outside the grid"),
        }
    }

    pub fn all_houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub fn houses(&self) -> Range<usize> {
        0..self.houses.len()
    }

    /// The boxes, or the regions in their stead.
    #[inline]
    pub fn blocks(&self) -> Range<usize> {
        0..self.starts[0]
    }

    #[inline]
    pub fn columns(&self) -> Range<usize> {
        self.starts[0]..self.starts[1]
    }

    #[inline]
    pub fn rows(&self) -> Range<usize> {
        self.starts[1]..self.starts[2]
    }

    #[inline]
    pub fn house(&self, house: usize) -> &House {
        &self.houses[house]
    }

    #[inline]
    pub fn kind(&self, house: usize) -> HouseKind {
        self.house(house).kind()
    }

    /// The cell at each place of each house, the implied ones last.
    pub fn member_table(&self) -> &[[u16; 16]] {
        &self.members
    }

    #[inline]
    pub fn members(&self, house: usize) -> impl Iterator<Item = usize> + Clone {
        self.members[house][..self.size]
            .iter()
            .map(|&cell| cell.into())
    }

    #[inline]
    pub fn cell_at(&self, house: usize, place: usize) -> usize {
        self.members[house][place].into()
    }

    /// The cells at these places of a house.
    #[inline]
    pub fn cells_at(&self, house: usize, places: u16) -> impl Iterator<Item = usize> + Clone {
        let cells = &self.members[house];
        (DigitSet::from_bits(places).iter()).map(|place| cells[place.index() & 15].into())
    }

    /// What each place of a house has in a table by cell.
    #[inline]
    pub fn gather(&self, house: usize, by_cell: &[u16]) -> [u16; 16] {
        let mut gathered = [0; 16];
        for (value, cell) in gathered.iter_mut().zip(self.members(house)) {
            *value = by_cell[cell];
        }
        gathered
    }

    #[inline]
    pub fn seats(&self, cell: usize) -> &[Seat] {
        &self.seats[self.first_seats[cell] as usize..self.first_seats[cell + 1] as usize]
    }

    /// Whether two cells must differ.
    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.peer_bits[cell * self.stride + other / 64] >> (other % 64) & 1 != 0
    }

    /// The cells that must differ from this one.
    #[inline]
    pub fn peers(&self, cell: usize) -> CellSet {
        self.row(&self.peer_bits, cell)
    }

    /// The cells of a house.
    #[inline]
    pub fn set(&self, house: usize) -> CellSet {
        self.row(&self.house_bits, house)
    }

    #[inline]
    fn row(&self, bits: &[u64], row: usize) -> CellSet {
        debug_assert_eq!(self.stride, WORDS, "the grid is too large for a set");
        CellSet::from_words(bits.as_chunks().0[row])
    }

    /// The places in a house of those of these cells that lie in it.
    pub fn places_of(&self, house: usize, cells: CellSet) -> u16 {
        let places = self.members(house).enumerate();
        places.fold(0, |set, (place, cell)| {
            set | u16::from(cells.contains(cell)) << place
        })
    }

    /// Those of the cells `among` that see all of `cells`.
    #[inline]
    pub fn seeing(&self, cells: impl IntoIterator<Item = usize>, among: CellSet) -> CellSet {
        (cells.into_iter()).fold(among, |seeing, cell| seeing & self.peers(cell))
    }

    /// The houses that hold all of these cells.
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = usize> {
        let seats = cells.iter().next().map_or(&[][..], |cell| self.seats(cell));
        (seats.iter().map(|seat| seat.house()))
            .filter(move |&house| (cells - self.set(house)).is_empty())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::grid::Shape;

    /// Five grids that overlap at their corners, with gaps between them.
    fn samurai() -> Topology {
        let (mut cells, mut houses) = (BTreeSet::new(), BTreeSet::new());
        for (top, left) in [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)] {
            let moved = |cell: &Cell| Cell::new(top + cell.row(), left + cell.column());
            cells.extend(Shape::NINE.cells().map(|cell| moved(&cell)));
            let block: fn(Cell) -> usize = |cell| Shape::NINE.box_of(cell);
            for (kind, number) in [
                (HouseKind::Box, block),
                (HouseKind::Row, Cell::row),
                (HouseKind::Column, Cell::column),
            ] {
                let own = Constraint::houses(kind, Shape::NINE.cells(), |cell| Some(number(cell)));
                houses
                    .extend(own.map(|it| (kind, it.cells().iter().map(moved).collect::<Vec<_>>())));
            }
        }
        let house = |(kind, cells)| Constraint::Distinct(cells, Extent::House(kind, 0));
        Topology::new(
            cells.into_iter().collect(),
            9,
            houses.into_iter().map(house),
        )
    }

    #[test]
    fn it_holds_a_figure_that_is_no_square_and_has_over_256_cells() {
        let topology = samurai();
        assert_eq!((topology.cell_count(), topology.houses().len()), (369, 131));
        assert_eq!((topology.blocks().len(), topology.rows().len()), (41, 45));
        let peers = |row, column| {
            let cell = topology.index(Cell::new(row, column));
            let count = (0..369).filter(|&other| topology.sees(cell, other)).count();
            (topology.seats(cell).len(), count)
        };
        assert_eq!([peers(20, 20), peers(13, 13)], [(3, 20), (5, 32)]);
        let with_lines = topology.intersections().iter().filter(|it| it.base < 41);
        assert_eq!(with_lines.count(), 5 * 9 * 6);
    }
}

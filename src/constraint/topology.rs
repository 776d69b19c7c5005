//! Cells, houses, peers and intersections: worked out once from the constraints, for the solvers,
//! the techniques, the generator and equivalence.

use std::ops::Range;

use super::{Constraint, Extent, House, HouseKind};
use crate::grid::{Cell, CellSet, DigitSet, Grid, Overlap, Shape};

const NOWHERE: u16 = u16::MAX;

/// Any cells under any constraints: they need not fill a square. Cells are numbered in reading
/// order, and houses by kind: blocks, columns, rows, then the extra ones.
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
    /// The cells of each house, and the peers of each cell.
    sets: Vec<CellSet>,
    peers: Vec<CellSet>,
    lines: Vec<[GridLines; 2]>,
    others: Vec<Constraint>,
    intersections: Vec<Intersection>,
}

/// The parallel houses of one grid, in order.
pub(crate) type GridLines = [u8; 16];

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
    /// Whether either is an extra house, or they are parallel lines of two grids.
    pub is_extra: bool,
}

impl Topology {
    /// The constraints are those of one grid. Where grids overlap, each has those houses.
    pub fn new(shape: Shape, constraints: impl Iterator<Item = Constraint>) -> Self {
        let (cells, size): (Vec<Cell>, _) = (shape.cells().collect(), shape.size());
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
        if let Some(overlap) = shape.overlap() {
            houses = overlapped(&houses, overlap);
        }
        houses.sort_by_key(House::kind);

        let width = shape.extent();
        let mut numbers = vec![NOWHERE; width * width];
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

            cells,
            numbers,
            width,
            houses,
            others,
            seats: Vec::new(),
            first_seats: Vec::new(),
            sets: Vec::new(),
            peers: Vec::new(),
            lines: Vec::new(),
            intersections: Vec::new(),
        };
        (topology.seats, topology.first_seats) = topology.find_seats();
        topology.sets = topology
            .houses()
            .map(|house| topology.members(house).collect())
            .collect();
        topology.peers = topology.find_peers();
        topology.lines = shape
            .corners()
            .map(|corner| topology.find_lines(corner))
            .collect();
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

    fn find_peers(&self) -> Vec<CellSet> {
        let of_houses = |cell| {
            self.seats(cell)
                .iter()
                .fold(CellSet::EMPTY, |all, seat| all | self.sets[seat.house()])
        };
        let mut peers: Vec<CellSet> = (0..self.cell_count()).map(of_houses).collect();
        for constraint in &self.others {
            match constraint {
                Constraint::Distinct(cells, _) => {
                    let set: CellSet = cells.iter().map(|&cell| self.index(cell)).collect();
                    set.iter().for_each(|cell| peers[cell] = peers[cell] | set);
                }
                Constraint::Allowed(..) | Constraint::Pair(..) | Constraint::Sum(..) => {}
            }
        }
        peers
            .iter_mut()
            .enumerate()
            .for_each(|(cell, peers)| peers.remove(cell));
        peers
    }

    fn find_lines(&self, corner: Cell) -> [GridLines; 2] {
        let starting = |kind, (down, right): (usize, usize)| {
            std::array::from_fn(|line| {
                let line = line.min(self.size - 1);
                let seats =
                    self.seats(self.index(Cell::new(line * down, line * right).in_grid_at(corner)));
                let seat = seats
                    .iter()
                    .find(|it| it.place == 1 && self.kind(it.house()) == kind);
                seat.expect("a line starts at each cell of a grid's edge")
                    .house as u8
            })
        };
        [
            starting(HouseKind::Column, (0, 1)),
            starting(HouseKind::Row, (1, 0)),
        ]
    }

    /// For each grid, its columns and its rows. A place in a line is the number of the line across it.
    #[inline]
    pub fn lines(&self) -> &[[GridLines; 2]] {
        &self.lines
    }

    /// The houses that have the kind of this one, which is a block or a line.
    pub fn of_same_kind(&self, house: usize) -> Range<usize> {
        let kinds = [self.blocks(), self.columns(), self.rows()];
        kinds
            .into_iter()
            .find(|it| it.contains(&house))
            .unwrap_or_default()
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
                    let is_extra =
                        base.max(cover) >= self.rows().end || self.kind(base) == self.kind(cover);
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
        self.peers[cell].contains(other)
    }

    /// The cells that must differ from this one.
    #[inline]
    pub fn peers(&self, cell: usize) -> CellSet {
        self.peers[cell]
    }

    /// The cells of a house.
    #[inline]
    pub fn set(&self, house: usize) -> CellSet {
        self.sets[house]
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

/// The houses of one grid in each of a figure's. One that several grids have comes once.
fn overlapped(houses: &[House], overlap: Overlap) -> Vec<House> {
    let mut all: Vec<House> = houses
        .iter()
        .flat_map(|it| it.in_each_grid(overlap))
        .collect();
    all.sort_by_key(House::grid);
    let mut seen = std::collections::HashSet::new();
    all.retain(|house| seen.insert(house.cells().to_vec()));
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Rules;

    #[test]
    fn it_holds_a_figure_that_is_no_square_and_has_over_256_cells() {
        let rules = Rules::classic(Shape::overlapping(Overlap::Samurai));
        let topology = rules.topology();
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

//! The houses of some rules, as tables for the techniques.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use super::Technique;
use super::bits::{members, those};
use crate::model::{Cell, CellSet, House, HouseKind, Rules};

/// The cells of the largest grid.
pub(super) const MAX_CELLS: usize = 256;
/// Its boxes, columns, rows, colours and diagonals.
pub(super) const MAX_HOUSES: usize = 4 * 16 + 2;

/// Cells are numbered in reading order and houses as in [`Rules::houses`].
pub(super) struct Layout {
    pub rules: Rules,
    pub size: usize,
    /// The cell at each place of each house.
    cells: Vec<[u8; 16]>,
    seats: Vec<Seats>,
    /// Pointing first, then claiming, then the rest.
    pub crossings: Vec<Crossing>,
}

/// A cell's place in one of its houses.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    house: u8,
    /// The place, as a set.
    pub place: u16,
}

impl Seat {
    #[inline]
    pub fn house(self) -> usize {
        self.house.into()
    }
}

/// At most a box, a column, a row, two diagonals, a colour and a window.
#[derive(Clone, Copy, Default)]
struct Seats {
    all: [Seat; 7],
    count: u8,
}

/// Two houses that share several cells, and the places of those cells in each.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub technique: Technique,
    pub base: usize,
    pub cover: usize,
    pub in_base: u16,
    pub in_cover: u16,
}

impl Layout {
    /// The tables of these rules. A thread keeps its last, since puzzles come in runs of one kind.
    pub fn of(rules: &Rules) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Option<Arc<Layout>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|layout| layout.rules != *rules);
            Arc::clone(last.get_or_insert_with(|| Arc::new(Self::new(rules))))
        })
    }

    fn new(rules: &Rules) -> Self {
        let mut cells = vec![[0; 16]; rules.houses().len()];
        let mut seats = vec![Seats::default(); rules.shape().cell_count()];
        for (number, house) in rules.houses().iter().enumerate() {
            for (place, cell) in house.set().iter().enumerate() {
                cells[number][place] = cell as u8;
                let Seats { all, count } = &mut seats[cell];
                all[usize::from(*count)] = Seat {
                    house: number as u8,
                    place: 1 << place,
                };
                *count += 1;
            }
        }
        let mut layout = Self {
            rules: rules.clone(),
            size: rules.shape().size(),
            cells,
            seats,
            crossings: Vec::new(),
        };
        layout.crossings = layout.find_crossings();
        layout
    }

    fn find_crossings(&self) -> Vec<Crossing> {
        let pairs = (self.houses()).flat_map(|base| self.houses().map(move |cover| (base, cover)));
        let crossing = |(base, cover)| {
            let shared = self.house(base).set() & self.house(cover).set();
            (base != cover && shared.len() > 1).then(|| Crossing {
                technique: self.locking_technique(base, cover),
                base,
                cover,
                in_base: self.places_of(base, shared),
                in_cover: self.places_of(cover, shared),
            })
        };
        let mut crossings: Vec<_> = pairs.filter_map(crossing).collect();
        crossings.sort_by_key(|it| (it.technique, self.kind(it.base), self.kind(it.cover)));
        crossings
    }

    fn locking_technique(&self, base: usize, cover: usize) -> Technique {
        if base.max(cover) >= self.rows().end {
            Technique::Intersection
        } else if self.boxes().contains(&base) {
            Technique::Pointing
        } else {
            Technique::Claiming
        }
    }

    #[inline]
    pub fn houses(&self) -> Range<usize> {
        0..self.cells.len()
    }

    /// The boxes, or the regions in their stead.
    #[inline]
    pub fn boxes(&self) -> Range<usize> {
        0..self.size
    }

    #[inline]
    pub fn columns(&self) -> Range<usize> {
        self.size..2 * self.size
    }

    #[inline]
    pub fn rows(&self) -> Range<usize> {
        2 * self.size..3 * self.size
    }

    #[inline]
    pub fn house(&self, house: usize) -> &House {
        &self.rules.houses()[house]
    }

    #[inline]
    pub fn kind(&self, house: usize) -> HouseKind {
        self.house(house).kind()
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.seats.len()
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        self.rules.shape().cell(index)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        self.rules.shape().index(cell)
    }

    #[inline]
    pub fn cell_at(&self, house: usize, place: usize) -> usize {
        self.cells[house][place].into()
    }

    /// The cells at these places of a house.
    #[inline]
    pub fn cells_at(&self, house: usize, places: u16) -> impl Iterator<Item = usize> + Clone {
        let cells = &self.cells[house];
        members(places).map(|place| cells[place].into())
    }

    /// The candidates at each place of a house.
    #[inline]
    pub fn gather(&self, house: usize, candidates: &[u16]) -> [u16; 16] {
        let mut gathered = [0; 16];
        for (digits, &cell) in gathered[..self.size].iter_mut().zip(&self.cells[house]) {
            *digits = candidates[usize::from(cell)];
        }
        gathered
    }

    /// The places in a house of those of these cells that lie in it.
    pub fn places_of(&self, house: usize, cells: CellSet) -> u16 {
        those(|place| place < self.size && cells.contains(self.cell_at(house, place)))
    }

    #[inline]
    pub fn seats(&self, cell: usize) -> &[Seat] {
        let Seats { all, count } = &self.seats[cell];
        &all[..usize::from(*count)]
    }

    #[inline]
    pub fn peers(&self, cell: usize) -> CellSet {
        self.rules.peers(cell)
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
            .filter(move |&house| (cells - self.house(house).set()).is_empty())
    }
}

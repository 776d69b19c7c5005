//! The sums of a puzzle, and those that follow from them since every house has the same sum.

use super::{Constraint, Topology};

/// A set of cells or of cages, as bits. A grid with sums has 81 cells at most.
pub(crate) type SmallSet = u128;

/// The most rows or columns that are added up together. The others make a smaller area.
const MOST_LINES: usize = 5;

/// The members of a set, ascending.
#[inline]
pub(crate) fn indices(mut set: SmallSet) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

/// Some cells, less others, have a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Total {
    pub added: SmallSet,
    pub subtracted: SmallSet,
    pub value: i32,
}

impl Total {
    #[inline]
    pub fn cells(self) -> SmallSet {
        self.added | self.subtracted
    }

    /// The same of its `open` cells, given the values of the others. It adds some cell if it has any.
    #[inline]
    pub fn of_open(self, open: SmallSet, value_of: impl Fn(usize) -> i32) -> Self {
        let known = |cells: SmallSet| indices(cells & !open).map(&value_of).sum::<i32>();
        let value = self.value - known(self.added) + known(self.subtracted);
        match (self.added & open, self.subtracted & open) {
            (0, added) => Self {
                added,
                subtracted: 0,
                value: -value,
            },
            (added, subtracted) => Self {
                added,
                subtracted,
                value,
            },
        }
    }
}

/// Houses side by side, and how the cages lie on them.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CagedArea {
    /// A bit for each house.
    pub houses: SmallSet,
    pub cells: SmallSet,
    /// The cages that lie partly in it.
    pub cut: SmallSet,
    /// Its cells that are in no cage.
    pub loose: SmallSet,
    /// Its sum, less those of the cages that lie wholly in it.
    rest: i32,
}

#[derive(Debug)]
pub(crate) struct Sums {
    /// The sums of cells that differ. No two have a cell in common.
    pub cages: Vec<Total>,
    pub others: Vec<Total>,
    /// By their number of houses.
    pub areas: Vec<CagedArea>,
    /// Empty if there are no sums.
    peers: Vec<SmallSet>,
}

impl Sums {
    pub fn of(topology: &Topology) -> Self {
        let mut sums = Self {
            cages: Vec::new(),
            others: Vec::new(),
            areas: Vec::new(),
            peers: Vec::new(),
        };
        if topology.is_distinct_alone() {
            return sums;
        }
        sums.peers = (0..topology.cell_count())
            .map(|cell| topology.peers(cell).low_bits())
            .collect();
        let mut caged = 0;
        for constraint in topology.others() {
            let (terms, value) = match constraint {
                Constraint::Sum(terms, value) => (terms, *value),
                Constraint::Distinct(..) | Constraint::Allowed(..) | Constraint::Pair(..) => {
                    continue;
                }
            };
            let cells = |sign: i8| {
                let signed = terms.iter().filter(|term| term.1 == sign);
                signed.fold(0, |set, term| set | 1 << topology.index(term.0))
            };
            let total = Total {
                added: cells(1),
                subtracted: cells(-1),
                value,
            };
            if sums.is_distinct(total) && caged & total.added == 0 {
                caged |= total.added;
                sums.cages.push(total);
            } else {
                sums.others.push(total);
            }
        }
        if caged != 0 {
            let touching: Vec<SmallSet> = (topology.houses())
                .map(|house| sums.cages_touching(topology.set(house).low_bits()))
                .collect();
            let groups = house_groups(topology).into_iter();
            sums.areas = groups
                .map(|houses| sums.area(topology, houses, caged, &touching))
                .collect();
        }
        sums
    }

    fn cages_touching(&self, cells: SmallSet) -> SmallSet {
        let touches = |cage: &Total| SmallSet::from(cage.added & cells != 0);
        (self.cages.iter().rev()).fold(0, |all, cage| all << 1 | touches(cage))
    }

    /// `touching` has the cages of each house.
    fn area(
        &self,
        topology: &Topology,
        houses: SmallSet,
        caged: SmallSet,
        touching: &[SmallSet],
    ) -> CagedArea {
        let cells = indices(houses).fold(0, |cells, house| cells | topology.set(house).low_bits());
        let mut rest =
            (houses.count_ones() as usize * topology.size * (topology.size + 1) / 2) as i32;
        let mut cut = 0;
        for number in indices(indices(houses).fold(0, |all, house| all | touching[house])) {
            let cage = self.cages[number];
            let is_inside = cage.added & !cells == 0;
            rest -= if is_inside { cage.value } else { 0 };
            cut |= SmallSet::from(!is_inside) << number;
        }
        CagedArea {
            houses,
            cells,
            cut,
            loose: cells & !caged,
            rest,
        }
    }

    /// The cells that must differ from this one.
    #[inline]
    pub fn peers(&self, cell: usize) -> SmallSet {
        self.peers[cell]
    }

    /// The cells that must differ from all of these.
    #[inline]
    pub fn seeing(&self, cells: SmallSet) -> SmallSet {
        indices(cells).fold(SmallSet::MAX, |seeing, cell| seeing & self.peers[cell])
    }

    /// Whether it only adds cells, and they all differ.
    #[inline]
    pub fn is_distinct(&self, total: Total) -> bool {
        total.subtracted == 0
            && indices(total.added).all(|cell| total.added & !self.peers[cell] == 1 << cell)
    }

    /// What an area says of the cells of the cages that it cuts. Of the cages `left_out` it names
    /// the cells outside, and of the others those inside.
    #[inline]
    pub fn across(&self, area: &CagedArea, left_out: SmallSet) -> Total {
        let mut total = Total {
            added: area.loose,
            subtracted: 0,
            value: area.rest,
        };
        for number in indices(area.cut) {
            let cage = self.cages[number];
            if left_out >> number & 1 == 0 {
                total.added |= cage.added & area.cells;
            } else {
                total.subtracted |= cage.added & !area.cells;
                total.value -= cage.value;
            }
        }
        total
    }
}

/// Each house of classic sudoku; rows or columns in a run; two or three blocks that hang together;
/// and the whole grid.
fn house_groups(topology: &Topology) -> Vec<SmallSet> {
    let run = |first: usize, count: usize| ((1 << count) - 1) << first;
    let mut groups = Vec::with_capacity(128);
    for lines in [topology.rows(), topology.columns()] {
        for count in 1..=MOST_LINES.min(topology.size - 1) {
            groups.extend((lines.start..=lines.end - count).map(|first| run(first, count)));
        }
    }
    // The first seat of a cell is in its block.
    let (size, block) = (topology.size, |cell| topology.seats(cell)[0].house());
    let mut beside: [SmallSet; 16] = [0; 16];
    for cell in 0..topology.cell_count() {
        let before = [cell.checked_sub(size), (cell % size > 0).then(|| cell - 1)];
        for other in before
            .into_iter()
            .flatten()
            .filter(|&it| block(it) != block(cell))
        {
            beside[block(cell)] |= 1 << block(other);
            beside[block(other)] |= 1 << block(cell);
        }
    }
    for middle in topology.blocks() {
        groups.push(1 << middle);
        for one in indices(beside[middle]) {
            let others = indices(beside[middle]).filter(|&other| other >= one);
            groups.extend(others.map(|other| 1 << middle | 1 << one | 1 << other));
        }
    }
    groups.push(run(topology.rows().start, size));
    groups.sort_unstable_by_key(|houses: &SmallSet| (houses.count_ones(), *houses));
    groups.dedup();
    groups
}

//! The houses of a set of rules, laid out as lanes.

use super::super::lanes::{LaneWords, Lanes};
use super::leftovers;
use crate::constraint::Constraint;
use crate::model::{IndexSet, Rules};

/// A bit for each house.
pub(super) type Houses = u128;

/// A set of cells, as every house sees it: lane `h % 16` of vector `h / 16` is house `h`, and its
/// bits are the cells of that house. The first houses are the boxes or regions, which hold each
/// cell once.
pub(super) type HouseView<const V: usize> = [LaneWords; V];

#[derive(Clone)]
pub(super) struct CellTable<const V: usize> {
    /// The cell itself.
    pub(super) own: HouseView<V>,
    /// The cells that must differ from it.
    pub(super) peers: HouseView<V>,
    pub(super) houses: Houses,
}

impl<const V: usize> CellTable<V> {
    /// Its region, and its bit in that lane.
    #[inline(always)]
    pub(super) fn home(&self) -> (usize, u16) {
        let region = self.houses.trailing_zeros() as usize % 16;
        (region, self.own[0].0[region])
    }
}

pub(super) struct Tables<const V: usize> {
    pub(super) size: usize,
    pub(super) cells: Vec<CellTable<V>>,
    /// The indices of the cells of each house.
    pub(super) members: Vec<[u16; 16]>,
    pub(super) every_cell: HouseView<V>,
    pub(super) every_house: Houses,
    /// Flags the lanes of the boxes or regions.
    pub(super) regions: LaneWords,
    /// The two sides of each leftover, in the lanes of the regions.
    pub(super) leftovers: Vec<[LaneWords; 2]>,
    /// Whether some cells must differ that share no house.
    pub(super) has_distant_peers: bool,
    /// Whether digits that stand nowhere yet are interchangeable.
    pub(super) relabels: bool,
}

impl<const V: usize> Tables<V> {
    pub(super) fn new(rules: &Rules) -> Self {
        let topology = rules.topology();
        let (size, members) = (topology.size, topology.member_table().to_vec());
        let nothing = [LaneWords::default(); V];
        let blank = CellTable {
            own: nothing,
            peers: nothing,
            houses: 0,
        };
        let mut cells = vec![blank; topology.cell_count()];
        let mut every_cell = nothing;
        for (house, indices) in members.iter().enumerate() {
            every_cell[house / 16].0[house % 16] = u16::MAX >> (16 - size);
            for (place, &index) in indices[..size].iter().enumerate() {
                let cell = &mut cells[usize::from(index)];
                cell.own[house / 16].0[house % 16] = 1 << place;
                cell.houses |= 1 << house;
            }
        }
        for indices in &members {
            let mut whole = nothing;
            for &index in &indices[..size] {
                add::<LaneWords, V>(&mut whole, &cells[usize::from(index)].own);
            }
            for &index in &indices[..size] {
                add::<LaneWords, V>(&mut cells[usize::from(index)].peers, &whole);
            }
        }
        let mut has_distant_peers = false;
        for constraint in topology.others() {
            match constraint {
                Constraint::Distinct(group, _) => {
                    let indices = || group.iter().map(|&cell| topology.index(cell));
                    for (cell, peer) in indices().flat_map(|a| indices().map(move |b| (a, b))) {
                        let own = cells[peer].own;
                        add::<LaneWords, V>(&mut cells[cell].peers, &own);
                    }
                    has_distant_peers = true;
                }
                Constraint::Allowed(..) | Constraint::Pair(..) | Constraint::Sum(..) => {
                    unreachable!("the narrowing search takes these")
                }
            }
        }
        for cell in &mut cells {
            remove::<LaneWords, V>(&mut cell.peers, &cell.own);
        }
        Self {
            size,
            cells,
            every_cell,
            every_house: (1 << members.len()) - 1,
            members,
            leftovers: leftovers::of(rules),
            has_distant_peers,
            relabels: rules.traits().relabels,

            regions: LaneWords(std::array::from_fn(
                |lane| if lane < size { u16::MAX } else { 0 },
            )),
        }
    }

    /// The indices of a set of cells that is given in the lanes of the regions.
    #[inline(always)]
    pub(super) fn indices(&self, cells: LaneWords) -> impl Iterator<Item = usize> {
        bits(cells)
            .iter()
            .map(|bit| self.members[bit / 16][bit % 16].into())
    }

    /// The index of the first cell of a house that `places` has a bit for.
    #[inline(always)]
    pub(super) fn first(&self, house: usize, places: u16) -> usize {
        self.members[house][places.trailing_zeros() as usize % 16].into()
    }
}

#[inline(always)]
fn add<L: Lanes, const V: usize>(view: &mut HouseView<V>, cells: &HouseView<V>) {
    for vector in 0..V {
        view[vector] = (L::load(&view[vector]) | L::load(&cells[vector])).store();
    }
}

#[inline(always)]
pub(super) fn remove<L: Lanes, const V: usize>(view: &mut HouseView<V>, cells: &HouseView<V>) {
    for vector in 0..V {
        view[vector] = L::load(&view[vector])
            .without(L::load(&cells[vector]))
            .store();
    }
}

/// All 256 bits as a set, lane after lane.
#[inline(always)]
pub(super) fn bits(words: LaneWords) -> IndexSet<4> {
    let quarters = words.0.as_chunks::<4>().0;
    let word = |at: usize| {
        quarters[at]
            .iter()
            .rfold(0, |word, &lane| word << 16 | u64::from(lane))
    };
    IndexSet::from_words([word(0), word(1), word(2), word(3)])
}

/// The cells of one house.
#[inline(always)]
pub(super) fn in_house<const V: usize>(view: &HouseView<V>, house: usize) -> u16 {
    view[house / 16].0[house % 16]
}

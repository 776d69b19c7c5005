//! The law of leftovers, which kikagaku is hard to search without.
//!
//! Any `k` rows hold the same digits as any `k` regions. So the cells that are only in the rows
//! hold the same digits as those that are only in the regions, and a digit that one side cannot
//! hold is barred from the other. The same goes for columns.

use super::super::lanes::{LaneWords, Lanes};
use super::tables::bits;
use crate::model::{Cell, Rules};

/// The two sides of each leftover, in the lanes of the regions.
pub(super) fn of(rules: &Rules) -> Vec<[LaneWords; 2]> {
    let size = rules.shape().size();
    let mut leftovers = Vec::new();
    if rules.regions().is_none() {
        return leftovers;
    }
    for line_of in [Cell::row, Cell::column] {
        let mut lines = [LaneWords::default(); 16];
        for (region, house) in rules.houses()[..size].iter().enumerate() {
            for (place, &cell) in house.cells().iter().enumerate() {
                lines[line_of(cell)].0[region] |= 1 << place;
            }
        }
        let mut band = LaneWords::default();
        for (count, &line) in (1..size).zip(&lines) {
            band = band | line;
            leftovers.extend(sides(band, count, size));
        }
    }
    leftovers
}

/// Sets a band of `count` lines against the `count` regions that lie most in it, if that leaves
/// some cells over, and few enough to tell anything.
fn sides(band: LaneWords, count: usize, size: usize) -> Option<[LaneWords; 2]> {
    let mut by_share = [0_u16; 17];
    for (region, places) in band.0[..size].iter().enumerate() {
        by_share[places.count_ones() as usize] |= 1 << region;
    }
    let (mut regions, mut missing) = (LaneWords::default(), count);
    for mut alike in by_share.into_iter().rev() {
        while alike != 0 && missing > 0 {
            regions.0[alike.trailing_zeros() as usize] = u16::MAX >> (16 - size);
            alike &= alike - 1;
            missing -= 1;
        }
    }
    let sides = [band.without(regions), regions.without(band)];
    (1..size).contains(&bits(sides[0]).len()).then_some(sides)
}

//! What each check rules out. Each gives `None` where it cannot be met.

use super::network::{Demand, Network};
use crate::constraint::combinations::{between, bounds, only, partners, sum_of, with_sum};
use crate::constraint::{SmallSet, indices};

/// The candidates of a grid, while they are narrowed.
pub(super) struct Marking<'a> {
    pub network: &'a Network,
    pub candidates: &'a mut [u16],
    pub due: &'a mut [u64],
}

/// What some cells hold between them.
#[derive(Default)]
struct Census {
    /// The digits of the cells that have one candidate, and whether two of those are alike.
    fixed: u16,
    has_twins: bool,
    open: usize,
    /// The candidates of at least one other cell, and of at least two.
    once: u16,
    twice: u16,
}

#[inline]
fn is_open(digits: u16) -> bool {
    digits & (digits - 1) != 0
}

impl Marking<'_> {
    /// Leaves a cell only these digits.
    #[inline]
    pub fn keep(&mut self, cell: usize, digits: u16) -> Option<()> {
        let before = self.candidates[cell];
        if before & !digits != 0 {
            if before & digits == 0 {
                return None;
            }
            self.candidates[cell] = before & digits;
            let watchers = &self.network.watchers[cell * self.due.len()..];
            self.due
                .iter_mut()
                .zip(watchers)
                .for_each(|(due, it)| *due |= it);
        }
        Some(())
    }

    /// Runs the checks in turn until none is due. The error is the one that failed.
    pub fn settle(&mut self) -> Result<(), usize> {
        while self.due.iter().any(|&it| it != 0) {
            for word in 0..self.due.len() {
                let mut ahead = u64::MAX;
                while self.due[word] & ahead != 0 {
                    let bit = (self.due[word] & ahead).trailing_zeros();
                    self.due[word] &= !(1 << bit);
                    ahead = u64::MAX << bit << 1;
                    let check = 64 * word + bit as usize;
                    self.run(check).ok_or(check)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn run(&mut self, check: usize) -> Option<()> {
        let network = self.network;
        let cells = network.cells_of(check);
        match network.checks[check].0 {
            Demand::House => {
                let census = self.census(cells)?;
                (census.fixed | census.once == network.digits).then_some(())?;
                self.spread(cells, &census, !census.fixed, !census.fixed)
            }
            Demand::Differ => {
                let census = self.census(cells)?;
                self.spread(cells, &census, !census.fixed, 0)
            }
            Demand::Pair(ref relation) => {
                let cells = [cells[0], cells[1]].map(usize::from);
                let left = relation.supported(cells.map(|cell| self.candidates[cell]));
                self.keep(cells[0], left[0])?;
                self.keep(cells[1], left[1])
            }
            Demand::Cage(sum, seeing) => self.cage(cells, sum, seeing),
            Demand::Sum(added, value) => self.sum(cells, added, value),
        }
    }

    #[inline]
    fn census(&self, cells: &[u16]) -> Option<Census> {
        let mut census = Census::default();
        for &cell in cells {
            // Without a branch, which could not be predicted.
            let digits = self.candidates[usize::from(cell)];
            let open = digits & u16::from(is_open(digits)).wrapping_neg();
            census.has_twins |= census.fixed & (digits ^ open) != 0;
            census.fixed |= digits ^ open;
            census.open += usize::from(open != 0);
            census.twice |= census.once & open;
            census.once |= open;
        }
        (!census.has_twins).then_some(census)
    }

    /// Leaves the open cells only the `allowed` digits, and places those `needed` that have one place.
    #[inline]
    fn spread(&mut self, cells: &[u16], census: &Census, allowed: u16, needed: u16) -> Option<()> {
        let lone = needed & census.once & !census.twice;
        if census.once & !allowed | lone == 0 {
            return Some(());
        }
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let digits = self.candidates[cell];
            if is_open(digits) & (digits & (lone | !allowed) != 0) {
                match digits & lone {
                    0 => self.keep(cell, allowed)?,
                    own if is_open(own) => return None,
                    own => self.keep(cell, own)?,
                }
            }
        }
        Some(())
    }

    fn cage(&mut self, cells: &[u16], sum: i32, seeing: SmallSet) -> Option<()> {
        let census = self.census(cells)?;
        let (left, free) = (sum - sum_of(census.fixed), census.once & !census.fixed);
        let all = cells.iter().map(|&cell| usize::from(cell));
        let mut open = all.filter(|&cell| is_open(self.candidates[cell]));
        let needed = match census.open {
            0 => return (left == 0).then_some(()),
            1 => return self.spread(cells, &census, only(left) & free, 0),
            2 => {
                let (one, other) = (open.next()?, open.next()?);
                let free = free & !if left % 2 == 0 { only(left / 2) } else { 0 };
                self.keep(one, free & partners(self.candidates[other] & free, left))?;
                self.keep(other, partners(self.candidates[one], left))?;
                let both = self.candidates[one] | self.candidates[other];
                if both.count_ones() == 2 && is_open(self.candidates[one]) {
                    both
                } else {
                    0
                }
            }
            count => {
                let (mut allowed, mut needed) = (0, u16::MAX);
                for &digits in with_sum(count, left) {
                    if digits & !free == 0
                        && open.clone().all(|it| self.candidates[it] & digits != 0)
                    {
                        allowed |= digits;
                        needed &= digits;
                    }
                }
                (allowed != 0).then_some(())?;
                self.spread(cells, &census, allowed, needed)?;
                needed
            }
        };
        if needed != 0 {
            indices(seeing).try_for_each(|cell| self.keep(cell, !needed))?;
        }
        Some(())
    }

    fn sum(&mut self, cells: &[u16], added: usize, value: i32) -> Option<()> {
        let reach = |place: usize, digits: u16| match bounds(digits) {
            (least, most) if place >= added => (-most, -least),
            both => both,
        };
        let terms = || cells.iter().map(|&cell| usize::from(cell)).enumerate();
        let each = terms().map(|(place, cell)| reach(place, self.candidates[cell]));
        let (least, most) = each.fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1));
        (least..=most).contains(&value).then_some(())?;
        for (place, cell) in terms() {
            let (low, high) = reach(place, self.candidates[cell]);
            let (from, to) = (value - (most - high), value - (least - low));
            self.keep(
                cell,
                if place < added {
                    between(from, to)
                } else {
                    between(-to, -from)
                },
            )?;
        }
        Some(())
    }
}

//! Every way to fill the cells of a sum from their candidates.

use crate::constraint::combinations::{HIGHEST, between, bounds, sum_of, with_sum};
use crate::constraint::{SmallSet, Sums, Total, indices};
use crate::logic::bits::members;
use crate::model::DigitSet;

/// The cells of the longest arrow.
const MOST_CELLS: usize = HIGHEST + 1;

pub(in crate::logic) struct Fillings {
    total: Total,
    /// For each cell in reading order, the digits that it has in some way.
    digits: [u16; MOST_CELLS],
    /// The digits that every way has.
    pub needed: u16,
    /// Where the cells differ, a bit for each set with their sum that can be laid out.
    laid_out: u16,
}

impl Fillings {
    /// `wanted` chooses among the sets of digits of cells that all differ.
    pub fn of(total: Total, candidates: &[u16], sums: &Sums, wanted: impl Fn(u16) -> bool) -> Self {
        let mut ways = Self {
            total,
            digits: [0; MOST_CELLS],
            needed: 0,
            laid_out: 0,
        };
        let (mut cells, mut count) = ([0; MOST_CELLS], 0);
        for cell in indices(total.cells()) {
            (cells[count], count) = (cell, count + 1);
        }
        let options = cells.map(|cell| candidates[cell]);
        let (cells, options) = (&cells[..count], &options[..count]);
        ways.needed = options.iter().fold(0, |all, it| all | it);
        if sums.is_distinct(total) {
            let present = ways.needed;
            for (number, &set) in with_sum(count, total.value).iter().enumerate() {
                let mut verdicts = [[0; 8]; 2];
                if set & !present == 0 && wanted(set) && ways.lay_out(options, set, &mut verdicts) {
                    ways.laid_out |= 1 << number;
                    ways.needed &= set;
                }
            }
        } else {
            ways.try_all(
                &SumTerms {
                    cells,
                    options,
                    sums,
                },
                &mut [0; MOST_CELLS],
                0,
                total.value,
            );
        }
        ways
    }

    /// Whether the last cells can take the digits that are `left`, one each. `verdicts` has the sets
    /// that were tried, and those of them that could be taken.
    fn lay_out(&mut self, options: &[u16], left: u16, verdicts: &mut [[u64; 8]; 2]) -> bool {
        let (word, bit) = (usize::from(left) / 64 % 8, 1 << (left % 64));
        if left == 0 || verdicts[0][word] & bit != 0 {
            return left == 0 || verdicts[1][word] & bit != 0;
        }
        let (place, mut fits) = (options.len() - left.count_ones() as usize, false);
        for digit in members(options[place] & left) {
            if self.lay_out(options, left & !(1 << digit), verdicts) {
                self.digits[place] |= 1 << digit;
                fits = true;
            }
        }
        verdicts[0][word] |= bit;
        verdicts[1][word] |= if fits { bit } else { 0 };
        fits
    }

    /// Tries every digit in the cells from `place` on, which must make `left`.
    fn try_all(
        &mut self,
        terms: &SumTerms<'_>,
        chosen: &mut [u16; MOST_CELLS],
        place: usize,
        left: i32,
    ) {
        let Some(&cell) = terms.cells.get(place) else {
            self.digits
                .iter_mut()
                .zip(*chosen)
                .for_each(|(all, digit)| *all |= digit);
            self.needed &= chosen.iter().fold(0, |all, it| all | it);
            return;
        };
        let subtracted = self.total.subtracted;
        let sign = |cell: usize| 1 - 2 * (subtracted >> cell & 1) as i32;
        let (mut least, mut most) = (left, left);
        for (&later, &digits) in terms.cells.iter().zip(terms.options).skip(place + 1) {
            let (low, high) = bounds(digits);
            let (low, high) = if sign(later) > 0 {
                (low, high)
            } else {
                (-high, -low)
            };
            (least, most) = (least - high, most - low);
        }
        let mut free = terms.options[place]
            & if sign(cell) > 0 {
                between(least, most)
            } else {
                between(-most, -least)
            };
        for (&earlier, digit) in terms.cells[..place].iter().zip(*chosen) {
            free &= !(digit * (terms.sums.peers(cell) >> earlier & 1) as u16);
        }
        for digit in members(free) {
            chosen[place] = 1 << digit;
            self.try_all(
                terms,
                chosen,
                place + 1,
                left - sign(cell) * sum_of(1 << digit),
            );
        }
    }

    /// The digits that one of the cells has in some way.
    pub fn digits_of(&self, cell: usize) -> u16 {
        let earlier: SmallSet = self.total.cells() & ((1 << cell) - 1);
        self.digits[earlier.count_ones() as usize]
    }

    /// The sets of digits, as bits, of cells that all differ.
    pub fn set_bits(&self) -> impl Iterator<Item = u16> + Clone + use<> {
        let all = with_sum(self.total.cells().count_ones() as usize, self.total.value);
        members(self.laid_out).map(|number| all[number])
    }

    pub fn sets(&self) -> Vec<DigitSet> {
        self.set_bits().map(DigitSet::from_bits).collect()
    }
}

struct SumTerms<'a> {
    cells: &'a [usize],
    options: &'a [u16],
    sums: &'a Sums,
}

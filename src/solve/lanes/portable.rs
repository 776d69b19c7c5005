//! Lanes as a plain array, in loops that the compiler turns into whatever vector instructions
//! its target has.

use std::ops::{BitAnd, BitOr, BitXor};

use super::{Kernel, LANE_BITS, LaneWords, Lanes};

#[inline(never)]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<LaneWords>()
}

impl LaneWords {
    #[inline(always)]
    fn zip(mut self, other: Self, lane: impl Fn(u16, u16) -> u16) -> Self {
        for at in 0..16 {
            self.0[at] = lane(self.0[at], other.0[at]);
        }
        self
    }
}

impl BitAnd for LaneWords {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for LaneWords {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitXor for LaneWords {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
}

impl Lanes for LaneWords {
    #[inline(always)]
    fn load(words: &LaneWords) -> Self {
        *words
    }

    #[inline(always)]
    fn store(self) -> LaneWords {
        self
    }

    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self([word; 16])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, Ord::max)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn select(self, flagged: Self, other: Self) -> Self {
        (flagged & self) | other.without(self)
    }

    #[inline(always)]
    fn flag_bits(self) -> u16 {
        let bits = self & LANE_BITS;
        bits.0.into_iter().fold(0, BitOr::bitor)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    #[inline(always)]
    fn greatest(self) -> u16 {
        self.0.into_iter().fold(0, Ord::max)
    }

    #[inline(always)]
    fn turn_left(self) -> Self {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = self.0;
        Self([b, c, a, d, f, g, e, h, j, k, i, l, n, o, m, p])
    }

    #[inline(always)]
    fn turn_up(self) -> Self {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = self.0;
        Self([e, f, g, h, i, j, k, l, a, b, c, d, m, n, o, p])
    }
}

//! Sixteen 16-bit lanes that are worked on at once: the one thing that the searches ask of the
//! processor. Each search is written once against [`Lanes`], so it takes the same steps everywhere.

mod portable;

/// Defines methods that are always inlined and whose bodies are vector instructions.
#[cfg(any(
    target_arch = "x86_64",
    all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    )
))]
macro_rules! instructions {
    ($(fn $name:ident($($argument:tt)*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $output {
            // SAFETY: the head of each file says why the processor has its instructions. Registers
            // and arrays of the same size are plain bytes, so either can be read as the other.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod neon;

use std::ops::{BitAnd, BitOr, BitXor};

/// The lanes as they lie in memory.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct LaneWords(pub(super) [u16; 16]);

/// The bit that stands for each lane.
pub(super) const LANE_BITS: LaneWords = LaneWords([
    1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768,
]);

/// The lanes in a register. A *flag* is a lane of all ones or all zeros.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn load(words: &LaneWords) -> Self;
    fn store(self) -> LaneWords;
    fn splat(word: u16) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// The wrapping sum.
    fn plus(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Flags the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// `flagged` in the lanes that `self` flags, and `other` in the rest.
    fn select(self, flagged: Self, other: Self) -> Self;
    /// A bit for each flag.
    fn flag_bits(self) -> u16;
    fn is_zero(self) -> bool;
    /// The greatest lane.
    fn greatest(self) -> u16;
    /// With the lanes as a 4x4 square, moves its first three columns one to the left, in a ring.
    fn turn_left(self) -> Self;
    /// With the lanes as a 4x4 square, moves its first three rows one up, in a ring.
    fn turn_up(self) -> Self;

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & self.plus(Self::splat(u16::MAX))
    }

    /// Flags the lanes that are zero.
    #[inline(always)]
    fn zeros(self) -> Self {
        self.equals(Self::splat(0))
    }
}

/// Work that can run on any kind of lanes. `run` and all that it calls must be inlined, so that
/// they are compiled with the caller's instruction set.
pub(super) trait Kernel {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Which instructions to use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Instructions {
    /// The best that this processor has.
    Native,
    /// Those that every processor of its architecture has.
    Portable,
}

impl Instructions {
    #[inline]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Native => avx2::run(kernel),
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Self::Native => neon::run(kernel),
            _ => portable::run(kernel),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every operation on two operands.
    struct Everything(LaneWords, LaneWords);

    impl Kernel for Everything {
        type Output = ([LaneWords; 9], [u16; 2], [bool; 2]);

        fn run<L: Lanes>(self) -> Self::Output {
            let (a, b) = (L::load(&self.0), L::load(&self.1));
            let flags = (a & L::splat(1)).equals(b & L::splat(1));
            let lanes = [
                a & b,
                a | b,
                a ^ b,
                a.without(b),
                a.plus(b),
                a.max(b),
                flags.select(a, b),
                a.turn_left(),
                a.turn_up(),
            ];
            (
                lanes.map(L::store),
                [flags.flag_bits(), a.greatest()],
                [a.is_zero(), a.without(a).is_zero()],
            )
        }
    }

    #[test]
    fn native_lanes_work_as_portable_ones_do() {
        let words = |seed: u16| {
            LaneWords(
                LANE_BITS
                    .0
                    .map(|bit| (bit % 251 + seed).wrapping_mul(40_503).rotate_left(5)),
            )
        };
        for seed in 0..100 {
            let run = |with: Instructions| with.run(Everything(words(seed), words(seed * 7 + 1)));
            assert_eq!(run(Instructions::Native), run(Instructions::Portable));
        }
    }
}

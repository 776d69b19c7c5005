//! Lanes in a pair of NEON registers.
//!
//! A NEON instruction is unsafe only on a processor that lacks it, and this file is compiled only
//! for targets that all have it.

use std::arch::aarch64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::{Kernel, LANE_BITS, LaneWords, Lanes};

pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Neon>()
}

/// Lanes 0 to 7, and 8 to 15.
#[derive(Clone, Copy)]
struct Neon(uint16x8_t, uint16x8_t);

/// Defines methods that apply one instruction to both halves.
macro_rules! by_halves {
    ($($name:ident: $instruction:ident),*) => {instructions! {$(
        fn $name(self, other: Self) -> Self {
            Self($instruction(self.0, other.0), $instruction(self.1, other.1))
        }
    )*}};
}

impl BitAnd for Neon {
    type Output = Self;
    by_halves!(bitand: vandq_u16);
}

impl BitOr for Neon {
    type Output = Self;
    by_halves!(bitor: vorrq_u16);
}

impl BitXor for Neon {
    type Output = Self;
    by_halves!(bitxor: veorq_u16);
}

impl Lanes for Neon {
    by_halves!(without: vbicq_u16, plus: vaddq_u16, max: vmaxq_u16, equals: vceqq_u16);

    instructions! {
        fn splat(word: u16) -> Self { Self(vdupq_n_u16(word), vdupq_n_u16(word)) }
        fn store(self) -> LaneWords { transmute::<[uint16x8_t; 2], LaneWords>([self.0, self.1]) }
        fn is_zero(self) -> bool { vmaxvq_u16(vorrq_u16(self.0, self.1)) == 0 }
        fn greatest(self) -> u16 { vmaxvq_u16(vmaxq_u16(self.0, self.1)) }

        fn load(words: &LaneWords) -> Self {
            let [low, high] = transmute::<LaneWords, [uint16x8_t; 2]>(*words);
            Self(low, high)
        }

        fn select(self, flagged: Self, other: Self) -> Self {
            Self(vbslq_u16(self.0, flagged.0, other.0), vbslq_u16(self.1, flagged.1, other.1))
        }

        fn flag_bits(self) -> u16 {
            let bits = self & Self::load(&LANE_BITS);
            vaddvq_u16(vorrq_u16(bits.0, bits.1))
        }

        fn turn_left(self) -> Self {
            let order = transmute::<[u8; 16], uint8x16_t>([2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15]);
            let low = vqtbl1q_u8(vreinterpretq_u8_u16(self.0), order);
            let high = vqtbl1q_u8(vreinterpretq_u8_u16(self.1), order);
            Self(vreinterpretq_u16_u8(low), vreinterpretq_u16_u8(high))
        }

        fn turn_up(self) -> Self {
            let rest = vcombine_u16(vget_low_u16(self.0), vget_high_u16(self.1));
            Self(vextq_u16::<4>(self.0, self.1), rest)
        }
    }
}

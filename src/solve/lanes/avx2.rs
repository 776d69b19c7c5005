//! Lanes in an AVX2 register.
//!
//! An AVX2 instruction is unsafe only on a processor that lacks it. `Avx2` is private to this file,
//! and is handed to a kernel in one place, after the processor has been asked.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::{Kernel, LaneWords, Lanes, portable};

/// Runs the kernel with AVX2 if the processor has it, and else with plain arrays.
#[inline]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn with_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has these features.
        unsafe { with_avx2(kernel) }
    } else {
        portable::run(kernel)
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl BitAnd for Avx2 {
    type Output = Self;
    instructions! { fn bitand(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) } }
}

impl BitOr for Avx2 {
    type Output = Self;
    instructions! { fn bitor(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) } }
}

impl BitXor for Avx2 {
    type Output = Self;
    instructions! { fn bitxor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) } }
}

impl Lanes for Avx2 {
    instructions! {
        fn load(words: &LaneWords) -> Self { Self(transmute::<LaneWords, __m256i>(*words)) }
        fn store(self) -> LaneWords { transmute::<__m256i, LaneWords>(self.0) }
        fn splat(word: u16) -> Self { Self(_mm256_set1_epi16(word as i16)) }
        fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Self(_mm256_max_epu16(self.0, other.0)) }
        fn equals(self, other: Self) -> Self { Self(_mm256_cmpeq_epi16(self.0, other.0)) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) != 0 }
        fn turn_up(self) -> Self { Self(_mm256_permute4x64_epi64::<0b11_00_10_01>(self.0)) }

        fn turn_left(self) -> Self {
            let order = transmute::<[u8; 16], __m128i>([2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15]);
            Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(order)))
        }

        fn select(self, flagged: Self, other: Self) -> Self {
            Self(_mm256_blendv_epi8(other.0, flagged.0, self.0))
        }

        fn flag_bits(self) -> u16 {
            let (low, high) = (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u16
        }

        fn greatest(self) -> u16 {
            let (low, high) = (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            // There is an instruction for the least lane only.
            let inverted = _mm_xor_si128(_mm_max_epu16(low, high), _mm_set1_epi16(-1));
            !(_mm_cvtsi128_si32(_mm_minpos_epu16(inverted)) as u16)
        }
    }
}

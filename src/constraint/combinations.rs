//! The sets of different digits that have a sum. Sets are bits, and digits go up to 9.

use std::sync::LazyLock;

/// The highest digit of a grid with sums.
pub(crate) const HIGHEST: usize = 9;
const SETS: usize = 1 << HIGHEST;
const SUMS: usize = 46;

static SUM_OF: [u8; SETS] = {
    let (mut sums, mut set) = ([0; SETS], 1);
    while set < SETS {
        sums[set] = sums[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
        set += 1;
    }
    sums
};

static BY_COUNT_AND_SUM: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
    let mut lists = vec![Vec::new(); (HIGHEST + 1) * SUMS];
    // Mirrored, a falling order of numbers is the order of a dictionary.
    for set in (0..SETS as u16)
        .rev()
        .map(|it| it.reverse_bits() >> (16 - HIGHEST))
    {
        lists[set.count_ones() as usize * SUMS + sum_of(set) as usize].push(set);
    }
    lists
});

#[inline]
pub(crate) fn sum_of(digits: u16) -> i32 {
    SUM_OF[usize::from(digits) % SETS].into()
}

/// The sets of `count` digits with this sum, in the order of a dictionary.
#[inline]
pub(crate) fn with_sum(count: usize, sum: i32) -> &'static [u16] {
    match usize::try_from(sum) {
        Ok(sum) if sum < SUMS && count <= HIGHEST => &BY_COUNT_AND_SUM[count * SUMS + sum],
        _ => &[],
    }
}

/// The set of this value, if it is a digit.
#[inline]
pub(crate) fn only(value: i32) -> u16 {
    if (1..=HIGHEST as i32).contains(&value) {
        1 << (value - 1)
    } else {
        0
    }
}

/// The digits that make `sum` with one of these.
#[inline]
pub(crate) fn partners(digits: u16, sum: i32) -> u16 {
    match sum {
        2..=18 => ((u32::from(digits.reverse_bits()) << 1) >> (18 - sum)) as u16 % SETS as u16,
        _ => 0,
    }
}

/// The least and the greatest of some digits.
#[inline]
pub(crate) fn bounds(digits: u16) -> (i32, i32) {
    (
        digits.trailing_zeros() as i32 + 1,
        16 - digits.leading_zeros() as i32,
    )
}

/// The digits from `least` to `most`.
#[inline]
pub(crate) fn between(least: i32, most: i32) -> u16 {
    let up_to = |value: i32| (1 << value.clamp(0, HIGHEST as i32)) - 1;
    up_to(most) & !up_to(least - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_come_in_the_order_of_a_dictionary() {
        assert_eq!(with_sum(2, 12), [0b1_0000_0100, 0b1000_1000, 0b101_0000]);
        assert!(with_sum(2, -3).is_empty() && with_sum(10, 45).is_empty());
    }

    #[test]
    fn partners_make_up_the_sum() {
        for (digit, sum) in (1..=9).flat_map(|digit| (-1..21).map(move |sum| (digit, sum))) {
            assert_eq!(
                partners(only(digit), sum),
                only(sum - digit),
                "{digit} {sum}"
            );
        }
    }
}

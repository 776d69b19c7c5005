//! Sets of up to sixteen things as bits: the digits of a cell, or the places of a digit in a house.

/// The members of a set, ascending.
#[inline]
pub(super) fn members(mut set: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set));
        set &= set.wrapping_sub(1);
        member
    })
}

/// The lowest member of a set that has one.
#[inline]
pub(super) fn lowest(set: u16) -> usize {
    set.trailing_zeros() as usize & 15
}

/// The number of members.
#[inline]
pub(super) fn count(set: u16) -> usize {
    set.count_ones() as usize
}

/// Whether a set has exactly two members.
#[inline]
pub(super) fn is_pair(set: u16) -> bool {
    (set & set.wrapping_sub(1)).is_power_of_two()
}

/// The set of the numbers that pass a test. Without a branch, it compiles to vector instructions.
#[inline]
pub(super) fn those(test: impl Fn(usize) -> bool) -> u16 {
    (0..16).fold(0, |set, member| {
        set | (u16::from(test(member)).wrapping_neg() & 1 << member)
    })
}

/// Offers each choice of `size` of the `sets` that has `size` members between them, with that union,
/// until `accept` takes one. Naked sets, hidden sets and fish are all of this form.
///
/// Sets with fewer than two members are singles or settled, and take no part.
#[inline]
pub(super) fn find_locked<T>(
    sets: &[u16; 16],
    size: usize,
    mut accept: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    let pool = those(|at| (count(sets[at]) >= 2) & (count(sets[at]) <= size));
    extend(sets, pool, size, size, (0, 0), &mut accept)
}

/// As [`find_locked`], where one of the `size` sets is `seed` and the others come from `pool`.
pub(super) fn find_locked_with<T>(
    seed: u16,
    sets: &[u16; 16],
    pool: u16,
    size: usize,
    mut accept: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    match size {
        1 => seed.is_power_of_two().then(|| accept(0, seed))?,
        _ => extend(sets, pool, size, size - 1, (0, seed), &mut accept),
    }
}

fn extend<T>(
    sets: &[u16; 16],
    mut pool: u16,
    size: usize,
    wanted: usize,
    (chosen, union): (u16, u16),
    accept: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    for _ in wanted..=count(pool) {
        let next = lowest(pool);
        pool &= pool - 1;
        let grown = (chosen | 1 << next, union | sets[next]);
        let found = match (count(grown.1), wanted) {
            (members, 1) if members == size => accept(grown.0, grown.1),
            (members, 2..) if members <= size => {
                extend(sets, pool, size, wanted - 1, grown, accept)
            }
            _ => None,
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

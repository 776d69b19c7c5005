//! Cells, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A place in a grid. Rows and columns count from 0 here, and from 1 in print: `r4c6`.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this row and column, both from 0.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row <= u8::MAX as usize && column <= u8::MAX as usize);
        Self {
            row: row as u8,
            column: column as u8,
        }
    }

    /// Its row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Whether the two share a side.
    pub(crate) fn is_beside(self, other: Self) -> bool {
        usize::from(self.row.abs_diff(other.row)) + usize::from(self.column.abs_diff(other.column))
            == 1
    }

    /// Whether the two share a side or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.row
            .abs_diff(other.row)
            .max(self.column.abs_diff(other.column))
            == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cells, by their [index](super::Shape::index) in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet([u64; 4]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; 4]);

    /// The set whose index `i` is bit `i % 64` of word `i / 64`.
    #[inline]
    pub(crate) const fn from_words(words: [u64; 4]) -> Self {
        Self(words)
    }

    /// The indices below 128, as bits.
    #[inline]
    pub(crate) fn low_bits(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    #[inline]
    pub(crate) fn only(index: usize) -> Self {
        Self(std::array::from_fn(|word| {
            u64::from(word == index / 64) << (index % 64)
        }))
    }

    #[inline]
    pub(crate) fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The indices, ascending.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(at * 64 + bit)
        })
    }

    #[inline]
    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([
            word(a[0], b[0]),
            word(a[1], b[1]),
            word(a[2], b[2]),
            word(a[3], b[3]),
        ])
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for CellSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        indices.into_iter().for_each(|index| set.insert(index));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_spans_its_words() {
        let set: CellSet = [255, 0, 64, 63].into_iter().collect();
        let less = set - [63].into_iter().collect();
        assert_eq!(less.iter().collect::<Vec<_>>(), [0, 64, 255]);
        assert_eq!(set.len(), 4);
    }
}

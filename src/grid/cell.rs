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

    /// This cell of a grid whose top left cell is `corner`.
    #[inline]
    pub(crate) const fn in_grid_at(self, corner: Self) -> Self {
        Self::new(corner.row() + self.row(), corner.column() + self.column())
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
pub(crate) type CellSet = IndexSet<CELL_WORDS>;
pub(crate) const CELL_WORDS: usize = super::MOST_CELLS.div_ceil(64);

/// A set of the numbers below 64 times `W`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct IndexSet<const W: usize>([u64; W]);

impl<const W: usize> Default for IndexSet<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> IndexSet<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);

    /// The set whose index `i` is bit `i % 64` of word `i / 64`.
    #[inline]
    pub(crate) fn from_words(words: [u64; W]) -> Self {
        Self(words)
    }

    /// The same set in another number of words, which must have room for it.
    #[inline(always)]
    pub(crate) fn resized<const V: usize>(&self) -> IndexSet<V> {
        IndexSet(std::array::from_fn(|word| {
            self.0.get(word).copied().unwrap_or(0)
        }))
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
    pub(crate) fn toggle(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    /// Whether it has nothing past the two words of a 9x9 grid. One test then spares a loop the rest.
    #[inline]
    fn is_low(&self) -> bool {
        self.0[2..].iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        let count = |words: &[u64]| words.iter().map(|word| word.count_ones() as usize).sum();
        if self.is_low() {
            count(&self.0[..2])
        } else {
            count(&self.0)
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The indices, ascending.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let (mut word, mut at, last) = (self.0[0], 0, if self.is_low() { 1 } else { W - 1 });
        std::iter::from_fn(move || {
            while word == 0 {
                if at >= last {
                    return None;
                }
                at += 1;
                word = self.0[at];
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(at * 64 + bit)
        })
    }

    #[inline]
    fn combine(mut self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        for at in 0..W {
            self.0[at] = word(self.0[at], other.0[at]);
        }
        self
    }
}

impl<const W: usize> BitAnd for IndexSet<W> {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for IndexSet<W> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<const W: usize> Sub for IndexSet<W> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<const W: usize> FromIterator<usize> for IndexSet<W> {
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

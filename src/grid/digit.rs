//! Digits, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A value that a cell can hold: 1 to 16, written `1-9A-G`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    const SYMBOLS: &[u8; 16] = b"123456789ABCDEFG";

    /// The digit with this value, if it is 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 16 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit written as `1-9A-G`, in either case.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(17)? as u8)
    }

    /// The digit `index + 1`, for an index below 16.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 16);
        Self(NonZeroU8::MIN.saturating_add(index as u8 & 15))
    }

    /// The value, 1 to 16.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// The digit as one character, `1-9A-G`.
    #[inline]
    pub const fn symbol(self) -> char {
        Self::SYMBOLS[self.index()] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// A set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set with no digit.
    pub const EMPTY: Self = Self(0);

    /// The set whose bit `d - 1` stands for the digit `d`.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// The set with this digit alone.
    #[inline]
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// How many digits it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this digit.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// Adds a digit.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    /// Takes a digit out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= Self::only(digit);
    }

    /// Its digit, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }

    /// Its digits, ascending.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self.0)
    }
}

macro_rules! set_operator {
    ($op:ident::$name:ident, $assign_op:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for DigitSet {
            type Output = Self;
            #[inline]
            fn $name(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_op for DigitSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$name(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        let add = |set, digit| set | Self::only(digit);
        digits.into_iter().fold(Self::EMPTY, add)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;
    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

/// The symbols side by side, as pencil marks are written: `259`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::symbol).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

/// The digits of a [`DigitSet`], ascending.
#[derive(Debug, Clone)]
pub struct Digits(u16);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(Digit::from_index(lowest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(symbols: &str) -> DigitSet {
        symbols.chars().filter_map(Digit::from_symbol).collect()
    }

    #[test]
    fn symbols_run_from_1_to_g() {
        assert_eq!(Digit::from_symbol('g').map(Digit::get), Some(16));
        assert_eq!(Digit::from_symbol('0'), None);
        assert_eq!(Digit::from_symbol('H'), None);
        assert_eq!(Digit::new(10).unwrap().symbol(), 'A');
    }

    #[test]
    fn sets_combine() {
        assert_eq!((set("12G") | set("3")).to_string(), "123G");
        assert_eq!(set("12G") & set("2G5"), set("2G"));
        assert_eq!((set("12") - set("1")).single(), Digit::new(2));
        assert_eq!(set("12").single(), None);
    }
}

//! The values of the symbols in a grid.
//!
//! A puzzle need not show every symbol, so its alphabet is chosen with the whole file in view:
//! puzzle and answer must agree on whether `A` is 1, 10 or 11.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::LazyLock;

use crate::figure::Symbols;
use crate::model::{Digit, Grid, Shape};

/// What is printed large in a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    Number(u8),
    /// A capital letter, or any other sign.
    Sign(char),
    /// An image, by its number among those of the file.
    Image(usize),
}

/// Our own sets of pictures, in the order of their keys.
static BUILT_IN: LazyLock<Vec<Vec<Symbol>>> = LazyLock::new(|| {
    let sets = Symbols::ALL
        .iter()
        .map(|it| Vec::from_iter(it.pictures().map(Symbol::Sign)));
    sets.filter(|it| !it.is_empty()).collect()
});

type CellSymbols = [Option<Symbol>];

#[derive(Clone, Copy)]
enum SymbolOrder<'a> {
    /// `1-9A-G`, or 1 to 16.
    FromOne,
    /// `0-9A-F`, or 0 to 15.
    FromZero,
    Letters,
    /// The letters of a word, or pictures.
    Own(&'a [Symbol]),
}

/// What the grids of a file say about their alphabets.
#[derive(Default)]
pub(super) struct Alphabets {
    sizes_from_zero: BTreeSet<usize>,
    sizes_from_one: BTreeSet<usize>,
    /// The complete sets of signs.
    own: BTreeSet<Vec<Symbol>>,
}

impl Alphabets {
    pub fn learn(&mut self, shape: Shape, cells: &CellSymbols) {
        let fits = |alphabet: SymbolOrder<'_>| alphabet.misfit(shape, cells).is_none();
        match (fits(SymbolOrder::FromZero), fits(SymbolOrder::FromOne)) {
            (true, false) => _ = self.sizes_from_zero.insert(shape.size()),
            (false, true) => _ = self.sizes_from_one.insert(shape.size()),
            _ => {}
        }
        if !has_numbers(cells) && distinct(cells).len() == shape.size() {
            self.own.insert(distinct(cells));
        }
    }

    /// The digits that the symbols stand for, or why they stand for none.
    pub fn digits(&self, shape: Shape, cells: &CellSymbols) -> Result<Grid, String> {
        let size = shape.size();
        let fits = |alphabet: SymbolOrder<'_>| alphabet.misfit(shape, cells).is_none();
        let signs;
        let alphabet = if has_numbers(cells) {
            let is_usual =
                !self.sizes_from_zero.contains(&size) || self.sizes_from_one.contains(&size);
            match size > 9
                && fits(SymbolOrder::FromZero)
                && !(is_usual && fits(SymbolOrder::FromOne))
            {
                true => SymbolOrder::FromZero,
                false => SymbolOrder::FromOne,
            }
        } else {
            signs = distinct(cells);
            let complete = self.own.iter().filter(|own| own.len() == size);
            let mut complete = BUILT_IN
                .iter()
                .chain(complete)
                .map(|own| SymbolOrder::Own(own));
            (complete.find(|&own| fits(own)))
                .or(Some(SymbolOrder::Letters).filter(|&letters| fits(letters)))
                .unwrap_or(SymbolOrder::Own(&signs))
        };
        if let Some((index, symbol)) = alphabet.misfit(shape, cells) {
            let cell = shape.cell(index);
            return Err(format!(
                "{cell} holds `{symbol}`, which has no place in a {shape} grid"
            ));
        }
        let digit = |cell: &Option<Symbol>| alphabet.index((*cell)?).map(Digit::from_index);
        Grid::shaped(shape, cells.iter().map(digit).collect()).map_err(|error| error.to_string())
    }
}

impl SymbolOrder<'_> {
    /// The place of a symbol in it, from 0.
    fn index(self, symbol: Symbol) -> Option<usize> {
        let value = match symbol {
            Symbol::Number(number) => Some(usize::from(number)),
            Symbol::Sign(sign) => sign.to_digit(36).map(|value| value as usize),
            Symbol::Image(_) => None,
        };
        match self {
            Self::FromOne => value?.checked_sub(1),
            Self::FromZero => value,
            Self::Letters => value?.checked_sub(10),
            Self::Own(signs) => signs.iter().position(|&sign| sign == symbol),
        }
    }

    /// The first cell whose symbol it lacks at this size.
    fn misfit(self, shape: Shape, cells: &CellSymbols) -> Option<(usize, Symbol)> {
        let filled = (cells.iter().enumerate()).filter_map(|(index, cell)| Some((index, (*cell)?)));
        filled
            .into_iter()
            .find(|&(_, symbol)| self.index(symbol).is_none_or(|index| index >= shape.size()))
    }
}

fn has_numbers(cells: &CellSymbols) -> bool {
    (cells.iter().flatten()).any(|symbol| matches!(symbol, Symbol::Number(_)))
}

pub(super) fn distinct(cells: &CellSymbols) -> Vec<Symbol> {
    let mut symbols: Vec<Symbol> = cells.iter().flatten().copied().collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Sign(sign) => sign.escape_debug().fmt(f),
            Self::Image(_) => f.write_str("a picture"),
        }
    }
}

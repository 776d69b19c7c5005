//! Prices, and what a copy costs and earns at KDP.

use std::fmt;
use std::str::FromStr;

use super::{Binding, INCH, Paper, Trim};
use crate::{Error, Result};

/// The least price of KDP's higher royalty, and its greatest price, in cents.
const HIGHER_ROYALTY_FROM: u32 = 999;
pub(crate) const KDP_GREATEST_PRICE: Price = Price::dollars(25_000);

/// Each currency's code, its sign, and the digit that stands for it in a barcode. Dollars are first.
const CURRENCIES: [(&str, &str, Option<u32>); 6] = [
    ("USD", "$", Some(5)),
    ("GBP", "£", Some(0)),
    ("EUR", "€", None),
    ("AUD", "A$", Some(3)),
    ("NZD", "NZ$", Some(4)),
    ("CAD", "C$", Some(6)),
];

/// An amount of money: `12.99` or `$12.99` in US dollars, `£7.99`, `14.99 CAD`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Price {
    cents: u32,
    currency: usize,
}

/// What a copy costs to print at KDP for amazon.com, and what it can earn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Costs {
    /// What KDP keeps for printing it.
    pub printing: Price,
    /// The least list price that KDP takes.
    pub least_price: Price,
    /// The book's price and its royalty, if it has one in US dollars that KDP takes.
    pub royalty: Option<(Price, Price)>,
}

impl Price {
    const fn dollars(cents: u32) -> Self {
        Self { cents, currency: 0 }
    }

    /// In hundredths.
    pub fn cents(self) -> u32 {
        self.cents
    }

    /// The code of its currency, such as `USD`.
    pub fn currency(self) -> &'static str {
        CURRENCIES[self.currency].0
    }

    /// The five digits beside a book's barcode; `None` for a currency that they cannot hold.
    pub(crate) fn add_on(self) -> Option<u32> {
        Some(10_000 * CURRENCIES[self.currency].2? + self.cents.min(9999))
    }
}

impl FromStr for Price {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let typed = text.trim().to_uppercase();
        let amount = typed.trim_matches(|it: char| !it.is_ascii_digit());
        let unit = typed
            .replacen(amount, "", 1)
            .replace("US$", "$")
            .replace(char::is_whitespace, "");
        let currency = CURRENCIES
            .iter()
            .position(|(code, sign, _)| ["", code, sign].contains(&&*unit));
        let (whole, part) = amount.split_once(['.', ',']).unwrap_or((amount, ""));
        let cents = (part.len() <= 2 && whole.len() <= 6)
            .then(|| format!("{whole}{part:0<2}").parse().ok());
        match (cents.flatten(), currency) {
            (Some(cents @ 1..), Some(currency)) => Ok(Self { cents, currency }),
            _ => Err(Error::new(format!("`{text}` is not a price"))
                .hint("write it as 12.99 for US dollars, or with GBP, EUR, CAD, AUD or NZD")),
        }
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}.{:02}",
            CURRENCIES[self.currency].1,
            self.cents / 100,
            self.cents % 100
        )
    }
}

impl Costs {
    /// We have KDP's figures for black ink alone.
    pub(crate) fn at_kdp(
        binding: Binding,
        trim: Trim,
        paper: Paper,
        pages: usize,
        price: Option<Price>,
    ) -> Option<Self> {
        matches!(paper, Paper::White | Paper::Cream).then_some(())?;
        let is_large = trim.width() > 6.121 * INCH || trim.height() > 9.001 * INCH;
        // In tenths of a cent.
        let (flat_to, flat, fixed) = match (binding, is_large) {
            (Binding::Hardcover, false) => (108, 6800, 5650),
            (Binding::Hardcover, true) => (108, 7490, 5650),
            (_, false) => (110, 2300, 1000),
            (_, true) => (110, 2840, 1000),
        };
        let cost = if pages <= flat_to {
            flat
        } else {
            fixed + pages as u32 * if is_large { 17 } else { 12 }
        };
        let printing = (cost + 5) / 10;
        let least = match 2 * printing {
            half if half < HIGHER_ROYALTY_FROM => half,
            _ => (10 * printing).div_ceil(6).max(HIGHER_ROYALTY_FROM),
        };
        let price = price.filter(|it| {
            it.currency == 0 && (least..=KDP_GREATEST_PRICE.cents).contains(&it.cents)
        });
        let royalty = |price: Price| {
            let percent = if price.cents < HIGHER_ROYALTY_FROM {
                50
            } else {
                60
            };
            (
                price,
                Price::dollars((price.cents * percent + 50) / 100 - printing),
            )
        };
        Some(Self {
            printing: Price::dollars(printing),
            least_price: Price::dollars(least),
            royalty: price.map(royalty),
        })
    }
}

impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "printing costs {} a copy; the least price is {}",
            self.printing, self.least_price
        )?;
        self.royalty.map_or(Ok(()), |(price, royalty)| {
            write!(f, "; at {price} the royalty is {royalty}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn costs(binding: Binding, trim: &str, pages: usize, price: &str) -> [u32; 3] {
        let it = Costs::at_kdp(
            binding,
            trim.parse().unwrap(),
            Paper::White,
            pages,
            price.parse().ok(),
        )
        .unwrap();
        [
            it.printing.cents,
            it.least_price.cents,
            it.royalty.map_or(0, |it| it.1.cents),
        ]
    }

    #[test]
    fn costs_are_those_that_kdp_publishes() {
        assert_eq!(
            costs(Binding::Paperback, "6x9", 200, "9.99"),
            [340, 680, 259]
        );
        assert_eq!(
            costs(Binding::Paperback, "6x9", 200, "9.98"),
            [340, 680, 159]
        );
        assert_eq!(
            costs(Binding::Hardcover, "6x9", 200, "13.41"),
            [805, 1342, 0]
        );
        assert_eq!(
            costs(Binding::Paperback, "6.14x9.21", 110, "£9"),
            [284, 568, 0]
        );
        assert_eq!(costs(Binding::Paperback, "letter", 250, ""), [525, 999, 0]);
    }

    #[test]
    fn a_price_is_read_as_people_write_it() {
        for (typed, add_on) in [
            ("12.99", Some(51299)),
            ("US$ 9", Some(50900)),
            ("£7.5", Some(750)),
            ("cad 120", Some(69999)),
            ("9,99 €", None),
        ] {
            assert_eq!(typed.parse::<Price>().unwrap().add_on(), add_on, "{typed}");
        }
        for typed in [
            "",
            "free",
            "-5",
            "0",
            "1.299",
            "1,299.00",
            "5 yen",
            ".99",
            "1e9",
            "99999999999",
        ] {
            assert!(typed.parse::<Price>().is_err(), "{typed}");
        }
    }
}

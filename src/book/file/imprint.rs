//! What a book says of itself.

use super::key::{Group, names};
use super::keys::book::*;
use crate::book::table::{Node, Table, Written};
use crate::printer::Price;
use crate::words::Words;
use crate::{Error, Result};

/// The texts of the title page and the copyright page. Those that are not given are empty.
#[derive(Debug, Clone)]
pub(in crate::book) struct Imprint {
    pub title: String,
    pub short_title: Option<String>,
    pub subtitle: String,
    pub author: String,
    pub publisher: String,
    pub series: String,
    pub volume: String,
    pub isbn: String,
    pub isbn_warning: Option<Error>,
    pub price: Option<Written<Price>>,
    pub date: Option<String>,
    pub copyright: Option<String>,
    pub notice: Option<String>,
    /// Each text with its key, to point at when it does not fit.
    pub written: Vec<(&'static str, Written<String>)>,
}

impl Imprint {
    pub(super) fn read(table: &Table) -> Result<Self> {
        let isbn = ISBN.text(table)?;
        let isbn = isbn.trim().trim_start_matches("ISBN").trim();
        let written = |key| Some((key, table.written(key, Node::text).ok()??));
        Ok(Self {
            written: names(ALL, |it| it == Group::Imprint)
                .into_iter()
                .filter_map(written)
                .collect(),
            title: TITLE.value(table)?,
            short_title: SHORT_TITLE.get(table)?,
            subtitle: SUBTITLE.text(table)?,
            author: AUTHOR.text(table)?,
            publisher: PUBLISHER.text(table)?,
            series: SERIES.text(table)?,
            volume: VOLUME.text(table)?,
            isbn: isbn.to_owned(),
            isbn_warning: doubt_isbn(isbn).map(|doubt| table.spot_of(ISBN.name()).blame(doubt)),
            price: PRICE.written(table)?,
            date: DATE.get(table)?,
            copyright: COPYRIGHT.get(table)?,
            notice: NOTICE.get(table)?,
        })
    }

    /// The 13 digits of its ISBN, if that is a valid one of a book.
    pub(in crate::book) fn ean(&self) -> Option<Vec<u8>> {
        let digits = self
            .isbn
            .bytes()
            .filter(u8::is_ascii_alphanumeric)
            .map(|it| it.wrapping_sub(b'0'));
        let mut digits: Vec<u8> = digits.filter(|_| self.isbn_warning.is_none()).collect();
        if digits.len() == 10 {
            digits = [&[9, 7, 8], &digits[..9]].concat();
            let sum: u32 = digits
                .iter()
                .zip([1, 3].repeat(6))
                .map(|(&digit, weight)| u32::from(digit) * weight)
                .sum();
            digits.push((sum.next_multiple_of(10) - sum) as u8);
        }
        matches!(digits[..], [9, 7, 8 | 9, ..]).then_some(digits)
    }

    /// `Volume 2`, or nothing.
    pub(in crate::book) fn volume_in(&self, words: &Words) -> String {
        match self.volume.as_str() {
            "" => String::new(),
            number => words.fill("volume", &[("number", &number)]),
        }
    }

    /// The title that tells this volume from the others.
    pub(in crate::book) fn full_title(&self) -> String {
        match self.volume.as_str() {
            "" => self.title.clone(),
            volume => format!("{}, volume {volume}", self.title),
        }
    }
}

/// What is wrong with an ISBN. A mistyped one gets a book rejected, but a draft may have any.
fn doubt_isbn(isbn: &str) -> Option<Error> {
    let symbols = isbn.chars().filter(|symbol| !" -‐‑–".contains(*symbol));
    let value = |symbol| match symbol {
        'X' | 'x' => Some(10),
        _ => symbol.to_digit(10),
    };
    let digits: Vec<u32> = symbols
        .map(value)
        .collect::<Option<_>>()
        .unwrap_or_default();
    let sum = |weight: fn(u32) -> u32| (0..).zip(&digits).map(|(i, d)| weight(i) * d).sum::<u32>();
    let adds_up = match digits.len() {
        10 => sum(|place| 10 - place) % 11 == 0,
        13 => sum(|place| 1 + place % 2 * 2) % 10 == 0,
        _ => isbn.is_empty(),
    };
    (!adds_up).then(|| {
        Error::new("this is not a valid ISBN")
            .hint("look for a mistyped digit: it has 13, or 10, and the last checks the others")
    })
}

/// The volume in a full title. A book without one is its own first.
pub(in crate::book) fn volume_of(title: &str) -> &str {
    let named = title.rsplit_once(", volume ");
    named.map_or("1", |(_, volume)| volume.trim())
}

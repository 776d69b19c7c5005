//! What a book says of itself.

use crate::book::table::{Node, Table};
use crate::{Error, Result};

pub(super) const KEYS: &[&str] = &[
    "title",
    "subtitle",
    "author",
    "publisher",
    "series",
    "volume",
    "isbn",
    "date",
    "copyright",
    "notice",
];

/// The texts of the title page and the copyright page. Those that are not given are empty.
#[derive(Debug, Clone)]
pub(in crate::book) struct Imprint {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub publisher: String,
    pub series: String,
    pub volume: String,
    pub isbn: String,
    pub date: Option<String>,
    pub copyright: Option<String>,
    pub notice: Option<String>,
}

impl Imprint {
    pub(super) fn read(table: &Table) -> Result<Self> {
        Ok(Self {
            title: table.need("title", title)?,
            subtitle: table.text("subtitle")?,
            author: table.text("author")?,
            publisher: table.text("publisher")?,
            series: table.text("series")?,
            volume: table.get("volume", Node::spelled)?.unwrap_or_default(),
            isbn: table.get("isbn", isbn)?.unwrap_or_default(),
            date: table.get("date", date)?,
            copyright: table.get("copyright", Node::text)?,
            notice: table.get("notice", Node::text)?,
        })
    }

    /// The title that tells this volume from the others.
    pub(in crate::book) fn full_title(&self) -> String {
        match self.volume.as_str() {
            "" => self.title.clone(),
            volume => format!("{}, volume {volume}", self.title),
        }
    }
}

fn title(node: &Node) -> Result<String> {
    Some(node.text()?)
        .filter(|title| !title.trim().is_empty())
        .ok_or_else(|| Error::new("the title is empty"))
}

fn date(node: &Node) -> Result<String> {
    let date = node.spelled()?;
    let is_year = date.len() == 4 && date.bytes().all(|byte| byte.is_ascii_digit());
    if is_year || date.len() == 10 && date.parse::<jiff::civil::Date>().is_ok() {
        return Ok(date);
    }
    Err(Error::new(format!("`{date}` is not a date")).hint("write it as 2027-03-31, or as a year"))
}

/// A mistyped ISBN gets a book rejected, and its last digit exists to catch that.
fn isbn(node: &Node) -> Result<String> {
    let typed = node.spelled()?;
    let isbn = typed.trim().trim_start_matches("ISBN").trim();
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
        0 if isbn.is_empty() => true,
        10 => sum(|place| 10 - place) % 11 == 0,
        13 => sum(|place| 1 + place % 2 * 2) % 10 == 0,
        _ => return Err(Error::new("an ISBN has 13 digits, or 10").hint("hyphens may part them")),
    };
    if !adds_up {
        return Err(
            Error::new("the check digit of this ISBN does not fit the others")
                .hint("look for a mistyped digit"),
        );
    }
    Ok(isbn.to_owned())
}

//! Loose pages of puzzles, and their answers.

mod heading;
mod pages;
mod tiles;

use super::{PER_PAGE, PaperSize};
use crate::figure::Figure;
use crate::render::typeset::{Document, Fonts, Navigation};
use crate::{Code, Error, Result};
use pages::SheetPages;

/// What all the pages of a PDF have in common.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sheet {
    /// The heading of every page. If it is empty, a page of one puzzle takes that puzzle's title,
    /// and any other page says "Sudoku".
    pub title: String,
    /// Printed under the title, unless empty.
    pub author: String,
    /// Printed beside the author, unless empty.
    pub date: String,
    /// The size of the pages.
    pub paper: PaperSize,
    /// The puzzles on a page: 1, 2, 4, 6, 9 or 12.
    pub per_page: usize,
    /// Whether pages of answers follow the puzzles.
    pub answers: bool,
    /// Whether each page of puzzles has a line for a pupil's name and the date.
    pub name_line: bool,
    /// Whether several puzzles and their answers are numbered. A lone puzzle never is.
    pub numbered: bool,
    /// The typefaces.
    pub fonts: Fonts,
    /// The code of the language of its own words: `en`, `de`, `fr`, `es`, `it`, `nl`, `pt` or `ja`.
    pub language: String,
    /// Whether a picture sudoku has tiles to cut out. By default it has, up to 6x6.
    pub tiles: Option<bool>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            date: String::new(),
            paper: PaperSize::default(),
            per_page: 1,
            answers: false,
            name_line: false,
            numbered: true,
            fonts: Fonts::default(),
            language: "en".into(),
            tiles: None,
        }
    }
}

/// A puzzle on a sheet, with what is printed around it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Card {
    /// The grid.
    pub figure: Figure,
    /// Its answer. A card without one is left out of the answers, and keeps its number.
    pub answer: Option<Figure>,
    /// The puzzle's own title.
    pub title: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// Its level, in the words to print.
    pub level: Option<String>,
    /// An address to print beside it as a QR code.
    pub link: Option<String>,
}

impl Card {
    /// The grid, with nothing around it.
    pub fn new(figure: Figure) -> Self {
        Self {
            figure,
            answer: None,
            title: None,
            author: None,
            source: None,
            level: None,
            link: None,
        }
    }
}

/// A PDF of these puzzles, followed by their answers if the sheet asks for them.
pub fn sheet(cards: &[Card], sheet: &Sheet) -> Result<Vec<u8>> {
    sheet_pages(cards, sheet)?.pdf(Navigation::None)
}

/// A PDF of the answers alone, under the numbers that [`sheet`] gives the puzzles.
pub fn key(cards: &[Card], sheet: &Sheet) -> Result<Vec<u8>> {
    key_pages(cards, sheet)?.pdf(Navigation::None)
}

pub(crate) fn sheet_pages(cards: &[Card], sheet: &Sheet) -> Result<Document> {
    if cards.is_empty() {
        return Err(Error::new("there is no puzzle to print"));
    }
    check_per_page(sheet.per_page)?;
    let mut pages = SheetPages::new(cards, sheet)?;
    pages.add_puzzles()?;
    pages.add_tiles();
    if sheet.answers {
        pages.add_answers()?;
    }
    pages.typeset()
}

fn key_pages(cards: &[Card], sheet: &Sheet) -> Result<Document> {
    if cards.iter().all(|card| card.answer.is_none()) {
        return Err(Error::new("there are no answers to print")
            .hint("a blank grid or a draft without exactly one solution has none"));
    }
    let mut pages = SheetPages::new(cards, sheet)?;
    pages.add_answers()?;
    pages.typeset()
}

pub(crate) fn check_per_page(count: usize) -> Result<()> {
    if PER_PAGE.contains(&count) {
        return Ok(());
    }
    let error = Error::of(
        Code::BadValue,
        format!("a page cannot hold {count} puzzles"),
    );
    Err(error
        .of_key("per_page")
        .hint("choose 1, 2, 4, 6, 9 or 12 a page"))
}

//! How one edition of a book looks.

use super::extras::{CoverDesign, Page};
use super::{Imprint, refuse_puzzle_keys, translation};
use crate::book::table::{Node, Reference, Spot, Table, Written};
use crate::figure::{Ink, Style};
use crate::logic::Level;
use crate::page::{Frame, MARGINS, PageSetup};
use crate::printer::{Paper, Printer, Trim, parse_length};
use crate::words::Words;
use crate::{Error, Result};

pub(super) const KEYS: &[&str] = &[
    "printer",
    "trim",
    "paper",
    "ink",
    "margins",
    "type-size",
    "large-print",
    "booklet",
    "classroom",
    "front-matter",
    "name-line",
    "rules-line",
    "per-page",
    "symbols",
    "qr",
    "hints",
    "answers",
    "answers-per-page",
    "language",
    "words",
    "font",
    "template",
    "cover",
    "page",
];

/// The keys of a chapter that an edition may change.
pub(super) const CHAPTER_KEYS: &[&str] = &["title", "text", "per-page", "symbols"];

const MARGIN_KEYS: [&str; 4] = ["inside", "outside", "top", "bottom"];

/// Everything about a book but its puzzles.
#[derive(Debug, Clone)]
pub(in crate::book) struct Design {
    pub imprint: Imprint,
    pub printer: Printer,
    pub trim: Trim,
    pub paper: Paper,
    pub ink: Ink,
    /// Inside, outside, top and bottom, where the book file sets them.
    pub margins: [Option<Written<f64>>; 4],
    /// The size of running text, where the book file sets it.
    pub type_size: Option<f64>,
    pub large_print: bool,
    pub booklet: bool,
    /// Loose sheets: no chapter openers, and a heading on every page.
    pub classroom: bool,
    pub front_matter: bool,
    pub name_line: bool,
    pub rules_line: bool,
    pub qr: bool,
    pub hints: Hints,
    /// Whether hints and answers go into a file of their own.
    pub separate_answers: bool,
    pub answers_per_page: Option<Written<usize>>,
    pub words: Words,
    /// What a translation lacks.
    pub words_warning: Option<Error>,
    pub fonts: Vec<Reference>,
    pub template: Option<Reference>,
    pub cover: CoverDesign,
    pub pages: Vec<Page>,
    pub chapters: Vec<Look>,
    /// Where to point when a character cannot be printed.
    pub texts: Vec<Written<String>>,
    /// Where to point when the printer refuses the book.
    pub printer_spot: Spot,
    /// Where to point when the page is too small.
    pub trim_spot: Spot,
}

/// The form of a book's hints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::book) enum Hints {
    None,
    Short,
    Full,
}

/// How a chapter looks.
#[derive(Debug, Clone)]
pub(in crate::book) struct Look {
    pub title: String,
    /// Whether its level is all the title that it has.
    pub is_named_for_level: bool,
    pub text: String,
    pub per_page: Option<Written<usize>>,
    pub style: Style,
}

impl Design {
    /// Reads a book's `table`, over which the keys of an `edition` have been laid already.
    pub(super) fn read(table: &Table, edition: Option<&Table>) -> Result<Self> {
        let flag = |key, usual| table.get(key, Node::flag).map(|flag| flag.unwrap_or(usual));
        let printer: Printer = table.get("printer", Node::choice)?.unwrap_or_default();
        let (large_print, booklet) = (flag("large-print", false)?, flag("booklet", false)?);
        let classroom = flag("classroom", false)?;
        let usual_ink = if printer.binds() {
            Ink::Black
        } else {
            Ink::Color
        };
        let ink = table.get("ink", Node::choice)?.unwrap_or(usual_ink);
        let hints = table.get("hints", hints)?.unwrap_or(Hints::None);
        let (words, words_warning) = translation::read(table, hints)?;
        let design = Self {
            imprint: Imprint::read(table)?,
            printer,
            trim: (table.get("trim", Node::choice)?)
                .unwrap_or_else(|| usual_trim(printer, large_print, booklet)),
            paper: paper(table, printer, ink)?,
            ink,
            margins: margins(table)?,
            type_size: table.get("type-size", type_size)?,
            large_print,
            booklet,
            classroom,
            front_matter: flag("front-matter", !classroom)?,
            name_line: flag("name-line", classroom)?,
            rules_line: flag("rules-line", classroom)?,
            qr: flag("qr", false)?,
            hints,
            separate_answers: (table.get("answers", |node| either(node, "back", "separate"))?)
                .unwrap_or(classroom),
            answers_per_page: table.written("answers-per-page", |node| node.number(1..=30))?,
            fonts: table.each("font", Node::reference)?,
            template: table.get("template", Node::reference)?,
            cover: table.get("cover", CoverDesign::read)?.unwrap_or_default(),
            pages: table.each("page", Page::read)?,
            chapters: looks(table, edition, ink, &words)?,
            words,
            words_warning,
            texts: table.texts(),
            printer_spot: table.spot_of("printer"),
            trim_spot: table.spot_of("trim"),
        };
        design.check(table)?;
        Ok(design)
    }

    /// The measures that its pages share, if it has so many.
    pub(in crate::book) fn frame(&self, pages: usize) -> Result<Frame> {
        let setup = PageSetup {
            trim: self.trim,
            printer: self.printer,
            large_print: self.large_print,
            type_size: self.type_size,
            is_loose: self.classroom,
            margins: self
                .margins
                .each_ref()
                .map(|it| it.as_ref().map(|it| it.value)),
        };
        Frame::new(&setup, pages).map_err(|error| {
            let mut margins = self.margins.iter().zip(MARGINS);
            let at_fault =
                margins.find(|(_, side)| error.key().is_some_and(|key| key.ends_with(side)));
            let spot = at_fault.and_then(|(margin, _)| Some(&margin.as_ref()?.spot));
            spot.unwrap_or(&self.trim_spot).blame(error)
        })
    }

    fn check(&self, table: &Table) -> Result<()> {
        let offered = self.printer.page_counts(self.trim, self.paper);
        offered.map_err(|error| self.trim_spot.blame(error))?;
        if self.booklet && self.printer.binds() {
            let message = format!("{} takes single pages, not a booklet", self.printer.title());
            return Err((table.spot_of("booklet").error(message))
                .hint("set printer = \"home\", or move `booklet` into an [edition.booklet]"));
        }
        Ok(())
    }
}

fn usual_trim(printer: Printer, large_print: bool, booklet: bool) -> Trim {
    match (printer.binds(), large_print) {
        (true, true) => Trim::LETTER,
        (true, false) => Trim::inches(6.0, 9.0),
        (false, false) if booklet => Trim::A5,
        (false, _) => Trim::A4,
    }
}

/// KDP sells ink and paper as one choice, and it decides the width of the spine.
fn paper(table: &Table, printer: Printer, ink: Ink) -> Result<Paper> {
    let paper = table.get("paper", Node::choice)?.unwrap_or_default();
    match (printer, ink, paper) {
        (Printer::Kdp, Ink::Color, Paper::White) => Ok(Paper::PremiumColor),
        (Printer::Kdp, Ink::Color, Paper::Cream) => Err((table
            .spot_of("paper")
            .error("KDP prints no colour on cream paper"))
        .hint("set paper = \"white\", or ink = \"black\"")),
        (_, Ink::Black, Paper::StandardColor | Paper::PremiumColor) => Ok(Paper::White),
        _ => Ok(paper),
    }
}

pub(super) fn length(node: &Node) -> Result<f64> {
    parse_length(&node.spelled()?)
}

fn type_size(node: &Node) -> Result<f64> {
    Some(length(node)?)
        .filter(|points| (8.5..=36.0).contains(points))
        .ok_or_else(|| Error::new("this type size is out of range").hint("use 8.5pt to 36pt"))
}

/// Whether the text is `yes` rather than `no`.
pub(super) fn either(node: &Node, no: &str, yes: &str) -> Result<bool> {
    let text = node.text();
    let text = text.map_err(|_| Error::new(format!("this must be \"{no}\" or \"{yes}\"")))?;
    if text != no && text != yes {
        return Err(Error::unknown("place", &text, [no, yes]));
    }
    Ok(text == yes)
}

fn hints(node: &Node) -> Result<Hints> {
    match (node.flag(), node.text().as_deref()) {
        (Ok(false), _) => Ok(Hints::None),
        (Ok(true), _) => Ok(Hints::Short),
        (_, Ok("full")) => Ok(Hints::Full),
        _ => Err(Error::new("this must be \"full\", true or false")
            .hint("true, without quotes, gives the short form")),
    }
}

fn margins(table: &Table) -> Result<[Option<Written<f64>>; 4]> {
    let mut margins = [const { None }; 4];
    if let Some(table) = table.get("margins", Node::table)? {
        table.allow(&[&MARGIN_KEYS])?;
        for (margin, key) in margins.iter_mut().zip(MARGIN_KEYS) {
            *margin = table.written(key, length)?;
        }
    }
    Ok(margins)
}

fn per_page(node: &Node) -> Result<usize> {
    let count = node.number(0..=usize::MAX)?;
    if ![1, 2, 4, 6].contains(&count) {
        return Err(
            Error::new(format!("a page cannot have {count} puzzles")).hint("use 1, 2, 4 or 6")
        );
    }
    Ok(count)
}

fn looks(book: &Table, edition: Option<&Table>, ink: Ink, words: &Words) -> Result<Vec<Look>> {
    // A wrong value is reported even if every chapter overrides it.
    book.get("per-page", per_page)?;
    let chapters = book.each("chapter", Node::table)?;
    let changes = edition.map(|edition| edition.each("chapter", Node::table));
    let changes = changes.transpose()?.unwrap_or_default();
    if let Some(extra) = changes.get(chapters.len()) {
        let message = format!("the book has no chapter {} to change", chapters.len() + 1);
        return Err(extra.spot.error(message));
    }
    (changes.iter()).try_for_each(|change| refuse_puzzle_keys(change, &[CHAPTER_KEYS]))?;

    let look = |(index, &chapter): (usize, &&Table)| {
        let change = changes.get(index).copied();
        let own = |key| change.filter(|it| it.has(key)).unwrap_or(chapter);
        let deciding = |key| {
            let mut tables = [change, edition, Some(chapter)].into_iter().flatten();
            tables.find(|table| table.has(key)).unwrap_or(book)
        };
        let usual_title = match chapter.get("level", Node::choice::<Level>)? {
            Some(level) => words.get(level.name()).to_owned(),
            None => words.fill("chapter", &[("number", &(index + 1))]),
        };
        let title = own("title").get("title", Node::text)?;
        let symbols = deciding("symbols").get("symbols", Node::choice)?;
        let title = title.filter(|it| !it.trim().is_empty());
        Ok(Look {
            is_named_for_level: title.is_none() && chapter.has("level"),
            title: title.unwrap_or(usual_title),
            text: own("text").text("text")?,
            per_page: deciding("per-page").written("per-page", per_page)?,
            style: Style {
                ink,
                symbols: symbols.unwrap_or_default(),
            },
        })
    };
    chapters.iter().enumerate().map(look).collect()
}

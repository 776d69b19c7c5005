//! How one edition of a book looks.

use super::extras::{CoverDesign, ExtraPage};
use super::key::{self, Group, Key};
use super::keys::book::*;
use super::keys::{chapter, margins};
use super::{Imprint, refuse_puzzle_keys, translation};
use crate::book::table::{Reference, Spot, Table, Written};
use crate::error::{keyed, phrase, technical};
use crate::figure::{Ink, Style};

use crate::page::{self, Frame, PageSetup};
use crate::printer::{Paper, Printer, Trim};
use crate::words::Words;
use crate::{Error, Result};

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
    pub pages: Vec<ExtraPage>,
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
        let printer = PRINTER.value(table)?;
        let (large_print, booklet) = (LARGE_PRINT.value(table)?, BOOKLET.value(table)?);
        let classroom = CLASSROOM.value(table)?;
        let usual_ink = if printer.binds() {
            Ink::Black
        } else {
            Ink::Color
        };
        let ink = INK.get(table)?.unwrap_or(usual_ink);
        let hints = HINTS.value(table)?;
        let (words, words_warning) = translation::read(table, hints)?;
        let design = Self {
            imprint: Imprint::read(table)?,
            printer,
            trim: (TRIM.get(table)?).unwrap_or_else(|| usual_trim(printer, large_print, booklet)),
            paper: paper(table, printer, ink)?,
            ink,
            margins: margins(table)?,
            type_size: TYPE_SIZE.get(table)?,
            large_print,
            booklet,
            classroom,
            front_matter: FRONT_MATTER.get(table)?.unwrap_or(!classroom),
            name_line: NAME_LINE.get(table)?.unwrap_or(classroom),
            rules_line: RULES_LINE.get(table)?.unwrap_or(classroom),
            qr: QR.value(table)?,
            hints,
            separate_answers: ANSWERS.get(table)?.unwrap_or(classroom),
            answers_per_page: ANSWERS_PER_PAGE.written(table)?,
            fonts: FONT.each(table)?,
            template: TEMPLATE.get(table)?,
            cover: COVER
                .get(table)?
                .as_ref()
                .map(CoverDesign::read)
                .transpose()?
                .unwrap_or_default(),
            pages: PAGE
                .each(table)?
                .iter()
                .map(ExtraPage::read)
                .collect::<Result<_>>()?,
            chapters: looks(table, edition, ink, &words)?,
            words,
            words_warning,
            texts: table.texts(),
            printer_spot: table.spot_of(PRINTER.name()),
            trim_spot: table.spot_of(TRIM.name()),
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
            let mut margins = self.margins.iter().zip(page::MARGINS);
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
            return Err(
                (table.spot_of(BOOKLET.name()).error(message)).advise(phrase![
                    "set ",
                    keyed("printer", "\"home\""),
                    technical(
                        ", or move `booklet` into an [edition.booklet]",
                        ", or add a booklet as an edition"
                    )
                ]),
            );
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
    let paper = PAPER.value(table)?;
    match (printer, ink, paper) {
        (Printer::Kdp, Ink::Color, Paper::White) => Ok(Paper::PremiumColor),
        (Printer::Kdp, Ink::Color, Paper::Cream) => Err((table
            .spot_of(PAPER.name())
            .error("KDP prints no colour on cream paper"))
        .advise(phrase![
            "set ",
            keyed("paper", "\"white\""),
            ", or ",
            keyed("ink", "\"black\"")
        ])),
        (_, Ink::Black, Paper::StandardColor | Paper::PremiumColor) => Ok(Paper::White),
        _ => Ok(paper),
    }
}

fn margins(book: &Table) -> Result<[Option<Written<f64>>; 4]> {
    let Some(table) = &MARGINS.get(book)? else {
        return Ok([const { None }; 4]);
    };
    key::allow(table, margins::ALL)?;
    let [inside, outside, top, bottom] = [
        margins::INSIDE,
        margins::OUTSIDE,
        margins::TOP,
        margins::BOTTOM,
    ]
    .map(|it| it.written(table));
    Ok([inside?, outside?, top?, bottom?])
}

fn looks(book: &Table, edition: Option<&Table>, ink: Ink, words: &Words) -> Result<Vec<Look>> {
    // A wrong value is reported even if every chapter overrides it.
    PER_PAGE.get(book)?;
    let chapters = CHAPTER.each(book)?;
    let changes = edition
        .map(|edition| CHAPTER.each(edition))
        .transpose()?
        .unwrap_or_default();
    if let Some(extra) = changes.get(chapters.len()) {
        let message = format!("the book has no chapter {} to change", chapters.len() + 1);
        return Err(extra.spot.error(message));
    }
    let changeable = key::names(chapter::ALL, |it| it == Group::Look);
    (changes.iter()).try_for_each(|change| refuse_puzzle_keys(change, &[&changeable]))?;

    let look = |(index, table): (usize, &Table)| {
        let change = changes.get(index);
        let own = |key: &Key<String>| key.text(change.filter(|it| key.is_in(it)).unwrap_or(table));
        let deciding = |key| {
            let mut tables = [change, edition, Some(table)].into_iter().flatten();
            tables.find(|table| table.has(key)).unwrap_or(book)
        };
        let level = chapter::LEVEL.get(table)?;
        let usual_title = match level {
            Some(level) => words.get(level.name()).to_owned(),
            None => words.fill("chapter", &[("number", &(index + 1))]),
        };
        let title = Some(own(&chapter::TITLE)?).filter(|it| !it.trim().is_empty());
        let symbols = SYMBOLS.value(deciding(chapter::SYMBOLS.name()))?;
        Ok(Look {
            is_named_for_level: title.is_none() && level.is_some(),
            title: title.unwrap_or(usual_title),
            text: own(&chapter::OPENING)?,
            per_page: PER_PAGE.written(deciding(chapter::PER_PAGE.name()))?,
            style: Style { ink, symbols },
        })
    };
    chapters.iter().enumerate().map(look).collect()
}

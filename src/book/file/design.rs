//! How one edition of a book looks.

use std::ops::RangeInclusive;

use super::column::ColumnDesign;
use super::extras::{CoverDesign, ExtraPage};
use super::key::{self, Group, Key};
use super::keys::book::*;
use super::keys::{chapter, margins};
use super::{Imprint, refuse_puzzle_keys, schedule, style, translation};
use crate::book::calendar::month_title;
use crate::book::table::{Reference, Spot, Table, Written};
use crate::error::{keyed, phrase, technical};
use crate::figure::{Ink, LabelLanguage, Style};

use crate::page::{self, Frame, PageSetup, PageStyle, Theme};
use crate::printer::{Binding, Paper, Printer, Trim};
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
    pub style: PageStyle,
    pub compact: bool,
    /// The binding, where the book file names it.
    pub binding: Option<Written<Binding>>,
    pub is_bound_right: bool,
    /// That a right-to-left book is bound on the left, unless it asks for that.
    pub side_warning: Option<Error>,
    pub pdfx: Option<Written<bool>>,
    pub tiles: Option<bool>,
    /// Whether it has a table of the sets of digits that a cage can hold.
    pub combinations: bool,
    pub has_cover: bool,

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
    pub column: ColumnDesign,
    /// The title of each chapter of the book file.
    pub titles: Vec<String>,
    /// Those that are printed: one for each month of a chapter with dates.
    pub chapters: Vec<Look>,
    /// Where to point when a character cannot be printed.
    pub texts: Vec<Written<String>>,
    /// Where to point when the printer refuses the book.
    pub printer_spot: Spot,
    /// Where to point when the page is too small.
    pub trim_spot: Spot,
    /// Where to point when no font has the language's script.
    pub language_spot: Spot,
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
    /// The user's own pictures, if it has any.
    pub pictures: Vec<Reference>,
    /// Where to point when its symbols do not suit a puzzle.
    pub symbols_spot: Spot,
}

impl Design {
    /// Reads a book's `table`, over which the keys of an `edition` have been laid already.
    pub(super) fn read(table: &Table, edition: Option<&Table>) -> Result<Self> {
        let printer = PRINTER.value(table)?;
        let (style, binding) = (style::read(table)?, BINDING.written(table)?);
        let large_print = LARGE_PRINT
            .get(table)?
            .unwrap_or(style.theme == Theme::Calm);
        let booklet = BOOKLET.value(table)?;
        let classroom = CLASSROOM.value(table)?;
        let usual_ink = if printer.binds() {
            Ink::Black
        } else {
            Ink::Color
        };
        let ink = INK.get(table)?.unwrap_or(usual_ink);
        let hints = HINTS.value(table)?;
        let (words, words_warning) = translation::read(table, hints)?;
        // The first release bound every book on the left, and had neither of these keys.
        let is_later = THEME.is_in(table) || binding.is_some();
        let (side, runs_backward) = (BOUND_ON.get(table)?, words.runs_right_to_left());
        let side_warning =
            (runs_backward && side.is_none() && !is_later && !classroom).then(|| {
                table
                    .spot_of(LANGUAGE.name())
                    .error("this book reads from right to left, and is bound on the left")
                    .advise(phrase!["set ", keyed("bound-on", "\"right\"")])
            });
        let cover = COVER
            .get(table)?
            .as_ref()
            .map(CoverDesign::read)
            .transpose()?;
        let is_described = cover.is_some() || binding.is_some();
        let cover = cover.unwrap_or_default();
        let is_hardcover = binding
            .as_ref()
            .is_some_and(|it| it.value == Binding::Hardcover);
        let grid_style = Style {
            ink,
            lines: style.lines,
            shading: style.shading,
            ..Style::default()
        };
        let looks = looks(table, edition, grid_style, &words)?;
        let design = Self {
            compact: COMPACT.value(table)?,
            is_bound_right: side.unwrap_or(runs_backward && is_later),
            side_warning,
            pdfx: PDFX.written(table)?,
            tiles: TILES.get(table)?,
            combinations: COMBINATIONS.value(table)?,
            has_cover: cover
                .is_printed
                .unwrap_or(printer.binds() || is_described && !classroom),
            language_spot: table.spot_of(LANGUAGE.name()),
            binding,
            imprint: Imprint::read(table)?,
            printer,
            trim: (TRIM.get(table)?)
                .unwrap_or_else(|| usual_trim(printer, large_print, booklet, is_hardcover)),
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
            cover,
            pages: PAGE
                .each(table)?
                .iter()
                .map(ExtraPage::read)
                .collect::<Result<_>>()?,
            column: ColumnDesign::read(table)?,
            titles: looks.iter().map(|it| it.0.clone()).collect(),
            chapters: looks.into_iter().flat_map(|it| it.1).collect(),
            style,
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
            binding: self.binding(),
            is_bound_right: self.is_bound_right,
            is_compact: self.compact,
            theme: self.style.theme,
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

    pub(in crate::book) fn binding(&self) -> Binding {
        self.binding
            .as_ref()
            .map_or(Binding::default(), |it| it.value)
    }

    /// Outside these, the book is refused.
    pub(in crate::book) fn page_counts(&self) -> Result<RangeInclusive<usize>> {
        let any = self
            .printer
            .page_counts(self.trim, self.paper)
            .map_err(|error| self.trim_spot.blame(error))?;
        let Some(Written { value, spot }) = &self.binding else {
            return Ok(any);
        };
        self.printer
            .page_counts_of(*value, self.trim, self.paper)
            .map_err(|error| spot.blame(error))
    }

    /// Whether its files are to be PDF/X, if they can be.
    pub(in crate::book) fn wants_pdf_x(&self) -> bool {
        self.pdfx
            .as_ref()
            .map_or(self.printer == Printer::Ingram, |it| it.value)
    }

    /// Whether its files are in printing inks, and have no links.
    pub(in crate::book) fn is_for_press(&self) -> bool {
        self.printer.binds() || self.wants_pdf_x()
    }

    fn check(&self, table: &Table) -> Result<()> {
        self.page_counts()?;
        if let Some(Written { value: true, spot }) = &self.cover.barcode
            && self.imprint.ean().is_none()
        {
            return Err(spot
                .error("a barcode needs a valid ISBN")
                .hint("enter it, or leave the barcode to the printer"));
        }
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

fn usual_trim(printer: Printer, large_print: bool, booklet: bool, is_hardcover: bool) -> Trim {
    match (printer.binds(), large_print) {
        (true, true) if is_hardcover && printer == Printer::Kdp => Trim::inches(8.25, 11.0),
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

/// The title of each chapter, and the chapters that it is printed as.
fn looks(
    book: &Table,
    edition: Option<&Table>,
    style: Style,
    words: &Words,
) -> Result<Vec<(String, Vec<Look>)>> {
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
        let (dates, _) = schedule::dates(table)?;
        let level = if dates.is_empty() {
            chapter::LEVEL.get(table)?
        } else {
            None
        };
        let usual_title = match level {
            Some(level) => words.get(level.name()).to_owned(),
            None => words.fill("chapter", &[("number", &(index + 1))]),
        };
        let title = Some(own(&chapter::TITLE)?).filter(|it| !it.trim().is_empty());
        let (symbols, pictures) = SYMBOLS.value(deciding(SYMBOLS.name()))?;
        let look = Look {
            is_named_for_level: title.is_none() && level.is_some(),
            title: title.clone().unwrap_or(usual_title),
            text: own(&chapter::OPENING)?,
            per_page: PER_PAGE.written(deciding(chapter::PER_PAGE.name()))?,
            style: Style {
                symbols,
                language: LabelLanguage::of(words.language()),
                ..style
            },
            pictures,
            symbols_spot: deciding(SYMBOLS.name()).spot_of(SYMBOLS.name()),
        };
        let month = |(index, days): (usize, &[jiff::civil::Date])| Look {
            title: crate::render::dotted([
                title.as_deref().unwrap_or_default(),
                &month_title(words, days[0]),
            ]),
            text: if index == 0 {
                look.text.clone()
            } else {
                String::new()
            },
            ..look.clone()
        };
        let months: Vec<_> = dates
            .chunk_by(|a, b| a.first_of_month() == b.first_of_month())
            .enumerate()
            .map(month)
            .collect();
        Ok((
            look.title.clone(),
            if months.is_empty() {
                vec![look]
            } else {
                months
            },
        ))
    };
    chapters.iter().enumerate().map(look).collect()
}

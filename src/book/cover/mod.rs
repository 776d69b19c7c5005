//! A paperback's cover: back, spine and front on one sheet.

mod picture;
mod theme;

use serde::Serialize;
use serde_json::{Value, json};

pub(crate) use theme::Theme;

use crate::Code;
use crate::Result;
use crate::figure::{Figure, Ink, Least, Style, Symbols};
use crate::model::Cell;
use crate::render::typeset::{self, Document, Fonts, Job, Picture, Template};
use crate::solve::Proven;
use picture::Filling;

/// The files of the built-in design, the main one first.
pub(crate) const TEMPLATES: &[(&str, &str)] = &[
    ("cover.typ", include_str!("../../../templates/cover.typ")),
    (
        "cover-art.typ",
        include_str!("../../../templates/cover-art.typ"),
    ),
];

const GUIDE: &[(&str, &str)] = &[(
    "cover-guide.typ",
    include_str!("../../../templates/cover-guide.typ"),
)];

/// The strictest of the printers' limits.
const LEAST: Least = Least {
    line_pt: 0.75,
    type_pt: 7.0,
};

/// The measures of a cover, in points.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Wrap {
    /// The trimmed width of a page.
    pub width: f64,
    /// The trimmed height of a page.
    pub height: f64,
    pub spine: f64,
    pub bleed: f64,
    /// How far text keeps from the trim.
    pub safe: f64,
    /// How far text on the spine keeps from each fold, if the printer allows any.
    pub spine_text: Option<f64>,
    /// The width and height of the printer's barcode.
    pub barcode: (f64, f64),
    /// Its distance from the spine and from the lower trim.
    pub barcode_inset: f64,
    /// The pages of the interior.
    pub pages: usize,
}

impl Wrap {
    /// The width and height of the whole sheet, bleed included.
    pub(crate) fn sheet(&self) -> (f64, f64) {
        (
            2.0 * (self.width + self.bleed) + self.spine,
            self.height + 2.0 * self.bleed,
        )
    }
}

/// What a cover shows. A text that is empty is left out.
pub(crate) struct Cover<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    pub author: &'a str,
    pub series: &'a str,
    /// In words: "Volume 2".
    pub volume: &'a str,
    pub volume_number: Option<u32>,
    pub blurb: &'a str,
    /// What is inside: "200 puzzles · Easy to expert".
    pub tagline: &'a str,
    /// Two letters. It decides which way the spine reads.
    pub language: &'a str,
    /// The puzzle that the design is drawn from.
    pub puzzle: &'a Proven,
    pub symbols: Symbols,
    /// Without one, the number of the volume chooses.
    pub color: Option<Theme>,
    /// For the front or for the whole sheet, as its proportions suggest.
    pub picture: Option<&'a Picture>,
    /// Whether our text is printed. A picture may have its own.
    pub text: bool,
    /// A design in place of the built-in one.
    pub template: Option<Template<'a>>,
    pub fonts: &'a Fonts,
    pub wrap: Wrap,
}

/// The cover, as one page in printing inks. Its warnings tell of a picture that is too coarse.
pub(crate) fn typeset(cover: &Cover) -> Result<Document> {
    let filling = cover.picture.map(|it| Filling::new(it, &cover.wrap));
    let inputs = json!({
        "title": cover.title.trim(),
        "subtitle": cover.subtitle.trim(),
        "author": cover.author.trim(),
        "series": cover.series.trim(),
        "volume": cover.volume.trim(),
        "volume-number": cover.volume_number,
        "blurb": cover.blurb.trim(),
        "tagline": cover.tagline.trim(),
        "language": cover.language,
        "text": cover.text,
        "picture": filling.as_ref().map(|it| if it.wraps { "whole" } else { "front" }),
        "colors": cover.color.unwrap_or(Theme::of_volume(cover.volume_number)),
        "cells": cells(cover.puzzle, cover.symbols),
        "wrap": cover.wrap,
    });
    let style = Style {
        symbols: cover.symbols,
        ..Style::default()
    };
    let template = cover.template.unwrap_or(Template::Embedded(TEMPLATES));
    let mut document = typeset::typeset(&Job {
        figures: &[Figure::puzzle(cover.puzzle, style)],
        pictures: cover.picture.map_or(&[], std::slice::from_ref),
        least: LEAST,
        press: true,
        title: cover.title,
        author: cover.author,
        ..Job::new(template, inputs, cover.fonts)
    })?;
    check_size(&document, &cover.wrap)?;
    document.flatten_pictures(Ink::Color);
    for warning in filling.iter().flat_map(Filling::warnings) {
        document.warn(warning);
    }
    Ok(document)
}

/// A sheet of the cover's size that shows its folds, bleed, safe areas and barcode.
pub(crate) fn guide(wrap: &Wrap) -> Result<Document> {
    let (width, height) = wrap.sheet();
    let inputs = json!({ "wrap": wrap, "pixels": ([width, height].map(picture::pixels)) });
    typeset::typeset(&Job {
        title: "Cover guide",
        ..Job::new(Template::Embedded(GUIDE), inputs, &Fonts::default())
    })
}

/// A user's template must not make a cover that the printer would refuse.
fn check_size(document: &Document, wrap: &Wrap) -> Result<()> {
    const ROUNDING: f64 = 0.05;
    let (wanted, made) = (wrap.sheet(), document.sheet_size(1));
    let is_right = (wanted.0 - made.0).abs().max((wanted.1 - made.1).abs()) < ROUNDING;
    if document.page_count() == 1 && is_right {
        return Ok(());
    }
    let message = format!(
        "the cover must be one page of {:.1} by {:.1} pt, but the template makes {} of {:.1} by {:.1} pt",
        wanted.0,
        wanted.1,
        document.page_count(),
        made.0,
        made.1,
    );
    Err(crate::Error::failed(Code::Template, message)
        .hint("take the size of the page from `sys.inputs.wrap`"))
}

/// The rows of the puzzle, for the design to draw on.
fn cells(proven: &Proven, symbols: Symbols) -> Vec<Vec<Value>> {
    let puzzle = proven.puzzle();
    let shape = puzzle.shape();
    let describe = |cell: Cell| {
        let regions = puzzle.rules().regions();
        json!({
            "given": puzzle.givens().get(cell).map(|digit| symbols.text(digit)),
            "answer": proven.solution().get(cell).map(|digit| digit.get()),
            "region": regions.map_or(shape.box_of(cell), |regions| regions.number(cell)),
        })
    };
    let row = |row| {
        (0..shape.size())
            .map(|column| describe(Cell::new(row, column)))
            .collect()
    };
    (0..shape.size()).map(row).collect()
}

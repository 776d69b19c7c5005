//! From checked puzzles to the back ends that draw them: which words go where.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use rayon::prelude::*;

use super::{Checked, Options, Output, Target};
use crate::figure::Figure;
use crate::model::{Entry, Grid, Puzzle, Rules, Shape};
use crate::page::{self, Card, Sheet};
use crate::render::typeset::Navigation;
use crate::render::{self, Caption, dotted};
use crate::{Error, Result, format};

const DEFAULT_DPI: u32 = 300;

/// The words of a puzzle's own that the options leave to it.
pub(super) struct Credits {
    pub title: Option<String>,
    pub author: Option<String>,
    source: Option<String>,
    level: Option<String>,
}

impl Credits {
    pub(super) fn of_all(
        puzzles: &[Checked],
        options: &Options,
        warnings: &mut Vec<Error>,
    ) -> Vec<Self> {
        let own = |own: &Option<String>, chosen: &Option<String>| {
            let is_replaced = chosen
                .as_ref()
                .is_some_and(|text| text.is_empty() || puzzles.len() == 1);
            own.clone().filter(|_| !is_replaced)
        };
        let words = options.words();
        let levels: Vec<_> = match puzzles {
            [lone] => vec![lone.level(&words)],
            _ => puzzles.par_iter().map(|it| it.level(&words)).collect(),
        };
        let credits =
            |(Checked { entry, .. }, (level, warning)): (&Checked, (_, Option<Error>))| {
                warnings.extend(warning);
                Self {
                    title: own(&entry.title, &options.title),
                    author: own(&entry.author, &options.author),
                    source: entry.source.clone(),
                    level,
                }
            };
        puzzles.iter().zip(levels).map(credits).collect()
    }

    pub(super) fn note(&self) -> String {
        dotted(
            [&self.level, &self.source]
                .into_iter()
                .flatten()
                .map(String::as_str),
        )
    }
}

pub(super) fn figures(puzzles: &[Checked], options: &Options) -> Vec<Figure> {
    puzzles
        .iter()
        .map(|puzzle| puzzle.figure(options))
        .collect()
}

fn width_pt(options: &Options) -> f64 {
    let width = options.width.clone().unwrap_or_default();
    width.points().expect("the options are checked")
}

fn dpi(options: &Options) -> f64 {
    options.dpi.unwrap_or(DEFAULT_DPI).into()
}

pub(super) fn bare_pdf(puzzles: &[Checked], options: &Options) -> Result<Output> {
    let figures = figures(puzzles, options);
    render::bare_pdf_in(&figures, width_pt(options), &options.fonts()).map(Output::of)
}

fn sheet(options: &Options) -> Sheet {
    // The name line has a blank for the date.
    let today = if options.name_line {
        ""
    } else {
        &options.today
    };
    Sheet {
        title: options.title.clone().unwrap_or_default(),
        author: options.author.clone().unwrap_or_default(),
        date: options.date.as_deref().unwrap_or(today).into(),
        paper: options.paper.unwrap_or_default(),
        per_page: options.per_page.unwrap_or(1),
        answers: options.answers,
        name_line: options.name_line,
        fonts: options.fonts(),
        language: options.words().language().into(),
        tiles: options.tiles,
        ..Sheet::default()
    }
}

pub(super) fn pdf(puzzles: &[Checked], options: &Options) -> Result<Output> {
    let (mut output, mut sheet) = (Output::of(Vec::new()), sheet(options));
    let card = |(puzzle, credits): (&Checked, Credits)| {
        Ok(Card {
            answer: (options.answers || options.key)
                .then(|| puzzle.answer(options))
                .flatten(),
            title: credits.title,
            author: credits.author,
            source: credits.source,
            level: credits.level,
            link: options.qr.then(|| link(&puzzle.entry)).transpose()?,
            ..Card::new(puzzle.figure(options))
        })
    };
    let credits = Credits::of_all(puzzles, options, &mut output.warnings);
    let mut cards: Vec<Card> = puzzles
        .iter()
        .zip(credits)
        .map(card)
        .collect::<Result<_>>()?;
    if options.answers && cards.iter().all(|card| card.answer.is_none()) {
        output
            .warnings
            .push(Error::new("there are no answers to print"));
    }
    if matches!(puzzles, [lone] if lone.is_blank()) {
        // One blank grid fills its page.
        cards.resize(sheet.per_page, cards[0].clone());
        sheet.numbered = false;
    }
    let pages = page::sheet_pages(&cards, &sheet)?;
    output.warnings.extend_from_slice(pages.warnings());
    output.bytes = pages.pdf(Navigation::None)?;
    output.key = options.key.then(|| page::key(&cards, &sheet)).transpose()?;
    Ok(output)
}

/// The puzzle alone keeps the code coarse enough for a camera.
fn link(entry: &Entry) -> Result<String> {
    format::sudokupad_link(&entry.puzzle.clone().into()).map_err(|why| entry.blame(why))
}

pub(super) fn svg(puzzle: &Checked, options: &Options) -> Result<Output> {
    let (caption, warnings) = picture_caption(puzzle, options);
    let fonts = options.fonts();
    let svg = render::captioned_svg(&puzzle.figure(options), &caption, width_pt(options), &fonts)?;
    Ok(Output {
        warnings,
        ..Output::of(svg)
    })
}

pub(super) fn png(puzzle: &Checked, options: &Options) -> Result<Output> {
    let (caption, warnings) = picture_caption(puzzle, options);
    let fonts = options.fonts();
    let (width, dpi) = (width_pt(options), dpi(options));
    let png = render::captioned_png(&puzzle.figure(options), &caption, width, dpi, &fonts)?;
    Ok(Output {
        warnings,
        ..Output::of(png)
    })
}

fn picture_caption(puzzle: &Checked, options: &Options) -> (Caption, Vec<Error>) {
    let mut warnings = Vec::new();
    if options.bare {
        return (Caption::default(), warnings);
    }
    let credits = Credits::of_all(std::slice::from_ref(puzzle), options, &mut warnings).remove(0);
    let caption = Caption {
        note: credits.note(),
        title: options.title.clone().or(credits.title).unwrap_or_default(),
        author: options
            .author
            .clone()
            .or(credits.author)
            .unwrap_or_default(),
        date: options.date.clone().unwrap_or_default(),
    };
    (caption, warnings)
}

/// Sets the options' own words around a stand-in for the puzzles, to meet now what would refuse the
/// real ones. Without their `shape`, the stand-in is the smallest.
pub(super) fn rehearse(target: Target, shape: Option<Shape>, options: &Options) -> Result<()> {
    let [title, author, date] = [&options.title, &options.author, &options.date]
        .map(|text| text.clone().unwrap_or_default());
    let caption = Caption {
        title,
        author,
        date,
        note: String::new(),
    };
    let blank = || {
        let rules = Rules::classic(shape.map_or(Shape::new(4), Ok)?);
        Figure::blank(&rules, options.style())
    };
    match target {
        Target::Pdf if !options.bare && (shape.is_some() || !caption.is_empty()) => {
            let figure = blank()?;
            let sparse = sparsest(figure.rules())?.into();
            let card = Card {
                answer: Some(figure.clone()),
                link: options.qr.then(|| link(&sparse).ok()).flatten(),
                ..Card::new(figure)
            };
            let sheet = Sheet {
                answers: options.answers || options.key,
                tiles: Some(false),
                ..sheet(options)
            };
            page::sheet_pages(&[card], &sheet).map(drop)
        }
        Target::Svg if !caption.is_empty() => {
            render::captioned_svg(&blank()?, &caption, width_pt(options), &options.fonts())
                .map(drop)
        }
        Target::Png => {
            render::check_png(&caption, width_pt(options), dpi(options), &options.fonts())
        }
        _ => Ok(()),
    }
}

/// Points an error at the puzzle whose own words are its cause, if any are.
pub(super) fn blame(error: Error, puzzles: &[Checked], options: &Options) -> Error {
    let chosen = [&options.title, &options.author, &options.date].map(|text| (text, None));
    let own = puzzles.iter().flat_map(|Checked { entry, .. }| {
        [&entry.title, &entry.author, &entry.source, &entry.level].map(|text| (text, Some(entry)))
    });
    let texts =
        (chosen.into_iter().chain(own)).filter_map(|(text, at)| Some((text.as_deref()?, at)));
    match options.fonts().culprit(&error, texts).flatten() {
        Some(entry) => entry.blame(error),
        None => error,
    }
}

/// Fewer givens than a generated puzzle has, so that no real link is shorter.
fn sparsest(rules: &Rules) -> Result<Puzzle> {
    let shape = rules.shape();
    let mut givens = Grid::blank(shape);
    // At random, since a link packs a regular pattern much tighter.
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let one_in = if shape.size() > 9 { 3 } else { 6 };
    for cell in shape.cells().sample(&mut rng, shape.cell_count() / one_in) {
        givens.set(cell, shape.digits().iter().choose(&mut rng));
    }
    Puzzle::new(rules.clone(), givens)
}

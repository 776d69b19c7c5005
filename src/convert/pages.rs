//! From checked puzzles to the back ends that draw them: which words go where.

use std::path::Path;

use rayon::prelude::*;

use super::{Checked, Options, Output};
use crate::figure::Figure;
use crate::model::Entry;
use crate::render::typeset::{self, Card, Sheet};
use crate::render::{self, Caption, dotted, latex};
use crate::{Error, Result, format};

const DEFAULT_DPI: u32 = 300;
/// The author of a LaTeX page that has none; the original names itself there too.
const TEX_AUTHOR: &str = "sudoku-press";

/// The words of a puzzle's own that the options leave to it.
struct Credits {
    title: Option<String>,
    author: Option<String>,
    source: Option<String>,
    level: Option<String>,
}

impl Credits {
    fn of_all(puzzles: &[Checked], options: &Options, warnings: &mut Vec<Error>) -> Vec<Self> {
        let own = |own: &Option<String>, chosen: &Option<String>| {
            let is_replaced = chosen
                .as_ref()
                .is_some_and(|text| text.is_empty() || puzzles.len() == 1);
            own.clone().filter(|_| !is_replaced)
        };
        let levels: Vec<_> = match puzzles {
            [lone] => vec![lone.level()],
            _ => puzzles.par_iter().map(Checked::level).collect(),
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

    fn note(&self) -> String {
        dotted(
            [&self.level, &self.source]
                .into_iter()
                .flatten()
                .map(String::as_str),
        )
    }
}

fn figures(puzzles: &[Checked], options: &Options) -> Vec<Figure> {
    puzzles
        .iter()
        .map(|puzzle| puzzle.figure(options))
        .collect()
}

fn width_pt(options: &Options) -> f64 {
    let width = options.width.clone().unwrap_or_default();
    width.points().expect("the options are checked")
}

pub(super) fn bare_pdf(puzzles: &[Checked], options: &Options) -> Output {
    Output::of(render::bare_pdf(
        &figures(puzzles, options),
        width_pt(options),
    ))
}

pub(super) fn pdf(puzzles: &[Checked], options: &Options) -> Result<Output> {
    let mut output = Output::of(Vec::new());
    // The name line has a blank for the date.
    let today = if options.name_line {
        ""
    } else {
        &options.today
    };
    let mut sheet = Sheet {
        title: options.title.clone().unwrap_or_default(),
        author: options.author.clone().unwrap_or_default(),
        date: options.date.as_deref().unwrap_or(today).into(),
        paper: options.paper.unwrap_or_default(),
        per_page: options.per_page.unwrap_or(1),
        answers: options.answers,
        name_line: options.name_line,
        fonts: options.fonts.clone().unwrap_or_default(),
        ..Sheet::default()
    };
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
    if matches!(puzzles, [lone] if lone.is_blank()) && sheet.per_page <= 6 {
        // One blank grid fills its page.
        cards.resize(sheet.per_page.max(1), cards[0].clone());
        sheet.numbered = false;
    }
    output.bytes = typeset::sheet(&cards, &sheet)?;
    output.key = options
        .key
        .then(|| typeset::key(&cards, &sheet))
        .transpose()?;
    Ok(output)
}

/// The puzzle alone keeps the code coarse enough for a camera.
fn link(entry: &Entry) -> Result<String> {
    format::sudokupad_link(&entry.puzzle.clone().into()).map_err(|why| entry.blame(why))
}

pub(super) fn svg(puzzle: &Checked, options: &Options) -> Result<Output> {
    let (caption, warnings) = picture_caption(puzzle, options);
    let fonts = options.fonts.clone().unwrap_or_default();
    let svg = render::captioned_svg(&puzzle.figure(options), &caption, width_pt(options), &fonts)?;
    Ok(Output {
        warnings,
        ..Output::of(svg)
    })
}

pub(super) fn png(puzzle: &Checked, options: &Options) -> Result<Output> {
    let (caption, warnings) = picture_caption(puzzle, options);
    let fonts = options.fonts.clone().unwrap_or_default();
    let (width, dpi) = (width_pt(options), options.dpi.unwrap_or(DEFAULT_DPI).into());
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

pub(super) fn tikz(puzzles: &[Checked], options: &Options) -> Output {
    let width = options.width.clone().unwrap_or_default();
    fragments(puzzles, options, |figure| render::tikz(figure, &width))
}

pub(super) fn fragments(
    puzzles: &[Checked],
    options: &Options,
    draw: impl Fn(&Figure) -> String,
) -> Output {
    let fragments: Vec<String> = figures(puzzles, options).iter().map(draw).collect();
    Output::of(fragments.join("\\par\\bigskip\n"))
}

pub(super) fn tex(puzzles: &[Checked], options: &Options) -> Output {
    let mut warnings = Vec::new();
    let as_tex = |text: &String| {
        if options.raw_text {
            text.clone()
        } else {
            latex::escaped(text)
        }
    };
    let [title, author, date] =
        [&options.title, &options.author, &options.date].map(|text| text.as_ref().map(as_tex));
    let credits = Credits::of_all(puzzles, options, &mut warnings);
    let page = |(number, (puzzle, credits)): (usize, (&Checked, &Credits))| {
        let own_title = credits.title.as_deref().map(latex::escaped);
        let heading = title
            .clone()
            .unwrap_or_else(|| latex::escaped(file_title(&puzzle.entry)));
        let caption = Caption {
            title: match own_title {
                Some(own) if title.is_some() => format!("{heading}: {own}"),
                Some(own) => own,
                None if puzzles.len() > 1 && heading.is_empty() => number.to_string(),
                None if puzzles.len() > 1 => format!("{heading} ({number})"),
                None => heading,
            },
            author: (credits.author.as_deref().map(latex::escaped))
                .or(author.clone())
                .unwrap_or(TEX_AUTHOR.into()),
            date: date
                .clone()
                .unwrap_or_else(|| latex::escaped(&options.today)),
            note: latex::escaped(&credits.note()),
        };
        (puzzle.figure(options), caption)
    };
    let pages: Vec<_> = (1..).zip(puzzles.iter().zip(&credits)).map(page).collect();
    let document = latex::document(&pages);
    warnings.extend(tex_warnings(&document, options));
    Output {
        warnings,
        ..Output::of(document)
    }
}

/// The original's default title, the name of the file, less any absolute path.
fn file_title(entry: &Entry) -> &str {
    let name = entry.place.as_ref().map_or("", |place| &place.file);
    match Path::new(name) {
        // Such as `<stdin>`.
        _ if name.starts_with('<') && name.ends_with('>') => "",
        path if path.has_root() => path
            .file_name()
            .and_then(|name| name.to_str())
            .unwrap_or_default(),
        _ => name,
    }
}

fn tex_warnings(document: &str, options: &Options) -> impl Iterator<Item = Error> {
    let mut chosen = [&options.title, &options.author, &options.date]
        .into_iter()
        .flatten();
    let backslash = chosen
        .find(|text| text.contains('\\') && !options.raw_text)
        .map(|text| {
            Error::new(format!(
                "the backslash in `{text}` will be printed as it is"
            ))
            .hint("add --raw-text if it is meant as TeX")
        });
    let script = latex::beyond_pdflatex(document).map(|character| {
        Error::new(format!("pdflatex cannot set `{character}` (U+{:04X})", u32::from(character)))
            .hint("add \\usepackage{fontspec} and \\setmainfont{...} with a font that has it, and compile with lualatex")
            .hint("or let `sudoku-press convert --to pdf` make the page")
    });
    backslash.into_iter().chain(script)
}

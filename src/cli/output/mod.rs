//! The output flags of `convert` and `generate`.

mod sink;

use std::path::{Path, PathBuf};

pub(super) use sink::Sink;

use super::{clock, files};
use crate::convert::{Options, Target};
use crate::figure::{Ink, PictureSet};
use crate::model::{Place, Shape};
use crate::render::Width;
use crate::render::typeset::{Fonts, PaperSize};
use crate::{Error, Result};

/// The largest collections of East Asian fonts are about half this.
const FONT_LIMIT_MIB: u64 = 256;

const PICTURE_LIMIT_MIB: u64 = 64;

const WORDS: &str = "Words";
const GRID: &str = "The grid";
const PAGES: &str = "PDF pages";
const PICTURES: &str = "Pictures and fragments";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputFlags {
    /// The file to write; its extension names the format [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[arg(long, value_name = "FORMAT", help = format!("The format: {}", format_names()))]
    to: Option<Target>,

    /// Write a file for each input file into this folder, or one for each puzzle if the format holds only one
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output", "answers_to"])]
    out_dir: Option<PathBuf>,

    /// The title; '' for none [default: the puzzle's own]
    #[arg(short, long, value_name = "TEXT", help_heading = WORDS)]
    title: Option<String>,

    /// The author; '' for none [default: the puzzle's own]
    #[arg(short, long, value_name = "TEXT", help_heading = WORDS)]
    author: Option<String>,

    /// The date, in any words; '' for none [default: today on a PDF or LaTeX page]
    #[arg(long, value_name = "TEXT", help_heading = WORDS)]
    date: Option<String>,

    /// The language of the page's own words: en, de, fr, es, it, nl, pt or ja [default: en]
    #[arg(long, value_name = "CODE", help_heading = WORDS)]
    language: Option<String>,

    /// A TrueType or OpenType font to use before Noto Sans; repeat it for the bold
    #[arg(long, value_name = "FILE", help_heading = WORDS)]
    font: Vec<PathBuf>,

    /// Pass title, author and date to LaTeX as TeX, not as text
    #[arg(long, help_heading = WORDS)]
    raw_text: bool,

    /// Draw the answer, with the givens set apart
    #[arg(long, help_heading = GRID)]
    solution: bool,

    /// Leave the givens out: a sheet to fill in
    #[arg(long, help_heading = GRID)]
    blank: bool,

    /// Take a puzzle that is not proven, and mark every grid as a draft
    #[arg(long, help_heading = GRID)]
    draft: bool,

    /// color, or black for greys and shapes in place of colours [default: color]
    #[arg(long, value_name = "INK", help_heading = GRID)]
    ink: Option<Ink>,

    /// digits (1-9, A-G), numbers (1-16), letters (A-P), animals, shapes or fruit; or picture files, between commas [default: digits]
    #[arg(long, value_name = "SET", value_delimiter = ',', help_heading = GRID)]
    symbols: Vec<String>,

    /// Tiles to cut out for a picture sudoku: true or false [default: up to 6x6]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", help_heading = PAGES)]
    tiles: Option<bool>,

    /// a4, a5, a3, letter or legal [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = PAGES)]
    paper: Option<PaperSize>,

    /// Puzzles on a page: 1, 2, 4, 6, 9 or 12 [default: 1]
    #[arg(long, value_name = "N", help_heading = PAGES)]
    per_page: Option<usize>,

    /// Add pages of answers
    #[arg(long, help_heading = PAGES)]
    answers: bool,

    /// Write the answers to a PDF of their own
    #[arg(long, value_name = "FILE", help_heading = PAGES)]
    answers_to: Option<PathBuf>,

    /// Add a line for a name and a date
    #[arg(long, help_heading = PAGES)]
    name_line: bool,

    /// Add a QR code that opens each puzzle in SudokuPad
    #[arg(long, help_heading = PAGES)]
    qr: bool,

    /// The grid and nothing else; as a PDF, a page that is exactly the grid
    #[arg(long, help_heading = PICTURES)]
    bare: bool,

    /// The width, such as 60mm or 3in; for TikZ also '\linewidth' [default: 120mm]
    #[arg(long, value_name = "LENGTH", help_heading = PICTURES)]
    width: Option<Width>,

    /// The resolution of a PNG [default: 300]
    #[arg(long, value_name = "N", help_heading = PICTURES)]
    #[arg(value_parser = clap::value_parser!(u32).range(10..=4800))]
    dpi: Option<u32>,

    /// The LaTeX table alone, to \input
    #[arg(long, help_heading = PICTURES)]
    fragment: bool,
}

fn format_names() -> String {
    Target::all()
        .map(Target::name)
        .collect::<Vec<_>>()
        .join(", ")
}

fn names_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

impl OutputFlags {
    /// Whether any of these flags was used.
    pub(super) fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Checks the flags before any work is done. `usual` is the format if they name none, and
    /// `shape` that of the puzzles, if it is known yet.
    pub(super) fn open(&self, usual: Option<Target>, shape: Option<Shape>) -> Result<Sink> {
        if let Some(folder) = self.file().filter(|path| names_folder(path)) {
            return Err(Error::new(format!("{} is a folder", folder.display()))
                .hint("-o names a file; to write into a folder, use --out-dir and --to"));
        }
        let (target, options) = (self.target(usual)?, self.options()?);
        options.check_for(target, shape)?;
        Sink::new(self, target, options)
    }

    /// The file that `-o` names, unless that is standard output.
    fn file(&self) -> Option<&PathBuf> {
        self.output.as_ref().filter(|&path| path != "-")
    }

    fn target(&self, usual: Option<Target>) -> Result<Target> {
        let (target, why) = match self.file().filter(|path| path.extension().is_some()) {
            Some(path) => (
                Target::of_path(path),
                format!("the extension of {} names no format", path.display()),
            ),
            None => (usual, "no format is named".into()),
        };
        self.to.or(target).ok_or_else(|| {
            Error::new(why)
                .hint("write to a file such as `-o puzzle.pdf`, or name a format with --to")
                .hint(format!("the formats are {}", format_names()))
        })
    }

    fn options(&self) -> Result<Options> {
        let (symbols, pictures) = match &self.symbols[..] {
            [] => (None, None),
            [name] if !name.contains('.') => (Some(name.parse()?), None),
            paths => {
                let read = |path: &String| {
                    Ok((
                        path.clone(),
                        files::read(Path::new(path), PICTURE_LIMIT_MIB)?,
                    ))
                };
                (
                    None,
                    Some(PictureSet::new(
                        paths.iter().map(read).collect::<Result<Vec<_>>>()?,
                    )?),
                )
            }
        };
        Ok(Options {
            title: self.title.clone(),
            author: self.author.clone(),
            date: self.date.clone(),
            today: if self.date.is_some() {
                String::new()
            } else {
                clock::today()?
            },
            draft: self.draft,
            blank: self.blank,
            solution: self.solution,
            ink: self.ink,
            symbols,
            pictures,
            tiles: self.tiles,
            language: self.language.clone(),
            paper: self.paper,
            per_page: self.per_page,
            answers: self.answers,
            key: self.answers_to.is_some(),
            name_line: self.name_line,
            qr: self.qr,
            bare: self.bare,
            width: self.width.clone(),
            dpi: self.dpi,
            fragment: self.fragment,
            fonts: fonts(&self.font)?,
            raw_text: self.raw_text,
        })
    }
}

/// The fonts that `--font` names, if any.
pub(super) fn fonts(paths: &[PathBuf]) -> Result<Option<Fonts>> {
    paths.iter().try_fold(None, |fonts: Option<Fonts>, path| {
        let fonts = fonts
            .unwrap_or_default()
            .and(files::read(path, FONT_LIMIT_MIB)?);
        fonts
            .map(Some)
            .map_err(|why| why.at(Place::file(path.to_string_lossy())))
    })
}

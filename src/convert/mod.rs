//! The one table of readers and writers.
//!
//! ```
//! use sudoku_press::convert::{self, Options, Target};
//! use sudoku_press::model::{Entry, Puzzle};
//!
//! let puzzle: Puzzle = "1... ..2. .3.. ...4".parse()?;
//! let mut options = Options::default();
//! options.title = Some("For the fridge door".into());
//! let output = convert::write(&[Entry::from(puzzle)], Target::Pdf, &options)?;
//! assert!(output.bytes.starts_with(b"%PDF"));
//! # Ok::<(), sudoku_press::Error>(())
//! ```

mod checked;
mod options;
mod pages;
mod read;
mod target;
mod tex;

use std::convert::Infallible;

pub(crate) use checked::Checked;
pub use options::Options;
pub(crate) use read::PDF_SIGNATURE;
pub use read::read;
pub use target::Target;

use crate::error::{Control, phrase};
use crate::format::Format;
use crate::model::{Entry, Puzzle};
use crate::render::latex;
use crate::{Code, Error, Result, format};

/// The most puzzles that are drawn in one go.
pub(crate) const MOST_DRAWN: usize = 10_000;

/// What a conversion made.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The file. The same entries and options give the same bytes.
    pub bytes: Vec<u8>,
    /// The PDF of answers that [`Options::key`] asks for.
    pub key: Option<Vec<u8>>,
    /// What the user should know, though it stopped nothing.
    pub warnings: Vec<Error>,
}

impl Output {
    fn of(bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            bytes: bytes.into(),
            key: None,
            warnings: Vec::new(),
        }
    }
}

/// One file of these puzzles. Each must have exactly one solution or be blank, unless
/// [`Options::draft`] is set.
pub fn write(entries: &[Entry], target: Target, options: &Options) -> Result<Output> {
    write_checked(&check_all(entries, target, options)?, target, options)
}

/// [`write`] for a LaTeX page in the usual font. A program that calls only this has no typesetter in it.
pub(crate) fn write_tex(entries: &[Entry], options: &Options) -> Result<Output> {
    let puzzles = check_all(entries, Target::Tex, options)?;
    let mut output = tex::document(&puzzles, options, None::<&Infallible>);
    output
        .warnings
        .extend(doubts(&puzzles, Target::Tex, options));
    Ok(output)
}

fn check_all(entries: &[Entry], target: Target, options: &Options) -> Result<Vec<Checked>> {
    options.check_settings(target)?;
    check_count(entries.len(), target, false)?;
    if entries.is_empty() {
        return Err(no_puzzle());
    }
    entries
        .iter()
        .map(|entry| Checked::new(entry, options))
        .collect()
}

fn no_puzzle() -> Error {
    Error::new("there is no puzzle to write")
}

/// Refuses more puzzles than the target takes, in one file or, if `apart`, in as many as it needs.
pub(crate) fn check_count(count: usize, target: Target, apart: bool) -> Result<()> {
    if count > 1 && !apart && !target.holds_several() {
        return Err(several(target));
    }
    if count > MOST_DRAWN && target.is_drawn() {
        return Err(Error::new(format!(
            "more than {MOST_DRAWN} puzzles cannot be drawn in one go"
        ))
        .hint("split them into several files"));
    }
    Ok(())
}

fn several(target: Target) -> Error {
    let roomier = if target.is_drawn() {
        Target::Pdf
    } else {
        Target::File(Format::Csv)
    };
    let message = format!("one {target} file holds one puzzle, and there are several");
    (Error::of(Code::FormatTooNarrow, message).with("format", target)).advise(phrase![
        "write a file for each with ",
        Control::FileEach,
        ", or use ",
        Control::Choice("target", roomier.to_string())
    ])
}

/// The options must have passed [`Options::check`].
pub(crate) fn write_checked(
    puzzles: &[Checked],
    target: Target,
    options: &Options,
) -> Result<Output> {
    let mut output = match (target, puzzles) {
        (_, []) => Err(no_puzzle()),
        (Target::Pdf, _) if options.bare => pages::bare_pdf(puzzles, options),
        (Target::Pdf, _) => pages::pdf(puzzles, options),
        (Target::Tex, _) if options.fragment => {
            Ok(tex::fragments(puzzles, options, latex::fragment))
        }
        (Target::Tex, _) => Ok(tex::document(puzzles, options, options.fonts.as_ref())),
        (Target::Tikz, _) => Ok(tex::tikz(puzzles, options)),
        (Target::Svg, [puzzle]) => pages::svg(puzzle, options),
        (Target::Png, [puzzle]) => pages::png(puzzle, options),
        (Target::Svg | Target::Png, _) => Err(several(target)),
        (Target::File(format), _) => {
            let entries: Vec<_> = puzzles
                .iter()
                .map(|puzzle| puzzle.stored(options))
                .collect();
            format::write(format, &entries).map(Output::of)
        }
    }
    .map_err(|error| pages::blame(error, puzzles, options))?;
    if let Some(fonts) = &options.fonts {
        let has_words = !(options.bare || options.fragment || target == Target::Tikz);
        let figures = pages::figures(puzzles, options);
        let warning = fonts.grid_warning(&figures, has_words);
        output
            .warnings
            .extend(warning.filter(|it| !output.warnings.contains(it)));
    }
    output.warnings.extend(doubts(puzzles, target, options));
    Ok(output)
}

/// The warnings of drafts, and of full grids.
fn doubts(puzzles: &[Checked], target: Target, options: &Options) -> Vec<Error> {
    let drawn = puzzles
        .iter()
        .filter(|_| target.is_drawn() && !options.solution);
    let full = drawn.filter_map(|it| Some(it.entry.blame(nothing_to_solve(&it.entry.puzzle)?)));
    puzzles
        .iter()
        .filter_map(Checked::flaw)
        .cloned()
        .chain(full)
        .collect()
}

/// The warning for a full grid that is about to be printed as a puzzle.
pub(crate) fn nothing_to_solve(puzzle: &Puzzle) -> Option<Error> {
    puzzle.givens().is_full().then(|| {
        Error::new("this grid is full, and is printed as a puzzle with nothing to solve")
            .hint("if it is a solution, put it straight after its puzzle, or take it out")
    })
}

//! The `explain` command.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::input::Input;
use super::terminal::{self, Stdout};
use super::{Status, files, grade, output, reasoning};
use crate::app::explain::Explanation;
use crate::app::solve::beyond_the_techniques;
use crate::figure::Ink;
use crate::model::Entry;
use crate::page::{PaperSize, Sheet};
use crate::{Error, Result};

const WALKTHROUGH: &str = "The walkthrough";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press explain puzzle.sud
  sudoku-press explain half-solved.sud --next
  sudoku-press explain collection.txt --puzzle 12 -o walkthrough.pdf")]
pub(super) struct ExplainArgs {
    /// Only the next placement, and the steps that it rests on
    #[arg(long)]
    next: bool,

    /// Only this puzzle of the input, counted from 1
    #[arg(long, value_name = "N")]
    puzzle: Option<NonZeroUsize>,

    /// Write a walkthrough with pictures to FILE.pdf, or the words to FILE.txt
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    input: Input,

    /// Its title [default: the puzzle's own]
    #[arg(short, long, value_name = "TEXT", requires = "output", help_heading = WALKTHROUGH)]
    title: Option<String>,

    /// a4, a5, a3, letter or legal [default: a4]
    #[arg(long, value_name = "SIZE", requires = "output", help_heading = WALKTHROUGH)]
    paper: Option<PaperSize>,

    /// color, or black for greys and shapes in place of colours [default: color]
    #[arg(long, value_name = "INK", requires = "output", help_heading = WALKTHROUGH)]
    ink: Option<Ink>,

    /// A TrueType or OpenType font to use before Noto Sans; repeat it for the bold
    #[arg(long, value_name = "FILE", requires = "output", help_heading = WALKTHROUGH)]
    font: Vec<PathBuf>,
}

pub(super) fn run(args: ExplainArgs) -> Result<Status> {
    let Some(path) = &args.output else {
        return print_all(&args);
    };
    let is_pdf = is_pdf(path)?;
    args.input.protect();
    files::check_output(path)?;
    let solve = Explanation::new(args.only_entry()?, args.next)?;
    let bytes = if is_pdf {
        let fonts = output::fonts(&args.font)?.unwrap_or_default();
        let sheet = Sheet {
            paper: args.paper.unwrap_or_default(),
            fonts,
            ..Sheet::default()
        };
        solve.walkthrough(args.title.as_deref(), args.ink.unwrap_or_default(), sheet)?
    } else {
        words(&solve).into_bytes()
    };
    files::write(path, &bytes)?;
    Ok(report(&solve))
}

fn is_pdf(path: &Path) -> Result<bool> {
    match path
        .extension()
        .map(|extension| extension.to_ascii_lowercase())
    {
        Some(extension) if extension == "pdf" || extension == "txt" => Ok(extension == "pdf"),
        _ => Err(
            Error::new(format!("cannot tell what to write to {}", path.display()))
                .hint("end its name in .pdf for pictures, or .txt for words"),
        ),
    }
}

/// Prints the steps of each puzzle, under its name if there are several.
fn print_all(args: &ExplainArgs) -> Result<Status> {
    let entries: Box<dyn Iterator<Item = Result<Entry>>> = match args.puzzle {
        Some(_) => Box::new(std::iter::once(args.only_entry())),
        None => Box::new(args.input.entries()),
    };
    let mut entries = entries.peekable();
    let (mut out, mut status, mut is_first) = (Stdout::new(), Status::Fine, true);
    while let Some(entry) = entries.next() {
        status = status.max(
            match entry.and_then(|entry| Explanation::new(entry, args.next)) {
                Ok(solve) => {
                    if !is_first || entries.peek().is_some() {
                        let gap = if is_first { "" } else { "\n" };
                        out.line(format_args!("{gap}{}", grade::name(&solve.entry)))?;
                    }
                    out.write(words(&solve))?;
                    out.flush()?;
                    report(&solve)
                }
                Err(error) => terminal::report(&error),
            },
        );
        is_first = false;
    }
    Ok(status)
}

impl ExplainArgs {
    /// The puzzle that `--puzzle` names, or else the only one.
    fn only_entry(&self) -> Result<Entry> {
        let mut entries = self.input.entries();
        let number = self.puzzle.map_or(1, NonZeroUsize::get);
        // An unreadable puzzle is an error even before the one that is wanted: it may be several.
        for skipped in entries.by_ref().take(number - 1) {
            skipped?;
        }
        let entry = (entries.next())
            .ok_or_else(|| Error::new(format!("the input has fewer than {number} puzzles")))??;
        if self.puzzle.is_none() && entries.next().transpose()?.is_some() {
            return Err(Error::new(
                "a file takes the steps of one puzzle, and the input has several",
            )
            .hint("choose one with --puzzle N"));
        }
        Ok(entry)
    }
}

/// The steps, and where they ran out the grid with its candidates.
fn words(solve: &Explanation) -> String {
    let end = solve.end();
    let marks = solve
        .is_stuck
        .then(|| reasoning::pencil_grid(end.rules(), end.grid(), |it| end.candidates(it)));
    solve.words() + &marks.unwrap_or_default()
}

/// Says so if the steps ran out.
fn report(solve: &Explanation) -> Status {
    match solve.is_stuck {
        true => terminal::report(&beyond_the_techniques(&solve.entry)),
        false => Status::Fine,
    }
}

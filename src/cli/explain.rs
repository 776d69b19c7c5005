//! The `explain` command.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::input::Input;
use super::solve_logic::beyond_the_techniques;
use super::terminal::{self, Stdout};
use super::{Status, files, grade, output};
use crate::figure;
use crate::figure::{Figure, Ink, Style};
use crate::logic::{self, Step, Steps};
use crate::model::Entry;
use crate::render::typeset::{self, PaperSize, Sheet};
use crate::solve::{self, Proven};
use crate::{Error, Result, Unwatched};

/// Singles in a row share a picture, or an easy puzzle would take twenty pages.
const SINGLES_PER_PICTURE: usize = 6;

const WALKTHROUGH: &str = "The walkthrough";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press explain puzzle.sud
  sudoku-press explain half-solved.sud --next
  sudoku-press explain collection.txt --puzzle 12 -o walkthrough.pdf")]
pub(super) struct Args {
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

pub(super) fn run(args: Args) -> Result<Status> {
    let Some(path) = &args.output else {
        return print_all(&args);
    };
    let is_pdf = is_pdf(path)?;
    args.input.protect();
    files::check_output(path)?;
    let solve = Solve::new(args.only_entry()?, args.next)?;
    let bytes = if is_pdf {
        solve.walkthrough(&args)?
    } else {
        solve.words().into_bytes()
    };
    files::write(path, &bytes)?;
    Ok(solve.status())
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
fn print_all(args: &Args) -> Result<Status> {
    let entries: Box<dyn Iterator<Item = Result<Entry>>> = match args.puzzle {
        Some(_) => Box::new(std::iter::once(args.only_entry())),
        None => Box::new(args.input.entries()),
    };
    let mut entries = entries.peekable();
    let (mut out, mut status, mut is_first) = (Stdout::new(), Status::Fine, true);
    while let Some(entry) = entries.next() {
        status = status.max(match entry.and_then(|entry| Solve::new(entry, args.next)) {
            Ok(solve) => {
                if !is_first || entries.peek().is_some() {
                    let gap = if is_first { "" } else { "\n" };
                    out.line(format_args!("{gap}{}", grade::name(&solve.entry)))?;
                }
                out.write(solve.words())?;
                out.flush()?;
                solve.status()
            }
            Err(error) => terminal::report(&error),
        });
        is_first = false;
    }
    Ok(status)
}

impl Args {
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

/// The steps to explain.
struct Solve {
    entry: Entry,
    proven: Proven,
    steps: Vec<Step>,
    /// The solve before each step, and after the last.
    states: Vec<Steps>,
    is_stuck: bool,
}

impl Solve {
    fn new(entry: Entry, only_next: bool) -> Result<Self> {
        let proven = solve::prove_entry(&entry)?;
        let mut solve = logic::steps(&proven);
        let steps: Vec<Step> = match only_next {
            true => solve.steps_to_next_digit(&Unwatched)?,
            false => solve.clone().collect(),
        };
        let mut states = vec![solve.clone()];
        for step in &steps {
            solve.apply(step);
            states.push(solve.clone());
        }
        let has_next = only_next && steps.iter().any(|step| step.placement.is_some());
        let is_stuck = !has_next && !solve.is_solved();
        Ok(Self {
            entry,
            proven,
            steps,
            states,
            is_stuck,
        })
    }

    fn end(&self) -> &Steps {
        &self.states[self.steps.len()]
    }

    /// Reports it if the steps ran out.
    fn status(&self) -> Status {
        if self.is_stuck {
            return terminal::report(&beyond_the_techniques(self.end(), &self.entry).1);
        }
        Status::Fine
    }

    fn words(&self) -> String {
        let width = self.steps.len().to_string().len();
        let line_break = format!("\n{}", " ".repeat(width + 2));
        let mut words = String::new();
        for (number, step) in (1..).zip(&self.steps) {
            let text = step.describe(self.end().rules());
            let gap = if text.contains('\n') { "\n" } else { " " };
            let text = format!("{}.{gap}{text}", heading(step)).replace('\n', &line_break);
            words += &format!("{number:>width$}. {text}\n");
        }
        if self.is_stuck {
            words += &beyond_the_techniques(self.end(), &self.entry).0;
        } else if self.steps.is_empty() {
            words += "The grid is full already.\n";
        }
        words
    }

    fn walkthrough(&self, args: &Args) -> Result<Vec<u8>> {
        let style = Style {
            ink: args.ink.unwrap_or_default(),
            ..Style::default()
        };
        let picture = |at: usize, steps| {
            Figure::picture(
                &self.proven,
                &figure::step::pencilled(&self.states[at], steps),
                style,
            )
        };
        let are_singles = |a: &Step, b: &Step| {
            [a, b]
                .iter()
                .all(|step| !step.technique.needs_pencil_marks() && step.pattern.len() == 1)
        };
        let (mut scenes, mut done) = (Vec::new(), 0);
        for steps in
            (self.steps.chunk_by(are_singles)).flat_map(|run| run.chunks(SINGLES_PER_PICTURE))
        {
            scenes.push((picture(done, steps), self.caption(done + 1, steps)));
            done += steps.len();
        }
        if self.is_stuck {
            let text = "Beyond the techniques\nNo further step was found from here.";
            scenes.push((picture(done, &[]), text.into()));
        } else if self.end().is_solved() {
            scenes.push((
                Figure::answer(&self.proven, style),
                "Solved\nThe givens are set apart.".into(),
            ));
        }
        let sheet = Sheet {
            author: self.entry.author.clone().unwrap_or_default(),
            paper: args.paper.unwrap_or_default(),
            fonts: output::fonts(&args.font)?.unwrap_or_default(),
            ..Sheet::default()
        };
        let title = args.title.as_ref().or(self.entry.title.as_ref());
        typeset::walkthrough(
            title.map_or("Step by step", String::as_str),
            &scenes,
            &sheet,
        )
    }

    /// A heading and paragraphs for the steps of one picture, the first of which has this number.
    fn caption(&self, first: usize, steps: &[Step]) -> String {
        let rules = self.end().rules();
        if let [step] = steps {
            return format!("{first}. {}\n{}", heading(step), step.describe(rules));
        }
        let heading = format!("{first}–{}. Singles", first + steps.len() - 1);
        (steps.iter()).fold(heading, |text, step| text + "\n" + &step.describe(rules))
    }
}

fn heading(step: &Step) -> String {
    format!("{} ({})", step.title(), step.rating)
}

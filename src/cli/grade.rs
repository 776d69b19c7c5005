//! The `grade` command.

use std::fmt::Display;

use super::Status;
use super::input::Input;
use super::terminal::{self, Stdout};
use crate::Result;
use crate::app;
use crate::app::grade::GradeReply;
use crate::app::record::Record;
use crate::logic::{Grade, Level, Technique};
use crate::model::Entry;
use crate::solve::Unproven;

#[derive(clap::Args)]
#[command(
    after_help = "The rating is on Sudoku Explainer's scale. The effort is an estimate of a person's solving time.

Examples:
  sudoku-press grade puzzle.sud
  sudoku-press grade --json collection.txt"
)]
pub(super) struct GradeArgs {
    /// Print an object a line in place of the table
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: Input,
}

pub(super) fn run(args: GradeArgs) -> Result<Status> {
    let mut out = Stdout::new();
    let mut tally = LevelCounts::default();
    let status = args.input.each(app::grade::answer, |entry, reply| {
        let GradeReply {
            proof: verdict,
            grade,
            fault,
        } = reply;
        if args.json {
            out.line(Record::new(&entry.puzzle, verdict.as_ref()).graded(grade.as_ref()))?;
        } else {
            if tally.total() == 0 {
                out.line(row(
                    "rating",
                    "level",
                    "effort",
                    "hardest technique",
                    "puzzle",
                ))?;
            }
            out.line(match &grade {
                Some(grade) => graded_row(grade, &entry),
                None => ungraded_row(verdict.as_ref().err(), &entry),
            })?;
            tally.add(grade.as_ref());
        }
        Ok(fault.map_or(Status::Fine, |why| terminal::report(&why)))
    })?;
    if tally.total() > 1 {
        out.write(tally.histogram())?;
    }
    out.flush()?;
    Ok(status)
}

/// The name comes last: it alone has no known width, and the rows are printed as they come.
fn row(rating: &str, level: &str, effort: &str, hardest: &str, name: impl Display) -> String {
    format!("{rating:>6}  {level:<8}  {effort:>9}  {hardest:<21}  {name}")
}

fn graded_row(grade: &Grade, entry: &Entry) -> String {
    let (rating, hardest) = match grade.rating {
        Some(rating) => (
            rating.to_string(),
            grade.hardest.map_or("none", Technique::name),
        ),
        None => ("-".into(), "beyond the techniques"),
    };
    row(
        &rating,
        grade.level.name(),
        &format!("{:.1} min", grade.effort),
        hardest,
        name(entry),
    )
}

fn ungraded_row(why: Option<&Unproven>, entry: &Entry) -> String {
    let reason = match why {
        Some(Unproven::Clash(_) | Unproven::Violation(_)) => "givens clash",
        Some(Unproven::NoSolution) => "no solution",
        Some(Unproven::Several(_)) => "several solutions",
        _ => "not proven",
    };
    row("-", "-", "-", reason, name(entry))
}

/// Where a puzzle is in its file, and its title.
pub(super) fn name(entry: &Entry) -> String {
    let place = entry.place.iter().map(ToString::to_string);
    place
        .chain(entry.title.clone())
        .collect::<Vec<_>>()
        .join(" ")
}

/// How many puzzles there were of each level.
#[derive(Default)]
struct LevelCounts {
    levels: [usize; Level::ALL.len()],
    ungraded: usize,
}

impl LevelCounts {
    fn add(&mut self, grade: Option<&Grade>) {
        match grade {
            Some(grade) => self.levels[grade.level as usize] += 1,
            None => self.ungraded += 1,
        }
    }

    fn total(&self) -> usize {
        self.levels.iter().sum::<usize>() + self.ungraded
    }

    fn histogram(&self) -> String {
        const LONGEST_BAR: usize = 40;
        let levels = Level::ALL.iter().map(|level| level.name()).zip(self.levels);
        let rows = levels.chain((self.ungraded > 0).then_some(("no grade", self.ungraded)));
        let most = rows.clone().map(|(_, count)| count).fold(1, usize::max);
        let width = most.to_string().len();
        rows.fold("\n".into(), |text, (name, count)| {
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most));
            text + format!("{name:<8}  {count:>width$}  {bar}").trim_end() + "\n"
        })
    }
}

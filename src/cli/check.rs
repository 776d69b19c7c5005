//! The `check` command.

use super::Status;
use super::input::Input;
use super::terminal::{self, Stdout};
use crate::app::check::{CheckReply, CheckRequest, EarlierPuzzles, SolutionCount};
use crate::app::record::Record;
use crate::model::Entry;
use crate::prose::{counted, listed};
use crate::solve::Budget;
use crate::{Error, ErrorKind, Result};

#[derive(clap::Args)]
#[command(
    after_help = "A puzzle that fails is explained on standard error, and the exit status is then 1.

Examples:
  sudoku-press check puzzle.sud
  sudoku-press check --repeats volume-1.txt volume-2.txt
  sudoku-press check --json collection.txt"
)]
pub(super) struct CheckArgs {
    /// Print an object a line, and leave the verdicts unexplained
    #[arg(long)]
    json: bool,

    /// Also fail a puzzle that is an earlier one or has its answer, even turned, shuffled or with other digits
    #[arg(long)]
    repeats: bool,

    /// Give up on a puzzle after this many guesses [default: 2000000]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,

    #[command(flatten)]
    input: Input,
}

/// The words for each [`SolutionCount`].
const VERDICTS: [&str; SolutionCount::ALL.len()] = [
    "one solution",
    "no solution",
    "several solutions",
    "no verdict",
];

pub(super) fn run(args: CheckArgs) -> Result<Status> {
    let mut out = Stdout::new();
    let (mut verdicts, mut earlier) = ([0; VERDICTS.len()], EarlierPuzzles::default());
    let request = CheckRequest {
        budget: args.max_steps.map_or(Budget::DEFAULT, Budget::steps),
        explains: !args.json,
        finds_repeats: args.repeats,
    };
    let examine = |entry: &Entry| {
        let reply = request.answer(entry);
        let count = SolutionCount::of(reply.proof.as_ref());
        let line = match args.json {
            true => Record::new(&entry.puzzle, reply.proof.as_ref()).to_string(),
            false => format!(
                "{}: {}",
                super::grade::name(entry),
                VERDICTS[count as usize]
            ),
        };
        (line, count, reply)
    };
    let emit = |entry: Entry, (line, count, reply): (String, SolutionCount, CheckReply)| {
        let mut written = out.line(line);
        verdicts[count as usize] += 1;
        let repeat = (reply.prints).and_then(|prints| earlier.note(prints, entry.place));
        let mut status = if count == SolutionCount::One {
            Status::Fine
        } else {
            Status::Failed
        };
        for fault in reply.fault.iter().chain(&repeat) {
            written = written.and_then(|()| out.flush());
            status = terminal::report(fault);
        }
        written.map(|()| status)
    };
    let is_cut_off = |error: &Error| error.kind() == ErrorKind::Cancelled;
    let status = match args.input.each(examine, emit) {
        // The puzzles that were not checked have not passed.
        Err(error) if is_cut_off(&error) => return Ok(Status::Failed),
        status => status?,
    };
    match out.flush() {
        Err(error) if is_cut_off(&error) => return Ok(status),
        flushed => flushed?,
    }
    if verdicts.iter().sum::<usize>() > 1 && !args.json {
        terminal::note(summary(verdicts, args.repeats.then_some(earlier.repeated)));
    }
    Ok(status)
}

fn summary(verdicts: [usize; VERDICTS.len()], repeated: Option<usize>) -> String {
    let found = verdicts
        .iter()
        .zip(VERDICTS)
        .filter(|(count, _)| **count > 0);
    let found = listed(
        found.map(|(count, verdict)| format!("{count} with {verdict}")),
        "and",
    );
    let repeats = repeated.map_or_else(String::new, |count| {
        format!("; {}", counted(count, "repeat"))
    });
    format!(
        "{}: {found}{repeats}",
        counted(verdicts.iter().sum(), "puzzle")
    )
}

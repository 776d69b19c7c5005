//! The `check` command.

use super::Status;
use super::input::Input;
use super::record::Record;
use super::terminal::{self, Stdout};
use crate::equivalence::{AnswerPrint, Fingerprint, Seen};
use crate::model::{Entry, Place};
use crate::prose::{counted, listed};
use crate::solve::{self, Budget, Proven, Unproven};
use crate::{Code, Error, ErrorKind, Result};

#[derive(clap::Args)]
#[command(
    after_help = "A puzzle that fails is explained on standard error, and the exit status is then 1.

Examples:
  sudoku-press check puzzle.sud
  sudoku-press check --repeats volume-1.txt volume-2.txt
  sudoku-press check --json collection.txt"
)]
pub(super) struct Args {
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

/// The verdicts, in the order of the summary.
const VERDICTS: [&str; 4] = [
    "one solution",
    "no solution",
    "several solutions",
    "no verdict",
];

fn verdict_number(verdict: Result<&Proven, &Unproven>) -> usize {
    match verdict {
        Ok(_) => 0,
        Err(Unproven::Clash(_) | Unproven::Violation(_) | Unproven::NoSolution) => 1,
        Err(Unproven::Several(_)) => 2,
        Err(Unproven::BudgetSpent) => 3,
    }
}

/// All that can be said of a puzzle without knowing the others.
struct Finding {
    verdict: usize,
    line: String,
    fault: Option<Error>,
    /// For `--repeats`: the puzzle, and its answer if it has one.
    prints: Option<(Fingerprint, Option<AnswerPrint>)>,
}

pub(super) fn run(args: Args) -> Result<Status> {
    let mut out = Stdout::new();
    let (mut verdicts, mut earlier) = ([0; VERDICTS.len()], Earlier::default());
    let emit = |entry: Entry, finding: Finding| {
        let mut written = out.line(finding.line);
        verdicts[finding.verdict] += 1;
        let repeat = (finding.prints).and_then(|prints| earlier.note(prints, entry.place));
        let mut status = if finding.verdict == 0 {
            Status::Fine
        } else {
            Status::Failed
        };
        for fault in finding.fault.iter().chain(&repeat) {
            written = written.and_then(|()| out.flush());
            status = terminal::report(fault);
        }
        written.map(|()| status)
    };
    let is_cut_off = |error: &Error| error.kind() == ErrorKind::Cancelled;
    let status = match args.input.each(|entry| examine(entry, &args), emit) {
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

fn examine(entry: &Entry, args: &Args) -> Finding {
    let budget = args.max_steps.map_or(Budget::DEFAULT, Budget::steps);
    let proof = solve::prove_within(&entry.puzzle, budget);
    let verdict = verdict_number(proof.as_ref());
    let line = if args.json {
        Record::new(&entry.puzzle, proof.as_ref()).to_string()
    } else {
        format!("{}: {}", super::grade::name(entry), VERDICTS[verdict])
    };
    // The object has no word for a wrong solution in the file, so that is still told.
    let is_told = !args.json || proof.is_ok();
    let answer = || proof.as_ref().ok().map(AnswerPrint::of);
    Finding {
        verdict,
        line,
        prints: (args.repeats).then(|| (Fingerprint::of(&entry.puzzle), answer())),
        fault: is_told
            .then(|| solve::judge_entry(entry, proof).err())
            .flatten(),
    }
}

/// The puzzles so far, and where they were.
#[derive(Default)]
struct Earlier {
    seen: Seen,
    places: Vec<Option<Place>>,
    /// The puzzle that each answer belongs to.
    answered: Vec<usize>,
    repeated: usize,
}

impl Earlier {
    /// Notes a puzzle, and gives the error if it is a repeat.
    fn note(
        &mut self,
        (puzzle, answer): (Fingerprint, Option<AnswerPrint>),
        place: Option<Place>,
    ) -> Option<Error> {
        self.answered.extend(answer.map(|_| self.places.len()));
        self.places.push(place.clone());
        let same_answer = answer.and_then(|answer| self.seen.answers.insert_print(answer));
        let name = |index: usize| match &self.places[index] {
            Some(place) => place.to_string(),
            None => format!("puzzle {}", index + 1),
        };
        let message = match self.seen.puzzles.insert_print(puzzle) {
            Some(first) => format!("this puzzle repeats {}", name(first)),
            None => format!(
                "this puzzle repeats the answer of {}",
                name(self.answered[same_answer?])
            ),
        };
        self.repeated += 1;
        let error = Error::failed(Code::Repeat, message)
            .hint("it may be turned, mirrored or shuffled, or have its digits renamed");
        Some(place.into_iter().fold(error, Error::at))
    }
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

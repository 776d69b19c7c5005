//! The `solve` command.

use std::time::{Duration, Instant};

use clap::builder::PossibleValue;

use super::input::Input;
use super::terminal::{self, ProgressLine, Stdout};
use super::{Status, reasoning};
use crate::app::solve::{Guessing, Reasoning, SolveMethod};
use crate::logic::Heuristic;
use crate::model::{Entry, Grid};
use crate::prose::counted;
use crate::solve::{self, Budget, Proven, Unproven};
use crate::{Error, Result, Unwatched, format};

/// Eight times the tests of the near-worst 9x9 puzzle, and some seconds.
const BRUTE_BUDGET: Budget = Budget::steps(5_000_000_000);

#[derive(clap::Args)]
#[command(
    after_help = "Each solution is a line on standard output. A puzzle without exactly one is explained on \
standard error, and the exit status is then 1; with --max, several solutions are no fault.

Examples:
  sudoku-press solve --grid puzzle.sud
  sudoku-press solve --max 100 draft.sud
  sudoku-press solve --method passes --heuristics naked-singles --stats puzzle.sud"
)]
pub(super) struct SolveArgs {
    /// How to solve
    #[arg(long, value_enum, default_value_t = SolveMethod::Search)]
    method: SolveMethod,

    /// Print up to this many solutions of each puzzle (search and brute) [default: 1]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max: Option<u64>,

    /// Give up after this many guesses (search) or values tested (brute) [default: 2000000 and 5000000000]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,

    /// What --method passes may use, between commas: naked-singles, naked-pairs, naked-tuples, hidden-singles [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    heuristics: Vec<Heuristic>,

    /// Report the work done and the time, on standard error
    #[arg(long)]
    stats: bool,

    /// Print framed grids in place of lines
    #[arg(long)]
    grid: bool,

    #[command(flatten)]
    input: Input,
}

impl clap::ValueEnum for SolveMethod {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Search => "Deduce and guess: the fastest",
            Self::Logic => "As a person does, with no guessing",
            Self::Passes => "The newspaper method: passes of singles and naked tuples",
            Self::Brute => "Plain backtracking, in reading order",
        }))
    }
}

pub(super) fn run(args: SolveArgs) -> Result<Status> {
    refuse_idle_flags(&args)?;
    let mut writer = SolutionWriter {
        args: &args,
        out: Stdout::new(),
    };
    let proof_budget = match args.method {
        SolveMethod::Search => args.budget(),
        _ => Budget::DEFAULT,
    };
    let reason = |entry: &Entry| {
        let reasoning = match args.method {
            SolveMethod::Logic => Reasoning::by_logic(entry, &Unwatched)?,
            _ => Reasoning::by_passes(&entry.puzzle, &args.heuristics),
        };
        Ok((reasoning.shortfall(entry)?, reasoning))
    };
    let status = match args.method.guesses() {
        true => args.input.each(
            |entry| solve::prove_within(&entry.puzzle, proof_budget),
            |entry, proof| writer.guessing(&entry, proof),
        ),
        false => args.input.each(
            |entry| timed(|| reason(entry)),
            |entry, outcome| writer.reasoning(&entry, outcome),
        ),
    }?;
    writer.out.flush()?;
    Ok(status)
}

fn refuse_idle_flags(args: &SolveArgs) -> Result<()> {
    let deduces = !args.method.guesses();
    if !args.heuristics.is_empty() && args.method != SolveMethod::Passes {
        Err(Error::new("only the newspaper method has heuristics").hint("add --method passes"))
    } else if deduces && (args.max.is_some() || args.max_steps.is_some()) {
        Err(
            Error::new("this method does not guess, so --max and --max-steps mean nothing to it")
                .hint("leave them out, or use --method search or brute"),
        )
    } else {
        Ok(())
    }
}

impl SolveArgs {
    fn budget(&self) -> Budget {
        let usual = if self.method == SolveMethod::Brute {
            BRUTE_BUDGET
        } else {
            Budget::DEFAULT
        };
        self.max_steps.map_or(usual, Budget::steps)
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// How a list of solutions ended.
struct Listing {
    printed: u64,
    /// The time of the search, without the printing.
    time: Duration,
    stop: Option<Error>,
}

struct SolutionWriter<'a> {
    args: &'a SolveArgs,
    out: Stdout,
}

impl SolutionWriter<'_> {
    fn guessing(&mut self, entry: &Entry, proof: Result<Proven, Unproven>) -> Result<Status> {
        let (args, mut stop) = (self.args, None);
        // The proof is a search too, and may have told all that is wanted.
        let is_told = args.method == SolveMethod::Search && !args.stats;
        match &proof {
            Ok(proven) if is_told => self.solution(entry, proven.solution())?,
            Err(Unproven::BudgetSpent) if is_told && args.max.is_none() => {}
            _ => {
                let (mut search, bar) = (
                    Guessing::new(args.method, &entry.puzzle, args.budget()),
                    ProgressLine::new(),
                );
                let listing = self.list(entry, || search.next_solution(&bar))?;
                drop(bar);
                let work = [("solutions", listing.printed)]
                    .into_iter()
                    .chain(search.work());
                let lines: String = work
                    .map(|(name, count)| format!("{name}: {count}\n"))
                    .collect();
                self.stats(&lines, listing.time)?;
                stop = listing.stop;
            }
        }
        self.conclude(entry, proof, stop)
    }

    fn reasoning(
        &mut self,
        entry: &Entry,
        (outcome, time): (Result<(Option<Error>, Reasoning)>, Duration),
    ) -> Result<Status> {
        let (shortfall, end) = match outcome {
            Ok(outcome) => outcome,
            Err(fault) => return self.fail(&fault),
        };
        match shortfall {
            Some(_) => self.out.write(reasoning::pencil_grid(
                entry.puzzle.rules(),
                end.grid(),
                |it| end.candidates(it),
            ))?,
            None => self.solution(entry, end.grid())?,
        }
        if self.args.stats || self.args.method == SolveMethod::Passes {
            self.note(&reasoning::summary(&end))?;
        }
        self.stats(&reasoning::table(&end), time)?;
        shortfall.map_or(Ok(Status::Fine), |fault| self.fail(&fault))
    }

    /// Prints solutions up to the most that are wanted.
    fn list(
        &mut self,
        entry: &Entry,
        mut next: impl FnMut() -> Result<Option<Grid>>,
    ) -> Result<Listing> {
        let mut listing = Listing {
            printed: 0,
            time: Duration::ZERO,
            stop: None,
        };
        while listing.printed < self.args.max.unwrap_or(1) {
            let (found, time) = timed(&mut next);
            listing.time += time;
            let Ok(Some(solution)) = found else {
                listing.stop = found.err();
                return Ok(listing);
            };
            self.solution(entry, &solution)?;
            listing.printed += 1;
        }
        if listing.printed > 1 {
            let printed = counted(listing.printed as usize, "solution");
            self.note(&format!("note: stopped at {printed}, as --max asks"))?;
        }
        Ok(listing)
    }

    /// Reports a search that was cut short, and a puzzle at fault.
    fn conclude(
        &mut self,
        entry: &Entry,
        proof: Result<Proven, Unproven>,
        stop: Option<Error>,
    ) -> Result<Status> {
        let mut status = Status::Fine;
        if let Some(stop) = stop.filter(|_| proof != Err(Unproven::BudgetSpent)) {
            let stop = stop.hint("raise --max-steps");
            status = self.fail(&entry.blame(stop))?;
        }
        if self.args.max.is_some() && matches!(proof, Err(Unproven::Several(_))) {
            return Ok(status);
        }
        solve::fault_of(entry, proof.as_ref()).map_or(Ok(status), |fault| self.fail(&fault))
    }

    fn solution(&mut self, entry: &Entry, solution: &Grid) -> Result<()> {
        if self.args.grid {
            self.out
                .line(format::framed(entry.puzzle.rules(), solution))
        } else {
            self.out.line(solution)
        }
    }

    fn stats(&mut self, lines: &str, time: Duration) -> Result<()> {
        if !self.args.stats {
            return Ok(());
        }
        self.note(&format!("{lines}time: {:.6} s", time.as_secs_f64()))
    }

    /// Messages follow the data that they are about, where both go to one place.
    fn note(&mut self, text: &str) -> Result<()> {
        self.out.flush().map(|()| terminal::note(text))
    }

    fn fail(&mut self, fault: &Error) -> Result<Status> {
        self.out.flush().map(|()| terminal::report(fault))
    }
}

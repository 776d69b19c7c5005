//! The `solve` command.

use std::time::{Duration, Instant};

use super::Status;
use super::input::Input;
use super::solve_logic::{self, Heuristics, Outcome};
use super::terminal::{self, Bar, Stdout};
use crate::model::{Entry, Grid};
use crate::prose::counted;
use crate::solve::{self, BruteForce, Budget, Proven, Unproven};
use crate::{Error, Result, format};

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
pub(super) struct Args {
    /// How to solve
    #[arg(long, value_enum, default_value_t = Method::Search)]
    method: Method,

    /// Print up to this many solutions of each puzzle (search and brute) [default: 1]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max: Option<u64>,

    /// Give up after this many guesses (search) or values tested (brute) [default: 2000000 and 5000000000]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,

    #[command(flatten)]
    heuristics: Heuristics,

    /// Report the work done and the time, on standard error
    #[arg(long)]
    stats: bool,

    /// Print framed grids in place of lines
    #[arg(long)]
    grid: bool,

    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// Deduce and guess: the fastest
    Search,
    /// As a person does, with no guessing
    Logic,
    /// The newspaper method: passes of singles and naked tuples
    Passes,
    /// Plain backtracking, in reading order
    Brute,
}

pub(super) fn run(args: Args) -> Result<Status> {
    refuse_idle_flags(&args)?;
    let mut printer = Printer {
        args: &args,
        out: Stdout::new(),
    };
    let status = match args.method {
        Method::Search => args.input.each(
            |entry| solve::prove_within(&entry.puzzle, args.budget(Budget::DEFAULT)),
            |entry, proof| printer.search(&entry, proof),
        ),
        Method::Brute => args.input.each(
            |entry| solve::prove(&entry.puzzle),
            |entry, proof| printer.brute(&entry, proof),
        ),
        Method::Logic => args.input.each(
            |entry| timed(|| solve_logic::logic(entry)),
            |entry, outcome| printer.deduction(&entry, outcome),
        ),
        Method::Passes => args.input.each(
            |entry| timed(|| solve_logic::passes(entry, &args.heuristics)),
            |entry, outcome| printer.deduction(&entry, outcome),
        ),
    }?;
    printer.out.flush()?;
    Ok(status)
}

fn refuse_idle_flags(args: &Args) -> Result<()> {
    let deduces = matches!(args.method, Method::Logic | Method::Passes);
    if args.heuristics.is_given() && args.method != Method::Passes {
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

impl Args {
    fn budget(&self, default: Budget) -> Budget {
        self.max_steps.map_or(default, Budget::steps)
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

struct Printer<'a> {
    args: &'a Args,
    out: Stdout,
}

impl Printer<'_> {
    fn search(&mut self, entry: &Entry, proof: Result<Proven, Unproven>) -> Result<Status> {
        let mut stop = None;
        match &proof {
            Ok(proven) if !self.args.stats => self.solution(entry, proven.solution())?,
            Err(Unproven::BudgetSpent) if !self.args.stats && self.args.max.is_none() => {}
            _ => {
                let mut solutions =
                    solve::solutions(&entry.puzzle, self.args.budget(Budget::DEFAULT));
                let listing = self.list(entry, || Ok(solutions.next().transpose()?))?;
                let work = solutions.work().iter();
                let guesses: u64 = work.clone().map(|work| work.guesses).sum();
                let dead_ends: u64 = work.clone().map(|work| work.dead_ends).sum();
                let depth = work.len() - 1;
                let stats = format!("guesses: {guesses}\ndead ends: {dead_ends}\ndepth: {depth}\n");
                self.stats(
                    &format!("solutions: {}\n{stats}", listing.printed),
                    listing.time,
                )?;
                stop = listing.stop;
            }
        }
        self.conclude(entry, proof, stop)
    }

    fn brute(&mut self, entry: &Entry, proof: Result<Proven, Unproven>) -> Result<Status> {
        let mut search = BruteForce::new(&entry.puzzle, self.args.budget(BRUTE_BUDGET));
        let bar = Bar::new();
        let listing = self.list(entry, || search.next_solution(&bar))?;
        drop(bar);
        let (printed, tested, placed) = (listing.printed, search.tested(), search.placed());
        let stats =
            format!("solutions: {printed}\nvalues tested: {tested}\nvalues placed: {placed}\n");
        self.stats(&stats, listing.time)?;
        self.conclude(entry, proof, listing.stop)
    }

    fn deduction(
        &mut self,
        entry: &Entry,
        (outcome, time): (Result<Outcome>, Duration),
    ) -> Result<Status> {
        let outcome = match outcome {
            Ok(outcome) => outcome,
            Err(fault) => return self.fail(&fault),
        };
        match &outcome.stuck {
            Some((candidates, _)) => self.out.write(candidates)?,
            None => self.solution(entry, &outcome.grid)?,
        }
        if self.args.stats || self.args.method == Method::Passes {
            self.note(outcome.summary.trim_end())?;
        }
        self.stats(&outcome.stats, time)?;
        outcome
            .stuck
            .map_or(Ok(Status::Fine), |(_, fault)| self.fail(&fault))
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
            status = self.fail(&entry.place.iter().cloned().fold(stop, Error::at))?;
        }
        if self.args.max.is_some() && matches!(proof, Err(Unproven::Several(_))) {
            return Ok(status);
        }
        solve::judge_entry(entry, proof).map_or_else(|fault| self.fail(&fault), |_| Ok(status))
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

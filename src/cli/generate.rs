//! The `generate` command.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::output::{OutputFlags, Sink};

use super::terminal::{self, ProgressLine, Stdout};
use super::{RuleFlags, Status, clock, files, input};
use crate::app::generate::GenerateRequest;
use crate::app::record::Record;
use crate::convert::Target;

use crate::format::{self, Format};
use crate::generate::{FoundPuzzle, Goal, Method, Order, Symmetry, parse_range};
use crate::logic::{Level, Rating, Technique};
use crate::model::{Entry, Regions, Shape};
use crate::{Error, Result};

const LAYOUT_LIMIT_MIB: u64 = 64;
const AVOID_LIMIT_MIB: u64 = 256;

const PUZZLES: &str = "The puzzles";
const SEARCH: &str = "The search";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press generate -n 100 --level hard --seed 7 > hard.txt
  sudoku-press generate --kikagaku --level medium -o jigsaw.pdf
  sudoku-press generate -n 120 --size 6 --level easy --per-page 4 -o sheets.pdf --answers-to key.pdf
  sudoku-press generate -n 52 --level medium --avoid last-year.txt book.lock > this-year.txt
  sudoku-press generate --technique x-wing --json
  sudoku-press generate --method genetic --goal hardest")]
pub(super) struct GenerateArgs {
    /// How many puzzles to make; no two are the same, even in disguise, or have one answer
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// The same seed gives the same puzzles [default: a random one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Leave out the first K puzzles of the seed, to share a run among machines
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,

    /// Draw no puzzle, and no answer, that these locks, puzzle files or PDFs have
    #[arg(long, value_name = "FILE", num_args = 1..)]
    avoid: Vec<PathBuf>,

    /// Print an object a line, with the solution and the grade
    #[arg(long)]
    json: bool,

    /// beginner, easy, medium, hard, expert or extreme [default: any]
    #[arg(short, long, help_heading = PUZZLES)]
    level: Option<Level>,

    /// A rating or a range of them, such as 3.0..4.0
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Rating>, help_heading = PUZZLES)]
    rating: Option<RangeInclusive<Rating>>,

    /// 4, 6, 8, 9, 12 or 16 [default: 9, or the size of the layout]
    #[arg(long, value_name = "N", help_heading = PUZZLES)]
    size: Option<Shape>,

    /// none, rotational, mirror, diagonal or four-fold [default: rotational; none if minimal or genetic]
    #[arg(long, value_name = "KIND", help_heading = PUZZLES)]
    symmetry: Option<Symmetry>,

    /// A number of givens or a range of them, such as 24..28
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<usize>, help_heading = PUZZLES)]
    givens: Option<RangeInclusive<usize>>,

    /// No single given can go
    #[arg(long, help_heading = PUZZLES)]
    minimal: bool,

    /// A step that the solve path must use, such as x-wing
    #[arg(long, value_name = "NAME", help_heading = PUZZLES)]
    technique: Option<Technique>,

    /// Kikagaku on the regions in this file, and not on random ones
    #[arg(long, value_name = "FILE", help_heading = PUZZLES)]
    layout: Option<PathBuf>,

    /// dig or genetic [default: dig; genetic with --goal or --generations]
    #[arg(long, help_heading = SEARCH)]
    method: Option<Method>,

    /// What to breed for: fewest-givens or hardest [default: fewest-givens]
    #[arg(long, help_heading = SEARCH)]
    goal: Option<Goal>,

    /// The most generations to breed
    #[arg(long, value_name = "N", help_heading = SEARCH)]
    generations: Option<u32>,

    /// The most digs, or evolutions, for one puzzle [default: 20000 digs; fewer above 9x9]
    #[arg(long, value_name = "N", help_heading = SEARCH)]
    tries: Option<u64>,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    output: OutputFlags,
}

pub(super) fn run(args: GenerateArgs) -> Result<Status> {
    if args.json && args.output.is_given() {
        return Err(Error::new("--json does not go with the output flags")
            .hint("it prints to standard output; send that to a file with `>`"));
    }
    let seed = args.seed.map_or_else(clock::fresh_seed, Ok)?;
    let order = args.order()?;
    let mut request = GenerateRequest::new(&order, seed, args.skip, args.count)?;
    let avoid = input::expanded(&args.avoid);
    avoid.iter().for_each(|path| files::note_input(path));
    let usual = Some(Target::File(Format::Line));
    let sink = (!args.json).then(|| args.output.open(usual, Some(order.shape)));
    let sink = sink.transpose()?;
    sink.iter().try_for_each(|sink| sink.expect(args.count))?;
    for path in &avoid {
        let (name, bytes) = input::whole(path, AVOID_LIMIT_MIB)?;
        request.avoided.add(&name, &bytes)?;
    }
    if args.seed.is_none() {
        terminal::note(format!("seed {seed}"));
    }
    let warning = match sink {
        Some(sink) => write(request, sink)?,
        None => print_json(request)?,
    };
    warning.iter().for_each(terminal::warn);
    Ok(Status::Fine)
}

impl GenerateArgs {
    fn order(&self) -> Result<Order> {
        let layout = self.layout.as_deref().map(read_layout).transpose()?;
        let order = Order {
            rules: self.rules.set(),
            layout,
            level: self.level,
            rating: self.rating.clone(),
            symmetry: self.symmetry,
            givens: self.givens.clone(),
            minimal: self.minimal,
            technique: self.technique,

            goal: self.goal,
            generations: self.generations,
            tries: self.tries,
            ..Order::default()
        };
        Ok(order.completed(self.size, self.method))
    }
}

fn read_layout(path: &Path) -> Result<Regions> {
    let (name, bytes) = input::whole(path, LAYOUT_LIMIT_MIB)?;
    format::read_layout(&name, &*bytes)
}

fn write(request: GenerateRequest, mut sink: Sink) -> Result<Option<Error>> {
    let shows_level = sink.shows_level();
    let entry = |found: FoundPuzzle| {
        let mut entry = Entry::from(found.proven.puzzle().clone());
        entry.level = shows_level.then(|| found.grade().level.to_string());
        (entry, found.proven)
    };
    let mut pace = Pace::new();
    let put = |(entry, proven)| {
        sink.put_proven(entry, proven)?;
        if pace.is_due() { sink.flush() } else { Ok(()) }
    };
    let outcome = request.answer(&ProgressLine::new(), entry, put);
    let warning = sink.flush().and(outcome)?;
    sink.finish().map(|()| warning)
}

fn print_json(request: GenerateRequest) -> Result<Option<Error>> {
    let line = |found: FoundPuzzle| {
        let record = Record::new(found.proven.puzzle(), Ok(&found.proven));
        record.graded(Some(&found.grade())).to_string()
    };
    let (mut stdout, mut pace) = (Stdout::new(), Pace::new());
    let put = |line| {
        stdout.line(line)?;
        if pace.is_due() {
            stdout.flush()
        } else {
            Ok(())
        }
    };
    let outcome = request.answer(&ProgressLine::new(), line, put);
    stdout.flush().and(outcome)
}

/// When to flush: a slow run shows each puzzle as it comes, and a quick one writes in bulk.
struct Pace(Instant);

impl Pace {
    const INTERVAL: Duration = Duration::from_millis(10);

    fn new() -> Self {
        Self(Instant::now())
    }

    fn is_due(&mut self) -> bool {
        let is_due = self.0.elapsed() >= Self::INTERVAL;
        if is_due {
            *self = Self::new();
        }
        is_due
    }
}

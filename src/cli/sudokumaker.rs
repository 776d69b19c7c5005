//! The stand-in for Sudoku Maker's `sudokumaker`.

use std::time::Instant;

use super::Status;
use super::terminal::Stdout;
use crate::Result;
use crate::generate::{Generation, Generator, Method, Order};
use crate::model::{Rule, RuleSet};

const REPORT_EVERY: u32 = 10;

/// Breeds a sudoku with few givens, and reports every ten generations. The last grid is the result.
#[derive(clap::Parser)]
#[command(
    name = "sudokumaker",
    version,
    disable_version_flag = true,
    infer_long_args = true,
    args_override_self = true,
    after_help = "Example:
  sudokumaker -d -r 7 | grep -E '^[0-9]{9}$' | tail -n 9 > puzzle.sudd"
)]
pub(super) struct SudokumakerArgs {
    /// The cells at the same place in their boxes hold each digit once
    #[arg(short, long)]
    colorconstrained: bool,

    /// Both diagonals hold each digit once
    #[arg(short, long)]
    diagonal: bool,

    /// The same seed gives the same puzzle
    #[arg(short, long, default_value_t = 42, allow_negative_numbers = true)]
    random_seed: i64,

    /// Print the time taken
    #[arg(short, long)]
    time: bool,

    /// Print the version
    #[arg(short, long, action = clap::ArgAction::Version)]
    version: (),
}

pub(super) fn run(args: SudokumakerArgs) -> Result<Status> {
    let started = Instant::now();
    let flags = [
        (args.diagonal, Rule::Diagonal),
        (args.colorconstrained, Rule::Color),
    ];
    let order = Order {
        rules: RuleSet::from_iter(
            flags
                .into_iter()
                .filter_map(|(given, rule)| given.then_some(rule)),
        ),
        method: Method::Genetic,
        ..Order::default()
    };
    Generator::new(&order, args.random_seed.cast_unsigned())?.watch(|generation| {
        let is_due = generation.number > 0 && generation.number.is_multiple_of(REPORT_EVERY);
        if is_due || generation.is_last {
            print(&report(generation))?;
        }
        Ok(())
    })?;
    if args.time {
        print(&format!("runtime: {}\n", started.elapsed().as_secs_f64()))?;
    }
    Ok(Status::Fine)
}

fn print(text: &str) -> Result<()> {
    let mut stdout = Stdout::new();
    stdout.write(text)?;
    stdout.flush()
}

/// The original's fitness of a unique puzzle is its number of givens, and ours are all unique.
fn report(generation: &Generation) -> String {
    let givens = generation.best.givens();
    let count = givens.filled_count();
    let best = format!("{:.6e}", count as f64).replace('e', "e+0");
    let cells = givens.to_string().replace('.', "0");
    let size = givens.shape().size();
    let rows: Vec<&str> = (0..size).map(|row| &cells[row * size..][..size]).collect();
    format!(
        "Iter #     Field      Value\n\
         {:<10} Best       {best}\n\
         Cache hits: {}\n\
         Non-empty tiles: {count}, solvecount: 1\n\
         {}\n\n\n",
        generation.number,
        generation.cache_hits,
        rows.join("\n"),
    )
}

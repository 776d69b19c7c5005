//! `sudoku`, the stand-in for Sudoku Maker's program of that name.

use std::path::PathBuf;
use std::time::Instant;

use super::Status;
use super::rule_flags::RuleSwitches;
use super::stand_in::{self, InputOpener, Opened};
use super::terminal::{self, Stdout};
use crate::Result;
use crate::format::ReadOptions;
use crate::model::{Digit, Grid, Puzzle, Rule, RuleSet, Rules};
use crate::solve::{self, Budget, Work};

pub(super) const NAME: &str = "sudoku";

/// Print the solutions of a sudoku, as Sudoku Maker does.
#[derive(clap::Parser)]
#[command(
    name = NAME,
    version,
    disable_version_flag = true,
    infer_long_args = true,
    args_override_self = true,
    after_help = "Example:
  sudoku -d -m 2 week.sudd

The flags alone choose the rules. `sudoku-press check` explains a puzzle that has none or several."
)]
pub(super) struct SudokuArgs {
    /// The puzzle file [default: standard input]
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    /// The cells of one colour hold each digit once
    #[arg(short, long)]
    colorconstrained: bool,

    /// Both diagonals hold each digit once
    #[arg(short, long)]
    diagonal: bool,

    /// Irregular regions replace the boxes; their letters follow the digits
    #[arg(short, long)]
    kikagaku: bool,

    /// The most solutions to print
    #[arg(
        short = 'm',
        long,
        default_value_t = 100,
        allow_negative_numbers = true
    )]
    solvemax: i64,

    /// Print the guesses and dead ends at each depth of the search
    #[arg(short, long)]
    statistics: bool,

    /// Print the seconds that it took
    #[arg(short, long)]
    time: bool,

    /// Print the version
    #[arg(short, long, action = clap::ArgAction::Version)]
    version: (),
}

pub(super) fn run(args: &SudokuArgs, open: InputOpener) -> Result<Status> {
    stand_in::finish(solve_all(args, open))
}

fn solve_all(args: &SudokuArgs, open: InputOpener) -> Result<Status> {
    let flags = [
        (args.diagonal, Rule::Diagonal),
        (args.colorconstrained, Rule::Color),
        (args.kikagaku, Rule::Kikagaku),
    ];
    let rules: RuleSet = flags
        .into_iter()
        .filter_map(|(given, rule)| given.then_some(rule))
        .collect();
    let options = ReadOptions {
        rules,
        ..ReadOptions::default()
    };
    let entries = match open(NAME, &args.file, &options)? {
        Opened::Puzzles(entries) => entries,
        Opened::HandedOver(status) => return Ok(status),
    };
    let mut out = Stdout::new();
    for entry in entries {
        print_solutions(&under(rules, entry?.puzzle)?, args, &mut out)?;
        out.flush()?;
    }
    Ok(Status::Fine)
}

/// The givens under the rules of the flags, whatever the file says of the rules that have one.
fn under(flags: RuleSet, puzzle: Puzzle) -> Result<Puzzle> {
    let read = puzzle.rules();
    let flags = flags.union(
        read.set()
            .iter()
            .filter(|it| !RuleSwitches::RULES.contains(it))
            .collect(),
    );
    if read.set() == flags {
        return Ok(puzzle);
    }
    terminal::note(format_args!(
        "note: solving as {flags}, by the flags; the file suggests {}",
        read.set()
    ));
    let regions = read.regions().filter(|_| flags.contains(Rule::Kikagaku));
    Puzzle::new(
        Rules::of_parts(read.shape(), flags, regions.cloned(), read.clues().to_vec())?,
        puzzle.givens().clone(),
    )
}

fn print_solutions(puzzle: &Puzzle, args: &SudokuArgs, out: &mut Stdout) -> Result<()> {
    let started = Instant::now();
    let mut solutions = solve::solutions(puzzle, Budget::DEFAULT);
    for (number, solution) in (1..=args.solvemax).zip(&mut solutions) {
        out.line(format_args!("Solved ({number}):\n{}", rows(&solution?)))?;
        if number == args.solvemax {
            out.line(format_args!("Max. solutions ({number}) reached"))?;
        }
    }
    out.line("No (more) solutions")?;
    if args.time {
        out.line(format_args!("runtime: {}", started.elapsed().as_secs_f64()))?;
    }
    if args.statistics {
        for (depth, Work { guesses, dead_ends }) in solutions.work().iter().enumerate() {
            out.line(format_args!(
                "depth: {depth:2} branches: {guesses:5} dead_ends: {dead_ends:5}"
            ))?;
        }
    }
    Ok(())
}

fn rows(solution: &Grid) -> String {
    let rows = solution.cells().chunks(solution.shape().size());
    rows.flat_map(|row| {
        row.iter()
            .flatten()
            .copied()
            .map(Digit::symbol)
            .chain(['\n'])
    })
    .collect()
}

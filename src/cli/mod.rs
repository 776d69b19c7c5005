//! The five programs. Public only so that `src/bin` can start them; not part of the interface.

mod audit;
mod book;
mod check;
mod clock;
mod column;
mod convert;
mod explain;
mod files;
mod generate;
mod grade;
mod init;
mod input;
mod manual;
mod output;
mod reasoning;
mod rule_flags;
mod solve;
mod stand_in;
mod status;
#[cfg(feature = "studio")]
mod studio;
mod sudoku;
mod sudoku_as_tex;
mod sudokumaker;
mod sumsudoku;
mod terminal;
mod wording;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{Error, Result};
use rule_flags::RuleFlags;
use status::Status;

/// Sudoku files to print: LaTeX, PDF and whole puzzle books.
/// Every printed puzzle has exactly one solution, an honest grade and a matching answer.
#[derive(Parser)]
#[command(
    name = "sudoku-press",
    version,
    max_term_width = 100,
    after_help = "Examples:
  sudoku-press init my-book && sudoku-press book my-book/book.toml
  sudoku-press convert puzzle.sud -o puzzle.pdf
  sudoku-press generate -n 6 --level hard --per-page 6 --answers -o hard.pdf

Exit status: 0 fine; 1 a puzzle or a PDF failed its check; 2 wrong usage or unreadable input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// How many threads to use; the output is the same for any number [default: one a core]
    #[arg(long, global = true, value_name = "N", display_order = 900)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether each puzzle has one solution, none or several
    Check(check::CheckArgs),
    /// Print the solutions
    Solve(solve::SolveArgs),
    /// Give the steps of a solution in words or pictures
    Explain(explain::ExplainArgs),
    /// Rate puzzles, and estimate how long they take
    Grade(grade::GradeArgs),
    /// Make puzzles to order
    Generate(Box<generate::GenerateArgs>),
    /// Turn puzzle files into pages, pictures or other puzzle files
    Convert(Box<convert::ConvertArgs>),
    /// Start a book: write a book file that builds as it is
    Init(init::InitArgs),
    /// Build a book's interior and cover from its book file
    Book(book::BookArgs),
    /// Make a paper's files for each day of a book file's dates
    Column(column::ColumnArgs),
    /// Print the JSON Schema of book files, by which editors complete their keys
    #[command(after_help = "Examples:
  sudoku-press schema > book.schema.json")]
    Schema,
    /// Prove the puzzles and answers on the pages of a PDF
    Audit(audit::AuditArgs),
    /// Type a puzzle in, or make a book, in the browser
    #[cfg(feature = "studio")]
    Studio(studio::StudioArgs),
    /// Print a completion script for a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man(manual::ManArgs),
    /// Print the licences of the libraries, fonts and data in this program
    #[command(
        alias = "licences",
        after_help = "Examples:
  sudoku-press licenses > NOTICES.txt"
    )]
    Licenses,
    #[command(hide = true)]
    StandIn(stand_in::HandedOverArgs),
}

fn run(cli: Cli) -> Result<Status> {
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global()
            .map_err(|cause| Error::new(format!("cannot start {threads} threads: {cause}")))?;
    }
    match cli.command {
        Command::Check(args) => check::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Generate(args) => generate::run(*args),
        Command::Convert(args) => convert::run(*args),
        Command::Init(args) => init::run(args),
        Command::Book(args) => book::run(args),
        Command::Column(args) => column::run(args),
        Command::Audit(args) => audit::run(args),
        #[cfg(feature = "studio")]
        Command::Studio(args) => studio::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man(args),
        Command::Schema => manual::schema(),
        Command::Licenses => manual::licenses(),
        Command::StandIn(args) => stand_in::run(args),
    }
}

fn launch<A: Parser>(run: fn(A) -> Result<Status>) -> ExitCode {
    // A damaged PDF gets its own message, and should not be printed as a crash too.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if crate::scan::guarded_failure().is_none() {
            usual(panic);
        }
    }));
    run(A::parse())
        .unwrap_or_else(|error| terminal::report(&error))
        .into()
}

/// The program `sudoku-press`.
pub fn sudoku_press() -> ExitCode {
    launch(run)
}

/// The stand-in for Sudoku Maker's `sudoku`.
pub fn sudoku() -> ExitCode {
    launch(|args| sudoku::run(&args, stand_in::open))
}

/// The stand-in for Sudoku Maker's `sudoku_as_tex`.
pub fn sudoku_as_tex() -> ExitCode {
    launch(|args| sudoku_as_tex::run(args, stand_in::open))
}

/// The stand-in for Sudoku Maker's `sudokumaker`.
pub fn sudokumaker() -> ExitCode {
    launch(sudokumaker::run)
}

/// The stand-in for Sudoku Maker's `sumsudoku`.
pub fn sumsudoku() -> ExitCode {
    sumsudoku::run()
        .unwrap_or_else(|error| terminal::report(&error))
        .into()
}

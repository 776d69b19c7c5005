//! `sudoku_as_tex`, the stand-in for Sudoku Maker's program of that name.

use std::path::{Path, PathBuf};

use super::rule_flags::RuleSwitches;
use super::terminal::{self, Stdout};
use super::{Status, clock, input};
use crate::Result;
use crate::convert::{self, Options, Target};
use crate::format::ReadOptions;
use crate::model::Entry;

/// Write a LaTeX page of a sudoku to standard output, as Sudoku Maker does.
#[derive(clap::Parser)]
#[command(
    name = "sudoku_as_tex",
    version,
    disable_version_flag = true,
    infer_long_args = true,
    args_override_self = true,
    // The original has no other flag that starts with `--d`.
    mut_arg("diagonal", |flag| flag.alias("d")),
    after_help = "Example:
  sudoku_as_tex -d -t 'Puzzle of the week' week.sudd > week.tex && pdflatex week.tex

A puzzle without exactly one solution is refused, unless it is blank or --draft is given."
)]
pub(super) struct SudokuAsTexArgs {
    /// The puzzle file [default: standard input]
    file: Option<PathBuf>,

    /// The author [default: sudoku-press]
    #[arg(short, long)]
    author: Option<String>,

    /// The title [default: the name of the file]
    #[arg(short, long)]
    title: Option<String>,

    /// The date, in any words; '' for none [default: today]
    #[arg(long)]
    date: Option<String>,

    /// Take a puzzle that is not proven, and mark it as a draft
    #[arg(long)]
    draft: bool,

    /// Pass title, author and date through as TeX, as the original does
    #[arg(long)]
    raw_text: bool,

    /// Print the version
    #[arg(short, long, action = clap::ArgAction::Version)]
    version: (),

    #[command(flatten)]
    rules: RuleSwitches,
}

pub(super) fn run(args: SudokuAsTexArgs) -> Result<Status> {
    // The original ends with 1 whatever is wrong with its file.
    Ok(print(args).map_or_else(
        |error| terminal::report(&error).min(Status::Failed),
        |()| Status::Fine,
    ))
}

fn print(args: SudokuAsTexArgs) -> Result<()> {
    let entries = read(&args)?;
    let options = Options {
        today: if args.date.is_some() {
            String::new()
        } else {
            clock::today()?
        },
        title: args.title,
        author: args.author,
        date: args.date,
        draft: args.draft,
        raw_text: args.raw_text,
        ..Options::default()
    };
    let output = convert::write(&entries, Target::Tex, &options)?;
    output.warnings.iter().for_each(terminal::warn);
    let mut stdout = Stdout::new();
    stdout.write(output.bytes)?;
    stdout.flush()
}

fn read(args: &SudokuAsTexArgs) -> Result<Vec<Entry>> {
    let rules = args.rules.set();
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    let options = ReadOptions {
        rules,
        ..ReadOptions::default()
    };
    let entries = input::open(path, &options).take(convert::MOST_DRAWN + 1);
    let mut entries: Vec<Entry> = entries.collect::<Result<_>>()?;

    let mut sets = entries.iter().map(|entry| entry.puzzle.rules().set());
    if let Some(set) = sets.find(|&set| set != rules) {
        terminal::note(format_args!("note: taking the rules from the file: {set}"));
    }
    if let ([entry], None, Some(file)) = (entries.as_mut_slice(), &args.title, &args.file) {
        // As typed, where `convert` would drop an absolute path.
        entry.title = (file != "-").then(|| file.to_string_lossy().into());
    }
    Ok(entries)
}

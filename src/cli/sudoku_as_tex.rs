//! `sudoku_as_tex`, the stand-in for Sudoku Maker's program of that name.

use std::path::{Path, PathBuf};

use super::input::Entries;
use super::rule_flags::RuleSwitches;
use super::stand_in::{self, InputOpener, Opened};
use super::terminal::{self, Stdout};
use super::{Status, clock};
use crate::Result;
use crate::convert::{self, Options};
use crate::format::ReadOptions;
use crate::model::Entry;

const NAME: &str = "sudoku_as_tex";

/// Write a LaTeX page of a sudoku to standard output, as Sudoku Maker does.
#[derive(clap::Parser)]
#[command(
    name = NAME,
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

pub(super) fn run(args: SudokuAsTexArgs, open: InputOpener) -> Result<Status> {
    stand_in::finish(print(args, open))
}

fn print(args: SudokuAsTexArgs, open: InputOpener) -> Result<Status> {
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    let reading = ReadOptions {
        rules: args.rules.set(),
        ..ReadOptions::default()
    };
    let entries = match open(NAME, path, &reading)? {
        Opened::Puzzles(entries) => read(&args, entries)?,
        Opened::HandedOver(status) => return Ok(status),
    };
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
    let output = convert::write_tex(&entries, &options)?;
    output.warnings.iter().for_each(terminal::warn);
    let mut stdout = Stdout::new();
    stdout.write(output.bytes)?;
    stdout.flush().map(|()| Status::Fine)
}

fn read(args: &SudokuAsTexArgs, entries: Entries) -> Result<Vec<Entry>> {
    let rules = args.rules.set();
    let entries = entries.take(convert::MOST_DRAWN + 1);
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

//! The `column` command.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::book::{book_path, open, output_folder, warn_of_old_files};
use super::terminal::{self, ProgressLine, Stdout};
use super::{Status, files};
use crate::book::{Book, ColumnFormat, ColumnOptions, DateRange, INDEX, Relock};
use crate::printer::parse_length;
use crate::prose::counted;
use crate::{Error, Result};

const INDEX_LIMIT_MIB: u64 = 256;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press init daily --kind column && sudoku-press column daily
  sudoku-press column book.toml --dates 2027-03 --width 2in -o march
  sudoku-press column book.toml --relock --dates 2027-03-08..2027-03-14")]
pub(super) struct ColumnArgs {
    /// The book file, or its folder; book.toml by default
    #[arg(value_name = "BOOK.toml")]
    book: Option<PathBuf>,
    /// The folder for the files; by default out/NAME beside NAME.toml
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Only these days: 2027-03-01..2027-03-07, or one day, month or year
    #[arg(long, value_name = "A..B")]
    dates: Option<String>,
    /// The width of the column, such as 3.25in or 90mm; by default the book file's
    #[arg(long, value_name = "LENGTH")]
    width: Option<String>,
    /// pdf, svg or png; by default the book file's
    #[arg(long, value_name = "FORMAT")]
    to: Option<ColumnFormat>,
    /// Write PDF/X-1a:2001
    #[arg(long)]
    pdfx: bool,
    /// Make the files of this edition, in a folder of its name
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
    /// Replace the puzzles of --dates; without it, those that no longer suit their day
    #[arg(long)]
    relock: bool,
    /// Fail if the puzzles or their grades would change, and leave the lock alone
    #[arg(long, conflicts_with = "relock")]
    locked: bool,
    /// Do not read the grids back; for drafts
    #[arg(long)]
    no_audit: bool,
}

pub(super) fn run(args: ColumnArgs) -> Result<Status> {
    let dates = args
        .dates
        .as_deref()
        .map(str::parse::<DateRange>)
        .transpose()?;
    let width = args.width.as_deref().map(parse_length).transpose()?;
    let relock = match (args.relock, dates) {
        (false, _) => Relock::Nothing,
        (true, None) => Relock::All,
        (true, Some(dates)) => Relock::Dates(dates),
    };
    let (path, disk) = (book_path(args.book), files::Disk::new());
    let folder = output_folder(args.output.as_deref(), &path, args.edition.as_deref());
    let (mut session, journal) = open(
        &path,
        &disk,
        &folder.join(INDEX),
        (!args.locked).then_some(relock),
    )?;
    session.edition = args.edition;
    let names = fs::read_dir(&folder).into_iter().flatten().flatten();
    let names: BTreeSet<String> = names
        .filter_map(|it| it.file_name().into_string().ok())
        .collect();
    let mut options = ColumnOptions {
        dates,
        width,
        format: args.to,
        pdfx: args.pdfx,
        earlier_index: earlier_index(&folder, &names),
        ..ColumnOptions::default()
    };
    options.book.audit = !args.no_audit;
    let (run, has_new_lock) = session.columns(None, options, &ProgressLine::new())?;

    let mut outputs: Vec<_> = run
        .files
        .iter()
        .map(|(name, it)| (folder.join(name), &it[..]))
        .collect();
    outputs
        .iter()
        .try_for_each(|(path, _)| files::check_output(path))?;
    let lock_path = path.with_extension("lock");
    if has_new_lock {
        // The lock gets its name first: no file may exist whose puzzle is not kept.
        outputs.insert(0, (lock_path.clone(), run.lock.as_bytes()));
    }
    journal.commit(
        &outputs
            .iter()
            .map(|(path, it)| (&**path, *it))
            .collect::<Vec<_>>(),
    )?;

    run.warnings.iter().for_each(terminal::warn);
    warn_of_leftovers(&session.book, &folder, &names);
    if run.has_dropped {
        let is_old = |name: &str, edition: Option<&str>| {
            name != INDEX || edition != session.edition.as_deref()
        };
        warn_of_old_files(&session.book, &path, args.output.as_deref(), is_old);
    }
    let mut out = Stdout::new();
    out.line(format_args!("{}\n{run}", session.book.title()))?;
    if has_new_lock {
        out.line(format_args!("  wrote {}", lock_path.display()))?;
    }
    let count = counted(run.files.len() - 1, &run.format.name().to_uppercase());
    out.line(format_args!(
        "  wrote {count} and {}",
        folder.join(INDEX).display()
    ))?;
    out.flush()?;
    Ok(Status::Fine)
}

/// The folder's index, without the days whose files are gone. No text of ours has a line break.
fn earlier_index(folder: &Path, names: &BTreeSet<String>) -> String {
    let bytes = files::read_own(&folder.join(INDEX), INDEX_LIMIT_MIB).unwrap_or_default();
    let is_kept = |(index, line): &(usize, &str)| {
        *index == 0 || line.split(',').nth(1).is_some_and(|it| names.contains(it))
    };
    String::from_utf8_lossy(&bytes)
        .split_inclusive('\n')
        .enumerate()
        .filter(is_kept)
        .map(|it| it.1)
        .collect()
}

/// An old file could be printed, and the next issue would then have another puzzle's solution.
fn warn_of_leftovers(book: &Book, folder: &Path, names: &BTreeSet<String>) {
    let days: BTreeSet<String> = book.dates().map(|it| it.to_string()).collect();
    let is_left_out = |name: &&String| {
        name.rsplit_once('.').is_some_and(|(day, format)| {
            let is_day = day.len() == "YYYY-MM-DD".len() && day.parse::<DateRange>().is_ok();
            is_day && format.parse::<ColumnFormat>().is_ok() && !days.contains(day)
        })
    };
    let mut left_out = names.iter().filter(is_left_out);
    if let Some(first) = left_out.next() {
        let more = match left_out.count() {
            0 => String::new(),
            count => format!("; the like goes for {count} more"),
        };
        let error = Error::new(format!(
            "{} is for a day that the run does not have{more}",
            folder.join(first).display()
        ));
        terminal::warn(&error.hint("delete it and its solution, so that it is not printed"));
    }
}

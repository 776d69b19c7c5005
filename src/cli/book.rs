//! The `book` command.

use std::path::{Path, PathBuf};

use super::files::{Disk, Journal};
use super::terminal::{self, ProgressLine, Stdout};
use super::{Status, clock, files};
use crate::app::book::{BookSession, BuildScope, Protection};
use crate::book::{Book, OUTPUTS, Relock};
use crate::{Error, Result, format};

const BOOK_LIMIT_MIB: u64 = 4;
const LOCK_LIMIT_MIB: u64 = 64;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press book book.toml
  sudoku-press book book.toml --edition large
  sudoku-press book book.toml --relock \"Warm-up\"")]
pub(super) struct BookArgs {
    /// The book file, or its folder; book.toml by default
    #[arg(value_name = "BOOK.toml")]
    book: Option<PathBuf>,

    /// The folder for the PDFs; by default out/NAME beside NAME.toml
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,

    /// Build this edition, into a folder of its name
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,

    /// Let a chapter (its id, title or number), or else all, drop locked puzzles
    #[arg(long, value_name = "CHAPTER", num_args = 0..=1, default_missing_value = "")]
    relock: Vec<String>,

    /// Put a new puzzle in the place of the one with this number
    #[arg(long, value_name = "N", value_delimiter = ',')]
    replace: Vec<usize>,

    /// Also print what to enter at the printer
    #[arg(long)]
    checklist: bool,

    /// Also write listing/, for a shop's page: the front as a JPEG, sample pages and the book's facts
    #[arg(long)]
    listing: bool,

    /// Fail if the puzzles, their grades or the page count would change, and leave the lock alone
    #[arg(long, conflicts_with_all = ["relock", "replace"])]
    locked: bool,

    /// Do not read the grids back from the PDF; for drafts
    #[arg(long)]
    no_audit: bool,
}

impl BookArgs {
    /// The book file, and the chapters to relock.
    fn book_and_relock(&self) -> (PathBuf, Relock) {
        let (mut path, mut chapters) = (self.book.clone(), self.relock.clone());
        // In `--relock book.toml`, the flag has taken the file for a chapter.
        if path.is_none()
            && let Some(last) = chapters.last_mut().filter(|it| it.ends_with(".toml"))
        {
            path = Some(std::mem::take(last).into());
        }
        let path = match path {
            Some(file) if !file.is_dir() => file,
            folder => folder.unwrap_or_default().join("book.toml"),
        };
        let relock = match chapters {
            none if none.is_empty() => Relock::Nothing,
            all if all.iter().any(String::is_empty) => Relock::All,
            some => Relock::Chapters(some),
        };
        (path, relock)
    }

    /// Where the PDFs of an edition go, or those of the book itself.
    fn folder(&self, book: &Path, edition: Option<&str>) -> PathBuf {
        let usual = || {
            book.with_file_name("out")
                .join(book.file_stem().unwrap_or_default())
        };
        let mut folder = self.output.clone().unwrap_or_else(usual);
        folder.extend(edition);
        folder
    }
}

pub(super) fn run(args: BookArgs) -> Result<Status> {
    let (path, relock) = args.book_and_relock();
    let name = path.to_string_lossy();
    let disk = Disk::new();
    let text = format::decode(&name, &files::read(&path, BOOK_LIMIT_MIB)?)?;
    let book = Book::parse(&name, &text, &disk)?;
    let (lock_path, folder) = (
        path.with_extension("lock"),
        args.folder(&path, args.edition.as_deref()),
    );
    files::check_output(&folder.join(OUTPUTS[0]))?;

    let journal = Journal::open(&lock_path, &folder)?;
    let lock = lock_path.exists().then(|| {
        format::decode(
            &book.lock_name(),
            &files::read_own(&lock_path, LOCK_LIMIT_MIB)?,
        )
    });
    let protection = match (args.locked, files::is_read_only(&lock_path)) {
        (true, _) => Protection::Frozen,
        (false, true) => Protection::ReadOnly(relock),
        (false, false) => Protection::Relock(relock),
    };
    let session = BookSession {
        lock: lock.transpose()?,
        book,
        files: &disk,
        protection,
        edition: args.edition.clone(),
        replace: args.replace.clone(),
        host: clock::HOST,
    };
    let build = session.build(
        None,
        BuildScope {
            audit: !args.no_audit,
            listing: args.listing,
        },
        &ProgressLine::new(),
    )?;
    let built = &build.built;

    let pdfs = built.files.iter();
    let mut outputs: Vec<_> = pdfs
        .map(|(name, it)| (folder.join(name), &it[..]))
        .collect();
    (outputs.iter()).try_for_each(|(path, _)| files::check_output(path))?;
    if build.has_new_lock {
        // The lock gets its name first: no PDF may exist whose puzzles are not kept.
        outputs.insert(0, (lock_path, built.lock.as_bytes()));
    }
    let written: Vec<_> = outputs.iter().map(|(path, it)| (&**path, *it)).collect();
    journal.commit(&written)?;

    built.warnings.iter().for_each(terminal::warn);
    build
        .not_made
        .iter()
        .for_each(|name| warn_of_leftover(&folder.join(name)));
    for edition in &build.outdated {
        warn_of_old_puzzles(&args.folder(&path, edition.as_deref()));
    }

    let mut out = Stdout::new();
    out.line(format_args!("{}\n{}", session.book.title(), built.summary))?;
    for (path, _) in &outputs {
        out.line(format_args!("  wrote {}", path.display()))?;
    }
    if args.checklist {
        out.line(format_args!("At {}", built.summary.printer.title()))?;
        for (question, answer) in &built.checklist {
            out.line(format_args!("  {question}: {answer}"))?;
        }
    }
    out.flush()?;
    Ok(Status::Fine)
}

/// All editions share the lock, so a change of the puzzles outdates the others.
fn warn_of_old_puzzles(folder: &Path) {
    let interior = folder.join(OUTPUTS[0]);
    if interior.exists() {
        let message = format!(
            "{} has the puzzles from before this build",
            interior.display()
        );
        terminal::warn(&Error::new(message).hint("build that edition again too"));
    }
}

/// An old cover beside a new interior could be uploaded with it.
fn warn_of_leftover(path: &Path) {
    if path.exists() {
        let message = format!("{} is from an earlier build", path.display());
        terminal::warn(&Error::new(message).hint("it may not fit this one: delete it"));
    }
}

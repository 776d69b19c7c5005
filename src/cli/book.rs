//! The `book` command.

use std::path::{Path, PathBuf};

use super::terminal::{self, Bar, Stdout};
use super::{Status, clock, files};
use crate::book::{self, Book, Built, Folder, OUTPUTS, Options, Relock};
use crate::{Error, Result, format};

const BOOK_LIMIT_MIB: u64 = 4;
const LOCK_LIMIT_MIB: u64 = 64;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press book book.toml
  sudoku-press book book.toml --edition large
  sudoku-press book book.toml --relock \"Warm-up\"")]
pub(super) struct Args {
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

    /// Fail if the puzzles or the page count would change, and leave the lock alone
    #[arg(long, conflicts_with = "relock")]
    locked: bool,

    /// Do not read the grids back from the PDF; for drafts
    #[arg(long)]
    no_audit: bool,
}

impl Args {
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

    fn folder(&self, book: &Path) -> PathBuf {
        let usual = || {
            book.with_file_name("out")
                .join(book.file_stem().unwrap_or_default())
        };
        let mut folder = self.output.clone().unwrap_or_else(usual);
        folder.extend(&self.edition);
        folder
    }
}

pub(super) fn run(args: Args) -> Result<Status> {
    let (path, relock) = args.book_and_relock();
    let disk = Folder::new("");
    let book = Book::parse(
        &path.to_string_lossy(),
        &text(&path, BOOK_LIMIT_MIB)?,
        &disk,
    )?;
    let lock_path = PathBuf::from(book.lock_name());
    let lock = lock_path.exists().then(|| text(&lock_path, LOCK_LIMIT_MIB));
    let lock = lock.transpose()?;
    let options = Options {
        edition: args.edition.clone(),
        relock,
        locked: args.locked,
        audit: !args.no_audit,
        today: clock::today()?,
        fresh_seed: clock::fresh_seed()?,
    };
    let built = book::build(&book, lock.as_deref(), &disk, &options, &Bar::new())?;

    let folder = args.folder(&path);
    let mut outputs = Vec::new();
    // The lock gets its name first: no PDF may exist whose puzzles are not kept.
    if !args.locked && lock.is_none_or(|old| !old.lines().eq(built.lock.lines())) {
        outputs.push((lock_path, built.lock.as_bytes()));
    }
    outputs.extend((built.files.iter()).map(|(name, bytes)| (folder.join(name), &bytes[..])));
    files::write_all(outputs.iter().map(|(path, bytes)| (path, bytes)))?;

    built.warnings.iter().for_each(terminal::warn);
    warn_of_leftovers(&folder, &built);
    let mut out = Stdout::new();
    out.line(format_args!("{}\n{}", book.title(), built.summary))?;
    for (path, _) in &outputs {
        out.line(format_args!("  wrote {}", path.display()))?;
    }
    out.flush()?;
    Ok(Status::Fine)
}

fn text(path: &Path, limit_mib: u64) -> Result<String> {
    format::decode(&path.to_string_lossy(), &files::read(path, limit_mib)?)
}

/// An old cover beside a new interior could be uploaded with it.
fn warn_of_leftovers(folder: &Path, built: &Built) {
    let is_new = |name: &&str| built.files.iter().any(|(new, _)| new == name);
    let old = OUTPUTS.into_iter().filter(|name| !is_new(name));
    for path in old
        .map(|name| folder.join(name))
        .filter(|path| path.exists())
    {
        let message = format!("{} is from an earlier build", path.display());
        terminal::warn(&Error::new(message).hint("it may not fit this one: delete it"));
    }
}

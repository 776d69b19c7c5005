//! The `book` command.

use std::path::{Path, PathBuf};

use super::files::{Disk, Journal};
use super::terminal::{self, ProgressLine, Stdout};
use super::{Status, clock, files};
use crate::app::book::{BookSession, BuildScope, Protection};
use crate::book::{Book, DateRange, INDEX, OUTPUTS, Relock};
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

    /// With --relock: replace the puzzles of these days, and no others
    #[arg(long, value_name = "A..B", requires = "relock")]
    dates: Option<String>,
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
    fn book_and_relock(&self) -> Result<(PathBuf, Relock)> {
        let (mut path, mut chapters) = (self.book.clone(), self.relock.clone());
        // In `--relock book.toml`, the flag has taken the file for a chapter.
        if path.is_none()
            && let Some(last) = chapters.last_mut().filter(|it| it.ends_with(".toml"))
        {
            path = Some(std::mem::take(last).into());
        }

        let relock = match chapters {
            none if none.is_empty() => Relock::Nothing,
            all if all.iter().any(String::is_empty) => Relock::All,
            some => Relock::Chapters(some),
        };
        let relock = match (
            self.dates
                .as_deref()
                .map(str::parse::<DateRange>)
                .transpose()?,
            relock,
        ) {
            (Some(dates), Relock::All) => Relock::Dates(dates),
            (Some(_), _) => {
                return Err(Error::new("--relock takes a chapter or --dates, not both")
                    .hint("name the book file before --relock"));
            }
            (None, relock) => relock,
        };
        Ok((book_path(path), relock))
    }

    /// Where the PDFs of an edition go, or those of the book itself.
    fn folder(&self, book: &Path, edition: Option<&str>) -> PathBuf {
        output_folder(self.output.as_deref(), book, edition)
    }
}

/// The book file that a user means by a file, a folder or nothing.
pub(super) fn book_path(named: Option<PathBuf>) -> PathBuf {
    match named {
        Some(file) if !file.is_dir() => file,
        folder => folder.unwrap_or_default().join("book.toml"),
    }
}

pub(super) fn output_folder(named: Option<&Path>, book: &Path, edition: Option<&str>) -> PathBuf {
    let usual = || {
        book.with_file_name("out")
            .join(book.file_stem().unwrap_or_default())
    };
    let mut folder = named.map_or_else(usual, Path::to_owned);
    folder.extend(edition);
    folder
}

/// Reads a book and its lock, for a build of which `output` is one file. Without `relock`, the
/// lock is frozen. Other builds of the book wait until the journal is dropped.
pub(super) fn open<'a>(
    path: &Path,
    disk: &'a Disk,
    output: &Path,
    relock: Option<Relock>,
) -> Result<(BookSession<'a>, Journal)> {
    let name = path.to_string_lossy();
    let text = format::decode(&name, &files::read(path, BOOK_LIMIT_MIB)?)?;
    let (book, lock_path) = (
        Book::parse(&name, &text, disk)?,
        path.with_extension("lock"),
    );
    files::check_output(output)?;
    let journal = Journal::open(&lock_path, output.parent().unwrap_or(Path::new("")))?;
    let lock = lock_path.exists().then(|| {
        format::decode(
            &book.lock_name(),
            &files::read_own(&lock_path, LOCK_LIMIT_MIB)?,
        )
    });
    let protection = match relock {
        None => Protection::Frozen,
        Some(relock) if files::is_read_only(&lock_path) => Protection::ReadOnly(relock),
        Some(relock) => Protection::Relock(relock),
    };
    let session = BookSession {
        lock: lock.transpose()?,
        book,
        files: disk,
        protection,
        edition: None,
        replace: Vec::new(),
        host: clock::HOST,
    };
    Ok((session, journal))
}

pub(super) fn run(args: BookArgs) -> Result<Status> {
    let (path, relock) = args.book_and_relock()?;
    let (disk, lock_path) = (Disk::new(), path.with_extension("lock"));
    let folder = args.folder(&path, args.edition.as_deref());
    let (mut session, journal) = open(
        &path,
        &disk,
        &folder.join(OUTPUTS[0]),
        (!args.locked).then_some(relock),
    )?;
    (session.edition, session.replace) = (args.edition.clone(), args.replace.clone());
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

    if built.summary.dropped > 0 {
        warn_of_old_files(&session.book, &path, args.output.as_deref(), |name, _| {
            name == INDEX
        });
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

/// `book` and `column` share the lock too. `is_old` is asked of a file of each, in each edition.
pub(super) fn warn_of_old_files(
    book: &Book,
    path: &Path,
    output: Option<&Path>,
    is_old: impl Fn(&str, Option<&str>) -> bool,
) {
    for edition in book.editions().map(Some).chain([None]) {
        for (name, command) in [(OUTPUTS[0], "book"), (INDEX, "column")] {
            let file = output_folder(output, path, edition).join(name);
            if is_old(name, edition) && file.exists() {
                let message = format!("{} is from before the puzzles changed", file.display());
                terminal::warn(&Error::new(message).hint(format!(
                    "run `sudoku-press {command}` for that folder again too"
                )));
            }
        }
    }
}

/// An old cover beside a new interior could be uploaded with it.
fn warn_of_leftover(path: &Path) {
    if path.exists() {
        let message = format!("{} is from an earlier build", path.display());
        terminal::warn(&Error::new(message).hint("it may not fit this one: delete it"));
    }
}

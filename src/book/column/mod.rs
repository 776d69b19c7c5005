//! A dated run as files for a paper: for each day its column and its solution, and one index.

mod content;
mod index;
mod issue;

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

pub(crate) use self::index::INDEX;
use self::index::RevisedIndex;
use self::issue::{Issue, IssueSetter};
use super::{Book, DateRange, Files, Options, Revision, Selection, choose};
use crate::choice::named_choice;
use crate::error::{Control, for_files, phrase};
use crate::model::Place;
use crate::printer::INCH;
use crate::prose::{counted, listed};
use crate::render::typeset::Document;
use crate::{Code, Error, Progress, Result};

/// The most days that one call makes files for. All of them are held until they are written.
const DAY_LIMIT: usize = 3_700;
/// So many days are typeset together.
const DAYS_AT_ONCE: usize = 24;

named_choice! {
    /// The kind of the files of a dated run.
    pub ColumnFormat, "format" {
        /// For print, in black ink alone.
        #[default]
        Pdf = "pdf",
        /// For the web.
        Svg = "svg",
        /// For e-mail.
        Png = "png",
    }
}

/// How to make the files of a dated run. What is not set here is the book file's to say.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct ColumnOptions {
    /// The edition, and what may happen to the lock.
    pub book: Options,
    /// The days to make files for; by default all. The lock gets the whole run all the same.
    pub dates: Option<DateRange>,
    /// The width of a column, in points.
    pub width: Option<f64>,
    /// The kind of file.
    pub format: Option<ColumnFormat>,
    /// Whether PDFs must be PDF/X-1a:2001.
    pub pdfx: bool,
    /// The `index.csv` of the folder that the files go to. Its days stay in the new one, and those
    /// whose files would now mislead are made again, even outside `dates`.
    pub earlier_index: String,
}

/// A finished run. It displays as a few lines for its maker.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Columns {
    /// The name and the bytes of `YYYY-MM-DD.pdf` and `YYYY-MM-DD-solution.pdf` for each day, and
    /// then of `index.csv`.
    pub files: Vec<(String, Vec<u8>)>,
    /// The text of the lock, to pass to the next build.
    pub lock: String,
    /// What is doubtful, but stopped nothing.
    pub warnings: Vec<Error>,
    /// How the puzzles differ from those of the earlier lock, if they do.
    pub(crate) changes: Option<String>,
    /// Whether a day has lost the puzzle that it had.
    pub(crate) has_dropped: bool,
    pub(crate) format: ColumnFormat,
    summary: String,
}

impl std::fmt::Display for Columns {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}  lock: {}",
            self.summary,
            self.changes.as_deref().unwrap_or("unchanged")
        )
    }
}

/// Makes the files of a book's chapters with dates, with the puzzles of its `lock`, if it has one
/// yet. Nothing is written.
///
/// ```
/// use sudoku_press::Unwatched;
/// use sudoku_press::book::{self, Book, ColumnOptions, Memory};
///
/// let text = "title = 'Sudoku'\nseed = 1\n[[chapter]]\ndates = '2028-02-28..2028-03-01'";
/// let files = Memory::default();
/// let daily = Book::parse("daily.toml", text, &files)?;
/// let run = book::column(&daily, None, &files, &ColumnOptions::default(), &Unwatched)?;
/// assert_eq!(run.files[2].0, "2028-02-29.pdf");
/// # Ok::<(), sudoku_press::Error>(())
/// ```
pub fn column(
    book: &Book,
    lock: Option<&str>,
    files: &dyn Files,
    options: &ColumnOptions,
    progress: &dyn Progress,
) -> Result<Columns> {
    columns(book, (lock, None), None, files, options, progress)
}

/// The same for a revision, and from `known` puzzles if they have been chosen already.
pub(crate) fn columns(
    book: &Book,
    lock: (Option<&str>, Option<&Revision>),
    known: Option<&Selection>,
    files: &dyn Files,
    options: &ColumnOptions,
    progress: &dyn Progress,
) -> Result<Columns> {
    let count = book.count_days(options.dates)?;
    if count > DAY_LIMIT {
        return Err(Error::of(
            Code::BadValue,
            format!("{count} days are more than the limit of {DAY_LIMIT} at a time"),
        )
        .advise(phrase!["pick some with ", Control::Setting("dates")]));
    }
    let setter = IssueSetter::new(book, files, options)?;
    let is_picked = |it: &Issue| options.dates.is_none_or(|range| range.contains(it.date));
    let chosen;
    let selection = match known {
        Some(known) => known,
        None => {
            let rehearse = |stand_ins: &[_]| {
                setter.check(Issue::all(stand_ins).iter().filter(|it| is_picked(it)))
            };
            chosen = choose::choose(book, lock, files, &options.book, progress, rehearse)?;
            &chosen
        }
    };
    let changes = selection.day_changes();
    if let Some(changes) = changes.as_ref().filter(|_| options.book.locked) {
        return Err(Error::failed(
            Code::DiffersFromLock,
            format!("the puzzles would differ from those of the lock: {changes}"),
        )
        .at(Place::file(book.lock_name()))
        .advise(phrase![
            "undo the change, or build without ",
            Control::Setting("locked")
        ]));
    }
    let all = Issue::all(&selection.puzzles);
    let RevisedIndex {
        text: index,
        due,
        stale,
    } = index::revised(&options.earlier_index, &all, &setter, is_picked)?;
    setter.check(due.iter().copied())?;
    let done = AtomicU64::new(0);
    let make = |batch: &[&Issue]| {
        progress.checkpoint()?;
        let made = setter.files(batch, options.book.audit)?;
        let count = batch.len() as u64;
        progress.report(
            "Typesetting",
            done.fetch_add(count, Ordering::Relaxed) + count,
            Some(due.len() as u64),
        );
        Ok(made)
    };
    let batches: Vec<Result<_>> = due.par_chunks(DAYS_AT_ONCE).map(make).collect();
    let (mut made, mut warnings) = (Vec::new(), selection.warnings().to_vec());
    warnings.extend(setter.warnings(&due));
    if !stale.is_empty() {
        let more = stale
            .len()
            .checked_sub(4)
            .filter(|&it| it > 0)
            .map(|it| format!("{it} more"));
        let names = listed(stale.into_iter().take(4).chain(more), "and");
        warnings.push(
            Error::new(format!(
                "out of date, with another puzzle or solution: {names}"
            ))
            .hint("make the files of that format again before you print them"),
        );
    }
    for batch in batches {
        let (files, doubts) = batch?;
        made.extend(files);
        for doubt in doubts {
            warnings.extend((!warnings.contains(&doubt)).then_some(doubt));
        }
    }
    made.push((INDEX.into(), index));
    let (picked, mended): (Vec<&Issue>, Vec<&Issue>) = due.iter().partition(|it| is_picked(it));
    let (first, last) = (picked[0].date, picked[picked.len() - 1].date);
    let mut summary = format!(
        "  {}, {}, at a width of {}\n",
        counted(picked.len(), "day"),
        DateRange { first, last },
        inches_and_millimetres(setter.width)
    );
    if !mended.is_empty() {
        let dates: Vec<_> = mended.iter().map(|it| it.date).collect();
        summary += &format!(
            "  also {}, whose files were out of date\n",
            super::calendar::some_of(&dates)
        );
    }
    Ok(Columns {
        files: made,
        lock: selection.lock_text(book, None, None),
        warnings,
        changes,
        has_dropped: selection.changes().1 > 0,
        format: setter.format,
        summary,
    })
}

/// The second column of a book with dates, which is the first to have all its parts.
pub(crate) fn sample_column(
    book: &Book,
    selection: &Selection,
    files: &dyn Files,
    options: &Options,
) -> Result<Option<Document>> {
    let all = Issue::all(&selection.puzzles);
    let Some(issue) = all.get(1).or(all.first()).filter(|_| {
        book.edition(options.edition.as_deref())
            .is_ok_and(|it| it.column.is_described)
    }) else {
        return Ok(None);
    };
    let setter = IssueSetter::new(
        book,
        files,
        &ColumnOptions {
            book: options.clone(),
            ..ColumnOptions::default()
        },
    )?;
    setter.check(all.iter())?;
    setter.sample(issue)
}

impl Book {
    /// How many of its days are in a range, or how many it has. It is an error if there is none.
    pub(super) fn count_days(&self, range: Option<DateRange>) -> Result<usize> {
        let Some((first, last)) = self.dates().min().zip(self.dates().max()) else {
            return Err(self.chapters[0].spot.error("the book has no chapter with dates").coded(Code::BadValue)
                .advise(for_files("put `dates = \"2027-01-01..2027-12-31\"` in place of `count`; `init --kind column` writes an example")));
        };
        match range.map(|range| (range, self.dates().filter(|&it| range.contains(it)).count())) {
            Some((range, 0)) => Err(Error::of(
                Code::BadValue,
                format!("the run has no day in {range}"),
            )
            .of_key("dates")
            .hint(format!(
                "it has {} in {}",
                counted(self.dates().count(), "day"),
                DateRange { first, last }
            ))),
            picked => Ok(picked.map_or_else(|| self.dates().count(), |it| it.1)),
        }
    }
}

/// `3.25in (82.6mm)`.
fn inches_and_millimetres(points: f64) -> String {
    let inches = points / INCH;
    format!(
        "{}in ({:.1}mm)",
        (inches * 1000.0).round() / 1000.0,
        inches * 25.4 + 1e-9
    )
}

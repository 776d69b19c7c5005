//! A session with one book: its file, its lock and the files that it names. It knows which puzzles
//! are protected, what a build has changed, and what must be written.

use super::Host;
use crate::book::{
    self, Book, Built, ColumnOptions, Columns, Files, Layout, OUTPUTS, Options, Relock, Revision,
    Selection, Summary,
};
use crate::render::typeset::Document;
use crate::{Code, Error, Progress, Result};

pub(crate) struct BookSession<'a> {
    pub book: Book,
    pub files: &'a dyn Files,
    /// The text of its lock, if it has one yet.
    pub lock: Option<String>,
    pub protection: Protection,
    pub edition: Option<String>,
    /// The numbers of the puzzles to replace.
    pub replace: Vec<usize>,
    pub host: Host,
}

/// What a build may do to the lock.
pub(crate) enum Protection {
    /// Add to it, and drop puzzles from these chapters.
    Relock(Relock),
    /// The same, but the lock's file cannot be replaced. A lock that needs only migrating stays.
    ReadOnly(Relock),
    /// Nothing: any change is an error.
    Frozen,
    /// Anything, but to drop a puzzle that has been handed out.
    Revised(Revision),
}

/// A book that is laid out and has no PDF yet.
pub(crate) struct Proof {
    pub layout: Layout,
    pub summary: Summary,
    pub lock: String,
    /// All that a build would give, but for what only its read-back finds.
    pub warnings: Vec<Error>,
    pub checklist: Vec<(String, String)>,
    /// One day of its run, if it describes a column.
    pub column: Option<Document>,
    /// The puzzles of `lock`, for the next proof or build to start from.
    pub selection: Selection,
}

/// What a build does beyond making the PDFs.
#[derive(Clone, Copy)]
pub(crate) struct BuildScope {
    pub audit: bool,
    pub listing: bool,
}

pub(crate) struct Build {
    pub built: Built,
    /// Whether the lock must be written. It must get its name before any PDF does.
    pub has_new_lock: bool,
    /// The other editions, if they now have other puzzles than before. `None` is the book itself.
    pub outdated: Vec<Option<String>>,
    /// The files that an earlier build may have left, and that this one does not replace.
    pub not_made: Vec<&'static str>,
}

impl BookSession<'_> {
    /// `known` is the selection of an earlier proof whose lock and files this session has.
    pub(crate) fn proof(
        &self,
        known: Option<&Selection>,
        progress: &dyn Progress,
    ) -> Result<Proof> {
        let (book, edition) = (&self.book, self.edition.as_deref());
        let options = self.options(false)?;
        self.with_layout(known, &options, progress, |selection, layout| {
            let pages = layout.interior.page_count();
            let summary = Summary::new(book, selection, &layout, edition)?;
            let mut warnings = book::foresee(book, selection, &layout, edition)?;
            // The book can be printed even if its column cannot.
            let column = book::sample_column(book, selection, self.files, &options)
                .map_err(|it| warnings.push(it));
            Ok(Proof {
                column: column.ok().flatten(),
                checklist: book::checklist(book, &summary, edition)?,
                summary,
                lock: selection.lock_text(book, edition, Some(pages)),
                warnings,
                selection: selection.kept(book, edition, pages),
                layout,
            })
        })
    }

    pub(crate) fn build(
        &self,
        known: Option<&Selection>,
        BuildScope { audit, listing }: BuildScope,
        progress: &dyn Progress,
    ) -> Result<Build> {
        let options = Options {
            listing,
            ..self.options(audit)?
        };
        let built = self.with_layout(known, &options, progress, |selection, layout| {
            book::finish(&self.book, selection, layout, &options, progress)
        })?;
        let has_new_lock = self.must_write(&built.lock, built.summary.changes())?;
        let has_other_puzzles = self.lock.is_some() && built.summary.has_other_puzzles();
        let editions = self
            .book
            .editions()
            .map(|it| Some(it.to_owned()))
            .chain([None]);
        let is_absent = |name: &&str| built.files.iter().all(|(made, _)| made != name);
        Ok(Build {
            has_new_lock,
            outdated: editions
                .filter(|it| has_other_puzzles && *it != self.edition)
                .collect(),
            not_made: OUTPUTS.into_iter().filter(is_absent).collect(),
            built,
        })
    }

    /// The files of its dated run, and whether the lock must be written before them.
    pub(crate) fn columns(
        &self,
        known: Option<&Selection>,
        options: ColumnOptions,
        progress: &dyn Progress,
    ) -> Result<(Columns, bool)> {
        let options = ColumnOptions {
            book: self.options(options.book.audit)?,
            ..options
        };
        let known = known.filter(|it| it.suits(&self.book));
        let run = book::columns(
            &self.book,
            self.lock_and_revision(),
            known,
            self.files,
            &options,
            progress,
        )?;
        let has_new_lock = self.must_write(&run.lock, run.changes.clone())?;
        Ok((run, has_new_lock))
    }

    /// Whether the lock is to be replaced by this one. It is an error if it must be, and cannot.
    fn must_write(&self, lock: &str, changes: Option<String>) -> Result<bool> {
        let is_new = (self.lock.as_ref()).is_none_or(|old| !old.lines().eq(lock.lines()));
        let is_read_only = matches!(self.protection, Protection::ReadOnly(_));
        if let Some(changes) = changes.filter(|_| is_new && is_read_only) {
            let name = self.book.lock_name();
            let message = format!("{name} is read-only, and this build would change it: {changes}");
            return Err(Error::of(Code::DiffersFromLock, message)
                .hint("nothing was written; undo the change, or make the lock writable"));
        }
        Ok(is_new && !is_read_only)
    }

    fn lock_and_revision(&self) -> (Option<&str>, Option<&Revision>) {
        match &self.protection {
            Protection::Revised(revision) => (self.lock.as_deref(), Some(revision)),
            _ => (self.lock.as_deref(), None),
        }
    }

    fn options(&self, audit: bool) -> Result<Options> {
        Ok(Options {
            edition: self.edition.clone(),
            relock: match &self.protection {
                Protection::Relock(relock) | Protection::ReadOnly(relock) => relock.clone(),
                Protection::Frozen | Protection::Revised(_) => Relock::Nothing,
            },
            locked: matches!(self.protection, Protection::Frozen),
            audit,
            listing: false,
            replace: self.replace.clone(),
            today: (self.host.today)()?,
            fresh_seed: (self.host.fresh_seed)()?,
        })
    }

    fn with_layout<T>(
        &self,
        known: Option<&Selection>,
        options: &Options,
        progress: &dyn Progress,
        then: impl FnOnce(&Selection, Layout) -> Result<T>,
    ) -> Result<T> {
        let book = &self.book;
        let chosen;
        let selection = match known.filter(|it| it.suits(book)) {
            Some(known) => known,
            None => {
                chosen = book::choose(
                    book,
                    self.lock_and_revision(),
                    self.files,
                    options,
                    progress,
                )?;
                &chosen
            }
        };
        then(
            selection,
            book::lay_out(
                book,
                selection,
                self.edition.as_deref(),
                self.files,
                progress,
            )?,
        )
    }
}

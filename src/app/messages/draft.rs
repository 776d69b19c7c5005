//! A book as the page holds it: the tables of its form, its lock, and the files that it names.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::App;
use super::assets::{self, AssetIds, Encoded};
use crate::Result;
use crate::app::book::Protection;
use crate::app::project::{ORIGIN, Project};
use crate::book::{Relock, Revision};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BookForm {
    /// The book file's name without `.toml`; a label, never a path on the disk.
    name: String,
    book: Table,
    /// The text that `book` was first read from, for its comments.
    #[serde(default)]
    source: String,
    pub edition: Option<String>,
    #[serde(flatten)]
    pub(super) puzzles: PuzzleTerms,
}

/// All that decides a book's puzzles, besides its tables.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct PuzzleTerms {
    pub lock: Option<String>,
    /// What the preview that gave `lock` said of it.
    pub lineage: Option<Lineage>,
    /// The numbers in `lock` of the puzzles to replace.
    pub replace: Vec<usize>,
    /// As in a [`Revision`].
    pub printed: Option<String>,
    pub released: Vec<usize>,
    same_book: Option<String>,
    /// In place of `printed`: whether all of `lock` is protected, or none of it.
    is_lock_kept: Option<bool>,
    assets: AssetIds,
    uploads: Encoded,
}

/// What a lock was made from. The page keeps it with the lock, and does not read it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lineage {
    /// The origin of each chapter, if the book's own tables have them.
    pub chapters: Option<Vec<String>>,
    pub avoided: usize,
}

impl PuzzleTerms {
    /// Those of a request that goes on from a preview with these.
    pub(super) fn after(&self, lock: &str, lineage: &Lineage) -> Self {
        Self {
            lock: Some(lock.into()),
            lineage: self.is_lock_kept.is_none().then(|| lineage.clone()),
            replace: Vec::new(),
            ..self.clone()
        }
    }
}

impl BookForm {
    pub(super) fn project(&self, app: &App) -> Result<Project> {
        let mut files = assets::decoded(&self.puzzles.uploads)?;
        files.extend(app.assets.get(&self.puzzles.assets)?);
        let mut project = Project::new(&self.name, &self.source, &self.book, files)?;
        project.ignores_folders = !self.puzzles.uploads.is_empty();
        Ok(project)
    }

    /// The book file, with its paths as they were written.
    pub(super) fn text(&self) -> Result<String> {
        Ok(Project::new(&self.name, &self.source, &self.book, Default::default())?.text)
    }

    pub(super) fn chapter_origins(&self) -> Option<Vec<String>> {
        let origin = |chapter: &Value| Some(chapter.get(ORIGIN)?.as_str()?.to_owned());
        self.book
            .get("chapter")?
            .as_array()?
            .iter()
            .map(origin)
            .collect()
    }

    pub(super) fn protection(&self) -> Protection {
        let terms = &self.puzzles;
        let origins = |before: &Vec<String>| {
            let place = |origin| before.iter().position(|it| *it == origin);
            Some(self.chapter_origins()?.into_iter().map(place).collect())
        };
        match terms.is_lock_kept {
            Some(true) => Protection::Relock(Relock::Nothing),
            Some(false) => Protection::Relock(Relock::All),
            None => Protection::Revised(Revision {
                origins: terms
                    .lineage
                    .as_ref()
                    .and_then(|it| origins(it.chapters.as_ref()?)),
                avoided: terms.lineage.as_ref().map(|it| it.avoided),
                printed: terms.printed.clone(),
                released: terms.released.clone(),
                same_book: terms.same_book.clone(),
            }),
        }
    }
}

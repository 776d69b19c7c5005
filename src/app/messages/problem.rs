//! An error or a warning, in the page's own terms.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::Serialize;

use super::plain;
use crate::app::project::Project;
use crate::model::Place;
use crate::{Code, Error};

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Problem(Box<ProblemFields>);

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProblemFields {
    pub code: &'static str,
    values: BTreeMap<String, String>,
    message: String,
    hints: Vec<String>,
    place: Option<String>,
    /// The key of the book's form that it is about: `["chapter", "0", "count"]`.
    pub field: Vec<String>,
    /// Whether it would go away if the book's locked puzzles could be dropped. The page has a button.
    drops_puzzles: bool,
}

impl Problem {
    /// A problem of a book, with the form's field or the puzzle's number in place of a line that the
    /// user never sees.
    pub(super) fn in_book(project: &Project, error: &Error) -> Self {
        let mut problem = Self::from(error);
        match error.place().map(|it| &*it.file) {
            Some(file) if file == project.lock_name() => {
                problem.0.place = error.value("puzzle").map(|it| format!("Puzzle {it}"));
            }
            Some(file) if file != project.file_name() => {}
            _ => (problem.0.place, problem.0.field) = (None, error.key_path().to_vec()),
        }
        problem
    }

    pub(super) fn no_page(page: impl std::fmt::Display) -> Self {
        Error::of(Code::Gone, format!("there is no page {page}")).into()
    }
}

impl Deref for Problem {
    type Target = ProblemFields;

    fn deref(&self) -> &ProblemFields {
        &self.0
    }
}

impl From<&Error> for Problem {
    fn from(error: &Error) -> Self {
        Self(Box::new(ProblemFields {
            code: error.code().name(),
            values: error
                .values()
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
            message: plain::worded(&error.phrases()[0]),
            hints: plain::hints(error).collect(),
            place: error.place().map(Place::in_words),
            field: Vec::new(),
            drops_puzzles: error.code() == Code::DropsPuzzles,
        }))
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::from(&error)
    }
}

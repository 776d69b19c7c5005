//! An error or a warning, in the page's own terms.

use std::collections::BTreeMap;
use std::ops::Deref;

use serde::Serialize;

use crate::error::{Control, Phrase};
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
    /// A problem of the book file `name`, with the form's field in place of a line that the user
    /// never sees.
    pub(super) fn in_book(name: &str, error: &Error) -> Self {
        let mut problem = Self::from(error);
        if error.place().is_some_and(|place| *place.file == *name) {
            problem.0.place = None;
            problem.0.field = error.key_path().to_vec();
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
            message: error.phrases()[0].worded(wording),
            hints: hints(error).collect(),
            place: error.place().map(ToString::to_string),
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

/// The advice that can be followed on the page.
pub(super) fn hints(error: &Error) -> impl Iterator<Item = String> {
    let can_follow = |hint: &&Phrase| hint.controls().all(|it| on_the_page(it).is_some());
    error.phrases()[1..]
        .iter()
        .filter(can_follow)
        .map(|hint| hint.worded(wording))
}

pub(super) fn wording(control: &Control) -> String {
    on_the_page(control).unwrap_or_else(|| control.to_string())
}

fn on_the_page(control: &Control) -> Option<String> {
    match control {
        Control::Setting("draft") => Some("“Draft”".into()),
        Control::Setting("fonts") => Some("“Font”".into()),
        Control::Choice("tries", _) => Some("`tries` in the book file".into()),
        Control::Rule(_) | Control::Command("check") => Some(control.to_string()),
        _ => None,
    }
}

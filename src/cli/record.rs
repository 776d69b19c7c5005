//! The object that `--json` prints for a puzzle.

use std::fmt;

use serde::Serialize;

use crate::logic::Grade;
use crate::model::{Puzzle, Rule};
use crate::solve::{Proven, Unproven};

/// A puzzle and its verdict. It displays as one line of JSON.
#[derive(Debug, Serialize)]
pub(super) struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    size: usize,
    rules: Vec<&'static str>,
    regions: Option<String>,
    givens: String,
    solutions: &'static str,
    solution: Option<String>,
    #[serde(flatten)]
    grade: Option<GradeFields>,
}

#[derive(Debug, Serialize)]
struct GradeFields {
    rating: Option<f64>,
    level: Option<&'static str>,
    effort: Option<f64>,
    hardest: Option<&'static str>,
}

impl Record {
    pub(super) fn new(puzzle: &Puzzle, verdict: Result<&Proven, &Unproven>) -> Self {
        Self {
            page: None,
            size: puzzle.shape().size(),
            rules: puzzle.rules().set().iter().map(Rule::name).collect(),
            regions: puzzle.rules().regions().map(ToString::to_string),
            givens: puzzle.givens().to_string(),
            solutions: match verdict {
                Ok(_) => "one",
                Err(Unproven::Clash(_) | Unproven::Violation(_) | Unproven::NoSolution) => "none",
                Err(Unproven::Several(_)) => "several",
                Err(Unproven::BudgetSpent) => "unknown",
            },
            solution: verdict.ok().map(|proven| proven.solution().to_string()),
            grade: None,
        }
    }

    /// Adds the fields of a grade, which are null for a puzzle that has none.
    pub(super) fn graded(mut self, grade: Option<&Grade>) -> Self {
        let rating = grade.and_then(|grade| grade.rating);
        self.grade = Some(GradeFields {
            rating: rating.map(|rating| f64::from(rating.tenths()) / 10.0),
            level: grade.map(|grade| grade.level.name()),
            effort: grade.map(|grade| grade.effort),
            hardest: grade.and_then(|grade| Some(grade.hardest?.name())),
        });
        self
    }

    pub(super) fn on_page(mut self, page: usize) -> Self {
        self.page = Some(page);
        self
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

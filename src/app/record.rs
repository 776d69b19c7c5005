//! A puzzle as JSON, for programs and for the page.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::check::SolutionCount;
use crate::Result;
use crate::format::ClueRecord;
use crate::logic::Grade;
use crate::model::{Puzzle, Regions, Rule, RuleSet, Rules, Shape};
use crate::solve::{Proven, Unproven};
use crate::variant::Clues;

/// The size and the rules.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RulesRecord {
    size: usize,
    rules: Vec<String>,
    pub regions: Option<String>,
    /// Only rules with cages or marks have the field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clues: Option<Vec<ClueRecord>>,
    /// The row and column of the top left cell of each of overlapping grids. The rules decide them.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    corners: Option<Vec<[usize; 2]>>,
}

impl RulesRecord {
    pub(crate) fn rules(&self) -> Result<Rules> {
        let (shape, set, regions) = self.parts()?;
        let clues = self.clues.iter().flatten().map(|it| it.clue(shape));
        Rules::of_parts(shape, set, regions, clues.collect::<Result<_>>()?)
    }

    /// Regions may be missing, where they are yet to be made.
    pub(crate) fn parts(&self) -> Result<(Shape, RuleSet, Option<Regions>)> {
        let shape = Shape::new(self.size)?;
        let set = self.rules.iter().map(|name| name.parse::<Rule>());
        let regions = self
            .regions
            .as_ref()
            .map(|labels| Regions::new(shape, labels.chars()));
        Ok((shape, set.collect::<Result<_>>()?, regions.transpose()?))
    }
}

impl From<&Rules> for RulesRecord {
    fn from(rules: &Rules) -> Self {
        let Clues { regions, drawn } = rules.carried();
        let clues = drawn.iter().map(|it| ClueRecord::of(it, rules.shape()));
        Self {
            size: rules.shape().size(),
            corners: rules
                .shape()
                .overlap()
                .map(|all| all.corners().map(|it| [it.row(), it.column()]).collect()),
            rules: rules.set().iter().map(|rule| rule.name().into()).collect(),
            regions: regions.as_ref().map(ToString::to_string),
            clues: rules.set().has_clues().then(|| clues.collect()),
        }
    }
}

/// A puzzle and its verdict. It displays as one line of JSON.
#[derive(Debug, Serialize)]
pub(crate) struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    #[serde(flatten)]
    rules: RulesRecord,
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
    pub(crate) fn new(puzzle: &Puzzle, verdict: Result<&Proven, &Unproven>) -> Self {
        Self {
            page: None,
            rules: puzzle.rules().into(),
            givens: puzzle.givens().to_string(),
            solutions: SolutionCount::of(verdict).name(),
            solution: verdict.ok().map(|proven| proven.solution().to_string()),
            grade: None,
        }
    }

    /// Adds the fields of a grade, which are null for a puzzle that has none.
    pub(crate) fn graded(mut self, grade: Option<&Grade>) -> Self {
        let rating = grade.and_then(|grade| grade.rating);
        self.grade = Some(GradeFields {
            rating: rating.map(|rating| f64::from(rating.tenths()) / 10.0),
            level: grade.map(|grade| grade.level.name()),
            effort: grade.map(|grade| grade.effort),
            hardest: grade.and_then(|grade| Some(grade.hardest?.name())),
        });
        self
    }

    pub(crate) fn on_page(mut self, page: usize) -> Self {
        self.page = Some(page);
        self
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

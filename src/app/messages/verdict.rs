//! The live verdict on a puzzle, in two parts: what can follow a keystroke, and what takes longer.

use serde::{Deserialize, Serialize};

use super::sheet::{GridPicture, TypedPuzzle};
use super::{App, Problem, Request, problem};
use crate::Progress;
use crate::figure::Marks;
use crate::logic::{self, Grade};
use crate::model::Puzzle;
use crate::prose::counted;
use crate::solve::{self, Budget, Proven, Unproven};

/// About 20 ms. A puzzle that needs more gets its verdict from [`Assess`].
const KEYSTROKE_BUDGET: Budget = Budget::steps(20_000);

#[derive(Serialize)]
pub(crate) struct Assessment {
    verdict: &'static str,
    details: Vec<String>,
    picture: GridPicture,
}

impl Assessment {
    fn new(puzzle: &Puzzle, proof: &Result<Proven, Unproven>) -> Self {
        let (mut marks, mut clashing) = (Marks::default(), Vec::new());
        let (verdict, details) = match proof {
            Ok(_) => ("one", vec![givens(puzzle)]),
            Err(Unproven::Clash(clashes)) => {
                let cells = clashes.iter().flat_map(|clash| &clash.cells);
                clashing.extend(cells.map(|&cell| puzzle.shape().index(cell)));
                let first = clashes.iter().take(3);
                ("clash", first.map(|clash| format!("{clash}.")).collect())
            }
            Err(Unproven::Violation(all)) => {
                let digits = all.iter().flat_map(|it| &it.digits);
                clashing.extend(digits.map(|&(cell, _)| puzzle.shape().index(cell)));
                (
                    "clash",
                    all.iter().take(3).map(|it| format!("{it}.")).collect(),
                )
            }
            Err(Unproven::NoSolution) => ("none", Vec::new()),
            Err(Unproven::Several(_)) if puzzle.is_sheet() => {
                let advice = "Type a puzzle in, or download the grid as a sheet to fill in.";
                ("blank", vec![advice.into()])
            }
            Err(Unproven::Several(two)) => {
                let differs = |&cell: &_| two[0].get(cell) != two[1].get(cell);
                marks.shaded = puzzle.shape().cells().filter(differs).collect();
                let cells = counted(marks.shaded.len(), "highlighted cell");
                (
                    "several",
                    vec![format!("Two of them differ in the {cells}.")],
                )
            }
            Err(Unproven::BudgetSpent) => ("unknown", Vec::new()),
        };
        let mut picture = GridPicture::new(puzzle, &marks, "in doubt");
        picture.clashes = clashing;
        Self {
            verdict,
            details,
            picture,
        }
    }
}

fn givens(puzzle: &Puzzle) -> String {
    format!("{}.", counted(puzzle.givens().filled_count(), "given"))
}

/// Clashes, and the number of solutions.
#[derive(Deserialize)]
pub(crate) struct Glance(TypedPuzzle);

impl Request for Glance {
    type Reply = Assessment;

    fn answer(self, _: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let puzzle = self.0.puzzle()?;
        Ok(Assessment::new(
            &puzzle,
            &solve::prove_within(&puzzle, KEYSTROKE_BUDGET),
        ))
    }
}

/// The same under the full budget, with the level of a unique puzzle or the way to mend another.
#[derive(Deserialize)]
pub(crate) struct Assess(TypedPuzzle);

impl Request for Assess {
    type Reply = Assessment;

    fn answer(self, _: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let puzzle = self.0.puzzle()?;
        let proof = solve::prove(&puzzle);
        progress.checkpoint()?;
        let mut assessment = Assessment::new(&puzzle, &proof);
        match &proof {
            Ok(proven) => {
                assessment.details = described(&puzzle, &logic::grade_watched(proven, progress)?)
            }
            Err(Unproven::Clash(_) | Unproven::Violation(_)) => {}
            Err(Unproven::Several(_)) if puzzle.is_sheet() => {}
            Err(unproven) => {
                let error = unproven.explain(&puzzle);
                assessment
                    .details
                    .extend(problem::hints(&error).map(|hint| format!("{hint}.")));
            }
        }
        if proof == Err(Unproven::BudgetSpent) {
            assessment.verdict = "undecided";
        }
        Ok(assessment)
    }
}

fn described(puzzle: &Puzzle, grade: &Grade) -> Vec<String> {
    let rating = match (grade.rating, grade.hardest) {
        (Some(rating), Some(hardest)) => format!("rating {rating} ({})", hardest.title()),
        (Some(_), None) => "no empty cell".into(),
        (None, _) => "beyond the rating scale".into(),
    };
    vec![
        format!("Level: {}, {rating}.", grade.level),
        format!(
            "{} About {} minutes to solve.",
            givens(puzzle),
            grade.effort
        ),
    ]
}

//! The live verdict on a puzzle, in two parts: what can follow a keystroke, and what takes longer.

use serde::{Deserialize, Serialize};

use super::sheet::{GridPicture, TypedPuzzle};
use super::{App, Problem, Request, plain};
use crate::Progress;
use crate::figure::Marks;
use crate::logic::{self, Grade};
use crate::model::{Cell, Puzzle};
use crate::prose::counted;
use crate::solve::{self, Budget, Proven, Suspects, Unproven};

/// About 20 ms. A puzzle that needs more gets its verdict from [`Assess`].
const KEYSTROKE_BUDGET: Budget = Budget::steps(20_000);
/// The same with cages, marks or several grids, where a guess takes longer.
const CLUE_KEYSTROKE_BUDGET: Budget = Budget::steps(3_000);

#[derive(Serialize)]
pub(crate) struct Assessment {
    verdict: &'static str,
    details: Vec<String>,
    picture: GridPicture,
}

impl Assessment {
    /// `doubts` are the givens that may be mistyped.
    fn new(puzzle: &Puzzle, proof: &Result<Proven, Unproven>, doubts: &[Cell]) -> Self {
        let (mut marks, mut clashing) = (Marks::default(), Vec::new());
        let (verdict, details) = match proof {
            Ok(_) => ("one", vec![givens(puzzle)]),
            Err(Unproven::Clash(clashes)) => {
                let cells = clashes.iter().flat_map(|clash| &clash.cells);
                clashing.extend(cells.map(|&cell| puzzle.shape().index(cell)));
                let first = clashes.iter().take(3);
                (
                    "clash",
                    first.map(|it| plain::cells(&format!("{it}."))).collect(),
                )
            }
            Err(Unproven::Violation(all)) => {
                let digits = all.iter().flat_map(|it| &it.digits);
                clashing.extend(digits.map(|&(cell, _)| puzzle.shape().index(cell)));
                (
                    "clash",
                    all.iter()
                        .take(3)
                        .map(|it| plain::cells(&format!("{it}.")))
                        .collect(),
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
        marks.shaded.extend(doubts);
        let mut picture = GridPicture::new(puzzle, &marks, "in doubt");
        picture.doubts = doubts
            .iter()
            .map(|&cell| puzzle.shape().index(cell))
            .collect();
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
        let budget = if puzzle.rules().set().has_clues() || puzzle.shape().overlap().is_some() {
            CLUE_KEYSTROKE_BUDGET
        } else {
            KEYSTROKE_BUDGET
        };
        Ok(Assessment::new(
            &puzzle,
            &solve::prove_within(&puzzle, budget),
            &[],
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
        let doubts = doubts(&puzzle, &proof);
        let mut assessment = Assessment::new(&puzzle, &proof, &doubts);
        match &proof {
            Ok(proven) => {
                assessment.details = described(&puzzle, &logic::grade_watched(proven, progress)?)
            }
            Err(Unproven::Clash(_) | Unproven::Violation(_)) => {}
            Err(Unproven::Several(_)) if puzzle.is_sheet() => {}
            Err(unproven) => {
                let error = unproven.explain_beside_picture(&puzzle);
                let hints = plain::hints(&error);
                assessment.details.extend(match doubts.len() {
                    0 => None,
                    1 => Some(plain::cells(&format!(
                        "If a given is mistyped, it is the ringed one in {}.",
                        doubts[0]
                    ))),
                    count => Some(format!(
                        "If a given is mistyped, it is one of the {count} that are ringed."
                    )),
                });
                assessment
                    .details
                    .extend(hints.map(|hint| format!("{hint}.")));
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

/// The givens of which one is wrong, if the puzzle had one solution but for one slip.
fn doubts(puzzle: &Puzzle, proof: &Result<Proven, Unproven>) -> Vec<Cell> {
    let suspects = match proof {
        Err(Unproven::NoSolution) => {
            let Suspects {
                surplus,
                mistyped,
                loosening,
                undecided,
            } = Suspects::of(puzzle);
            // A puzzle that is not all typed in has one solution with no digit.
            let is_whole = !surplus.is_empty() || !mistyped.is_empty();
            [
                surplus,
                mistyped,
                undecided,
                if is_whole { Vec::new() } else { loosening },
            ]
            .concat()
        }
        Err(Unproven::Several(_)) => Suspects::of(puzzle).mistyped,
        _ => Vec::new(),
    };
    suspects.into_iter().map(|(cell, _)| cell).collect()
}

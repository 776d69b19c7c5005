//! Solving by each of the four methods.

use crate::choice::spelled_by_name;
use crate::error::{Control, phrase};
use crate::logic::{self, Ending, Heuristic, Passes, Step, Steps};
use crate::model::{Cell, DigitSet, Entry, Grid, Puzzle};
use crate::solve::{self, BruteForce, Budget, Solutions, Unproven};
use crate::{Code, Error, Progress, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SolveMethod {
    Search,
    Logic,
    Passes,
    Brute,
}

impl SolveMethod {
    pub(crate) const ALL: &[Self] = &[Self::Search, Self::Logic, Self::Passes, Self::Brute];

    pub(crate) fn name(self) -> &'static str {
        ["search", "logic", "passes", "brute"][self as usize]
    }

    pub(crate) fn guesses(self) -> bool {
        matches!(self, Self::Search | Self::Brute)
    }
}

spelled_by_name!(SolveMethod, "method");

/// A method that guesses, and so can list every solution.
pub(crate) enum Guessing {
    Search(Solutions),
    Brute(Box<BruteForce>),
}

impl Guessing {
    pub(crate) fn new(method: SolveMethod, puzzle: &Puzzle, budget: Budget) -> Self {
        match method {
            SolveMethod::Brute => Self::Brute(BruteForce::new(puzzle, budget).into()),
            _ => Self::Search(solve::solutions(puzzle, budget)),
        }
    }

    pub(crate) fn next_solution(&mut self, progress: &dyn Progress) -> Result<Option<Grid>> {
        match self {
            Self::Search(solutions) => Ok(solutions.next().transpose()?),
            Self::Brute(search) => search.next_solution(progress),
        }
    }

    /// What it has done so far: the name and the number of each kind of work.
    pub(crate) fn work(&self) -> Vec<(&'static str, u64)> {
        match self {
            Self::Search(solutions) => {
                let by_depth = || solutions.work().iter();
                vec![
                    ("guesses", by_depth().map(|it| it.guesses).sum()),
                    ("dead ends", by_depth().map(|it| it.dead_ends).sum()),
                    ("depth", by_depth().len() as u64 - 1),
                ]
            }
            Self::Brute(search) => vec![
                ("values tested", search.tested()),
                ("values placed", search.placed()),
            ],
        }
    }
}

/// How far a method that never guesses came.
pub(crate) enum Reasoning {
    /// The steps, and the solve after them.
    Logic(Vec<Step>, Box<Steps>),
    Passes(Passes),
}

impl Reasoning {
    /// Some techniques take the solution to be unique, so that is proven first.
    pub(crate) fn by_logic(entry: &Entry, progress: &dyn Progress) -> Result<Self> {
        let (mut solve, mut steps) = (logic::steps(&solve::prove_entry(entry)?), Vec::new());
        for step in solve.by_ref() {
            steps.push(step);
            progress.checkpoint()?;
            progress.report("steps taken", steps.len() as u64, None);
        }
        Ok(Self::Logic(steps, solve.into()))
    }

    /// The newspaper method, which makes headway on any puzzle. With no `heuristics`, it uses all.
    pub(crate) fn by_passes(puzzle: &Puzzle, heuristics: &[Heuristic]) -> Self {
        let chosen = if heuristics.is_empty() {
            Heuristic::ALL
        } else {
            heuristics
        };
        Self::Passes(logic::passes(puzzle, chosen))
    }

    pub(crate) fn ending(&self) -> Ending {
        match self {
            Self::Logic(_, end) if end.is_solved() => Ending::Solved,
            Self::Logic(..) => Ending::Stuck,
            Self::Passes(passes) => passes.ending,
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        match self {
            Self::Logic(_, end) => end.grid(),
            Self::Passes(passes) => &passes.grid,
        }
    }

    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        match self {
            Self::Logic(_, end) => end.candidates(cell),
            Self::Passes(passes) => passes.candidates(cell),
        }
    }

    /// Why it did not finish this entry, if so. It fails if the entry itself is wrong.
    pub(crate) fn shortfall(&self, entry: &Entry) -> Result<Option<Error>> {
        let Self::Passes(passes) = self else {
            return Ok((self.ending() != Ending::Solved).then(|| beyond_the_techniques(entry)));
        };
        let hint = match solve::prove(&entry.puzzle) {
            Err(Unproven::Several(_)) => {
                phrase!["the puzzle has several solutions; `check` shows where they differ"]
            }
            Err(Unproven::BudgetSpent) => phrase!["the puzzle may not have exactly one solution"],
            proof => match solve::fault_of(entry, proof.as_ref()) {
                Some(fault) => return Err(fault),
                None => phrase![
                    Control::Choice("method", "logic".into()),
                    " knows more techniques"
                ],
            },
        };
        let hint = match entry.puzzle.rules().clues() {
            [] => hint,
            _ => hint.then("; this method makes no use of sums and marks"),
        };
        let last = passes.passes.len();
        let error = match passes.ending {
            Ending::Solved => return Ok(None),
            Ending::Stuck => {
                Error::failed(Code::Stuck, format!("stuck: pass {last} changed nothing"))
            }
            Ending::Contradiction => Error::failed(
                Code::NoSolution,
                format!("no solution: pass {last} led to a contradiction"),
            ),
        };
        Ok(Some(entry.blame(error.advise(hint))))
    }
}

pub(crate) fn beyond_the_techniques(entry: &Entry) -> Error {
    let error = Error::failed(
        Code::Stuck,
        "this puzzle is beyond the techniques: no further step was found",
    );
    entry.blame(error.hint("it has one solution, which `solve` finds by search"))
}

//! How many solutions each puzzle has, and which puzzles repeat earlier ones.

use crate::equivalence::{AnswerPrint, Fingerprint, Seen};
use crate::model::{Entry, Place};
use crate::solve::{self, Budget, Proven, Unproven};
use crate::{Code, Error};

/// How many solutions a puzzle has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SolutionCount {
    One,
    None,
    Several,
    Unknown,
}

impl SolutionCount {
    pub(crate) const ALL: [Self; 4] = [Self::One, Self::None, Self::Several, Self::Unknown];

    pub(crate) fn of(proof: Result<&Proven, &Unproven>) -> Self {
        match proof {
            Ok(_) => Self::One,
            Err(Unproven::Clash(_) | Unproven::Violation(_) | Unproven::NoSolution) => Self::None,
            Err(Unproven::Several(_)) => Self::Several,
            Err(Unproven::BudgetSpent) => Self::Unknown,
        }
    }

    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        ["one", "none", "several", "unknown"][self as usize]
    }
}

pub(crate) struct CheckRequest {
    pub budget: Budget,
    /// Whether to say why a puzzle has not one solution, which takes far longer than the proof.
    pub explains: bool,
    pub finds_repeats: bool,
}

/// All that can be said of a puzzle without knowing the others.
pub(crate) struct CheckReply {
    pub proof: Result<Proven, Unproven>,
    /// Why it fails. A wrong solution in its file is always told.
    pub fault: Option<Error>,
    /// For [`EarlierPuzzles`]: the puzzle, and its answer if it has one.
    pub prints: Option<(Fingerprint, Option<AnswerPrint>)>,
}

impl CheckRequest {
    pub(crate) fn answer(&self, entry: &Entry) -> CheckReply {
        let proof = solve::prove_within(&entry.puzzle, self.budget);
        let answer = || proof.as_ref().ok().map(AnswerPrint::of);
        let is_told = self.explains || proof.is_ok();
        CheckReply {
            prints: (self.finds_repeats).then(|| (Fingerprint::of(&entry.puzzle), answer())),
            fault: is_told
                .then(|| solve::fault_of(entry, proof.as_ref()))
                .flatten(),
            proof,
        }
    }
}

/// The puzzles so far, and where they were.
#[derive(Default)]
pub(crate) struct EarlierPuzzles {
    seen: Seen,
    places: Vec<Option<Place>>,
    /// The puzzle that each answer belongs to.
    answered: Vec<usize>,
    pub repeated: usize,
}

impl EarlierPuzzles {
    /// Notes a puzzle, and gives the error if it is a repeat.
    pub(crate) fn note(
        &mut self,
        (puzzle, answer): (Fingerprint, Option<AnswerPrint>),
        place: Option<Place>,
    ) -> Option<Error> {
        self.answered.extend(answer.map(|_| self.places.len()));
        self.places.push(place.clone());
        let same_answer = answer.and_then(|answer| self.seen.answers.insert_print(answer));
        let name = |index: usize| match &self.places[index] {
            Some(place) => place.to_string(),
            None => format!("puzzle {}", index + 1),
        };
        let message = match self.seen.puzzles.insert_print(puzzle) {
            Some(first) => format!("this puzzle repeats {}", name(first)),
            None => format!(
                "this puzzle repeats the answer of {}",
                name(self.answered[same_answer?])
            ),
        };
        self.repeated += 1;
        let error = Error::failed(Code::Repeat, message)
            .hint("it may be turned, mirrored or shuffled, or have its digits renamed");
        Some(place.into_iter().fold(error, Error::at))
    }
}

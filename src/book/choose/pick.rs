//! One puzzle of a draft, and where it came from.

use std::sync::OnceLock;

use crate::book::file::{Chapter, PuzzleSource};
use crate::book::lock::Locked;
use crate::equivalence::{AnswerPrint, Fingerprint};
use crate::error::{Control, phrase, technical};
use crate::logic::{self, Grade, Level};
use crate::model::Place;
use crate::solve::Proven;
use crate::{Code, Error, Result};

/// A puzzle on its way into a book.
pub(super) struct Pick {
    pub locked: Locked,
    /// Where it is in a supplied file.
    pub place: Option<Place>,
    /// The level that this file claims.
    claim: Option<String>,
    grade: OnceLock<Grade>,
    answer: OnceLock<AnswerPrint>,
}

impl Pick {
    pub(super) fn new(locked: Locked) -> Self {
        Self {
            locked,
            place: None,
            claim: None,
            grade: OnceLock::new(),
            answer: OnceLock::new(),
        }
    }

    fn unlocked(proven: Proven, credit: String) -> Self {
        Self::new(Locked {
            proven,
            grade: None,
            credit,
            date: None,
            settings: None,
            spot: None,
            number: 0,
        })
    }

    pub(super) fn generated(proven: Proven, grade: Grade) -> Self {
        Self {
            grade: grade.into(),
            ..Self::unlocked(proven, String::new())
        }
    }

    pub(super) fn supplied(
        proven: Proven,
        credit: String,
        place: Place,
        claim: Option<String>,
    ) -> Self {
        Self {
            place: Some(place),
            claim,
            ..Self::unlocked(proven, credit)
        }
    }

    pub(super) fn grade(&self) -> &Grade {
        self.grade.get_or_init(|| logic::grade(&self.locked.proven))
    }

    pub(super) fn print(&self) -> Fingerprint {
        Fingerprint::of(self.locked.puzzle())
    }

    pub(super) fn answer(&self) -> AnswerPrint {
        *(self.answer).get_or_init(|| AnswerPrint::of(&self.locked.proven))
    }

    /// The puzzle as the next lock keeps it.
    pub(super) fn into_locked(self) -> Locked {
        Locked {
            grade: Some(self.grade().into()),
            ..self.locked
        }
    }

    /// Points an error at the file or the lock that this puzzle is from.
    pub(super) fn blame(&self, error: Error) -> Error {
        match &self.place {
            Some(place) => error.at(place.clone()),
            None => self.locked.blame(error),
        }
    }

    /// `the one at a.txt:3`. A line of the lock means nothing to those who never see it.
    pub(super) fn in_words(&self) -> Control {
        let error = self.blame(Error::new(""));
        let Some(place) = error.place() else {
            return technical("another", "another");
        };
        let plain = match self.place {
            Some(_) => format!("the one in {}", place.in_words()),
            None => format!("puzzle {}", self.locked.number),
        };
        technical(format!("the one at {place}"), plain)
    }
}

/// An error if a supplied puzzle is not what its chapter says; a warning for a lesser doubt.
pub(super) fn check_level(chapter: &Chapter, pick: &Pick) -> Result<Option<Error>> {
    let Grade { level, rating, .. } = *pick.grade();
    let doubt = |other: Option<Level>, who: &str| {
        let other = other.filter(|&other| other != level)?;
        let error = Error::failed(
            Code::WrongLevel,
            format!("this puzzle is {level}, and {who} says {other}"),
        );
        Some(error)
    };
    let printed_so = |doubt: Error| doubt.hint(format!("the book calls it {level}"));
    let supply = match &chapter.source {
        PuzzleSource::Drawn(it) => return Ok(doubt(it.order.level, "its chapter").map(printed_so)),
        PuzzleSource::Supplied(supply) => supply,
        // A day can keep its puzzle through a change of its level.
        PuzzleSource::Dated(_) => return Ok(None),
    };
    let out_of_range = supply.rating.as_ref().and_then(|range| {
        let message = match rating {
            Some(rating) if range.contains(&rating) => return None,
            Some(rating) => format!("this puzzle rates {rating}, outside its chapter's "),
            None => "this puzzle is too hard to rate, and its chapter has a ".to_owned(),
        };
        let message = phrase![message, technical("`rating`", "rating")];
        Some(Error::failed(Code::WrongLevel, message))
    });
    if let Some(error) = doubt(supply.level, "its chapter").or(out_of_range) {
        return Err((pick.blame(error)).hint("move it to another chapter, or take out the claim"));
    }
    let claim = pick
        .claim
        .as_ref()
        .and_then(|claim| claim.trim().to_lowercase().parse().ok());
    Ok(doubt(claim, "its file").map(printed_so))
}

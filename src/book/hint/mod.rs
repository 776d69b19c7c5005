//! Help for a reader who is stuck: the first digits of a puzzle, and the steps that unlock it.
//!
//! The reader has the givens and what is printed, and nothing else. So each step is replayed from
//! there before it is printed.

mod clue_sentences;
mod course;
mod full;
mod position;
mod sentences;
mod short;

use self::course::HintPath;
pub(super) use self::full::{FullHintSteps, KeyHint};
pub(super) use self::position::Position;
pub(super) use self::sentences::Narrator;
pub(super) use self::short::{HintTexts, ShortHintSteps, name_cell};
use crate::logic::Grade;
use crate::model::{Cell, Digit};
use crate::solve::Proven;

/// A digit in its cell.
type Move = (Cell, Digit);

/// The hint of one puzzle, in both forms.
#[derive(Debug)]
pub(super) struct Hint {
    pub short: ShortHintSteps,
    pub full: FullHintSteps,
}

impl Hint {
    pub(super) fn of(proven: &Proven, grade: &Grade) -> Self {
        let course = HintPath::of(proven, grade);
        Self {
            short: ShortHintSteps::of(&course),
            full: FullHintSteps::of(&course),
        }
    }
}

//! Help for a reader who is stuck: the first digits of a puzzle, and the steps that unlock it.
//!
//! The reader has the givens and what is printed, and nothing else. So each step is replayed from
//! there before it is printed.

mod course;
mod full;
mod position;
mod sentences;
mod short;

use self::course::Course;
pub(super) use self::full::{Full, Key};
pub(super) use self::position::Position;
pub(super) use self::sentences::Narrator;
pub(super) use self::short::{Lines, Short, name_cell};
use crate::logic::Grade;
use crate::model::{Cell, Digit};
use crate::solve::Proven;

/// A digit in its cell.
type Move = (Cell, Digit);

/// The hint of one puzzle, in both forms.
#[derive(Debug)]
pub(super) struct Hint {
    pub short: Short,
    pub full: Full,
}

impl Hint {
    pub(super) fn of(proven: &Proven, grade: &Grade) -> Self {
        let course = Course::of(proven, grade);
        Self {
            short: Short::of(&course),
            full: Full::of(&course),
        }
    }
}

//! How hard each puzzle is.

use crate::Error;
use crate::logic::{self, Grade};
use crate::model::Entry;
use crate::solve::{self, Proven, Unproven};

pub(crate) struct GradeReply {
    pub proof: Result<Proven, Unproven>,
    /// Only a proven puzzle has one.
    pub grade: Option<Grade>,
    pub fault: Option<Error>,
}

pub(crate) fn answer(entry: &Entry) -> GradeReply {
    let proof = solve::prove(&entry.puzzle);
    GradeReply {
        grade: proof.as_ref().ok().map(logic::grade),
        fault: solve::fault_of(entry, proof.as_ref()),
        proof,
    }
}

//! A failed proof in words.

use std::fmt::Display;

use super::{Proven, Unproven};
use crate::Error;
use crate::model::{Grid, Puzzle};

pub(super) fn unproven(why: &Unproven, _puzzle: &Puzzle) -> Error {
    Error::failed(why.to_string())
}

pub(super) fn wrong_solution(_proven: &Proven, _supplied: &Grid) -> Error {
    Error::failed("the supplied solution is wrong")
}

pub(super) fn listed(items: &[impl Display], last_word: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    items.join(&format!(" {last_word} "))
}

//! The layout, tried with stand-ins before any puzzle is generated, to refuse at once what no
//! puzzle can change.

use std::collections::BTreeMap;

use super::Compositor;
use super::manuscript::{self, Manuscript};
use crate::book::Files;
use crate::book::choose::ChosenPuzzle;
use crate::book::file::{Design, Hints};
use crate::model::Puzzle;
use crate::{Progress, Result};

/// With the real puzzles, "How to play" may turn another leaf.
const PAGES_IN_DOUBT: usize = 2;

/// What depends on the puzzles is taken at its least: no hints, and the smallest QR codes.
pub(in crate::book) fn rehearse(
    design: &Design,
    puzzles: &[ChosenPuzzle],
    files: &dyn Files,
    progress: &dyn Progress,
) -> Result<()> {
    let plain = Design {
        hints: Hints::None,
        ..design.clone()
    };
    let mut book = Manuscript::new(&plain, puzzles, "2000", files)?;
    for (link, chosen) in book.links.iter_mut().zip(puzzles) {
        let blank = Puzzle::blank(chosen.proven.puzzle().rules().clone());
        *link = manuscript::link(design, &blank)?;
    }
    let mut compositor = Compositor {
        book: &book,
        progress,
        flowed: BTreeMap::new(),
    };
    let script = compositor.settle()?;

    let counts = design.page_counts()?;
    let (pages, has_hints) = (script.plan.interior.pages, design.hints != Hints::None);
    // How many pages tiles take depends on the givens.
    if !script.runs.tiles.is_empty() {
        return Ok(());
    }
    let is_short = pages + PAGES_IN_DOUBT < *counts.start() && !has_hints && !design.qr;
    if !is_short && pages.saturating_sub(PAGES_IN_DOUBT) <= *counts.end() {
        return Ok(());
    }
    (script.plan.check_length(design, &script.runs)).map_err(|error| {
        match has_hints && !design.separate_answers {
            true => error.hint("that is without the hints, which take more pages"),
            false => error,
        }
    })
}

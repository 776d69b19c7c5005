//! A PDF of our own against the figures that were placed in it.

use crate::figure::Figure;
use crate::model::RuleSet;
use crate::render::typeset::PaintedFigure;
use crate::scan::{self, Placement, PrintedGrid, Role, Scan};
use crate::{Progress, Result};

/// Fails unless each figure is whole and plain to see where it was placed, and the pages have no
/// other puzzle or answer. What a user's own images show is left to them.
///
/// The scan has the measures of the whole pages, and none of the placed grids.
pub(crate) fn verify(
    name: &str,
    pdf: Vec<u8>,
    placed: &[PaintedFigure],
    figures: &[Figure],
    progress: &dyn Progress,
) -> Result<Scan> {
    let placement = |placed: &PaintedFigure| Placement {
        page: placed.page,
        figure: &figures[placed.figure],
        transform: placed.transform,
        side: placed.side,
        least: placed.least,
    };
    let placements: Vec<_> = placed.iter().map(placement).collect();
    let scan = scan::read_around(name, pdf, RuleSet::CLASSIC, &placements, progress)?;
    if let Some(unread) = scan.unread().iter().find(|unread| !unread.is_image) {
        return Err(scan::spoilt(unread.message()).at(scan.place(unread.page)));
    }
    let is_stray = |grid: &&PrintedGrid| matches!(grid.role, Role::Puzzle | Role::Answer);
    if let Some(stray) = scan.grids().iter().find(is_stray) {
        let error = scan::spoilt("the page has a grid that is not one of the book's");
        return Err(error.at(scan.place(stray.page)));
    }
    Ok(scan)
}

#[cfg(test)]
mod tests;

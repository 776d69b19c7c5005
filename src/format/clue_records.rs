//! Cages and marks in our JSON.

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Clue, ClueKind, Shape};
use crate::{Error, Result};

/// Cells are counted row by row, from 0.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ClueRecord {
    kind: String,
    cells: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sum: Option<u32>,
}

impl ClueRecord {
    pub(crate) fn of(clue: &Clue, shape: Shape) -> Self {
        let cells = clue.cells().iter().map(|&cell| shape.index(cell));
        Self {
            kind: clue.kind().name().into(),
            cells: cells.collect(),
            sum: clue.sum(),
        }
    }

    pub(crate) fn clue(&self, shape: Shape) -> Result<Clue> {
        let kind: ClueKind = self.kind.parse()?;
        let cell = |&index: &usize| match index < shape.cell_count() {
            true => Ok(shape.cell(index)),
            false => Err(Error::new(format!(
                "the {} with the cells {:?} lies off the grid",
                kind.noun(),
                self.cells
            ))
            .hint(format!(
                "count the cells row by row, from 0 to {}",
                shape.cell_count() - 1
            ))),
        };
        let cells: Vec<Cell> = self.cells.iter().map(cell).collect::<Result<_>>()?;
        match (kind, self.sum) {
            (ClueKind::Cage, sum) => Ok(Clue::cage(cells, sum)),
            (_, None) => Ok(Clue::new(kind, cells)),
            (_, Some(_)) => Err(Error::new(format!(
                "{} has a sum, which only a cage can have",
                Clue::new(kind, cells)
            ))),
        }
    }
}

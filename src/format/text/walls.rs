//! The regions that the frame of a grid draws.

use super::row::TextRow;
use crate::Result;
use crate::format::{variants, words};
use crate::model::{Cell, Regions, Shape};

/// The regions within the walls, unless the frame shows our boxes or shows nothing.
pub(super) fn regions(rows: &[TextRow], shape: Shape) -> Result<Option<Regions>> {
    let size = shape.size();
    let bars: Vec<Vec<bool>> = rows.iter().map(bars).collect();
    let rows_with_bars_every = |step: usize| {
        let is_regular =
            |row: &&Vec<bool>| (1..size).all(|at| row[at - 1] == at.is_multiple_of(step));
        bars.iter().filter(is_regular).count()
    };
    let plain: usize = [1, shape.box_width(), size]
        .into_iter()
        .map(rows_with_bars_every)
        .sum();
    let is_uniform = bars.iter().all(|row| *row == bars[0]);
    if is_uniform && plain == 0 && rows_with_bars_every(shape.box_height()) == size {
        return variants::boxes(shape, shape.box_height());
    }
    let drawn = variants::enclosed(shape, |first: Cell, second: Cell| {
        if first.row() == second.row() {
            bars[first.row()][first.column()]
        } else {
            has_line_above(&rows[second.row()], second.column())
        }
    });
    // Where nearly every row shows the boxes, the others are a typist's slips.
    if is_uniform || drawn.is_err() && plain + 2 >= size {
        Ok(None)
    } else {
        drawn
    }
}

/// Whether there is a bar after each cell but the last.
fn bars(row: &TextRow) -> Vec<bool> {
    let between =
        |pair: &[words::CellText]| row.line().text.get(pair[0].span.end..pair[1].span.start);
    let has_bar = |pair| between(pair).is_some_and(|text: &str| text.contains(words::is_bar));
    row.marks.windows(2).map(has_bar).collect()
}

fn has_line_above(row: &TextRow, column: usize) -> bool {
    let place = row.line().text[..row.marks[column].span.start]
        .chars()
        .count();
    let above = row
        .border
        .as_ref()
        .and_then(|border| border.chars().nth(place));
    above.is_some_and(|c| !words::is_space(c))
}

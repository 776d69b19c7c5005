//! Overlapping grids from the whole square around them or from their separate grids, and in a frame.

use super::draft::{FactKey, PartialEntry};
use super::symbols::{self, MarkError};
use super::words::CellText;
use crate::model::{Cell, Digit, Grid, Overlap, Shape};
use crate::{Error, Result};

/// With more digits in its gaps, a square is no such figure.
const MOST_STRAYS: usize = 4;

/// The figure in the marks of a square that has its gaps too. They are told by their place, whatever
/// fills them.
pub(super) fn in_square(
    marks: &[CellText],
    named: Option<Overlap>,
) -> Option<Result<Grid, MarkError>> {
    let extent = marks.len().isqrt();
    let shapes = Overlap::ALL
        .iter()
        .filter(|&&it| named.is_none_or(|named| named == it));
    let shapes = shapes
        .map(|&it| Shape::overlapping(it))
        .filter(|it| it.extent().pow(2) == marks.len());
    let cell = |place: usize| Cell::new(place / extent, place % extent);
    let strays = |shape: Shape| {
        let is_stray =
            move |&at: &usize| ('1'..='9').contains(&marks[at].symbol) && !shape.contains(cell(at));
        (0..marks.len()).filter(is_stray)
    };
    let shape = shapes
        .min_by_key(|&it| strays(it).count())
        .filter(|&it| strays(it).count() <= MOST_STRAYS)?;
    if let Some(index) = strays(shape).next() {
        let error = Error::new(format!(
            "{} has a digit, and lies in a gap of a {shape}",
            cell(index)
        ));
        return Some(Err(MarkError {
            index,
            error: error.hint("look for a row that has slipped"),
        }));
    }
    let places: Vec<usize> = shape
        .cells()
        .map(|it| it.row() * extent + it.column())
        .collect();
    let own: Vec<CellText> = places.iter().map(|&at| marks[at].clone()).collect();
    Some(
        symbols::grid_shaped(shape, &own, true).map_err(|it| MarkError {
            index: places[it.index],
            ..it
        }),
    )
}

/// Two grids that say different things of a cell.
struct Disagreement {
    cell: Cell,
    sides: [(usize, Option<Digit>); 2],
}

/// The grids in this order on the figure, with the number of shared givens that they agree on.
fn laid_out(overlap: Overlap, grids: &[&Grid]) -> (Grid, usize, Vec<Disagreement>) {
    let (mut whole, mut agreed, mut faults) =
        (Grid::blank(Shape::overlapping(overlap)), 0, Vec::new());
    for cell in whole.shape().cells() {
        let mut sides = overlap
            .grids_at(cell)
            .map(|it| (it, grids[it].get(overlap.within(it, cell))));
        let first = sides.next().expect("a cell lies in a grid");
        whole.set(cell, first.1);
        for other in sides {
            agreed += usize::from(other.1 == first.1 && first.1.is_some());
            faults.extend((other.1 != first.1).then_some(Disagreement {
                cell,
                sides: [first, other],
            }));
        }
    }
    (whole, agreed, faults)
}

/// The puzzle that separate 9x9 grids make, in reading order or with the middle one last. Unless
/// it `is_named`, their shared boxes must show that they belong together.
pub(super) fn joined(
    overlap: Overlap,
    parts: &[PartialEntry],
    is_named: bool,
) -> Option<Result<PartialEntry>> {
    let in_order: Vec<&Grid> = parts.iter().map(|it| &it.givens).collect();
    let mut middle_last = in_order.clone();
    if parts.len() == 5 {
        middle_last[2..].rotate_right(1);
    }
    let attempts = [middle_last, in_order].map(|grids| laid_out(overlap, &grids));
    let (givens, agreed, faults) = attempts.into_iter().min_by_key(|it| it.2.len())?;
    let shape = givens.shape();
    let is_one_box = faults
        .iter()
        .all(|it| shape.box_of(it.cell) == shape.box_of(faults[0].cell));
    if !(is_named || is_one_box && agreed >= 2) {
        return None;
    }
    if let Some(Disagreement { cell, sides }) = faults.first() {
        let [one, other] = sides.map(|(grid, digit)| {
            let digit = digit.map_or("nothing".into(), |it| it.to_string());
            format!(
                "the {} grid has {digit} in its {}",
                overlap.grid_name(grid),
                overlap.within(grid, *cell)
            )
        });
        let error = Error::new(format!(
            "two grids of this {shape} disagree in a box that they share: {one}, and {other}"
        ));
        return Some(Err(error.hint(
            "a shared box must have the same givens in each of its grids",
        )));
    }
    let mut whole = PartialEntry {
        givens,
        solution: None,
        ..parts[0].clone()
    };
    whole.set = parts.iter().fold(whole.set, |set, it| set.union(it.set));
    // Titles on all of them name the grids, and not the puzzle.
    if parts.iter().all(|it| it.about.has(FactKey::Title)) {
        whole.about.set(FactKey::Title, "");
    }
    Some(Ok(whole))
}

/// The texts of the cells in aligned columns, with a frame around each box and blank gaps.
pub(crate) fn framed(shape: Shape, text: impl Fn(Cell) -> String) -> String {
    let (boxes, mut widths) = (shape.extent() / 3, vec![1; shape.extent()]);
    shape
        .cells()
        .for_each(|cell| widths[cell.column()] = text(cell).len().max(widths[cell.column()]));
    let has_box = |band: usize, stack: usize| {
        band < boxes && stack < boxes && shape.contains(Cell::new(3 * band, 3 * stack))
    };
    let line = |edge: char, is_there: &dyn Fn(usize) -> bool, inside: &dyn Fn(usize) -> String| {
        let mut line = String::new();
        for stack in 0..=boxes {
            line.push(if is_there(stack) || is_there(stack.wrapping_sub(1)) {
                edge
            } else {
                ' '
            });
            let fill = if edge == '+' && is_there(stack) {
                "-"
            } else {
                " "
            };
            for (column, &width) in widths.iter().enumerate().skip(3 * stack).take(3) {
                let own = if is_there(stack) {
                    inside(column)
                } else {
                    String::new()
                };
                line += &[fill, &own, &fill.repeat(width - own.len())].concat();
            }
            line += fill;
        }
        line.trim_end().to_owned() + "\n"
    };
    let mut all = String::new();
    for band in 0..=boxes {
        all += &line(
            '+',
            &|it| has_box(band, it) || has_box(band.wrapping_sub(1), it),
            &|_| String::new(),
        );
        for row in (3 * band..shape.extent()).take(3) {
            all += &line('|', &|it| has_box(band, it), &|column| {
                text(Cell::new(row, column))
            });
        }
    }
    all
}

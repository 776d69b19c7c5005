//! The rows of overlapping grids, with their gaps filled or left out.

use super::{Block, FoundBlock, HeldLine};
use crate::Error;
use crate::format::draft::PartialEntry;
use crate::format::source::Located;
use crate::format::symbols::{self, MarkError};
use crate::format::words::{self, CellText, Word};
use crate::format::{overlap, rule_names};
use crate::model::{Cell, Overlap, Shape};

/// So many rows may be so many cells too short or too long, and still be told for what they are.
const SLIPS: usize = 2;

/// A line, and the cells in it.
struct FigureRow<'a> {
    held: &'a HeldLine,
    marks: Vec<CellText>,
}

/// `named` is the figure that the user expects.
pub(in crate::format::text) fn find(lines: &[HeldLine], named: Option<Overlap>) -> FoundBlock<'_> {
    let start = usize::from(["15 15", "21 21"].contains(&lines[0].text.trim()));
    let is_dashed =
        |it: &HeldLine| it.text.contains('-') && it.text.contains(|c: char| c.is_ascii_digit());
    let has_dashes = lines[start..].iter().take(3).any(is_dashed);
    let is_border = |it: &HeldLine| it.is_border() && (!has_dashes || it.text.contains(['+', '=']));
    let mut content =
        (start..lines.len()).filter(|&at| !lines[at].is_blank() && !is_border(&lines[at]));
    let (mut rows, mut ends) = (Vec::new(), Vec::new());
    // Lines are parted only as far as some figure goes on fitting.
    let mut fit = |shape: Shape, has_gaps: bool| {
        let mut slips = 0;
        for row in 0..shape.extent() {
            if row == rows.len() {
                let at = content.next()?;
                rows.push(cells(&lines[at]).map(|marks| FigureRow {
                    held: &lines[at],
                    marks,
                }));
                ends.push(at + 1);
            }
            let off = rows[row]
                .as_ref()?
                .marks
                .len()
                .abs_diff(width(shape, has_gaps, row));
            slips += usize::from(off > 0);
            (off <= SLIPS && slips <= SLIPS).then_some(())?;
        }
        let rest = &lines[ends[shape.extent() - 1]..];
        let below = rest.iter().take_while(|it| it.is_border()).count();
        // A butterfly has the rows of a 12x12 grid.
        let is_meant = shape.overlap() != Some(Overlap::Butterfly)
            || named == shape.overlap()
            || rest.get(below).is_some_and(names_butterfly);
        is_meant.then_some((shape, has_gaps, lines.len() - rest.len() + below))
    };
    let mut shapes = Overlap::ALL.iter().map(|&it| Shape::overlapping(it));
    let Some((shape, has_gaps, count)) =
        shapes.find_map(|it| fit(it, false).or_else(|| fit(it, true)))
    else {
        return too_few_rows(lines, start);
    };
    let rows: Vec<FigureRow> = rows.into_iter().flatten().take(shape.extent()).collect();
    Some((
        count,
        read(&rows, shape, has_gaps, named)?
            .map_or_else(Block::Broken, |it| Block::Overlapping(it.into())),
    ))
}

/// Rows as wide as those of a samurai, of which some are missing.
fn too_few_rows(lines: &[HeldLine], start: usize) -> FoundBlock<'_> {
    const WIDE: usize = 21;
    let widths = lines[start..]
        .iter()
        .map_while(|it| Some(cells(it)?.len()).filter(|it| [9, 18, WIDE].contains(it)));
    widths.clone().next().filter(|&it| it > 9)?;
    let (count, wide) = (
        widths.clone().count(),
        widths.filter(|&it| it == WIDE).count(),
    );
    (wide >= 5 && (WIDE - 4..WIDE).contains(&count)).then(|| {
        let error = Error::new(format!(
            "these overlapping grids have {count} rows, not {WIDE}"
        ));
        let error = error.hint("add what is missing; an empty row needs its `0` or `.` too");
        (
            start + count,
            Block::Broken(lines[start + count - 1].line().blame_all(error)),
        )
    })
}

fn width(shape: Shape, has_gaps: bool, row: usize) -> usize {
    (0..shape.extent())
        .filter(|&column| has_gaps || shape.contains(Cell::new(row, column)))
        .count()
}

fn names_butterfly(held: &HeldLine) -> bool {
    let list = held.text.trim().strip_prefix("rules=");
    list.and_then(|it| rule_names::list(it).ok()?.overlap()) == Some(Overlap::Butterfly)
}

/// A character or a spreadsheet's field for each cell, unless the line is no row.
fn cells(held: &HeldLine) -> Option<Vec<CellText>> {
    const FEWEST: usize = 9 - SLIPS;
    let text = held.content();
    let marks: Vec<CellText> = match [',', ';', '\t']
        .into_iter()
        .find(|&it| text.matches(it).count() > 10)
    {
        Some(delimiter) => text
            .split(delimiter)
            .map(|it| Word::within(text, it).cell())
            .collect::<Option<_>>()?,
        None => words::words(text)
            .into_iter()
            .flat_map(Word::marks)
            .collect(),
    };
    let strays = marks
        .iter()
        .filter(|it| !words::is_plain(it.symbol))
        .count();
    (marks.len() >= FEWEST && strays <= SLIPS).then_some(marks)
}

fn read(
    rows: &[FigureRow],
    shape: Shape,
    has_gaps: bool,
    named: Option<Overlap>,
) -> Option<Result<PartialEntry, Located>> {
    for (number, FigureRow { held, marks }) in rows.iter().enumerate() {
        let due = width(shape, has_gaps, number);
        if marks.len() != due {
            let error = Error::new(format!(
                "this row of overlapping grids has {} cells, not {due}",
                marks.len()
            ));
            return Some(Err(held.line().blame_all(
                error.hint("give every cell, with `0` or `.` for an empty one"),
            )));
        }
    }
    let each = || {
        rows.iter()
            .flat_map(|row| row.marks.iter().map(move |mark| (row.held, mark)))
    };
    let marks: Vec<CellText> = each().map(|it| it.1.clone()).collect();
    let givens = match has_gaps {
        true => overlap::in_square(&marks, named).or_else(|| overlap::in_square(&marks, None))?,
        false => symbols::grid_shaped(shape, &marks, true),
    };
    let locate = |fault: MarkError| {
        let held = each().nth(fault.index).map_or(rows[0].held, |it| it.0);
        fault.in_line(held.line(), &marks)
    };
    Some(
        givens
            .map_err(locate)
            .map(|it| PartialEntry::new(it).on_line(rows[0].held.number)),
    )
}

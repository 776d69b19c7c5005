//! Cages: dashed outlines just inside their cells, each with its sum in a gap.

use super::{Drawing, Figure, Geometry, Least, Paint, Path, Point, SymbolRow};
use crate::model::{Cell, ClueKind};

/// The type of a sum: its usual share of a cell, and the points that it keeps between.
const SUM: f64 = 0.26;
const SUM_PT: (f64, f64) = (5.0, 13.0);
/// The width and the height of a digit, in ems.
const DIGIT: (f64, f64) = (0.57, 0.72);
/// The share of a dashed line that is ink.
const INKED: f64 = 0.56;

/// The least side of a cell that has room for a sum. Large print gives more of the cell to it.
pub(super) fn least_cell(least: Least) -> f64 {
    least.type_pt.max(SUM_PT.0)
        / if least.type_pt > SUM_PT.1 {
            0.33
        } else {
            0.285
        }
}

/// The measures of the outlines of one grid, in points.
struct CagePen<'a> {
    geometry: &'a Geometry,
    width: f64,
    /// From the side of a cell to the middle of the outline.
    inset: f64,
    /// From the start of one dash to the next.
    period: f64,
}

impl Figure {
    pub(super) fn draw_cages(&self, drawing: &mut Drawing, geometry: &Geometry, least: Least) {
        let cell = geometry.cell;
        let width = (0.017 * cell).clamp(0.35, 0.9).max(least.line_pt);
        let inset = (geometry.wall + width) / 2.0 + (0.04 * cell).max(0.8);
        let pen = CagePen {
            geometry,
            width,
            inset,
            period: (cell / 7.5).max(4.6 * width),
        };
        let size = (SUM * cell)
            .max(SUM_PT.0.min(0.3 * cell))
            .min(SUM_PT.1)
            .max(least.type_pt);
        let (mut rows, mut tags) = (
            Vec::<SymbolRow>::new(),
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ".chars().cycle(),
        );
        for cage in self
            .rules()
            .clues()
            .iter()
            .filter(|it| it.kind() == ClueKind::Cage)
        {
            let pieces = cage.pieces();
            let tag = (pieces.len() > 1).then(|| tags.next()).flatten();
            let mut path = Path::default();
            for (number, piece) in pieces.iter().enumerate() {
                let sum = cage
                    .sum()
                    .filter(|_| number == 0)
                    .map(|sum| sum.to_string());
                let text: Vec<char> = sum.unwrap_or_default().chars().chain(tag).collect();
                let (left, top) = geometry.within(piece[0], (0.0, 0.0));
                let (left, top) = (
                    left + inset - width / 2.0 - 0.03 * size,
                    top + inset - width / 2.0,
                );
                let x = |place: usize| {
                    left + (place as f64 + 0.5) * DIGIT.0 * size
                        + if text[place].is_alphabetic() {
                            0.08 * size
                        } else {
                            0.0
                        }
                };
                let middle = top + DIGIT.1 * size / 2.0;
                let symbols = (0..text.len()).map(|place| (x(place), symbol(text[place])));
                match rows.last_mut().filter(|row| {
                    row.middle == middle
                        && number == 0
                        && row.symbols.last().is_none_or(|it| it.0 < left)
                }) {
                    Some(row) => row.symbols.extend(symbols),
                    None => rows.push(SymbolRow {
                        middle,
                        size,
                        bold: false,
                        paint: Paint::BLACK,
                        symbols: symbols.collect(),
                    }),
                }
                let gap = (!text.is_empty()).then(|| {
                    (
                        x(text.len() - 1) + 0.45 * size,
                        top + (DIGIT.1 + 0.2) * size,
                    )
                });
                pen.outline(piece, gap, &mut path);
            }
            drawing.stroke(path, Paint::BLACK, width);
        }
        rows.into_iter().for_each(|row| drawing.text(row));
    }
}

fn symbol(character: char) -> &'static str {
    const ALL: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    ALL.find(character).map_or("", |at| &ALL[at..=at])
}

impl CagePen<'_> {
    /// The two sides at the top left corner of the piece start at the x and the y of the `gap`.
    fn outline(&self, piece: &[Cell], gap: Option<Point>, path: &mut Path) {
        let has = |(row, column): (isize, isize)| {
            piece
                .iter()
                .any(|it| (it.row() as isize, it.column() as isize) == (row, column))
        };
        for &cell in piece {
            let (row, column) = (cell.row() as isize, cell.column() as isize);
            // Each side by the step out of it, and then the step along it.
            for (out, along) in [
                ((-1, 0), (0, 1)),
                ((1, 0), (0, 1)),
                ((0, -1), (1, 0)),
                ((0, 1), (1, 0)),
            ] {
                let inner = |steps: isize| (row + steps * along.0, column + steps * along.1);
                let is_side = |steps| {
                    has(inner(steps)) && !has((inner(steps).0 + out.0, inner(steps).1 + out.1))
                };
                if !is_side(0) || is_side(-1) {
                    continue;
                }
                let length = (1..).find(|&steps| !is_side(steps)).unwrap_or(1);
                // Where the cage goes on, the corner is a hollow one, and lies further out.
                let shortening = |steps| {
                    if has(inner(steps)) {
                        -self.inset
                    } else {
                        self.inset
                    }
                };
                let (x, y) = self.geometry.centre(cell);
                let (half, is_level) = (self.geometry.cell / 2.0, along.0 == 0);
                let (start, beside) = if is_level {
                    (x - half, y)
                } else {
                    (y - half, x)
                };
                let line = beside + (out.0 + out.1) as f64 * (half - self.inset);
                let gap = gap.filter(|_| cell == piece[0] && out.0 + out.1 < 0);
                let from = gap.map_or(
                    start + shortening(-1),
                    |(x, y)| if is_level { x } else { y },
                );
                let to = start + length as f64 * self.geometry.cell - shortening(length);
                let point = |at| if is_level { (at, line) } else { (line, at) };
                self.dashes(from, to)
                    .for_each(|(from, to)| path.line(point(from), point(to)));
            }
        }
    }

    /// Even dashes, with half of one at each end, so that two sides meet in a clean corner.
    fn dashes(&self, from: f64, to: f64) -> impl Iterator<Item = (f64, f64)> {
        let count = ((to - from) / self.period).round().max(1.0);
        let period = (to - from) / count;
        // A square cap adds half the width at each end.
        let reach = ((INKED * period - self.width) / 2.0).max(0.05);
        let middles = (0..=count as usize).map(move |at| from + at as f64 * period);
        middles
            .filter(move |_| to > from)
            .map(move |it| ((it - reach).max(from), (it + reach).min(to)))
    }
}

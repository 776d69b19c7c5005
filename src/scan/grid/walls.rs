//! How strongly each pair of neighbouring cells is parted.

use std::ops::Range;

use super::Scene;
use crate::scan::canvas::{Bar, BarKind, Span, Tint};
use crate::scan::lattice::Lattice;

/// How much stronger than another a line must be to look heavier.
const HEAVIER: f64 = 1.15;
/// The width that a hairline seems to have, in points.
const HAIRLINE: f64 = 0.1;

pub(super) struct Walls {
    pub inner: Vec<Wall>,
    columns: usize,
    /// Whether some side of a cell has nothing to show it.
    has_gaps: bool,
    /// Whether lines run on under a clipping path or off the page.
    pub is_cut: bool,
}

/// The side that two cells share.
pub(super) struct Wall {
    pub cells: (usize, usize),
    /// Its width times its contrast.
    pub strength: f64,
}

/// What lies along one side of a cell.
#[derive(Clone, Default)]
struct CellEdge {
    /// From the first line to the last, so that a doubled rule is a wide one.
    lines: Option<Range<f64>>,
    contrast: f64,
    /// From the edge of one fill to the edge of the next.
    gap: Option<Range<f64>>,
}

impl Walls {
    /// `ground` is the colour of most cells.
    pub fn read(scene: &Scene<'_>, lattice: &Lattice, ground: Tint) -> Self {
        let columns = lattice.columns.len();
        let mut walls = Self {
            inner: Vec::with_capacity(2 * lattice.cell_count()),
            columns,
            has_gaps: false,
            is_cut: false,
        };
        let near = lattice.bounds().inset(lattice.pitch() / 4.0);
        for is_upright in [true, false] {
            let (across, along, next, beside) = match is_upright {
                true => (&lattice.columns, &lattice.rows, 1, columns),
                false => (&lattice.rows, &lattice.columns, columns, 1),
            };
            let mut sides = vec![CellEdge::default(); (across.len() + 1) * along.len()];
            let bars = scene
                .bars
                .iter()
                .filter(|bar| bar.span.is_upright == is_upright);
            for bar in bars.filter(|bar| bar.span.rect().overlaps(near)) {
                let Some(line) = line_of(bar, across, lattice.pitch()) else {
                    continue;
                };
                walls.is_cut |= bar.is_cut;
                for (side, cell) in sides[line * along.len()..].iter_mut().zip(along) {
                    if shows_beside(bar, cell, scene) {
                        side.add(bar, ground, lattice.pitch());
                    }
                }
            }
            for (index, side) in sides.iter().enumerate() {
                let (line, place) = (index / along.len(), index % along.len());
                let is_inner = (1..across.len()).contains(&line);
                let is_bare = side.lines.is_none() && side.gap.is_none();
                walls.has_gaps |= is_bare && (is_inner || lattice.is_framed);
                if is_inner {
                    let cell = line * next + place * beside;
                    walls.inner.push(Wall {
                        cells: (cell - next, cell),
                        strength: side.strength(),
                    });
                }
            }
        }
        walls
    }

    /// The strengths that part heavier walls from lighter ones, highest first.
    pub fn thresholds(&self) -> Vec<f64> {
        let mut strengths: Vec<f64> = self.inner.iter().map(|wall| wall.strength).collect();
        strengths.sort_unstable_by(|a, b| b.total_cmp(a));
        let steps = strengths
            .windows(2)
            .filter(|pair| pair[0] > HEAVIER * pair[1] + 0.01);
        steps.map(|pair| pair[0]).collect()
    }

    /// In how many of the two directions it has heavy walls, other than those under headings.
    pub fn heavy_directions(&self) -> usize {
        let least = self.thresholds().pop().unwrap_or(f64::INFINITY);
        let heavy = || self.inner.iter().filter(|wall| wall.strength >= least);
        let is_upright = |wall: &Wall| wall.cells.1 == wall.cells.0 + 1;
        usize::from(heavy().any(|wall| is_upright(wall) && wall.cells.0 % self.columns > 0))
            + usize::from(heavy().any(|wall| !is_upright(wall) && wall.cells.0 >= self.columns))
    }

    pub fn fault(&self) -> Option<String> {
        self.has_gaps
            .then(|| "some of its lines are missing or painted over".into())
    }
}

/// The number of the lattice's line that a bar lies on.
fn line_of(bar: &Bar, cells: &[Range<f64>], pitch: f64) -> Option<usize> {
    let Span { at, width, .. } = bar.span;
    let line = cells.partition_point(|cell| cell.start.midpoint(cell.end) < at);
    let before = line.checked_sub(1).map(|previous| cells[previous].end);
    let after = cells.get(line).map(|cell| cell.start);
    let (one, other) = (before.or(after)?, after.or(before)?);
    let distance = (one.min(other) - at).max(at - one.max(other));
    let reach = match bar.kind {
        // A rounded frame just inside a cell is a highlight or a window.
        BarKind::Rounded if before.is_some() && after.is_some() => 0.025 * pitch,
        _ => 0.03 * pitch + 0.5 + width / 2.0,
    };
    (distance <= reach).then_some(line)
}

/// Whether a bar runs past the middle of a cell's side, and can be seen there.
fn shows_beside(bar: &Bar, cell: &Range<f64>, scene: &Scene<'_>) -> bool {
    let (middle, reach) = (cell.start.midpoint(cell.end), 0.1 * (cell.end - cell.start));
    let (from, to) = (middle - reach, middle + reach);
    bar.span.from <= from
        && to <= bar.span.to
        && !scene.layers.hide_line(
            Span {
                from,
                to,
                ..bar.span
            },
            bar.layer,
        )
}

impl CellEdge {
    fn add(&mut self, bar: &Bar, ground: Tint, pitch: f64) {
        let half = bar.span.width / 2.0;
        let widen = |range: &mut Option<Range<f64>>| {
            let (start, end) = (bar.span.at - half, bar.span.at + half);
            let old = range.take().unwrap_or(start..end);
            *range = Some(old.start.min(start)..old.end.max(end));
        };
        // A rounded frame in one cell may be a highlight, so it counts only where no line does.
        if bar.kind == BarKind::Edge
            || bar.kind == BarKind::Rounded && bar.span.length() < 1.5 * pitch
        {
            widen(&mut self.gap);
        } else if bar.tint.shows_on(ground) || bar.tint.shows_on(Tint::WHITE) {
            widen(&mut self.lines);
            let contrast = bar
                .tint
                .contrast(ground)
                .max(bar.tint.contrast(Tint::WHITE));
            let share = if bar.kind == BarKind::Dashed {
                0.5
            } else {
                1.0
            };
            self.contrast = self.contrast.max(f64::from(contrast) * share);
        }
    }

    fn strength(&self) -> f64 {
        match (&self.lines, &self.gap) {
            (Some(lines), _) => (lines.end - lines.start).max(HAIRLINE) * self.contrast,
            (None, Some(gap)) => gap.end - gap.start,
            (None, None) => 0.0,
        }
    }
}

//! The marks of a grid: those under its lines and digits, and those on its lines.

use super::board::ground;
use super::{Drawing, Figure, Geometry, Least, Paint, Path, Point, Segment, SymbolRow, legend};
use crate::grid::ClueSeat;
use crate::model::{Cell, Clue, ClueKind};

/// The least cell in points in which marks are plain, and the least of an answer that has them.
const LEAST_CELL: (f64, f64) = (17.5, 24.0);
/// The type of an X or a V in cells: as a rule, and at the most.
const LETTER: (f64, f64) = (0.36, 0.42);
/// In cells: half the width of a thermometer, the radius of a dot, and half a bar across and along its side.
const TUBE: f64 = 0.125;
const DOT: f64 = 0.115;
const BAR: (f64, f64) = (0.07, 0.24);

/// The middle of a mark between two cells, and the step from the first to the second, in cells.
struct OnSide {
    middle: Point,
    step: Point,
}

impl Figure {
    pub(super) fn has_clue(&self, wanted: impl Fn(ClueKind) -> bool) -> bool {
        self.rules().clues().iter().any(|clue| wanted(clue.kind()))
    }

    /// Whether it has marks within its cells, which a highlight or a ring could be taken for.
    pub(crate) fn has_grey_clues(&self) -> bool {
        self.has_clue(|kind| matches!(kind.seat(), ClueSeat::Inside | ClueSeat::Along))
    }

    /// The least side of a cell that its cages and marks need, in points.
    pub(super) fn least_cell_of_clues(&self, least: Least) -> f64 {
        let need = |clue: &Clue| match clue.kind() {
            ClueKind::Cage => super::cages::least_cell(least),
            ClueKind::X | ClueKind::V => least.type_pt / LETTER.1,
            _ => 0.0,
        };
        self.rules()
            .clues()
            .iter()
            .map(|it| need(it).max(LEAST_CELL.0))
            .fold(0.0, f64::max)
    }

    /// Whether any cage or mark is drawn at this size.
    pub(super) fn shows_clues(&self, geometry: &Geometry, least: Least) -> bool {
        !self.rules().clues().is_empty()
            && (self.solution.is_none()
                || geometry.cell >= self.least_cell_of_clues(least).max(LEAST_CELL.1))
    }

    /// Parities, thermometers and arrows.
    pub(super) fn draw_clues_beneath(&self, drawing: &mut Drawing, geometry: &Geometry) {
        // They must stand out on the grey of a diagonal or a window.
        let darker = if ground(self.rules(), self.style.ink).is_some() {
            14
        } else {
            0
        };
        let (cell, mut parities) = (geometry.cell, Path::default());
        for clue in self.rules().clues() {
            let centres: Vec<Point> = clue.cells().iter().map(|&it| geometry.centre(it)).collect();
            let ((x, y), half) = (centres[0], legend::EVEN_SQUARE * cell);
            match clue.kind() {
                ClueKind::Odd => parities.circle((x, y), legend::ODD_DISC * cell),
                ClueKind::Even => parities.rectangle((x - half, y - half), (x + half, y + half)),
                ClueKind::Thermo => {
                    drawing.fill(thermometer(&centres, cell), Paint::Grey(24 + darker))
                }
                ClueKind::Arrow => {
                    drawing.fill(arrow(&centres, geometry), Paint::Grey(42 + darker))
                }
                ClueKind::Cage
                | ClueKind::Greater
                | ClueKind::Bar
                | ClueKind::White
                | ClueKind::Black
                | ClueKind::X
                | ClueKind::V => {}
            }
        }
        drawing.fill(parities, Paint::Grey(20 + darker));
    }

    /// Dots, bars, signs and letters.
    pub(super) fn draw_clues_between(
        &self,
        drawing: &mut Drawing,
        geometry: &Geometry,
        least: Least,
    ) {
        let (mut white, mut black, mut outlines) =
            (Path::default(), Path::default(), Path::default());
        let (cell, mut letters) = (geometry.cell, Vec::new());
        let size = (LETTER.0 * cell).max(least.type_pt);
        let between = || {
            self.rules()
                .clues()
                .iter()
                .filter(|it| it.kind().seat() == ClueSeat::Between)
        };
        for clue in between() {
            let is_there = |other: &&Clue| other.cells().iter().all(|it| clue.cells().contains(it));
            let sharing: Vec<&Clue> = between().filter(is_there).collect();
            let place = sharing.iter().position(|&it| it == clue).unwrap_or(0);
            let side = OnSide::of(
                clue.cells(),
                geometry,
                (place as f64 + 0.5) / sharing.len() as f64,
            );
            let at = |ahead: f64, aside: f64| side.at(ahead * cell, aside * cell);
            match clue.kind() {
                ClueKind::Black => black.circle(side.middle, DOT * cell),
                ClueKind::White => [&mut white, &mut outlines]
                    .into_iter()
                    .for_each(|it| it.circle(side.middle, DOT * cell)),
                ClueKind::Bar => {
                    let (across, along) = (
                        BAR.0.max(geometry.wall_share() + 0.035),
                        BAR.1 / sharing.len() as f64,
                    );
                    [&mut white, &mut outlines]
                        .into_iter()
                        .for_each(|it| it.rectangle(at(-across, -along), at(across, along)));
                }
                ClueKind::Greater => {
                    white.circle(side.middle, 0.15 * cell);
                    outlines.0.extend([
                        Segment::Move(at(-0.085, -0.13)),
                        Segment::Line(at(0.085, 0.0)),
                        Segment::Line(at(-0.085, 0.13)),
                    ]);
                }
                kind => {
                    white.circle(side.middle, 0.48 * size);
                    let symbols = vec![(side.middle.0, kind.noun())];
                    letters.push(SymbolRow {
                        middle: side.middle.1,
                        size,
                        bold: true,
                        paint: Paint::BLACK,
                        symbols,
                    });
                }
            }
        }
        drawing.fill(white, Paint::WHITE);
        drawing.fill(black, Paint::BLACK);
        drawing.stroke(outlines, Paint::BLACK, geometry.line.max(0.032 * cell));
        letters.into_iter().for_each(|row| drawing.text(row));
    }
}

impl OnSide {
    /// At this share of the way along the side.
    fn of(cells: &[Cell], geometry: &Geometry, share: f64) -> Self {
        let [(x, y), (next_x, next_y)] = [cells[0], cells[1]].map(|it| geometry.centre(it));
        let step = ((next_x - x) / geometry.cell, (next_y - y) / geometry.cell);
        let shift = (share - 0.5) * 0.8 * geometry.cell;
        let middle = (
            x.midpoint(next_x) + shift * step.1.abs(),
            y.midpoint(next_y) + shift * step.0.abs(),
        );
        Self { middle, step }
    }

    fn at(&self, ahead: f64, aside: f64) -> Point {
        ahead_of(self.middle, self.step, ahead, aside)
    }
}

fn ahead_of((x, y): Point, (dx, dy): Point, ahead: f64, aside: f64) -> Point {
    (x + ahead * dx - aside * dy, y + ahead * dy + aside * dx)
}

fn direction(from: Point, to: Point) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = (dx * dx + dy * dy).sqrt();
    (dx / length, dy / length)
}

fn thermometer(centres: &[Point], cell: f64) -> Path {
    let mut path = Path::default();
    path.circle(centres[0], legend::BULB * cell);
    centres
        .windows(2)
        .for_each(|step| path.capsule(step[0], step[1], TUBE * cell));
    path
}

fn arrow(centres: &[Point], geometry: &Geometry) -> Path {
    let (cell, half) = (
        geometry.cell,
        geometry.line.max(0.045 * geometry.cell) / 2.0,
    );
    let (radius, last) = (legend::RING * cell, centres.len() - 1);
    let (mut path, mut hole) = (Path::default(), Path::default());
    path.circle(centres[0], radius);
    hole.circle(centres[0], radius - 2.0 * half);
    // Mirrored, it winds the other way.
    path.append(&hole, |(x, y)| (2.0 * centres[0].0 - x, y));
    let (mut stops, heading) = (
        centres.to_vec(),
        direction(centres[last - 1], centres[last]),
    );
    stops[0] = ahead_of(
        centres[0],
        direction(centres[0], centres[1]),
        radius - half,
        0.0,
    );
    stops[last] = ahead_of(centres[last], heading, 0.2 * cell, 0.0);
    stops
        .windows(2)
        .for_each(|step| path.capsule(step[0], step[1], half));
    for aside in [-0.16, 0.16] {
        path.capsule(
            stops[last],
            ahead_of(stops[last], heading, -0.2 * cell, aside * cell),
            half,
        );
    }
    path
}

//! The empty grid: all that shows its rules. The legend says what means what.

use super::{Drawing, Geometry, Ink, Paint, Path, Point, legend};
use crate::model::{Cell, CellSet, House, HouseKind, Rules};

/// The radius of a shape, in cells.
const SHAPE_RADIUS: f64 = 0.088;
/// How far along the sides of its corner cell a diagonal's band reaches, in cells.
const BAND_REACH: f64 = 0.3;

pub(super) struct EmptyGrid<'a> {
    pub(super) rules: &'a Rules,
    pub(super) ink: Ink,
    pub(super) geometry: Geometry,
}

/// The kind of house that fills whole cells.
pub(super) fn ground(rules: &Rules, ink: Ink) -> Option<HouseKind> {
    use HouseKind::{Color, Diagonal, Region, Window};
    let has_ink = |kind| ink == Ink::Color || matches!(kind, Window | Diagonal);
    [Color, Window, Diagonal, Region]
        .into_iter()
        .find(|&kind| has_ink(kind) && rules.has_houses(kind))
}

/// Whether shapes show the colours. More than nine are too alike to do without.
pub(crate) fn has_color_shapes(rules: &Rules, ink: Ink) -> bool {
    rules.has_houses(HouseKind::Color) && (ink == Ink::Black || rules.shape().size() > 9)
}

impl EmptyGrid<'_> {
    fn houses(&self, kind: HouseKind) -> impl Iterator<Item = &House> {
        self.rules.houses_of(kind)
    }

    fn size(&self) -> usize {
        self.rules.shape().size()
    }

    /// What lies under the lines.
    pub(super) fn draw_shading(&self, drawing: &mut Drawing) {
        let ground = ground(self.rules, self.ink);
        match (ground, self.rules.regions()) {
            (Some(HouseKind::Color), _) => {
                self.tint(
                    drawing,
                    HouseKind::Color,
                    legend::palette(self.rules.shape()),
                );
            }
            (Some(HouseKind::Region), Some(regions)) => {
                self.tint(drawing, HouseKind::Region, legend::region_tints(regions));
            }
            (Some(HouseKind::Window), _) => {
                let windows = self.cells(self.houses(HouseKind::Window));
                drawing.fill(windows, legend::window(self.ink));
            }
            (Some(HouseKind::Diagonal), _) => {
                let diagonals = self.cells(self.houses(HouseKind::Diagonal));
                drawing.fill(diagonals, legend::diagonal(self.ink));
            }
            _ => {}
        }
        let displaced = |kind| self.rules.has_houses(kind) && ground != Some(kind);
        if displaced(HouseKind::Diagonal) {
            drawing.fill(self.bands(), legend::band(self.ink));
        }
        if displaced(HouseKind::Window) {
            let width = self.geometry.line.max(self.geometry.cell * 0.045);
            drawing.stroke(self.window_outlines(), legend::WINDOW_OUTLINE, width);
        }
    }

    fn tint(&self, drawing: &mut Drawing, kind: HouseKind, paints: Vec<Paint>) {
        for (house, paint) in self.houses(kind).zip(paints) {
            drawing.fill(self.cells([house]), paint);
        }
    }

    /// A square for each cell of these houses.
    fn cells<'a>(&self, houses: impl IntoIterator<Item = &'a House>) -> Path {
        let union = |cells, house: &House| cells | self.rules.shape().set_of(house.cells());
        let mut path = Path::default();
        for index in houses.into_iter().fold(CellSet::EMPTY, union).iter() {
            let corner = |at| self.geometry.within(self.rules.shape().cell(index), at);
            path.rectangle(corner((0.0, 0.0)), corner((1.0, 1.0)));
        }
        path
    }

    fn bands(&self) -> Path {
        let (end, near) = (self.size() as f64, BAND_REACH);
        let far = end - near;
        let falling = [
            (0.0, 0.0),
            (near, 0.0),
            (end, far),
            (end, end),
            (far, end),
            (0.0, near),
        ];
        let mut path = Path::default();
        path.polygon(falling.map(|(x, y)| self.geometry.at(x, y)));
        // Turned rather than mirrored, so that both wind one way and the crossing is filled.
        path.polygon(falling.map(|(x, y)| self.geometry.at(end - y, x)));
        path
    }

    fn window_outlines(&self) -> Path {
        let cell = self.geometry.cell;
        let mut path = Path::default();
        for window in self.houses(HouseKind::Window) {
            let middle = self.geometry.centre(window.cells()[self.size() / 2]);
            path.rounded_square(middle, cell * 1.39, cell * 0.22);
        }
        path
    }

    pub(super) fn draw_lines(&self, drawing: &mut Drawing) {
        let Geometry {
            line,
            wall,
            frame,
            cell,
            ..
        } = self.geometry;
        let [mut lines, mut walls, mut frames] = <[Path; 3]>::default();
        for corner in self.rules.shape().corners() {
            self.add_inner_lines(corner, &mut lines, &mut walls);
            let ends = [0.0, self.size() as f64].map(|it| self.geometry.within(corner, (it, it)));
            let around = if frame > wall {
                &mut frames
            } else {
                &mut walls
            };
            around.rectangle(ends[0], ends[1]);
        }
        if self
            .rules
            .shape()
            .overlap()
            .is_some_and(legend::has_brackets)
        {
            self.add_brackets(&mut lines, frame / cell / 2.0);
        }
        drawing.stroke(lines, Paint::BLACK, line);
        drawing.stroke(walls, Paint::BLACK, wall);
        drawing.stroke(frames, Paint::BLACK, frame);
    }

    /// One on each side, as long as a grid, and clear of a frame that takes so much of a cell.
    fn add_brackets(&self, path: &mut Path, clear: f64) {
        let (end, size) = (self.rules.shape().extent() as f64, self.size() as f64);
        let (near, far) = (
            -clear - 0.25 * legend::BRACKET,
            -clear - 0.8 * legend::BRACKET,
        );
        let mut points = [(0.0, near), (0.0, far), (size, far), (size, near)];
        for _ in 0..4 {
            let on_page = points.map(|(x, y)| self.geometry.at(x, y));
            on_page.windows(2).for_each(|it| path.line(it[0], it[1]));
            points = points.map(|(x, y)| (end - y, x));
        }
    }

    /// The boxes that overlapping grids share.
    pub(super) fn draw_shared(&self, drawing: &mut Drawing) {
        let shape = self.rules.shape();
        let Some(overlap) = shape
            .overlap()
            .filter(|_| ground(self.rules, self.ink).is_none())
        else {
            return;
        };
        let mut paths = std::collections::BTreeMap::<u8, Path>::new();
        for corner in shape.cells().filter(|&it| shape.color_of(it) == 0) {
            if let Some(tint) = legend::shared(overlap, corner) {
                let at = |step| self.geometry.within(corner, (step, step));
                paths.entry(tint).or_default().rectangle(at(0.0), at(3.0));
            }
        }
        paths
            .into_iter()
            .for_each(|(tint, path)| drawing.fill(path, Paint::Grey(tint)));
    }

    fn add_inner_lines(&self, corner: Cell, lines: &mut Path, walls: &mut Path) {
        let shape = self.rules.shape().of_each_grid();
        let room = |cell| (self.rules.regions()).map_or(shape.box_of(cell), |all| all.number(cell));

        for across in [true, false] {
            let cell = |line, step| {
                if across {
                    Cell::new(line, step)
                } else {
                    Cell::new(step, line)
                }
            };
            let point = |line, step| {
                self.geometry
                    .within(cell(line, step).in_grid_at(corner), (0.0, 0.0))
            };
            for line in 1..self.size() {
                let walled: Vec<bool> = (0..self.size())
                    .map(|step| room(cell(line - 1, step)) != room(cell(line, step)))
                    .collect();
                if walled.contains(&false) {
                    lines.line(point(line, 0), point(line, self.size()));
                }
                let mut start = 0;
                for run in walled.chunk_by(bool::eq) {
                    if run[0] {
                        walls.line(point(line, start), point(line, start + run.len()));
                    }
                    start += run.len();
                }
            }
        }
    }

    pub(super) fn draw_shapes(&self, drawing: &mut Drawing) {
        let inset = self.geometry.wall_share() + SHAPE_RADIUS + 0.045;
        if has_color_shapes(self.rules, self.ink) {
            for color in self.houses(HouseKind::Color) {
                drawing.fill(self.shapes(color, (inset, inset)), Paint::BLACK);
            }
        }
        for region in self.houses(HouseKind::Region) {
            if !self.is_one_piece(region) {
                drawing.fill(
                    self.shapes(region, (1.0 - inset, 1.0 - inset)),
                    Paint::BLACK,
                );
            }
        }
    }

    /// The shape of a house, at this place in each of its cells.
    fn shapes(&self, house: &House, place: Point) -> Path {
        let shape = legend::shape(house.number());
        let radius = SHAPE_RADIUS * self.geometry.cell;
        let mut path = Path::default();
        for &cell in house.cells() {
            let (x, y) = self.geometry.within(cell, place);
            path.append(&shape, |(dx, dy)| (x + dx * radius, y + dy * radius));
        }
        path
    }

    fn is_one_piece(&self, house: &House) -> bool {
        let mut piece = vec![house.cells()[0]];
        let mut done = 0;
        while let Some(&cell) = piece.get(done) {
            for next in self.rules.shape().neighbours(cell) {
                if house.cells().contains(&next) && !piece.contains(&next) {
                    piece.push(next);
                }
            }
            done += 1;
        }
        piece.len() == house.cells().len()
    }
}

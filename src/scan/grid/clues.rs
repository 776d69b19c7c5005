//! The cages and marks of a grid. They are read first and rubbed out, which leaves a plain grid.

use kurbo::{Point, Rect};

use super::{GridExtras, Reading, Scene, cages, side_marks};
use crate::figure::legend;
use crate::model::{Cell, Clue, ClueKind, Rule, RuleSet, Rules, Shape};
use crate::scan::canvas::{Canvas, Corners, Glyph, Layer, Outline, Tint};
use crate::scan::lattice::Lattice;

/// How far one of our own marks may be from its size, in cells.
const TOLERANCE: f64 = 0.012;

#[derive(Default)]
pub(super) struct SeenClues {
    pub clues: Vec<Clue>,
    /// The layers that they are painted in.
    pub layers: Vec<Layer>,
    /// Why some ink that looks like a clue is none that is known.
    pub fault: Option<String>,
    /// Whether the colours of the cells show the cages, and so no other rule.
    pub are_colors_cages: bool,
}

/// What can be seen in and just around a grid.
pub(super) struct GridInk<'a> {
    pub scene: &'a Scene<'a>,
    pub lattice: &'a Lattice,
    pub shape: Shape,
    pub pitch: f64,
    pub outlines: Vec<&'a Outline>,
    pub glyphs: Vec<&'a Glyph>,
}

impl SeenClues {
    /// `None` for a grid without any.
    pub fn read(scene: &Scene<'_>, lattice: &Lattice) -> Option<Self> {
        let (bounds, pitch) = (lattice.bounds(), lattice.pitch());
        let shows = |at: Rect, layer| {
            bounds.inset(0.1 * pitch).contains_rect(at) && !scene.layers.hide(at, layer)
        };
        let ink = GridInk {
            scene,
            lattice,
            shape: lattice.shape()?,
            pitch,
            outlines: scene
                .canvas
                .outlines
                .iter()
                .filter(|it| shows(it.bounds, it.layer))
                .collect(),
            glyphs: scene
                .canvas
                .glyphs
                .iter()
                .filter(|it| shows(it.ink, it.layer))
                .collect(),
        };
        let mut seen = Self::default();
        for pieces in ink.outlines.chunk_by(|a, b| a.layer == b.layer) {
            if let Some(clues) = ink
                .parities(pieces)
                .or_else(|| Some(vec![ink.path(pieces)?]))
            {
                seen.clues.extend(clues);
                seen.layers.push(pieces[0].layer);
            }
        }
        side_marks::read(&ink, &mut seen);
        cages::read(&ink, &mut seen);
        if ink.has_numbers_outside() {
            seen.fault = Some(
                "it has numbers beside its rows and columns, whose rule is not known here".into(),
            );
        }
        seen.layers.sort_unstable();
        (!seen.clues.is_empty() || seen.fault.is_some()).then_some(seen)
    }

    /// What is left near the grid.
    pub fn erased_from(&self, canvas: &Canvas, lattice: &Lattice) -> Canvas {
        let mut rest = canvas.near(lattice.bounds().inset(lattice.pitch()));
        rest.retain(|layer| self.layers.binary_search(&layer).is_err());
        rest.areas.retain(|_| !self.are_colors_cages);
        rest
    }

    /// Until a label says otherwise, a missing mark is taken to say nothing.
    pub fn add_to(mut self, reading: Reading, flags: RuleSet) -> Result<Reading, String> {
        // An answer is judged by its digits, and a picture not at all.
        let is_puzzle =
            reading.marks < GridExtras::Solving && reading.symbols.iter().any(Option::is_none);
        if flags.carrier(ClueKind::Bar).is_some() && flags.carrier(ClueKind::White).is_none() {
            let dots = self
                .clues
                .iter_mut()
                .filter(|it| it.kind() == ClueKind::White);
            dots.for_each(|dot| *dot = Clue::new(ClueKind::Bar, dot.cells().to_vec()));
        }
        let own: RuleSet = self
            .clues
            .iter()
            .map(|it| Rule::carrying(it.kind(), false))
            .collect();
        let plain = &reading.rules;
        let rules = Rules::of_parts(
            plain.shape(),
            plain.set().union(own),
            plain.regions().cloned(),
            self.clues,
        );
        match self
            .fault
            .map_or(rules.map_err(|error| error.message().to_owned()), Err)
        {
            Ok(rules) => Ok(Reading { rules, ..reading }),
            Err(fault) if is_puzzle => Err(fault),
            Err(_) => Ok(reading),
        }
    }
}

impl GridInk<'_> {
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        Some(self.shape.cell(self.lattice.index_at(point)?))
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        self.lattice.cell(self.shape.index(cell))
    }

    /// The cell in whose middle a grey fill stands that reaches so far from it.
    fn centred(&self, outline: &Outline, reach: f64, corners: Corners) -> Option<Cell> {
        let (bounds, cell) = (outline.bounds, self.cell_at(outline.bounds.center())?);
        let is_near = |length: f64, cells: f64| (length / self.pitch - cells).abs() < TOLERANCE;
        let is_it = outline.stroke.is_none()
            && outline.form.corners == corners
            && outline.tint.shows_on(Tint::WHITE)
            && (corners == Corners::Square || outline.is_round())
            && is_near(bounds.width(), 2.0 * reach)
            && is_near(bounds.height(), 2.0 * reach)
            && is_near(bounds.center().distance(self.rect(cell).center()), 0.0);
        is_it.then_some(cell)
    }

    fn parities(&self, pieces: &[&Outline]) -> Option<Vec<Clue>> {
        let parity = |piece: &&Outline| match self.centred(piece, legend::ODD_DISC, Corners::Free) {
            Some(cell) => Some(Clue::new(ClueKind::Odd, [cell])),
            None => Some(Clue::new(
                ClueKind::Even,
                [self.centred(piece, legend::EVEN_SQUARE, Corners::Square)?],
            )),
        };
        pieces.iter().map(parity).collect()
    }

    /// A thermometer is a bulb and its steps. An arrow has a ring's two edges first, and two barbs last.
    fn path(&self, pieces: &[&Outline]) -> Option<Clue> {
        let (kind, start, steps) =
            match (self.centred(pieces[0], legend::BULB, Corners::Free), pieces) {
                (Some(bulb), [_, steps @ ..]) => (ClueKind::Thermo, bulb, steps),
                (None, [ring, _, steps @ .., _, _]) => (
                    ClueKind::Arrow,
                    self.centred(ring, legend::RING, Corners::Free)?,
                    steps,
                ),
                _ => return None,
            };
        let mut cells = vec![start];
        for step in steps {
            let from = self.rect(cells[cells.len() - 1]).center();
            let offset = (step.bounds.center() - from) / self.pitch;
            let whole = |part: f64| {
                if part.abs() < 0.25 {
                    0.0
                } else {
                    part.signum() * self.pitch
                }
            };
            cells.push(self.cell_at(from + (whole(offset.x), whole(offset.y)))?);
        }
        (cells.len() > 1).then(|| Clue::new(kind, cells))
    }

    /// Whether numbers stand above several columns and left of several rows, and do not just count them.
    fn has_numbers_outside(&self) -> bool {
        let (bounds, pitch) = (self.lattice.bounds(), self.pitch);
        let count = |strip: Rect, line_of: &dyn Fn(Point) -> Option<usize>| {
            let digits = self
                .scene
                .canvas
                .glyphs
                .iter()
                .filter(|it| strip.contains_rect(it.ink));
            let mut lines = Vec::new();
            for glyph in digits {
                let (digit, line) = glyph
                    .character
                    .and_then(|it| it.to_digit(10))
                    .zip(line_of(glyph.ink.center()))?;
                lines
                    .extend((digit as usize != line + 1 && digit as usize != line).then_some(line));
            }
            lines.sort_unstable();
            lines.dedup();
            Some(lines.len())
        };
        let above = Rect::new(bounds.x0, bounds.y0 - pitch, bounds.x1, bounds.y0);
        let left = Rect::new(bounds.x0 - pitch, bounds.y0, bounds.x0, bounds.y1);
        let columns = count(above, &|at| {
            Some(
                self.cell_at(Point::new(at.x, bounds.center().y + 1.0))?
                    .column(),
            )
        });
        let rows = count(left, &|at| {
            Some(
                self.cell_at(Point::new(bounds.center().x + 1.0, at.y))?
                    .row(),
            )
        });
        self.shape.size() <= 9 && columns >= Some(3) && rows >= Some(3)
    }
}

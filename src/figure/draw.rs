//! A figure at a size: the layers in their order, the large symbols and the mark of a draft.

use super::board::{EmptyGrid, has_color_shapes};
use super::{
    Drawing, Figure, Geometry, GridLabel, Ink, Least, Paint, Path, Role, Shading, SymbolRow,
    Symbols, legend,
};
use crate::model::{Cell, ClueKind, Digit, Grid, Regions};

/// The share of a draft's square that its banner takes, and the gap below it.
const BANNER: f64 = 0.07;
const BANNER_GAP: f64 = 0.025;
/// The type of a rule's label: its share of the square, the sizes in points that it keeps between,
/// and the height of its line and the width of a capital, in ems.
const LABEL: f64 = 0.04;
const LABEL_PT: (f64, f64) = (5.5, 12.0);
const LABEL_LINE: f64 = 1.3;
const CAPITAL: f64 = 0.66;
/// The size of a solver's digit, beside a given's.
const ENTRY_SCALE: f64 = 0.94;
/// The side of a picture beside the type size of a digit, and a solver's picture beside a given.
const PICTURE_SCALE: (f64, f64) = (1.16, 0.72);

impl Figure {
    /// The figure in a square of this side. Type is never below `least`, even if it then crowds
    /// its cell: see [`Self::least_side`].
    pub(crate) fn draw(&self, side_pt: f64, least: Least) -> Drawing {
        let geometry = self.geometry(side_pt, least);
        let board = EmptyGrid {
            rules: self.rules(),
            ink: self.style.ink,
            geometry,
        };
        let mut drawing = Drawing {
            side: side_pt,
            items: Vec::new(),
        };
        board.draw_shading(&mut drawing);
        if self.role != Role::Picture || self.style.ink == Ink::Color {
            board.draw_shared(&mut drawing);
        }
        self.draw_plain_shading(&mut drawing, &geometry);
        self.draw_highlights(&mut drawing, &geometry);
        let shows_clues = self.shows_clues(&geometry, least);
        if shows_clues {
            self.draw_clues_beneath(&mut drawing, &geometry);
        }
        board.draw_lines(&mut drawing);
        if shows_clues {
            self.draw_cages(&mut drawing, &geometry, least);
            self.draw_clues_between(&mut drawing, &geometry, least);
        }
        board.draw_shapes(&mut drawing);
        if self.role == Role::Draft {
            draw_banner(&mut drawing, &geometry, least);
        }
        self.draw_labels(&mut drawing, least);
        match self.is_pictured() {
            true => self.draw_pictures(&mut drawing, &geometry, least),
            false => self.draw_symbols(&mut drawing, &geometry, least),
        }
        self.draw_pencil(&mut drawing, &geometry, least);
        drawing
    }

    /// Where [`Self::draw`] puts the cells.
    pub(crate) fn geometry(&self, side_pt: f64, least: Least) -> Geometry {
        let top = match self.role {
            Role::Draft => side_pt * (BANNER + BANNER_GAP),
            _ => 0.0,
        };
        let taken = top + self.labels_height(side_pt, least);
        Geometry::new(
            self.rules(),
            self.style.lines,
            (taken / 2.0, top),
            side_pt - taken,
            least,
        )
    }

    /// What the labels of its rules take from the height of its grid, and so from the width.
    pub(crate) fn labels_height(&self, side_pt: f64, least: Least) -> f64 {
        self.labels().count() as f64 * LABEL_LINE * self.label_size(side_pt, least)
    }

    /// What the grid does not show of its rules, from the top line.
    fn labels(&self) -> impl DoubleEndedIterator<Item = &'static str> + use<> {
        self.labels_as(self.role)
    }

    fn labels_as(&self, role: Role) -> impl DoubleEndedIterator<Item = &'static str> + use<> {
        let (is_answer, language) = (
            role == Role::Answer || self.solution.is_some(),
            self.style.language,
        );
        GridLabel::of(self.rules(), is_answer)
            .into_iter()
            .map(move |it| it.text(language))
    }

    fn label_size(&self, side: f64, least: Least) -> f64 {
        // In a tiny figure it gives way, to leave the grid its room.
        let widest = self.labels().map(str::len).max().unwrap_or(0) as f64 * CAPITAL;
        let size = (LABEL * side)
            .clamp(LABEL_PT.0, LABEL_PT.1)
            .min(side / widest.max(8.0));
        // A sentence is set smaller than a name.
        let size = if widest > 9.0 {
            (0.72 * size).max(size.min(LABEL_PT.0))
        } else {
            size
        };
        size.max(least.type_pt).min(side / 4.0)
    }

    fn draw_labels(&self, drawing: &mut Drawing, least: Least) {
        let size = self.label_size(drawing.side, least);
        for (line, label) in self.labels().rev().enumerate() {
            drawing.text(SymbolRow {
                middle: drawing.side - size * (line as f64 * LABEL_LINE + 0.45),
                size,
                bold: true,
                paint: Paint::BLACK,
                symbols: vec![(drawing.side / 2.0, label)],
            });
        }
    }

    /// The smallest side at which type of the least size still sits well in its cell.
    pub(crate) fn least_side(&self, least: Least) -> f64 {
        self.least_side_as(self.role, least)
    }

    /// The same for its puzzle in another role. A small answer does without cages and marks.
    pub(crate) fn least_side_as(&self, role: Role, least: Least) -> f64 {
        const TIGHTEST: f64 = 1.18;
        let type_in_cells = match self.pencil_marks().is_empty() {
            true => self.symbol_size(),
            false => self.pencil_size(),
        };
        let mut cell = least.type_pt / (type_in_cells * TIGHTEST);
        if role != Role::Answer && self.solution.is_none() {
            cell = cell.max(self.least_cell_of_clues(least));
        }
        let shape = self.rules().shape();
        let brackets = if shape.overlap().is_some_and(legend::has_brackets) {
            2.0 * legend::BRACKET
        } else {
            0.0
        };
        let grid = cell * (shape.extent() as f64 + brackets) + least.line_pt * legend::WALL_RATIO;
        let size = (LABEL * grid).max(LABEL_PT.0).max(least.type_pt);
        self.labels_as(role).fold(grid, |side, label| {
            (side + LABEL_LINE * size).max(label.len() as f64 * CAPITAL * size)
        })
    }

    /// Whether it can show a capital: as a symbol, in a label, or on the banner of a draft.
    pub(crate) fn has_letters(&self) -> bool {
        let last = Digit::from_index(self.rules().shape().size() - 1);
        self.role == Role::Draft
            || self.labels().next().is_some()
            || self.has_clue(|kind| matches!(kind, ClueKind::X | ClueKind::V))
            || self.style.symbols.text(last).contains(char::is_alphabetic)
    }

    pub(super) fn has_wide_symbols(&self) -> bool {
        self.style.symbols == Symbols::Numbers && self.rules().shape().size() > 9
    }

    /// The type size of a given, in cells.
    fn symbol_size(&self) -> f64 {
        let in_pieces = |regions: &Regions| !regions.is_connected();
        let has_shapes = has_color_shapes(self.rules(), self.style.ink)
            || self.rules().regions().is_some_and(in_pieces);
        match (self.has_wide_symbols(), has_shapes) {
            (false, false) => 0.64,
            (false, true) | (true, false) => 0.56,
            (true, true) => 0.5,
        }
    }

    fn draw_plain_shading(&self, drawing: &mut Drawing, geometry: &Geometry) {
        // A highlight must be the only grey of a lesson, and a user's pictures stand on white.
        if !self.rules().set().is_empty() || self.role == Role::Picture || self.pictures.is_some() {
            return;
        }
        let shape = self.rules().shape();
        let is_given = |cell: Cell| self.givens().get(cell).is_some();
        let is_on_diagonal = |cell: Cell| {
            cell.row() == cell.column() || cell.row() + cell.column() + 1 == shape.size()
        };
        let agreeing = shape
            .cells()
            .filter(|&cell| is_given(cell) == is_on_diagonal(cell))
            .count();
        // It would pass for the diagonal rule.
        let makes_a_cross = agreeing == 0 || agreeing == shape.cells().count();
        let is_shaded = |&cell: &Cell| match self.style.shading {
            Shading::None => false,
            // It would muddy the small digits of an answer.
            Shading::Boxes if self.solution.is_some() => false,
            Shading::Boxes => {
                (cell.row() / shape.box_height() + cell.column() / shape.box_width()) % 2 == 1
            }
            Shading::Givens => is_given(cell) && !makes_a_cross,
        };
        let mut path = Path::default();
        for cell in shape.cells().filter(is_shaded) {
            path.rectangle(
                geometry.within(cell, (0.0, 0.0)),
                geometry.within(cell, (1.0, 1.0)),
            );
        }
        drawing.fill(path, legend::PLAIN_SHADING);
    }

    /// How much of its size a symbol keeps, and how far down it moves to be clear of a sum.
    fn room_among_clues(&self, geometry: &Geometry, least: Least) -> (f64, f64) {
        match self.shows_clues(geometry, least) {
            false => (1.0, 0.0),
            true if self.has_clue(|kind| kind == ClueKind::Cage) => {
                (self.scale_among_clues(), 0.07 * geometry.cell)
            }
            true => (self.scale_among_clues(), 0.0),
        }
    }

    fn scale_among_clues(&self) -> f64 {
        match self.rules().clues() {
            [] => 1.0,
            _ if self.has_clue(|kind| kind == ClueKind::Cage) => 0.8,
            _ => 0.88,
        }
    }

    /// The type size of a solver's digit, in cells.
    pub(super) fn entry_size(&self) -> f64 {
        ENTRY_SCALE * self.scale_among_clues() * self.symbol_size()
    }

    fn draw_pictures(&self, drawing: &mut Drawing, geometry: &Geometry, least: Least) {
        let (scale, drop) = self.room_among_clues(geometry, least);
        let side = scale * scale * PICTURE_SCALE.0 * self.symbol_size() * geometry.cell;
        for (cell, digit) in self.shown().filled() {
            // A ring needs room around what it points at.
            let is_large =
                self.givens().get(cell).is_some() && !self.marks.circled.contains(&(cell, digit));
            let scale = if is_large { 1.0 } else { PICTURE_SCALE.1 };
            let (x, y) = geometry.centre(cell);
            self.add_picture(drawing, digit, (x, y + drop), side * scale);
        }
    }

    fn draw_symbols(&self, drawing: &mut Drawing, geometry: &Geometry, least: Least) {
        let (shape, size) = (self.rules().shape(), self.rules().shape().extent());
        let (scale, drop) = self.room_among_clues(geometry, least);
        let (entries, type_size) = (self.entries(), scale * self.symbol_size() * geometry.cell);
        let entry_paint = legend::entry(self.style.ink);
        let givens_are_bold = self.sets_givens_apart();
        let row = |row: usize, grid: &Grid, scale: f64, bold: bool, paint: Paint| SymbolRow {
            middle: geometry.centre(Cell::new(row, 0)).1 + drop,
            size: (type_size * scale).max(least.type_pt),
            bold,
            paint,
            symbols: (0..size)
                .map(|column| Cell::new(row, column))
                .filter(|&cell| shape.contains(cell))
                .filter_map(|cell| {
                    Some((
                        geometry.centre(cell).0,
                        self.style.symbols.text(grid.get(cell)?),
                    ))
                })
                .collect(),
        };
        for number in 0..size {
            drawing.text(row(
                number,
                self.givens(),
                1.0,
                givens_are_bold,
                Paint::BLACK,
            ));
            drawing.text(row(number, &entries, ENTRY_SCALE, false, entry_paint));
        }
    }
}

fn draw_banner(drawing: &mut Drawing, geometry: &Geometry, least: Least) {
    let (side, height) = (drawing.side, drawing.side * BANNER);
    let left = geometry.origin.0 - geometry.wall / 2.0;
    let mut banner = Path::default();
    banner.rectangle((left, 0.0), (side - left, height));
    drawing.fill(banner, Paint::BLACK);
    drawing.text(SymbolRow {
        middle: height / 2.0,
        size: (height * 0.75).max(least.type_pt),
        bold: true,
        paint: Paint::WHITE,
        symbols: vec![(side / 2.0, legend::DRAFT)],
    });
}

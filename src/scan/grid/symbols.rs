//! The text in a lattice: large symbols, pencil marks and labels.

use std::collections::BTreeSet;

use kurbo::Rect;

use super::Scene;
use crate::figure::is_coloring;
use crate::model::{CellSet, Shape};
use crate::scan::alphabet::{Symbol, distinct};
use crate::scan::canvas::{Corners, Glyph, Outline, Tint, probes};
use crate::scan::lattice::Lattice;

/// Type under this share of the largest in the grid is a pencil mark or a label.
const SMALL: f64 = 0.62;
/// What some programs print in an empty cell.
const FILLERS: &str = ".·∙•_-–—−";

pub(super) struct GridText {
    /// Those of one grid.
    columns: usize,
    shape: Option<Shape>,
    pub symbols: Vec<Option<Symbol>>,
    /// The cells whose large type is no one symbol, and what is the matter.
    faults: Vec<(usize, CellFault)>,
    pub has_pencil_marks: bool,
    /// The height of the ink of the largest symbol.
    pub height: Option<f64>,
    /// Whether it has text, and all of that is askew.
    is_askew: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum CellFault {
    Unknown,
    Cut,
    Crowded,
}

/// A glyph that can be seen, and its cell.
type CellGlyph = (usize, Glyph);

impl GridText {
    /// Fails with the number of quarter turns, if most of the text is not level.
    pub fn read(scene: &Scene<'_>, lattice: &Lattice) -> Result<Self, usize> {
        let mut glyphs = visible(scene, lattice);
        let mut counts = [0; 4];
        for turns in glyphs.iter().filter_map(|(_, glyph)| glyph.quarter_turns()) {
            counts[turns] += 1;
        }
        if let Some(turns) = (1..4)
            .max_by_key(|&turns| counts[turns])
            .filter(|&turns| counts[turns] > counts[0])
        {
            return Err(turns);
        }
        let is_askew = counts[0] == 0 && glyphs.len() > lattice.columns.len();
        glyphs.retain(|(_, glyph)| glyph.quarter_turns() == Some(0));
        let columns = lattice.shape().map_or(lattice.columns.len(), Shape::size);
        if columns <= 9 {
            drop_watermark(&mut glyphs);
        }
        glyphs.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.ink.x0.total_cmp(&b.1.ink.x0)));
        glyphs.dedup_by(|a, b| a.1.is_struck_with(&b.1));

        let least = least_large_size(&glyphs, lattice, || has_highlights(scene, lattice));
        let (large, small): (Vec<_>, Vec<_>) =
            glyphs.iter().partition(|(_, glyph)| glyph.size >= least);
        let mut text = Self {
            columns,
            shape: lattice.shape(),
            symbols: vec![None; lattice.cell_count()],
            faults: Vec::new(),
            has_pencil_marks: false,
            height: large
                .iter()
                .map(|(_, glyph)| glyph.ink.height())
                .reduce(f64::max),
            is_askew,
        };
        for cell in large.chunk_by(|a: &CellGlyph, b| a.0 == b.0) {
            match symbol(cell) {
                Ok(symbol) => text.symbols[cell[0].0] = Some(symbol),
                Err(fault) => text.faults.push((cell[0].0, fault)),
            }
        }
        text.empty_zeros();
        text.add_images(scene, lattice);
        text.has_pencil_marks =
            !small.is_empty() && small.iter().all(|mark| text.may_be_pencilled(mark));
        Ok(text)
    }

    /// Images are symbols in a grid without any others, if there are no more kinds of them than digits.
    fn add_images(&mut self, scene: &Scene<'_>, lattice: &Lattice) {
        if self.symbol_count() > 0 || !scene.allowance.affords(scene.canvas.images.len()) {
            return;
        }
        let mut symbols = self.symbols.clone();
        for image in &scene.canvas.images {
            let index = lattice.index_at(image.bounds.center());
            let index = index.filter(|&it| {
                lattice.cell(it).inset(1.0).contains_rect(image.bounds)
                    && !scene.layers.hide(image.bounds, image.layer)
            });
            if let Some((index, number)) = index.zip(image.symbol)
                && symbols[index].replace(Symbol::Image(number)).is_some()
            {
                self.faults.push((index, CellFault::Crowded));
            }
        }
        if distinct(&symbols).len() <= self.columns {
            self.symbols = symbols;
        }
    }

    /// More zeros than a symbol can have cells stand for empty cells.
    fn empty_zeros(&mut self) {
        let is_zero = |symbol: &Option<Symbol>| *symbol == Some(Symbol::Number(0));
        if self.symbols.iter().filter(|symbol| is_zero(symbol)).count() > self.columns + 1 {
            self.symbols
                .iter_mut()
                .filter(|symbol| is_zero(symbol))
                .for_each(|zero| *zero = None);
        }
    }

    /// Small type is a label if it stands beside a large symbol, or is no symbol itself.
    fn may_be_pencilled(&self, (index, glyph): &CellGlyph) -> bool {
        let is_lettered = || {
            self.columns > 9
                || !self
                    .symbols
                    .iter()
                    .any(|it| matches!(it, Some(Symbol::Number(_))))
        };
        let is_symbol =
            |it: char| it.is_ascii_digit() || it == ',' || it.is_alphabetic() && is_lettered();
        self.symbols[*index].is_none() && glyph.character.is_none_or(is_symbol)
    }

    fn symbol_count(&self) -> usize {
        self.symbols.iter().flatten().count()
    }

    pub fn is_full(&self) -> bool {
        self.symbols.iter().all(Option::is_some)
    }

    /// The cells with large type. The lattice must be of a sudoku's size.
    pub fn filled(&self) -> CellSet {
        let symbols = (0..self.symbols.len()).filter(|&index| self.symbols[index].is_some());
        symbols
            .chain(self.faults.iter().map(|&(index, _)| index))
            .collect()
    }

    /// Whether so many cells hold words or long numbers that it is an ordinary table.
    pub fn is_prose(&self) -> bool {
        let crowded = self
            .faults
            .iter()
            .filter(|(_, fault)| *fault == CellFault::Crowded)
            .count();
        crowded > 2 && 4 * crowded > self.symbol_count()
    }

    /// Whether its cells hold a few kinds of letter or small number.
    pub fn is_symbolic(&self) -> bool {
        let side = self.columns.max(self.symbols.len() / self.columns);
        let most = side.clamp(16, 25);
        let is_large =
            |it: &Symbol| matches!(*it, Symbol::Number(number) if usize::from(number) > most);
        let kinds = distinct(&self.symbols);
        self.symbol_count() + self.faults.len() >= 4
            && kinds.len() <= most
            && !kinds.iter().any(is_large)
    }

    /// Whether it is symbolic, with a symbol seldom twice in a row or a column.
    pub fn is_latin(&self) -> bool {
        self.is_symbolic() && 8 * self.repeats_in_lines() <= self.symbol_count()
    }

    /// How many symbols repeat an earlier one of their row, and how many one of their column.
    pub fn repeats_in_lines(&self) -> usize {
        self.repeats(|index| index / self.columns) + self.repeats(|index| index % self.columns)
    }

    /// Whether it reads as a classic sudoku, for a grid whose lines are all alike.
    pub fn suits_boxes(&self, shape: Shape) -> bool {
        let in_boxes = self.repeats(|index| shape.box_of(shape.cell(index)));
        self.is_latin()
            && distinct(&self.symbols).len() <= shape.size()
            && 16 * in_boxes <= self.symbol_count()
    }

    /// How many symbols repeat an earlier one of their group.
    fn repeats(&self, group: impl Fn(usize) -> usize) -> usize {
        let filled = self.symbols.iter().enumerate();
        let mut pairs: Vec<_> = filled
            .filter_map(|(index, symbol)| Some((group(index), (*symbol)?)))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        self.symbol_count() - pairs.len()
    }

    pub fn fault(&self) -> Option<String> {
        if self.is_askew {
            return Some("its symbols are askew".into());
        }
        let &(index, fault) = self.faults.first()?;
        let cell = self.shape?.cell(index);
        Some(match fault {
            CellFault::Unknown => format!("the font does not say which symbol is in {cell}"),
            CellFault::Cut => format!("the symbol in {cell} is cropped or partly covered"),
            CellFault::Crowded => format!("{cell} holds more than one symbol"),
        })
    }
}

/// The glyphs that fit a cell and show there.
fn visible(scene: &Scene<'_>, lattice: &Lattice) -> Vec<CellGlyph> {
    let bounds = lattice.bounds();
    let place = |glyph: &Glyph| {
        let centre = glyph.ink.center();
        let index = lattice.index_at(centre)?;
        let is_covered = |&point: &_| {
            scene
                .layers
                .hide(Rect::from_points(point, point), glyph.layer)
        };
        let covered = probes(glyph.ink, 0.6)
            .into_iter()
            .filter(is_covered)
            .count();
        let shows = covered < 5
            && glyph.tint.shows_on(scene.layers.color_under(centre, glyph.layer))
            // Anything larger is a watermark.
            && glyph.ink.size().max_side() < 1.1 * lattice.cell(index).size().max_side()
            && !glyph.character.is_some_and(|it| FILLERS.contains(it) || is_coloring(it));
        let is_cut = glyph.is_cut || covered > 0;
        shows.then_some((index, Glyph { is_cut, ..*glyph }))
    };
    let inside = (scene.canvas.glyphs.iter()).filter(|glyph| bounds.contains(glyph.ink.center()));
    inside.filter_map(place).collect()
}

/// Faint words among dark digits are a watermark.
fn drop_watermark(glyphs: &mut Vec<CellGlyph>) {
    let is_digit = |glyph: &Glyph| glyph.character.is_some_and(|it| it.is_ascii_digit());
    let is_faint = |glyph: &Glyph| glyph.tint.contrast(Tint::WHITE) < 0.35;
    if glyphs
        .iter()
        .any(|(_, glyph)| is_digit(glyph) && !is_faint(glyph))
    {
        glyphs.retain(|(_, glyph)| is_digit(glyph) || !is_faint(glyph));
    }
}

/// Whether some cells, and not all, have a rounded square.
fn has_highlights(scene: &Scene<'_>, lattice: &Lattice) -> bool {
    let is_tile = |outline: &&Outline| {
        let size = outline.bounds.size() / lattice.pitch();
        outline.form.corners == Corners::Round && size.min_side() > 0.6 && size.max_side() < 1.5
    };
    let tiles: BTreeSet<usize> = (scene.canvas.outlines.iter().filter(is_tile))
        .filter_map(|it| lattice.index_at(it.bounds.center()))
        .collect();
    (1..lattice.cell_count()).contains(&tiles.len())
}

/// The size that parts large symbols from pencil marks.
fn least_large_size(
    glyphs: &[CellGlyph],
    lattice: &Lattice,
    has_highlights: impl Fn() -> bool,
) -> f64 {
    let cells = || glyphs.chunk_by(|a, b| a.0 == b.0);
    let is_centred = |cell: &[CellGlyph]| {
        let ink = cell
            .iter()
            .fold(cell[0].1.ink, |ink, (_, glyph)| ink.union(glyph.ink));
        let offset = ink.center() - lattice.cell(cell[0].0).center();
        cell.len() <= 2
            && offset.x.abs() < 0.1 * lattice.pitch()
            && offset.y.abs() < 0.2 * lattice.pitch()
    };
    // An answer may have its givens in much larger type than the rest.
    if cells().count() == lattice.cell_count() && cells().all(is_centred) {
        return 0.0;
    }
    let largest = glyphs
        .iter()
        .map(|(_, glyph)| glyph.size)
        .fold(0.0, f64::max);
    let crowded = cells().filter(|cell| cell.len() > 2).count();
    match largest < 0.35 * lattice.pitch() && (4 * crowded > cells().count() || has_highlights()) {
        true => f64::INFINITY,
        false => SMALL * largest,
    }
}

/// The one symbol that the large glyphs of a cell spell, from left to right.
fn symbol(cell: &[CellGlyph]) -> Result<Symbol, CellFault> {
    let character = |(_, glyph): &CellGlyph| match glyph.is_cut {
        true => Err(CellFault::Cut),
        false => glyph.character.ok_or(CellFault::Unknown),
    };
    match cell {
        [only] => character(only).map(|it| match it.to_digit(10) {
            Some(number) => Symbol::Number(number as u8),
            None => Symbol::Sign(it.to_uppercase().next().unwrap_or(it)),
        }),
        [left, right] => {
            let (tens, units) = (
                character(left)?.to_digit(10),
                character(right)?.to_digit(10),
            );
            let offset = right.1.ink.center() - left.1.ink.center();
            let is_beside = offset.x > 0.25 * left.1.size && offset.y.abs() < 0.3 * left.1.size;
            let number = tens
                .zip(units)
                .filter(|_| is_beside)
                .ok_or(CellFault::Crowded)?;
            Ok(Symbol::Number((10 * number.0 + number.1) as u8))
        }
        _ => Err(CellFault::Crowded),
    }
}

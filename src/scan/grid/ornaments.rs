//! What is drawn in a grid, besides its lines, its fills and its text. See `figure::legend`.

use kurbo::Rect;

use super::symbols::GridText;
use super::{GridExtras, Scene, added_houses, classify};
use crate::model::{CellSet, HouseKind, Rule, RuleSet, Shape};
use crate::scan::canvas::{Corners, Outline, Tint};
use crate::scan::lattice::Lattice;

/// The side of the largest emblem, in cells.
const EMBLEM: f64 = 0.26;

/// The ornaments of a lattice of a sudoku's size.
#[derive(Default)]
pub(super) struct Ornaments {
    /// For each cell, the kind of small shape at its top left, which stands for a colour.
    color_emblems: Vec<Option<usize>>,
    /// The same at its bottom right, which stands for a region.
    region_emblems: Vec<Option<usize>>,
    /// Cells with a rounded square.
    highlighted: CellSet,
    /// Cells with a filled shape that could be a digit.
    outlined: CellSet,
    /// Cells with an image.
    pictured: CellSet,
    /// Cells with anything else.
    marked: CellSet,
    /// Those other shapes, each with its cell.
    pub shapes: Vec<(usize, Outline)>,
    /// Whether a line or band runs down the falling diagonal, and up the rising one.
    diagonals: [bool; 2],
    /// The top left cells of the frames round three cells by three.
    frames: CellSet,
    has_arrows: bool,
    /// Whether an image lies in it or over it.
    has_image: bool,
}

impl Ornaments {
    pub fn read(scene: &Scene<'_>, lattice: &Lattice, text: &GridText) -> Self {
        let near = lattice.bounds().inset(0.3 * lattice.pitch());
        let mut ornaments = Self::default();
        let mut emblems = [Vec::new(), Vec::new()];
        let shows = |outline: &&Outline| {
            let (bounds, layer) = (outline.bounds, outline.layer);
            near.contains_rect(bounds)
                && !lattice.has_in_gap(bounds)
                && outline
                    .tint
                    .shows_on(scene.layers.color_under(bounds.center(), layer))
                && !scene.layers.hide(bounds.intersect(lattice.bounds()), layer)
        };
        for outline in scene.canvas.outlines.iter().filter(shows) {
            match cell_of(outline.bounds, lattice) {
                Some(index) => match emblem_corner(outline, lattice.cell(index)) {
                    Some(corner) => emblems[corner].push((index, outline)),
                    None => ornaments.add_small(outline, index, lattice, text),
                },
                None => ornaments.add_large(outline, lattice),
            }
        }
        [ornaments.color_emblems, ornaments.region_emblems] =
            emblems.map(|all| emblem_kinds(all, lattice));
        for image in &scene.canvas.images {
            ornaments.has_image |= near.contains_rect(image.bounds);
            if let Some(index) = cell_of(image.bounds, lattice) {
                ornaments.pictured.insert(index);
            }
        }
        ornaments
    }

    fn add_small(&mut self, outline: &Outline, index: usize, lattice: &Lattice, text: &GridText) {
        let (cell, size) = (lattice.cell(index), outline.bounds.size());
        let fills_cell = size.width > 0.6 * cell.width() && size.height > 0.6 * cell.height();
        let has_digit_height = match text.height {
            Some(height) => (0.7..1.3).contains(&(size.height / height)),
            None => size.height > 0.15 * cell.height(),
        };
        match outline.form.corners {
            Corners::Square if fills_cell => {}
            Corners::Round if fills_cell => self.highlighted.insert(index),
            _ if outline.stroke.is_none() && has_digit_height && size.height > 1.1 * size.width => {
                self.outlined.insert(index);
            }
            _ => {
                self.marked.insert(index);
                self.shapes.push((index, *outline));
            }
        }
    }

    fn add_large(&mut self, outline: &Outline, lattice: &Lattice) {
        let Outline { bounds, form, .. } = *outline;
        let cell = lattice.cell_size();
        let spans = |cells: usize| {
            let is_about = |length: f64, side: f64| (length / side - cells as f64).abs() < 0.5;
            is_about(bounds.width(), cell.width) && is_about(bounds.height(), cell.height)
        };
        let covers_grid = bounds.area() > 0.8 * lattice.bounds().area();
        match form.corners {
            Corners::Free if covers_grid && form.fullness < 0.25 => {
                self.diagonals[0] |= form.lean > -0.05;
                self.diagonals[1] |= form.lean < 0.05;
            }
            Corners::Free => {
                self.has_arrows |= !form.is_closed
                    && outline.stroke.is_some()
                    && bounds.size().min_side() > 0.3 * lattice.pitch()
                    && outline.tint.contrast(Tint::WHITE) > 0.25;
            }
            _ if spans(3) && outline.stroke.is_some() => {
                let corner = bounds.origin() + cell.to_vec2() / 2.0;
                lattice
                    .index_at(corner)
                    .into_iter()
                    .for_each(|index| self.frames.insert(index));
            }
            // A level or upright line through the middle of several cells.
            _ => {
                self.has_arrows |= outline.stroke.is_some()
                    && !form.is_closed
                    && runs_through_cells(bounds, lattice)
            }
        }
    }

    pub fn region_emblem(&self, index: usize) -> Option<usize> {
        self.region_emblems[index]
    }

    /// Whether outlines or images stand in for the digits of as many cells as a sparse puzzle has
    /// givens, which is a fifth. A table of photographs has an image in every cell.
    pub fn stand_for_digits(&self, shape: Shape, text: &GridText) -> bool {
        let fewest = shape.cell_count().div_ceil(5);
        let (outlined, pictured) = (self.outlined.len(), self.pictured.len());
        text.filled().len() < outlined.max(pictured)
            && (outlined >= fewest || (fewest..shape.cell_count()).contains(&pictured))
    }

    /// Why the grid's text is not all its symbols, if so.
    pub fn fault(&self, shape: Shape, text: &GridText) -> Option<String> {
        let filled = text.filled();
        let first_unfilled = |cells: CellSet| {
            (cells - filled)
                .iter()
                .next()
                .map(|index| shape.cell(index))
        };
        if let Some(cell) = first_unfilled(self.outlined).filter(|_| !text.has_pencil_marks) {
            return Some(format!(
                "its digits are drawn as outlines, not set as text, as in {cell}"
            ));
        }
        let is_pictured =
            first_unfilled(self.pictured).is_some() || filled.is_empty() && self.has_image;
        is_pictured.then(|| "its digits are images, not text".into())
    }

    /// The rules that they show, and what is left over.
    pub fn rules(&self, shape: Shape, filled: CellSet) -> (RuleSet, GridExtras) {
        let all: CellSet = (0..shape.cell_count()).collect();
        let union = |houses: &[CellSet]| {
            houses
                .iter()
                .fold(CellSet::EMPTY, |all, &house| all | house)
        };
        let (diagonals, windows) = (
            added_houses(shape, HouseKind::Diagonal),
            added_houses(shape, HouseKind::Window),
        );
        let has_colors = (shape.cells().zip(&self.color_emblems))
            .all(|(cell, &kind)| kind == Some(shape.color_of(cell)));
        let is_framed = |window: &CellSet| {
            window
                .iter()
                .take(1)
                .all(|corner| self.frames.contains(corner))
        };
        let mut marked = self.marked | self.outlined;
        if !has_colors {
            marked = marked
                | all
                    .iter()
                    .filter(|&index| self.color_emblems[index].is_some())
                    .collect();
        }
        let rules = [
            (
                HouseKind::Diagonal,
                self.diagonals == [true; 2] || marked == union(&diagonals),
            ),
            (HouseKind::Color, has_colors),
            (
                HouseKind::Window,
                !windows.is_empty() && (windows.iter().all(is_framed) || marked == union(&windows)),
            ),
        ];
        let decorations = [
            CellSet::EMPTY,
            all,
            filled,
            all - filled,
            union(&diagonals),
            union(&windows),
        ];
        let is_decoration = decorations.contains(&marked);
        let marks = if ![CellSet::EMPTY, all].contains(&self.highlighted)
            || !is_decoration && marked.len() < shape.size()
        {
            GridExtras::Solving
        } else if !is_decoration || self.has_arrows || self.diagonals[0] != self.diagonals[1] {
            GridExtras::Other
        } else {
            GridExtras::None
        };
        (
            rules
                .into_iter()
                .filter_map(|(kind, shows)| Rule::of_houses(kind).filter(|_| shows))
                .collect(),
            marks,
        )
    }
}

/// The cell that holds all of something, unless that is part of a line.
fn cell_of(bounds: Rect, lattice: &Lattice) -> Option<usize> {
    let index = lattice.index_at(bounds.center())?;
    let (cell, margin) = (lattice.cell(index), 0.1 * lattice.pitch());
    let is_clear_of_lines = cell.inset(-margin).contains(bounds.center());
    (is_clear_of_lines && cell.inset(2.0 * margin).contains_rect(bounds)).then_some(index)
}

fn runs_through_cells(bounds: Rect, lattice: &Lattice) -> bool {
    let is_central = |corner| {
        let cell = lattice.index_at(corner).map(|index| lattice.cell(index));
        let is_mid = |offset: f64| offset.abs() < 0.25 * lattice.pitch();
        cell.is_some_and(|cell| {
            is_mid(corner.x - cell.center().x) || is_mid(corner.y - cell.center().y)
        })
    };
    let is_inside = |corner| cell_of(Rect::from_points(corner, corner), lattice).is_some();
    [bounds.origin(), (bounds.x1, bounds.y1).into()]
        .into_iter()
        .all(|corner| is_inside(corner) && is_central(corner))
}

/// 0 for a small filled shape at a cell's top left, and 1 for one at its bottom right.
fn emblem_corner(outline: &Outline, cell: Rect) -> Option<usize> {
    let side = cell.size().min_side();
    let offset = (outline.bounds.center() - cell.center()) / side;
    let is_emblem = outline.stroke.is_none()
        && outline.bounds.size().max_side() < EMBLEM * side
        && offset.x.abs().min(offset.y.abs()) > 0.15
        && offset.x * offset.y > 0.0;
    is_emblem.then_some(usize::from(offset.x > 0.0))
}

/// For each cell, the number of its kind of emblem, in order of appearance.
fn emblem_kinds(mut outlines: Vec<(usize, &Outline)>, lattice: &Lattice) -> Vec<Option<usize>> {
    const TOLERANCE: f64 = 0.03;
    let figures = |&(_, outline): &(usize, &Outline)| {
        let size = outline.bounds.size() / (EMBLEM * lattice.pitch());
        [
            size.width,
            size.height,
            outline.form.fullness,
            outline.form.sag,
            outline.form.points as f64,
        ]
    };
    outlines.sort_by_key(|&(index, _)| index);
    let emblems = || outlines.chunk_by(|a, b| a.0 == b.0);
    let (numbers, _) = classify(emblems(), |one, other| {
        let mut pairs = one
            .iter()
            .flat_map(figures)
            .zip(other.iter().flat_map(figures));
        one.len() == other.len() && pairs.all(|(a, b)| (a - b).abs() < TOLERANCE)
    });
    let mut kinds = vec![None; lattice.cell_count()];
    for (emblem, number) in emblems().zip(numbers) {
        kinds[emblem[0].0] = Some(number);
    }
    kinds
}

//! The figures that a build has placed on a page, against the ink that is there.

mod additions;
mod ink;

use std::ops::RangeInclusive;

use kurbo::{Affine, Point, Rect, Vec2};

use super::allowance::Allowance;
use super::canvas::{Canvas, Layer};
use super::cells::LEAST_SIDE;
use super::lattice::Lattice;
use super::pdf::PdfReader;
use crate::error::{Control, phrase};
use crate::figure::{Figure, Least};
use crate::model::Cell;
use crate::{Code, Error, Result};

/// A figure, and where it is meant to be.
pub(crate) struct Placement<'a> {
    /// Its page, from 1.
    pub page: usize,
    pub figure: &'a Figure,
    /// From its own square to the trimmed page.
    pub transform: Affine,
    /// The side of its own square.
    pub side: f64,
    pub least: Least,
}

/// The layers and the bounds of each placed figure of a page.
pub(super) struct KnownFigures(Vec<(RangeInclusive<Layer>, Rect)>);

/// A placement on a canvas that is turned and scaled so that the figure stands as it was drawn.
struct Upright<'a> {
    placement: &'a Placement<'a>,
    canvas: &'a Canvas,
    /// Where the figure's square starts on the canvas.
    offset: Vec2,
    lattice: Lattice,
}

/// The failure of a build whose pages do not show its grids as they are.
pub(crate) fn spoilt(message: impl Into<String>) -> Error {
    Error::failed(Code::ReadBack, message.into()).advise(phrase![
        "a template must place each grid whole, with nothing over it; ",
        Control::Off("audit"),
        " skips this check"
    ])
}

fn not_as_meant(how: impl std::fmt::Display) -> Error {
    spoilt(format!("a grid does not read back as it was meant: {how}"))
}

impl KnownFigures {
    /// Fails unless each figure is whole and plain to see. `level` is the page as it is displayed.
    pub fn find(
        reader: &mut PdfReader<'_>,
        page: usize,
        level: &Canvas,
        placements: &[Placement<'_>],
        allowance: &Allowance,
    ) -> Result<Self> {
        let (whole, trim) = reader.boxes(page);
        let bleed = trim.unwrap_or(whole).origin().to_vec2();
        let mut known = Vec::with_capacity(placements.len());
        for placement in placements {
            placement.check_legible()?;
            let transform = placement.transform.then_translate(bleed);
            let turn = transform.with_translation(Vec2::ZERO).inverse();
            let turned = (turn != Affine::IDENTITY).then(|| reader.record(page, turn, allowance));
            let turned = turned.transpose()?;
            let offset = (turn * transform).translation();
            let upright = Upright::new(placement, turned.as_ref().unwrap_or(level), offset);
            let own = ink::find(&upright, allowance)?;
            additions::check(&upright, &own, allowance)?;
            known.push((own, transform.transform_rect_bbox(placement.square())));
        }
        Ok(Self(known))
    }

    /// The page without the figures.
    pub fn erase(&self, mut canvas: Canvas) -> Canvas {
        canvas.retain(|layer| !self.0.iter().any(|(own, _)| own.contains(&layer)));
        canvas
    }

    pub fn squares(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|&(_, square)| square)
    }
}

impl Placement<'_> {
    fn square(&self) -> Rect {
        Rect::new(0.0, 0.0, self.side, self.side)
    }

    fn check_legible(&self) -> Result<()> {
        let [a, b, c, d, ..] = self.transform.as_coeffs();
        let area = self.transform.determinant();
        let narrowest = area / a.hypot(b).max(c.hypot(d));
        match self.figure.geometry(self.side, self.least).cell * narrowest {
            _ if area < 0.0 => Err(not_as_meant("it is mirrored")),
            cell if cell >= LEAST_SIDE => Ok(()),
            _ => Err(not_as_meant(format!(
                "it is too small, with cells under {LEAST_SIDE} pt"
            ))),
        }
    }
}

impl<'a> Upright<'a> {
    fn new(placement: &'a Placement<'a>, canvas: &'a Canvas, offset: Vec2) -> Self {
        let geometry = placement.figure.geometry(placement.side, placement.least);
        let shape = placement.figure.rules().shape();
        Self {
            placement,
            canvas,
            offset,
            lattice: Lattice::regular(Point::from(geometry.origin) + offset, geometry.cell, shape),
        }
    }

    fn cell(&self, index: usize) -> Cell {
        self.placement.figure.rules().shape().cell(index)
    }

    /// The failure of the symbol at a point: `how` is what has become of it.
    fn spoilt_symbol(&self, at: Point, how: &str) -> Error {
        not_as_meant(match self.lattice.index_at(at) {
            Some(index) => format!("the symbol in {} is {how}", self.cell(index)),
            None => format!("its text is {how}"),
        })
    }
}

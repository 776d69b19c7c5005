//! A piece of a newspaper's page, with everything on it placed. PDF, PNG and SVG share it.

use serde::Serialize;

use super::typeset::{self, Document, Fonts, Template, TypesetJob};
use crate::Result;
use crate::figure::{Figure, Least, Point};

const TEMPLATE: Template =
    Template::Embedded(&[("column.typ", include_str!("../../templates/column.typ"))]);

/// Lengths are in points, from the top left.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Clipping {
    pub width: f64,
    pub height: f64,
    pub lines: Vec<ClippedLine>,
    /// Rules and stars: the corners of each, and its percentage of black.
    pub polygons: Vec<(Vec<Point>, u8)>,
    /// The index of each grid among the figures, its top left corner and its side.
    pub grids: Vec<(usize, Point, f64)>,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct ClippedLine {
    pub text: String,
    /// The left edge and the width of its room.
    pub room: (f64, f64),
    pub baseline: f64,
    pub size: f64,
    pub bold: bool,
    pub is_heading: bool,
    pub is_flush_right: bool,
}

/// What all the clippings of a run are set with.
#[derive(Clone, Copy)]
pub(crate) struct ClippingPress<'a> {
    pub fonts: &'a Fonts,
    pub least: Least,
    pub language: &'a str,
    pub author: &'a str,
    pub is_for_press: bool,
}

impl ClippingPress<'_> {
    /// A document for each. They are set in one job, since starting typst costs more than a page.
    pub(crate) fn typeset(
        &self,
        clippings: &[Clipping],
        figures: &[Figure],
    ) -> Result<Vec<Document>> {
        let inputs = serde_json::json!({ "clippings": clippings, "language": self.language });
        let document = typeset::typeset(&TypesetJob {
            figures,
            least: self.least,
            press: self.is_for_press,
            author: self.author,
            ..TypesetJob::new(TEMPLATE, &inputs, self.fonts)
        })?;
        Ok(document.into_leaves())
    }
}

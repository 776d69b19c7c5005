//! Pages, through typst: loose sheets, walkthroughs, and the engine under books.
//!
//! A template lays out text and leaves an empty, labelled box for each grid and QR code. Those are
//! painted into the finished pages from Rust, so a template can place a grid but never change it.

mod accents;
pub(crate) mod bundled;
mod culprit;
mod document;
mod fonts;
mod grid;
mod grid_font;
mod inputs;
mod outline;
mod paint;

mod pdfx;
mod picture;
mod press;
pub(crate) mod qr;
mod raster;
mod ruler;

mod world;

use serde::Serialize;
use typst::foundations::{Content, Dict, NativeElement, Str};
use typst::introspection::{Introspector, MetadataElem};
use typst::model::Document as _;
use typst_layout::PagedDocument;

pub(crate) use document::{Document, Navigation, PaintedFigure};
pub(crate) use fonts::FontRoles;
pub use fonts::Fonts;
pub(crate) use grid::bare_pages;
pub use grid::png;
pub(crate) use grid_font::{GridFace, GridFont};
pub(crate) use outline::picture_outline;

pub(crate) use pdfx::{as_pdf_x, bound_on_the_right};
pub(crate) use picture::{Picture, without_ink_profiles};
pub(crate) use raster::check_pixels;
pub(crate) use ruler::Ruler;

pub(crate) use world::Template;

use crate::figure::{Figure, Least};
// Released under these paths.
pub use crate::page::{Card, PaperSize, Sheet, key, sheet, walkthrough};
use crate::{Error, Result};

/// The helpers that every template can import as `common.typ`.
pub(crate) const COMMON: &str = include_str!("../../../templates/common.typ");

/// A template, and all that it may put on its pages.
pub(crate) struct TypesetJob<'a> {
    pub template: Template<'a>,
    /// An object, which the template reads as `sys.inputs`.
    pub inputs: serde_json::Value,
    /// What `sudoku(index, side)` shows.
    pub figures: &'a [Figure],
    /// What `qr(index, side)` encodes.
    pub codes: &'a [String],
    /// What `picture(index)` shows.
    pub pictures: &'a [Picture],
    pub fonts: &'a Fonts,
    /// The thinnest line and smallest type in a figure.
    pub least: Least,
    /// Whether plain colours are written as CMYK, with greys in black ink alone.
    pub press: bool,
    /// For the properties of the PDF; empty for none.
    pub title: &'a str,
    /// For the properties of the PDF; empty for none.
    pub author: &'a str,
}

impl<'a> TypesetJob<'a> {
    /// A job of text alone, for a desk printer.
    pub(crate) fn new(template: Template<'a>, inputs: &impl Serialize, fonts: &'a Fonts) -> Self {
        Self {
            template,
            inputs: serde_json::to_value(inputs).expect("inputs are plain data"),
            figures: &[],
            codes: &[],
            pictures: &[],
            fonts,
            least: Least::default(),
            press: false,
            title: "",
            author: "",
        }
    }
}

/// Lays out a job's template, and paints its figures.
pub(crate) fn typeset(job: &TypesetJob) -> Result<Document> {
    let laid_out = lay_out(job);
    // Before painting, so that no frame is shared with the cache and has to be copied.
    forget();
    let mut document = laid_out?;
    let (placed, fallback) = paint::pages(&mut document.pages, job)?;
    document.placed = placed;
    document.warnings.extend(fallback);
    let figures = document.placed.iter().map(|it| &job.figures[it.figure]);
    document
        .warnings
        .extend(job.fonts.grid_warning(figures, true));
    Ok(document)
}

fn lay_out(job: &TypesetJob) -> Result<Document> {
    let world = world::Sandbox::new(job)?;
    let compiled = typst::compile::<PagedDocument>(&world);
    let paged = compiled.output.map_err(|errors| match errors.first() {
        Some(error) => world.explain(error),
        None => Error::new("the template failed"),
    })?;
    let mut info = paged.info().clone();
    if !job.title.is_empty() {
        info.title = Some(job.title.into());
    }
    if !job.author.is_empty() {
        info.author = vec![job.author.into()];
    }
    let warnings = compiled.warnings.iter().map(|it| world.explain(it));
    Ok(Document {
        pages: paged.pages().to_vec(),
        info,
        placed: Vec::new(),
        warnings: warnings.chain(cautions(&paged)).collect(),
    })
}

/// What the template said through `caution` of `common.typ`.
fn cautions(paged: &PagedDocument) -> Vec<Error> {
    let found = paged.introspector().query(&MetadataElem::ELEM.select());
    let caution = |element: &Content| {
        let value = element.to_packed::<MetadataElem>()?.value.clone();
        let words = value.cast::<Dict>().ok()?.take("caution").ok()?;
        Some(world::advice(&words.cast::<Str>().ok()?))
    };
    found.iter().filter_map(caution).collect()
}

/// Empties typst's process-wide cache. What it holds depends on the inputs, so the next job could
/// use none of it, and a studio that runs for hours would only grow.
fn forget() {
    comemo::evict(0);
}

#[cfg(test)]
mod tests;

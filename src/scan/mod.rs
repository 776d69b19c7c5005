//! A PDF back to the grids on its pages, by geometry alone.
//!
//! ```text
//! pdf ─ Canvas ─ lattice ─ grid, caption ─ Sighting ─ settle ─ Scan
//!       (marks)  (cells)   (rules, symbols, numbers)  (digits and roles)
//! ```
//!
//! Each page is reduced to its sightings and its measures before the next is opened. A build knows
//! where its own figures are: `placed` compares their ink, and only the rest of a page is recognised.

mod allowance;
mod alphabet;
mod canvas;
mod caption;
mod cells;
mod grid;
mod lattice;
mod layers;
mod measures;
mod page;
mod painter;
mod paths;
mod pdf;
mod placed;
mod settle;

use std::sync::Arc;

use crate::model::{Entry, Place, Puzzle, RuleSet};
use crate::{Code, Error, Progress, Result, Unwatched};
pub(crate) use caption::{Number, NumberLabel, PrintedCaption};
use grid::GridExtras;
pub(crate) use measures::{Colors, Measures};
pub(crate) use pdf::{colors, guarded_failure, page_png, pdf_x_faults};
pub(crate) use placed::{Placement, spoilt};

/// The size of the largest PDF that is read, in MiB.
pub(crate) const LIMIT_MIB: u64 = 512;

/// What is on the pages of a PDF.
#[derive(Debug, Clone)]
pub struct Scan {
    name: Arc<str>,
    pages: Vec<Page>,
    grids: Vec<PrintedGrid>,
    unread: Vec<Unread>,
    /// The faults of its structure, if it says that it is PDF/X-1a.
    pub(crate) pdf_x_faults: Option<Vec<String>>,
    /// Whether it says that it reads from right to left.
    pub(crate) reads_backward: bool,
}

/// A page as it is displayed.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// Its width in points.
    pub width: f64,
    /// Its height in points.
    pub height: f64,
    pub(crate) measures: Measures,
}

/// A part of a page, in points from the page's top left corner as it is displayed.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Rectangle {
    /// Its left edge.
    pub x: f64,
    /// Its top edge.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
}

/// A grid that was read.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PrintedGrid {
    /// Its page, from 1.
    pub page: usize,
    /// Where it is on the page.
    pub rectangle: Rectangle,
    /// What it is to a reader.
    pub role: Role,
    /// The rules that it shows, and its large symbols.
    pub puzzle: Puzzle,
    pub(crate) caption: PrintedCaption,
    marks: GridExtras,
}

/// What a grid is to a reader.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Any grid that is none of the others, however full or broken.
    Puzzle,
    /// A full grid.
    Answer,
    /// An empty grid.
    Sheet,
    /// A grid with pencil marks, arrows or highlights, or the mosaic of a cover.
    Picture,
}

/// A grid that was seen, and could not be read.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Unread {
    /// Its page, from 1.
    pub page: usize,
    /// Where it is on the page.
    pub rectangle: Rectangle,
    /// Why it could not be read.
    pub reason: String,
    /// Whether it is made of pixels, as in a scan or a photograph.
    pub is_image: bool,
}

/// Reads every page. `rules`, unless empty, replace those that the shading shows.
///
/// An encrypted or damaged file is an error. A file with no grid is not: see [`Scan::grids`].
/// Overlapping grids are among the [unread](Scan::unread): see [`read_any_shape`].
pub fn read(name: &str, pdf: Vec<u8>, rules: RuleSet, progress: &dyn Progress) -> Result<Scan> {
    let mut scan = read_any_shape(name, pdf, rules, progress)?;
    let figures = scan
        .grids
        .extract_if(.., |it| it.puzzle.shape().overlap().is_some());
    scan.unread.extend(figures.map(|it| Unread {
        page: it.page,
        rectangle: it.rectangle,
        reason: format!(
            "it is a {}, and overlapping grids are not taken here",
            it.puzzle.shape()
        ),
        is_image: false,
    }));
    scan.unread.sort_by_key(|it| it.page);
    Ok(scan)
}

/// As [`read`], where a figure of [overlapping grids](crate::model::Overlap) is one grid.
pub fn read_any_shape(
    name: &str,
    pdf: Vec<u8>,
    rules: RuleSet,
    progress: &dyn Progress,
) -> Result<Scan> {
    read_around(name, pdf, rules.without_overlap(), &[], progress)
}

/// Fails unless each placed figure is whole and plain to see, and reads what else is on the pages.
/// The placements are in the order of their pages.
pub(crate) fn read_around(
    name: &str,
    pdf: Vec<u8>,
    rules: RuleSet,
    mut placements: &[Placement<'_>],
    progress: &dyn Progress,
) -> Result<Scan> {
    let file = pdf::File::open(pdf)
        .map_err(|error| error.coded(Code::UnreadablePdf).at(Place::file(name)))?;
    let mut reader = file.reader();
    let (mut pages, mut sightings) = (Vec::new(), Vec::new());
    for number in 1..=file.page_count() {
        progress.checkpoint()?;
        let on_page;
        (on_page, placements) =
            placements.split_at(placements.partition_point(|it| it.page <= number));
        let (page, seen) = page::read(&mut reader, number, rules, on_page).map_err(|error| {
            error
                .coded(Code::UnreadablePdf)
                .at(Place::page(name, number))
        })?;
        pages.push(page);
        sightings.extend(seen);
        let total = file.page_count() as u64;
        progress.report("reading pages", number as u64, Some(total));
    }
    if let Some(lost) = placements.first() {
        let error = Error::failed(
            Code::ReadBack,
            format!("page {} is missing from the PDF", lost.page),
        );
        return Err(error.at(Place::file(name)));
    }
    let (grids, unread) = settle::settle(sightings, &pages);
    Ok(Scan {
        name: name.into(),
        pages,
        grids,
        unread,
        pdf_x_faults: pdf_x_faults(file.bytes()),
        reads_backward: file.reads_backward(),
    })
}

/// The puzzles of a PDF in order, and an error for each grid that could not be read.
pub fn entries(name: &str, pdf: Vec<u8>, rules: RuleSet) -> Result<Vec<Result<Entry>>> {
    entries_of(&read(name, pdf, rules, &Unwatched)?)
}

pub(crate) fn entries_of(scan: &Scan) -> Result<Vec<Result<Entry>>> {
    scan.require_grids()?;
    let entry = |grid: &PrintedGrid| {
        let mut entry = Entry::from(grid.puzzle.clone());
        entry.place = Some(scan.place(grid.page));
        (grid.page, Ok(entry))
    };
    let unread = |unread: &Unread| (unread.page, Err(scan.explain(unread)));
    let mut all: Vec<_> = scan.with_role(Role::Puzzle).map(entry).collect();
    all.extend(scan.unread.iter().map(unread));
    if all.is_empty() {
        let error = Error::new("the PDF has answers, pictures or empty grids, but no puzzle");
        return Err(error.at(Place::file(scan.name.clone())));
    }
    all.sort_by_key(|&(page, _)| page);
    Ok(all.into_iter().map(|(_, entry)| entry).collect())
}

impl Scan {
    /// Its pages, in order.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The grids that were read, page by page and in reading order.
    pub fn grids(&self) -> &[PrintedGrid] {
        &self.grids
    }

    /// The grids that were seen and could not be read.
    pub fn unread(&self) -> &[Unread] {
        &self.unread
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = &PrintedGrid> {
        self.grids.iter().filter(move |grid| grid.role == role)
    }

    /// Whether a grid is the mosaic of a cover, which is a file of one page.
    pub(crate) fn is_cover_mosaic(&self, grid: &PrintedGrid) -> bool {
        self.pages.len() == 1 && grid.marks == GridExtras::Tiles
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn place(&self, page: usize) -> Place {
        Place::page(self.name.clone(), page)
    }

    /// Fails, with the cause, if there is nothing to judge the file by.
    pub(crate) fn require_grids(&self) -> Result<()> {
        let has = |role| self.with_role(role).next().is_some();
        match self.unread.first() {
            Some(unread) if !has(Role::Puzzle) && !has(Role::Answer) => Err(self.explain(unread)),
            None if self.grids.is_empty() => {
                let has_images = self.pages.iter().any(|page| page.measures.has_images);
                Err(Error::new("no sudoku grid was found")
                    .hint(match has_images {
                        true => "grids in scans and other images cannot be read",
                        false => "a grid needs a line or a gap round every cell",
                    })
                    .at(Place::file(self.name.clone())))
            }
            _ => Ok(()),
        }
    }

    fn explain(&self, unread: &Unread) -> Error {
        Error::new(unread.message()).at(self.place(unread.page))
    }
}

impl Unread {
    pub(crate) fn message(&self) -> String {
        format!("a grid cannot be read: {}", self.reason)
    }
}

impl Rectangle {
    fn of(rect: kurbo::Rect) -> Self {
        Self {
            x: rect.x0,
            y: rect.y0,
            width: rect.width(),
            height: rect.height(),
        }
    }
}

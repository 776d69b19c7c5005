//! What a template of pages is told, as `sys.inputs`. `docs/templates.md` describes it for users,
//! whose own templates rely on every field. Lengths are in points.

use std::collections::BTreeMap;

use serde::Serialize;

use super::frame::TypeScale;
use super::{Arrangement, Frame, PageStyle, PictureKey, TileStrip};
use crate::logic::Level;

/// typst keeps all its working until a job ends, so a long run of grids goes in batches.
const PAGES_AT_ONCE: usize = 50;

/// `Content` serialises to the `kind` of the part and its other fields.
#[derive(Serialize)]
pub(crate) struct PageInputs<'a, Content> {
    book: &'a Publication,
    frame: &'a Frame,
    sizes: TypeScale,
    words: &'a BTreeMap<String, String>,
    part: PartInputs<'a, Content>,
}

#[derive(Serialize)]
struct PartInputs<'a, Content> {
    /// The number of its first page.
    first: usize,
    #[serde(flatten)]
    content: &'a Content,
}

impl<'a, Content> PageInputs<'a, Content> {
    pub(crate) fn new(
        book: &'a Publication,
        frame: &'a Frame,
        words: &'a BTreeMap<String, String>,
        (first, content): (usize, &'a Content),
    ) -> Self {
        let part = PartInputs { first, content };
        Self {
            book,
            frame,
            sizes: frame.sizes,
            words,
            part,
        }
    }
}

/// What every page may say of the whole. A text that it does not have is empty.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Publication {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub publisher: String,
    /// With the volume.
    pub series: String,
    pub tagline: String,
    /// As much of the title as fits a running head.
    pub head: String,
    pub language: String,
    /// The colour of numerals and rules; without one they are black.
    pub accent: Option<&'static str>,
    /// Whether the pages stay loose.
    pub classroom: bool,
    /// Whether page 1 is a left-hand page.
    pub bound_right: bool,
    pub style: PageStyle,
    /// Whether chapters and answers start with no page of their own.
    pub compact: bool,
}

/// Pages of puzzles or of answers that are arranged alike. `Head` is what stands at the top of one.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct GridPages<Head = String> {
    pub arrangement: Arrangement,
    /// The height of the line for a pupil's name, or zero.
    pub name_line: f64,
    /// The lines of rules above the grids.
    pub rules: Vec<String>,
    pub key: Option<PictureKey>,
    pub pages: Vec<GridPage<Head>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct GridPage<Head> {
    pub number: usize,
    pub head: Head,
    grids: Vec<PlacedItem>,
    /// Under the grid of a loose sheet, or on a sheet of their own.
    pub tiles: Vec<TileStrip>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
struct PlacedItem {
    /// The top left corner of the grid in the body of the page.
    x: f64,
    y: f64,
    #[serde(flatten)]
    item: GridItem,
}

/// A grid and its label.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct GridItem {
    /// For `sudoku(..)`.
    pub figure: usize,
    pub number: Option<usize>,
    pub level: String,
    /// How many of the six dots its level fills.
    pub rank: usize,
    /// In lines.
    pub caption: Vec<String>,
    /// Whether the caption starts with a date, and is measured in bold.
    pub dated: bool,
    /// For `qr(..)`.
    pub code: Option<usize>,
    /// The words that send a reader to another page, and that page if it can be linked to.
    pub reference: String,
    pub link: Option<usize>,
}

/// How many of the six dots a level fills.
pub(crate) fn rank(level: Level) -> usize {
    Level::ALL.iter().filter(|&&other| other <= level).count()
}

impl<Head> GridPages<Head> {
    /// No pages yet, and nothing above their grids.
    pub(crate) fn bare(arrangement: Arrangement) -> Self {
        Self {
            arrangement,
            name_line: 0.0,
            rules: Vec::new(),
            key: None,
            pages: Vec::new(),
        }
    }

    /// Adds a page with as many of these items as it has places for.
    pub(crate) fn push(
        &mut self,
        frame: &Frame,
        number: usize,
        head: Head,
        items: impl Iterator<Item = GridItem>,
    ) -> &mut GridPage<Head> {
        let corners = self.arrangement.corners(frame, number);
        let grids = corners
            .zip(items)
            .map(|((x, y), item)| PlacedItem { x, y, item })
            .collect();
        self.pages.push_mut(GridPage {
            number,
            head,
            grids,
            tiles: Vec::new(),
        })
    }

    /// The pages in as many parts as keep the memory low, each with the number of its first.
    pub(crate) fn batches(mut self) -> impl Iterator<Item = (usize, Self)> {
        let mut rest = std::mem::take(&mut self.pages).into_iter();
        std::iter::from_fn(move || {
            let pages: Vec<_> = rest.by_ref().take(PAGES_AT_ONCE).collect();
            let (arrangement, rules) = (self.arrangement.clone(), self.rules.clone());
            Some((
                pages.first()?.number,
                Self {
                    arrangement,
                    rules,
                    pages,
                    ..self
                },
            ))
        })
    }
}

//! What the templates of a cover are told, as `sys.inputs`. `docs/covers.md` describes it for users,
//! whose own templates rely on every field.

use serde::Serialize;

use super::picture::{BleedPicture, pixels};
use super::{CoverMotif, Wrap};
use crate::book::colors::CoverColors;
use crate::book::file::Design;
use crate::model::Cell;
use crate::page::Theme;

/// A text that is empty is left out.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct CoverInputs<'a> {
    title: &'a str,
    subtitle: &'a str,
    author: &'a str,
    series: &'a str,
    /// In words: "Volume 2".
    volume: String,
    volume_number: Option<u32>,
    blurb: &'a str,
    /// What is inside: "200 puzzles · Easy to expert".
    tagline: &'a str,
    /// Two letters. It decides which way the spine reads.
    language: &'a str,
    /// Whether our text is printed. A picture may have its own.
    text: bool,
    /// What a picture fills: the `front` or the `whole` sheet.
    picture: Option<&'static str>,
    colors: CoverColors,
    /// The rows of the puzzle that the design is drawn from.
    cells: Vec<Vec<CoverCell>>,
    wrap: Wrap,
    theme: Theme,
    /// Whether the texts on a picture stand on one small panel.
    small_panel: bool,
    /// How many puzzles the book has, if the tagline is our own and so starts with that.
    count: Option<usize>,
    /// "Large print", for a book that is.
    large_print: &'a str,
    /// Whether that puzzle has pictures for its digits.
    pictured: bool,
    /// Whether there is a second puzzle, `sudoku(1, ..)`.
    has_second: bool,
    /// Whether its puzzle has cages, marks or several grids, which no mosaic shows.
    is_variant: bool,
}

#[derive(Serialize)]
struct CoverCell {
    given: Option<&'static str>,
    answer: Option<u8>,
    /// The number of its box or region.
    region: usize,
}

impl<'a> CoverInputs<'a> {
    pub(super) fn new(
        design: &'a Design,
        motif: &'a CoverMotif,
        wrap: Wrap,
        filling: Option<&BleedPicture>,
    ) -> Self {
        let (imprint, cover) = (&design.imprint, &design.cover);
        let (puzzle, shape) = (motif.puzzle.puzzle(), motif.puzzle.puzzle().shape());
        // Of overlapping grids, the first stands for all.
        let box_of = |cell| {
            shape
                .of_each_grid()
                .box_of(shape.overlap().map_or(cell, |it| it.within(0, cell)))
        };
        let describe = |cell: Cell| CoverCell {
            given: puzzle
                .givens()
                .get(cell)
                .map(|digit| motif.symbols.text(digit)),
            answer: motif.puzzle.solution().get(cell).map(|digit| digit.get()),
            region: (puzzle.rules().regions()).map_or(box_of(cell), |it| it.number(cell)),
        };
        let row = |row| {
            (0..shape.size())
                .map(|column| describe(Cell::new(row, column).in_grid_at(shape.cell(0))))
                .collect()
        };
        let theme = design.style.theme;
        let volume_number = imprint.volume.parse().ok();
        Self {
            title: imprint.title.trim(),
            subtitle: imprint.subtitle.trim(),
            author: imprint.author.trim(),
            series: imprint.series.trim(),
            volume: imprint.volume_in(&design.words).trim().into(),
            volume_number,
            blurb: cover.blurb.trim(),
            tagline: cover.tagline.as_ref().unwrap_or(&motif.tagline).trim(),
            language: design.words.language(),
            text: !cover.without_text,
            picture: filling.map(|it| if it.wraps { "whole" } else { "front" }),
            colors: cover
                .color
                .unwrap_or(CoverColors::of_volume(volume_number, theme)),
            cells: (0..shape.size()).map(row).collect(),
            theme,
            small_panel: cover.small_panel.unwrap_or(theme != Theme::Classic),
            is_variant: puzzle.rules().set().has_clues() || shape.overlap().is_some(),
            has_second: motif.second.is_some(),
            count: cover.tagline.is_none().then_some(motif.count),
            large_print: if design.large_print && theme != Theme::Classic {
                design.words.get("style-large-print")
            } else {
                ""
            },
            pictured: motif.symbols.pictures().next().is_some(),
            wrap,
        }
    }
}

#[derive(Serialize)]
pub(super) struct GuideInputs {
    wrap: Wrap,
    /// The width and height that a picture of the whole sheet needs.
    pixels: [u32; 2],
}

impl GuideInputs {
    pub(super) fn new(wrap: Wrap) -> Self {
        let (width, height) = wrap.sheet();
        Self {
            wrap,
            pixels: [width, height].map(pixels),
        }
    }
}

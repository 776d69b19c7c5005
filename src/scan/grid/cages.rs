//! Cages: thin lines just inside the sides of cells, or patches of colour, with small numbers in
//! their corners.

use kurbo::Rect;

use super::clues::{GridInk, SeenClues};
use super::shading::Shades;
use crate::model::{Cell, Clue};
use crate::scan::canvas::{BarKind, Glyph, Layer, Tint};

/// The steps out of a cell: up, left, right and down. The opposite of side `s` is `3 - s`.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
/// The stretch of a side that is looked at, which no sum reaches, and the share of it that dashes cover.
const STRETCH: (f64, f64) = (0.45, 0.85);
const LEAST_INK: f64 = 0.12;

/// What is written small in the top left corner of a cell.
#[derive(Default, Clone)]
struct CornerText {
    sum: Option<u32>,
    /// The letter that the pieces of one cage share.
    tag: Option<char>,
    layers: Vec<Layer>,
}

pub(super) fn read(ink: &GridInk<'_>, seen: &mut SeenClues) {
    let corners = corner_texts(ink);
    let (outlined, dashes, layers) = outlines(ink, &seen.layers);
    let sums = corners.iter().filter_map(|it| it.sum);
    // Pencil marks stay below 10, and the numbers of cells are in nearly all of them.
    let are_sums = sums.clone().filter(|&it| it >= 10).count() >= ink.shape.size() / 2
        && 3 * sums.clone().count() <= 2 * corners.len();
    let cages = match layers.is_empty() {
        true if are_sums => by_color(ink, &corners).inspect(|_| seen.are_colors_cages = true),
        false if are_sums || sums.count() > 0 || dashes > 8 => {
            by_outlines(ink, &outlined, &corners)
        }
        _ => return,
    };
    match cages {
        Some(cages) => {
            seen.clues.extend(cages);
            seen.layers.extend(
                layers
                    .into_iter()
                    .chain(corners.into_iter().flat_map(|it| it.layers)),
            );
        }
        None if are_sums || dashes > 8 * ink.shape.size() => {
            seen.fault =
                Some("it has the sums or the lines of cages, which cannot be made out".into());
            seen.layers.extend(
                layers
                    .into_iter()
                    .chain(corners.into_iter().flat_map(|it| it.layers)),
            );
        }
        None => {}
    }
}

fn corner_texts(ink: &GridInk<'_>) -> Vec<CornerText> {
    let mut by_cell: Vec<Vec<&Glyph>> = vec![Vec::new(); ink.shape.cell_count()];
    for &glyph in ink
        .glyphs
        .iter()
        .filter(|it| it.size < 0.45 * ink.pitch && it.quarter_turns() == Some(0))
    {
        let index = ink.lattice.index_at(glyph.ink.center());
        let place =
            |&index: &usize| (glyph.ink.center() - ink.lattice.cell(index).origin()) / ink.pitch;
        if let Some(index) =
            index.filter(|it| (0.07..0.36).contains(&place(it).y) && place(it).x > 0.06)
        {
            by_cell[index].push(glyph);
        }
    }
    let text = |(index, mut glyphs): (usize, Vec<&Glyph>)| {
        glyphs.sort_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0));
        let starts_in_corner =
            glyphs.first()?.ink.center().x < ink.lattice.cell(index).x0 + 0.36 * ink.pitch;
        let is_word = glyphs
            .windows(2)
            .all(|it| it[1].ink.center().x - it[0].ink.center().x < 0.8 * it[0].size);
        let word: String = glyphs
            .iter()
            .map(|it| it.character)
            .collect::<Option<_>>()?;
        let digits = word.trim_end_matches(|it: char| it.is_ascii_uppercase());
        let sum = if digits.is_empty() {
            None
        } else {
            Some(digits.parse().ok()?)
        };
        let layers = glyphs.iter().map(|it| it.layer).collect();
        (starts_in_corner && is_word && word.len() <= digits.len() + 1).then(|| CornerText {
            sum,
            tag: word[digits.len()..].chars().next(),
            layers,
        })
    };
    by_cell
        .into_iter()
        .enumerate()
        .map(|it| text(it).unwrap_or_default())
        .collect()
}

/// Which sides of each cell have a line just inside them, how many pieces of those are dashes, and
/// their layers.
fn outlines(ink: &GridInk<'_>, taken: &[Layer]) -> (Vec<[bool; 4]>, usize, Vec<Layer>) {
    let (pitch, bounds) = (ink.pitch, ink.lattice.bounds());
    let is_line = |kind| matches!(kind, BarKind::Stroke | BarKind::Dashed | BarKind::Rectangle);
    let bars = ink.scene.bars.iter().filter(|it| {
        is_line(it.kind) && it.span.length() > 0.3 * pitch && bounds.contains_rect(it.span.rect())
    });
    let bars = bars.map(|it| {
        (
            it.span.rect(),
            it.tint,
            it.layer,
            it.kind == BarKind::Dashed,
        )
    });
    let dashes = ink
        .outlines
        .iter()
        .filter(|it| it.bounds.size().max_side() <= 0.3 * pitch);
    let dashes = dashes.map(|it| (it.bounds, it.tint, it.layer, true));
    let (mut inked, mut count, mut layers) =
        (vec![[0.0; 4]; ink.shape.cell_count()], 0, Vec::new());
    for (rect, tint, layer, is_dashed) in bars.chain(dashes) {
        if rect.size().min_side() > 0.07 * pitch
            || !tint.shows_on(Tint::WHITE)
            || taken.contains(&layer)
        {
            continue;
        }
        let is_level = rect.width() > rect.height();
        let ends = [(rect.x0, rect.y0), (rect.x1, rect.y1)].map(|it| ink.cell_at(it.into()));
        let [Some(first), Some(last)] = ends else {
            continue;
        };
        let cells = (first.row()..=last.row())
            .flat_map(|row| (first.column()..=last.column()).map(move |it| Cell::new(row, it)));
        for cell in cells {
            if let Some((side, share)) = along_side(rect, ink.rect(cell), is_level) {
                inked[ink.shape.index(cell)][side] += share;
                count += usize::from(is_dashed);
                layers.extend((layers.last() != Some(&layer)).then_some(layer));
            }
        }
    }
    let is_lined = |share: f64| share > LEAST_INK * (STRETCH.1 - STRETCH.0);
    (
        inked.into_iter().map(|it| it.map(is_lined)).collect(),
        count,
        layers,
    )
}

/// The side of a cell that a line runs just inside of, and the share of that side that it covers
/// in the stretch that counts.
fn along_side(line: Rect, cell: Rect, is_level: bool) -> Option<(usize, f64)> {
    let (x, y) = (
        |at| (at - cell.x0) / cell.width(),
        |at| (at - cell.y0) / cell.height(),
    );
    let (near, far, from, to, sides) = match is_level {
        true => (y(line.y0), y(line.y1), x(line.x0), x(line.x1), [0, 3]),
        false => (x(line.x0), x(line.x1), y(line.y0), y(line.y1), [1, 2]),
    };
    let side = [near, 1.0 - far]
        .iter()
        .position(|inset| (0.02..0.2).contains(inset))?;
    Some((sides[side], to.min(STRETCH.1) - from.max(STRETCH.0))).filter(|it| it.1 > 0.0)
}

fn beyond(ink: &GridInk<'_>, cell: Cell, side: usize) -> Option<Cell> {
    let (down, right) = SIDES[side];
    let next = Cell::new(
        cell.row().checked_add_signed(down)?,
        cell.column().checked_add_signed(right)?,
    );
    Some(next).filter(|&it| ink.shape.contains(it))
}

/// The groups of cells between which the sides are open, each in reading order.
fn pieces(ink: &GridInk<'_>, is_open: impl Fn(Cell, usize, Cell) -> bool) -> Vec<Vec<Cell>> {
    let (mut pieces, mut is_placed) = (Vec::new(), vec![false; ink.shape.cell_count()]);
    for start in ink.shape.cells() {
        let (mut piece, mut frontier) = (Vec::new(), vec![start]);
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut is_placed[ink.shape.index(cell)], true) {
                piece.push(cell);
                frontier.extend((0..4).filter_map(|side| {
                    beyond(ink, cell, side).filter(|&next| is_open(cell, side, next))
                }));
            }
        }
        piece.sort_unstable();
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    pieces
}

fn by_outlines(
    ink: &GridInk<'_>,
    outlined: &[[bool; 4]],
    corners: &[CornerText],
) -> Option<Vec<Clue>> {
    let has = |cell: Cell, side: usize| outlined[ink.shape.index(cell)][side];
    let mut cages: Vec<(Vec<Cell>, CornerText)> = Vec::new();
    for piece in pieces(ink, |cell, side, next| {
        !has(cell, side) && !has(next, 3 - side)
    }) {
        let sides = || {
            piece
                .iter()
                .flat_map(|&cell| (0..4).map(move |side| (cell, side)))
        };
        let is_outer = |&(cell, side): &(Cell, usize)| {
            beyond(ink, cell, side).is_none_or(|it| !piece.contains(&it))
        };
        let text = text_of(ink, &piece, corners)?;
        if sides().all(|(cell, side)| !has(cell, side)) {
            text.layers.is_empty().then_some(())?;
            continue;
        }
        // A sum may take up the whole of a top side.
        let is_written =
            |cell: Cell, side| side == 0 && !corners[ink.shape.index(cell)].layers.is_empty();
        sides()
            .all(|it @ (cell, side)| has(cell, side) == is_outer(&it) || is_written(cell, side))
            .then_some(())?;
        match cages
            .iter_mut()
            .find(|(_, other)| text.tag.is_some() && other.tag == text.tag)
        {
            Some((cells, _)) => cells.extend(piece),
            None => cages.push((piece, text)),
        }
    }
    Some(
        cages
            .into_iter()
            .map(|(cells, text)| Clue::cage(cells, text.sum))
            .collect(),
    )
}

fn by_color(ink: &GridInk<'_>, corners: &[CornerText]) -> Option<Vec<Clue>> {
    let shades = Shades::read(ink.scene, ink.lattice).numbers;
    let patches = pieces(ink, |cell, _, next| {
        shades[ink.shape.index(cell)] == shades[ink.shape.index(next)]
    });
    let cage = |patch: Vec<Cell>| {
        let sum = text_of(ink, &patch, corners)?.sum?;
        Some(Clue::cage(patch, Some(sum)))
    };
    patches.into_iter().map(cage).collect()
}

/// `None` if several of the cells have one.
fn text_of(ink: &GridInk<'_>, cells: &[Cell], corners: &[CornerText]) -> Option<CornerText> {
    let mut texts = cells
        .iter()
        .map(|&it| &corners[ink.shape.index(it)])
        .filter(|it| !it.layers.is_empty());
    let first = texts.next().cloned().unwrap_or_default();
    texts.next().is_none().then_some(first)
}

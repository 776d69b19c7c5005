//! What means what in a figure, for those who draw one and those who read one back.
//!
//! A *ground* fills whole cells. A cell has one at most, so the first kind of house in this table that
//! wants the ground gets it, and the others take their second form.
//!
//! | House | As the ground | Otherwise |
//! |---|---|---|
//! | colour | [`palette`], in colour ink | a black [`shape`] at the top left of each cell: in black ink, and besides the ground above 9x9 |
//! | window | [`window`] | a [`WINDOW_OUTLINE`] with round corners, just inside each window |
//! | diagonal | [`diagonal`] | a [`band`] from corner to corner of the grid, under the lines |
//! | region | [`region_tints`], in colour ink | nothing but the walls |
//!
//! - Lines are black. Walls, round boxes or regions, are at least [`WALL_RATIO`] times as heavy as
//!   the lines between cells, which run across the whole grid.
//! - Each cell of a region in several pieces has that region's [`shape`] at its bottom right.
//! - A large symbol is centred in its cell, in type of about half the cell's side. In an answer
//!   or a picture the givens are bold, and the other symbols a little smaller.
//! - In a picture sudoku a symbol is a glyph over those that colour it, or a square image. The
//!   givens are larger than the rest.
//! - A classic grid may have [`PLAIN_SHADING`] in every other box or under its givens. It is no rule.
//! - Tiles to cut out have dashed lines alone, which no grid has.
//! - Only a picture has pencil marks (small, off centre but for the middle one), highlights
//!   (a square with round corners inside a cell, filled or outlined), circles and strikes. It
//!   always has one of these. A highlight is never a ground.
//! - A rule that draws nothing has its label centred under the grid, in capitals.
//! - A cage is a dashed line just inside its cells, with its sum in a gap at the top left. Pieces
//!   of one cage have a letter there too.
//! - A grey [disc](ODD_DISC) or [square](EVEN_SQUARE) is a parity. A thermometer and an arrow are
//!   one fill each: the [bulb](BULB) or the [ring](RING), and then a piece for each step.
//! - Dots, bars, signs and letters stand on the middle of a side. A label says whether all are shown.
//! - An answer has its cages and marks only where its cells are large enough for them.
//! - Overlapping grids each have a heavier frame, and their shared boxes a [tint](shared), unless
//!   diagonals or highlights need the grey. Where the frames are not enough, a [bracket](has_brackets)
//!   on each side spans one grid.
//! - A draft has a black banner above the grid that says [`DRAFT`].

use super::{Ink, Paint, Path, Point};
use crate::model::{Cell, Overlap, Regions, Shape};

pub(crate) const WALL_RATIO: f64 = 2.4;
pub(crate) const WINDOW_OUTLINE: Paint = Paint::Grey(70);
pub(crate) const PLAIN_SHADING: Paint = Paint::Grey(11);
pub(crate) const DRAFT: &str = "DRAFT";

/// From the middle of a cell to the edge of each mark, in cells.
pub(crate) const ODD_DISC: f64 = 0.385;
pub(crate) const EVEN_SQUARE: f64 = 0.345;
pub(crate) const BULB: f64 = 0.36;
pub(crate) const RING: f64 = 0.41;

/// Sudoku Maker's nine colours, then seven deeper ones for larger grids.
pub(crate) const COLORS: [Paint; 16] = [
    Paint::matched(0xFAB3BA, [0, 37, 14, 0]),
    Paint::matched(0xF1A1DC, [6, 43, 0, 0]),
    Paint::matched(0xEDD4FF, [7, 18, 0, 0]),
    Paint::matched(0xDFDDD8, [0, 0, 3, 16]),
    Paint::matched(0xF3CE82, [4, 18, 58, 0]),
    Paint::matched(0xF6FC7B, [6, 0, 64, 0]),
    Paint::matched(0xC8FBAE, [22, 0, 43, 0]),
    Paint::matched(0x99EECD, [36, 0, 29, 0]),
    Paint::matched(0xA4DFF2, [32, 0, 4, 0]),
    Paint::matched(0xFBB08F, [0, 37, 42, 0]),
    Paint::matched(0xC3B4F5, [22, 29, 0, 0]),
    Paint::matched(0xA3D99A, [37, 0, 52, 0]),
    Paint::matched(0xD9C0A9, [14, 23, 33, 0]),
    Paint::matched(0x9CC3F7, [35, 15, 0, 0]),
    Paint::matched(0xD2D580, [19, 7, 63, 0]),
    Paint::matched(0x86D4D4, [44, 0, 20, 0]),
];

/// The region labels that choose the first nine [`COLORS`].
const COLOR_LETTERS: &str = "rpvgoyldb";
/// The order in which Sudoku Maker hands them to regions with other labels.
const SPARE_ORDER: &str = "yvrpolgdb";

/// The colours of a grid, by their place in a box. Small grids take those least alike.
pub(crate) fn palette(shape: Shape) -> Vec<Paint> {
    let letters = match shape.size() {
        4 => "rolb",
        6 => "rvoylb",
        8 => "rpvgoldb",
        size => return COLORS[..size].to_vec(),
    };
    letters.chars().filter_map(named_color).collect()
}

fn named_color(letter: char) -> Option<Paint> {
    COLOR_LETTERS.find(letter).map(|index| COLORS[index])
}

/// The tint of each region: the one that its label names, or else the next that is left.
pub(crate) fn region_tints(regions: &Regions) -> Vec<Paint> {
    let shape = regions.shape();
    let mut named = vec![None; shape.size()];
    for cell in shape.cells() {
        named[regions.number(cell)] = named_color(regions.label(cell));
    }
    let mut left = palette(shape);
    left.retain(|&paint| !named.contains(&Some(paint)));
    left.sort_by_key(|&paint| {
        let place = (SPARE_ORDER.chars()).position(|letter| named_color(letter) == Some(paint));
        place.unwrap_or(SPARE_ORDER.len())
    });
    let mut left = left.into_iter();
    (named.iter())
        .filter_map(|paint| paint.or_else(|| left.next()))
        .collect()
}

/// The tint of a cell that several grids have. It is darker where they are four or more.
pub(crate) fn shared(overlap: Overlap, cell: Cell) -> Option<u8> {
    [None, None, Some(10), Some(10), Some(20), Some(20)][overlap.grids_at(cell).count()]
}

/// The room for a bracket, in cells.
pub(super) const BRACKET: f64 = 0.4;

/// Whether the grids fill their square, so that their outline does not tell them apart.
pub(super) fn has_brackets(overlap: Overlap) -> bool {
    overlap.gap().is_none()
}

pub(crate) fn window(ink: Ink) -> Paint {
    match ink {
        Ink::Color => Paint::matched(0xCFE4F7, [16, 4, 0, 0]),
        Ink::Black => Paint::Grey(14),
    }
}

pub(crate) fn diagonal(ink: Ink) -> Paint {
    match ink {
        Ink::Color => Paint::Yellow,
        Ink::Black => Paint::Grey(18),
    }
}

pub(crate) fn band(ink: Ink) -> Paint {
    match ink {
        Ink::Color => Paint::Yellow,
        Ink::Black => Paint::Grey(30),
    }
}

/// The fill of a highlight, and its outline where a fill would hide a ground. Nothing else has
/// these paints.
pub(crate) fn highlight(ink: Ink) -> (Paint, Paint) {
    match ink {
        Ink::Color => (Paint::hex(0xFFE3A3), Paint::hex(0xC2410C)),
        Ink::Black => (Paint::Grey(16), Paint::Grey(80)),
    }
}

/// The paint of a large symbol that is not a given.
pub(crate) fn entry(ink: Ink) -> Paint {
    match ink {
        Ink::Color => Paint::matched(0x1A4A9C, [100, 75, 0, 0]),
        Ink::Black => Paint::BLACK,
    }
}

/// The shape for a colour or region, from 0 to 15, as a fill within about 1 of the origin.
///
/// They are fills even where they look like outlines, so that no printer's least line thickens them.
/// None of the first nine looks like a sign that could belong to the digit beside it.
pub(crate) fn shape(number: usize) -> Path {
    const SQUARE: &[Point] = &[(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)];
    const DIAMOND: &[Point] = &[(0.0, -1.1), (1.1, 0.0), (0.0, 1.1), (-1.1, 0.0)];
    const TRIANGLE: &[Point] = &[(0.0, -1.0), (1.1, 0.9), (-1.1, 0.9)];
    const BAR: &[Point] = &[(-1.0, -0.32), (1.0, -0.32), (1.0, 0.32), (-1.0, 0.32)];
    const HOURGLASS: &[Point] = &[
        (-0.9, -0.95),
        (0.9, -0.95),
        (0.12, 0.0),
        (0.9, 0.95),
        (-0.9, 0.95),
        (-0.12, 0.0),
    ];
    const CORNER: &[Point] = &[
        (-0.9, -0.9),
        (0.9, -0.9),
        (0.9, -0.35),
        (-0.35, -0.35),
        (-0.35, 0.9),
        (-0.9, 0.9),
    ];
    match number {
        0 => disc(),
        1 => hollow(polygon(TRIANGLE), 0.45, 0.27),
        2 => polygon(SQUARE),
        3 => star(),
        4 => hollow(disc(), 0.6, 0.0),
        5 => polygon(TRIANGLE),
        6 => hollow(polygon(SQUARE), 0.6, 0.0),
        7 => polygon(DIAMOND),
        8 => moved(&polygon(TRIANGLE), |(x, y)| (-x, -y)),
        9 => polygon(BAR),
        10 => hollow(polygon(DIAMOND), 0.55, 0.0),
        11 => moved(&plus(), |(x, y)| ((x - y) * 0.76, (x + y) * 0.76)),
        12 => plus(),
        13 => polygon(HOURGLASS),
        14 => moved(&polygon(BAR), |(x, y)| (-y, x)),
        _ => polygon(CORNER),
    }
}

fn polygon(corners: &[Point]) -> Path {
    let mut path = Path::default();
    path.polygon(corners.iter().copied());
    path
}

fn disc() -> Path {
    let mut path = Path::default();
    path.circle((0.0, 0.0), 0.95);
    path
}

fn plus() -> Path {
    let arm = [(-0.24, -1.0), (0.24, -1.0), (0.24, -0.24)];
    let quarter_turn = |arm: &[Point; 3]| Some(arm.map(|(x, y)| (-y, x)));
    let arms = std::iter::successors(Some(arm), quarter_turn).take(4);
    polygon(&arms.flatten().collect::<Vec<_>>())
}

fn star() -> Path {
    let right = [(0.28, -0.29), (1.1, -0.26), (0.46, 0.25), (0.68, 1.03)];
    let left = right.iter().rev().map(|&(x, y)| (-x, y));
    let corners = [(0.0, -1.06)].into_iter().chain(right);
    polygon(&corners.chain([(0.0, 0.58)]).chain(left).collect::<Vec<_>>())
}

fn moved(path: &Path, to: impl Fn(Point) -> Point) -> Path {
    let mut moved = Path::default();
    moved.append(path, to);
    moved
}

/// Cuts out a smaller copy about the height `centre`. Mirroring it makes it wind the other way.
fn hollow(mut path: Path, scale: f64, centre: f64) -> Path {
    let hole = |(x, y): Point| (-x * scale, centre + (y - centre) * scale);
    path.append(&path.clone(), hole);
    path
}

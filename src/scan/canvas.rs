//! The marks on a page as plain data, in points, with y running down.

use std::rc::Rc;
use std::sync::Arc;

use kurbo::{BezPath, Point, Rect, Shape as _};

/// All that a page paints inside its clipping paths.
#[derive(Clone, Default)]
pub(super) struct Canvas {
    pub bars: Vec<Bar>,
    pub areas: Vec<Area>,
    pub outlines: Vec<Outline>,
    pub glyphs: Vec<Glyph>,
    pub images: Vec<Image>,
    /// The fonts that are used and not embedded.
    pub missing_fonts: Vec<Arc<str>>,
}

/// The place of a mark in the order of painting. Higher ones lie on top.
pub(super) type Layer = u32;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Tint {
    pub rgb: [f32; 3],
    pub opacity: f32,
}

/// A level or upright line: a stroke, a thin rectangle, or the edge of an area, which has no width.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bar {
    pub span: Span,
    pub tint: Tint,
    pub layer: Layer,
    pub kind: BarKind,
    /// Whether a clipping path or the page's edge shortens it.
    pub is_cut: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BarKind {
    Stroke,
    Dashed,
    /// A side of a frame or of an area with round corners.
    Rounded,
    Rectangle,
    /// One of very many rectangles in a path, as in a QR code.
    Mosaic,
    Edge,
}

/// Where a level or upright line lies.
#[derive(Debug, Clone, Copy)]
pub(super) struct Span {
    pub is_upright: bool,
    /// The x of an upright line's middle, or the y of a level one's.
    pub at: f64,
    pub from: f64,
    pub to: f64,
    pub width: f64,
}

/// A filled part of the page that is no mere line.
#[derive(Clone)]
pub(super) struct Area {
    pub bounds: Rect,
    /// What it lies inside, where its bounds do not say all.
    pub within: Vec<Rc<Region>>,
    pub corners: Corners,
    pub tint: Tint,
    pub layer: Layer,
}

/// The inside of a path.
pub(super) struct Region {
    pub path: BezPath,
    pub is_even_odd: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Corners {
    /// Every side is level or upright.
    Square,
    /// The same, but for round corners.
    Round,
    /// Any other form.
    Free,
}

/// One piece of any path, filled or stroked.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outline {
    pub bounds: Rect,
    pub form: OutlineShape,
    /// The width of its line, unless it is filled.
    pub stroke: Option<f64>,
    pub tint: Tint,
    pub layer: Layer,
}

/// What tells outlines apart, whatever their place and size.
#[derive(Debug, Clone, Copy)]
pub(super) struct OutlineShape {
    pub corners: Corners,
    pub is_closed: bool,
    /// How many corners it has, counting a few for each curve.
    pub points: usize,
    /// The share of its bounds that it encloses.
    pub fullness: f64,
    /// The mean height of its points, from -0.5 at the top to 0.5.
    pub sag: f64,
    /// Likewise their mean place from left to right.
    pub drift: f64,
    /// Positive if it falls to the right, negative if it rises; at most 0.25.
    pub lean: f64,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Glyph {
    pub ink: Rect,
    /// What it stands for, if its font says so.
    pub character: Option<char>,
    /// The y of its origin.
    pub baseline: f64,
    /// The type size.
    pub size: f64,
    /// The direction of its baseline, in degrees clockwise from level, below 360.
    pub angle: f64,
    pub tint: Tint,
    pub layer: Layer,
    /// Whether a good part of it is clipped off.
    pub is_cut: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Image {
    pub bounds: Rect,
    /// Where its pixels show grids.
    pub grids: Vec<Rect>,
    /// Whether it is mostly white with some ink, as a scanned page is.
    pub is_paper: bool,
    /// If it can be the symbol of a picture sudoku: its number among those of the file.
    pub symbol: Option<usize>,
    pub layer: Layer,
}

impl Canvas {
    /// The marks that touch a part of the page.
    pub fn near(&self, part: Rect) -> Self {
        fn within<T: Clone>(marks: &[T], part: Rect, bounds: impl Fn(&T) -> Rect) -> Vec<T> {
            marks
                .iter()
                .filter(|it| bounds(it).overlaps(part))
                .cloned()
                .collect()
        }
        Self {
            bars: within(&self.bars, part, |it| it.span.rect()),
            areas: within(&self.areas, part, |it| it.bounds),
            outlines: within(&self.outlines, part, |it| it.bounds),
            glyphs: within(&self.glyphs, part, |it| it.ink),
            images: within(&self.images, part, |it| it.bounds),
            missing_fonts: Vec::new(),
        }
    }

    /// Keeps the marks of the `wanted` layers.
    pub fn retain(&mut self, wanted: impl Fn(Layer) -> bool) {
        self.bars.retain(|bar| wanted(bar.layer));
        self.areas.retain(|area| wanted(area.layer));
        self.outlines.retain(|outline| wanted(outline.layer));
        self.glyphs.retain(|glyph| wanted(glyph.layer));
        self.images.retain(|image| wanted(image.layer));
    }
}

impl Tint {
    pub const WHITE: Self = Self::grey(1.0);
    /// The least contrast that shows in print.
    const VISIBLE: f32 = 0.015;

    pub const fn grey(lightness: f32) -> Self {
        Self {
            rgb: [lightness; 3],
            opacity: 1.0,
        }
    }

    pub fn is_opaque(self) -> bool {
        self.opacity > 0.95
    }

    /// What is seen where this is painted on `ground`.
    pub fn over(self, ground: Self) -> Self {
        let mix = |i: usize| ground.rgb[i] + (self.rgb[i] - ground.rgb[i]) * self.opacity;
        Self {
            rgb: [mix(0), mix(1), mix(2)],
            opacity: 1.0,
        }
    }

    /// How much it stands out on `ground`, from 0 to 1.
    pub fn contrast(self, ground: Self) -> f32 {
        let differences = (0..3).map(|i| (self.rgb[i] - ground.rgb[i]).abs());
        differences.fold(0.0, f32::max) * self.opacity
    }

    pub fn shows_on(self, ground: Self) -> bool {
        self.contrast(ground) > Self::VISIBLE
    }
}

impl Span {
    /// The line down the length of a rectangle.
    pub fn along(rect: Rect, is_upright: bool) -> Self {
        let (at, from, to, width) = match is_upright {
            true => (rect.center().x, rect.y0, rect.y1, rect.width()),
            false => (rect.center().y, rect.x0, rect.x1, rect.height()),
        };
        Self {
            is_upright,
            at,
            from,
            to,
            width,
        }
    }

    pub fn rect(self) -> Rect {
        let (near, far) = (self.at - self.width / 2.0, self.at + self.width / 2.0);
        match self.is_upright {
            true => Rect::new(near, self.from, far, self.to),
            false => Rect::new(self.from, near, self.to, far),
        }
    }

    pub fn length(self) -> f64 {
        self.to - self.from
    }
}

impl Outline {
    pub fn is_round(&self) -> bool {
        let size = self.bounds.size();
        self.form.is_closed
            && size.min_side() > 0.9 * size.max_side()
            && (0.7..0.82).contains(&self.form.fullness)
    }
}

impl Area {
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.contains(point) && self.within.iter().all(|region| region.contains(point))
    }
}

impl Region {
    pub fn contains(&self, point: Point) -> bool {
        let winding = self.path.winding(point);
        winding != 0 && !(self.is_even_odd && winding % 2 == 0)
    }
}

impl Glyph {
    /// Bold type is often faked by printing a glyph twice.
    pub fn is_struck_with(&self, other: &Self) -> bool {
        self.character == other.character
            && self.ink.center().distance(other.ink.center()) < 0.12 * self.size
    }

    /// How many quarter turns its baseline is from level, unless it is oblique.
    pub fn quarter_turns(&self) -> Option<usize> {
        let turns = (self.angle / 90.0).round();
        ((self.angle - turns * 90.0).abs() < 0.1).then_some(turns as usize % 4)
    }
}

/// The centre of a rectangle, and four points round it at this share of the way to its corners.
pub(super) fn probes(rect: Rect, reach: f64) -> [Point; 5] {
    let (x, y) = (rect.width() * reach / 2.0, rect.height() * reach / 2.0);
    [(0.0, 0.0), (-x, -y), (x, -y), (-x, y), (x, y)].map(|offset| rect.center() + offset)
}

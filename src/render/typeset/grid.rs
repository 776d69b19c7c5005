//! A figure's drawing as the items of a typst frame.

use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Em, Frame, FrameItem, Point, Sides, Size};
use typst::syntax::Span;
use typst::text::{Glyph, Lang, TextItem};
use typst::visualize::{
    Cmyk, Color, Curve, FixedStroke, Geometry, LineCap, LineJoin, Luma, ProcessColor, Shape,
};
use typst_layout::Page;

use super::{Fonts, GridFace, GridFont, forget, raster};
use crate::figure::{self, Figure, Item, Least, Paint, Path, Segment, SymbolRow};
use crate::{Error, Result};

/// A PNG of the grid alone on white, `side_pt` points wide at `dpi` dots per inch.
pub fn png(figure: &Figure, side_pt: f64, dpi: f64, fonts: &Fonts) -> Result<Vec<u8>> {
    if !(side_pt.is_finite() && side_pt > 0.0) {
        return Err(Error::new("a grid must have a width above zero"));
    }
    let side = Abs::pt(side_pt);
    let mut frame = Frame::hard(Size::splat(side));
    GridPainter::new(fonts, Least::default(), false).paint(figure, side, &mut frame);
    let page = Page {
        frame,
        bleed: Sides::default(),
        fill: Smart::Auto,
        numbering: None,
        supplement: Content::empty(),
        number: 1,
    };
    let file = raster::png(&page, dpi);
    forget();
    file
}

pub(super) struct GridPainter {
    /// For grids without letters, and with them.
    fonts: [GridFont; 2],
    least: Least,
    press: bool,
}

impl GridPainter {
    pub fn new(fonts: &Fonts, least: Least, press: bool) -> Self {
        Self {
            fonts: [false, true].map(|has_letters| fonts.grid_font(has_letters)),
            least,
            press,
        }
    }

    /// Adds the figure to the top left of the frame.
    pub fn paint(&self, figure: &Figure, side: Abs, frame: &mut Frame) {
        let drawing = figure.draw(side.to_pt(), self.least);
        let font = &self.fonts[usize::from(figure.has_letters())];
        frame.push_multiple(drawing.items.iter().map(|item| match item {
            Item::Fill { path, paint } => shape(curve(path).filled(self.color(*paint))),
            Item::Stroke { path, paint, width } => shape(curve(path).stroked(FixedStroke {
                cap: LineCap::Square,
                ..FixedStroke::from_pair(self.color(*paint), Abs::pt(*width))
            })),
            Item::Text(row) => set(row, font.face(row), self.color(row.paint)),
        }));
    }

    fn color(&self, paint: Paint) -> Color {
        let part = |percent: u8| f32::from(percent) / 100.0;
        match paint {
            _ if self.press => {
                let [c, m, y, k] = paint.cmyk().map(part);
                Color::Process(ProcessColor::Cmyk(Cmyk { c, m, y, k }))
            }
            Paint::Grey(ink) => Color::Process(ProcessColor::Luma(Luma::new(1.0 - part(ink), 1.0))),
            _ => {
                let [red, green, blue] = paint.rgb();
                Color::from_u8(red, green, blue, u8::MAX)
            }
        }
    }
}

/// A row as one run of text.
fn set(row: &SymbolRow, face: &GridFace, color: Color) -> (Point, FrameItem) {
    let letters = face.letters(row);
    let glyphs = letters.iter().enumerate().map(|(at, letter)| Glyph {
        id: letter.glyph,
        x_advance: match letters.get(at + 1) {
            Some(next) => Em::new((next.left - letter.left) / row.size),
            None => face.font.x_advance(letter.glyph).unwrap_or_default(),
        },
        x_offset: Em::zero(),
        y_advance: Em::zero(),
        y_offset: Em::zero(),
        range: at as u16..at as u16 + 1,
        span: (Span::detached(), 0),
    });
    let item = TextItem {
        font: face.font.clone(),
        size: Abs::pt(row.size),
        stroke: face.stroke.map(|ems| FixedStroke {
            join: LineJoin::Round,
            ..FixedStroke::from_pair(color.clone(), Abs::pt(ems * row.size))
        }),
        fill: color.into(),
        lang: Lang::ENGLISH,
        region: None,
        text: letters.iter().map(|letter| letter.character).collect(),
        glyphs: glyphs.collect(),
    };
    let start = letters.first().map_or(0.0, |first| first.left);
    (point((start, face.baseline(row))), FrameItem::Text(item))
}

fn shape(shape: Shape) -> (Point, FrameItem) {
    (Point::zero(), FrameItem::Shape(shape, Span::detached()))
}

fn curve(path: &Path) -> Geometry {
    let mut curve = Curve(Vec::with_capacity(path.0.len()));
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => curve.move_(point(to)),
            Segment::Line(to) => curve.line(point(to)),
            Segment::Curve(a, b, to) => curve.cubic(point(a), point(b), point(to)),
            Segment::Close => curve.close(),
        }
    }
    Geometry::Curve(curve)
}

/// Hundredths of a point are finer than any press, and make a smaller, faster PDF.
pub(super) fn point((x, y): figure::Point) -> Point {
    let rounded = |length: f64| Abs::pt((length * 100.0).round() / 100.0);
    Point::new(rounded(x), rounded(y))
}

//! A figure's drawing as the items of a typst frame.

use typst::foundations::{Content, Smart};
use typst::layout::{Abs, Em, Frame, FrameItem, Point, Sides, Size};
use typst::syntax::Span;
use typst::text::{FontInstance, Glyph, Lang, TextItem};
use typst::visualize::{
    Cmyk, Color, Curve, FixedStroke, Geometry, LineCap, Luma, ProcessColor, Shape,
};
use typst_layout::Page;

use super::fonts::GridFaces;
use super::{Fonts, forget, raster};
use crate::figure::{self, Figure, Item, Least, Paint, Path, Row, Segment};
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
    regular: Face,
    bold: Face,
    least: Least,
    press: bool,
}

impl GridPainter {
    pub fn new(fonts: &Fonts, least: Least, press: bool) -> Self {
        let GridFaces { regular, bold } = fonts.grid_faces();
        Self {
            regular: Face::new(regular),
            bold: Face::new(bold),
            least,
            press,
        }
    }

    /// Adds the figure to the top left of the frame.
    pub fn paint(&self, figure: &Figure, side: Abs, frame: &mut Frame) {
        let drawing = figure.draw(side.to_pt(), self.least);
        frame.push_multiple(drawing.items.iter().map(|item| match item {
            Item::Fill { path, paint } => shape(curve(path).filled(self.color(*paint))),
            Item::Stroke { path, paint, width } => shape(curve(path).stroked(FixedStroke {
                cap: LineCap::Square,
                ..FixedStroke::from_pair(self.color(*paint), Abs::pt(*width))
            })),
            Item::Text(row) => {
                let face = if row.bold { &self.bold } else { &self.regular };
                face.set(row, self.color(row.paint))
            }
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

/// A font, with the glyph and advance of each ASCII character at hand.
struct Face {
    font: FontInstance,
    ascii: Vec<(u16, Em)>,
}

impl Face {
    fn new(font: FontInstance) -> Self {
        let glyph = |byte: u8| {
            let id = font.ttf().glyph_index(byte.into()).unwrap_or_default().0;
            (id, font.x_advance(id).unwrap_or_default())
        };
        let ascii = (0..=127).map(glyph).collect();
        Self { font, ascii }
    }

    /// A row as one run of text. Nothing is shaped: each symbol is centred by its own advance.
    fn set(&self, row: &Row, color: Color) -> (Point, FrameItem) {
        let size = Abs::pt(row.size);
        let mut text = typst::ecow::EcoString::new();
        let mut glyphs: Vec<Glyph> = Vec::with_capacity(row.symbols.len());
        let (mut start, mut pen) = (0.0, 0.0);
        for &(centre, symbol) in &row.symbols {
            let parts = symbol.bytes().map(|byte| self.ascii[usize::from(byte)]);
            let width = parts.clone().map(|part| part.1.get()).sum::<f64>() * row.size;
            let left = centre - width / 2.0;
            match glyphs.last_mut() {
                Some(last) => last.x_advance += Em::new((left - pen) / row.size),
                None => start = left,
            }
            pen = left + width;
            let ranges = (text.len() as u16..).map(|at| at..at + 1);
            glyphs.extend(parts.zip(ranges).map(|((id, x_advance), range)| Glyph {
                id,
                x_advance,
                x_offset: Em::zero(),
                y_advance: Em::zero(),
                y_offset: Em::zero(),
                range,
                span: (Span::detached(), 0),
            }));
            text.push_str(symbol);
        }
        let baseline = row.middle + self.font.metrics().cap_height.get() * row.size / 2.0;
        let item = TextItem {
            font: self.font.clone(),
            size,
            fill: color.into(),
            stroke: None,
            lang: Lang::ENGLISH,
            region: None,
            text,
            glyphs,
        };
        (point((start, baseline)), FrameItem::Text(item))
    }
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

//! A figure's drawing as the items of a typst frame.

use std::sync::Arc;

use typst::foundations::{Bytes, Content, Smart};
use typst::layout::{Abs, Em, Frame, FrameItem, Point, Sides, Size};
use typst::syntax::Span;
use typst::text::{Glyph, Lang, TextItem};
use typst::visualize::{
    Cmyk, Color, Curve, ExchangeFormat, FixedStroke, Geometry, Image, LineCap, LineJoin, Luma,
    ProcessColor, RasterImage, Shape,
};
use typst_layout::Page;

use super::{Document, Fonts, GridFace, GridFont, forget, raster};
use crate::figure::{self, Drawing, Figure, Item, Least, Paint, Path, Segment, SymbolRow};
use crate::{Error, Result};

/// A PNG of the grid alone on white, `side_pt` points wide at `dpi` dots per inch.
pub fn png(figure: &Figure, side_pt: f64, dpi: f64, fonts: &Fonts) -> Result<Vec<u8>> {
    if !(side_pt.is_finite() && side_pt > 0.0) {
        return Err(Error::new("a grid must have a width above zero"));
    }
    let page = GridPainter::new(fonts, Least::default(), false).page(figure, side_pt);
    let file = raster::png(&page, dpi);
    forget();
    file
}

/// A page for each figure that is exactly its grid, in printing inks.
pub(crate) fn bare_pages(figures: &[Figure], side_pt: f64, fonts: &Fonts) -> Document {
    let mut painter = GridPainter::new(fonts, Least::default(), true);
    Document {
        pages: figures.iter().map(|it| painter.page(it, side_pt)).collect(),
        ..Document::default()
    }
}

pub(super) struct GridPainter {
    /// The user's pictures, each decoded once.
    images: Vec<(Arc<[u8]>, Image)>,
    /// For grids without letters, and with them.
    fonts: [GridFont; 2],
    least: Least,
    press: bool,
}

impl GridPainter {
    pub fn new(fonts: &Fonts, least: Least, press: bool) -> Self {
        Self {
            images: Vec::new(),
            fonts: [false, true].map(|has_letters| fonts.grid_font(has_letters)),
            least,
            press,
        }
    }

    fn page(&mut self, figure: &Figure, side_pt: f64) -> Page {
        let side = Abs::pt(side_pt);
        let mut frame = Frame::hard(Size::splat(side));
        self.paint(figure, side, &mut frame);
        Page {
            frame,
            bleed: Sides::default(),
            fill: Smart::Auto,
            numbering: None,
            supplement: Content::empty(),
            number: 1,
        }
    }

    /// Adds the figure to the top left of the frame.
    pub fn paint(&mut self, figure: &Figure, side: Abs, frame: &mut Frame) {
        self.add(
            &figure.draw(side.to_pt(), self.least),
            figure.has_letters(),
            frame,
        );
    }

    pub fn add(&mut self, drawing: &Drawing, has_letters: bool, frame: &mut Frame) {
        frame.push_multiple(drawing.items.iter().map(|item| match item {
            Item::Fill { path, paint } => shape(curve(path).filled(self.color(*paint))),
            Item::Stroke { path, paint, width } => shape(curve(path).stroked(FixedStroke {
                cap: LineCap::Square,
                ..FixedStroke::from_pair(self.color(*paint), Abs::pt(*width))
            })),
            Item::Text(row) => set(
                row,
                self.fonts[usize::from(has_letters)].face(row),
                self.color(row.paint),
            ),
            Item::Picture { corner, side, png } => (
                point(*corner),
                FrameItem::Image(
                    self.image(png),
                    Size::splat(Abs::pt(*side)),
                    Span::detached(),
                ),
            ),
        }));
    }

    fn image(&mut self, png: &Arc<[u8]>) -> Image {
        if let Some((_, image)) = self
            .images
            .iter()
            .find(|(known, _)| Arc::ptr_eq(known, png))
        {
            return image.clone();
        }
        let raster = RasterImage::plain(Bytes::new(Arc::clone(png)), ExchangeFormat::Png);
        let image = Image::plain(raster.expect("we wrote it"));
        self.images.push((Arc::clone(png), image.clone()));
        image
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
    let mut end = 0;
    let glyphs = letters.iter().enumerate().map(|(at, letter)| Glyph {
        id: letter.glyph,
        x_advance: match letters.get(at + 1) {
            Some(next) => Em::new((next.left - letter.left) / row.size),
            None => face.font.x_advance(letter.glyph).unwrap_or_default(),
        },
        x_offset: Em::zero(),
        y_advance: Em::zero(),
        y_offset: Em::zero(),
        range: {
            let start = end;
            end += letter.character.len_utf8() as u16;
            start..end
        },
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

//! Text as the outlines of its glyphs, for a file that cannot carry a font.

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use typst::layout::{Frame, FrameItem};

use typst::text::color::should_outline;

use super::Document;
use super::grid_font::GridFace;
use super::paint::Slot;
use crate::figure::{Path, Point, Segment, SymbolRow};

pub(super) const PICTURE_FONT: &[u8] = include_bytes!("../../../fonts/SudokuPictures.ttf");

/// A row of built-in pictures. It needs nothing of typst, which the stand-ins leave out.
pub(crate) fn picture_outline(row: &SymbolRow) -> Path {
    let font = Face::parse(PICTURE_FONT, 0).expect("the bundled font is sound");
    let (mut path, half) = (Path::default(), row.size / 2.0);
    for &(x, symbol) in &row.symbols {
        for glyph in symbol.chars().filter_map(|it| font.glyph_index(it)) {
            trace(
                &font,
                glyph.0,
                (x - half, row.middle + half),
                row.size,
                &mut path,
            );
        }
    }
    path
}

impl GridFace {
    pub(crate) fn outline(&self, row: &SymbolRow) -> Path {
        let mut path = Path::default();
        for letter in self.letters(row) {
            let origin = (letter.left, self.baseline(row));
            trace(self.font.ttf(), letter.glyph, origin, row.size, &mut path);
        }
        path
    }
}

impl Document {
    /// All the text of the first page but for that of grids, unless some glyph is a picture, as a coloured emoji is.
    pub(crate) fn text_outline(&self) -> Option<Path> {
        let mut path = Path::default();
        trace_frame(&self.pages.first()?.frame, (0.0, 0.0), &mut path)?;
        Some(path)
    }
}

/// Nothing in the frame may be turned or scaled.
fn trace_frame(frame: &Frame, (left, top): Point, path: &mut Path) -> Option<()> {
    for (at, item) in frame.items() {
        let (mut x, y) = (left + at.x.to_pt(), top + at.y.to_pt());
        match item {
            FrameItem::Group(group) if Slot::of(group).is_none() => {
                trace_frame(&group.frame, (x, y), path)?
            }
            FrameItem::Text(text) => {
                let size = text.size.to_pt();
                for glyph in &text.glyphs {
                    should_outline(&text.font, GlyphId(glyph.id)).then_some(())?;
                    let [right, up] = [glyph.x_offset, glyph.y_offset].map(|it| it.get() * size);
                    trace(text.font.ttf(), glyph.id, (x + right, y - up), size, path);
                    x += glyph.x_advance.get() * size;
                }
            }
            _ => {}
        }
    }
    Some(())
}

fn trace(font: &Face, glyph: u16, origin: Point, size: f64, path: &mut Path) {
    let mut pen = Pen {
        path,
        origin,
        scale: size / f64::from(font.units_per_em()),
        last: (0.0, 0.0),
    };
    font.outline_glyph(GlyphId(glyph), &mut pen);
}

struct Pen<'a> {
    path: &'a mut Path,
    origin: Point,
    scale: f64,
    /// Where it stands, in the font's units.
    last: (f32, f32),
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        let [right, up] = [x, y].map(|units| f64::from(units) * self.scale);
        (self.origin.0 + right, self.origin.1 - up)
    }

    fn draw(&mut self, segment: Segment, end: (f32, f32)) {
        self.path.0.push(segment);
        self.last = end;
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.draw(Segment::Move(self.at(x, y)), (x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw(Segment::Line(self.at(x, y)), (x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let pulled = |(x, y): (f32, f32)| ((x + 2.0 * x1) / 3.0, (y + 2.0 * y1) / 3.0);
        let (first, second) = (pulled(self.last), pulled((x, y)));
        self.curve_to(first.0, first.1, second.0, second.1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let curve = Segment::Curve(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.draw(curve, (x, y));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}

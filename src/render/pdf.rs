//! The bare grid through printpdf: a page that is exactly the grid, in device grey and CMYK.

use std::collections::BTreeMap;

use printpdf::{
    Cmyk, Color, DictItem, FontId, Greyscale, LineCapStyle, Op, ParsedFont, PdfDocument, PdfFont,
    PdfFontHandle, PdfPage, PdfSaveOptions, Pt, Rect, TextItem, TextMatrix,
};
use subsetter::GlyphRemapper;
use ttf_parser::Face;

use super::Decimal;
use crate::figure::{Figure, Item, Least, Paint, Path, Point, Row, Segment};

/// Every character of a figure.
const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPRT";

/// A PDF with a page for each figure, `side_pt` points square, for placing in a layout program.
///
/// Black and greys are DeviceGray, and colours DeviceCMYK.
pub fn bare_pdf(figures: &[Figure], side_pt: f64) -> Vec<u8> {
    let faces = [
        subset(notosans::REGULAR_TTF, "SUDOKU+NotoSans-Regular"),
        subset(notosans::BOLD_TTF, "SUDOKU+NotoSans-Bold"),
    ];
    let mut document = PdfDocument::new("");
    document.pages = (figures.iter())
        .map(|figure| page(figure, side_pt, &faces))
        .collect();
    for (bold, face) in [false, true].into_iter().zip(faces) {
        (document.resources.fonts.map).insert(font_id(bold), PdfFont::new(face));
    }
    save(&document)
}

fn save(document: &PdfDocument) -> Vec<u8> {
    let options = PdfSaveOptions {
        // Lets the path operators through.
        secure: false,
        ..PdfSaveOptions::default()
    };
    let mut file = document.to_lopdf_document(&options, &mut Vec::new());
    // The identifier comes from a process-wide counter, and the properties hold only a false date.
    file.trailer.remove(b"ID");
    file.trailer.remove(b"Info");
    file.prune_objects();
    file.renumber_objects();
    file.compress();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).expect("writing to memory");
    bytes
}

/// printpdf would draw a name from its counter.
fn font_id(bold: bool) -> FontId {
    FontId(if bold { "Bold" } else { "Regular" }.into())
}

/// A bundled font, cut down to [`CHARACTERS`]; printpdf would embed all of it.
fn subset(font: &[u8], name: &str) -> ParsedFont {
    const SOUND: &str = "the bundled font is sound";
    let face = Face::parse(font, 0).expect(SOUND);
    let mut remapper = GlyphRemapper::new();
    let glyphs: BTreeMap<u32, u16> = (CHARACTERS.chars())
        .map(|c| {
            (
                c.into(),
                remapper.remap(face.glyph_index(c).expect(SOUND).0),
            )
        })
        .collect();
    let bytes = subsetter::subset(font, 0, &remapper).expect(SOUND);
    ParsedFont {
        font_name: Some(name.into()),
        codepoint_to_glyph: glyphs,
        ..ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).expect(SOUND)
    }
}

fn page(figure: &Figure, side: f64, faces: &[ParsedFont; 2]) -> PdfPage {
    let mut ops = vec![Op::SetLineCapStyle {
        cap: LineCapStyle::ProjectingSquare,
    }];
    for item in figure.draw(side, Least::default()).items {
        match item {
            Item::Fill { path, paint } => {
                ops.push(Op::SetFillColor { col: color(paint) });
                ops.extend(trace(&path, side).chain([operator("f", &[], side)]));
            }
            Item::Stroke { path, paint, width } => {
                ops.push(Op::SetOutlineColor { col: color(paint) });
                ops.push(Op::SetOutlineThickness { pt: points(width) });
                ops.extend(trace(&path, side).chain([operator("S", &[], side)]));
            }
            Item::Text(row) => set(&row, &faces[usize::from(row.bold)], side, &mut ops),
        }
    }
    let square = Rect::from_wh(Pt(side as f32), Pt(side as f32));
    PdfPage {
        media_box: square.clone(),
        trim_box: square.clone(),
        crop_box: square,
        ops,
    }
}

fn points(length: f64) -> Pt {
    Pt(Decimal(length).rounded() as f32)
}

fn color(paint: Paint) -> Color {
    let [c, m, y, k] = paint.cmyk().map(|percent| f32::from(percent) / 100.0);
    match paint {
        Paint::Grey(ink) => Color::Greyscale(Greyscale::new(f32::from(100 - ink) / 100.0, None)),
        _ => Color::Cmyk(Cmyk::new(c, m, y, k, None)),
    }
}

/// printpdf's own shapes cannot hold open and closed lines in one path.
fn trace(path: &Path, side: f64) -> impl Iterator<Item = Op> {
    path.0.iter().map(move |segment| match *segment {
        Segment::Move(to) => operator("m", &[to], side),
        Segment::Line(to) => operator("l", &[to], side),
        Segment::Curve(a, b, to) => operator("c", &[a, b, to], side),
        Segment::Close => operator("h", &[], side),
    })
}

fn operator(name: &str, operands: &[Point], side: f64) -> Op {
    let lengths = operands.iter().flat_map(|&(x, y)| [x, side - y]);
    Op::Unknown {
        key: name.into(),
        value: lengths
            .map(|length| DictItem::Real(points(length).0))
            .collect(),
    }
}

fn set(row: &Row, face: &ParsedFont, side: f64, ops: &mut Vec<Op>) {
    ops.extend([
        Op::SetFillColor {
            col: color(row.paint),
        },
        Op::StartTextSection,
        Op::SetFont {
            font: PdfFontHandle::External(font_id(row.bold)),
            size: points(row.size),
        },
    ]);
    for &(centre, symbol) in &row.symbols {
        let advance = |c: char| face.get_glyph_width(face.lookup_glyph_index(c.into())?);
        let units: f64 = symbol.chars().filter_map(advance).map(f64::from).sum();
        let left = centre - units / f64::from(face.units_per_em) * row.size / 2.0;
        ops.push(Op::SetTextMatrix {
            matrix: TextMatrix::Translate(points(left), points(side - row.baseline())),
        });
        ops.push(Op::ShowText {
            items: vec![TextItem::Text(symbol.into())],
        });
    }
    ops.push(Op::EndTextSection);
}

//! The bare grid through printpdf: a page that is exactly the grid, in device grey and CMYK.

use std::collections::BTreeMap;

use printpdf::{
    Cmyk, Color, DictItem, FontId, Greyscale, LineCapStyle, LineJoinStyle, Op, ParsedFont,
    PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, Rect, TextItem, TextMatrix,
    TextRenderingMode,
};
use subsetter::{GlyphRemapper, Tag};

use super::Decimal;
use super::typeset::{Fonts, GridFace, GridFont, Navigation, bare_pages, without_ink_profiles};
use crate::figure::{Figure, Item, Least, Paint, Path, Point, Segment, SymbolRow};
use crate::{Error, Result};

/// A PDF with a page for each figure, `side_pt` points square, for placing in a layout program.
///
/// Black and greys are DeviceGray, and colours DeviceCMYK.
pub fn bare_pdf(figures: &[Figure], side_pt: f64) -> Vec<u8> {
    bare_pdf_in(figures, side_pt, &Fonts::default()).expect("the bundled font is sound")
}

/// The same, in a user's font.
pub(crate) fn bare_pdf_in(figures: &[Figure], side_pt: f64, fonts: &Fonts) -> Result<Vec<u8>> {
    if figures.iter().any(Figure::is_pictured) {
        return without_ink_profiles(&bare_pages(figures, side_pt, fonts).pdf(Navigation::None)?);
    }
    let font = fonts.grid_font(figures.iter().any(Figure::has_letters));
    let mut document = PdfDocument::new("");
    document.pages = (figures.iter())
        .map(|figure| page(figure, side_pt, &font))
        .collect();
    for face in [&font.regular, &font.bold] {
        let id = font_id(face, &font);
        let embedded = PdfFont::new(subset(face, &id).ok_or_else(|| {
            let family = &face.font.info().family;
            Error::new(format!("the font {family} cannot be put into a PDF"))
                .hint("its file may be damaged; name another")
        })?);
        (document.resources.fonts.map).insert(id, embedded);
    }
    Ok(save(&document))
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
fn font_id(face: &GridFace, font: &GridFont) -> FontId {
    let is_regular = face.font == font.regular.font;
    FontId(if is_regular { "Regular" } else { "Bold" }.into())
}

/// The font, cut down to the characters of grids; printpdf would embed all of it.
fn subset(face: &GridFace, id: &FontId) -> Option<ParsedFont> {
    let (font, mut remapper) = (&face.font, GlyphRemapper::new());
    let glyphs: BTreeMap<u32, u16> = (face.glyphs())
        .map(|(character, glyph)| (character.into(), remapper.remap(glyph)))
        .collect();
    let axes: Vec<_> = (font.variations().0.iter())
        .map(|(tag, value)| (Tag::new(&tag.to_bytes()), value.0))
        .collect();
    let bytes = subsetter::subset_with_variations(font.data(), font.index(), &axes, &remapper);
    let mut name = font.post_script_name().unwrap_or_default().replace(' ', "");
    if !axes.is_empty() {
        // The weights of a variable font have one name, and a layout program would take one for both.
        name = format!("{name}-{}", id.0);
    }
    Some(ParsedFont {
        font_name: Some(format!("SUDOKU+{name}")),
        codepoint_to_glyph: glyphs,
        ..ParsedFont::from_bytes(&bytes.ok()?, 0, &mut Vec::new())?
    })
}

fn page(figure: &Figure, side: f64, font: &GridFont) -> PdfPage {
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
            Item::Text(row) => set(&row, font, side, &mut ops),
            Item::Picture { .. } => unreachable!("typst writes the figures with pictures"),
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

fn set(row: &SymbolRow, font: &GridFont, side: f64, ops: &mut Vec<Op>) {
    let (face, col) = (font.face(row), color(row.paint));
    if let Some(ems) = face.stroke {
        ops.extend([
            Op::SaveGraphicsState,
            Op::SetTextRenderingMode {
                mode: TextRenderingMode::FillStroke,
            },
            Op::SetOutlineColor { col: col.clone() },
            Op::SetOutlineThickness {
                pt: points(ems * row.size),
            },
            Op::SetLineJoinStyle {
                join: LineJoinStyle::Round,
            },
        ]);
    }
    ops.extend([
        Op::SetFillColor { col },
        Op::StartTextSection,
        Op::SetFont {
            font: PdfFontHandle::External(font_id(face, font)),
            size: points(row.size),
        },
    ]);
    let baseline = points(side - face.baseline(row));
    for letter in face.letters(row) {
        ops.push(Op::SetTextMatrix {
            matrix: TextMatrix::Translate(points(letter.left), baseline),
        });
        ops.push(Op::ShowText {
            items: vec![TextItem::Text(letter.character.into())],
        });
    }
    ops.push(Op::EndTextSection);
    ops.extend(face.stroke.map(|_| Op::RestoreGraphicsState));
}

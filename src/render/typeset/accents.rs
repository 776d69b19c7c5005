//! Accents that stand alone, as in `Oma´s`.
//!
//! Some fonts, the built-in one among them, class these as marks, which a shaper gives no width and
//! puts on a neighbour. Such accents are taken from a copy of the font that has no layout tables.

use ttf_parser::gdef::GlyphClass;
use ttf_parser::{Face, GlyphId, Tag};
use typst::foundations::{Bytes, Regex};
use typst::layout::Em;
use typst::text::{Covers, Font, FontFamily, FontInfo, TextItem};

/// The white on each side of an accent to which its font gives no width, in ems.
const BEARING: f64 = 0.04;

pub(super) fn is_accent(character: char) -> bool {
    matches!(
        character,
        '^' | '`' | '~' | '¨' | '¯' | '´' | '¸'
            | '\u{2B0}'..='\u{2FF}'
            | '\u{374}' | '\u{375}' | '\u{37A}' | '\u{384}' | '\u{385}'
            | '\u{1FBD}'..='\u{1FC1}' | '\u{1FCD}'..='\u{1FCF}' | '\u{1FDD}'..='\u{1FDF}'
            | '\u{1FED}'..='\u{1FEF}' | '\u{1FFD}' | '\u{1FFE}'
            | '\u{A700}'..='\u{A721}' | '\u{A788}'
    )
}

/// What stands in for a family, for the accents that it would misplace.
pub(super) struct StandIn {
    /// The family's own name.
    pub original: String,
    pub family: FontFamily,
    /// Each face, as it is to be listed.
    pub faces: Vec<(FontInfo, Font)>,
}

impl StandIn {
    /// The stand-in for the faces of one family, if they need one.
    pub(super) fn of(family: &[&Font]) -> Option<Self> {
        let parsed = |font| Face::parse(Font::data(font), font.index()).ok();
        let faces: Vec<Face> = family.iter().copied().map(parsed).collect::<Option<_>>()?;
        let misplaced: String = accents()
            .filter(|&accent| faces.iter().any(|face| misplaces(face, accent)))
            .map(|accent| format!("\\u{{{:X}}}", u32::from(accent)))
            .collect();
        if misplaced.is_empty() {
            return None;
        }
        let original = family[0].info().family.clone();
        let name = format!("{original} accents");
        let copy = |(font, face): (&&Font, &Face)| {
            let copy = Font::new(Bytes::new(without_layout(face)?), font.index())?;
            let family = name.clone();
            Some((
                FontInfo {
                    family,
                    ..font.info().clone()
                },
                copy,
            ))
        };
        let covers = Covers::Regex(Regex::new(&format!("[{misplaced}]")).ok()?);
        Some(Self {
            faces: family.iter().zip(&faces).map(copy).collect::<Option<_>>()?,
            family: FontFamily::with_coverage(&name, Some(covers)),
            original,
        })
    }
}

fn accents() -> impl Iterator<Item = char> {
    ('^'..='\u{A788}').filter(|&it| is_accent(it))
}

fn misplaces(face: &Face, accent: char) -> bool {
    face.glyph_index(accent).is_some_and(|glyph| {
        let class = face.tables().gdef.and_then(|it| it.glyph_class(glyph));
        class == Some(GlyphClass::Mark) || face.glyph_hor_advance(glyph) == Some(0)
    })
}

/// The font's file, with its layout tables emptied and a width for each accent that has none.
fn without_layout(face: &Face) -> Option<Vec<u8>> {
    let raw = face.raw_face();
    let mut file = raw.data.to_vec();
    let mut write = |table: &[u8; 4], at: usize, value: u16| {
        let mut tables = raw.table_records.into_iter();
        let start = tables.find(|it| it.tag == Tag::from_bytes(table))?.offset as usize + at;
        let place = file.get_mut(start..start + 2)?;
        place.copy_from_slice(&value.to_be_bytes());
        Some(())
    };
    // A table of a version that does not exist is passed over.
    for table in [b"GDEF", b"GPOS", b"GSUB"] {
        write(table, 0, 0);
    }
    let bearings = 2.0 * BEARING * f64::from(face.units_per_em());
    for glyph in accents().filter_map(|accent| face.glyph_index(accent)) {
        let is_listed = glyph.0 < face.tables().hhea.number_of_metrics;
        if let Some(ink) = face.glyph_bounding_box(glyph)
            && is_listed
            && face.glyph_hor_advance(glyph) == Some(0)
        {
            let width = f64::from(ink.x_max) - f64::from(ink.x_min.min(0)) + bearings;
            write(b"hmtx", 4 * usize::from(glyph.0), width as u16)?;
        }
    }
    Some(file)
}

/// Moves an accent that was drawn to hang over the letter before it into its own width.
pub(super) fn clear_neighbours(text: &mut TextItem) {
    if !text.text.contains(is_accent) {
        return;
    }
    for glyph in &mut text.glyphs {
        let own = text.text.get(glyph.range()).unwrap_or_default();
        if own.chars().all(is_accent)
            && let Some(ink) = text.font.ttf().glyph_bounding_box(GlyphId(glyph.id))
            && ink.x_min < 0
        {
            glyph.x_offset += Em::new(BEARING) - text.font.to_em(ink.x_min);
        }
    }
}

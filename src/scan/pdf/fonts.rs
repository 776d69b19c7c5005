//! What each glyph stands for and where its ink lies, worked out once.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use hayro_interpret::font::{Glyph, OutlineGlyph, Type3Glyph};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::content::TypedIter;
use hayro_interpret::hayro_syntax::object::{Array, Dict, Name, ObjRef, Object, Stream};
use hayro_interpret::hayro_syntax::page::Resources;
use hayro_interpret::{
    BlendMode, CacheKey, ClipPath, Context, Device, GlyphDrawMode, Image, Paint, PathDrawMode,
    SoftMask,
};
use kurbo::{Affine, BezPath, Rect, Shape};
use unicode_normalization::UnicodeNormalization;

use super::guard::pay_or_leave;
use super::{damaged, integrity};
use crate::Result;
use crate::scan::allowance::{Allowance, MARK};

/// The key that hayro gives to the font that stands in for one that it cannot load.
const STAND_IN: u128 = 0;
/// The place of a glyph whose shape is not known.
const UNKNOWN_INK: Rect = Rect::new(0.0, 0.0, 500.0, 700.0);

/// A glyph, in thousandths of its type size.
#[derive(Clone)]
pub(super) struct GlyphShape {
    pub character: Option<char>,
    /// Nothing for a space.
    pub ink: Option<Rect>,
    /// Its true type size, over the size at which it is set.
    pub scale: f64,
    pub is_type3: bool,
    /// The name of its font, if that is not embedded.
    pub missing_font: Option<Arc<str>>,
}

#[derive(Default)]
pub(super) struct PdfFonts {
    faces: HashMap<(u128, u32), GlyphShape>,
    surveyed: HashSet<ObjRef>,
    /// The names of the fonts that are not embedded.
    missing: HashMap<u128, Arc<str>>,
    /// What the encodings of Type 3 fonts say of their glyphs.
    encoded: HashMap<u128, char>,
}

impl PdfFonts {
    /// Checks the fonts and forms that a page can use, and notes what hayro does not tell of them.
    pub fn survey<'a>(
        &mut self,
        resources: &Resources<'a>,
        context: &impl Fn() -> Context<'a>,
        allowance: &Allowance,
    ) -> Result<()> {
        let inherited = std::iter::successors(Some(resources), |level| level.parent());
        let mut pending: Vec<Resources<'a>> = inherited.cloned().collect();
        while let Some(level) = pending.pop() {
            for name in self.unsurveyed(&level.fonts) {
                allowance.spend(MARK)?;
                let font = level.fonts.get::<Dict<'_>>(&name);
                let font = font.ok_or_else(|| damaged("a font is lost"))?;
                match font.get::<Name<'_>>(b"Subtype").as_deref() {
                    Some(b"Type3") => self.note_encoding(&font, &name, &level, context()),
                    _ => self.note_embedding(&font)?,
                }
            }
            for name in self.unsurveyed(&level.x_objects) {
                allowance.spend(MARK)?;
                let stream = level.x_objects.get::<Stream<'_>>(&name);
                let stream = stream.ok_or_else(|| damaged("a form or an image is lost"))?;
                if stream.dict().get::<Name<'_>>(b"Subtype").as_deref() != Some(b"Image") {
                    integrity::unpack(&stream)?;
                    let own = stream.dict().get(b"Resources").unwrap_or_default();
                    pending.push(Resources::from_parent(own, resources.clone()));
                }
            }
        }
        Ok(())
    }

    fn unsurveyed<'a>(&mut self, named: &Dict<'a>) -> Vec<Name<'a>> {
        let is_new = |name: &Name<'_>| {
            named
                .get_ref(name)
                .is_none_or(|it| self.surveyed.insert(it))
        };
        named.keys().filter(is_new).collect()
    }

    fn note_embedding(&mut self, font: &Dict<'_>) -> Result<()> {
        let descendants = font.get::<Array<'_>>(b"DescendantFonts");
        let descendant = descendants.and_then(|all| all.iter::<Dict<'_>>().next());
        let descriptor = descendant
            .as_ref()
            .unwrap_or(font)
            .get::<Dict<'_>>(b"FontDescriptor");
        let program = descriptor.and_then(|descriptor| {
            let keys = ["FontFile", "FontFile2", "FontFile3"];
            keys.into_iter()
                .find_map(|key| descriptor.get::<Stream<'_>>(key))
        });
        if program.is_none() {
            let name = font.get::<Name<'_>>(b"BaseFont");
            let name = name.as_ref().map_or("without a name", Name::as_str);
            self.missing
                .insert(font.cache_key(), name.escape_debug().to_string().into());
        }
        let mut streams = program
            .into_iter()
            .chain(font.get::<Stream<'_>>(b"ToUnicode"));
        streams.try_for_each(|stream| integrity::unpack(&stream).map(drop))
    }

    /// hayro keeps a Type 3 glyph's code to itself, so each code is shown once to learn its glyph.
    fn note_encoding<'a>(
        &mut self,
        font: &Dict<'a>,
        name: &Name<'_>,
        resources: &Resources<'a>,
        mut context: Context<'a>,
    ) {
        let escaped: String = name.iter().map(|byte| format!("#{byte:02x}")).collect();
        for (code, character) in named_codes(font) {
            let content = format!("BT /{escaped} 1 Tf <{code:02x}> Tj ET");
            let mut probe = Probe::default();
            hayro_interpret::interpret(
                TypedIter::new(content.as_bytes()),
                resources,
                &mut context,
                &mut probe,
            );
            self.encoded.extend(probe.glyph.map(|key| (key, character)));
        }
    }

    pub fn face<'a>(
        &mut self,
        glyph: &Glyph<'a>,
        paint: &Paint<'a>,
        allowance: &Allowance,
    ) -> &GlyphShape {
        let key = match glyph {
            Glyph::Outline(glyph) => (glyph.font_cache_key(), glyph.glyph_id().to_u32()),
            Glyph::Type3(glyph) => (glyph.cache_key(), u32::MAX),
        };
        self.faces.entry(key).or_insert_with(|| {
            let mut face = match glyph {
                Glyph::Outline(glyph) => outline_face(glyph, self.missing.get(&key.0)),
                Glyph::Type3(glyph) => {
                    type3_face(glyph, self.encoded.get(&key.0), paint, allowance)
                }
            };

            // A symbol with no shape is the mark of a damaged font, not an empty cell.
            let may_be_symbol = face
                .character
                .map_or(glyph.as_unicode().is_none(), char::is_alphanumeric);
            if key.0 == STAND_IN || face.ink.is_none() && may_be_symbol {
                (face.character, face.ink) = (None, Some(UNKNOWN_INK));
            }
            face
        })
    }
}

fn outline_face(glyph: &OutlineGlyph, missing_font: Option<&Arc<str>>) -> GlyphShape {
    GlyphShape {
        character: glyph
            .as_unicode()
            .and_then(plain_character)
            .or_else(|| by_character_map(glyph)),
        ink: Some(glyph.outline().bounding_box()).filter(|ink| ink.area() > 0.0),
        scale: 1.0,
        is_type3: false,
        missing_font: match glyph.font_cache_key() {
            STAND_IN => Some("that cannot be loaded".into()),
            _ => missing_font.cloned(),
        },
    }
}

fn type3_face<'a>(
    glyph: &Type3Glyph<'a>,
    encoded: Option<&char>,
    paint: &Paint<'a>,
    allowance: &Allowance,
) -> GlyphShape {
    let mut probe = Probe {
        allowance: Some(allowance),
        ..Probe::default()
    };
    glyph.interpret(&mut probe, Affine::IDENTITY, Affine::IDENTITY, paint);
    GlyphShape {
        character: glyph
            .as_unicode()
            .and_then(plain_character)
            .or(encoded.copied()),
        ink: probe.ink,
        scale: probe.ink.map_or(1.0, type3_scale),
        is_type3: true,
        missing_font: None,
    }
}

/// A bitmap font is often set at the size of a pixel. Then only its ink tells its true size.
fn type3_scale(ink: Rect) -> f64 {
    const CAPITAL: f64 = 700.0;
    let side = ink.size().max_side();
    if side > 3.0 * CAPITAL {
        side / CAPITAL
    } else {
        1.0
    }
}

/// The character without its styling: a full-width or mathematical 7 is a 7.
fn plain_character(text: BfString) -> Option<char> {
    let first = match text {
        BfString::Char(character) => character,
        BfString::String(text) => text.chars().next()?,
    };
    let is_meaningless =
        first.is_control() || matches!(first, '\u{e000}'..='\u{f8ff}' | '\u{fffd}');
    first.nfkc().next().filter(|_| !is_meaningless)
}

/// The letter or digit that an embedded font's own table maps to a glyph.
fn by_character_map(glyph: &OutlineGlyph) -> Option<char> {
    let font = glyph.font_data()?;
    let face = ttf_parser::Face::parse((*font.data).as_ref(), 0).ok()?;
    let is_it = |&it: &char| {
        face.glyph_index(it)
            .is_some_and(|id| u32::from(id.0) == glyph.glyph_id().to_u32())
    };
    ('0'..='9')
        .chain('A'..='Z')
        .chain('a'..='z')
        .chain([' '])
        .find(is_it)
}

/// The codes of a Type 3 font whose glyph names stand for a letter, a digit, a dot or a space.
fn named_codes(font: &Dict<'_>) -> Vec<(u8, char)> {
    let encoding = font.get::<Dict<'_>>(b"Encoding");
    let differences = encoding.and_then(|encoding| encoding.get::<Array<'_>>(b"Differences"));
    let (mut named, mut code) = (Vec::new(), 0);
    for item in differences.unwrap_or_default().iter::<Object<'_>>() {
        match item {
            Object::Number(number) => code = number.as_i64(),
            Object::Name(name) => {
                let entry = u8::try_from(code).ok();
                named.extend(
                    entry.and_then(|code| Some((code, named_character(name.as_str(), code)?))),
                );
                code = code.saturating_add(1);
            }
            _ => {}
        }
    }
    named
}

fn named_character(name: &str, code: u8) -> Option<char> {
    const DIGITS: [&str; 10] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let digit = DIGITS.iter().position(|&digit| digit == name);
    let character = match (digit, name.as_bytes()) {
        (Some(digit), _) => b'0' + digit as u8,
        (None, b"period") => b'.',
        (None, b"space") => b' ',
        (None, &[letter]) if letter.is_ascii_alphabetic() => letter,
        // TeX names a bitmap glyph after its code, which for letters and digits is ASCII.
        _ if name == format!("a{code}") && code.is_ascii_alphanumeric() => code,
        _ => return None,
    };
    Some(character.into())
}

/// Notes the bounds of what is painted, and the last Type 3 glyph that is shown.
#[derive(Default)]
struct Probe<'w> {
    ink: Option<Rect>,
    glyph: Option<u128>,
    allowance: Option<&'w Allowance>,
}

impl Probe<'_> {
    fn add(&mut self, bounds: Rect) {
        self.pay();
        self.ink = Some(self.ink.map_or(bounds, |ink| ink.union(bounds)));
    }

    fn pay(&self) {
        self.allowance
            .inspect(|allowance| pay_or_leave(allowance, MARK));
    }
}

impl<'a> Device<'a> for Probe<'_> {
    fn draw_path(&mut self, path: &BezPath, transform: Affine, _: &Paint<'a>, _: &PathDrawMode) {
        if !path.is_empty() {
            self.add(transform.transform_rect_bbox(path.bounding_box()));
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, transform: Affine) {
        self.add(transform.transform_rect_bbox(super::images::frame(&image)));
    }

    fn draw_glyph(
        &mut self,
        glyph: &Glyph<'a>,
        _: Affine,
        _: Affine,
        _: &Paint<'a>,
        _: &GlyphDrawMode,
    ) {
        if let Glyph::Type3(glyph) = glyph {
            self.glyph = Some(glyph.cache_key());
        }
    }

    fn push_clip_path(&mut self, _: &ClipPath) {
        self.pay();
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'a>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_clip_path(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}

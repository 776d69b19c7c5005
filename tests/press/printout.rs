//! A PDF as its reader sees it: pixels, and characters at their places.

use std::io::Cursor;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::page::Page;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use hayro_interpret::font::Glyph;
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::util::TransformExt;
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, InterpreterCache,
    InterpreterSettings, Paint, PathDrawMode, SoftMask, interpret_page,
};
use kurbo::{Affine, BezPath, Rect, Shape};

use crate::support::project;

/// Pages count from 1, and lengths are in points from the top left of the sheet.
pub struct Printout(Pdf);

/// One glyph of a page.
#[derive(Debug)]
pub struct Letter {
    pub text: String,
    /// The bounds of its ink.
    pub bounds: Rect,
    pub size: f64,
    /// Whether its line runs up or down the page.
    pub is_turned: bool,
}

impl Printout {
    pub fn of(pdf: Vec<u8>) -> Self {
        Self(Pdf::new(pdf).expect("a readable PDF"))
    }

    fn page(&self, number: usize) -> &Page<'_> {
        &self.0.pages()[number - 1]
    }

    pub fn page_count(&self) -> usize {
        self.0.pages().len()
    }

    pub fn size(&self, page: usize) -> (f64, f64) {
        let (width, height) = self.page(page).render_dimensions();
        (width.into(), height.into())
    }

    /// The page's drawing operators.
    pub fn content(&self, page: usize) -> String {
        String::from_utf8_lossy(self.page(page).page_stream().unwrap_or_default()).into()
    }

    /// The glyphs of a page, in the order in which they are drawn.
    pub fn letters(&self, number: usize) -> Vec<Letter> {
        let (page, cache) = (self.page(number), InterpreterCache::new());
        let mut context = Context::new(
            page.initial_transform(true).to_kurbo(),
            Rect::from_origin_size((0.0, 0.0), self.size(number)),
            &cache,
            page.xref(),
            InterpreterSettings::default(),
        );
        let mut letters = Letters(Vec::new());
        interpret_page(page, &mut context, &mut letters);
        letters.0
    }

    /// The glyphs of a page run together, with no space where a line breaks.
    pub fn text(&self, page: usize) -> String {
        let letters = self.letters(page).into_iter();
        letters.map(|letter| letter.text).collect()
    }

    pub fn raster(&self, page: usize, dpi: f32) -> Raster {
        let settings = RenderSettings {
            x_scale: dpi / 72.0,
            y_scale: dpi / 72.0,
            bg_color: WHITE,
            ..RenderSettings::default()
        };
        let interpreter = InterpreterSettings::default();
        let pixmap = hayro::render(
            self.page(page),
            &RenderCache::new(),
            &interpreter,
            &settings,
        );
        Raster {
            width: pixmap.width().into(),
            height: pixmap.height().into(),
            pixels: pixmap.data().iter().map(|it| [it.r, it.g, it.b]).collect(),
        }
    }
}

pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Raster {
    /// Reads an RGB PNG.
    pub fn of_png(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: bytes.as_chunks().0.to_vec(),
        }
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(self.pixels.as_flattened()).unwrap();
        writer.finish().unwrap();
        file
    }

    /// The texts of the QR codes that a scanner finds.
    pub fn codes(&self) -> Vec<String> {
        let greys: Vec<u8> = self.pixels.iter().map(|[_, green, _]| *green).collect();
        let mut scanner = quircs::Quirc::default();
        let found = scanner.identify(self.width, self.height, &greys);
        let decoded = found.filter_map(|code| code.ok()?.decode().ok());
        decoded
            .map(|data| String::from_utf8(data.payload).unwrap())
            .collect()
    }

    /// Compares it with the snapshot `NAME.snap.png`. Processors round the edges of shapes
    /// differently, so a picture that is the same to the eye passes as the one on file.
    #[track_caller]
    pub fn assert_snapshot(&self, name: &str) {
        let on_file = std::fs::read(project(&format!("tests/press/snapshots/{name}.snap.png")));
        let same = on_file
            .ok()
            .filter(|file| self.looks_like(&Self::of_png(file)));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_binary_snapshot!(&format!("{name}.png"), same.unwrap_or_else(|| self.png()));
        });
    }

    fn looks_like(&self, other: &Self) -> bool {
        const ROUNDING: u8 = 4;
        let mut pairs = self
            .pixels
            .as_flattened()
            .iter()
            .zip(other.pixels.as_flattened());
        (self.width, self.height) == (other.width, other.height)
            && pairs.all(|(ours, theirs)| ours.abs_diff(*theirs) <= ROUNDING)
    }
}

struct Letters(Vec<Letter>);

impl<'a> Device<'a> for Letters {
    fn draw_glyph(
        &mut self,
        glyph: &Glyph<'a>,
        transform: Affine,
        glyph_transform: Affine,
        _: &Paint<'a>,
        _: &GlyphDrawMode,
    ) {
        const UNITS_PER_EM: f64 = 1000.0;
        let Glyph::Outline(outline) = glyph else {
            return;
        };
        let to_page = transform * glyph_transform;
        let [along_x, along_y, ..] = to_page.as_coeffs();
        self.0.push(Letter {
            text: match glyph.as_unicode() {
                Some(BfString::Char(character)) => character.into(),
                Some(BfString::String(text)) => text,
                None => String::new(),
            },
            bounds: to_page.transform_rect_bbox(outline.outline().bounding_box()),
            size: along_x.hypot(along_y) * UNITS_PER_EM,
            is_turned: along_y.abs() > along_x.abs(),
        });
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'a>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn draw_path(&mut self, _: &BezPath, _: Affine, _: &Paint<'a>, _: &PathDrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn draw_image(&mut self, _: Image<'a, '_>, _: Affine) {}
    fn pop_clip_path(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}

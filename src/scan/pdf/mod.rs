//! A PDF's pages as canvases. Only this module names hayro.

mod colors;
mod fonts;
mod guard;
mod images;
mod integrity;
mod recorder;
mod standard;

use hayro_interpret::hayro_syntax::content::TypedIter;
use hayro_interpret::hayro_syntax::object::{self, Array, Dict};
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use hayro_interpret::{Context, InterpreterCache, InterpreterSettings, RectExt, TransformExt};
use kurbo::{Affine, Rect, Shape};

use super::LIMIT_MIB;
use super::allowance::Allowance;
use super::canvas::Canvas;
use super::measures::Colors;
use super::painter::CanvasPainter;
use crate::{Error, Result};
use colors::Palette;
use fonts::PdfFonts;
use guard::guarded;
pub(crate) use guard::guarded_failure;
use images::Images;
use recorder::Recorder;
pub(crate) use standard::pdf_x_faults;

const MOST_PAGES: usize = 50_000;
/// How far from either end of the file its header and its end mark may be.
const SLACK_BYTES: usize = 1024;

pub(super) struct File(Pdf);

/// Records the pages of a file, and remembers its fonts and images from one to the next.
pub(super) struct PdfReader<'a> {
    pages: &'a [Page<'a>],
    cache: InterpreterCache<'a>,
    settings: InterpreterSettings,
    fonts: PdfFonts,
    images: Images,
    palette: Palette,
}

pub(super) fn damaged(how: &str) -> Error {
    Error::new(format!("the PDF is damaged: {how}")).hint("export or download it again")
}

impl File {
    /// hayro mends what it can without a word, so all that it could have left out is checked here.
    pub fn open(bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() as u64 > LIMIT_MIB << 20 {
            return Err(Error::new(format!(
                "the PDF is larger than the limit of {LIMIT_MIB} MiB"
            )));
        }
        let has =
            |bytes: &[u8], mark: &[u8]| bytes.windows(mark.len()).any(|window| window == mark);
        if !has(&bytes[..bytes.len().min(SLACK_BYTES)], b"%PDF-") {
            return Err(Error::new("this is not a PDF"));
        }
        let end = bytes
            .iter()
            .rposition(|&byte| byte > b' ')
            .map_or(0, |last| last + 1);
        let tail = &bytes[end.saturating_sub(SLACK_BYTES)..end];
        if !has(tail, b"%%EOF") {
            return Err(damaged("it is cut short"));
        }
        guarded(|| {
            let pdf = Pdf::new(bytes).map_err(|cause| match cause {
                LoadPdfError::Decryption(_) => {
                    Error::new("the PDF is encrypted").hint("save a copy without a password")
                }
                LoadPdfError::Invalid => damaged("its pages cannot be found"),
            })?;
            if pdf.pages().len() > MOST_PAGES {
                return Err(Error::new(format!(
                    "the PDF has more than the limit of {MOST_PAGES} pages"
                )));
            }
            integrity::check_page_count(&pdf)?;
            Ok(Self(pdf))
        })
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.data().as_ref()
    }

    /// Whether it says that it reads from right to left.
    pub fn reads_backward(&self) -> bool {
        let xref = self.0.xref();
        let preferences = xref
            .get::<Dict<'_>>(xref.root_id())
            .and_then(|it| it.get::<Dict<'_>>(b"ViewerPreferences"));
        preferences
            .and_then(|it| it.get::<object::Name<'_>>(b"Direction"))
            .is_some_and(|it| &*it == b"R2L")
    }

    pub fn page_count(&self) -> usize {
        self.0.pages().len()
    }

    pub fn reader(&self) -> PdfReader<'_> {
        PdfReader {
            pages: self.0.pages(),
            cache: InterpreterCache::new(),
            settings: InterpreterSettings::default(),
            fonts: PdfFonts::default(),
            images: Images::default(),
            palette: Palette::default(),
        }
    }
}

impl<'a> PdfReader<'a> {
    /// A page as it is displayed, and its trim box if that is smaller.
    pub fn boxes(&self, number: usize) -> (Rect, Option<Rect>) {
        let page = &self.pages[number - 1];
        let (width, height) = page.render_dimensions();
        let whole = Rect::new(0.0, 0.0, width.into(), height.into());
        let to_display = page.initial_transform(true).to_kurbo();
        let trim = page.raw().get::<object::Rect>(b"TrimBox");
        let trim = trim.map(|trim| {
            to_display
                .transform_rect_bbox(trim.to_kurbo())
                .intersect(whole)
        });
        (
            whole,
            trim.filter(|trim| (1.0..0.999 * whole.area()).contains(&trim.area())),
        )
    }

    /// The kinds of colour on a page, counted from 1.
    pub fn colors(&mut self, number: usize, allowance: &Allowance) -> Result<Colors> {
        let page = &self.pages[number - 1];
        guarded(|| {
            (self.palette).of_page(&integrity::page_content(page)?, page.resources(), allowance)
        })
    }

    /// The marks of a page, counted from 1, as it is displayed and then turned.
    pub fn record(&mut self, number: usize, turn: Affine, allowance: &Allowance) -> Result<Canvas> {
        guarded(|| self.interpret(number, turn, allowance))
    }

    fn interpret(&mut self, number: usize, turn: Affine, allowance: &Allowance) -> Result<Canvas> {
        let page = &self.pages[number - 1];
        let (whole, _) = self.boxes(number);
        let transform = turn * page.initial_transform(true).to_kurbo();
        let bounds = turn.transform_rect_bbox(whole);
        let context = || {
            Context::new(
                transform,
                bounds,
                &self.cache,
                page.xref(),
                self.settings.clone(),
            )
        };
        self.fonts.survey(page.resources(), &context, allowance)?;

        let edge = turn * whole.to_path(0.1);
        let mut content = integrity::page_content(page)?;
        content.extend(recorder::END_MARK);
        let mut recorder = Recorder::new(&edge, &mut self.fonts, &mut self.images, allowance);
        let operators = TypedIter::new(&content);
        hayro_interpret::interpret(operators, page.resources(), &mut context(), &mut recorder);
        if !recorder.has_reached_end {
            return Err(damaged("the drawing of a page breaks off"));
        }
        // Only this call draws annotations, but it keeps the page's content for good.
        if has_painted_annotations(page) {
            recorder.painter = CanvasPainter::new(&edge);
            hayro_interpret::interpret_page(page, &mut context(), &mut recorder);
        }
        Ok(recorder.painter.canvas)
    }
}

fn has_painted_annotations(page: &Page<'_>) -> bool {
    let annotations = page.raw().get::<Array<'_>>(b"Annots");
    annotations.is_some_and(|all| all.iter::<Dict<'_>>().any(|one| one.contains_key(b"AP")))
}

/// The kinds of colour on each page, without reading its grids.
pub(crate) fn colors(pdf: Vec<u8>) -> Result<Vec<Colors>> {
    let file = File::open(pdf)?;
    let mut reader = file.reader();
    let colors = |number| Allowance::within(|allowance| reader.colors(number, allowance));
    (1..=file.page_count()).map(colors).collect()
}

/// A page, counted from 1, as a PNG. A huge page gets a lower resolution than `dpi`.
pub(crate) fn page_png(pdf: &[u8], page: usize, dpi: f64) -> Result<Vec<u8>> {
    const MOST_PIXELS_A_SIDE: f32 = 4000.0;
    let file = File::open(pdf.to_vec())?;
    let wanted = page
        .checked_sub(1)
        .and_then(|index| file.0.pages().get(index));
    let wanted = wanted.ok_or_else(|| Error::new(format!("the PDF has no page {page}")))?;
    // The renderer has no limit on its work, so the page must first pass ours.
    Allowance::within(|allowance| file.reader().record(page, Affine::IDENTITY, allowance))?;
    guarded(|| {
        let (width, height) = wanted.render_dimensions();
        let scale = (dpi as f32 / 72.0).min(MOST_PIXELS_A_SIDE / width.max(height));
        let settings = hayro::RenderSettings {
            x_scale: scale,
            y_scale: scale,
            bg_color: hayro::vello_cpu::color::palette::css::WHITE,
            ..Default::default()
        };
        let pixels = hayro::render(
            wanted,
            &hayro::RenderCache::new(),
            &InterpreterSettings::default(),
            &settings,
        );
        (pixels.into_png()).map_err(|cause| Error::new(format!("cannot draw page {page}: {cause}")))
    })
}

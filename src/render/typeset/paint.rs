//! The pass over laid-out pages that fills their empty boxes with grids and QR codes.
//!
//! Laying out 81 cells in typst takes twenty times as long as painting them into its frames.

use kurbo::Affine;
use typst::foundations::Smart;
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Rect, Size, Transform};
use typst::syntax::Span;
use typst::text::TextItem;
use typst::visualize::{Color, Geometry};
use typst_layout::Page;

use super::fonts::NOTO_SANS;
use super::grid::GridPainter;
use super::{Fonts, PaintedFigure, TypesetJob, accents, fonts, press, qr};
use crate::figure::{Least, MOST_PICTURES};
use crate::model::Digit;
use crate::render::text::is_guide;
use crate::{Error, Result};

/// How far a grid may overhang, in points, before it counts as cropped.
const ROUNDING: f64 = 0.01;

/// An empty box that `common.typ` has labelled for painting.
pub(super) enum Slot {
    Figure(usize),
    Code(usize),
    /// The picture that stands for a digit in a figure.
    Picture(usize, Digit),
}

impl Slot {
    pub fn of(group: &GroupItem) -> Option<Self> {
        let label = group.label?.resolve();
        let (kind, index) = label.as_str().split_once(':')?;
        match kind {
            "sudoku" => index.parse().ok().map(Self::Figure),
            "qr" => index.parse().ok().map(Self::Code),
            _ => {
                let digit = kind
                    .strip_prefix("symbol-")?
                    .parse::<usize>()
                    .ok()
                    .filter(|it| (1..=MOST_PICTURES).contains(it))?;
                Some(Self::Picture(
                    index.parse().ok()?,
                    Digit::from_index(digit - 1),
                ))
            }
        }
    }
}

/// How a frame lies on its page.
#[derive(Clone, Copy)]
pub(super) struct FrameView {
    pub page: usize,
    pub transform: Transform,
    /// The part of the page that no clip hides.
    pub visible: Rect,
}

impl FrameView {
    pub fn enter(mut self, at: Point, group: &GroupItem) -> Self {
        let shift = Transform::translate(at.x, at.y);
        self.transform = self.transform.pre_concat(shift).pre_concat(group.transform);
        if let Some(clip) = &group.clip {
            let clip = self.on_page(clip.bbox(None));
            self.visible = Rect::new(
                self.visible.min.max(clip.min),
                self.visible.max.min(clip.max),
            );
        }
        self
    }

    /// The upright bounds on the page of a rectangle in the frame.
    pub fn on_page(&self, Rect { min, max }: Rect) -> Rect {
        let [a, b, c, d] = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
            .map(|corner| corner.transform(self.transform));
        Rect::new(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }

    fn placed(&self, figure: usize, side: Abs, least: Least) -> PaintedFigure {
        let bounds = self.on_page(Rect::from_pos_size(Point::zero(), Size::splat(side)));
        let (before, after) = (self.visible.min - bounds.min, bounds.max - self.visible.max);
        let overhangs = [before.x, before.y, after.x, after.y];
        let Transform {
            sx,
            ky,
            kx,
            sy,
            tx,
            ty,
        } = self.transform;
        PaintedFigure {
            figure,
            page: self.page,
            transform: Affine::new([
                sx.get(),
                ky.get(),
                kx.get(),
                sy.get(),
                tx.to_pt(),
                ty.to_pt(),
            ]),
            side: side.to_pt(),
            least,
            whole: overhangs.iter().all(|length| length.to_pt() < ROUNDING),
        }
    }
}

struct SlotPainter<'a> {
    job: &'a TypesetJob<'a>,
    grids: GridPainter,
    placed: Vec<PaintedFigure>,
    /// A warning of the first letter that is set in the built-in font, though the user's has it.
    fallback: Option<Error>,
}

/// Paints every labelled box, makes sure that every character has a glyph, and separates the
/// colours for a press.
pub(super) fn pages(
    pages: &mut [Page],
    job: &TypesetJob,
) -> Result<(Vec<PaintedFigure>, Option<Error>)> {
    let mut painter = SlotPainter {
        job,
        grids: GridPainter::new(job.fonts, job.least, job.press),
        placed: Vec::new(),
        fallback: None,
    };
    for (index, page) in pages.iter_mut().enumerate() {
        let view = FrameView {
            page: index + 1,
            transform: Transform::identity(),
            visible: Rect::from_pos_size(Point::zero(), page.frame.size()),
        };
        painter.frame(&mut page.frame, view)?;
        if job.press
            && let Smart::Custom(Some(fill)) = &mut page.fill
        {
            press::separate_paint(fill);
        }
    }
    Ok((painter.placed, painter.fallback))
}

impl SlotPainter<'_> {
    fn frame(&mut self, frame: &mut Frame, view: FrameView) -> Result<()> {
        // `retain` is the one way to change a frame's items, and it does not tell their places.
        let places: Vec<Point> = frame.items().map(|(at, _)| *at).collect();
        let mut places = places.into_iter();
        let mut outcome = Ok(());
        frame.retain(|item| {
            if let (Ok(()), Some(at)) = (&outcome, places.next()) {
                outcome = self.item(item, at, view);
            }
            true
        });
        outcome
    }

    fn item(&mut self, item: &mut FrameItem, at: Point, view: FrameView) -> Result<()> {
        if self.job.press {
            press::separate_item(item);
        }
        match item {
            FrameItem::Text(text) => {
                hide_guides(text);
                accents::clear_neighbours(text);
                self.fallback = self
                    .fallback
                    .take()
                    .or_else(|| fallback(text, self.job.fonts));
                check_glyphs(text)
            }
            FrameItem::Group(group) => {
                let view = view.enter(at, group);
                if let Some(slot) = Slot::of(group) {
                    self.fill(slot, &mut group.frame, view)?;
                }
                self.frame(&mut group.frame, view)
            }
            _ => Ok(()),
        }
    }

    fn fill(&mut self, slot: Slot, frame: &mut Frame, view: FrameView) -> Result<()> {
        let side = frame.width().min(frame.height());
        if side < Abs::pt(1.0) {
            let message = format!("a grid or code on page {} has no room", view.page);
            return Err(Error::new(message).hint("the template must give it a side above zero"));
        }
        match slot {
            Slot::Figure(index) => {
                let figure = pick(self.job.figures, index, "sudoku")?;
                self.grids.paint(figure, side, frame);
                self.placed.push(view.placed(index, side, self.job.least));
            }
            Slot::Picture(index, digit) => {
                let drawing =
                    pick(self.job.figures, index, "symbol-of")?.draw_picture(digit, side.to_pt());
                self.grids.add(&drawing, false, frame);
            }
            Slot::Code(index) => {
                let outline = qr::outline(pick(self.job.codes, index, "qr")?, side)?;
                let shape = Geometry::Curve(outline).filled(Color::BLACK);
                frame.push(Point::zero(), FrameItem::Shape(shape, Span::detached()));
            }
        }
        Ok(())
    }
}

fn pick<'a, T>(items: &'a [T], index: usize, function: &str) -> Result<&'a T> {
    items.get(index).ok_or_else(|| {
        Error::new(format!(
            "the template calls `{function}({index}, ..)`, but there are only {}, counted from 0",
            items.len()
        ))
    })
}

/// A shaper counts a mark of direction or a place to break as part of the letter before it, and
/// whoever copied that letter out of the PDF would get both.
fn hide_guides(text: &mut TextItem) {
    if text.text.is_ascii() {
        return;
    }
    for glyph in &mut text.glyphs {
        let own = text.text.get(glyph.range()).unwrap_or_default();
        let after = own.trim_start_matches(is_guide);
        if !after.is_empty() {
            glyph.range.start += (own.len() - after.len()) as u16;
            glyph.range.end = glyph.range.start + after.trim_end_matches(is_guide).len() as u16;
        }
    }
}

/// typst sets glyph 0, an empty box, where no font has a character, and says nothing.
fn check_glyphs(text: &TextItem) -> Result<()> {
    // A letter is lost together with an accent that the fonts lack, so look for the one at fault.
    let lost: String = (text.glyphs.iter().filter(|glyph| glyph.id == 0))
        .filter_map(|glyph| text.text.get(glyph.range()))
        .collect();
    let unknown = |c: &char| text.font.ttf().glyph_index(*c).is_none();
    match lost.chars().find(unknown).or(lost.chars().next()) {
        Some(character) => Err(fonts::missing(character)),
        None => Ok(()),
    }
}

/// typst tries one face of each family, so a letter that only the bold lacks comes in Noto Sans.
fn fallback(text: &TextItem, fonts: &Fonts) -> Option<Error> {
    if !NOTO_SANS.contains(text.font.font())
        || fonts
            .own()
            .iter()
            .any(|it| it.info().family == text.font.info().family)
    {
        return None;
    }
    let mut letters = text
        .text
        .chars()
        .filter(|it| it.is_alphabetic() && !accents::is_accent(*it));
    if let Some((letter, family)) = letters
        .clone()
        .find_map(|it| Some((it, fonts.family_with(it)?)))
    {
        let message = format!("a face of {family} has no `{letter}`, which is set in another font");
        return Some(
            Error::new(message).hint("name a fuller file of that face, or leave that file out"),
        );
    }
    let (letter, family) = letters.find_map(|it| Some((it, fonts.bundled_without(it)?)))?;
    let message = format!("{family} has no `{letter}`, which is set in Noto Sans");
    Some(Error::new(message).hint("choose another theme or typeface, so that all letters match"))
}

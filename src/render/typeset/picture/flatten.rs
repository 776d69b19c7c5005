//! Pictures of pixels as a press wants them: opaque, and grey where the ink is black.

use typst::foundations::{Bytes, Smart};
use typst::layout::{Abs, Frame, FrameItem, Point, Rect, Size, Transform};
use typst::visualize::{
    Color, Geometry, Image, ImageKind, Paint, PixelEncoding, PixelFormat, RasterImage,
};
use typst_layout::Page;

use crate::figure::Ink;
use crate::render::typeset::Document;
use crate::render::typeset::paint::FrameView;

/// The shares of red, green and blue in the lightness of a colour.
const LIGHTNESS: [f32; 3] = [0.2126, 0.7152, 0.0722];

impl Document {
    /// Whether any page shows a picture, of pixels or drawn.
    pub(crate) fn has_pictures(&self) -> bool {
        self.pages.iter().any(|page| has_pictures(&page.frame))
    }

    /// Merges each transparent picture of pixels with the plain colour under it, and in black `ink`
    /// turns it grey. One that lies over anything else keeps its transparency.
    pub(crate) fn flatten_pictures(&mut self, ink: Ink) {
        for (index, page) in self.pages.iter_mut().enumerate() {
            if has_pictures(&page.frame) {
                flatten_page(page, index + 1, ink);
            }
        }
    }
}

fn has_pictures(frame: &Frame) -> bool {
    frame.items().any(|(_, item)| match item {
        FrameItem::Group(group) => has_pictures(&group.frame),
        other => matches!(other, FrameItem::Image(..)),
    })
}

fn flatten_page(page: &mut Page, number: usize, ink: Ink) {
    let sheet = Rect::from_pos_size(
        Point::new(-page.bleed.left, -page.bleed.top),
        page.frame.size() + page.bleed.sum_by_axis(),
    );
    let view = FrameView {
        page: number,
        transform: Transform::identity(),
        visible: sheet,
    };
    let paper = page.fill_or_transparent().unwrap_or(Color::WHITE.into());
    let mut painted = vec![(sheet, solid(&paper))];
    flatten_frame(&mut page.frame, view, ink, &mut painted);
}

/// The bounds of what is on the page so far, with its colour if that fills them evenly.
type Painted = Vec<(Rect, Option<[f32; 3]>)>;

fn flatten_frame(frame: &mut Frame, view: FrameView, ink: Ink, painted: &mut Painted) {
    // `retain` is the one way to change a frame's items, and it does not tell their places.
    let places: Vec<Point> = frame.items().map(|(at, _)| *at).collect();
    let mut places = places.into_iter();
    frame.retain(|item| {
        let at = places.next().unwrap_or_default();
        let shown = |own: Rect| {
            let bounds = view.on_page(Rect::new(own.min + at, own.max + at));
            Rect::new(
                bounds.min.max(view.visible.min),
                bounds.max.min(view.visible.max),
            )
        };
        match item {
            FrameItem::Group(group) => {
                let view = view.enter(at, group);
                flatten_frame(&mut group.frame, view, ink, painted);
            }
            FrameItem::Text(text) => painted.push((shown(text.bbox()), None)),
            FrameItem::Shape(shape, _) => {
                let is_level = view.transform.kx.is_zero() && view.transform.ky.is_zero();
                let is_panel = matches!(shape.geometry, Geometry::Rect(_)) && is_level;
                let fill = shape.fill.as_ref().filter(|_| is_panel).and_then(solid);
                painted.push((shown(shape.bbox(fill.is_none())), fill));
            }
            FrameItem::Image(image, size, _) => {
                let bounds = shown(Rect::from_pos_size(Point::zero(), *size));
                if let ImageKind::Raster(raster) = image.kind()
                    && let Some(flat) = flattened(raster, ground(painted, bounds), ink)
                {
                    *image = Image::new(flat, image.alt().map(Into::into), image.scaling());
                }
                painted.push((bounds, None));
            }
            FrameItem::Link(..) | FrameItem::Tag(_) => {}
        }
        true
    });
}

fn solid(paint: &Paint) -> Option<[f32; 3]> {
    let Paint::Solid(color) = paint else {
        return None;
    };
    let rgb = match color.to_process().to_cmyk() {
        // Through a profile, paper and black ink would come back tinted.
        ink if ink.c + ink.m + ink.y == 0.0 => return Some([255.0 * (1.0 - ink.k); 3]),
        _ => color.to_rgb(),
    };
    Some([rgb.red, rgb.green, rgb.blue].map(|light| 255.0 * light))
}

/// The one colour that lies under all of these bounds, if there is one.
fn ground(painted: &Painted, bounds: Rect) -> Option<[f32; 3]> {
    let rounding = Abs::pt(0.01);
    let shared = |other: &Rect| (other.max.min(bounds.max) - other.min.max(bounds.min)).to_size();
    let touches = |size: Size| size.x > rounding && size.y > rounding;
    let (under, color) = painted.iter().rfind(|(other, _)| touches(shared(other)))?;
    let left_over = bounds.size() - shared(under);
    color.filter(|_| left_over.x.max(left_over.y) < rounding)
}

/// The picture on its ground and in this ink, unless it is fit as it is.
fn flattened(raster: &RasterImage, ground: Option<[f32; 3]>, ink: Ink) -> Option<RasterImage> {
    let kind = raster.dynamic().color();
    if !(kind.has_alpha() || kind.has_color() && ink == Ink::Black) {
        return None;
    }
    let pixels = raster.dynamic().to_rgba8();
    let is_opaque = pixels.pixels().all(|pixel| pixel[3] == u8::MAX);
    let ground = ground.filter(|_| !is_opaque);
    let is_tinted = ground.is_some_and(|[red, green, blue]| red != green || green != blue);
    let is_grey = ink == Ink::Black || !(kind.has_color() || is_tinted);
    let keeps_alpha = !is_opaque && ground.is_none();

    let mut bytes = Vec::new();
    for pixel in pixels.pixels() {
        let [red, green, blue, alpha] = pixel.0.map(f32::from);
        let mut rgb = [red, green, blue];
        for (light, under) in rgb.iter_mut().zip(ground.into_iter().flatten()) {
            *light = under + (*light - under) * alpha / 255.0;
        }
        if is_grey {
            let lightness: f32 = rgb
                .iter()
                .zip(LIGHTNESS)
                .map(|(it, share)| it * share)
                .sum();
            bytes.push(lightness.round() as u8);
        } else {
            bytes.extend(rgb.map(|light| light.round() as u8));
        }
        bytes.extend(keeps_alpha.then_some(pixel[3]));
    }
    let format = PixelFormat {
        encoding: match (is_grey, keeps_alpha) {
            (true, false) => PixelEncoding::Luma8,
            (true, true) => PixelEncoding::Lumaa8,
            (false, false) => PixelEncoding::Rgb8,
            (false, true) => PixelEncoding::Rgba8,
        },
        width: raster.width(),
        height: raster.height(),
    };
    let profile = raster.icc().filter(|_| !is_grey && kind.has_color());
    let profile = profile.cloned().map_or(Smart::Auto, Smart::Custom);
    RasterImage::new(Bytes::new(bytes), format, profile).ok()
}

//! Whether an image shows a grid. Its digits cannot be read, but it must not pass unnoticed.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hayro_interpret::color::{AlphaColor, Color};
use hayro_interpret::hayro_syntax::object::ObjectIdentifier;
use hayro_interpret::{CacheKey, Image, ImageData, Paint};
use kurbo::{Affine, Rect};

use crate::figure::SquarePicture;
use crate::scan::allowance::Allowance;
use crate::scan::canvas::{self, Span};
use crate::scan::lattice;

/// An image with a shorter side, in points, is too small for a grid.
const LEAST_SIDE: f64 = 50.0;
/// A larger image is not unpacked.
const MOST_PIXELS: f64 = 100e6;
/// The longer side of the reduced copy that is searched.
const SEARCHED_SIDE: usize = 600;
/// Pixels darker than this are ink.
const INK: u8 = 200;

/// What the images of a file show, with the grids in shares of their sides.
#[derive(Default)]
pub(super) struct Images {
    seen: HashMap<ImageKey, canvas::Image>,
    symbols: HashMap<ImageKey, usize>,
    digests: HashMap<(u128, ObjectIdentifier), u64>,
}

/// An image's dictionary and its data, both hashed.
type ImageKey = (u128, u64);

/// The pixels of an image, in the units that hayro's transform starts from.
pub(super) fn frame(image: &Image<'_, '_>) -> Rect {
    Rect::new(0.0, 0.0, image.width().into(), image.height().into())
}

pub(super) fn is_opaque(image: &Image<'_, '_>) -> bool {
    let Image::Raster(raster) = image else {
        return false;
    };
    !["SMask", "Mask", "SMaskInData"]
        .iter()
        .any(|key| raster.stream().dict().contains_key(key))
}

/// The paint of a tiny image that is all one colour. dvips draws its rules so.
pub(super) fn plain_paint<'a>(image: &Image<'a, '_>) -> Option<Paint<'a>> {
    const TINY: f64 = 16.0;
    let mut plain = None;
    match image {
        _ if frame(image).area() > TINY => {}
        Image::Stencil(stencil) => stencil.with_stencil(
            |mask, paint| {
                plain = mask
                    .data
                    .iter()
                    .all(|&cover| cover > 127)
                    .then(|| paint.clone())
            },
            None,
        ),
        Image::Raster(raster) => raster.with_rgba(
            |pixels, alpha| {
                let (bytes, channels) = samples(&pixels);
                let is_plain = alpha.is_none()
                    && bytes
                        .iter()
                        .zip(bytes.iter().skip(channels))
                        .all(|(a, b)| a == b);
                plain = bytes.get(..channels).filter(|_| is_plain).map(|pixel| {
                    let color =
                        AlphaColor::from_rgb8(pixel[0], pixel[channels / 2], pixel[channels - 1]);
                    Paint::Color(Color::from_rgba(color))
                });
            },
            None,
        ),
    }
    plain
}

/// The bytes of an image, and how many of them make a pixel.
fn samples(pixels: &ImageData) -> (&[u8], usize) {
    match pixels {
        ImageData::Rgb(rgb) => (&rgb.data, 3),
        ImageData::Luma(luma) => (&luma.data, 1),
    }
}

impl Images {
    /// hayro's own key is of the dictionary alone, which any two images of one size and length share.
    fn key(&mut self, image: &Image<'_, '_>) -> ImageKey {
        let dictionary = image.cache_key();
        let Image::Raster(raster) = image else {
            return (dictionary, 0);
        };
        let stream = raster.stream();
        let digest = self.digests.entry((dictionary, stream.obj_id()));
        let hash = || BuildHasherDefault::<DefaultHasher>::default().hash_one(stream.raw_data());
        (dictionary, *digest.or_insert_with(hash))
    }

    pub fn look_at(
        &mut self,
        image: &Image<'_, '_>,
        transform: Affine,
        bounds: Rect,
        allowance: &Allowance,
    ) -> canvas::Image {
        let frame = frame(image);
        // Digits that are set as images are smaller, and taller than wide.
        let can_be_symbol = frame.width() == frame.height()
            && frame.width() >= f64::from(SquarePicture::PIXELS / 2);
        let (key, next) = (self.key(image), self.symbols.len());
        let symbol = can_be_symbol.then(|| *self.symbols.entry(key).or_insert(next));
        let unseen = canvas::Image {
            bounds,
            symbol,
            layer: 0,
            grids: Vec::new(),
            is_paper: false,
        };
        if bounds.size().min_side() < LEAST_SIDE {
            return unseen;
        }
        let seen = self.seen.entry(key).or_insert_with(|| {
            match (frame.area() <= MOST_PIXELS)
                .then(|| Bitmap::of(image))
                .flatten()
            {
                Some(bitmap) => canvas::Image {
                    grids: bitmap.grids(allowance),
                    is_paper: (0.002..0.3).contains(&bitmap.inked_share()),
                    ..unseen
                },
                // What cannot be looked at may be a scan.
                None => canvas::Image {
                    is_paper: true,
                    ..unseen
                },
            }
        });
        let to_page = transform * Affine::scale_non_uniform(frame.width(), frame.height());
        let grids = seen
            .grids
            .iter()
            .map(|&grid| to_page.transform_rect_bbox(grid));
        canvas::Image {
            bounds,
            symbol,
            layer: 0,
            grids: grids
                .filter(|grid| bounds.contains(grid.center()))
                .collect(),
            is_paper: seen.is_paper,
        }
    }
}

/// Where an image has ink, at a low resolution.
struct Bitmap {
    width: usize,
    height: usize,
    inked: Vec<bool>,
}

impl Bitmap {
    fn of(image: &Image<'_, '_>) -> Option<Self> {
        let mut bitmap = None;
        match image {
            Image::Stencil(stencil) => stencil.with_stencil(
                |mask, _| {
                    bitmap = Some(Self::reduced(
                        mask.width,
                        mask.height,
                        mask.data.iter().map(|&cover| cover > 127),
                    ))
                },
                None,
            ),
            Image::Raster(raster) => raster.with_rgba(
                |pixels, alpha| {
                    let (bytes, channels) = samples(&pixels);
                    let alpha = alpha.filter(|alpha| alpha.data.len() * channels == bytes.len());
                    let inked = bytes
                        .chunks_exact(channels)
                        .enumerate()
                        .map(|(index, pixel)| {
                            pixel.iter().all(|&light| light < INK)
                                && alpha.as_ref().is_none_or(|alpha| alpha.data[index] > 64)
                        });
                    bitmap = Some(Self::reduced(pixels.width(), pixels.height(), inked));
                },
                None,
            ),
        }
        bitmap
    }

    /// A block of pixels has ink if any of them has, so that thin lines survive.
    fn reduced(width: u32, height: u32, mut pixels: impl Iterator<Item = bool>) -> Self {
        let (width, height) = (width as usize, height as usize);
        let step = width.max(height).div_ceil(SEARCHED_SIDE).max(1);
        let (columns, rows) = (width.div_ceil(step), height.div_ceil(step));
        let mut inked = vec![false; columns * rows];
        for y in 0..height {
            for (x, _) in pixels
                .by_ref()
                .take(width)
                .enumerate()
                .filter(|&(_, ink)| ink)
            {
                inked[y / step * columns + x / step] = true;
            }
        }
        Self {
            width: columns,
            height: rows,
            inked,
        }
    }

    fn inked_share(&self) -> f64 {
        self.inked.iter().filter(|&&ink| ink).count() as f64 / self.inked.len() as f64
    }

    fn grids(&self, allowance: &Allowance) -> Vec<Rect> {
        if self.inked_share() > 0.6 {
            return Vec::new();
        }
        let to_shares =
            Affine::scale_non_uniform(1.0 / self.width as f64, 1.0 / self.height as f64);
        let spans = self.runs(true).into_iter().chain(self.runs(false));
        (lattice::find(spans, allowance).iter())
            .filter(|it| it.shape().is_some())
            .map(|lattice| to_shares.transform_rect_bbox(lattice.bounds()))
            .collect()
    }

    /// The long runs of ink in one direction.
    fn runs(&self, is_upright: bool) -> Vec<Span> {
        let (lines, length, across, along) = match is_upright {
            true => (self.width, self.height, 1, self.width),
            false => (self.height, self.width, self.width, 1),
        };
        let shortest = (self.width.min(self.height) / 8).max(20);
        let mut runs = Vec::new();
        for line in 0..lines {
            let mut start = 0;
            for place in (0..=length)
                .filter(|&place| place == length || !self.inked[line * across + place * along])
            {
                runs.extend((place - start >= shortest).then_some(Span {
                    is_upright,
                    at: line as f64 + 0.5,
                    from: start as f64,
                    to: place as f64,
                    width: 1.0,
                }));
                start = place + 1;
            }
        }
        runs
    }
}

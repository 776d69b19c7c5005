//! RGB pictures as the four inks of CGATS TR 001, the press that our PDF/X files name.
//!
//! typst has that press's profile, but only from inks to colours. So the inks of a lattice of colours
//! are found by search, and those of a pixel lie between its neighbours'.

use std::sync::LazyLock;

use image::ImageFormat;
use lopdf::{Dictionary, Document, Object, Stream};
use typst::visualize::{Cmyk, Color, ProcessColor};

/// The colours along each edge of the lattice.
const STEPS: usize = 12;
/// IngramSpark allows 240%.
const MOST_INK: f32 = 2.36;

type InkShares = [f32; 4];

static LATTICE: LazyLock<Vec<InkShares>> = LazyLock::new(|| {
    let light = |step: usize| (step % STEPS) as f32 / (STEPS - 1) as f32;
    let color = |index: usize| [index / STEPS / STEPS, index / STEPS, index].map(light);
    (0..STEPS.pow(3))
        .map(|index| searched(color(index)))
        .collect()
});

/// How these inks look, with the darkest that the press can print as black.
fn look([c, m, y, k]: InkShares) -> [f32; 3] {
    const DARKEST: f32 = 0.1;
    let rgb = Color::Process(ProcessColor::Cmyk(Cmyk { c, m, y, k })).to_rgb();
    [rgb.red, rgb.green, rgb.blue].map(|light| (light - DARKEST) / (1.0 - DARKEST))
}

/// Black takes the grey out of a colour, and the other inks come as near to the rest as they can.
fn searched(wanted: [f32; 3]) -> InkShares {
    let brightest = wanted.into_iter().fold(0.0, f32::max);
    let distance = |inks: InkShares| {
        look(inks)
            .iter()
            .zip(wanted)
            .map(|(seen, wanted)| (seen - wanted).powi(2))
            .sum::<f32>()
    };
    let mut inks = [0.0, 0.0, 0.0, (1.0 - brightest).powf(1.5)];
    let mut least = distance(inks);
    for stride in [0.25, 0.1, 0.04, 0.015] {
        loop {
            let moved = |(ink, by): (usize, f32)| {
                let mut other = inks;
                other[ink] = (other[ink] + by).clamp(0.0, 1.0);
                other
            };
            let near = (0..3)
                .flat_map(|ink| [(ink, stride), (ink, -stride)])
                .map(moved);
            let allowed = near.filter(|it| it.iter().sum::<f32>() <= MOST_INK);
            match allowed
                .map(|it| (distance(it), it))
                .min_by(|a, b| a.0.total_cmp(&b.0))
            {
                Some(best) if best.0 < least => (least, inks) = best,
                _ => break,
            }
        }
    }
    inks
}

fn separated(rgb: &[u8; 3]) -> [u8; 4] {
    let places = rgb.map(|light| f32::from(light) / 255.0 * (STEPS - 1) as f32);
    let lows = places.map(|it| (it as usize).min(STEPS - 2));
    let (lattice, mut inks) = (&*LATTICE, [0.0; 4]);
    for corner in 0..8 {
        let (mut index, mut weight) = (0, 255.0);
        for axis in 0..3 {
            let (is_high, share) = (corner >> axis & 1, places[axis] - lows[axis] as f32);
            index = index * STEPS + lows[axis] + is_high;
            weight *= if is_high == 1 { share } else { 1.0 - share };
        }
        for (sum, ink) in inks.iter_mut().zip(lattice[index]) {
            *sum += weight * ink;
        }
    }
    inks.map(|it: f32| (it + 0.5) as u8)
}

/// Turns every RGB image of a PDF into CMYK. One that cannot be unpacked stays as it is.
pub(in crate::render::typeset) fn separate_images(file: &mut Document) {
    let is_rgb = |image: &Dictionary| {
        let space = image.get_deref(b"ColorSpace", file).ok()?;
        if let Ok(name) = space.as_name() {
            return Some(name == b"DeviceRGB");
        }
        let profile = file
            .dereference(space.as_array().ok()?.get(1)?)
            .ok()?
            .1
            .as_stream()
            .ok()?;
        Some(profile.dict.get(b"N").ok()?.as_i64().ok()? == 3)
    };
    let images = file.objects.iter().filter(|(_, it)| {
        it.as_stream()
            .is_ok_and(|it| is_rgb(&it.dict) == Some(true))
    });
    for id in images.map(|(&id, _)| id).collect::<Vec<_>>() {
        if let Some(Object::Stream(image)) = file.objects.get_mut(&id)
            && let Some(pixels) = samples(image)
        {
            image.set_plain_content(pixels.as_chunks().0.iter().flat_map(separated).collect());
            image.dict.set("ColorSpace", "DeviceCMYK");
            image.compress().ok();
        }
    }
}

fn samples(image: &Stream) -> Option<Vec<u8>> {
    if image.dict.has(b"Decode") || image.dict.get(b"BitsPerComponent").ok()?.as_i64().ok()? != 8 {
        return None;
    }
    match image.filters().ok()?[..] {
        [b"DCTDecode"] => Some(
            image::load_from_memory_with_format(&image.content, ImageFormat::Jpeg)
                .ok()?
                .into_rgb8()
                .into_raw(),
        ),
        _ => image.decompressed_content().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paper_takes_no_ink_and_no_colour_takes_too_much() {
        assert_eq!(separated(&[255; 3]), [0; 4]);
        assert!(separated(&[0; 3])[3] == 255);
        let wettest = LATTICE.iter().map(|it| it.iter().sum()).fold(0.0, f32::max);
        assert!(wettest < 2.39, "{wettest}");
    }

    #[test]
    fn the_colours_of_a_photograph_come_back_from_their_inks() {
        for rgb in [
            [224, 172, 140],
            [110, 160, 210],
            [80, 120, 60],
            [128, 128, 128],
            [170, 60, 50],
        ] {
            let seen = look(separated(&rgb).map(|ink| f32::from(ink) / 255.0));
            let errors = seen
                .iter()
                .zip(rgb)
                .map(|(seen, wanted)| (seen * 255.0 - f32::from(wanted)).abs());
            assert!(errors.fold(0.0, f32::max) < 10.0, "{rgb:?}: {seen:?}");
        }
    }
}

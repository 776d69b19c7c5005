//! What a template paints over or under a figure. A ground, a frame or a watermark does no harm.

use std::ops::RangeInclusive;

use kurbo::Rect;

use super::{Upright, not_as_meant};
use crate::Result;
use crate::figure::Role;
use crate::model::RuleSet;
use crate::scan::allowance::Allowance;
use crate::scan::alphabet::Symbol;
use crate::scan::canvas::{Canvas, Glyph, Layer, probes};
use crate::scan::grid::{self, Outcome, Reading, Scene};

/// Fails if other ink hides a symbol, or makes the grid read otherwise than it does alone.
pub(super) fn check(
    upright: &Upright<'_>,
    own: &RangeInclusive<Layer>,
    allowance: &Allowance,
) -> Result<()> {
    let canvas = upright.canvas;
    allowance.spend(canvas.outlines.len() + canvas.glyphs.len())?;
    if !has_other_ink(canvas, upright.lattice.bounds(), own) {
        return Ok(());
    }
    let mut alone = canvas.clone();
    alone.retain(|layer| own.contains(&layer));

    let scene = Scene::new(canvas, allowance);
    if let Some(glyph) = (alone.glyphs.iter()).find(|it| is_covered(it, &scene, *own.end())) {
        return Err(upright.spoilt_symbol(glyph.ink.center(), "covered"));
    }
    let read = |scene: &Scene<'_>| grid::read_one(scene, &upright.lattice, RuleSet::CLASSIC);
    let change = match (read(&Scene::new(&alone, allowance)), read(&scene)) {
        (Outcome::Read(meant), Outcome::Read(seen)) => difference(upright, &meant, &seen),
        (Outcome::Read(_), Outcome::Unread(why)) => Some(why),
        (Outcome::Read(_), _) => Some("it is hidden or overprinted".into()),
        _ => None,
    };
    change.map_or(Ok(()), |how| Err(not_as_meant(how)))
}

fn has_other_ink(canvas: &Canvas, within: Rect, own: &RangeInclusive<Layer>) -> bool {
    let outlines = canvas.outlines.iter().map(|it| (it.layer, it.bounds));
    let glyphs = canvas.glyphs.iter().map(|it| (it.layer, it.ink));
    let images = canvas.images.iter().map(|it| (it.layer, it.bounds));
    let mut all = outlines.chain(glyphs).chain(images);
    all.any(|(layer, bounds)| !own.contains(&layer) && bounds.overlaps(within))
}

/// Whether an opaque area, or a line as heavy as the glyph's own strokes, lies on it above `top`.
fn is_covered(glyph: &Glyph, scene: &Scene<'_>, top: Layer) -> bool {
    if !scene.allowance.affords(scene.bars.len()) {
        return false;
    }
    let struck = scene.bars.iter().any(|bar| {
        bar.layer > top
            && bar.tint.is_opaque()
            && bar.span.width > 0.1 * glyph.size
            && bar.span.rect().overlaps(glyph.ink)
    });
    let is_hidden = |point| scene.layers.hide(Rect::from_points(point, point), top);
    struck || probes(glyph.ink, 0.6).into_iter().any(is_hidden)
}

fn difference(upright: &Upright<'_>, meant: &Reading, seen: &Reading) -> Option<String> {
    let mut pairs = meant.symbols.iter().zip(&seen.symbols);
    if let Some(index) = pairs.position(|(meant, seen)| meant != seen) {
        let word = |it: Option<Symbol>| it.map_or("nothing".into(), |it| it.to_string());
        let (seen, meant) = (word(seen.symbols[index]), word(meant.symbols[index]));
        return Some(format!("{} shows {seen}, not {meant}", upright.cell(index)));
    }
    if seen.rules != meant.rules {
        return Some(format!(
            "it shows other rules or regions ({}) than its own ({})",
            seen.rules, meant.rules
        ));
    }
    let must_be_clean = matches!(upright.placement.figure.role(), Role::Puzzle | Role::Answer);
    (must_be_clean && seen.marks != meant.marks).then(|| "something is drawn in it".into())
}

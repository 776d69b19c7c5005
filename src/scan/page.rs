//! One page to its measures and the grids that are seen on it.

use kurbo::{Affine, Rect};

use super::allowance::Allowance;
use super::canvas::{Bar, BarKind, Canvas};
use super::caption::{self, PrintedCaption};
use super::grid::{self, Outcome, Reading, Scene};
use super::lattice::{self, Lattice};
use super::measures::Colors;
use super::pdf::PdfReader;
use super::placed::{KnownFigures, Placement};
use super::{Measures, Page};
use crate::Result;
use crate::model::{Cell, RuleSet};

/// The most directions in which one page is read.
const MOST_TURNS: usize = 12;

/// A grid on a page, before its symbols are given values.
pub(super) struct Sighting {
    pub page: usize,
    pub bounds: Rect,
    pub seen: SeenGrid,
}

pub(super) enum SeenGrid {
    Read(Reading, PrintedCaption),
    Unread(String),
    Image(&'static str),
}

/// Reads the page level, and again turned to each direction in which a grid's text runs. The
/// figures that were placed on it are checked, and are not among the sightings.
pub(super) fn read(
    reader: &mut PdfReader<'_>,
    number: usize,
    rules: RuleSet,
    placements: &[Placement<'_>],
) -> Result<(Page, Vec<Sighting>)> {
    let (size, trim) = reader.boxes(number);
    let mut found = Vec::new();
    let mut turns = Vec::new();
    let (measures, known) = Allowance::within(|allowance| {
        let canvas = reader.record(number, Affine::IDENTITY, allowance)?;
        // This takes a second pass, and a build has looked at the colours that it did not choose.
        let colors = match placements.is_empty() {
            true => reader.colors(number, allowance)?,
            false => Colors::default(),
        };
        let measures = Measures::of(&canvas, size, trim, colors);
        let known = KnownFigures::find(reader, number, &canvas, placements, allowance)?;
        let canvas = known.erase(canvas);
        turns = oblique_angles(&canvas);
        let quarter_turns;
        (found, quarter_turns) = survey(&canvas, size, rules, allowance);
        turns.extend(quarter_turns.into_iter().map(|it| 90.0 * it as f64));
        add_images(&canvas, size, &mut found);
        Ok((measures, known))
    })?;
    in_reading_order(&mut found);
    turns.sort_by(f64::total_cmp);
    turns.dedup();
    for (count, &angle) in turns.iter().enumerate() {
        if count == MOST_TURNS {
            let reason = format!("the page has text in more than {MOST_TURNS} directions");
            found.push((size, SeenGrid::Unread(reason)));
            break;
        }
        let mut turned = read_turned(reader, number, angle, rules, &known)?;
        turned.retain(|(new, _)| !found.iter().any(|(old, _)| coincide(*old, *new)));
        found.extend(turned);
    }
    // What a template adds to a placed figure is judged with that figure.
    found.retain(|(bounds, _)| !known.squares().any(|square| coincide(square, *bounds)));
    let page = Page {
        width: size.width(),
        height: size.height(),
        measures,
    };
    let sighting = |(bounds, seen)| Sighting {
        page: number,
        bounds,
        seen,
    };
    Ok((page, found.into_iter().map(sighting).collect()))
}

fn read_turned(
    reader: &mut PdfReader<'_>,
    number: usize,
    angle: f64,
    rules: RuleSet,
    known: &KnownFigures,
) -> Result<Vec<(Rect, SeenGrid)>> {
    let turn = Affine::rotate(-angle.to_radians());
    let page = turn.transform_rect_bbox(reader.boxes(number).0);
    let (mut found, _) = Allowance::within(|allowance| {
        let canvas = known.erase(reader.record(number, turn, allowance)?);
        Ok(survey(&canvas, page, rules, allowance))
    })?;
    in_reading_order(&mut found);
    for (bounds, _) in &mut found {
        *bounds = turn.inverse().transform_rect_bbox(*bounds);
    }
    Ok(found)
}

/// The grids that stand level on a canvas, and the quarter turns at which others stand.
fn survey(
    canvas: &Canvas,
    page: Rect,
    rules: RuleSet,
    allowance: &Allowance,
) -> (Vec<(Rect, SeenGrid)>, Vec<usize>) {
    let scene = Scene::new(canvas, allowance);
    let uncut = scene
        .bars
        .iter()
        .filter(|bar| !bar.is_cut)
        .map(|bar| bar.span);
    let (mut found, mut turns) = (Vec::new(), Vec::new());
    for lattice in lattices(&scene.bars, allowance) {
        for (bounds, outcome) in grid::read(&scene, &lattice.with_open_cells(uncut.clone()), rules)
        {
            match outcome {
                Outcome::Read(reading) => {
                    found.push((bounds, SeenGrid::Read(reading, PrintedCaption::default())))
                }
                Outcome::Unread(reason) => found.push((bounds, SeenGrid::Unread(reason))),
                Outcome::Turned(quarters) => turns.push(quarters),
                Outcome::NoGrid => {}
            }
        }
    }
    let grids: Vec<Rect> = found.iter().map(|&(bounds, _)| bounds).collect();
    let gaps: Vec<Rect> = found.iter().flat_map(gaps).collect();
    for ((_, seen), caption) in found
        .iter_mut()
        .zip(caption::read(&scene, &grids, &gaps, page))
    {
        if let SeenGrid::Read(reading, own) = seen {
            *own = caption;
            if let Err(reason) = reading.take_labels(&own.labels, rules) {
                *seen = SeenGrid::Unread(reason);
            }
        }
    }
    (found, turns)
}

/// The blank squares, each as large as a box, between the grids of one that was read as overlapping.
fn gaps((bounds, seen): &(Rect, SeenGrid)) -> Vec<Rect> {
    let SeenGrid::Read(reading, _) = seen else {
        return Vec::new();
    };
    let shape = reading.rules.shape();
    let (lines, cell) = (
        (0..shape.extent()).step_by(3),
        bounds.size() / shape.extent() as f64,
    );
    let corners = lines
        .clone()
        .flat_map(|row| lines.clone().map(move |column| Cell::new(row, column)));
    let square = |it: Cell| {
        Rect::from_origin_size(
            bounds.origin()
                + (
                    it.column() as f64 * cell.width,
                    it.row() as f64 * cell.height,
                ),
            3.0 * cell,
        )
    };
    corners
        .filter(|&it| !shape.contains(it))
        .map(square)
        .collect()
}

/// Rounded squares may be the cells, or highlights just inside them. Where plain lines make the
/// same lattice, they measure it better.
fn lattices(bars: &[Bar], allowance: &Allowance) -> Vec<Lattice> {
    let mut lattices = lattice::find(bars.iter().map(|bar| bar.span), allowance);
    let plain = bars.iter().filter(|bar| bar.kind != BarKind::Rounded);
    if plain.clone().count() < bars.len() {
        for better in lattice::find(plain.map(|bar| bar.span), allowance) {
            let is_same = |it: &&mut Lattice| {
                it.cell_count() == better.cell_count() && coincide(it.bounds(), better.bounds())
            };
            if let Some(lattice) = lattices.iter_mut().find(is_same) {
                *lattice = better;
            }
        }
    }
    // Tiles to cut out have nothing but dashed lines.
    lattices.retain(|lattice| {
        let near = lattice.bounds().inset(1.0);
        let mut own = bars
            .iter()
            .filter(|bar| bar.kind != BarKind::Edge && near.overlaps(bar.span.rect()))
            .peekable();
        !allowance.affords(bars.len())
            || own.peek().is_none()
            || own.any(|bar| bar.kind != BarKind::Dashed)
    });
    lattices
}

/// The directions, neither level nor upright, in which enough text runs to fill a small grid.
fn oblique_angles(canvas: &Canvas) -> Vec<f64> {
    const FEWEST_GIVENS: usize = 4;
    let oblique = (canvas.glyphs.iter()).filter(|glyph| glyph.quarter_turns().is_none());
    let mut angles: Vec<f64> = oblique.map(|glyph| glyph.angle).collect();
    angles.sort_by(f64::total_cmp);
    (angles.chunk_by(|a, b| b - a < 0.01))
        .filter(|alike| alike.len() >= FEWEST_GIVENS)
        .map(|alike| alike[0])
        .collect()
}

/// Adds the grids that images show, and a page that is nothing but a scan.
fn add_images(canvas: &Canvas, page: Rect, found: &mut Vec<(Rect, SeenGrid)>) {
    for image in &canvas.images {
        for &grid in &image.grids {
            if !found.iter().any(|(bounds, _)| coincide(*bounds, grid)) {
                found.push((grid, SeenGrid::Image("it is a scan or another image")));
            }
        }
        let fills_page = image.bounds.area() > 0.9 * page.area();
        if image.is_paper && fills_page && found.is_empty() && canvas.glyphs.is_empty() {
            found.push((page, SeenGrid::Image("the page is a scan or another image")));
        }
    }
}

fn coincide(one: Rect, other: Rect) -> bool {
    one.intersect(other).area() > 0.6 * one.area().max(other.area())
}

/// Row by row, where a row is the grids that begin above the middle of its highest one.
fn in_reading_order(found: &mut [(Rect, SeenGrid)]) {
    found.sort_by(|a, b| a.0.y0.total_cmp(&b.0.y0));
    let mut rest = found;
    while let Some((highest, _)) = rest.first() {
        let middle = highest.center().y;
        let count = rest.partition_point(|(bounds, _)| bounds.y0 <= middle);
        let (row, lower) = rest.split_at_mut(count.max(1));
        row.sort_by(|a, b| a.0.x0.total_cmp(&b.0.x0));
        rest = lower;
    }
}

//! A lattice to a sudoku's rules and symbols, or to the verdict that it is none.

mod cages;
mod clues;
mod mosaic;
mod ornaments;
mod overlapping;
mod regions;
mod shading;
mod side_marks;
mod symbols;
mod walls;

use kurbo::Rect;

use super::allowance::Allowance;
use super::alphabet::Symbol;
use super::canvas::{Bar, Canvas};
use super::lattice::Lattice;
use super::layers::Layers;
use crate::figure::GridLabel;
use crate::model::{CellSet, Clue, ClueKind, HouseKind, Regions, Rule, RuleSet, Rules, Shape};
use crate::variant::Absence;
use clues::SeenClues;
use ornaments::Ornaments;
use regions::WallPattern;
use shading::Shades;
use symbols::GridText;
use walls::Walls;

/// A page, ready to be asked about.
pub(super) struct Scene<'a> {
    pub canvas: &'a Canvas,
    pub layers: Layers<'a>,
    pub bars: Vec<Bar>,
    pub allowance: &'a Allowance,
}

impl<'a> Scene<'a> {
    pub fn new(canvas: &'a Canvas, allowance: &'a Allowance) -> Self {
        let layers = Layers::new(canvas, allowance);
        Self {
            canvas,
            bars: layers.visible_bars(canvas),
            layers,
            allowance,
        }
    }
}

pub(super) enum Outcome {
    Read(Reading),
    /// It is a sudoku, or part of one, and this keeps it from being read.
    Unread(String),
    /// Its text runs so many quarter turns from level.
    Turned(usize),
    /// It is an ordinary table.
    NoGrid,
}

pub(super) struct Reading {
    pub rules: Rules,
    pub symbols: Vec<Option<Symbol>>,
    pub marks: GridExtras,
}

impl Reading {
    /// Adds what the labels under the grid say, unless the caller's `flags` take their place. A puzzle
    /// cannot be read while it is open whether all its marks are shown.
    pub fn take_labels(&mut self, labels: &[GridLabel], flags: RuleSet) -> Result<(), String> {
        let kinds: Vec<ClueKind> = self.rules.clues().iter().map(Clue::kind).collect();
        let printed = GridLabel::rules(labels, &kinds);
        let stated = if flags.is_empty() {
            printed
        } else {
            flags
                .with_clues_only()
                .union(unstated(printed.with_clues_only(), flags))
        };
        if stated.is_empty() && kinds.is_empty() {
            return Ok(());
        }
        let is_puzzle = self.marks == GridExtras::None && self.symbols.iter().any(Option::is_none);
        let seen = unstated(self.rules.set(), stated);
        if let Some(rule) = seen
            .iter()
            .find(|it| is_puzzle && it.absence() != Absence::Unasked)
        {
            let other = Rule::carrying(rule.kinds()[0], true);
            return Err(format!(
                "it has marks between its cells, and does not say whether all are shown; name its rule, {other} or {rule}"
            ));
        }
        // Where a grid has none of the clues of a rule, the rule cannot be meant for it.
        let is_drawn = |rule: &Rule| {
            rule.kinds().is_empty() || rule.kinds().iter().any(|it| kinds.contains(it))
        };
        let is_bare = |rule: &Rule| {
            is_puzzle
                && (printed.contains(*rule)
                    || rule.absence() == Absence::IsClue && kinds.is_empty())
        };
        let (kept, lost): (Vec<Rule>, Vec<Rule>) =
            stated.iter().partition(|it| is_drawn(it) || is_bare(it));
        if let Some(rule) = lost
            .first()
            .filter(|_| is_puzzle && kinds.is_empty() && self.symbols.iter().any(Option::is_some))
        {
            return Err(format!(
                "it is to be a {rule} puzzle, and none of the marks for that can be made out"
            ));
        }
        let (set, rules) = (seen.union(kept.into_iter().collect()), &self.rules);
        let rules = Rules::of_parts(
            rules.shape(),
            set,
            rules.regions().cloned(),
            rules.clues().to_vec(),
        );
        self.rules = rules.map_err(|error| error.message().to_owned())?;
        Ok(())
    }
}

/// Those of the `rules` whose marks are not those of a `stated` one.
fn unstated(rules: RuleSet, stated: RuleSet) -> RuleSet {
    rules
        .iter()
        .filter(|rule| {
            rule.kinds()
                .first()
                .is_none_or(|&kind| stated.carrier(kind).is_none())
        })
        .collect()
}

/// What a grid carries besides its rules and large symbols.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GridExtras {
    None,
    /// Shading, arrows or shapes that no rule explains.
    Other,
    /// Pencil marks, highlights in our style, or a few rings.
    Solving,
    /// A tile in every empty cell, as on our covers.
    Tiles,
}

/// Reads a lattice as one grid, or else as several that stand close together.
pub(super) fn read(scene: &Scene<'_>, lattice: &Lattice, flags: RuleSet) -> Vec<(Rect, Outcome)> {
    let whole = read_one(scene, lattice, flags);
    if matches!(whole, Outcome::Unread(_) | Outcome::NoGrid) {
        if let Some(figure) = overlapping::find(scene, lattice, flags) {
            return vec![(lattice.bounds(), figure)];
        }
        for shape in Shape::ALL.iter().rev() {
            let tiles = lattice.tiles(shape.size()).unwrap_or_default();
            let read = |tile: &Lattice| (tile.bounds(), read_one(scene, tile, flags));
            let outcomes: Vec<_> = tiles.iter().map(read).collect();
            let is_grid = |(_, outcome): &&(Rect, Outcome)| match outcome {
                Outcome::Read(reading) => reading.symbols.iter().any(Option::is_some),
                _ => false,
            };
            // The boxes of a 16x16 grid are not sixteen small grids, whatever one of them seems.
            if 2 * outcomes.iter().filter(is_grid).count() > outcomes.len() {
                return outcomes;
            }
        }
    }
    vec![(lattice.bounds(), whole)]
}

pub(super) fn read_one(scene: &Scene<'_>, lattice: &Lattice, flags: RuleSet) -> Outcome {
    let marks = scene.bars.len() + scene.canvas.glyphs.len() + scene.canvas.outlines.len();
    if !scene.allowance.affords(marks + 100 * lattice.cell_count()) {
        return Outcome::NoGrid;
    }
    if let Some(shape) = lattice.shape().filter(|it| it.overlap().is_some()) {
        return overlapping::read(scene, lattice, shape, flags);
    }
    let Some(clues) = SeenClues::read(scene, lattice) else {
        return read_plain(scene, lattice, flags);
    };
    let rest = clues.erased_from(scene.canvas, lattice);
    match read_plain(&Scene::new(&rest, scene.allowance), lattice, flags) {
        Outcome::Read(reading) => clues
            .add_to(reading, flags)
            .map_or_else(Outcome::Unread, Outcome::Read),
        other => other,
    }
}

/// Reads a grid that has no cages or marks.
fn read_plain(scene: &Scene<'_>, lattice: &Lattice, flags: RuleSet) -> Outcome {
    let text = match GridText::read(scene, lattice) {
        Ok(text) => text,
        Err(quarter_turns) => return Outcome::Turned(quarter_turns),
    };
    if text.is_prose() {
        return Outcome::NoGrid;
    }
    let shades = Shades::read(scene, lattice);
    let walls = Walls::read(scene, lattice, shades.commonest());
    let (rows, columns) = (lattice.rows.len(), lattice.columns.len());
    let Some(shape) = lattice.shape() else {
        return match is_remnant(&text, &walls) {
            true => Outcome::Unread(format!(
                "it has {rows} rows and {columns} columns, so it is cropped, partly covered or of an unknown size"
            )),
            false => Outcome::NoGrid,
        };
    };
    let ornaments = Ornaments::read(scene, lattice, &text);
    let is_mosaic = mosaic::is_mosaic(&ornaments.shapes, lattice, &text);
    let layout = match regions::layout(shape, &walls, &shades, &ornaments, flags) {
        Some(WallPattern::Stripes(_)) if !text.is_latin() => return Outcome::NoGrid,
        Some(layout) => layout,
        None if walls.heavy_directions() == 0 && !walls.is_cut && text.suits_boxes(shape) => {
            WallPattern::Boxes
        }
        None if is_mosaic || ornaments.stand_for_digits(shape, &text) => WallPattern::Boxes,
        None if is_remnant(&text, &walls) || text.is_latin() && !text.is_full() => {
            return Outcome::Unread(
                "its lines and fills mark out neither boxes nor regions".into(),
            );
        }
        None => return Outcome::NoGrid,
    };
    let fault = (walls.fault())
        .or_else(|| text.fault())
        .or_else(|| ornaments.fault(shape, &text));
    match fault.map_or_else(
        || reading(shape, layout, text, &shades, &ornaments, flags),
        Err,
    ) {
        Ok(reading) if is_mosaic => Outcome::Read(Reading {
            marks: GridExtras::Tiles,
            ..reading
        }),
        Ok(reading) => Outcome::Read(reading),
        Err(fault) => Outcome::Unread(fault),
    }
}

/// Whether a lattice that is no whole sudoku is more like part of one than like a table.
fn is_remnant(text: &GridText, walls: &Walls) -> bool {
    match walls.heavy_directions() {
        0 => walls.is_cut && text.is_latin(),
        1 => text.is_latin(),
        _ => text.is_symbolic(),
    }
}

fn reading(
    shape: Shape,
    layout: WallPattern,
    text: GridText,
    shades: &Shades,
    ornaments: &Ornaments,
    flags: RuleSet,
) -> Result<Reading, String> {
    let regions = match layout {
        WallPattern::Regions(regions) | WallPattern::Stripes(regions) => Some(regions),
        WallPattern::Boxes if flags.needs_regions() => Some(Regions::of_boxes(shape)),
        WallPattern::Boxes => None,
    };
    let filled = text.filled();
    let shaded = shades.rules(shape, regions.as_ref(), filled);
    let (drawn, drawn_marks) = ornaments.rules(shape, filled);
    let set = match flags.is_empty() {
        true => drawn.union(shaded.unwrap_or_default()),
        false => flags.without_clues(),
    };
    let marks = match (text.has_pencil_marks, shaded) {
        (true, _) => GridExtras::Solving,
        (false, None) => drawn_marks.max(GridExtras::Other),
        (false, Some(_)) => drawn_marks,
    };
    Ok(Reading {
        rules: Rules::new(shape, set, regions).map_err(|error| error.message().to_owned())?,
        symbols: text.symbols,
        marks,
    })
}

/// The cells of each house of this kind, if a rule adds such houses at this size.
fn added_houses(shape: Shape, kind: HouseKind) -> Vec<CellSet> {
    let rules = Rule::of_houses(kind).and_then(|rule| Rules::classic(shape).with(rule).ok());
    let houses = rules.iter().flat_map(|rules| rules.houses_of(kind));
    houses.map(|house| shape.set_of(house.cells())).collect()
}

/// Numbers the items by likeness, in order of appearance, with the first of each kind.
fn classify<T>(
    items: impl Iterator<Item = T>,
    alike: impl Fn(&T, &T) -> bool,
) -> (Vec<usize>, Vec<T>) {
    let mut kinds: Vec<T> = Vec::new();
    let number = |item| {
        kinds
            .iter()
            .position(|kind| alike(kind, &item))
            .unwrap_or_else(|| {
                kinds.push(item);
                kinds.len() - 1
            })
    };
    (items.map(number).collect(), kinds)
}

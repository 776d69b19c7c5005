//! The colour of each cell, and the rules that would explain it.

use super::{Scene, added_houses, classify};
use crate::model::{Cell, CellSet, HouseKind, Regions, Rule, RuleSet, Shape};
use crate::scan::canvas::{Area, Corners, Tint};
use crate::scan::lattice::Lattice;

pub(super) struct Shades {
    /// For each cell, the number of its tint.
    pub numbers: Vec<usize>,
    tints: Vec<Tint>,
}

/// What divides the cells into kinds, besides diagonals, windows and givens.
#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    Plain,
    Chessboard,
    Rows,
    Columns,
    /// Boxes or regions, as in a chequer.
    Rooms,
    Colors,
    /// The boxes that overlapping grids share.
    Shared,
}

/// A guess at all that the shade of a cell depends on.
#[derive(Clone, Copy)]
struct Theory {
    pattern: Pattern,
    diagonals: bool,
    windows: bool,
    givens: bool,
}

/// What a theory knows of a cell. Cells of one kind must have one shade.
#[derive(Clone, Copy, PartialEq, Default)]
struct CellClass {
    part: usize,
    diagonals: [bool; 2],
    window: bool,
    given: bool,
}

impl Shades {
    pub fn read(scene: &Scene<'_>, lattice: &Lattice) -> Self {
        let centres = || (0..lattice.cell_count()).map(|index| lattice.cell(index).center());
        let is_large = |area: &Area| area.bounds.size().min_side() > 0.6 * lattice.pitch();
        let is_tile = |area: &Area| {
            area.corners == Corners::Round && area.bounds.size().max_side() < 1.5 * lattice.pitch()
        };
        // Rounded squares are the cells themselves if all have one, and else highlights.
        let is_tiled = centres().all(|centre| scene.layers.any(centre, is_tile));
        let is_ground = |area: &Area| {
            is_large(area) && area.corners != Corners::Free && (is_tiled || !is_tile(area))
        };
        let colors = centres().map(|centre| scene.layers.color(centre, is_ground));
        let (numbers, tints) = classify(colors, |a, b| {
            !(scene.allowance.affords(1) && a.shows_on(*b))
        });
        Self { numbers, tints }
    }

    pub fn commonest(&self) -> Tint {
        let mut counts = vec![0; self.tints.len()];
        self.numbers.iter().for_each(|&number| counts[number] += 1);
        let commonest = self
            .tints
            .iter()
            .zip(counts)
            .max_by_key(|&(_, count)| count);
        commonest.map_or(Tint::WHITE, |(&tint, _)| tint)
    }

    /// The fewest rules that explain the shading, or nothing if it is a highlight.
    pub fn rules(
        &self,
        shape: Shape,
        regions: Option<&Regions>,
        filled: CellSet,
    ) -> Option<RuleSet> {
        if self.tints.len() == 1 {
            return Some(RuleSet::CLASSIC);
        }
        let diagonals = added_houses(shape, HouseKind::Diagonal);
        let windows = added_houses(shape, HouseKind::Window);
        let room = |cell| regions.map_or(shape.box_of(cell), |regions| regions.number(cell));
        let kind = |theory: Theory, index: usize| {
            let cell: Cell = shape.cell(index);
            CellClass {
                part: match theory.pattern {
                    Pattern::Plain => 0,
                    Pattern::Chessboard => (cell.row() + cell.column()) % 2,
                    Pattern::Rows => cell.row() % 2,
                    Pattern::Columns => cell.column() % 2,
                    Pattern::Rooms => room(cell),
                    Pattern::Colors => shape.color_of(cell),
                    Pattern::Shared => shape.overlap().map_or(0, |it| it.grids_at(cell).count()),
                },
                diagonals: [0, 1].map(|which| {
                    theory.diagonals
                        && diagonals[which..]
                            .iter()
                            .step_by(2)
                            .any(|it| it.contains(index))
                }),
                window: theory.windows && windows.iter().any(|window| window.contains(index)),
                given: theory.givens && filled.contains(index),
            }
        };
        let holds = |&theory: &Theory| {
            let shades = self.by_kind(|index| kind(theory, index));
            shades.is_some_and(|shades| theory.shows_in(&shades))
        };
        Theory::simplest_first().find(holds).map(Theory::rules)
    }

    /// The shade of each kind of cell, unless some kind has two.
    fn by_kind(&self, kind_of: impl Fn(usize) -> CellClass) -> Option<Vec<(CellClass, usize)>> {
        let mut shades: Vec<(CellClass, usize)> = Vec::new();
        for (index, &shade) in self.numbers.iter().enumerate() {
            let kind = kind_of(index);
            match shades.iter().find(|(known, _)| *known == kind) {
                Some(&(_, known)) if known != shade => return None,
                Some(_) => {}
                None => shades.push((kind, shade)),
            }
        }
        Some(shades)
    }
}

impl Theory {
    fn simplest_first() -> impl Iterator<Item = Self> {
        use Pattern::{Chessboard, Colors, Columns, Plain, Rooms, Rows, Shared};
        let rules = [(false, false), (true, false), (false, true), (true, true)];
        let all = [false, true].into_iter().flat_map(move |givens| {
            rules.into_iter().flat_map(move |(diagonals, windows)| {
                [Plain, Chessboard, Rows, Columns, Rooms, Colors, Shared].map(|pattern| Self {
                    pattern,
                    diagonals,
                    windows,
                    givens,
                })
            })
        });
        // In a small grid, shaded givens may happen to look like a rule on a pattern.
        let is_plain =
            |it: &Self| it.pattern == Plain && !(it.givens && (it.diagonals || it.windows));
        all.clone()
            .filter(is_plain)
            .chain(all.filter(move |it| !is_plain(it)))
    }

    /// Whether each thing that it supposes makes a difference that a reader would see.
    fn shows_in(self, shades: &[(CellClass, usize)]) -> bool {
        let plain = |kind: &CellClass| CellClass {
            part: kind.part,
            ..CellClass::default()
        };
        let stands_out = |is_marked: fn(&CellClass) -> bool| {
            let marked = shades
                .iter()
                .filter(|(kind, _)| is_marked(kind) && !kind.given);
            let mut marked = marked.peekable();
            marked.peek().is_some()
                && marked.all(|(kind, shade)| !shades.contains(&(plain(kind), *shade)))
        };
        let grounds: Vec<usize> = (shades.iter())
            .filter_map(|(kind, shade)| (*kind == plain(kind)).then_some(*shade))
            .collect();
        let count = |shade: &usize| grounds.iter().filter(|&other| other == shade).count();
        let commonest = grounds.iter().map(count).max().unwrap_or(0);
        let pattern_shows = match self.pattern {
            Pattern::Colors => commonest == 1 && grounds.len() > 2,
            // One shaded box is a highlight.
            Pattern::Rooms => grounds.len() - commonest >= 2,
            _ => true,
        };
        pattern_shows
            && (!self.diagonals
                || stands_out(|kind| kind.diagonals.contains(&true) && !kind.window))
            && (!self.windows || stands_out(|kind| kind.window && !kind.diagonals.contains(&true)))
    }

    fn rules(self) -> RuleSet {
        let rules = [
            (self.diagonals, HouseKind::Diagonal),
            (self.pattern == Pattern::Colors, HouseKind::Color),
            (self.windows, HouseKind::Window),
        ];
        (rules.into_iter())
            .filter_map(|(holds, kind)| Rule::of_houses(kind).filter(|_| holds))
            .collect()
    }
}

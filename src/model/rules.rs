//! A size and its houses: all that a solver or a figure needs to know of a variant.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::{Cell, CellSet, Grid, House, HouseKind, Regions, Rule, RuleSet, Shape};
use crate::{Error, Result};

/// The rules of a puzzle: a shape and a list of houses. Cheap to clone.
#[derive(Clone)]
pub struct Rules(Arc<Resolved>);

struct Resolved {
    shape: Shape,
    set: RuleSet,
    regions: Option<Regions>,
    houses: Vec<House>,
    /// For each cell, the other cells that share a house with it.
    peers: Vec<CellSet>,
}

impl Rules {
    /// Rows, columns and boxes.
    pub fn classic(shape: Shape) -> Self {
        Self::boxed(shape, RuleSet::CLASSIC)
    }

    /// The rules of `set` at this shape. Regions imply kikagaku, and kikagaku needs them.
    pub fn new(shape: Shape, set: RuleSet, regions: Option<Regions>) -> Result<Self> {
        if set.contains(Rule::Windoku) && shape != Shape::NINE {
            return Err(Error::new(format!("there is no {shape} windoku"))
                .hint("its windows fit a 9x9 grid only"));
        }
        match regions {
            Some(regions) if regions.shape() != shape => Err(Error::new(format!(
                "the regions are {}, and the grid is {shape}",
                regions.shape()
            ))),
            Some(_) => Ok(Self::resolve(shape, set.with(Rule::Kikagaku), regions)),
            None if set.contains(Rule::Kikagaku) => Err(Error::new("kikagaku needs regions")
                .hint("give a region letter for each cell after the grid")),
            None => Ok(Self::boxed(shape, set)),
        }
    }

    /// Rules without regions are few, and a file may ask for them a million times.
    fn boxed(shape: Shape, set: RuleSet) -> Self {
        const SETS: usize = 1 << Rule::ALL.len();
        const SIZES: usize = Shape::ALL[Shape::ALL.len() - 1].size() + 1;
        static KNOWN: [[OnceLock<Rules>; SETS]; SIZES] =
            [const { [const { OnceLock::new() }; SETS] }; SIZES];
        KNOWN[shape.size()][set.ordinal()]
            .get_or_init(|| Self::resolve(shape, set, None))
            .clone()
    }

    fn resolve(shape: Shape, set: RuleSet, regions: Option<Regions>) -> Self {
        let houses = houses(shape, set, regions.as_ref());
        let mut peers = vec![CellSet::EMPTY; shape.cell_count()];
        for house in &houses {
            for index in house.set().iter() {
                peers[index] = peers[index] | house.set();
                peers[index].remove(index);
            }
        }
        Self(Arc::new(Resolved {
            shape,
            set,
            regions,
            houses,
            peers,
        }))
    }

    /// These rules and one more.
    pub fn with(&self, rule: Rule) -> Result<Self> {
        Self::new(self.shape(), self.set().with(rule), self.0.regions.clone())
    }

    /// These rules less one. Without kikagaku, the boxes are back.
    #[must_use]
    pub fn without(&self, rule: Rule) -> Self {
        let set = self.set().without(rule);
        if set.contains(Rule::Kikagaku) {
            Self::resolve(self.shape(), set, self.0.regions.clone())
        } else {
            Self::boxed(self.shape(), set)
        }
    }

    /// The shape of the grid.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.0.shape
    }

    /// The variant rules, by name.
    #[inline]
    pub fn set(&self) -> RuleSet {
        self.0.set
    }

    /// Whether this rule is among them.
    #[inline]
    pub fn has(&self, rule: Rule) -> bool {
        self.set().contains(rule)
    }

    /// The layout, for kikagaku.
    pub fn regions(&self) -> Option<&Regions> {
        self.0.regions.as_ref()
    }

    /// Every house: boxes or regions, columns, rows, then diagonals, colours and windows.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// The other cells that share a house with the cell at this index.
    #[inline]
    pub(crate) fn peers(&self, index: usize) -> CellSet {
        self.0.peers[index]
    }

    /// Whether the grid is full and holds each digit once in every house.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let complete = |house: &House| {
            let digits = house.cells().iter().filter_map(|&cell| grid.get(cell));
            self.shape().digits() == digits.collect()
        };
        grid.shape() == self.shape() && self.houses().iter().all(complete)
    }
}

fn houses(shape: Shape, set: RuleSet, regions: Option<&Regions>) -> Vec<House> {
    let size = shape.size();
    let partition = |kind, number_of: &dyn Fn(Cell) -> usize| {
        House::group(shape, kind, 0..size, |cell| Some(number_of(cell)))
    };
    let mut houses = match regions {
        Some(regions) => partition(HouseKind::Region, &|cell| regions.number(cell)),
        None => partition(HouseKind::Box, &|cell| shape.box_of(cell)),
    };
    houses.extend(partition(HouseKind::Column, &Cell::column));
    houses.extend(partition(HouseKind::Row, &Cell::row));
    if set.contains(Rule::Diagonal) {
        // One at a time, because the two can share the centre.
        houses.extend(House::group(shape, HouseKind::Diagonal, 0..1, |cell| {
            (cell.row() == cell.column()).then_some(0)
        }));
        houses.extend(House::group(shape, HouseKind::Diagonal, 1..2, |cell| {
            (cell.row() + cell.column() == size - 1).then_some(1)
        }));
    }
    if set.contains(Rule::Color) {
        houses.extend(partition(HouseKind::Color, &|cell| shape.color_of(cell)));
    }
    if set.contains(Rule::Windoku) {
        let half = |line: usize| (!line.is_multiple_of(4)).then_some(line / 4);
        houses.extend(House::group(shape, HouseKind::Window, 0..4, |cell| {
            Some(half(cell.row())? * 2 + half(cell.column())?)
        }));
    }
    houses
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.shape(), self.set(), self.regions()) == (other.shape(), other.set(), other.regions())
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), self.set(), self.regions()).hash(state);
    }
}

/// The size and the names: `9x9 diagonal,color`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.shape(), self.set())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")?;
        self.regions()
            .map_or(Ok(()), |layout| write!(f, " {layout}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells_of(rules: &Rules, name: &str) -> String {
        let house = rules
            .houses()
            .iter()
            .find(|house| house.to_string() == name);
        let names: Vec<_> = house.unwrap().cells().iter().map(Cell::to_string).collect();
        names.join(" ")
    }

    #[test]
    fn every_house_has_a_cell_for_each_digit() {
        for &shape in Shape::ALL {
            let mut set = RuleSet::from_iter([Rule::Diagonal, Rule::Color]);
            if shape == Shape::NINE {
                set = set.with(Rule::Windoku);
            }
            for house in Rules::new(shape, set, None).unwrap().houses() {
                assert_eq!(house.cells().len(), shape.size(), "{shape} {house}");
            }
        }
    }

    #[test]
    fn boxes_are_wider_than_high_and_colours_follow_them() {
        let rules = Rules::classic(Shape::new(6).unwrap());
        let rules = rules.with(Rule::Color).unwrap();
        assert_eq!(cells_of(&rules, "box 3"), "r3c1 r3c2 r3c3 r4c1 r4c2 r4c3");
        assert_eq!(
            cells_of(&rules, "colour 5"),
            "r2c2 r2c5 r4c2 r4c5 r6c2 r6c5"
        );
    }

    #[test]
    fn windows_lie_one_cell_in() {
        let rules = Rules::classic(Shape::NINE).with(Rule::Windoku).unwrap();
        assert_eq!(
            cells_of(&rules, "window 2"),
            "r2c6 r2c7 r2c8 r3c6 r3c7 r3c8 r4c6 r4c7 r4c8"
        );
    }

    #[test]
    fn rules_that_lack_what_they_need_are_refused() {
        let four = Rules::classic(Shape::ALL[0]);
        assert!(four.with(Rule::Windoku).is_err());
        assert!(four.with(Rule::Kikagaku).is_err());
    }
}

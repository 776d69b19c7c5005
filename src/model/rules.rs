//! A size and its variants, lowered to all that a solver or a figure needs to know of them.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock, PoisonError, RwLock};

use super::{
    Cell, CellSet, Clue, ClueKind, Digit, Grid, House, HouseKind, Regions, Rule, RuleSet, Shape,
};
use crate::constraint::{Constraint, Extent, Topology};
use crate::grid::checked_clues;
use crate::prose::listed;
use crate::variant::{self, Carries, Clues, Traits};
use crate::{Error, Result};

/// The rules of a puzzle: a shape, the variants, and what they carry. Cheap to clone.
#[derive(Clone)]
pub struct Rules(Arc<Resolved>);

struct Resolved {
    shape: Shape,
    set: RuleSet,
    clues: Clues,
    traits: Traits,
    topology: Arc<Topology>,
}

/// Digits that break a rule, though no house has one twice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The rule.
    pub rule: Rule,
    /// The digits, in their cells.
    pub digits: Vec<(Cell, Digit)>,
}

/// `5 in r1c1 and 5 in r2c3 break the … rule`.
impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self
            .digits
            .iter()
            .map(|(cell, digit)| format!("{digit} in {cell}"));
        let verb = if self.digits.len() == 1 {
            "breaks"
        } else {
            "break"
        };
        write!(f, "{} {verb} the {} rule", listed(digits, "and"), self.rule)
    }
}

impl Rules {
    /// Rows, columns and boxes.
    pub fn classic(shape: Shape) -> Self {
        static KNOWN: [OnceLock<Rules>; 17] = [const { OnceLock::new() }; 17];
        if let Some(overlap) = shape.overlap() {
            return Self::shared(
                shape,
                RuleSet::CLASSIC.with(overlap.into()),
                Clues::default(),
            );
        }
        let resolve = || Self::resolve(shape, RuleSet::CLASSIC, Clues::default());
        KNOWN[shape.size()].get_or_init(resolve).clone()
    }

    /// The rules of `set` at this shape. Regions imply kikagaku, and kikagaku needs them. A rule of
    /// overlapping grids turns a 9x9 shape into that of its figure.
    pub fn new(shape: Shape, set: RuleSet, regions: Option<Regions>) -> Result<Self> {
        if set.is_empty() && regions.is_none() {
            return Ok(Self::classic(shape));
        }
        let set = if regions.is_some() {
            set.with_regions()
        } else {
            set
        };
        Self::checked(
            shape,
            set,
            Clues {
                regions,
                drawn: Vec::new(),
            },
        )
    }

    /// These rules with these cages and marks in place of any that they have.
    ///
    /// A clue implies its rule. Bars, dots, Xs and Vs do not, for the rule must say whether all are shown.
    ///
    /// ```
    /// use sudoku_press::model::{Cell, Clue, Rule, Rules, Shape};
    ///
    /// let cage = |sum| Clue::cage([Cell::new(0, 0), Cell::new(0, 1)], Some(sum));
    /// let classic = Rules::classic(Shape::NINE);
    /// assert!(classic.with_clues(vec![cage(17)])?.has(Rule::Killer));
    /// assert!(classic.with_clues(vec![cage(18)]).is_err());
    /// # Ok::<(), sudoku_press::Error>(())
    /// ```
    pub fn with_clues(&self, clues: Vec<Clue>) -> Result<Self> {
        Self::of_parts(self.shape(), self.set(), self.regions().cloned(), clues)
    }

    /// [`new`](Self::new) and [`with_clues`](Self::with_clues) at once.
    pub(crate) fn of_parts(
        shape: Shape,
        mut set: RuleSet,
        regions: Option<Regions>,
        clues: Vec<Clue>,
    ) -> Result<Self> {
        if clues.is_empty() {
            return Self::new(shape, set, regions);
        }
        for &kind in ClueKind::ALL
            .iter()
            .filter(|&&it| clues.iter().any(|clue| clue.kind() == it))
        {
            match [true, false].map(|all_are_shown| Rule::carrying(kind, all_are_shown)) {
                _ if set.carrier(kind).is_some() => {}
                [only, same] if only == same => set = set.with(only),
                [all, some] => {
                    let error = Error::new(format!(
                        "nothing says whether every {} is shown",
                        kind.noun()
                    ));
                    return Err(
                        error.hint(format!("name the rule: {all} if so, and {some} if not"))
                    );
                }
            }
        }
        check_set(shape, set)?;
        let set = if regions.is_some() {
            set.with_regions()
        } else {
            set
        };
        Self::checked(
            shape,
            set,
            Clues {
                regions,
                drawn: checked_clues(clues, shape)?,
            },
        )
    }

    fn checked(shape: Shape, set: RuleSet, clues: Clues) -> Result<Self> {
        let set = shape.overlap().map_or(set, |it| set.with(it.into()));
        let shape = set.whole(shape);
        check_set(shape, set)?;
        match (&clues.regions, RuleSet::CLASSIC.with_regions()) {
            (Some(regions), _) if regions.shape() != shape => Err(Error::new(format!(
                "the regions are {}, and the grid is {shape}",
                regions.shape()
            ))),
            (None, rule) if set.needs_regions() => Err(Error::new(format!("{rule} needs regions"))
                .hint("give a region letter for each cell after the grid")),
            _ => Ok(Self::shared(shape, set, clues)),
        }
    }

    /// Rules without clues are few, and a file may ask for them a million times.
    fn shared(shape: Shape, set: RuleSet, clues: Clues) -> Self {
        static KNOWN: LazyLock<RwLock<HashMap<(Shape, RuleSet), Rules>>> =
            LazyLock::new(RwLock::default);
        if clues != Clues::default() {
            return Self::resolve(shape, set, clues);
        }
        let known = KNOWN
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&(shape, set))
            .cloned();
        known.unwrap_or_else(|| {
            let mut all = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
            all.entry((shape, set))
                .or_insert_with(|| Self::resolve(shape, set, clues))
                .clone()
        })
    }

    fn resolve(shape: Shape, set: RuleSet, clues: Clues) -> Self {
        let constraints = variant::lower(shape.of_each_grid(), set, &clues);
        let topology = Topology::new(shape, constraints).into();
        let traits = set.traits();
        Self(Arc::new(Resolved {
            shape,
            set,
            clues,
            traits,
            topology,
        }))
    }

    /// These rules and one more.
    pub fn with(&self, rule: Rule) -> Result<Self> {
        Self::checked(self.shape(), self.set().with(rule), self.0.clues.clone())
    }

    /// These rules less one. Without kikagaku, the boxes are back; without their overlap, one grid is left.
    #[must_use]
    pub fn without(&self, rule: Rule) -> Self {
        let (mut shape, mut clues) = (self.shape(), self.0.clues.clone());
        match rule.variant().carries {
            Carries::Overlap(_) if self.has(rule) => shape = shape.of_each_grid(),
            Carries::Nothing => {}
            Carries::Regions => clues.regions = None,
            Carries::Clues(kinds) if self.has(rule) => {
                clues.drawn.retain(|it| !kinds.contains(&it.kind()))
            }
            Carries::Clues(_) | Carries::Overlap(_) => {}
        }
        Self::shared(shape, self.set().without(rule), clues)
    }

    /// These rules without any that has cages or marks.
    #[must_use]
    pub(crate) fn without_clues(&self) -> Self {
        if !self.set().has_clues() {
            return self.clone();
        }
        let clues = Clues {
            regions: self.regions().cloned(),
            drawn: Vec::new(),
        };
        Self::shared(self.shape(), self.set().without_clues(), clues)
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
        self.0.clues.regions.as_ref()
    }

    /// The cages and marks: by kind, and then by their cells.
    pub fn clues(&self) -> &[Clue] {
        &self.0.clues.drawn
    }

    /// All that they carry. Whoever writes it takes it apart in full, so that no new kind is dropped.
    pub(crate) fn carried(&self) -> &Clues {
        &self.0.clues
    }

    /// Every house: boxes or regions, columns, rows, then diagonals, colours and windows.
    #[inline]
    pub fn houses(&self) -> &[House] {
        self.0.topology.all_houses()
    }

    /// The houses of one kind.
    pub(crate) fn houses_of(&self, kind: HouseKind) -> impl Iterator<Item = &House> {
        self.houses()
            .iter()
            .filter(move |house| house.kind() == kind)
    }

    /// Whether there are houses of this kind.
    pub(crate) fn has_houses(&self, kind: HouseKind) -> bool {
        self.houses_of(kind).next().is_some()
    }

    #[inline]
    pub(crate) fn topology(&self) -> &Arc<Topology> {
        &self.0.topology
    }

    /// What may be taken for granted under them.
    #[inline]
    pub(crate) fn traits(&self) -> Traits {
        self.0.traits
    }

    /// The cells that must differ from the cell at this index.
    #[inline]
    pub(crate) fn peers(&self, index: usize) -> CellSet {
        self.0.topology.peers(index)
    }

    /// Whether the grid is full and keeps every rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let complete = |house: &House| {
            let digits = house.cells().iter().filter_map(|&cell| grid.get(cell));
            self.shape().digits() == digits.collect()
        };
        grid.shape() == self.shape()
            && self.houses().iter().all(complete)
            && !self.topology().others_are_broken_by(grid)
    }

    /// Where the digits of a grid of this shape break what is not a house.
    pub(crate) fn violations(&self, grid: &Grid) -> Vec<Violation> {
        let mut found = Vec::new();
        for rule in self
            .set()
            .iter()
            .filter(|it| !it.variant().traits.is_houses)
        {
            for constraint in (rule.variant().lower)(self.shape(), &self.0.clues) {
                let is_house = matches!(
                    constraint,
                    Constraint::Distinct(_, Extent::House(..) | Extent::Implied)
                );
                let filled = |cell| Some((cell, grid.get(cell)?));
                let digits: Vec<_> = constraint.cells().into_iter().filter_map(filled).collect();
                if !is_house && !digits.is_empty() && constraint.is_broken_by(grid) {
                    found.push(Violation { rule, digits });
                }
            }
        }
        found
    }

    fn identity(&self) -> (Shape, RuleSet, &Clues) {
        (self.0.shape, self.0.set, &self.0.clues)
    }
}

/// Refuses rules that do not fit the shape, or each other.
fn check_set(shape: Shape, set: RuleSet) -> Result<()> {
    set.check_overlap()?;
    for rule in set.iter() {
        if let Some((_, why)) = rule
            .variant()
            .only_fits
            .as_ref()
            .filter(|_| !rule.fits(shape))
        {
            return Err(Error::new(format!("there is no {shape} {rule}")).hint(*why));
        }
        if let Some(other) = rule
            .kinds()
            .first()
            .and_then(|&kind| set.without(rule).carrier(kind))
        {
            let error = Error::new(format!("{rule} and {other} do not go together"));
            return Err(error.hint("either all of their marks are shown, or some may be missing"));
        }
    }
    Ok(())
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// The size and the names: `9x9 diagonal,color`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape().overlap() {
            Some(_) => write!(f, "{}", self.set()),
            None => write!(f, "{} {}", self.shape(), self.set()),
        }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")?;
        self.regions()
            .map_or(Ok(()), |layout| write!(f, " {layout}"))?;
        self.clues()
            .iter()
            .try_for_each(|clue| write!(f, " {clue:?}"))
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

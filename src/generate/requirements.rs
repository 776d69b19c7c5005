//! An order with every default settled.

use std::ops::RangeInclusive;

use super::range::overlap;
use super::{Goal, Method, Order, Symmetry};
use crate::logic::{Level, Rating, Technique};
use crate::model::{CellSet, ClueKind, RuleSet, Rules, Shape};
use crate::solve::Budget;
use crate::{Error, Result};

/// The hardest that people still solve on paper.
const PAPER_LIMIT: Rating = Rating::from_tenths(75);

/// What a puzzle must be like, and how far to dig for it.
#[derive(Debug, Clone)]
pub(super) struct Requirements {
    pub shape: Shape,
    pub set: RuleSet,
    /// Without cages and marks; `None` where each puzzle gets a layout of its own.
    pub rules: Option<Rules>,
    pub symmetry: Symmetry,
    pub orbits: Vec<CellSet>,
    /// `None` where any rating will do, so that nothing has to be rated.
    pub ratings: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
    pub givens: RangeInclusive<usize>,
    pub minimal: bool,
    /// Whether to dig on when the order is met.
    pub thorough: bool,
    /// A dig stops at a number of givens drawn from these.
    pub stops: RangeInclusive<usize>,
    /// What it may cost to show that one given can go.
    pub budget: Budget,
}

impl Requirements {
    pub fn new(order: &Order) -> Result<Self> {
        order.rules.check_overlap()?;
        let thorough = order.minimal || order.method == Method::Genetic;
        let is_random = order.rules.needs_regions() && order.layout.is_none();
        let all = Rules::new(
            order.shape,
            order.rules.without_regions(),
            order.layout.clone(),
        )?;
        let rules = all.without_clues();
        let (shape, symmetry) = (
            all.shape(),
            order.symmetry.unwrap_or(order.usual_symmetry()),
        );
        if !symmetry.fits(shape) {
            return Err(Error::new(format!(
                "the outline of a {shape} has no {symmetry} symmetry"
            ))
            .hint("choose `rotational` or `none`"));
        }
        let order = &Order {
            shape,
            ..order.clone()
        };
        let (ratings, givens) = (ratings(order), givens(order));
        Ok(Self {
            shape,
            set: order.rules.union(rules.set()),
            rules: (!is_random).then_some(rules),
            symmetry,
            orbits: symmetry.orbits(shape),
            stops: stops(order, ratings.as_ref(), &givens),
            ratings,
            technique: order.technique,
            givens,
            minimal: order.minimal,
            thorough,
            // On a large grid the last few givens take long to rule on, and may as well stay.
            budget: match is_large(shape) && !order.minimal {
                true => Budget::steps(300),
                false => Budget::DEFAULT,
            },
        })
    }

    /// The most that a puzzle may be rated.
    pub fn cap(&self) -> Option<Rating> {
        self.ratings.as_ref().map(|ratings| *ratings.end())
    }

    /// The orbits that have a cell among these.
    pub fn orbits_touching(&self, cells: CellSet) -> impl Iterator<Item = CellSet> + '_ {
        (self.orbits.iter().copied()).filter(move |&orbit| !(orbit & cells).is_empty())
    }
}

pub(super) fn is_large(shape: Shape) -> bool {
    shape.cell_count() > Shape::NINE.cell_count()
}

fn ratings(order: &Order) -> Option<RangeInclusive<Rating>> {
    let least = |it: Technique| {
        *it.ratings_under(order.rules)
            .unwrap_or(it.ratings())
            .start()
    };
    let needed = order.technique.map_or(Rating::ZERO, least);
    let is_open_ended = order.goal == Some(Goal::Hardest) || needed >= PAPER_LIMIT;
    let top_of = |level: Level| match is_open_ended {
        true => *level.ratings().end(),
        false => PAPER_LIMIT.min(*level.ratings().end()),
    };
    let is_unguided = order.givens.is_none() && !order.minimal && order.method == Method::Dig;
    let asked = match (order.level, &order.rating) {
        (Some(level), Some(rating)) => overlap(&level.ratings(), rating),
        (None, Some(rating)) => rating.clone(),
        (Some(level), None) => *level.ratings().start()..=top_of(level),
        (None, None) if order.technique.is_some() && is_open_ended => needed..=Rating::MAX,
        (None, None) if order.technique.is_some() => {
            let holds_it = |level: &&Level| *level.ratings().end() >= needed;
            needed..=top_of(*Level::ALL.iter().find(holds_it)?)
        }
        // Dug to the bottom, a large grid is past any person.
        (None, None) if is_large(order.shape) && is_unguided => Rating::ZERO..=top_of(Level::Hard),
        (None, None) if order.rules.has_clues() && !order.minimal => {
            Rating::ZERO..=top_of(Level::Expert)
        }
        (None, None) => return None,
    };
    Some(overlap(&asked, &(needed..=Rating::MAX)))
}

fn givens(order: &Order) -> RangeInclusive<usize> {
    let cells = order.shape.cell_count();
    let half = Level::beginner_givens(order.shape, order.rules);
    let allowed = match order.level {
        Some(Level::Beginner) if order.givens.is_none() && order.rules.has_clues() => {
            half..=half * 6 / 5
        }
        Some(Level::Beginner) if order.givens.is_none() => half..=cells * 3 / 5,
        Some(Level::Beginner) => half..=cells - 1,
        // As publishers print them.
        _ if order.givens.is_none() && order.rules.carrier(ClueKind::Cage).is_some() => 0..=0,
        Some(Level::Easy) => 0..=half - 1,
        _ => 0..=cells - 1,
    };
    overlap(&allowed, order.givens.as_ref().unwrap_or(&allowed))
}

fn stops(
    order: &Order,
    ratings: Option<&RangeInclusive<Rating>>,
    givens: &RangeInclusive<usize>,
) -> RangeInclusive<usize> {
    let least = *givens.start();
    let is_scanned = |ratings: &RangeInclusive<_>| ratings.start() <= Level::Easy.ratings().end();
    if order.minimal || !ratings.is_none_or(is_scanned) {
        // Hard steps appear near the bottom; givens that are lacking are put back afterwards.
        0..=0
    } else if order.method == Method::Genetic {
        least..=least
    } else if order.givens.is_some() || order.level == Some(Level::Beginner) {
        givens.clone()
    } else if order.level == Some(Level::Easy) {
        // At the bottom an easy puzzle has one move on offer at a time, and does not feel easy.
        let cells = order.shape.cell_count();
        cells * 3 / 8..=cells * 11 / 24
    } else {
        0..=0
    }
}

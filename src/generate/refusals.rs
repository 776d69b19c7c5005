//! Orders that are known to be impossible, and the reasons.

use super::range::{in_words, overlap};
use super::requirements::{Requirements, is_large};
use super::solvers::Solvers;
use super::{Method, Order, Symmetry};
use crate::grid::ClueSeat;
use crate::logic::{Level, Rating, Technique};
use crate::model::{ClueKind, HouseKind, Rule, RuleSet, Shape};
use crate::variant::Shown;
use crate::{Error, Result};

pub(super) fn check(order: &Order, target: &Requirements) -> Result<()> {
    settings(order)?;
    clues(order, target)?;
    ratings(order, target)?;
    givens(order, target)?;
    small_grids(target)?;
    match &target.rules {
        Some(rules) => Solvers::new(rules).check_solvable(),
        None => Ok(()),
    }
}

fn refuse(reason: impl Into<String>, hint: impl Into<String>) -> Result<()> {
    Err(Error::new(reason).hint(hint))
}

fn settings(order: &Order) -> Result<()> {
    if order.method != Method::Genetic && (order.goal.is_some() || order.generations.is_some()) {
        return refuse(
            "only the genetic method has a goal and generations",
            "choose the method `genetic`, or leave them out",
        );
    }
    if let Some(overlap) = order
        .rules
        .whole(order.shape)
        .overlap()
        .filter(|_| order.method == Method::Genetic)
    {
        return refuse(
            format!("the genetic method breeds one grid, and cannot make a {overlap}"),
            "leave the method out",
        );
    }
    if order.tries == Some(0) {
        return refuse("no puzzle is found in 0 tries", "allow at least 1");
    }
    match order.symmetry {
        Some(symmetry) if order.minimal && symmetry != Symmetry::None => refuse(
            format!("a minimal puzzle is dug without symmetry, and {symmetry} was asked for"),
            "ask for one or the other",
        ),
        _ => Ok(()),
    }
}

fn clues(order: &Order, target: &Requirements) -> Result<()> {
    let drawn = target.set.with_clues_only();
    if let Some(rule) = drawn
        .iter()
        .next()
        .filter(|_| order.method == Method::Genetic)
    {
        return refuse(
            format!("the genetic method breeds givens, and cannot make a {rule} puzzle"),
            "leave the method out",
        );
    }
    let is_tight = matches!(target.symmetry, Symmetry::Diagonal | Symmetry::FourFold);
    if is_tight && target.shape.size() == 4 && drawn.carrier(ClueKind::Cage).is_some() {
        return refuse(
            format!(
                "a 4x4 killer is too small for cages with {} symmetry",
                target.symmetry
            ),
            "choose another symmetry, or a larger size",
        );
    }
    // Where in a cell a rule draws. The colour rule has its shapes where a cage has its sum.
    let seat = |rule: Rule| match rule.variant().shown {
        Shown::Houses(HouseKind::Color) => Some(ClueSeat::Around),
        _ => rule.kinds().first().map(|kind| kind.seat()),
    };
    let collide = |one: Rule, other: Rule| match (seat(one), seat(other)) {
        (Some(ClueSeat::Inside), Some(ClueSeat::Along)) => true,
        (Some(ClueSeat::Around), _) if other.kinds() == [ClueKind::Arrow] => true,
        (Some(seat), Some(same)) => one < other && seat == same && seat != ClueSeat::Along,
        _ => false,
    };
    for one in target.set.iter() {
        if let Some(other) = target.set.iter().find(|&other| collide(one, other)) {
            return refuse(
                format!("{one} and {other} would be drawn over each other"),
                "leave one of them out, or give each a chapter of its own",
            );
        }
    }
    Ok(())
}

fn ratings(order: &Order, target: &Requirements) -> Result<()> {
    let Some(ratings) = &target.ratings else {
        return Ok(());
    };
    if let (Some(level), Some(rating)) = (order.level, &order.rating)
        && overlap(&level.ratings(), rating).is_empty()
    {
        let (band, asked) = (in_words(&level.ratings()), in_words(rating));
        return refuse(
            format!("{level} puzzles are rated {band}, not {asked}"),
            "ask for the level or the rating",
        );
    }
    let top = top_rating(target.shape);
    if *ratings.start() > top {
        return refuse(
            format!("a puzzle rated above {top} is out of reach"),
            "our techniques seldom rate a step above 9.5; ask for a lower rating",
        );
    }

    if let Some(technique) = order.technique {
        let own = technique.ratings_under(target.set);
        let needed = *own.clone().unwrap_or(technique.ratings()).start();
        if needed > *ratings.end() {
            return refuse(
                format!("a puzzle that uses {technique} is rated at least {needed}"),
                format!(
                    "the order stops at {}; raise its level or rating",
                    ratings.end()
                ),
            );
        }
        if technique == Technique::Intersection && own.is_none() {
            return refuse(
                "an intersection takes diagonals, colours or windows",
                "add one of those rules, or ask for pointing or claiming",
            );
        }
        if own.is_none() {
            return refuse(
                format!("{technique} does not hold under the rules {}", target.set),
                "ask for another technique",
            );
        }
    }
    let steps = (0..=Rating::MAX.tenths()).map(Rating::from_tenths);
    let mut steps = steps.filter(|&rating| is_on_the_scale(rating, target.set));
    if !steps.clone().any(|rating| ratings.contains(&rating)) {
        let nearest = steps.find(|rating| rating > ratings.end());
        return refuse(
            format!("no step under these rules is rated {}", in_words(ratings)),
            format!("the next rating is {}", nearest.unwrap_or(Rating::MAX)),
        );
    }
    Ok(())
}

/// Where the scale ends in practice: a step past 10.5 has over 770 nodes, and one past 10.9 over 3,000.
fn top_rating(shape: Shape) -> Rating {
    Rating::from_tenths(if is_large(shape) { 109 } else { 105 })
}

fn is_on_the_scale(rating: Rating, rules: RuleSet) -> bool {
    Technique::ALL.iter().any(|&technique| {
        technique
            .ratings_under(rules)
            .is_some_and(|ratings| match technique {
                Technique::HiddenSingle => rating == *ratings.start() || rating == *ratings.end(),
                _ => ratings.contains(&rating),
            })
    })
}

fn givens(order: &Order, target: &Requirements) -> Result<()> {
    let (shape, givens) = (target.shape, &target.givens);
    let (cells, half) = (
        shape.cell_count(),
        Level::beginner_givens(shape, target.set),
    );
    let asked = in_words(order.givens.as_ref().unwrap_or(givens));
    let impossible =
        |what: &str, limit: String| refuse(format!("no {what} puzzle has {asked} givens"), limit);
    if givens.is_empty() {
        return match order.level {
            Some(Level::Beginner) => impossible(
                &format!("beginner {shape}"),
                format!("a beginner puzzle has {half} to {}", cells - 1),
            ),
            Some(Level::Easy) => impossible(
                &format!("easy {shape}"),
                format!("an easy puzzle has fewer than {half}; with more it is a beginner's"),
            ),
            _ => impossible(
                &shape.to_string(),
                format!("it has {cells} cells, and one at least is empty"),
            ),
        };
    }
    let fewest = fewest_givens(shape, target.set);
    if *givens.end() < fewest {
        let what = format!("{} {}", shape.of_each_grid(), target.set);
        return impossible(&what, format!("one solution takes at least {fewest}"));
    }
    if shape.overlap().is_some() && *givens.end() < cells / 6 {
        return refuse(
            format!("a {shape} with {asked} givens is out of reach"),
            format!(
                "the givens count for all of its grids, and are about {} as a rule",
                cells * 3 / 10
            ),
        );
    }
    if order.minimal && *givens.start() >= half {
        return refuse(
            format!(
                "a minimal puzzle with {} of its cells given is out of reach",
                if target.set.has_clues() {
                    "a third"
                } else {
                    "half"
                }
            ),
            "ask for fewer givens or a higher level, or not for a minimal puzzle",
        );
    }
    let counts = target.symmetry.counts(shape);
    let mut counts = counts.iter().filter(|&&count| count >= fewest);
    if !counts.clone().any(|count| givens.contains(count)) {
        let next = counts.find(|&count| count > givens.end()).unwrap_or(&cells);
        return refuse(
            format!(
                "{} symmetry does not allow {asked} givens at {shape}",
                target.symmetry
            ),
            format!("the next number that it allows is {next}; or choose the symmetry `none`"),
        );
    }
    Ok(())
}

/// The proven least numbers for classic grids. Where digits can be relabelled, two that are both
/// missing from the givens could swap.
fn fewest_givens(shape: Shape, set: RuleSet) -> usize {
    match (shape.size(), set.is_empty()) {
        (4, true) => 4,
        (6, true) => 8,
        (8, true) => 14,
        (9, true) => 17,
        (size, _) if set.traits().relabels => size - 1,
        _ => 0,
    }
}

/// What listing every small grid shows; the tests do so.
fn small_grids(target: &Requirements) -> Result<()> {
    let (shape, set) = (target.shape, target.set);
    if let Some(why) = set
        .iter()
        .find_map(|rule| (rule.variant().refuses)(shape, set))
    {
        return refuse(
            why,
            if shape.overlap().is_some() {
                "leave one of the two rules out"
            } else {
                "leave one of the two rules out, or choose a larger size"
            },
        );
    }
    let classic = Level::Easy.ratings().end().tenths();
    let higher = |top: u8, rule: Rule| Some(top.max(rule.variant().hardest_4x4?));
    let top = set
        .iter()
        .try_fold(classic, higher)
        .map(Rating::from_tenths);
    match top.zip(target.ratings.as_ref()) {
        Some((top, ratings)) if shape.size() == 4 && *ratings.start() > top => refuse(
            format!("no 4x4 {set} puzzle is rated above {top}"),
            "ask for beginner or easy, or choose a larger size",
        ),
        _ => Ok(()),
    }
}

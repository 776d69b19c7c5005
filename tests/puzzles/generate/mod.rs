//! What is ordered is what comes out, by the word of the naive solver and of a fresh grading.

mod answers;
mod genetic;
mod orders;
mod refusals;
mod runs;
mod table;

use std::ops::Range;

use sudoku_press::equivalence::Repeats;
use sudoku_press::generate::{Generated, Generator, Method, Order, Symmetry, parse_range};
use sudoku_press::logic::{self, Level};
use sudoku_press::model::{Cell, Puzzle, Regions, Rule};
use sudoku_press::{Result, Unwatched};

use crate::naive;

/// An order from words: levels, rules, `minimal`, and `setting=value`.
fn order(words: &str) -> Order {
    let mut order = Order::default();
    for word in words.split_whitespace() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("size", size) => order.shape = size.parse().unwrap(),
            ("layout", layout) => order.layout = Some(layout.parse().unwrap()),
            ("rating", range) => order.rating = Some(parse_range(range).unwrap()),
            ("givens", range) => order.givens = Some(parse_range(range).unwrap()),
            ("symmetry", name) => order.symmetry = Some(name.parse().unwrap()),
            ("technique", name) => order.technique = Some(name.parse().unwrap()),
            ("goal", name) => order.goal = Some(name.parse().unwrap()),
            ("generations", count) => order.generations = Some(count.parse().unwrap()),
            ("tries", count) => order.tries = Some(count.parse().unwrap()),
            ("minimal", _) => order.minimal = true,
            ("genetic", _) => order.method = Method::Genetic,
            ("classic", _) => {}
            (name, _) => match name.parse() {
                Ok(level) => order.level = Some(level),
                Err(_) => order.rules = order.rules.with(name.parse().unwrap()),
            },
        }
    }
    order
}

fn try_run(words: &str, seed: u64, indices: Range<u64>) -> Result<Vec<Generated>> {
    let mut all = Vec::new();
    let generator = Generator::new(&order(words), seed)?;
    generator.run(indices, &mut Repeats::default(), &Unwatched, |made| {
        all.push(made);
        Ok(())
    })?;
    Ok(all)
}

/// Makes puzzles, and checks each against every part of the order.
fn checked(words: &str, seed: u64, count: u64) -> Vec<Generated> {
    let all = try_run(words, seed, 0..count).unwrap_or_else(|error| panic!("{words}: {error}"));
    assert_eq!(all.len() as u64, count);
    let order = order(words);
    for made in &all {
        let puzzle = made.proven.puzzle();
        let failed: Vec<_> = (rule_checks(&order, made).into_iter())
            .chain(grade_checks(&order, made))
            .chain(pattern_checks(&order, puzzle))
            .filter_map(|(name, holds)| (!holds).then_some(name))
            .collect();
        assert!(
            failed.is_empty(),
            "`{words}` fails in {failed:?}: {puzzle:?}"
        );
    }
    all
}

type Checks = Vec<(&'static str, bool)>;

fn rule_checks(order: &Order, made: &Generated) -> Checks {
    let (puzzle, rules) = (made.proven.puzzle(), made.proven.puzzle().rules());
    let is_needed = |rule| {
        let relaxed = Puzzle::new(rules.without(rule), puzzle.givens().clone()).unwrap();
        naive::count(&relaxed, 2) == 2
    };
    let implied = order.layout.iter().map(|_| Rule::Kikagaku).collect();
    vec![
        ("size", puzzle.shape() == order.shape),
        ("rules", rules.set() == order.rules.union(implied)),
        (
            "unique",
            naive::solutions(puzzle, 2) == [made.proven.solution().clone()],
        ),
        (
            "needs its rules",
            rules.set().without(Rule::Kikagaku).iter().all(is_needed),
        ),
        (
            "layout",
            match &order.layout {
                Some(layout) => rules.regions() == Some(layout),
                None => rules.regions().is_none_or(looks_good),
            },
        ),
    ]
}

fn looks_good(regions: &Regions) -> bool {
    let shape = regions.shape();
    let is_mixed = |cell_at: &dyn Fn(usize) -> Cell| {
        (1..shape.size()).any(|at| regions.number(cell_at(at)) != regions.number(cell_at(0)))
    };
    regions.is_connected()
        && (0..shape.size())
            .all(|line| is_mixed(&|at| Cell::new(line, at)) && is_mixed(&|at| Cell::new(at, line)))
}

fn grade_checks(order: &Order, made: &Generated) -> Checks {
    let grade = logic::grade(&made.proven);
    let is_within = |range: &std::ops::RangeInclusive<_>| {
        grade.rating.is_some_and(|rating| range.contains(&rating))
    };
    let is_plain_extreme =
        order.level == Some(Level::Extreme) && order.rating.is_none() && order.goal.is_none();
    vec![
        ("grade", grade == made.grade),
        (
            "level",
            order.level.is_none_or(|level| level == grade.level),
        ),
        ("rating", order.rating.iter().all(is_within)),
        (
            "on paper",
            !is_plain_extreme || is_within(&parse_range("6.5..7.5").unwrap()),
        ),
        (
            "technique",
            order.technique.is_none_or(|step| grade.uses(step)),
        ),
    ]
}

fn pattern_checks(order: &Order, puzzle: &Puzzle) -> Checks {
    let (givens, last) = (puzzle.givens(), puzzle.shape().size() - 1);
    let (count, cells) = (givens.filled_count(), givens.cells().len());
    let usual = (!order.minimal && order.method == Method::Dig).then_some(Symmetry::Rotational);
    let image = |cell: Cell| match (order.symmetry.or(usual), cell.row(), cell.column()) {
        (Some(Symmetry::Rotational), row, column) => Cell::new(last - row, last - column),
        (Some(Symmetry::Mirror), row, column) => Cell::new(row, last - column),
        (Some(Symmetry::Diagonal), row, column) => Cell::new(column, row),
        (Some(Symmetry::FourFold), row, column) => Cell::new(last - column, row),
        _ => cell,
    };
    let is_needed = |(cell, _)| {
        let mut rest = givens.clone();
        rest.set(cell, None);
        naive::count(&Puzzle::new(puzzle.rules().clone(), rest).unwrap(), 2) == 2
    };
    let is_plain_beginner = order.level == Some(Level::Beginner) && order.givens.is_none();
    vec![
        (
            "symmetry",
            givens
                .filled()
                .all(|(cell, _)| givens.get(image(cell)).is_some()),
        ),
        (
            "givens",
            order.givens.iter().all(|range| range.contains(&count)),
        ),
        (
            "share given",
            !is_plain_beginner || (5 * cells..=6 * cells).contains(&(10 * count)),
        ),
        ("minimal", !order.minimal || givens.filled().all(is_needed)),
    ]
}

/// Runs `work` as if the machine had this many cores.
fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build().unwrap().install(work)
}

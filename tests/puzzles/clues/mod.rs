//! Killers and the marked variants: proofs, steps, orders and files.

pub mod corpus;
mod files;
mod naive;
mod orders;
mod steps;

use sudoku_press::generate::{Generated, Generator, Order};
use sudoku_press::logic::Level;
use sudoku_press::model::{Rule, RuleSet, Shape};
use sudoku_press::{Unwatched, equivalence::Repeats};

/// Each rule with cages or marks, and some that go together.
const RULES: [&str; 17] = [
    "killer",
    "odd-even",
    "greater-than",
    "consecutive",
    "kropki",
    "xv",
    "thermo",
    "arrow",
    "consecutive-pairs",
    "kropki-pairs",
    "xv-pairs",
    "killer,diagonal",
    "killer,kikagaku",
    "killer,greater-than",
    "thermo,arrow",
    "xv-pairs,odd-even",
    "thermo,anti-knight",
];

fn set(rules: &str) -> RuleSet {
    rules
        .split(',')
        .map(|it| it.parse::<Rule>().unwrap())
        .collect()
}

fn order(rules: &str, size: usize, level: Option<Level>) -> Order {
    let mut order = Order::default();
    (order.rules, order.shape, order.level) = (set(rules), Shape::new(size).unwrap(), level);
    order
}

fn made(order: &Order, count: u64) -> Vec<Generated> {
    let mut all = Vec::new();
    let generator = Generator::new(order, 1).unwrap_or_else(|error| panic!("{order:?}: {error}"));
    let outcome = generator.run(0..count, &mut Repeats::default(), &Unwatched, |made| {
        all.push(made);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{order:?}: {error}"));
    all
}

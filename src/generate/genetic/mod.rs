//! The genetic generator: a population of puzzles, bred towards a goal.
//!
//! Each generation goes through the same four steps, which [`Evolution::advance`] lists:
//! selection, variation, evaluation and survival. `docs/genetic.md` tells why they are as they are.

mod fitness;
mod operators;

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::requirements::Requirements;
use super::score::Score;
use super::search::SearchWatch;
use super::{Goal, Order};
use crate::Result;
use crate::logic::Rating;
use crate::model::{Grid, Puzzle, Rules};
use fitness::Fitness;
use operators::Breeder;

/// The share of children that have two parents. The others are mutants of one.
const CROSSOVER_RATE: f64 = 0.1;

/// How many individuals compete to be a parent.
const TOURNAMENT: usize = 2;

/// The state of an evolution, after a generation.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Generation {
    /// How many generations have been bred; 0 for the founders.
    pub number: u32,
    /// The most that will be.
    pub limit: u32,
    /// Whether the evolution ends with this one.
    pub is_last: bool,
    /// The fittest puzzle so far. It has one solution.
    pub best: Puzzle,
    /// Its rating, if the goal is the hardest puzzle.
    pub rating: Option<Rating>,
    /// How many children so far had been evaluated before.
    pub cache_hits: u64,
}

/// How large an evolution is.
struct Scale {
    /// So many survive, and so many children are bred, in each generation.
    population: usize,
    generations: u32,
    /// It ends after this many generations without a fitter puzzle.
    patience: u32,
}

impl Scale {
    fn of(order: &Order) -> Self {
        let (population, generations) = match (order.shape.size(), order.goal.unwrap_or_default()) {
            (8 | 9, Goal::FewestGivens) => (40, 30),
            (8 | 9, Goal::Hardest) => (50, 80),
            // Small grids have little to find, and on large ones every child is costly.
            _ => (20, 20),
        };
        let generations = order.generations.unwrap_or(generations);
        Self {
            population,
            generations,
            patience: generations.div_ceil(2).max(50),
        }
    }
}

struct Individual {
    puzzle: Puzzle,
    fitness: Fitness,
}

pub(super) struct Evolution<'a> {
    target: &'a Requirements,
    rules: &'a Rules,
    goal: Goal,
    scale: Scale,
    rng: &'a mut ChaCha8Rng,
    watch: SearchWatch<'a>,
    /// The fittest first.
    population: Vec<Individual>,
    /// Every puzzle evaluated so far.
    cache: HashMap<Grid, Fitness>,
    cache_hits: u64,
}

impl<'a> Evolution<'a> {
    pub fn new(
        order: &Order,
        target: &'a Requirements,
        rules: &'a Rules,
        rng: &'a mut ChaCha8Rng,
        watch: SearchWatch<'a>,
    ) -> Self {
        Self {
            target,
            rules,
            goal: order.goal.unwrap_or_default(),
            scale: Scale::of(order),
            rng,
            watch,
            population: Vec::new(),
            cache: HashMap::new(),
            cache_hits: 0,
        }
    }

    /// Breeds until the generations are used up or nothing improves, and gives the fittest puzzle.
    pub fn run(mut self, solution: &Grid) -> Result<(Puzzle, Score)> {
        let streams = self.streams(self.scale.population);
        let founders = self.in_parallel(streams, |breeder, mut rng| {
            breeder.founder(solution, &mut rng)
        })?;
        self.admit(founders)?;

        let mut last_gain = 0;
        for number in 0.. {
            let is_last =
                number == self.scale.generations || number - last_gain == self.scale.patience;
            (self.watch.generation)(&self.report(number, is_last))?;
            if is_last {
                break;
            }
            let record = self.population[0].fitness;
            self.advance()?;
            if self.population[0].fitness < record {
                last_gain = number + 1;
            }
        }
        let best = self.population.swap_remove(0).puzzle;
        let score = Breeder::new(self.target, self.rules).score(&best);
        Ok((best, score))
    }

    /// One generation.
    fn advance(&mut self) -> Result<()> {
        let streams = self.streams(self.scale.population);
        let children = self.in_parallel(streams, |breeder, mut rng| {
            let mother = self.select(&mut rng);
            if rng.random_bool(CROSSOVER_RATE) {
                breeder.cross(mother, self.select(&mut rng), &mut rng)
            } else {
                breeder.mutate(mother, &mut rng)
            }
        })?;
        self.admit(children)
    }

    /// Selection by tournament: the fittest of a few, drawn at random.
    fn select(&self, rng: &mut ChaCha8Rng) -> &Puzzle {
        let ranks = (0..TOURNAMENT).map(|_| rng.random_range(0..self.population.len()));
        &self.population[ranks.min().unwrap_or(0)].puzzle
    }

    /// Evaluation and survival.
    fn admit(&mut self, children: Vec<Puzzle>) -> Result<()> {
        let mut new: Vec<Puzzle> = Vec::new();
        for child in children {
            if self.cache.contains_key(child.givens()) || new.contains(&child) {
                self.cache_hits += 1;
            } else {
                new.push(child);
            }
        }
        let mut next = self.in_parallel(new, |breeder, puzzle| Individual {
            fitness: Fitness::of(&puzzle, &breeder.score(&puzzle), self.goal),
            puzzle,
        })?;
        let evaluated = next
            .iter()
            .map(|child| (child.puzzle.givens().clone(), child.fitness));
        self.cache.extend(evaluated);
        // Among equals the young go first, so that a population on a plateau keeps moving.
        next.append(&mut self.population);
        next.sort_by_key(|individual| individual.fitness);
        next.truncate(self.scale.population);
        self.population = next;
        Ok(())
    }

    /// A random stream for each child, so that it does not matter which thread breeds it.
    fn streams(&mut self, count: usize) -> Vec<ChaCha8Rng> {
        (0..count).map(|_| ChaCha8Rng::from_rng(self.rng)).collect()
    }

    fn in_parallel<T: Send, U: Send>(
        &self,
        items: Vec<T>,
        work: impl Fn(&mut Breeder, T) -> U + Sync + Send,
    ) -> Result<Vec<U>> {
        let breeder = || Breeder::new(self.target, self.rules);
        // On a large grid one individual takes seconds, and a generation minutes.
        let watched = |breeder: &mut Breeder, item| self.watch.beat().map(|()| work(breeder, item));
        items.into_par_iter().map_init(breeder, watched).collect()
    }

    fn report(&self, number: u32, is_last: bool) -> Generation {
        let best = &self.population[0];
        Generation {
            number,
            limit: self.scale.generations,
            is_last,
            best: best.puzzle.clone(),
            rating: best.fitness.rating(),
            cache_hits: self.cache_hits,
        }
    }
}

//! A puzzle with cages or marks, built up on one solution.
//!
//! The marks are drawn once. What then makes the puzzle easier or harder is its cages if it has
//! any, and else its givens: both are changed where the steps of its level run out.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::cages::{CageMaker, Cages};
use super::requirements::Requirements;
use super::score::Score;
use super::solvers::Solvers;
use crate::logic::{self, Level, Rated, Rating, Stall};
use crate::model::{CellSet, Clue, ClueKind, Grid, Puzzle, Rules};
use crate::solve::{Budget, Solver};
use crate::variant::{Absence, Sketch};

/// A puzzle whose proof takes more guesses than this is too hard for any person.
const GLANCE: Budget = Budget::steps(1_000);
/// How far from the order a puzzle is that cannot be solved at its level, at the least.
const STALLED: usize = 1_000;
/// The reworkings in a row that may bring nothing: of cages, and of givens.
const PATIENCE: (usize, usize) = (40, 8);
/// Among so many stalled cells a gentle puzzle redraws the cage with the most combinations.
const CHOICES: usize = 6;

pub(super) struct Composer<'a> {
    backdrop: Backdrop<'a>,
    best: Composition,
    stale: usize,
}

/// What stays the same.
struct Backdrop<'a> {
    target: &'a Requirements,
    solution: &'a Grid,
    /// With the marks, and without the cages.
    marked: Rules,
    cage_maker: Option<CageMaker>,
    /// The cells in which an arrow would run through a given.
    shafts: CellSet,
}

struct Composition {
    cages: Option<Cages>,
    given: CellSet,
    puzzle: Puzzle,
    outcome: Result<Rated, Stall>,
    /// Only a puzzle that can be solved has one.
    score: Option<Score>,
}

impl<'a> Composer<'a> {
    /// `plain` are the rules that the solution keeps.
    pub fn new(
        target: &'a Requirements,
        plain: &Rules,
        solution: &'a Grid,
        rng: &mut ChaCha8Rng,
    ) -> Option<Self> {
        let drawn = target.set.with_clues_only();
        let marked = Rules::of_parts(
            target.shape,
            target.set,
            plain.regions().cloned(),
            marks(target, solution, rng),
        )
        .ok()?;
        let is_gentle = target
            .cap()
            .is_some_and(|cap| cap <= *Level::Medium.ratings().end());
        let cage_maker = drawn
            .carrier(ClueKind::Cage)
            .map(|_| CageMaker::new(solution, target.symmetry, is_gentle));
        let arrows = marked
            .clues()
            .iter()
            .filter(|it| it.kind() == ClueKind::Arrow);
        let shafts = arrows
            .flat_map(|it| &it.cells()[1..])
            .map(|&it| target.shape.index(it))
            .collect();
        let backdrop = Backdrop {
            shafts,
            target,
            solution,
            marked,
            cage_maker,
        };
        let best = match &backdrop.cage_maker {
            Some(maker) => {
                let cages = maker.draw(backdrop.first_count(maker), rng)?;
                let count = rng.random_range(target.givens.clone());
                backdrop.caged(cages, backdrop.padded(CellSet::EMPTY, count, rng))?
            }
            None => backdrop.seeded(CellSet::EMPTY, CellSet::EMPTY, rng),
        };
        Some(Self {
            backdrop,
            best,
            stale: 0,
        })
    }

    pub fn score(&self) -> Option<&Score> {
        self.best.score.as_ref()
    }

    pub fn is_worth_reworking(&self) -> bool {
        let patience = match self.best.cages {
            Some(_) => PATIENCE.0,
            // The marks alone make it too easy.
            None if self.best.given.is_empty() => 0,
            None => PATIENCE.1,
        };
        self.best.distance() > 0 && self.stale < patience
    }

    pub fn rework(&mut self, rng: &mut ChaCha8Rng) {
        let (backdrop, best) = (&self.backdrop, &self.best);
        let next = match backdrop.cage_maker.as_ref().zip(best.cages.as_ref()) {
            Some((maker, cages)) => {
                let (count, cells) = (cages.count(), backdrop.target.shape.cell_count());
                let (cell, most) = match &best.outcome {
                    Err(stall) if maker.likes_plain_sums => {
                        let drawn = std::iter::repeat_with(|| pick(stall.empty, rng));
                        let vaguest = drawn
                            .take(CHOICES)
                            .max_by_key(|&it| maker.sets_at(cages, it));
                        (vaguest.expect("some were drawn"), *maker.counts.end())
                    }
                    Err(stall) => (pick(stall.empty, rng), count + rng.random_range(0..=2)),
                    Ok(_) => (rng.random_range(0..cells), count - rng.random_range(0..=2)),
                };
                let most = most.clamp(*maker.counts.start(), *maker.counts.end());
                maker
                    .redraw(cages, cell, most, rng)
                    .and_then(|cages| backdrop.caged(cages, best.given))
            }
            None => {
                let more =
                    backdrop.padded(best.given, best.given.len() + rng.random_range(2..=6), rng);
                Some(backdrop.seeded(more, best.given, rng))
            }
        };
        self.stale += 1;
        // A step sideways is taken too: it is how the search crosses a plateau.
        if let Some(next) = next.filter(|it| it.distance() <= self.best.distance()) {
            self.stale *= usize::from(next.distance() == self.best.distance());
            self.best = next;
        }
    }

    pub fn finish(self) -> Option<(Puzzle, Score)> {
        Some((self.best.puzzle, self.best.score?))
    }
}

impl Composition {
    fn distance(&self) -> usize {
        match (&self.outcome, &self.score) {
            (_, Some(score)) => score.distance,
            (Err(stall), None) => STALLED + stall.candidates,
            (Ok(_), None) => STALLED,
        }
    }
}

impl Backdrop<'_> {
    fn cap(&self) -> Rating {
        self.target.cap().unwrap_or(*Level::Expert.ratings().end())
    }

    /// The harder the puzzle, the fewer cages it starts with.
    fn first_count(&self, maker: &CageMaker) -> usize {
        let least = self
            .target
            .ratings
            .as_ref()
            .map_or(Rating::ZERO, |it| *it.start());
        let tenths = match Level::ALL.iter().find(|it| least <= *it.ratings().end()) {
            Some(Level::Beginner | Level::Easy | Level::Medium) => 10,
            Some(Level::Hard) => 7,
            Some(Level::Expert) => 5,
            Some(Level::Extreme) | None => 3,
        };
        maker.counts.start() + (maker.counts.end() - maker.counts.start()) * tenths / 10
    }

    fn puzzle(&self, rules: &Rules, given: CellSet) -> Puzzle {
        let mut puzzle = Puzzle::blank(rules.clone());
        given
            .iter()
            .for_each(|cell| puzzle.givens_mut()[cell] = self.solution.cells()[cell]);
        puzzle
    }

    /// These givens and random others, until there are so many or the order allows no more.
    fn padded(&self, mut given: CellSet, count: usize, rng: &mut ChaCha8Rng) -> CellSet {
        let mut orbits = self.target.orbits.clone();
        orbits.shuffle(rng);
        orbits.sort_by_key(|&orbit| (orbit & self.shafts).len());
        for orbit in orbits {
            if given.len() < count && (given | orbit).len() <= count.max(*self.target.givens.end())
            {
                given = given | orbit;
            }
        }
        given
    }

    /// Fails with the cells in which two solutions differ, or with all empty ones if a glance does not tell.
    fn rule_out_doubt(&self, solver: &mut Solver, puzzle: &Puzzle) -> Result<(), Stall> {
        let stall = |is_open: &dyn Fn(usize) -> bool| Stall {
            empty: (0..self.target.shape.cell_count())
                .filter(|&it| is_open(it))
                .collect(),
            candidates: STALLED,
        };
        match solver.first_two(puzzle.givens(), GLANCE) {
            Ok([Some(one), Some(other)]) => Err(stall(&|it| one.cells()[it] != other.cells()[it])),
            Ok(_) => Ok(()),
            Err(_) => Err(stall(&|it| puzzle.givens().cells()[it].is_none())),
        }
    }

    /// How far the steps of its level go. A search is far quicker than chains, or than the steps on cages.
    fn attempt(&self, solver: &mut Solver, puzzle: &Puzzle) -> Result<Rated, Stall> {
        if self.cage_maker.is_some() || self.cap() > *Level::Expert.ratings().end() {
            self.rule_out_doubt(solver, puzzle)?;
        }
        logic::rate_or_stall(puzzle, self.cap())
    }

    fn judged(
        &self,
        cages: Option<Cages>,
        given: CellSet,
        puzzle: Puzzle,
        outcome: Result<Rated, Stall>,
    ) -> Composition {
        let score = |rated: &Rated| {
            let rated = self.target.cap().map(|_| rated.clone());
            Score::of_rated(
                &puzzle,
                rated,
                self.target,
                &mut Solvers::new(puzzle.rules()),
            )
        };
        Composition {
            score: outcome.as_ref().ok().map(score),
            cages,
            given,
            puzzle,
            outcome,
        }
    }

    fn caged(&self, cages: Cages, given: CellSet) -> Option<Composition> {
        let marks = self.marked.clues().iter().cloned();
        let clues: Vec<Clue> = marks
            .chain(self.cage_maker.as_ref()?.clues(&cages))
            .collect();
        let puzzle = self.puzzle(&self.marked.with_clues(clues).ok()?, given);
        let outcome = self.attempt(&mut Solver::new(puzzle.rules()), &puzzle);
        Some(self.judged(Some(cages), given, puzzle, outcome))
    }

    /// Adds givens until the puzzle can be solved, and takes away those that it can then spare,
    /// the `older` ones first.
    fn seeded(&self, given: CellSet, older: CellSet, rng: &mut ChaCha8Rng) -> Composition {
        let (target, mut solver) = (self.target, Solver::new(&self.marked));
        let least = *target.givens.start();
        let mut given = self.padded(given, least, rng);
        let mut rated = loop {
            match self.attempt(&mut solver, &self.puzzle(&self.marked, given)) {
                Ok(rated) => break rated,
                Err(stall) => {
                    let covered = target
                        .orbits_touching(self.shafts)
                        .fold(CellSet::EMPTY, |all, it| all | it);
                    let clear = Some(stall.empty - covered).filter(|it| !it.is_empty());
                    let cell = CellSet::only(pick(clear.unwrap_or(stall.empty), rng));
                    given = target.orbits_touching(cell).fold(given, |all, it| all | it);
                }
            }
        };
        let mut orbits: Vec<CellSet> = target.orbits_touching(given).collect();
        orbits.shuffle(rng);
        orbits.sort_by_key(|&orbit| ((orbit & self.shafts).is_empty(), (orbit & older).is_empty()));
        for orbit in orbits {
            let fewer = self.puzzle(&self.marked, given - orbit);
            if given.len() < least + orbit.len() {
                continue;
            } else if target.cap().is_none() {
                if self.rule_out_doubt(&mut solver, &fewer).is_ok() {
                    given = given - orbit;
                }
            } else if let Ok(harder) = self.attempt(&mut solver, &fewer) {
                (given, rated) = (given - orbit, harder);
            }
        }
        self.judged(None, given, self.puzzle(&self.marked, given), Ok(rated))
    }
}

fn marks(target: &Requirements, solution: &Grid, rng: &mut ChaCha8Rng) -> Vec<Clue> {
    let drawn = target.set.with_clues_only();
    let mut sketch = Sketch {
        solution,
        orbits: &target.orbits,
        is_shared: drawn.iter().count() > 1,
        rng,
        clues: Vec::new(),
    };
    drawn
        .iter()
        .for_each(|rule| (rule.variant().sketch)(&mut sketch));
    sketch.clues
}

/// A random solution. Where every mark is shown, most have so many that no expert's step is needed,
/// so the sparest of some dozens is taken for such an order.
pub(super) fn solution(
    target: &Requirements,
    solvers: &mut Solvers,
    rng: &mut ChaCha8Rng,
) -> Option<Grid> {
    const DOZENS: usize = 40;
    let is_expert = target
        .ratings
        .as_ref()
        .is_some_and(|it| it.start() >= Level::Expert.ratings().start());
    let blank = Grid::blank(target.shape);
    if !is_expert || target.set.iter().all(|it| it.absence() != Absence::IsClue) {
        return solvers.fill(&blank, rng);
    }
    let mut counted = || {
        solvers
            .fill(&blank, rng)
            .map(|it| (marks(target, &it, rng).len(), it))
    };
    (0..DOZENS)
        .map_while(|_| counted())
        .min_by_key(|it| it.0)
        .map(|it| it.1)
}

fn pick(cells: CellSet, rng: &mut ChaCha8Rng) -> usize {
    cells
        .iter()
        .nth(rng.random_range(0..cells.len()))
        .expect("it has so many")
}

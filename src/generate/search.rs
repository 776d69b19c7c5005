//! The search for the puzzle at one index: its random stream, its tries, and what came nearest.

use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;

use super::composer::{self, Composer};
use super::dig::Dig;
use super::genetic::{Evolution, Generation};
use super::heartbeat::Heartbeat;
use super::score::Score;
use super::solvers::Solvers;
use super::{Generator, Method, layout};
use crate::equivalence::{AnswerPrint, Fingerprint, Seen, Uses};
use crate::error::{Control, phrase};
use crate::logic::{self, Grade, Rated};
use crate::model::{Grid, Puzzle};
use crate::solve::{Proven, prove};
use crate::{Code, Error, ErrorKind, Progress, Result};

/// After so many random grids for each answer that has turned up, there is taken to be no other.
/// One of ordinary odds is then missed once in a billion times.
const FILLS_PER_ANSWER: usize = 24;

/// A puzzle that meets the order, and may yet be a repeat.
pub(crate) struct FoundPuzzle {
    pub proven: Proven,
    pub(super) print: Fingerprint,
    pub(super) answer: AnswerPrint,
    rated: Option<Rated>,
}

impl FoundPuzzle {
    /// The grade; costly for a hard puzzle if the order did not call for rating it.
    pub fn grade(&self) -> Grade {
        match &self.rated {
            Some(rated) => rated.grade(self.proven.puzzle()),
            None => logic::grade(&self.proven),
        }
    }
}

/// Where a search reports to, and learns that it should stop.
#[derive(Clone, Copy)]
pub(super) struct SearchWatch<'a> {
    pub progress: &'a dyn Progress,
    pub heartbeat: &'a Heartbeat<'a>,
    pub generation: &'a (dyn Fn(&Generation) -> Result<()> + Sync),
}

impl SearchWatch<'_> {
    /// Shows that the search goes on, or ends it if it was cancelled.
    pub fn beat(self) -> Result<()> {
        self.heartbeat.beat();
        self.progress.checkpoint()
    }
}

pub(super) struct PuzzleSearch<'a> {
    generator: &'a Generator,
    rng: ChaCha8Rng,
    tries: u64,
    budget: u64,
    repeats: u64,
    nearest: Option<Score>,
}

impl<'a> PuzzleSearch<'a> {
    pub fn new(generator: &'a Generator, index: u64) -> Self {
        Self {
            generator,
            rng: generator.streams.of(index),
            tries: 0,
            budget: generator.tries(),
            repeats: 0,
            nearest: None,
        }
    }

    /// The next puzzle of the stream. `solvers` is kept between calls only to save building it.
    pub fn next(
        &mut self,
        solvers: &mut Option<Solvers>,
        watch: SearchWatch,
    ) -> Result<FoundPuzzle> {
        loop {
            self.spend_try(watch)?;
            let Some((solvers, solution)) = self.fresh_grid(solvers) else {
                let spent = self
                    .tries
                    .saturating_add(self.generator.tries_for_no_grid());
                self.tries = spent.min(self.budget);
                continue;
            };
            if let Some(found) = self.make(solvers, solution, watch)? {
                return Ok(found);
            }
        }
    }

    /// A new puzzle whose answer has fewer uses than `most`: the first with no more than `enough`,
    /// or else the best that turns up. `None` means that the order has no such answer left.
    ///
    /// It has a budget of its own, so that the order's tries do not decide which puzzle it gives.
    pub fn rarer(
        &mut self,
        solvers: &mut Option<Solvers>,
        seen: &Seen,
        (enough, mut most): (Uses, Uses),
        watch: SearchWatch,
    ) -> Result<Option<FoundPuzzle>> {
        (self.tries, self.budget) = (0, self.budget.max(self.generator.usual_tries()));
        let (mut best, mut met, mut fills) = (None, HashSet::new(), 0);
        let mut are_few = false;
        while most > enough && fills < FILLS_PER_ANSWER * (met.len() + 2) {
            watch.beat()?;
            fills += 1;
            let Some((solvers, solution)) = self.fresh_grid(solvers) else {
                continue;
            };
            let answer = AnswerPrint::of_grid(&solvers.rules, &solution);
            met.insert(answer.class(most));
            if seen.answers.uses(answer) >= most {
                are_few = true;
                continue;
            }
            let made = (self.spend_try(watch)).and_then(|()| self.make(solvers, solution, watch));
            match made {
                Ok(Some(found)) if seen.puzzles.find_print(found.print).is_none() => {
                    // An evolution may have ended at another answer than it began with.
                    let uses = seen.answers.uses(found.answer);
                    are_few |= uses >= most;
                    if uses < most {
                        (best, most) = (Some(found), uses);
                    }
                }
                Ok(_) => {}
                // The answers that are left give no puzzle of this order.
                Err(error) if are_few && error.kind() != ErrorKind::Cancelled => break,
                Err(error) => return Err(error),
            }
        }
        Ok(best)
    }

    /// A puzzle from this solution, if it meets the order.
    fn make(
        &mut self,
        solvers: &mut Solvers,
        solution: Grid,
        watch: SearchWatch,
    ) -> Result<Option<FoundPuzzle>> {
        let (puzzle, score) = match self.generator.order.method {
            _ if self.generator.target.set.has_clues() => {
                match self.compose(solvers, &solution, watch)? {
                    Some(composed) => composed,
                    None => return Ok(None),
                }
            }
            Method::Dig => self.dig(solvers, solution, watch)?,
            Method::Genetic => self.evolve(solvers, solution, watch)?,
        };
        if score.distance > 0 {
            score.note_in(&mut self.nearest);
            return Ok(None);
        }
        Ok(prove(&puzzle).ok().map(|proven| FoundPuzzle {
            print: Fingerprint::of(&puzzle),
            answer: AnswerPrint::of(&proven),
            proven,
            rated: score.rated,
        }))
    }

    pub fn note_repeat(&mut self) {
        self.repeats += 1;
    }

    fn fresh_grid<'s>(
        &mut self,
        solvers: &'s mut Option<Solvers>,
    ) -> Option<(&'s mut Solvers, Grid)> {
        let target = &self.generator.target;
        if let Some(rules) = &target.rules {
            let solvers = solvers.get_or_insert_with(|| Solvers::new(rules));
            let solution = composer::solution(target, solvers, &mut self.rng)?;
            return Some((solvers, solution));
        }
        let (rules, solution) =
            layout::random(target.shape, target.set.without_clues(), &mut self.rng)?;
        Some((solvers.insert(Solvers::new(&rules)), solution))
    }

    /// Digs one solution, and reworks the puzzle for as long as that brings it nearer the order.
    fn dig(
        &mut self,
        solvers: &mut Solvers,
        solution: Grid,
        watch: SearchWatch,
    ) -> Result<(Puzzle, Score)> {
        let target = &self.generator.target;
        let patience = target.shape.cell_count() * target.shape.size() / 4;
        let mut dig = Dig::new(target, solvers, solution);
        dig.first_pass(&mut self.rng);
        let (mut best, mut stale) = (dig.score(), 0);
        while best.distance > 0 && best.idle_rule.is_none() && stale < patience {
            best.note_in(&mut self.nearest);
            self.spend_try(watch)?;
            let before = dig.given();
            dig.rework(&mut self.rng);
            let score = dig.score();
            stale = if score.distance < best.distance {
                0
            } else {
                stale + 1
            };
            // A step sideways is taken too: it is how the search crosses a plateau.
            if score.distance <= best.distance {
                best = score;
            } else {
                dig.reset(before);
            }
        }
        Ok((dig.puzzle().clone(), best))
    }

    /// Draws cages or marks on one solution, and reworks them and the givens while that helps.
    fn compose(
        &mut self,
        solvers: &Solvers,
        solution: &Grid,
        watch: SearchWatch,
    ) -> Result<Option<(Puzzle, Score)>> {
        let target = &self.generator.target;
        let Some(mut composer) = Composer::new(target, &solvers.rules, solution, &mut self.rng)
        else {
            return Ok(None);
        };
        while composer.is_worth_reworking() {
            composer
                .score()
                .into_iter()
                .for_each(|it| it.note_in(&mut self.nearest));
            self.spend_try(watch)?;
            composer.rework(&mut self.rng);
        }
        Ok(composer.finish())
    }

    fn evolve(
        &mut self,
        solvers: &Solvers,
        solution: Grid,
        watch: SearchWatch,
    ) -> Result<(Puzzle, Score)> {
        let Generator { order, target, .. } = self.generator;
        Evolution::new(order, target, &solvers.rules, &mut self.rng, watch).run(&solution)
    }

    fn spend_try(&mut self, watch: SearchWatch) -> Result<()> {
        watch.beat()?;
        if self.tries == self.budget {
            return Err(self.not_found());
        }
        self.tries += 1;
        Ok(())
    }

    fn not_found(&self) -> Error {
        let tries = match self.tries {
            1 => "1 try".to_owned(),
            tries => format!("{tries} tries"),
        };
        let nearest = match (&self.nearest, self.repeats) {
            (None, 0) if self.generator.target.set.has_clues() => {
                "no cages or marks gave one solution within the level".to_owned()
            }
            (None, 0) => "no full grid turned up under these rules".to_owned(),
            (Some(nearest), 0) => format!("the nearest was a puzzle that {nearest}"),
            (_, repeats) => {
                format!("the nearest were repeats of earlier puzzles: {repeats} in all")
            }
        };
        Error::of(
            Code::NotFound,
            format!("not found: no new puzzle met the order in {tries}"),
        )
        .with("tries", self.tries)
        .hint(nearest)
        .advise(phrase![
            "ask for less, or raise the budget with ",
            Control::Choice("tries", String::new())
        ])
    }
}

//! The solve path as far as a hint needs it, and the ways to tell a part of it.

use super::Move;
use crate::logic::{self, Deduction, Grade, Level, Step, Steps, Technique, support};
use crate::model::{DigitSet, House};
use crate::solve::Proven;

pub(super) struct HintPath {
    /// The solve before its first step.
    givens: Steps,
    pub path: Vec<Deduction>,
    /// How many digits a hint starts with, if so many come before its key.
    pub start_length: usize,
    /// The positions on the path at which a reader gets stuck, the likeliest first.
    pub hurdles: Vec<usize>,
    /// For a puzzle beyond the techniques, the digit of a cell with the fewest candidates.
    pub giveaway: Option<Move>,
}

/// A step as a reader meets it.
pub(super) struct ToldStep {
    pub before: Steps,
    pub deduction: Deduction,
    /// With the removals that no later step needs, too.
    pub whole: Deduction,
}

impl HintPath {
    pub(super) fn of(proven: &Proven, grade: &Grade) -> Self {
        let mut solve = logic::steps(proven);
        let mut course = Self {
            givens: solve.clone(),
            path: Vec::new(),
            start_length: proven.puzzle().shape().size().isqrt().min(3),
            hurdles: Vec::new(),
            giveaway: None,
        };
        let has_clues = proven.puzzle().rules().set().has_clues();
        if grade.level <= Level::Easy && !has_clues {
            course.find_narrows(solve);
            return course;
        }
        while let Some(deduction) = solve.next_deduction() {
            // With cages or marks all easy steps are alike, and the hard part is to find a first digit.
            let is_hurdle = match grade.level {
                Level::Beginner | Level::Easy => {
                    deduction.step.placement.is_some()
                        && (solve.has_removed() || !is_single(&deduction.step))
                }
                _ => Some(deduction.step.rating) == grade.rating,
            };
            if course.hurdles.is_empty() && is_hurdle {
                course.hurdles.push(course.path.len());
            }
            let places = deduction.step.placement.is_some();
            course.path.push(deduction);
            if places && !course.hurdles.is_empty() {
                return course;
            }
        }
        let open = proven.solution().filled();
        course.giveaway = (open.filter(|&(cell, _)| solve.grid().get(cell).is_none()))
            .min_by_key(|&(cell, _)| solve.candidates(cell).len());
        course
    }

    /// Where all steps are of one kind, a solver is stuck where the fewest are on offer. The last
    /// third does not count: there they are few only because few cells are left.
    fn find_narrows(&mut self, mut solve: Steps) {
        (self.path).extend(std::iter::from_fn(|| solve.next_deduction()).take(self.start_length));
        let empty = solve.grid().shape().cell_count() - solve.grid().filled_count();
        let mut narrows = Vec::new();
        for _ in 0..(2 * empty).div_ceil(3) {
            let on_offer = singles_in_boxes(&solve);
            if let Some(deduction) = solve.next_deduction() {
                // Nobody overlooks the last cell of a house.
                let is_plain = deduction.step.technique == Technique::LastCell;
                narrows.push((is_plain, on_offer, self.path.len()));
                self.path.push(deduction);
            }
        }
        narrows.sort_unstable();
        self.hurdles = narrows.into_iter().map(|(.., at)| at).collect();
    }

    /// The first placement at or after a hurdle.
    pub(super) fn goal(&self, hurdle: usize) -> usize {
        let places = |&at: &usize| self.path[at].step.placement.is_some();
        (hurdle..self.path.len()).find(places).unwrap_or(hurdle)
    }

    /// The solve just before the step at a position of the path.
    pub(super) fn before(&self, at: usize) -> Steps {
        let mut solve = self.givens.clone();
        self.path[..at].iter().for_each(|it| solve.apply(&it.step));
        solve
    }

    /// The first digits of the puzzle that are singles, up to the likeliest hurdle.
    pub(super) fn start(&self) -> Vec<Move> {
        let end = self.hurdles.first().copied().unwrap_or(self.path.len());
        self.singles(&[], end).0
    }

    /// The `needed` singles, and others before `end` to make up a start; and the solve after them.
    fn singles(&self, needed: &[usize], end: usize) -> (Vec<Move>, Steps) {
        let (mut moves, mut solve) = (Vec::new(), self.givens.clone());
        let mut spare = self.start_length.saturating_sub(needed.len());
        for (at, deduction) in self.path[..end].iter().enumerate() {
            let is_needed = needed.contains(&at);
            let is_wanted = is_needed || (spare > 0 && is_single(&deduction.step));
            if is_wanted && solve.replay(deduction).is_some() {
                moves.extend(deduction.step.placement);
                spare -= usize::from(!is_needed);
            }
        }
        (moves, solve)
    }

    /// The way from the givens to the step at `goal`: the singles that it starts with, and the rest.
    pub(super) fn tell_from_givens(&self, goal: usize) -> Option<(Vec<Move>, Vec<ToldStep>)> {
        let needed = support(&self.givens, &self.path[..=goal]);
        let ends_start = |&at: &usize| at == goal || !is_single(&self.path[at].step);
        let first = needed.iter().position(ends_start)?;
        let (start, solve) = self.singles(&needed[..first], needed[first]);
        Some((start, tell(&solve, &self.path[..=goal])?))
    }
}

/// The last step of `path` and those that lead to it from `start`. Each removes only what a later
/// one needs.
pub(super) fn tell(start: &Steps, path: &[Deduction]) -> Option<Vec<ToldStep>> {
    let needed = support(start, path);
    let mut solve = start.clone();
    let told = |(index, &at): (usize, &usize)| {
        let (before, mut deduction) = (solve.clone(), path[at].clone());
        let later = needed[index + 1..].iter();
        let used: Vec<Move> = later.flat_map(|&at| path[at].premises(start)).collect();
        if at + 1 < path.len() {
            for (cell, digits) in &mut deduction.step.removals {
                *digits = (digits.iter().filter(|&it| used.contains(&(*cell, it)))).collect();
            }
        }
        let deduction = solve.replay(&deduction)?;
        let whole = before.clone().replay(&path[at])?;
        Some(ToldStep {
            before,
            deduction,
            whole,
        })
    };
    needed.iter().enumerate().map(told).collect()
}

/// Whether a reader can check its digit without being told how.
pub(super) fn is_single(step: &Step) -> bool {
    use Technique::{HiddenSingle, LastCell, NakedSingle};
    matches!(step.technique, LastCell | HiddenSingle | NakedSingle)
}

/// How many digits have one place left in a box.
fn singles_in_boxes(solve: &Steps) -> usize {
    let singles = |house: &House| {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in house.cells() {
            twice |= once & solve.candidates(cell);
            once |= solve.candidates(cell);
        }
        (once - twice).len()
    };
    let is_box = |house: &&House| house.kind().is_block();
    let houses = solve.rules().houses().iter();
    houses.filter(is_box).map(singles).sum()
}

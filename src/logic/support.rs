//! Which steps of a solve path a later one needs, and those steps told without the others.

use super::premises::{Candidates, confinement, effects, premises};
use super::{Step, Steps, Technique};
use crate::model::{Cell, Digit, DigitSet, Puzzle};
use crate::{Progress, Result};

/// A step with its premises. It holds wherever they are gone, on the solve path or off it.
#[derive(Clone)]
pub(crate) struct Deduction {
    pub step: Step,
    premises: Candidates,
}

impl Deduction {
    /// The candidates that must be gone for it to hold, in a solve like this one.
    pub(crate) fn premises(&self, solve: &Steps) -> impl Iterator<Item = (Cell, Digit)> + use<> {
        let shape = solve.grid().shape();
        let each_digit = self.premises.0.into_iter().enumerate();
        each_digit.flat_map(move |(digit, cells)| {
            (cells.iter()).map(move |cell| (shape.cell(cell), Digit::from_index(digit)))
        })
    }
}

/// The positions in `path` of its last step and of the steps that lead to it from `start`. None
/// of them can be left out. Where several steps would do, it is the earliest.
pub(crate) fn support(start: &Steps, path: &[Deduction]) -> Vec<usize> {
    let Some((goal, earlier)) = path.split_last() else {
        return Vec::new();
    };
    let mut open = Candidates(start.board.holders);
    let mut trail = Vec::with_capacity(earlier.len());
    for deduction in earlier {
        let gone = effects(&start.board.topology, &deduction.step);
        trail.push((open, gone));
        open = open.without(gone);
    }
    let (mut needed, mut kept) = (goal.premises, vec![earlier.len()]);
    for (at, (open, gone)) in trail.into_iter().enumerate().rev() {
        if needed.meets(&open) {
            needed = needed.without(gone).with(earlier[at].premises);
            kept.push(at);
        }
    }
    kept.reverse();
    kept
}

impl Steps {
    /// As [`next`](Iterator::next), with the premises of the step.
    pub(crate) fn next_deduction(&mut self) -> Option<Deduction> {
        let step = self.on_offer()?;
        let premises = premises(&self.board, &step);
        self.apply(&step);
        Some(Deduction { step, premises })
    }

    /// The next placement, after only those removals that it needs. Where the techniques end
    /// before a placement, all the removals up to there. The solve stays where it is.
    pub(crate) fn steps_to_next_digit(&self, progress: &dyn Progress) -> Result<Vec<Step>> {
        let (mut ahead, mut path) = (self.clone(), Vec::new());
        while let Some(deduction) = ahead.next_deduction() {
            progress.checkpoint()?;
            let places = deduction.step.placement.is_some();
            path.push(deduction);
            if places {
                let mut solve = self.clone();
                let replay = |at: usize| solve.replay(&path[at]).map(|it| it.step);
                let steps: Option<_> = support(self, &path).into_iter().map(replay).collect();
                return Ok(steps.expect("a step holds after those that it rests on"));
            }
        }
        Ok(path.into_iter().map(|deduction| deduction.step).collect())
    }

    /// Takes a step that was found at another point of this solve, and gives it as it stands here.
    /// `None` if a premise is missing, or if its pattern has been broken up since.
    pub(crate) fn replay(&mut self, deduction: &Deduction) -> Option<Deduction> {
        if deduction.premises.meets(&Candidates(self.board.holders)) {
            return None;
        }
        let step = self.restated(&deduction.step);
        let is_there =
            |&(cell, digits): &(Cell, DigitSet)| (digits - self.candidates(cell)).is_empty();
        if step.pattern.is_empty() || !step.pattern.iter().all(is_there) {
            return None;
        }
        self.apply(&step);
        Some(Deduction { step, ..*deduction })
    }

    fn restated(&self, found: &Step) -> Step {
        let (board, mut step) = (&self.board, found.clone());
        if let Some((bases, _)) = confinement(found) {
            let places = |&base: &usize| board.topology.set(base).iter();
            step.pattern = board.marks(bases.iter().flat_map(places), found.digits().bits());
            step.pattern.sort_by_key(|&(cell, _)| cell);
        }
        if let (Technique::LastCell, &[house]) = (step.technique, &found.houses[..])
            && !board.missing[house].is_power_of_two()
        {
            let (in_box, in_line) = Technique::HiddenSingle.ratings().into_inner();
            let is_box = board.topology.blocks().contains(&house);
            step.technique = Technique::HiddenSingle;
            step.rating = board.rated(step.technique, if is_box { in_box } else { in_line });
        }
        step.removals.retain_mut(|(cell, digits)| {
            *digits &= self.candidates(*cell);
            !digits.is_empty()
        });
        step
    }

    /// The solve of someone who has these digits, and knows of no removals but those that have
    /// been made in these cells.
    pub(crate) fn with_marks_only_in(&self, cells: &[Cell]) -> Self {
        let puzzle = Puzzle::new(self.rules().clone(), self.grid().clone());
        let mut solve = Self::new(&puzzle.expect("a solve keeps the shape of its rules"));
        for &cell in cells {
            for digit in solve.candidates(cell) - self.candidates(cell) {
                solve.remove(cell, digit);
            }
        }
        solve
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Proven, prove};

    /// Between them, their paths have chains of every form, unique rectangles and a grave.
    const PUZZLES: [&str; 5] = [
        "2....1.8...1...5...57..8..6...4...2.7.6.9.4.8.1...2...5..2..86...3...7...7.5....9",
        ".53..4...417832659..251..4...93..8......8...1.8.2...6..784........72..8...4168..5",
        "481..3965.27...84..96...27.7145..3868326..159659.3.4272.3.8.5141.83..7929.5.1.638",
        "149...5628526917347364258912.3....595.8......6.4.5..18981564...425713986367982145",
        "34.9...67..54...........9......3..7..........1....24...5..1............1.143.5... \
         rules=diagonal",
    ];

    fn proven(line: &str) -> Proven {
        prove(&crate::format::parse_line(line).unwrap()).unwrap()
    }

    #[test]
    fn every_step_holds_after_its_support_and_after_no_less() {
        for line in PUZZLES {
            let start = crate::logic::steps(&proven(line));
            let mut solve = start.clone();
            let path: Vec<_> = std::iter::from_fn(|| solve.next_deduction()).collect();
            for goal in 0..path.len() {
                let kept = support(&start, &path[..=goal]);
                let holds_without = |left_out: usize| {
                    let mut solve = start.clone();
                    let mut steps = kept.iter().filter(|&&at| at != left_out);
                    steps.all(|&at| solve.replay(&path[at]).is_some())
                };
                assert!(holds_without(usize::MAX), "{line}: step {goal}");
                for &at in &kept[..kept.len() - 1] {
                    assert!(!holds_without(at), "{line}: {goal} does not need {at}");
                }
            }
        }
    }

    #[test]
    fn digit_by_digit_the_grid_gets_filled() {
        for line in PUZZLES {
            let proven = proven(line);
            let mut solve = crate::logic::steps(&proven);
            while !solve.is_solved() {
                let steps = solve.steps_to_next_digit(&crate::Unwatched).unwrap();
                assert!(steps.last().unwrap().placement.is_some());
                steps.iter().for_each(|step| solve.apply(step));
            }
            assert_eq!(solve.grid(), proven.solution());
        }
    }
}

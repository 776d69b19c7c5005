//! The steps of a solution, in words and in pictures.

use crate::figure::{self, Figure, Ink, Style};
use crate::logic::{self, Step, Steps};
use crate::model::Entry;
use crate::page::{self, Sheet};
use crate::solve::{self, Proven};
use crate::{Code, Error, Progress, Result, Unwatched};

/// Singles in a row share a picture, or an easy puzzle would take twenty pages.
const SINGLES_PER_PICTURE: usize = 6;

/// The steps to explain.
pub(crate) struct Explanation {
    pub entry: Entry,
    proven: Proven,
    steps: Vec<Step>,
    /// The solve before each step, and after the last.
    states: Vec<Steps>,
    /// Whether the steps ran out.
    pub is_stuck: bool,
}

impl Explanation {
    pub(crate) fn new(entry: Entry, only_next: bool) -> Result<Self> {
        let proven = solve::prove_entry(&entry)?;
        let mut solve = logic::steps(&proven);
        let steps: Vec<Step> = match only_next {
            true => solve.steps_to_next_digit(&Unwatched)?,
            false => solve.clone().collect(),
        };
        let mut states = vec![solve.clone()];
        for step in &steps {
            solve.apply(step);
            states.push(solve.clone());
        }
        let has_next = only_next && steps.iter().any(|step| step.placement.is_some());
        let is_stuck = !has_next && !solve.is_solved();
        Ok(Self {
            entry,
            proven,
            steps,
            states,
            is_stuck,
        })
    }

    pub(crate) fn end(&self) -> &Steps {
        &self.states[self.steps.len()]
    }

    pub(crate) fn words(&self) -> String {
        let width = self.steps.len().to_string().len();
        let line_break = format!("\n{}", " ".repeat(width + 2));
        let mut words = String::new();
        for (number, step) in (1..).zip(&self.steps) {
            let text = step.describe(self.end().rules());
            let gap = if text.contains('\n') { "\n" } else { " " };
            let text = format!("{}.{gap}{text}", heading(step)).replace('\n', &line_break);
            words += &format!("{number:>width$}. {text}\n");
        }
        if self.steps.is_empty() && !self.is_stuck {
            words += "The grid is full already.\n";
        }
        words
    }

    /// A PDF on the paper and in the fonts of `sheet`.
    pub(crate) fn walkthrough(
        &self,
        title: Option<&str>,
        ink: Ink,
        sheet: Sheet,
    ) -> Result<Vec<u8>> {
        let style = Style {
            ink,
            ..Style::default()
        };
        let picture = |at: usize, steps| {
            Figure::picture(
                &self.proven,
                &figure::step::pencilled(&self.states[at], steps),
                style,
            )
        };
        let are_singles = |a: &Step, b: &Step| {
            [a, b]
                .iter()
                .all(|step| !step.technique.needs_pencil_marks() && step.pattern.len() == 1)
        };
        let (mut scenes, mut pointers, mut done) = (Vec::new(), Vec::new(), 0);
        for steps in
            (self.steps.chunk_by(are_singles)).flat_map(|run| run.chunks(SINGLES_PER_PICTURE))
        {
            scenes.push((picture(done, steps), self.caption(done + 1, steps)));
            let placed = steps.iter().filter_map(|it| Some(it.placement?.0));
            pointers.push(placed.filter(|_| steps.len() > 1).collect());
            done += steps.len();
        }
        if self.is_stuck {
            let text = "Beyond the techniques\nNo further step was found from here.";
            scenes.push((picture(done, &[]), text.into()));
        } else if self.end().is_solved() {
            scenes.push((
                Figure::answer(&self.proven, style),
                "Solved\nThe givens are set apart.".into(),
            ));
        }
        let sheet = Sheet {
            author: self.entry.author.clone().unwrap_or_default(),
            ..sheet
        };
        let title = title.or(self.entry.title.as_deref());
        page::pointed_walkthrough(title.unwrap_or("Step by step"), &scenes, &pointers, &sheet)
    }

    /// A heading and paragraphs for the steps of one picture, the first of which has this number.
    fn caption(&self, first: usize, steps: &[Step]) -> String {
        let rules = self.end().rules();
        if let [step] = steps {
            return format!("{first}. {}\n{}", heading(step), step.describe(rules));
        }
        let heading = format!("{first}–{}. Singles", first + steps.len() - 1);
        (steps.iter()).fold(heading, |text, step| text + "\n" + &step.describe(rules))
    }
}

fn heading(step: &Step) -> String {
    format!("{} ({})", step.title(), step.rating)
}

/// The step that follows so many that have been `shown`, and the solve before it. Each digit comes
/// after only the steps that it needs.
pub(crate) fn hint(
    proven: &Proven,
    mut shown: usize,
    progress: &dyn Progress,
) -> Result<(Steps, Step)> {
    let mut solve = logic::steps(proven);
    while !solve.is_solved() {
        let steps = solve.steps_to_next_digit(progress)?;
        if steps.is_empty() {
            return Err(
                Error::of(Code::Stuck, "the next step is beyond the techniques")
                    .hint("the method “Search” gives the solution"),
            );
        }
        for step in steps {
            if shown == 0 {
                return Ok((solve, step));
            }
            solve.apply(&step);
            shown -= 1;
        }
    }
    Err(Error::new("no cell is left to fill"))
}

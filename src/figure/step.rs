//! Steps as marks on a grid, for walkthroughs and the studio's hints.

use super::Marks;
use crate::logic::{Argument, Escape, Step, Steps, Technique};
use crate::model::{Cell, Digit, DigitSet};

/// The picture of a step, given the solve as it stood `before` it. It has pencil marks once the
/// solve has needed them.
pub(crate) fn marks(before: &Steps, step: &Step) -> Marks {
    if step.technique.needs_pencil_marks() || before.has_removed() {
        return pencilled(before, std::slice::from_ref(step));
    }
    let mut marks = Marks {
        entries: before.grid().filled().chain(step.placement).collect(),
        shaded: cells_of_house(before, step),
        circled: step.placement.into_iter().collect(),
        ..Marks::default()
    };
    match step.technique {
        Technique::LastCell | Technique::HiddenSingle => {}
        Technique::NakedSingle => marks.shaded.extend(cells(&step.pattern)),
        _ if step.technique.needs_clues() => marks.shaded = highlights(step).0,
        _ => marks.candidates.clone_from(&step.pattern),
    }
    marks
}

/// One picture of these steps, with the pencil marks as they stood `before` the first: the patterns
/// are highlighted and ringed, and the removals struck out.
pub(crate) fn pencilled(before: &Steps, steps: &[Step]) -> Marks {
    let shape = before.grid().shape();
    let mut marks = Marks {
        entries: before.grid().filled().collect(),
        candidates: shape
            .cells()
            .map(|cell| (cell, before.candidates(cell)))
            .collect(),
        ..Marks::default()
    };
    for step in steps {
        let (shaded, circled) = highlights(step);
        marks.shaded.extend(
            shaded
                .into_iter()
                .chain(step.placement.map(|(cell, _)| cell)),
        );
        marks
            .circled
            .extend(circled.into_iter().chain(step.placement));
        marks.struck.extend(each_candidate(&step.removals));
    }
    marks.circled.retain(|mark| !marks.struck.contains(mark));
    marks.circled.sort_unstable();
    marks.circled.dedup();
    marks
}

/// The cells and the candidates that the words of a step speak of.
pub(crate) fn highlights(step: &Step) -> (Vec<Cell>, Vec<(Cell, Digit)>) {
    let mut shaded = cells(&step.pattern);
    let circled = match &step.argument {
        Argument::Pattern => each_candidate(&step.pattern),
        Argument::Sum(tally) => {
            shaded.extend(&tally.rivals);
            if step.houses.is_empty() {
                shaded.extend(&tally.known);
            }
            let needed = each_candidate(&step.pattern).into_iter();
            needed
                .filter(|&(_, digit)| tally.needed == Some(digit))
                .collect()
        }
        Argument::Marks(cells) => {
            shaded = cells.iter().map(|&(cell, _)| cell).collect();
            Vec::new()
        }
        Argument::Exclusion(excluders) => each_candidate(excluders),
        Argument::Uniqueness { extras, escape } => {
            if step.technique == Technique::Bug {
                shaded = cells(extras);
            }
            let mut circled = each_candidate(extras);
            if let Escape::NakedSet(set) | Escape::HiddenSet(set) = escape {
                circled.extend(each_candidate(set));
            }
            circled
        }
        Argument::Chains(_, chains) => {
            let links = chains.iter().flat_map(|chain| &chain.links);
            links
                .filter(|link| link.holds)
                .map(|link| (link.cell, link.digit))
                .collect()
        }
    };
    (shaded, circled)
}

/// The cells of the house in which a step places its digit.
fn cells_of_house(before: &Steps, step: &Step) -> Vec<Cell> {
    (step.houses.last()).map_or_else(Vec::new, |&house| {
        before.rules().houses()[house].cells().to_vec()
    })
}

fn cells(candidates: &[(Cell, DigitSet)]) -> Vec<Cell> {
    candidates.iter().map(|&(cell, _)| cell).collect()
}

fn each_candidate(candidates: &[(Cell, DigitSet)]) -> Vec<(Cell, Digit)> {
    let each = |&(cell, digits): &(Cell, DigitSet)| digits.iter().map(move |digit| (cell, digit));
    candidates.iter().flat_map(each).collect()
}

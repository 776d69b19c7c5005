//! What the methods that never guess did, as text.

use std::collections::BTreeMap;

use crate::app::solve::Reasoning;
use crate::logic::{Heuristic, Passes, Step};
use crate::model::{Cell, DigitSet, Grid, Rules};
use crate::prose::counted;

/// One line on what the method did.
pub(super) fn summary(reasoning: &Reasoning) -> String {
    match reasoning {
        Reasoning::Logic(steps, _) => {
            let rating = steps.iter().map(|step| step.rating).max();
            let rating =
                rating.map_or_else(String::new, |rating| format!(", rated up to {rating}"));
            format!("{}{rating}", counted(steps.len(), "step"))
        }
        Reasoning::Passes(passes) => passes.to_string(),
    }
}

/// The same in a table.
pub(super) fn table(reasoning: &Reasoning) -> String {
    match reasoning {
        Reasoning::Logic(steps, _) => technique_table(steps),
        Reasoning::Passes(passes) => pass_table(passes),
    }
}

fn technique_table(steps: &[Step]) -> String {
    let mut uses = BTreeMap::<_, Vec<&Step>>::new();
    for step in steps {
        uses.entry(step.technique).or_default().push(step);
    }
    let head = format!("{:<20}  steps  filled  removed\n", "technique");
    uses.into_iter().fold(head, |table, (technique, steps)| {
        let filled = steps.iter().filter(|step| step.placement.is_some()).count();
        let removals = steps.iter().flat_map(|step| &step.removals);
        let removed: usize = removals.map(|(_, digits)| digits.len()).sum();
        table
            + &format!(
                "{technique:<20}  {:>5}  {filled:>6}  {removed:>7}\n",
                steps.len()
            )
    })
}

/// A row for each pass, with the cells that each heuristic filled or the candidates that it removed.
fn pass_table(report: &Passes) -> String {
    let row = |label: &str, text: &dyn Fn(Heuristic) -> String| {
        let column =
            |&heuristic: &Heuristic| format!("  {:>1$}", text(heuristic), heuristic.name().len());
        format!(
            "{label:>4}{}\n",
            report.heuristics.iter().map(column).collect::<String>()
        )
    };
    let mut table = row("", &|heuristic| heuristic.to_string());
    table += &row("pass", &|heuristic| {
        if heuristic.fills_cells() {
            "filled"
        } else {
            "removed"
        }
        .into()
    });
    for (number, pass) in (1..).zip(&report.passes) {
        table += &row(&number.to_string(), &|heuristic| {
            pass.count(heuristic).to_string()
        });
    }
    table + &row("all", &|heuristic| report.count(heuristic).to_string())
}

/// The grid as forums post it: each cell's digit or candidates, in aligned columns and framed boxes.
pub(super) fn pencil_grid(
    rules: &Rules,
    grid: &Grid,
    candidates: impl Fn(Cell) -> DigitSet,
) -> String {
    let (shape, size) = (rules.shape(), rules.shape().size());
    if shape.overlap().is_some() {
        return crate::format::overlap::framed(shape, |cell| {
            grid.get(cell)
                .map_or_else(|| candidates(cell), DigitSet::only)
                .to_string()
        });
    }
    let (height, width) = match rules.regions() {
        Some(_) => (size, size),
        None => (shape.box_height(), shape.box_width()),
    };
    let digits = |row, column| {
        let cell = Cell::new(row, column);
        grid.get(cell)
            .map_or_else(|| candidates(cell), DigitSet::only)
    };
    let widths: Vec<usize> = (0..size)
        .map(|column| {
            (0..size)
                .map(|row| digits(row, column).len())
                .fold(1, usize::max)
        })
        .collect();
    let line = |edge: char, text: &dyn Fn(usize) -> String| {
        let space = if edge == '+' { '-' } else { ' ' };
        (0..size).fold(format!("{edge}"), |line, column| {
            let end = if (column + 1) % width == 0 {
                format!("{space}{edge}")
            } else {
                String::new()
            };
            format!("{line}{space}{}{end}", text(column))
        }) + "\n"
    };
    let frame = line('+', &|column| "-".repeat(widths[column]));
    (0..size).fold(frame.clone(), |text, row| {
        let cells = line('|', &|column| {
            format!("{:1$}", digits(row, column), widths[column])
        });
        text + &cells + if (row + 1) % height == 0 { &frame } else { "" }
    })
}

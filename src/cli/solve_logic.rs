//! `solve --method logic` and `--method passes`.

use std::collections::BTreeMap;

use crate::logic::{self, Ending, Heuristic, Passes, Step, Steps};
use crate::model::{Cell, DigitSet, Entry, Grid, Rules};
use crate::prose::counted;
use crate::solve::{self, Unproven};
use crate::{Code, Error, Result};

#[derive(clap::Args)]
pub(super) struct Heuristics {
    /// What --method passes may use, between commas: naked-singles, naked-pairs, naked-tuples, hidden-singles [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    heuristics: Vec<Heuristic>,
}

impl Heuristics {
    pub(super) fn is_given(&self) -> bool {
        !self.heuristics.is_empty()
    }

    fn chosen(&self) -> &[Heuristic] {
        if self.is_given() {
            &self.heuristics
        } else {
            Heuristic::ALL
        }
    }
}

/// How far a method came. Each text ends in a line break.
pub(super) struct Outcome {
    /// The solution, unless the method is stuck.
    pub(super) grid: Grid,
    /// One line on what the method did.
    pub(super) summary: String,
    /// The same in a table, for `--stats`.
    pub(super) stats: String,
    /// The grid with its candidates, and the error to report.
    pub(super) stuck: Option<(String, Error)>,
}

/// Solves by the techniques. Some of them take the solution to be unique, so that is proven first.
pub(super) fn logic(entry: &Entry) -> Result<Outcome> {
    let mut path = logic::steps(&solve::prove_entry(entry)?);
    let steps: Vec<Step> = path.by_ref().collect();
    let rating = steps.iter().map(|step| step.rating).max();
    let rating = rating.map_or_else(String::new, |rating| format!(", rated up to {rating}"));
    Ok(Outcome {
        grid: path.grid().clone(),
        summary: format!("{}{rating}\n", counted(steps.len(), "step")),
        stats: technique_table(&steps),
        stuck: (!path.is_solved()).then(|| beyond_the_techniques(&path, entry)),
    })
}

/// The grid with its candidates where the steps ran out, and the error that says so.
pub(super) fn beyond_the_techniques(path: &Steps, entry: &Entry) -> (String, Error) {
    let error = Error::failed(
        Code::Other,
        "this puzzle is beyond the techniques: no further step was found",
    )
    .hint("it has one solution, which `solve` finds by search");
    let marks = pencil_grid(path.rules(), path.grid(), |cell| path.candidates(cell));
    (marks, located(error, entry))
}

/// Solves by the newspaper method, which makes headway on a puzzle with several solutions too.
pub(super) fn passes(entry: &Entry, heuristics: &Heuristics) -> Result<Outcome> {
    let verdict = solve::prove(&entry.puzzle);
    let hint = match verdict {
        Err(Unproven::Several(_)) => {
            "the puzzle has several solutions; `check` shows where they differ"
        }
        Err(Unproven::BudgetSpent) => "the puzzle may not have exactly one solution",
        _ => {
            solve::judge_entry(entry, verdict)?;
            "`--method logic` knows more techniques"
        }
    };
    let report = logic::passes(&entry.puzzle, heuristics.chosen());
    let stuck = |message: String| {
        let marks = pencil_grid(entry.puzzle.rules(), &report.grid, |cell| {
            report.candidates(cell)
        });
        Some((
            marks,
            located(Error::failed(Code::Other, message).hint(hint), entry),
        ))
    };
    let last = report.passes.len();
    Ok(Outcome {
        stuck: match report.ending {
            Ending::Solved => None,
            Ending::Stuck => stuck(format!("stuck: pass {last} changed nothing")),
            Ending::Contradiction => {
                stuck(format!("no solution: pass {last} led to a contradiction"))
            }
        },
        summary: format!("{report}\n"),
        stats: pass_table(&report),
        grid: report.grid,
    })
}

fn located(error: Error, entry: &Entry) -> Error {
    entry.place.iter().cloned().fold(error, Error::at)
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
fn pencil_grid(rules: &Rules, grid: &Grid, candidates: impl Fn(Cell) -> DigitSet) -> String {
    let (shape, size) = (rules.shape(), rules.shape().size());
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

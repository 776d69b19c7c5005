//! What the buttons of the puzzle view do.

use std::time::Instant;

use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::jobs::Job;
use super::reply::{self, Problem, Reply};
use super::sheet::{Picture, Sheet, Variant};
use crate::convert::{self, Options, Target};
use crate::equivalence::Repeats;
use crate::figure;
use crate::figure::{Ink, Marks};
use crate::format::ReadOptions;
use crate::generate::{Generator, Order};
use crate::logic::{self, Ending, Heuristic, Step, Steps};
use crate::model::{Cell, DigitSet, Entry, Grid, Puzzle};
use crate::prose::{capitalised, counted};
use crate::solve::{self, BruteForce, Budget};
use crate::{Error, Progress, Result};

/// The puzzles of a file that the page lists.
const LISTED_LIMIT: usize = 1000;
/// The bad lines of a file that the page shows.
const PROBLEM_LIMIT: usize = 5;
/// The values that brute force may test: about a minute.
const BRUTE_BUDGET: Budget = Budget::steps(20_000_000_000);

const HIGHLIGHTED: &str = "highlighted";

/// A picture over the puzzle, with its words.
#[derive(Serialize)]
pub(super) struct Illustration {
    picture: Picture,
    heading: String,
    lines: Vec<String>,
    /// The step that the next hint should show.
    next: usize,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Method {
    Search,
    Logic,
    Passes,
    Brute,
}

#[derive(Deserialize)]
pub(super) struct Calculation {
    sheet: Sheet,
    method: Method,
}

/// How far a method came.
struct Attempt {
    heading: &'static str,
    work: String,
    marks: Marks,
}

impl Attempt {
    fn found(heading: &'static str, solution: &Grid, work: String) -> Self {
        Self::reached(heading, solution, |_| DigitSet::EMPTY, work)
    }

    fn reached(
        heading: &'static str,
        grid: &Grid,
        candidates: impl Fn(Cell) -> DigitSet,
        work: String,
    ) -> Self {
        let cells = grid.shape().cells();
        let marks = Marks {
            entries: grid.filled().collect(),
            candidates: cells.map(|cell| (cell, candidates(cell))).collect(),
            ..Marks::default()
        };
        Self {
            heading,
            work,
            marks,
        }
    }
}

pub(super) async fn solution(job: Job, Json(ask): Json<Calculation>) -> Reply<Json<Illustration>> {
    job.run(move |_, progress| {
        let entry = ask.sheet.entry()?;
        let started = Instant::now();
        let attempt = match ask.method {
            Method::Search => by_search(&entry.puzzle)?,
            Method::Logic => by_logic(&entry, progress)?,
            Method::Passes => by_passes(&entry.puzzle),
            Method::Brute => by_brute_force(&entry.puzzle, progress)?,
        };
        let time = format!("Time: {:.1?}.", started.elapsed());
        Ok(Json(Illustration {
            picture: Picture::new(&entry.puzzle, &attempt.marks, HIGHLIGHTED),
            heading: attempt.heading.into(),
            lines: vec![format!("{}. {time}", attempt.work)],
            next: 0,
        }))
    })
    .await
}

fn by_search(puzzle: &Puzzle) -> Result<Attempt> {
    match solve::prove(puzzle) {
        Ok(proven) => {
            let work = "The search shows that there is no other solution".into();
            Ok(Attempt::found("Solved", proven.solution(), work))
        }
        Err(solve::Unproven::Several(two)) => {
            let work = "The search found this one, and another".into();
            Ok(Attempt::found("One of several solutions", &two[0], work))
        }
        Err(unproven) => Err(unproven.explain(puzzle)),
    }
}

fn by_logic(entry: &Entry, progress: &dyn Progress) -> Result<Attempt> {
    let mut steps = logic::steps(&solve::prove_entry(entry)?);
    let mut count = 0;
    while steps.next().is_some() {
        count += 1;
        progress.checkpoint()?;
        progress.report("steps taken", count as u64, None);
    }
    let heading = if steps.is_solved() { "Solved" } else { "Stuck" };
    let work = format!("{}, with no guess", counted(count, "step"));
    Ok(Attempt::reached(
        heading,
        steps.grid(),
        |cell| steps.candidates(cell),
        work,
    ))
}

fn by_passes(puzzle: &Puzzle) -> Attempt {
    let passes = logic::passes(puzzle, Heuristic::ALL);
    let heading = match passes.ending {
        Ending::Solved => "Solved",
        Ending::Stuck => "Stuck: the last pass changed nothing",
        Ending::Contradiction => "No solution",
    };
    Attempt::reached(
        heading,
        &passes.grid,
        |cell| passes.candidates(cell),
        passes.to_string(),
    )
}

fn by_brute_force(puzzle: &Puzzle, progress: &dyn Progress) -> Result<Attempt> {
    let mut search = BruteForce::new(puzzle, BRUTE_BUDGET);
    let solution = search.next_solution(progress)?;
    let work = format!(
        "{} values tested, {} placed",
        search.tested(),
        search.placed()
    );
    Ok(match solution {
        Some(solution) => Attempt::found("The first solution in order", &solution, work),
        None => Attempt::found("No solution", puzzle.givens(), work),
    })
}

#[derive(Deserialize)]
pub(super) struct HintRequest {
    sheet: Sheet,
    /// The steps that have been shown already.
    step: usize,
}

pub(super) async fn hint(job: Job, Json(ask): Json<HintRequest>) -> Reply<Json<Illustration>> {
    job.run(move |_, progress| {
        let proven = solve::prove_entry(&ask.sheet.entry()?)?;
        let mut before = logic::steps(&proven);
        let step = hinted_step(&mut before, ask.step, progress)?;
        Ok(Json(Illustration {
            picture: Picture::new(
                proven.puzzle(),
                &figure::step::marks(&before, &step),
                HIGHLIGHTED,
            ),
            heading: format!("Step {}: {}", ask.step + 1, capitalised(&step.title())),
            lines: step
                .describe(before.rules())
                .lines()
                .map(Into::into)
                .collect(),
            next: ask.step + 1,
        }))
    })
    .await
}

/// Takes the steps that have been `shown`, and gives the next. Each digit comes after only the
/// steps that it needs.
fn hinted_step(solve: &mut Steps, mut shown: usize, progress: &dyn Progress) -> Result<Step> {
    while !solve.is_solved() {
        let steps = solve.steps_to_next_digit(progress)?;
        if steps.is_empty() {
            return Err(Error::new("the next step is beyond the techniques")
                .hint("Calculate by search gives the solution"));
        }
        for step in steps {
            if shown == 0 {
                return Ok(step);
            }
            solve.apply(&step);
            shown -= 1;
        }
    }
    Err(Error::new("no cell is left to fill"))
}

#[derive(Deserialize)]
pub(super) struct Wish {
    #[serde(flatten)]
    variant: Variant,
    level: String,
}

pub(super) async fn generate(job: Job, Json(wish): Json<Wish>) -> Reply<Json<Option<Sheet>>> {
    job.run(move |studio, progress| {
        let (shape, rules, layout) = wish.variant.parts()?;
        let order = Order {
            shape,
            rules,
            layout,
            level: Some(wish.level.parse()?),
            ..Order::default()
        };
        let generator = Generator::new(&order, (studio.surroundings.fresh_seed)()?)?;
        let mut sheet = None;
        generator.run(0..1, &mut Repeats::default(), progress, |made| {
            sheet = Some(Entry::from(made.proven.puzzle().clone()).into());
            Ok(())
        })?;
        Ok(Json(sheet))
    })
    .await
}

/// What to call the bytes of a request. It is a label, and a hint at their format; never a path.
#[derive(Deserialize)]
pub(super) struct Named {
    name: String,
}

#[derive(Serialize)]
pub(super) struct Contents {
    sheets: Vec<Sheet>,
    problems: Vec<Problem>,
}

pub(super) async fn read(
    job: Job,
    Query(file): Query<Named>,
    bytes: Bytes,
) -> Reply<Json<Contents>> {
    job.run(move |_, progress| {
        let (mut sheets, mut errors) = (Vec::new(), Vec::new());
        for entry in convert::read(&file.name, &*bytes, &ReadOptions::default()) {
            progress.checkpoint()?;
            if sheets.len() == LISTED_LIMIT || errors.len() == PROBLEM_LIMIT {
                let read = counted(sheets.len(), "puzzle");
                let stop = Error::new(format!("the rest of the file, after {read}, is not read"));
                errors.push(stop.hint("`sudoku-press check` reads all of it"));
                break;
            }
            match entry {
                Ok(entry) => sheets.push(entry.into()),
                Err(error) => errors.push(error),
            }
        }
        let problems: Vec<Problem> = errors.iter().map(Problem::from).collect();
        match problems.first() {
            Some(first) if sheets.is_empty() => Err(first.clone().into()),
            _ => Ok(Json(Contents { sheets, problems })),
        }
    })
    .await
}

#[derive(Deserialize)]
pub(super) struct Download {
    sheet: Sheet,
    target: String,
    solution: bool,
    black: bool,
    draft: bool,
}

pub(super) async fn file(job: Job, Json(ask): Json<Download>) -> Reply<Response> {
    job.run(move |studio, _| {
        let target: Target = ask.target.parse()?;
        let options = Options {
            today: (studio.surroundings.today)()?,
            solution: ask.solution,
            draft: ask.draft,
            ink: (ask.black && target.is_drawn()).then_some(Ink::Black),
            ..Options::default()
        };
        let output = convert::write(&[ask.sheet.entry()?], target, &options)?;
        Ok(reply::file(target.media_type(), output.bytes))
    })
    .await
}

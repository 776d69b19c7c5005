//! What the buttons of the puzzle view do.

use serde::{Deserialize, Serialize};

use super::sheet::{GridPicture, TypedPuzzle};
use super::{App, Download, Problem, Request, plain};
use crate::app::explain;
use crate::app::generate::GenerateRequest;
use crate::app::record::RulesRecord;
use crate::app::solve::{Guessing, Reasoning, SolveMethod};
use crate::convert::{self, Options, Target};

use crate::figure::{self, Ink, Marks};
use crate::format::ReadOptions;
use crate::generate::Order;
use crate::logic::Ending;
use crate::model::{Entry, Grid};
use crate::prose::{capitalised, counted};
use crate::solve::{self, Budget, Unproven};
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
pub(crate) struct Illustration {
    picture: GridPicture,
    heading: String,
    lines: Vec<String>,
    /// The step that the next hint should show.
    next: usize,
}

#[derive(Deserialize)]
pub(crate) struct Calculate {
    sheet: TypedPuzzle,
    method: String,
}

impl Request for Calculate {
    type Reply = Illustration;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let (entry, started) = (self.sheet.entry()?, (app.host.uptime)());
        let (heading, work, marks) = match self.method.parse()? {
            SolveMethod::Search => searched(&entry)?,
            SolveMethod::Logic => reasoned(&Reasoning::by_logic(&entry, progress)?),
            SolveMethod::Passes => reasoned(&Reasoning::by_passes(&entry.puzzle, &[])),
            SolveMethod::Brute => forced(&entry, progress)?,
        };
        let time = (app.host.uptime)().saturating_sub(started);
        Ok(Illustration {
            picture: GridPicture::new(&entry.puzzle, &marks, HIGHLIGHTED),
            heading: heading.into(),
            lines: vec![format!("{work}. Time: {time:.1?}.")],
            next: 0,
        })
    }
}

/// A heading, the work that a method did, and how far it came.
type Attempt = (&'static str, String, Marks);

fn entered(grid: &Grid) -> Marks {
    Marks {
        entries: grid.filled().collect(),
        ..Marks::default()
    }
}

fn searched(entry: &Entry) -> Result<Attempt> {
    match solve::prove(&entry.puzzle) {
        Ok(proven) => Ok((
            "Solved",
            "The search shows that there is no other solution".into(),
            entered(proven.solution()),
        )),
        Err(Unproven::Several(two)) => Ok((
            "One of several solutions",
            "The search found this one, and another".into(),
            entered(&two[0]),
        )),
        Err(unproven) => Err(unproven.explain(&entry.puzzle)),
    }
}

fn reasoned(end: &Reasoning) -> Attempt {
    let (stuck, work) = match end {
        Reasoning::Logic(steps, _) => (
            "Stuck",
            format!("{}, with no guess", counted(steps.len(), "step")),
        ),
        Reasoning::Passes(passes) => ("Stuck: the last pass changed nothing", passes.to_string()),
    };
    let heading = match end.ending() {
        Ending::Solved => "Solved",
        Ending::Stuck => stuck,
        Ending::Contradiction => "No solution",
    };
    let candidates = end
        .grid()
        .shape()
        .cells()
        .map(|cell| (cell, end.candidates(cell)));
    (
        heading,
        work,
        Marks {
            candidates: candidates.collect(),
            ..entered(end.grid())
        },
    )
}

fn forced(entry: &Entry, progress: &dyn Progress) -> Result<Attempt> {
    let mut search = Guessing::new(SolveMethod::Brute, &entry.puzzle, BRUTE_BUDGET);
    let solution = search.next_solution(progress)?;
    let work: Vec<_> = search
        .work()
        .iter()
        .map(|(name, count)| format!("{count} {name}"))
        .collect();
    Ok(match solution {
        Some(solution) => (
            "The first solution in order",
            work.join(", "),
            entered(&solution),
        ),
        None => ("No solution", work.join(", "), Marks::default()),
    })
}

#[derive(Deserialize)]
pub(crate) struct GiveHint {
    sheet: TypedPuzzle,
    /// The steps that have been shown already.
    step: usize,
}

impl Request for GiveHint {
    type Reply = Illustration;

    fn answer(self, _: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let proven = solve::prove_entry(&self.sheet.entry()?)?;
        let (before, step) = explain::hint(&proven, self.step, progress)?;
        Ok(Illustration {
            picture: GridPicture::new(
                proven.puzzle(),
                &figure::step::marks(&before, &step),
                HIGHLIGHTED,
            ),
            heading: format!("Step {}: {}", self.step + 1, capitalised(&step.title())),
            lines: step
                .describe(before.rules())
                .lines()
                .map(plain::cells)
                .collect(),
            next: self.step + 1,
        })
    }
}

#[derive(Deserialize)]
pub(crate) struct MakePuzzle {
    #[serde(flatten)]
    rules: RulesRecord,
    level: String,
}

impl Request for MakePuzzle {
    type Reply = Option<TypedPuzzle>;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let (shape, rules, layout) = self.rules.parts()?;
        let order = Order {
            rules,
            layout,
            level: Some(self.level.parse()?),
            ..Order::default()
        };
        let request = GenerateRequest::new(
            &order.completed(Some(shape), None),
            (app.host.fresh_seed)()?,
            0,
            1,
        )?;
        let mut made = None;
        request.answer(
            progress,
            |found| Entry::from(found.proven.puzzle().clone()),
            |entry| {
                made = Some(entry.into());
                Ok(())
            },
        )?;
        Ok(made)
    }
}

#[derive(Deserialize)]
pub(crate) struct ReadPuzzles {
    /// A label for the bytes, and a hint at their format; never a path.
    pub name: String,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

#[derive(Serialize)]
pub(crate) struct PuzzleList {
    sheets: Vec<TypedPuzzle>,
    problems: Vec<Problem>,
}

impl Request for ReadPuzzles {
    type Reply = PuzzleList;

    fn answer(self, _: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let (mut sheets, mut problems) = (Vec::new(), Vec::<Problem>::new());
        for entry in convert::read(&self.name, &*self.bytes, &ReadOptions::any_shape()) {
            progress.checkpoint()?;
            if sheets.len() == LISTED_LIMIT || problems.len() == PROBLEM_LIMIT {
                let read = counted(sheets.len(), "puzzle");
                let stop = Error::new(format!("the rest of the file, after {read}, is not read"));
                problems.push(stop.hint("a chapter of a book can take all of it").into());
                break;
            }
            match entry {
                Ok(entry) => sheets.push(entry.into()),
                Err(error) => problems.push(error.into()),
            }
        }
        match problems.first() {
            Some(first) if sheets.is_empty() => Err(first.clone()),
            _ => Ok(PuzzleList { sheets, problems }),
        }
    }
}

#[derive(Deserialize)]
pub(crate) struct DownloadPuzzle {
    sheet: TypedPuzzle,
    target: String,
    solution: bool,
    black: bool,
    draft: bool,
}

impl Request for DownloadPuzzle {
    type Reply = Download;

    fn answer(self, app: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let target: Target = self.target.parse()?;
        let options = Options {
            today: (app.host.today)()?,
            solution: self.solution,
            draft: self.draft,
            ink: (self.black && target.is_drawn()).then_some(Ink::Black),
            ..Options::default()
        };
        let bytes = convert::write(&[self.sheet.entry()?], target, &options)?.bytes;
        Ok(Download {
            media_type: target.media_type(),
            bytes,
        })
    }
}

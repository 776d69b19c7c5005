//! Proves the puzzles of a finished PDF, and checks its answers and its fitness for a printer.
//!
//! ```no_run
//! use sudoku_press::{Unwatched, audit, model::RuleSet, scan};
//!
//! let pdf = std::fs::read("interior.pdf")?;
//! let scan = scan::read("interior.pdf", pdf, RuleSet::CLASSIC, &Unwatched)?;
//! let report = audit::audit(&scan, &audit::Options::default(), &Unwatched)?;
//! for finding in &report.findings {
//!     println!("{finding}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod finding;
mod numbers;
mod pairing;
mod printing;
mod puzzles;

mod standard;
mod summary;

use crate::error::Phrase;
use crate::logic::{Grade, Level};
use crate::model::{Grid, Place, Puzzle};
use crate::printer::{Binding, Printer};
use crate::scan::{PrintedGrid, Rectangle, Role, Scan};
use crate::solve::{Budget, Proven, Unproven};
use crate::{Error, Progress, Result};
pub use finding::{Finding, FindingKind};
pub(crate) use printing::{PrintOrder, color_findings, faults as printing_faults};

#[cfg(test)]
pub(crate) use puzzles::judge as judge_puzzles;
pub(crate) use standard::color_faults as pdf_x_color_faults;
pub(crate) use summary::summary;

/// What to check besides the puzzles and answers.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// The printer whose rules the pages must meet.
    pub printer: Option<Printer>,
    /// Whether to grade the puzzles, which takes longer than all the rest. It does by default.
    pub grade: bool,
    /// The binding whose limits the pages must meet, at that printer.
    pub binding: Option<Binding>,
    /// Whether the file must be PDF/X-1a:2001. One that says that it is, is always checked.
    pub pdfx: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            printer: None,
            grade: true,
            binding: None,
            pdfx: false,
        }
    }
}

/// What an audit found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// The puzzles in the order of the book, without answers, sheets or pictures.
    pub puzzles: Vec<AuditedPuzzle>,
    /// What is wrong, page by page. A clean book has none.
    pub findings: Vec<Finding>,
    /// Whether a printer's rules for covers were applied, which leave out the size.
    is_cover: bool,
    /// Whether the file says that it is PDF/X-1a, and so was checked as that.
    is_pdf_x: bool,
}

/// A puzzle as it is printed, and the verdict on it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct AuditedPuzzle {
    /// Its page, from 1.
    pub page: usize,
    /// Where it is on the page.
    pub rectangle: Rectangle,
    /// Its rules and givens.
    pub puzzle: Puzzle,
    /// Its one solution, or why there is none such.
    pub verdict: Result<Proven, Unproven>,
    /// Its grade, if it is proven and grades were asked for.
    pub grade: Option<Grade>,
    /// The page of its answer, if it has one.
    pub answer_page: Option<usize>,
}

/// Judges what was read. A file with nothing to check is an error, never a clean report.
pub fn audit(scan: &Scan, options: &Options, progress: &dyn Progress) -> Result<Report> {
    require_something_to_check(scan, options)?;
    let printed: Vec<_> = scan.with_role(Role::Puzzle).collect();
    let (mut puzzles, mut findings) =
        puzzles::judge(&printed, options.grade, Budget::DEFAULT, progress)?;
    findings.extend(answers::check(scan, &printed, &mut puzzles));
    findings.extend(scan.unread().iter().map(|unread| {
        Finding::new(FindingKind::Unread, unread.page, unread.message()).within(unread.rectangle)
    }));
    if let Some(printer) = options.printer {
        let ordered = |is_bound_right| {
            printing::check(
                scan.pages(),
                PrintOrder {
                    printer,
                    binding: options.binding,
                    is_bound_right,
                },
            )
        };
        // A file may read backward and yet be bound on the left.
        let both = [
            Some(ordered(false)),
            scan.reads_backward.then(|| ordered(true)),
        ];
        findings.extend(
            both.into_iter()
                .flatten()
                .min_by_key(Vec::len)
                .unwrap_or_default(),
        );
    }
    findings.extend(standard::check(scan, options.pdfx));
    findings.sort_by_key(|finding| finding.page);
    let is_cover = options
        .printer
        .is_some_and(|it| printing::is_cover(scan.pages(), it));
    Ok(Report {
        puzzles,
        findings,
        is_cover,
        is_pdf_x: scan.pdf_x_faults.is_some(),
    })
}

fn require_something_to_check(scan: &Scan, options: &Options) -> Result<()> {
    let grids = scan.grids();
    let is_checked = |grid: &PrintedGrid| match grid.role {
        Role::Puzzle | Role::Answer => true,
        Role::Picture => scan.is_cover_mosaic(grid),
        // A pad of empty grids has nothing to prove, and a printer's rules to keep.
        Role::Sheet => options.printer.is_some() && grids.iter().all(|it| it.role == Role::Sheet),
    };
    let is_cover = |printer| printing::is_cover(scan.pages(), printer);
    let is_plain_cover =
        grids.is_empty() && (options.printer.is_some_and(is_cover) || options.pdfx);
    if is_plain_cover || grids.iter().any(is_checked) {
        return Ok(());
    }
    let cause = scan.require_grids().err().unwrap_or_else(|| {
        Error::new("the PDF has pictures or empty grids, but no puzzle and no answer")
            .hint("a grid with pencil marks, rings or highlights is taken for a picture")
            .at(Place::file(scan.name()))
    });
    let error = Error::new(format!("nothing was checked: {}", cause.message()));
    let error = cause.hints().iter().fold(error, Error::hint);
    Err(cause.place().cloned().into_iter().fold(error, Error::at))
}

impl Report {
    /// How many puzzles have each level that occurs, easiest first.
    pub fn levels(&self) -> Vec<(Level, usize)> {
        let grades = self
            .puzzles
            .iter()
            .filter_map(|puzzle| puzzle.grade.as_ref());
        let count = |level| grades.clone().filter(|grade| grade.level == level).count();
        let counts = Level::ALL.iter().map(|&level| (level, count(level)));
        counts.filter(|&(_, count)| count > 0).collect()
    }
}

impl AuditedPuzzle {
    /// A finding about this puzzle, which is number `index + 1` of the file.
    fn finding(&self, index: usize, kind: FindingKind, what: impl Into<Phrase>) -> Finding {
        let phrase = what.into();
        let mut finding = Finding::new(kind, self.page, String::new()).within(self.rectangle);
        finding.puzzle = Some(index + 1);
        finding.tell(phrase.to_string());
        finding.phrase = Some(phrase);
        finding
    }

    fn solution(&self) -> Option<&Grid> {
        self.verdict.as_ref().ok().map(Proven::solution)
    }

    fn name(&self, index: usize) -> String {
        format!("puzzle {} on page {}", index + 1, self.page)
    }
}

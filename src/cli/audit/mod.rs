//! The `audit` command.

mod findings;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::terminal::{ProgressLine, Stdout};
use super::{RuleFlags, Status, files, wording};
use crate::app::audit::{AuditReply, AuditRequest};
use crate::app::record::Record;
use crate::audit::{AuditedPuzzle, Options, Report};
use crate::printer::{Binding, Printer};
use crate::scan;
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press audit book.pdf
  sudoku-press audit out/book/interior.pdf --printer kdp")]
pub(super) struct AuditArgs {
    /// The PDF, from any program; `-` or nothing is standard input
    #[arg(value_name = "FILE.pdf")]
    file: Option<PathBuf>,
    /// Also check the pages against a printer's rules: home, kdp, lulu or ingram
    #[arg(long, value_name = "P")]
    printer: Option<Printer>,
    /// The binding at that printer: paperback, hardcover, coil or saddle
    #[arg(long, value_name = "B", requires = "printer")]
    binding: Option<Binding>,
    /// The file must be PDF/X-1a:2001; one that says so is checked without this
    #[arg(long)]
    pdfx: bool,
    /// Print one JSON object with the puzzles and the findings
    #[arg(long)]
    json: bool,
    /// Leave out the levels, which take longest
    #[arg(long)]
    no_grade: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Json<'a> {
    puzzles: Vec<Record>,
    findings: Vec<JsonFinding<'a>>,
}

#[derive(Serialize)]
struct JsonFinding<'a> {
    page: usize,
    kind: &'static str,
    message: &'a str,
}

pub(super) fn run(args: AuditArgs) -> Result<Status> {
    let (name, pdf) = load(args.file.as_deref())?;
    let options = Options {
        printer: args.printer,
        grade: !args.no_grade,
        binding: args.binding,
        pdfx: args.pdfx,
    };
    let request = AuditRequest {
        name: &name,
        pdf,
        rules: args.rules.set(),
        options,
        wording: wording::flag,
    };
    let AuditReply {
        report, summary, ..
    } = request.answer(&ProgressLine::new())?;
    let lines = match args.json {
        true => vec![json(&report, !args.no_grade)],
        false => [findings::folded(&report.findings), summary].concat(),
    };
    let mut out = Stdout::new();
    let written = lines
        .iter()
        .try_for_each(|line| out.line(line))
        .and_then(|()| out.flush());
    match written {
        // A reader that has seen enough does not make a faulty book a clean one.
        Err(error) if Status::from(&error) != Status::Fine => Err(error),
        _ if report.findings.is_empty() => Ok(Status::Fine),
        _ => Ok(Status::Failed),
    }
}

fn load(file: Option<&Path>) -> Result<(String, Vec<u8>)> {
    if let Some(path) = file.filter(|&path| path != Path::new("-")) {
        return Ok((
            path.display().to_string(),
            files::read(path, scan::LIMIT_MIB)?,
        ));
    }
    let mut pdf = Vec::new();
    (io::stdin()
        .take((scan::LIMIT_MIB << 20) + 1)
        .read_to_end(&mut pdf))
    .map_err(|cause| Error::new(format!("cannot read standard input: {cause}")))?;
    Ok((super::input::STDIN.into(), pdf))
}

fn json(report: &Report, is_graded: bool) -> String {
    let record = |it: &AuditedPuzzle| {
        let record = Record::new(&it.puzzle, it.verdict.as_ref()).on_page(it.page);
        if is_graded {
            record.graded(it.grade.as_ref())
        } else {
            record
        }
    };
    let findings = report.findings.iter().map(|finding| JsonFinding {
        page: finding.page,
        kind: finding.kind.name(),
        message: &finding.message,
    });
    let json = Json {
        puzzles: report.puzzles.iter().map(record).collect(),
        findings: findings.collect(),
    };
    serde_json::to_string(&json).expect("plain data serialises")
}

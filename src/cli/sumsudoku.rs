//! `sumsudoku`, the stand-in for Sudoku Maker's program of that name.

use std::num::{IntErrorKind, ParseIntError};

use clap::Parser;

use super::Status;
use super::terminal::{self, Stdout};
use crate::Result;
use crate::constraint::combinations::{only, with_sum};
use crate::model::DigitSet;

const USAGE: &str = "sumsudoku [-h] [-x EXCLUDE] [-i INCLUDE] ndigits digitsum";

/// Print the sets of different digits that have a sum, as Sudoku Maker does.
#[derive(Parser)]
#[command(
    name = "sumsudoku",
    override_usage = USAGE,
    help_template = "usage: {usage}\n\n{about}\n\n{all-args}{after-help}",
    infer_long_args = true,
    allow_negative_numbers = true,
    after_help = "Example: sumsudoku 3 15 -x 9 -i 1"
)]
struct SumArgs {
    /// How many digits
    #[arg(value_name = "ndigits", value_parser = integer)]
    count: i32,
    /// Their sum
    #[arg(value_name = "digitsum", value_parser = integer)]
    sum: i32,
    /// A digit that no set may have; repeat it for more
    #[arg(short = 'x', long, value_parser = integer)]
    exclude: Vec<i32>,
    /// A digit that every set must have; repeat it for more
    #[arg(short, long, value_parser = integer)]
    include: Vec<i32>,
}

/// The original takes numbers of any size.
fn integer(text: &str) -> Result<i32, ParseIntError> {
    text.trim()
        .parse()
        .or_else(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Ok(i32::MAX),
            _ => Err(error),
        })
}

pub(super) fn run() -> Result<Status> {
    let args = match SumArgs::try_parse() {
        Ok(args) => args,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let text = error.to_string();
            let reason = text
                .trim_start_matches("error:")
                .split("\n\n")
                .next()
                .unwrap_or_default();
            let reason = reason.split_whitespace().collect::<Vec<_>>().join(" ");
            terminal::note(format_args!("usage: {USAGE}\nsumsudoku: error: {reason}"));
            return Ok(Status::Unusable);
        }
    };
    let sets = usize::try_from(args.count)
        .ok()
        .filter(|&it| it > 0)
        .map_or(&[][..], |it| with_sum(it, args.sum));
    let is_wanted = |&&set: &&u16| {
        let has = |&digit: &i32| set & only(digit) != 0;
        args.include.iter().all(has) && !args.exclude.iter().any(has)
    };
    let digits = |&set: &u16| {
        DigitSet::from_bits(set)
            .iter()
            .map(|it| it.get())
            .collect::<Vec<_>>()
    };
    let mut out = Stdout::new();
    out.line(format_args!(
        "{:?}",
        sets.iter()
            .filter(is_wanted)
            .map(digits)
            .collect::<Vec<_>>()
    ))?;
    out.flush().map(|()| Status::Fine)
}

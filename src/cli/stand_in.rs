//! How the stand-ins read. They are small because they have no PDF reader in them: given a PDF, they
//! hand their whole job to `sudoku-press`.

use std::env;
use std::ffi::OsString;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;

use super::input::{self, Entries};
use super::{Status, sudoku, sudoku_as_tex, terminal};
use crate::convert::{self, PDF_SIGNATURE};
use crate::format::{self, ReadOptions};
use crate::{Error, Result};

const PRESS: &str = "sudoku-press";

/// The puzzles of a stand-in's file, or the status of the program that has done its job for it.
pub(super) enum Opened {
    Puzzles(Entries),
    HandedOver(Status),
}

/// Opens a file for the stand-in of this name.
pub(super) type InputOpener = fn(&'static str, &Path, &ReadOptions) -> Result<Opened>;

/// The original programs end with 1, whatever is wrong with their file.
pub(super) fn finish(outcome: Result<Status>) -> Result<Status> {
    Ok(outcome
        .unwrap_or_else(|error| terminal::report(&error))
        .min(Status::Failed))
}

pub(super) fn open(program: &'static str, path: &Path, options: &ReadOptions) -> Result<Opened> {
    let (name, mut source) = input::source(path)?;
    let mut head = Vec::new();
    let peeked = (source.by_ref().take(PDF_SIGNATURE.len() as u64)).read_to_end(&mut head);
    peeked.map_err(|cause| Error::new(format!("cannot read {name}: {cause}")))?;
    let is_pdf = head == PDF_SIGNATURE;
    let file = Cursor::new(head).chain(source);
    if !is_pdf {
        return Ok(Opened::Puzzles(Box::new(format::read(
            &name, file, options,
        ))));
    }
    hand_over(program, file)
        .map(Opened::HandedOver)
        .map_err(|cause| {
            Error::new(format!(
                "{name} is a PDF, and {PRESS}, which reads those, did not start: {cause}"
            ))
            .hint(format!(
                "keep {PRESS} in the folder of {program}, or on the PATH"
            ))
        })
}

/// The PDF goes by a pipe, since it may have come by one.
fn hand_over(program: &str, mut pdf: impl Read) -> io::Result<Status> {
    let own = env::current_exe().and_then(|it| it.canonicalize())?;
    let beside = own.with_file_name(format!("{PRESS}{}", env::consts::EXE_SUFFIX));
    let press = if beside.exists() {
        beside
    } else {
        PathBuf::from(PRESS)
    };
    let mut command = Command::new(press);
    command
        .args(["stand-in", "--", program])
        .args(env::args_os().skip(1));
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    // It stops reading a file that is past its limit, and says so.
    io::copy(&mut pdf, &mut child.stdin.take().expect("it is piped")).ok();
    Ok(if child.wait()?.success() {
        Status::Fine
    } else {
        Status::Failed
    })
}

/// A stand-in's name and its arguments.
#[derive(clap::Args)]
pub(super) struct HandedOverArgs {
    #[arg(required = true)]
    words: Vec<OsString>,
}

/// Does a stand-in's job in `sudoku-press`, with its PDF on standard input.
pub(super) fn run(HandedOverArgs { words }: HandedOverArgs) -> Result<Status> {
    let open: InputOpener = |_, path, options| {
        let name = if path == "-" {
            input::STDIN.into()
        } else {
            path.to_string_lossy()
        };
        Ok(Opened::Puzzles(Box::new(convert::read(
            &name,
            io::stdin(),
            options,
        ))))
    };
    match words[0] == sudoku::NAME {
        true => sudoku::run(&Parser::parse_from(words), open),
        false => sudoku_as_tex::run(Parser::parse_from(words), open),
    }
}

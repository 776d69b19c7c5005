//! The files, rule flags and format that every reading command takes.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::terminal::{self, ProgressLine};
use super::{RuleFlags, Status, files};
use crate::format::{Format, ReadOptions};
use crate::model::{Entry, Place};
use crate::{Error, Progress, Result, book, convert};

/// The name of standard input in messages.
pub(super) const STDIN: &str = "<stdin>";

/// Enough puzzles to keep a thread busy between two rounds of output, and few enough to hold.
const BATCH_PER_THREAD: usize = 512;

pub(super) type Entries = Box<dyn Iterator<Item = Result<Entry>>>;

#[derive(clap::Args, Clone)]
pub(super) struct Input {
    /// Puzzle files in any format, or PDFs; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,

    #[arg(long, value_name = "FORMAT", help = from_help())]
    pub(super) from: Option<Format>,

    #[command(flatten)]
    pub(super) rules: RuleFlags,
}

fn from_help() -> String {
    let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
    format!(
        "The format, where the content leaves a doubt: {}",
        names.join(", ")
    )
}

impl Input {
    /// The puzzles of every file, in order. A bad line or file is an item, and the rest follow it.
    pub(super) fn entries(&self) -> impl Iterator<Item = Result<Entry>> + use<> {
        self.read().inspect(warn_of_lost_letters)
    }

    pub(super) fn paths(&self) -> Vec<PathBuf> {
        expanded(&self.files)
    }

    /// Keeps any output from replacing one of the files, before they are read.
    pub(super) fn protect(&self) {
        self.paths().iter().for_each(|path| files::note_input(path));
        if self.reads_stdin() {
            files::note_input(Path::new("-"));
        }
    }

    fn read(&self) -> impl Iterator<Item = Result<Entry>> + use<> {
        let options = ReadOptions {
            format: self.from,
            rules: self.rules.set(),
            overlapping: true,
        };
        let mut paths = self.paths();
        if paths.is_empty() {
            paths.push("-".into());
        }
        paths
            .into_iter()
            .flat_map(move |path| open(&path, &options))
    }

    /// Does `work` on the puzzles in parallel, and gives `emit` the results in order.
    /// What cannot be read is reported in its turn. The status is the worst of all.
    pub(super) fn each<T: Send>(
        &self,
        work: impl Fn(&Entry) -> T + Sync,
        mut emit: impl FnMut(Entry, T) -> Result<Status>,
    ) -> Result<Status> {
        let threads = rayon::current_num_threads();
        let (mut entries, bar) = (self.read(), ProgressLine::new());
        let (mut status, mut done) = (Status::Fine, 0);
        let (mut batch, mut results) = (Vec::new(), Vec::new());
        while let Some(first) = entries.next() {
            // Batches start small, so that slow work shows its first results soon.
            let room = done.clamp(threads, threads * BATCH_PER_THREAD);
            // A pipe may be slow to bring more: take only what has arrived.
            let ready = if self.reads_stdin() {
                entries.size_hint().0
            } else {
                room
            };
            batch.push(first);
            batch.extend(entries.by_ref().take(ready.min(room - 1)));
            done += batch.len();

            let work = |entry: &Result<Entry>| entry.as_ref().ok().map(&work);
            if threads == 1 || batch.len() == 1 {
                results.extend(batch.iter().map(work));
            } else {
                batch.par_iter().map(work).collect_into_vec(&mut results);
            }
            for (entry, result) in batch.drain(..).zip(results.drain(..)) {
                warn_of_lost_letters(&entry);
                status = status.max(match entry {
                    Ok(entry) => emit(entry, result.expect("every entry was worked on"))?,
                    Err(error) => terminal::report(&error),
                });
            }
            bar.report("puzzles", done as u64, None);
        }
        Ok(status)
    }

    fn reads_stdin(&self) -> bool {
        self.files.is_empty() || self.files.iter().any(|path| path == "-")
    }
}

/// The files, with a pattern such as `*.sud` expanded: the shells of Windows pass it on as it is.
pub(super) fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let expanded = |path: &PathBuf| {
        path.to_str()
            .filter(|name| name.contains(['*', '?']) && !path.exists())
            .and_then(|pattern| book::files_matching(Path::new(""), pattern).ok())
            .filter(|found| !found.is_empty())
            .unwrap_or_else(|| vec![path.clone()])
    };
    paths.iter().flat_map(expanded).collect()
}

/// The name and the bytes of a file of at most `limit_mib` MiB; `-` is standard input.
pub(super) fn whole(path: &Path, limit_mib: u64) -> Result<(String, Vec<u8>)> {
    if path == "-" {
        files::note_input(path);
        return Ok((
            STDIN.into(),
            files::limited(STDIN, Ok(io::stdin()), limit_mib)?,
        ));
    }
    Ok((path.display().to_string(), files::read(path, limit_mib)?))
}

/// The name of a file and its bytes as they come; `-` is standard input.
pub(super) fn source(path: &Path) -> Result<(String, Box<dyn Read + Send>)> {
    if path == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            terminal::note(format_args!("Type or paste a puzzle, then press {end}."));
        }
        return Ok((STDIN.into(), Box::new(io::stdin())));
    }
    let name = path.to_string_lossy();
    match File::open(path) {
        Ok(file) => Ok((name.into(), Box::new(file))),
        Err(cause) => Err(Error::new(format!("cannot read {name}: {cause}"))),
    }
}

fn open(path: &Path, options: &ReadOptions) -> Entries {
    match source(path) {
        Ok((name, bytes)) => Box::new(convert::read(&name, bytes, options)),
        Err(error) => Box::new(iter::once(Err(error))),
    }
}

/// Bytes that are not UTF-8 do the digits no harm, but they would spoil a title on the page.
fn warn_of_lost_letters(entry: &Result<Entry>) {
    let Ok(entry) = entry else { return };
    let mut texts = [&entry.title, &entry.author, &entry.source, &entry.level]
        .into_iter()
        .flatten();
    if let Some(text) = texts.find(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
        let warning = Error::new(format!("`{text}` has letters that are not UTF-8"));
        let place = entry.place.clone().unwrap_or_else(|| Place::file(STDIN));
        terminal::warn(&warning.hint("save the file as UTF-8").at(place));
    }
}

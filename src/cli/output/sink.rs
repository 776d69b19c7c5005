//! Takes checked puzzles one by one, and writes them where the flags say.

use std::collections::BTreeSet;
use std::mem;
use std::path::PathBuf;

use super::OutputFlags;
use crate::cli::files::{self, full_name};
use crate::cli::terminal::{self, ProgressLine, Stdout};
use crate::convert::{self, Checked, Options, Target};
use crate::format::{self, Format};
use crate::model::Entry;
use crate::solve::Proven;
use crate::{Error, Progress, Result};

/// The stem of the files in a folder whose puzzles come from no file.
const NAMELESS: &str = "sudoku";

pub(in crate::cli) struct Sink {
    target: Target,
    options: Options,
    destination: Destination,
    key_file: Option<PathBuf>,
    stdout: Stdout,
    /// The puzzles of the next file, unless it is written a puzzle at a time.
    puzzles: Vec<Checked>,
    /// The text of the next file, if it is, and does not go to standard output.
    text: String,
    has_streamed: bool,
    /// The files that this run has written, by their full names.
    written: BTreeSet<PathBuf>,
}

enum Destination {
    Stdout,
    File(PathBuf),
    Folder(PathBuf),
}

impl Sink {
    pub(super) fn new(flags: &OutputFlags, target: Target, options: Options) -> Result<Self> {
        let destination = match (flags.file(), &flags.out_dir) {
            (Some(file), _) => Destination::File(file.clone()),
            (None, Some(folder)) => Destination::Folder(folder.clone()),
            (None, None) => Destination::Stdout,
        };
        let stdout = Stdout::new();
        let is_binary = matches!(target, Target::Pdf | Target::Png);
        if is_binary && matches!(destination, Destination::Stdout) && stdout.is_terminal() {
            return Err(
                Error::new(format!("a {target} file cannot be shown in a terminal"))
                    .hint(format!("name a file, as in `-o puzzle.{target}`")),
            );
        }
        if let Some(key) = &flags.answers_to {
            if flags
                .file()
                .is_some_and(|file| full_name(file) == full_name(key))
            {
                return Err(Error::new("-o and --answers-to name the same file")
                    .hint("use --answers for one file with both"));
            }
            if key == "-" || Target::of_path(key).is_some_and(|named| named != Target::Pdf) {
                return Err(Error::new(format!(
                    "the answers are a PDF, and cannot go to `{}`",
                    key.display()
                ))
                .hint("name a file such as key.pdf"));
            }
        }
        let mut named = flags.file().into_iter().chain(&flags.answers_to);
        named.try_for_each(|path| files::check_output(path))?;
        if let Some(file) = flags.out_dir.as_ref().filter(|path| path.is_file()) {
            return Err(Error::new(format!("{} is a file", file.display()))
                .hint("--out-dir names a folder; to write one file, use -o"));
        }
        Ok(Self {
            target,
            options,
            destination,
            key_file: flags.answers_to.clone(),
            stdout,
            puzzles: Vec::new(),
            text: String::new(),
            has_streamed: false,
            written: BTreeSet::new(),
        })
    }

    pub(in crate::cli) fn options(&self) -> &Options {
        &self.options
    }

    pub(in crate::cli) fn fills_folder(&self) -> bool {
        matches!(self.destination, Destination::Folder(_))
    }

    pub(in crate::cli) fn put_proven(&mut self, entry: Entry, proven: Proven) -> Result<()> {
        self.put(Checked::proven(entry, proven, &self.options)?)
    }

    pub(in crate::cli) fn put(&mut self, puzzle: Checked) -> Result<()> {
        let Some(format) = self.streamed_format() else {
            self.puzzles.push(puzzle);
            return self.expect(self.puzzles.len() as u64);
        };
        puzzle.flaw().into_iter().for_each(terminal::warn);
        let is_first = !mem::replace(&mut self.has_streamed, true);
        let text = format::write_next(format, &puzzle.stored(&self.options), is_first)?;
        match self.destination {
            Destination::Stdout => self.stdout.write(text)?,
            _ => self.text += &text,
        }
        Ok(())
    }

    /// Hands the text so far to standard output.
    pub(in crate::cli) fn flush(&mut self) -> Result<()> {
        self.stdout.flush()
    }

    /// Writes what has been put.
    pub(in crate::cli) fn finish(mut self) -> Result<()> {
        self.deliver(None)
    }

    /// Writes what has been put since the last time. In a folder, the files get this stem.
    pub(in crate::cli) fn deliver(&mut self, stem: Option<&str>) -> Result<()> {
        let (puzzles, text) = (mem::take(&mut self.puzzles), mem::take(&mut self.text));
        self.has_streamed = false;
        let stem = stem.unwrap_or(NAMELESS);
        if self.streamed_format().is_some() {
            return self.write(stem, text.into_bytes(), None);
        }
        if self.fills_folder() && puzzles.len() > 1 && !self.target.holds_several() {
            return self.write_each(stem, &puzzles);
        }
        let output = self.render(&puzzles)?;
        self.write(stem, output.bytes, output.key)
    }

    /// Forgets what has been put since the last delivery.
    pub(in crate::cli) fn discard(&mut self) {
        self.puzzles.clear();
        self.text.clear();
        self.has_streamed = false;
    }

    /// Refuses, before the work, a number of puzzles that could not be written.
    pub(in crate::cli) fn expect(&self, count: u64) -> Result<()> {
        convert::check_count(
            count.try_into().unwrap_or(usize::MAX),
            self.target,
            self.fills_folder(),
        )
    }

    /// Whether the level of an entry would be printed or stored, and so is worth working out.
    pub(in crate::cli) fn shows_level(&self) -> bool {
        match self.target {
            Target::File(format) => format.holds_title(),
            Target::Tikz => false,
            _ => !self.options.bare && !self.options.fragment,
        }
    }

    /// The format, if it is written a puzzle at a time.
    fn streamed_format(&self) -> Option<Format> {
        match self.target {
            Target::File(format) => format.streams().then_some(format),
            _ => None,
        }
    }

    fn render(&self, puzzles: &[Checked]) -> Result<convert::Output> {
        let output = convert::write_checked(puzzles, self.target, &self.options)?;
        output.warnings.iter().for_each(terminal::warn);
        Ok(output)
    }

    fn write_each(&mut self, stem: &str, puzzles: &[Checked]) -> Result<()> {
        let (bar, digits) = (ProgressLine::new(), puzzles.len().to_string().len());
        for (number, puzzle) in (1..).zip(puzzles.chunks(1)) {
            let bytes = self.render(puzzle)?.bytes;
            self.write(&format!("{stem}-{number:0digits$}"), bytes, None)?;
            bar.report("files", number, Some(puzzles.len() as u64));
        }
        Ok(())
    }

    fn write(&mut self, stem: &str, bytes: Vec<u8>, key: Option<Vec<u8>>) -> Result<()> {
        let file = match &self.destination {
            Destination::Stdout => None,
            Destination::File(file) => Some(file.clone()),
            Destination::Folder(folder) => {
                Some(folder.join(format!("{stem}.{}", self.target.extension())))
            }
        };
        let key = self.key_file.as_ref().zip(key.as_ref());
        let all = file.iter().zip([&bytes]).chain(key);
        if let Some((path, _)) = all
            .clone()
            .find(|(path, _)| self.written.contains(&full_name(path)))
        {
            return Err(Error::new(format!(
                "this run has written {}, and would write over it",
                path.display()
            ))
            .hint("choose another name or folder"));
        }
        files::write_all(all.clone())?;
        self.written.extend(all.map(|(path, _)| full_name(path)));
        if file.is_none() {
            self.stdout.write(bytes)?;
        }
        self.flush()
    }
}

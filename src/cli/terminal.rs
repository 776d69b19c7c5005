//! Data to standard output; messages and progress to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{Status, wording};
use crate::{Error, ErrorKind, Progress, Result};

/// Holds the bars, so that a message can be printed above them. It draws only on a terminal.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Prints an error, and gives the exit status that it calls for.
pub(super) fn report(error: &Error) -> Status {
    if error.kind() != ErrorKind::Cancelled {
        note(render(Level::ERROR, error));
    }
    error.into()
}

/// Prints something that the user should know, and that stops nothing.
pub(super) fn warn(warning: &Error) {
    note(render(Level::WARNING, warning));
}

/// Prints a line on standard error. Colour in it is kept only where colour is wanted.
pub(super) fn note(message: impl Display) {
    // With standard error gone, there is nobody left to tell.
    BARS.suspend(|| writeln!(anstream::stderr(), "{message}").ok());
}

fn render(level: Level<'_>, error: &Error) -> String {
    let mut words = error.phrases().iter().map(|it| it.worded(wording::flag));
    let mut group = Group::with_title(level.primary_title(words.next().unwrap_or_default()));
    if let Some(place) = error.place() {
        group = match (error.excerpt(), place.line) {
            (Some(excerpt), Some(line)) => group.element(
                Snippet::source(&excerpt.text)
                    .path(&*place.file)
                    .line_start(line)
                    .annotation(AnnotationKind::Primary.span(excerpt.span.clone())),
            ),
            _ => group.element(Origin::path(place.to_string())),
        };
    }
    let hints = words.map(|hint| Level::HELP.message(hint));
    Renderer::styled().render(&[group.elements(hints)])
}

/// A progress bar that appears if the job takes a while, and leaves no trace.
pub(super) struct ProgressLine {
    bar: ProgressBar,
    started: Instant,
}

impl ProgressLine {
    const PATIENCE: Duration = Duration::from_millis(200);

    pub(super) fn new() -> Self {
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        Self {
            bar: BARS.add(bar),
            started: Instant::now(),
        }
    }
}

impl Progress for ProgressLine {
    fn report(&self, task: &str, done: u64, total: Option<u64>) {
        static COUNTED: LazyLock<ProgressStyle> =
            LazyLock::new(|| style("{msg} [{bar:30}] {human_pos}/{human_len}  {elapsed}"));
        static OPEN: LazyLock<ProgressStyle> =
            LazyLock::new(|| style("{msg} {human_pos}  {elapsed}"));

        if self.bar.is_hidden() || self.started.elapsed() < Self::PATIENCE {
            return;
        }
        if self.bar.length() != total || self.bar.message() != task {
            let style = if total.is_some() { &COUNTED } else { &OPEN };
            self.bar.set_style(ProgressStyle::clone(style));
            self.bar.set_message(task.to_owned());
            match total {
                Some(total) => self.bar.set_length(total),
                None => self.bar.unset_length(),
            }
        }
        self.bar.set_position(done);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .expect("the templates are constants")
        .progress_chars("=> ")
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Buffered standard output. A closed pipe cancels the command, which then ends quietly.
pub(super) struct Stdout {
    buffer: BufWriter<io::Stdout>,
    is_terminal: bool,
}

impl Stdout {
    pub(super) fn new() -> Self {
        Self {
            buffer: BufWriter::with_capacity(1 << 16, io::stdout()),
            is_terminal: io::stdout().is_terminal(),
        }
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Writes text and a line ending.
    pub(super) fn line(&mut self, text: impl Display) -> Result<()> {
        self.put(|buffer| writeln!(buffer, "{text}"))
    }

    pub(super) fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.put(|buffer| buffer.write_all(bytes.as_ref()))
    }

    /// Hands over what is written so far. Call it last too: dropping would hide a full disk.
    pub(super) fn flush(&mut self) -> Result<()> {
        self.put(Write::flush)
    }

    fn put(
        &mut self,
        write: impl FnOnce(&mut BufWriter<io::Stdout>) -> io::Result<()>,
    ) -> Result<()> {
        let outcome = if self.is_terminal {
            BARS.suspend(|| write(&mut self.buffer).and_then(|()| self.buffer.flush()))
        } else {
            write(&mut self.buffer)
        };
        outcome.map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Error::cancelled(),
            _ => Error::new(format!("cannot write to standard output: {cause}")),
        })
    }
}

//! What the template is told about each part. `docs/templates.md` describes it.

mod grids;
mod matter;

use std::ops::Range;

use serde_json::{Value, json};

use super::frame::Frame;
use super::manuscript::{Manuscript, joined};
use super::plan::{Part, Plan, Section};
use super::runs::Runs;
use crate::figure::Ink;
use crate::printer::Printer;
use crate::words::Words;

pub(super) use matter::picture_width;

/// The colour of numerals and rules in a book that has colour.
const ACCENT: &str = "#1a4a9c";

/// A book whose pages are planned.
pub(super) struct Script<'a> {
    pub book: &'a Manuscript<'a>,
    pub frame: Frame,
    pub runs: Runs,
    pub plan: Plan,
    pub figure_pages: Vec<usize>,
}

impl Script<'_> {
    fn words(&self) -> &Words {
        &self.book.design.words
    }

    pub(super) fn blank(&self) -> Value {
        self.around(json!({ "kind": "blank", "first": 1 }))
    }

    pub(super) fn inputs(&self, section: &Section) -> Value {
        let Self { book, runs, .. } = self;
        let title = |key| self.titled(self.words().get(key));
        let (kind, part) = match section.part {
            Part::Title => ("title", self.title()),
            Part::Page(index) => ("page", self.page(index)),
            Part::Contents => ("contents", with(title("contents"), self.contents())),
            Part::HowToPlay => {
                let lesson = book.lesson.as_ref().map(|it| it.inputs(book, &self.frame));
                ("how-to-play", with(title("how-to-play"), lesson.into()))
            }
            Part::Opener(chapter) => ("opener", self.opener(chapter)),
            Part::Puzzles(run) => ("puzzles", self.puzzles(&runs.puzzles[run], section.first)),
            Part::ShortHints => ("hints", with(title("hints"), self.short_hints())),
            Part::FullHints => ("full-hints", with(title("hints"), self.full_hints())),
            Part::Techniques => (
                "techniques",
                with(title("full-techniques"), self.techniques()),
            ),
            Part::AnswersOpener => ("opener", with(title("answers"), self.answers_opener())),
            Part::Answers(run) => ("answers", self.answers(&runs.answers[run], section.first)),
        };
        self.around(with(json!({ "kind": kind, "first": section.first }), part))
    }

    /// The inputs that all parts share, around those of one.
    fn around(&self, part: Value) -> Value {
        let (book, design) = (self.book, self.book.design);
        let imprint = &design.imprint;
        // Ingram wants text and lines in black alone.
        let has_accent = design.ink == Ink::Color && design.printer != Printer::Ingram;
        let paper = json!({
            "width": design.trim.width(),
            "height": design.trim.height(),
            "bleed": design.printer.bleed(),
        });
        let mut inputs = json!({
            "book": {
                "title": imprint.title,
                "subtitle": imprint.subtitle,
                "author": imprint.author,
                "publisher": imprint.publisher,
                "series": joined(&[&imprint.series, &book.volume()]),
                "tagline": book.tagline(),
                "head": self.head(&imprint.title),
                "language": self.words().language(),
                "accent": has_accent.then_some(ACCENT),
                "classroom": design.classroom,
            },
            "frame": with(json!(self.frame), paper),
            "sizes": self.frame.sizes,
            "words": self.words().all(),
        });
        inputs["part"] = part;
        inputs
    }

    fn titled(&self, title: &str) -> Value {
        json!({ "title": title, "head": self.topic(title) })
    }

    /// As much of a text as fits a running head.
    fn head(&self, text: &str) -> String {
        let (sizes, width) = (self.frame.sizes, self.frame.body_width);
        match self.book.design.classroom {
            true => self
                .book
                .face(sizes.number, true)
                .shorten(text, 0.62 * width),
            false => self
                .book
                .face(sizes.small, false)
                .shorten(text, width - 4.0 * sizes.small),
        }
    }

    /// The same for what a page is about, which shares its line with the title on a loose sheet.
    fn topic(&self, text: &str) -> String {
        let (sizes, width) = (self.frame.sizes, self.frame.body_width);
        if !self.book.design.classroom {
            return self.head(text);
        }
        let title = self.head(&self.book.design.imprint.title);
        let taken = self.book.face(sizes.number, true).width(&title) + 2.0 * sizes.body;
        self.book
            .face(sizes.body, false)
            .shorten(text, width - taken)
    }

    /// `Puzzles 1–50`.
    fn numbers(&self, range: Range<usize>) -> String {
        let (first, last) = (range.start + 1, range.end);
        match range.len() {
            1 => self.words().fill("puzzle-number", &[("number", &first)]),
            _ => self
                .words()
                .fill("puzzle-range", &[("first", &first), ("last", &last)]),
        }
    }
}

/// The fields of both objects.
fn with(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

//! What the template is told about each part. `docs/templates.md` describes it.

mod combinations;
mod grids;
mod matter;
pub(super) mod types;

use std::ops::Range;

use super::manuscript::{Manuscript, joined};
use super::plan::{Part, Plan, Section};
use super::runs::Runs;
use crate::figure::Ink;
use crate::page::Frame;
use crate::page::inputs::Publication;
use crate::printer::Printer;
use crate::words::Words;
pub(super) use matter::picture_width;
use types::{PartContent, TilePage, Titled};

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

    pub(super) fn content(&self, section: &Section) -> PartContent {
        let (book, runs, words) = (self.book, &self.runs, self.words());
        match section.part {
            Part::Title => PartContent::Title(self.title()),
            Part::Page(index) => {
                PartContent::Page(self.titled(&book.design.pages[index].title, self.page(index)))
            }
            Part::Contents => {
                PartContent::Contents(self.titled(words.get("contents"), self.contents()))
            }
            Part::HowToPlay => {
                let lesson = book.lesson.as_ref().expect("front matter has a lesson");
                PartContent::HowToPlay(
                    self.titled(words.get("how-to-play"), lesson.inputs(book, &self.frame)),
                )
            }
            Part::Combinations => PartContent::Combinations(
                self.titled(words.get("clue-combinations"), combinations::table(book)),
            ),
            Part::Opener(at) => {
                PartContent::Opener(self.titled(&book.design.chapters[at].title, self.opener(at)))
            }
            Part::Puzzles(run) => {
                PartContent::Puzzles(self.puzzles(&runs.puzzles[run], section.first))
            }
            Part::ShortHints => {
                PartContent::Hints(self.titled(words.get("hints"), self.short_hints()))
            }
            Part::FullHints => {
                PartContent::FullHints(self.titled(words.get("hints"), self.full_hints()))
            }
            Part::Techniques => PartContent::Techniques(
                self.titled(words.get("full-techniques"), self.techniques()),
            ),
            Part::Tiles(page) => {
                let face = book.face(self.frame.sizes.body, false);
                let note = face.wrap(
                    words.get("picture-tiles-note"),
                    self.frame.body_width,
                    usize::MAX,
                );
                PartContent::Tiles(self.titled(
                    words.get("picture-tiles"),
                    TilePage {
                        note,
                        tiles: runs.tiles[page].clone(),
                    },
                ))
            }
            Part::AnswersOpener => {
                PartContent::Opener(self.titled(words.get("answers"), self.answers_opener()))
            }
            Part::Answers(run) => {
                PartContent::Answers(self.answers(&runs.answers[run], section.first))
            }
        }
    }

    pub(super) fn publication(&self) -> Publication {
        let (book, design) = (self.book, self.book.design);
        let imprint = &design.imprint;
        // Ingram wants text and lines in black alone.
        let has_accent = design.ink == Ink::Color && design.printer != Printer::Ingram;
        Publication {
            title: imprint.title.clone(),
            subtitle: imprint.subtitle.clone(),
            author: imprint.author.clone(),
            publisher: imprint.publisher.clone(),
            series: joined(&[&imprint.series, &book.volume()]),
            tagline: book.tagline(),
            head: self.book_head(),
            language: self.words().language().into(),
            accent: has_accent.then(|| design.style.theme.accent()),
            bound_right: design.is_bound_right,
            compact: design.compact,
            style: design.style.clone(),
            classroom: design.classroom,
        }
    }

    fn titled<T>(&self, title: &str, body: T) -> Titled<T> {
        Titled {
            title: title.into(),
            head: self.topic(title),
            body,
        }
    }

    /// What a running head has of the title. Where it would be cut, a theme has the chapter's instead.
    fn book_head(&self) -> String {
        let design = self.book.design;
        let title = design
            .imprint
            .short_title
            .as_ref()
            .unwrap_or(&design.imprint.title);
        let head = self.head(title);
        let is_cut = head.ends_with('…') && !title.ends_with('…');
        if is_cut && !self.frame.is_classic && !design.classroom {
            String::new()
        } else {
            head
        }
    }

    /// As much of a text as fits a running head.
    fn head(&self, text: &str) -> String {
        let (sizes, width) = (self.frame.sizes, self.frame.body_width);
        match self.book.design.classroom {
            true => self
                .book
                .face(sizes.number, true)
                .shorten(text, 0.62 * width),
            false => self.book.face(sizes.small, false).shorten(
                text,
                (width - 4.0 * sizes.small) * self.book.design.style.theme.head_share(),
            ),
        }
    }

    /// The same for what a page is about, which shares its line with the title on a loose sheet.
    fn topic(&self, text: &str) -> String {
        let (sizes, width) = (self.frame.sizes, self.frame.body_width);
        if !self.book.design.classroom {
            return self.head(text);
        }
        let title = self.book_head();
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

//! The inputs of the pages of puzzles and of answers.

use std::ops::Range;

use serde_json::{Value, json};

use super::{Script, with};
use crate::book::layout::lesson::rank;
use crate::book::layout::manuscript::joined;
use crate::book::layout::runs::{Run, name_line_height};

impl Script<'_> {
    pub(super) fn puzzles(&self, run: &Run, first: usize) -> Value {
        let (book, arrangement) = (self.book, &run.arrangement);
        let small = book.face(self.frame.sizes.small, false);
        let grid = |index: usize| {
            let (caption, level) = (&book.captions[index], book.puzzles[index].grade.level);
            let own = json!({
                "figure": index,
                "level": self.words().get(level.name()),
                "rank": rank(level),
                "caption": small.wrap(caption, arrangement.label_width, arrangement.caption_lines),
                "code": book.design.qr.then_some(index),
            });
            let answer = self.figure_pages[book.puzzles.len() + index];
            let answer = Some(answer).filter(|_| !book.design.separate_answers);
            with(own, self.reference("answer-page", answer))
        };
        let chapter = book.chapters[book.puzzles[run.puzzles.start].chapter].clone();
        let title = book.title(chapter.start);
        let variant = Some(book.variant(chapter.start));
        let is_in_title = |it: &str| title.to_lowercase().contains(&it.to_lowercase());
        let variant = variant.filter(|it| !book.is_mixed(chapter) && !is_in_title(it));
        let head = self.topic(&joined(&[title, &variant.unwrap_or_default()]));
        let banner =
            json!({ "name-line": name_line_height(book, &self.frame), "rules": run.rules });
        with(banner, self.pages(run, first, grid, |_| head.clone()))
    }

    pub(super) fn answers(&self, run: &Run, first: usize) -> Value {
        let grid = |index: usize| {
            let figure = self.book.puzzles.len() + index;
            let reference = self.reference("puzzle-page", Some(self.figure_pages[index]));
            with(json!({ "figure": figure }), reference)
        };
        let head = |range| {
            self.topic(&joined(&[
                self.words().get("answers"),
                &self.numbers(range),
            ]))
        };
        self.pages(run, first, grid, head)
    }

    /// The words that send a reader to a page, and the page to link to if it is in this file.
    fn reference(&self, key: &str, page: Option<usize>) -> Value {
        let design = self.book.design;
        let links = !(design.printer.binds() || design.booklet || design.separate_answers);
        let words = page.map(|page| self.words().fill(key, &[("page", &page)]));
        json!({ "reference": words.unwrap_or_default(), "link": page.filter(|_| links) })
    }

    fn pages(
        &self,
        run: &Run,
        first: usize,
        grid: impl Fn(usize) -> Value,
        head: impl Fn(Range<usize>) -> String,
    ) -> Value {
        let page = |(start, number): (usize, usize)| {
            let range = start..run.puzzles.end.min(start + run.per_page());
            let corners = range
                .clone()
                .zip(run.arrangement.corners(&self.frame, number));
            let mut page = json!({ "number": number, "head": head(range) });
            page["grids"] = corners
                .map(|(at, (x, y))| with(json!({ "number": at + 1, "x": x, "y": y }), grid(at)))
                .collect();
            page
        };
        let starts = run.puzzles.clone().step_by(run.per_page());
        let mut part = json!({ "arrangement": run.arrangement });
        part["pages"] = starts.zip(first..).map(page).collect();
        part
    }
}

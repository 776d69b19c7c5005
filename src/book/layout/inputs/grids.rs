//! The inputs of the pages of puzzles and of answers.

use std::ops::Range;

use super::Script;
use crate::book::layout::manuscript::joined;
use crate::book::layout::runs::PageRun;
use crate::page::inputs::{GridItem, GridPages, rank};

impl Script<'_> {
    pub(super) fn puzzles(&self, run: &PageRun, first: usize) -> GridPages {
        let book = self.book;
        let dated = book.puzzles[run.puzzles.start].date.is_some();
        let small = book.face(self.frame.sizes.small, dated);
        let caption = |index: usize| {
            let lines = run
                .arrangement
                .caption(small, &book.captions[index])
                .into_iter();
            lines
                .map(|it| if dated { it.replace('\u{A0}', " ") } else { it })
                .collect()
        };
        let item = |index: usize| {
            let level = book.puzzles[index].grade.level;
            let answer = self.figure_pages[book.puzzles.len() + index];
            let answer =
                Some(answer).filter(|_| !book.design.separate_answers && run.has_references);
            GridItem {
                figure: index,
                level: self.words().get(level.name()).into(),
                rank: rank(level),
                caption: caption(index),
                dated,
                code: book
                    .links
                    .get(index)
                    .filter(|it| !it.is_empty())
                    .and(Some(index)),
                ..self.referring(index, "answer-page", answer)
            }
        };
        let chapter = book.chapters[book.puzzles[run.puzzles.start].chapter].clone();
        let title = book.title(chapter.start);
        let variant = Some(book.variant(chapter.start));
        let is_in_title = |it: &str| title.to_lowercase().contains(&it.to_lowercase());
        let variant = variant.filter(|it| !book.is_mixed(chapter) && !is_in_title(it));
        let head = self.topic(&joined(&[title, &variant.unwrap_or_default()]));
        GridPages {
            name_line: self.frame.name_line_height(book.design.name_line),
            ..self.pages(run, first, item, |_| head.clone())
        }
    }

    pub(super) fn answers(&self, run: &PageRun, first: usize) -> GridPages {
        let item = |index: usize| {
            let item = self.referring(
                index,
                "puzzle-page",
                run.has_references.then_some(self.figure_pages[index]),
            );
            // A dated puzzle is looked up by its day.
            let day = Some(self.book.day(index, "day-in-month"))
                .filter(|it| run.has_references && !it.is_empty());
            GridItem {
                figure: self.book.puzzles.len() + index,
                reference: day.unwrap_or(item.reference),
                ..item
            }
        };
        let head = |range| {
            self.topic(&joined(&[
                self.words().get("answers"),
                &self.numbers(range),
            ]))
        };
        self.pages(run, first, item, head)
    }

    /// A puzzle's number, and the words that send a reader to a page.
    fn referring(&self, index: usize, key: &str, page: Option<usize>) -> GridItem {
        let design = self.book.design;
        let links = !(design.is_for_press() || design.booklet || design.separate_answers);
        let words = page.map(|page| self.words().fill(key, &[("page", &page)]));
        GridItem {
            number: Some(index + 1),
            reference: words.unwrap_or_default(),
            link: page.filter(|_| links),
            ..GridItem::default()
        }
    }

    fn pages(
        &self,
        run: &PageRun,
        first: usize,
        item: impl Fn(usize) -> GridItem,
        head: impl Fn(Range<usize>) -> String,
    ) -> GridPages {
        let mut pages = GridPages {
            rules: run.rules.clone(),
            key: run.key,
            ..GridPages::bare(run.arrangement.clone())
        };
        for (start, number) in run.puzzles.clone().step_by(run.per_page()).zip(first..) {
            let range = start..run.puzzles.end.min(start + run.per_page());
            pages.push(&self.frame, number, head(range.clone()), range.map(&item));
        }
        pages
    }
}

//! The inputs of the parts that are mostly text.

use super::Script;
use super::types::{Contents, ContentsEntry, Opener, OwnPage, OwnPicture, Pictured, TitlePage};
use crate::book::file::ExtraPage;
use crate::book::layout::lesson::{level_text, rule_text};
use crate::book::layout::manuscript::joined;
use crate::book::layout::plan::{Part, Section};
use crate::model::Cell;
use crate::page::Frame;
use crate::page::inputs::rank;
use crate::render::typeset::Picture;

impl Script<'_> {
    /// Which cells of a puzzle are given, row by row: the ornament of a title page.
    fn pattern(&self, puzzle: usize) -> Vec<Vec<bool>> {
        let proven = &self.book.puzzles[puzzle].proven;
        let (givens, size) = (proven.puzzle().givens(), proven.puzzle().shape().size());
        let corner = givens.shape().cell(0);
        // A puzzle with clues may have few givens or none, so it shows its high digits.
        let is_marked = |cell| match proven.puzzle().rules().set().has_clues() {
            true => proven
                .solution()
                .get(cell)
                .is_some_and(|it| 3 * it.index() >= 2 * size),
            false => givens.get(cell).is_some(),
        };
        (0..size)
            .map(|row| {
                (0..size)
                    .map(|column| is_marked(Cell::new(row, column).in_grid_at(corner)))
                    .collect()
            })
            .collect()
    }

    fn pictured(&self, figure: usize) -> Option<Pictured> {
        let shown = &self.book.figures[figure];
        shown.is_pictured().then(|| Pictured {
            figure,
            count: shown.rules().shape().size(),
        })
    }

    pub(super) fn title(&self) -> TitlePage {
        let imprint = &self.book.design.imprint;
        let mut holders = [&imprint.author, &imprint.publisher].into_iter();
        let holder = holders.find(|it| !it.is_empty()).map_or("", String::as_str);
        let usual = self.words().fill(
            "copyright",
            &[
                (
                    "year",
                    &self.book.date.split('-').next().unwrap_or_default(),
                ),
                ("author", &holder),
            ],
        );
        TitlePage {
            copyright: imprint.copyright.clone().unwrap_or(usual),
            notice: imprint
                .notice
                .as_deref()
                .unwrap_or(self.words().get("notice"))
                .into(),
            isbn: imprint.isbn.clone(),
            pattern: self.pattern(self.book.puzzles.len() - 1),
            pictured: self.pictured(0),
        }
    }

    pub(super) fn page(&self, index: usize) -> OwnPage {
        let pages = &self.book.design.pages;
        let page = &pages[index];
        let before = pages[..index]
            .iter()
            .filter(|it| it.picture.is_some())
            .count();
        let picture = page.picture.as_ref().map(|_| {
            let width = picture_width(page, &self.book.pictures[before], &self.frame);
            OwnPicture {
                index: before,
                width,
            }
        });
        OwnPage {
            text: page.text.clone(),
            picture,
        }
    }

    /// The opener that a part stands for in the contents of a book that lacks it, or else the part.
    fn opened_by(&self, part: Part) -> Part {
        let opener = match part {
            Part::Puzzles(run) => self
                .book
                .chapters
                .iter()
                .position(|it| it.start == self.runs.puzzles[run].puzzles.start)
                .map(Part::Opener),
            Part::Answers(0) => Some(Part::AnswersOpener),
            _ => None,
        };
        let is_lacking = |opener: &Part| {
            self.frame.is_compact && self.plan.sections().all(|it| it.part != *opener)
        };
        opener.filter(is_lacking).unwrap_or(part)
    }

    pub(super) fn contents(&self) -> Contents {
        let design = self.book.design;
        let entry = |section: &Section| {
            let (number, title, note) = match self.opened_by(section.part) {
                Part::Opener(index) => {
                    let (range, title) =
                        (&self.book.chapters[index], &design.chapters[index].title);
                    let levels =
                        Some(self.book.level_range(range.clone())).filter(|it| it != title);
                    let note = joined(&[&self.numbers(range.clone()), &levels.unwrap_or_default()]);
                    let is_month = self.book.puzzles[range.start].date.is_some();
                    ((!is_month).then_some(index + 1), title.as_str(), note)
                }
                Part::Page(index) => (None, design.pages[index].title.as_str(), String::new()),
                Part::HowToPlay => (None, self.words().get("how-to-play"), String::new()),
                Part::ShortHints | Part::FullHints => {
                    (None, self.words().get("hints"), String::new())
                }
                Part::Combinations => (None, self.words().get("clue-combinations"), String::new()),
                Part::Techniques => (None, self.words().get("full-techniques"), String::new()),
                Part::AnswersOpener => (None, self.words().get("answers"), String::new()),
                Part::Tiles(0) => (None, self.words().get("picture-tiles"), String::new()),
                _ => return None,
            };
            let page = section.first;
            (!title.is_empty()).then(|| ContentsEntry {
                number,
                title: title.into(),
                note,
                page,
            })
        };
        Contents {
            entries: self
                .plan
                .interior
                .sections
                .iter()
                .filter_map(entry)
                .collect(),
        }
    }

    pub(super) fn opener(&self, chapter: usize) -> Opener {
        let (book, look) = (self.book, &self.book.design.chapters[chapter]);
        let range = book.chapters[chapter].clone();
        let levels = book.levels(range.clone());
        let only_level = levels.first().filter(|_| levels.len() == 1);
        let mut notes = Vec::from_iter(only_level.map(|&it| level_text(book, range.clone(), it)));
        if !book.is_mixed(range.clone()) {
            let figure = &book.figures[range.start];
            let rules = figure.rules().set().iter();
            notes.extend(rules.map(|rule| rule_text(self.words(), rule, figure)));
        }
        Opener {
            number: Some(chapter + 1),
            dated: book.puzzles[range.start].date.is_some(),
            numbers: self.numbers(range.clone()),
            level: book.level_range(range.clone()),
            rank: levels.last().copied().map(rank),
            notes: notes.into_iter().map(Into::into).collect(),
            text: look.text.clone(),
            pattern: self.pattern(range.start),
            pictured: self.pictured(range.start),
        }
    }

    pub(super) fn answers_opener(&self) -> Opener {
        let figures = &self.book.figures[..self.book.puzzles.len()];
        let plain = if figures.iter().all(|it| it.rules().set().has_clues()) {
            "clue-answers-note"
        } else {
            "answers-note"
        };
        let notes = [(plain, false), ("picture-answers-note", true)].into_iter();
        let notes = notes.filter(|&(_, is_pictured)| {
            figures
                .iter()
                .any(|it| it.is_pictured() == is_pictured && !it.givens().is_blank())
        });
        Opener {
            number: None,
            dated: false,
            numbers: self.numbers(0..self.book.puzzles.len()),
            level: String::new(),
            rank: None,
            notes: notes.map(|(key, _)| self.words().get(key).into()).collect(),
            text: String::new(),
            pattern: self.pattern(0),
            pictured: self.pictured(0),
        }
    }
}

/// How wide the picture of a user's page is printed.
pub(in crate::book::layout) fn picture_width(
    page: &ExtraPage,
    picture: &Picture,
    frame: &Frame,
) -> f64 {
    let is_alone = page.title.is_empty() && page.text.is_empty();
    let share = if is_alone || page.width.is_some() {
        0.995
    } else {
        0.6
    };
    let widest = (frame.body_height * share * picture.proportions()).min(frame.body_width);
    page.width.map_or(widest, |width| width.min(widest))
}

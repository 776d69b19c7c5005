//! The pages of puzzles and of answers, as runs of pages that are arranged alike.

use std::ops::Range;

use super::manuscript::Manuscript;
use crate::book::table::Written;
use crate::error::{Control, keyed, phrase, technical};
use crate::page::{Arrangement, Frame, Grids, Labels, PER_PAGE, code_side};

use crate::printer::MILLIMETRE;
use crate::{Code, Error, Result};

/// A smaller cell is hard to write in.
const LEAST_CELL: f64 = 7.0 * MILLIMETRE;
/// A run is typeset at once, so the number of its grids bounds the memory that this takes.
const LONGEST_RUN: usize = 240;

#[derive(Debug, Clone)]
pub(super) struct PageRun {
    /// Its puzzles, among those of the book.
    pub puzzles: Range<usize>,
    pub arrangement: Arrangement,
    /// The lines of rules above the grids.
    pub rules: Vec<String>,
}

impl PageRun {
    pub(super) fn per_page(&self) -> usize {
        self.arrangement.per_page()
    }

    pub(super) fn pages(&self) -> usize {
        self.puzzles.len().div_ceil(self.per_page())
    }

    fn split(self) -> impl Iterator<Item = Self> {
        let length = LONGEST_RUN.next_multiple_of(self.per_page());
        self.puzzles.clone().step_by(length).map(move |start| Self {
            puzzles: start..self.puzzles.end.min(start + length),
            ..self.clone()
        })
    }
}

pub(super) struct Runs {
    pub puzzles: Vec<PageRun>,
    pub answers: Vec<PageRun>,
    pub warnings: Vec<Error>,
}

impl Runs {
    /// The runs of a book whose page numbers have no more digits than `pages`.
    pub(super) fn new(book: &Manuscript, frame: &Frame, pages: usize) -> Result<Self> {
        let planner = Planner { book, frame, pages };
        let (mut puzzles, mut warnings) = (Vec::new(), Vec::new());
        // Answers run on from chapter to chapter while they are arranged alike.
        let mut answers: Vec<(Range<usize>, usize)> = Vec::new();
        for chapter in &book.chapters {
            for stretch in planner.stretches(chapter.clone()) {
                let run = planner.puzzles(stretch)?;
                warnings.extend(planner.cramped(&run));
                puzzles.extend(run.split());
            }
            let count = planner.answers_per_page(chapter.clone());
            match answers.last_mut() {
                Some((range, same)) if *same == count => range.end = chapter.end,
                _ => answers.push((chapter.clone(), count)),
            }
        }
        warnings.dedup();
        let answers = answers
            .into_iter()
            .map(|(range, count)| planner.answers(range, count));
        let answers = answers.collect::<Result<Vec<_>>>()?;
        Ok(Self {
            puzzles,
            answers: answers.into_iter().flat_map(PageRun::split).collect(),
            warnings,
        })
    }
}

struct Planner<'a> {
    book: &'a Manuscript<'a>,
    frame: &'a Frame,
    pages: usize,
}

impl Planner<'_> {
    /// A page has one line of rules, so other rules start another page.
    fn stretches(&self, chapter: Range<usize>) -> Vec<Range<usize>> {
        if !self.book.design.rules_line {
            return vec![chapter];
        }
        let lines: Vec<_> = chapter.clone().map(|at| self.book.rules_line(at)).collect();
        let mut end = chapter.start;
        let stretch = |alike: &[String]| {
            end += alike.len();
            end - alike.len()..end
        };
        lines.chunk_by(PartialEq::eq).map(stretch).collect()
    }

    fn grids(&self, range: &Range<usize>) -> Grids<'_> {
        Grids::new(self.frame, &self.book.figures[range.clone()])
    }

    fn labels(&self, range: &Range<usize>, number_size: f64, reference: &str) -> Labels<'_> {
        let labels = Labels::numbers(
            &self.book.faces,
            self.frame,
            number_size,
            &range.end.to_string(),
        );
        let reference = self
            .book
            .design
            .words
            .fill(reference, &[("page", &self.pages)]);
        Labels {
            reference_width: labels.small.width(&reference),
            ..labels
        }
    }

    fn puzzle_labels(&self, range: &Range<usize>) -> Labels<'_> {
        let Self { book, frame, .. } = self;
        let plain = self.labels(range, frame.sizes.number, "answer-page");
        let levels = book.levels(range.clone());
        let levels = levels
            .iter()
            .map(|level| book.design.words.get(level.name()));
        let captions = book.captions[range.clone()].iter().map(String::as_str);
        Labels {
            level_width: book.face(frame.sizes.small, true).widest(levels),
            reference_width: if book.design.separate_answers {
                0.0
            } else {
                plain.reference_width
            },
            captions: captions.filter(|caption| !caption.is_empty()).collect(),
            code: code_side(book.links.get(range.clone()).unwrap_or_default()),
            has_pips: true,
            may_stand_beside: !book.design.classroom,
            ..plain
        }
    }

    fn puzzles(&self, range: Range<usize>) -> Result<PageRun> {
        let Self { book, frame, .. } = self;
        let mut rules = Vec::new();
        if book.design.rules_line {
            let face = book.face(frame.sizes.body, false);
            rules = face.wrap(&book.rules_line(range.start), frame.body_width, usize::MAX);
        }
        let top = frame.name_line_height(book.design.name_line) + frame.rules_height(rules.len());
        let (grids, labels) = (self.grids(&range), self.puzzle_labels(&range));
        let fitting = |count| grids.puzzles(top, &labels, count);
        let asked = &book.look(range.start).per_page;
        let arrangement = match asked {
            Some(count) => fitting(count.value),
            None if book.design.large_print => fitting(1),
            None => grids.usual_puzzles(top, &labels),
        };
        let arrangement = arrangement.ok_or_else(|| {
            let most = PER_PAGE
                .into_iter()
                .rfind(|&count| fitting(count).is_some());
            let refusal = self.too_tight("per-page", asked, most, &range);
            let without_codes = Labels {
                code: 0.0,
                ..self.puzzle_labels(&range)
            };
            let count = asked.as_ref().map_or(1, |it| it.value);
            let fits = |count| grids.puzzles(top, &without_codes, count).is_some();
            match (fits(count), most.is_none() && fits(1)) {
                (true, _) => refusal.advise(phrase![
                    "or set ",
                    keyed("qr", false),
                    ": the codes take the room"
                ]),
                (false, true) => refusal.advise(phrase![
                    "or set ",
                    keyed("qr", false),
                    " and ",
                    keyed("per-page", 1)
                ]),
                (false, false) => refusal,
            }
        })?;
        Ok(PageRun {
            puzzles: range,
            arrangement,
            rules,
        })
    }

    fn cramped(&self, run: &PageRun) -> Option<Error> {
        let look = self.book.look(run.puzzles.start);
        let cell = run.arrangement.side / self.grids(&run.puzzles).size;
        let spot = look
            .per_page
            .as_ref()
            .map_or(&self.book.design.trim_spot, |it| &it.spot);
        (cell < LEAST_CELL).then(|| {
            let title = self.book.title(run.puzzles.start);
            let millimetres = (cell / MILLIMETRE * 10.0).floor() / 10.0;
            spot.error(format!(
                "the cells of \"{title}\" are {millimetres:.1} mm wide; \
                 under 7 mm they are hard to write in"
            ))
            .advise(
                match (run.per_page(), self.book.design.qr) {
                    (1, true) => phrase!["set ", keyed("qr", false), ", or "],
                    (1, false) => phrase![""],
                    (_, true) => phrase![
                        "lower ",
                        Control::Key("per-page"),
                        ", set ",
                        keyed("qr", false),
                        ", or "
                    ],
                    (_, false) => phrase!["lower ", Control::Key("per-page"), ", or "],
                }
                .then(larger_trim()),
            )
        })
    }

    fn answer_labels(&self, range: &Range<usize>) -> Labels<'_> {
        self.labels(range, self.frame.sizes.body, "puzzle-page")
    }

    fn fitting_answers(&self, range: &Range<usize>, count: usize) -> Option<Arrangement> {
        self.grids(range)
            .answers(0.0, &self.answer_labels(range), count)
    }

    /// The answers run on from chapter to chapter, so a short one does not fill its own pages.
    fn answers_per_page(&self, range: Range<usize>) -> usize {
        match &self.book.design.answers_per_page {
            Some(asked) => asked.value,
            None => {
                self.grids(&range)
                    .answers_per_page(0.0, &self.answer_labels(&range), usize::MAX)
            }
        }
    }

    fn answers(&self, range: Range<usize>, count: usize) -> Result<PageRun> {
        let arrangement = self.fitting_answers(&range, count).ok_or_else(|| {
            let most = (1..count).rfind(|&count| self.fitting_answers(&range, count).is_some());
            self.too_tight(
                "answers-per-page",
                &self.book.design.answers_per_page,
                most,
                &range,
            )
        })?;
        Ok(PageRun {
            puzzles: range,
            arrangement,
            rules: Vec::new(),
        })
    }

    /// Says that the grids do not fit, and how many would.
    fn too_tight(
        &self,
        key: &'static str,
        asked: &Option<Written<usize>>,
        most: Option<usize>,
        range: &Range<usize>,
    ) -> Error {
        let design = self.book.design;
        let (size, least) = (self.grids(range).size, self.frame.least.type_pt);
        let on_a_page = format!("on a page of {} in type of {least} pt or more", design.trim);
        match (asked, most) {
            (Some(Written { value, spot }), Some(most)) => spot
                .error(format!(
                    "{value} grids of {size}x{size} do not fit {on_a_page}"
                ))
                .advise(phrase!["set ", keyed(key, most), ", or ", larger_trim()]),
            _ => (design.trim_spot)
                .error(format!("a grid of {size}x{size} does not fit {on_a_page}"))
                .advise(larger_trim()),
        }
        .coded(Code::DoesNotFit)
    }
}

fn larger_trim() -> Control {
    technical("choose a larger trim", "choose a larger page size")
}

//! The pages of puzzles and of answers, as runs of pages that are arranged alike.

use std::ops::Range;

use super::manuscript::Manuscript;
use crate::book::table::Written;
use crate::error::{Control, keyed, phrase, technical};
use crate::page::{
    Arrangement, Frame, Grids, LabelPlace, LabelSide, Labels, LevelMark, PER_PAGE, PictureKey,
    TilePacker, TileStrip, code_side, has_tiles,
};

use crate::printer::MILLIMETRE;
use crate::{Code, Error, Result};

/// A smaller cell is hard to write in.
const LEAST_CELL_MM: u8 = 7;
/// The blank for a solver's time, in ems.
const TIME_BLANK: f64 = 5.0;
/// A run is typeset at once, so the number of its grids bounds the memory that this takes.
const LONGEST_RUN: usize = 240;

#[derive(Debug, Clone)]
pub(super) struct PageRun {
    /// Its puzzles, among those of the book.
    pub puzzles: Range<usize>,
    pub arrangement: Arrangement,
    /// The lines of rules above the grids.
    pub rules: Vec<String>,
    pub key: Option<PictureKey>,
    /// Whether a label has room to name the page of the answer, or of the puzzle.
    pub has_references: bool,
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
    /// The pages of tiles to cut out.
    pub tiles: Vec<Vec<TileStrip>>,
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
                warnings.extend(planner.misplaced_label(&run));
                warnings.extend(planner.lacking_codes(&run));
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
            tiles: planner.tiles(&puzzles),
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

    /// The labels of so many puzzles a page.
    fn puzzle_labels(&self, range: &Range<usize>, count: usize) -> Labels<'_> {
        let Self { book, frame, .. } = self;
        let (style, em) = (&book.design.style, frame.sizes.small);
        let number_size = if frame.is_crowded_by(count) {
            frame.sizes.body
        } else {
            frame.sizes.number
        };
        let plain = self.labels(range, number_size, "answer-page");
        let badge = style.theme.badge() * number_size;
        let time = plain.small.width(book.design.words.get("style-time")) + TIME_BLANK * em;
        let levels = book.levels(range.clone());
        let levels = levels
            .iter()
            .map(|level| book.design.words.get(level.name()));
        let captions = book.captions[range.clone()].iter().map(String::as_str);
        Labels {
            small: book.face(em, book.puzzles[range.start].date.is_some()),
            number_width: plain.number_width + badge,
            badge_height: badge / 2.0,
            level_width: match style.level {
                LevelMark::Dots | LevelMark::Word => book.face(em, true).widest(levels),
                LevelMark::Stars => LevelMark::STARS * em,
                LevelMark::None => 0.0,
            },
            time_width: if style.time_line { time } else { 0.0 },
            reference_width: if book.design.separate_answers {
                0.0
            } else {
                plain.reference_width
            },
            captions: captions.filter(|caption| !caption.is_empty()).collect(),
            code: code_side(frame, book.links.get(range.clone()).unwrap_or_default()),
            has_pips: style.level == LevelMark::Dots,
            side: match style.label {
                LabelSide::Auto if book.design.classroom => LabelSide::Above,
                side => side,
            },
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
        let key = PictureKey::of(frame, &book.figures[range.clone()], range.start, top);
        let (grids, top) = (self.grids(&range), key.map_or(top, |it| it.bottom(frame)));
        let referring = |count| grids.puzzles(top, &self.puzzle_labels(&range, count), count);
        // On a crowded page the reference gives way, where it would cost a line or not fit.
        let fitting = |count| {
            let bare = Labels {
                reference_width: 0.0,
                ..self.puzzle_labels(&range, count)
            };
            let bare = grids
                .puzzles(top, &bare, count)
                .filter(|_| frame.is_crowded_by(count));
            match (referring(count), bare) {
                (Some(full), Some(bare)) if bare.side > full.side + 1.0 => Some(bare),
                (full, bare) => full.or(bare),
            }
        };
        let asked = &book.look(range.start).per_page;
        let arrangement = match asked {
            Some(count) => fitting(count.value),
            None if book.design.large_print && !frame.is_compact => fitting(1),
            None => grids.usual_puzzles(fitting),
        };
        let arrangement = arrangement.ok_or_else(|| {
            let most = PER_PAGE
                .into_iter()
                .rfind(|&count| fitting(count).is_some());
            let refusal = self.too_tight("per-page", asked, most, &range);
            let without_codes = |count| Labels {
                code: 0.0,
                ..self.puzzle_labels(&range, count)
            };
            let count = asked.as_ref().map_or(1, |it| it.value);
            let fits = |count| grids.puzzles(top, &without_codes(count), count).is_some();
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
        let has_references = referring(arrangement.per_page()).as_ref() == Some(&arrangement);
        Ok(PageRun {
            puzzles: range,
            arrangement,
            rules,
            key,
            has_references,
        })
    }

    fn tiles(&self, runs: &[PageRun]) -> Vec<Vec<TileStrip>> {
        let Self { book, frame, .. } = self;
        let note = book.face(frame.sizes.body, false).wrap(
            book.design.words.get("picture-tiles-note"),
            frame.body_width,
            usize::MAX,
        );
        let mut packer = TilePacker::new(frame, frame.rules_height(note.len()));
        for run in runs {
            for index in run
                .puzzles
                .clone()
                .filter(|&it| has_tiles(&book.figures[it], book.design.tiles))
            {
                packer.add(
                    (index, &book.figures[index]),
                    Some(index + 1),
                    run.arrangement.side,
                );
            }
        }
        packer.pages
    }

    fn misplaced_label(&self, run: &PageRun) -> Option<Error> {
        let is_misplaced = self.book.design.style.label == LabelSide::Beside
            && ![LabelPlace::Beside, LabelPlace::Gap].contains(&run.arrangement.label);
        let advice = phrase![
            "that needs room at the side, and ",
            Control::Key("per-page"),
            " of 1 or 2"
        ];
        is_misplaced.then(|| {
            Error::new(format!(
                "the labels of \"{}\" stand above their grids, not beside them",
                self.book.title(run.puzzles.start)
            ))
            .advise(advice)
        })
    }

    fn lacking_codes(&self, run: &PageRun) -> Option<Error> {
        let lacking = run
            .puzzles
            .clone()
            .find(|&it| self.book.links.get(it).is_some_and(String::is_empty))?;
        let (rules, title) = (self.book.rules(lacking), self.book.title(lacking));
        Some(Error::new(format!(
            "the {rules} puzzles of \"{title}\" get no QR code: a link of SudokuPad cannot hold them"
        )))
    }

    fn cramped(&self, run: &PageRun) -> Option<Error> {
        let look = self.book.look(run.puzzles.start);
        let cell = run.arrangement.side / self.grids(&run.puzzles).size;
        let spot = look
            .per_page
            .as_ref()
            .map_or(&self.book.design.trim_spot, |it| &it.spot);
        // A compact book has asked for small cells.
        let least = LEAST_CELL_MM - u8::from(self.frame.is_compact);
        (cell < f64::from(least) * MILLIMETRE).then(|| {
            let title = self.book.title(run.puzzles.start);
            let millimetres = (cell / MILLIMETRE * 10.0).floor() / 10.0;
            spot.error(format!(
                "the cells of \"{title}\" are {millimetres:.1} mm wide; \
                 under {least} mm they are hard to write in"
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
        let labels = match self.frame.is_compact {
            true => Labels {
                reference_width: 0.0,
                ..self.labels(range, self.frame.sizes.small, "puzzle-page")
            },
            false => self.labels(range, self.frame.sizes.body, "puzzle-page"),
        };
        let days = range.clone().map(|it| self.book.day(it, "day-in-month"));
        let widest = days
            .map(|it| labels.small.width(&it))
            .fold(labels.reference_width, f64::max);
        Labels {
            reference_width: if self.frame.is_compact { 0.0 } else { widest },
            ..labels
        }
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
            key: None,
            has_references: !self.frame.is_compact,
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
                .advise(phrase![
                    larger_trim(),
                    ", or narrower ",
                    Control::Key("margins")
                ]),
        }
        .coded(Code::DoesNotFit)
    }
}

fn larger_trim() -> Control {
    technical("choose a larger trim", "choose a larger page size")
}

//! All that goes into one edition, before it has pages.

use std::ops::Range;

use super::distinctions;
use super::full_hints::FullHints;
use super::lesson::Lesson;
use crate::book::Files;
use crate::book::assets::{fonts, picture, symbol_pictures};
use crate::book::calendar::written;
use crate::book::choose::ChosenPuzzle;
use crate::book::cover::CoverMotif;
use crate::book::file::{Design, Hints, Look};
use crate::book::table::Reference;
use crate::figure::Figure;
use crate::logic::Level;
use crate::model::{Clue, ClueKind, Entry, Puzzle, RuleSet, Rules, Shape};
use crate::page::{Face, Theme, Typefaces};

use crate::render::typeset::{Fonts, Picture};
use crate::{Error, Result, format};

pub(super) struct Manuscript<'a> {
    pub design: &'a Design,
    pub files: &'a dyn Files,
    /// `YYYY` or `YYYY-MM-DD`.
    pub date: &'a str,
    pub puzzles: &'a [ChosenPuzzle],
    /// The puzzles of each chapter.
    pub chapters: Vec<Range<usize>>,
    /// The title of each chapter, as it is printed.
    pub titles: Vec<String>,
    /// Each puzzle, then each answer, then the pictures of the lesson and of the hints.
    pub figures: Vec<Figure>,
    /// What each puzzle's label says beyond its number and level.
    pub captions: Vec<String>,
    /// The link to each puzzle, if it has a QR code.
    pub links: Vec<String>,
    pub lesson: Option<Lesson>,
    /// Empty unless the book has them.
    pub full_hints: FullHints,
    pub fonts: Fonts,
    pub faces: Typefaces,
    /// The pictures of the user's pages, in their order.
    pub pictures: Vec<Picture>,
}

impl<'a> Manuscript<'a> {
    pub(super) fn new(
        design: &'a Design,
        puzzles: &'a [ChosenPuzzle],
        lock_date: &'a str,
        files: &'a dyn Files,
    ) -> Result<Self> {
        let start = |chapter| puzzles.partition_point(|it| it.chapter < chapter);
        let chapters = (0..design.chapters.len()).map(|at| start(at)..start(at + 1));
        let date = design.imprint.date.as_deref().unwrap_or(lock_date);
        let sets = symbol_pictures(&design.chapters, files)?;
        for it in puzzles {
            let look = &design.chapters[it.chapter];
            let checked = look
                .style
                .symbols
                .check(sets[it.chapter].as_ref(), it.proven.puzzle().shape());
            checked.map_err(|error| look.symbols_spot.blame(error))?;
        }
        let figures = [Figure::puzzle, Figure::answer]
            .into_iter()
            .flat_map(|figure| {
                let sets = &sets;
                puzzles.iter().map(move |it| {
                    figure(&it.proven, design.chapters[it.chapter].style)
                        .dressed(sets[it.chapter].as_ref())
                })
            });
        let linked = puzzles.iter().filter(|_| design.qr);
        let link = |it: &ChosenPuzzle| link(design, it.proven.puzzle());
        let pictures = design.pages.iter().filter_map(|page| page.picture.as_ref());
        let fonts = fonts(design, files)?;
        let mut book = Self {
            design,
            files,
            date,
            puzzles,
            chapters: chapters.collect(),
            titles: Vec::new(),
            figures: figures.collect(),
            captions: Vec::new(),
            links: linked.map(link).collect::<Result<_>>()?,
            lesson: None,
            full_hints: FullHints::default(),
            faces: Typefaces::new(&fonts),
            fonts,
            pictures: pictures
                .map(|it| picture(it, files))
                .collect::<Result<_>>()?,
        };
        book.titles = distinctions::titles(&book);
        book.captions = book
            .chapters
            .iter()
            .flat_map(|it| book.captions(it.clone()))
            .collect();
        if design.front_matter {
            book.lesson = Some(Lesson::new(puzzles, &mut book.figures)?);
        }
        if design.hints == Hints::Full {
            book.full_hints = FullHints::new(puzzles, &mut book.figures);
        }
        Ok(book)
    }

    pub(super) fn face(&self, size: f64, bold: bool) -> Face<'_> {
        self.faces.face(size, bold)
    }

    pub(super) fn blame(&self, error: Error, template: Option<&Reference>) -> Error {
        self.design.blame(error, &self.fonts, template)
    }

    /// The look of the chapter of a puzzle.
    pub(super) fn look(&self, puzzle: usize) -> &Look {
        &self.design.chapters[self.puzzles[puzzle].chapter]
    }

    /// The title of the chapter of a puzzle.
    pub(super) fn title(&self, puzzle: usize) -> &str {
        &self.titles[self.puzzles[puzzle].chapter]
    }

    /// Every rule that some puzzle has.
    pub(super) fn rule_set(&self) -> RuleSet {
        (0..self.puzzles.len())
            .flat_map(|it| self.rules(it).set().iter())
            .collect()
    }

    /// Every cage, with the shape of its grid.
    pub(super) fn cages(&self) -> impl Iterator<Item = (Shape, &Clue)> {
        let all = (0..self.puzzles.len()).map(|it| self.rules(it));
        let clues = all.flat_map(|rules| rules.clues().iter().map(|clue| (rules.shape(), clue)));
        clues.filter(|(_, clue)| clue.kind() == ClueKind::Cage)
    }

    pub(super) fn rules(&self, puzzle: usize) -> &Rules {
        self.puzzles[puzzle].proven.puzzle().rules()
    }

    pub(super) fn rules_line(&self, puzzle: usize) -> String {
        self.design
            .words
            .rules_line(self.rules(puzzle), self.look(puzzle).style)
    }

    /// `Diagonal + Jigsaw`; empty for a classic puzzle.
    pub(super) fn variant(&self, puzzle: usize) -> String {
        let rules = self.rules(puzzle).set().iter();
        let names: Vec<_> = rules
            .map(|rule| self.design.words.get(rule.name()))
            .collect();
        names.join(" + ")
    }

    /// Whether some of these puzzles have other rules than the rest.
    pub(super) fn is_mixed(&self, mut range: Range<usize>) -> bool {
        let first = self.rules(range.start).set();
        range.any(|puzzle| self.rules(puzzle).set() != first)
    }

    /// The date of a puzzle in the words of `key`; empty if it has none.
    pub(super) fn day(&self, puzzle: usize, key: &str) -> String {
        self.puzzles[puzzle]
            .date
            .map(|it| written(&self.design.words, key, it))
            .unwrap_or_default()
    }

    fn captions(&self, chapter: Range<usize>) -> impl Iterator<Item = String> {
        let is_mixed = self.is_mixed(chapter.clone());
        chapter.map(move |puzzle| {
            let variant = if is_mixed {
                self.variant(puzzle)
            } else {
                String::new()
            };
            joined(&[
                &self.day(puzzle, "day-in-year"),
                &variant,
                &self.puzzles[puzzle].credit,
            ])
        })
    }

    /// The levels of these puzzles, each once, from the easiest.
    pub(super) fn levels(&self, range: Range<usize>) -> Vec<Level> {
        let puzzles = &self.puzzles[range];
        let is_used = |level: &Level| puzzles.iter().any(|it| it.grade.level == *level);
        Level::ALL.iter().copied().filter(is_used).collect()
    }

    /// `Easy`, or `Easy to expert`.
    pub(super) fn level_range(&self, range: Range<usize>) -> String {
        let words = &self.design.words;
        let levels = self.levels(range);
        match levels
            .iter()
            .map(|it| words.get(it.name()))
            .collect::<Vec<_>>()[..]
        {
            [first, .., last] => words.fill(
                "level-range",
                &[("first", &first), ("last", &last.to_lowercase())],
            ),
            ref only => only.concat(),
        }
    }

    /// `200 puzzles · Easy to expert`.
    pub(super) fn tagline(&self) -> String {
        let count = self.puzzles.len();
        let key = if count == 1 { "one-puzzle" } else { "puzzles" };
        let puzzles = self.design.words.fill(key, &[("count", &count)]);
        joined(&[&puzzles, &self.level_range(0..count)])
    }

    /// What the cover takes from the puzzles.
    pub(super) fn motif(&self) -> CoverMotif<'a> {
        let size = |at: usize| self.rules(at).shape().size();
        let share = |wanted: &usize| {
            (0..self.puzzles.len())
                .filter(|&at| size(at) == *wanted)
                .count()
        };
        let commonest = [4, 6, 8, 9].into_iter().max_by_key(share);
        let wanted = commonest
            .filter(|_| self.design.style.theme != Theme::Classic)
            .unwrap_or(9);
        let is_typical = |&at: &usize| size(at) == wanted;
        let is_pictured = |&at: &usize| self.figures[at].is_pictured();
        let all = || 0..self.puzzles.len();
        let shown = all()
            .find(is_pictured)
            .or_else(|| all().find(is_typical))
            .unwrap_or(0);
        CoverMotif {
            puzzle: &self.puzzles[shown].proven,
            second: self
                .puzzles
                .get(shown + 1)
                .filter(|it| {
                    it.chapter == self.puzzles[shown].chapter
                        && it.proven.puzzle().shape() == self.rules(shown).shape()
                })
                .map(|it| &it.proven),
            symbols: self.look(shown).style.symbols,
            tagline: self.tagline(),
            pictures: self.figures[shown].own_pictures().cloned(),
            count: self.puzzles.len(),
        }
    }

    /// The note above the hints, with what pictures, clues or overlapping grids add to it.
    pub(super) fn hints_note(&self, note: String) -> String {
        let (words, any) = (&self.design.words, |test: fn(&Figure) -> bool| {
            self.figures.iter().any(test)
        });
        let additions = [
            ("picture-hints-note", any(Figure::is_pictured)),
            ("clue-hints-note", any(|it| it.rules().set().has_clues())),
            (
                "grids-hints-note",
                any(|it| it.rules().shape().overlap().is_some()),
            ),
        ];
        additions
            .into_iter()
            .filter(|it| it.1)
            .fold(note, |note, (key, _)| note + words.space() + words.get(key))
    }

    /// `Volume 2`, or nothing.
    pub(super) fn volume(&self) -> String {
        self.design.imprint.volume_in(&self.design.words)
    }
}

/// What the QR code of a puzzle holds. It is empty, and there is no code, where no link can hold the puzzle.
pub(super) fn link(design: &Design, puzzle: &Puzzle) -> Result<String> {
    match design.style.theme == Theme::Classic && !design.compact {
        _ if !format::Format::SudokuPad.holds(puzzle.rules()) => Ok(String::new()),
        true => format::sudokupad_link(&Entry::from(puzzle.clone())),
        false => format::short_link(puzzle),
    }
}

/// Those of the parts that are not empty, with a dot between.
pub(super) fn joined(parts: &[&str]) -> String {
    let parts: Vec<_> = parts
        .iter()
        .copied()
        .filter(|part| !part.is_empty())
        .collect();
    parts.join(" · ")
}

//! The order of a book's parts, and the page on which each starts.

use std::collections::BTreeMap;

use super::manuscript::Manuscript;
use super::runs::{PageRun, Runs};
use crate::Code;
use crate::Result;
use crate::book::file::{Design, ExtraPage, Hints};
use crate::error::{Control, Phrase, keyed, phrase};
use crate::prose::counted;

/// A stretch of pages that is typeset by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    /// The title page and the copyright page.
    Title,
    /// One of the user's pages.
    Page(usize),
    Contents,
    HowToPlay,
    /// The sets of digits that a cage can hold.
    Combinations,
    /// The first page of a chapter.
    Opener(usize),
    /// A run of puzzles.
    Puzzles(usize),
    ShortHints,
    FullHints,
    /// The techniques that the full hints name.
    Techniques,
    AnswersOpener,
    /// A run of answers.
    Answers(usize),
    /// A page of tiles to cut out.
    Tiles(usize),
}

impl Part {
    /// Whether only typesetting can tell its length.
    pub(super) fn flows(self) -> bool {
        !matches!(self, Self::Puzzles(_) | Self::Answers(_) | Self::Tiles(_))
    }
}

/// How many pages each flowing part has been found to have.
pub(super) type Lengths = BTreeMap<Part, usize>;

#[derive(Debug, Clone, Copy)]
pub(super) struct Section {
    pub part: Part,
    /// Its first page, from 1.
    pub first: usize,
    pub pages: usize,
    on_the_right: bool,
}

/// The sections of one PDF. The pages between and after them are blank.
#[derive(Debug, Clone)]
pub(super) struct FilePlan {
    pub sections: Vec<Section>,
    pub pages: usize,
}

#[derive(Debug, Clone)]
pub(super) struct Plan {
    pub interior: FilePlan,
    /// The hints and answers, if they have a file of their own.
    pub key: Option<FilePlan>,
}

impl FilePlan {
    fn new(mut sections: Vec<Section>, design: &Design) -> Self {
        let mut pages: usize = 0;
        for section in &mut sections {
            // Nothing may be on the back of what is cut up.
            let has_own_leaf = matches!(section.part, Part::Tiles(_))
                && (!design.classroom || design.booklet || design.printer.binds());
            if has_own_leaf || section.on_the_right && !design.classroom && !design.compact {
                pages = pages.next_multiple_of(2);
            }
            section.first = pages + 1;
            pages += section.pages + usize::from(has_own_leaf);
        }
        pages += usize::from(design.printer.needs_blank_last_page());
        pages = pages.next_multiple_of(design.printer.page_multiple(design.binding()));
        Self { sections, pages }
    }

    /// The page count if some parts had other lengths.
    fn pages_with(&self, design: &Design, length: impl Fn(Part) -> Option<usize>) -> usize {
        let sections = self.sections.iter().map(|&section| Section {
            pages: length(section.part).unwrap_or(section.pages),
            ..section
        });
        Self::new(sections.collect(), design).pages
    }
}

impl Plan {
    pub(super) fn new(book: &Manuscript, runs: &Runs, lengths: &Lengths) -> Self {
        let design = book.design;
        let section = |(part, on_the_right)| Section {
            part,
            first: 0,
            pages: match part {
                Part::Puzzles(run) => runs.puzzles[run].pages(),
                Part::Answers(run) => runs.answers[run].pages(),
                Part::Title => *lengths.get(&part).unwrap_or(&2),
                _ => *lengths.get(&part).unwrap_or(&1),
            },
            on_the_right,
        };
        let volume = |parts: Parts| FilePlan::new(parts.into_iter().map(section).collect(), design);
        let (mut interior, mut key) = (front_matter(book), key(book, runs));
        interior.extend(chapters(book, runs));
        if !design.separate_answers {
            interior.append(&mut key);
        }
        interior.extend((0..runs.tiles.len()).map(|page| (Part::Tiles(page), true)));
        interior.extend(pages(design, |page| page.at_back));
        Self {
            interior: volume(interior),
            key: design.separate_answers.then(|| volume(key)),
        }
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = &Section> {
        let volumes = [&self.interior].into_iter().chain(&self.key);
        volumes.flat_map(|volume| &volume.sections)
    }

    /// The page of each puzzle, and then of each answer: the page of each figure.
    pub(super) fn figure_pages(&self, runs: &Runs) -> Vec<usize> {
        let mut pages = Vec::new();
        for section in self.sections() {
            let run = match section.part {
                Part::Puzzles(run) => &runs.puzzles[run],
                Part::Answers(run) => &runs.answers[run],
                _ => continue,
            };
            pages.extend((0..run.puzzles.len()).map(|at| section.first + at / run.per_page()));
        }
        pages
    }

    /// Refuses a page count that the printer does not bind, and says how to reach one.
    pub(super) fn check_length(&self, design: &Design, runs: &Runs) -> Result<()> {
        let (least, most) = design.page_counts()?.into_inner();
        let (pages, title) = (self.interior.pages, design.printer.title());
        let (printer, spot) = match &design.binding {
            Some(binding) => (
                format!("{} at {title}", binding.value.in_words()),
                &binding.spot,
            ),
            None => (title.into(), &design.printer_spot),
        };
        let refusal = if pages < least {
            let way_out = self.to_lengthen(design, runs, least);
            phrase![
                format!("{pages} pages, and {printer} needs {least}: "),
                way_out
            ]
        } else if pages > most {
            let way_out = self.to_shorten(runs, most);
            phrase![
                format!("{pages} pages, and {printer} takes at most {most}: "),
                way_out
            ]
        } else {
            return Ok(());
        };
        Err(spot
            .error(refusal)
            .coded(Code::PageCount)
            .with("pages", pages))
    }

    /// The fewest puzzles that the last chapter needs more, and any `per-page` that would do.
    fn to_lengthen(&self, design: &Design, runs: &Runs, least: usize) -> Phrase {
        let grown = |runs: &[PageRun], run: usize, more: usize| {
            let last = runs.last().filter(|_| run + 1 == runs.len())?;
            Some((last.puzzles.len() + more).div_ceil(last.per_page()))
        };
        let with_more = |more| {
            self.interior.pages_with(design, |part| match part {
                Part::Puzzles(run) => grown(&runs.puzzles, run, more),
                Part::Answers(run) => grown(&runs.answers, run, more),
                _ => None,
            })
        };
        let with_per_page = |count: usize| {
            self.interior.pages_with(design, |part| match part {
                Part::Puzzles(run) => Some(runs.puzzles[run].puzzles.len().div_ceil(count)),
                _ => None,
            })
        };
        let more = (1..)
            .find(|&more| with_more(more) >= least)
            .unwrap_or_default();
        let add = format!("add {}", counted(more, "puzzle"));
        let fewest = runs
            .puzzles
            .iter()
            .map(PageRun::per_page)
            .min()
            .unwrap_or(1);
        let is_enough = |&count: &usize| count <= fewest && with_per_page(count) >= least;
        match [4, 2, 1].into_iter().find(is_enough) {
            Some(count) => phrase![add, " or set ", keyed("per-page", count)],
            None => add.into(),
        }
    }

    fn to_shorten(&self, runs: &Runs, most: usize) -> Phrase {
        let puzzles = runs.puzzles.last().map_or(0, |run| run.puzzles.end);
        let grids = self.interior.sections.iter().filter(|it| !it.part.flows());
        let grid_pages: usize = grids.map(|section| section.pages).sum();
        let fewer = ((self.interior.pages - most) * puzzles).div_ceil(grid_pages);
        phrase![
            "take out about ",
            counted(fewer, "puzzle"),
            ", or raise ",
            Control::Key("per-page")
        ]
    }
}

/// Parts, and whether each must start on a right-hand page.
type Parts = Vec<(Part, bool)>;

fn pages(design: &Design, wanted: impl Fn(&ExtraPage) -> bool) -> Parts {
    let pages = design
        .pages
        .iter()
        .enumerate()
        .filter(|(_, page)| wanted(page));
    pages.map(|(index, _)| (Part::Page(index), false)).collect()
}

/// A page without a title, such as a dedication, comes before the contents; the others after.
fn front_matter(book: &Manuscript) -> Parts {
    let design = book.design;
    let own = |part, on_the_right| design.front_matter.then_some((part, on_the_right));
    let mut parts = Parts::from_iter(own(Part::Title, true));
    parts.extend(pages(design, |page| !page.at_back && page.title.is_empty()));
    parts.extend(own(Part::Contents, true));
    parts.extend(pages(design, |page| {
        !page.at_back && !page.title.is_empty()
    }));
    parts.extend(own(Part::HowToPlay, false));
    parts.extend(
        (design.combinations && book.cages().next().is_some())
            .then_some((Part::Combinations, false)),
    );
    parts
}

fn chapters(book: &Manuscript, runs: &Runs) -> Parts {
    let mut parts = Parts::new();
    for (index, run) in runs.puzzles.iter().enumerate() {
        let chapter = book.puzzles[run.puzzles.start].chapter;
        if book.chapters[chapter].start == run.puzzles.start
            && !book.design.classroom
            && (!book.design.compact || !book.design.chapters[chapter].text.is_empty())
        {
            parts.push((Part::Opener(chapter), true));
        }
        parts.push((Part::Puzzles(index), false));
    }
    parts
}

fn key(book: &Manuscript, runs: &Runs) -> Parts {
    let design = book.design;
    let mut parts = match design.hints {
        Hints::None => Parts::new(),
        Hints::Short => vec![(Part::ShortHints, true)],
        Hints::Full => vec![(Part::FullHints, true)],
    };
    let has_techniques = book.full_hints.names_techniques();
    parts.extend(has_techniques.then_some((Part::Techniques, false)));
    parts.extend((!design.classroom && !design.compact).then_some((Part::AnswersOpener, true)));
    parts.extend((0..runs.answers.len()).map(|run| (Part::Answers(run), false)));
    parts
}

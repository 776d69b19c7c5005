//! The second step of a build: the pages of one edition.
//!
//! The pages are planned here and not by typst, which would have to lay the book out several times
//! to settle its references. Each part is typeset once, by itself, with its final page numbers.

mod distinctions;

mod full_hints;
mod inputs;

mod landmarks;
mod lesson;
mod manuscript;

mod plan;
mod rehearsal;
mod runs;
mod short_hints;

use std::borrow::Cow;
use std::collections::BTreeMap;

use self::inputs::types::PartContent;
use self::inputs::{Script, picture_width};
use crate::error::{phrase, technical};
use crate::page::inputs::{GridPages, PageInputs};
use crate::page::{Frame, template};

pub(crate) use self::landmarks::Landmark;
use self::manuscript::Manuscript;
use self::plan::{FilePlan, Lengths, Part, Plan, Section};
pub(super) use self::rehearsal::rehearse;
use self::runs::Runs;
use super::cover::Wrap;
use super::file::ExtraPage;
use super::{Book, Files, OUTPUTS, Selection, cover, preflight};
use crate::figure::Figure;
use crate::printer::{INCH, Printer};
use crate::render::typeset::{self, Document, Picture, Template, TypesetJob};
use crate::{Code, Error, Progress, Result};

/// The files of the interior's template. The first is the main one.
pub(super) const TEMPLATES: &[(&str, &str)] = &[
    template!("interior.typ"),
    template!("measures.typ"),
    template!("style.typ"),
    template!("matter.typ"),
    template!("grids.typ"),
    template!("hints.typ"),
    template!("themes/classic.typ"),
    template!("themes/elegant.typ"),
    template!("themes/newsstand.typ"),
    template!("themes/calm.typ"),
    template!("themes/playful.typ"),
];

/// One edition, typeset.
#[derive(Debug, Clone)]
pub(crate) struct Layout {
    /// Single pages in reading order, also for a booklet.
    pub interior: Document,
    /// The hints and answers, if they have a file of their own.
    pub answers: Option<Document>,
    pub cover: Option<Document>,
    pub guide: Option<Document>,
    /// The measures of the cover, if there is one.
    pub wrap: Option<Wrap>,
    /// `YYYY` or `YYYY-MM-DD`.
    pub(super) date: String,
    pub is_bound_right: bool,
    pub warnings: Vec<Error>,
    pub landmarks: Vec<Landmark>,
    /// Whether the pages are single sheets, which face no others.
    pub is_loose: bool,
    /// How a user's template has lost or misplaced a grid. The audit makes it an error.
    pub(super) fault: Option<Error>,
    /// What the documents' placed figures refer to.
    pub(super) figures: Vec<Figure>,
}

impl Layout {
    /// The documents that it has, each under the name of its file.
    pub(crate) fn documents(&self) -> impl Iterator<Item = (&'static str, &Document)> {
        let all = [
            Some(&self.interior),
            self.answers.as_ref(),
            self.cover.as_ref(),
            self.guide.as_ref(),
        ];
        OUTPUTS
            .into_iter()
            .zip(all)
            .filter_map(|(name, it)| Some((name, it?)))
    }
}

/// Typesets the book, or an edition of it, with puzzles that were chosen for it.
pub(crate) fn lay_out(
    book: &Book,
    selection: &Selection,
    edition: Option<&str>,
    files: &dyn Files,
    progress: &dyn Progress,
) -> Result<Layout> {
    let design = book.edition(edition)?;
    let manuscript = Manuscript::new(design, &selection.puzzles, &selection.lock.date, files)?;
    let mut compositor = Compositor {
        book: &manuscript,
        progress,
        flowed: BTreeMap::new(),
    };
    let script = compositor.settle()?;
    script.plan.check_length(design, &script.runs)?;
    let interior = compositor.bind(&script, &script.plan.interior)?;
    let answers = script
        .plan
        .key
        .as_ref()
        .map(|key| compositor.bind(&script, key));
    let answers = answers.transpose()?;
    let fault = check_as_planned(&script, &interior, answers.as_ref()).err();

    let mut warnings = script.runs.warnings.clone();
    warnings.extend(manuscript.design.imprint.isbn_warning.clone());
    warnings.extend(manuscript.design.words_warning.clone());
    warnings.extend(design.side_warning.clone());
    let rules = manuscript
        .rule_set()
        .iter()
        .filter(|it| !it.variant().traits.is_houses);
    warnings.extend(rules.filter_map(|rule| design.words.warning_of_rule(rule)));
    warnings.extend(preflight::unlisted(
        manuscript.design,
        interior.page_count(),
    ));
    warnings.extend(coarse_pictures(&script));
    let wrap = cover::typeset(
        design,
        manuscript.motif(),
        interior.page_count(),
        &manuscript.fonts,
        files,
        &mut warnings,
    )?;
    for document in [&interior].into_iter().chain(&answers).chain(&wrap.cover) {
        for warning in document.warnings() {
            warnings.extend((!warnings.contains(warning)).then(|| warning.clone()));
        }
    }
    Ok(Layout {
        interior,
        answers,
        cover: wrap.cover,
        guide: wrap.guide,
        wrap: wrap.wrap,
        date: manuscript.date.into(),
        is_bound_right: design.is_bound_right,
        warnings,
        landmarks: landmarks::landmarks(&script),
        is_loose: design.classroom && !design.booklet && !design.printer.binds(),
        fault,
        figures: manuscript.figures,
    })
}

struct Compositor<'a> {
    book: &'a Manuscript<'a>,
    progress: &'a dyn Progress,
    /// The flowing parts, with the inputs that they were typeset from.
    flowed: BTreeMap<Part, ((Frame, usize, PartContent), Document)>,
}

impl<'a> Compositor<'a> {
    /// Plans the book until the margins suit its length, and each text has the pages that it takes.
    fn settle(&mut self) -> Result<Script<'a>> {
        let (book, design) = (self.book, self.book.design);
        let (mut pages, mut lengths) = (0, Lengths::new());
        // Each round learns a length or widens a margin; only a template can undo that.
        for _ in 0..8 * (design.chapters.len() + design.pages.len() + 8) {
            let (frame, widest_number) = (design.frame(pages)?, pages.max(999));
            let runs = Runs::new(book, &frame, widest_number)?;
            let plan = Plan::new(book, &runs, &lengths);
            let planned = plan.interior.pages.max(pages);
            if design.frame(planned)? != frame || planned.ilog10() > widest_number.ilog10() {
                pages = planned;
                continue;
            }
            let script = Script {
                book,
                frame,
                figure_pages: plan.figure_pages(&runs),
                runs,
                plan,
            };
            match self.first_surprise(&script)? {
                Some((part, length)) => lengths.insert(part, length),
                None => return Ok(script),
            };
        }
        Err(
            Error::new("the length of a part keeps changing with its page number")
                .hint("the template must give a part as many pages on the left as on the right"),
        )
    }

    /// Typesets the flowing parts, up to one that is not as long as planned.
    fn first_surprise(&mut self, script: &Script) -> Result<Option<(Part, usize)>> {
        let mut sections: Vec<_> = script
            .plan
            .sections()
            .filter(|it| it.part.flows())
            .collect();
        // Every other part moves the numbers in the contents.
        sections.sort_by_key(|section| section.part == Part::Contents);
        for section in sections {
            let inputs = (script.frame, section.first, script.content(section));
            if (self.flowed.get(&section.part)).is_none_or(|(known, _)| *known != inputs) {
                let document = match &inputs.2 {
                    PartContent::Hints(part) => {
                        self.typeset_short_hints(script, section.first, part)
                    }
                    part @ (PartContent::FullHints(_) | PartContent::Techniques(_)) => {
                        self.typeset_full_hints(script, section.first, part)
                    }
                    part => self.typeset_text(script, section.first, part),
                }?;
                self.flowed.insert(section.part, (inputs, document));
            }
            let length = self.flowed[&section.part].1.page_count();
            if length != section.pages {
                return Ok(Some((section.part, length)));
            }
        }
        Ok(None)
    }

    /// Sets a part that starts on the page `first`.
    fn typeset(&self, script: &Script, first: usize, content: &PartContent) -> Result<Document> {
        self.progress.checkpoint()?;
        let (book, design) = (self.book, self.book.design);
        let main = design.template.as_ref().map(|template| template.path());
        let read = |path: &str| book.files.read(path);
        let template = match &main {
            Some(main) => Template::User { main, read: &read },
            None => Template::Embedded(TEMPLATES),
        };
        let mut words = Cow::Borrowed(design.words.all());
        if let PartContent::HowToPlay(lesson) = content
            && let Some(logic) = &lesson.body.logic
        {
            words.to_mut().insert("logic".into(), logic.clone());
        }
        let publication = script.publication();
        let inputs = PageInputs::new(&publication, &script.frame, &words, (first, content));
        let document = typeset::typeset(&TypesetJob {
            figures: &book.figures,
            codes: &book.links,
            pictures: &book.pictures,
            least: script.frame.least,
            press: design.is_for_press(),
            title: &design.imprint.title,
            author: &design.imprint.author,
            ..TypesetJob::new(template, &inputs, &book.fonts)
        });
        document.map_err(|error| book.blame(error, design.template.as_ref()))
    }

    /// A flowing part, in the fullest wording that takes no other number of pages.
    fn typeset_text(&self, script: &Script, first: usize, part: &PartContent) -> Result<Document> {
        let plain = self.typeset(script, first, part)?;
        for part in distinctions::worded(self.book, part) {
            let fuller = self.typeset(script, first, &part)?;
            if fuller.page_count() == plain.page_count() {
                return Ok(fuller);
            }
        }
        Ok(plain)
    }

    fn typeset_grids(&self, script: &Script, section: &Section) -> Result<Document> {
        let (pages, kind): (_, fn(GridPages) -> PartContent) = match script.content(section) {
            PartContent::Puzzles(pages) => (pages, PartContent::Puzzles),
            PartContent::Answers(pages) => (pages, PartContent::Answers),
            other => return self.typeset(script, section.first, &other),
        };
        let mut document = Document::default();
        for (first, batch) in pages.batches() {
            document.append(self.typeset(script, first, &kind(batch))?);
        }
        Ok(document)
    }

    /// Puts the parts of a volume together, with blank pages where the plan has none.
    fn bind(&mut self, script: &Script, volume: &FilePlan) -> Result<Document> {
        let blank = self.typeset(script, 1, &PartContent::Blank)?;
        let pad =
            |bound: &mut Document, count| (0..count).for_each(|_| bound.append(blank.clone()));
        let (mut bound, mut done) = (Document::default(), 0);
        for section in &volume.sections {
            self.progress
                .report("Typesetting", done as u64, Some(volume.pages as u64));
            pad(&mut bound, section.first - 1 - done);
            bound.append(match self.flowed.remove(&section.part) {
                Some((_, document)) => document,
                None => self.typeset_grids(script, section)?,
            });
            done = section.first - 1 + section.pages;
        }
        pad(&mut bound, volume.pages - done);
        let design = self.book.design;
        if design.is_for_press() {
            bound.flatten_pictures(design.ink);
        }
        Ok(bound)
    }
}

/// A user's template must put each grid, whole, on the page that the book refers to.
fn check_as_planned(
    script: &Script,
    interior: &Document,
    answers: Option<&Document>,
) -> Result<()> {
    let blame = |error| (script.book).blame(error, script.book.design.template.as_ref());
    let mut all = interior.clone();
    answers.inspect(|&answers| all.append(answers.clone()));
    all.check_placed(script.figure_pages.len()).map_err(blame)?;

    let placed = interior
        .placed()
        .iter()
        .chain(answers.into_iter().flat_map(Document::placed));
    let mut planned = placed.filter_map(|it| Some((it.page, *script.figure_pages.get(it.figure)?)));
    let (pages, expected) = (interior.page_count(), script.plan.interior.pages);
    let fault = match planned.find(|(page, planned)| page != planned) {
        Some((page, planned)) => format!("a grid is on page {page}, and belongs on page {planned}"),
        None if pages != expected => format!("the book has {pages} pages, and not {expected}"),
        None => return Ok(()),
    };
    Err(blame(Error::failed(Code::Template, fault))
        .hint("the template must make one page of each of `part.pages`"))
}

fn coarse_pictures(script: &Script) -> Vec<Error> {
    let design = script.book.design;
    let pages = design.pages.iter().filter(|page| page.picture.is_some());
    let warning = |(page, picture): (&ExtraPage, &Picture)| {
        let inches = picture_width(page, picture, &script.frame) / INCH;
        let (dpi, least) = (
            (f64::from(picture.pixels()?.0) / inches).round(),
            Printer::LEAST_DPI,
        );
        let spot = &page.picture.as_ref()?.spot;
        (design.printer.binds() && dpi < least).then(|| {
            (spot.error(format!(
                "this picture prints at {dpi} dpi, and needs {least} to be sharp"
            )))
            .advise(phrase![
                "use one with more pixels, or ",
                technical("give the page a smaller `width`", "print it smaller")
            ])
        })
    };
    pages
        .zip(&script.book.pictures)
        .filter_map(warning)
        .collect()
}

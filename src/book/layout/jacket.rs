//! The cover of an edition, sized for its printer and its real page count.

use super::manuscript::{self, Manuscript};
use crate::book::Files;
use crate::book::cover::{self, Cover, Wrap};
use crate::book::file::Design;
use crate::figure::Symbols;
use crate::printer::{INCH, Printer};
use crate::render::typeset::{Document, Fonts, Template};
use crate::solve::{Proven, prove};
use crate::{Error, Result};

#[derive(Default)]
pub(super) struct Jacket {
    pub cover: Option<Document>,
    pub guide: Option<Document>,
    pub spine: Option<f64>,
}

pub(super) fn typeset(
    book: &Manuscript,
    pages: usize,
    warnings: &mut Vec<Error>,
) -> Result<Jacket> {
    let design = book.design;
    if !design.printer.binds() {
        return Ok(Jacket::default());
    }
    let Some(spine) = spine(design, pages) else {
        let printer = design.printer.title();
        let message =
            format!("there is no cover yet: {printer} publishes no formula for the spine");
        warnings.push(design.printer_spot.error(message).hint(format!(
            "get its cover template for {pages} pages, and write that spine's width \
             under [cover], as in spine-width = \"0.25in\""
        )));
        return Ok(Jacket::default());
    };
    let wrap = wrap(design, pages, spine);
    let guide = design.cover.guide.then(|| cover::guide(&wrap));
    Ok(Jacket {
        cover: Some(typeset_cover(
            design,
            Contents::of(book),
            wrap,
            &book.fonts,
            book.files,
        )?),
        guide: guide.transpose()?,
        spine: Some(spine),
    })
}

fn wrap(design: &Design, pages: usize, spine: f64) -> Wrap {
    let barcode = design.printer.barcode();
    Wrap {
        width: design.trim.width(),
        height: design.trim.height(),
        spine,
        bleed: Printer::COVER_BLEED,
        safe: design
            .printer
            .least_margins(pages)
            .outside
            .max(0.375 * INCH),
        spine_text: design.printer.spine_text_clearance(pages, spine),
        barcode: (barcode.width, barcode.height),
        barcode_inset: barcode.inset,
        pages,
    }
}

/// Refuses a text that the built-in cover cannot hold or the fonts lack, whatever the puzzles.
pub(in crate::book) fn check(design: &Design, files: &dyn Files) -> Result<()> {
    let pages = *design
        .printer
        .page_counts(design.trim, design.paper)?
        .start();
    let spine = spine(design, pages).filter(|_| design.printer.binds());
    // A user's template may need the real puzzle, or the real spine.
    let Some(spine) = spine.filter(|_| design.cover.template.is_none()) else {
        return Ok(());
    };
    let contents = Contents {
        puzzle: &prove(&"1... ..2. .3.. ...4".parse()?).expect("it has one solution"),
        symbols: Symbols::default(),
        // The shortest that a tagline can be, so that it takes room from no text that will fit.
        tagline: "1".into(),
    };
    let fonts = manuscript::fonts(&design.fonts, files)?;
    typeset_cover(design, contents, wrap(design, pages, spine), &fonts, files).map(drop)
}

fn spine(design: &Design, pages: usize) -> Option<f64> {
    (design.cover.spine_width).or(design.printer.spine(pages, design.paper))
}

/// What a cover takes from the puzzles.
struct Contents<'a> {
    puzzle: &'a Proven,
    symbols: Symbols,
    tagline: String,
}

impl<'a> Contents<'a> {
    fn of(book: &Manuscript<'a>) -> Self {
        let is_nine = |&at: &usize| book.rules(at).shape().size() == 9;
        let shown = (0..book.puzzles.len()).find(is_nine).unwrap_or(0);
        Self {
            puzzle: &book.puzzles[shown].proven,
            symbols: book.look(shown).style.symbols,
            tagline: book.tagline(),
        }
    }
}

fn typeset_cover(
    design: &Design,
    contents: Contents,
    wrap: Wrap,
    fonts: &Fonts,
    files: &dyn Files,
) -> Result<Document> {
    let (imprint, wishes) = (&design.imprint, &design.cover);
    let picture = (wishes.picture.as_ref()).map(|it| manuscript::picture(it, files));
    let picture = picture.transpose()?;
    let main = wishes.template.as_ref().map(|template| template.path());
    let read = |path: &str| files.read(path);
    let document = cover::typeset(&Cover {
        title: &imprint.title,
        subtitle: &imprint.subtitle,
        author: &imprint.author,
        series: &imprint.series,
        volume: &imprint.volume_in(&design.words),
        volume_number: imprint.volume.parse().ok(),
        blurb: &wishes.blurb,
        tagline: wishes.tagline.as_ref().unwrap_or(&contents.tagline),
        language: design.words.language(),
        puzzle: contents.puzzle,
        symbols: contents.symbols,
        color: wishes.color,
        picture: picture.as_ref(),
        text: !wishes.without_text,
        template: (main.as_ref()).map(|main| Template::User { main, read: &read }),
        fonts,
        wrap,
    });
    document.map_err(|error| design.blame(error, fonts, wishes.template.as_ref()))
}

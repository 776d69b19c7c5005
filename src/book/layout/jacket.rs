//! The cover of an edition, sized for its printer and its real page count.

use super::manuscript::{self, Manuscript};
use crate::book::cover::{self, Cover, Wrap};
use crate::book::file::Design;
use crate::printer::{INCH, Printer};
use crate::render::typeset::{Document, Template};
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
    let Some(spine) = (design.cover.spine_width).or(design.printer.spine(pages, design.paper))
    else {
        let printer = design.printer.title();
        let message =
            format!("there is no cover yet: {printer} publishes no formula for the spine");
        warnings.push(design.printer_spot.error(message).hint(format!(
            "get its cover template for {pages} pages, and write that spine's width \
             under [cover], as in spine-width = \"0.25in\""
        )));
        return Ok(Jacket::default());
    };
    let guide = design
        .cover
        .guide
        .then(|| cover::guide(&wrap(design, pages, spine)));
    Ok(Jacket {
        cover: Some(typeset_cover(book, wrap(design, pages, spine))?),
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

fn typeset_cover(book: &Manuscript, wrap: Wrap) -> Result<Document> {
    let (imprint, wishes) = (&book.design.imprint, &book.design.cover);
    let is_nine = |&at: &usize| book.rules(at).shape().size() == 9;
    let shown = (0..book.puzzles.len()).find(is_nine).unwrap_or(0);
    let picture = wishes
        .picture
        .as_ref()
        .map(|it| manuscript::picture(it, book.files));
    let picture = picture.transpose()?;
    let main = wishes.template.as_ref().map(|template| template.path());
    let read = |path: &str| book.files.read(path);
    let document = cover::typeset(&Cover {
        title: &imprint.title,
        subtitle: &imprint.subtitle,
        author: &imprint.author,
        series: &imprint.series,
        volume: &book.volume(),
        volume_number: imprint.volume.parse().ok(),
        blurb: &wishes.blurb,
        tagline: &wishes.tagline.clone().unwrap_or_else(|| book.tagline()),
        language: book.design.words.language(),
        puzzle: &book.puzzles[shown].proven,
        symbols: book.look(shown).style.symbols,
        color: wishes.color,
        picture: picture.as_ref(),
        text: !wishes.without_text,
        template: (main.as_ref()).map(|main| Template::User { main, read: &read }),
        fonts: &book.fonts,
        wrap,
    });
    document.map_err(|error| book.blame(error, wishes.template.as_ref()))
}

//! A cover: back, spine and front on one sheet.
//!
//! The design, the page count and a puzzle go in; the inputs of the template follow from them.

pub(super) mod barcode;
mod inputs;
mod picture;
mod wrap;

use super::file::Design;
use super::{Files, assets};
use crate::error::{phrase, technical};
use crate::figure::{Figure, Ink, Least, PictureSet, Style, Symbols};
use crate::page::template;
use crate::render::typeset::{self, Document, Fonts, Template, TypesetJob};
use crate::solve::{Proven, prove};
use crate::{Code, Error, Result};
use inputs::{CoverInputs, GuideInputs};
use picture::BleedPicture;
pub(crate) use wrap::Wrap;

/// The files of the built-in design, the main one first.
pub(crate) const TEMPLATES: &[(&str, &str)] = &[
    template!("cover.typ"),
    template!("cover-parts.typ"),
    template!("cover-art.typ"),
    template!("covers/classic.typ"),
    template!("covers/elegant.typ"),
    template!("covers/newsstand.typ"),
    template!("covers/calm.typ"),
    template!("covers/playful.typ"),
];

const GUIDE: &[(&str, &str)] = &[template!("cover-guide.typ")];

/// The strictest of the printers' limits.
const LEAST: Least = Least {
    line_pt: 0.75,
    type_pt: 7.0,
};

/// What a cover takes from the puzzles.
pub(super) struct CoverMotif<'a> {
    /// The puzzle that the design is drawn from.
    pub puzzle: &'a Proven,
    /// Another like it, for a design that shows two.
    pub second: Option<&'a Proven>,
    pub symbols: Symbols,
    pub pictures: Option<PictureSet>,
    /// How many puzzles the book has.
    pub count: usize,
    /// What is inside, unless the book has its own words for that.
    pub tagline: String,
}

/// None of these, where the book has no cover.
#[derive(Default)]
pub(super) struct Cover {
    pub cover: Option<Document>,
    /// A sheet of the cover's size that shows its folds, bleed, safe areas and barcode.
    pub guide: Option<Document>,
    pub wrap: Option<Wrap>,
}

/// The cover of a book of so many pages.
pub(super) fn typeset(
    design: &Design,
    motif: CoverMotif,
    pages: usize,
    fonts: &Fonts,
    files: &dyn Files,
    warnings: &mut Vec<Error>,
) -> Result<Cover> {
    if !design.has_cover {
        return Ok(Cover::default());
    }
    let wrap = Wrap::new(design, pages);
    let cover = match sheet(design, &motif, wrap, fonts, files) {
        Err(why) if is_unasked(design, &wrap) => {
            warnings.push(why.hint("until that is mended, the book has no cover"));
            return Ok(Cover::default());
        }
        cover => cover?,
    };
    if wrap.is_estimated {
        let printer = design.printer.title();
        let message =
            format!("the width of the spine is an estimate: {printer} publishes no formula");
        warnings.push(design.printer_spot.error(message).advise(phrase![
            format!("get its cover template for {pages} pages, and write that spine's width "),
            technical(
                "under [cover], as in spine-width = \"0.25in\"",
                "under “Cover picture and spine”, as in 0.25in"
            )
        ]));
    }
    let guide = || {
        typeset::typeset(&TypesetJob {
            title: "Cover guide",
            ..TypesetJob::new(
                Template::Embedded(GUIDE),
                &GuideInputs::new(wrap),
                &Fonts::default(),
            )
        })
    };
    Ok(Cover {
        cover: Some(cover),
        guide: design.cover.guide.then(guide).transpose()?,
        wrap: Some(wrap),
    })
}

/// Whether the first release made no cover for this book. One that fails must not stop it now.
fn is_unasked(design: &Design, wrap: &Wrap) -> bool {
    (wrap.is_estimated || !design.printer.binds())
        && design.binding.is_none()
        && design.cover.is_printed.is_none()
}

/// Refuses a text that the built-in cover cannot hold or the fonts lack, whatever the puzzles.
pub(super) fn check(design: &Design, files: &dyn Files) -> Result<()> {
    let wrap = Wrap::new(design, *design.page_counts()?.start());
    // A user's template may need the real puzzle, or the real spine.
    if !design.has_cover || design.cover.template.is_some() || is_unasked(design, &wrap) {
        return Ok(());
    }
    let motif = CoverMotif {
        puzzle: &prove(&"1... ..2. .3.. ...4".parse()?).expect("it has one solution"),
        second: None,
        symbols: Symbols::default(),
        pictures: None,
        count: 1,
        // The shortest that a tagline can be, so that it takes room from no text that will fit.
        tagline: "1".into(),
    };
    sheet(design, &motif, wrap, &assets::fonts(design, files)?, files).map(drop)
}

/// The cover as one page in printing inks. Its warnings tell of a picture that is too coarse.
fn sheet(
    design: &Design,
    motif: &CoverMotif,
    wrap: Wrap,
    fonts: &Fonts,
    files: &dyn Files,
) -> Result<Document> {
    let picture = (design.cover.picture.as_ref())
        .map(|it| assets::picture(it, files))
        .transpose()?;
    let filling = picture.as_ref().map(|it| BleedPicture::new(it, &wrap));
    let own_template = design.cover.template.as_ref();
    let (main, read) = (own_template.map(|it| it.path()), |path: &str| {
        files.read(path)
    });
    let template = match &main {
        Some(main) => Template::User { main, read: &read },
        None => Template::Embedded(TEMPLATES),
    };
    let style = Style {
        symbols: motif.symbols,
        lines: design.style.lines,
        ..Style::default()
    };
    let figure = |puzzle| Figure::puzzle(puzzle, style).dressed(motif.pictures.as_ref());
    let inputs = CoverInputs::new(design, motif, wrap, filling.as_ref());
    let document = typeset::typeset(&TypesetJob {
        figures: &Vec::from_iter([motif.puzzle].into_iter().chain(motif.second).map(figure)),
        pictures: picture.as_slice(),
        least: LEAST,
        press: true,
        title: &design.imprint.title,
        author: &design.imprint.author,
        ..TypesetJob::new(template, &inputs, fonts)
    });
    let document = document.and_then(|it| check_size(&it, &wrap).map(|()| it));
    let mut document = document.map_err(|error| design.blame(error, fonts, own_template))?;
    document.flatten_pictures(Ink::Color);
    barcode::add(&mut document, design, &wrap)?;
    for warning in filling.iter().flat_map(BleedPicture::warnings) {
        document.warn(warning);
    }
    Ok(document)
}

/// A user's template must not make a cover that the printer would refuse.
fn check_size(document: &Document, wrap: &Wrap) -> Result<()> {
    const ROUNDING: f64 = 0.05;
    let (wanted, made) = (wrap.sheet(), document.sheet_size(1));
    let is_right = (wanted.0 - made.0).abs().max((wanted.1 - made.1).abs()) < ROUNDING;
    if document.page_count() == 1 && is_right {
        return Ok(());
    }
    let message = format!(
        "the cover must be one page of {:.1} by {:.1} pt, but the template makes {} of {:.1} by {:.1} pt",
        wanted.0,
        wanted.1,
        document.page_count(),
        made.0,
        made.1,
    );
    Err(Error::failed(Code::Template, message)
        .hint("take the size of the page from `sys.inputs.wrap`"))
}

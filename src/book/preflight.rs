//! What a book's printer may not take, although the book builds.

use super::file::Design;
use crate::audit::{self, Finding, FindingKind};
use crate::figure::Ink;
use crate::model::Place;
use crate::printer::Printer;
use crate::prose::spans;
use crate::render::typeset::{self, Document};
use crate::{Error, Result, scan};

/// A trim or a page count that the printer does not list.
pub(super) fn unlisted(design: &Design, pages: usize) -> impl Iterator<Item = Error> {
    let trim = design.printer.unlisted_trim(design.trim, design.paper);
    let count = design.printer.unlisted_page_count(pages);
    let trim = trim.map(|doubt| design.trim_spot.blame(doubt));
    trim.into_iter()
        .chain(count.map(|doubt| design.printer_spot.blame(doubt)))
}

/// The PDF of a document for a printer that binds, with a warning of each kind of colour that a
/// picture or a template has brought, and that is not fit for it.
pub(super) fn for_the_press(
    name: &str,
    document: &Document,
    design: &Design,
    warnings: &mut Vec<Error>,
) -> Result<Vec<u8>> {
    let mut pdf = document.pdf(typeset::Navigation::None)?;
    let is_cover = name == "cover.pdf";
    if !has_foreign_colors(name, document, design) {
        return Ok(pdf);
    }
    if document.has_pictures() {
        pdf = typeset::without_ink_profiles(&pdf)?;
    }
    let colors = match scan::colors(pdf.clone()) {
        Ok(colors) => colors,
        Err(cause) => {
            let message = format!("the colours are not checked: {}", cause.message());
            warnings.push(Error::new(message).at(Place::file(name)));
            return Ok(pdf);
        }
    };
    let is_black = design.ink == Ink::Black && !is_cover;
    let warning = |finding: Finding| {
        let advice = match (finding.kind, is_black) {
            (_, true) => "a PNG or JPEG on plain paper is converted; so save a drawing as one",
            (FindingKind::ColorSpace, false) => {
                "convert the picture to CMYK in an image editor, and save it as JPEG or PDF"
            }
            (_, false) => "a PNG on a plain ground is flattened; so save a drawing as one",
        };
        (Error::new(finding.message).hint(advice)).at(Place::page(name, finding.page))
    };
    let findings = audit::color_findings(&colors, design.printer);
    warnings.extend(findings.into_iter().map(warning));

    let colored: Vec<usize> = (1..=colors.len())
        .filter(|it| colors[it - 1].has_hue)
        .collect();
    if let Some(&first) = colored.first().filter(|_| is_black) {
        let pages = spans("page", colored);
        let message = format!("the ink is black, and there is colour on {pages}");
        let advice =
            "the printer will turn it grey in its own way; a PNG or JPEG is converted here";
        warnings.push(
            Error::new(message)
                .hint(advice)
                .at(Place::page(name, first)),
        );
    }
    Ok(pdf)
}

/// A standard that the printer asks for, and that the files do not meet.
pub(super) fn standard(design: &Design) -> Option<Error> {
    let hint = "they have embedded fonts and CMYK colours; convert them if the upload refuses them";
    let warning = || Error::new("these files are not PDF/X, which IngramSpark asks for").hint(hint);
    (design.printer == Printer::Ingram).then(warning)
}

/// Whether a document of a book that is bound can have colours that we did not choose.
pub(super) fn has_foreign_colors(name: &str, document: &Document, design: &Design) -> bool {
    let template = match name {
        "cover.pdf" => &design.cover.template,
        "cover-guide.pdf" => &None,
        _ => &design.template,
    };
    design.printer.binds() && (document.has_pictures() || template.is_some())
}

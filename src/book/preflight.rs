//! What a book's printer may not take, although the book builds.

use super::Summary;
use super::file::Design;
use crate::audit::{self, Finding, FindingKind};
use crate::figure::Ink;
use crate::model::Place;
use crate::printer::{KDP_GREATEST_PRICE, Printer};
use crate::prose::spans;
use crate::render::typeset::{self, Document};
use crate::{Code, Error, Result, scan};

/// A trim or a page count that the printer does not list.
pub(super) fn unlisted(design: &Design, pages: usize) -> impl Iterator<Item = Error> {
    let trim = design.printer.unlisted_trim(design.trim, design.paper);
    let count = design
        .printer
        .unlisted_page_count(pages)
        .filter(|_| design.binding.is_none());
    let trim = trim.map(|doubt| design.trim_spot.blame(doubt));
    trim.into_iter()
        .chain(count.map(|doubt| design.printer_spot.blame(doubt)))
}

/// The PDF of a document for a printer that binds, with a warning of each kind of colour that a
/// picture or a template has brought, and that is not fit for it.
pub(super) fn for_the_press(
    name: &str,
    document: &Document,
    (design, date): (&Design, &str),
    warnings: &mut Vec<Error>,
) -> Result<Vec<u8>> {
    let standard = (design.wants_pdf_x() && name != "cover-guide.pdf")
        .then(|| pdf_x(name, document, design, date));
    let is_standard = matches!(standard, Some(Ok(_)));
    let mut pdf =
        match (standard, &design.pdfx) {
            (Some(Ok(pdf)), _) => pdf,
            (Some(Err(why)), Some(asked)) => return Err(asked.spot.blame(why)),
            (failure, _) => {
                warnings.extend(failure.and_then(Result::err).map(|it| {
                    it.hint("it is written as a plain PDF, which IngramSpark may refuse")
                }));
                document.pdf(typeset::Navigation::None)?
            }
        };
    let is_cover = name == "cover.pdf";
    if !has_foreign_colors(name, document, design) {
        return Ok(pdf);
    }
    if document.has_pictures() && !is_standard {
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

fn pdf_x(name: &str, document: &Document, design: &Design, date: &str) -> Result<Vec<u8>> {
    let failure = |why: &str| {
        Error::of(Code::BadValue, format!("{name} cannot be PDF/X: {why}"))
            .hint("save each drawing (SVG or PDF) as a PNG or JPEG, which is converted")
    };
    let pdf = typeset::as_pdf_x(
        &document
            .oldest_pdf()
            .map_err(|why| failure(why.message()))?,
        date,
    )?;
    if !has_foreign_colors(name, document, design) {
        return Ok(pdf);
    }
    let colors = audit::pdf_x_color_faults(&scan::colors(pdf.clone())?)
        .into_iter()
        .map(|it| it.1);
    match colors
        .chain(scan::pdf_x_faults(&pdf).into_iter().flatten())
        .next()
    {
        Some(fault) => Err(failure(&format!("it {fault}"))),
        None => Ok(pdf),
    }
}

/// What the printer will not take of a book's price, or will miss in its files.
pub(super) fn last_doubts(design: &Design, summary: &Summary) -> Vec<Error> {
    let mut doubts = Vec::new();
    if let Some((price, costs)) = design.imprint.price.as_ref().zip(summary.costs)
        && price.value.currency() == "USD"
        && costs.royalty.is_none()
    {
        let message = format!(
            "KDP takes a price from {} to {KDP_GREATEST_PRICE} for this book",
            costs.least_price
        );
        doubts.push(price.spot.error(message).hint("change the price"));
    }
    if let Some(pdfx) = design
        .pdfx
        .as_ref()
        .filter(|it| !it.value && design.printer == Printer::Ingram)
    {
        doubts.push(
            pdfx.spot
                .error("these files are not PDF/X, which IngramSpark asks for"),
        );
    }
    doubts
}

/// Whether a document of a book that is bound can have colours that we did not choose.
pub(super) fn has_foreign_colors(name: &str, document: &Document, design: &Design) -> bool {
    let template = match name {
        "cover.pdf" => &design.cover.template,
        "cover-guide.pdf" => &None,
        _ => &design.template,
    };
    design.is_for_press() && (document.has_pictures() || template.is_some())
}

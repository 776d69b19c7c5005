//! The last step of a build: the PDFs, their audit, and the new lock.

use super::file::Design;
use super::{Book, Built, Layout, Options, Selection, Summary, listing, preflight, read_back};
use crate::error::{Control, phrase};
use crate::figure::Figure;
use crate::model::Place;

use crate::render::typeset::{Document, Navigation, bound_on_the_right};
use crate::scan::Scan;
use crate::{Code, Error, Progress, Result, audit};

/// The files that a build can make.
pub(crate) const OUTPUTS: [&str; 4] = [
    "interior.pdf",
    "answers.pdf",
    "cover.pdf",
    "cover-guide.pdf",
];

/// Turns a layout into PDFs. `options.edition` must be the edition that was laid out.
pub(crate) fn finish(
    book: &Book,
    selection: &Selection,
    layout: Layout,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Built> {
    let edition = options.edition.as_deref();
    let design = book.edition(edition)?;
    let summary = Summary::new(book, selection, &layout, edition)?;
    let mut warnings = [selection.warnings(), &layout.warnings].concat();
    match layout.fault.clone() {
        Some(fault) if options.audit => return Err(fault),
        fault => warnings.extend(fault),
    }
    if options.locked {
        refuse_changes(&summary).map_err(|it| it.at(Place::file(book.lock_name())))?;
    }
    let listing = options
        .listing
        .then(|| listing::files(design, &layout, &summary))
        .transpose()?;
    let interior = match design.booklet {
        true => layout.interior.booklet(design.is_bound_right),
        false => layout.interior,
    };
    // A desk printer has no paper as wide as two pages, but for those of a booklet.
    let cover = layout.cover.zip(layout.wrap).map(|(sheet, wrap)| {
        match design.printer.binds() || design.booklet {
            true => sheet,
            false => sheet.strips(&[wrap.front_x, wrap.back_x], wrap.width),
        }
    });
    let documents = [Some(interior), layout.answers, cover, layout.guide];
    let mut files = Vec::new();
    for (name, document) in OUTPUTS.into_iter().zip(documents) {
        if let Some(document) = document {
            let audited = options.audit && !name.starts_with("cover");
            let figures = audited.then_some(&layout.figures[..]);
            files.push((
                name.to_owned(),
                press(
                    name,
                    document,
                    (design, &layout.date),
                    figures,
                    &mut warnings,
                    progress,
                )?,
            ));
        }
    }
    files.extend(listing.into_iter().flatten());
    warnings.extend(preflight::last_doubts(design, &summary));
    Ok(Built {
        files,
        lock: selection.lock_text(book, edition, Some(summary.pages)),
        checklist: super::checklist(book, &summary, edition)?,
        summary,
        warnings,
    })
}

/// The warnings that [`finish`] would give without an audit. It writes only the PDFs that can add one.
pub(crate) fn foresee(
    book: &Book,
    selection: &Selection,
    layout: &Layout,
    edition: Option<&str>,
) -> Result<Vec<Error>> {
    let design = book.edition(edition)?;
    let mut warnings = [
        selection.warnings(),
        &layout.warnings,
        layout.fault.as_slice(),
    ]
    .concat();
    for (name, document) in layout.documents() {
        if preflight::has_foreign_colors(name, document, design) {
            preflight::for_the_press(name, document, (design, &layout.date), &mut warnings)?;
        }
    }
    warnings.extend(preflight::last_doubts(
        design,
        &Summary::new(book, selection, layout, edition)?,
    ));
    Ok(warnings)
}

/// The PDF of a document, read back and compared with the `figures` if they are given.
fn press(
    name: &str,
    document: Document,
    (design, date): (&Design, &str),
    figures: Option<&[Figure]>,
    warnings: &mut Vec<Error>,
    progress: &dyn Progress,
) -> Result<Vec<u8>> {
    progress.checkpoint()?;
    progress.report("Writing the PDF", 0, None);
    let mut pdf = match design.is_for_press() {
        true => preflight::for_the_press(name, &document, (design, date), warnings)?,
        false => document.pdf(Navigation::Links)?,
    };
    if design.is_bound_right && !design.booklet && !name.starts_with("cover") {
        pdf = bound_on_the_right(&pdf)?;
    }
    let Some(figures) = figures else {
        return Ok(pdf);
    };
    let placed = document.placed().to_vec();
    // The audit can then use the memory of the pages.
    drop(document);
    let scan = read_back::verify(name, pdf.clone(), &placed, figures, progress)?;
    if design.printer.binds() && name == OUTPUTS[0] {
        check_for_printer(&scan, design)?;
    }
    Ok(pdf)
}

/// A user's template or picture can break rules that the built-in pages keep.
fn check_for_printer(scan: &Scan, design: &Design) -> Result<()> {
    let binding = design.binding.as_ref().map(|it| it.value);
    let order = audit::PrintOrder {
        printer: design.printer,
        binding,
        is_bound_right: design.is_bound_right,
    };
    match audit::printing_faults(scan.pages(), order).first() {
        Some(finding) => Err((Error::failed(Code::ReadBack, finding.message.as_str())
            .at(scan.place(finding.page)))
        .advise(phrase![
            "mend the template or the picture; ",
            Control::Off("audit"),
            " writes the book as it is"
        ])),
        None => Ok(()),
    }
}

fn refuse_changes(summary: &Summary) -> Result<()> {
    let change = match summary.pages_before {
        _ if summary.added + summary.dropped > 0 || summary.renumbered => {
            let changes = summary.changes().unwrap_or_default();
            format!("the puzzles would differ from those of the lock: {changes}")
        }
        Some(before) if before != summary.pages => {
            format!(
                "the page count would change from {before} to {}",
                summary.pages
            )
        }
        _ => return Ok(()),
    };
    Err(Error::failed(Code::DiffersFromLock, change).advise(phrase![
        "undo the change, or build without ",
        Control::Setting("locked")
    ]))
}

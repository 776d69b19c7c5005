//! The last step of a build: the PDFs, their audit, and the new lock.

use super::file::Design;
use super::{Book, Built, Layout, Options, Selection, Summary, preflight, read_back};
use crate::error::{Control, phrase};
use crate::figure::Figure;
use crate::model::Place;
use crate::printer::Printer;
use crate::render::typeset::{Document, Navigation};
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
    match layout.fault {
        Some(fault) if options.audit => return Err(fault),
        fault => warnings.extend(fault),
    }
    if options.locked {
        refuse_changes(&summary).map_err(|it| it.at(Place::file(book.lock_name())))?;
    }
    let interior = if design.booklet {
        layout.interior.booklet()
    } else {
        layout.interior
    };
    let documents = [Some(interior), layout.answers, layout.cover, layout.guide];
    let mut files = Vec::new();
    for (name, document) in OUTPUTS.into_iter().zip(documents) {
        if let Some(document) = document {
            let audited = options.audit && !name.starts_with("cover");
            let figures = audited.then_some(&layout.figures[..]);
            files.push((
                name.to_owned(),
                press(name, document, design, figures, &mut warnings, progress)?,
            ));
        }
    }
    warnings.extend(preflight::standard(design));
    Ok(Built {
        files,
        lock: selection.lock_text(book, edition, summary.pages),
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
            preflight::for_the_press(name, document, design, &mut warnings)?;
        }
    }
    warnings.extend(preflight::standard(design));
    Ok(warnings)
}

/// The PDF of a document, read back and compared with the `figures` if they are given.
fn press(
    name: &str,
    document: Document,
    design: &Design,
    figures: Option<&[Figure]>,
    warnings: &mut Vec<Error>,
    progress: &dyn Progress,
) -> Result<Vec<u8>> {
    progress.checkpoint()?;
    progress.report("Writing the PDF", 0, None);
    let pdf = match design.printer.binds() {
        true => preflight::for_the_press(name, &document, design, warnings)?,
        false => document.pdf(Navigation::Links)?,
    };
    let Some(figures) = figures else {
        return Ok(pdf);
    };
    let placed = document.placed().to_vec();
    // The audit can then use the memory of the pages.
    drop(document);
    let scan = read_back::verify(name, pdf.clone(), &placed, figures, progress)?;
    if design.printer.binds() && name == OUTPUTS[0] {
        check_for_printer(&scan, design.printer)?;
    }
    Ok(pdf)
}

/// A user's template or picture can break rules that the built-in pages keep.
fn check_for_printer(scan: &Scan, printer: Printer) -> Result<()> {
    match audit::printing_faults(scan.pages(), printer).first() {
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

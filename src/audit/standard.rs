//! A file against PDF/X-1a:2001.

use super::{Finding, FindingKind};
use crate::prose::spans;
use crate::scan::{Colors, Scan};

pub(super) fn check(scan: &Scan, is_required: bool) -> Vec<Finding> {
    let finding = |(page, fault)| {
        Finding::new(
            FindingKind::PdfX,
            page,
            format!("the file is not PDF/X-1a: it {fault}"),
        )
    };
    let Some(structure) = &scan.pdf_x_faults else {
        return Vec::from_iter(is_required.then(|| finding((1, "does not say that it is".into()))));
    };
    let colors: Vec<_> = scan.pages().iter().map(|it| it.measures.colors).collect();
    let unembedded = scan
        .pages()
        .iter()
        .position(|it| !it.measures.missing_fonts.is_empty());
    let fonts = unembedded.map(|index| (index + 1, "has a font that is not embedded".into()));
    let structure = structure.iter().map(|fault| (1, fault.clone()));
    structure
        .chain(color_faults(&colors))
        .chain(fonts)
        .map(finding)
        .collect()
}

/// Each kind of colour that the standard bars, with its first page, as the end of a sentence that starts "it".
pub(crate) fn color_faults(pages: &[Colors]) -> Vec<(usize, String)> {
    let fault = |what: &str, has: fn(&Colors) -> bool| {
        let numbers: Vec<_> = (1..)
            .zip(pages)
            .filter(|it| has(it.1))
            .map(|it| it.0)
            .collect();
        Some((
            *numbers.first()?,
            format!("has {what} on {}", spans("page", numbers)),
        ))
    };
    let faults = [
        fault("RGB or ICC colour", |it| it.has_rgb || it.has_profile),
        fault("transparency", |it| it.has_transparency),
    ];
    faults.into_iter().flatten().collect()
}

//! The pages against a printer's rules.

use super::{Finding, FindingKind};
use crate::printer::{INCH, Paper, Printer, Trim};
use crate::scan::{Page, Rectangle};

/// What rounding in a PDF may take off a type size or a line weight, in points.
const ROUNDING: f64 = 0.01;
/// How far ink may stray into a margin, in points: a letter can overhang its place.
const OVERHANG: f64 = 0.5;
/// The bleed of an interior, at the printers where it is a choice.
const BLEED: f64 = 0.125 * INCH;

/// Sizes so common that a page which has one is taken to have no bleed.
const USUAL_TRIMS: &[Trim] = &[
    Trim::A4,
    Trim::A5,
    Trim::LETTER,
    Trim::inches(5.0, 8.0),
    Trim::inches(5.5, 8.5),
    Trim::inches(6.0, 9.0),
    Trim::inches(7.0, 10.0),
    Trim::inches(8.0, 10.0),
    Trim::inches(8.5, 8.5),
];

pub(super) fn check(pages: &[Page], printer: Printer) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(sizes(pages, printer));
    findings.extend(page_count(pages, printer));
    let mut fonts = Vec::new();
    for (number, page) in (1..).zip(pages) {
        findings.extend(margins(page, number, pages.len(), printer));
        findings.extend(fineness(page, number, printer));
        for font in &page.measures.missing_fonts {
            if !fonts.contains(&font) {
                fonts.push(font);
                let message = format!("the font {font} is not embedded");
                findings.push(Finding::new(FindingKind::FontNotEmbedded, number, message));
            }
        }
    }
    findings
}

fn size(of: Rectangle) -> Trim {
    Trim::points(of.width, of.height)
}

fn is_usual(width: f64, height: f64) -> bool {
    USUAL_TRIMS
        .iter()
        .any(|usual| usual.is_about(Trim::points(width, height)))
}

/// The page after cutting: its trim box, or else what its size suggests.
fn trimmed(page: &Page, number: usize, printer: Printer) -> Rectangle {
    let less = |left: f64, right: f64, ends: f64| Rectangle {
        x: left,
        y: ends,
        width: page.width - left - right,
        height: page.height - 2.0 * ends,
    };
    page.measures.trim.unwrap_or_else(|| {
        if is_usual(page.width, page.height) {
            less(0.0, 0.0, 0.0)
        } else if printer.bleed() == 0.0 && is_usual(page.width - BLEED, page.height - 2.0 * BLEED)
        {
            // No bleed at the binding.
            let left = if number.is_multiple_of(2) { BLEED } else { 0.0 };
            less(left, BLEED - left, BLEED)
        } else {
            less(printer.bleed(), printer.bleed(), printer.bleed())
        }
    })
}

fn sizes(pages: &[Page], printer: Printer) -> Vec<Finding> {
    let finding = |page, message| Finding::new(FindingKind::Trim, page, message);
    let Some(first) = pages.first().filter(|_| printer.binds()) else {
        return Vec::new();
    };
    let trim = trimmed(first, 1, printer);
    let mut findings = Vec::new();
    if let Err(refusal) = printer.page_counts(size(trim), Paper::White) {
        findings.push(finding(1, refusal.message().into()));
    }
    let bleed = (first.width - trim.width).min(first.height - trim.height) / 2.0;
    if bleed < printer.bleed() - OVERHANG {
        let (title, needed) = (printer.title(), inches(printer.bleed()));
        findings.push(finding(
            1,
            format!("{title} needs a bleed of {needed} on every side"),
        ));
    }
    for (number, page) in (1..).zip(pages) {
        let own = size(trimmed(page, number, printer));
        if !own.is_about(size(trim)) {
            let message = format!("the page is {own}, and the first is {}", size(trim));
            findings.push(finding(number, message));
        }
    }
    findings
}

/// A PDF does not say which paper it is for, and white allows the most pages.
fn page_count(pages: &[Page], printer: Printer) -> Option<Finding> {
    let (title, count) = (printer.title(), pages.len());
    let trim = size(trimmed(pages.first()?, 1, printer));
    let allowed = (printer.page_counts(trim, Paper::White))
        .or_else(|_| printer.page_counts(Trim::inches(6.0, 9.0), Paper::White))
        .ok()?;
    // The printer adds a blank page to an odd number.
    let bound = count.next_multiple_of(2);
    let message = if bound < *allowed.start() {
        format!(
            "the book ends at page {count}, and {title} needs {} pages",
            allowed.start()
        )
    } else if bound > *allowed.end() {
        format!(
            "the book has {count} pages, and {title} binds at most {}",
            allowed.end()
        )
    } else if printer.needs_blank_last_page() && bound == count && !pages.last()?.measures.is_blank
    {
        format!("{title} needs the last page to be blank")
    } else {
        return None;
    };
    Some(Finding::new(FindingKind::PageCount, count, message))
}

fn margins(page: &Page, number: usize, count: usize, printer: Printer) -> Option<Finding> {
    let (content, trim) = (page.measures.content?, trimmed(page, number, printer));
    let left = content.x - trim.x;
    let right = trim.width - content.width - left;
    let top = content.y - trim.y;
    let (inside, outside) = if number.is_multiple_of(2) {
        (right, left)
    } else {
        (left, right)
    };
    let least = printer.least_margins(count);
    let sides = [
        ("inside", inside, least.inside),
        ("outside", outside, least.outside),
        ("top", top, least.top),
        ("bottom", trim.height - content.height - top, least.bottom),
    ];
    let narrow = sides
        .into_iter()
        .filter(|(_, margin, least)| *margin < least - OVERHANG);
    let faults: Vec<String> = narrow
        .map(|(side, margin, least)| {
            let (margin, least) = (inches(margin.max(0.0)), inches(least));
            format!(
                "the {side} margin is {margin}, and {} needs {least}",
                printer.title()
            )
        })
        .collect();
    (!faults.is_empty())
        .then(|| Finding::new(FindingKind::Margin, number, faults.join("; ")).within(content))
}

fn fineness(page: &Page, number: usize, printer: Printer) -> impl Iterator<Item = Finding> {
    let measures = [
        (
            FindingKind::TypeSize,
            "type",
            page.measures.least_type,
            printer.least_type(),
        ),
        (
            FindingKind::LineWeight,
            "a line",
            page.measures.least_line,
            printer.least_line(),
        ),
    ];
    measures
        .into_iter()
        .filter_map(move |(kind, what, measured, least)| {
            let (points, rectangle) = measured.filter(|&(points, _)| points < least - ROUNDING)?;
            let message = format!(
                "{what} is {points:.2} pt, and {} needs {least} pt",
                printer.title()
            );
            Some(Finding::new(kind, number, message).within(rectangle))
        })
}

fn inches(points: f64) -> String {
    format!("{} in", (points / INCH * 1000.0).round() / 1000.0)
}

//! The size and the number of the pages.

use std::ops::RangeInclusive;

use super::{OVERHANG, PrintOrder, inches};
use crate::Result;
use crate::audit::{Finding, FindingKind};
use crate::printer::{INCH, Paper, Printer, Trim};
use crate::prose::spans;
use crate::scan::{Page, Rectangle};

/// The bleed of an interior, at the printers where it is a choice.
const BLEED: f64 = 0.125 * INCH;
/// The back and the front of the narrowest book.
const NARROWEST_COVER: f64 = 8.0 * INCH;

fn size(of: Rectangle) -> Trim {
    Trim::points(of.width, of.height)
}

/// The page after cutting: its trim box, or else what its size suggests.
pub(super) fn trimmed(page: &Page, number: usize, printer: Printer) -> Rectangle {
    let less = |left: f64, right: f64, ends: f64| Rectangle {
        x: left,
        y: ends,
        width: page.width - left - right,
        height: page.height - 2.0 * ends,
    };
    page.measures.trim.unwrap_or_else(|| {
        // No bleed at the binding.
        let left = if number.is_multiple_of(2) { BLEED } else { 0.0 };
        let (whole, bled) = (less(0.0, 0.0, 0.0), less(left, BLEED - left, BLEED));
        if size(whole).is_standard() {
            whole
        } else if printer.bleed() == 0.0 && size(bled).is_standard() {
            bled
        } else {
            less(printer.bleed(), printer.bleed(), printer.bleed())
        }
    })
}

/// Whether the file is a cover: one sheet, as wide as two pages, of a size that no page has.
pub(in crate::audit) fn is_cover(pages: &[Page], printer: Printer) -> bool {
    let [sheet] = pages else {
        return false;
    };
    let is_spread = sheet.width > sheet.height || sheet.measures.trim.is_some();
    printer.binds()
        && is_spread
        && sheet.width > NARROWEST_COVER
        && !size(trimmed(sheet, 1, printer)).is_standard()
}

/// What the printer refuses outright.
pub(super) fn faults(pages: &[Page], order: PrintOrder) -> Vec<Finding> {
    let printer = order.printer;
    let finding = |page, message| Finding::new(FindingKind::Trim, page, message);
    let Some(first) = pages.first().filter(|_| printer.binds()) else {
        return Vec::new();
    };
    let trim = trimmed(first, 1, printer);
    let mut findings = Vec::new();
    if let Err(refusal) = page_counts(order, size(trim)) {
        findings.push(finding(1, refusal.message().into()));
    }
    let bleed = (first.width - trim.width).min(first.height - trim.height) / 2.0;
    if bleed < printer.bleed() - OVERHANG {
        let (title, needed) = (printer.title(), inches(printer.bleed()));
        let message = format!("{title} needs a bleed of {needed} on every side");
        findings.push(finding(1, message));
    }
    let size_of = |number: usize| size(trimmed(&pages[number - 1], number, printer));
    let is_odd = |&number: &usize| !size_of(number).is_about(size(trim));
    let odd: Vec<usize> = (1..=pages.len()).filter(is_odd).collect();
    if let Some(&number) = odd.first() {
        let (own, first) = (size_of(number), size(trim));
        let mut message = format!("the page is {own}, and the first is {first}");
        if odd.len() > 1 {
            message += &format!(" ({} differ from it)", spans("page", odd));
        }
        findings.push(finding(number, message));
    }
    findings.extend(page_count(pages, size(trim), order));
    findings
}

/// A trim or a page count that is not on the printer's lists.
pub(super) fn unlisted(pages: &[Page], order: PrintOrder) -> Vec<Finding> {
    let printer = order.printer;
    let Some(first) = pages.first() else {
        return Vec::new();
    };
    let trim = printer.unlisted_trim(size(trimmed(first, 1, printer)), Paper::White);
    let count = printer
        .unlisted_page_count(pages.len())
        .filter(|_| order.binding.is_none());
    let findings = [
        trim.map(|it| Finding::new(FindingKind::Trim, 1, it.message().into())),
        count.map(|it| Finding::new(FindingKind::PageCount, pages.len(), it.message().into())),
    ];
    findings.into_iter().flatten().collect()
}

/// A PDF does not say which paper it is for, and white allows the most pages.
fn page_counts(order: PrintOrder, trim: Trim) -> Result<RangeInclusive<usize>> {
    match order.binding {
        Some(binding) => order.printer.page_counts_of(binding, trim, Paper::White),
        None => order.printer.page_counts(trim, Paper::White),
    }
}

fn page_count(pages: &[Page], trim: Trim, order: PrintOrder) -> Option<Finding> {
    let (printer, count) = (order.printer, pages.len());
    let title = printer.title();
    let allowed = page_counts(order, trim)
        .or_else(|_| page_counts(order, Trim::inches(6.0, 9.0)))
        .ok()?;
    let (least, most) = allowed.into_inner();
    // The printer adds a blank page to an odd number.
    let bound = count.next_multiple_of(2);
    let message = if bound < least {
        format!("the book ends at page {count}, and {title} needs {least} pages")
    } else if bound > most {
        format!("the book has {count} pages, and {title} binds at most {most}")
    } else if !bound.is_multiple_of(printer.page_multiple(order.binding.unwrap_or_default())) {
        format!("the book has {count} pages, and a saddle stitch takes them in fours")
    } else if printer.needs_blank_last_page() && bound == count && !pages.last()?.measures.is_blank
    {
        format!("{title} needs the last page to be blank")
    } else {
        return None;
    };
    Some(Finding::new(FindingKind::PageCount, count, message))
}

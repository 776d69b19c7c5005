//! The pages against a printer's rules. Each rule gives one finding, however many pages break it.

mod size;

use super::{Finding, FindingKind};
use crate::printer::{Binding, INCH, Printer};
use crate::prose::{listed, spans};
use crate::scan::{Colors, Measures, Page, Rectangle};
pub(super) use size::is_cover;

/// What rounding in a PDF may take off a type size or a line weight, in points.
const ROUNDING: f64 = 0.01;
/// How far ink may stray into a margin, in points: a letter can overhang its place.
const OVERHANG: f64 = 0.5;

/// Who binds the pages, and how.
#[derive(Clone, Copy)]
pub(crate) struct PrintOrder {
    pub printer: Printer,
    pub binding: Option<Binding>,
    pub is_bound_right: bool,
}

/// All that is wrong with an interior or a cover.
pub(super) fn check(pages: &[Page], order: PrintOrder) -> Vec<Finding> {
    let printer = order.printer;
    let mut findings = Vec::new();
    if is_cover(pages, printer) {
        findings.extend(fineness(pages, printer));
        findings.extend(fonts(pages));
    } else {
        findings.extend(faults(pages, order));
        findings.extend(size::unlisted(pages, order));
    }
    let colors: Vec<_> = pages.iter().map(|page| page.measures.colors).collect();
    findings.extend(color_findings(&colors, printer));
    findings
}

/// The findings on an interior that stop a build. A build only warns of the others.
pub(crate) fn faults(pages: &[Page], order: PrintOrder) -> Vec<Finding> {
    let mut findings = size::faults(pages, order);
    findings.extend(margins(pages, order));
    findings.extend(fineness(pages, order.printer));
    findings.extend(fonts(pages));
    findings
}

/// The colour spaces and the transparency that the printer does not take, among those of each page.
pub(crate) fn color_findings(pages: &[Colors], printer: Printer) -> Vec<Finding> {
    let title = printer.title();
    let finding = |kind, has: &dyn Fn(Colors) -> bool, message: String| {
        let numbers: Vec<usize> = (1..=pages.len()).filter(|it| has(pages[it - 1])).collect();
        let message = match numbers[..] {
            [_] => message,
            _ => format!("{message} (on {})", spans("page", numbers.iter().copied())),
        };
        Some(Finding::new(kind, *numbers.first()?, message))
    };
    let foreign = |colors: Colors| {
        let kinds = [
            (colors.has_rgb, "RGB colour"),
            (colors.has_profile, "an ICC profile"),
            (colors.has_spot, "a spot colour"),
        ];
        Vec::from_iter(kinds.into_iter().filter(|it| it.0).map(|it| it.1))
    };
    let mut all = Colors::default();
    pages.iter().for_each(|&page| all |= page);
    let found = listed(foreign(all), "and");
    let findings = [
        finding(
            FindingKind::ColorSpace,
            &|colors| printer.takes_only_inks() && !foreign(colors).is_empty(),
            format!("a picture or text has {found}, and {title} takes only plain grey and CMYK"),
        ),
        finding(
            FindingKind::Transparency,
            &|colors| printer.binds() && colors.has_transparency,
            format!("a picture or shape has transparency, and {title} needs it flattened"),
        ),
    ];
    findings.into_iter().flatten().collect()
}

/// One finding for the pages whose measure is under the `least`, at the worst of them.
fn worst(
    kind: FindingKind,
    measured: impl Iterator<Item = (usize, f64, Rectangle)>,
    least: f64,
    describe: impl Fn(f64) -> String,
) -> Option<Finding> {
    let short: Vec<_> = measured.filter(|it| it.1 < least).collect();
    let &(page, measure, rectangle) = short.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let mut message = describe(measure);
    if short.len() > 1 {
        let pages = spans("page", short.iter().map(|it| it.0));
        message += &format!(" (the worst of {pages})");
    }
    Some(Finding::new(kind, page, message).within(rectangle))
}

fn margins(pages: &[Page], order: PrintOrder) -> Vec<Finding> {
    let printer = order.printer;
    let least = printer.least_margins(order.binding.unwrap_or_default(), pages.len());
    let sides = [
        ("inside", least.inside),
        ("outside", least.outside),
        ("top", least.top),
        ("bottom", least.bottom),
    ];
    let finding = |(index, (side, least)): (usize, (&str, f64))| {
        let measured = (1..).zip(pages).filter_map(|(number, page)| {
            let content = page.measures.content?;
            // Bound on the right, each page lies where the next would.
            let place = number + usize::from(order.is_bound_right);
            let trim = size::trimmed(page, place, printer);
            Some((number, margins_of(content, trim, place)[index], content))
        });
        worst(FindingKind::Margin, measured, least - OVERHANG, |margin| {
            let (margin, least) = (inches(margin.max(0.0)), inches(least));
            let title = printer.title();
            format!("the {side} margin is {margin}, and {title} needs {least}")
        })
    };
    sides.into_iter().enumerate().filter_map(finding).collect()
}

/// Inside, outside, top and bottom.
fn margins_of(content: Rectangle, trim: Rectangle, page: usize) -> [f64; 4] {
    let (left, top) = (content.x - trim.x, content.y - trim.y);
    let right = trim.width - content.width - left;
    let bottom = trim.height - content.height - top;
    match page.is_multiple_of(2) {
        true => [right, left, top, bottom],
        false => [left, right, top, bottom],
    }
}

fn fineness(pages: &[Page], printer: Printer) -> Vec<Finding> {
    type Measure = fn(&Measures) -> Option<(f64, Rectangle)>;
    let finding = |kind, what: &str, measure: Measure, least: f64| {
        let measured = (1..).zip(pages).filter_map(|(number, page)| {
            let (points, rectangle) = measure(&page.measures)?;
            Some((number, points, rectangle))
        });
        worst(kind, measured, least - ROUNDING, |points| {
            let title = printer.title();
            format!("{what} is {points:.2} pt, and {title} needs {least} pt")
        })
    };
    let (least_type, least_line) = (printer.least_type(), printer.least_line());
    let findings = [
        finding(
            FindingKind::TypeSize,
            "type",
            |it| it.least_type,
            least_type,
        ),
        finding(
            FindingKind::LineWeight,
            "a line",
            |it| it.least_line,
            least_line,
        ),
    ];
    findings.into_iter().flatten().collect()
}

/// Each font that is not embedded, at its first page.
fn fonts(pages: &[Page]) -> Vec<Finding> {
    let (mut fonts, mut findings) = (Vec::new(), Vec::new());
    for (number, page) in (1..).zip(pages) {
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

fn inches(points: f64) -> String {
    format!("{} in", (points / INCH * 1000.0).round() / 1000.0)
}

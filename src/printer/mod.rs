//! Each printer's rules, as data. Every length is in points.
//!
//! The figures are those of the vendors' help pages in autumn 2026.

mod binding;
mod catalogue;
mod money;
mod paper;
mod trim;
mod vendors;

use std::ops::RangeInclusive;

pub use binding::Binding;
pub(crate) use money::KDP_GREATEST_PRICE;
pub use money::{Costs, Price};
pub use paper::Paper;
pub use trim::Trim;
pub(crate) use trim::{INCH, MILLIMETRE, parse_length};
use vendors::{Spine, Vendor};

use crate::Result;
use crate::choice::spelled_by_name;

/// What Lulu adds to a margin that a coil bites into.
const COIL_GUTTER: f64 = 0.375 * INCH;

/// Who prints a book.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Printer {
    /// A desktop or office printer, or a screen.
    #[default]
    Home,
    /// Amazon Kindle Direct Publishing.
    Kdp,
    /// Lulu.
    Lulu,
    /// IngramSpark.
    Ingram,
}

/// The empty space around a page's content, measured from the trim.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Margins {
    /// At the binding: the left of an odd page, the right of an even one.
    pub inside: f64,
    pub outside: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Printer {
    /// Every printer.
    pub const ALL: &[Self] = &[Self::Home, Self::Kdp, Self::Lulu, Self::Ingram];

    /// The least resolution of a picture, in dots per inch.
    pub(crate) const LEAST_DPI: f64 = 300.0;

    fn vendor(self) -> &'static Vendor {
        match self {
            Self::Home => &vendors::HOME,
            Self::Kdp => &vendors::KDP,
            Self::Lulu => &vendors::LULU,
            Self::Ingram => &vendors::INGRAM,
        }
    }

    /// Its name in a book file and after `--printer`.
    pub fn name(self) -> &'static str {
        self.vendor().name
    }

    /// Its name in a sentence.
    pub fn title(self) -> &'static str {
        self.vendor().title
    }

    /// Whether it binds the book. It then takes a cover, an even number of pages, and an interior
    /// in black ink alone (CMYK) with no links or bookmarks.
    pub fn binds(self) -> bool {
        self != Self::Home
    }

    /// How much larger than the trim an interior page is, on every side.
    pub(crate) fn bleed(self) -> f64 {
        self.vendor().bleed * INCH
    }

    /// The least margins of a book of so many pages.
    pub(crate) fn least_margins(self, binding: Binding, pages: usize) -> Margins {
        let vendor = self.vendor();
        let steps = vendor.inside_margins;
        let step = steps.iter().find(|(most, _)| pages <= *most);
        let other = vendor.other_margins * INCH;
        Margins {
            inside: match binding {
                Binding::Coil => other + COIL_GUTTER,
                _ => step.unwrap_or(&steps[steps.len() - 1]).1 * INCH,
            },
            outside: other,
            top: other,
            bottom: other,
        }
    }

    /// The thinnest line that it accepts; zero where it states none.
    pub(crate) fn least_line(self) -> f64 {
        self.vendor().least_line_pt
    }

    /// The smallest type that it accepts; zero where it states none.
    pub(crate) fn least_type(self) -> f64 {
        self.vendor().least_type_pt
    }

    /// Whether the last page must be blank.
    pub(crate) fn needs_blank_last_page(self) -> bool {
        self.vendor().blank_last_page
    }

    /// Whether it takes device grey and CMYK alone.
    pub(crate) fn takes_only_inks(self) -> bool {
        self.vendor().only_inks
    }

    /// The page counts that a book for it may have, or why it refuses this trim on this paper.
    pub fn page_counts(self, trim: Trim, paper: Paper) -> Result<RangeInclusive<usize>> {
        (self.vendor().page_counts)(trim, paper)
    }

    /// The width of the spine, unless the printer binds nothing or publishes no formula.
    pub fn spine(self, pages: usize, paper: Paper) -> Option<f64> {
        let Spine { per_page, added } = self.vendor().spine?;
        Some((pages as f64 * per_page(paper) + added) * INCH)
    }

    /// How far text on a spine of this width keeps from each fold, if the book may have any.
    pub(crate) fn spine_text_clearance(self, pages: usize, spine: f64) -> Option<f64> {
        let (from_pages, clearance) = self.vendor().spine_text?;
        (pages >= from_pages).then(|| clearance(spine / INCH) * INCH)
    }

    /// What its terms hold against a book of generated puzzles.
    pub fn policy(self) -> Option<&'static str> {
        self.vendor().policy
    }
}

spelled_by_name!(Printer, "printer");

#[cfg(test)]
mod tests {
    use super::*;

    fn kdp_pages(trim: &str, paper: Paper) -> Result<RangeInclusive<usize>> {
        Printer::Kdp.page_counts(trim.parse().unwrap(), paper)
    }

    #[test]
    fn the_inside_margin_at_kdp_steps_with_the_page_count() {
        let inches = |pages| Printer::Kdp.least_margins(Binding::Paperback, pages).inside / INCH;
        assert_eq!(
            [150, 151, 300, 301, 828, 2000].map(inches),
            [0.375, 0.5, 0.5, 0.625, 0.875, 0.875]
        );
    }

    #[test]
    fn page_counts_depend_on_trim_and_paper() {
        assert_eq!(kdp_pages("6x9in", Paper::White), Ok(24..=828));
        assert_eq!(kdp_pages("letter", Paper::Cream), Ok(24..=550));
        assert_eq!(kdp_pages("a4", Paper::PremiumColor), Ok(24..=590));
        assert_eq!(kdp_pages("a5", Paper::StandardColor), Ok(72..=600));
        assert!(kdp_pages("a4", Paper::StandardColor).is_err());
        assert!(kdp_pages("9x12in", Paper::White).is_err());
    }

    #[test]
    fn a_200_page_kdp_cover_has_the_published_width() {
        let spine = Printer::Kdp.spine(200, Paper::White).unwrap();
        let width =
            (12.0 * INCH + spine + 2.0 * Printer::Kdp.casing(Binding::Paperback).bleed) / INCH;
        assert_eq!(format!("{width:.3}"), "12.700");
        assert_eq!(Printer::Ingram.spine(200, Paper::White), None);
    }

    #[test]
    fn spine_text_starts_at_a_page_count() {
        assert_eq!(Printer::Kdp.spine_text_clearance(78, 13.0), None);
        assert_eq!(Printer::Kdp.spine_text_clearance(80, 13.0), Some(4.5));
        assert_eq!(Printer::Ingram.spine_text_clearance(48, 13.0), Some(2.25));
    }
}

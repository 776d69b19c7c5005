//! The trims and page counts that the vendors list. A book outside them builds, with a warning.

use super::vendors::{INGRAM_CREAM_WIDTH, INGRAM_TRIMS, KDP_TRIMS, LULU_TRIMS};
use super::{INCH, Paper, Printer, Trim};
use crate::Error;
use crate::error::{Control, keyed, phrase};

/// How far two vendors' roundings of one size are apart, in points.
const ROUNDING: f64 = 0.8;

impl Trim {
    /// Whether some vendor lists it, so that a page of this size is taken to have no bleed.
    pub(crate) fn is_standard(self) -> bool {
        let mut all = [KDP_TRIMS, LULU_TRIMS, INGRAM_TRIMS].into_iter().flatten();
        all.any(|trim| trim.is_about(self))
    }

    fn distance(self, other: Self) -> f64 {
        (self.width() - other.width()).hypot(self.height() - other.height())
    }
}

impl Printer {
    /// Says so if it has a list of trims, and this one is not there for this paper.
    pub(crate) fn unlisted_trim(self, trim: Trim, paper: Paper) -> Option<Error> {
        let lists = self.vendor().trims?;
        let is_narrowed = self == Self::Ingram && paper == Paper::Cream;
        let is_on_paper = |it: &Trim| !is_narrowed || it.width() < INGRAM_CREAM_WIDTH * INCH + 0.5;
        let all = || lists.iter().copied().flatten().copied();
        let offered = all().filter(is_on_paper);
        let nearest = offered.min_by(|a, b| a.distance(trim).total_cmp(&b.distance(trim)))?;
        if nearest.distance(trim) < ROUNDING {
            return None;
        }
        let message = format!("{} does not list the trim {trim}", self.title());
        let advice = format!("the nearest that it lists is \"{nearest}\"");
        Some(match all().any(|it| it.distance(trim) < ROUNDING) {
            true => Error::new(format!("{message} on cream paper")).advise(phrase![
                "set ",
                keyed("paper", "\"white\""),
                "; on cream, ",
                advice
            ]),
            false => Error::new(message).hint(advice),
        })
    }

    /// Says so if the binding that our cover is for does not take so many pages.
    pub(crate) fn unlisted_page_count(self, pages: usize) -> Option<Error> {
        let (least, most) = self.vendor().perfect_bound?;
        let advice = match pages.next_multiple_of(2) {
            bound if bound < least => phrase![
                "add puzzles or lower ",
                Control::Key("per-page"),
                "; a saddle stitch or a coil takes fewer pages: set ",
                keyed("binding", "\"coil\"")
            ],
            bound if bound > most => phrase![
                "raise ",
                Control::Key("per-page"),
                ", or split the book into volumes"
            ],
            _ => return None,
        };
        let (count, title) = (crate::prose::counted(pages, "page"), self.title());
        let message =
            format!("the book has {count}, and a perfect binding at {title} needs {least}-{most}");
        Some(Error::new(message).advise(advice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubt(printer: Printer, trim: &str, paper: Paper) -> Option<String> {
        let doubt = printer.unlisted_trim(trim.parse().unwrap(), paper)?;
        Some(format!("{}; {}", doubt.message(), doubt.hints()[0]))
    }

    #[test]
    fn a_listed_trim_passes_however_it_is_rounded() {
        for trim in [
            "a5",
            "5.83x8.27in",
            "7.44x9.69in",
            "6.625x10.25in",
            "letter",
        ] {
            assert_eq!(doubt(Printer::Lulu, trim, Paper::White), None, "{trim}");
            assert_eq!(doubt(Printer::Ingram, trim, Paper::White), None, "{trim}");
        }
        assert_eq!(doubt(Printer::Kdp, "6.3x8.8in", Paper::White), None);
    }

    #[test]
    fn an_unlisted_trim_gets_the_nearest_on_its_paper() {
        assert_eq!(
            doubt(Printer::Lulu, "5.25x8in", Paper::White).unwrap(),
            "Lulu does not list the trim 5.25x8in; the nearest that it lists is \"5x8in\""
        );
        assert_eq!(doubt(Printer::Ingram, "6.14x9.21in", Paper::Cream), None);
        let cream = doubt(Printer::Ingram, "7x10in", Paper::Cream).unwrap();
        assert!(cream.contains("on cream paper") && cream.ends_with("\"6.14x9.21in\""));
    }

    #[test]
    fn a_perfect_binding_at_lulu_has_32_to_800_pages() {
        let is_listed = |pages| Printer::Lulu.unlisted_page_count(pages).is_none();
        assert_eq!(
            [30, 31, 800, 801].map(is_listed),
            [false, true, true, false]
        );
    }
}

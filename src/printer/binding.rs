//! The bindings that each printer offers: their page limits, and the measures of their covers.

use std::ops::RangeInclusive;

use super::{INCH, MILLIMETRE, Paper, Printer, Trim};
use crate::choice::named_choice;
use crate::error::{keyed, phrase};
use crate::prose::listed;
use crate::{Error, Result};

named_choice! {
    /// How the pages of a book are held together.
    pub Binding, "binding" {
        /// Glued into a soft cover.
        #[default]
        Paperback = "paperback",
        /// In boards, with the cover's sheet wrapped round them.
        Hardcover = "hardcover",
        /// On a spiral, so that the book lies flat.
        Coil = "coil",
        /// Folded, and stapled through the fold.
        Saddle = "saddle",
    }
}

const KDP_HARDCOVER_TRIMS: [Trim; 5] = [
    Trim::inches(5.5, 8.5),
    Trim::inches(6.0, 9.0),
    Trim::inches(6.14, 9.21),
    Trim::inches(7.0, 10.0),
    Trim::inches(8.25, 11.0),
];

/// Lulu's casewrap spine is 0.625 in up to the first of these page counts, and 1/16 more past each.
const LULU_CASE_STEPS: [usize; 24] = [
    168, 194, 222, 250, 278, 306, 334, 360, 388, 416, 444, 472, 500, 528, 556, 582, 610, 638, 666,
    694, 722, 750, 778, 799,
];

/// The measures of a cover that its page count does not change.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Casing {
    /// How much wider and higher than a page the front is.
    pub overhang: (f64, f64),
    /// How far the sheet runs past the covers, to be cut off or wrapped round.
    pub bleed: f64,
    /// How far text keeps from every edge of the front and the back, and so out of a hinge or a coil.
    pub safe: f64,
    /// The width and height of the area for the barcode.
    pub barcode: (f64, f64),
    /// Its distance from the spine, and from the lower edge.
    pub barcode_inset: (f64, f64),
}

impl Binding {
    /// With its article.
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Paperback => "a paperback",
            Self::Hardcover => "a hardcover",
            Self::Coil => "a coil binding",
            Self::Saddle => "a saddle stitch",
        }
    }
}

impl Printer {
    /// The bindings that we have its measures for.
    pub fn bindings(self) -> &'static [Binding] {
        use Binding::{Coil, Hardcover, Paperback, Saddle};
        match self {
            Self::Home => &[Paperback, Coil, Saddle],
            Self::Kdp => &[Paperback, Hardcover],
            Self::Lulu => Binding::ALL,
            Self::Ingram => &[Paperback],
        }
    }

    /// The page counts of a binding, or why the printer does not offer it with this trim and paper.
    pub fn page_counts_of(
        self,
        binding: Binding,
        trim: Trim,
        paper: Paper,
    ) -> Result<RangeInclusive<usize>> {
        if !self.bindings().contains(&binding) {
            let others = Self::ALL
                .iter()
                .filter(|it| it.binds() && it.bindings().contains(&binding));
            let (binding, title) = (binding.in_words(), self.title());
            let message = match self {
                Self::Ingram => format!("we have no measures for {binding} at {title}"),
                _ => format!("{title} does not make {binding}"),
            };
            return Err(Error::new(message).hint(format!(
                "choose another binding, or {} as the printer",
                listed(others.map(|it| it.title()), "or")
            )));
        }
        Ok(match (self, binding) {
            (Self::Kdp, Binding::Hardcover) => {
                check_kdp_hardcover(trim, paper)?;
                76..=550
            }
            (Self::Lulu, Binding::Paperback) => 32..=800,
            (Self::Lulu, Binding::Hardcover) => 24..=800,
            (Self::Lulu, Binding::Coil) => 2..=470,
            (Self::Lulu, Binding::Saddle) => 4..=48,
            _ => self.page_counts(trim, paper)?,
        })
    }

    /// What a book's page count must be a multiple of.
    pub(crate) fn page_multiple(self, binding: Binding) -> usize {
        match binding {
            Binding::Saddle => 4,
            _ => 1 + usize::from(self.binds()),
        }
    }

    /// The width of the spine in this binding, unless the printer publishes no formula.
    pub fn spine_of(self, binding: Binding, pages: usize, paper: Paper) -> Option<f64> {
        match (self, binding) {
            (Self::Home, _) | (_, Binding::Coil | Binding::Saddle) => Some(0.0),
            (Self::Lulu, Binding::Hardcover) => Some(
                INCH * match pages {
                    ..=84 => 0.25,
                    85..=140 => 0.5,
                    _ => {
                        0.625 + LULU_CASE_STEPS.partition_point(|&most| most < pages) as f64 / 16.0
                    }
                },
            ),
            (_, Binding::Hardcover) => Some(self.spine(pages, paper)? + 4.8 * MILLIMETRE),
            (_, Binding::Paperback) => self.spine(pages, paper),
        }
    }

    /// What others have measured of IngramSpark's spines.
    pub(crate) fn estimated_spine(pages: usize, paper: Paper) -> f64 {
        INCH * pages as f64 / if paper == Paper::Cream { 444.0 } else { 512.0 }
    }

    pub(crate) fn casing(self, binding: Binding) -> Casing {
        let (vendor, inset) = (self.vendor(), self.vendor().other_margins * INCH);
        let soft = Casing {
            overhang: (0.0, 0.0),
            bleed: if self.binds() { 0.125 * INCH } else { 0.0 },
            safe: inset.max(0.375 * INCH),
            barcode: (vendor.barcode.0 * INCH, vendor.barcode.1 * INCH),
            barcode_inset: (inset, inset),
        };
        match (self, binding) {
            (Self::Kdp, Binding::Hardcover) => {
                const HINGE: f64 = 10.0 * MILLIMETRE;
                // Its help page has the barcode 0.76 in above the foot, and its calculator 0.375.
                let (low, high) = (0.375 * INCH, 0.76 * INCH);
                Casing {
                    overhang: (5.0 * MILLIMETRE, 6.0 * MILLIMETRE),
                    bleed: 15.0 * MILLIMETRE,
                    safe: HINGE + 0.125 * INCH,
                    barcode: (soft.barcode.0, soft.barcode.1 + high - low),
                    barcode_inset: (HINGE + 0.25 * INCH, low),
                }
            }
            (_, Binding::Hardcover) => Casing {
                overhang: (0.125 * INCH, 0.25 * INCH),
                bleed: 0.75 * INCH,
                safe: 0.75 * INCH,
                barcode_inset: (0.75 * INCH, 0.75 * INCH),
                ..soft
            },
            (_, Binding::Coil) => Casing {
                safe: 0.625 * INCH,
                barcode_inset: (0.625 * INCH, inset),
                ..soft
            },
            (_, Binding::Paperback | Binding::Saddle) => soft,
        }
    }
}

fn check_kdp_hardcover(trim: Trim, paper: Paper) -> Result<()> {
    if !KDP_HARDCOVER_TRIMS.iter().any(|it| it.is_about(trim)) {
        return Err(Error::new(format!("KDP has no hardcover of {trim}"))
            .hint(format!("choose {}", listed(KDP_HARDCOVER_TRIMS, "or"))));
    }
    if paper == Paper::StandardColor {
        return Err(Error::new("KDP has no hardcover in standard colour")
            .advise(phrase!["set ", keyed("paper", "\"premium-color\"")]));
    }
    Ok(())
}

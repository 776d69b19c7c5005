//! The vendors' figures, in inches as they publish them.

use std::ops::RangeInclusive;

use super::{INCH, Paper, Trim};
use crate::error::{keyed, phrase};
use crate::{Error, Result};

pub(super) struct Vendor {
    pub name: &'static str,
    pub title: &'static str,
    pub bleed: f64,
    /// The inside margin, up to each page count.
    pub inside_margins: &'static [(usize, f64)],
    pub other_margins: f64,
    pub least_line_pt: f64,
    pub least_type_pt: f64,
    pub blank_last_page: bool,
    /// Whether it takes device grey and CMYK alone: no RGB, ICC profile or spot colour.
    pub only_inks: bool,
    /// Outside these, a book is refused.
    pub page_counts: fn(Trim, Paper) -> Result<RangeInclusive<usize>>,
    /// Its trims, unless it cuts to any size.
    pub trims: Option<&'static [&'static [Trim]]>,
    /// The least and most pages of a perfect binding, if it has other bindings too.
    pub perfect_bound: Option<(usize, usize)>,
    pub spine: Option<Spine>,
    /// The least page count for text on the spine, and its clearance on a spine of some width.
    pub spine_text: Option<(usize, Clearance)>,
    pub barcode: (f64, f64),
    pub policy: Option<&'static str>,
}

type Clearance = fn(f64) -> f64;

#[derive(Clone, Copy)]
pub(super) struct Spine {
    pub per_page: fn(Paper) -> f64,
    pub added: f64,
}

/// The margins are what desktop printers cannot reach.
pub(super) const HOME: Vendor = Vendor {
    name: "home",
    title: "a home printer",
    bleed: 0.0,
    inside_margins: &[(usize::MAX, 0.25)],
    other_margins: 0.25,
    least_line_pt: 0.0,
    least_type_pt: 0.0,
    blank_last_page: false,
    only_inks: false,
    page_counts: |_, _| Ok(1..=usize::MAX),
    trims: None,
    perfect_bound: None,
    spine: None,
    spine_text: None,
    barcode: (2.0, 1.2),
    policy: None,
};

pub(super) const KDP: Vendor = Vendor {
    name: "kdp",
    title: "KDP",
    inside_margins: &[
        (150, 0.375),
        (300, 0.5),
        (500, 0.625),
        (700, 0.75),
        (828, 0.875),
    ],
    least_line_pt: 0.75,
    least_type_pt: 7.0,
    page_counts: kdp_page_counts,
    spine: Some(Spine {
        per_page: |paper| match paper {
            Paper::White | Paper::StandardColor => 0.002252,
            Paper::Cream => 0.0025,
            Paper::PremiumColor => 0.002347,
        },
        added: 0.0,
    }),
    spine_text: Some((80, |_| 0.0625)),
    ..HOME
};

/// Its page limits depend on the binding, which is chosen at the upload.
pub(super) const LULU: Vendor = Vendor {
    name: "lulu",
    title: "Lulu",
    bleed: 0.125,
    inside_margins: &[(usize::MAX, 0.7)],
    other_margins: 0.5,
    page_counts: |_, _| Ok(2..=usize::MAX),
    trims: Some(&[LULU_TRIMS]),
    perfect_bound: Some((32, 800)),
    spine: Some(Spine {
        per_page: |_| 1.0 / 444.0,
        added: 0.06,
    }),
    spine_text: Some((81, |_| 0.125)),
    policy: Some(
        "Lulu's retail distribution, to Amazon and Ingram, refuses puzzle books and coil bindings; its own shop sells them",
    ),
    ..HOME
};

pub(super) const INGRAM: Vendor = Vendor {
    name: "ingram",
    title: "IngramSpark",
    inside_margins: &[(usize::MAX, 0.5)],
    other_margins: 0.5,
    blank_last_page: true,
    only_inks: true,
    trims: Some(&[KDP_TRIMS, INGRAM_TRIMS]),
    page_counts: |_, paper| Ok(18..=if paper == Paper::Cream { 1050 } else { 1200 }),
    spine_text: Some((48, |spine| if spine < 0.35 { 0.03125 } else { 0.0625 })),
    barcode: (1.75, 1.0),
    policy: Some(
        "IngramSpark's content policy lets it refuse or remove books that are made by automated means, as these puzzles are; it also bars selling one book in several sizes",
    ),
    ..HOME
};

/// KDP's standard trims up to 8x10.
pub(super) const KDP_TRIMS: &[Trim] = &[
    Trim::inches(5.0, 8.0),
    Trim::inches(5.06, 7.81),
    Trim::inches(5.25, 8.0),
    Trim::inches(5.5, 8.5),
    Trim::inches(6.0, 9.0),
    Trim::inches(6.14, 9.21),
    Trim::inches(6.69, 9.61),
    Trim::inches(7.0, 10.0),
    Trim::inches(7.44, 9.69),
    Trim::inches(7.5, 9.25),
    Trim::inches(8.0, 10.0),
];

pub(super) const LULU_TRIMS: &[Trim] = &[
    Trim::inches(4.25, 6.875),
    Trim::inches(5.0, 8.0),
    Trim::inches(5.5, 8.5),
    Trim::A5,
    Trim::inches(6.0, 9.0),
    Trim::inches(6.14, 9.21),
    Trim::inches(6.63, 10.25),
    Trim::inches(7.0, 10.0),
    Trim::inches(7.44, 9.68),
    Trim::inches(7.5, 7.5),
    Trim::inches(8.5, 8.5),
    Trim::A4,
    Trim::LETTER,
    Trim::inches(9.0, 7.0),
    Trim::inches(11.0, 8.5),
    Trim::millimetres(297.0, 210.0),
];

/// Those that IngramSpark has beside [`KDP_TRIMS`].
pub(super) const INGRAM_TRIMS: &[Trim] = &[
    Trim::inches(4.0, 6.0),
    Trim::inches(4.0, 7.0),
    Trim::inches(4.25, 7.0),
    Trim::inches(4.37, 7.0),
    Trim::inches(4.72, 7.48),
    Trim::inches(5.0, 7.0),
    Trim::inches(5.5, 7.5),
    Trim::inches(5.5, 8.25),
    Trim::inches(5.5, 8.38),
    Trim::A5,
    Trim::inches(6.5, 6.5),
    Trim::inches(6.625, 10.25),
    Trim::inches(8.0, 8.0),
    Trim::inches(8.0, 10.88),
    Trim::inches(8.25, 10.75),
    Trim::inches(8.25, 11.0),
    Trim::A4,
    Trim::inches(8.5, 8.5),
    Trim::inches(8.5, 9.0),
    Trim::LETTER,
    Trim::inches(11.0, 8.5),
];

/// The widest trim on cream paper.
pub(super) const INGRAM_CREAM_WIDTH: f64 = 6.14;

/// The trims that take fewer pages than the rest, and the most on white and on cream.
const KDP_LARGE_TRIMS: &[(Trim, usize, usize)] = &[
    (Trim::inches(8.25, 6.0), 800, 750),
    (Trim::inches(8.25, 8.25), 800, 750),
    (Trim::inches(8.5, 8.5), 590, 550),
    (Trim::LETTER, 590, 550),
    (Trim::A4, 780, 730),
];

fn kdp_page_counts(trim: Trim, paper: Paper) -> Result<RangeInclusive<usize>> {
    let (width, height) = (trim.width() / INCH, trim.height() / INCH);
    if !(3.995..8.505).contains(&width) || !(5.995..11.695).contains(&height) {
        return Err(Error::new(format!("KDP does not print {trim}"))
            .hint("choose a trim 4 to 8.5 inches wide and 6 to 11.69 high, such as \"6x9in\""));
    }
    let listed = KDP_LARGE_TRIMS.iter().find(|row| row.0.is_about(trim));
    // A custom trim is cut from the next larger sheet.
    let unlisted = if width > 8.005 || height > 10.005 {
        (590, 550)
    } else {
        (828, 776)
    };
    let (white, cream) = listed.map_or(unlisted, |&(_, white, cream)| (white, cream));
    match (paper, trim.is_about(Trim::A4)) {
        (Paper::StandardColor, true) => Err(Error::new("KDP has no standard colour in A4").advise(
            phrase![
                "set ",
                keyed("paper", "\"premium-color\""),
                ", or ",
                keyed("trim", "\"letter\"")
            ],
        )),
        (Paper::StandardColor, false) => Ok(72..=600),
        (Paper::PremiumColor, true) => Ok(24..=590),
        (Paper::White | Paper::PremiumColor, _) => Ok(24..=white),
        (Paper::Cream, _) => Ok(24..=cream),
    }
}

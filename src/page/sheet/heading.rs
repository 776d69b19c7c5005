//! The room for the title of a loose sheet. The template fits the words into it.

use serde::Serialize;

use crate::page::{Frame, Typefaces};

/// The height of a line of the aside, in ems, and the most lines.
const ASIDE_LINE: f64 = 1.45;
const ASIDE_LINES: usize = 3;

/// A title over a rule.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Heading {
    title: String,
    /// The author and the date, or whatever else stands beside or under the title. Each keeps its
    /// own direction.
    aside: Vec<String>,
    /// What to call the aside if it is too long.
    what: &'static str,
    is_one_line: bool,
    title_height: f64,
    aside_top: f64,
    aside_height: f64,
    /// How far down the rule is.
    rule: f64,
    /// With the space under the rule.
    pub height: f64,
}

impl Heading {
    pub(super) fn new(
        title: &str,
        aside: (&'static str, [&str; 2]),
        frame: &Frame,
        faces: &Typefaces,
    ) -> Self {
        let parts: Vec<_> = aside.1.into_iter().filter(|it| !it.is_empty()).collect();
        let (what, aside) = (aside.0, parts.join("  ·  "));
        let (large, small) = (
            faces.face(frame.sizes.heading, true),
            faces.face(frame.sizes.small, false),
        );
        let fits = |text: &str, width: f64| !text.contains('\n') && width <= frame.body_width;
        let both = large.width(title) + 2.0 * small.size + small.width(&aside);
        let is_one_line = fits(title, both) && fits(&aside, both);

        let lines = |line| {
            small
                .wrap(line, 0.9 * frame.body_width, ASIDE_LINES)
                .len()
                .max(1)
        };
        let lines = aside.lines().map(lines).sum::<usize>().min(ASIDE_LINES);
        let aside_height = if is_one_line {
            0.0
        } else {
            lines as f64 * ASIDE_LINE * small.size
        };
        let title_height = large.size
            * if fits(title, large.width(title)) {
                0.75
            } else {
                2.0
            };
        let aside_top = title_height + 1.2 * small.size;
        let rule = aside_top + aside_height;
        Self {
            title: title.into(),
            aside: parts.into_iter().map(Into::into).collect(),
            what,
            is_one_line,
            title_height,
            aside_top,
            aside_height,
            rule,
            height: rule + 1.4 * small.size,
        }
    }
}

//! The width of a grid that stands alone.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::printer::{MILLIMETRE, parse_length};
use crate::{Error, Result};

const MILLIMETRES: RangeInclusive<f64> = 10.0..=2000.0;
const TEX_LENGTHS: [&str; 4] = ["linewidth", "columnwidth", "textwidth", "textheight"];

/// A length such as `60mm`, or one that only TeX can resolve, such as `0.5\linewidth` or `20em`.
#[derive(Debug, Clone, PartialEq)]
pub struct Width {
    points: Option<f64>,
    tex: String,
}

impl Width {
    /// In PDF points, 72 to the inch, unless it depends on a TeX document.
    pub fn points(&self) -> Option<f64> {
        self.points
    }
}

impl Default for Width {
    /// 120 mm: large enough to write in, and small enough for A5.
    fn default() -> Self {
        Self {
            points: Some(120.0 * MILLIMETRE),
            tex: "120mm".into(),
        }
    }
}

impl FromStr for Width {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unit = (text.trim()).trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let factor = text.trim().strip_suffix(unit).unwrap_or_default();
        let is_number = factor.parse().is_ok_and(|number: f64| number > 0.0);
        // A shell takes away a backslash that is not quoted.
        let name = unit.trim_start().trim_start_matches('\\');
        let (points, tex) = if TEX_LENGTHS.contains(&name) && (is_number || factor.is_empty()) {
            (None, format!("{factor}\\{name}"))
        } else if ["em", "ex"].contains(&name) && is_number {
            (None, format!("{factor}{name}"))
        } else {
            let points = parse_length(text)?;
            let millimetres = (points / MILLIMETRE * 1e3).round() / 1e3;
            if !MILLIMETRES.contains(&millimetres) {
                let (least, most) = MILLIMETRES.into_inner();
                return Err(Error::new(format!("a grid cannot be {text} wide"))
                    .hint(format!("choose a width from {least}mm to {most}mm")));
            }
            match name {
                "mm" | "cm" | "in" | "pt" => (Some(points), format!("{factor}{name}")),
                _ => (Some(points), format!("{millimetres}mm")),
            }
        };
        Ok(Self { points, tex })
    }
}

/// As TeX reads it.
impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.tex)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_width_is_a_length_or_a_share_of_one_that_tex_knows() {
        let read = |text: &str| text.parse().map(|it: Width| (it.to_string(), it.points()));
        assert_eq!(read("2 in"), Ok(("2in".into(), Some(144.0))));
        assert_eq!(read(r"\linewidth"), Ok((r"\linewidth".into(), None)));
        assert_eq!(read(".5textwidth"), Ok((r".5\textwidth".into(), None)));
        assert_eq!(read("20em"), Ok(("20em".into(), None)));
        for bad in [
            "60",
            "0mm",
            "-6cm",
            "9000mm",
            r"\input",
            r"0\linewidth",
            "em",
            "1..2em",
        ] {
            assert!(read(bad).is_err(), "{bad}");
        }
    }
}

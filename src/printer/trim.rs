//! Page sizes, and lengths as people write them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// An inch, in points.
pub(crate) const INCH: f64 = 72.0;
/// A millimetre, in points.
pub(crate) const MILLIMETRE: f64 = INCH / 25.4;

const UNITS: [(&str, f64); 4] = [
    ("in", INCH),
    ("mm", MILLIMETRE),
    ("cm", 10.0 * MILLIMETRE),
    ("pt", 1.0),
];

/// The size of a finished page: `a4`, `letter`, `6x9in`, `148x210mm`. Without a unit, as in
/// `6x9`, it is in inches.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trim {
    width: f64,
    height: f64,
}

impl Trim {
    /// 210 by 297 mm.
    pub const A4: Self = Self::millimetres(210.0, 297.0);
    /// 148 by 210 mm.
    pub const A5: Self = Self::millimetres(148.0, 210.0);
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self::inches(8.5, 11.0);

    const NAMED: [(&str, Self); 8] = [
        ("a4", Self::A4),
        ("a5", Self::A5),
        ("letter", Self::LETTER),
        ("a3", Self::millimetres(297.0, 420.0)),
        ("a6", Self::millimetres(105.0, 148.0)),
        ("b5", Self::millimetres(176.0, 250.0)),
        ("legal", Self::inches(8.5, 14.0)),
        ("half-letter", Self::inches(5.5, 8.5)),
    ];

    /// The size with these sides, in points.
    pub(crate) const fn points(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    pub(crate) const fn inches(width: f64, height: f64) -> Self {
        Self::points(width * INCH, height * INCH)
    }

    pub(super) const fn millimetres(width: f64, height: f64) -> Self {
        Self::points(width * MILLIMETRE, height * MILLIMETRE)
    }

    /// Its width in points.
    pub fn width(self) -> f64 {
        self.width
    }

    /// Its height in points.
    pub fn height(self) -> f64 {
        self.height
    }

    /// `6 × 9 in`, or `A4, 210 × 297 mm`.
    pub(crate) fn in_words(self) -> String {
        let text = self.to_string();
        let (sides, unit) = text.split_at(text.len() - "in".len());
        let name = Self::NAMED.iter().find(|it| it.1 == self && unit == "mm");
        let name = name.map_or(String::new(), |it| format!("{}, ", it.0.to_uppercase()));
        format!("{name}{} {unit}", sides.replace('x', " × "))
    }

    /// Whether the two differ by no more than the rounding of a size to hundredths of an inch.
    pub(crate) fn is_about(self, other: Self) -> bool {
        (self.width - other.width).abs() < 0.5 && (self.height - other.height).abs() < 0.5
    }

    /// Whether a book could have this size. Past it, a bare `15x21` more likely means centimetres.
    fn is_usual_in_inches(self) -> bool {
        let (short, long) = (self.width.min(self.height), self.width.max(self.height));
        let is_tabloid = (short, long) == (11.0 * INCH, 17.0 * INCH);
        is_tabloid || (short <= 12.0 * INCH && long <= 14.0 * INCH)
    }
}

/// A number, and the points in its unit if it has one.
type TypedLength = (f64, Option<f64>);

/// The two sides of `6x9`, `6 x 9 in` or `6" x 9"`.
fn sides(text: &str) -> Option<(TypedLength, TypedLength)> {
    let side = |text: &str| {
        let text = text.trim();
        let mut inches = ["inches", "inch", "\"", "″", "”"].into_iter();
        let inches = inches.find_map(|mark| Some((text.strip_suffix(mark)?, INCH)));
        match inches.or(split_unit(text)) {
            Some((digits, unit)) => Some((number(digits)?, Some(unit))),
            None => Some((number(text)?, None)),
        }
    };
    let (width, height) = text.split_once(['x', '×'])?;
    Some((side(width)?, side(height)?))
}

fn split_unit(text: &str) -> Option<(&str, f64)> {
    (UNITS.iter()).find_map(|&(unit, points)| Some((text.strip_suffix(unit)?, points)))
}

fn number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().parse().ok()?;
    (number.is_finite() && number >= 0.0).then_some(number)
}

/// The points in a length such as `0.5in`, `12mm`, `2cm` or `9pt`.
pub(crate) fn parse_length(text: &str) -> Result<f64> {
    split_unit(&text.trim().to_ascii_lowercase())
        .and_then(|(digits, unit)| Some(number(digits)? * unit))
        .ok_or_else(|| {
            Error::new(format!("`{text}` is not a length"))
                .hint("write a number and its unit: in, mm, cm or pt, as in `60mm`")
        })
}

impl FromStr for Trim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        if let Some((_, trim)) = Self::NAMED.iter().find(|(name, _)| *name == lower) {
            return Ok(*trim);
        }
        let Some((width, height)) = sides(&lower) else {
            let how = "a size is its width, height and unit, as in `6x9in` or `148x210mm`";
            return Err(if lower.starts_with(|c: char| c.is_ascii_digit()) {
                Error::new(format!("`{text}` is not a page size")).hint(how)
            } else {
                Error::unknown("page size", text, Self::NAMED.map(|(name, _)| name)).hint(how)
            });
        };
        let unit = height.1.or(width.1);
        let points = |(number, own): TypedLength| number * own.or(unit).unwrap_or(INCH);
        let trim = Self::points(points(width), points(height));
        if unit.is_none() && !trim.is_usual_in_inches() {
            let guess = if width.0.max(height.0) > 48.0 {
                "mm"
            } else {
                "cm"
            };
            return Err(
                Error::new(format!("the page size `{text}` needs its unit")).hint(format!(
                    "add in, mm or cm, as in `{}x{}{guess}`",
                    width.0, height.0
                )),
            );
        }
        let sensible = 2.0 * INCH..=48.0 * INCH;
        if !sensible.contains(&trim.width) || !sensible.contains(&trim.height) {
            return Err(Error::new(format!("no page can be {text}"))
                .hint("each side is 2 to 48 inches (51 to 1219 mm)"));
        }
        Ok(trim)
    }
}

/// As `FromStr` reads it: whole millimetres where the sides are that and not whole inches, else
/// inches.
impl fmt::Display for Trim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounded = |length: f64| (length * 1000.0).round() / 1000.0;
        let sides = |unit: f64| [self.width, self.height].map(|side| rounded(side / unit));
        let is_whole = |unit| sides(unit).iter().all(|side| side.fract() == 0.0);
        let ([width, height], unit) = match is_whole(MILLIMETRE) && !is_whole(INCH) {
            true => (sides(MILLIMETRE), "mm"),
            false => (sides(INCH), "in"),
        };
        write!(f, "{width}x{height}{unit}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_reads_back_from_its_own_words() {
        for (typed, shown) in [
            ("A5", "148x210mm"),
            ("6 x 9 in", "6x9in"),
            ("5.06×7.81in", "5.06x7.81in"),
            ("21x29.7cm", "210x297mm"),
            ("6x9", "6x9in"),
            ("8.5 x 11", "8.5x11in"),
            ("6\" x 9\"", "6x9in"),
            ("6in x 9in", "6x9in"),
        ] {
            assert_eq!(typed.parse::<Trim>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn a_size_that_is_not_usual_in_inches_needs_its_unit() {
        for (text, meant) in [("148x210", "`148x210mm`"), ("21x29.7", "`21x29.7cm`")] {
            let refusal = text.parse::<Trim>().unwrap_err();
            assert!(refusal.hints()[0].contains(meant), "{refusal}");
        }
    }

    #[test]
    fn a_size_needs_sensible_sides() {
        for text in ["1x9", "6x", "6x9mm", "nanxinfin", "-6x9in", "lettre", ""] {
            assert!(text.parse::<Trim>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_length_needs_its_unit() {
        assert_eq!(parse_length("0.5 in"), Ok(36.0));
        assert!(parse_length("12").is_err());
    }
}

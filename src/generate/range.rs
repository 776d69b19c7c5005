//! Ranges as people type them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Error, Result};

/// Reads `24..28`, which includes both ends, or `26` alone.
pub fn parse_range<T>(text: &str) -> Result<RangeInclusive<T>>
where
    T: FromStr + PartialOrd + Display,
{
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let ends = [least, most.trim_start_matches('=')].map(|end| end.trim().parse::<T>());
    match ends {
        [Ok(least), Ok(most)] if least <= most => Ok(least..=most),
        [Ok(most), Ok(least)] => Err(Error::new(format!("the range `{text}` runs backwards"))
            .hint(format!("write `{least}..{most}`"))),
        _ => Err(Error::new(format!("`{text}` is not a value or a range"))
            .hint("write both ends, as in `24..28` for givens or `3.0..4.0` for ratings")),
    }
}

/// A range in words: `24 to 28`, or `26`.
pub(super) fn in_words<T: PartialEq + Display>(range: &RangeInclusive<T>) -> String {
    match (range.start(), range.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

/// The values in both ranges; perhaps none.
pub(super) fn overlap<T: Ord + Copy>(
    a: &RangeInclusive<T>,
    b: &RangeInclusive<T>,
) -> RangeInclusive<T> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_has_both_its_ends_in_order() {
        assert_eq!(parse_range("24..28"), Ok(24..=28));
        assert_eq!(parse_range("24 ..= 28"), Ok(24..=28));
        assert_eq!(parse_range("26"), Ok(26..=26));
        let backwards = parse_range::<usize>("28..24").unwrap_err();
        assert_eq!(backwards.hints(), ["write `24..28`"]);
        for text in ["", "..", "24..", "24-28", "2..3..4", "many"] {
            assert!(parse_range::<usize>(text).is_err(), "{text}");
        }
    }
}

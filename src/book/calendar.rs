//! Days: how they are typed, and how a language writes them.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use crate::prose::capitalised;
use crate::words::Words;
use crate::{Code, Error, Result};

/// As book files and locks name them.
pub(crate) const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
/// The words that are lists, and their lengths.
pub(super) const NAME_LISTS: [(&str, usize); 3] = [
    ("day-weekdays", 7),
    ("day-months", 12),
    ("day-month-titles", 12),
];

/// Days in a row: `2027-01-04..2027-03-31`, or one day, month or year, as in `2027-03`. Either end
/// can be left open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DateRange {
    pub(super) first: Date,
    pub(super) last: Date,
}

impl DateRange {
    pub(super) fn contains(self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }

    pub(super) fn days(self) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(self.first), |it| it.tomorrow().ok())
            .take_while(move |it| *it <= self.last)
    }

    /// A day, a month or a year.
    fn period(text: &str) -> Result<Self> {
        let parts: Vec<&str> = text.split('-').collect();
        let number = |(part, length): (&&str, usize)| {
            (part.len() == length && part.bytes().all(|it| it.is_ascii_digit()))
                .then(|| part.parse().ok())?
        };
        let numbers: Option<Vec<i16>> = parts.iter().zip([4, 2, 2]).map(number).collect();
        let numbers = numbers
            .filter(|it| it.len() == parts.len())
            .ok_or_else(|| {
                Error::new(format!("`{text}` is not a date"))
                    .hint("write a day as 2027-03-31, and a range as 2027-01-01..2027-03-31")
            })?;
        let missing = || Error::new(format!("the date {text} does not exist"));
        let month = Date::new(numbers[0], numbers.get(1).map_or(1, |&it| it as i8), 1);
        let month = month.map_err(|_| {
            missing().hint("the year comes first, then the month from 01 to 12, then the day")
        })?;
        let (first, last) = match numbers[1..] {
            [] => (month, month.last_of_year()),
            [_] => (month, month.last_of_month()),
            [.., day] => {
                let length = || {
                    format!(
                        "{} has {} days",
                        month_title(Words::english(), month),
                        month.days_in_month()
                    )
                };
                let day = month
                    .with()
                    .day(day as i8)
                    .build()
                    .map_err(|_| missing().hint(length()))?;
                (day, day)
            }
        };
        Ok(Self { first, last })
    }
}

impl FromStr for DateRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let period = |text: &str| Self::period(text.trim()).map_err(|it| it.coded(Code::BadValue));
        let Some((from, to)) = text.split_once("..").map(|it| (it.0.trim(), it.1.trim())) else {
            return period(text);
        };
        let first = if from.is_empty() {
            Date::MIN
        } else {
            period(from)?.first
        };
        let last = if to.is_empty() {
            Date::MAX
        } else {
            period(to)?.last
        };
        if first > last {
            return Err(Error::of(
                Code::BadValue,
                format!("the dates run backwards: {from} is after {to}"),
            )
            .hint(format!(
                "put the earlier first, as in {to}..{from}, or mend the year"
            )));
        }
        Ok(Self { first, last })
    }
}

impl fmt::Display for DateRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = |date: Date| match date {
            Date::MIN | Date::MAX => String::new(),
            date => date.to_string(),
        };
        match self.first == self.last {
            true => self.first.fmt(f),
            false => write!(f, "{}..{}", end(self.first), end(self.last)),
        }
    }
}

/// One day, and no longer period.
pub(super) fn day(text: &str) -> Result<Date> {
    let range = DateRange::period(text)?;
    (range.first == range.last)
        .then_some(range.first)
        .ok_or_else(|| Error::new(format!("`{text}` is not a day")))
}

/// Its place in [`WEEKDAYS`].
pub(super) fn weekday(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

/// `Monday`, for messages and forms.
pub(crate) fn weekday_name(weekday: usize) -> &'static str {
    names(Words::english(), "day-weekdays")
        .nth(weekday)
        .unwrap_or_default()
}

/// `2027-01-04, 2027-01-11 and 50 more days`.
pub(super) fn some_of(dates: &[Date]) -> String {
    const NAMED: usize = 3;
    let mut items: Vec<_> = dates.iter().take(NAMED).map(Date::to_string).collect();
    items.extend((dates.len() > NAMED).then(|| format!("{} more", dates.len() - NAMED)));
    crate::prose::listed(items, "and")
}

/// The items of one of the [`NAME_LISTS`].
pub(super) fn names<'a>(words: &'a Words, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    words
        .get(key)
        .split([',', '،', '、'])
        .map(str::trim)
        .filter(|it| !it.is_empty())
}

/// A day in the words of `key`, such as `day-in-full`. No-break spaces tie the day to its month.
pub(super) fn written(words: &Words, key: &str, date: Date) -> String {
    const MARK: char = '\u{1F}';
    let name = |key, index| names(words, key).nth(index).unwrap_or_default();
    let day = match date.day() {
        1 => format!("{MARK}{}", words.get("day-first")),
        day => format!("{MARK}{day}"),
    };
    let (weekday, month) = (
        name("day-weekdays", weekday(date)),
        format!("{MARK}{}", name("day-months", date.month() as usize - 1)),
    );
    let text = words.fill(
        key,
        &[
            ("weekday", &weekday),
            ("day", &day),
            ("month", &month),
            ("year", &date.year()),
        ],
    );
    capitalised(&match text.split(MARK).collect::<Vec<_>>()[..] {
        [before, between, after] => [before, &between.replace(' ', "\u{A0}"), after].concat(),
        ref pieces => pieces.concat(),
    })
}

/// `January 2028`.
pub(super) fn month_title(words: &Words, date: Date) -> String {
    let name = |key| names(words, key).nth(date.month() as usize - 1);
    let month = name("day-month-titles")
        .or(name("day-months"))
        .unwrap_or_default();
    capitalised(&words.fill(
        "day-month-and-year",
        &[("month", &month), ("year", &date.year())],
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_days_months_or_years() {
        for (typed, meant) in [
            ("2028", "2028-01-01..2028-12-31"),
            ("2028-02", "2028-02-01..2028-02-29"),
            (" 2027-12-30 .. 2028-01 ", "2027-12-30..2028-01-31"),
            ("2028-02-29", "2028-02-29"),
            ("2027-07..", "2027-07-01.."),
        ] {
            assert_eq!(typed.parse::<DateRange>().unwrap().to_string(), meant);
        }
        for bad in [
            "",
            "2027-02-29",
            "2027-13",
            "2027-1-1",
            "01-02-2027",
            "2027-01-01-01",
            "2028..2027",
            "2027...2028",
            "+027",
        ] {
            assert!(bad.parse::<DateRange>().is_err(), "{bad}");
        }
    }

    #[test]
    fn each_language_has_its_names_and_its_order() {
        let date = day("2028-03-01").unwrap();
        let line = |(code, _)| {
            let words = Words::of(code).unwrap();
            assert_eq!(
                [7, 12],
                ["day-weekdays", "day-months"].map(|it| names(&words, it).count()),
                "{code}"
            );
            let days = ["day-in-full", "day-in-year", "day-solution-of"]
                .map(|it| written(&words, it, date));
            format!("{} | {}\n", days.join(" | "), month_title(&words, date))
        };
        insta::assert_snapshot!(Words::languages().map(line).collect::<String>());
    }
}

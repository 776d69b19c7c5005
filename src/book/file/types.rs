//! The types of the book file's keys: what a value looks like, and how it is read.

use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::Hints;
use super::key::{Type, ValueForm as Form};
use crate::book::calendar::{DateRange, WEEKDAYS};
use crate::book::colors::CoverColors;
use crate::book::table::{Node, Reference};
use crate::error::{for_files, technical};
use crate::figure::Symbols;
use crate::generate::parse_range;
use crate::logic::Rating;
use crate::model::{Rule, Shape};
use crate::page;
use crate::printer::{Price, Trim, parse_length};
use crate::render::typeset::bundled;
use crate::words::Words;
use crate::{Code, Error, Result};

macro_rules! whole {
    ($least:expr, $most:expr) => {
        (ValueForm::Whole($least as u64, $most as u64), |node| {
            node.number($least..=$most)
        })
    };
}

/// For a type with `ALL`, `name()` and `FromStr`, which may take some other names too.
macro_rules! one_of {
    ($choice:ty $(, $alias:literal)*) => {(
        ValueForm::OneOf(|| <$choice>::ALL.iter().map(|it| it.name()).chain([$($alias),*]).map(Into::into).collect()),
        Node::choice,
    )};
}

macro_rules! table {
    ($form:expr) => {
        ($form, |node| node.table().cloned())
    };
}

/// Whether a place is the second of these.
macro_rules! either {
    ($no:literal, $yes:literal) => {
        (ValueForm::OneOf(|| vec![$no.into(), $yes.into()]), |node| {
            is_second(node, $no, $yes)
        })
    };
}

pub(super) use {either, one_of, table, whole};

pub(super) const FLAG: Type<bool> = (Form::Flag, Node::flag);
pub(super) const TEXT: Type<String> = (Form::Text, Node::text);
pub(super) const PARAGRAPHS: Type<String> = (Form::Paragraphs, Node::text);
pub(super) const SPELLED: Type<String> = (Form::Spelled, Node::spelled);
pub(super) const FILE: Type<Reference> = (Form::File, Node::reference);
pub(super) const LENGTH: Type<f64> = (Form::Text, |node| parse_length(&node.spelled()?));
pub(super) const RATINGS: Type<RangeInclusive<Rating>> =
    (Form::Spelled, |node| parse_range(&node.spelled()?));
pub(super) const COUNTS: Type<RangeInclusive<usize>> =
    (Form::Spelled, |node| parse_range(&node.spelled()?));

pub(super) const FILLED_TEXT: Type<String> = (Form::Text, |node| {
    let text = Some(node.text()?).filter(|text| !text.trim().is_empty());
    text.ok_or_else(|| Error::new("the title is empty"))
});

pub(super) const YEAR_OR_DAY: Type<String> = (Form::Spelled, |node| {
    let date = node.spelled()?;
    let is_year = date.len() == 4 && date.bytes().all(|byte| byte.is_ascii_digit());
    if is_year || date.len() == 10 && date.parse::<jiff::civil::Date>().is_ok() {
        return Ok(date);
    }
    Err(Error::new(format!("`{date}` is not a date")).hint("write it as 2027-03-31, or as a year"))
});

/// Several can stand in one text, between commas.
pub(super) const DATE_RANGES: Type<Vec<DateRange>> = (Form::Spelled, |node| {
    node.spelled()?
        .split(',')
        .filter(|it| !it.trim().is_empty())
        .map(str::parse)
        .collect()
});

/// From Monday as 0.
pub(super) const WEEKDAY: Type<usize> = (Form::OneOf(|| texts(WEEKDAYS)), |node| {
    let name = node.text()?;
    WEEKDAYS
        .iter()
        .position(|it| it.eq_ignore_ascii_case(&name))
        .ok_or_else(|| Error::unknown("weekday", &name, WEEKDAYS))
});

/// None for the usual words, and an empty text for no words.
pub(super) const OWN_WORDS: Type<Option<String>> = (Form::TextOrFlag, |node| match node.flag() {
    Ok(is_on) => Ok((!is_on).then(String::new)),
    Err(_) => node.text().map(Some),
});

pub(super) const PAGE_SIZE: Type<Trim> = (
    Form::Like(|| {
        texts([
            "5x8in",
            "5.5x8.5in",
            "6x9in",
            "7x10in",
            "8x10in",
            "8.5x11in",
            "a4",
            "a5",
        ])
    }),
    Node::choice,
);

pub(super) const COLORS: Type<CoverColors> =
    (Form::Like(|| texts(CoverColors::names())), Node::choice);

pub(super) const LANGUAGE_CODE: Type<String> = (
    Form::Like(|| texts(Words::languages().map(|it| it.0))),
    Node::text,
);

pub(super) const POINT_SIZE: Type<f64> = (Form::Text, |node| {
    Some(parse_length(&node.spelled()?)?)
        .filter(|points| (8.5..=36.0).contains(points))
        .ok_or_else(|| Error::new("this type size is out of range").hint("use 8.5pt to 36pt"))
});

pub(super) const PUZZLES_ON_A_PAGE: Type<usize> = (
    Form::OneOf(|| page::PER_PAGE.map(Json::from).into()),
    |node| {
        let count = node.number(0..=usize::MAX)?;
        let refusal = || {
            Error::new(format!("a page cannot have {count} puzzles"))
                .hint("use 1, 2, 4, 6, 9 or 12")
        };
        Some(count)
            .filter(|it| page::PER_PAGE.contains(it))
            .ok_or_else(refusal)
    },
);

pub(super) const AMOUNT: Type<Price> = (Form::Spelled, Node::choice);

pub(super) const TYPEFACE: Type<String> = (Form::Like(|| texts(bundled::names())), Node::text);

/// With the files of the user's own pictures, if it is a list of those.
pub(super) const SYMBOL_SET: Type<(Symbols, Vec<Reference>)> = (
    Form::NameOrFiles(|| texts(Symbols::ALL.iter().map(|it| it.name()))),
    |node| match node.items() {
        [_] if node.spelled().is_ok() => Ok((node.choice()?, Vec::new())),
        [] => Err(Error::new("there are no pictures here")
            .hint("add one for each digit, or choose a built-in set")),
        files => Ok((
            Symbols::Shapes,
            files.iter().map(Node::reference).collect::<Result<_>>()?,
        )),
    },
);

pub(super) const SHAPE: Type<Shape> = (
    Form::OneOf(|| Shape::ALL.iter().map(|it| it.size().into()).collect()),
    |node| Shape::new(node.number(0..=usize::MAX)?),
);

pub(super) const RULE: Type<Option<Rule>> = (
    Form::OneOf(|| {
        let aliases = Rule::ALL
            .iter()
            .flat_map(|it| it.variant().aliases.typed.iter().copied());
        texts(
            Rule::ALL
                .iter()
                .map(|it| it.name())
                .chain(aliases)
                .chain(["classic"]),
        )
    }),
    |node| match node.text()?.as_str() {
        "classic" => Ok(None),
        name => name.parse().map(Some),
    },
);

pub(super) const KIND_OF_HINTS: Type<Hints> = (
    Form::OneOf(|| vec![json!("full"), json!(true), json!(false)]),
    |node| match (node.flag(), node.text().as_deref()) {
        (Ok(false), _) => Ok(Hints::None),
        (Ok(true), _) => Ok(Hints::Short),
        (_, Ok("full")) => Ok(Hints::Full),
        _ => Err(Error::of(
            Code::Other,
            technical(
                "this must be \"full\", true or false",
                "choose full hints, short ones or none",
            ),
        )
        .advise(for_files("true, without quotes, gives the short form"))),
    },
);

fn texts(names: impl IntoIterator<Item = &'static str>) -> Vec<Json> {
    names.into_iter().map(Json::from).collect()
}

pub(super) fn is_second(node: &Node, no: &str, yes: &str) -> Result<bool> {
    let text = node
        .text()
        .map_err(|_| Error::new(format!("this must be \"{no}\" or \"{yes}\"")))?;
    if text != no && text != yes {
        return Err(Error::unknown("place", &text, [no, yes]));
    }
    Ok(text == yes)
}

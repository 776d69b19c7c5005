//! A book's language and its own words, and what a translation lacks.

use super::Hints;
use super::keys::book::{CHAPTER, FONT, LANGUAGE, STYLE, SYMBOLS, THEME, WORDS};
use crate::book::calendar::{NAME_LISTS, names};
use crate::error::{phrase, technical};
use crate::page::Theme;

use crate::book::table::{Field, Table};
use crate::logic::Level;
use crate::model::Rule;
use crate::prose::counted;
use crate::words::{Words, is_for_clues, is_for_overlaps};
use crate::{Error, Result};

/// What the short hints say without words, in a book that has its own for their other parts.
const WORDLESS_HINTS: [(&str, &str); 6] = [
    ("hint-digits", "{technique} ({digits})"),
    ("hint-row", "{technique}"),
    ("hint-column", "{technique}"),
    ("hint-when-stuck", "… {technique}"),
    ("hint-later", "… {technique}"),
    ("hint-answer", "{move}"),
];

/// Dates in the order of the United States.
const MONTH_FIRST: [(&str, &str); 4] = [
    ("day-in-full", "{weekday}, {month} {day}, {year}"),
    ("day-in-year", "{weekday}, {month} {day}"),
    ("day-in-month", "{month} {day}"),
    ("day-solution-of", "Solution for {month} {day}"),
];

/// The words of a book, and a warning if they are a translation with gaps.
pub(super) fn read(table: &Table, hints: Hints) -> Result<(Words, Option<Error>)> {
    let own = WORDS.get(table)?;
    let (own, language) = (own.as_ref(), LANGUAGE.value(table)?);
    let language = language.trim();
    // `de-CH` starts from the words of `de`.
    let (code, region) = language.split_once(['-', '_']).unwrap_or((language, ""));
    let language_spot = table.spot_of(LANGUAGE.name());
    let (mut base, is_translation) =
        match Words::of(code).filter(|it| !is_own_translation(it, table, own)) {
            Some(words) => (words, false),
            None => {
                let words = Words::to_translate(code).filter(|_| own.is_some());
                let refusal = || language_spot.blame(unknown(language));
                (words.ok_or_else(refusal)?, true)
            }
        };
    if base.language() == "en" && region.eq_ignore_ascii_case("us") {
        MONTH_FIRST
            .iter()
            .try_for_each(|(key, text)| base.set(key, text))?;
    }
    let Some(own) = own else {
        return Ok((base, None));
    };
    let mut words = base.clone();
    let wordless = WORDLESS_HINTS.iter().filter(|_| own.has("hint-removes"));
    (wordless.clone()).try_for_each(|(key, text)| words.set(key, text))?;
    for Field { key, .. } in &own.fields {
        let text = own.text(&key.value)?;
        (words.set(&key.value, &text)).map_err(|error| key.spot.blame(error))?;
    }

    for (key, length) in NAME_LISTS
        .into_iter()
        .filter(|it| own.has(it.0) && has_dates(table))
    {
        let count = names(&words, key).count();
        if count != length && (count > 0 || !Words::english().get(key).is_empty()) {
            return Err(own
                .spot_of(key)
                .error(format!("this needs {length} names, and has {count}"))
                .hint("put commas between them"));
        }
    }
    let keys = words.all().keys().map(String::as_str);
    let is_printed = |key: &str| {
        (hints == Hints::Full || !key.starts_with("full-"))
            && is_in_use(table, key)
            && wordless.clone().all(|it| it.0 != key)
    };
    let missing: Vec<_> = keys
        .filter(|key| is_printed(key) && !own.has(key))
        .collect();
    let gaps = phrase![
        technical(
            counted(missing.len(), "key"),
            counted(missing.len(), "text")
        ),
        ", left in ",
        base.source()
    ];
    let warning = if !missing.iter().any(|key| may_print(table, hints, key)) {
        None
    } else if is_translation {
        Some(language_spot.error(phrase![
            format!("the translation into `{code}` lacks "),
            gaps
        ]))
    } else if region.is_empty() && look_translated(own, &base, &words) {
        let message = phrase!["these words look like a translation that lacks ", gaps];
        Some(own.spot.error(message).advise(phrase![
            "name its language, as in ",
            technical("language = ", ""),
            format!("\"pl\"; if they are your own {}, ", base.source()),
            "add your country, as in \"en-US\" or \"de-CH\""
        ]))
    } else {
        None
    };
    let advice = technical(
        format!("add under [words]: {}", missing.join(", ")),
        "fill in the rest of the book's words",
    );
    Ok((words, warning.map(|warning| warning.advise(advice))))
}

/// Whether the book brings its own words for a language that the first release lacked. It then stays
/// as it was, down to its gaps.
fn is_own_translation(built_in: &Words, book: &Table, own: Option<&Table>) -> bool {
    const MANY: usize = 20;
    let is_later = matches!(built_in.language(), "it" | "nl" | "pt" | "ja");
    is_later
        && own.is_some_and(|own| {
            own.fields.len() >= MANY || built_in.is_japanese() && !FONT.is_in(book)
        })
}

/// Whether a book has the feature that the start of a key names, if it names one.
fn is_in_use(book: &Table, key: &str) -> bool {
    let has_pictures = |table: &Table| matches!(SYMBOLS.get(table), Ok(Some((symbols, _))) if symbols.pictures().next().is_some());
    match key.split_once('-') {
        // Only the puzzles show whether these are needed: see `Words::warning_of_rule`.
        _ if is_for_clues(key) || is_for_overlaps(key) => false,
        Some(("sheet", _)) => false,
        // Few languages need these.
        Some(("day", "month-titles" | "first")) => false,
        Some(("day", _)) => has_dates(book),
        Some(("picture", _)) => {
            has_pictures(book)
                || CHAPTER
                    .each(book)
                    .is_ok_and(|all| all.iter().any(has_pictures))
        }
        Some(("style", _)) => {
            STYLE.is_in(book) || THEME.value(book).is_ok_and(|it| it != Theme::Classic)
        }
        _ => true,
    }
}

fn has_dates(book: &Table) -> bool {
    CHAPTER
        .each(book)
        .is_ok_and(|all| all.iter().any(|it| super::keys::chapter::DATES.is_in(it)))
}

/// Whether a book with these settings can have a use for a key.
fn may_print(book: &Table, hints: Hints, key: &str) -> bool {
    let chapters = book
        .field(CHAPTER.name())
        .map_or(0, |it| it.node.items().len());
    // Only the puzzles show whether these are needed: see `Words::warning_of_rule`.
    if Rule::ALL
        .iter()
        .any(|it| it.label().is_some() && key.starts_with(it.name()))
    {
        return false;
    }
    match key {
        _ if key.starts_with("hint") => hints != Hints::None,
        "chapter-kind" | "symbols-of-puzzle" | "symbols-of-puzzles" => chapters > 1,
        _ => true,
    }
}

fn unknown(language: &str) -> Error {
    let codes: Vec<_> = Words::languages().map(|(code, _)| code).collect();
    Error::new(format!("there are no words for the language `{language}`")).advise(phrase![
        format!("use one of {}; ", codes.join(", ")),
        "for any other, give its code, such as \"pl\", and translate the book's words",
        technical(" under [words]", "")
    ])
}

/// Whether more is replaced than a publisher's taste would: three texts that keep no word of the
/// original, or four with the names of levels, which alone are often renamed.
fn look_translated(own: &Table, base: &Words, words: &Words) -> bool {
    let keys = own.fields.iter().map(|field| field.key.value.as_str());
    let replaced = keys.filter(|key| {
        let before = long_words(base.get(key));
        let after = long_words(words.get(key));
        base.get(key) != words.get(key) && !after.iter().any(|word| before.contains(word))
    });
    let (levels, others): (Vec<_>, Vec<_>) = replaced.partition(|key| key.parse::<Level>().is_ok());
    others.len() >= 3 || (!others.is_empty() && others.len() + levels.len() >= 4)
}

/// The words of a text but for its blanks, and for those so short that many languages have them.
fn long_words(text: &str) -> Vec<String> {
    let prose = text.split(['{', '}']).step_by(2);
    let words = prose.flat_map(|prose| prose.split(|c: char| !c.is_alphabetic()));
    (words.filter(|word| word.chars().count() > 3))
        .map(str::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn warning(text: &str) -> Option<String> {
        let hints = match text.contains("hints = true") {
            true => Hints::Short,
            false => Hints::None,
        };
        let (_, warning) = read(&Table::parse("book.toml", text).unwrap(), hints).unwrap();
        warning.map(|it| it.message().to_owned())
    }

    const HEADINGS: &str = "[words]\ncontents = 'Indice'\nhints = 'Aiuti'\nanswers = 'Soluzioni'";

    #[test]
    fn a_publishers_own_words_are_no_translation() {
        for words in [
            "answers = 'Solutions'\nanswer-page = 'Solution on {page}'\nhard = 'Tough'",
            "easy = 'Mild'\nmedium = 'Warm'\nhard = 'Hot'\nexpert = 'Fiery'",
            "answers = 'The answers'\nhints = 'Some hints'\nhow-to-play = 'Play it so'",
        ] {
            assert_eq!(warning(&format!("[words]\n{words}")), None, "{words}");
        }
        assert_eq!(warning(&format!("language = 'en-US'\n{HEADINGS}")), None);
    }

    #[test]
    fn a_translation_needs_no_words_for_hints_that_the_book_does_not_have() {
        let keys = Words::english().all().keys();
        let keys = keys.filter(|key| !key.starts_with("hint") && !key.starts_with("full-"));
        let words: Vec<_> = keys.map(|key| format!("{key} = 'parola'")).collect();
        let book = |hints| {
            format!(
                "language = 'it'\nhints = {hints}\n[words]\n{}",
                words.join("\n")
            )
        };
        assert_eq!(warning(&book(false)), None);
        assert!(warning(&book(true)).unwrap().contains("lacks"));
    }

    #[test]
    fn a_part_of_a_translation_is_noticed_over_any_language() {
        for (language, rest) in [("en", "in English"), ("de", "in German")] {
            let warning = warning(&format!("language = '{language}'\n{HEADINGS}")).unwrap();
            assert!(warning.contains("look like a translation") && warning.ends_with(rest));
        }
    }
}

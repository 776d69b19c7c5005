//! The words of books and pages, in each language. They are data: `templates/words/`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::error::{phrase, technical};
use crate::figure::{self, Style, Symbols};
use crate::logic::Technique;
use crate::model::{Digit, HouseKind, Overlap, Rule, Rules, Shape};
use crate::prose::listed;
use crate::variant::Shown;
use crate::{Code, Error, Result};

const LANGUAGES: [(&str, &str, &str); 8] = [
    ("en", "English", include_str!("../templates/words/en.toml")),
    ("de", "German", include_str!("../templates/words/de.toml")),
    ("fr", "French", include_str!("../templates/words/fr.toml")),
    ("es", "Spanish", include_str!("../templates/words/es.toml")),
    ("it", "Italian", include_str!("../templates/words/it.toml")),
    ("nl", "Dutch", include_str!("../templates/words/nl.toml")),
    (
        "pt",
        "Portuguese",
        include_str!("../templates/words/pt.toml"),
    ),
    ("ja", "Japanese", include_str!("../templates/words/ja.toml")),
];

/// The languages that are written from right to left.
const RIGHT_TO_LEFT: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];

/// The words of one language, by key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Words {
    language: String,
    /// The English name of the language that the words were in before any was replaced.
    source: &'static str,
    texts: BTreeMap<String, String>,
}

impl Words {
    pub(crate) fn english() -> &'static Self {
        static ENGLISH: LazyLock<Words> =
            LazyLock::new(|| Words::of("en").expect("English is a language"));
        &ENGLISH
    }

    /// The words of a built-in language, named by its code or in English.
    pub(crate) fn of(language: &str) -> Option<Self> {
        let typed = language.to_lowercase();
        let mut all = LANGUAGES.iter();
        let &(code, source, text) =
            all.find(|row| row.0 == typed || row.1.to_lowercase() == typed)?;
        Some(Self {
            language: code.to_owned(),
            source,
            texts: toml::from_str(text).expect("a test reads every language"),
        })
    }

    /// The same, or an error that lists the languages. `pt-BR` has the words of `pt`.
    pub(crate) fn named(language: &str) -> Result<Self> {
        let code = language.split(['-', '_']).next().unwrap_or_default();
        Self::of(code.trim())
            .ok_or_else(|| Error::unknown("language", language, LANGUAGES.map(|it| it.0)))
    }

    pub(crate) fn runs_right_to_left(&self) -> bool {
        RIGHT_TO_LEFT.contains(&&*self.language)
    }

    /// Whether they are our Japanese, which has no spaces, and its own commas.
    pub(crate) fn is_japanese(&self) -> bool {
        self.source == "Japanese"
    }

    /// What stands between two sentences.
    pub(crate) fn space(&self) -> &'static str {
        if self.is_japanese() { "" } else { " " }
    }

    /// The English words, to be replaced by those of the language with this ISO 639 code.
    pub(crate) fn to_translate(code: &str) -> Option<Self> {
        let is_code = matches!(code.len(), 2 | 3) && code.bytes().all(|c| c.is_ascii_alphabetic());
        is_code.then(|| Self {
            language: code.to_lowercase(),
            ..Self::english().clone()
        })
    }

    /// The code of each language, and its name in English.
    pub(crate) fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
        LANGUAGES.into_iter().map(|(code, name, _)| (code, name))
    }

    /// The ISO 639 code.
    pub(crate) fn language(&self) -> &str {
        &self.language
    }

    /// The language, in English, of the words that have not been replaced.
    pub(crate) fn source(&self) -> &'static str {
        self.source
    }

    pub(crate) fn all(&self) -> &BTreeMap<String, String> {
        &self.texts
    }

    /// Replaces the words of a key. They may use the blanks that the original has.
    pub(crate) fn set(&mut self, key: &str, text: &str) -> Result<()> {
        let Some(original) = Self::english().texts.get(key) else {
            let keys = self.texts.keys().map(String::as_str);
            return Err(Error::unknown("word", key, keys));
        };
        if let Some(blank) = blanks(text).find(|&blank| blanks(original).all(|b| b != blank)) {
            return Err(Error::of(
                Code::Other,
                phrase![
                    format!("nothing fills `{{{blank}}}`"),
                    technical(format!(" in `{key}`"), "")
                ],
            )
            .hint(format!("the English is \"{original}\"")));
        }
        self.texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    /// # Panics
    /// If `en.toml` has no such key.
    pub(crate) fn get(&self, key: &str) -> &str {
        &self.texts[key]
    }

    /// The words of a key with their `{blanks}` filled. Braces in the values stay as they are.
    pub(crate) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let known = piece.split_once('}').and_then(|(blank, rest)| {
                let (_, value) = values.iter().find(|(name, _)| *name == blank)?;
                Some(format!("{value}{rest}"))
            });
            filled += &known.unwrap_or_else(|| format!("{{{piece}"));
        }
        filled
    }

    /// Says so if a translation lacks the words of a rule. They are asked for only where it is used.
    pub(crate) fn warning_of_rule(&self, rule: Rule) -> Option<Error> {
        let is_own = |key: &&String| {
            let is_shared = !rule.kinds().is_empty() && is_for_clues(key)
                || rule.overlap().is_some() && is_for_overlaps(key);
            rule_of(key).map_or(is_shared, |it| it == rule)
        };
        let keys = self.texts.keys().filter(is_own);
        let is_english = |key: &&String| {
            key.as_str() != rule.name()
                && key.parse::<Technique>().is_err()
                && self.get(key) == Self::english().get(key)
        };
        let missing: Vec<_> = keys.filter(is_english).map(String::as_str).collect();
        (self.language != "en" && !missing.is_empty()).then(|| {
            Error::new(format!(
                "the translation into `{}` lacks the words for {rule}",
                self.language
            ))
            .advise(technical(
                format!("add under [words]: {rule}, {}", missing.join(", ")),
                "fill them in among the book's words",
            ))
        })
    }

    /// `a, b and c`.
    pub(crate) fn list(&self, items: &[&str]) -> String {
        self.list_with(items, "and")
    }

    /// The same, with the word of this key before the last.
    pub(crate) fn list_with(&self, items: &[&str], key: &str) -> String {
        match items {
            [most @ .., last] if self.is_japanese() && !most.is_empty() => {
                format!("{}{}{last}", most.join("、"), self.get(key))
            }
            _ => listed(items, self.get(key)),
        }
    }

    /// The symbols of a grid: `1 to 9`.
    pub(crate) fn symbols(&self, shape: Shape, symbols: Symbols) -> String {
        let key = match symbols {
            Symbols::Letters => "letters",
            Symbols::Digits if shape.size() > 9 => "digits-and-letters",
            Symbols::Digits | Symbols::Numbers => "digits",
            _ => return self.fill("picture-symbols", &[("count", &shape.size())]),
        };
        let last = symbols.text(Digit::from_index(shape.size() - 1));
        self.fill(key, &[("last", &last)])
    }

    /// Some words about one of overlapping grids, in the pattern of `key`, which names that grid.
    pub(crate) fn in_grid(
        &self,
        key: &str,
        (overlap, grid): (Overlap, usize),
        place: &str,
    ) -> String {
        let name = self.get(&format!(
            "grids-{}",
            overlap.grid_name(grid).replace(' ', "-")
        ));
        self.fill(key, &[("place", &place), ("grid", &name)])
    }

    /// One sentence with everything that a solver must know.
    pub(crate) fn rules_line(&self, rules: &Rules, style: Style) -> String {
        self.state_rules("rules-line", rules, style)
    }

    /// The words of a key that has the blanks `{symbols}` and `{houses}`.
    pub(crate) fn state_rules(&self, key: &str, rules: &Rules, style: Style) -> String {
        let third = match rules.regions() {
            None => "house-box",
            Some(regions) if regions.is_connected() => "house-region",
            Some(_) => "house-scattered-region",
        };
        let (mut extra, mut sentences) = (Vec::new(), Vec::new());
        for rule in rules.set().iter() {
            match rule.variant().shown {
                Shown::Houses(HouseKind::Color) if figure::has_color_shapes(rules, style.ink) => {
                    extra.push("house-shape".to_owned())
                }
                Shown::Houses(HouseKind::Color) => extra.push("house-color".to_owned()),
                Shown::Houses(kind) => {
                    extra.extend(kind.is_extra().then(|| format!("house-{}", kind.name())))
                }
                Shown::Outline | Shown::Name { .. } | Shown::Clues { .. } => {
                    sentences.push(self.get(&format!("{rule}-text")).to_owned())
                }
            }
        }
        let keys = ["house-row", "house-column", third]
            .into_iter()
            .chain(extra.iter().map(String::as_str));
        let houses = self.list(&keys.map(|key| self.get(key)).collect::<Vec<_>>());
        let symbols = self.symbols(rules.shape(), style.symbols);
        sentences.insert(
            0,
            self.fill(key, &[("symbols", &symbols), ("houses", &houses)]),
        );
        sentences.join(self.space())
    }
}

/// The rule that a key is the name or a text of.
fn rule_of(key: &str) -> Option<Rule> {
    let name = key
        .strip_suffix("-text")
        .or(key.strip_suffix("-sees"))
        .unwrap_or(key);
    Rule::ALL.iter().copied().find(|it| it.name() == name)
}

/// Whether only a book with overlapping grids prints a key.
pub(crate) fn is_for_overlaps(key: &str) -> bool {
    key.starts_with("grids-") || rule_of(key).is_some_and(|it| it.overlap().is_some())
}

/// Whether only a book with cages or marks prints a key.
pub(crate) fn is_for_clues(key: &str) -> bool {
    let bare = key.trim_start_matches("full-").trim_start_matches("about-");
    bare.starts_with("clue-")
        || rule_of(key).is_some_and(|it| !it.kinds().is_empty())
        || Technique::ALL
            .iter()
            .any(|it| it.needs_clues() && it.name() == bare)
}

fn blanks(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split('{').skip(1);
    pieces.filter_map(|piece| Some(piece.split_once('}')?.0))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::figure::Ink;

    #[test]
    fn every_language_has_the_keys_and_blanks_of_english() {
        fn outline(words: &Words) -> Vec<(&String, BTreeSet<&str>)> {
            let texts = words.texts.iter();
            texts
                .map(|(key, text)| (key, blanks(text).collect()))
                .collect()
        }
        for (language, ..) in LANGUAGES {
            let words = Words::of(language).unwrap();
            assert_eq!(outline(&words), outline(Words::english()), "{language}");
        }
    }

    #[test]
    fn the_line_of_rules_fits_size_variant_and_ink() {
        let rules = Rules::classic(Shape::new(12).unwrap());
        let style = Style {
            ink: Ink::Black,
            ..Style::default()
        };
        assert_eq!(
            Words::english().rules_line(&rules.with(Rule::Color).unwrap(), style),
            "Put 1 to 9 and A to C once in every row, column, box and set of like shapes."
        );
    }

    #[test]
    fn a_value_is_never_taken_for_a_blank() {
        let values: [(&str, &dyn Display); 2] = [("year", &"{author}"), ("author", &"{A}")];
        assert_eq!(
            Words::english().fill("copyright", &values),
            "© {author} {A}"
        );
    }

    #[test]
    fn an_override_may_only_use_blanks_that_are_filled() {
        let mut words = Words::english().clone();
        assert!(words.set("answer-page", "See {seite}").is_err());
        words.set("answer-page", "See {page}").unwrap();
        assert_eq!(words.fill("answer-page", &[("page", &9)]), "See 9");
    }
}

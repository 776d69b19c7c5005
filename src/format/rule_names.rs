//! The names of rules, ours and those that we lack, and where in a text a word is such a name.

use std::ops::Range;
use std::sync::LazyLock;

use super::source::{Line, Located};
use super::variants::lacking;
use super::words::{self, Word};
use crate::model::{Rule, RuleSet};
use crate::variant::Variant;
use crate::{Error, Result};

/// The better-known rules that we lack, and what we call them.
const LACKING: &[(&str, &str)] = &[
    ("littlekiller", "little killer sums"),
    ("antiking", "the anti-king rule"),
    ("antiqueen", "the anti-queen rule"),
    ("antidiagonal", "the anti-diagonal rule"),
    ("difference", "dots (`difference`) outside f-puzzles"),
    ("ratio", "dots (`ratio`) outside f-puzzles"),
    ("futoshiki", "futoshiki, which has no boxes"),
    ("sandwich", "sandwich sums"),
    ("xsum", "X-sums"),
    ("skyscraper", "skyscraper clues"),
    ("quadruple", "quadruple circles"),
    ("palindrome", "palindrome lines"),
    ("renban", "renban lines"),
    ("whisper", "whisper lines"),
    ("germanwhisper", "whisper lines"),
    ("betweenline", "between lines"),
    ("regionsum", "region sum lines"),
    ("argyle", "argyle diagonals"),
    ("asterisk", "the asterisk region"),
    ("centerdot", "the centre-dot region"),
    ("centredot", "the centre-dot region"),
    ("girandola", "the girandola region"),
    ("percentsudoku", PERCENT),
    ("latinsquare", "a Latin square, which has no boxes"),
];

pub(super) const PERCENT: &str = "percent (two windows and one diagonal)";

/// Names in f-puzzles' JSON that elsewhere are just words.
const ONLY_KEYS: [&str; 2] = ["difference", "ratio"];

/// With a capital, these are likelier to name the pattern that a puzzle's givens make.
const PATTERNS: [&str; 5] = ["asterisk", "twin", "butterfly", "flower", "windmill"];

/// What may follow a name: `killer cages`, `disjoint groups`.
const NOUNS: [&str; 7] = ["", "cage", "line", "dot", "sum", "group", "set"];

/// Words between names that leave a list of names a list.
const FILLERS: [&str; 8] = [
    "and",
    "classic",
    "sudoku",
    "rule",
    "rules",
    "variant",
    "constraint",
    "constraints",
];

fn is_filler(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    FILLERS
        .iter()
        .any(|filler| word.eq_ignore_ascii_case(filler))
}

/// The letters and digits of a name, in lower case.
pub(super) fn squeezed(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric());
    kept.map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a word has the first letters of a name. Most words are told from names by this alone.
fn may_begin_name(word: &str) -> bool {
    let mut letters =
        (word.bytes().filter(u8::is_ascii_alphanumeric)).map(|byte| byte.to_ascii_lowercase());
    let Some(first) = letters.next() else {
        return false;
    };
    let second = letters.next();
    let begins = |name: &str| {
        name.as_bytes()[0] == first && second.is_none_or(|second| name.as_bytes()[1] == second)
    };
    ours().any(|(name, _)| begins(name)) || LACKING.iter().any(|(name, _)| begins(name))
}

/// Every name of our rules, squeezed.
fn ours() -> impl Iterator<Item = (&'static str, Rule)> {
    static NAMES: LazyLock<Vec<(String, Rule)>> = LazyLock::new(|| {
        let names = |&rule: &Rule| {
            let Variant { name, aliases, .. } = rule.variant();
            let all = [name]
                .into_iter()
                .chain(aliases.typed)
                .chain(aliases.in_files);
            all.map(move |name| (squeezed(name), rule))
        };
        Rule::ALL.iter().flat_map(names).collect()
    });
    NAMES.iter().map(|(name, rule)| (name.as_str(), *rule))
}

/// The rule that this is the whole name of, or its refusal.
fn named(name: &str) -> Option<Result<Rule>> {
    let whole = squeezed(name);
    let bare = (whole.strip_prefix("sudoku")).or_else(|| whole.strip_suffix("sudoku"));
    let is_pattern = name.starts_with(char::is_uppercase) && PATTERNS.contains(&&*whole);
    let spells = |stem: &str| {
        let rests = [Some(&*whole), bare].into_iter().flatten();
        (rests.filter_map(|name| name.strip_prefix(stem)))
            .any(|rest| NOUNS.contains(&rest.strip_suffix('s').unwrap_or(rest)))
    };
    if is_pattern {
        return None;
    } else if let Some((_, rule)) = ours().find(|(stem, _)| spells(stem)) {
        return Some(Ok(rule));
    }
    let found = (LACKING.iter()).find(|(stem, _)| spells(stem) && !ONLY_KEYS.contains(stem));
    found.map(|(_, rule)| Err(lacking(rule)))
}

/// What we call the lacking rule whose name begins a key, such as `killercage`.
fn lacking_key(key: &str) -> Option<&'static str> {
    let key = squeezed(key);
    let found = LACKING.iter().find(|(start, _)| key.starts_with(start));
    found.map(|&(_, rule)| rule)
}

/// The refusal of a puzzle with the rule that another program calls `name`.
pub(super) fn refusal(name: &str) -> Error {
    match lacking_key(name) {
        Some(rule) => lacking(rule),
        None => lacking(&format!("`{}`", name.escape_debug())),
    }
}

/// The rule that a key or the head of a column names, or its refusal.
pub(super) fn of_key(key: &str) -> Option<Result<Rule>> {
    // `killer_data` has clues, which must not be dropped.
    let has_clues =
        |(name, rule): &(&str, Rule)| !rule.kinds().is_empty() && squeezed(key).starts_with(name);
    (named(key).or_else(|| lacking_key(key).map(|rule| Err(lacking(rule)))))
        .or_else(|| ours().find(has_clues).map(|(_, rule)| Ok(rule)))
}

/// Whether a key or a label says that its value may be the name of a rule.
pub(super) fn is_kind_key(key: &str) -> bool {
    let keys = ["rule", "variant", "variation", "constraint", "type", "kind"];
    let key = key.strip_suffix(['s', 'S']).unwrap_or(key);
    keys.iter().any(|known| key.eq_ignore_ascii_case(known))
}

/// Whether the value after a rule's name says that the rule holds.
pub(super) fn is_yes(value: &str) -> bool {
    let words = ["true", "yes", "y", "on", "1"];
    words.iter().any(|yes| value.eq_ignore_ascii_case(yes))
}

/// The words of a list such as `diagonal, color`.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    let names = list.split([',', ';', '+', ' ', '\t', '"']);
    names.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("classic"))
}

/// The rules in a list that must hold nothing else.
pub(super) fn list(list: &str) -> Result<RuleSet> {
    let rule = |name: &str| of_key(name).unwrap_or_else(|| name.parse());
    alone(list).unwrap_or_else(|| items(list).map(rule).collect())
}

/// The rules that a text names, if it says nothing else: `Anti-knight`, `Sudoku X + color`.
pub(super) fn alone(text: &str) -> Option<Result<RuleSet>> {
    let is_between = |c| words::is_space(c) || words::is_bar(c) || ",;+&/".contains(c);
    let is_drawn = |word: &str| !word.contains(char::is_alphanumeric);
    let has_letters = text.bytes().any(|byte| byte.is_ascii_alphabetic());
    has_letters.then(|| phrase(text.split(is_between), is_drawn))?
}

/// The rules that words name, if there are some and every other word is a filler or `is_aside`.
fn phrase<'a>(
    words: impl Iterator<Item = &'a str> + Clone,
    is_aside: impl Fn(&str) -> bool,
) -> Option<Result<RuleSet>> {
    const MOST_WORDS: usize = 3;
    let mut words = words.filter(|word| !word.is_empty());
    let (mut rules, mut has_x) = (Vec::new(), false);
    while let Some(word) = words.clone().next() {
        let joined = |count| {
            Some((
                named(&words.clone().take(count).collect::<String>())?,
                count,
            ))
        };
        let found = (may_begin_name(word) && !is_aside(word))
            .then(|| (1..=MOST_WORDS).rev().find_map(joined));
        let (rule, count) = found.flatten().unzip();
        match rule {
            Some(rule) => rules.push(rule),
            // Alone it may be anything, but `Jigsaw X` has the diagonals.
            None if word == "X" => has_x = true,
            None if is_aside(word) || is_filler(word) => {}
            None => return None,
        }
        words.nth(count.unwrap_or(1) - 1);
    }
    let x = has_x.then(|| named("Sudoku X")).flatten();
    (!rules.is_empty()).then(|| rules.into_iter().chain(x).collect())
}

/// The rules whose names stand alone in these bytes after a puzzle, in a field of their own or
/// among figures and a level. Among other words a name is part of a title.
pub(super) fn after_puzzle(line: Line, tail: Range<usize>) -> Result<RuleSet, Located> {
    let ends_field = |c| words::is_bar(c) || "\t,;:()[]{}\"".contains(c);
    let (tail, mut set, mut is_labelled) = (&line.text[tail], RuleSet::CLASSIC, false);
    if !tail.contains(char::is_alphabetic) {
        return Ok(set);
    }
    for field in (tail.split_inclusive(ends_field)).flat_map(|field| field.split("  ")) {
        let text = field.trim_end_matches(ends_field).trim();
        if text.is_empty() {
            continue;
        }
        let stated = in_field(text).filter(|_| !is_labelled);
        // `symmetry: diagonal` states no rule.
        let last = text.rsplit(' ').next().unwrap_or_default();
        is_labelled =
            field.ends_with(':') && stated.is_none() && !is_figure(last) && !is_kind_key(last);
        let blame = |error| line.blame(error, Word::within(line.text, text).span());
        set = set.union(stated.transpose().map_err(blame)?.unwrap_or_default());
    }
    Ok(set)
}

fn in_field(text: &str) -> Option<Result<RuleSet>> {
    let words = text.split(words::is_space).take_while(|&word| word != "by");
    let settings = words
        .clone()
        .filter_map(|word| match word.split_once('=')? {
            (key, value) if is_kind_key(key) => alone(value),
            (key, value) if is_yes(value) || key == "cages" => alone(key),
            _ => None,
        });
    let others = words.filter(|word| !word.contains('='));
    let names = phrase(others.flat_map(|word| word.split(['+', '/'])), is_figure);
    settings.chain(names).reduce(|a, b| Ok(a?.union(b?)))
}

/// Whether a word is a number, a size, a level or a second grid.
fn is_figure(word: &str) -> bool {
    const LONGER_THAN_A_NAME: usize = 32;
    let is_small_grid = || word.len() == 16 && named(word).is_none();
    word.contains(|c: char| c.is_ascii_digit())
        || !word.contains(char::is_alphabetic)
        || word.len() > LONGER_THAN_A_NAME
        || words::is_level(word)
        || is_small_grid()
}

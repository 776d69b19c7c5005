//! What tells one chapter from another: a fuller name, and the symbols that it uses.

use std::ops::Range;

use super::inputs::types::PartContent;
use super::manuscript::Manuscript;
use crate::figure::{Figure, Symbols};
use crate::model::Digit;
use crate::page::has_tiles;
use crate::prose::capitalised;
use crate::words::Words;

/// The title of each chapter. If two would be alike, all that are named for their level also say
/// what the book's chapters differ in: `Easy diagonal`, `Easy 6×6`, `Easy A–I`, `Easy II`.
pub(super) fn titles(book: &Manuscript) -> Vec<String> {
    let (looks, words) = (&book.design.chapters, &book.design.words);
    let plain: Vec<String> = looks.iter().map(|look| look.title.clone()).collect();
    let is_ambiguous = |titles: &[String], at: usize| {
        let alike = titles.iter().filter(|title| **title == titles[at]);
        looks[at].is_named_for_level && alike.count() > 1
    };
    if !(0..looks.len()).any(|at| is_ambiguous(&plain, at)) {
        return plain;
    }
    // A chapter has a trait if all of its puzzles do, and not all of the book's.
    let own = |at: usize, describe: &dyn Fn(&Figure) -> String| {
        let (all, chapter) = (0..book.puzzles.len(), book.chapters[at].clone());
        let shared = |range: Range<usize>| common(book.figures[range].iter().map(describe));
        shared(chapter).filter(|it| !it.is_empty() && shared(all).is_none())
    };
    let described = |at: usize| {
        if !looks[at].is_named_for_level {
            return plain[at].clone();
        }
        let kind = [
            own(at, &|figure| variant(words, figure)),
            own(at, &|figure| format!("{0}×{0}", size(figure))),
            own(at, &|figure| figure.style().symbols.name().into())
                .and_then(|_| own(at, &unusual_symbols)),
        ];
        let kind: Vec<_> = kind.into_iter().flatten().collect();
        match kind.is_empty() {
            true => plain[at].clone(),
            false => level_and_kind(words, &plain[at], &kind.join(" ")),
        }
    };
    let described: Vec<String> = (0..looks.len()).map(described).collect();
    let numbered = |(at, title): (usize, &String)| {
        let place = described[..=at].iter().filter(|it| *it == title).count();
        match is_ambiguous(&described, at) {
            true => format!("{title} {}", roman(place)),
            false => title.clone(),
        }
    };
    described.iter().enumerate().map(numbered).collect()
}

/// The one value, if they are all the same.
fn common(mut values: impl Iterator<Item = String>) -> Option<String> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

fn size(figure: &Figure) -> usize {
    figure.rules().shape().size()
}

fn variant(words: &Words, figure: &Figure) -> String {
    let rules = figure.rules().set().iter();
    let names: Vec<_> = rules.map(|rule| words.get(rule.name())).collect();
    names.join(" + ")
}

fn last_symbol(figure: &Figure, symbols: Symbols) -> &'static str {
    symbols.text(Digit::from_index(size(figure) - 1))
}

/// `A–I`; nothing for the digits that a grid of this size usually has.
fn unusual_symbols(figure: &Figure) -> String {
    let symbols = figure.style().symbols;
    match last_symbol(figure, symbols) {
        last if last == last_symbol(figure, Symbols::Digits) && symbols != Symbols::Letters => {
            String::new()
        }
        last => format!("{}–{last}", symbols.text(Digit::from_index(0))),
    }
}

/// Whichever of the two a language puts second loses its capitals, but for those of symbols.
fn level_and_kind(words: &Words, level: &str, kind: &str) -> String {
    let lower = |text: &str| {
        let word = |word: &str| match word.contains('–') {
            true => word.to_owned(),
            false => word.to_lowercase(),
        };
        text.split(' ').map(word).collect::<Vec<_>>().join(" ")
    };
    let pattern = words.get("chapter-kind");
    let (level, kind) = match pattern.find("{level}") < pattern.find("{kind}") {
        true => (level.to_owned(), lower(kind)),
        false => (lower(level), kind.to_owned()),
    };
    capitalised(&words.fill("chapter-kind", &[("level", &level), ("kind", &kind)]))
}

fn roman(number: usize) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    match number {
        ..40 => "X".repeat(number / 10) + UNITS[number % 10],
        _ => number.to_string(),
    }
}

/// A part with these distinctions, the fullest first. They must not cost a page, for a published
/// book's spine cannot move, so the later ones give up something else.
pub(super) fn worded(book: &Manuscript, plain: &PartContent) -> Vec<PartContent> {
    let mut choices = Vec::new();
    match plain {
        PartContent::Contents(contents) => {
            let mut contents = contents.clone();
            for entry in &mut contents.body.entries {
                if let Some(number) = entry.number {
                    entry.title.clone_from(&book.titles[number - 1]);
                }
            }
            choices.push(PartContent::Contents(contents));
        }
        PartContent::HowToPlay(lesson) => {
            if let Some(exceptions) = exceptions(book) {
                let (mut added, mut instead) = (lesson.clone(), lesson.clone());
                added.body.aim += &format!(" {exceptions}");
                instead.body.logic = Some(exceptions);
                choices.extend([added, instead].map(PartContent::HowToPlay));
            }
        }
        PartContent::Opener(opener) => {
            if let Some(chapter) = opener.body.number.map(|number| number - 1) {
                let alone = Vec::from_iter(chapter_symbols(book, chapter));
                let is_new = |note: &&String| alone.iter().all(|it| !it.contains(*note));
                let all = alone
                    .iter()
                    .chain(opener.body.notes.iter().filter(is_new))
                    .cloned()
                    .collect();
                let title = &book.titles[chapter];
                for (title, notes) in [(title, all), (title, alone.clone()), (&opener.title, alone)]
                {
                    let mut opener = opener.clone();
                    (opener.title, opener.body.notes) = (title.clone(), notes);
                    choices.push(PartContent::Opener(opener));
                }
            }
        }
        _ => {}
    }
    choices.into_iter().take_while(|it| it != plain).collect()
}

/// `A to I`.
fn symbols(book: &Manuscript, puzzle: usize) -> String {
    let figure = &book.figures[puzzle];
    (book.design.words).symbols(figure.rules().shape(), figure.style().symbols)
}

/// "How to play" gives each size the symbols of its first puzzle. This names the other puzzles.
fn exceptions(book: &Manuscript) -> Option<String> {
    let all = 0..book.puzzles.len();
    let mut firsts: Vec<usize> = Vec::new();
    let differs = |&puzzle: &usize| {
        let shape = book.rules(puzzle).shape();
        match firsts.iter().find(|&&it| book.rules(it).shape() == shape) {
            Some(&first) => symbols(book, first) != symbols(book, puzzle),
            None => {
                firsts.push(puzzle);
                false
            }
        }
    };
    Some(sentences(book, all.filter(differs))).filter(|it| !it.is_empty())
}

/// What a chapter's opening page says of its symbols, unless they are the book's plain digits.
fn chapter_symbols(book: &Manuscript, chapter: usize) -> Option<String> {
    let (puzzles, first) = (book.chapters[chapter].clone(), symbols(book, 0));
    let is_plain = |puzzle: usize| {
        let figure = &book.figures[puzzle];
        size(figure) <= 9
            && !figure.is_pictured()
            && figure.style().symbols != Symbols::Letters
            && symbols(book, puzzle) == first
    };
    if puzzles.clone().all(is_plain) {
        return None;
    }
    let line = common(puzzles.clone().map(|puzzle| book.rules_line(puzzle)));
    let (words, is_pictured) = (
        &book.design.words,
        book.figures[puzzles.start].is_pictured(),
    );
    let has_tiles = has_tiles(&book.figures[puzzles.start], book.design.tiles);
    let line = line.unwrap_or_else(|| sentences(book, puzzles));
    let notes = [
        ("picture-key-text", is_pictured),
        ("picture-tiles-text", has_tiles),
    ]
    .into_iter()
    .filter(|it| it.1);
    Some(notes.fold(line, |text, (key, _)| text + words.space() + words.get(key)))
}

/// `In puzzles 3–8 and 12, use A to I.`, and so for each set of symbols among these puzzles.
fn sentences(book: &Manuscript, puzzles: impl Iterator<Item = usize>) -> String {
    let words = &book.design.words;
    let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
    for puzzle in puzzles {
        let symbols = symbols(book, puzzle);
        match groups.iter_mut().find(|(known, _)| *known == symbols) {
            Some((_, numbers)) => numbers.push(puzzle + 1),
            None => groups.push((symbols, vec![puzzle + 1])),
        }
    }
    let sentence = |(symbols, numbers): &(String, Vec<usize>)| {
        let spans = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        let spans: Vec<_> = spans.collect();
        let spans = words.list(&spans.iter().map(String::as_str).collect::<Vec<_>>());
        let (key, blank) = match numbers.len() {
            1 => ("symbols-of-puzzle", "number"),
            _ => ("symbols-of-puzzles", "numbers"),
        };
        words.fill(key, &[(blank, &spans), ("symbols", symbols)])
    };
    groups.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

//! Reads a lock of any format, and proves each of its puzzles. Nothing is guessed or passed over.

use std::collections::BTreeMap;

use super::{FORMAT, Lock, Locked, LockedChapter, LockedGrade, Stream, format_1};
use crate::book::calendar;
use crate::book::file::Settings;
use crate::book::table::{Node, Table};
use crate::error::{phrase, technical};
use crate::format::clue_fields;
use crate::model::{Entry, Grid, Puzzle, Rule, RuleSet, Rules, Shape};
use crate::solve::{self, Proven};
use crate::{Code, Error, Result};

/// What the formats do differently.
#[derive(Clone, Copy)]
struct Grammar {
    settings: fn(&Node) -> Result<Settings>,
    puzzle: fn(&Node) -> Result<Locked>,
    /// Whether a puzzle must have the size and the rules of its chapter.
    is_strict: bool,
}

impl Lock {
    /// Whether a file starts as every lock does.
    pub(in crate::book) fn begins(bytes: &[u8]) -> bool {
        let first_line = super::write::HEADER.lines().next().unwrap_or_default();
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        text.starts_with(first_line.as_bytes())
    }

    pub(in crate::book) fn parse(name: &str, text: &str) -> Result<Self> {
        let damaged = |error: Error| {
            let damage = format!("{name} is damaged, and is left as it is: restore it from a copy");
            let advice = technical(", or delete it to choose new puzzles", "");
            error
                .recoded(Code::DamagedLock)
                .advise(phrase![damage, advice])
        };
        let table = Table::parse(name, text).map_err(damaged)?;
        let version = table.need("format", |node| node.number(1..=u32::MAX));
        let grammar = match version.map_err(damaged)? {
            1 => Grammar {
                settings: format_1::settings,
                puzzle: format_1::puzzle,
                is_strict: false,
            },
            FORMAT => Grammar {
                settings: |node| Settings::read(node.table()?),
                puzzle,
                is_strict: true,
            },
            _ => {
                let spot = table.spot_of("format");
                return Err(
                    (spot.error("a later release wrote this lock")).hint("update sudoku-press")
                );
            }
        };
        lock(&table, grammar).map_err(damaged)
    }
}

fn lock(table: &Table, grammar: Grammar) -> Result<Lock> {
    table.allow(&[
        &["format", "title", "date", "seed", "puzzles"],
        &["pages", "editions", "chapter", "aside"],
    ])?;
    let mut editions = BTreeMap::new();
    if let Some(table) = table.get("editions", Node::table)? {
        for name in table.fields.iter().map(|field| &field.key.value) {
            editions.insert(name.clone(), table.need(name, count)?);
        }
    }
    let mut lock = Lock {
        title: table.need("title", Node::text)?,
        date: table.need("date", Node::spelled)?,
        seed: table.need("seed", wide)?,
        pages: table.get("pages", count)?,
        editions,
        chapters: table.each("chapter", |node| chapter(node.table()?, grammar))?,
        aside: table
            .get("aside", |node| {
                let table = node.table()?;
                table.allow(&[&["puzzles"]])?;
                table.each("puzzles", puzzle)
            })?
            .unwrap_or_default(),
    };
    let puzzles = lock.chapters.iter_mut().flat_map(|it| &mut it.puzzles);
    puzzles.zip(1..).for_each(|(it, number)| it.number = number);
    let (stated, found) = (table.need("puzzles", count)?, lock.puzzles().count());
    if stated != found || found == 0 {
        let message = format!("the lock should have {stated} puzzles, and has {found}");
        return Err(table.spot_of("puzzles").error(message));
    }
    lock.check_days()?;
    Ok(lock)
}

fn count(node: &Node) -> Result<usize> {
    node.number(0..=usize::MAX)
}

fn wide(node: &Node) -> Result<u64> {
    node.number(0..=u64::MAX)
}

fn chapter(table: &Table, grammar: Grammar) -> Result<LockedChapter> {
    const KEYS: &[&str] = &["id", "title", "settings", "puzzles"];
    let settings = table.need("settings", grammar.settings)?;
    let stream = if settings.is_supplied() {
        table.allow(&[KEYS])?;
        None
    } else {
        table.allow(&[KEYS, &["seed", "stream", "drawn"]])?;
        Some(Stream {
            seed: table.need("seed", wide)?,
            number: table.need("stream", wide)?,
            drawn: (table.need("drawn", |node| node.number(0..=u32::MAX))?).into(),
        })
    };
    let puzzles = table.each("puzzles", |node| {
        let locked = (grammar.puzzle)(node)?;
        let rules = locked.puzzle().rules();
        match grammar.is_strict && !settings.could_draw(rules) {
            true => Err(Error::new(format!(
                "the chapter's settings give no {rules} puzzle"
            ))),
            false => Ok(locked),
        }
    })?;
    Ok(LockedChapter {
        id: table.get("id", Node::text)?,
        title: table.need("title", Node::text)?,
        settings,
        stream,
        puzzles,
    })
}

fn puzzle(node: &Node) -> Result<Locked> {
    let table = node.table()?;
    table.allow(&[&["puzzle", "level", "rating", "credit", "date", "settings"]])?;
    Ok(Locked {
        proven: table.need("puzzle", |node| proven(line(&node.text()?)?))?,
        grade: Some(LockedGrade {
            level: table.need("level", Node::choice)?,
            rating: table.get("rating", Node::choice)?,
        }),
        credit: table.text("credit")?,
        date: table.get("date", |node| calendar::day(&node.text()?))?,
        settings: table.get("settings", |node| Settings::read_drawn(node.table()?))?,
        spot: Some(node.spot.clone()),
        number: 0,
    })
}

/// The cells, then any regions, then any `rules=` and their clues, with one space between.
pub(super) fn line(text: &str) -> Result<Puzzle> {
    let mut words = text.split(' ').peekable();
    let cells = words.next().unwrap_or_default();
    let regions = words.next_if(|word| !word.contains('='));
    let regions = regions.map(str::parse).transpose()?;
    let names = words.next_if(|word| word.starts_with("rules="));
    let names = names
        .into_iter()
        .flat_map(|it| it["rules=".len()..].split(','));
    let set: RuleSet = names.map(str::parse::<Rule>).collect::<Result<_>>()?;
    let givens = Grid::parse_for(set.whole(Shape::NINE), cells)?;
    let mut clues = Vec::new();
    for word in words {
        let stranger = || {
            Err(Error::new(format!(
                "`{word}` is no part of a locked puzzle"
            )))
        };
        clues.extend(clue_fields::read(word, givens.shape()).unwrap_or_else(stranger)?);
    }
    Puzzle::new(
        Rules::of_parts(givens.shape(), set, regions, clues)?,
        givens,
    )
}

pub(super) fn proven(puzzle: Puzzle) -> Result<Proven> {
    solve::prove_entry(&Entry::from(puzzle))
        .map_err(|error| Error::failed(Code::DamagedLock, error.message()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_RELEASE: &str = include_str!("../../../tests/press/books/fixtures/format-1.lock");
    const SECOND_FORMAT: &str = include_str!("../../../tests/press/books/fixtures/format-2.lock");

    #[test]
    fn format_2_is_written_as_it_was_read() {
        let lock = Lock::parse("a.lock", SECOND_FORMAT).unwrap();
        assert_eq!(lock.to_string(), SECOND_FORMAT);
    }

    #[test]
    fn format_1_lacks_nothing_but_the_grades() {
        let mut migrated = Lock::parse("a.lock", SECOND_FORMAT).unwrap();
        let puzzles = migrated.chapters.iter_mut().flat_map(|it| &mut it.puzzles);
        puzzles.for_each(|puzzle| puzzle.grade = None);
        assert_eq!(Lock::parse("a.lock", FIRST_RELEASE).unwrap(), migrated);
    }

    #[test]
    fn format_2_takes_nothing_but_its_own_grammar() {
        for (good, bad, why) in [
            (" rules=diagonal", " diagonal", "`diagonal` is no part"),
            (" rules=diagonal", " rules=diagonal sums=0:1", "`sums=0:1`"),
            (" rules=diagonal", " rules=killing", "unknown rule"),
            ("{ size = 9, level", "{ size = 6, level", "give no 9x9"),
            (".4...3...95", "x4...3...95", "not a digit"),
            (".4...3...95", ".4...3... 95", "no grid has"),
            (
                ", level = \"easy\", rating",
                ", rating",
                "`level` is missing",
            ),
            (
                "rating = \"1.2\" }",
                "rating = \"1.2\", day = 1 }",
                "key `day`",
            ),
            (
                "{ size = 9, level",
                "{ size = 9, count = 2, level",
                "`count`",
            ),
            ("{ size = 9, level", "{ level", "`size` is missing"),
            (
                "technique = \"hidden-single\"",
                "technique = \"x\"",
                "unknown",
            ),
            (
                "[\"gone.sdk\"] }",
                "[\"gone.sdk\"] }\ndrawn = 1",
                "key `drawn`",
            ),
        ] {
            assert!(SECOND_FORMAT.contains(good), "{good}");
            let error = Lock::parse("a.lock", &SECOND_FORMAT.replace(good, bad)).unwrap_err();
            assert!(error.message().contains(why), "{bad}: {error}");
            assert!(error.place().unwrap().line.is_some(), "{bad}: {error}");
        }
    }
}

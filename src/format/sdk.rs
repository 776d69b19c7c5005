//! The `.sdk` of SadMan Software Sudoku and SudoCue: tags and sections around nine rows.

use nom::Parser;
use nom::bytes::complete::take_till1;
use nom::character::complete::{char, one_of};
use nom::combinator::{all_consuming, rest};
use nom::sequence::{delimited, preceded};

use super::draft::{FactKey, FactTexts};
use super::grid;
use super::words::Parsed;
use crate::model::Entry;

/// The tag of each key. The description is what these programs show as a title.
const TAGS: [(char, FactKey); 4] = [
    ('A', FactKey::Author),
    ('D', FactKey::Title),
    ('S', FactKey::Source),
    ('L', FactKey::Level),
];

/// Takes what `#A Name` or `#AName` says. Outside a `.sdk` file, `#Another one` is a comment.
pub(super) fn read_tag(text: &str, is_sdk: bool, about: &mut FactTexts) {
    fn tag(input: &str) -> Parsed<'_, (char, &str)> {
        preceded(char('#'), (one_of("ADSLU"), rest)).parse(input)
    }
    let Ok((_, (letter, said))) = tag(text) else {
        return;
    };
    match TAGS.iter().find(|&&(tag, _)| tag == letter) {
        Some(&(_, key)) if is_sdk || !said.starts_with(char::is_lowercase) => about.set(key, said),
        None if is_sdk || said.contains("://") => about.offer(FactKey::Source, said),
        _ => {}
    }
}

/// Follows the sections, of which only `[Puzzle]` holds givens.
#[derive(Default)]
pub(super) struct Sections {
    is_players: bool,
}

impl Sections {
    pub(super) fn holds_givens(&self) -> bool {
        !self.is_players
    }

    /// Whether a line is the head of a section, or part of one that holds a player's work.
    pub(super) fn skips(&mut self, text: &str) -> bool {
        fn head(input: &str) -> Parsed<'_, &str> {
            all_consuming(delimited(char('['), take_till1(|c| c == ']'), char(']'))).parse(input)
        }
        let name = head(text)
            .ok()
            .filter(|(_, name)| name.starts_with(char::is_alphabetic));
        let Some((_, name)) = name else {
            // A tag begins the next of several files that are joined.
            self.is_players &= !text.starts_with('#');
            return self.is_players;
        };
        let name = name.to_ascii_lowercase();
        self.is_players = ["state", "pencil", "colour", "color"]
            .iter()
            .any(|part| name.contains(part));
        self.is_players || name == "puzzle"
    }
}

pub(super) fn write(entry: &Entry) -> String {
    let tag = |&(tag, key): &(char, FactKey)| Some(format!("#{tag} {}\n", key.of(entry)?));
    let tags: String = TAGS.iter().filter_map(tag).collect();
    tags + &grid::rows(&entry.puzzle.givens().to_string())
}

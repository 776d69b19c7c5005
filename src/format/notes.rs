//! The text around puzzles: which of it is a title, an author or a rule, and of which puzzle.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{alpha1, one_of, satisfy, space0, space1};
use nom::combinator::{peek, rest, value};
use nom::sequence::terminated;

use super::draft::{FactKey, FactTexts, PartialEntry};
use super::source::{Line, Located};
use super::title::{are_alike, is_markup, title};
use super::words::{self, Parsed};
use super::{Format, qqwing, rule_names, sdk};
use crate::model::RuleSet;
use crate::{Error, Result};

type OpenEntry = Result<PartialEntry, Located>;

/// A line that says something of a puzzle.
enum NoteLine<'a> {
    About(FactKey, &'a str),
    Rules(Result<RuleSet, Located>),
}

#[derive(Default)]
pub(super) struct Notes {
    likely: Option<Format>,
    puzzles: usize,
    /// What is said above a puzzle, and holds until something else is said.
    heading: FactTexts,
    heading_rules: Option<Result<RuleSet, Located>>,
    /// What is said of the next puzzle alone.
    next: FactTexts,
    /// The rest is about the text since the last puzzle.
    since: SinceLastPuzzle,
    /// Whether the last puzzle took its title from a line above it.
    was_titled: bool,
    /// Whether any puzzle did, and whether any such title was the name of a rule.
    has_titles: bool,
    has_names_for_titles: bool,
}

#[derive(Default)]
struct SinceLastPuzzle {
    /// The first lines of the last paragraph, and its last one.
    paragraph: Vec<String>,
    lines: usize,
    has_gap: bool,
    follows_gap: bool,
    has_rules: bool,
    /// Lines that would be out of place in a list of puzzles.
    strays: Vec<Located>,
    names: Option<RuleNamesLine>,
}

/// The last line, which has names of rules and nothing else. What follows it shows whether they
/// are the rules of the puzzle above, or a title.
struct RuleNamesLine {
    set: Result<RuleSet, Located>,
    line: usize,
    touches_above: bool,
    has_capital: bool,
}

/// What follows a line of names.
#[derive(Clone, Copy)]
enum AfterNames {
    Puzzle,
    Prose,
    /// The regions or the solution of the puzzle above.
    Part,
    End,
}

const TITLE_LINES: usize = 3;
const MOST_STRAYS: usize = 100;

impl Notes {
    pub(super) fn new(likely: Option<Format>) -> Self {
        Self {
            likely,
            ..Self::default()
        }
    }

    pub(super) fn gap(&mut self) {
        (self.since.has_gap, self.since.follows_gap) = (true, true);
    }

    pub(super) fn comment(&mut self, line: Line) {
        let text = line
            .text
            .trim_matches(words::is_space)
            .trim_start_matches(['>', ' ']);
        let said = text.trim_start_matches(['#', '%', '/', ';', ' ']);
        match label(said, line, is_rules_key) {
            Some(NoteLine::About(key, text)) if !text.is_empty() => self.next.set(key, text),
            Some(NoteLine::Rules(set)) => self.head_rules(set),
            _ => sdk::read_tag(text, self.likely == Some(Format::Sdk), &mut self.next),
        }
    }

    fn head_rules(&mut self, set: Result<RuleSet, Located>) {
        (self.heading_rules, self.since.has_rules) = (Some(set), true);
    }

    /// A label belongs to the puzzle above it, unless the file has put its like above a puzzle.
    pub(super) fn prose(&mut self, line: Line, above: Option<&mut OpenEntry>, follows_grid: bool) {
        let text = words::trimmed(line.text);
        let touches_grid = follows_grid && !self.since.has_gap && self.heading_rules.is_none();
        match (label(text, line, rule_names::is_kind_key), above) {
            (Some(NoteLine::About(FactKey::Title, text)), _) => self.next.set(FactKey::Title, text),
            (Some(NoteLine::About(key, text)), Some(above)) if !self.heading.has(key) => {
                above
                    .iter_mut()
                    .for_each(|draft| draft.about.offer(key, text));
            }
            (Some(NoteLine::About(key, text)), _) => self.heading.set(key, text),
            (Some(NoteLine::Rules(set)), Some(above)) if touches_grid => add_rules(above, &set),
            (Some(NoteLine::Rules(set)), _) => self.head_rules(set),
            (None, _) if qqwing::is_report(text) => {}
            (None, None) => self.keep(text, line),
            (None, Some(above)) => {
                self.settle_names(above, AfterNames::Prose);
                self.since.names = rule_names::alone(text)
                    .filter(|_| !text.ends_with(':'))
                    .map(|set| RuleNamesLine {
                        set: set.map_err(|error| line.blame_all(error)),
                        line: line.number,
                        touches_above: !self.since.has_gap,
                        has_capital: text.starts_with(char::is_uppercase),
                    });
                self.keep(text, line);
            }
        }
    }

    /// Gives the puzzle above the rules that the last line names, unless that line is a title.
    fn settle_names(&mut self, above: &mut OpenEntry, next: AfterNames) {
        let since = &mut self.since;
        let Some(names) = since.names.take() else {
            return;
        };
        let is_like_titles = self.has_titles && (names.has_capital || self.has_names_for_titles);
        let are_rules = match next {
            AfterNames::Puzzle if !since.follows_gap => names.touches_above && !is_like_titles,
            AfterNames::Part => true,
            AfterNames::End if since.lines == 1 => true,
            _ => names.touches_above || !names.has_capital && !self.has_names_for_titles,
        };
        if !are_rules {
            return;
        }
        add_rules(above, &names.set);
        // Below the only grid, `Diagonal Sudoku` is its title too.
        if !(names.has_capital && matches!(next, AfterNames::End)) {
            since.paragraph.pop();
            since.lines = since.lines.saturating_sub(1);
            since.strays.pop_if(|stray| stray.line == Some(names.line));
        }
    }

    fn keep(&mut self, text: &str, line: Line) {
        let since = &mut self.since;
        let is_heading = since.has_gap
            || text.ends_with(':')
            || self.was_titled && since.lines == 0 && self.puzzles > 1;
        if !is_heading && since.strays.len() < MOST_STRAYS {
            let error = Error::new("this line is not a puzzle").hint("put `#` before a note");
            since.strays.push(line.blame_all(error));
        }
        if is_markup(text) {
            return;
        }
        if std::mem::take(&mut since.follows_gap) {
            since.paragraph.clear();
        }
        since.paragraph.truncate(TITLE_LINES);
        since.paragraph.push(text.to_owned());
        since.lines += 1;
    }

    /// Whether the last line says that a solution follows.
    pub(super) fn announce_solution(&self) -> bool {
        let last = self
            .since
            .paragraph
            .last()
            .map(|line| line.trim_matches([':', '[', ']']));
        last.is_some_and(|line| {
            ["solution", "answer"]
                .iter()
                .any(|word| line.eq_ignore_ascii_case(word))
        })
    }

    /// The text since the last puzzle led up to a part of that puzzle.
    pub(super) fn forget_prose(&mut self, above: &mut OpenEntry) {
        self.settle_names(above, AfterNames::Part);
        self.since = SinceLastPuzzle {
            has_rules: self.since.has_rules,
            ..SinceLastPuzzle::default()
        };
    }

    /// Gives a new puzzle what was said above it. In a list, prose between two lines is an error.
    pub(super) fn begin(
        &mut self,
        new: &mut OpenEntry,
        mut above: Option<&mut OpenEntry>,
        is_list: bool,
    ) -> Vec<Located> {
        if let Some(above) = &mut above {
            self.settle_names(above, AfterNames::Puzzle);
        }
        let since = std::mem::take(&mut self.since);
        let above = above.and_then(|above| above.as_mut().ok());
        let mut title = match &since.paragraph[..] {
            lines @ [first, ..] if self.puzzles == 0 && lines.len() <= TITLE_LINES => title(first),
            [first, ..] if self.was_titled && since.has_gap => title(first),
            [.., last] if self.was_titled => title(last),
            _ => None,
        };
        let mut strays = if is_list { since.strays } else { Vec::new() };
        if let Some(first) = above.filter(|_| is_list && self.puzzles == 1 && self.was_titled) {
            // The line above a list is the title of its first puzzle only if the second has its like.
            if title.is_some_and(|title| {
                since.lines == 1 && are_alike(first.about.get(FactKey::Title), title)
            }) {
                strays.clear();
            } else {
                first.about.set(FactKey::Title, "");
                title = None;
            }
        }
        let title = title.filter(|_| !self.next.has(FactKey::Title));
        (self.puzzles, self.was_titled) = (self.puzzles + 1, title.is_some());
        self.has_titles |= title.is_some();
        self.has_names_for_titles |= title.and_then(rule_names::alone).is_some();
        let next = std::mem::take(&mut self.next);
        if let Ok(draft) = new {
            draft.about.fill_from(&next);
            draft.about.fill_from(&self.heading);
            title
                .into_iter()
                .for_each(|title| draft.about.offer(FactKey::Title, title));
        }
        self.heading_rules
            .iter()
            .for_each(|set| add_rules(new, set));
        strays
    }

    /// Gives the last puzzle what was said below it.
    pub(super) fn end(&mut self, last: &mut OpenEntry, is_grid: bool) {
        self.settle_names(last, AfterNames::End);
        if let Some(set) = self.heading_rules.as_ref().filter(|_| self.since.has_rules) {
            let doubt = Error::new("the rules at the end may be for the last puzzle or for all")
                .hint("put them above the puzzles that have them");
            add_rules(
                last,
                &if self.puzzles == 1 {
                    set.clone()
                } else {
                    Err(doubt.into())
                },
            );
        }
        let Ok(draft) = last else { return };
        draft.about.fill_from(&self.next);
        // LaTeX's sudokubundle has the title there, and so do many forum posts.
        let most_lines = if self.likely == Some(Format::Sud) {
            TITLE_LINES
        } else {
            1
        };
        if self.puzzles == 1 && is_grid && self.since.lines <= most_lines {
            let text = self.since.paragraph.join(" ");
            draft
                .about
                .offer(FactKey::Title, title(&text).unwrap_or_default());
        }
    }
}

fn add_rules(open: &mut OpenEntry, set: &Result<RuleSet, Located>) {
    match (open.as_mut(), set) {
        (Ok(draft), Ok(set)) => draft.set = draft.set.union(*set),
        (Ok(_), Err(refusal)) => *open = Err(refusal.clone()),
        (Err(_), _) => {}
    }
}

/// Reads `Author: Ann`, `by Ann`, `rules=diagonal`, or two fields of a spreadsheet.
fn label<'a>(text: &'a str, line: Line, may_name_rules: fn(&str) -> bool) -> Option<NoteLine<'a>> {
    fn parts(input: &str) -> Parsed<'_, ((&str, char), &str)> {
        let named = (
            terminated(alpha1, space0),
            terminated(one_of(":=,;"), space0),
        );
        let tabbed = (alpha1, one_of("\t"));
        let by = value(
            ("author", ':'),
            (tag_no_case("by"), space1, peek(satisfy(char::is_uppercase))),
        );
        (alt((named, tabbed, by)), rest).parse(input)
    }
    let (_, ((name, sign), said)) = parts(text).ok()?;
    if let Some(key) = FactKey::named(name) {
        return Some(NoteLine::About(key, said));
    }
    // `Rules: fill in the grid` is prose.
    let is_name = |item| rule_names::of_key(item).is_some();
    let is_list = sign == '=' || !said.is_empty() && rule_names::items(said).all(is_name);
    let set = if is_rules_key(name) && is_list {
        rule_names::list(said)
    } else {
        may_name_rules(name).then(|| rule_names::alone(said))??
    };
    Some(NoteLine::Rules(set.map_err(|error| line.blame_all(error))))
}

fn is_rules_key(name: &str) -> bool {
    let keys = ["rules", "rule", "variant"];
    keys.iter().any(|key| name.eq_ignore_ascii_case(key))
}

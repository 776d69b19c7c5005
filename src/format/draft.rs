//! A puzzle while it is being read, and the file that it is read from.

use std::sync::Arc;

use super::source::Located;
use super::{Format, ReadOptions};
use crate::model::{Clue, Entry, Grid, Overlap, Place, Puzzle, Regions, RuleSet, Rules, Shape};
use crate::prose::listed;
use crate::variant::Absence;
use crate::{Code, Error, Result};

/// The parts of an [`Entry`], which may come in any order.
#[derive(Debug, Clone)]
pub(super) struct PartialEntry {
    pub(super) givens: Grid,
    pub(super) set: RuleSet,
    pub(super) regions: Option<Regions>,
    /// `None` if the file has not spoken of cages or marks at all.
    pub(super) clues: Option<Vec<Clue>>,
    pub(super) solution: Option<Grid>,
    pub(super) about: FactTexts,
    pub(super) line: Option<usize>,
}

impl PartialEntry {
    pub(super) fn new(givens: Grid) -> Self {
        Self {
            givens,
            set: RuleSet::CLASSIC,
            regions: None,
            clues: None,
            solution: None,
            about: FactTexts::default(),
            line: None,
        }
    }

    pub(super) fn on_line(mut self, number: usize) -> Self {
        self.line = Some(number);
        self
    }

    pub(super) fn add_clues(&mut self, clues: impl IntoIterator<Item = Clue>) {
        self.clues.get_or_insert_default().extend(clues);
    }

    /// Refuses a rule whose cages or marks the file has lost. Only where all marks are shown can there
    /// be none, and only a rule that has a name for that need not say so.
    fn check_clues(&self, set: RuleSet) -> Result<()> {
        for rule in set.with_clues_only().iter() {
            let has_some = self
                .clues
                .iter()
                .flatten()
                .any(|it| rule.kinds().contains(&it.kind()));
            let is_stated = self.clues.is_some() || !rule.variant().aliases.in_files.is_empty();
            if !(has_some || rule.absence() == Absence::IsClue && is_stated) {
                let lacking = listed(rule.kinds().iter().map(|it| it.noun()), "or");
                return Err(Error::new(format!(
                    "this {rule} puzzle has no {lacking} that can be read"
                ))
                .hint(
                    "use a file that holds them, such as a link of f-puzzles or a line of ours",
                ));
            }
        }
        Ok(())
    }

    /// Takes its cells for those of a figure. A butterfly has as many as a 12x12 grid.
    fn overlap(&mut self, overlap: Overlap, is_wanted: bool) -> Result<()> {
        if !is_wanted {
            let message =
                format!("this puzzle has a rule that is not supported here: {overlap} grids");
            let error =
                Error::of(Code::UnsupportedRule, message).with("rule", format!("{overlap} grids"));
            return Err(error.hint(
                "the program `sudoku-press` reads them, and so does `ReadOptions::any_shape`",
            ));
        }
        for grid in std::iter::once(&mut self.givens).chain(&mut self.solution) {
            *grid = Grid::shaped(Shape::overlapping(overlap), grid.cells().to_vec()).map_err(
                |error| {
                    error.hint(format!(
                        "give the rows of the whole figure, or its {} grids one after another",
                        overlap.corners().len()
                    ))
                },
            )?;
        }
        Ok(())
    }

    /// The entry, with the rules `added` too.
    pub(super) fn into_entry(mut self, added: RuleSet, takes_overlap: bool) -> Result<Entry> {
        let set = self.set.union(added);
        if let Some(overlap) = set.overlap().or(self.givens.shape().overlap()) {
            self.overlap(overlap, takes_overlap)?;
        }
        let shape = self.givens.shape();
        if set.needs_regions() && self.regions.is_none() {
            return Err(Error::new("this kikagaku has no regions")
                .hint("give a region letter for each cell after the grid"));
        }
        if let Some(other) = (self.solution.as_ref().map(Grid::shape)).filter(|&of| of != shape) {
            return Err(Error::new(format!(
                "the solution is {other}, and the grid is {shape}"
            )));
        }
        self.check_clues(set)?;
        let rules = Rules::of_parts(shape, set, self.regions, self.clues.unwrap_or_default())?;
        let [title, author, source, level] = self.about.0;
        Ok(Entry {
            puzzle: Puzzle::new(rules, self.givens)?,
            title,
            author,
            source,
            level,
            solution: self.solution,
            place: None,
        })
    }
}

/// A thing that a file may say of a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FactKey {
    Title,
    Author,
    Source,
    Level,
}

impl FactKey {
    pub(super) const ALL: [Self; 4] = [Self::Title, Self::Author, Self::Source, Self::Level];

    pub(super) fn name(self) -> &'static str {
        ["title", "author", "source", "level"][self as usize]
    }

    /// The key that a label or the head of a column names.
    pub(super) fn named(name: &str) -> Option<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "title" | "name" => Some(Self::Title),
            "author" | "setter" => Some(Self::Author),
            "source" => Some(Self::Source),
            "level" | "difficulty" => Some(Self::Level),
            _ => None,
        }
    }

    /// What an entry says, fit for one line of a file.
    pub(super) fn of(self, entry: &Entry) -> Option<String> {
        let texts = [&entry.title, &entry.author, &entry.source, &entry.level];
        one_line(texts[self as usize].as_deref()?)
    }
}

/// A text for each [`FactKey`].
#[derive(Debug, Clone, Default)]
pub(super) struct FactTexts([Option<String>; 4]);

impl FactTexts {
    pub(super) fn get(&self, key: FactKey) -> Option<&str> {
        self.0[key as usize].as_deref()
    }

    pub(super) fn has(&self, key: FactKey) -> bool {
        self.get(key).is_some()
    }

    /// Keeps the text unless it is blank, or the key has one already.
    pub(super) fn offer(&mut self, key: FactKey, text: &str) {
        if !self.has(key) {
            self.set(key, text);
        }
    }

    pub(super) fn set(&mut self, key: FactKey, text: &str) {
        self.0[key as usize] = one_line(text);
    }

    /// Takes from `other` what it lacks.
    pub(super) fn fill_from(&mut self, other: &Self) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            if ours.is_none() && theirs.is_some() {
                ours.clone_from(theirs);
            }
        }
    }
}

/// The text without line breaks, and without what a terminal would obey or XML forbids.
fn one_line(text: &str) -> Option<String> {
    let is_break = |c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c);
    let parts = text
        .split(is_break)
        .map(str::trim)
        .filter(|part| !part.is_empty());
    Some(parts.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}

/// What is known of a file before it is read.
#[derive(Debug, Clone)]
pub(super) struct Context {
    file: Arc<str>,
    /// The format that the user named.
    pub(super) format: Option<Format>,
    /// That one, or else the one that the extension names.
    pub(super) likely: Option<Format>,
    added: RuleSet,
    takes_overlap: bool,
    /// Whether regions without a grid are a puzzle with no givens.
    pub(super) takes_bare_layout: bool,
}

impl Context {
    pub(super) fn new(name: &str, options: &ReadOptions) -> Self {
        let by_extension = Format::of_path(name);
        let named_rules = options.format.filter(|format| format.is_sudoku_makers());
        let from_name = match named_rules {
            Some(format) => format.implied_rules(),
            None if !options.rules.is_empty() => RuleSet::CLASSIC,
            None => by_extension.map(Format::implied_rules).unwrap_or_default(),
        };
        Self {
            file: name.into(),
            format: options.format,
            likely: options.format.or(by_extension),
            added: options.rules.union(from_name),
            takes_overlap: options.overlapping,
            takes_bare_layout: false,
        }
    }

    /// The figure that the user has named.
    pub(super) fn overlap(&self) -> Option<Overlap> {
        self.added.overlap()
    }

    /// Whether the user has vouched for the symbols being ours, `1-9A-G`.
    pub(super) fn has_our_symbols(&self) -> bool {
        self.format.is_some()
    }

    /// The entry or the error, in its place in this file.
    pub(super) fn finish(&self, draft: Result<PartialEntry, Located>) -> Result<Entry> {
        let draft = draft.map_err(|Located { error, line }| error.at(self.place(line)))?;
        let place = self.place(draft.line);
        match draft.into_entry(self.added, self.takes_overlap) {
            Ok(entry) => Ok(Entry {
                place: Some(place),
                ..entry
            }),
            Err(error) => Err(error.at(place)),
        }
    }

    fn place(&self, line: Option<usize>) -> Place {
        Place {
            line,
            ..Place::file(self.file.clone())
        }
    }
}

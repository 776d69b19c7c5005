//! The text of a lock, in the newest format.

use std::fmt;

use super::{FORMAT, Lock, Locked, LockedChapter};
use crate::format;

pub(super) const HEADER: &str =
    "# sudoku-press keeps the puzzles of a book here, so that they never change.
# Keep this file with the book file, and do not edit it.";

fn quoted(text: &str) -> toml::Value {
    text.into()
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}\nformat = {FORMAT}")?;
        writeln!(f, "title = {}", quoted(&self.title))?;
        writeln!(f, "date = {}", quoted(&self.date))?;
        writeln!(f, "seed = {}", self.seed)?;
        writeln!(f, "puzzles = {}", self.puzzles().count())?;
        if let Some(pages) = self.pages {
            writeln!(f, "pages = {pages}")?;
        }
        if !self.editions.is_empty() {
            writeln!(f, "\n[editions]")?;
        }
        for (name, pages) in &self.editions {
            writeln!(f, "{} = {pages}", quoted(name))?;
        }
        self.chapters
            .iter()
            .try_for_each(|chapter| chapter.fmt(f))?;
        if self.aside.is_empty() {
            return Ok(());
        }
        writeln!(f, "\n[aside]")?;
        list(f, &self.aside)
    }
}

fn list(f: &mut fmt::Formatter<'_>, puzzles: &[Locked]) -> fmt::Result {
    writeln!(f, "puzzles = [")?;
    for locked in puzzles {
        writeln!(f, "  {locked},")?;
    }
    writeln!(f, "]")
}

impl fmt::Display for LockedChapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\n[[chapter]]")?;
        if let Some(id) = &self.id {
            writeln!(f, "id = {}", quoted(id))?;
        }
        writeln!(f, "title = {}", quoted(&self.title))?;
        writeln!(f, "settings = {}", self.settings)?;
        if let Some(stream) = self.stream {
            writeln!(f, "seed = {}", stream.seed)?;
            writeln!(f, "stream = {}", stream.number)?;
            writeln!(f, "drawn = {}", stream.drawn)?;
        }
        list(f, &self.puzzles)
    }
}

impl fmt::Display for Locked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{ ")?;
        self.date
            .map_or(Ok(()), |date| write!(f, "date = \"{date}\", "))?;
        write!(f, "puzzle = \"{}\"", format::line(self.puzzle()))?;
        if let Some(grade) = self.grade {
            write!(f, ", level = \"{}\"", grade.level)?;
            (grade.rating).map_or(Ok(()), |rating| write!(f, ", rating = \"{rating}\""))?;
        }
        if !self.credit.is_empty() {
            write!(f, ", credit = {}", quoted(&self.credit))?;
        }
        self.settings
            .as_ref()
            .map_or(Ok(()), |it| write!(f, ", settings = {it}"))?;
        f.write_str(" }")
    }
}

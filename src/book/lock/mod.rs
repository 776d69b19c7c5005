//! The lock file, which keeps a book's puzzles. `docs/lock-file.md` describes its format.

mod days;
mod format_1;
mod matching;
mod read;
mod write;

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

pub(super) use days::LockedDay;
pub(super) use matching::{Identity, pair};

use super::file::Settings;
use super::table::Spot;
use crate::Error;
use crate::logic::{Grade, Level, Rating};
use crate::model::Puzzle;
use crate::solve::Proven;

/// The version of the format that is written. Every version up to it must stay readable.
const FORMAT: u32 = 2;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Lock {
    pub title: String,
    pub date: String,
    pub seed: u64,
    /// The page count of the book itself, once it has been built.
    pub pages: Option<usize>,
    /// The page count of each edition that has been built.
    pub editions: BTreeMap<String, usize>,
    pub chapters: Vec<LockedChapter>,
    /// The puzzles of days that the book once had.
    pub aside: Vec<Locked>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct LockedChapter {
    pub id: Option<String>,
    /// For people; a chapter is never matched by it.
    pub title: String,
    pub settings: Settings,
    /// How to go on generating; a chapter of files has none.
    pub stream: Option<Stream>,
    pub puzzles: Vec<Locked>,
}

/// Where a chapter's random numbers come from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stream {
    /// The seed of the book when the chapter was first generated.
    pub seed: u64,
    /// Tells the chapter from the others with its settings.
    pub number: u64,
    /// How many puzzles it has given; with dates, how often days have been replaced.
    pub drawn: u64,
}

/// A puzzle of a book.
#[derive(Debug, Clone)]
pub(super) struct Locked {
    pub proven: Proven,
    /// The grade that it was printed with. Format 1 did not keep it.
    pub grade: Option<LockedGrade>,
    /// The title, author and source that its file gave it.
    pub credit: String,
    pub date: Option<Date>,
    /// What the puzzle of a day was made to, if its chapter does not say that.
    pub settings: Option<Settings>,
    /// Its line, if it was read from a lock.
    pub spot: Option<Spot>,
    /// Its number in that lock's book, or else 0.
    pub number: usize,
}

/// What a lock keeps of a grade. The effort is an estimate, which a release may refine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct LockedGrade {
    pub level: Level,
    pub rating: Option<Rating>,
}

impl Lock {
    /// The puzzles, in the order of the book.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = &Locked> {
        self.chapters.iter().flat_map(|chapter| &chapter.puzzles)
    }

    /// The page count of an edition, or of the book itself.
    pub(super) fn pages_of(&self, edition: Option<&str>) -> Option<usize> {
        edition.map_or(self.pages, |name| self.editions.get(name).copied())
    }
}

impl Locked {
    pub(super) fn puzzle(&self) -> &Puzzle {
        self.proven.puzzle()
    }

    /// Points an error at its line, if it was read from a lock.
    pub(super) fn blame(&self, error: Error) -> Error {
        match &self.spot {
            Some(spot) if error.place().is_none() => spot.blame(error).with("puzzle", self.number),
            _ => error,
        }
    }
}

impl PartialEq for Locked {
    fn eq(&self, other: &Self) -> bool {
        (&self.proven, self.grade, &self.credit) == (&other.proven, other.grade, &other.credit)
            && (self.date, &self.settings) == (other.date, &other.settings)
    }
}

impl From<&Grade> for LockedGrade {
    fn from(&Grade { level, rating, .. }: &Grade) -> Self {
        Self { level, rating }
    }
}

/// `hard (3.2)`.
impl fmt::Display for LockedGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rating {
            Some(rating) => write!(f, "{} ({rating})", self.level),
            None => write!(f, "{} (too hard to rate)", self.level),
        }
    }
}

/// What a lock says of itself.
pub(crate) struct LockFacts {
    /// With its volume.
    pub title: String,
    pub puzzles: usize,
}

impl LockFacts {
    /// Whether a file is meant to be a lock, whatever it is called now.
    pub(crate) fn is_lock(name: &str, bytes: &[u8]) -> bool {
        name.to_lowercase().ends_with(".lock") || Lock::begins(bytes)
    }

    pub(crate) fn read(name: &str, text: &str) -> crate::Result<Self> {
        let lock = Lock::parse(name, text)?;
        Ok(Self {
            puzzles: lock.puzzles().count(),
            title: lock.title,
        })
    }
}

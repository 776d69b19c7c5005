//! The puzzles of a chapter's files.

use super::pick::Pick;
use crate::book::Book;
use crate::book::file::{Chapter, PuzzleSource, Supply};
use crate::book::files::{self, Files};
use crate::book::table::Reference;
use crate::error::for_files;
use crate::format::ReadOptions;
use crate::model::{Entry, Place};
use crate::{Code, Error, Result, convert, solve};

/// The puzzles of each chapter's files. A chapter has none if it is generated, or if not one of its
/// files is there.
pub(super) fn read_all(book: &Book, files: &dyn Files) -> Result<Vec<Vec<Pick>>> {
    let mut total = book.chapters.iter().filter_map(Chapter::count).sum();
    let picks = |chapter: &Chapter| {
        let PuzzleSource::Supplied(supply) = &chapter.source else {
            return Ok(Vec::new());
        };
        let paths = paths(supply, files)?;
        if paths.iter().all(|(_, paths)| paths.is_empty()) {
            return Ok(Vec::new());
        }
        let picks = read(chapter, supply, &paths, files, total)?;
        total += picks.len();
        Ok(picks)
    };
    book.chapters.iter().map(picks).collect()
}

pub(super) fn no_match(pattern: &Reference) -> Error {
    (pattern
        .spot
        .error(format!("no file matches {}", pattern.path())))
    .coded(Code::UnreadableFile)
    .advise(for_files(
        "a path starts at the folder of the file that it is written in",
    ))
}

/// The paths of each pattern.
fn paths<'a>(supply: &'a Supply, files: &dyn Files) -> Result<Vec<(&'a Reference, Vec<String>)>> {
    let paths = |pattern: &'a Reference| {
        let paths = files::matching(files, pattern.spot.file(), &pattern.value);
        Ok((pattern, paths.map_err(|error| pattern.spot.blame(error))?))
    };
    supply.patterns.iter().map(paths).collect()
}

/// Reads and proves the puzzles of a chapter that has `before` puzzles of the book beside it.
fn read(
    chapter: &Chapter,
    supply: &Supply,
    paths: &[(&Reference, Vec<String>)],
    files: &dyn Files,
    before: usize,
) -> Result<Vec<Pick>> {
    let options = ReadOptions {
        rules: supply.rules,
        ..ReadOptions::any_shape()
    };
    let mut picks = Vec::new();
    for (pattern, paths) in paths {
        if paths.is_empty() {
            return Err(no_match(pattern));
        }
        for path in paths {
            let bytes = files
                .read(path)
                .map_err(|error| pattern.spot.blame(error))?;
            let in_file = |error: Error| error.at(Place::file(path.as_str()));
            for entry in convert::read(path, &*bytes, &options) {
                let entry = entry.map_err(in_file)?;
                let proven = solve::prove_entry(&entry).map_err(in_file)?;
                let place = entry.place.clone().unwrap_or(Place::file(path.as_str()));
                picks.push(Pick::supplied(proven, credit(&entry), place, entry.level));
                chapter.check_total(before + picks.len())?;
            }
        }
    }
    if picks.is_empty() {
        return Err(chapter
            .spot
            .error("the files of this chapter hold no puzzle"));
    }
    Ok(picks)
}

fn credit(entry: &Entry) -> String {
    let parts = [&entry.title, &entry.author, &entry.source];
    let parts = parts.into_iter().flatten();
    let parts = parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    parts.join(" · ")
}

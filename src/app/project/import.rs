//! Sorting the files that a user has chosen into books, their locks and the rest.

use std::collections::BTreeSet;

use serde::Serialize;
use toml::Table;

use super::references::{self, folder_of, last_part};
use super::{NamedFiles, Project, archive, source};
use crate::book::{LockFacts, keys};
use crate::{Result, format};

/// What some files hold. A zip counts as the files in it.
pub(crate) struct Import {
    pub books: Vec<FoundBook>,
    /// All of them, the books' own too.
    pub locks: Vec<FoundLock>,
    pub files: NamedFiles,
}

#[derive(Serialize)]
pub(crate) struct FoundBook {
    /// Its file's name, without `.toml`.
    name: String,
    source: String,
    book: Table,
    /// Among `locks`, the one that was made for a book of this title and volume.
    lock: Option<usize>,
    /// Each file that it needs: its path from the book, and that among `files`.
    pub files: Vec<(String, String)>,
}

#[derive(Serialize)]
pub(crate) struct FoundLock {
    name: String,
    text: String,
    title: String,
    puzzles: usize,
}

fn stem(path: &str) -> &str {
    let name = last_part(path);
    name.rsplit_once('.').map_or(name, |it| it.0)
}

impl Import {
    pub(crate) fn of(chosen: NamedFiles) -> Result<Self> {
        let mut files = NamedFiles::new();
        let has_several = chosen.len() > 1;
        for (name, bytes) in chosen {
            if archive::is_zip(&bytes) && name.to_lowercase().ends_with(".zip") {
                let folder = if has_several {
                    format!("{}/", stem(&name))
                } else {
                    String::new()
                };
                let unpacked = archive::unpack(&name, &bytes)?.into_iter();
                files.extend(unpacked.map(|(path, bytes)| (format!("{folder}{path}"), bytes)));
            } else {
                files.insert(name, bytes);
            }
        }
        let (mut locks, mut tomls) = (Vec::new(), Vec::new());
        for (name, bytes) in &files {
            if LockFacts::is_lock(name, bytes) {
                let text = format::decode(name, bytes)?;
                let LockFacts { title, puzzles } = LockFacts::read(name, &text)?;
                locks.push(FoundLock {
                    name: name.clone(),
                    text,
                    title,
                    puzzles,
                });
            } else if name.to_lowercase().ends_with(".toml") {
                let text = format::decode(name, bytes)?.replace("\r\n", "\n");
                tomls.push((name, source::tables(name, &text)?, text));
            }
        }
        // A series file is one that another extends, or that has no title.
        let base = |(name, tables, _): &(&String, Table, _)| {
            Some(references::found(
                &files,
                folder_of(name),
                tables.get("extends")?.as_str()?,
            ))
        };
        let bases: Vec<String> = tomls.iter().filter_map(base).flatten().collect();
        let mut books = Vec::new();
        for (path, tables, text) in tomls {
            let is_book = ["title", "extends", "chapter"]
                .iter()
                .any(|it| tables.contains_key(*it));
            if is_book && !bases.contains(path) {
                books.push(FoundBook::new(path, tables, text, &files, &locks)?);
            }
        }
        Ok(Self {
            books,
            locks,
            files,
        })
    }
}

impl FoundBook {
    fn new(
        path: &str,
        book: Table,
        source: String,
        all: &NamedFiles,
        locks: &[FoundLock],
    ) -> Result<Self> {
        let (name, folder) = (stem(path), folder_of(path));
        let own_name = format!("{folder}{name}.lock");
        let mut needed = BTreeSet::new();
        gather(&mut book.clone(), folder, all, &mut needed);
        needed.remove(path);
        // A file from outside the book's folder must not take the place of one inside.
        let placed = |other: &String| match other.strip_prefix(folder) {
            Some(inside) if *other != own_name => (inside.to_owned(), other.clone()),
            _ => (format!("shared/{other}"), other.clone()),
        };
        let files = needed
            .iter()
            .map(|it| (placed(it).0, all[it].clone()))
            .collect();
        let title = match Project::new(name, &source, &book, files)?.book() {
            Ok(parsed) => parsed.full_title(),
            Err(_) => written_title(&book),
        };
        let fitting = (0..locks.len()).filter(|&it| locks[it].title == title);
        // Volumes that are not numbered have one title, and one of them may avoid the other.
        let lock = fitting
            .filter(|&it| locks[it].name == own_name || !needed.contains(&locks[it].name))
            .max_by_key(|&it| {
                (
                    locks[it].name == own_name,
                    folder_of(&locks[it].name) == folder,
                )
            });
        lock.map(|it| needed.remove(&locks[it].name));
        Ok(Self {
            name: name.into(),
            files: needed.iter().map(placed).collect(),
            source,
            book,
            lock,
        })
    }
}

/// The full title of a book that cannot be read yet.
fn written_title(book: &Table) -> String {
    let text = |key| {
        book.get(key)
            .map(|it| it.as_str().map_or(it.to_string(), Into::into))
    };
    let volume = text("volume").map(|it| format!(", volume {it}"));
    text("title").unwrap_or_default() + &volume.unwrap_or_default()
}

/// Adds the files that a book file in `folder` names, and those that they need in turn.
fn gather(book: &mut Table, folder: &str, all: &NamedFiles, needed: &mut BTreeSet<String>) {
    let mut named = Vec::new();
    references::each_path(book, keys::book::ALL, &mut |value, _| {
        let paths = references::paths(value).into_iter();
        named.extend(paths.flat_map(|it| references::found(all, folder, it)));
    });
    for path in named {
        if !needed.insert(path.clone()) {
            continue;
        }
        if path.ends_with(".typ") {
            // A template can read anything in its folder.
            let beside = all
                .keys()
                .filter_map(|it| Some((it, it.strip_prefix(folder_of(&path))?)));
            let is_asset = |rest: &str| !rest.starts_with("out/") && !rest.ends_with(".lock");
            needed.extend(beside.filter(|it| is_asset(it.1)).map(|it| it.0.clone()));
        } else if path.ends_with(".toml") {
            let tables =
                format::decode(&path, &all[&path]).and_then(|it| source::tables(&path, &it));
            gather(
                &mut tables.unwrap_or_default(),
                folder_of(&path),
                all,
                needed,
            );
        }
    }
}

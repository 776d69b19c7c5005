//! The paths in a book file. A browser tells no folders, so a path that finds nothing is pointed at
//! the files that end most like it.

use toml::{Table, Value};

use super::{NamedFiles, source};
use crate::book::key::{KeySection, ValueForm};
use crate::book::{Files, Memory, keys};
use crate::{Result, format};

pub(super) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// With its last `/`, unless it is the top one.
pub(super) fn folder_of(path: &str) -> &str {
    &path[..path.len() - last_part(path).len()]
}

/// Without `.`, and without `..` but at its start.
pub(super) fn normal(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match (part, parts.last()) {
            (".", _) | ("", Some(_)) => {}
            ("..", Some(&last)) if last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

pub(super) fn matching(files: &NamedFiles, pattern: &str) -> Result<Vec<String>> {
    let mut names = Memory::default();
    files.keys().for_each(|path| names.insert(path, []));
    names.glob(pattern)
}

/// The files that a name or pattern stands for, from the top folder.
fn named(files: &NamedFiles, path: &str) -> Vec<String> {
    match files.contains_key(path) {
        true => vec![path.into()],
        false => matching(files, path).unwrap_or_default(),
    }
}

/// The files that a path written in `folder` finds, or else those that end most like it.
pub(super) fn found(files: &NamedFiles, folder: &str, written: &str) -> Vec<String> {
    let path = normal(&format!("{folder}{written}"));
    let starts = path.match_indices('/').map(|(at, _)| at + 1);
    let tails = [0].into_iter().chain(starts).map(|at| &path[at..]);
    let tries = tails.flat_map(|tail| [tail.to_owned(), format!("**/{tail}")]);
    tries
        .map(|it| named(files, &it))
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}

/// Visits each key that names files, with whether it takes a list.
pub(super) fn each_path(
    table: &mut Table,
    section: KeySection,
    visit: &mut dyn FnMut(&mut Value, bool),
) {
    for key in section {
        let Some(value) = table.get_mut(key.name) else {
            continue;
        };
        let (inner, tables): (_, Vec<_>) = match (key.form, value) {
            (ValueForm::File, value) => {
                visit(value, key.is_list);
                continue;
            }
            (ValueForm::NameOrFiles(_), value @ Value::Array(_)) => {
                visit(value, true);
                continue;
            }
            (ValueForm::Table(inner), Value::Array(items)) => (inner(), items.iter_mut().collect()),
            (ValueForm::Table(inner), value) => (inner(), vec![value]),
            (ValueForm::Editions, Value::Table(all)) => {
                (keys::book::ALL, all.iter_mut().map(|it| it.1).collect())
            }
            _ => continue,
        };
        for table in tables.into_iter().filter_map(Value::as_table_mut) {
            each_path(table, inner, visit);
        }
    }
}

/// The paths that a key holds.
pub(super) fn paths(value: &Value) -> Vec<&str> {
    let items = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().filter_map(Value::as_str).collect()
}

/// Makes every path of a book find its files, and so for the series files that it extends.
pub(super) fn settle(book: &mut Table, files: &mut NamedFiles) {
    repoint(book, "", files);
    let (mut base, mut done) = (base_of(book, ""), Vec::new());
    while let Some(path) = base.take().filter(|it| !done.contains(it)) {
        // The build reports a file that is missing or unsound.
        let text = files
            .get(&path)
            .and_then(|it| format::decode(&path, it).ok());
        let Some((text, Ok(mut tables))) = text.map(|it| (it.clone(), source::tables(&path, &it)))
        else {
            break;
        };
        repoint(&mut tables, folder_of(&path), files);
        if let Ok(revised) = source::revised(&path, &text, &tables) {
            files.insert(path.clone(), revised.into_bytes().into());
        }
        base = base_of(&tables, folder_of(&path));
        done.push(path);
    }
}

fn base_of(book: &Table, folder: &str) -> Option<String> {
    Some(normal(&format!(
        "{folder}{}",
        book.get("extends")?.as_str()?
    )))
}

fn repoint(book: &mut Table, folder: &str, files: &NamedFiles) {
    let to_the_top = "../".repeat(folder.matches('/').count());
    let settled = |written: &str| {
        let is_plain = !written.contains('\\') && !written.starts_with('/');
        let is_right = is_plain && !named(files, &normal(&format!("{folder}{written}"))).is_empty();
        let found = if is_right {
            Vec::new()
        } else {
            found(files, folder, written)
        };
        match found.is_empty() {
            true => vec![written.to_owned()],
            false => found.iter().map(|it| format!("{to_the_top}{it}")).collect(),
        }
    };
    each_path(book, keys::book::ALL, &mut |value, is_list| {
        let written = paths(value);
        let mut right: Vec<String> = written.iter().flat_map(|it| settled(it)).collect();
        if right != written {
            *value = match is_list {
                true => right.into(),
                false => right.swap_remove(0).into(),
            };
        }
    });
}

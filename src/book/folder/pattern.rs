//! The files on a disk that match a pattern.
//!
//! The glob crate matches each name. Its own walk panics on a name that is not Unicode, or passes
//! over it in silence.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use glob::Pattern;

use crate::book::files::{MATCHING, bad_pattern, is_pattern};
use crate::{Error, Result};

/// The files that match, sorted. A relative pattern and the paths that it gives start at `root`.
pub(crate) fn files_matching(root: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    let mut paths = vec![PathBuf::new()];
    for component in Path::new(pattern).components() {
        let part = component.as_os_str().to_string_lossy();
        if !matches!(component, Component::Normal(_)) || !is_pattern(&part) {
            paths.iter_mut().for_each(|path| path.push(component));
        } else if part == "**" {
            paths = with_subfolders(root, paths)?;
        } else {
            paths = children(root, &paths, &Pattern::new(&part).map_err(bad_pattern)?)?;
        }
    }
    paths.retain(|path| root.join(path).is_file());
    paths.sort();
    paths.dedup();
    Ok(paths)
}

/// What these folders hold under a name that matches.
fn children(root: &Path, folders: &[PathBuf], name: &Pattern) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for folder in folders {
        let on_disk = Path::new(".").join(root).join(folder);
        if !on_disk.is_dir() {
            continue;
        }
        let unreadable = |cause| Error::new(format!("cannot read {}: {cause}", on_disk.display()));
        for entry in fs::read_dir(&on_disk).map_err(unreadable)? {
            let child = entry.map_err(unreadable)?.file_name();
            if name.matches_with(&child.to_string_lossy(), MATCHING) {
                found.push(folder.join(child));
            }
        }
    }
    found.sort();
    Ok(found)
}

/// These folders and all below them, each once, however links lead back to it.
fn with_subfolders(root: &Path, mut level: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let any = Pattern::new("*").map_err(bad_pattern)?;
    let (mut all, mut visited) = (Vec::new(), HashSet::new());
    while !level.is_empty() {
        level.retain(|path| {
            let on_disk = Path::new(".").join(root).join(path);
            on_disk.is_dir() && visited.insert(fs::canonicalize(&on_disk).unwrap_or(on_disk))
        });
        let below = children(root, &level, &any)?;
        all.extend(std::mem::replace(&mut level, below));
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_stars_reach_every_folder_that_is_not_hidden() {
        let root = tempfile::tempdir().unwrap();
        for name in ["a.txt", "x/b.txt", "x/y/c.TXT", "x/y/d.sud", ".git/e.txt"] {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let found = |pattern| files_matching(root.path(), pattern).unwrap();
        assert_eq!(
            found("**/*.txt"),
            ["a.txt", "x/b.txt", "x/y/c.TXT"].map(PathBuf::from)
        );
        assert_eq!(found("?/y/../[ab].txt"), [PathBuf::from("x/y/../b.txt")]);
        assert_eq!(found("nowhere/*"), [] as [PathBuf; 0]);
    }
}

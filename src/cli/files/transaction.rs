//! Replaces several files as one, whatever fails and wherever the program is killed.
//!
//! 1. Each new file is written under a hidden name beside its target.
//! 2. The old files but the first are moved to hidden names.
//! 3. The first new file replaces its target. This one rename decides the whole.
//! 4. The other new files get their names, and the old ones are removed.
//!
//! So the files that can be seen are all old or all new at any moment, though some may be missing.
//! While the first new file has its hidden name, the old ones count; after that, the new ones.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::unwritable;
use crate::Result;

/// Called before each step, and can make it fail.
pub(super) type Checkpoint<'a> = &'a mut dyn FnMut() -> io::Result<()>;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Transaction {
    /// Keeps the hidden names apart from those of other runs.
    tag: u32,
    #[serde(with = "native_paths")]
    pub targets: Vec<PathBuf>,
}

/// The three names of one file.
struct FileNames<'a> {
    target: &'a Path,
    new: PathBuf,
    old: PathBuf,
}

impl Transaction {
    /// The transaction for these files, and the bytes of its targets. A device or a pipe cannot be
    /// replaced, and is written here and now.
    pub(super) fn plan<'a>(files: &[(&Path, &'a [u8])]) -> Result<(Self, Vec<&'a [u8]>)> {
        let (mut targets, mut contents) = (Vec::new(), Vec::new());
        for &(path, bytes) in files {
            let fail = |cause| unwritable(path, &cause);
            if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
                fs::write(path, bytes).map_err(fail)?;
                continue;
            }
            targets.push(match path.is_symlink() {
                true => fs::canonicalize(path).map_err(fail)?,
                false => path.to_owned(),
            });
            contents.push(bytes);
        }
        let tag = std::process::id();
        Ok((Self { tag, targets }, contents))
    }

    fn names(&self) -> Vec<FileNames<'_>> {
        let mut all = Vec::new();
        for (index, target) in self.targets.iter().enumerate() {
            let tag = self.tag;
            let hidden = |end| target.with_file_name(format!(".sudoku-press-{tag}-{index}.{end}"));
            let (new, old) = (hidden("new"), hidden("old"));
            all.push(FileNames { target, new, old });
        }
        all
    }

    /// Gives every target its content, or leaves all as they were. If it `is_synced`, that holds
    /// through a power cut too.
    pub(super) fn commit(
        &self,
        contents: &[&[u8]],
        is_synced: bool,
        checkpoint: Checkpoint,
    ) -> Result<()> {
        let names = self.names();
        let mut named = 0;
        let outcome = replace(&names, contents, is_synced, checkpoint, &mut named);
        if outcome.is_err() {
            // The first file goes back last. Should a rename fail, the new files still count.
            let mut undone = names[..named].iter().rev();
            (undone.try_for_each(|file| fs::rename(file.target, &file.new))).ok();
        }
        // What stays hidden changes neither outcome; `is_settled` tells of it.
        self.settle().ok();
        outcome
    }

    /// Puts the files that count in their places, and removes the hidden ones. It finishes a
    /// transaction that was cut short at any point, and overwrites nothing.
    pub(super) fn settle(&self) -> Result<()> {
        let names = self.names();
        let is_undone = names.first().is_some_and(|first| !is_absent(&first.new));
        for file in names.iter().rev() {
            let kept = if is_undone { &file.old } else { &file.new };
            let fail = |cause| unwritable(file.target, &cause);
            if is_absent(file.target) {
                if_present(fs::rename(kept, file.target)).map_err(fail)?;
            }
            for hidden in [&file.old, &file.new]
                .into_iter()
                .filter(|it| !is_absent(it))
            {
                fs::remove_file(hidden).map_err(fail)?;
            }
        }
        Ok(())
    }

    /// Whether no hidden file is left.
    pub(super) fn is_settled(&self) -> bool {
        (self.names().iter()).all(|file| is_absent(&file.new) && is_absent(&file.old))
    }
}

/// `named` counts the new files that have got their names.
fn replace(
    names: &[FileNames],
    contents: &[&[u8]],
    is_synced: bool,
    checkpoint: Checkpoint,
    named: &mut usize,
) -> Result<()> {
    let mut step = |file: &FileNames, work: &dyn Fn() -> io::Result<()>| {
        let done = checkpoint().and_then(|()| work());
        done.map_err(|cause| unwritable(file.target, &cause))
    };
    let sync_folders = || {
        if is_synced {
            let folders = names.chunk_by(|a, b| a.target.parent() == b.target.parent());
            folders.for_each(|alike| sync_folder(alike[0].target));
        }
    };
    for (file, bytes) in names.iter().zip(contents) {
        step(file, &|| stage(file, bytes, is_synced))?;
    }
    sync_folders();
    for (index, file) in names.iter().enumerate() {
        match index {
            0 if names.len() == 1 => {}
            0 => step(file, &|| if_present(back_up(file)))?,
            _ => step(file, &|| if_present(fs::rename(file.target, &file.old)))?,
        }
    }
    for (index, file) in names.iter().enumerate() {
        if index <= 1 {
            sync_folders();
        }
        step(file, &|| fs::rename(&file.new, file.target))?;
        *named += 1;
    }
    sync_folders();
    Ok(())
}

/// Writes the new file under its hidden name, with the permissions of the old.
fn stage(file: &FileNames, bytes: &[u8], is_synced: bool) -> io::Result<()> {
    fs::create_dir_all(file.target.parent().unwrap_or(Path::new("")))?;
    // A killed run may have had this run's number.
    for stale in [&file.old, &file.new]
        .into_iter()
        .filter(|it| !is_absent(it))
    {
        fs::remove_file(stale)?;
    }
    let mut new = File::create_new(&file.new)?;
    if let Ok(old) = fs::metadata(file.target) {
        // Some file systems have no permissions to set.
        new.set_permissions(old.permissions()).ok();
    }
    new.write_all(bytes)?;
    if is_synced { new.sync_all() } else { Ok(()) }
}

/// Keeps the old file under its hidden name too. Not every file system has links.
fn back_up(file: &FileNames) -> io::Result<()> {
    fs::hard_link(file.target, &file.old).or_else(|_| fs::copy(file.target, &file.old).map(drop))
}

/// Makes the name of a file durable. Windows cannot open a folder, and logs its renames itself.
pub(super) fn sync_folder(file: &Path) {
    let folder = Path::new(".").join(file.parent().unwrap_or(Path::new("")));
    File::open(folder).and_then(|it| it.sync_all()).ok();
}

fn is_absent(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err_and(|cause| is_no_such_file(&cause))
}

fn is_no_such_file(cause: &io::Error) -> bool {
    matches!(
        cause.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

fn if_present(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(cause) if is_no_such_file(&cause) => Ok(()),
        outcome => outcome,
    }
}

/// Paths as the system has them, for they need not be Unicode.
mod native_paths {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(paths: &[PathBuf], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(paths.iter().map(|path| path.as_os_str()))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<PathBuf>, D::Error> {
        let names = Vec::<OsString>::deserialize(from)?;
        Ok(names.into_iter().map(PathBuf::from).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

    use super::*;

    const FILES: [&str; 3] = ["lock", "interior", "cover"];

    /// Every file of a folder, and what it holds.
    fn listing(folder: &Path) -> BTreeMap<String, String> {
        let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
        let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        (paths.map(|path| (name(&path), fs::read_to_string(path).unwrap()))).collect()
    }

    /// For each set of old files and each step, runs a transaction that `stop`s there.
    fn at_every_step(stop: fn() -> io::Result<()>, judge: fn(&Path, &Transaction, &[&str])) {
        for old in [&FILES[..], &FILES[..1], &FILES[1..], &[]] {
            for last in 0.. {
                let folder = tempfile::tempdir().unwrap();
                let paths = FILES.map(|name| folder.path().join(name));
                for name in old {
                    fs::write(folder.path().join(name), "old").unwrap();
                }
                let files: Vec<_> = paths.iter().map(|it| (&**it, &b"new"[..])).collect();
                let (transaction, contents) = Transaction::plan(&files).unwrap();
                let mut steps = 0..last;
                let mut checkpoint = || steps.next().map_or_else(stop, |_| Ok(()));
                let commit = || transaction.commit(&contents, false, &mut checkpoint);
                if matches!(catch_unwind(AssertUnwindSafe(commit)), Ok(Ok(()))) {
                    assert_eq!((last, listing(folder.path())), (9, all(&FILES, "new")));
                    break;
                }
                judge(folder.path(), &transaction, old);
            }
        }
    }

    fn all(names: &[&str], content: &str) -> BTreeMap<String, String> {
        (names.iter().map(|name| (name.to_string(), content.into()))).collect()
    }

    #[test]
    fn a_failure_at_any_step_leaves_the_old_files_and_nothing_else() {
        at_every_step(
            || Err(io::Error::other("the disk is full")),
            |folder, _, old| assert_eq!(listing(folder), all(old, "old")),
        );
    }

    #[test]
    fn a_kill_at_any_step_shows_no_mixture_and_can_be_settled() {
        at_every_step(
            || resume_unwind(Box::new("killed")),
            |folder, transaction, old| {
                let mut shown = listing(folder);
                shown.retain(|name, _| !name.starts_with('.'));
                let is_new = shown.values().any(|content| content == "new");
                assert!(!is_new || shown.values().all(|content| content == "new"));
                assert!(shown.contains_key("lock") || !is_new && !old.contains(&"lock"));

                transaction.settle().unwrap();
                let whole = if is_new {
                    all(&FILES, "new")
                } else {
                    all(old, "old")
                };
                assert_eq!(listing(folder), whole);
            },
        );
    }
}

//! Whole files in and out. Nothing is ever left half-written, and no input is written over.

mod interrupt;
mod journal;
mod protect;
mod transaction;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub(super) use journal::Journal;
pub(super) use protect::{Disk, check_output, full_name, is_read_only, note_input};

use crate::{Error, Result};

/// The bytes of an input, which is refused if it has more than `limit_mib` MiB.
pub(super) fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    note_input(path);
    read_own(path, limit_mib)
}

/// As [`read`], for a file that the command keeps up to date.
pub(super) fn read_own(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    limited(&path.to_string_lossy(), File::open(path), limit_mib)
}

/// All the bytes of a source, unless it has more than `limit_mib` MiB.
pub(super) fn limited(
    name: &str,
    source: io::Result<impl Read>,
    limit_mib: u64,
) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(format!("cannot read {name}: {cause}")))?;
    if bytes.len() as u64 > limit {
        let message = format!("{name} is larger than the limit of {limit_mib} MiB");
        return Err(Error::new(message));
    }
    Ok(bytes)
}

/// Writes one file, and the folders that lead to it.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_all([(path, bytes)])
}

/// Writes files that belong together: all of them, or none.
pub(super) fn write_all<P: AsRef<Path>, B: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (P, B)>,
) -> Result<()> {
    let files: Vec<_> = files.into_iter().collect();
    let files: Vec<_> = (files.iter().map(|it| (it.0.as_ref(), it.1.as_ref()))).collect();
    files.iter().try_for_each(|(path, _)| check_output(path))?;
    let (transaction, contents) = transaction::Transaction::plan(&files)?;
    let _held = interrupt::hold();
    transaction.commit(&contents, false, &mut interrupt::check)
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    // Windows has two codes of its own for a file that another program holds.
    let is_held = cfg!(windows) && matches!(cause.raw_os_error(), Some(32 | 33));
    let error = Error::new(format!("cannot write {}: {cause}", path.display()));
    match cause.kind() == io::ErrorKind::PermissionDenied || is_held {
        true => error.hint("close the file if a viewer has it open, or choose another place"),
        false => error,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn one_failure_leaves_every_file_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let (kept, blocked) = (folder.path().join("kept"), folder.path().join("blocked"));
        fs::write(&kept, "old").unwrap();
        fs::create_dir(&blocked).unwrap();

        assert!(write_all([(&kept, "new"), (&blocked, "new")]).is_err());
        assert_eq!(fs::read_to_string(&kept).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_file_past_its_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new").join("large");
        write(&path, &vec![0; (1 << 20) + 1]).unwrap();
        assert!(read(&path, 1).unwrap_err().message().contains("1 MiB"));
        assert_eq!(read(&path, 2).unwrap().len(), (1 << 20) + 1);
    }
}

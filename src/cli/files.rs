//! Whole files in and out. Nothing is ever left half-written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::{Error, Result};

/// The bytes of a file, which is refused if it has more than `limit_mib` MiB.
pub(super) fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(format!("cannot read {}: {cause}", path.display())))?;
    if bytes.len() as u64 > limit {
        return Err(Error::new(format!(
            "{} is larger than the limit of {limit_mib} MiB",
            path.display()
        )));
    }
    Ok(bytes)
}

/// Writes one file, and the folders that lead to it.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_all([(path, bytes)])
}

/// Writes files that belong together. None gets its name before all are on the disk.
pub(super) fn write_all<P: AsRef<Path>, B: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (P, B)>,
) -> Result<()> {
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        let path = path.as_ref();
        drafts.extend(draft(path, bytes.as_ref()).map_err(|cause| unwritable(path, &cause))?);
    }
    drafts.into_iter().try_for_each(|(draft, path)| {
        draft
            .persist(&path)
            .map_err(|failure| unwritable(&path, &failure.error))
    })
}

/// Writes a temporary file beside `path`, and says which name it should get.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<Option<(TempPath, PathBuf)>> {
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        // A device or a pipe must not be renamed over; a folder fails here, before any renaming.
        return fs::write(path, bytes).map(|()| None);
    }
    let path = if path.is_symlink() {
        fs::canonicalize(path)?
    } else {
        path.to_owned()
    };
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // `make_in` gives the usual permissions, where `tempfile_in` would keep the file private.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(bytes)?;
    Ok(Some((file.into_temp_path(), path)))
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    let error = Error::new(format!("cannot write {}: {cause}", path.display()));
    match cause.kind() {
        io::ErrorKind::PermissionDenied => {
            error.hint("close the file if a viewer has it open, or choose another place")
        }
        _ => error,
    }
}

#[cfg(test)]
mod tests {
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

//! A hidden file that a build holds while it runs. It makes a second build of the book wait, and
//! tells the next one what a killed build was writing.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::transaction::{Transaction, sync_folder};
use super::{full_name, interrupt, unwritable};
use crate::cli::terminal;
use crate::{Error, Result};

pub(in crate::cli) struct Journal {
    file: File,
    path: PathBuf,
}

impl Journal {
    /// Waits for any other build with this lock file, and mends what a killed one left. The journal
    /// lies beside the lock, or in the `output` folder where nothing can be written there.
    pub(in crate::cli) fn open(lock: &Path, output: &Path) -> Result<Self> {
        interrupt::watch();
        let lock = full_name(lock);
        let mut name = OsString::from(".");
        name.extend([lock.file_name().unwrap_or_default(), ".journal".as_ref()]);
        let (beside, apart) = (lock.with_file_name(&name), output.join(&name));
        let (file, path) = match acquire(&beside) {
            Ok(file) => (file, beside),
            Err(cause) if is_denied(&cause) => {
                let file = fs::create_dir_all(output).and_then(|()| acquire(&apart));
                (file.map_err(|cause| unwritable(output, &cause))?, apart)
            }
            Err(cause) => return Err(unwritable(&beside, &cause)),
        };
        let mut journal = Self { file, path };
        let mut held = interrupt::hold();
        journal.mend()?;
        *held.litter() = Some(journal.path.clone());
        Ok(journal)
    }

    fn folder(&self) -> PathBuf {
        full_name(self.path.parent().unwrap_or(Path::new(".")))
    }

    fn mend(&mut self) -> Result<()> {
        let mut text = Vec::new();
        (self.file.read_to_end(&mut text)).map_err(|cause| unwritable(&self.path, &cause))?;
        // A journal that is empty or cut short was killed before any other file was touched.
        let Ok(mut killed) = serde_json::from_slice::<Transaction>(&text) else {
            return Ok(());
        };
        let folder = self.folder();
        (killed.targets.iter_mut()).for_each(|target| *target = folder.join(&target));
        if !killed.is_settled() {
            killed.settle()?;
            terminal::warn(&Error::new(
                "the last build was stopped while it wrote its files; they are in order again",
            ));
        }
        Ok(())
    }

    /// Writes the files of a build, all or none. The first is the one that the others depend on.
    pub(in crate::cli) fn commit(mut self, files: &[(&Path, &[u8])]) -> Result<()> {
        let (mut transaction, contents) = Transaction::plan(files)?;
        // The book's folder may be moved or copied before the next build.
        let (folder, targets) = (self.folder(), transaction.targets.clone());
        for target in &mut transaction.targets {
            let full = full_name(target);
            *target = full.strip_prefix(&folder).unwrap_or(&full).to_owned();
        }
        let mut held = interrupt::hold();
        (self.record(&transaction)).map_err(|cause| unwritable(&self.path, &cause))?;
        transaction.targets = targets;
        let outcome = transaction.commit(&contents, true, &mut interrupt::check);
        if !transaction.is_settled() {
            *held.litter() = None;
            return outcome.map_err(|error| error.hint("the next build puts the files in order"));
        }
        outcome.map_err(|error| error.hint("the lock and the PDFs are as they were"))
    }

    fn record(&mut self, transaction: &Transaction) -> io::Result<()> {
        self.file.set_len(0)?;
        self.file.rewind()?;
        self.file.write_all(&serde_json::to_vec(transaction)?)?;
        self.file.sync_all()?;
        sync_folder(&self.path);
        Ok(())
    }
}

/// The journal goes unless it is still needed, and does so before the next build gets its turn.
impl Drop for Journal {
    fn drop(&mut self) {
        interrupt::hold().litter().take().map(fs::remove_file);
    }
}

/// Opens the file, once no other process holds it.
fn acquire(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    let mut has_waited = false;
    loop {
        let file = options.open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                if !std::mem::replace(&mut has_waited, true) {
                    terminal::note("waiting for another build of this book to end");
                }
                file.lock()?;
            }
            // Some network drives have no locks, and books were always built there.
            Ok(()) | Err(TryLockError::Error(_)) => {}
        }
        // The build before has removed its journal, and a third may have made a new one.
        let ours = Handle::from_file(file.try_clone()?)?;
        if Handle::from_path(path).is_ok_and(|named| named == ours) {
            return Ok(file);
        }
    }
}

pub(super) fn is_denied(cause: &io::Error) -> bool {
    use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
    matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem)
}

//! A book's files as one zip, and back.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::NamedFiles;
use super::references::normal;
use crate::{Code, Error, Result};

const UNPACKED_LIMIT_MIB: u64 = 256;
const FILE_LIMIT: usize = 5_000;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The same files always give the same bytes.
pub(crate) fn zipped<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let failed =
        |cause: zip::result::ZipError| Error::new(format!("cannot write the zip: {cause}"));
    for (path, bytes) in files {
        if *path != normal(path)
            || path.starts_with("..")
            || path.starts_with('/')
            || path.contains(':')
        {
            return Err(Error::new(format!(
                "a file in a zip cannot be called {path}"
            )));
        }
        zip.start_file(path, SimpleFileOptions::default())
            .map_err(failed)?;
        zip.write_all(bytes).map_err(|cause| failed(cause.into()))?;
    }
    Ok(zip.finish().map_err(failed)?.into_inner())
}

/// Leaves out what systems and editors hide in a folder.
pub(super) fn unpack(name: &str, bytes: &[u8]) -> Result<NamedFiles> {
    let damaged = |cause: zip::result::ZipError| {
        Error::of(
            Code::UnreadableFile,
            format!("{name} cannot be unpacked: {cause}"),
        )
        .hint("download or copy it again")
    };
    let too_large = || {
        let limits = format!("{UNPACKED_LIMIT_MIB} MiB or {FILE_LIMIT} files");
        Error::new(format!("{name} holds more than {limits}"))
            .hint("pack only the book's own files")
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.len() > FILE_LIMIT {
        return Err(too_large());
    }
    let (mut files, mut room) = (NamedFiles::new(), UNPACKED_LIMIT_MIB << 20);
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).map_err(damaged)?;
        let path = normal(file.name().map_err(damaged)?.trim_start_matches('/'));
        let is_hidden = path
            .split('/')
            .any(|it| it.starts_with('.') || it == "__MACOSX");
        if file.is_dir() || is_hidden {
            continue;
        }
        let mut content = Vec::new();
        let read = (&mut file).take(room + 1).read_to_end(&mut content);
        room = room
            .checked_sub(read.map_err(|cause| damaged(cause.into()))? as u64)
            .ok_or_else(too_large)?;
        files.insert(path, content.into());
    }
    Ok(files)
}

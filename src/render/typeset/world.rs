//! All that a template can see: its own files, the fonts and its inputs. No clock, no packages.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook, TextElem};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};

use super::inputs::Inputs;
use super::{COMMON, TypesetJob};

use crate::model::Place;
use crate::{Code, Error, Result, format};

const COMMON_NAME: &str = "common.typ";

/// What typst puts before the message of a failed `assert`.
const ASSERTION: &str = "assertion failed: ";

/// What `refuse` of `common.typ` puts before the name of a text at fault, and before that text.
const SUBJECT: char = '\u{1E}';

/// Where a template's files come from.
#[derive(Clone, Copy)]
pub(crate) enum Template<'a> {
    /// Names and texts of files in the program. The first is the main one.
    Embedded(&'static [(&'static str, &'static str)]),
    /// A user's file, which can read what is under its own folder and nothing else.
    User {
        /// The path of the main file.
        main: &'a str,
        /// Reads a path that starts with the folder of `main`.
        read: &'a (dyn Fn(&str) -> Result<Vec<u8>> + Sync),
    },
}

impl Template<'_> {
    /// The folder, with its last separator, and the name of the main file.
    fn folder_and_main(&self) -> (&str, &str) {
        match self {
            Self::Embedded(files) => ("", files.first().map_or("", |file| file.0)),
            Self::User { main, .. } => {
                main.split_at(main.rfind(['/', '\\']).map_or(0, |at| at + 1))
            }
        }
    }

    /// The path by which the user knows a file of the template.
    fn path_of(&self, id: FileId) -> String {
        let (folder, _) = self.folder_and_main();
        format!("{folder}{}", id.vpath().get_without_slash())
    }

    fn read(&self, id: FileId) -> Result<Bytes> {
        if *id.root() != VirtualRoot::Project {
            return Err(Error::new("a template cannot import packages"));
        }
        // On Windows, `C:` would lead out of the folder.
        if id.vpath().get_without_slash().contains(':') {
            return Err(Error::new("a template cannot read a path with `:` in it"));
        }
        let path = self.path_of(id);
        let found = match self {
            Self::Embedded(files) => files
                .iter()
                .find(|(name, _)| *name == path)
                .map(|(_, text)| Bytes::from_string(*text))
                .ok_or_else(|| Error::new(format!("there is no built-in template `{path}`"))),
            Self::User { read, .. } => read(&path).map(Bytes::new),
        };
        match found {
            Err(_) if id.vpath().get_without_slash() == COMMON_NAME => {
                Ok(Bytes::from_string(COMMON))
            }
            found => found,
        }
    }
}

pub(super) struct Sandbox<'a> {
    template: Template<'a>,
    main: FileId,
    library: LazyHash<Library>,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
    sources: Mutex<HashMap<FileId, Result<Source>>>,
}

impl<'a> Sandbox<'a> {
    pub fn new(job: &TypesetJob<'a>) -> Result<Self> {
        let (_, name) = job.template.folder_and_main();
        let path = VirtualPath::new(name)
            .map_err(|why| Error::new(format!("`{name}` cannot name a template: {why}")))?;
        let inputs = Inputs::of(job);
        let stand_ins = match inputs.has_accents {
            true => job.fonts.stand_ins(),
            false => &[],
        };
        let mut library = Library::builder().with_inputs(inputs.values).build();
        let families = job.fonts.families(stand_ins);
        library.styles.set(TextElem::font, families);
        let faces = job.fonts.faces().map(|it| (it.info().clone(), it.clone()));
        let (infos, fonts): (Vec<_>, Vec<_>) = faces
            .chain(stand_ins.iter().flat_map(|it| it.faces.clone()))
            .unzip();
        let sandbox = Self {
            template: job.template,
            main: RootedPath::new(VirtualRoot::Project, path).intern(),
            library: LazyHash::new(library),
            book: LazyHash::new(FontBook::from_infos(infos)),
            fonts,
            sources: Mutex::default(),
        };
        // A main file that cannot be read is reported in the reader's words, not in typst's.
        sandbox.parsed(sandbox.main)?;
        Ok(sandbox)
    }

    fn parsed(&self, id: FileId) -> Result<Source> {
        let load = || {
            let text = format::decode(&self.template.path_of(id), &self.template.read(id)?)?;
            Ok(parse(id, text))
        };
        let mut sources = self.sources.lock().unwrap_or_else(PoisonError::into_inner);
        sources.entry(id).or_insert_with(load).clone()
    }

    /// One of typst's errors or warnings, at its line of the template.
    pub fn explain(&self, diagnostic: &SourceDiagnostic) -> Error {
        // A template refuses its inputs with `assert`.
        let refusal = diagnostic.message.strip_prefix(ASSERTION);
        if let Some((words, subject)) = refusal.and_then(|it| it.split_once(SUBJECT)) {
            let (name, text) = subject.split_once(SUBJECT).unwrap_or_default();
            return (advice(words).coded(Code::TextTooLong))
                .with("what", name)
                .with("text", text);
        }
        let hints = diagnostic.hints.iter().map(|hint| hint.v.as_str());
        let error = hints.fold(advice(refusal.unwrap_or(&diagnostic.message)), Error::hint);
        let error = error.coded(Code::Template);
        match self.template {
            Template::Embedded(_) if refusal.is_some() => error,
            _ => self.locate(error, diagnostic),
        }
    }

    /// A fault inside a helper of `common.typ` is shown where the helper was called.
    fn locate(&self, error: Error, diagnostic: &SourceDiagnostic) -> Error {
        let callers = diagnostic.trace.iter().map(|call| call.span.into());
        let spans = || std::iter::once(diagnostic.span).chain(callers.clone());
        let outside_common = |span: &DiagSpan| {
            span.id()
                .is_some_and(|id| id.vpath().get_without_slash() != COMMON_NAME)
        };
        let span = spans().find(outside_common).unwrap_or(diagnostic.span);
        let source = span.id().and_then(|id| self.parsed(id).ok());
        match source.zip(self.range(span)) {
            Some((source, range)) => {
                error.in_text(&self.template.path_of(source.id()), source.text(), range)
            }
            None => error.at(Place::file(self.template.path_of(self.main))),
        }
    }
}

/// A book is many jobs on the same files, so the latest parse of each name is kept.
fn parse(id: FileId, text: String) -> Source {
    static LATEST: LazyLock<Mutex<HashMap<FileId, Source>>> = LazyLock::new(Mutex::default);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let known = latest.get(&id).filter(|source| source.text() == text);
    let source = known.cloned().unwrap_or_else(|| Source::new(id, text));
    latest.insert(id, source.clone());
    source
}

/// A line of message, then lines of advice.
pub(super) fn advice(words: &str) -> Error {
    let mut lines = words.lines();
    let message = Error::new(lines.next().unwrap_or_default());
    lines.fold(message, Error::hint)
}

fn file_error(error: &Error) -> FileError {
    FileError::Other(Some(error.to_string().replace('\n', "; ").into()))
}

impl World for Sandbox<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &self.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        self.parsed(id).map_err(|error| file_error(&error))
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.template.read(id).map_err(|error| file_error(&error))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    fn today(&self, _offset: Option<Duration>) -> Option<Datetime> {
        None
    }
}

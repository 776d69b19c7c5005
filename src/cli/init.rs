//! The `init` command.

use std::path::PathBuf;

use super::{Status, clock, files, terminal};
use crate::book::starter::{self, SCHEMA_FILE, StarterKind, TEMPLATE_FOLDER};
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press init my-book
  sudoku-press init worksheets --kind classroom")]
pub(super) struct InitArgs {
    /// The folder for book.toml; the current one by default
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,

    /// paperback, large-print, kids, classroom, column (for a paper) or year (a puzzle a day)
    #[arg(long, default_value_t)]
    kind: StarterKind,

    /// Copy the typst templates into DIR/templates, to edit them
    #[arg(long)]
    templates: bool,
}

pub(super) fn run(args: InitArgs) -> Result<Status> {
    let folder = args.folder.unwrap_or_default();
    let book = folder.join("book.toml");
    // A book that exists can still be given the templates.
    let keeps_book = args.templates && book.exists();
    let mut written = Vec::new();
    if !keeps_book {
        let text = args
            .kind
            .book_file(clock::fresh_seed()?, &clock::today()?, args.templates);
        written.push((book.clone(), text));
        // Another book in the folder may have brought it.
        let schema = Some(folder.join(SCHEMA_FILE)).filter(|it| !it.exists());
        written.extend(schema.map(|path| (path, crate::book::schema())));
    }
    if args.templates {
        let copy = |(name, text): (_, &str)| (folder.join(TEMPLATE_FOLDER).join(name), text.into());
        written.extend(starter::templates().map(copy));
    }
    if let Some((path, _)) = written.iter().find(|(path, _)| path.exists()) {
        return Err(Error::new(format!("{} exists already", path.display()))
            .hint("nothing was written; name another folder, or move that file away"));
    }
    files::write_all(written.iter().map(|(path, text)| (path, text)))?;
    for (path, _) in &written {
        terminal::note(format_args!("wrote {}", path.display()));
    }
    let book = book.display();
    terminal::note(match keeps_book {
        true => format!("To use them, put template = \"{TEMPLATE_FOLDER}/interior.typ\" in {book}"),
        false => format!(
            "Edit it, then run: sudoku-press {} {book}",
            args.kind.command()
        ),
    });
    Ok(Status::Fine)
}

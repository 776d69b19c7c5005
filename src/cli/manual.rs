//! Shell completions, the manual page, the book file's schema and the licences.

use std::io;
use std::path::PathBuf;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::terminal::Stdout;
use super::{Cli, Status, files};
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press completions bash > ~/.local/share/bash-completion/completions/sudoku-press
  sudoku-press completions zsh > ~/.zfunc/_sudoku-press
  sudoku-press completions powershell >> $PROFILE")]
pub(super) struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudoku-press man convert > convert.1 && man ./convert.1
  sudoku-press man --out-dir ~/.local/share/man/man1")]
pub(super) struct ManArgs {
    /// The command whose page to print [default: the program's own]
    command: Option<String>,

    /// Write the pages of the program and of every command into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    out_dir: Option<PathBuf>,
}

pub(super) fn completions(args: CompletionsArgs) -> Result<Status> {
    let (mut program, mut script) = (Cli::command(), Vec::new());
    let name = program.get_name().to_owned();
    clap_complete::generate(args.shell, &mut program, name, &mut script);
    print(&script)
}

pub(super) fn man(args: ManArgs) -> Result<Status> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    if let Some(folder) = args.out_dir {
        let commands = [&program]
            .into_iter()
            .chain(program.get_subcommands().filter(|it| !it.is_hide_set()));
        files::write_all(
            commands
                .map(page)
                .map(|(name, roff)| (folder.join(name), roff)),
        )?;
        return Ok(Status::Fine);
    }
    let command = match &args.command {
        None => &program,
        Some(name) => program.find_subcommand(name).ok_or_else(|| {
            Error::unknown(
                "command",
                name,
                program.get_subcommands().map(Command::get_name),
            )
        })?,
    };
    print(&page(command).1)
}

pub(super) fn schema() -> Result<Status> {
    print(crate::book::schema().as_bytes())
}

pub(super) fn licenses() -> Result<Status> {
    // Packed, because the text would be over a hundredth of the program.
    let packed: &[u8] = include_bytes!("../../licenses/notices.gz");
    let text = io::read_to_string(flate2::read::GzDecoder::new(packed));
    print(text.expect("the notices are packed text").as_bytes())
}

/// The file name and the text of a command's page.
fn page(command: &Command) -> (String, Vec<u8>) {
    let source = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));
    let (page, mut roff) = (Man::new(command.clone()).source(source), Vec::new());
    let written: io::Result<()> = page.render(&mut roff);
    written.expect("writing to memory cannot fail");
    (page.get_filename(), roff)
}

fn print(bytes: &[u8]) -> Result<Status> {
    let mut out = Stdout::new();
    out.write(bytes)?;
    out.flush()?;
    Ok(Status::Fine)
}

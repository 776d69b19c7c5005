//! The `convert` command.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::input::Input;
use super::output::{OutputFlags, Sink};
use super::{Status, terminal};
use crate::convert::Checked;
use crate::model::{Puzzle, Rules, Shape};
use crate::{Error, Result};

#[derive(clap::Args)]
#[command(after_help = r"Examples:
  sudoku-press convert monday.sud -o monday.pdf --title 'Monday' --answers
  sudoku-press convert monday.sud -o grid.pdf --bare --width 60mm --ink black
  sudoku-press convert monday.sud -o grid.tikz --width '\linewidth'
  sudoku-press convert *.sud --to svg --out-dir pictures
  sudoku-press convert --blank --size 6 --per-page 6 -o sheet.pdf

A puzzle without exactly one solution is refused, unless it is blank or --draft is given.")]
pub(super) struct ConvertArgs {
    /// The size of a --blank grid that comes from no file: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", requires = "blank", conflicts_with = "files")]
    size: Option<Shape>,

    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    output: OutputFlags,
}

pub(super) fn run(
    ConvertArgs {
        size,
        input,
        output,
    }: ConvertArgs,
) -> Result<Status> {
    let input = Input {
        files: input.paths(),
        ..input
    };
    input.protect();
    let mut sink = output.open(None, None)?;
    let rules = input.rules.set();
    let needs_file = rules.needs_regions() && size.is_none();
    if sink.options().blank && input.files.is_empty() && !needs_file {
        let rules = Rules::new(size.unwrap_or(Shape::NINE), rules, None)?;
        sink.put(Checked::new(&Puzzle::blank(rules).into(), sink.options())?)?;
        return sink.finish().map(|()| Status::Fine);
    }
    if !sink.fills_folder() || input.files.is_empty() {
        return convert(&input, &mut sink, None);
    }
    refuse_namesakes(&input.files)?;
    let mut status = Status::Fine;
    for file in &input.files {
        let alone = Input {
            files: vec![file.clone()],
            ..input.clone()
        };
        let outcome = convert(&alone, &mut sink, stem(file).as_deref());
        status = status.max(outcome.unwrap_or_else(|error| terminal::report(&error)));
        sink.discard();
    }
    Ok(status)
}

/// Checks every puzzle, and writes a file only if all of them pass.
fn convert(input: &Input, sink: &mut Sink, stem: Option<&str>) -> Result<Status> {
    let options = sink.options().clone();
    let status = input.each(
        |entry| Checked::new(entry, &options),
        |_, checked| match checked {
            Ok(checked) => sink.put(checked).map(|()| Status::Fine),
            Err(why) => Ok(terminal::report(&why)),
        },
    )?;
    match status {
        Status::Fine => sink.deliver(stem)?,
        _ => sink.flush()?,
    }
    Ok(status)
}

fn stem(file: &std::path::Path) -> Option<String> {
    let stem = file.file_stem().filter(|_| file != "-")?;
    Some(stem.to_string_lossy().into())
}

/// Two files with one stem would be written to one name. Many file systems ignore case.
fn refuse_namesakes(files: &[PathBuf]) -> Result<()> {
    let mut seen = BTreeMap::new();
    for file in files {
        if let Some(other) = seen.insert(stem(file).map(|stem| stem.to_lowercase()), file) {
            let (other, file) = (other.display(), file.display());
            return Err(Error::new(format!(
                "{other} and {file} would get the same name in --out-dir"
            ))
            .hint("rename one of them, or convert them into different folders"));
        }
    }
    Ok(())
}

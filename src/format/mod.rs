//! Puzzle files in and out, as a stream of entries.

mod kind;

use std::io::Read;

pub use kind::Format;

use crate::model::{Entry, Grid, Place, Puzzle, Regions, RuleSet, Rules};
use crate::{Error, Result};

/// What the user knows of a file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Its format, where the content leaves a doubt.
    pub format: Option<Format>,
    /// Rules to add to those in its content. They take the place of the rule in its extension.
    pub rules: RuleSet,
}

/// The puzzles of the file `name`, in order.
pub fn read<R: Read + Send>(
    name: &str,
    mut source: R,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Entry>> + Send + use<R> {
    let mut text = String::new();
    if let Err(cause) = source.read_to_string(&mut text) {
        return vec![Err(Error::new(format!("cannot read {name}: {cause}")))].into_iter();
    }
    let implied = options
        .format
        .or(Format::of_path(name))
        .map(Format::implied_rules);
    let set = implied
        .filter(|_| options.rules.is_empty())
        .unwrap_or(options.rules);
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    if lines.first().is_some_and(|row| row.len() == 9) {
        lines = vec![
            lines
                .chunks(9)
                .map(<[String]>::concat)
                .collect::<Vec<_>>()
                .join(" "),
        ];
    }
    let lines = lines.iter().zip(1..).filter(|(line, _)| !line.is_empty());
    let entry = |(line, number): (&String, usize)| {
        let place = Place::line(name, number);
        let mut entry =
            Entry::from(parse_under(line, set).map_err(|error| error.at(place.clone()))?);
        entry.place = Some(place);
        Ok(entry)
    };
    lines.map(entry).collect::<Vec<_>>().into_iter()
}

/// The regions of the first puzzle in a file, or those of a file that holds nothing else.
pub fn read_layout(name: &str, source: impl Read + Send) -> Result<Regions> {
    let entry = read(name, source, &ReadOptions::default())
        .next()
        .transpose()?;
    let regions = entry.and_then(|entry| entry.puzzle.rules().regions().cloned());
    regions.ok_or_else(|| Error::new("this file has no regions").at(Place::file(name)))
}

/// The text of a file that holds these puzzles.
pub fn write(format: Format, entries: &[Entry]) -> Result<String> {
    match format {
        Format::Line => Ok(entries
            .iter()
            .map(|entry| line(&entry.puzzle) + "\n")
            .collect()),
        _ => Err(Error::new(format!("`{format}` is not built yet"))),
    }
}

/// A puzzle in the line format, without a line ending.
pub fn line(puzzle: &Puzzle) -> String {
    let mut line = puzzle.givens().to_string();
    if let Some(regions) = puzzle.rules().regions() {
        line += &format!(" {regions}");
    }
    let set = puzzle.rules().set().without(crate::model::Rule::Kikagaku);
    if !set.is_empty() {
        line += &format!(" rules={set}");
    }
    line
}

/// Reads what [`line`] writes.
pub fn parse_line(line: &str) -> Result<Puzzle> {
    parse_under(line, RuleSet::CLASSIC)
}

fn parse_under(line: &str, mut set: RuleSet) -> Result<Puzzle> {
    let mut fields = line.split([' ', ':']);
    let givens: Grid = fields.next().unwrap_or_default().parse()?;
    let mut regions = None;
    for field in fields {
        if let Some(names) = field.strip_prefix("rules=") {
            set = set.union(names.split(',').map(str::parse).collect::<Result<_>>()?);
        } else if field.len() == givens.cells().len() && field.starts_with(char::is_alphabetic) {
            regions = Some(field.parse()?);
        }
    }
    Puzzle::new(Rules::new(givens.shape(), set, regions)?, givens)
}

/// A link that opens the puzzle in SudokuPad.
pub fn sudokupad_link(entry: &Entry) -> Result<String> {
    write(Format::SudokuPad, std::slice::from_ref(entry))
}

/// The grid for the terminal. Every line has its ending.
pub fn framed(rules: &Rules, grid: &Grid) -> String {
    let cells: Vec<char> = grid.to_string().chars().collect();
    cells
        .chunks(rules.shape().size())
        .map(|row| row.iter().chain(&['\n']).collect::<String>())
        .collect()
}

/// The text of a user's file: UTF-8, or UTF-16 with a byte-order mark.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    let mut text = String::new();
    match encoding_rs_io::DecodeReaderBytes::new(bytes).read_to_string(&mut text) {
        Ok(_) => Ok(text),
        Err(_) => Err(Error::new("this is not UTF-8 text")
            .hint("save the file as UTF-8")
            .at(Place::file(name))),
    }
}

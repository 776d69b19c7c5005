//! `convert` and `sudoku_as_tex`.

mod command;
mod latex;
mod pictures;

use sudoku_press::convert::{self, Options, Target};
use sudoku_press::format;
use sudoku_press::model::Entry;

const HOSTILE: &str = r"50% off_#1 & {co} \ $x$ <b>";

/// What each line of `variants.txt` is.
const VARIANTS: [&str; 10] = [
    "classic",
    "diagonal",
    "color",
    "kikagaku",
    "windoku",
    "diagonal-color",
    "all-rules",
    "scattered",
    "kikagaku-6",
    "diagonal-kikagaku-12",
];

/// A proven puzzle in the line format.
fn line(variant: &str) -> &'static str {
    let mut lines = VARIANTS.iter().zip(include_str!("variants.txt").lines());
    lines.find(|(name, _)| **name == variant).unwrap().1
}

fn entry(variant: &str) -> Entry {
    format::parse_line(line(variant)).unwrap().into()
}

fn write(entries: &[Entry], target: Target, change: impl FnOnce(&mut Options)) -> Vec<u8> {
    let mut options = Options::default();
    change(&mut options);
    convert::write(entries, target, &options).unwrap().bytes
}

fn text(variant: &str, target: Target, change: impl FnOnce(&mut Options)) -> String {
    String::from_utf8(write(&[entry(variant)], target, change)).unwrap()
}

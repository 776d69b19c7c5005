//! Reads a puzzle file, grades its puzzles and prints them with their answers:
//!
//!     cargo run --example print -- examples/puzzles/diagonal.sudd page.pdf

use std::error::Error;
use std::fs::{self, File};

use sudoku_press::convert::{self, Options, Target};
use sudoku_press::format::ReadOptions;
use sudoku_press::{logic, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: print PUZZLES OUTPUT.pdf".into());
    };

    let entries = convert::read(input, File::open(input)?, &ReadOptions::default());
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    for entry in &entries {
        let proven = solve::prove_entry(entry)?;
        println!("{}: {}", entry.puzzle.rules(), logic::grade(&proven).level);
    }

    let mut options = Options::default();
    options.title = Some("Puzzles of the week".into());
    options.answers = true;
    fs::write(
        output,
        convert::write(&entries, Target::Pdf, &options)?.bytes,
    )?;
    Ok(())
}

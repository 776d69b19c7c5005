//! A dated run.

use crate::measure::{Bench, at_most, median};

const DAILIES: &str = "title = 'Sudoku'\nauthor = 'The Daily'\nseed = 1\n[[chapter]]\ndates = '2027'\n\
level = { mon = 'easy', tue = 'easy', wed = 'medium', thu = 'medium', fri = 'hard', sat = 'hard', sun = 'expert' }";

/// From no lock to the files on the disk, each of them read back.
pub fn run() {
    let year = median(3, || {
        let bench = Bench::new();
        bench.write("book.toml", DAILIES);
        let cost = bench.press("column book.toml");
        assert!(bench.read("output").contains("wrote 730 PDFs"));
        cost
    });
    at_most(
        "a year of dailies, 730 PDFs read back",
        year.seconds,
        10.0,
        "s",
    );
}

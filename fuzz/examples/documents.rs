//! The readers of what JSON, XML and links hold.

#![no_main]

use sudoku_press::format::Format::{Ipuz, OpenSudoku, SudokuPad};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_press_fuzz::check(
    bytes,
    &[Ipuz, OpenSudoku, SudokuPad]
));

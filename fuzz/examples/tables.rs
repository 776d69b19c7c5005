//! The readers of CSV and of a spreadsheet's grid.

#![no_main]

use sudoku_press::format::Format::{Csv, Spreadsheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_press_fuzz::check(bytes, &[Csv, Spreadsheet]));

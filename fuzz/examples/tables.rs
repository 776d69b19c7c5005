//! The readers of CSV, of a spreadsheet's grid and of a web page's tables.

#![no_main]

use sudoku_press::format::Format::{Csv, Spreadsheet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_press_fuzz::check(bytes, &[Csv, Spreadsheet]));

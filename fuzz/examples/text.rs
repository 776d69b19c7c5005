//! The reader of text: lines, grids, `.sdk`, `.ss`, LaTeX rows and game IDs, with their notes.

#![no_main]

use sudoku_press::format::Format::{Grid, Kik, Line, Sdk, Ss, Tatham};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_press_fuzz::check(
    bytes,
    &[Grid, Kik, Line, Sdk, Ss, Tatham]
));

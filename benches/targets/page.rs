//! One puzzle to a PDF page, beside Sudoku Maker with pdflatex.

use crate::measure::{Bench, Cost, at_most, median};

const PUZZLE: &str = include_str!("../../examples/puzzles/classic.sud");

/// Needs the original `sudoku_as_tex` and `pdflatex` on the path.
pub fn run() {
    let bench = Bench::new();
    bench.write("puzzle.sud", PUZZLE);
    let original = median(11, || {
        let tex = bench.run("sudoku_as_tex", &["puzzle.sud"], "page.tex");
        let pdf = bench.run("pdflatex", &["-interaction=batchmode", "page.tex"], "log");
        Cost {
            seconds: tex.seconds + pdf.seconds,
            megabytes: tex.megabytes.max(pdf.megabytes),
        }
    });
    assert!(
        !bench.read("page.tex").contains("sudoku-press"),
        "the sudoku_as_tex on the path is ours"
    );
    let ours = median(31, || bench.press("convert puzzle.sud -o puzzle.pdf"));
    println!(
        "  the original: {:.0} ms, {:.0} MB; ours: {:.1} ms",
        original.seconds * 1e3,
        original.megabytes,
        ours.seconds * 1e3
    );
    at_most(
        "one puzzle to PDF, as a share of the original's time",
        ours.seconds / original.seconds,
        0.1,
        "",
    );
    at_most("one puzzle to PDF, peak memory", ours.megabytes, 60.0, "MB");
}

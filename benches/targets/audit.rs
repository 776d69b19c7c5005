//! The audit of a finished book, without the grading.

use crate::measure::{Bench, Cost, at_most, median};

pub fn run() {
    let (small, large) = (audit(200), audit(1_600));
    at_most("a book of 200 puzzles", small.seconds, 0.3, "CPU s");
    at_most("its memory", small.megabytes, 100.0, "MB");
    at_most(
        "eight times the puzzles take",
        large.seconds / small.seconds,
        10.0,
        "times",
    );
}

fn audit(puzzles: usize) -> Cost {
    let bench = Bench::new();
    let book = format!(
        "title = \"Benchmark\"\nseed = 1\nprinter = \"kdp\"\ntrim = \"7x10in\"\n\
         [[chapter]]\ntitle = \"All\"\ncount = {puzzles}\nlevel = \"medium\"\nper-page = 4\n"
    );
    bench.write("book.toml", book);
    bench.press("book book.toml -o out --no-audit");
    let cost = median(5, || {
        bench.press("audit out/interior.pdf --printer kdp --no-grade")
    });
    let counts = format!("{puzzles} puzzles, {puzzles} answers");
    assert!(bench.read("output").contains(&counts));
    cost
}

//! The static site beside the program on one core. `cargo site` must have been run.

use crate::measure::{Bench, at_most, median};
use crate::studio::times;

const SITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/site");

pub fn run() {
    let bench = Bench::new();
    let chapter = |level| format!("[[chapter]]\ncount = 50\nlevel = '{level}'\n");
    let chapters = ["easy", "medium", "hard", "expert"].map(chapter).concat();
    bench.write(
        "book.toml",
        format!("title = 'Benchmark'\nseed = 1\nprinter = 'kdp'\n{chapters}"),
    );
    let native = median(7, || {
        std::fs::remove_file(bench.path("book.lock")).ok();
        bench.press("book book.toml --threads 1")
    });
    let [first, later] = times("site-speed.js", &[("SITE", SITE)]);
    println!(
        "  a 200-puzzle paperback: {:.2} s native; {first:.2} s on a page just loaded, then {later:.2} s",
        native.seconds
    );
    at_most(
        "the site, against the program on one core",
        later / native.seconds,
        2.5,
        "times",
    );
}

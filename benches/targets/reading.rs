//! `check` on a million lines: its memory, that its time is linear, and the share of reading.

use std::fs::File;
use std::io::{BufWriter, Write};

use cpu_time::ProcessTime;
use sudoku_press::format::{self, ReadOptions};

use crate::measure::{Bench, at_most};

const MILLION: usize = 1_000_000;

pub fn run() {
    let bench = Bench::new();
    bench.press("generate -n 1000 --seed 1");
    let puzzles = bench.read("output");
    for (name, header, tail) in [("lines", "", ""), ("csv", "puzzle,clues\n", ",25")] {
        let check = |count: usize| {
            // Written in pieces: a program's peak memory counts what its parent held.
            let mut file = BufWriter::new(File::create(bench.path(name)).expect("a file"));
            let mut lines = puzzles.lines().cycle().take(count);
            (file.write_all(header.as_bytes()))
                .and_then(|()| lines.try_for_each(|line| writeln!(file, "{line}{tail}")))
                .and_then(|()| file.flush())
                .expect("room for the file");
            bench.press(&format!("check {name}"))
        };
        let (tenth, whole) = (check(MILLION / 10), check(MILLION));
        at_most(
            &format!("{name}: check of a million, peak memory"),
            whole.megabytes,
            50.0,
            "MB",
        );
        let growth = whole.seconds / tenth.seconds;
        at_most(
            &format!("{name}: its time over that of 100,000"),
            growth,
            12.0,
            "times",
        );

        let file = File::open(bench.path(name)).expect("the file just written");
        let start = ProcessTime::now();
        let count = format::read(name, file, &ReadOptions::default())
            .flatten()
            .count();
        let micros = start.elapsed().as_secs_f64() * 1e6 / count as f64;
        assert_eq!(count, MILLION);
        at_most(
            &format!("{name}: reading alone, a puzzle"),
            micros,
            1.0,
            "µs",
        );
    }
}

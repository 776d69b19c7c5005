//! Generation to order, and what evolution reaches.

use std::ops::RangeInclusive;

use crate::measure::{Bench, at_least, at_most};

const SUDOKUMAKER: &str = env!("CARGO_BIN_EXE_sudokumaker");
const SEEDS: RangeInclusive<u32> = 1..=10;

pub fn digging() {
    let bench = Bench::new();
    let run = |count: u32, order: &str| {
        let cost = bench.press(&format!("generate --seed 1 -n {count} {order}"));
        assert_eq!(bench.read("output").lines().count(), count as usize);
        cost
    };
    let large = run(100, "--size 16 --level hard");
    at_most("a hard 16x16", large.seconds * 1e3 / 100.0, 1000.0, "ms");
    let kikagaku = run(500, "--kikagaku --level hard");
    let what = "a hard 9x9 kikagaku, layout included";
    at_most(what, kikagaku.seconds * 1e3 / 500.0, 20.0, "ms");
    let easy = run(100_000, "--level easy");
    at_most("100,000 easy puzzles", easy.megabytes, 100.0, "MB");
}

pub fn fewest_givens() {
    let bench = Bench::new();
    for (flags, target) in [(&[][..], 20.0), (&["-d"], 15.0), (&["-c"], 15.0)] {
        let (mut givens, mut seconds) = (0.0f64, 0.0f64);
        for seed in SEEDS {
            let seed = seed.to_string();
            let cost = bench.run(SUDOKUMAKER, &[flags, &["-r", &seed]].concat(), "report");
            let report = bench.read("report");
            let rows = report.split_whitespace().rev().take(9);
            let count = rows
                .flat_map(str::chars)
                .filter(|&cell| cell != '0')
                .count();
            (givens, seconds) = (givens.max(count as f64), seconds.max(cost.seconds));
        }
        let name = [&["sudokumaker"], flags].concat().join(" ");
        at_most(
            &format!("{name}, worst of ten seeds"),
            givens,
            target,
            "givens",
        );
        at_most(&format!("{name}, slowest of ten seeds"), seconds, 10.0, "s");
    }
}

pub fn hardest() {
    let bench = Bench::new();
    let (mut rating, mut seconds) = (f64::INFINITY, 0.0f64);
    for seed in SEEDS {
        let cost = bench.press(&format!("generate --goal hardest --json --seed {seed}"));
        let record: serde_json::Value = serde_json::from_str(&bench.read("output")).expect("JSON");
        rating = rating.min(record["rating"].as_f64().expect("a rating"));
        seconds = seconds.max(cost.seconds);
    }
    at_least("--goal hardest, worst of ten seeds", rating, 9.2, "rating");
    at_most("--goal hardest, slowest of ten seeds", seconds, 60.0, "s");
}

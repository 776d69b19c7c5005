//! Killers, marks and samurai: proofs, generation beside Solo, and how the effort ranks Solo's levels.

use std::fs::File;
use std::time::Instant;

use sudoku_press::format::{self, ReadOptions};
use sudoku_press::model::Entry;
use sudoku_press::solve;

use crate::measure::{Bench, at_most, corpus};

const UP_TO_EXPERT: [&str; 5] = ["beginner", "easy", "medium", "hard", "expert"];

/// The mean milliseconds of a puzzle.
fn generation(bench: &Bench, count: u32, order: &str) -> f64 {
    let cost = bench.press(&format!("generate --threads 1 --seed 1 -n {count} {order}"));
    assert_eq!(bench.read("output").lines().count(), count as usize);
    cost.seconds * 1e3 / f64::from(count)
}

/// The median milliseconds of a proof, each being the best of five.
fn median_proof(name: &str) -> f64 {
    let file = File::open(corpus(name)).expect("the data");
    let time = |entry: &Entry| {
        let start = Instant::now();
        solve::prove(&entry.puzzle).expect("one solution");
        start.elapsed().as_secs_f64() * 1e3
    };
    let best = |entry: Entry| (0..5).map(|_| time(&entry)).fold(f64::INFINITY, f64::min);
    let entries = format::read(name, file, &ReadOptions::any_shape());
    let mut times: Vec<f64> = entries.map(|it| best(it.expect("a puzzle"))).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn killer() {
    let bench = Bench::new();
    let proof = median_proof("variants/killer-janko.txt");
    at_most("a proof of a published killer, median", proof, 0.1, "ms");
    for (level, solo) in [
        ("easy", "dt"),
        ("medium", "db"),
        ("hard", "di"),
        ("expert", "da"),
    ] {
        let order = format!("3x3k{solo}#1");
        let theirs = bench.run("sgt-solo", &["--generate", "100", &order], "output");
        let ours = generation(&bench, 100, &format!("--rules killer --level {level}"));
        at_most(
            &format!("a killer, {level}, beside Solo's {order}"),
            ours,
            theirs.seconds * 10.0,
            "ms",
        );
    }
    let extreme = |seed| {
        bench.press(&format!(
            "generate --rules killer --level extreme --seed {seed}"
        ))
    };
    let slowest = (1..=20)
        .map(|seed| extreme(seed).seconds)
        .fold(0.0, f64::max);
    at_most("an extreme killer, slowest of 20 seeds", slowest, 2.0, "s");
    println!(
        "  Spearman of the effort with Solo's four lower levels: {:.2}",
        effort_against_solo(&bench)
    );
}

/// Solo's level names its hardest classic step and ignores the sums, so this has no target.
fn effort_against_solo(bench: &Bench) -> f64 {
    let text = std::fs::read_to_string(corpus("variants/killer-solo.txt")).expect("the data");
    let (mut levels, mut efforts) = (Vec::new(), Vec::new());
    for (rank, name) in ["trivial", "basic", "intermediate", "advanced"]
        .into_iter()
        .enumerate()
    {
        let lines: Vec<&str> = text.lines().filter(|it| it.ends_with(name)).collect();
        bench.write("solo.txt", lines.join("\n"));
        bench.press("grade --json solo.txt");
        for line in bench.read("output").lines() {
            let record: serde_json::Value = serde_json::from_str(line).expect("JSON");
            levels.push(rank as f64);
            efforts.push(record["effort"].as_f64().expect("an effort"));
        }
    }
    // Ranks around their mean: how many lie below, less how many above.
    let ranks = |all: &[f64]| -> Vec<f64> {
        let rank = |one: &f64| {
            all.iter()
                .map(|it| f64::from(one.total_cmp(it) as i8))
                .sum()
        };
        all.iter().map(rank).collect()
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (levels, efforts) = (ranks(&levels), ranks(&efforts));
    dot(&levels, &efforts) / (dot(&levels, &levels) * dot(&efforts, &efforts)).sqrt()
}

pub fn marks() {
    let bench = Bench::new();
    for rule in [
        "odd-even",
        "greater-than",
        "consecutive",
        "kropki",
        "xv",
        "thermo",
        "arrow",
    ] {
        let time = |level| {
            (
                generation(&bench, 30, &format!("--rules {rule} --level {level}")),
                level,
            )
        };
        let times = UP_TO_EXPERT.into_iter().map(time);
        let (slowest, level) = times
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .expect("five levels");
        at_most(
            &format!("{rule}, mean of its slowest level, {level}"),
            slowest,
            200.0,
            "ms",
        );
    }
}

pub fn samurai() {
    let bench = Bench::new();
    for name in ["samurai-janko", "samurai"] {
        at_most(
            &format!("a proof in {name}.txt, median"),
            median_proof(&format!("variants/{name}.txt")),
            0.2,
            "ms",
        );
    }
    for rules in ["samurai", "samurai,diagonal"] {
        let time = |level| generation(&bench, 20, &format!("--rules {rules} --level {level}"));
        let slowest = UP_TO_EXPERT.into_iter().map(time).fold(0.0, f64::max);
        at_most(
            &format!("{rules}, mean of its slowest level up to expert"),
            slowest,
            250.0,
            "ms",
        );
    }
    let chapter =
        |level| format!("[[chapter]]\ncount = 20\nlevel = '{level}'\nrules = ['samurai']\n");
    let head = "title = 'Samurai'\nseed = 1\nprinter = 'kdp'\ntrim = '8.5x11in'\n";
    bench.write(
        "book.toml",
        head.to_owned() + &UP_TO_EXPERT.map(chapter).concat(),
    );
    let cost = bench.press("book book.toml");
    at_most("a book of 100, from nothing", cost.seconds, 30.0, "s");
    at_most("a book of 100, peak memory", cost.megabytes, 250.0, "MB");
}

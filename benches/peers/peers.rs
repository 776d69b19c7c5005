//! sudoku-press and its peers on the same work in the same run, in CPU time:
//!
//! ```text
//! SUDOKU_CORPUS=… cargo bench --manifest-path benches/peers/Cargo.toml [-- NAME...]
//! ```
//!
//! It needs `qqwing` and `sgt-solo` on the `PATH`. For the book it builds the program, unless
//! `SUDOKU_PRESS` holds the absolute path of one.

#[path = "../targets/measure.rs"]
mod measure;

use std::hint::black_box;
use std::process::Command;

use cpu_time::ProcessTime;
use sudoku::{Sudoku, Symmetry as PeerSymmetry};
use sudoku_press::Unwatched;
use sudoku_press::equivalence::Repeats;
use sudoku_press::generate::{Generator, Order, Symmetry};
use sudoku_press::logic::Level;
use sudoku_press::model::{Puzzle, Rule, RuleSet};
use sudoku_press::solve::prove;

use measure::{Bench, at_least, at_most, corpus, median};

const BENCHMARKS: [(&str, fn()); 5] = [
    ("uniqueness", uniqueness),
    ("variants", variants),
    ("minimal", minimal),
    ("levels", levels),
    ("book", book),
];

fn main() -> std::process::ExitCode {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1);
    pool.build_global().expect("a thread");
    measure::run_chosen(&BENCHMARKS)
}

/// The median CPU seconds of each piece of work. They take turns, so that a change in the
/// machine's load falls on all alike.
fn race<const N: usize>(works: [&dyn Fn(); N]) -> [f64; N] {
    const ROUNDS: usize = 5;
    let mut times = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (work, times) in works.iter().zip(&mut times) {
            let started = ProcessTime::now();
            work();
            times[round] = started.elapsed().as_secs_f64();
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn prove_all(puzzles: &[Puzzle]) {
    for puzzle in puzzles {
        assert!(black_box(prove(puzzle)).is_ok());
    }
}

fn generate(order: &Order, count: u64) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    let generator = Generator::new(order, 1).expect("a possible order");
    let outcome = generator.run_ungraded(0..count, &mut Repeats::default(), &Unwatched, |proven| {
        puzzles.push(proven.puzzle().clone());
        Ok(())
    });
    outcome.expect("puzzles");
    puzzles
}

fn minimal_order(rules: RuleSet) -> Order {
    let mut order = Order::default();
    (order.rules, order.minimal, order.symmetry) = (rules, true, Some(Symmetry::None));
    order
}

fn uniqueness() {
    for (name, target) in [("17clue", 1.0), ("top1465", 0.8), ("hardest-11plus", 0.8)] {
        let text =
            std::fs::read_to_string(corpus(&format!("solve/{name}.txt"))).expect("the corpus");
        let puzzles: Vec<Puzzle> = text
            .lines()
            .map(|line| line.parse().expect("a puzzle"))
            .collect();
        let parse = |line| Sudoku::from_str_line(line).expect("a puzzle");
        let sudokus: Vec<Sudoku> = text.lines().map(parse).collect();
        let [ours, theirs] = race([&|| prove_all(&puzzles), &|| {
            assert!(sudokus.iter().all(|sudoku| sudoku.is_uniquely_solvable()));
        }])
        .map(|seconds| seconds * 1e6 / puzzles.len() as f64);
        let what = format!("{name}: {ours:.2} µs, the crate {theirs:.2} µs");
        at_most(&what, ours / theirs, target, "times");
    }
}

fn variants() {
    const COUNT: u64 = 2_000;
    let classic = generate(&minimal_order(RuleSet::CLASSIC), COUNT);
    for rule in [Rule::Diagonal, Rule::Color, Rule::Kikagaku] {
        let puzzles = generate(&minimal_order(RuleSet::CLASSIC.with(rule)), COUNT);
        let [variant, classic] = race([&|| prove_all(&puzzles), &|| prove_all(&classic)])
            .map(|seconds| seconds * 1e6 / COUNT as f64);
        let what = format!("minimal {rule}: {variant:.2} µs, classic {classic:.2} µs");
        at_most(&what, variant / classic, 4.0, "times");
    }
}

fn minimal() {
    const COUNT: u64 = 3_000;
    let [ours, theirs] = race([
        &|| drop(generate(&minimal_order(RuleSet::CLASSIC), COUNT)),
        &|| {
            for _ in 0..COUNT {
                black_box(Sudoku::generate_with_symmetry(PeerSymmetry::None));
            }
        },
    ])
    .map(|seconds| COUNT as f64 / seconds);
    let what = format!("minimal: {ours:.0} a second, the crate {theirs:.0}");
    at_least(&what, ours / theirs, 1.5, "times");
}

fn levels() {
    const COUNT: u64 = 500;
    let arguments = ["--generate", "200", "--difficulty", "expert", "--one-line"];
    let theirs = 200.0 / Bench::new().run("qqwing", &arguments, "output").seconds;
    for level in [Level::Hard, Level::Expert] {
        let mut order = Order::default();
        order.level = Some(level);
        let [seconds] = race([&|| drop(generate(&order, COUNT))]);
        let ours = COUNT as f64 / seconds;
        let what = format!("{level}: {ours:.0} a second, qqwing {theirs:.0}");
        at_least(&what, ours / theirs, 10.0, "times");
    }
}

fn book() {
    if option_env!("SUDOKU_PRESS").is_none() {
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
        let arguments = [
            "build",
            "--release",
            "--bin",
            "sudoku-press",
            "--target-dir",
            "target",
        ];
        let status = Command::new(env!("CARGO"))
            .args(arguments)
            .current_dir(root)
            .status();
        assert!(status.expect("cargo").success());
    }
    let bench = Bench::new();
    let solo = |level| {
        bench
            .run("sgt-solo", &["--generate", "50", level], "output")
            .seconds
    };
    let theirs: f64 = ["3x3db", "3x3di", "3x3da", "3x3de"].map(solo).iter().sum();

    let head = "title = 'Benchmark'\nauthor = 'Example Press'\nseed = 1\nprinter = 'kdp'\ntrim = '6x9in'\n";
    let chapter =
        |level| format!("[[chapter]]\ntitle = '{level}'\ncount = 50\nlevel = '{level}'\n");
    let chapters = ["easy", "medium", "hard", "expert"].map(chapter).concat();
    bench.write("book.toml", format!("{head}{chapters}"));
    let fresh = median(3, || {
        std::fs::remove_file(bench.path("book.lock")).ok();
        bench.press("book book.toml")
    });
    let locked = median(3, || bench.press("book book.toml"));
    assert!(bench.path("out/book/cover.pdf").exists() && bench.path("book.lock").exists());

    let what = format!(
        "from nothing: {:.2} s, sgt-solo {theirs:.2} s",
        fresh.seconds
    );
    at_most(&what, fresh.seconds / theirs, 1.0 / 18.0, "times");
    at_most("its memory", fresh.megabytes, 150.0, "MB");
    at_most("from its lock", locked.seconds, 0.6, "s");
}

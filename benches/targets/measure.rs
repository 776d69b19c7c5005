//! CPU time and peak memory of a whole program, and a figure beside its target.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use tempfile::TempDir;
use wait4::Wait4;

pub const PRESS: &str = env!("CARGO_BIN_EXE_sudoku-press");

static MISSES: AtomicUsize = AtomicUsize::new(0);

/// What one run cost.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    /// User and system time, over all threads.
    pub seconds: f64,
    /// Peak resident memory.
    pub megabytes: f64,
}

/// A temporary folder in which programs are run and measured.
pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs a program to a good end, with its standard output in the file `output`.
    pub fn run(&self, program: &str, arguments: &[&str], output: &str) -> Cost {
        let create = |name| File::create(self.path(name)).expect("a file for the output");
        let usage = Command::new(program)
            .args(arguments)
            .current_dir(self.0.path())
            .stdin(Stdio::null())
            .stdout(create(output))
            .stderr(create("messages"))
            .spawn()
            .and_then(Wait4::wait4)
            .unwrap_or_else(|cause| panic!("cannot run {program}: {cause}"));
        let messages = self.read("messages");
        assert!(usage.status.success(), "{program} failed:\n{messages}");
        Cost {
            seconds: (usage.rusage.utime + usage.rusage.stime).as_secs_f64(),
            megabytes: usage.rusage.maxrss as f64 / 1e6,
        }
    }

    /// Runs `sudoku-press` with these words, and its standard output in the file `output`.
    pub fn press(&self, line: &str) -> Cost {
        let words: Vec<&str> = line.split_whitespace().collect();
        self.run(PRESS, &words, "output")
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).expect("a text file")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).expect("a writable folder");
    }
}

/// The run of median time among several.
pub fn median(runs: usize, run: impl FnMut() -> Cost) -> Cost {
    let mut costs: Vec<Cost> = std::iter::repeat_with(run).take(runs).collect();
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[runs / 2]
}

/// A file of the outside test data.
pub fn corpus(path: &str) -> PathBuf {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set");
    std::path::absolute(Path::new(&folder).join(path)).expect("a path")
}

pub fn at_most(what: &str, figure: f64, target: f64, unit: &str) {
    show(what, figure, unit, "at most", target, figure <= target);
}

pub fn at_least(what: &str, figure: f64, target: f64, unit: &str) {
    show(what, figure, unit, "at least", target, figure >= target);
}

fn show(what: &str, figure: f64, unit: &str, bound: &str, target: f64, is_met: bool) {
    let decimals = (2.0 - figure.max(1e-4).log10().floor()).max(0.0) as usize;
    MISSES.fetch_add(usize::from(!is_met), Ordering::Relaxed);
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("  {what:<58} {figure:>9.decimals$} {unit:<8} {bound} {target:.decimals$}: {verdict}");
}

/// Runs the benchmarks that the arguments name, or all. It fails if any missed a target.
pub fn run_chosen(benchmarks: &[(&str, fn())]) -> ExitCode {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let names: Vec<&str> = benchmarks.iter().map(|it| it.0).collect();
    assert!(
        wanted.iter().all(|word| names.contains(&word.as_str())),
        "choose from {names:?}"
    );
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
    match MISSES.load(Ordering::Relaxed) {
        0 => ExitCode::SUCCESS,
        count => {
            println!("\ntargets missed: {count}");
            ExitCode::FAILURE
        }
    }
}

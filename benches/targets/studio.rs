//! How quickly the studio follows its user. These are times on the clock, taken in Chromium.

use std::process::{Command, Stdio};

use crate::measure::{PRESS, at_most};

/// The two times that a script of `tests/browser` prints.
pub fn times(script: &str, variables: &[(&str, &str)]) -> [f64; 2] {
    let output = Command::new("node")
        .arg(format!(
            "{}/tests/browser/{script}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .env("SUDOKU_PRESS", PRESS)
        .envs(variables.iter().copied())
        .stderr(Stdio::inherit())
        .output()
        .expect("Node is needed");
    let printed = String::from_utf8_lossy(&output.stdout);
    let times: Vec<f64> = printed.split_whitespace().flat_map(str::parse).collect();
    times
        .try_into()
        .expect("no times: it needs Chromium, and `npm ci` in tests/browser")
}

pub fn run() {
    let [keystroke, layout] = times("latency.js", &[]);
    at_most("keystroke to verdict, slowest of 63", keystroke, 50.0, "ms");
    at_most(
        "change of layout to preview, slowest of 5",
        layout,
        1000.0,
        "ms",
    );
}

//! How quickly the studio follows its user. These are times on the clock, taken in Chromium.

use std::process::{Command, Stdio};

use crate::measure::{PRESS, at_most};

pub fn run() {
    let output = Command::new("node")
        .arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/browser/latency.js"
        ))
        .env("SUDOKU_PRESS", PRESS)
        .stderr(Stdio::inherit())
        .output()
        .expect("Node is needed");
    let printed = String::from_utf8_lossy(&output.stdout);
    let times: Vec<f64> = printed.split_whitespace().flat_map(str::parse).collect();
    let [keystroke, layout] = times[..] else {
        panic!("no times: it needs Chromium, and `npm ci` in tests/browser");
    };
    at_most("keystroke to verdict, slowest of 63", keystroke, 50.0, "ms");
    at_most(
        "change of layout to preview, slowest of 5",
        layout,
        1000.0,
        "ms",
    );
}

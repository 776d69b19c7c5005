//! Tells `measure.rs`, which is shared with the other benchmarks, where the program is.

fn main() {
    let here = std::env::var("CARGO_MANIFEST_DIR").expect("run by cargo");
    let built = format!("{here}/../../target/release/sudoku-press");
    let program = std::env::var("SUDOKU_PRESS").unwrap_or(built);
    println!("cargo::rerun-if-env-changed=SUDOKU_PRESS");
    println!("cargo::rustc-env=CARGO_BIN_EXE_sudoku-press={program}");
}

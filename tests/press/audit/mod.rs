//! `audit`, on PDFs that are written by hand and by other programs.

mod captions;
mod damage;
mod findings;
mod forge;
mod others;
mod own;
mod reading;

use serde_json::Value;
use sudoku_press::model::{Grid, Puzzle};
use sudoku_press::solve;

use crate::support::{CLASSIC, Desk, Run};

/// A second classic puzzle with one solution.
const OTHER: &str =
    "..6....4......8...2..36.9..74.....3.6..19...2.1...2.68...94.....8...6.9.1...3....";
/// A puzzle with one solution under the diagonal rule.
const DIAGONAL: &str =
    "..48..9.....62.348983.74....42..8.6.6.......9.7.3..52....79.835398.65.....7..36..";

fn classic() -> String {
    CLASSIC.parse::<Grid>().unwrap().to_string()
}

fn solved(givens: &str) -> String {
    let puzzle: Puzzle = givens.parse().unwrap();
    solve::prove(&puzzle).unwrap().solution().to_string()
}

/// The cells with the one at `index` replaced.
fn changed(cells: &str, index: usize, symbol: char) -> String {
    format!("{}{symbol}{}", &cells[..index], &cells[index + 1..])
}

fn audit(pdf: impl AsRef<[u8]>, flags: &str) -> Run {
    Desk::new()
        .write("book.pdf", pdf)
        .run(&format!("sudoku-press audit book.pdf {flags}"))
}

/// One field of each puzzle or finding, as text.
fn column(run: &Run, list: &str, field: &str) -> Vec<String> {
    assert!(run.status < 2, "{run}");
    let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    let items = run.json()[0][list].as_array().unwrap().clone();
    items.iter().map(|item| text(&item[field])).collect()
}

/// Each finding as `PAGE KIND`. The exit status must agree with them.
fn findings(pdf: impl AsRef<[u8]>, flags: &str) -> Vec<String> {
    let run = audit(pdf, &format!("--json {flags}"));
    let (pages, kinds) = (
        column(&run, "findings", "page"),
        column(&run, "findings", "kind"),
    );
    run.exits(i32::from(!kinds.is_empty()));
    pages
        .iter()
        .zip(kinds)
        .map(|(page, kind)| format!("{page} {kind}"))
        .collect()
}

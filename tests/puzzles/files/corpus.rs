//! Specimens of other programs' files.

use std::path::PathBuf;

use sudoku_press::solve::prove_entry;

use super::*;

fn specimens() -> PathBuf {
    PathBuf::from(std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set"))
        .join("specimens")
}

/// The rules and the number of givens of each puzzle, and whether it is proven.
fn summary(name: &str, bytes: &[u8]) -> String {
    let item = |item: Result<Entry>| match item {
        Ok(entry) => {
            let verdict = if prove_entry(&entry).is_ok() {
                ""
            } else {
                " unproven"
            };
            let solution = if entry.solution.is_some() {
                " solved"
            } else {
                ""
            };
            format!(
                "{} {}{solution}{verdict}",
                entry.puzzle.rules(),
                entry.puzzle.givens().filled_count()
            )
        }
        Err(error) => error.message().to_owned(),
    };
    read(name, bytes)
        .into_iter()
        .map(item)
        .collect::<Vec<_>>()
        .join("; ")
}

const EXPECTED: &[(&str, &str)] = &[
    ("16x16_0-F.txt", "16x16 classic 106"),
    ("classic.ipuz", "9x9 classic 26 solved"),
    (
        "easy_first3.opensudoku",
        "9x9 classic 33; 9x9 classic 38; 9x9 classic 36",
    ),
    (
        "euler96_first3.txt",
        "9x9 classic 32; 9x9 classic 30; 9x9 classic 28",
    ),
    ("forum_grid.txt", "9x9 classic 30"),
    (
        "forum_pencilmarks_annotated.txt",
        "these are pencil marks (candidates), in which the givens are lost",
    ),
    ("fpuzzles.url", "9x9 classic 1 unproven"),
    ("jigsaw_162.txt", "9x9 kikagaku 21"),
    (
        "kaggle_1m.csv",
        "9x9 classic 35 solved; 9x9 classic 34 solved",
    ),
    ("latex_sudoku_env.tex", "9x9 classic 28"),
    ("qqwing_one-line.txt", "9x9 classic 25; 9x9 classic 28"),
    ("qqwing_readable.txt", "9x9 classic 25; 9x9 classic 28"),
    ("qqwing_solution_stats.txt", "9x9 classic 25 solved"),
    (
        "qqwing_stats.csv",
        "9x9 classic 25 solved; 9x9 classic 25 solved",
    ),
    ("sadman_sections.sdk", "9x9 classic 27"),
    ("simple_sudoku_moves.ss", "9x9 classic 26"),
    ("sudokubundle_se5.sud", "9x9 classic 37"),
    (
        "tatham_ids.txt",
        "4x4 classic 4; 6x6 classic 12; 9x9 classic 31; 9x9 diagonal 25; 9x9 kikagaku 27; \
         9x9 killer 0; \
         12x12 classic 58; 16x16 classic 108",
    ),
    ("two_lines.sdm", "9x9 classic 26; 9x9 classic 28"),
];

#[test]
#[ignore = "needs the corpus in SUDOKU_CORPUS"]
fn corpus_specimens_are_read_however_they_are_saved() {
    for &(name, expected) in EXPECTED {
        let text = std::fs::read_to_string(specimens().join(name))
            .unwrap()
            .replace("\r\n", "\n");
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let padded = format!("\n{}\n\n", text.replace('\n', " \t\n"));
        for bytes in [
            text.as_bytes(),
            text.trim_end().as_bytes(),
            windows.as_bytes(),
            &utf16,
            padded.as_bytes(),
        ] {
            for name in [name, &name.to_uppercase(), "no-extension"] {
                assert_eq!(summary(name, bytes), expected, "{name}");
            }
        }
    }
}

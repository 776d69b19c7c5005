//! What cannot be read is an error that says where and why, and costs no other puzzle.

use serde_json::json;

use super::documents::{ipuz, payload};
use super::*;

/// Every puzzle and error of a file, a line each.
fn outcome(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let shown = |item: Result<Entry>| match item {
        Ok(entry) => format!(
            "{}: a {} puzzle\n",
            entry.place.unwrap(),
            entry.puzzle.rules()
        ),
        Err(error) => format!("{}\n", error.to_string().replace('\n', "\n    ")),
    };
    read(name, bytes).into_iter().map(shown).collect()
}

fn outcomes<const N: usize>(files: [(&str, String); N]) -> String {
    files.map(|(name, text)| outcome(name, text)).join("\n")
}

#[test]
fn damaged_grids() {
    let (grid, regions) = (bare(&PUZZLE.replace('.', "0")), bare(LAYOUT));
    let table = sheet(PUZZLE, ",");
    let found = outcomes([
        ("short-row.sud", grid.replace("407090000", "40709000")),
        ("short-first-row.sud", grid[1..].to_owned()),
        ("short-last-row.sud", grid[..88].to_owned()),
        ("long-row.sud", grid.replace("407090000", "4070900000")),
        ("stray.sud", grid.replace("407090000", "4O7090000")),
        (
            "stray-first-row.sud",
            grid.replace("000704800", "000?04800"),
        ),
        ("stray-last-row.sud", grid.replace("000069002", "00006900z")),
        ("stray-extra.sud", grid.replace("407090000", "407é090000")),
        ("eight-rows.sud", grid[10..].to_owned()),
        ("ten-rows.sud", grid.clone() + "000000000\n"),
        (
            "one-bad-of-three.sud",
            format!("{grid}\n{}\n{grid}", &grid[10..]),
        ),
        ("five.sud", "12000\n".repeat(5)),
        ("high.sud", "1200\n0050\n0000\n0000\n".into()),
        (
            "ten-times.kik",
            grid.clone() + &regions.replace("bbbbo", "rbbbo"),
        ),
        (
            "short-labels.kik",
            grid.clone() + &regions.replace("bbbbo", "bbbo"),
        ),
        ("few-labels.txt", grid.clone() + &regions[..20]),
        ("no-labels.kik", grid.clone()),
        ("no-grid.kik", regions.clone()),
        (
            "pencil.txt",
            rows(PUZZLE, |row| apart(row, " ").replace('.', "259*")),
        ),
        ("lost-field.csv", table.replace("4,,7", "4,7")),
        ("word.csv", table.replace("4,,7", "4,n/a,7")),
        ("which-rows.csv", sheet(OFFSET, ",") + ",,,,,,,,\n"),
        ("empty.txt", String::new()),
        ("prose.txt", "Dear Ann,\nI forgot the puzzle.\n".into()),
        ("workbook.xlsx", "PK\u{3}\u{4}\u{14}\0".into()),
    ]);
    insta::assert_snapshot!(found);
}

#[test]
fn bad_lines_among_many() {
    let bad = [
        &PUZZLE[1..],
        &format!("{PUZZLE}5"),
        &PUZZLE.replacen('7', "?", 1),
        "12345",
        "not a puzzle",
        &"z".repeat(81),
        &PUZZLE.replace('.', "?"),
        &format!("{PUZZLE} {}", &LAYOUT[1..]),
        &format!("{PUZZLE} {OFFSET}"),
        &format!("{PUZZLE} rules=diagnoal"),
        &PUZZLE.repeat(9),
        "3x3:a1b2",
        "3x3#12345",
    ];
    let list: String = bad
        .iter()
        .map(|line| format!("{PUZZLE}\n{line}\n"))
        .collect();
    let records = [
        &PUZZLE[1..],
        "7.048E+77",
        &PUZZLE.replace('.', "0")[3..],
        "",
    ];
    let table: String = records
        .iter()
        .map(|cells| format!("{cells},Ann\n{PUZZLE},Bob\n"))
        .collect();
    let found = outcomes([
        ("list.txt", list + PUZZLE),
        (
            "table.csv",
            format!("puzzle,author\n{table}{PUZZLE},\"Ann\n{PUZZLE},Bob\n"),
        ),
    ]);
    insta::assert_snapshot!(found);
}

#[test]
fn rules_that_we_lack() {
    let link = |fields| format!("https://f-puzzles.com/?load={}", payload(fields));
    let diagonal: Vec<_> = (1..=9).map(|at| [at, at]).collect();
    let found = outcomes([
        ("line", format!("{PUZZLE} rules=diagonal,anti-king")),
        ("grid", format!("Rules: killer\n{}", bare(PUZZLE))),
        ("table", format!("puzzle,rules\n{PUZZLE},thermo")),
        ("solo", "2x2k:p,__a_a_aa_,3a4".into()),
        (
            "cages",
            link(json!({ "killercage": [{ "cells": ["R1C1"], "value": "3" }] })),
        ),
        (
            "thermometer",
            link(json!({ "thermometer": [{ "lines": [["R1C1", "R1C2"]] }] })),
        ),
        ("one-diagonal", link(json!({ "diagonal+": true }))),
        ("unheard-of", link(json!({ "clockline": [{}] }))),
        (
            "extra-region",
            link(json!({ "extraregion": [{ "cells": ["R1C1", "R5C5"] }] })),
        ),
        ("short-link", "https://sudokupad.app/abc123xyz".into()),
        ("cut-link", link(json!({}))[..100].to_owned()),
        (
            "cages.ipuz",
            ipuz(json!({ "cages": [{ "cells": [[1, 1]], "value": 3 }] })),
        ),
        (
            "one-diagonal.ipuz",
            ipuz(json!({ "zones": [{ "cells": diagonal }] })),
        ),
        ("latin.ipuz", ipuz(json!({ "boxes": false }))),
        (
            "crossword.ipuz",
            ipuz(json!({ "kind": ["http://ipuz.org/crossword#1"] })),
        ),
    ]);
    insta::assert_snapshot!(found);
}

#[test]
fn damaged_documents_and_limits() {
    let attributes: String = (0..300).map(|at| format!(" a{at}=''")).collect();
    let found = outcomes([
        ("comma.ipuz", "{\"kind\": [],\n \"puzzle\": [1 2]}".into()),
        (
            "ragged.ipuz",
            ipuz(json!({ "puzzle": [[1, 2, 3, 4], [1], [], []] })),
        ),
        ("deep.ipuz", "{\"a\":".repeat(1000)),
        (
            "large.ipuz",
            format!("{{\"a\": \"{}\"}}", "a".repeat(1 << 20)),
        ),
        ("open.xml", "<opensudoku>\n<game></opensudoku>".into()),
        ("other.xml", "<?xml version='1.0'?><svg/>".into()),
        (
            "one-bad.xml",
            format!("<opensudoku>\n<game data='12'/>\n<game data='{PUZZLE}'/></opensudoku>"),
        ),
        (
            "deep.xml",
            format!(
                "<opensudoku>{}{}</opensudoku>",
                "<a>".repeat(200),
                "</a>".repeat(200)
            ),
        ),
        (
            "many.xml",
            format!("<opensudoku>{}", "<a/>".repeat(500_000)),
        ),
        ("wide.xml", format!("<opensudoku{attributes}/>")),
        (
            "long-link",
            format!("https://f-puzzles.com/?load={}", "A".repeat(8001)),
        ),
        ("long-line", format!("{}\n{PUZZLE}", "1".repeat(70_000))),
        (
            "long-record.csv",
            format!(
                "puzzle,title\n{PUZZLE},One\n{}\n{PUZZLE},Two",
                "a".repeat(70_000)
            ),
        ),
    ]);
    insta::assert_snapshot!(found);
}

/// A puzzle is never skipped, and never read as another, for one character lost, added or changed.
#[test]
fn no_slip_of_the_hand_goes_unnoticed() {
    let grid = |cells: &str| bare(&cells.replace('.', "0"));
    let files = [
        (grid(OFFSET) + "\n", grid(PUZZLE)),
        (grid(OFFSET) + "\n", grid(PUZZLE) + &bare(LAYOUT)),
        (format!("{OFFSET}\n"), format!("{PUZZLE}\n")),
        (format!("{OFFSET}\n"), format!("{PUZZLE} {LAYOUT}\n")),
    ];
    for (neighbour, text) in files {
        for (at, c) in text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            for slip in [
                String::new(),
                format!("{c}{c}"),
                "?".into(),
                "Q".into(),
                format!("{c}?"),
            ] {
                let damaged = format!("{}{slip}{}", &text[..at], &text[at + 1..]);
                let file = format!("{neighbour}{damaged}\n{neighbour}");
                let found: Vec<_> = read("a", &file)
                    .into_iter()
                    .map(|item| item.map(|entry| format::line(&entry.puzzle)).ok())
                    .collect();
                assert_eq!(
                    found,
                    [Some(OFFSET.into()), None, Some(OFFSET.into())],
                    "{file}"
                );
            }
        }
    }
}

#[test]
fn a_format_that_cannot_hold_a_puzzle_names_one_that_can() {
    let found = entries("a", format!("{PUZZLE} rules=color\n{OFFSET}\n{PUZZLE}"));
    let refusal = |format, entries| format::write(format, entries).unwrap_err().to_string();
    assert_eq!(
        refusal(format::Format::Sdk, &found[..1]),
        "a:1: the format `sdk` cannot hold this 9x9 color puzzle\n\
         help: use one that can: line, grid, sudc, csv, ipuz, sudokupad"
    );
    assert!(refusal(format::Format::Ipuz, &found[1..]).contains("only one puzzle"));
}

#[test]
fn no_puzzle_passes_for_a_note() {
    let hashed = PUZZLE.replace('.', "#");
    let spaced = rows(&hashed, |row| apart(row, " "));
    for text in [format!("{hashed}\n"), bare(&hashed), spaced] {
        let file = format!("{OFFSET}\n\n#### 12 ###\n{text}");
        assert_eq!(lines("a", file), [OFFSET, PUZZLE]);
    }
    let file = format!("{OFFSET}\n{}\n", SOLUTION.replace(['1', '2', '9'], " "));
    let found = outcome("a", file);
    assert!(found.contains("a:2:1: spaces cannot stand"), "{found}");
}

#[test]
fn a_refusal_names_the_true_cause() {
    let says = |file: &[u8], words: &str| {
        let found = outcome("a", file);
        assert!(found.contains(words), "no `{words}` in {found}");
    };
    let typed = format!("{}\n{}", bare(OFFSET), bare(&PUZZLE.replace('.', "O")));
    says(typed.as_bytes(), "`O` is not a digit");
    says(typed.as_bytes(), "a:1: a 9x9");
    says(
        &PUZZLE.as_bytes()[..40],
        "40 cells, and no grid has that many",
    );
    says(&PUZZLE.as_bytes()[..64], "of an 8x8 grid");
    says(b"\x89PNG\r\n\x1a\n\0\0", "not plain text");
    let killer = json!({
        "kind": ["http://ipuz.org/sudoku#1"],
        "puzzle": vec![[0; 4]; 4],
        "zones": [{"value": 3, "cells": [[1, 1], [2, 1]]}],
    });
    says(killer.to_string().as_bytes(), "a 4x4 killer puzzle");
}

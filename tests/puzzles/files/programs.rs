//! The corners of other programs' JSON and XML, and what they need in ours.

use serde_json::{Value, json};
use sudoku_press::format::Format;
use sudoku_press::solve::prove_entry;

use super::documents::{ipuz, payload, table};
use super::*;

const SMALL: &str = "41....1..2....23";

fn titled(text: impl AsRef<[u8]>) -> Vec<String> {
    let shown = |entry: Entry| format::line(&entry.puzzle) + " " + &entry.title.unwrap_or_default();
    entries("a", text).into_iter().map(shown).collect()
}

#[test]
fn keys_are_the_titles_of_their_puzzles_in_the_order_of_the_file() {
    let found = entries("a", fault("19-keyed.json"));
    let titles: Vec<_> = found.iter().map(|entry| entry.title.as_deref()).collect();
    assert_eq!(titles, [Some("first"), Some("second")]);
    for first in [
        json!(PUZZLE),
        table(|digit| json!(digit)),
        json!(bare(PUZZLE).lines().collect::<Vec<_>>()),
        json!({ "puzzle": PUZZLE, "solution": SOLUTION }),
        json!({ "board": table(|digit| json!(digit)), "answer": SOLUTION, "id": 7 }),
    ] {
        let text = format!("{{\"z\": {first}, \"count\": 2,\n\"Killer\": \"{OFFSET}\"}}");
        assert_eq!(
            titled(text),
            [format!("{PUZZLE} z"), format!("{OFFSET} Killer")]
        );
    }
    let lists =
        json!({ "rules": "diagonal", "easy": [PUZZLE, OFFSET], "more": [{ "puzzle": PUZZLE }] });
    assert_eq!(
        titled(lists.to_string()),
        [PUZZLE, OFFSET, PUZZLE].map(|cells| format!("{cells} rules=diagonal "))
    );
    let damaged = read(
        "a",
        format!("{{\"a\": \"{PUZZLE}\",\n\"a\": \"{}\"}}", &OFFSET[1..]),
    );
    assert!(matches!(&damaged[..], [Ok(_), Err(error)] if error.to_string().starts_with("a:2")));
    assert!(refusal(json!({ "one": PUZZLE, "antiking": true }).to_string()).contains("anti-king"));
    assert!(refusal(r#"{"name": "Ann"}"#).contains("neither ipuz"));
}

#[test]
fn what_sudokupad_adds_is_read() {
    for name in [
        "20-string-solution.json",
        "20-metadata.json",
        "20-message-cage.json",
    ] {
        assert_eq!(lines(name, fault(name)), [SMALL]);
    }
    assert!(prove_entry(&entries("a", fault("20-fpuz-prefix.url"))[0]).is_ok());
    assert_eq!(
        titled(fault("20-metadata.json")),
        [format!("{SMALL} Small one")]
    );
    let solved = fault("20-string-solution.json");
    assert!(prove_entry(&entries("a", &solved)[0]).is_ok());
    assert!(prove_entry(&entries("a", solved.replace("4132", "4123"))[0]).is_err());

    let notes = [
        json!({ "value": "title: One", "fontC": "#000000" }),
        json!({ "value": format!("solution: {SOLUTION}"), "cells": ["R1C1"] }),
        json!({ "value": "rules: Normal sudoku rules apply. Have a killer time." }),
    ];
    let entry = entries("a", payload(json!({ "cage": notes }))).remove(0);
    assert_eq!(
        (entry.title.as_deref(), entry.solution),
        (Some("One"), SOLUTION.parse().ok())
    );
}

#[test]
fn rules_in_metadata_and_in_notes_count() {
    for fields in [
        json!({ "antiknight": true }),
        json!({ "metadata": { "antiknight": true } }),
        json!({ "metadata": { "rules": "Cells a knight's move apart differ." } }),
        json!({ "ruleset": "Cells a knight’s move apart (in chess) cannot contain the same digit." }),
    ] {
        assert_eq!(
            lines("a", payload(fields)),
            [format!("{PUZZLE} rules=anti-knight")]
        );
    }
    for other in [
        "Cells a knight's move apart must contain the same digit.",
        "Digits a knight's move apart may repeat.",
        "Digits cannot repeat in a row. Cells a knight's move apart must not be consecutive.",
        "Digits may not repeat in a box. Digits a knight's move apart cannot sum to 5 or 15.",
        "Digits a knight's move apart differ by at least 3.",
        "There is no anti-knight rule.",
    ] {
        assert!(
            refusal(payload(json!({ "ruleset": other }))).contains("told like"),
            "{other}"
        );
    }
    let cage = |value: &str| json!({ "cage": [{ "value": value }] });
    for (fields, rule) in [
        (json!({ "metadata": { "antiking": true } }), "anti-king"),
        (json!({ "metadata": { "norowcol": true } }), "`norowcol`"),
        (
            json!({ "metadata": { "rules": "Cells a knight's move apart add up to 10." } }),
            "told like anti-knight",
        ),
        (
            json!({ "ruleset": "Normal rules apply.\nKropki: no dot means no relation." }),
            "kropki",
        ),
        (cage("antiking: true"), "anti-king"),
        (
            json!({ "cage": [{ "value": "sum: 7", "cells": ["R1C1"], "outlineC": "#000000" }] }),
            "`cage`",
        ),
        (
            json!({ "cage": [{ "value": "7", "cells": ["R1C1"] }] }),
            "`cage`",
        ),
    ] {
        let error = refusal(payload(fields));
        assert!(
            (error.contains("not supported") || error.contains("that can be read"))
                && error.contains(rule),
            "{error}"
        );
    }
    for fields in [
        json!({ "metadata": { "diagonal": true } }),
        cage("rules: diagonal"),
    ] {
        assert_eq!(
            lines("a", payload(fields)),
            [format!("{PUZZLE} rules=diagonal")]
        );
    }
    assert!(refusal(fault("20-jigsaw-disjoint.json")).contains("not supported: disjoint groups"));
}

#[test]
fn an_export_has_a_title_and_its_rules_in_words() {
    let written = |format, text: &str| format::write(format, &entries("a", text)).unwrap();
    let unpacked = |text: &str| -> Value {
        let link = written(Format::SudokuPad, text)
            .replace("%2B", "+")
            .replace("%2F", "/");
        let packed = link.trim().split_once("fpuzzles").unwrap().1.to_owned() + "=";
        let units = lz_str::decompress_from_base64(&packed).unwrap();
        serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap()
    };
    for (tail, title, houses) in [
        ("", "Sudoku", "row, column and box"),
        (
            "diagonal",
            "Diagonal sudoku",
            "row, column, box and main diagonal",
        ),
        (
            "windoku",
            "Windoku sudoku",
            "row, column, box and marked window",
        ),
        (LAYOUT, "Jigsaw sudoku", "row, column and region"),
    ] {
        let (line, rules) = (
            format!("{PUZZLE} {tail}"),
            format!("Put 1 to 9 once in every {houses}."),
        );
        let document = unpacked(&line);
        assert_eq!([&document["title"], &document["ruleset"]], [title, &rules]);
        assert_eq!(
            written(Format::Ipuz, &line).contains(&rules),
            !tail.is_empty()
        );
    }
    assert_eq!(unpacked(&format!("Title: Mine\n{PUZZLE}"))["title"], "Mine");

    let different = format!("Title: One\n{PUZZLE}\n\nTitle: Two\n{OFFSET}");
    for text in [PUZZLE, &format!("Title: One\n{PUZZLE}"), &different] {
        assert_eq!(
            written(Format::OpenSudoku, text).matches("<name>").count(),
            1
        );
    }
}

#[test]
fn every_version_of_a_saved_game_gives_its_givens() {
    let found = entries("a", fault("21-saves.opensudoku"));
    assert_eq!(
        found
            .iter()
            .filter(|entry| prove_entry(entry).is_ok())
            .count(),
        3
    );
    let saved = |version: usize, notes: &str| {
        let cell = |c| {
            if c == '.' {
                format!("5|{notes}|1|")
            } else {
                format!("{c}|{notes}|0|")
            }
        };
        let data: String = PUZZLE.chars().map(cell).collect();
        format!("<opensudoku><game data=\"version: {version}&#10;{data}\"/></opensudoku>")
    };
    for (version, notes) in [(2, "6|"), (3, "6"), (4, "0|1"), (5, "1|0|3")] {
        assert_eq!(lines("a", saved(version, notes)), [PUZZLE]);
    }
    assert!(refusal(saved(4, "0|1").replacen("5|0|", "5|", 1)).contains("damaged"));
}

#[test]
fn the_texts_of_ipuz_are_html() {
    let title = |text: String| entries("a", text).remove(0).title.unwrap();
    assert_eq!(title(fault("22-entities.ipuz")), "Café № 1 easy");
    for (markup, text) in [
        ("One<br>two &#x2013; &amp;lt;", "One two – &lt;"),
        ("Q&A: 1 < 2, x<y", "Q&A: 1 < 2, x<y"),
    ] {
        assert_eq!(title(ipuz(json!({ "title": markup }))), text);
    }
}

#[test]
fn zones_may_count_from_zero() {
    let found = lines("a", fault("22-zones-from-0.ipuz"));
    assert_eq!(found, [".42...1..3...13. AABBACBDACBDCCDD"]);
    let windows = [[1, 1, 3, 3], [5, 1, 7, 3], [1, 5, 3, 7], [5, 5, 7, 7]]
        .map(|rect| json!({ "rect": rect }));
    assert_eq!(
        lines("a", ipuz(json!({ "zones": windows }))),
        [format!("{PUZZLE} rules=windoku")]
    );
    let both = ipuz(json!({ "zones": [{ "cells": [[0, 0], [9, 9]] }] }));
    assert!(refusal(both).contains("from 1, or all from 0"));
}

#[test]
fn a_style_that_is_a_clue_is_refused_and_decoration_is_not() {
    assert!(refusal(fault("22-greaterthan.ipuz")).contains("greater-than signs"));
    let styled = |style: &dyn Fn(usize) -> Value| {
        let mut cells = table(|digit| json!({ "given": digit }));
        (0..81).for_each(|at| cells[at / 9][at % 9]["style"] = style(at));
        ipuz(json!({ "puzzle": cells, "styles": { "sign": { "equal": "B" } } }))
    };
    let first = |style: Value| styled(&|at| if at == 0 { style.clone() } else { Value::Null });
    for key in [
        "lessthan",
        "greaterthan",
        "equal",
        "barred",
        "dashed",
        "dotted",
    ] {
        assert!(refusal(first(json!({ key: "R" }))).contains(&format!("(`{key}`)")));
    }
    assert!(refusal(first(json!("sign"))).contains("equal signs"));
    let decoration = json!({ "shapebg": "circle", "color": "FF0000", "barred": "TL", "equal": "" });
    assert_eq!(lines("a", first(decoration)), [PUZZLE]);

    let walls = |region: &dyn Fn(usize) -> usize| {
        let side = |at: usize, step: usize, name| {
            if at + step < 81 && region(at) != region(at + step) {
                name
            } else {
                ""
            }
        };
        styled(&|at| json!({ "barred": side(at, 1, "R").to_owned() + side(at, 9, "B") }))
    };
    assert_eq!(lines("a", walls(&|at| at / 27 * 3 + at % 9 / 3)), [PUZZLE]);
    let jigsaw = entries("a", walls(&|at| LAYOUT.as_bytes()[at].into())).remove(0);
    assert_eq!(
        jigsaw.puzzle.rules().regions(),
        LAYOUT.parse().ok().as_ref()
    );
}

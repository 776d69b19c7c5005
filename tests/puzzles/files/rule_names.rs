//! A rule's name that stands alone after a puzzle counts; in a title or a comment it is text.

use serde_json::json;

use super::*;

const OURS: [(&str, &str); 16] = [
    ("diagonal", "diagonal"),
    ("Diagonals", "diagonal"),
    ("Sudoku X", "diagonal"),
    ("X-Sudoku", "diagonal"),
    ("COLOR", "color"),
    ("colour", "color"),
    ("disjoint groups", "color"),
    ("windoku", "windoku"),
    ("Hyper Sudoku", "windoku"),
    ("diagonal windoku", "diagonal,windoku"),
    ("diagonal+color", "diagonal,color"),
    ("windoku, diagonal", "diagonal,windoku"),
    ("antiknight", "anti-knight"),
    ("Anti-Knight", "anti-knight"),
    ("anti knight", "anti-knight"),
    ("non-consecutive", "consecutive bar="),
];

/// Rules that we lack, and ours without their clues; each with the words of its refusal.
const LACKING: [(&str, &str); 10] = [
    ("killer", "has no cage"),
    ("Killer Sudoku", "has no cage"),
    ("anti_king", "not supported: the anti-king"),
    ("sandwich", "not supported: sandwich"),
    ("thermo", "has no thermometer"),
    ("odd/even", "has no odd mark"),
    ("greater-than", "has no greater-than sign"),
    ("XV", "has no X or V"),
    ("kropki", "has no white dot"),
    ("diagonal arrows", "has no arrow"),
];

/// Files in which a name follows `PUZZLE`, and perhaps `OFFSET` follows that.
fn files(name: &str) -> Vec<String> {
    let grid = bare(PUZZLE);
    let between = [
        " ", "\t", ",", ";", "|", ":", ", ", " - ", " 7.3 ", " easy ", ",Ann,", "\n", "\n\n",
    ];
    let mut files = between.map(|gap| format!("{PUZZLE}{gap}{name}\n")).to_vec();
    files.extend([
        format!("{PUZZLE} ({name}) # a note"),
        format!("{PUZZLE} {name} 7.3 ED=7.1/1.2/1.2"),
        format!("{PUZZLE} {SOLUTION} {name}"),
        format!("{PUZZLE}\n{name}\n{OFFSET}\n"),
        format!("{grid}{name}"),
        format!("{grid}\n{name}\n"),
        format!("{grid}{name}\n\n{}", bare(OFFSET)),
        format!("Monday\n{grid}{name}\nTuesday\n{}", bare(OFFSET)),
        format!("{grid}{name}\nSolution\n{}", bare(SOLUTION)),
        format!("Type: {name}\n{grid}"),
        format!("{}{name},,,,,,,,\n", sheet(PUZZLE, ",")),
        format!("puzzle,type\n{PUZZLE},\"{name}\"\n"),
        format!("3x3:c7a4_8d1c2b2c5d4a7a9e1e8a6d8_9b1f5b5d7a6d6_9b2 {name}"),
        format!(
            "https://f-puzzles.com/?load={} {name}",
            documents::payload(json!({}))
        ),
        json!({ "puzzle": PUZZLE, "type": name }).to_string(),
    ]);
    files
}

#[test]
fn our_rules_are_applied() {
    let puzzle = &entries("a", fault("15-antiknight.txt"))[0].puzzle;
    assert_eq!(crate::naive::count(puzzle, 1), 0);
    for (name, rules) in OURS {
        for file in files(name) {
            let found = lines("a", &file);
            assert_eq!(found[0], format!("{PUZZLE} rules={rules}"), "{file}");
            assert!(found[1..].iter().all(|line| line == OFFSET), "{file}");
        }
    }
}

#[test]
fn the_others_are_refused_by_name() {
    let text = fault("15-antiknight.txt");
    assert!(refusal(text.replace("knight", "king")).contains("a:1:83: this puzzle has a rule"));
    for (name, rule) in LACKING {
        for file in files(name) {
            let found = read("a", &file);
            let error = found[0].as_ref().expect_err(&file).message();
            assert!(error.contains(rule), "{error}\n{file}");
            assert!(found[1..].iter().all(Result::is_ok), "{file}");
        }
    }
    assert!(refusal(format!("{PUZZLE} jigsaw")).contains("has no regions"));
}

#[test]
fn a_name_is_found_after_every_size_and_after_regions() {
    let large = format!("12G{}", ".".repeat(253));
    for text in [
        "1.....1..2.....4",
        "1... ..1. .2.. ...4",
        &bare("1.....1..2.....4"),
        &bare(&large),
    ] {
        for name in ["sandwich", "anti-king", "little killer"] {
            let gap = if text.ends_with('\n') { "" } else { " " };
            assert!(refusal(format!("{text}{gap}{name}")).contains("not supported"));
        }
    }
    let expected = [format!("{PUZZLE} {LAYOUT} rules=diagonal")];
    for file in [
        format!("{PUZZLE} {LAYOUT} jigsaw diagonal"),
        format!("{PUZZLE} {LAYOUT} Jigsaw X"),
        format!("{}{}diagonal", bare(PUZZLE), bare(LAYOUT)),
        format!("{}diagonal\n{}", bare(PUZZLE), bare(LAYOUT)),
        format!("puzzle,regions,diagonal,killer\n{PUZZLE},{LAYOUT},TRUE,FALSE"),
    ] {
        assert_eq!(lines("a", &file), expected, "{file}");
    }
}

#[test]
fn in_a_title_or_a_comment_a_name_is_text() {
    let (first, second) = (bare(PUZZLE), bare(OFFSET));
    for note in [
        "# killer",
        "// diagonal",
        "Killer instinct",
        "a real killer",
        "by Ann Arrow",
        "Arrowsmith",
        "Butterfly",
        "title: Killer",
        "symmetry: diagonal",
        "symmetry=diagonal",
        "diagonal=false",
        "https://example.org/killer",
    ] {
        for file in [format!("{PUZZLE} {note}"), format!("{first}{note}")] {
            assert_eq!(lines("a", &file), [PUZZLE], "{file}");
        }
    }
    for file in [
        format!("Killer\n{first}Diagonal\n{second}"),
        format!("killer\n{first}diagonal\n{second}"),
        format!("Killer\n\n{first}\nDiagonal\n\n{second}"),
        format!("{first}\nDiagonal\n{second}"),
        format!("Easy\n{PUZZLE}\nKiller\n{OFFSET}\n"),
        format!("puzzle,title,symmetry\n{PUZZLE},Killer,diagonal\n{OFFSET},Diagonal,none"),
    ] {
        assert_eq!(lines("a", &file), [PUZZLE, OFFSET], "{file}");
    }
    let sections = format!("Gentle\n{first}\n{first}Killer\n{second}");
    assert_eq!(lines("a", sections), [PUZZLE, PUZZLE, OFFSET]);
}

#[test]
fn the_letter_of_andoku_is_a_rule() {
    let found = read("a.adk", fault("18-andoku.adk"));
    let rules = found[0].as_ref().unwrap().puzzle.rules();
    assert_eq!(rules.to_string(), "9x9 diagonal");
    let error = found[1].as_ref().unwrap_err().message();
    assert!(error.ends_with("percent (two windows and one diagonal)"));
    for (letter, rules) in [
        ("", ""),
        ("X", " rules=diagonal"),
        ("H", " rules=windoku"),
        ("C", " rules=color"),
    ] {
        assert_eq!(
            lines("a", format!("{PUZZLE}||{letter}")),
            [format!("{PUZZLE}{rules}")]
        );
        let jigsaw = format!("{PUZZLE}|{LAYOUT}|{letter}");
        assert_eq!(lines("a", jigsaw), [format!("{PUZZLE} {LAYOUT}{rules}")]);
    }
    assert!(refusal(format!("{PUZZLE}||D")).contains("Andoku's `D`"));
    assert_eq!(lines("a", format!("{PUZZLE}|{SOLUTION}|H")), [PUZZLE]);
}

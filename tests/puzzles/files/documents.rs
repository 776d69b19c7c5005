//! JSON, XML and links, as other programs write them.

use serde_json::{Value, json};

use super::*;

/// The rows of the puzzle, with a value for each digit, or for 0.
pub fn table(cell: impl Fn(u32) -> Value) -> Value {
    let cells: Vec<Value> = PUZZLE
        .chars()
        .map(|c| cell(c.to_digit(10).unwrap_or(0)))
        .collect();
    json!(cells.chunks(9).collect::<Vec<_>>())
}

pub fn ipuz(fields: Value) -> String {
    let document =
        json!({ "kind": ["http://ipuz.org/sudoku#1"], "puzzle": table(|digit| json!(digit)) });
    joined(document, fields)
}

/// The packed JSON of f-puzzles, with a player's 5 in every empty cell.
pub fn payload(fields: Value) -> String {
    let cell = |digit| {
        if digit == 0 {
            json!({ "value": 5 })
        } else {
            json!({ "value": digit, "given": true })
        }
    };
    lz_str::compress_to_base64(&joined(json!({ "size": 9, "grid": table(cell) }), fields))
}

fn joined(mut document: Value, fields: Value) -> String {
    document
        .as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    document.to_string()
}

#[test]
fn ipuz_cells_may_be_numbers_strings_null_or_objects() {
    let letter = |digit: u32| json!("0WORDPLAYS"[digit as usize..][..1]);
    for fields in [
        json!({ "saved": table(|_| json!(5)) }),
        json!({ "puzzle": table(|digit| json!(digit.to_string())) }),
        json!({ "puzzle": table(|digit| json!((digit > 0).then_some(digit))) }),
        json!({ "puzzle": table(|digit| json!({ "given": digit, "style": { "highlight": true } })) }),
        json!({ "puzzle": table(letter), "charset": "WORDPLAYS" }),
    ] {
        let text = ipuz(fields);
        assert_eq!(lines("a", &text), [PUZZLE]);
        assert_eq!(
            lines("a", format!("\u{feff}\r\nipuz({text})\r\n")),
            [PUZZLE]
        );
    }
}

#[test]
fn ipuz_kinds_and_zones_are_rules() {
    let windows = [[2, 2, 4, 4], [6, 2, 8, 4], [2, 6, 4, 8], [6, 6, 8, 8]]
        .map(|rect| json!({ "rect": rect }));
    let text =
        ipuz(json!({ "kind": ["http://ipuz.org/sudoku/diagonalsudoku#1"], "zones": windows }));
    assert_eq!(
        lines("a", text),
        [format!("{PUZZLE} rules=diagonal,windoku")]
    );
}

#[test]
fn a_link_is_read_however_it_was_mangled() {
    let packed = payload(
        json!({ "title": "Ann’s ~~~???", "diagonal+": true, "diagonal-": true, "thermometer": [] }),
    );
    assert!(packed.contains('+') && packed.contains('/'));
    for link in [
        format!("https://f-puzzles.com/?load={packed}"),
        format!(
            "https://sudokupad.app/fpuzzles{}?setting-nogrid=1",
            packed.replace('+', "%2B").replace('/', "%2f")
        ),
        format!(
            "Try <https://sudokupad.app/?puzzleid=fpuzzles{}> today",
            packed.replace('+', " ")
        ),
        format!(
            "[InternetShortcut]\r\nURL=https://www.f-puzzles.com/?load={}\r\n",
            packed.replace('/', "-")
        ),
        packed.trim_end_matches('=').to_owned(),
    ] {
        assert_eq!(
            lines("a", &link),
            [format!("{PUZZLE} rules=diagonal")],
            "{link}"
        );
        assert_eq!(
            entries("a", &link)[0].title.as_deref(),
            Some("Ann’s ~~~???")
        );
    }
}

#[test]
fn a_saved_game_of_opensudoku_gives_the_cells_that_cannot_be_edited() {
    let cell = |c| {
        if c == '.' {
            "5|1,2,|1|".to_owned()
        } else {
            format!("{c}|-|0|")
        }
    };
    let data: String = PUZZLE.chars().map(cell).collect();
    let xml = format!(
        "<opensudoku version=\"2\">\n<folder name=\"Q&amp;A\">\n<game state=\"0\" data=\"version: 1&#10;{data}\"/></folder></opensudoku>"
    );
    assert_eq!(lines("a", &xml), [PUZZLE]);
    let entry = entries("a", &xml).remove(0);
    assert_eq!(
        (entry.title.as_deref(), entry.place.unwrap().line),
        (Some("Q&A"), Some(3))
    );
}

#[test]
fn our_own_json_is_read() {
    let record = json!({ "size": 9, "rules": ["kikagaku", "diagonal"], "regions": LAYOUT, "givens": PUZZLE, "solution": null });
    let expected = format!("{PUZZLE} {LAYOUT} rules=diagonal");
    assert_eq!(
        lines("a", format!("{record}\n{record}\n")),
        [expected.as_str(); 2]
    );
}

//! A file as people really save it gives the same puzzle as a clean one.

use super::*;

/// A 9x9 grid with each row in three groups, and a border above each band and below the last.
fn framed(cells: &str, row: impl Fn([&str; 3]) -> String, border: &str) -> String {
    let text = rows(cells, |cells| row([&cells[..3], &cells[3..6], &cells[6..]]));
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let bands = lines
        .chunks(3)
        .map(|band| format!("{border}\n{}", band.concat()));
    bands.collect::<String>() + border + "\n"
}

fn grids(cells: &str) -> Vec<String> {
    let spaced = |groups: [&str; 3]| groups.map(|group| apart(group, " "));
    let barred = |groups: [&str; 3]| format!("| {} |", spaced(groups).join(" | "));
    let rule = "+-------+-------+-------+";
    let labelled = bare(cells)
        .lines()
        .zip("ABCDEFGHJ".chars())
        .map(|(row, label)| format!("{label} | {}\n", apart(row, " ")))
        .collect::<String>();
    let mut grids = vec![
        rows(cells, |row| apart(row, " ")),
        rows(cells, |row| apart(row, "\t")),
        rows(cells, |row| apart(row, "\u{a0}")),
        rows(cells, |row| row.replace("...", "…")),
        rows(cells, |row| format!("{row}  # a row")),
        rows(cells, |row| {
            format!("  [{}],", apart(row, ", ").replace('.', "0"))
        }),
        rows(cells, |row| {
            format!("|{}|.", apart(row, "|").replace('.', " "))
        }),
        rows(cells, |row| {
            format!("| {} |", apart(row, " | ").replace('.', " "))
        }),
        framed(cells, |groups| groups.join(" "), ""),
        framed(cells, |groups| groups.join("!"), "-----------"),
        framed(cells, |groups| groups.join("|"), "---|---|---"),
        framed(
            cells,
            |groups| groups.join("|").replace('.', "-"),
            "---+---+---",
        ),
        framed(cells, barred, rule),
        framed(cells, barred, ".-------.-------.-------."),
        framed(cells, |groups| barred(groups).replace('.', " "), rule),
        framed(
            cells,
            |groups| barred(groups).replace('|', "│").replace('.', "·"),
            "├───────┼───────┼───────┤",
        ),
        format!("    1 2 3 4 5 6 7 8 9\n{labelled}"),
        format!("[code]{}[/code]\n", bare(cells).trim_end()),
    ];
    grids.extend(["0", ".", "_", "*", "-", "x"].map(|empty| bare(&cells.replace('.', empty))));
    grids
}

fn single_lines(cells: &str) -> Vec<String> {
    let tails = [
        "",
        " # note",
        "#note",
        " 7.3",
        " ED=7.1/1.2/1.2",
        ":1",
        "\tAnn's",
        ",",
        ";3;x",
    ];
    let mut lines = tails.map(|tail| format!("{cells}{tail}\n")).to_vec();
    lines.extend(["0", "_", "*", "-", "x"].map(|empty| cells.replace('.', empty) + "\n"));
    lines.extend([
        format!("00a41fe7c3b9 {}  2.6\n", cells.replace('.', "0")),
        format!("\"{cells}\"\n"),
        format!("Puzzle 3: {cells}\n"),
        format!("{} {}\n", &cells[..30], &cells[30..]),
        apart(cells, " ") + "\n",
        apart(cells, ",").replace('.', "") + "\n",
        bare(cells).replace('\n', " ") + "\n",
    ]);
    lines
}

fn sheets(cells: &str) -> Vec<String> {
    let numbered = sheet(cells, ",")
        .lines()
        .enumerate()
        .map(|(at, row)| format!("{at},{row}\n"))
        .collect::<String>();
    vec![
        sheet(cells, ","),
        sheet(cells, ";"),
        sheet(cells, "\t"),
        rows(cells, |row| {
            apart(row, ",").replace('.', "0").replacen(',', ".0,", 3)
        }),
        format!("sep=;\n{}", sheet(cells, ";")),
        format!(
            "For Ann,,,,,,,,\n,,,,,,,,\n{}Have fun,,,,,,,,\n",
            sheet(cells, ",")
        ),
        format!("A,B,C,D,E,F,G,H,I\n{}", sheet(cells, ",")),
        format!(",0,1,2,3,4,5,6,7,8\n{numbered}"),
        rows(cells, |row| {
            format!("\"{}\"", apart(row, "\",\"").replace('.', ""))
        }),
        rows(cells, |row| (apart(row, ".0,") + ".0").replace("..0", "")),
        rows(cells, |row| apart(&row.replace('.', "0"), ".0,") + ".0"),
    ]
}

/// The same text after Windows, an old Mac, an editor or a typist had it.
fn saved_again(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let texts = [
        text.to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n"),
        text.replace('\n', "\n\n"),
        format!("\u{feff}{text}"),
        format!("\n\n{text}\n\n"),
        text.strip_suffix('\n').unwrap().to_owned(),
    ];
    let mut files: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    files.extend([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    files.push([b"Gr\xfc\xdfe aus K\xf6ln\n", text.as_bytes()].concat());
    files
}

#[test]
fn every_way_to_write_a_puzzle_survives_every_way_to_save_it() {
    for cells in [PUZZLE, OFFSET] {
        for text in [grids(cells), single_lines(cells), sheets(cells)].concat() {
            for file in saved_again(&text) {
                assert_eq!(
                    lines("a.txt", &file),
                    [cells],
                    "{}",
                    String::from_utf8_lossy(&file)
                );
            }
        }
    }
}

#[test]
fn no_title_or_note_is_taken_for_a_row() {
    let notes = [
        "Grid 01",
        "Solutions",
        "Easy",
        "2024",
        "03-08-2006",
        "12/03/2024",
        "No-000123",
        "#B03-08-2006",
        "Sudoku no. 123 of 5 May 2024",
        "Very hard\n---------",
        "Good luck\nand enjoy",
        "Regards\nAnn\nSmith",
        "Rules: put 1-9 in every row, column and box.",
        "==========",
        "https://example.org/2024/05/123456789",
    ];
    for text in [grids(PUZZLE), single_lines(PUZZLE)].concat() {
        for note in notes {
            for file in [
                format!("{note}\n{text}"),
                format!("{note}\n\n{text}"),
                format!("{text}\n{note}\n"),
            ] {
                assert_eq!(lines("a.txt", &file), [PUZZLE], "{file}");
            }
        }
    }
}

#[test]
fn a_quoted_mail_is_read() {
    for text in grids(PUZZLE) {
        let quoted: String = text.lines().map(|line| format!("> > {line}\n")).collect();
        let mail = format!(
            "Hi Bob,\n\nOn 3 May 2024 at 10:15, Ann wrote:\n{quoted}>\n\n-- \nAnn\n555 0100\n"
        );
        assert_eq!(lines("a.eml", mail), [PUZZLE]);
    }
}

#[test]
fn grids_may_follow_each_other_in_any_way() {
    for (first, second) in grids(PUZZLE).into_iter().zip(grids(OFFSET)) {
        let has_labels = first.contains("A |");
        for between in ["\n", "Grid 02\n", "\n2\n\n", "\n==========\n", ""]
            .into_iter()
            .take(if has_labels { 4 } else { 5 })
        {
            let file = format!("{first}{between}{second}");
            assert_eq!(lines("a.txt", &file), [PUZZLE, OFFSET], "{file}");
        }
    }
    let file = format!("{},,,,,,,,\n{}", sheet(PUZZLE, ","), sheet(OFFSET, ","));
    assert_eq!(lines("a.csv", file), [PUZZLE, OFFSET]);
}

#[test]
fn a_grid_may_lie_anywhere_in_a_spreadsheet() {
    let padded = rows(PUZZLE, |row| {
        format!(",,{},,", apart(row, ",").replace('.', ""))
    });
    let empty = ",".repeat(12) + "\n";
    assert_eq!(
        lines("a.csv", format!("{empty}{padded}{empty}{empty}")),
        [PUZZLE]
    );
    let trimmed = rows(PUZZLE, |row| {
        apart(row, "\t").replace('.', "").trim_end().to_owned()
    });
    assert_eq!(lines("a.txt", trimmed), [PUZZLE]);
}

#[test]
fn regions_are_found_however_they_follow() {
    let digits: String = LAYOUT
        .chars()
        .map(|label| char::from(b'1' + "rvgbolpdy".find(label).unwrap() as u8))
        .collect();
    let expected = format::parse_line(&format!("{PUZZLE} {LAYOUT}")).unwrap();
    assert_eq!(expected.rules().regions(), Some(&LAYOUT.parse().unwrap()));
    for labels in [LAYOUT, &digits] {
        let spaced = |cells| rows(cells, |row| apart(row, " "));
        for text in [
            bare(PUZZLE) + &bare(labels),
            format!("{}\nRegions:\n{}", spaced(PUZZLE), spaced(labels)),
            sheet(PUZZLE, ",") + &sheet(labels, ","),
            format!("{PUZZLE}{labels}\n"),
            format!("{PUZZLE}\t{labels}\n"),
            format!("{PUZZLE}\n{labels}\n"),
            format!("puzzle,regions\n{PUZZLE},{labels}\n"),
            format::framed(expected.rules(), expected.givens()),
        ] {
            for file in saved_again(&text) {
                let puzzles: Vec<_> = entries("a", file)
                    .into_iter()
                    .map(|entry| entry.puzzle)
                    .collect();
                assert_eq!(puzzles, std::slice::from_ref(&expected), "{text}");
            }
        }
        for text in [
            bare(labels),
            labels.to_owned(),
            bare(PUZZLE) + &bare(labels),
            format!("{PUZZLE} {labels}"),
        ] {
            assert_eq!(
                format::read_layout("a.kik", text.as_bytes()).ok().as_ref(),
                expected.rules().regions()
            );
        }
    }
}

#[test]
fn boxes_that_stand_upright_are_regions() {
    let cells = "1......2......3......4......5......6";
    let grid = rows(cells, |row| {
        format!("{}|{}|{}", &row[..2], &row[2..4], &row[4..])
    });
    let expected = format!("{cells} AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF");
    assert_eq!(lines("a", grid), [expected.as_str()]);
    assert_eq!(lines("a", "3x2:1f2f3f4f5f6"), [expected]);
}

#[test]
fn large_grids_are_read_in_every_alphabet() {
    let value = |index: usize| {
        index
            .is_multiple_of(3)
            .then_some((index / 16 * 4 + index / 64 + index) % 16)
    };
    let spell = |symbol: &dyn Fn(usize) -> String, empty: &str, between: &str| -> String {
        let cell = |index| {
            value(index).map_or(empty.to_owned(), symbol)
                + if index % 16 == 15 { "\n" } else { between }
        };
        (0..256).map(cell).collect()
    };
    let from = |symbols: &'static str| move |value: usize| symbols[value..=value].to_owned();
    let number = |value: usize| (value + 1).to_string();
    let expected = spell(&from("123456789ABCDEFG"), ".", "").replace('\n', "");
    for text in [
        spell(&from("123456789ABCDEFG"), ".", ""),
        spell(&from("123456789abcdefg"), "0", " "),
        spell(&from("0123456789ABCDEF"), ".", ""),
        spell(&from("ABCDEFGHIJKLMNOP"), "-", ""),
        spell(&number, "0", " "),
        spell(&number, ".", "\t"),
        spell(&number, "", ","),
    ] {
        assert_eq!(lines("a", &text), [expected.as_str()], "{text}");
        let between = text
            .chars()
            .find(|c| " \t,".contains(*c))
            .map(String::from)
            .unwrap_or_default();
        assert_eq!(
            lines("a", text.trim_end_matches('\n').replace('\n', &between)),
            [expected.as_str()],
            "{text}"
        );
    }
}

#[test]
fn sixteen_small_puzzles_are_not_one_large_one() {
    for count in [1, 2, 15, 16, 17, 32, 40] {
        let small = "1.....1..2.....4";
        assert_eq!(
            lines("a", format!("{small}\n").repeat(count)),
            vec![small; count]
        );
    }
}

#[test]
fn the_extension_gives_the_rule_unless_a_flag_does() {
    use sudoku_press::model::{Rule, RuleSet};
    assert_eq!(
        lines("A.SUDD", bare(PUZZLE)),
        [format!("{PUZZLE} rules=diagonal")]
    );
    assert_eq!(
        lines("a.sudc", bare(PUZZLE)),
        [format!("{PUZZLE} rules=color")]
    );
    let mut options = ReadOptions::default();
    options.rules = RuleSet::CLASSIC.with(Rule::Color);
    let file = format!("{PUZZLE} rules=windoku");
    let entry = format::read("a.sudd", file.as_bytes(), &options)
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(entry.puzzle.rules().set().to_string(), "color,windoku");
}

#[test]
fn an_indented_list_of_json_objects_keeps_its_rules() {
    let list = serde_json::json!([
        {"givens": PUZZLE, "rules": ["color"]},
        {"puzzle": PUZZLE, "diagonal": true, "color": "red", "difficulty": "hard"},
    ]);
    let expected = ["color", "diagonal"].map(|rule| format!("{PUZZLE} rules={rule}"));
    let text = format!("{list:#}\n");
    for text in [text.clone(), text.replace('\n', "\r\n"), list.to_string()] {
        assert_eq!(lines("a.json", &text), expected, "{text}");
        assert_eq!(entries("a.json", &text)[1].level.as_deref(), Some("hard"));
    }
    let killer = serde_json::json!({"puzzle": PUZZLE, "cages": [[0, 1]]});
    let refusal = read("a.json", killer.to_string()).remove(0).unwrap_err();
    assert!(refusal.message().contains("has no cage"), "{refusal}");
}

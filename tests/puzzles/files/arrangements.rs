//! Grids in frames, beside each other, with labels, wrapped, and after their regions.

use super::*;

const SIZES: [(usize, usize); 6] = [(4, 2), (6, 3), (8, 4), (9, 3), (12, 4), (16, 4)];

/// Some cells of a solved grid, for each size with the width of its boxes.
fn sample((size, box_width): (usize, usize), seed: usize) -> String {
    let cell = |index: usize| {
        let (row, column) = (index / size, index % size);
        let value = (row * box_width + row / (size / box_width) + column + seed) % size;
        let is_given = (index * index / 3 + index / 5 + seed * seed) % 7 < 3
            || index < size && value + 1 == size;
        if is_given {
            b"123456789ABCDEFG"[value] as char
        } else {
            '.'
        }
    };
    (0..size * size).map(cell).collect()
}

/// A cell as a number, or as spaces.
fn number(cell: char) -> String {
    cell.to_digit(17)
        .map(|value| value.to_string())
        .unwrap_or_default()
}

/// A grid in a frame, with what `inside` makes of the cells of a row of a box.
fn frame(cells: &str, box_width: usize, inside: impl Fn(&str) -> String) -> String {
    let size = cells.len().isqrt();
    let text = rows(cells, |row| {
        let boxes = (0..size)
            .step_by(box_width)
            .map(|at| inside(&row[at..at + box_width]));
        format!("|{}|", boxes.collect::<Vec<_>>().join("|"))
    });
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let border = lines[0]
        .replace(|c| c != '|' && c != '\n', "-")
        .replace('|', "+");
    let bands = lines
        .chunks(size / box_width)
        .map(|band| border.clone() + &band.concat());
    bands.collect::<String>() + &border
}

fn frames_with_spaces(cells: &str, box_width: usize) -> Vec<String> {
    let spaces = |part: &str| part.replace('.', " ");
    let numbers = |part: &str, cell: fn(String) -> String| {
        part.chars().map(number).map(cell).collect::<String>()
    };
    vec![
        frame(cells, box_width, spaces),
        frame(cells, box_width, |part| apart(&spaces(part), " ")),
        frame(cells, box_width, |part| {
            format!(" {} ", apart(&spaces(part), " "))
        }),
        frame(cells, box_width, |part| {
            numbers(part, |n| format!("{n:>3}")) + " "
        }),
        frame(cells, box_width, |part| {
            numbers(part, |n| format!(" {n:<2}")) + " "
        }),
        frame(cells, box_width, |part| {
            numbers(part, |n| format!("{n:^3}"))
        }),
    ]
}

/// Texts of as many lines, side by side.
fn beside(texts: &[String], gap: &str) -> String {
    let line = |at: usize| {
        let parts: Vec<&str> = texts
            .iter()
            .map(|text| text.lines().nth(at).unwrap())
            .collect();
        parts.join(gap) + "\n"
    };
    (0..texts[0].lines().count()).map(line).collect()
}

#[track_caller]
fn is_read_as(text: &str, expected: &[impl AsRef<str>]) {
    let expected: Vec<&str> = expected.iter().map(AsRef::as_ref).collect();
    let quoted: String = text.lines().map(|line| format!("> {line}\r\n")).collect();
    for file in [
        text.to_owned(),
        quoted,
        format!("For Ann\n\n{text}\nEnjoy\n"),
        text.replace('\n', "\n\n"),
    ] {
        assert_eq!(lines("a", &file), expected, "\n{file}");
    }
}

#[test]
fn the_known_files_are_read() {
    for (name, expected) in [
        (
            "16-regions-first.txt",
            "5.1.3..3..2...56.36.31...4..6..5.2.6 AABBBBAABCDDAABCDDECCCDFECEFDFEEEFFF",
        ),
        ("17-framed-6.txt", "...2.4..1.5...532..235...1.4..5.4..."),
        (
            "17-framed-12.txt",
            ".8..A5..7..2..9...2B.....A.C7.6..5.BC....28.....3...19..8.2.6.87..A41...\
             ...B84..23.7.C.4..53...9.....71....58.3..1.26.4.....4C...7..4..5..36..8.",
        ),
        (
            "17-minus-one.txt",
            ".97.6.4.5.182.4........9...16....5.2.75...18.4.3....97...5........4.296.9.4.1.25.",
        ),
        (
            "23-side-by-side.txt",
            "8527.6.91....8.267..139...87.5.......69...72.......9.39...784..324.1....58.9.4612\n\
             ...4...53...2.......63.19.7.38..95.2.95...38.1.25..64.3.48.21.......5...52...6...",
        ),
        (
            "23-row-labels.txt",
            ".37..1...8.92.5........8.543.4.5..68...9.2...19..8.5.748.5........3.46.1...8..24.",
        ),
        (
            "23-wrapped.txt",
            "..1..49.5.398...1.6.715...349...1......4.3......2...461...463.2.6...215.3.27..4..",
        ),
    ] {
        let found = entries(name, fault(name));
        let expected = expected
            .lines()
            .map(|line| format::parse_line(line).unwrap());
        assert!(
            found.iter().map(|entry| entry.puzzle.clone()).eq(expected),
            "{name}"
        );
        assert!(
            found
                .iter()
                .all(|entry| sudoku_press::solve::prove_entry(entry).is_ok())
        );
    }
}

#[test]
fn spaces_in_a_frame_are_empty_cells_at_every_size() {
    for shape in SIZES {
        let (first, second) = (sample(shape, 0), sample(shape, 1));
        let others = frames_with_spaces(&second, shape.1);
        for (text, other) in frames_with_spaces(&first, shape.1).iter().zip(others) {
            is_read_as(text, &[&first]);
            is_read_as(
                &text.replace('|', "│").replace('-', "─").replace('+', "┼"),
                &[&first],
            );
            is_read_as(&format!("{text}\n{other}"), &[&first, &second]);
            is_read_as(&beside(&[text.clone(), other], "   "), &[&first, &second]);
        }
    }
}

#[test]
fn a_frame_needs_no_sides_and_may_have_upright_boxes() {
    for shape in [(6, 3), (9, 3)] {
        let cells = sample(shape, 0);
        let framed = frames_with_spaces(&cells, 3).remove(2);
        let open = framed
            .lines()
            .map(|line| line[2..line.len() - 2].trim_end().to_owned() + "\n");
        is_read_as(&open.collect::<String>(), &[cells]);
    }
    let cells = sample((6, 2), 0);
    let expected = format!("{cells} AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF");
    is_read_as(&frames_with_spaces(&cells, 2)[2], &[expected]);
}

#[test]
fn a_frame_that_makes_no_grid_is_an_error() {
    let text = fault("17-framed-6.txt");
    let short = text.replace("|  1  |4    |\n", "");
    assert!(refusal(short).starts_with("a:2:1: the 5 rows in this frame make no grid"));
    assert!(refusal(text.replace("|  1  |", "| 1   |")).contains("in line"));
    assert!(refusal(text.replace("|  1  |", "|  7  |")).starts_with("a:8:4: `7` is not a digit"));
}

#[test]
fn grids_may_stand_side_by_side() {
    for shape in SIZES {
        for count in 2..=4 {
            let all: Vec<String> = (0..2 * count).map(|seed| sample(shape, seed)).collect();
            let styles: [&dyn Fn(&String) -> String; 4] = [
                &|cells| bare(cells),
                &|cells| rows(cells, |row| apart(&row.replace('.', "0"), " ")),
                &|cells| frame(cells, shape.1, |part| format!(" {} ", apart(part, " "))),
                &|cells| {
                    rows(cells, |row| {
                        format!("{} | {}", &row[..shape.1], &row[shape.1..])
                    })
                },
            ];
            for (style, gap) in styles.into_iter().zip(["  ", "\t", " ", "    "]) {
                let grids: Vec<String> = all.iter().map(style).collect();
                let (upper, lower) = grids.split_at(count);
                is_read_as(&(beside(upper, gap) + "\n" + &beside(lower, gap)), &all);
            }
        }
    }
}

#[test]
fn each_of_them_keeps_its_caption_its_rule_and_what_belongs_to_it() {
    let pair = |second: &str| beside(&[bare(PUZZLE), bare(second)], "    ");
    let found = entries("a", format!("Monday       Tuesday\n{}", pair(OFFSET)));
    let titles: Vec<_> = found.iter().map(|entry| entry.title.as_deref()).collect();
    assert_eq!(titles, [Some("Monday"), Some("Tuesday")]);
    let diagonal = |cells| format!("{cells} rules=diagonal");
    assert_eq!(
        lines("a", pair(OFFSET) + "diagonal"),
        [&diagonal(PUZZLE), OFFSET]
    );
    assert_eq!(
        lines("a", pair(OFFSET) + "             diagonal"),
        [PUZZLE, &diagonal(OFFSET)]
    );
    assert_eq!(lines("a", pair(LAYOUT)), [format!("{PUZZLE} {LAYOUT}")]);
    assert_eq!(
        entries("a", pair(SOLUTION))[0].solution,
        SOLUTION.parse().ok()
    );
    let slip = read("a", pair(&OFFSET.replace('9', "q")))
        .remove(1)
        .unwrap_err();
    assert!(
        slip.to_string().starts_with("a:6:15: `q` is not a digit"),
        "{slip}"
    );
}

#[test]
fn groups_of_cells_are_not_grids_side_by_side() {
    let groups = |cells: &str, width: usize, gap: &str| {
        let parts = cells
            .as_bytes()
            .chunks(width)
            .map(|part| str::from_utf8(part).unwrap());
        parts.collect::<Vec<_>>().join(gap)
    };
    for shape in SIZES {
        let all: Vec<String> = (0..18).map(|seed| sample(shape, seed)).collect();
        for gap in [" ", "   "] {
            is_read_as(&rows(&all[0], |row| groups(row, shape.1, gap)), &all[..1]);
            let list: String = all
                .iter()
                .map(|cells| groups(cells, shape.0, gap) + "\n")
                .collect();
            assert_eq!(lines("a", &list), all, "{list}");
        }
    }
    let jigsaw = "1.....1..2.....4 AAABCABBCCDBCDDD";
    assert_eq!(lines("a", format!("{jigsaw}\n").repeat(32)), [jigsaw; 32]);
}

#[test]
fn rows_and_columns_may_have_labels() {
    let labels: [fn(usize, &str) -> String; 9] = [
        |at, row| format!("Row {at}: {row}"),
        |at, row| format!("row{at} = {row}"),
        |at, row| format!("R{at:<2} | {} |", apart(row, " ")),
        |at, row| format!("Zeile {at} - {row}"),
        |at, row| format!("{at:>2}. {row}"),
        |at, row| format!("{}) {row}", char::from(b'a' + at as u8 - 1)),
        |at, row| format!("{:>2} {} {0}", at - 1, apart(row, " ")),
        |at, row| format!("{row}  r{at}"),
        |at, row| format!("{:>2} | {row}", row.len() + 1 - at),
    ];
    for shape in SIZES {
        let (first, second) = (sample(shape, 0), sample(shape, 1));
        let ruler =
            |label: fn(usize) -> String| (1..=shape.0).map(label).collect::<String>() + "\n";
        let (numbers, worded) = (ruler(|at| format!(" {at}")), ruler(|at| format!(" c{at}")));
        for label in labels {
            let grid = |cells: &str| -> String {
                (bare(cells).lines().zip(1..))
                    .map(|(row, at)| label(at, row) + "\n")
                    .collect()
            };
            is_read_as(&(grid(&first) + &grid(&second)), &[&first, &second]);
            is_read_as(&format!("{numbers}{}{numbers}", grid(&first)), &[&first]);
            assert_eq!(entries("a", worded.clone() + &grid(&first))[0].title, None);
        }
    }
    let named = sheet(PUZZLE, ",");
    let named = (named.lines().zip(1..)).map(|(row, at)| format!("Row {at},{row}\n"));
    assert_eq!(lines("a", named.collect::<String>()), [PUZZLE]);
}

#[test]
fn a_first_column_that_counts_is_no_label() {
    for column in [
        "123456789",
        "12345678.",
        "912345678",
        "987654321",
        ".87654321",
    ] {
        let cells: String = column
            .chars()
            .map(|first| format!("{first}........"))
            .collect();
        is_read_as(&rows(&cells, |row| apart(row, " ")), &[cells]);
    }
}

#[test]
fn a_list_of_numbers_may_have_minus_one_for_empty() {
    for shape in SIZES {
        let cells = sample(shape, 0);
        for empty in ["-1", "None"] {
            let field = |cell| {
                if cell == '.' {
                    empty.to_owned()
                } else {
                    number(cell)
                }
            };
            let list = |between: &str| {
                rows(&cells, |row| {
                    row.chars().map(field).collect::<Vec<_>>().join(between)
                })
            };
            is_read_as(&list(" "), &[&cells]);
            is_read_as(&list(","), &[&cells]);
            if shape.0 > 4 {
                is_read_as(
                    &format!("[[{}]]\n", list(", ").trim().replace('\n', "], [")),
                    &[&cells],
                );
            }
        }
    }
}

#[test]
fn a_line_may_be_wrapped_at_any_width() {
    let wrapped = |text: &str, width: usize| -> String {
        let parts = text.as_bytes().chunks(width);
        parts
            .map(|part| str::from_utf8(part).unwrap().to_owned() + "\n")
            .collect()
    };
    let large = [
        sample((12, 4), 0),
        sample((16, 4), 0),
        format!("{PUZZLE}{LAYOUT}"),
    ];
    for width in 17..=80 {
        let second = sample((9, 3), 0);
        let file = wrapped(PUZZLE, width) + &wrapped(&second, width);
        assert_eq!(lines("a", &file), [PUZZLE, &second], "{file}");
        for text in &large {
            let found = entries("a", wrapped(text, width)).remove(0).puzzle;
            assert_eq!(found, format::parse_line(text).unwrap(), "{width}");
        }
    }
    is_read_as(
        &wrapped(&format!("Puzzle 1: {PUZZLE} diagonal"), 72),
        &[format!("{PUZZLE} rules=diagonal")],
    );
    is_read_as(&wrapped(&apart(PUZZLE, " "), 72), &[PUZZLE]);
    is_read_as(
        &format!("{}=\n{}\n", &PUZZLE[..75], &PUZZLE[75..]),
        &[PUZZLE],
    );
    // Its givens clash, which is for the proof to say.
    is_read_as(&wrapped(OFFSET, 72), &[OFFSET]);
    // Two damaged puzzles have the cells of a 12x12 grid, but make none.
    let damaged = read("a", format!("{}\n{}\n", &PUZZLE[..72], &OFFSET[..72]));
    assert!(matches!(&damaged[..], [Err(_), Err(_)]));
}

#[test]
fn regions_may_come_before_their_givens() {
    let digits = LAYOUT
        .chars()
        .map(|label| "rvgbolpdy".find(label).unwrap().to_string());
    for labels in [LAYOUT.to_owned(), digits.collect()] {
        let expected =
            [PUZZLE, OFFSET].map(|cells| format::parse_line(&format!("{cells} {LAYOUT}")).unwrap());
        let styles: [&dyn Fn(&str) -> String; 4] = [
            &|cells| format!("{}\n{}\n", bare(&labels), bare(cells)),
            &|cells| format!("{labels}\n{cells}\n"),
            &|cells| format!("{labels} {cells}\n"),
            &|cells| format!("{labels}{cells}\n"),
        ];
        for style in styles {
            let found = entries("a", style(PUZZLE) + &style(OFFSET));
            let found: Vec<_> = found.into_iter().map(|entry| entry.puzzle).collect();
            assert_eq!(found, expected, "{}", style(PUZZLE));
        }
        let unclear = read("a", format!("{labels}\n{PUZZLE}\n{OFFSET}\n")).remove(1);
        assert!(
            unclear
                .unwrap_err()
                .to_string()
                .contains("put the givens first")
        );
    }
}

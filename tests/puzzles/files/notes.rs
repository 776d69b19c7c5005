//! What a file says of its puzzles goes to the right one, and never among the givens.

use super::*;

/// Title, author, source and level of each puzzle.
fn about(name: &str, text: &str) -> Vec<String> {
    let said = |entry: Entry| {
        [entry.title, entry.author, entry.source, entry.level]
            .map(Option::unwrap_or_default)
            .join("|")
    };
    entries(name, text).into_iter().map(said).collect()
}

#[test]
fn a_line_beside_a_grid_is_its_title() {
    let (first, second) = (bare(PUZZLE), bare(OFFSET));
    assert_eq!(
        about("a", &format!("Grid 01\n{first}Grid 02\n{second}")),
        ["Grid 01|||", "Grid 02|||"]
    );
    assert_eq!(
        about("a", &format!("Monday\nby Ann Other\n\n{first}\nEnjoy\n")),
        ["Monday|Ann Other||"]
    );
    assert_eq!(
        about("a.sud", &format!("{first} \nEasy 5\n")),
        ["Easy 5|||"]
    );
    assert_eq!(
        about(
            "a",
            &format!("Hi Bob,\n\nHere is the one for today:\n{first}\nYours\nAnn\n")
        ),
        ["|||"]
    );
    assert_eq!(
        about("a", &format!("My collection\n{PUZZLE}\n{OFFSET}\n")),
        ["|||", "|||"]
    );
    assert_eq!(
        about("a", &format!("Easy\n{PUZZLE}\nHard\n{OFFSET}\n")),
        ["Easy|||", "Hard|||"]
    );
}

#[test]
fn labels_go_to_the_side_that_the_file_puts_them_on() {
    let (first, second) = (bare(PUZZLE), bare(OFFSET));
    let above = format!("Author: Ann\nLevel: easy\n{first}\nLevel: hard\n{second}");
    assert_eq!(about("a", &above), ["|Ann||easy", "|Ann||hard"]);
    let below =
        format!("{first}\nNumber of Givens: 23\nDifficulty: Easy\n{second}\nDifficulty: Expert\n");
    assert_eq!(about("a", &below), ["|||Easy", "|||Expert"]);

    let diagonal = |cells| format!("{cells} rules=diagonal");
    assert_eq!(
        lines("a", format!("{first}rules=diagonal\n\n{second}")),
        [&diagonal(PUZZLE), OFFSET]
    );
    assert_eq!(
        lines("a", format!("{first}\nRules: diagonal\n{second}")),
        [PUZZLE, &diagonal(OFFSET)]
    );
    assert_eq!(
        lines("a", format!("# rules=diagonal\n{PUZZLE}\n{OFFSET}")),
        [diagonal(PUZZLE), diagonal(OFFSET)]
    );
}

#[test]
fn only_the_puzzle_section_of_an_sdk_holds_givens() {
    let (givens, state) = (
        bare(PUZZLE),
        bare(&format!("{}{}", &SOLUTION[..20], &PUZZLE[20..])),
    );
    let marks = ",29,29,145,,,,,\n".repeat(9);
    let sadman = format!(
        "#A Ann\n#D Rainy day\n#B 03/08/2006\n#L Mild\n#U http://example.org\n[Puzzle]\n{givens}[State]\n{state}[PencilMarks]\n{marks}"
    );
    assert_eq!(lines("a", sadman.repeat(2)), [PUZZLE, PUZZLE]);
    assert_eq!(
        about("a", &sadman),
        ["Rainy day|Ann|http://example.org|Mild"]
    );
    assert_eq!(
        about("a", &format!("#AAnn\n#B03-08-2006\n#SThe Post\n{givens}")),
        ["|Ann|The Post|"]
    );
    assert_eq!(about("a", &format!("#Daily puzzle\n{givens}")), ["|||"]);
}

#[test]
fn a_players_work_in_simple_sudoku_is_left_out() {
    let ss = |cells: &str| {
        format::write(
            format::Format::Ss,
            &[Entry::from(format::parse_line(cells).unwrap())],
        )
        .unwrap()
    };
    let state = format!("{}{}", &SOLUTION[..20], &PUZZLE[20..]);
    let marks = rows(&state, |row| apart(row, "  ").replace('.', "259"));
    assert_eq!(
        lines(
            "a",
            format!("{}\nI003\nI016\nE78007\nI025\nI041\n", ss(PUZZLE))
        ),
        [PUZZLE]
    );
    assert_eq!(
        lines("a", format!("{}\n{}\n{marks}", ss(PUZZLE), ss(&state))),
        [PUZZLE]
    );
    // Elsewhere, the same grid with more givens is a puzzle of its own.
    assert_eq!(
        lines("a", format!("{}\n{}", bare(PUZZLE), bare(&state))),
        [PUZZLE, &state]
    );
}

#[test]
fn a_supplied_solution_is_kept_for_checking_even_if_wrong() {
    let wrong = format!("{}{}", &SOLUTION[1..2], &SOLUTION[1..]);
    for solution in [SOLUTION, &wrong] {
        for text in [
            format!("{PUZZLE}:1:{solution}"),
            format!("{PUZZLE},{solution}"),
            format!("{PUZZLE}\n{solution}"),
            format!("{}\nSolution:\n{}", bare(PUZZLE), bare(solution)),
            format!("id,solution,puzzle,clues\n1,{solution},{PUZZLE},23"),
        ] {
            let [entry] = &entries("a", &text)[..] else {
                panic!("not one puzzle in\n{text}")
            };
            assert_eq!(entry.puzzle.givens().to_string(), PUZZLE);
            assert_eq!(entry.solution.as_ref().unwrap().to_string(), solution);
            assert_eq!(
                sudoku_press::solve::prove_entry(entry).is_ok(),
                solution == SOLUTION
            );
        }
    }
    assert_eq!(
        lines("a", format!("{OFFSET}\n{SOLUTION}")),
        [OFFSET, SOLUTION]
    );
}

#[test]
fn the_columns_of_a_table_are_picked_by_their_heads() {
    for delimiter in [",", ";", "\t"] {
        let table = format!(
            "Our puzzles,,,,\n\nNo,Givens,Difficulty,Puzzle,Name\n1,23,Easy,{PUZZLE},\"Say \"\"hi\"\"\nagain\"\n,,,,\n\n2,17,,'{OFFSET},Two,\nChecked by Ann,,,,\n"
        );
        let table = table.replace(',', delimiter).replace('\n', "\r\n");
        assert_eq!(lines("a", &table), [PUZZLE, OFFSET]);
        assert_eq!(about("a", &table), ["Say \"hi\" again|||Easy", "Two|||"]);
        let numbers: Vec<_> = entries("a", &table)
            .into_iter()
            .map(|entry| entry.place.unwrap().line)
            .collect();
        assert_eq!(numbers, [Some(4), Some(8)]);
    }
    assert_eq!(
        lines("a.md", format!("```csv\nid,puzzle\n1,{PUZZLE}\n```\n")),
        [PUZZLE]
    );
}

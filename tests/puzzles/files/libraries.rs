//! HoDoKu's library lines, and other lines that must not vanish.

use super::*;

/// The puzzle, with the first empty cells filled by a player.
fn played() -> String {
    let cell = |(at, (given, digit))| match given {
        '.' if at < 40 => format!("+{digit}"),
        _ => format!("{given}"),
    };
    PUZZLE
        .chars()
        .zip(SOLUTION.chars())
        .enumerate()
        .map(cell)
        .collect()
}

#[test]
fn a_library_line_gives_its_givens_alone() {
    let found = lines("a", fault("14-hodoku-dropped.txt"));
    let second =
        "....386.....5.28.......1..73.9....147.......614....2.59..2.......53.4.....215....";
    assert_eq!((found.len(), &*found[1]), (2, second));
    let [entry] = &entries("a", fault("14-hodoku-candidates.txt"))[..] else {
        panic!("not one puzzle")
    };
    assert_eq!(entry.puzzle.rules().to_string(), "9x9 classic");
    assert!(sudoku_press::solve::prove_entry(entry).is_ok());

    let deleted = "112 134 139 ".repeat(9);
    for cells in [PUZZLE.to_owned(), played(), played().replace('.', "0")] {
        for line in [
            format!(":0000:x:{cells}:::"),
            format!(":0003:8:{cells}:::829:"),
            format!(":0603-1:37:{cells}:{deleted}:364 365::"),
            format!(":0709-x:123456789:{cells}:{deleted}:{deleted}::11  # no such loop"),
            format!("::7:{cells}"),
            cells.clone(),
        ] {
            let file = format!("#0100: Locked\n{line}\n{line}\n");
            assert_eq!(lines("a", file), [PUZZLE, PUZZLE], "{line}");
        }
    }
}

#[test]
fn a_line_that_looks_like_a_puzzle_is_an_error_wherever_it_stands() {
    let spaced = apart(PUZZLE, " ");
    for line in [
        format!(":0100:7:{}:::", &played()[2..]),
        format!(":0100:7:{}:::", played().replace("+5", "+?")),
        played().replace('+', "~"),
        PUZZLE[1..].replace('.', "?"),
        "1?????1??2?????4".into(),
        format!("Today it is {spaced}"),
        format!("{} {}", &PUZZLE[..2], apart(&PUZZLE[3..], " ")),
        format!("Candidates {}", spaced.replace('.', "{259}")),
        "C<86<HC5<G<^9<^^A".repeat(5)[..81].to_owned(),
    ] {
        for (file, number) in [
            (format!("{line}\n{OFFSET}"), 1),
            (format!("{OFFSET}\n\n{line}"), 3),
        ] {
            let found = read("a", &file);
            let errors: Vec<_> = found
                .iter()
                .filter_map(|item| item.as_ref().err())
                .collect();
            assert_eq!((found.len(), errors.len()), (2, 1), "{file}");
            assert!(errors[0].to_string().starts_with(&format!("a:{number}:")));
        }
    }
}

#[test]
fn prose_with_many_figures_stays_a_note() {
    for note in [
        "Solved on 2024-05-03 12:30, 2024-05-14 18:15, 2024-06-21 09:45, 2024-07-18 16:25, 2024-08-19",
        "Ratings: 1.2 1.5 2.3 2.6 3.4 4.2 4.5 5.6 6.6 7.1 7.2 7.3 8.3 8.4 8.9 9.1 9.3 9.8 10.2 11.4 11.9",
        "Path: r1c1=5 r1c2=3 r1c3=6 r1c5=2 r1c8=1 r1c9=9 r2c1=7 r2c2=4 r2c4=9 r2c5=8 r2c6=3 r2c8=6",
        "Contents . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 123",
        "sha256 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
        "Volume 1: 2021\nVolume 2: 2022\nVolume 3: 2023\nVolume 4: 2024",
    ] {
        assert_eq!(
            lines("a", format!("{note}\n\n{PUZZLE}\n\n{note}\n")),
            [PUZZLE]
        );
    }
}

//! The numbers by the grids: what they show to be wrong, and what they must not be taken for.

use super::forge::{Forge, at, digits, grid, lines, shaded, text};
use super::{OTHER, audit, classic, column, findings, solved};

const CLEAN: [&str; 0] = [];
const THIRD: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const FOURTH: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// Where a caption starts, from the top left of a 9x9 grid.
const ABOVE: (f64, f64) = (0.0, -8.0);
const BELOW: (f64, f64) = (80.0, 234.0);
const RIGHT: (f64, f64) = (224.0, 12.0);

fn puzzles() -> [String; 4] {
    [classic(), OTHER.into(), THIRD.into(), FOURTH.into()]
}

fn captioned(drawing: &str, (x, y): (f64, f64), caption: &str) -> String {
    format!("{drawing} {}", text(x, y, 11.0, caption))
}

/// The four puzzles and then their answers, with `@` in each pattern replaced by a number.
fn numbered(place: (f64, f64), patterns: [&str; 2], numbers: [[u32; 4]; 2]) -> Vec<String> {
    let grids = [puzzles(), puzzles().map(|it| solved(&it))];
    let part = |part: usize| {
        let caption = |at: usize| patterns[part].replace('@', &numbers[part][at].to_string());
        [0, 1, 2, 3].map(|at| captioned(&grid(&grids[part][at]), place, &caption(at)))
    };
    [part(0), part(1)].concat()
}

/// So many drawings a page, one under another, and whatever `more` adds to each page.
fn paged(drawings: &[String], per_page: usize, more: impl Fn(usize) -> String) -> String {
    let page = |(drawings, number): (&[String], usize)| {
        let placed =
            |(drawing, row): (&String, u32)| at(90.0, 570.0 - 250.0 * f64::from(row), drawing);
        drawings.iter().zip(0..).map(placed).collect::<String>() + &at(0.0, 648.0, &more(number))
    };
    Forge::new(drawings.chunks(per_page).zip(1..).map(page)).pdf()
}

fn folio(y: f64) -> impl Fn(usize) -> String {
    move |number| text(200.0, y, 9.0, &number.to_string())
}

fn checked(pdf: String) -> Vec<String> {
    findings(pdf, "--no-grade")
}

#[test]
fn an_answer_under_the_wrong_number_is_found_in_any_wording_and_place() {
    let styles = [
        ["Puzzle @", "Solution @"],
        ["#@", "#@"],
        ["@", "@"],
        ["SUDOKU No. @ - Easy", "Answer to puzzle @"],
        ["@. Hard", "Puzzle @ \\(solution\\)"],
        ["Grille @   Solution p. 57", "@   Grille p. 3"],
    ];
    for (index, patterns) in styles.into_iter().enumerate() {
        for (place, per_page) in [(ABOVE, 1), (ABOVE, 2), (BELOW, 2), (RIGHT, 1 + index % 2)] {
            let book = |answers| {
                let drawings = numbered(place, patterns, [[11, 12, 13, 14], answers]);
                checked(paged(&drawings, per_page, folio(625.0)))
            };
            let wrong =
                |answer: usize| format!("{} misnumbered-answer", (4 + answer) / per_page + 1);
            let case = format!("{patterns:?} {place:?} {per_page}");
            assert_eq!(book([11, 12, 13, 14]), CLEAN, "{case}");
            assert_eq!(book([12, 11, 13, 14]), [wrong(0), wrong(1)], "{case}");
            assert_eq!(book([11, 12, 13, 41]), [wrong(3)], "{case}");
        }
    }
}

#[test]
fn numbers_may_start_again_in_each_chapter() {
    let book = |numbers| {
        let drawings = numbered(ABOVE, ["Puzzle @", "Solution @"], numbers);
        checked(paged(&drawings, 2, folio(625.0)))
    };
    assert_eq!(book([[1, 2, 1, 2], [1, 2, 1, 2]]), CLEAN);
    assert_eq!(book([[1, 2, 1, 2], [1, 2, 3, 4]]), CLEAN);
    assert_eq!(book([[1, 2, 3, 4], [1, 2, 1, 2]]), CLEAN);
    assert_eq!(
        book([[1, 2, 1, 2], [1, 2, 2, 1]]),
        ["4 misnumbered-answer"; 2]
    );
}

#[test]
fn other_numbers_are_no_captions() {
    for patterns in [
        ["", ""],
        ["", "Solution @"],
        ["Puzzle @", ""],
        ["Solution on page @", "Puzzle on page @"],
        ["Answer p. @", "@"],
        ["Solution: @", "Solution @"],
        ["Level @", "Solution @"],
        ["@ clues", "Solution @"],
        ["Puzzle 2.@", "Solution @"],
        ["Sudoku 2027", "Solution @"],
    ] {
        let drawings = numbered(ABOVE, patterns, [[21, 22, 23, 24], [5, 4, 8, 9]]);
        // A page number at the head, at the foot, and right under the first grid.
        for (per_page, y) in [(1, 60.0), (1, 625.0), (1, 310.0), (2, 560.0)] {
            let pdf = paged(&drawings, per_page, folio(y));
            assert_eq!(checked(pdf), CLEAN, "{patterns:?} {per_page} {y}");
        }
    }
}

#[test]
fn a_running_head_is_no_caption() {
    let mut drawings = numbered(ABOVE, ["", "Solution @"], [[0; 4], [1, 2, 3, 4]]);
    drawings.swap(3, 4);
    let head = |page: usize| text(90.0, 30.0, 9.0, ["Easy", "Sudoku 9"][page % 2]);
    assert_eq!(checked(paged(&drawings, 1, head)), CLEAN);
}

#[test]
fn a_grid_that_fills_the_gaps_of_another_is_an_answer_only_on_evidence() {
    let puzzles = |grids: &[(&str, &str)]| {
        let small = |(cells, caption): &(&str, &str)| {
            captioned(&(lines(4, (2, 2)) + &digits(cells)), ABOVE, caption)
        };
        let pdf = paged(
            &grids.iter().map(small).collect::<Vec<_>>(),
            2,
            folio(625.0),
        );
        column(&audit(pdf, "--json").ok(), "puzzles", "givens").len()
    };
    let (one, other) = ("1.3.3..42..3.3.1", ".4.2.21..14.4.2.");
    assert_eq!(puzzles(&[(one, ""), (other, "")]), 2);
    assert_eq!(puzzles(&[(one, "Puzzle 1"), (other, "Puzzle 2")]), 2);
    assert_eq!(puzzles(&[(one, "Puzzle 1"), (other, "Puzzle 1")]), 2);
    assert_eq!(puzzles(&[(one, "Puzzle 1"), (other, "Solution 1")]), 1);
    assert_eq!(puzzles(&[(one, ""), (other, "Solution")]), 1);
    let swap = |cells: &str| cells.replace('1', "x").replace('2', "1").replace('x', "2");
    let (third, fourth) = (swap(one), swap(other));
    let all = |captions: [&'static str; 4]| {
        puzzles(
            &[one, &third, other, &fourth]
                .into_iter()
                .zip(captions)
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(all(["1", "2", "3", "4"]), 4);
    assert_eq!(all(["1", "2", "1", "2"]), 2);
}

#[test]
fn a_numbered_puzzle_with_a_highlight_is_not_passed_as_a_picture() {
    let highlighted = |cells: &str| shaded(|row, column| (row, column) == (2, 5)) + &grid(cells);
    let book = |second: String, caption| {
        let first = captioned(&grid(OTHER), ABOVE, "Puzzle 1");
        checked(paged(
            &[first, captioned(&second, ABOVE, caption)],
            1,
            folio(625.0),
        ))
    };
    assert_eq!(book(highlighted(THIRD), "Puzzle 2"), ["2 unread"]);
    assert_eq!(
        book(grid(THIRD) + "1 w 4 4 m 20 20 l S", "Puzzle 2"),
        ["2 unread"]
    );
    assert_eq!(book(highlighted(THIRD), "Figure 2"), CLEAN);
    assert_eq!(book(highlighted(OTHER), "Puzzle 1"), CLEAN, "a hint");
}

//! Each kind of finding, from a PDF with that fault planted in it.

use super::forge::{Forge, at, book, diagonals, digits, grid, lines, text};
use super::{DIAGONAL, OTHER, audit, changed, classic, column, findings, solved};
use crate::support::Desk;

const CLEAN: [&str; 0] = [];

fn plain(grids: &[&str]) -> String {
    book(grids.iter().map(|cells| grid(cells)))
}

#[test]
fn a_sound_book_is_clean_and_lists_its_puzzles_alone() {
    let pdf = plain(&[&classic(), OTHER, &solved(OTHER), &solved(&classic())]);
    let run = audit(&pdf, "--json").ok();
    assert_eq!(column(&run, "puzzles", "givens"), [&classic(), OTHER]);
    assert_eq!(column(&run, "puzzles", "page"), ["1", "2"]);
    assert_eq!(column(&run, "puzzles", "solution")[1], solved(OTHER));
    assert_eq!(
        Desk::new()
            .pipe(&pdf, "sudoku-press audit --json")
            .ok()
            .stdout,
        run.stdout
    );
    assert_eq!(
        findings(plain(&[OTHER]), ""),
        CLEAN,
        "a book need not have answers"
    );
    assert_eq!(
        findings(plain(&[&solved(OTHER)]), ""),
        CLEAN,
        "nor a key puzzles"
    );
}

#[test]
fn puzzles_with_no_solution_or_several() {
    let (clash, dead_end) = (
        changed(&classic(), 0, '7'),
        changed(
            &classic(),
            0,
            if solved(&classic()).starts_with('3') {
                '5'
            } else {
                '3'
            },
        ),
    );
    let pdf = plain(&[&clash, &dead_end, &changed(&classic(), 3, '.')]);
    assert_eq!(
        findings(pdf, ""),
        ["1 no-solution", "2 no-solution", "3 several-solutions"]
    );
}

#[test]
fn a_repeat_even_in_disguise() {
    let disguised: String = OTHER
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2")
        .chars()
        .rev()
        .collect();
    assert_eq!(
        findings(plain(&[OTHER, &classic(), OTHER, &disguised]), ""),
        ["3 repeat", "4 repeat"]
    );
}

#[test]
fn answers_that_are_invalid_stray_or_missing() {
    let (answer, stray) = (solved(OTHER), solved(&classic()));
    let misprinted = changed(&answer, 0, answer.chars().nth(1).unwrap());
    assert_eq!(
        findings(plain(&[OTHER, &misprinted]), ""),
        ["2 invalid-answer"]
    );
    assert_eq!(findings(plain(&[&misprinted]), ""), ["1 invalid-answer"]);
    assert_eq!(
        findings(plain(&[OTHER, &answer, &stray]), ""),
        ["3 unmatched-answer"]
    );
    assert_eq!(
        findings(plain(&[OTHER, &classic(), &answer]), ""),
        ["2 missing-answer"]
    );
    assert_eq!(
        findings(plain(&[OTHER, &stray]), ""),
        ["1 missing-answer", "2 unmatched-answer"]
    );
}

#[test]
fn shading_that_the_answer_ignores() {
    let pdf = book([diagonals() + &grid(OTHER), grid(&solved(OTHER))]);
    assert_eq!(findings(pdf, ""), ["1 no-solution", "1 ignored-rule"]);

    let puzzle = diagonals() + &grid(DIAGONAL);
    let answer = column(&audit(book([&puzzle]), "--json"), "puzzles", "solution").remove(0);
    assert_eq!(findings(book([puzzle, grid(&answer)]), ""), CLEAN);
}

#[test]
fn a_grid_that_is_seen_and_not_read() {
    let cropped = format!("-5 -5 230 160 re W n {}", grid(&classic()));
    let image = "216 0 0 216 0 0 cm /Scan Do".into();
    let stranger = grid(&changed(&classic(), 0, 'X'));
    let pdf = book([grid(OTHER), cropped, image, stranger]);
    assert_eq!(findings(pdf, ""), ["2 unread", "3 unread", "4 unread"]);
}

#[test]
fn each_small_puzzle_needs_an_answer_of_its_own() {
    let small = |grids: &[&str]| book(grids.iter().map(|it| lines(4, (2, 2)) + &digits(it)));
    let puzzles = ["1.....2..3.....4", "2.....1..3.....4", "124334214312...."];
    let [one, other, _] = puzzles.map(solved);
    assert_eq!(solved(puzzles[2]), one);
    let with = |answers: &[&str]| findings(small(&[&puzzles, answers].concat()), "");
    assert_eq!(with(&[&one, &other, &one]), CLEAN);
    assert_eq!(with(&[&one, &other]), ["3 missing-answer"]);
    assert_eq!(with(&[&other, &one]), ["1 missing-answer"]);
    assert_eq!(with(&[&other, &other, &one]), ["1 missing-answer"]);
    assert_eq!(
        with(&[&changed(&one, 1, '1'), &other, &one]),
        ["4 invalid-answer"]
    );
}

#[test]
fn many_findings_of_a_kind_take_few_lines() {
    let relabelled = |step: u8| -> String {
        let digit = |it: u8| {
            if it == b'.' {
                it
            } else {
                b'1' + (it - b'1' + step) % 9
            }
        };
        OTHER.bytes().map(digit).map(char::from).collect()
    };
    let mut grids = vec![relabelled(0), relabelled(0), relabelled(1), relabelled(2)];
    // Each of these clashes in another place.
    let gaps = OTHER.match_indices('.').map(|(index, _)| index);
    let row_digit = |gap: usize| OTHER[gap / 9 * 9..].chars().find(|&it| it != '.').unwrap();
    grids.extend(gaps.take(12).map(|gap| changed(OTHER, gap, row_digit(gap))));
    let pdf = book(grids.iter().map(|cells| grid(cells)));
    assert_eq!(findings(&pdf, "--no-grade").len(), 15);
    insta::assert_snapshot!(audit(&pdf, "--no-grade"));
}

/// A book that KDP accepts, with `extra` on its third page.
fn paperback(pages: usize, extra: &str) -> Forge {
    let mut forge = Forge::new(vec![""; pages]);
    forge.pages[0] = at(100.0, 500.0, &grid(OTHER)).replace("/F ", "/T ");
    forge.pages[2] = extra.into();
    forge
}

#[test]
fn what_a_printer_would_refuse() {
    let kdp = |forge: Forge| findings(forge.pdf(), "--printer kdp");
    let small = at(99.0, 99.0, &text(0.0, 0.0, 6.5, "12"));
    assert_eq!(
        kdp(paperback(24, "0.9 g 0 0 432 648 re f 0 g 28 99 9 9 re f")),
        CLEAN
    );
    assert_eq!(kdp(paperback(22, "")), ["22 page-count"]);
    assert_eq!(kdp(paperback(24, "20 99 9 9 re f")), ["3 margin"]);
    assert_eq!(
        kdp(paperback(24, "403 99 9 9 re f")),
        CLEAN,
        "the outside margin is narrower"
    );
    assert_eq!(kdp(paperback(152, "28 99 9 9 re f")), ["3 margin"]);
    assert_eq!(
        kdp(paperback(24, &small.replace("/F ", "/T "))),
        ["3 type-size"]
    );
    assert_eq!(
        kdp(paperback(24, "0.5 0 0 0.5 0 0 cm 1 w 99 99 m 300 99 l S")),
        ["3 line-weight"]
    );
    assert_eq!(kdp(paperback(24, "99 99 200 0.4 re f")), ["3 line-weight"]);
    assert_eq!(
        kdp(paperback(24, &small.replace("6.5", "7"))),
        ["3 font-not-embedded"]
    );
    let sized = |entries: &str| Forge {
        page_entries: entries.into(),
        ..paperback(24, "")
    };
    assert_eq!(kdp(sized("/MediaBox [0 0 700 700]")), ["1 trim"]);
    assert_eq!(
        kdp(sized("/MediaBox [0 0 621 810]")),
        CLEAN,
        "letter with bleed"
    );
    assert_eq!(
        findings(paperback(24, "").pdf(), "--printer lulu"),
        ["1 trim", "24 page-count"]
    );
    assert_eq!(
        findings(sized("/MediaBox [0 0 450 666]").pdf(), "--printer lulu"),
        ["24 page-count"]
    );
    assert_eq!(
        findings(paperback(22, &small).pdf(), ""),
        CLEAN,
        "only on request"
    );
}

#[test]
fn the_report_in_words() {
    let misprinted = changed(&solved(OTHER), 0, solved(OTHER).chars().nth(1).unwrap());
    let desk = Desk::new();
    desk.write("sound.pdf", plain(&[&classic(), OTHER, &".".repeat(81)]));
    desk.write(
        "faulty.pdf",
        plain(&[&classic(), OTHER, &classic(), &misprinted]),
    );
    desk.write(
        "thin.pdf",
        book([grid(OTHER), grid(&classic())]).replace("1 w", "0 w"),
    );
    insta::assert_snapshot!(desk.transcript(&[
        "sudoku-press audit sound.pdf",
        "sudoku-press audit faulty.pdf --no-grade",
        "sudoku-press audit thin.pdf --no-grade --printer kdp",
    ]));
}

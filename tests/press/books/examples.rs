//! Every example book and edition audits clean, and reads back exactly the puzzles of its lock.

use std::fs;

use sudoku_press::Unwatched;
use sudoku_press::audit::{self, Options};
use sudoku_press::book::{Book, Folder};
use sudoku_press::scan::Role;

use super::{grids, printed, smallest_type};
use crate::printout::Printout;
use crate::support::{Desk, project};

/// Builds the book and its editions, which are for these printers, in a copy of `examples`.
fn check(name: &str, printers: &[&str]) -> Desk {
    let desk = Desk::new();
    let puzzles = fs::read_dir(project("examples/puzzles")).unwrap();
    let puzzles = puzzles.map(|file| format!("puzzles/{}", file.unwrap().file_name().display()));
    let (file, lock) = (format!("{name}.toml"), format!("{name}.lock"));
    for path in puzzles.chain([file.clone(), lock.clone()]) {
        desk.write(&path, fs::read(project("examples").join(&path)).unwrap());
    }
    let book = Book::parse(&file, &desk.text(&file), &Folder::new(desk.path(""))).unwrap();
    let editions: Vec<_> = [""].into_iter().chain(book.editions()).collect();
    assert_eq!(editions.len(), printers.len());

    for (edition, printer) in editions.into_iter().zip(printers) {
        let flag = if edition.is_empty() { "" } else { "--edition" };
        let line = format!("sudoku-press book {file} --locked --no-audit {flag} {edition}");
        let run = desk.run(&line).ok();
        assert!(!run.stderr.contains("does not list"), "{run}");
        let scan = desk.scan(&format!("out/{name}/{edition}/interior.pdf"));
        let mut options = Options::default();
        (options.printer, options.grade) = (printer.parse().ok(), false);
        let report = audit::audit(&scan, &options, &Unwatched).unwrap();
        assert!(
            report.findings.is_empty(),
            "{name} {edition}: {:#?}",
            report.findings
        );

        let (mut printed, mut locked) = (printed(&scan), desk.locked(&lock));
        if edition == "booklet" {
            printed.sort();
            locked.sort();
        }
        assert_eq!(printed, locked, "{name} {edition}");
    }
    desk
}

#[test]
fn first_book() {
    check("first-book", &["home", "home"]);
}

#[test]
fn paperback() {
    let desk = check("paperback", &["kdp"]);
    assert_eq!(desk.locked("paperback.lock").len(), 200);
}

#[test]
fn large_print_has_nothing_under_18_points() {
    let desk = check("large-print", &["kdp", "ingram"]);
    let smallest = smallest_type(&Printout::of(desk.bytes("out/large-print/interior.pdf")));
    assert!(smallest > 17.99, "{smallest}");
}

#[test]
fn kids() {
    check("kids", &["kdp", "lulu"]);
}

#[test]
fn variants() {
    check("variants", &["home", "kdp", "home"]);
}

#[test]
fn classroom_sheets_have_their_answers_apart() {
    let desk = check("classroom", &["home"]);
    let sheets = desk.scan("out/classroom/interior.pdf");
    let key = desk.scan("out/classroom/answers.pdf");
    assert!(grids(&sheets, Role::Answer).is_empty());
    let (puzzles, answers) = (grids(&sheets, Role::Puzzle), grids(&key, Role::Answer));
    assert_eq!(puzzles.len(), answers.len());
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        assert!(puzzle.puzzle.givens().is_part_of(answer.puzzle.givens()));
    }
    let first = Printout::of(desk.bytes("out/classroom/interior.pdf")).text(1);
    for words in [
        "Name",
        "Date",
        "Put 1 to 6 once in every row, column and box.",
    ] {
        assert!(first.contains(words), "{first}");
    }
}

//! Hints and explained steps say only what follows from the givens and from each other.

mod pad;
mod phrases;
mod printed;
mod reader;
mod replay;

use std::fs;

use sudoku_press::format::parse_line;
use sudoku_press::scan::Role;

use self::printed::Printed;
use self::reader::Tally;
use super::desk;
use crate::printout::Printout;
use crate::support::{Desk, project};

const INTERIOR: &str = "out/book/interior.pdf";
const RELEASED_TEMPLATE: &str = "template = 'released/interior.typ'";

/// A chapter of 66 puzzles from easy to expert, and one with a puzzle for each technique.
const LEVELS: &str = "[[chapter]]\nfiles = ['levels.txt']\n";
const TECHNIQUES: &str = "[[chapter]]\nfiles = ['techniques.txt']\n";

/// A folder with those puzzles, and a copy of the templates of version 0.1.0.
fn shelf() -> Desk {
    let desk = desk();
    desk.copy_released_templates();
    for name in ["levels.txt", "techniques.txt"] {
        desk.write(
            name,
            fs::read(project("tests/press/faults/hints").join(name)).unwrap(),
        );
    }
    desk
}

fn build(desk: &Desk, keys: &str, flags: &str) -> crate::support::Run {
    desk.write(
        "book.toml",
        format!("title = 'Test'\nseed = 1\nfront-matter = false\n{keys}"),
    );
    desk.run(&format!("sudoku-press book book.toml {flags}"))
}

fn text(pdf: Vec<u8>) -> String {
    let pdf = Printout::of(pdf);
    let pages: String = (1..=pdf.page_count()).map(|page| pdf.text(page)).collect();
    pages.split_whitespace().collect()
}

/// Builds a book in both forms, and reads all its hints.
fn replay(keys: &str) -> [Tally; 2] {
    let desk = shelf();
    ["true", "'full'"].map(|form| {
        build(&desk, &format!("hints = {form}\n{keys}"), "--no-audit").ok();
        reader::read(desk.bytes(INTERIOR), form != "true")
    })
}

/// Generated chapters, with so many puzzles of each level and a fifth of that of each variant.
fn generated(count: usize) -> String {
    let levels = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
    let levels = levels.map(|level| format!("count = {count}\nlevel = '{level}'"));
    let variants = [
        "size = 4",
        "size = 6\nlevel = 'hard'",
        "size = 6\nrules = ['kikagaku']\nlevel = 'medium'",
        "size = 8\nrules = ['diagonal']\nlevel = 'hard'",
        "rules = ['diagonal']\nlevel = 'expert'",
        "rules = ['windoku']\nlevel = 'hard'",
        "rules = ['color']\nlevel = 'hard'",
        "rules = ['anti-knight']\nlevel = 'hard'",
        "rules = ['anti-knight']\nlevel = 'extreme'",
        "rules = ['kikagaku']\nlevel = 'hard'",
        "size = 12\nlevel = 'medium'",
        "size = 12\nlevel = 'hard'",
    ];
    let variants = variants.map(|keys| format!("count = {}\n{keys}", count / 5));
    let chapters = levels.iter().chain(&variants);
    chapters
        .map(|keys| format!("[[chapter]]\n{keys}\n"))
        .collect()
}

fn assert_has(tally: &Tally, kinds: &[&str]) {
    for kind in kinds {
        assert!(tally.contains_key(*kind), "no {kind} in {tally:?}");
    }
}

#[test]
fn the_hints_of_every_level_and_variant_hold_as_printed() {
    let [short, full] = replay(&generated(5));
    assert_has(&short, &["step", "later"]);
    assert_has(&full, &["listed", "pencilled"]);
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn the_hints_of_a_thousand_puzzles_hold_as_printed() {
    let [short, full] = replay(&generated(125));
    assert_eq!(short.values().sum::<usize>(), 1050);
    assert_has(&short, &["step", "then", "later"]);
    assert_has(&full, &["listed", "position", "pencilled"]);
    println!("{short:?}\n{full:?}");
}

#[test]
fn the_hints_of_rare_techniques_hold_with_pencil_marks_and_without() {
    let rare = [
        "Uniquerectangle",
        "Bivalueuniversalgrave",
        "Forcingchain",
        "answer",
    ];
    let [short, full] = replay(TECHNIQUES);
    assert_has(&short, &["then", "answer"]);
    assert_has(&full, &rare);
    let desk = shelf();
    build(
        &desk,
        &format!("hints = 'full'\nlarge-print = true\n{TECHNIQUES}"),
        "",
    )
    .ok();
    let large = reader::read(desk.bytes(INTERIOR), true);
    assert_has(&large, &["position"]);
    assert!(!large.contains_key("pencilled"));
}

#[test]
fn the_key_is_the_pair_that_the_next_digit_needs_and_promises_no_more() {
    let desk = desk();
    desk.run("sudoku-press book 03-hint.toml").ok();
    let pdf = desk.bytes("out/03-hint/interior.pdf");
    let key = "KeyNakedpairinr7c2,r7c3removes4fromr8c2Answers";
    assert!(text(pdf.clone()).contains(key), "{}", text(pdf));
    assert_eq!(reader::read(pdf, false), [("step".into(), 1)].into());
}

#[test]
fn the_reader_finds_fault_with_the_wording_of_the_first_release() {
    let puzzle = parse_line(desk().text("03-hint.txt").trim()).unwrap();
    let verdict = |hint: &str| reader::short(&hint.replace(' ', ""), &puzzle, &[]);
    for (key, fault) in [
        (
            "Naked pair in r4c1, r4c2 removes 9 from r4c3, r6c3; then r8c6=4",
            "the pattern is not there",
        ),
        (
            "Naked pair in r7c2, r7c3 removes 9 from r8c1; then r8c6=4",
            "a digit is no single",
        ),
        (
            "Naked pair in r7c2, r7c3 removes 6 from r8c1",
            "a removal does not follow",
        ),
        ("Hidden single: r8c6=4", "the single is not there"),
    ] {
        let hint = format!("Start r1c5=5, r5c2=2, r9c3=2 Key {key}");
        assert_eq!(verdict(&hint).unwrap_err(), fault, "{key}");
    }
}

#[test]
fn the_reader_finds_fault_with_full_steps_that_lack_their_position() {
    let desk = shelf();
    build(&desk, &format!("hints = 'full'\n{LEVELS}"), "--no-audit").ok();
    let book = Printed::of(desk.bytes(INTERIOR));
    let grids = book
        .grids(Role::Puzzle)
        .into_iter()
        .zip(book.grids(Role::Answer));
    let mut faults = 0;
    for (mut hint, (puzzle, answer)) in book.entries(&reader::names()).0.into_iter().zip(grids) {
        let answer = pad::digits_of(answer);
        reader::full(&hint, puzzle, &answer).unwrap();
        if let Some(position) = &mut hint.position {
            position.shown = puzzle.clone();
            position.pencil_marks.clear();
            faults += usize::from(reader::full(&hint, puzzle, &answer).is_err());
        }
    }
    assert!(faults >= 15, "{faults}");
}

#[test]
fn the_next_digit_comes_after_only_the_steps_that_it_needs() {
    let desk = desk();
    let unnumbered = |flags: &str| -> Vec<String> {
        let run = desk.run(&format!("sudoku-press explain {flags} 03-next.txt"));
        let step = |line: &str| line.split_once(". ").unwrap().1.to_owned();
        run.ok().stdout.lines().map(step).collect()
    };
    let next = unnumbered("--next");
    assert_eq!(next, unnumbered("")[4..6]);
    assert!(next[1].contains("r8c6"), "{next:?}");
}

/// The counts are those of version 0.1.0.
#[test]
fn short_hints_keep_their_pages() {
    let desk = shelf();
    let matter = desk.text("released/matter.typ");
    let narrow = "flowing(columns: 3, {";
    let columns = "flowing(columns: if frame.body-width > 34 * sizes.small { 2 } else { 1 }, {";
    let own = matter.replace(columns, narrow);
    assert!(own.contains(narrow));
    desk.write("released/matter.typ", own);
    for (keys, pages) in [
        ("trim = '5x8in'", 14),
        ("trim = '6x9in'\nlanguage = 'de'", 14),
        ("trim = 'a4'\nlarge-print = true\nlanguage = 'fr'", 25),
        (&format!("trim = 'a5'\n{RELEASED_TEMPLATE}"), 14),
    ] {
        let keys = format!("hints = true\nclassroom = true\n{keys}\n{LEVELS}");
        build(&desk, &keys, "--no-audit").ok();
        let key = Printout::of(desk.bytes("out/book/answers.pdf"));
        assert_eq!(key.page_count(), pages, "{keys}");
    }
}

#[test]
fn no_english_enters_the_short_hints_of_an_older_translation() {
    let desk = shelf();
    let words = "[words]\nhint-removes = '{technique} toglie {digits} da {cells}'\nxy-wing = 'Ala'";
    build(
        &desk,
        &format!("hints = true\n{LEVELS}{words}"),
        "--no-audit",
    )
    .ok();
    let text = text(desk.bytes(INTERIOR));
    assert!(text.contains("Key…Ala("), "{text}");
    assert!(
        !text.contains("easier") && !text.contains("later"),
        "{text}"
    );
}

#[test]
fn a_template_without_the_full_hints_or_their_grids_is_refused_with_the_cause() {
    let desk = shelf();
    let book =
        |template| format!("hints = 'full'\n{template}\n[[chapter]]\nfiles = ['03-hint.txt']");
    let refused = build(&desk, &book(RELEASED_TEMPLATE), "").exits(2);
    refused.says("hints = \"full\"").says("hints.typ");

    desk.run("sudoku-press init own --templates").ok();
    let own = book("template = 'own/templates/interior.typ'");
    build(&desk, &own, "").ok();
    let hints = desk.text("own/templates/hints.typ");
    desk.write(
        "own/templates/hints.typ",
        hints.replace("sudoku(item.figure, side)", "none"),
    );
    build(&desk, &own, "").exits(2).says("never calls `sudoku(");
}

#[test]
fn full_hints_pass_the_audit_in_every_language_and_are_not_taken_for_puzzles() {
    let desk = shelf();
    for (keys, words) in [
        (
            "language = 'en'\nprinter = 'lulu'\ntrim = '5.5x8.5in'",
            "row 4, column",
        ),
        (
            "language = 'de'\nprinter = 'kdp'\ntrim = '5x8in'",
            "Zeile 4, Spalte",
        ),
        (
            "language = 'fr'\nsymbols = 'letters'\ntrim = 'a5'",
            "ligne 4, colonne",
        ),
        ("language = 'es'\nbooklet = true", "fila 4, columna"),
    ] {
        build(&desk, &format!("hints = 'full'\n{keys}\n{TECHNIQUES}"), "").ok();
        let text = text(desk.bytes(INTERIOR));
        assert!(
            text.contains(&words.replace(' ', "")) && !text.contains('{'),
            "{keys}"
        );
        let book = Printed::of(desk.bytes(INTERIOR));
        let count = desk.text("techniques.txt").lines().count();
        assert_eq!(book.grids(Role::Puzzle).len(), count, "{keys}");
        assert!(book.grids(Role::Picture).len() > 20, "{keys}");
    }
}

#[test]
fn a_new_book_has_full_hints_and_their_pages_have_their_look() {
    let desk = desk();
    desk.run("sudoku-press init new").ok();
    assert!(desk.text("new/book.toml").contains("hints = \"full\""));

    let keys = "hints = 'full'\nclassroom = true\ntrim = '6x9in'\nink = 'black'";
    build(
        &desk,
        &format!("{keys}\n[[chapter]]\nfiles = ['03-hint.txt']"),
        "",
    )
    .ok();
    let key = Printout::of(desk.bytes("out/book/answers.pdf"));
    key.raster(1, 60.0).assert_snapshot("full-hints");
    key.raster(2, 60.0).assert_snapshot("techniques");
}

//! A rule that draws nothing, from the generator to the page and back.

use crate::printout::Printout;
use crate::support::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.run("sudoku-press generate --rules anti-knight -n 4 --level hard --seed 1 -o a.txt")
        .ok();
    desk
}

#[test]
fn its_puzzles_need_it_and_come_back_from_every_file_that_takes_them() {
    let desk = desk();
    let lines = desk.text("a.txt");
    assert_eq!(lines.matches(" rules=anti-knight\n").count(), 4);
    let bare = lines.replace(" rules=anti-knight", "");
    let run = desk.pipe(&bare, "sudoku-press check").exits(1);
    assert_eq!(
        run.stderr
            .matches("unique with --rules anti-knight")
            .count(),
        4
    );
    desk.pipe(&bare, "sudoku-press check --rules anti-knight")
        .ok();

    for flags in [
        "--to csv",
        "--to grid",
        "--to sudokupad",
        "--to pdf --per-page 6 --answers",
        "--to pdf --bare --width 30mm",
    ] {
        desk.run(&format!("sudoku-press convert a.txt {flags} -o b"))
            .ok();
        assert_eq!(
            desk.run("sudoku-press convert b --to line").ok().stdout,
            lines,
            "{flags}"
        );
    }
    for format in ["ipuz", "tatham", "sud", "opensudoku"] {
        desk.pipe(
            lines.lines().next().unwrap(),
            &format!("sudoku-press convert --to {format}"),
        )
        .exits(2)
        .says("cannot hold");
    }
}

#[test]
fn every_picture_names_it() {
    let desk = desk();
    let line = desk.text("a.txt").lines().next().unwrap().to_owned();
    for format in ["svg", "svg --bare", "tikz", "tex", "tex --fragment"] {
        let run = desk
            .pipe(&line, &format!("sudoku-press convert --to {format}"))
            .ok();
        assert!(run.stdout.contains("ANTI-KNIGHT"), "{format}");
    }
    desk.run("sudoku-press convert a.txt --per-page 4 --date '' -o a.pdf")
        .ok();
    let page = Printout::of(desk.bytes("a.pdf"));
    assert!(page.text(1).contains("knight’s move"));
    page.raster(1, 48.0).assert_snapshot("anti-knight");
}

#[test]
fn a_book_explains_it_and_passes_its_audit() {
    let desk = Desk::new();
    let chapter = |keys| format!("[[chapter]]\ncount = 12\nrules = ['anti-knight']\n{keys}\n");
    let chapters = ["size = 4", "level = 'expert'"].map(chapter).concat();
    let large = "[edition.large]\ntrim = '8.5x11in'\nlarge-print = true";
    desk.write(
        "a.toml",
        format!("title = 'T'\nseed = 1\nprinter = 'kdp'\nhints = 'full'\n{chapters}{large}"),
    );
    for (flags, folder) in [("", "a"), ("--edition large", "a/large")] {
        desk.run(&format!("sudoku-press book a.toml {flags}")).ok();
        let interior = format!("out/{folder}/interior.pdf");
        desk.run(&format!("sudoku-press audit {interior} --printer kdp"))
            .ok();
        let pdf = Printout::of(desk.bytes(&interior));
        assert!((3..8).any(|page| pdf.text(page).contains("chess")));
    }
    assert_eq!(desk.text("a.lock").matches("rules=anti-knight").count(), 24);
}

#[test]
fn a_translation_is_asked_for_its_words_where_a_file_brings_it() {
    let desk = desk();
    desk.write(
        "a.toml",
        "title = 'T'\nlanguage = 'pl'\n[[chapter]]\nfiles = ['a.txt']\n[words]\nanswers = 'Soluzioni'");
    desk.run("sudoku-press book a.toml")
        .ok()
        .says("lacks the words for anti-knight");
}

#[test]
fn the_stand_in_keeps_a_rule_that_it_has_no_flag_for() {
    let run = desk().run("sudoku a.txt").ok();
    assert_eq!(
        (run.stdout.matches("Solved").count(), run.stderr.as_str()),
        (4, "")
    );
}

//! The flags of `convert`, and the files that it writes or refuses to write.

use std::fs;

use super::line;
use crate::printout::Printout;
use crate::support::{CLASSIC, Desk, project};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("one.sud", CLASSIC);
    desk.write("loose.sud", CLASSIC.replacen('7', "0", 1));
    desk.write(
        "two.txt",
        format!("{}\n{}\n", line("classic"), line("diagonal")),
    );
    desk
}

fn files(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(desk.path(folder)).unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn wrong_usage_is_explained_and_writes_nothing() {
    let desk = desk();
    let lines = [
        "one.sud",
        "one.sud -o one.docx",
        "one.sud -o x.svg --per-page 2",
        "one.sud -o x.pdf --width 60mm",
        "one.sud -o x.pdf --bare --title Monday",
        "one.sud -o x.pdf --dpi 300",
        "one.sud -o x.pdf --raw-text",
        "one.sud -o x.tex --fragment --date today",
        "one.sud -o x.txt --ink black",
        "one.sud -o x.ss --title Monday",
        r"one.sud -o x.svg --width '\linewidth'",
        "one.sud -o x.pdf --solution --answers",
        "one.sud -o x.pdf --per-page 3",
        "one.sud -o x.pdf --answers-to x.pdf",
        "one.sud -o x.pdf --answers-to key.svg",
        "one.sud -o x.pdf --font one.sud",
        "one.sud -o one.sud",
        "two.txt -o x.svg",
        "one.sud one.txt --to svg --out-dir out",
        "--blank --size 6 -d -c -o x.pdf",
        "--blank -k --size 6 -o x.pdf",
    ];
    let lines = lines.map(|flags| format!("sudoku-press convert {flags}"));
    insta::assert_snapshot!(desk.transcript(&lines.each_ref().map(String::as_str)));
    assert_eq!(files(&desk, ""), ["loose.sud", "one.sud", "two.txt"]);
    assert_eq!(desk.text("one.sud"), CLASSIC);
}

#[test]
fn an_unproven_puzzle_gives_its_reason_and_no_file() {
    let desk = desk();
    desk.write("old.pdf", "old");
    for flags in [
        "-o old.pdf --answers-to key.pdf",
        "-o x.svg",
        "-o x.txt",
        "-o x.svg --draft --solution",
        "--to tex",
    ] {
        let run = desk.run(&format!("sudoku-press convert loose.sud {flags}"));
        assert_eq!(run.exits(1).says("solution").says("loose.sud").stdout, "");
    }
    desk.run("sudoku-press convert one.sud loose.sud -o old.pdf")
        .exits(1);
    assert_eq!(
        files(&desk, ""),
        ["loose.sud", "old.pdf", "one.sud", "two.txt"]
    );
    assert_eq!(desk.text("old.pdf"), "old");
}

#[test]
fn lines_stream_past_a_bad_puzzle() {
    let run = desk()
        .run("sudoku-press convert loose.sud two.txt --to line")
        .exits(1);
    assert_eq!(
        run.stdout,
        format!("{}\n{}\n", line("classic"), line("diagonal"))
    );
}

#[test]
fn a_folder_gets_a_file_for_each_good_input_or_puzzle() {
    let desk = desk();
    desk.run("sudoku-press convert one.sud loose.sud two.txt --to svg --out-dir a/b")
        .exits(1);
    assert_eq!(files(&desk, "a/b"), ["one.svg", "two-1.svg", "two-2.svg"]);
    desk.run("sudoku-press convert one.sud two.txt --to pdf --out-dir c")
        .ok();
    assert_eq!(files(&desk, "c"), ["one.pdf", "two.pdf"]);
    assert_eq!(Printout::of(desk.bytes("c/two.pdf")).page_count(), 2);

    desk.run("sudoku-press convert loose.sud one.sud two.txt --to csv --out-dir e")
        .exits(1);
    assert_eq!(
        desk.text("e/one.csv").lines().next(),
        desk.text("e/two.csv").lines().next()
    );
    assert_eq!(desk.text("e/two.csv").lines().count(), 3);

    desk.write("two-1.sud", CLASSIC);
    desk.run("sudoku-press convert two-1.sud two.txt --to svg --out-dir d")
        .exits(2)
        .says("two-1.svg");
}

#[test]
fn page_flags_reach_the_page_and_the_key() {
    let desk = desk();
    let flags = "--paper letter --per-page 2 --name-line -t Week -a Editor --answers-to key.pdf";
    desk.run(&format!(
        "sudoku-press convert two.txt -o sheet.PDF {flags}"
    ))
    .ok();
    let (sheet, key) = (
        Printout::of(desk.bytes("sheet.PDF")),
        Printout::of(desk.bytes("key.pdf")),
    );
    assert_eq!(
        (sheet.page_count(), sheet.size(1), key.page_count()),
        (1, (612.0, 792.0), 1)
    );
    for words in ["Week", "Editor", "Name"] {
        assert!(sheet.text(1).contains(words), "{words}");
    }
    assert!(!sheet.text(1).contains("2026"), "the pupil writes the date");
    desk.run("sudoku-press convert one.sud -o x.pdf").ok();
    assert!(
        Printout::of(desk.bytes("x.pdf"))
            .text(1)
            .contains("2026-01-01")
    );
    desk.run("sudoku-press convert one.sud -o x.pdf --answers --date ''")
        .ok();
    let pages = Printout::of(desk.bytes("x.pdf"));
    assert!(pages.page_count() == 2 && !pages.text(1).contains("2026"));
}

#[test]
fn a_blank_sheet_needs_no_file_and_keeps_the_layout_of_one() {
    let desk = desk();
    let run = desk
        .run("sudoku-press convert --blank --size 4 -d --to line")
        .ok();
    assert_eq!(run.stdout, "................ rules=diagonal\n");
    let run = desk
        .pipe(
            line("kikagaku-6"),
            "sudoku-press convert --blank - --to line",
        )
        .ok();
    assert_eq!(
        run.stdout.trim_end(),
        ".".repeat(36) + &line("kikagaku-6")[36..]
    );
    desk.run("sudoku-press convert --blank --per-page 4 -o x.pdf")
        .ok();
    assert_eq!(Printout::of(desk.bytes("x.pdf")).page_count(), 1);
}

#[test]
fn a_puzzle_file_takes_a_title_and_a_solution_where_it_has_room() {
    let desk = desk();
    let csv = desk
        .run("sudoku-press convert one.sud --to csv -t Monday --solution")
        .ok()
        .stdout;
    let solution = desk.run("sudoku-press check --json one.sud").ok().json()[0]["solution"].clone();
    assert!(
        csv.contains("Monday") && csv.contains(solution.as_str().unwrap()),
        "{csv}"
    );
}

#[test]
fn no_absolute_path_reaches_a_page() {
    let desk = desk();
    let mut command = desk.command("sudoku-press convert --to tex");
    let page = command.arg(desk.path("one.sud")).output().unwrap().stdout;
    assert!(
        String::from_utf8(page)
            .unwrap()
            .contains(r"\title{one.sud}")
    );
}

#[test]
fn every_example_puzzle_converts() {
    let desk = Desk::new();
    let mut command = desk.command("sudoku-press convert --to pdf --out-dir out");
    let examples: Vec<_> = fs::read_dir(project("examples/puzzles"))
        .unwrap()
        .map(|it| it.unwrap().path())
        .collect();
    assert!(command.args(&examples).output().unwrap().status.success());
    assert_eq!(files(&desk, "out").len(), examples.len());
}

#[test]
fn a_folder_after_o_leads_to_out_dir() {
    let desk = desk();
    for folder in [".", "new/"] {
        desk.run(&format!(
            "sudoku-press convert one.sud --to svg -o {folder}"
        ))
        .exits(2)
        .says("use --out-dir");
    }
}

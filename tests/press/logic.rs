//! `grade`, `explain`, and `solve` by logic and by passes.

use insta::assert_snapshot;

use crate::printout::Printout;
use crate::support::{CLASSIC, Desk};

const SMALL: &str = "1.....2..3.....4";
const X_WING: &str =
    "16724..93859163247243..761.6713..42.598412376432.76.81726.3415.9856217343147...62";
const CHAINS: &str =
    ".53..4...417832659..251..4...93..8......8...1.8.2...6..784........72..8...4168..5";
const BEYOND: &str = ".5.24..........2.326.......78..9.6.......4...5......3.8......71...7.......9...... rules=diagonal";
const SEVERAL: &str = "12..34..........";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("classic.sud", CLASSIC)
        .write("small.txt", SMALL)
        .write("x-wing.txt", X_WING);
    desk.write("chains.txt", CHAINS)
        .write("beyond.txt", BEYOND)
        .write("several.txt", SEVERAL);
    desk.write(
        "all.txt",
        [SMALL, X_WING, X_WING, CHAINS, BEYOND, SEVERAL].join("\n"),
    );
    desk
}

#[test]
fn grade_prints_a_table_and_a_histogram_or_json() {
    assert_snapshot!(desk().transcript(&[
        "sudoku-press grade classic.sud",
        "sudoku-press grade all.txt",
        "sudoku-press grade --json x-wing.txt beyond.txt several.txt",
    ]));
}

#[test]
fn explain_gives_the_steps_in_words() {
    assert_snapshot!(desk().transcript(&[
        "sudoku-press explain small.txt",
        "sudoku-press explain --next x-wing.txt chains.txt",
        "sudoku-press explain --next --puzzle 2 all.txt",
    ]));
}

#[test]
fn explain_says_where_the_techniques_end() {
    let run = desk().run("sudoku-press explain beyond.txt");
    let run = run.exits(1).says("beyond the techniques");
    assert!(run.stdout.contains("Dynamic forcing chains plus") && run.stdout.ends_with("-+\n"));
}

#[test]
fn explain_writes_nothing_when_it_refuses() {
    let desk = desk();
    assert_snapshot!(desk.transcript(&[
        "sudoku-press explain several.txt -o steps.pdf",
        "sudoku-press explain all.txt -o steps.pdf",
        "sudoku-press explain all.txt --puzzle 7 -o steps.pdf",
        "sudoku-press explain small.txt -o steps.svg",
    ]));
    assert!(!desk.has("steps.pdf") && !desk.has("steps.svg"));
}

#[test]
fn a_text_file_gets_the_same_words() {
    let desk = desk();
    desk.run("sudoku-press explain classic.sud -o steps.txt")
        .ok();
    assert_eq!(
        desk.text("steps.txt"),
        desk.run("sudoku-press explain classic.sud").ok().stdout
    );
}

#[test]
fn a_walkthrough_has_every_step_and_its_picture() {
    let desk = desk();
    desk.run("sudoku-press explain x-wing.txt -o steps.pdf --title 'An X-wing'")
        .ok();
    let pdf = Printout::of(desk.bytes("steps.pdf"));
    let text: String = (1..=pdf.page_count()).map(|page| pdf.text(page)).collect();
    let text = text.replace(' ', "");
    for line in desk
        .run("sudoku-press explain x-wing.txt")
        .ok()
        .stdout
        .lines()
    {
        let (_, words) = line.split_once("). ").unwrap();
        assert!(text.contains(&words.replace(' ', "")), "{words}");
    }
    pdf.raster(1, 60.0)
        .assert_snapshot("walkthrough_of_an_x_wing");
}

#[test]
fn solve_by_logic_or_passes_reports_what_it_did() {
    let transcript = desk().transcript(&[
        "sudoku-press solve --method logic --stats x-wing.txt",
        "sudoku-press solve --method logic beyond.txt",
        "sudoku-press solve --method passes --stats classic.sud",
        "sudoku-press solve --method passes --heuristics hidden-singles,pairs x-wing.txt",
        "sudoku-press solve --method passes several.txt",
        "sudoku-press solve --method passes --heuristics naked-tupels small.txt",
    ]);
    let timeless = transcript
        .lines()
        .filter(|line| !line.starts_with("time: "));
    assert_snapshot!(timeless.collect::<Vec<_>>().join("\n"));
}

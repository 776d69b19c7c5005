//! Every grid of a PDF is read as what it is.

use super::desk;
use crate::support::Desk;

/// The givens of each puzzle that `check` finds in a file.
fn givens(desk: &Desk, file: &str) -> Vec<String> {
    let records = desk
        .run(&format!("sudoku-press check {file} --json"))
        .ok()
        .json();
    let givens = |record: &serde_json::Value| record["givens"].as_str().unwrap().to_owned();
    records.iter().map(givens).collect()
}

/// Two 9x9 puzzles, each of which fills the gaps of the other.
fn write_halves(desk: &Desk) {
    let record = &desk.run("sudoku-press check a.txt --json").ok().json()[0];
    let [puzzle, solution] = ["givens", "solution"].map(|field| record[field].as_str().unwrap());
    let rest = puzzle.chars().zip(solution.chars());
    let rest: String = rest
        .map(|(given, digit)| if given == '.' { digit } else { '.' })
        .collect();
    desk.write("halves.txt", format!("{puzzle}\n{rest}\n"));
}

#[test]
fn books_of_many_small_grids_build() {
    let desk = desk();
    let book = desk.text("04-small.toml");
    for (seed, extra) in [
        (4, ""),
        (5, "booklet = true\n"),
        (6, "answers = 'separate'\n"),
    ] {
        let book = book.replace("seed = 4\n", &format!("seed = {seed}\n{extra}"));
        desk.write(&format!("{seed}.toml"), book);
        desk.run(&format!("sudoku-press book {seed}.toml")).ok();
        assert_eq!(
            givens(&desk, &format!("out/{seed}/interior.pdf")).len(),
            100
        );
    }
}

#[test]
fn a_puzzle_that_fills_the_gaps_of_another_is_kept() {
    let desk = desk();
    write_halves(&desk);
    for file in ["04-pair.txt", "halves.txt"] {
        let meant = givens(&desk, file);
        assert_eq!(meant.len(), 2);
        for flags in [
            "",
            "--bare",
            "--per-page 2 --answers",
            "--title 'Sudoku 1'",
            "--title Answers",
        ] {
            desk.run(&format!("sudoku-press convert {file} -o p.pdf {flags}"))
                .ok();
            assert_eq!(givens(&desk, "p.pdf"), meant, "{file} {flags}");
        }
        let name = file.trim_end_matches(".txt");
        desk.write(
            &format!("{name}.toml"),
            format!("title = 'Pair'\n[[chapter]]\nfiles = ['{file}']"),
        );
        desk.run(&format!("sudoku-press book {name}.toml")).ok();
        assert_eq!(givens(&desk, &format!("out/{name}/interior.pdf")).len(), 2);
    }
}

#[test]
fn a_hundred_small_puzzles_pass_the_audit_and_make_a_chapter() {
    let desk = desk();
    let order = "-n 100 --size 4 --level beginner --seed 6 --per-page 6";
    desk.run(&format!("sudoku-press generate {order} -o g.pdf"))
        .ok();
    let report = desk.run("sudoku-press audit g.pdf").ok().stdout;
    assert!(report.contains("100 puzzles, 0 answers"), "{report}");
    desk.write(
        "g.toml",
        "title = 'G'\n[[chapter]]\nfiles = ['g.pdf']\nper-page = 6",
    );
    desk.run("sudoku-press book g.toml").ok();
    assert_eq!(givens(&desk, "out/g/interior.pdf").len(), 100);
}

#[test]
fn puzzles_that_share_an_answer_are_a_finding_from_6x6_up() {
    let desk = desk();
    let report = |puzzles: &[&str], status| {
        desk.write("two.txt", puzzles.join("\n"));
        desk.run("sudoku-press convert two.txt -o two.pdf --answers --per-page 4")
            .ok();
        desk.run("sudoku-press audit two.pdf --no-grade")
            .exits(status)
            .stdout
    };
    let without =
        |solution: &str, cell: usize| format!("{}.{}", &solution[..cell], &solution[cell + 1..]);
    let nine = &desk.run("sudoku-press check a.txt --json").ok().json()[0]["solution"];
    let (nine, six) = (
        nine.as_str().unwrap(),
        "123456456123231564564231312645645312",
    );
    let shared = "page 1: puzzle 2: it has the same answer as puzzle 1 on page 1";
    for solution in [six, nine] {
        let report = report(
            &[&without(solution, 0), &without(&without(solution, 1), 9)],
            1,
        );
        assert!(
            report.starts_with(&format!("{shared} [repeat]\n2 pages")),
            "{report}"
        );
    }
    let turned: String = without(&without(nine, 1), 9).chars().rev().collect();
    assert!(
        report(&[&without(nine, 0), &turned], 1).starts_with(&format!("{shared}, in disguise"))
    );
    assert!(report(&[without(nine, 0).as_str(); 2], 1).ends_with("\n1 finding\n"));
    report(&["1.3.3..42..3.3.1", ".4.2.21..14.4.2."], 0);
}

#[test]
fn an_audit_that_checks_nothing_does_not_pass() {
    let desk = desk();
    desk.write("blank.txt", ".".repeat(81));
    desk.run("sudoku-press convert blank.txt -o blank.pdf").ok();
    for file in [
        "07-highlight.pdf",
        "07-highlight.pdf --json",
        "07-highlight.pdf --printer home",
        "blank.pdf",
    ] {
        let run = desk.run(&format!("sudoku-press audit {file}"));
        assert_eq!(run.exits(2).says("nothing was checked").stdout, "");
    }
    desk.run("sudoku-press audit blank.pdf --printer home").ok();
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict_of_an_audit() {
    let desk = desk();
    desk.run("sudoku-press convert a.txt -o sound.pdf").ok();
    for (file, status) in [
        ("09-several.pdf", 1),
        ("09-several.pdf --json", 1),
        ("sound.pdf", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = desk.command(&format!("sudoku-press audit {file}"));
        let output = command.stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(status), Vec::new()),
            "{file}"
        );
    }
}

#[test]
fn our_cover_passes() {
    let desk = desk();
    desk.run("sudoku-press book kdp.toml").ok();
    let report = desk.run("sudoku-press audit out/kdp/cover.pdf").ok().stdout;
    assert!(
        report.starts_with("1 page, 1 puzzle, 0 answers"),
        "{report}"
    );
}

#[test]
fn a_finding_has_no_colon_that_leads_nowhere() {
    let report = desk()
        .run("sudoku-press audit 09-several.pdf")
        .exits(1)
        .stdout;
    assert!(report.contains("r4c1 and r4c3; to settle it"), "{report}");
}

#[test]
fn outlined_digits_are_named_though_the_lines_are_all_alike() {
    let run = desk().run("sudoku-press audit 09-outlines.pdf");
    run.exits(2).says("its digits are drawn as outlines");
}

#[test]
fn swapped_answers_are_findings() {
    let report = desk()
        .run("sudoku-press audit 09-swapped.pdf")
        .exits(1)
        .stdout;
    for (answer, puzzle) in [(1, 2), (2, 1)] {
        let words = format!("the answer numbered {answer} solves the puzzle numbered {puzzle}");
        assert!(report.contains(&words), "{report}");
    }
}

//! `generate` and `sudokumaker`, as a user runs them.

use std::io::{BufRead, BufReader};

use crate::support::Desk;

const LAYOUT: &str = "rrrrvvvvg\nbrbrrvggg\nbrbrovvvg\nbbbbovggg\nblooooogp\n\
                      llldopppp\nldddoypyp\nllldyypyp\nlddddyyyy\n";

#[test]
fn what_it_prints_is_read_back_and_graded_alike() {
    let desk = Desk::new();
    let order = "sudoku-press generate -n 3 --seed 1 --level hard -d -k";
    let records = desk.run(&format!("{order} --json")).ok().json();
    assert_eq!(records.len(), 3);
    assert_eq!(records[0]["level"], "hard");
    let lines = desk.run(order).ok();
    assert_eq!(lines.stderr, "");
    assert_eq!(
        desk.pipe(&lines.stdout, "sudoku-press grade --json")
            .ok()
            .json(),
        records
    );
}

#[test]
fn the_seed_that_it_picks_makes_the_run_again() {
    let desk = Desk::new();
    let first = desk.run("sudoku-press generate -n 4").ok();
    let seed = first.stderr.trim().strip_prefix("seed ").unwrap();
    let again = |flags| {
        desk.run(&format!("sudoku-press generate --seed {seed} {flags}"))
            .ok()
            .stdout
    };
    assert_eq!(again("-n 4 --threads 8"), first.stdout);
    assert_eq!(
        again("-n 1 --threads 1") + &again("-n 3 --skip 1"),
        first.stdout
    );
}

#[test]
fn a_layout_file_gives_the_regions() {
    let desk = Desk::new();
    desk.write("shapes.kik", "000000000\n".repeat(9) + LAYOUT);
    let run = desk.run("sudoku-press generate --seed 1 --layout shapes.kik --json");
    assert_eq!(run.ok().json()[0]["regions"], LAYOUT.replace('\n', ""));
}

#[test]
fn sheets_come_with_their_key() {
    let desk = Desk::new();
    desk.run(
        "sudoku-press generate -n 8 --seed 1 --size 6 --level easy --per-page 4 \
         -o sheets.pdf --answers-to key.pdf",
    )
    .ok();
    let records = desk.run("sudoku-press generate -n 8 --seed 1 --size 6 --level easy --json");
    assert_eq!(
        desk.run("sudoku-press grade --json sheets.pdf").ok().json(),
        records.json()
    );
    assert!(desk.bytes("key.pdf").starts_with(b"%PDF"));
}

#[test]
fn an_order_that_fails_says_why_and_writes_nothing() {
    let desk = Desk::new();
    insta::assert_snapshot!(desk.transcript(&[
        "sudoku-press generate --size 4 --level extreme -o none.pdf",
        "sudoku-press generate --givens 28..24",
        "sudoku-press generate --technique xwing",
        "sudoku-press generate --method dig --goal hardest",
        "sudoku-press generate --json -o none.pdf",
    ]));
    let run = desk.run("sudoku-press generate --seed 1 --givens 17 --tries 5 -o none.pdf");
    run.exits(2).says("not found").says("the nearest was");
    assert!(!desk.has("none.pdf"));
}

#[test]
fn a_long_run_streams_and_ends_with_its_reader() {
    let desk = Desk::new();
    let mut command = desk.command("sudoku-press generate --seed 1 -n 1000000000");
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap().len(), 81);
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "slow: a whole evolution"]
fn sudokumaker_reports_as_the_original_does() {
    let desk = Desk::new();
    let report = desk.run("sudokumaker --time").ok().stdout;
    let lines: Vec<&str> = report.lines().collect();
    let (runtime, reports) = lines.split_last().unwrap();
    assert!(runtime.starts_with("runtime: "));
    for (generation, report) in (10..).step_by(10).zip(reports.chunks(15)) {
        let givens = report[4..13].concat().replace('0', "").len();
        let best = format!("Best       {}.{}00000e+01", givens / 10, givens % 10);
        assert_eq!(report[0], "Iter #     Field      Value");
        assert_eq!(report[1][11..], best);
        assert!(report[1][..11].trim().parse::<u32>().unwrap() <= generation);
        assert!(report[2].starts_with("Cache hits: "));
        assert_eq!(
            report[3],
            format!("Non-empty tiles: {givens}, solvecount: 1")
        );
    }
    let result = reports[reports.len() - 11..].join("\n");
    assert!(result.replace(['0', '\n'], "").len() <= 20, "{result}");
    desk.pipe(result, "sudoku-press check").ok();
}

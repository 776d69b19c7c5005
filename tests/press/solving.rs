//! `check`, `solve` and the stand-in `sudoku`.

use crate::support::{CLASSIC, Desk, corpus};

const SOLUTION: &str =
    "536724819741983265298156347487395621913672584625418973169237458352841796874569132";
const MISTYPED: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("one.sud", CLASSIC)
        .write("clash.sud", CLASSIC.replacen("000", "800", 1))
        .write("none.sud", CLASSIC.replacen("000", "300", 1))
        .write("several.txt", MISTYPED)
        .write("small.txt", "12..34..21......\n");
    desk
}

#[test]
fn check_gives_verdicts_and_reasons() {
    insta::assert_snapshot!(desk().transcript(&[
        "sudoku-press check one.sud",
        "sudoku-press check one.sud clash.sud none.sud several.txt",
        "sudoku-press check -d one.sud",
        "sudoku-press check --max-steps 1 several.txt",
        "sudoku-press check --json one.sud several.txt",
    ]));
}

#[test]
fn check_goes_on_after_a_file_that_it_cannot_read() {
    let run = desk()
        .run("sudoku-press check missing.sud none.sud one.sud")
        .exits(2);
    assert_eq!(run.stdout.lines().count(), 2);
}

#[test]
fn check_finds_a_repeat_in_disguise() {
    let line = CLASSIC.replace('\n', "");
    let turned: String = line.chars().rev().collect();
    let renamed = turned.replace('1', "_").replace('2', "1").replace('_', "2");
    let desk = Desk::new();
    desk.write("a.txt", format!("{line}\n{SOLUTION}\n{renamed}\n"));
    desk.run("sudoku-press check a.txt").ok();
    let run = desk.run("sudoku-press check --repeats a.txt").exits(1);
    run.says("repeats a.txt:1")
        .says("a.txt:3")
        .says("; 1 repeat");
}

#[test]
fn every_method_finds_the_solution() {
    let desk = Desk::new();
    desk.write("easy.txt", SOLUTION.replace('1', "."));
    for method in ["search", "logic", "passes", "brute"] {
        let run = desk.run(&format!(
            "sudoku-press solve --method {method} --stats easy.txt"
        ));
        assert_eq!(run.ok().says("time: ").stdout, format!("{SOLUTION}\n"));
    }
}

#[test]
fn solve_lists_explains_and_refuses() {
    insta::assert_snapshot!(desk().transcript(&[
        "sudoku-press solve --grid one.sud",
        "sudoku-press solve none.sud",
        "sudoku-press solve small.txt",
        "sudoku-press solve --max 2 several.txt",
        "sudoku-press solve --method brute --max 9 small.txt",
        "sudoku-press solve --method brute --max-steps 100 one.sud",
        "sudoku-press solve --method logic --max 2 one.sud",
        "sudoku-press solve --heuristics naked-singles one.sud",
    ]));
}

#[test]
fn solve_prints_every_solution_up_to_the_maximum() {
    let run = desk().run("sudoku-press solve --max 100 several.txt").ok();
    assert_eq!(run.stdout.lines().count(), 26);
}

#[test]
fn brute_force_reports_its_tests() {
    let run = Desk::new().pipe(
        "1243342143122.3.",
        "sudoku-press solve --method brute --stats",
    );
    run.ok().says("values tested: 5\nvalues placed: 2\n");
}

#[test]
fn the_paths_print_the_same_bytes() {
    let desk = desk();
    for line in [
        "sudoku-press generate -n 10 --seed 1 --minimal",
        "sudoku-press generate -n 3 --seed 2 -d --level hard",
        "sudoku-press generate -n 3 --seed 3 -c",
        "sudoku-press generate -n 2 --seed 4 -k",
        "sudoku-press generate -n 1 --seed 5 --size 12 --level easy",
        "sudoku-press solve --max 30 several.txt one.sud",
    ] {
        let [tuned, portable, general] = ["tuned", "portable", "general"].map(|path| {
            let output = desk
                .command(line)
                .env("SUDOKU_PRESS_PATH", path)
                .output()
                .unwrap();
            assert!(
                output.status.success() && !output.stdout.is_empty(),
                "{line}: {output:?}"
            );
            String::from_utf8(output.stdout).unwrap()
        });
        assert_eq!([&portable, &general], [&tuned; 2], "{line}");
    }
}

#[test]
fn the_stand_in_prints_as_the_original_does() {
    let desk = desk();
    desk.write("one.sudd", CLASSIC);
    insta::assert_snapshot!(desk.transcript(&[
        "sudoku one.sudd",
        "sudoku --solve 1 --stat one.sud",
        "sudoku --diag one.sud",
        "sudoku -m -1 one.sud",
    ]));
    assert!(
        desk.pipe(CLASSIC, "sudoku -t")
            .ok()
            .stdout
            .contains("874569132\n\nNo (more) solutions\nruntime: ")
    );
    desk.run("sudoku missing.sud").exits(1);
    desk.run("sudoku --s one.sud").exits(2);
}

fn assert_as_original(desk: &Desk, arguments: &str) {
    let ours = desk.run(&format!("sudoku {arguments}"));
    let original = desk.run(&format!("original:sudoku {arguments}"));
    assert_eq!(
        (ours.status, ours.stdout),
        (original.status, original.stdout),
        "{arguments}"
    );
}

#[test]
#[ignore = "needs Sudoku Maker's sudoku"]
fn the_stand_in_and_the_original_print_the_same_bytes() {
    let desk = desk();
    let version = desk.run("original:sudoku -v").ok();
    assert_eq!(
        version.stdout.trim(),
        "sudoku 1.2",
        "this is not the original"
    );
    desk.write(
        "full.sud",
        desk.run("sudoku one.sud")
            .stdout
            .lines()
            .skip(1)
            .take(9)
            .map(|row| format!("{row}\n"))
            .collect::<String>(),
    );
    for arguments in [
        "one.sud",
        "-m 1 one.sud",
        "-m0 one.sud",
        "--color one.sud",
        "-cd one.sud",
        "none.sud",
        "clash.sud",
        "full.sud",
        "missing.sud",
        "-m x one.sud",
    ] {
        assert_as_original(&desk, arguments);
    }
}

#[test]
#[ignore = "needs the corpus in SUDOKU_CORPUS, and Sudoku Maker's sudoku"]
fn the_stand_in_and_the_original_agree_on_the_corpus() {
    let desk = Desk::new();
    for (flag, name) in [
        ("", "r42.sud"),
        ("-d", "diag-r42.sudd"),
        ("-c", "color-r42.sudc"),
    ] {
        desk.write(name, std::fs::read(corpus("original").join(name)).unwrap());
        assert_as_original(&desk, &format!("{flag} {name}"));
    }
    // Here the original forgets the regions, and finds nothing.
    desk.write(
        "regions.kik",
        std::fs::read(corpus("original/regions.kik")).unwrap(),
    );
    assert_eq!(
        desk.run("sudoku -k regions.kik")
            .ok()
            .stdout
            .matches("Solved")
            .count(),
        1
    );
}

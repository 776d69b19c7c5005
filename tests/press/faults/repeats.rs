//! No two puzzles share an answer.

use std::collections::HashSet;

use super::desk;
use crate::support::Desk;

/// The solutions of the puzzles in these files.
fn answers(desk: &Desk, files: &str) -> Vec<String> {
    let run = desk.run(&format!("sudoku-press check --json {files}")).ok();
    let solution = |object: &serde_json::Value| object["solution"].as_str().unwrap().to_owned();
    run.json().iter().map(solution).collect()
}

#[track_caller]
fn assert_all_differ(answers: Vec<String>, count: usize) {
    assert_eq!(
        (answers.len(), HashSet::<_>::from_iter(answers).len()),
        (count, count)
    );
}

/// A puzzle with the answer of `a.txt`: that answer with every other cell of its top rows empty.
fn twin(desk: &Desk) -> String {
    let emptied = |(at, digit)| if at < 18 && at % 2 == 0 { '.' } else { digit };
    answers(desk, "a.txt")[0]
        .chars()
        .enumerate()
        .map(emptied)
        .collect()
}

fn transposed(line: &str) -> String {
    (0..81)
        .map(|at| char::from(line.as_bytes()[at % 9 * 9 + at / 9]))
        .collect()
}

#[test]
fn one_seed_gives_other_answers_at_each_level() {
    let desk = Desk::new();
    for level in ["beginner", "easy", "medium", "hard", "expert"] {
        desk.run(&format!(
            "sudoku-press generate -n 4 --seed 7 --level {level} -o {level}.txt"
        ))
        .ok();
    }
    assert_all_differ(answers(&desk, "*.txt"), 20);
}

#[test]
fn books_with_one_seed_share_no_answer() {
    let desk = desk();
    for name in ["01-easy", "01-hard", "02-volume-I", "02-volume-II"] {
        desk.run(&format!("sudoku-press book {name}.toml --no-audit"))
            .ok();
    }
    assert_all_differ(answers(&desk, "out/*/interior.pdf"), 10);
}

#[test]
fn a_volume_counts_unless_the_chapter_has_its_own_seed() {
    let desk = Desk::new();
    for (name, volume) in [("a", "1"), ("b", "2"), ("c", "'Winter'"), ("d", "'Spring'")] {
        let book = format!(
            "title = 'T'\nseed = 7\nvolume = {volume}\nclassroom = true\n\
             [[chapter]]\ncount = 1\n[[chapter]]\ncount = 1\nlevel = 'easy'\nseed = 5"
        );
        desk.write(&format!("{name}.toml"), book);
        desk.run(&format!("sudoku-press book {name}.toml")).ok();
    }
    desk.run("sudoku-press generate --level easy --seed 5 -o own.txt")
        .ok();
    let (all, own) = (
        answers(&desk, "out/*/interior.pdf"),
        answers(&desk, "own.txt"),
    );
    assert!(
        all.iter()
            .skip(1)
            .step_by(2)
            .all(|answer| *answer == own[0])
    );
    assert_all_differ(all.into_iter().step_by(2).collect(), 4);
}

#[test]
fn check_reports_a_shared_answer_even_in_disguise() {
    let desk = desk();
    let twin = twin(&desk);
    desk.write("twin.txt", &twin)
        .write("turned.txt", transposed(&twin));
    for other in ["twin.txt", "turned.txt"] {
        // A puzzle without an answer must not shift the names of the others.
        (desk.run(&format!(
            "sudoku-press check --repeats 08-bad.txt b.txt a.txt {other}"
        )))
        .exits(1)
        .says("repeats the answer of a.txt:1")
        .says("1 repeat");
        desk.run(&format!("sudoku-press check a.txt {other}")).ok();
    }
    desk.write("small.txt", ".234341221434321\n1234341221434.21\n");
    desk.run("sudoku-press check --repeats small.txt")
        .ok()
        .says("0 repeats");
}

#[test]
fn generate_avoids_the_puzzles_and_answers_of_locks_files_and_pdfs() {
    let desk = Desk::new();
    let order = "sudoku-press generate -n 3 --size 6 --level easy --seed 5";
    let book =
        "title = 'T'\nclassroom = true\n[[chapter]]\ncount = 3\nsize = 6\nlevel = 'easy'\nseed = 5";
    desk.write("book.toml", book).run("sudoku-press book").ok();
    desk.run(&format!("{order} -o first.txt")).ok();
    desk.write("full.txt", answers(&desk, "first.txt").join("\n"));
    desk.write("renamed", desk.text("book.lock"));
    for avoid in [
        "book.lock",
        "renamed",
        "first.txt",
        "full.txt",
        "out/*/interior.pdf",
    ] {
        desk.run(&format!("{order} --avoid {avoid} -o next.txt"))
            .ok();
        assert_all_differ(answers(&desk, "first.txt next.txt"), 6);
    }
    desk.run(&format!("{order} --avoid first.txt next.txt -o third.txt"))
        .ok();
    assert_all_differ(answers(&desk, "first.txt next.txt third.txt"), 9);
    desk.run(&format!("{order} --avoid gone.txt"))
        .exits(2)
        .says("cannot read gone.txt");
}

#[test]
fn a_shared_answer_among_supplied_puzzles_is_a_warning() {
    let desk = desk();
    desk.write("twin.txt", twin(&desk));
    for (lines, other) in [
        (
            "[[chapter]]\nfiles = ['a.txt', 'twin.txt']",
            "the one at a.txt:1",
        ),
        (
            "avoid = 'a.txt'\n[[chapter]]\nfiles = ['twin.txt']",
            "one in a.txt",
        ),
    ] {
        desk.write(
            "book.toml",
            format!("title = 'T'\nclassroom = true\n{lines}"),
        );
        for flag in ["--relock", "--locked"] {
            (desk
                .run(&format!("sudoku-press book book.toml {flag}"))
                .ok())
            .says(&format!(
                "warning: this puzzle has the same answer as {other}"
            ));
        }
    }
}

#[test]
fn a_locked_puzzle_with_an_avoided_answer_stays_until_it_is_relocked() {
    let desk = Desk::new();
    let book = "title = 'T'\nseed = 1\nclassroom = true\n[[chapter]]\ncount = 3\nlevel = 'easy'";
    desk.write("book.toml", book).run("sudoku-press book").ok();
    let (lock, before) = (
        desk.text("book.lock"),
        answers(&desk, "out/book/interior.pdf"),
    );
    desk.write("old.txt", &before[1])
        .write("book.toml", format!("avoid = 'old.txt'\n{book}"));
    desk.run("sudoku-press book")
        .ok()
        .says("the same answer as one in old.txt");
    assert_eq!(desk.text("book.lock"), lock);

    assert_eq!(desk.run("sudoku-press book --relock").ok().stderr, "");
    let after = answers(&desk, "out/book/interior.pdf");
    assert_eq!([&after[0], &after[1]], [&before[0], &before[2]]);
    assert!(!before.contains(&after[2]));
}

#[test]
fn an_order_that_runs_out_of_answers_says_so_and_goes_on() {
    let desk = Desk::new();
    desk.write(
        "720.txt",
        "abbbcc\nabcccc\nabbddd\naaadee\nffddee\nffffee\n",
    );
    let run = desk.run("sudoku-press generate -n 723 --layout 720.txt -d --seed 1");
    let run = run.ok().says("too few answers: 3 puzzles");
    assert_eq!(run.stdout.lines().count(), 723);
    let run = desk.run("sudoku-press generate -n 300 --size 4 --seed 1");
    assert_eq!(run.ok().stderr, "");
}

//! A build keeps the lock's puzzles, numbers and grades, and shares the book with no other build.

use std::fs;

use super::desk;
use crate::support::Desk;

/// The puzzles of a PDF, in its order.
fn printed(desk: &Desk, pdf: &str) -> Vec<String> {
    let run = desk
        .run(&format!("sudoku-press convert {pdf} --to line"))
        .ok();
    run.stdout
        .lines()
        .map(|line| line[..81].to_owned())
        .collect()
}

fn set_read_only(desk: &Desk, name: &str) {
    let mut permissions = fs::metadata(desk.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(name), permissions).unwrap();
}

#[test]
fn files_that_are_added_or_renamed_keep_the_locked_numbers() {
    for id in ["", "id = 'letters'"] {
        let desk = desk();
        let build = |files: &str| {
            let book = format!("title = 'T'\nclassroom = true\n[[chapter]]\nfiles = {files}\n{id}");
            let run = desk.write("book.toml", book).run("sudoku-press book").ok();
            assert!(!run.stdout.contains("renumbered"), "{run}");
            printed(&desk, "out/book/interior.pdf")
        };
        let first = build("['b.txt']");
        let second = build("['a.txt', 'b.txt']");
        assert_eq!((&second[..1], second.len()), (&first[..], 2));
        desk.write("in/1.txt", desk.text("03-hint.txt"))
            .write("in/2.txt", desk.text("a.txt"));
        desk.write("in/3, the last.txt", desk.text("b.txt"));
        let third = build("['in/*']");
        assert_eq!((&third[..2], third.len()), (&second[..], 3));
    }
}

#[test]
fn a_puzzle_that_waits_for_the_locked_ones_or_changes_its_credit_is_told_of() {
    let desk = desk();
    let build = |files: &str, flags: &str| {
        let book = format!("title = 'T'\nclassroom = true\n[[chapter]]\nfiles = {files}");
        desk.write("book.toml", book)
            .run(&format!("sudoku-press book {flags}"))
            .ok()
            .stderr
    };
    build("['b.txt']", "");
    let told = build("['a.txt', 'b.txt']", "");
    assert!(
        told.contains("after the locked ones") && told.contains("a.txt:1"),
        "{told}"
    );
    assert_eq!(build("['a.txt', 'b.txt']", ""), "");

    desk.write("b.txt", format!("Author: Bob\n{}", desk.text("b.txt")));
    let told = build("['a.txt', 'b.txt']", "--locked");
    assert!(told.contains("and now has \"Bob\""), "{told}");
}

#[test]
fn a_changed_grade_warns_and_fails_locked() {
    let desk = desk();
    desk.run("sudoku-press book 06-regrade.toml").ok();
    let (old, new) = (
        &printed(&desk, "out/06-regrade/interior.pdf")[0],
        desk.text("03-hint.txt"),
    );
    let lock = desk.text("06-regrade.lock").replace(old, &new[..81]);
    desk.write("06-regrade.lock", &lock);
    let change = "was locked as easy (1.2), and is now graded hard";
    desk.run("sudoku-press book 06-regrade.toml --locked")
        .exits(1)
        .says(change);
    assert_eq!(desk.text("06-regrade.lock"), lock);

    let run = desk
        .run("sudoku-press book 06-regrade.toml")
        .ok()
        .says(change);
    assert!(run.stdout.contains("lock: 1 puzzle regraded"), "{run}");
    desk.run("sudoku-press book 06-regrade.toml --locked").ok();
}

#[test]
fn two_builds_at_once_have_the_puzzles_of_the_lock() {
    let desk = desk();
    let start = |flags| {
        let line = format!("sudoku-press book 31-twice.toml --no-audit {flags}");
        desk.command(&line).spawn().unwrap()
    };
    for build in ["", "--edition large", "-o third"].map(start) {
        assert!(build.wait_with_output().unwrap().status.success());
    }
    let (lock, puzzles) = (
        desk.text("31-twice.lock"),
        printed(&desk, "third/interior.pdf"),
    );
    assert!(puzzles.iter().all(|puzzle| lock.contains(puzzle)) && lock.contains("\"large\" = "));
    for folder in ["out/31-twice", "out/31-twice/large"] {
        assert_eq!(printed(&desk, &format!("{folder}/interior.pdf")), puzzles);
    }
    assert!(!desk.has(".31-twice.lock.journal"));

    desk.write(
        "31-twice.toml",
        desk.text("31-twice.toml").replace("40", "41"),
    );
    (desk.run("sudoku-press book 31-twice.toml --no-audit").ok())
        .says("interior.pdf has the puzzles from before this build");
}

#[test]
fn a_read_only_lock_is_not_replaced() {
    let desk = desk();
    desk.run("sudoku-press book 01-easy.toml").ok();
    set_read_only(&desk, "01-easy.lock");
    let state = || ["01-easy.lock", "out/01-easy/interior.pdf"].map(|name| desk.bytes(name));
    let before = state();
    desk.run("sudoku-press book 01-easy.toml").ok();
    desk.write("01-easy.toml", desk.text("01-easy.toml").replace("3", "4"));
    (desk.run("sudoku-press book 01-easy.toml").exits(2))
        .says("read-only")
        .says("1 puzzle added");
    assert!(state() == before);
}

#[test]
fn a_read_only_lock_that_needs_only_migrating_builds() {
    let (desk, lock) = (desk(), include_str!("../../books/fixtures/format-1.lock"));
    desk.write(
        "book.toml",
        include_str!("../../books/fixtures/format-1.toml"),
    );
    desk.write("layout.txt", "rrrb\nrbbb\ngggy\ngyyy\n")
        .write("book.lock", lock);
    set_read_only(&desk, "book.lock");
    desk.run("sudoku-press book").ok();
    assert!(desk.text("book.lock") == lock && desk.has("out/book/interior.pdf"));
}

#[cfg(unix)]
#[test]
fn a_lock_keeps_its_permissions_and_stays_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = desk();
    desk.run("sudoku-press book 01-easy.toml --no-audit").ok();
    fs::rename(desk.path("01-easy.lock"), desk.path("out/kept")).unwrap();
    symlink("out/kept", desk.path("01-easy.lock")).unwrap();
    fs::set_permissions(desk.path("out/kept"), fs::Permissions::from_mode(0o640)).unwrap();
    desk.write("01-easy.toml", desk.text("01-easy.toml").replace("3", "4"));
    desk.run("sudoku-press book 01-easy.toml --no-audit").ok();
    let mode = fs::metadata(desk.path("out/kept"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o640);
    assert!(
        desk.path("01-easy.lock").is_symlink() && desk.text("out/kept").contains("puzzles = 4")
    );
}

#[test]
fn a_layout_that_no_puzzle_can_mend_is_refused_before_any_is_sought() {
    let desk = desk();
    // Were a puzzle sought, the error would be that none is found.
    let hopeless = |count: usize| format!("[[chapter]]\ncount = {count}\ngivens = 17\ntries = 1\n");
    let late = desk.text("36-late.toml").replace("beginner", "extreme") + "\ntries = 1";
    desk.write("late.toml", late);
    let run = desk.run("sudoku-press book late.toml");
    run.exits(2).says("16x16 does not fit");
    for (keys, count, why) in [
        (
            "printer = 'kdp'\nhints = true",
            5000,
            "KDP takes at most 828",
        ),
        ("printer = 'kdp'", 2, "KDP needs 24"),
        (
            "trim = 'a6'\nlarge-print = true\nper-page = 6",
            9,
            "--> book.toml:",
        ),
        ("answers-per-page = 30\nlarge-print = true", 9, "do not fit"),
        ("font = 'gone.ttf'", 9, "cannot read gone.ttf"),
        ("template = 'gone.typ'", 9, "gone.typ"),
        ("subtitle = '数独'", 9, "数"),
    ] {
        desk.write(
            "book.toml",
            format!("title = 'T'\n{keys}\n{}", hopeless(count)),
        );
        let run = desk.run("sudoku-press book").exits(2).says(why);
        assert!(!run.stderr.contains("no new puzzle"), "{run}");
    }
    desk.write("book.toml", format!("title = 'T'\n{}", hopeless(9)));
    desk.run("sudoku-press book").exits(2).says("no new puzzle");
}

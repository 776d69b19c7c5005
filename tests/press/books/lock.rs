//! The lock keeps a published book from changing.

use super::{chapter, printed};
use crate::support::{CLASSIC, Desk};

/// Few pages, since these tests are about the puzzles.
const PLAIN: &str = "classroom = true\n";

fn build(desk: &Desk, chapters: &str, flags: &str) -> crate::support::Run {
    desk.book(
        &format!("{PLAIN}{chapters}"),
        &format!("--no-audit {flags}"),
    )
}

fn medium(title: &str, count: usize) -> String {
    chapter(title, count).replace("easy", "medium")
}

#[test]
fn a_lock_of_every_format_opens_for_good() {
    let newest = include_str!("fixtures/format-2.lock");
    for lock in [include_str!("fixtures/format-1.lock"), newest] {
        let desk = Desk::new();
        desk.write("book.toml", include_str!("fixtures/format-1.toml"));
        desk.write("book.lock", lock);
        desk.write("layout.txt", "rrrb\nrbbb\ngggy\ngyyy\n");
        let locked = desk.locked("book.lock");
        desk.run("sudoku-press book book.toml --locked").ok();
        assert_eq!(desk.text("book.lock"), lock);

        let run = desk.run("sudoku-press book book.toml").ok();
        assert!(run.stdout.contains("lock: unchanged"), "{run}");
        assert_eq!(printed(&desk.scan("out/book/interior.pdf")), locked);
        assert!(desk.interior().text(2).contains("© 2026"));
        // A chapter's title in a lock is only for messages.
        let untitled = |text: &str| {
            let lines = text.lines().filter(|line| !line.starts_with("title ="));
            lines.collect::<Vec<_>>().join("\n")
        };
        assert_eq!(untitled(&desk.text("book.lock")), untitled(newest));
    }
}

#[test]
fn format_1_opens_with_commas_and_spaces_in_the_names_of_files() {
    let desk = Desk::new();
    let lock = "format = 1\ntitle = 'Test'\ndate = '2026-01-01'\nseed = 1\npuzzles = 1\n\
                [[chapter]]\ntitle = 'A'\nsettings = 'files=a, b.txt,c rules=d.txt rules=diagonal'\n\
                puzzles = ['.234 3412 4321 2143 rules=diagonal']";
    desk.write("book.lock", lock);
    let chapter = "[[chapter]]\nfiles = ['a, b.txt', 'c rules=d.txt']\nrules = 'diagonal'";
    build(&desk, chapter, "").ok().says("the lock supplies");
    assert!(
        desk.text("book.lock")
            .contains(r#"{ files = ["a, b.txt", "c rules=d.txt"], rules = ["diagonal"] }"#)
    );
}

#[test]
fn two_builds_give_the_same_bytes_on_any_day_and_with_any_threads() {
    let desk = Desk::new();
    let book = format!(
        "title = 'No seed'\nprinter = 'lulu'\nhints = true\n{}",
        chapter("One", 3)
    );
    desk.write("book.toml", book)
        .run("sudoku-press book book.toml --threads 1")
        .ok();
    let lock = desk.text("book.lock");
    let mut years_later = desk.command("sudoku-press book book.toml -o later --threads 3");
    assert!(
        years_later
            .env("SOURCE_DATE_EPOCH", "1999999999")
            .output()
            .unwrap()
            .status
            .success()
    );
    for file in ["interior.pdf", "cover.pdf"] {
        assert!(desk.bytes(&format!("out/book/{file}")) == desk.bytes(&format!("later/{file}")));
    }
    assert_eq!(desk.text("book.lock"), lock);
}

#[test]
fn renaming_moving_inserting_and_raising_keep_every_puzzle() {
    let desk = Desk::new();
    build(&desk, &(chapter("A", 3) + &medium("B", 2)), "").ok();
    let before = desk.locked("book.lock");
    let new = chapter("A", 1).replace("easy", "beginner");
    let run = build(&desk, &(medium("Other", 2) + &new + &chapter("B", 5)), "").ok();
    assert!(
        run.stdout.contains("3 puzzles added, puzzles renumbered"),
        "{run}"
    );
    let after = desk.locked("book.lock");
    assert_eq!(
        (&after[..2], &after[3..6], after.len()),
        (&before[3..], &before[..3], 8)
    );
    assert_eq!(printed(&desk.scan("out/book/interior.pdf")), after);
}

#[test]
fn dropping_puzzles_takes_relock_for_their_chapter() {
    let desk = Desk::new();
    build(&desk, &(chapter("A", 4) + &medium("B", 3)), "").ok();
    let (before, pdf) = (
        desk.locked("book.lock"),
        desk.bytes("out/book/interior.pdf"),
    );
    let fewer = chapter("A", 2) + &medium("B", 2);
    build(&desk, &fewer, "")
        .exits(2)
        .says("puzzles 3-4 of \"A\", and puzzle 7 of \"B\"");
    build(&desk, &fewer, "--relock A")
        .exits(2)
        .says("locked puzzle 7 of \"B\"");
    build(&desk, &fewer, "--relock C")
        .exits(2)
        .says("unknown chapter `C`");
    assert!(desk.locked("book.lock") == before && desk.bytes("out/book/interior.pdf") == pdf);

    build(&desk, &fewer, "--relock A --relock 2").ok();
    assert_eq!(
        desk.locked("book.lock"),
        [&before[..2], &before[4..6]].concat()
    );
    desk.write(
        "book.toml",
        format!("title = 'Test'\n{PLAIN}{}", medium("B", 2)),
    );
    desk.run("sudoku-press book --relock book.toml").ok();
    assert_eq!(desk.locked("book.lock"), before[4..6]);
}

#[test]
fn other_settings_under_the_same_id_are_other_puzzles() {
    let desk = Desk::new();
    build(&desk, &(chapter("A", 2) + "id = 'one'"), "").ok();
    let same = chapter("A", 2) + "id = 'one'\nsymmetry = 'rotational'\ntries = 999999";
    build(&desk, &same, "--locked").ok();
    build(&desk, &(medium("A", 2) + "id = 'one'"), "")
        .exits(2)
        .says("--relock \"one\"");
}

#[test]
fn another_seed_changes_nothing_until_it_is_relocked() {
    let desk = Desk::new();
    build(&desk, &chapter("A", 2), "").ok();
    let before = desk.locked("book.lock");
    desk.write(
        "book.toml",
        desk.text("book.toml").replace("seed = 1", "seed = 2"),
    );
    desk.run("sudoku-press book")
        .ok()
        .says("the lock keeps the puzzles of seed 1");
    assert_eq!(desk.locked("book.lock"), before);
    desk.run("sudoku-press book --relock").ok();
    assert!(
        desk.locked("book.lock")
            .iter()
            .all(|puzzle| !before.contains(puzzle))
    );
}

#[test]
fn locked_makes_any_change_an_error() {
    let desk = Desk::new();
    build(&desk, &chapter("A", 2), "--locked").exits(1);
    build(&desk, &chapter("A", 2), "").ok();
    let (lock, longer) = (desk.text("book.lock"), chapter("A", 2) + "per-page = 1");
    build(&desk, &chapter("A", 3), "--locked").exits(1);
    build(&desk, &longer, "--locked")
        .exits(1)
        .says("page count would change from 1 to 2");
    build(&desk, &chapter("Renamed", 2), "--locked").ok();
    assert_eq!(desk.text("book.lock"), lock);
    assert!(
        build(&desk, &longer, "")
            .ok()
            .stdout
            .contains("page count changed from 1 to 2")
    );
}

#[test]
fn a_damaged_lock_is_an_error_and_is_never_overwritten() {
    let desk = Desk::new();
    let chapters = chapter("A", 2) + &medium("B", 1);
    build(&desk, &chapters, "").ok();
    let good = desk.text("book.lock");
    let puzzle = &desk.locked("book.lock")[0][..36];
    let damages = [
        String::new(),
        good[..good.rfind("[[chapter]]").unwrap()].to_owned(),
        good[..good.len() - 9].to_owned(),
        (good
            .split_inclusive('\n')
            .filter(|line| !line.contains(puzzle)))
        .collect(),
        good.replace(puzzle, &puzzle[1..]),
        good.replace(puzzle, &format!("{}{}", ".".repeat(30), &puzzle[30..])),
        good.replace("[[chapter]]", "<<<<<<< HEAD\n[[chapter]]"),
    ];
    for damaged in damages {
        desk.write("book.lock", &damaged);
        assert_ne!(
            build(&desk, &chapters, "--relock")
                .says("book.lock is damaged")
                .status,
            0
        );
        assert_eq!(desk.text("book.lock"), damaged);
    }
    desk.write("book.lock", good.replace("format = 2", "format = 3"));
    build(&desk, &chapters, "").exits(2).says("a later release");
    desk.write(
        "book.lock",
        format!("\u{feff}{}", good.replace('\n', "\r\n")),
    );
    build(&desk, &chapters, "--locked").ok();
}

#[test]
fn a_series_keeps_the_puzzles_of_other_volumes_out() {
    let desk = Desk::new();
    desk.write(
        "series.toml",
        format!("seed = 1\navoid = ['*/book.lock']\n{PLAIN}"),
    );
    let volume = |title: &str| {
        format!(
            "extends = '../series.toml'\ntitle = '{title}'\n{}",
            chapter("A", 3)
        )
    };
    desk.write("one/book.toml", volume("One"))
        .write("two/book.toml", volume("Two"));
    desk.run("sudoku-press book one/book.toml").ok();
    desk.run("sudoku-press book two").ok();
    let (one, two) = (desk.locked("one/book.lock"), desk.locked("two/book.lock"));
    assert!(two.iter().all(|puzzle| !one.contains(puzzle)));
    let mut from_inside = desk.command("sudoku-press book book.toml --locked");
    assert!(
        from_inside
            .current_dir(desk.path("one"))
            .output()
            .unwrap()
            .status
            .success()
    );

    desk.write("two/book.lock", desk.text("one/book.lock"));
    desk.run("sudoku-press book two")
        .exits(1)
        .says("this puzzle is also in");
    desk.run("sudoku-press book two --relock")
        .ok()
        .says("probably copied");
    assert!(
        desk.locked("two/book.lock")
            .iter()
            .all(|puzzle| !one.contains(puzzle))
    );
}

#[test]
fn supplied_puzzles_are_locked_too() {
    let desk = Desk::new();
    let chapter = "[[chapter]]\nfiles = ['in/*']";
    desk.write("in/b.sud", CLASSIC);
    build(&desk, chapter, "").ok();
    let before = desk.locked("book.lock");
    desk.write("in/a.txt", "1.....2..3.....4\n");
    build(&desk, chapter, "").ok();
    assert_eq!(desk.locked("book.lock")[..1], before);

    let pdf = desk.bytes("out/book/interior.pdf");
    std::fs::remove_file(desk.path("in/b.sud")).unwrap();
    build(&desk, chapter, "")
        .exits(2)
        .says("would drop locked puzzle 1");
    std::fs::remove_file(desk.path("in/a.txt")).unwrap();
    build(&desk, chapter, "").ok().says("the lock supplies");
    assert!(desk.bytes("out/book/interior.pdf") == pdf);
}

#[test]
fn chapters_of_one_title_are_told_apart_by_their_numbers() {
    let desk = Desk::new();
    let book = |count| {
        [4, 6]
            .map(|size| format!("[[chapter]]\ncount = {count}\nlevel = 'easy'\nsize = {size}\n"))
            .concat()
    };
    desk.book(&book(3), "").ok();
    desk.book(&book(2), "")
        .exits(2)
        .says("puzzle 6 of chapter 2")
        .says("--relock \"1\"");
    desk.book(&book(2), "--relock 1")
        .exits(2)
        .says("--relock \"2\"");
}

#[test]
fn a_replaced_puzzle_gives_its_number_to_a_new_one_and_no_other_changes() {
    let desk = Desk::new();
    desk.write("mine.txt", CLASSIC);
    let chapters = format!(
        "{}{}[[chapter]]\nfiles = 'mine.txt'",
        chapter("A", 4),
        medium("B", 3)
    );
    build(&desk, &chapters, "").ok();
    let mut seen = desk.locked("book.lock");
    for _ in 0..3 {
        let before = desk.locked("book.lock");
        build(&desk, &chapters, "--replace 2,5").ok();
        let after = desk.locked("book.lock");
        let changed: Vec<_> = (0..8).filter(|&at| before[at] != after[at]).collect();
        assert_eq!(changed, [1, 4]);
        assert!(!seen.contains(&after[1]) && !seen.contains(&after[4]));
        assert_eq!(printed(&desk.scan("out/book/interior.pdf")), after);
        seen.extend(after);
    }
    build(&desk, &chapters, "--replace 8")
        .exits(2)
        .says("is from a file");
    build(&desk, &chapters, "--replace 9")
        .exits(2)
        .says("no puzzle 9");
}

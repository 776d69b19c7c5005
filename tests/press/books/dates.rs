//! Chapters with dates: their days, their lock, and their months in a book.

use std::collections::BTreeMap;

use super::{printed, texts};
use crate::support::{Desk, Run};

/// It crosses the end of a year.
pub(super) const WEEK: &str = "[[chapter]]\ndates = '2027-12-29..2028-01-04'\nlevel = 'easy'\n";

impl Desk {
    /// Writes `book.toml` with a title, a seed and these lines, and makes its columns with these flags.
    pub(super) fn column(&self, lines: &str, flags: &str) -> Run {
        self.write("book.toml", format!("title = 'Test'\nseed = 1\n{lines}"));
        self.run(&format!("sudoku-press column book.toml {flags}"))
    }

    /// The puzzle and the level of each day in the lock's chapters.
    pub(super) fn days(&self) -> BTreeMap<String, (String, String)> {
        let lock: toml::Table = self.text("book.lock").parse().unwrap();
        let chapters = lock["chapter"].as_array().unwrap().iter();
        let text = |it: &toml::Value, key| it[key].as_str().unwrap().to_owned();
        let puzzles = chapters
            .flat_map(|it| it["puzzles"].as_array().unwrap())
            .filter(|it| it.get("date").is_some());
        puzzles
            .map(|it| (text(it, "date"), (text(it, "puzzle"), text(it, "level"))))
            .collect()
    }

    /// The days whose puzzles are not those of `before`.
    fn changed_since(&self, before: &BTreeMap<String, (String, String)>) -> Vec<String> {
        self.days()
            .into_iter()
            .filter(|(day, it)| before.get(day) != Some(it))
            .map(|it| it.0)
            .collect()
    }
}

#[test]
fn level_size_and_rules_follow_the_weekday_across_a_leap_day_and_a_gap() {
    let desk = Desk::new();
    let lines = "[[chapter]]\ndates = '2028-02-26..2028-03-07'\ndays = ['mon', 'tue', 'sun']\nexcept = [2028-03-05, '2028-03-06']\n\
        level = { mon = 'beginner', tue = 'hard', sun = 'easy' }\nsize = { sun = 6 }\nrules = { mon = ['diagonal'] }";
    desk.column(lines, "").ok();
    let days = desk.days();
    let kinds: Vec<_> = days
        .iter()
        .map(|(day, (line, level))| format!("{day} {level} {}", line.len()))
        .collect();
    assert_eq!(
        kinds,
        [
            "2028-02-27 easy 36",
            "2028-02-28 beginner 96",
            "2028-02-29 hard 81",
            "2028-03-07 hard 81"
        ]
    );
    assert!(days["2028-02-28"].0.ends_with(" rules=diagonal"));
    let lock = desk.text("book.lock");
    desk.column(lines, "").ok();
    assert_eq!(desk.text("book.lock"), lock);
}

#[test]
fn a_day_that_is_left_out_changes_no_other_and_comes_back() {
    let desk = Desk::new();
    desk.column(WEEK, "").ok();
    let (days, lock) = (desk.days(), desk.text("book.lock"));
    let without = format!("{WEEK}except = '2028-01-01'");
    desk.column(&without, "--locked")
        .exits(1)
        .says("1 puzzle set aside");
    desk.column(&without, "")
        .ok()
        .says("2028-01-01.pdf is for a day that the run does not have");
    assert_eq!((desk.days().len(), desk.changed_since(&days)), (6, vec![]));
    assert!(desk.text("book.lock").contains(&days["2028-01-01"].0));
    desk.column(WEEK, "").ok();
    assert_eq!(desk.text("book.lock"), lock);
}

#[test]
fn days_keep_their_puzzles_in_other_chapters() {
    let desk = Desk::new();
    desk.column(WEEK, "").ok();
    let days = desk.days();
    let chapter = |dates| format!("[[chapter]]\ndates = '{dates}'\nlevel = 'easy'\n");
    let lines = [
        chapter("2028-01-01..2028-01-05"),
        super::chapter("Extra", 2),
        chapter("2027-12-28..2027-12-31"),
    ];
    desk.column(&lines.concat(), "").ok();
    assert_eq!(desk.changed_since(&days), ["2027-12-28", "2028-01-05"]);
}

#[test]
fn relocking_some_dates_replaces_those_alone_and_never_goes_back() {
    let desk = Desk::new();
    desk.column(WEEK, "").ok();
    let mut seen = vec![desk.days()];
    for command in ["column", "book", "column"] {
        desk.run(&format!(
            "sudoku-press {command} book.toml --relock --dates 2027-12-31..2028-01-01"
        ))
        .ok();
        for before in &seen {
            assert_eq!(desk.changed_since(before), ["2027-12-31", "2028-01-01"]);
        }
        seen.push(desk.days());
    }
    desk.column(WEEK, "--relock").ok();
    assert_eq!(desk.days(), seen[3]);
}

#[test]
fn a_new_level_can_start_on_a_date() {
    let desk = Desk::new();
    let mondays = |level| {
        format!(
            "[[chapter]]\ndates = '2028-01-03..2028-01-11'\ndays = ['mon', 'tue']\nlevel = {{ mon = '{level}', tue = 'easy' }}"
        )
    };
    desk.column(&mondays("easy"), "").ok();
    let days = desk.days();
    desk.column(&mondays("hard"), "")
        .exits(2)
        .says("2028-01-03 and 2028-01-10");
    assert_eq!(desk.days(), days);
    desk.column(&mondays("hard"), "--relock --dates 2028-01-05..2028-01-10")
        .ok()
        .says("other settings for 2028-01-03");
    assert_eq!(desk.column(&mondays("hard"), "--locked").ok().stderr, "");
    assert_eq!(desk.changed_since(&days), ["2028-01-10"]);
    desk.column(&mondays("hard"), "--relock").ok();
    assert_eq!(desk.changed_since(&days), ["2028-01-03", "2028-01-10"]);
    assert_eq!(desk.days()["2028-01-03"].1, "hard");
}

#[test]
fn a_lock_whose_days_are_damaged_is_refused() {
    let desk = Desk::new();
    desk.column(WEEK, "").ok();
    let lock = desk.text("book.lock");
    for (bad, why) in [
        ("date = \"2028-01-03\", ", "2028-01-03 has two puzzles"),
        ("", "`date` is missing"),
        ("date = \"2028-02-30\", ", "does not exist"),
    ] {
        desk.write("book.lock", lock.replace("date = \"2028-01-02\", ", bad));
        desk.column(WEEK, "--relock")
            .exits(2)
            .says(why)
            .says("is damaged");
    }
}

#[test]
fn a_book_prints_them_by_month() {
    let desk = Desk::new();
    desk.book(&format!("{WEEK}{}", super::chapter("Extra", 2)), "")
        .ok();
    let pages = texts(&desk.interior());
    let contents = pages.iter().find(|it| it.contains("Contents")).unwrap();
    let places = ["December 2027", "January 2028", "Extra"].map(|it| contents.find(it).unwrap());
    assert!(places.is_sorted(), "{contents}");
    assert!(pages.iter().any(|it| {
        it.split_whitespace()
            .collect::<String>()
            .contains("Saturday,1January")
    }));
    assert_eq!(
        printed(&desk.scan("out/book/interior.pdf")),
        desk.locked("book.lock")
    );
    desk.run("sudoku-press audit out/book/interior.pdf").ok();
    let lock = desk.text("book.lock");
    desk.run("sudoku-press column book.toml").ok();
    assert_eq!(desk.text("book.lock"), lock);
    desk.run("sudoku-press column book.toml --relock --dates 2028-01-02")
        .ok()
        .says("interior.pdf is from before the puzzles changed");
    desk.run("sudoku-press book book.toml --replace 1")
        .ok()
        .says("index.csv is from before the puzzles changed");
}

#[test]
fn each_fault_gets_its_cause_at_its_line() {
    let desk = Desk::new();
    let chapter = |lines: &str| format!("[[chapter]]\n{lines}");
    let runs = [
        (chapter("dates = '2027-02-01..2027-02-29'"), ""),
        (chapter("dates = '2027-03-01..2027-02-01'"), ""),
        (chapter("dates = '1/2/2027'"), ""),
        (chapter("dates = '2027..'"), ""),
        (
            chapter("dates = '2027'\ndays = ['mon', 'sun']\nlevel = { mon = 'easy' }"),
            "",
        ),
        (chapter("dates = '2027'\nlevel = { monday = 'easy' }"), ""),
        (chapter("dates = '2027-01-04'\ndays = ['sun']"), ""),
        (chapter("dates = '2027'\ncount = 5"), ""),
        (chapter("count = 5\nsize = { sun = 16 }"), ""),
        (chapter("count = 5"), ""),
        (
            chapter("dates = '2027-01-03'\nlevel = 'expert'\nsize = { sun = 4 }"),
            "",
        ),
        (format!("{WEEK}[[chapter]]\ndates = '2028-01'"), ""),
        (format!("{WEEK}[column]\nwidth = '1in'"), ""),
        (
            format!("{WEEK}size = {{ sun = 16 }}\n[column]\nwidth = '2in'"),
            "",
        ),
        (format!("{WEEK}[words]\nday-months = 'Jan, Feb'"), ""),
        (WEEK.into(), "--width 20mm"),
        (WEEK.into(), "--dates 2029"),
        (WEEK.into(), "--to png --pdfx"),
    ];
    insta::assert_snapshot!(
        runs.map(|(lines, flags)| desk.column(&lines, flags).exits(2).to_string())
            .join("\n")
    );
    assert!(!desk.has("book.lock") && !desk.has("out"));
}

#[test]
fn the_starters_begin_after_today() {
    let desk = Desk::new();
    let transcript = desk.transcript(&[
        "sudoku-press init daily --kind column",
        "sudoku-press column daily",
        "sudoku-press init year --kind year",
        "sudoku-press book year",
    ]);
    insta::assert_snapshot!(transcript.replace(std::path::MAIN_SEPARATOR, "/"));
    assert!(
        desk.text("year/book.lock")
            .contains("date = \"2027-12-31\"")
    );
}

//! The files of `column`.

use std::collections::BTreeMap;

use sudoku_press::scan::Role;

use super::dates::WEEK;
use super::{grids, has};
use crate::printout::{Printout, Raster};
use crate::support::Desk;

impl Desk {
    fn day(&self, name: &str) -> Printout {
        Printout::of(self.bytes(&format!("out/book/{name}.pdf")))
    }

    fn folder(&self, name: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = std::fs::read_dir(self.path(name))
            .unwrap()
            .map(Result::unwrap);
        entries
            .map(|it| {
                (
                    it.file_name().into_string().unwrap(),
                    std::fs::read(it.path()).unwrap(),
                )
            })
            .collect()
    }

    fn index(&self) -> Vec<BTreeMap<String, String>> {
        let rows = csv::Reader::from_path(self.path("out/book/index.csv"))
            .unwrap()
            .into_deserialize();
        rows.map(Result::unwrap).collect()
    }

    /// Each day of the index shows its puzzle, and the solution of the day before it there.
    fn check_columns(&self) {
        let (days, mut previous) = (self.days(), None);
        for row in self.index() {
            let shown = |file: &str, role| {
                let scan = self.scan(&format!("out/book/{}", row[file]));
                grids(&scan, role)
                    .iter()
                    .map(|it| it.puzzle.givens().to_string())
                    .collect::<Vec<_>>()
            };
            let puzzle = sudoku_press::format::parse_line(&days[&row["date"]].0).unwrap();
            let solution = sudoku_press::solve::prove(&puzzle)
                .unwrap()
                .solution()
                .to_string();
            assert_eq!(shown("file", Role::Puzzle), [puzzle.givens().to_string()]);
            assert_eq!(shown("solution_file", Role::Answer), [&*solution]);
            assert_eq!(
                shown("file", Role::Answer),
                Vec::from_iter(previous.replace(solution)),
                "{}",
                row["date"]
            );
        }
    }
}

#[test]
fn each_day_has_its_puzzle_and_the_solution_of_the_issue_before() {
    let desk = Desk::new();
    desk.column(
        &format!("{WEEK}except = '2028-01-01..2028-01-02'\nsize = {{ fri = 6 }}"),
        "",
    )
    .ok();
    desk.check_columns();
    assert_eq!(desk.folder("out/book").len(), 11);
    assert!(
        desk.day("2028-01-03")
            .text(1)
            .contains("Solution for 31 December")
    );
    insta::assert_snapshot!(desk.text("out/book/index.csv"));
}

#[test]
fn a_column_is_exactly_as_wide_as_asked() {
    let desk = Desk::new();
    for (flags, inches) in [("--width 2in", 2.0), ("", 3.25), ("--width 127mm", 5.0)] {
        desk.column(
            &format!("author = 'The Daily'\n{WEEK}"),
            &format!("--dates 2027-12-30 {flags}"),
        )
        .ok();
        for name in ["2027-12-30", "2027-12-30-solution"] {
            assert!((desk.day(name).size(1).0 - inches * 72.0).abs() < 0.001);
        }
        desk.day("2027-12-30")
            .raster(1, 96.0)
            .assert_snapshot(&format!("column-{}pt", inches * 72.0));
    }
}

#[test]
fn a_longer_run_or_a_part_of_it_leaves_the_files_of_a_day_the_same() {
    let longer = WEEK.replace("2028-01-04", "2028-03-01");
    for flags in ["", "--pdfx", "--to svg"] {
        let desk = Desk::new();
        desk.column(WEEK, &format!("-o short {flags}")).ok();
        desk.column(&longer, &format!("-o long {flags}")).ok();
        desk.column(
            &longer,
            &format!("-o part --dates 2028-02-28.. --threads 1 {flags}"),
        )
        .ok();
        std::fs::remove_file(desk.path("book.lock")).unwrap();
        desk.column(
            &longer,
            &format!("-o unlocked --dates ..2028-01-01 {flags}"),
        )
        .ok();
        let long = desk.folder("long");
        for (folder, count) in [("short", 7), ("part", 3), ("unlocked", 4)] {
            let mut files = desk.folder(folder);
            files.remove("index.csv").unwrap();
            assert_eq!(files.len(), 2 * count);
            files
                .iter()
                .for_each(|(name, bytes)| assert!(long[name] == *bytes, "{folder}/{name}"));
        }
    }
}

#[test]
fn a_folder_never_keeps_the_solution_of_a_replaced_or_missing_puzzle() {
    let desk = Desk::new();
    desk.column(WEEK, "").ok();
    let before = desk.folder("out/book");
    let run = desk.column(WEEK, "--relock --dates 2027-12-31").ok();
    assert!(run.stdout.contains("also 2028-01-01"), "{run}");
    let changed: Vec<_> = desk
        .folder("out/book")
        .into_iter()
        .filter(|(name, it)| before[name] != *it)
        .map(|it| it.0)
        .collect();
    assert_eq!(
        changed,
        [
            "2027-12-31-solution.pdf",
            "2027-12-31.pdf",
            "2028-01-01.pdf",
            "index.csv"
        ]
    );
    desk.column(
        &format!("{WEEK}except = '2028-01-03'"),
        "--dates 2027-12-29",
    )
    .ok();
    assert_eq!(desk.index().len(), 6);
    desk.check_columns();
}

#[test]
fn a_second_format_does_not_hide_the_first_from_a_replacement() {
    let desk = Desk::new();
    desk.column(WEEK, "").ok();
    desk.column(WEEK, "--to svg").ok();
    assert_eq!(desk.index().len(), 14);
    let run = desk.column(WEEK, "--relock --dates 2027-12-31").ok();
    assert!(run.stdout.contains("also 2028-01-01"), "{run}");
    assert!(
        run.stderr.contains("2027-12-31.svg and 2028-01-01.svg"),
        "{run}"
    );
    let run = desk.column(WEEK, "--to svg --dates 2027-12-31").ok();
    assert!(run.stdout.contains("also 2028-01-01"), "{run}");
    assert!(!run.stderr.contains("out of date"), "{run}");
}

#[test]
fn each_part_can_be_left_out() {
    let desk = Desk::new();
    let parts = [
        ("heading", "Test\n"),
        ("date", "Thursday"),
        ("level", "Easy"),
        ("rules", "Put 1 to 9"),
        ("credit", "© 2027"),
        ("previous-solution", "Solution for"),
    ];
    for (key, _) in parts {
        desk.column(
            &format!("author = 'Ada'\n{WEEK}[column]\n{key} = false"),
            "--dates 2027-12-30",
        )
        .ok();
        let text = desk.day("2027-12-30").text(1);
        parts.iter().for_each(|(other, words)| {
            assert_eq!(text.contains(words.trim()), key != *other, "{key}: {text}")
        });
    }
    desk.column(&format!("{WEEK}[column]\npuzzle = false"), "")
        .ok();
    let scan = desk.scan("out/book/2027-12-30.pdf");
    assert_eq!(
        (scan.grids().len(), grids(&scan, Role::Answer).len()),
        (1, 1)
    );
}

#[test]
fn a_pdf_is_in_black_alone_and_pdf_x_on_request() {
    let desk = Desk::new();
    for (flags, is_standard) in [("", false), ("--pdfx", true)] {
        desk.column(
            &format!("ink = 'color'\n{WEEK}rules = ['color']"),
            &format!("--dates 2027-12-30 {flags}"),
        )
        .ok();
        let pdf = desk.bytes("out/book/2027-12-30.pdf");
        assert_eq!(
            (has(&pdf, "PDF/X-1a:2001"), has(&pdf, "ICCBased")),
            (is_standard, false)
        );
        let content = desk.day("2027-12-30").content(1);
        let words: Vec<_> = content.split_whitespace().collect();
        let inks: Vec<_> = words
            .windows(5)
            .filter(|it| it[4].eq_ignore_ascii_case("k"))
            .collect();
        assert!(
            !inks.is_empty() && inks.iter().all(|it| it[..3] == ["0"; 3]),
            "{inks:?}"
        );
        assert!(
            !words
                .iter()
                .any(|it| ["rg", "RG", "scn", "SCN"].contains(it))
        );
    }
}

#[test]
fn pictures_have_a_text_alternative_in_which_a_title_stays_text() {
    let desk = Desk::new();
    desk.write(
        "book.toml",
        format!("title = '=<b>#1 & \"co\"'\nseed = 1\nlanguage = 'en-US'\n{WEEK}size = 4"),
    );
    desk.run("sudoku-press column --dates 2027-12-30 --to svg")
        .ok();
    let (svg, alt) = (
        desk.text("out/book/2027-12-30.svg"),
        desk.index()[0]["alt"].clone(),
    );
    let tree = roxmltree::Document::parse(&svg).unwrap();
    let description = tree
        .descendants()
        .find(|it| it.has_tag_name("desc"))
        .unwrap()
        .text()
        .unwrap();
    assert!(description.starts_with("=<b>#1 & \"co\" · Thursday, December 30, 2027 · "));
    assert_eq!(alt, format!("'{description}"));
    // The one long line is the outlines of the words.
    insta::assert_snapshot!(
        svg.lines()
            .filter(|it| it.len() < 2000)
            .collect::<Vec<_>>()
            .join("\n")
    );

    desk.run("sudoku-press column --dates 2027-12-30 --to png")
        .ok();
    let png = desk.bytes("out/book/2027-12-30.png");
    assert!(has(&png, description));
    assert_eq!(Raster::of_png(&png).width, 975);
}

//! Printers' lists, pictures, the words of a book, and the notices.

mod pictures;
mod words;

use super::desk;
use crate::support::{Desk, Run, project};

impl Desk {
    /// Builds `book.toml`, with a title, a seed and these lines, anew.
    fn fresh_book(&self, lines: &str) -> Run {
        std::fs::remove_file(self.path("book.lock")).ok();
        self.write("book.toml", format!("title = 'Test'\nseed = 1\n{lines}"));
        self.run("sudoku-press book book.toml")
    }

    /// The kind and the message of each finding on a PDF.
    fn printer_findings(&self, pdf: &str, printer: &str) -> Vec<String> {
        let line = format!("sudoku-press audit {pdf} --printer {printer} --no-grade --json");
        let report = self.run(&line).json().remove(0);
        let findings = report["findings"].as_array().unwrap().iter();
        let text = |it: &serde_json::Value, key: &str| it[key].as_str().unwrap().to_owned();
        findings
            .map(|it| format!("{}: {}", text(it, "kind"), text(it, "message")))
            .collect()
    }
}

/// A chapter that is quick to generate, with a page for each puzzle.
fn pages(count: usize) -> String {
    format!("[[chapter]]\ncount = {count}\nsize = 6\nlevel = 'easy'\nper-page = 1\n")
}

#[test]
fn narrow_margins_are_one_finding_a_side() {
    let desk = desk();
    desk.run("sudoku-press book 09-narrow.toml").ok();
    let findings = desk.printer_findings("out/09-narrow/interior.pdf", "ingram");
    let margins: Vec<_> = (findings.iter())
        .filter_map(|it| it.strip_prefix("margin: the "))
        .map(|it| it.split(' ').collect::<Vec<_>>())
        .collect();
    let mut sides: Vec<_> = margins.iter().map(|words| words[0]).collect();
    sides.sort_unstable();
    assert_eq!(sides, ["bottom", "inside", "outside", "top"]);
    for words in &margins {
        let set = if words[0] == "inside" { 0.4 } else { 0.3 };
        let worst: f64 = words[3].parse().unwrap();
        assert!((worst - set).abs() < 0.03, "{words:?}");
        assert!(
            words.join(" ").contains("(the worst of pages "),
            "{words:?}"
        );
    }
}

#[test]
fn a_usual_trim_without_a_unit_is_in_inches() {
    let desk = desk();
    let run = desk.run("sudoku-press book 24-trim.toml").ok();
    assert!(run.stdout.contains("pages of 6x9in"), "{run}");
    let refusal = desk.fresh_book(&format!("trim = '148x210'\n{}", pages(1)));
    refusal.exits(2).says("`148x210mm`");
}

#[test]
fn what_lulu_does_not_list_is_a_warning_and_a_finding() {
    let desk = desk();
    let trim = "Lulu does not list the trim 20x20in";
    let count = "the book has 8 pages, and a perfect binding at Lulu needs 32-800";
    let run = desk.run("sudoku-press book 27-lulu.toml").ok();
    run.says(trim).says("27-lulu.toml:4").says(count);
    assert_eq!(
        desk.printer_findings("out/27-lulu/interior.pdf", "lulu"),
        [format!("trim: {trim}"), format!("page-count: {count}")]
    );
}

#[test]
fn a_trim_that_ingram_does_not_list_is_a_warning_and_a_finding() {
    let desk = desk();
    let trim = "IngramSpark does not list the trim 20x20in";
    desk.run("sudoku-press book 27-ingram.toml").ok().says(trim);
    assert_eq!(
        desk.printer_findings("out/27-ingram/interior.pdf", "ingram"),
        [format!("trim: {trim}")]
    );
    let keys = "printer = 'ingram'\ntrim = 'letter'\npaper = 'cream'";
    let cream = desk.fresh_book(&format!("{keys}\n{}", pages(10)));
    cream.ok().says("8.5x11in on cream paper");
}

#[test]
fn a_listed_book_and_its_cover_pass() {
    let desk = Desk::new();
    for (printer, trim) in [("kdp", "5.5x8.5"), ("lulu", "a5"), ("ingram", "5x8")] {
        let keys = format!("printer = '{printer}'\ntrim = '{trim}'\ncover.spine-width = '0.1in'");
        let run = desk.fresh_book(&format!("{keys}\n{}", pages(24))).ok();
        assert!(!run.stderr.contains("warning"), "{run}");
        for pdf in ["out/book/interior.pdf", "out/book/cover.pdf"] {
            let findings = desk.printer_findings(pdf, printer);
            assert!(findings.is_empty(), "{printer} {pdf}: {findings:?}");
        }
    }
}

#[test]
fn a_refusal_names_the_codes_if_they_are_a_cause() {
    let desk = desk();
    let refusal = desk.run("sudoku-press book 35-qr.toml").exits(2);
    refusal.says("6 grids of 4x4 do not fit").says("qr = false");
    desk.write("35-qr.toml", desk.text("35-qr.toml").replace("qr=true", ""));
    desk.run("sudoku-press book 35-qr.toml").ok();

    let keys = "qr = true\nlarge-print = true\ntrim = 'a5'\n[[chapter]]\ncount = 1\nper-page = 6";
    let hopeless = desk.fresh_book(keys).exits(2).says("do not fit");
    assert!(!hopeless.stderr.contains("qr = false"), "{hopeless}");
}

#[test]
fn the_program_prints_the_notices_of_what_it_carries() {
    let notices = Desk::new().run("sudoku-press licenses").ok().stdout;
    let file = std::fs::read_to_string(project("THIRD-PARTY-NOTICES")).unwrap();
    assert!(notices == file);
    for words in [
        "COLOR PROFILE BUNDLING AGREEMENT",
        "Copyright 1990-2023 Adobe",
        "Copyright 2014 PDFium Authors",
        "SIL OPEN FONT LICENSE",
        "Hyphenation patterns",
        "  typst 0.15",
    ] {
        assert!(notices.contains(words), "{words}");
    }
}

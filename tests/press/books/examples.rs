//! Every example book and edition audits clean, and reads back exactly the puzzles of its lock.

use std::fs;

use sudoku_press::Unwatched;
use sudoku_press::audit::{self, Options};
use sudoku_press::book::{Book, Folder};
use sudoku_press::scan::Role;

use super::{grids, printed, smallest_type};
use crate::printout::Printout;
use crate::support::{Desk, Run, project};

/// A copy of a book and its lock from `folder`, with the examples' puzzle files. Also gives its
/// editions, after an empty name for the book itself.
fn copy(folder: &str, name: &str) -> (Desk, Vec<String>) {
    let desk = Desk::new();
    for file in fs::read_dir(project("examples/puzzles")).unwrap() {
        let path = format!("puzzles/{}", file.unwrap().file_name().display());
        desk.write(&path, fs::read(project("examples").join(&path)).unwrap());
    }
    let file = format!("{name}.toml");
    for path in [&file, &format!("{name}.lock")] {
        desk.write(path, fs::read(project(folder).join(path)).unwrap());
    }
    let book = Book::parse(&file, &desk.text(&file), &Folder::new(desk.path(""))).unwrap();
    let editions = [""].into_iter().chain(book.editions());
    (desk, editions.map(str::to_owned).collect())
}

/// Builds with `--locked`, which fails if the puzzles or the page count would change.
fn build(desk: &Desk, name: &str, edition: &str) -> Run {
    let flag = if edition.is_empty() { "" } else { "--edition" };
    let line = format!("sudoku-press book {name}.toml --locked --no-audit {flag} {edition}");
    desk.run(&line).ok()
}

#[test]
fn the_examples_of_the_first_release_keep_their_puzzles_and_page_counts() {
    for name in [
        "classroom",
        "first-book",
        "kids",
        "large-print",
        "paperback",
        "variants",
    ] {
        let (desk, editions) = copy("tests/press/books/fixtures/first-release", name);
        let lock = format!("{name}.lock");
        let text = desk.text(&lock);
        let stored: toml::Table = text.parse().unwrap();
        for edition in &editions {
            build(&desk, name, edition);
            let pages = match &**edition {
                "" => stored["pages"].as_integer(),
                _ => stored["editions"][edition].as_integer(),
            };
            let pdf = Printout::of(desk.bytes(&format!("out/{name}/{edition}/interior.pdf")));
            let pages = pages.unwrap() as usize;
            let sides = if edition == "booklet" {
                2 * pages.div_ceil(4)
            } else {
                pages
            };
            assert_eq!(pdf.page_count(), sides, "{name} {edition}");
        }
        let scan = desk.scan(&format!("out/{name}/interior.pdf"));
        assert_eq!(printed(&scan), desk.locked(&lock), "{name}");
        assert!(text.contains("format = 1") && desk.text(&lock) == text);
    }
}

/// Builds the book and its editions, which are for these printers, in a copy of `examples`.
fn check(name: &str, printers: &[&str]) -> Desk {
    let ((desk, editions), lock) = (copy("examples", name), format!("{name}.lock"));
    assert_eq!(editions.len(), printers.len());

    for (edition, printer) in editions.into_iter().zip(printers) {
        let run = build(&desk, name, &edition);
        assert!(!run.stderr.contains("does not list"), "{run}");
        let scan = desk.scan(&format!("out/{name}/{edition}/interior.pdf"));
        let mut options = Options::default();
        let (printer, binding) = printer.split_once(' ').unwrap_or((printer, ""));
        (options.printer, options.binding, options.grade) =
            (printer.parse().ok(), binding.parse().ok(), false);
        let report = audit::audit(&scan, &options, &Unwatched).unwrap();
        assert!(
            report.findings.is_empty(),
            "{name} {edition}: {:#?}",
            report.findings
        );

        let (mut printed, mut locked) = (printed(&scan), desk.locked(&lock));
        if edition == "booklet" {
            printed.sort();
            locked.sort();
        }
        assert_eq!(printed, locked, "{name} {edition}");
    }
    desk
}

#[test]
fn first_book() {
    check("first-book", &["home", "home"]);
}

#[test]
fn paperback() {
    let desk = check("paperback", &["kdp"]);
    assert_eq!(desk.locked("paperback.lock").len(), 200);
}

#[test]
fn large_print_has_nothing_under_18_points() {
    let desk = check("large-print", &["kdp", "ingram"]);
    let smallest = smallest_type(&Printout::of(desk.bytes("out/large-print/interior.pdf")));
    assert!(smallest > 17.99, "{smallest}");
}

#[test]
fn each_theme_and_the_pictures() {
    for name in ["elegant", "newsstand", "calm", "playful", "pictures"] {
        let desk = check(name, &["kdp"]);
        let [interior, cover] = ["interior", "cover"]
            .map(|it| Printout::of(desk.bytes(&format!("out/{name}/{it}.pdf"))));
        assert!(name != "calm" || smallest_type(&interior) > 17.99);
        cover
            .raster(1, 24.0)
            .assert_snapshot(&format!("{name}-cover"));
        for page in [1, 8] {
            interior
                .raster(page, 30.0)
                .assert_snapshot(&format!("{name}-page-{page}"));
        }
    }
}

#[test]
fn a_thousand_compact_puzzles_take_at_most_170_pages() {
    let desk = check("compact", &["kdp"]);
    assert_eq!(desk.locked("compact.lock").len(), 1008);
    assert!(Printout::of(desk.bytes("out/compact/interior.pdf")).page_count() <= 170);
}

#[test]
fn a_year_and_a_daily_column() {
    assert_eq!(check("year", &["kdp"]).locked("year.lock").len(), 366);
    let (desk, _) = copy("examples", "daily");
    desk.run("sudoku-press column daily.toml --locked").ok();
    desk.run("sudoku-press column daily.toml --locked --edition web")
        .ok();
    Printout::of(desk.bytes("out/daily/2028-01-08.pdf"))
        .raster(1, 96.0)
        .assert_snapshot("daily-column");
    assert!(
        desk.text("out/daily/web/2028-01-08.svg")
            .contains("width=\"360pt\"")
    );
}

#[test]
fn hardcover() {
    check("hardcover", &["kdp hardcover", "lulu coil", "ingram"]);
}

#[test]
fn killers_marks_and_samurai() {
    for name in ["killer", "marks", "samurai"] {
        check(name, &["kdp"]);
    }
}

#[test]
fn kids() {
    check("kids", &["kdp", "lulu"]);
}

#[test]
fn variants() {
    check("variants", &["home", "kdp", "home"]);
}

#[test]
fn classroom_sheets_have_their_answers_apart() {
    let desk = check("classroom", &["home"]);
    let sheets = desk.scan("out/classroom/interior.pdf");
    let key = desk.scan("out/classroom/answers.pdf");
    assert!(grids(&sheets, Role::Answer).is_empty());
    let (puzzles, answers) = (grids(&sheets, Role::Puzzle), grids(&key, Role::Answer));
    assert_eq!(puzzles.len(), answers.len());
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        assert!(puzzle.puzzle.givens().is_part_of(answer.puzzle.givens()));
    }
    let first = Printout::of(desk.bytes("out/classroom/interior.pdf")).text(1);
    for words in [
        "Name",
        "Date",
        "Put 1 to 6 once in every row, column and box.",
    ] {
        assert!(first.contains(words), "{first}");
    }
}

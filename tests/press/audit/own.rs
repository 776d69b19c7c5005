//! Our own sheets, books and covers, read as a stranger's would be.

use sudoku_press::figure::{Figure, Style};
use sudoku_press::render::typeset::{self, Card, Sheet};
use sudoku_press::solve;

use super::{OTHER, classic, column, findings};
use crate::support::{Desk, project};

#[test]
fn sheets_keep_every_puzzle_and_have_no_findings() {
    let desk = Desk::new();
    let orders = [(4, 60, 6), (4, 30, 4), (4, 12, 1), (6, 8, 2), (9, 5, 4)];
    for (seed, (size, count, per_page)) in orders.into_iter().enumerate() {
        let order = format!("-n {count} --size {size} --level beginner --seed {seed}");
        desk.run(&format!("sudoku-press generate {order} -o all.txt"))
            .ok();
        let meant = desk.run("sudoku-press check all.txt --json").ok().json();
        let meant: Vec<_> = meant
            .iter()
            .map(|it| it["givens"].as_str().unwrap())
            .collect();
        for answers in ["", "--answers"] {
            let flags = format!("--per-page {per_page} {answers}");
            desk.run(&format!("sudoku-press convert all.txt -o all.pdf {flags}"))
                .ok();
            let run = desk
                .run("sudoku-press audit all.pdf --json --no-grade")
                .ok();
            assert_eq!(column(&run, "puzzles", "givens"), meant, "{order} {flags}");
        }
    }
}

#[test]
fn swapped_answers_on_a_sheet_are_found() {
    let proven = [classic(), OTHER.into()].map(|it| solve::prove(&it.parse().unwrap()).unwrap());
    let card = |own: usize| {
        let mut card = Card::new(Figure::puzzle(&proven[own], Style::default()));
        card.answer = Some(Figure::answer(&proven[1 - own], Style::default()));
        card.level = Some("Easy".into());
        card
    };
    for per_page in [1, 2, 4, 6] {
        let mut sheet = Sheet::default();
        (sheet.answers, sheet.per_page) = (true, per_page);
        let pdf = typeset::sheet(&[card(0), card(1)], &sheet).unwrap();
        let expected = format!("{} misnumbered-answer", 2_usize.div_ceil(per_page) + 1);
        assert_eq!(findings(pdf, "--no-grade"), [expected.as_str(); 2]);
    }
}

#[test]
fn a_book_whose_template_misnumbers_two_answers_is_found_out_in_every_language() {
    let desk = Desk::new();
    desk.run("sudoku-press init --templates").ok();
    std::fs::rename(desk.path("templates"), desk.path("own")).unwrap();
    let swapped = "str(if part.kind == \"answers\" and item.number < 3 { 3 - item.number } else { item.number })";
    let grids = desk.text("own/grids.typ");
    assert!(grids.contains("str(item.number)"));
    desk.write("own/grids.typ", grids.replace("str(item.number)", swapped));
    for (language, per_page, more) in [
        ("en", 1, "trim = '6x9in'"),
        ("de", 2, "trim = '6x9in'"),
        ("fr", 4, "booklet = true"),
        ("es", 6, "rules-line = true"),
        ("it", 9, "theme = 'newsstand'"),
        ("nl", 2, "theme = 'playful'\nstyle.label = 'below'"),
        ("pt", 12, "compact = true"),
    ] {
        for (template, expected) in [("", 0), ("template = 'own/interior.typ'", 2)] {
            let chapter = format!("[[chapter]]\ncount = 7\nsize = 6\nper-page = {per_page}");
            let head = format!("title = 'Sudoku 2'\nseed = 1\nlanguage = '{language}'\n{more}");
            desk.write("book.toml", format!("{head}\n{template}\n{chapter}"));
            desk.run("sudoku-press book book.toml").ok();
            let found = findings(desk.bytes("out/book/interior.pdf"), "--no-grade");
            assert_eq!(found.len(), expected, "{language}: {found:?}");
            assert!(found.iter().all(|it| it.ends_with("misnumbered-answer")));
        }
    }
}

#[test]
fn the_pictures_of_full_hints_are_neither_puzzles_nor_unread() {
    let desk = Desk::new();
    let chapter = "[[chapter]]\ncount = 6\nlevel = 'expert'";
    for (answers, file, puzzles) in [("back", "interior", 6), ("separate", "answers", 0)] {
        let head = format!("title = 'Hints'\nseed = 1\nhints = 'full'\nanswers = '{answers}'");
        desk.write("book.toml", format!("{head}\n{chapter}"));
        desk.run("sudoku-press book book.toml").ok();
        let report = desk
            .run(&format!(
                "sudoku-press audit out/book/{file}.pdf --no-grade"
            ))
            .ok()
            .stdout;
        assert!(
            report.contains(&format!(" {puzzles} puzzles, 6 answers")),
            "{report}"
        );
        assert!(report.contains(" pictures on page"), "{report}");
    }
}

#[test]
fn covers_pass_in_every_design() {
    let desk = Desk::new();
    desk.write(
        "front.png",
        std::fs::read(project("tests/faults/28-cover.png")).unwrap(),
    );
    let long = format!("cover.blurb = '{}'", "A long story of numbers. ".repeat(60));
    let designs = [
        ("", ""),
        ("", "rules = ['diagonal']"),
        ("cover.color = 'yellow'", "size = 6\nrules = ['kikagaku']"),
        ("cover.color = '#ffffff'\ntrim = '8.25x6in'", "size = 4"),
        ("cover.text = false", ""),
        (&long, ""),
        (&long, "rules = ['windoku']"),
        ("", "size = 16\nsymbols = 'numbers'"),
        ("cover.picture = 'front.png'", ""),
    ];
    for (index, (design, chapter)) in designs.into_iter().enumerate() {
        let head = format!("title = 'Cover'\nseed = 1\nprinter = 'kdp'\n{design}");
        desk.write(
            &format!("{index}.toml"),
            format!("{head}\n[[chapter]]\ncount = 20\nper-page = 1\nlevel = 'beginner'\n{chapter}"),
        );
        desk.run(&format!("sudoku-press book {index}.toml --no-audit"))
            .ok();
        for flags in ["", "--printer kdp"] {
            let line = format!("sudoku-press audit out/{index}/cover.pdf --no-grade {flags}");
            let report = desk.run(&line).ok().stdout;
            assert!(
                !report.contains("2 puzzles") && !report.contains("1 picture"),
                "{report}"
            );
        }
    }
}

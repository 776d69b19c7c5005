//! Reading a book file, and the files that it names.

use super::{chapter, printed, texts};
use crate::printout::Printout;
use crate::support::{CLASSIC, Desk};

#[test]
fn a_mistake_is_shown_at_its_line() {
    let one = "[[chapter]]\ncount = 2\nsize = 4";
    let mistakes = [
        format!("pritner = 'kdp'\n{one}"),
        format!("printer = 'kpd'\n{one}"),
        format!("trim = '148x210'\n{one}"),
        format!("printer = 'kdp'\ntrim = 'a3'\n{one}"),
        format!("hints = 'yes'\n{one}"),
        format!("subtitle = '数独'\n{one}"),
        format!("author = Example Press\n{one}"),
        format!("extends = 'book.toml'\n{one}"),
        format!("{one}\nper_page = 2"),
        format!("{one}\nper-page = 3"),
        format!("{one}\ntrim = 'a5'"),
        format!("{one}\nrules = ['diagonal', 'colr']"),
        format!("{one}\nlevel = 'extreme'"),
        format!("{one}\nfiles = ['a.sud']"),
        format!("{one}\n[words]\nanswer = 'Solutions'"),
        format!("{one}\n[edition.more]\nseed = 2"),
        format!("{one}\n[edition.'../up']"),
        "large-print = true\ntrim = 'a5'\n[[chapter]]\ncount = 1\nper-page = 4".into(),
        "[[chapter]]\ncount = 15000\n[[chapter]]\ncount = 15000".into(),
        "[[chapter]]\nfiles = ['letters/*.sud']".into(),
        "[[chapter]]\ntitle = 'Empty'".into(),
        String::new(),
    ];
    let desk = Desk::new();
    let messages = mistakes.map(|lines| desk.book(&lines, "").exits(2).stderr);
    insta::assert_snapshot!(messages.join("\n"));
    assert!(!desk.has("out") && !desk.has("book.lock"));
}

#[test]
fn a_supplied_puzzle_must_be_proven_new_and_of_its_level() {
    let desk = Desk::new();
    let chapter = "[[chapter]]\nfiles = ['*.sud']\n";
    desk.write("a.sud", CLASSIC)
        .write("b.sud", CLASSIC.replacen('7', "0", 1));
    desk.book(chapter, "").exits(1).says("b.sud");
    let relabelled = CLASSIC
        .replace('1', "x")
        .replace('2', "1")
        .replace('x', "2");
    desk.write("b.sud", relabelled);
    desk.book(chapter, "")
        .exits(1)
        .says("repeats the one at a.sud")
        .says("b.sud");
    let claimed = "[[chapter]]\nfiles = 'a.sud'\nlevel = 'beginner'";
    desk.book(claimed, "")
        .exits(1)
        .says("its chapter says beginner")
        .says("a.sud");
    assert!(!desk.has("out") && !desk.has("book.lock"));
}

#[test]
fn a_chapter_takes_the_puzzles_of_a_pdf_and_the_credits_of_a_file() {
    let desk = Desk::new();
    desk.book(&chapter("One", 3), "").ok();
    desk.write("letter.sdk", format!("#AAda\n{CLASSIC}"));
    let files = "files = ['out/book/interior.pdf', 'letter.sdk']";
    desk.write(
        "again.toml",
        format!("title = 'Again'\n[[chapter]]\n{files}"),
    );
    desk.run("sudoku-press book again.toml").ok();
    assert_eq!(
        printed(&desk.scan("out/again/interior.pdf"))[..3],
        desk.locked("book.lock")
    );
    let pages = texts(&Printout::of(desk.bytes("out/again/interior.pdf")));
    assert!(pages.iter().any(|page| page.contains("Ada")));
}

#[test]
fn an_edition_has_the_same_puzzles_and_never_the_isbn() {
    let desk = Desk::new();
    let book = format!(
        "isbn = '978-3-16-148410-0'\nprinter = 'lulu'\n{}per-page = 4\n\
         [edition.fold]\nbooklet = true\n\
         [edition.large]\ntrim = '8.5x11in'\nlarge-print = true\nper-page = 1",
        chapter("One", 4)
    );
    desk.book(&book, "").ok();
    assert!(desk.interior().text(2).contains("ISBN 978-3-16-148410-0"));
    desk.book(&book, "--edition large").ok();
    let large = "out/book/large/interior.pdf";
    assert_eq!(printed(&desk.scan(large)), desk.locked("book.lock"));
    assert!(
        !texts(&Printout::of(desk.bytes(large)))
            .concat()
            .contains("ISBN")
    );
    desk.book(&book, "--edition larg")
        .exits(2)
        .says("did you mean `large`?");

    desk.book(&book, "--edition fold").ok();
    let booklet = Printout::of(desk.bytes("out/book/fold/interior.pdf"));
    assert_eq!(
        (booklet.page_count(), booklet.size(1).0.round()),
        (4, 839.0)
    );
    assert!(!desk.has("out/book/fold/cover.pdf"));
}

#[test]
fn each_kind_of_init_builds_as_it_is() {
    let desk = Desk::new();
    for kind in ["paperback", "large-print", "kids", "classroom"] {
        desk.run(&format!("sudoku-press init {kind} --kind {kind}"))
            .ok();
        let run = desk
            .run(&format!("sudoku-press book {kind}/book.toml --no-audit"))
            .ok();
        assert_eq!(run.stderr, "");
    }
    let first = desk.text("paperback/book.toml");
    desk.run("sudoku-press init paperback")
        .exits(2)
        .says("exists already");
    desk.run("sudoku-press init").ok();
    assert!(desk.text("paperback/book.toml") == first && desk.text("book.toml") != first);
}

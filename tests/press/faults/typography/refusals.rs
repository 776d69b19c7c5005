//! What cannot be printed is refused at its line, and before any puzzle is made.

use crate::faults::desk;

/// An order that fails if it is tried.
const HOPELESS: &str = "sudoku-press generate --givens 17 --tries 1";

#[test]
fn wrong_output_options_are_refused_before_any_work() {
    let desk = desk();
    let long = "word ".repeat(2000);
    for (flags, why) in [
        ("-o x.pdf --per-page 3", "a page cannot hold 3 puzzles"),
        ("-o x.pdf --font a.txt", "the font file cannot be read"),
        ("-o x.pdf --title 数独", "the fonts have no `数`"),
        ("-o x.svg --author 数独", "the fonts have no `数`"),
        ("-o x.png --date 数独", "the fonts have no `数`"),
        (
            "-o x.png --width 2000mm --dpi 4800",
            "cannot draw a picture",
        ),
        ("-o x.svg --paper a5", "--paper does not apply to svg"),
        (
            &format!("-o x.pdf --title '{long}'"),
            "the title is too long",
        ),
    ] {
        desk.run(&format!("{HOPELESS} {flags}")).exits(2).says(why);
        desk.run(&format!("sudoku-press convert missing.txt {flags}"))
            .exits(2)
            .says(why);
    }
    let run = desk.run("sudoku-press generate --size 16 --paper a5 --per-page 6 --qr -o x.pdf");
    assert!(
        !run.exits(2)
            .says("no room for 16x16 grids")
            .stderr
            .contains("seed")
    );
}

#[test]
fn a_text_that_cannot_fit_is_shown_at_its_line() {
    let desk = desk();
    let (long, endless) = ("W".repeat(110), "Many words. ".repeat(2000));
    for (key, text, what) in [
        ("author", &long, "author"),
        ("subtitle", &endless, "subtitle"),
        ("series", &endless, "series"),
        ("volume", &endless, "series"),
        ("cover.tagline", &endless, "tagline"),
        ("cover.blurb", &endless, "blurb"),
    ] {
        // Choosing the puzzles would fail.
        let chapter = "[[chapter]]\ncount = 40\ngivens = 17\ntries = 1";
        desk.write(
            "b.toml",
            format!(
                "title = 'T'\nprinter = 'kdp'\npublisher = '{text}x'\n{key} = '{text}'\n{chapter}"
            ),
        );
        let run = desk.run("sudoku-press book b.toml").exits(2);
        run.says(&format!("the {what} is too long to fit"))
            .says("b.toml:4:");
    }
    for (title, chapter, line) in [(&*endless, "C", 1), ("T", &*endless, 4)] {
        desk.write(
            "b.toml",
            format!("title = '{title}'\n[[chapter]]\nfiles = ['a.txt']\ntitle = '{chapter}'"),
        );
        let run = desk.run("sudoku-press book b.toml").exits(2);
        run.says("the title is too long to fit")
            .says(&format!("b.toml:{line}:"));
    }
}

#[test]
fn a_puzzles_own_text_is_shown_at_its_line() {
    let desk = desk();
    let puzzle = &desk.text("a.txt")[..81];
    for title in ["数独".to_owned(), "word ".repeat(2000)] {
        desk.write(
            "a.csv",
            format!("puzzle,title\n{puzzle},Fine\n{puzzle},{title}\n"),
        );
        desk.run("sudoku-press convert a.csv -o a.pdf")
            .exits(2)
            .says("a.csv:3");
    }
}

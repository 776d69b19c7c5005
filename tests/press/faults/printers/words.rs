//! Translations, the symbols of chapters, and their names.

use super::desk;
use crate::printout::Printout;
use crate::support::{Desk, project};

/// The text of each page of a book's interior, without its spaces.
fn texts(desk: &Desk, book: &str) -> Vec<String> {
    let pdf = Printout::of(desk.bytes(&format!("out/{book}/interior.pdf")));
    let text = |page| pdf.text(page).split_whitespace().collect::<String>();
    (1..=pdf.page_count()).map(text).collect()
}

#[track_caller]
fn assert_has(page: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(
            page.contains(&phrase.replace(' ', "")),
            "no `{phrase}` in {page}"
        );
    }
}

fn chapters(settings: &[&str]) -> String {
    let chapter = |keys| format!("[[chapter]]\ncount = 2\nlevel = 'easy'\n{keys}\n");
    settings.iter().map(chapter).collect()
}

#[test]
fn a_translation_is_told_the_keys_that_it_lacks() {
    let desk = desk();
    let unsaid = desk.run("sudoku-press book 29-words.toml").ok();
    unsaid
        .says("look like a translation")
        .says("29-italian.toml")
        .says("answers-note");

    let italian = format!("language = 'co'\n{}", desk.text("29-italian.toml"));
    desk.write("29-italian.toml", italian);
    let said = desk.run("sudoku-press book 29-words.toml").ok();
    let said = said
        .says("the translation into `co` lacks")
        .says("answers-note");
    assert!(!said.stderr.contains("how-to-play,"), "{said}");
    assert_has(&texts(&desk, "29-words")[2], &["Indice", "Come si gioca"]);
}

#[test]
fn a_whole_translation_is_silent_and_the_template_gets_its_language() {
    let desk = Desk::new();
    desk.run("sudoku-press init --templates").ok();
    let style = desk.text("templates/style.typ");
    desk.write(
        "templates/style.typ",
        style + "\n#assert.eq(book.language, \"ca\")\n",
    );
    let words = std::fs::read_to_string(project("templates/words/es.toml")).unwrap();
    desk.write("catalan.toml", format!("language = 'ca'\n[words]\n{words}"));
    let keys = "extends = 'catalan.toml'\ntemplate = 'templates/interior.typ'";
    let run = desk
        .fresh_book(&format!("{keys}\n{}", chapters(&["size = 6"])))
        .ok();
    assert!(!run.stderr.contains("warning"), "{run}");
}

#[test]
fn a_language_without_words_is_refused() {
    let run = Desk::new().fresh_book(&format!("language = 'co'\n{}", chapters(&[""])));
    run.exits(2)
        .says("there are no words for the language `co`")
        .says("[words]");
}

#[test]
fn chapters_are_told_apart_and_their_letters_are_named() {
    let desk = desk();
    desk.run("sudoku-press book 30-chapters.toml").ok();
    let pages = texts(&desk, "30-chapters");
    assert_has(&pages[2], &["Easy A–I", "Easy diagonal", "Easy jigsaw"]);
    assert_has(&pages[3], &["1 to 9", "In puzzle 2, use A to I."]);
    assert_has(&pages[6], &["Easy A–I", "Put A to I once in every row"]);
    assert!(!pages[4].contains("Put"), "{}", pages[4]);
}

#[test]
fn every_mixture_of_sizes_and_symbols_is_named() {
    let desk = Desk::new();
    let settings = [
        "size = 6\nsymbols = 'letters'",
        "size = 6",
        "size = 4",
        "size = 4",
    ];
    desk.fresh_book(&chapters(&settings).replace("easy", "beginner"))
        .ok();
    let pages = texts(&desk, "book");
    let names = [
        "6×6 A–F",
        "Beginner 6×6",
        "Beginner 4×4 I",
        "Beginner 4×4 II",
    ];
    assert_has(&pages[2], &names);
    let symbols = [
        "holds A to F",
        "4×4 grids, use 1 to 4",
        "In puzzles 3–4, use 1 to 6",
    ];
    assert_has(&pages[3], &symbols);
    assert_has(&pages[4], &["Put A to F"]);
    assert_has(&pages[6], &["Put 1 to 6"]);
}

#[test]
fn the_names_suit_each_language() {
    let desk = Desk::new();
    for (language, name) in [
        ("de", "Freiform, leicht"),
        ("fr", "Irrégulier, niveau facile"),
        ("es", "Irregular, nivel fácil"),
    ] {
        let chapters = chapters(&["size = 6", "size = 6\nrules = ['kikagaku']"]);
        desk.fresh_book(&format!("language = '{language}'\n{chapters}"))
            .ok();
        assert_has(&texts(&desk, "book")[2], &[name]);
    }
}

#[test]
fn naming_the_letters_never_costs_a_page() {
    let desk = Desk::new();
    let count = |symbols: &str, lines: usize| {
        let text = "line\\n".repeat(lines);
        let chapter = format!("size = 6\nsymbols = '{symbols}'\ntext = \"{text}\"");
        let keys = "trim = 'a6'\nfront-matter = false";
        desk.fresh_book(&format!("{keys}\n{}", chapters(&[&chapter])))
            .ok();
        let pages = texts(&desk, "book");
        pages.iter().filter(|page| page.contains("line")).count()
    };
    let (mut fits, mut spills) = (0, 32);
    while spills - fits > 1 {
        let middle = (fits + spills) / 2;
        match count("digits", middle) {
            1 => fits = middle,
            _ => spills = middle,
        }
    }
    assert!(fits > 0);
    assert_eq!(count("letters", fits), 1);
}

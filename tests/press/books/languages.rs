//! The built-in languages, in books and on sheets.

use super::{chapter, texts};
use crate::printout::Printout;
use crate::support::{CLASSIC, Desk};

#[test]
fn a_book_and_a_sheet_have_their_language_and_pass_the_audit() {
    let desk = Desk::new();
    desk.write(
        "a.txt",
        format!("{}\n1... ..2. .3.. ...4", CLASSIC.replace('\n', "")),
    );
    for language in ["it", "nl", "pt"] {
        let words = std::fs::read_to_string(crate::support::project(&format!(
            "templates/words/{language}.toml"
        )))
        .unwrap();
        assert!(words.lines().next().unwrap().contains("model-translated"));
        let words: toml::Table = words.parse().unwrap();
        let says =
            |pdf: &Printout, key: &str| texts(pdf).concat().contains(words[key].as_str().unwrap());
        let run = desk
            .book(
                &format!(
                    "language = '{language}'\nhints = 'full'\n{}",
                    chapter("Uno", 3)
                ),
                "",
            )
            .ok();
        assert!(
            run.stderr.is_empty() && says(&desk.interior(), "how-to-play"),
            "{run}"
        );
        desk.run("sudoku-press audit out/book/interior.pdf").ok();
        desk.run(&format!(
            "sudoku-press convert a.txt -o a.pdf --answers --name-line --language {language}"
        ))
        .ok();
        let sheets = Printout::of(desk.bytes("a.pdf"));
        assert!(
            says(&sheets, "answers")
                && says(&sheets, "name")
                && !texts(&sheets).concat().contains("once in every")
        );
        desk.run("sudoku-press audit a.pdf").ok();
    }
    desk.run("sudoku-press convert a.txt -o a.pdf --language xx")
        .exits(2)
        .says("language");
}

#[test]
fn japanese_asks_for_a_font() {
    let desk = Desk::new();
    desk.book(&format!("language = 'ja'\n{}", chapter("One", 1)), "")
        .exits(2)
        .says("Japanese needs a font")
        .says("| language = ");
    desk.run("sudoku-press generate -o a.pdf --language ja")
        .exits(2)
        .says("--font");
}

#[test]
#[ignore = "needs the Noto CJK fonts"]
fn japanese_is_set_with_one() {
    let desk = Desk::new();
    let font = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
    desk.book(
        &format!(
            "language = 'ja'\nfont = '{font}'\nhints = 'full'\n{}",
            chapter("初級", 3)
        ),
        "",
    )
    .ok();
    assert!(texts(&desk.interior()).concat().contains("遊び方"));
    desk.run("sudoku-press audit out/book/interior.pdf").ok();
}

#[test]
fn a_translation_that_was_made_before_its_language_was_built_in_stays_as_it_was() {
    let desk = Desk::new();
    let english: toml::Table =
        std::fs::read_to_string(crate::support::project("templates/words/en.toml"))
            .unwrap()
            .parse()
            .unwrap();
    let own: String = english
        .keys()
        .take(25)
        .filter(|it| *it != "contents")
        .map(|key| format!("{key} = 'parola'\n"))
        .collect();
    desk.book(
        &format!("language = 'it'\n[words]\n{own}{}", chapter("Uno", 1)),
        "",
    )
    .ok()
    .says("left in English");
    assert!(texts(&desk.interior()).concat().contains("Contents"));
}

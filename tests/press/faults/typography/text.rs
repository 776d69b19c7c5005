//! Text prints as typed, and stays on its page.

use kurbo::Rect;

use super::{inked, interior, page};
use crate::faults::desk;
use crate::printout::Printout;

/// Texts that are wider than a page and have no place to break.
fn unbreakable() -> [String; 6] {
    [
        "Sudoku for the Long Train Ride "
            .repeat(3)
            .trim()
            .replace(' ', "\u{A0}"),
        "x".repeat(100),
        "Ж".repeat(70),
        "1-".repeat(55),
        "Oh ! ! ! ! ! ! ! ! ! !".to_owned() + &" !".repeat(70),
        "word\u{2060}".repeat(25),
    ]
}

#[track_caller]
fn assert_within_margins(pages: &Printout) {
    for page in 1..=pages.page_count() {
        let safe = Rect::from_origin_size((0.0, 0.0), pages.size(page)).inset(-20.0);
        let stray = inked(pages, page)
            .into_iter()
            .find(|it| !safe.contains_rect(it.bounds));
        assert!(stray.is_none(), "page {page}: {stray:?}");
    }
}

fn letters(text: &str) -> String {
    text.replace([' ', '\u{A0}', '\u{2060}'], "")
}

#[test]
fn an_accent_that_stands_alone_has_its_own_place() {
    let title = "Oma´s`a¨o¸nʼuʻiʿaˆe˜n";
    let sheet = page(
        &desk(),
        &format!("--title '{title}' --author '{title}' --date ''"),
    );
    assert!(
        letters(&sheet.text(1)).starts_with(&title.repeat(2)),
        "{}",
        sheet.text(1)
    );
    for pair in inked(&sheet, 1)[..2 * title.chars().count()].windows(2) {
        let is_one_line = pair[0].size == pair[1].size;
        assert!(
            !is_one_line || pair[0].bounds.x1 < pair[1].bounds.x0,
            "{pair:?}"
        );
    }
}

#[test]
fn spaces_soft_hyphens_and_decomposed_letters_print_as_typed() {
    let desk = desk();
    let png = |title: &str| {
        desk.run(&format!(
            "sudoku-press convert a.txt -o a.png --dpi 72 --title '{title}'"
        ))
        .ok();
        desk.bytes("a.png")
    };
    assert!(png("Ra\u{308}t\u{AD}sel\u{A0}1") == png("Rätsel 1"));
    assert!(png("a  b") != png("a b"));
    assert!(
        page(&desk, "--title 'Rät\u{AD}sel  1'")
            .text(1)
            .starts_with("Rätsel  1")
    );

    desk.write(
        "a.csv",
        format!("puzzle,title\n{},No.  1\n", &desk.text("a.txt")[..81]),
    );
    desk.run("sudoku-press convert a.csv -o a.pdf").ok();
    assert!(
        Printout::of(desk.bytes("a.pdf"))
            .text(1)
            .starts_with("No.  1")
    );
}

#[test]
fn a_title_of_no_break_spaces_shrinks_to_one_line() {
    let pages = interior(&desk(), "34-no-break.toml");
    assert_within_margins(&pages);
    let title = &inked(&pages, 1)[..letters("Sudoku for the Long Train Ride").len()];
    assert!(
        title
            .iter()
            .all(|it| it.bounds.y0 < title[0].bounds.y1 && it.size > 18.0)
    );
}

#[test]
fn every_text_of_a_sheet_stays_on_it() {
    let desk = desk();
    let puzzle = &desk.text("a.txt")[..81];
    for text in unbreakable() {
        desk.write(
            "a.csv",
            format!(
                "puzzle,title,source\n{}",
                format!("{puzzle},a{text},{text}\n").repeat(2)
            ),
        );
        desk.run(&format!("sudoku-press convert a.csv -o a.pdf --paper a5 --per-page 4 --answers -t '{text}' -a '{text}'")).ok();
        let pages = Printout::of(desk.bytes("a.pdf"));
        assert_within_margins(&pages);
        assert_eq!(
            letters(&pages.text(1)).matches(&letters(&text)).count(),
            6,
            "{text}"
        );
    }
}

#[test]
fn every_text_of_a_book_stays_on_its_page() {
    let desk = desk();
    for text in unbreakable() {
        let keys = |keys: &[&str]| -> String {
            keys.iter()
                .map(|key| format!("{key} = '{text}'\n"))
                .collect()
        };
        let book = format!(
            "trim = 'a5'\n{}words.logic = '{text}'\n[[page]]\n{own}[[chapter]]\nfiles = ['a.txt']\n{own}",
            keys(&[
                "title",
                "subtitle",
                "author",
                "publisher",
                "series",
                "notice"
            ]),
            own = keys(&["title", "text"]),
        );
        desk.write("b.toml", book);
        let pages = interior(&desk, "b.toml");
        assert_within_margins(&pages);
        assert_eq!(
            letters(&pages.text(1)).matches(&letters(&text)).count(),
            5,
            "{text}"
        );
    }
}

//! Loose pages and walkthroughs.

use sudoku_press::figure::{Figure, Marks, Style};
use sudoku_press::model::{Cell, Puzzle, Rules, Shape};
use sudoku_press::render::typeset::{self, Card, Fonts, PaperSize, Sheet};
use sudoku_press::solve::{Proven, prove};

use crate::printout::Printout;
use crate::support::{CLASSIC, Desk, other_font};

const SMALL: &str = "1... ..2. .3.. ...4";
const HOSTILE: &str = r#"50% off_#1 & {co} \ $x$ <b> *a* @b "c" -- d... // ~e"#;

fn proven(givens: &str) -> Proven {
    prove(&givens.parse::<Puzzle>().unwrap()).unwrap()
}

fn card(givens: &str) -> Card {
    let mut card = Card::new(Figure::puzzle(&proven(givens), Style::default()));
    card.answer = Some(Figure::answer(&proven(givens), Style::default()));
    card
}

fn settings(change: impl FnOnce(&mut Sheet)) -> Sheet {
    let mut sheet = Sheet::default();
    change(&mut sheet);
    sheet
}

fn print(cards: &[Card], change: impl FnOnce(&mut Sheet)) -> Printout {
    Printout::of(typeset::sheet(cards, &settings(change)).unwrap())
}

fn refusal(cards: &[Card], change: impl FnOnce(&mut Sheet)) -> String {
    let outcome = typeset::sheet(cards, &settings(change));
    outcome.unwrap_err().to_string()
}

#[test]
fn one_puzzle_and_its_answer() {
    let mut card = card(CLASSIC);
    card.level = Some("Hard".into());
    let pages = print(&[card], |sheet| {
        sheet.title = "Sudoku of the week".into();
        sheet.author = "Example Press".into();
        sheet.date = "1 January 2026".into();
        sheet.answers = true;
    });
    assert_eq!(pages.page_count(), 2);
    pages.raster(1, 36.0).assert_snapshot("sheet-puzzle");
    pages.raster(2, 36.0).assert_snapshot("sheet-answer");
}

#[test]
fn a_class_sheet_and_its_key_have_the_same_numbers() {
    let mut cards = vec![card(SMALL); 14];
    for (card, letter) in cards.iter_mut().zip('A'..) {
        card.title = Some(format!("Grid {letter}"));
    }
    cards[1].answer = None;
    let sheet = settings(|sheet| (sheet.per_page, sheet.name_line) = (4, true));
    let pages = Printout::of(typeset::sheet(&cards, &sheet).unwrap());
    let key = Printout::of(typeset::key(&cards, &sheet).unwrap());

    assert_eq!((pages.page_count(), key.page_count()), (4, 2));
    assert!(pages.text(4).starts_with("Name") && pages.text(4).contains("14Grid N"));
    assert!(key.text(2).contains("14Grid N") && !key.text(1).contains("Grid B"));
    pages.raster(1, 36.0).assert_snapshot("sheet-class");
    key.raster(1, 36.0).assert_snapshot("sheet-key");
}

#[test]
fn numbers_of_puzzles_and_pages_run_on_through_a_long_run() {
    let mut cards = vec![card(SMALL); 241];
    cards[240].title = Some("Last".into());
    let pages = print(&cards, |sheet| (sheet.per_page, sheet.answers) = (6, true));
    assert_eq!(pages.page_count(), 41 + 21);
    for page in [41, 62] {
        let text = pages.text(page);
        assert!(
            text.contains("241Last") && text.ends_with(&page.to_string()),
            "{text}"
        );
    }
}

#[test]
fn a_full_page_keeps_its_margins_on_every_paper() {
    const TEN_MILLIMETRES: f64 = 28.3;
    let mut card = card(CLASSIC);
    card.title = Some("A title of some length".into());
    card.level = Some("Hard".into());
    card.source = Some("A newspaper".into());
    for &paper in PaperSize::ALL {
        for per_page in [1, 2, 4, 6] {
            let pages = print(&vec![card.clone(); per_page], |sheet| {
                (sheet.paper, sheet.per_page, sheet.name_line) = (paper, per_page, true);
            });
            assert_eq!(pages.page_count(), 1, "{per_page} on {paper}");
            let safe =
                kurbo::Rect::from_origin_size((0.0, 0.0), pages.size(1)).inset(-TEN_MILLIMETRES);
            let mut letters = pages.letters(1).into_iter();
            let stray = letters.find(|letter| !safe.contains_rect(letter.bounds));
            assert!(stray.is_none(), "{per_page} on {paper}: {stray:?}");
        }
    }
}

#[test]
fn paper_has_its_size() {
    let millimetres = |name: &str| {
        let pages = print(&[card(SMALL)], |sheet| sheet.paper = name.parse().unwrap());
        let (width, height) = pages.size(1);
        [width, height].map(|points| (points / 72.0 * 25.4).round())
    };
    assert_eq!(
        ["a3", "A4", "a5", "letter", "legal"].map(millimetres),
        [
            [297.0, 420.0],
            [210.0, 297.0],
            [148.0, 210.0],
            [216.0, 279.0],
            [216.0, 356.0]
        ]
    );
}

#[test]
fn rules_are_stated_once_for_a_page_or_else_under_each_grid() {
    let alike = print(&[card(SMALL), card(SMALL)], |sheet| sheet.per_page = 2).text(1);
    assert_eq!(alike.matches("1 to 4").count(), 1, "{alike}");
    let mixed = print(&[card(SMALL), card(CLASSIC)], |sheet| sheet.per_page = 2).text(1);
    assert!(
        mixed.contains("1 to 4") && mixed.contains("1 to 9"),
        "{mixed}"
    );
}

#[test]
fn text_prints_as_typed() {
    for words in [
        HOSTILE,
        "Судоку недели",
        "Σουντόκου της εβδομάδας",
        "= Größe",
        "#panic()",
    ] {
        let mut card = card(SMALL);
        card.title = Some(format!("{words} 3"));
        let pages = print(&[card], |sheet| {
            sheet.title = format!("{words} 1");
            sheet.author = format!("{words} 2");
        });
        let text = pages.text(1).replace(' ', "");
        for place in 1..=3 {
            assert!(
                text.contains(&format!("{words}{place}").replace(' ', "")),
                "{text}"
            );
        }
    }
}

#[test]
fn a_long_title_shrinks_and_an_endless_one_is_refused() {
    for title in ["Many short words ".repeat(12), "x".repeat(200)] {
        let pages = print(&[card(SMALL)], |sheet| sheet.title.clone_from(&title));
        assert!(
            pages
                .text(1)
                .replace(' ', "")
                .contains(&title.replace(' ', ""))
        );
        let right = pages
            .letters(1)
            .iter()
            .map(|it| it.bounds.x1)
            .fold(0.0, f64::max);
        assert!(right < pages.size(1).0 - 40.0, "{title}");
    }
    assert_eq!(
        refusal(&[card(SMALL)], |sheet| sheet.title = "word ".repeat(50_000)),
        "the title is too long to fit\nhelp: shorten it"
    );
}

#[test]
fn a_character_that_the_fonts_lack_is_named() {
    let message = refusal(&[card(SMALL)], |sheet| sheet.author = "By 数独".into());
    assert!(
        message.contains("`数` (U+6570)") && message.contains("`fonts`"),
        "{message}"
    );
}

#[test]
fn a_missing_accent_is_named_rather_than_its_letter() {
    let message = refusal(&[card(SMALL)], |sheet| sheet.title = "x\u{20d7}".into());
    assert!(message.contains("U+20D7"), "{message}");
}

#[test]
fn tabs_and_a_word_processors_hyphens_print() {
    let pages = print(&[card(SMALL)], |sheet| {
        sheet.title = "Warm\u{2011}up\tone".into()
    });
    assert!(pages.text(1).starts_with("Warm-up one"));
}

#[test]
fn a_users_font_comes_first() {
    let is_italic = |fonts: Fonts| {
        let pdf = typeset::sheet(&[card(SMALL)], &settings(|sheet| sheet.fonts = fonts)).unwrap();
        String::from_utf8_lossy(&pdf).contains("NotoSans-Italic")
    };
    assert!(is_italic(Fonts::with(other_font()).unwrap()) && !is_italic(Fonts::default()));
}

#[test]
fn what_cannot_be_laid_out_is_refused() {
    assert!(refusal(&[card(SMALL)], |sheet| sheet.per_page = 3).contains("1, 2, 4, 6, 9 or 12"));
    assert!(refusal(&[], |_| ()).contains("no puzzle"));
    let blank = Figure::blank(&Rules::classic(Shape::NINE), Style::default()).unwrap();
    assert!(typeset::key(&[Card::new(blank)], &Sheet::default()).is_err());
    let mut wordy = card(CLASSIC);
    wordy.source = Some("word ".repeat(400));
    assert!(refusal(&[wordy], |sheet| sheet.per_page = 6).contains("no room for 9x9 grids"));
}

#[test]
fn the_same_pages_have_the_same_bytes_and_no_date_or_version() {
    let pdf = || typeset::sheet(&[card(CLASSIC)], &settings(|sheet| sheet.answers = true)).unwrap();
    assert!(pdf() == pdf());
    let text = String::from_utf8_lossy(&pdf()).into_owned();
    for trace in [
        "Date",
        "Typst",
        "0.15.1",
        env!("CARGO_PKG_VERSION"),
        "/Annots",
        "/Outlines",
    ] {
        assert!(!text.contains(trace), "{trace}");
    }
}

#[test]
fn a_scanner_reads_the_link_of_each_puzzle_from_the_page() {
    let desk = Desk::new();
    desk.write("a.sud", CLASSIC)
        .write("b.txt", SMALL.replace(' ', ""));
    let links = desk
        .run("sudoku-press convert a.sud b.txt --to sudokupad")
        .ok()
        .stdout;
    let mut links: Vec<&str> = links.lines().collect();
    links.sort_unstable();
    for per_page in [2, 4] {
        desk.run(&format!(
            "sudoku-press convert a.sud b.txt --qr --per-page {per_page} -o a.pdf"
        ))
        .ok();
        let mut codes = Printout::of(desk.bytes("a.pdf")).raster(1, 200.0).codes();
        codes.sort_unstable();
        assert_eq!(codes, links);
    }
}

/// The example of every size and rule, four to a page.
fn variants(flags: &str) -> Printout {
    let desk = Desk::new();
    desk.write("a.txt", include_str!("../../examples/puzzles/variants.txt"));
    let command = format!("sudoku-press convert a.txt --per-page 4 {flags} -o a.pdf");
    desk.run(&command).ok();
    Printout::of(desk.bytes("a.pdf"))
}

#[test]
fn a_code_leaves_the_rules_beside_it_several_words_to_a_line() {
    let letters = variants("--qr").letters(2);
    let starts = (0..letters.len()).filter(|&at| letters[at].text == "P");
    let starts: Vec<usize> = starts.collect();
    assert_eq!(starts.len(), 4);
    for start in starts {
        let (first, later) = (letters[start].bounds, letters[start + 17].bounds);
        assert!(later.y0 < first.y1, "{first:?} {later:?}");
    }
}

#[test]
fn a_large_answer_takes_room_only_on_its_own_page() {
    assert_eq!(variants("--answers").page_count(), 2 + 2);
}

fn walkthrough() -> Vec<u8> {
    let mut marks = Marks::default();
    marks.shaded = (0..9).map(|column| Cell::new(3, column)).collect();
    let picture = Figure::picture(&proven(CLASSIC), &marks, Style::default());
    let step = |number| {
        (
            picture.clone(),
            format!("Step {number}\nLook at row 4: #{number}."),
        )
    };
    typeset::walkthrough("A solution", &[1, 2, 3, 4].map(step), &Sheet::default()).unwrap()
}

#[test]
fn a_walkthrough_has_each_text_beside_its_picture() {
    let pages = Printout::of(walkthrough());
    assert_eq!(pages.page_count(), 2);
    assert!(pages.text(2).contains("Step 4Look at row 4: #4."));
    pages.raster(1, 36.0).assert_snapshot("walkthrough");
}

#[test]
#[ignore = "needs qpdf"]
fn sheets_and_walkthroughs_pass_qpdf() {
    let mut card = card(CLASSIC);
    card.link = Some("https://example.com".into());
    let sheet = settings(|sheet| (sheet.title, sheet.answers) = (HOSTILE.into(), true));
    let desk = Desk::new();
    for pdf in [typeset::sheet(&[card], &sheet).unwrap(), walkthrough()] {
        desk.write("a.pdf", pdf).run("qpdf --check a.pdf").ok();
    }
}

//! What the pages of an interior say, and where.

use kurbo::Rect;
use sudoku_press::format;
use sudoku_press::logic::grade;
use sudoku_press::model::{Cell, Entry};
use sudoku_press::scan::{PrintedGrid, Role};
use sudoku_press::solve::prove;

use super::{chapter, grids, has, texts};
use crate::printout::Printout;
use crate::support::{Desk, other_font};

fn distance(grid: &PrintedGrid, letter: Rect) -> f64 {
    let (it, middle) = (grid.rectangle, letter.center());
    let across = (it.x - middle.x).max(middle.x - it.x - it.width).max(0.0);
    across.hypot((it.y - middle.y).max(middle.y - it.y - it.height).max(0.0))
}

/// The letters under the running head that are nearer to this grid than to any other.
fn label(pdf: &Printout, grid: &PrintedGrid, all: &[PrintedGrid]) -> String {
    let letters = pdf.letters(grid.page);
    let head = letters
        .iter()
        .map(|it| it.bounds.y0)
        .fold(f64::MAX, f64::min)
        + 12.0;
    let others = all
        .iter()
        .filter(|it| it.page == grid.page && it.rectangle != grid.rectangle);
    let own = letters.iter().filter(|letter| {
        let own = distance(grid, letter.bounds);
        letter.bounds.y0 > head
            && own > 0.0
            && others.clone().all(|it| distance(it, letter.bounds) > own)
    });
    own.map(|letter| letter.text.trim()).collect()
}

#[test]
fn each_label_is_nearest_to_its_own_grid_and_names_the_right_page() {
    let desk = Desk::new();
    let chapters = [1, 2, 4, 6].map(|count| format!("{}per-page = {count}\n", chapter("One", 7)));
    desk.book(&format!("trim = 'a5'\n{}", chapters.concat()), "")
        .ok();
    let (pdf, scan) = (desk.interior(), desk.scan("out/book/interior.pdf"));
    let pairs = grids(&scan, Role::Puzzle)
        .into_iter()
        .zip(grids(&scan, Role::Answer));
    assert_eq!(pairs.len(), 28);
    for (number, (puzzle, answer)) in (1..).zip(pairs) {
        assert!(puzzle.puzzle.givens().is_part_of(answer.puzzle.givens()));
        let labels = [puzzle, answer].map(|grid| label(&pdf, grid, scan.grids()));
        assert_eq!(labels[0], format!("{number}EasyAnswerp.{}", answer.page));
        assert_eq!(labels[1], format!("{number}Puzzlep.{}", puzzle.page));
    }
}

#[test]
fn the_contents_follow_texts_of_any_length_and_chapters_open_on_the_right() {
    let desk = Desk::new();
    let long = "A long preface goes on. ".repeat(200);
    let pages = format!(
        "[[page]]\ntext = 'For you'\n[[page]]\ntitle = 'Preface'\ntext = '{long}'\n\
         [[page]]\nposition = 'back'\ntitle = 'More'\ntext = '#panic() *as* <typed>'\n"
    );
    let book = format!(
        "trim = 'a5'\nhints = true\n{pages}{}{}",
        chapter("One", 3),
        chapter("Two", 2)
    );
    desk.book(&book, "").ok();
    let pages = texts(&desk.interior());
    assert_eq!(pages[2], "For you");
    for title in [
        "Preface",
        "How to play",
        "One",
        "Two",
        "Hints",
        "Answers",
        "More",
    ] {
        let (_, after) = pages[4].split_once(title).unwrap();
        let digits = after
            .trim_start_matches('.')
            .chars()
            .take_while(char::is_ascii_digit);
        // The number of the next chapter may follow that of the page.
        let digits: String = digits.take(2).collect();
        let opens = |page: usize| pages.get(page - 1).is_some_and(|it| it.contains(title));
        let first = (6..=pages.len()).find(|&page| opens(page)).unwrap();
        assert!(
            digits.starts_with(&first.to_string()),
            "{title} on {first}: {}",
            pages[4]
        );
        assert!(first % 2 == 1 || !["One", "Two", "Hints", "Answers"].contains(&title));
    }
    assert!(pages[6].contains("A long preface") && pages[6].contains("Preface7"));
    assert!(pages.last().unwrap().contains("#panic() *as* <typed>"));
    let bytes = desk.bytes("out/book/interior.pdf");
    assert!(has(&bytes, "/Outlines") && has(&bytes, "/Link"));
}

#[test]
fn puzzles_rise_in_effort_and_their_hints_are_true() {
    let desk = Desk::new();
    desk.book("hints = true\n[[chapter]]\ncount = 6\nlevel = 'hard'", "")
        .ok();
    let scan = desk.scan("out/book/interior.pdf");
    let puzzles = grids(&scan, Role::Puzzle).into_iter();
    let proven: Vec<_> = puzzles.map(|grid| prove(&grid.puzzle).unwrap()).collect();
    assert!(proven.iter().map(|it| grade(it).effort).is_sorted());

    let pages = texts(&desk.interior());
    let hints = pages
        .iter()
        .find(|page| page.contains("Each hint"))
        .unwrap();
    let hints: Vec<_> = hints.split("Start").skip(1).collect();
    assert_eq!(hints.len(), 6);
    for (hint, proven) in hints.into_iter().zip(proven) {
        assert!(
            hint.contains(grade(&proven).hardest.unwrap().title()),
            "{hint}"
        );
        let moves: Vec<_> = hint
            .as_bytes()
            .windows(6)
            .filter(|it| it[4] == b'=')
            .collect();
        assert!(moves.len() >= 2, "{hint}");
        for placed in moves {
            let cell = Cell::new((placed[1] - b'1').into(), (placed[3] - b'1').into());
            assert_eq!(proven.solution().get(cell).unwrap().get(), placed[5] - b'0');
        }
    }
}

#[test]
fn how_to_play_has_just_the_rules_of_the_book_in_its_language() {
    let desk = Desk::new();
    let book = "language = 'de'\nwords.answers = 'Auflösungen'\n\
                [[chapter]]\ncount = 1\nlevel = 'easy'\nrules = ['diagonal']";
    desk.book(book, "").ok();
    let text = texts(&desk.interior()).concat();
    for words in [
        "Spielregeln",
        "Diagonalen",
        "Leicht",
        "Lösung S.",
        "Auflösungen",
    ] {
        assert!(text.contains(words), "{words}");
    }
    assert!(!text.contains("Fenster") && !text.contains("Answer"));
    assert_eq!(
        grids(&desk.scan("out/book/interior.pdf"), Role::Picture).len(),
        1
    );
}

#[test]
fn a_qr_code_opens_its_own_puzzle() {
    let desk = Desk::new();
    desk.book(
        "qr = true\ntrim = '6x9in'\n[[chapter]]\ncount = 2\nlevel = 'easy'",
        "",
    )
    .ok();
    let scan = desk.scan("out/book/interior.pdf");
    let puzzles = grids(&scan, Role::Puzzle);
    let link = |grid: &&PrintedGrid| format::sudokupad_link(&Entry::from(grid.puzzle.clone()));
    let mut links: Vec<_> = puzzles.iter().map(|grid| link(grid).unwrap()).collect();
    let mut pages: Vec<_> = puzzles.iter().map(|grid| grid.page).collect();
    pages.dedup();
    let codes = pages
        .into_iter()
        .flat_map(|page| desk.interior().raster(page, 300.0).codes());
    let mut codes: Vec<_> = codes.collect();
    links.sort();
    codes.sort();
    assert_eq!(codes, links);
}

#[test]
fn small_cells_coarse_pictures_and_a_wrong_isbn_get_a_warning() {
    let desk = Desk::new();
    desk.book(&chapter("One", 1), "--no-audit").ok();
    desk.write("map.png", desk.interior().raster(1, 20.0).png());
    let book = format!(
        "printer = 'lulu'\nisbn = '3-16-148410-1'\n[[page]]\npicture = 'map.png'\n{}",
        chapter("One", 1)
    );
    let run = desk
        .book(&format!("{book}[[chapter]]\ncount = 1\nper-page = 6"), "")
        .ok();
    run.says("under 7 mm")
        .says("dpi, and needs 300")
        .says("valid ISBN");
}

#[test]
fn the_font_of_a_series_sets_the_interior_and_the_cover() {
    let desk = Desk::new();
    desk.write("series/own.ttf", other_font())
        .write("series/all.toml", "font = 'own.ttf'");
    let book = format!("printer = 'lulu'\n{}", chapter("One", 1));
    desk.book(&book, "-o plain").ok();
    desk.book(&format!("extends = 'series/all.toml'\n{book}"), "-o own")
        .ok();
    for file in ["interior.pdf", "cover.pdf"] {
        let uses_it = |folder| has(&desk.bytes(&format!("{folder}/{file}")), "NotoSans-Italic");
        assert!(uses_it("own") && !uses_it("plain"), "{file}");
    }
    desk.book(&format!("font = 'book.toml'\n{book}"), "")
        .exits(2)
        .says("the font file cannot be read")
        .says("book.toml:3");
}

#[test]
fn long_words_and_addresses_break_rather_than_enter_the_margin() {
    const ADDRESS: &str = "customerservice@examplepuzzlepress.example";
    let desk = Desk::new();
    let design = "printer = 'lulu'\ntrim = '5x8in'\nlarge-print = true\nlanguage = 'de'";
    let chapter = chapter("Fortgeschrittenenrätsel", 1);
    let page = format!("[[page]]\ntitle = 'Leserbriefadressen'\ntext = '{ADDRESS}'");
    let book = format!("{design}\nnotice = '{ADDRESS}'\n{chapter}text = '{ADDRESS}'\n{page}");
    // The build measures the margins.
    desk.book(&book, "").ok();
    let text: String = texts(&desk.interior())
        .concat()
        .split_whitespace()
        .collect();
    assert_eq!(text.matches(ADDRESS).count(), 3);
}

#[test]
fn the_first_step_fits_a_wide_page_and_is_not_confused_with_a_rules_shading() {
    for (rules, area) in [("[]", "shadedarea"), ("['diagonal']", "roundedsquares")] {
        let desk = Desk::new();
        let book =
            format!("trim = '8.25x6in'\n[[chapter]]\ncount = 1\nlevel = 'easy'\nrules = {rules}");
        desk.book(&book, "").ok();
        let text: String = desk.interior().text(4).split_whitespace().collect();
        assert!(
            text.contains("Filltheempty") && text.contains(area),
            "{text}"
        );
    }
}

#[test]
fn an_untitled_chapter_opens_with_its_number_once() {
    let desk = Desk::new();
    let untitled = "[[chapter]]\ncount = 2\nsize = 6\n";
    desk.book(&format!("{untitled}{}", chapter("Next", 2)), "")
        .ok();
    let pages = texts(&desk.interior());
    for opening in ["Chapter 1", "2Next"] {
        let opens = |page: &String| page.starts_with(opening);
        assert!(pages.iter().any(opens), "{pages:?}");
    }
    assert!(!pages.iter().any(|page| page.starts_with("1Chapter 1")));
}

#[test]
fn a_full_grid_that_is_printed_as_a_puzzle_gets_a_warning() {
    const WARNING: &str = "this grid is full";
    let desk = Desk::new();
    desk.write("a.txt", "1234341221434321\n1.....2..3.....4\n");
    let book = desk.book("[[chapter]]\nfiles = ['a.txt']\n", "").ok();
    assert_eq!(book.stderr.matches(WARNING).count(), 1, "{}", book.stderr);
    for (flags, warns) in [
        ("-o a.pdf", true),
        ("-o b.pdf --solution", false),
        ("-o a.csv", false),
    ] {
        let run = desk
            .run(&format!("sudoku-press convert a.txt {flags}"))
            .ok();
        assert_eq!(run.stderr.contains(WARNING), warns, "{flags}");
    }
}

//! Right-to-left and Indic text.

use super::{bounds, desk_with, inked, interior, page};
use crate::printout::{Letter, Printout, Raster};

const ARABIC: &str = "NotoSansArabic-Regular.ttf";
const DEVANAGARI: &str = "NotoSansDevanagari-Regular.ttf";

fn is_arabic(letter: &Letter) -> bool {
    letter
        .text
        .contains(|it| ('\u{600}'..='\u{6FF}').contains(&it))
}

/// The glyphs on the line of the first that is `wanted`, from left to right.
fn line(pages: &Printout, page: usize, wanted: impl Fn(&Letter) -> bool) -> Vec<Letter> {
    let mut letters = inked(pages, page);
    let first = letters.iter().find(|it| wanted(it)).unwrap();
    let (middle, size) = (first.bounds.center().y, first.size);
    letters.retain(|it| (it.bounds.center().y - middle).abs() < 0.7 * size);
    letters.sort_by(|a, b| a.bounds.x0.total_cmp(&b.bounds.x0));
    letters
}

fn text(letters: &[Letter]) -> String {
    letters.iter().map(|it| it.text.as_str()).collect()
}

#[test]
#[ignore = "needs fonts-noto-core"]
fn a_png_has_the_shapes_of_the_pdf() {
    let desk = desk_with(&[DEVANAGARI, ARABIC]);
    for (font, title) in [(DEVANAGARI, "हिन्दी पहेली क्रिया"), (ARABIC, "سُودُوكُو الأسبوع")]
    {
        let flags = format!("--title '{title}' --font {font} --date ''");
        let letters = inked(&page(&desk, &flags), 1);
        let size = letters[0].size;
        let in_pdf = bounds(letters.iter().take_while(|it| it.size == size)).size();

        desk.run(&format!("sudoku-press convert a.txt -o a.png {flags}"))
            .ok();
        let png = Raster::of_png(&desk.bytes("a.png"));
        let is_dark = |&(x, y): &(usize, usize)| png.at(x, y)[0] < 128;
        let row = |y| (0..png.width).map(move |x| (x, y)).filter(is_dark);
        let above_grid = (0..).take_while(|&y| row(y).count() < png.width * 9 / 10);
        let dots = above_grid
            .flat_map(row)
            .map(|(x, y)| kurbo::Rect::new(x as f64, y as f64, x as f64 + 1.0, y as f64 + 1.0));
        let in_png = dots.reduce(|a, b| a.union(b)).unwrap().size();
        let ratio = (in_png.width / in_png.height) / (in_pdf.width / in_pdf.height);
        assert!((ratio - 1.0).abs() < 0.03, "{title}: {in_png} and {in_pdf}");
    }
}

#[test]
#[ignore = "needs fonts-noto-core"]
fn a_paragraph_runs_from_the_right_margin_with_its_date_as_typed() {
    let pages = interior(&desk_with(&[ARABIC]), "26-arabic.toml");
    let first = line(&pages, 5, is_arabic);
    assert!(text(&first).starts_with(".2027-03-31"), "{}", text(&first));
    let margin = pages.size(5).0 - bounds(&first).x1;
    assert!((45.0..55.0).contains(&margin), "{margin}");
}

#[test]
#[ignore = "needs fonts-noto-core"]
fn a_date_keeps_its_order_beside_an_author() {
    let desk = desk_with(&[ARABIC]);
    for date in ["2027-03-31", "31 March 2027"] {
        let sheet = page(
            &desk,
            &format!("--author 'دار المثال' --date '{date}' --font {ARABIC}"),
        );
        let byline = text(&line(&sheet, 1, is_arabic));
        assert!(byline.ends_with(&date.replace(' ', "")), "{byline}");
    }
}

#[test]
#[ignore = "needs fonts-noto-core"]
fn a_translated_book_keeps_its_numbers_at_the_edge_and_its_letters_joined() {
    let desk = desk_with(&[ARABIC]);
    let book = format!(
        "title = 'سودوكو'\nauthor = 'محمد'\nlanguage = 'ar'\nfont = '{ARABIC}'\nwords.logic = 'لا تخمن.'\n{}title = 'سهل'",
        desk.text("kdp.toml").replace("title = \"Paperback\"", "")
    );
    desk.write("b.toml", book);
    let pages = interior(&desk, "b.toml");
    let head = text(&line(&pages, 11, is_arabic));
    assert!(head.ends_with("11"), "{head}");

    let cover = Printout::of(desk.bytes("out/cover.pdf"));
    for pair in line(&cover, 1, |it| it.text == "ح").windows(2) {
        let (gap, size) = (pair[1].bounds.x0 - pair[0].bounds.x1, pair[0].size);
        assert!(gap < 0.01 * size || gap > 3.0 * size, "{pair:?}");
    }
}

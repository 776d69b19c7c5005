//! Covers, measured in the PDFs that `book` writes.

use kurbo::Rect;

use crate::printout::{Printout, Raster};
use crate::support::{CLASSIC, Desk, Run};

const INCH: f64 = 72.0;
const BLEED: f64 = 0.125 * INCH;
const KDP: &str = "title = \"Sudoku for the Train\"\nprinter = \"kdp\"\n";

/// Builds a book with these keys and so many small puzzles, one to a page.
fn build(desk: &Desk, keys: &str, puzzles: usize) -> Run {
    let chapter = format!("[[chapter]]\ncount = {puzzles}\nsize = 4\nper-page = 1\n");
    desk.write("book.toml", format!("seed = 1\n{keys}\n{chapter}"));
    desk.run("sudoku-press book book.toml -o out --no-audit --relock")
}

fn printout(desk: &Desk, name: &str) -> Printout {
    Printout::of(desk.bytes(&format!("out/{name}.pdf")))
}

fn cover(keys: &str, puzzles: usize) -> Printout {
    let desk = Desk::new();
    build(&desk, keys, puzzles).ok();
    printout(&desk, "cover")
}

fn spine_text(cover: &Printout) -> String {
    let letters = cover.letters(1).into_iter();
    letters
        .filter(|it| it.is_turned)
        .map(|it| it.text)
        .collect()
}

/// A red PNG of this many pixels.
fn red(width: usize, height: usize) -> Vec<u8> {
    let pixels = vec![[255, 0, 0]; width * height];
    Raster {
        width,
        height,
        pixels,
    }
    .png()
}

/// Checks KDP's rules for text and for the barcode, on a trim of this width in inches.
#[track_caller]
fn assert_safe(cover: &Printout, trim: f64) {
    let (width, height) = cover.size(1);
    let (back_fold, front_fold) = (BLEED + trim * INCH, width - BLEED - trim * INCH);
    let (top, bottom) = (BLEED, height - BLEED);
    let back = Rect::new(BLEED, top, back_fold, bottom).inset(-0.25 * INCH);
    let front = Rect::new(front_fold, top, width - BLEED, bottom).inset(-0.25 * INCH);
    let spine = Rect::new(back_fold, back.y0, front_fold, back.y1).inset((-0.0625 * INCH, 0.0));
    let barcode = Rect::new(back.x1 - 2.0 * INCH, back.y1 - 1.2 * INCH, back.x1, back.y1);
    for letter in cover.letters(1).iter().filter(|it| it.text != " ") {
        let is_inside = [back, spine, front]
            .iter()
            .any(|it| it.contains_rect(letter.bounds));
        assert!(is_inside && !barcode.overlaps(letter.bounds), "{letter:?}");
        assert!(letter.size > 6.99, "{letter:?}");
    }
    let raster = cover.raster(1, 18.0);
    let dots = barcode.scale_from_origin(18.0 / INCH).trunc();
    for x in dots.x0 as usize..dots.x1 as usize {
        for y in dots.y0 as usize..dots.y1 as usize {
            assert_eq!(
                raster.at(x, y),
                [255; 3],
                "in the barcode's area at {x}, {y}"
            );
        }
    }
}

#[test]
fn the_sheet_follows_printer_paper_and_page_count() {
    type Spine = fn(f64) -> f64;
    let cases: [(&str, Spine); 4] = [
        ("printer = 'kdp'", |pages| pages * 0.002252),
        ("printer = 'kdp'\npaper = 'cream'", |pages| pages * 0.0025),
        ("printer = 'lulu'", |pages| pages / 444.0 + 0.06),
        ("printer = 'ingram'\ncover.spine-width = '0.3in'", |_| 0.3),
    ];
    for (keys, spine) in cases {
        let desk = Desk::new();
        build(&desk, &format!("title = 'T'\ntrim = '5x8in'\n{keys}"), 30).ok();
        let pages = printout(&desk, "interior").page_count() as f64;
        let cover = printout(&desk, "cover");
        let (width, height) = cover.size(1);
        assert_eq!((cover.page_count(), height / INCH), (1, 8.25), "{keys}");
        assert!(
            (width / INCH - 10.25 - spine(pages)).abs() < 1e-4,
            "{keys}: {width}"
        );
    }
}

#[test]
fn the_built_in_design() {
    let desk = Desk::new();
    let keys = "subtitle = 'A puzzle for every stop'\nauthor = 'Example Press'\n\
                series = 'Travel Puzzles'\nvolume = 3\n\
                [cover]\nblurb = 'Fresh puzzles for the journey.'\ntagline = 'Easy to hard'\n\
                spine-width = '0.5in'\n";
    let pages = "[[page]]\ntext = 'Notes'\n".repeat(20);
    let book = format!("{KDP}{keys}{pages}[[chapter]]\nfiles = ['a.sud']\n");
    desk.write("a.sud", CLASSIC).write("book.toml", book);
    desk.run("sudoku-press book book.toml -o out").ok();
    let cover = printout(&desk, "cover");
    assert_safe(&cover, 6.0);
    cover.raster(1, 30.0).assert_snapshot("cover");
}

#[test]
fn the_spine_has_text_only_where_the_printer_allows_it() {
    let keys = format!("{KDP}author = 'Example Press'\nvolume = 2\n");
    assert_eq!(spine_text(&cover(&keys, 40)), "");
    for (puzzles, words) in [(76, "SUDOKU FOR THE TRAIN"), (130, "Sudoku for the Train")] {
        let cover = cover(&keys, puzzles);
        assert!(
            spine_text(&cover).starts_with(words),
            "{}",
            spine_text(&cover)
        );
        assert_safe(&cover, 6.0);
    }
}

#[test]
fn any_title_fits_any_trim_as_typed() {
    let long = "Large Print Sudoku for Long Winter Evenings by the Fire, with Hints and Answers";
    let blurb = "A sentence of a blurb that goes on. ".repeat(20);
    for (title, width, height) in [
        ("X", 8.5, 8.5),
        (long, 5.0, 8.0),
        (long, 8.25, 6.0),
        ("Riesensudokurätselsammlungsjubiläumsausgabe", 4.0, 6.0),
        (r"50% off_#1 & {co} \ $x$ <b> Судоку και", 8.5, 11.0),
    ] {
        let keys = format!(
            "title = '{title}'\nsubtitle = '{title}'\nauthor = '{title}'\nseries = '{title}'\n\
             printer = 'kdp'\ntrim = '{width}x{height}in'\ncover.blurb = '{blurb}'"
        );
        let cover = cover(&keys, 20);
        assert!(
            cover
                .text(1)
                .replace(' ', "")
                .contains(&title.replace(' ', "")),
            "{title}"
        );
        assert_safe(&cover, width);
    }
}

#[test]
fn a_blurb_that_cannot_fit_stops_the_build() {
    let desk = Desk::new();
    let keys = format!("{KDP}cover.blurb = '{}'", "Many words. ".repeat(2000));
    build(&desk, &keys, 20)
        .exits(2)
        .says("the blurb is too long to fit");
    assert!(!desk.has("out/cover.pdf"));
}

#[test]
fn every_colour_is_cmyk_within_ingrams_limit() {
    for color in ["navy", "#200028"] {
        let keys = format!("{KDP}cover.color = '{color}'");
        let content = cover(&keys, 20).content(1).replace('/', " /");
        let words: Vec<&str> = content.split_whitespace().collect();
        for other in ["rg", "RG", "g", "G", "scn", "SCN", "gs"] {
            assert!(!words.contains(&other), "{color}: {other}");
        }
        let inks = words.windows(5).filter(|it| ["k", "K"].contains(&it[4]));
        let total = |it: &[&str]| it[..4].iter().map(|ink| ink.parse::<f64>().unwrap()).sum();
        let wettest = inks.map(total).fold(0.0, f64::max);
        assert!((2.0..=2.4).contains(&wettest), "{color}: {wettest}");
    }
}

#[test]
fn a_picture_goes_where_its_proportions_suggest() {
    let desk = Desk::new();
    desk.write("front.png", red(61, 92))
        .write("whole.png", red(123, 92));
    for (name, is_on_back) in [("front", false), ("whole", true)] {
        let keys = format!("{KDP}cover.picture = '{name}.png'\ncover.text = false");
        build(&desk, &keys, 20).ok().says("has 10 dpi");
        let cover = printout(&desk, "cover");
        let raster = cover.raster(1, 18.0);
        assert_eq!(raster.at(raster.width - 1, 0), [255, 0, 0]);
        assert_eq!(raster.at(0, 0) == [255, 0, 0], is_on_back);
        assert_eq!(cover.text(1), "");
        assert_safe(&cover, 6.0);
    }
}

#[test]
fn a_picture_of_300_dpi_takes_our_text_without_a_warning() {
    let desk = Desk::new();
    desk.write("front.png", red(1238, 1875));
    let keys = format!("{KDP}trim = '4x6in'\ncover.picture = 'front.png'");
    let run = build(&desk, &keys, 20).ok();
    assert!(!run.stderr.contains("cover picture"), "{run}");
    assert!(printout(&desk, "cover").text(1).contains("Sudoku"));
    desk.write("front.png", red(100, 100));
    build(&desk, &keys, 20)
        .ok()
        .says("cropped")
        .says("1238 by 1875 pixels");
}

#[test]
fn the_guide_has_the_size_of_the_cover_and_says_so() {
    let desk = Desk::new();
    build(&desk, &format!("{KDP}cover.guide = true"), 20).ok();
    let guide = printout(&desk, "cover-guide");
    let (width, _) = printout(&desk, "cover").size(1);
    assert_eq!(guide.size(1), (width, 9.25 * INCH));
    assert!(
        guide
            .text(1)
            .contains(&format!("{:.3} × 9.250 in", width / INCH))
    );
}

#[test]
fn a_template_that_makes_the_wrong_sheet_fails() {
    let desk = Desk::new();
    desk.write("mine/cover.typ", "#sys.inputs.title");
    let keys = format!("{KDP}cover.template = 'mine/cover.typ'");
    build(&desk, &keys, 20)
        .exits(1)
        .says("the cover must be one page of");
}

#[test]
#[ignore = "needs qpdf"]
fn cover_and_guide_pass_qpdf() {
    let desk = Desk::new();
    build(&desk, &format!("{KDP}cover.guide = true"), 20).ok();
    desk.run("qpdf --check out/cover.pdf").ok();
    desk.run("qpdf --check out/cover-guide.pdf").ok();
}

//! Each binding's limits, and its cover against the printers' figures.

use kurbo::Rect;

use super::has;
use crate::printout::Printout;
use crate::support::{Desk, Run};

const INCH: f64 = 72.0;
const MM: f64 = 1.0 / 25.4;
pub(super) const THEMES: [&str; 5] = ["classic", "elegant", "newsstand", "calm", "playful"];

impl Desk {
    /// Builds a book of so many pages, before its printer rounds that up, with a cover of these keys.
    pub(super) fn of_pages(&self, keys: &str, pages: usize) -> Run {
        let filler = "[[page]]\ntext = 'Notes'\n".repeat(pages - 2);
        self.book(&format!("front-matter = false\ncompact = true\n{keys}\n{filler}[[chapter]]\ncount = 2\nsize = 4\nper-page = 2"), "")
    }

    pub(super) fn cover(&self) -> Printout {
        Printout::of(self.bytes("out/book/cover.pdf"))
    }
}

#[test]
fn each_sheet_has_the_size_that_its_printer_gives() {
    for (keys, pages, (width, height)) in [
        (
            "printer = 'kdp'\nbinding = 'hardcover'\npaper = 'cream'",
            76,
            (13.954, 10.417),
        ),
        (
            "printer = 'kdp'\nbinding = 'hardcover'",
            200,
            (14.214, 10.417),
        ),
        (
            "printer = 'lulu'\nbinding = 'hardcover'\ntrim = 'letter'",
            86,
            (19.25, 12.75),
        ),
        (
            "printer = 'lulu'\nbinding = 'hardcover'",
            170,
            (14.4375, 10.75),
        ),
        ("printer = 'lulu'\nbinding = 'coil'", 4, (12.25, 9.25)),
        ("printer = 'lulu'\nbinding = 'saddle'", 8, (12.25, 9.25)),
        ("printer = 'ingram'", 63, (12.375, 9.25)),
    ] {
        let desk = Desk::new();
        let run = desk.of_pages(keys, pages).ok();
        assert_eq!(
            run.stderr.contains("is an estimate"),
            keys.contains("ingram"),
            "{run}"
        );
        let size = desk.cover().size(1);
        assert!(
            (size.0 / INCH - width).hypot(size.1 / INCH - height) < 0.001,
            "{keys}: {size:?}"
        );
    }
}

#[test]
fn every_theme_keeps_its_text_off_hinges_wraps_coils_and_barcodes() {
    // In inches: the wrap, the front's width, text's distance from the spine and from other edges,
    // and the barcode's from the spine and from the foot, and its height.
    let cases = [
        (
            "printer = 'kdp'\ntrim = '5x8in'",
            0.125,
            5.0,
            [0.25, 0.25],
            [0.25, 0.25, 1.2],
        ),
        (
            "printer = 'kdp'\ntrim = '8.25x6in'",
            0.125,
            8.25,
            [0.25, 0.25],
            [0.25, 0.25, 1.2],
        ),
        (
            "printer = 'kdp'\nbinding = 'hardcover'",
            15.0 * MM,
            6.0 + 5.0 * MM,
            [10.0 * MM, 0.125],
            [10.0 * MM + 0.25, 0.375, 1.585],
        ),
        (
            "printer = 'lulu'\nbinding = 'hardcover'",
            0.75,
            6.125,
            [0.75, 0.7],
            [0.75, 0.75, 1.2],
        ),
        (
            "printer = 'lulu'\nbinding = 'coil'\ntrim = '7.5x7.5in'",
            0.125,
            7.5,
            [0.5, 0.5],
            [0.625, 0.5, 1.2],
        ),
    ];
    let texts = "subtitle = 'With hints and answers for every one'\nauthor = 'Ada Example and Friends'\nseries = 'The Long Evenings'\nvolume = 12\n\
                 large-print = false\ncover.blurb = 'Fresh puzzles for the journey, each with exactly one solution.'";
    for theme in THEMES {
        for (keys, wrap, front, [hinge, edge], [from_spine, from_foot, tall]) in cases {
            let desk = Desk::new();
            desk.of_pages(&format!("theme = '{theme}'\n{keys}\n{texts}"), 76)
                .ok();
            let cover = desk.cover();
            let (width, height) = (cover.size(1).0 / INCH, cover.size(1).1 / INCH);
            let (fold, foot) = (wrap + front, height - wrap);
            let back = Rect::new(wrap + edge, wrap + edge, fold - hinge, foot - edge);
            let front = Rect::new(width - back.x1, back.y0, width - back.x0, back.y1);
            let spine = Rect::new(fold + 0.0625, back.y0, width - fold - 0.0625, back.y1);
            let barcode = Rect::new(
                fold - from_spine - 2.0,
                foot - from_foot - tall,
                fold - from_spine,
                foot - from_foot,
            );
            let letters = cover.letters(1);
            assert!(letters.len() > 100);
            for letter in letters.iter().filter(|it| it.text != " ") {
                let bounds = letter.bounds.scale_from_origin(1.0 / INCH);
                let is_safe = [back, spine, front]
                    .iter()
                    .any(|it| it.contains_rect(bounds));
                assert!(
                    is_safe && !barcode.overlaps(bounds) && letter.size > 6.99,
                    "{theme} {keys}: {letter:?}"
                );
            }
            let (raster, dots) = (
                cover.raster(1, 18.0),
                barcode.scale_from_origin(18.0).trunc(),
            );
            let is_white =
                |x| (dots.y0 as usize..dots.y1 as usize).all(|y| raster.at(x, y) == [255; 3]);
            assert!(
                (dots.x0 as usize..dots.x1 as usize).all(is_white),
                "{theme} {keys}"
            );
        }
    }
}

#[test]
fn a_named_binding_is_refused_outside_its_limits() {
    for (keys, pages, why) in [
        (
            "printer = 'kdp'\nbinding = 'hardcover'",
            30,
            "a hardcover at KDP needs 76",
        ),
        (
            "printer = 'kdp'\nbinding = 'hardcover'\ntrim = 'letter'",
            80,
            "no hardcover of 8.5x11in",
        ),
        (
            "printer = 'kdp'\nbinding = 'coil'",
            30,
            "KDP does not make a coil binding",
        ),
        (
            "printer = 'ingram'\nbinding = 'hardcover'",
            30,
            "no measures",
        ),
        (
            "printer = 'lulu'\nbinding = 'saddle'",
            49,
            "takes at most 48",
        ),
        ("printer = 'lulu'\nbinding = 'paperback'", 20, "needs 32"),
    ] {
        Desk::new()
            .of_pages(keys, pages)
            .exits(2)
            .says(why)
            .says("| binding = ");
    }
    let run = Desk::new()
        .of_pages("printer = 'lulu'", 20)
        .ok()
        .says("needs 32-800");
    assert!(run.stdout.contains("refuses puzzle books"));
}

#[test]
fn a_saddle_stitch_has_its_pages_in_fours_and_a_coil_its_gutter() {
    let desk = Desk::new();
    desk.of_pages("printer = 'lulu'\nbinding = 'saddle'", 5)
        .ok();
    assert_eq!(desk.interior().page_count(), 8);
    let audit = |binding| {
        desk.run(&format!(
            "sudoku-press audit out/book/interior.pdf --printer lulu --binding {binding}"
        ))
    };
    audit("saddle").ok();
    assert!(audit("coil").exits(1).stdout.contains("needs 0.875 in"));
    desk.of_pages("printer = 'lulu'\nbinding = 'coil'", 5).ok();
    audit("coil").ok();
    assert!(audit("saddle").exits(1).stdout.contains("in fours"));
}

#[test]
fn a_book_for_home_has_a_cover_if_it_describes_one() {
    let desk = Desk::new();
    desk.of_pages("", 4).ok();
    assert!(!desk.has("out/book/cover.pdf"));
    desk.of_pages("cover.blurb = 'For Gran'", 4).ok();
    assert_eq!(
        (desk.cover().page_count(), desk.cover().size(2)),
        (2, desk.interior().size(1))
    );
    desk.of_pages("booklet = true\ncover.color = 'red'", 4).ok();
    assert_eq!(
        (desk.cover().page_count(), desk.cover().size(1)),
        (1, desk.interior().size(1))
    );
    // Such a book built before it could have a cover.
    let long = format!("cover.blurb = '{}'", "Many words. ".repeat(3000));
    desk.of_pages(&long, 4).ok().says("the book has no cover");
    desk.of_pages(&format!("{long}\ncover.print = true"), 4)
        .exits(2);
}

#[test]
fn a_book_that_is_bound_on_the_right_is_mirrored() {
    let desk = Desk::new();
    let left_edge = |page| {
        desk.interior()
            .letters(page)
            .iter()
            .map(|it| it.bounds.x0)
            .fold(f64::MAX, f64::min)
    };
    let title_is_on_the_left = || {
        let (cover, largest) = (
            desk.cover(),
            |a: &crate::printout::Letter, b: &crate::printout::Letter| a.size.total_cmp(&b.size),
        );
        cover
            .letters(1)
            .into_iter()
            .max_by(largest)
            .unwrap()
            .bounds
            .x0
            < cover.size(1).0 / 2.0
    };
    let book = "printer = 'kdp'\nlanguage = 'he'\nwords.easy = 'Kal'\n[[chapter]]\ncount = 20\nsize = 6\nper-page = 1";
    desk.book(book, "").ok().says("is bound on the left");
    assert!(left_edge(7) > left_edge(8) + 10.0 && !title_is_on_the_left());
    desk.book(&format!("theme = 'classic'\n{book}"), "").ok();
    assert!(left_edge(8) > left_edge(7) + 10.0 && title_is_on_the_left());
    assert!(has(&desk.bytes("out/book/interior.pdf"), "R2L"));
    desk.run("sudoku-press audit out/book/interior.pdf --printer kdp")
        .ok();
}

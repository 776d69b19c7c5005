//! The PDFs against the printers' published figures, measured without the library's own tables.

use super::{chapter, has, smallest_type};
use crate::printout::Printout;
use crate::support::Desk;

const INCH: f64 = 72.0;

/// The blank paper at the inside, outside, top and bottom of the trimmed page, in inches.
fn margins(pdf: &Printout, page: usize, bleed: f64) -> Option<[f64; 4]> {
    let raster = pdf.raster(page, INCH as f32);
    let inked = (0..raster.pixels.len()).filter(|&at| raster.pixels[at] != [255; 3]);
    let (xs, ys): (Vec<_>, Vec<_>) = inked
        .map(|at| (at % raster.width, at / raster.width))
        .unzip();
    let (left, right) = (*xs.iter().min()?, raster.width - 1 - xs.iter().max()?);
    let (top, bottom) = (*ys.iter().min()?, raster.height - 1 - ys.iter().max()?);
    let (inside, outside) = if page % 2 == 1 {
        (left, right)
    } else {
        (right, left)
    };
    Some([inside, outside, top, bottom].map(|pixels| pixels as f64 / INCH - bleed))
}

#[track_caller]
fn assert_margins(pdf: &Printout, pages: impl Iterator<Item = usize>, bleed: f64, least: [f64; 4]) {
    for (page, found) in pages.filter_map(|page| Some((page, margins(pdf, page, bleed)?))) {
        assert!(
            found
                .iter()
                .zip(least)
                .all(|(found, least)| *found >= least),
            "{page}: {found:?}"
        );
    }
}

#[track_caller]
fn assert_size((width, height): (f64, f64), inches: (f64, f64)) {
    let off = (width / INCH - inches.0).abs() + (height / INCH - inches.1).abs();
    assert!(
        off < 0.001,
        "{} x {}, not {inches:?}",
        width / INCH,
        height / INCH
    );
}

/// The operands of every use of these operators.
fn operands(pdf: &Printout, operators: &[&str], count: usize) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    for content in (1..=pdf.page_count()).map(|page| pdf.content(page)) {
        let words: Vec<_> = content.split_whitespace().map(str::to_owned).collect();
        let uses = words
            .windows(count + 1)
            .filter(|it| operators.contains(&&*it[count]));
        found.extend(uses.map(|it| it[..count].to_vec()));
    }
    found
}

/// What every press asks for: fonts inside, black ink alone, and nothing for the screen.
fn assert_fit_for_a_press(desk: &Desk) {
    let (bytes, pdf) = (desk.bytes("out/book/interior.pdf"), desk.interior());
    assert_eq!(pdf.page_count() % 2, 0);
    assert!(smallest_type(&pdf) >= 7.0);
    let widths = operands(&pdf, &["w"], 1);
    assert!(
        !widths.is_empty()
            && widths
                .iter()
                .all(|it| it[0].parse::<f64>().unwrap() >= 0.75)
    );
    let inks = operands(&pdf, &["k", "K"], 4);
    assert!(!inks.is_empty() && inks.iter().all(|ink| ink[..3] == ["0", "0", "0"]));
    assert_eq!(
        operands(&pdf, &["g", "G", "rg", "RG", "cs", "CS"], 0).len(),
        0
    );
    let count = |name: &str| {
        bytes
            .windows(name.len())
            .filter(|it| *it == name.as_bytes())
            .count()
    };
    assert!(count("/FontFile") > 0 && count("/FontFile") == count("/FontName"));
    for name in ["/Annots", "/Outlines", "/SMask", "/Encrypt"] {
        assert!(!has(&bytes, name), "{name}");
    }
}

fn cover_size(desk: &Desk) -> (f64, f64) {
    let cover = Printout::of(desk.bytes("out/book/cover.pdf"));
    assert_eq!(cover.page_count(), 1);
    cover.size(1)
}

fn small_book(keys: &str) -> String {
    format!(
        "hints = true\n{keys}\n{}rules = ['diagonal']\nper-page = 1",
        chapter("One", 16)
    )
}

#[test]
fn kdp() {
    let desk = Desk::new();
    let tight =
        "margins = { inside = '0.375in', outside = '0.25in', top = '0.25in', bottom = '0.25in' }";
    desk.book(
        &small_book(&format!("printer = 'kdp'\npaper = 'cream'\n{tight}")),
        "",
    )
    .ok();
    let pdf = desk.interior();
    let pages = pdf.page_count();
    (1..=pages).for_each(|page| assert_size(pdf.size(page), (6.0, 9.0)));
    assert_margins(&pdf, 1..=pages, 0.0, [0.375, 0.25, 0.25, 0.25]);
    assert_fit_for_a_press(&desk);
    assert_size(cover_size(&desk), (12.25 + pages as f64 * 0.0025, 9.25));
}

#[test]
fn the_inside_margin_at_kdp_widens_past_150_pages() {
    let desk = Desk::new();
    let book = |count, keys: &str| {
        let keys = format!("printer = 'kdp'\nfront-matter = false\nanswers-per-page = 12\n{keys}");
        format!("{keys}\n{}per-page = 1", chapter("One", count))
    };
    let mut inside = Vec::new();
    for (count, pages, least) in [(135, 150, 0.375), (136, 152, 0.5)] {
        desk.book(&book(count, ""), "--no-audit").ok();
        let pdf = desk.interior();
        assert_eq!(pdf.page_count(), pages);
        assert_margins(
            &pdf,
            [1, 2, 3, 140, 141].into_iter(),
            0.0,
            [least, 0.25, 0.25, 0.25],
        );
        assert_size(cover_size(&desk), (12.25 + pages as f64 * 0.002252, 9.25));
        inside.push(margins(&pdf, 3, 0.0).unwrap()[0]);
    }
    assert!((inside[1] - inside[0] - 0.125).abs() < 0.02, "{inside:?}");
    desk.book(&book(136, "margins.inside = '0.4in'"), "")
        .exits(2)
        .says("KDP needs 0.5in");
}

#[test]
fn lulu() {
    let desk = Desk::new();
    desk.book(&small_book("printer = 'lulu'\ntrim = '5.5x8.5in'"), "")
        .ok();
    let pdf = desk.interior();
    let pages = pdf.page_count();
    (1..=pages).for_each(|page| assert_size(pdf.size(page), (5.75, 8.75)));
    assert_margins(&pdf, 1..=pages, 0.125, [0.7, 0.5, 0.5, 0.5]);
    assert_fit_for_a_press(&desk);
    assert_size(
        cover_size(&desk),
        (11.25 + pages as f64 / 444.0 + 0.06, 8.75),
    );
}

#[test]
fn ingram() {
    let desk = Desk::new();
    let run = desk.book(&small_book("printer = 'ingram'"), "").ok();
    run.says("is an estimate").says("spine-width");
    assert!(desk.has("out/book/cover.pdf"));
    let pdf = desk.interior();
    assert_margins(&pdf, 1..pdf.page_count(), 0.0, [0.5; 4]);
    assert_eq!(margins(&pdf, pdf.page_count(), 0.0), None);
    assert_fit_for_a_press(&desk);

    let keys = "printer = 'ingram'\ncover = { spine-width = '0.1in', guide = true }";
    desk.book(&small_book(keys), "--no-audit").ok();
    assert_size(cover_size(&desk), (12.35, 9.25));
    assert_size(
        Printout::of(desk.bytes("out/book/cover-guide.pdf")).size(1),
        (12.35, 9.25),
    );
}

#[test]
fn the_way_out_of_too_few_pages_is_exact() {
    let desk = Desk::new();
    let book = |count, more| format!("printer = 'kdp'\n{}{more}", chapter("One", count));
    let refusal = desk.book(&book(18, ""), "").exits(2);
    refusal.says("18 pages, and KDP needs 24: add 9 puzzles or set per-page = 1");
    assert!(!desk.has("out") && !desk.has("book.lock"));
    desk.book(&book(26, ""), "").exits(2).says("add 1 puzzle");
    desk.book(&book(18, "per-page = 1"), "--no-audit").ok();
    desk.book(&book(27, ""), "--no-audit").ok();
}

#[test]
fn the_checklist_says_what_to_enter_at_each_printer() {
    let desk = Desk::new();
    let lists = [
        "printer = 'kdp'\npaper = 'cream'\nvolume = 2",
        "printer = 'lulu'",
        "printer = 'ingram'",
        "booklet = true",
    ]
    .map(|keys| {
        let run = desk
            .book(
                &format!("{keys}\nper-page = 1\n{}", chapter("A", 24)),
                "--checklist --no-audit",
            )
            .ok();
        run.stdout[run.stdout.find("At ").unwrap()..].to_owned()
    });
    insta::assert_snapshot!(lists.concat());
}

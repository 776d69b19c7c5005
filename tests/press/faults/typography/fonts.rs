//! `--font` in every target.

use super::{bounds, desk_with, inked, interior, page};
use crate::faults::desk;
use crate::printout::{Letter, Printout, Raster};
use crate::support::{Desk, other_font};

const REGULAR: &str = "EBGaramond12-Regular.otf";
/// It has only old-style figures.
const BOLD: &str = "EBGaramond12-Bold.otf";

fn holds(file: &[u8], words: &str) -> bool {
    String::from_utf8_lossy(file).contains(words)
}

#[track_caller]
fn assert_reads_back(desk: &Desk, pdf: &str) {
    let line = |file| {
        desk.run(&format!("sudoku-press convert {file} --to line"))
            .ok()
            .stdout
    };
    assert_eq!(line(pdf)[..81], line("a.txt")[..81]);
}

/// Among the digits of each size, all are as high as the rest.
#[track_caller]
fn assert_lining(letters: &[Letter]) {
    let digits: Vec<_> = (letters.iter())
        .filter(|it| it.text.parse::<u8>().is_ok())
        .collect();
    assert!(digits.len() > 16);
    for digit in digits {
        let height = digit.bounds.height() / digit.size;
        let is_hanging_or_small = !(0.62..0.69).contains(&height);
        assert!(!is_hanging_or_small, "{digit:?}");
    }
}

#[test]
fn every_drawing_takes_a_font_that_has_no_bold() {
    let desk = desk();
    desk.write("own.ttf", other_font());
    for (flags, name) in [
        ("--to pdf", "NotoSans-Italic"),
        ("--to pdf --bare", "NotoSans-Italic"),
        ("--to svg", "Nota Bene"),
        ("--to svg --title Monday", "Nota Bene"),
        ("--to svg --bare", "Nota Bene"),
        ("--to tex", r"\fontspec{NotoSans-Italic}"),
        ("--to tex --fragment", r"\fontspec{NotoSans-Italic}"),
        ("--to tikz", r"\fontspec{NotoSans-Italic}"),
    ] {
        let run = desk
            .run(&format!(
                "sudoku-press convert a.txt -o out --solution --font own.ttf {flags}"
            ))
            .ok();
        let file = desk.bytes("out");
        assert!(
            holds(&file, name) && !holds(&file, "NotoSans-Bold"),
            "{flags}"
        );
        assert_eq!(
            run.stderr.contains("lualatex"),
            name.contains("fontspec"),
            "{run}"
        );
    }
    for flags in ["--bare", "--title ' '"] {
        let png = |font| {
            desk.run(&format!(
                "sudoku-press convert a.txt -o a.png --dpi 30 {flags} {font}"
            ))
            .ok();
            desk.bytes("a.png")
        };
        assert!(png("") != png("--font own.ttf"), "{flags}");
    }
}

#[test]
fn without_a_bold_the_givens_of_an_answer_are_still_heavier_and_read_back() {
    let desk = desk();
    desk.write("own.ttf", other_font());
    let answer = page(&desk, "--bare --solution --font own.ttf");
    assert!(answer.content(1).contains("2 Tr"));
    assert!(
        !page(&desk, "--bare --font own.ttf")
            .content(1)
            .contains("2 Tr")
    );
    assert_reads_back(&desk, "a.pdf");

    assert!(
        page(&desk, "--answers --font own.ttf")
            .content(2)
            .contains("2 Tr")
    );
    let audit = desk.run("sudoku-press audit a.pdf").ok();
    assert!(audit.stdout.contains("1 answer"), "{audit}");
    desk.write(
        "b.toml",
        "title = 'T'\nfont = 'own.ttf'\n[[chapter]]\nfiles = ['a.txt']",
    );
    interior(&desk, "b.toml");
}

#[test]
#[ignore = "needs fonts-ebgaramond"]
fn grids_have_lining_figures_in_the_middle_of_their_cells() {
    let desk = desk_with(&[REGULAR, BOLD]);
    for fonts in [
        format!("--font {REGULAR}"),
        format!("--font {REGULAR} --font {BOLD}"),
    ] {
        for form in ["--bare", "--date ''"] {
            assert_lining(&inked(&page(&desk, &format!("{fonts} {form} --solution")), 1)[..]);
            page(&desk, &format!("{fonts} {form}"));
            assert!(holds(&desk.bytes("a.pdf"), "EBGaramond12-Regular"));
            assert_reads_back(&desk, "a.pdf");
        }
        let grid = page(&desk, &format!("{fonts} --bare --solution"));
        let middle =
            bounds(&inked(&grid, 1)).center() - (grid.size(1).0 / 2.0, grid.size(1).1 / 2.0);
        assert!(middle.x.abs() < 0.5 && middle.y.abs() < 0.5, "{middle}");
    }
}

#[test]
#[ignore = "needs fonts-ebgaramond"]
fn a_books_labels_and_its_cover_have_lining_figures() {
    let desk = desk_with(&[REGULAR, BOLD]);
    let keys = format!("font = ['{REGULAR}', '{BOLD}']\ncover.tagline = ''\n");
    desk.write("b.toml", keys + &desk.text("kdp.toml"));
    let pages = interior(&desk, "b.toml");
    let is_puzzle = |page: &usize| pages.text(*page).contains("Answer p.");
    assert_lining(&inked(&pages, (1..).find(is_puzzle).unwrap()));
    assert_lining(&inked(&Printout::of(desk.bytes("out/cover.pdf")), 1));
}

#[test]
#[ignore = "needs fonts-ebgaramond and fonts-noto-core"]
fn a_font_that_grids_cannot_take_is_named() {
    let desk = desk_with(&[BOLD, "NotoSansHebrew-Regular.ttf"]);
    let convert = |flags: &str| {
        desk.run(&format!("sudoku-press convert a.txt -o a.pdf {flags}"))
            .ok()
    };
    convert(&format!("--font {BOLD}")).says("has no lining figures");
    convert("--font NotoSansHebrew-Regular.ttf --bare").says("Noto Sans Hebrew has no `0`");
    assert_eq!(convert("--font NotoSansHebrew-Regular.ttf").stderr, "");
}

#[test]
#[ignore = "needs fonts-ebgaramond, fonts-noto-core and rsvg-convert"]
fn an_svg_shows_what_the_png_does() {
    let desk = desk_with(&[
        REGULAR,
        "NotoSansDevanagari-Regular.ttf",
        "NotoSansArabic-Regular.ttf",
    ]);
    for flags in [
        "--font EBGaramond12-Regular.otf --solution --title 'Oma´s 123'",
        "--font NotoSansDevanagari-Regular.ttf --title 'हिन्दी पहेली क्रिया'",
        "--font NotoSansArabic-Regular.ttf --author 'دار المثال' --date 2027-03-31",
    ] {
        desk.run(&format!(
            "sudoku-press convert a.txt -o a.png --dpi 144 --width 4in {flags}"
        ))
        .ok();
        desk.run(&format!(
            "sudoku-press convert a.txt -o a.svg --width 4in {flags}"
        ))
        .ok();
        desk.run("rsvg-convert -d 144 -p 144 -b white a.svg -o b.png")
            .ok();
        let [ours, theirs] = ["a.png", "b.png"].map(|name| Raster::of_png(&desk.bytes(name)));
        let pairs = ours.pixels.iter().zip(&theirs.pixels);
        let unlike = pairs.filter(|(a, b)| a[1].abs_diff(b[1]) > 160).count();
        assert!(
            ours.width == theirs.width && unlike < 20,
            "{unlike} pixels with {flags}"
        );
    }
}

#[test]
#[ignore = "needs fonts-ebgaramond and lualatex"]
fn lualatex_sets_the_page_in_the_font() {
    let desk = desk_with(&[REGULAR]);
    let title = r#"50%_#&{c}\$x$<b>~^"--Судоку"#;
    for ink in ["color", "black"] {
        desk.run(&format!("sudoku-press convert a.txt -o a.tex --font {REGULAR} --ink {ink} --date '' -t '{title}'")).ok();
        desk.run("lualatex -interaction=nonstopmode -halt-on-error a.tex")
            .ok();
        let page = Printout::of(desk.bytes("a.pdf"));
        assert!(page.text(1).starts_with(title), "{}", page.text(1));
        let mut letters = inked(&page, 1);
        assert_lining(&letters.split_off(title.chars().count()));
    }
}

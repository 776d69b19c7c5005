//! SVG, PNG and PDF, through the library.

use sudoku_press::convert::{self, Options, Target};
use sudoku_press::figure::{Ink, Symbols};
use sudoku_press::model::Entry;

use super::{HOSTILE, VARIANTS, entry, line, text, write};
use crate::printout::{Printout, Raster};
use crate::support::Desk;

const YELLOW: u32 = 0xFFF200;
const COLOR_MAP: [u32; 9] = [
    0xFAB3BA, 0xF1A1DC, 0xEDD4FF, 0xDFDDD8, 0xF3CE82, 0xF6FC7B, 0xC8FBAE, 0x99EECD, 0xA4DFF2,
];

fn svg_texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

fn bare(options: &mut Options) {
    options.bare = true;
    options.width = "60mm".parse().ok();
}

#[test]
fn svg_of_every_variant() {
    for variant in VARIANTS {
        insta::assert_snapshot!(format!("svg-{variant}"), text(variant, Target::Svg, |_| {}));
    }
    let answer = text("all-rules", Target::Svg, |options| {
        options.ink = Some(Ink::Black);
        options.solution = true;
    });
    insta::assert_snapshot!("svg-black-answer", answer);
}

#[test]
fn pdf_pages_of_every_variant_in_both_inks() {
    for &ink in Ink::ALL {
        let pages = Printout::of(write(&VARIANTS.map(entry), Target::Pdf, |options| {
            options.ink = Some(ink);
            options.per_page = Some(6);
        }));
        for page in 1..=2 {
            pages
                .raster(page, 60.0)
                .assert_snapshot(&format!("variants-{ink}-{page}"));
        }
    }
}

/// The colour at a place in each cell of the one grid on a PDF page.
fn cell_colors(variant: &str, (right, down): (f64, f64)) -> Vec<u32> {
    let page = Printout::of(write(&[entry(variant)], Target::Pdf, |_| {})).raster(1, 72.0);
    let is_wall =
        |&y: &usize| (0..page.width).filter(|&x| page.at(x, y) == [0; 3]).count() > page.width / 2;
    let walls: Vec<usize> = (0..page.height).filter(is_wall).collect();
    let (top, bottom) = (walls[0], walls[walls.len() - 1]);
    let left = (0..page.width)
        .find(|&x| page.at(x, top) == [0; 3])
        .unwrap();
    let at = |start: usize, cells: f64| start + (cells * (bottom - top) as f64 / 9.0) as usize;
    let color = |cell: u8| {
        let [red, green, blue] = page.at(
            at(left, f64::from(cell % 9) + right),
            at(top, f64::from(cell / 9) + down),
        );
        u32::from_be_bytes([0, red, green, blue])
    };
    (0..81).map(color).collect()
}

#[test]
fn the_yellow_and_the_colour_map_read_back_from_a_pdf() {
    let cells = || (0..81).map(|cell| (cell / 9, cell % 9));
    let colors: Vec<_> = cells()
        .map(|(row, column)| COLOR_MAP[row % 3 * 3 + column % 3])
        .collect();
    let on_diagonal = |(row, column)| row == column || row + column == 8;
    let diagonals = cells().map(|cell| if on_diagonal(cell) { YELLOW } else { 0xFFFFFF });
    let edge = (0.5, 0.88);
    assert_eq!(cell_colors("diagonal", edge), diagonals.collect::<Vec<_>>());
    assert_eq!(cell_colors("color", edge), colors);

    // Together, each keeps its place in the cell.
    assert_eq!(cell_colors("diagonal-color", edge), colors);
    let corners = cell_colors("diagonal-color", (0.2, 0.2));
    assert!(corners.iter().step_by(10).all(|&color| color == YELLOW));
}

#[test]
fn a_bare_pdf_is_exactly_the_grid_in_device_colours() {
    let pdf = write(
        &[entry("classic"), entry("diagonal-color")],
        Target::Pdf,
        bare,
    );
    assert!(pdf.len() < 20_000, "the fonts are cut down");
    let pages = Printout::of(pdf);
    let (width, height) = pages.size(1);
    assert!((width - 170.079).abs() < 0.001 && width == height);
    assert_eq!(pages.text(1), line("classic").replace('.', ""));
    let raster = pages.raster(1, 254.0);
    assert_eq!([raster.at(1, 1), raster.at(598, 598)], [[0; 3]; 2]);
    assert!(pages.content(1).contains("0 G") && !pages.content(1).contains(" k\n"));
    assert!(pages.content(2).contains("0.0 0.0 1.0 0.0 k") && !pages.content(2).contains(" rg"));
    pages.raster(2, 100.0).assert_snapshot("bare");
}

#[test]
fn a_png_has_the_pixels_that_width_and_dpi_call_for() {
    for title in [None, Some(HOSTILE.to_owned())] {
        let is_bare = title.is_none();
        let png = Raster::of_png(&write(&[entry("windoku")], Target::Png, |options| {
            options.width = "2in".parse().ok();
            options.dpi = Some(120);
            options.title = title;
        }));
        assert_eq!((png.width, png.height == 240), (240, is_bare));
        png.assert_snapshot(if is_bare { "png" } else { "png-titled" });
    }
}

#[test]
fn every_format_has_the_same_bytes_twice_and_no_version_or_date() {
    let entries = [entry("classic")];
    let plain: fn(&mut Options) = |_| {};
    let titled: fn(&mut Options) = |options| options.title = Some("Title".into());
    let nine = Target::all().filter(|target| {
        !["sudd", "sudc", "kik", "killer-long", "killer-short"].contains(&target.name())
    });
    let others = [
        (Target::Pdf, bare as fn(&mut Options)),
        (Target::Png, titled),
    ];
    for (target, change) in nine.map(|target| (target, plain)).chain(others) {
        let bytes = write(&entries, target, change);
        assert!(bytes == write(&entries, target, change), "{target}");
        let text = String::from_utf8_lossy(&bytes);
        for mark in [
            env!("CARGO_PKG_VERSION"),
            "CreationDate",
            "ModDate",
            "Typst",
        ] {
            assert!(!text.contains(mark), "{mark} in {target}");
        }
    }
}

#[test]
fn text_in_svg_is_as_typed() {
    let long = "word ".repeat(40) + &"x".repeat(200);
    for title in [HOSTILE, "Судоку \"και\" it's  ]]> &amp;", &long] {
        let svg = text("classic", Target::Svg, |options| {
            options.title = Some(title.into())
        });
        assert_eq!(
            svg_texts(&svg).concat(),
            title.to_owned() + &line("classic").replace('.', "")
        );
    }
}

#[test]
fn a_character_that_the_fonts_lack_is_named() {
    let mut options = Options::default();
    options.author = Some("数独".into());
    for target in [Target::Pdf, Target::Svg, Target::Png] {
        let error = convert::write(&[entry("classic")], target, &options)
            .unwrap_err()
            .to_string();
        assert!(error.contains('数') && error.contains("`fonts`"), "{error}");
    }
}

#[test]
fn symbols_can_be_numbers_or_letters() {
    let first_row = |symbols| {
        let svg = text("diagonal-kikagaku-12", Target::Svg, |options| {
            options.symbols = Some(symbols)
        });
        svg_texts(&svg)[..3].join(" ")
    };
    assert_eq!(first_row(Symbols::Digits), "B 7 C");
    assert_eq!(first_row(Symbols::Numbers), "11 7 12");
    assert_eq!(first_row(Symbols::Letters), "K G L");
}

fn printed(entry: &Entry, target: Target, options: &Options) -> (String, usize) {
    let output = convert::write(std::slice::from_ref(entry), target, options).unwrap();
    let text = match target {
        Target::Pdf => Printout::of(output.bytes).text(1),
        _ => String::from_utf8(output.bytes).unwrap(),
    };
    (text, output.warnings.len())
}

#[test]
fn a_puzzles_own_words_reach_the_page_with_an_honest_level() {
    let mut entry = entry("classic");
    entry.title = Some("Monday".into());
    entry.author = Some("The Editor".into());
    entry.source = Some("The Gazette".into());
    for (claim, level, warnings) in [
        ("EASY", "Easy", 0),
        ("Hard", "Easy (listed as Hard)", 1),
        ("Mild", "Easy (listed as Mild)", 0),
    ] {
        entry.level = Some(claim.into());
        for target in [Target::Pdf, Target::Tex, Target::Svg] {
            let (text, warned) = printed(&entry, target, &Options::default());
            for words in ["Monday", "The Editor", "The Gazette", level] {
                assert!(text.contains(words), "no `{words}` in {target}");
            }
            assert_eq!(
                (text.contains("listed"), warned),
                (claim != "EASY", warnings)
            );
        }
    }
    let mut options = Options::default();
    options.title = Some("Tuesday".into());
    let (text, _) = printed(&entry, Target::Pdf, &options);
    assert!(text.contains("Tuesday") && !text.contains("Monday"));
}

#[test]
fn every_drawing_of_a_draft_says_so() {
    let broken = Entry::from(
        ("11".to_owned() + &".".repeat(79))
            .parse::<sudoku_press::model::Puzzle>()
            .unwrap(),
    );
    for (target, is_bare) in [
        (Target::Pdf, false),
        (Target::Pdf, true),
        (Target::Tex, false),
        (Target::Tikz, false),
        (Target::Svg, false),
    ] {
        let mut options = Options::default();
        options.bare = is_bare;
        assert!(
            !printed(&entry("classic"), target, &options)
                .0
                .contains("DRAFT")
        );
        assert!(convert::write(std::slice::from_ref(&broken), target, &options).is_err());
        options.draft = true;
        let (text, warnings) = printed(&broken, target, &options);
        assert!(text.contains("DRAFT") && warnings == 1, "{target}");
    }
}

#[test]
#[ignore = "needs qpdf"]
fn every_pdf_passes_qpdf() {
    let desk = Desk::new();
    desk.write("all.txt", include_str!("variants.txt"));
    for flags in [
        "--answers --qr",
        "--bare --solution",
        "--bare --draft --ink black",
    ] {
        desk.run(&format!("sudoku-press convert all.txt -o out.pdf {flags}"))
            .ok();
        desk.run("qpdf --check out.pdf").ok();
    }
}

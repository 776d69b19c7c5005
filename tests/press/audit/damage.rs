//! What cannot be read is never reported as clean.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use sudoku_press::model::RuleSet;
use sudoku_press::{Unwatched, scan};

use super::forge::{Forge, at, book, each_cell, grid, lines, text};
use super::{OTHER, audit, classic};

#[track_caller]
fn assert_refused(pdf: impl AsRef<[u8]>, cause: &str) {
    let run = audit(pdf, "--json").exits(2).says(cause);
    assert_eq!(run.stdout, "");
    assert!(!run.stderr.contains("panicked"), "{run}");
}

#[test]
fn files_without_a_readable_grid() {
    let seven = |index: usize, x: f64, y: f64| match index % 4 {
        0 => format!("q 1 0 0 1 {x} {y} cm 8 6 m 16 6 l 12 18 l 10 18 l 14 8 l 8 8 l f Q "),
        _ => String::new(),
    };
    assert_refused("", "not a PDF");
    assert_refused(OTHER, "not a PDF");
    assert_refused(book([text(0.0, 0.0, 12.0, "A novel")]), "no sudoku grid");
    assert_refused(book(["216 0 0 216 0 0 cm /Scan Do"]), "a scan");
    assert_refused(book([lines(9, (3, 3)) + &each_cell(9, seven)]), "outlines");
    let nameless = book([grid(OTHER).replace("/F ", "/T ")]).replace("/one ", "/g001 ");
    assert_refused(nameless, "the font does not say");
    let shapeless = book([grid(OTHER).replace("/F ", "/T ")]).replace(" 5 0 R", " 0 0 R");
    assert_refused(shapeless, "the font does not say");
}

#[test]
fn an_encrypted_file() {
    let zeros = "00".repeat(32);
    let entries = format!(
        "/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{zeros}> /U <{zeros}> >> /ID [<00> <00>] /Root"
    );
    assert_refused(book([grid(OTHER)]).replace("/Root", &entries), "encrypted");
}

#[test]
fn damage_that_would_lose_a_page_quietly() {
    let sound = book([grid(OTHER), grid(&classic())]);
    audit(&sound, "").ok();
    assert_refused(&sound[..sound.len() - 400], "cut short");
    assert_refused(
        sound.replace("[8 0 R 10 0 R ]", "[8 0 R 99 0 R ]"),
        "should have 2 pages",
    );
    assert_refused(
        sound.replace("/Contents 11 0 R", "/Contents 99 0 R"),
        "is lost",
    );
    assert_refused(sound.replace("/Form 6 0 R", "/Form 0 0 R"), "is lost");
    assert_refused(sound.replace("/F 3 0 R", "/F 0 0 R"), "is lost");
    assert_refused(
        book([grid(OTHER), format!("/x m {}", grid(&classic()))]),
        "breaks off",
    );
}

/// A book whose second page has these compressed operators.
fn with_packed_page(packed: &[u8]) -> Vec<u8> {
    let stand_in = "~".repeat(packed.len());
    let pdf = Forge::new([at(99.0, 500.0, &grid(OTHER)), stand_in.clone()]).pdf();
    let length = format!("/Length {} ", packed.len());
    let pdf = pdf.replace(&length, &format!("/Filter /FlateDecode {length}"));
    let (before, after) = pdf.split_once(&stand_in).unwrap();
    [before.as_bytes(), packed, after.as_bytes()].concat()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_corrupt_stream() {
    let mut page = packed(at(99.0, 500.0, &grid(&classic())).as_bytes());
    audit(with_packed_page(&page), "").ok();
    let middle = page.len() / 2;
    page[middle] ^= 4;
    assert_refused(with_packed_page(&page), "corrupt");
}

#[test]
fn past_the_limits() {
    assert_refused(
        with_packed_page(&packed(&vec![b' '; 65 << 20])),
        "limit of 64 MiB",
    );
    let endless = Forge {
        form: "/Form Do /Form Do".into(),
        ..Forge::new(["/Form Do"])
    };
    assert_refused(endless.pdf(), "too intricate");
    let circular = book([grid(OTHER)]).replace("[8 0 R ]", "[2 0 R ]");
    assert_refused(circular, "damaged");
}

#[test]
fn no_changed_byte_gives_a_crash() {
    let sound = book([grid(OTHER)]).into_bytes();
    let mut refused = 0;
    for place in (0..sound.len())
        .step_by(47)
        .filter(|&place| sound[place] != b'F')
    {
        let mut pdf = sound.clone();
        pdf[place] = b"9-[(< \xff"[place % 7];
        refused += usize::from(scan::read("book.pdf", pdf, RuleSet::CLASSIC, &Unwatched).is_err());
    }
    assert!(refused > 0);
}

//! The Bookland barcode: the ISBN as EAN-13, and the price as its add-on of five digits.

use serde::Serialize;

use super::Wrap;
use crate::Result;
use crate::book::file::Design;
use crate::page::template;
use crate::printer::MILLIMETRE;
use crate::render::typeset::{self, Document, Fonts, Template, TypesetJob};

/// The add-on of a book that states no price.
const NO_PRICE: u32 = 90_000;
/// With the blank paper on both sides.
const MODULES: f64 = 165.0;
/// A module at 100%, and the largest share of that which is printed.
const MODULE: f64 = 0.33 * MILLIMETRE;
const LARGEST: f64 = 0.9;

/// The seven modules of each digit in set A. Set C is their inverse, and set B that backwards.
const SET_A: [&str; 10] = [
    "0001101", "0011001", "0010011", "0111101", "0100011", "0110001", "0101111", "0111011",
    "0110111", "0001011",
];
/// The sets of the left half, which spell the 9 that every ISBN starts with.
const LEFT_SETS: &str = "ABBABA";
/// The sets of an add-on, by its checksum.
const ADD_ON_SETS: [&str; 10] = [
    "BBAAA", "BABAA", "BAABA", "BAAAB", "ABBAA", "AABBA", "AAABB", "ABABA", "ABAAB", "AABAB",
];

/// What `barcode.typ` is told. Lengths are in points.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct BarcodeInputs<'a> {
    area: (f64, f64),
    module: f64,
    isbn: &'a str,
    digits: &'a [u8],
    add_on: &'a [u8],
    bars: Vec<(usize, usize)>,
}

/// Those of the ISBN and of the add-on, if the book is to have a barcode of ours.
pub(in crate::book) fn digits(design: &Design) -> Option<(Vec<u8>, [u8; 5])> {
    let price = design.imprint.price.as_ref().map(|it| it.value);
    design
        .cover
        .barcode
        .as_ref()
        .map_or(price.is_some(), |it| it.value)
        .then_some(())?;
    let add_on = price.and_then(|it| it.add_on()).unwrap_or(NO_PRICE);
    Some((
        design.imprint.ean()?,
        [10_000, 1000, 100, 10, 1].map(|unit| (add_on / unit % 10) as u8),
    ))
}

fn coded((&digit, set): (&u8, char)) -> String {
    let modules = SET_A[usize::from(digit)].chars();
    let inverse = modules.clone().map(|it| if it == '0' { '1' } else { '0' });
    match set {
        'A' => modules.collect(),
        'B' => inverse.rev().collect(),
        _ => inverse.collect(),
    }
}

/// A `1` for each dark module, from the first bar to the last.
fn modules(ean: &[u8], add_on: &[u8]) -> String {
    let half = |digits: &[u8], sets: &str| {
        digits
            .iter()
            .zip(sets.chars())
            .map(coded)
            .collect::<Vec<_>>()
    };
    let checksum: usize = add_on
        .iter()
        .zip([3, 9, 3, 9, 3])
        .map(|(&digit, weight)| usize::from(digit) * weight)
        .sum();
    let (left, right) = (
        half(&ean[1..7], LEFT_SETS).concat(),
        half(&ean[7..], "CCCCCC").concat(),
    );
    format!(
        "101{left}01010{right}10100000001011{}",
        half(add_on, ADD_ON_SETS[checksum % 10]).join("01")
    )
}

/// Prints it on the cover, over whatever the template has put there.
pub(super) fn add(cover: &mut Document, design: &Design, wrap: &Wrap) -> Result<()> {
    let Some((ean, add_on)) = digits(design) else {
        return Ok(());
    };
    let (mut bars, mut start) = (Vec::new(), 0);
    for run in modules(&ean, &add_on).as_bytes().chunk_by(u8::eq) {
        bars.extend((run[0] == b'1').then_some((start, run.len())));
        start += run.len();
    }
    let scale = (10.0 * wrap.barcode.0 / (MODULES * MODULE)).floor() / 10.0;
    let typed = &design.imprint.isbn;
    let plain: String = ean.iter().map(u8::to_string).collect();
    let is_as_typed = typed.replace('-', "") == plain && typed.len() <= 17;
    let inputs = BarcodeInputs {
        area: wrap.barcode,
        module: MODULE * scale.min(LARGEST),
        isbn: if is_as_typed { typed } else { &plain },
        digits: &ean,
        add_on: &add_on,
        bars,
    };
    let fonts = Fonts::default();
    let job = TypesetJob::new(
        Template::Embedded(&[template!("barcode.typ")]),
        &inputs,
        &fonts,
    );
    cover.overlay(
        &typeset::typeset(&TypesetJob { press: true, ..job })?,
        wrap.barcode_at,
    );
    Ok(())
}

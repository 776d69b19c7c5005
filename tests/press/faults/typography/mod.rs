//! Users' fonts and texts on the page.

mod fonts;
mod refusals;
mod scripts;
mod text;

use std::fs;

use kurbo::Rect;

use crate::printout::{Letter, Printout};
use crate::support::Desk;

/// The inputs, beside these fonts of Debian's fonts-ebgaramond and fonts-noto-core.
fn desk_with(fonts: &[&str]) -> Desk {
    let desk = super::desk();
    for name in fonts {
        let folder = match name.starts_with("EBGaramond") {
            true => "opentype/ebgaramond",
            false => "truetype/noto",
        };
        desk.write(
            name,
            fs::read(format!("/usr/share/fonts/{folder}/{name}")).unwrap(),
        );
    }
    desk
}

/// The PDF that `convert` makes of `a.txt` with these flags.
#[track_caller]
fn page(desk: &Desk, flags: &str) -> Printout {
    desk.run(&format!("sudoku-press convert a.txt -o a.pdf {flags}"))
        .ok();
    Printout::of(desk.bytes("a.pdf"))
}

/// The interior of a book file.
#[track_caller]
fn interior(desk: &Desk, name: &str) -> Printout {
    desk.run(&format!("sudoku-press book {name} -o out")).ok();
    Printout::of(desk.bytes("out/interior.pdf"))
}

/// The glyphs of a page that leave ink.
fn inked(pages: &Printout, page: usize) -> Vec<Letter> {
    let mut letters = pages.letters(page);
    letters.retain(|letter| letter.bounds.area() > 0.0);
    letters
}

fn bounds<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> Rect {
    let all = letters.into_iter().map(|letter| letter.bounds);
    all.reduce(|a, b| a.union(b)).expect("some letters")
}

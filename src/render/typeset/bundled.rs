//! The typefaces of the themes. All are under the Open Font License, which asks nothing of a book.

use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::Font;

macro_rules! files {
    ($($name:literal),+) => {
        &[$(include_bytes!(concat!("../../../fonts/", $name, ".ttf"))),+]
    };
}

#[rustfmt::skip]
static FAMILIES: [(&str, &[&[u8]]); 4] = [
    ("Libre Baskerville", files!("LibreBaskerville-Regular", "LibreBaskerville-Bold", "LibreBaskerville-Italic")),
    ("Oswald", files!("Oswald-Regular", "Oswald-SemiBold")),
    ("Atkinson Hyperlegible", files!("AtkinsonHyperlegible-Regular", "AtkinsonHyperlegible-Bold", "AtkinsonHyperlegible-Italic")),
    ("Fredoka", files!("Fredoka-Regular", "Fredoka-SemiBold")),
];

/// The name of every built-in family.
pub(crate) fn names<'a>() -> impl Iterator<Item = &'a str> {
    ["Noto Sans"]
        .into_iter()
        .chain(FAMILIES.iter().map(|it| it.0))
}

pub(super) fn faces(family: &str) -> Option<&'static [Font]> {
    static LOADED: [OnceLock<Vec<Font>>; 4] = [const { OnceLock::new() }; 4];
    let index = FAMILIES
        .iter()
        .position(|it| it.0.eq_ignore_ascii_case(family.trim()))?;
    let load = || {
        FAMILIES[index]
            .1
            .iter()
            .flat_map(|&it| Font::iter(Bytes::new(it)))
            .collect()
    };
    Some(LOADED[index].get_or_init(load))
}

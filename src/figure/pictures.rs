//! Pictures in the place of digits: the built-in sets, which are glyphs of a font, and a user's own.

use std::sync::Arc;

use super::{Drawing, Figure, Ink, Item, Paint, Point, Style, SymbolRow, Symbols};
use crate::model::{Digit, Shape};
use crate::{Code, Error, Result};

/// The most pictures in a set.
pub(crate) const MOST_PICTURES: usize = 9;

/// The glyphs that colour the built-in pictures, two for each in their order. They are no symbols.
const COLORINGS: &str = "🬀🬁🬂🬃🬄🬅🬆🬇🬈🬉🬊🬋🬌🬍🬎🬏🬐🬑🬒🬓🬔🬕🬖🬗🬘🬙🬚🬛🬜🬝🬞🬟🬠🬡🬢🬣🬤🬥🬦🬧🬨🬩🬪🬫🬬🬭🬮🬯🬰🬱🬲🬳🬴🬵";

const RED: Paint = Paint::matched(0xEF5350, [0, 80, 62, 0]);
const ORANGE: Paint = Paint::matched(0xFFA140, [0, 45, 82, 0]);
const YELLOW: Paint = Paint::matched(0xFFDD4A, [0, 10, 80, 0]);
const LEMON: Paint = Paint::matched(0xFFF38A, [2, 0, 56, 0]);
const LIME: Paint = Paint::matched(0xBFDC5A, [29, 0, 80, 0]);
const GREEN: Paint = Paint::matched(0x62BE6A, [63, 0, 78, 0]);
const SKY: Paint = Paint::matched(0x5EBDEE, [56, 8, 0, 0]);
const ICE: Paint = Paint::matched(0xC9EAF7, [20, 0, 2, 0]);
const VIOLET: Paint = Paint::matched(0xAE8BD6, [34, 48, 0, 0]);
const LILAC: Paint = Paint::matched(0xE2D6EE, [10, 15, 0, 0]);
const PINK: Paint = Paint::matched(0xF9A9BE, [0, 42, 8, 0]);
const TAN: Paint = Paint::matched(0xD8A772, [14, 36, 60, 0]);

/// A character of `fonts/SudokuPictures.ttf`, and the colours of its areas.
type BuiltIn = (&'static str, &'static [Paint]);

/// The first four and the first six of a set differ most, in outline and in colour.
#[rustfmt::skip]
const BUILT_IN: [BuiltIn; 3 * MOST_PICTURES] = [
    ("🐱", &[ORANGE]), ("🐟", &[SKY]), ("🐰", &[LILAC]), ("🐢", &[LIME, GREEN]), ("🐷", &[PINK]),
    ("🐤", &[YELLOW]), ("🐶", &[TAN]), ("🐝", &[YELLOW, ICE]), ("🐸", &[GREEN]),
    ("○", &[SKY]), ("△", &[GREEN]), ("□", &[RED]), ("☆", &[YELLOW]), ("♡", &[PINK]),
    ("☾", &[VIOLET]), ("◇", &[ORANGE]), ("✚", &[TAN]), ("💧", &[ICE]),
    ("🍓", &[RED]), ("🍌", &[YELLOW]), ("🍇", &[VIOLET]), ("🍐", &[LIME]), ("🍊", &[ORANGE]),
    ("🍉", &[PINK, GREEN]), ("🍒", &[RED, GREEN]), ("🍍", &[YELLOW]), ("🍋", &[LEMON]),
];

/// A user's own pictures, one for each digit from 1. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PictureSet(pub(crate) Arc<[SquarePicture]>);

/// A PNG on white, in colour and in grey.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct SquarePicture {
    pub color: Arc<[u8]>,
    pub grey: Arc<[u8]>,
}

impl SquarePicture {
    /// The pixels of a side: over 500 dpi in the largest cell.
    pub(crate) const PIXELS: u32 = 512;
}

/// Whether a character only colours a picture.
pub(crate) fn is_coloring(character: char) -> bool {
    !character.is_ascii() && COLORINGS.contains(character)
}

impl Symbols {
    /// Where its pictures start among the built-in ones, if it has any.
    fn first_picture(self) -> Option<usize> {
        let sets = [Self::Animals, Self::Shapes, Self::Fruit];
        Some(MOST_PICTURES * sets.iter().position(|&it| it == self)?)
    }

    /// The character of each of its pictures.
    pub(crate) fn pictures(self) -> impl Iterator<Item = char> {
        let own = self
            .first_picture()
            .map(|at| &BUILT_IN[at..][..MOST_PICTURES]);
        own.into_iter().flatten().flat_map(|it| it.0.chars())
    }

    /// Refuses a grid that has more digits than there are pictures: these, or else the user's `own`.
    pub(crate) fn check(self, own: Option<&PictureSet>, shape: Shape) -> Result<()> {
        let (count, advice) = match (own, self.first_picture()) {
            (Some(own), _) if shape.size() <= MOST_PICTURES => {
                (own.0.len(), "add a picture for each digit")
            }
            (None, None) => return Ok(()),
            _ => (
                own.map_or(MOST_PICTURES, |it| it.0.len()),
                "pictures go up to 9x9; use digits or letters here",
            ),
        };
        if count >= shape.size() {
            return Ok(());
        }
        let message = format!(
            "a {shape} grid needs {} pictures, and there are {count}",
            shape.size()
        );
        Err(Error::of(Code::BadValue, message).hint(advice))
    }
}

impl Figure {
    /// The same figure with these pictures for its digits, unless they are too few for it. Its
    /// symbols are then [`Symbols::Shapes`], which a format that holds no image draws in their place.
    pub fn with_pictures(self, pictures: &PictureSet) -> Result<Self> {
        self.style
            .symbols
            .check(Some(pictures), self.rules().shape())?;
        Ok(self.dressed(Some(pictures)))
    }

    /// The pictures must have passed [`Symbols::check`].
    pub(crate) fn dressed(self, pictures: Option<&PictureSet>) -> Self {
        // What is said of a built-in set is true of these too.
        let symbols = pictures.map_or(self.style.symbols, |_| Symbols::Shapes);
        Self {
            pictures: pictures.cloned(),
            style: Style {
                symbols,
                ..self.style
            },
            ..self
        }
    }

    pub(crate) fn own_pictures(&self) -> Option<&PictureSet> {
        self.pictures.as_ref()
    }

    /// Whether pictures stand for its digits.
    pub(crate) fn is_pictured(&self) -> bool {
        self.pictures.is_some()
            || self.style.symbols.first_picture().is_some()
                && self.rules().shape().size() <= MOST_PICTURES
    }

    /// The picture of one digit by itself, for a key or a tile. It is empty if there is none.
    pub(crate) fn draw_picture(&self, digit: Digit, side: f64) -> Drawing {
        let mut drawing = Drawing {
            side,
            items: Vec::new(),
        };
        if self.is_pictured() && self.rules().shape().digits().contains(digit) {
            self.add_picture(&mut drawing, digit, (side / 2.0, side / 2.0), side);
        }
        drawing
    }

    pub(super) fn add_picture(
        &self,
        drawing: &mut Drawing,
        digit: Digit,
        (x, y): Point,
        side: f64,
    ) {
        let is_colored = self.style.ink == Ink::Color;
        if let Some(own) = &self.pictures {
            let picture = &own.0[digit.index()];
            return drawing.items.push(Item::Picture {
                corner: (x - side / 2.0, y - side / 2.0),
                side,
                png: Arc::clone(if is_colored {
                    &picture.color
                } else {
                    &picture.grey
                }),
            });
        }
        let Some(index) = self
            .style
            .symbols
            .first_picture()
            .map(|it| it + digit.index())
        else {
            return;
        };
        let (lines, paints) = BUILT_IN[index];
        let areas = COLORINGS.split_inclusive(|_| true).skip(2 * index);
        let colors = areas.zip(paints.iter().copied()).filter(|_| is_colored);
        for (glyph, paint) in colors.chain([(lines, Paint::BLACK)]) {
            drawing.text(SymbolRow {
                middle: y,
                size: side,
                bold: false,
                paint,
                symbols: vec![(x, glyph)],
            });
        }
    }
}

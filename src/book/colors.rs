//! The colours of a cover, as printing inks.

use std::str::FromStr;

use serde::Serialize;

use crate::figure::Paint;
use crate::page::Theme;
use crate::{Error, Result};

/// Percentages of cyan, magenta, yellow and black.
type Inks = [u8; 4];

/// The most that the four inks may add up to. IngramSpark allows 240, and a PDF rounds each ink.
const MOST_INK: u32 = 236;

const WHITE: Inks = [0, 0, 0, 0];
const CREAM: Inks = [0, 2, 9, 0];
const BLACK: Inks = [0, 0, 0, 100];
const YELLOW: Inks = [0, 22, 92, 0];
const CORAL: Inks = [0, 72, 66, 0];
const PINK: Inks = [0, 48, 22, 0];
const SKY: Inks = [55, 0, 16, 0];
const NAVY: Inks = [100, 76, 14, 42];

/// A cover's colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct CoverColors {
    /// The whole sheet.
    ground: Inks,
    /// The quiet pattern on the ground.
    shade: Inks,
    /// Text on the ground.
    text: Inks,
    /// The ribbon, and text on the ground that stands out.
    accent: Inks,
    /// The other bright colour of the pattern.
    second: Inks,
    /// The calm colour of the motifs in the cells.
    tint: Inks,
    /// The cells.
    tile: Inks,
    /// The symbols in the cells.
    symbol: Inks,
}

/// In the order in which the volumes of a series take them.
fn named() -> [(&'static str, CoverColors); 8] {
    let dark = CoverColors::dark;
    [
        ("navy", dark(NAVY, [100, 66, 8, 20], CORAL)),
        ("red", dark([8, 96, 84, 14], [2, 86, 76, 2], NAVY)),
        ("teal", dark([96, 30, 46, 36], [92, 16, 42, 16], CORAL)),
        ("plum", dark([62, 100, 18, 40], [52, 92, 10, 18], SKY)),
        (
            "yellow",
            CoverColors::light([0, 18, 94, 0], [0, 30, 100, 0]),
        ),
        ("green", dark([86, 24, 82, 42], [80, 14, 80, 22], CORAL)),
        ("blue", dark([96, 56, 0, 4], [86, 40, 0, 0], PINK)),
        ("black", dark([50, 38, 34, 96], [30, 20, 18, 76], SKY)),
    ]
}

impl CoverColors {
    fn dark(ground: Inks, shade: Inks, second: Inks) -> Self {
        Self {
            ground,
            shade,
            text: WHITE,
            accent: YELLOW,
            second,
            tint: clear_tint(shade),
            tile: CREAM,
            symbol: ground,
        }
    }

    fn light(ground: Inks, shade: Inks) -> Self {
        Self {
            ground,
            shade,
            text: BLACK,
            accent: BLACK,
            second: CORAL,
            tint: SKY,
            tile: WHITE,
            symbol: BLACK,
        }
    }

    pub(super) fn names() -> [&'static str; 8] {
        named().map(|(name, _)| name)
    }

    /// Neighbours in a series differ, so that a reader can tell them apart on the shelf. Each theme
    /// has the colours that suit it, by their places among the named ones.
    pub(super) fn of_volume(number: Option<u32>, theme: Theme) -> Self {
        let order: &[usize] = match theme {
            Theme::Classic => &[0, 1, 2, 3, 4, 5, 6, 7],
            Theme::Elegant => &[5, 0, 3, 2, 1, 7],
            Theme::Newsstand => &[1, 6, 7, 5, 3, 2, 0],
            Theme::Calm => &[2, 3, 0, 5, 1, 6],
            Theme::Playful => &[6, 1, 4, 2, 3, 5],
        };
        named()[order[number.unwrap_or(1).saturating_sub(1) as usize % order.len()]].1
    }

    /// The theme on a ground of the user's, with text that can be read on it.
    fn on(rgb: u32) -> Self {
        const LIGHT_FROM: u32 = 125;
        let paint = Paint::hex(rgb);
        let [red, green, blue] = paint.rgb().map(u32::from);
        let ground = within_limit(paint.cmyk());
        if (30 * red + 59 * green + 11 * blue) / 100 >= LIGHT_FROM {
            let [c, m, y, k] = ground;
            return Self::light(ground, within_limit([c, m, y, k + 12]));
        }
        let [c, m, y, k] = ground.map(u32::from);
        let shade = [c * 86, m * 86, y * 86, k * 70].map(|ink| (ink / 100) as u8);
        Self::dark(
            ground,
            shade,
            if red > blue.max(green) { SKY } else { CORAL },
        )
    }
}

/// A light, clear relative of a colour: its main ink stays, and the others fade.
fn clear_tint(inks: Inks) -> Inks {
    const STRENGTH: u32 = 68;
    let main = u32::from(inks.into_iter().fold(1, u8::max));
    inks.map(|ink| (STRENGTH * u32::from(ink).pow(2) / main.pow(2)) as u8)
}

/// Keeps the black, and thins the other inks until all fit.
fn within_limit([c, m, y, k]: Inks) -> Inks {
    let (used, allowed) = (
        [c, m, y].map(u32::from).iter().sum(),
        MOST_INK - u32::from(k),
    );
    let [c, m, y] = [c, m, y].map(|ink| (u32::from(ink) * allowed / allowed.max(used)) as u8);
    [c, m, y, k]
}

/// Reads a name, such as `teal`, or a colour, such as `#1f6f8b`.
impl FromStr for CoverColors {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const HEX_HINT: &str =
            "a colour of your own has six hexadecimal digits, such as \"#1f6f8b\"";
        if let Some(digits) = text.strip_prefix('#') {
            let well_formed = digits.len() == 6 && !digits.starts_with('+');
            let rgb = u32::from_str_radix(digits, 16).ok().filter(|_| well_formed);
            let malformed = || Error::new(format!("`{text}` is not a colour")).hint(HEX_HINT);
            return rgb.map(Self::on).ok_or_else(malformed);
        }
        let found = named()
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|(_, theme)| theme).ok_or_else(|| {
            Error::unknown("cover colour", text, named().map(|(name, _)| name)).hint(HEX_HINT)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_theme_is_too_wet_for_ingram() {
        let of_users = (0..=0xFF_FFFF).step_by(0x0107).map(CoverColors::on);
        for theme in named().map(|(_, theme)| theme).into_iter().chain(of_users) {
            for inks in [theme.ground, theme.shade, theme.second] {
                assert!(inks.iter().all(|&ink| ink <= 100), "{theme:?}");
                assert!(inks.map(u32::from).iter().sum::<u32>() < 239, "{theme:?}");
            }
        }
    }

    #[test]
    fn text_contrasts_with_a_users_ground() {
        let text = |color: &str| color.parse::<CoverColors>().unwrap().text;
        assert_eq!([text("#1f6f8b"), text("#FFE9A8")], [WHITE, BLACK]);
    }

    #[test]
    fn a_misspelt_colour_is_refused() {
        assert_eq!(
            "tael".parse::<CoverColors>().unwrap_err().hints()[0],
            "did you mean `teal`?"
        );
        assert!("#12345".parse::<CoverColors>().is_err());
    }
}

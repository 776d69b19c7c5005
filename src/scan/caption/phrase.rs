//! The text outside the grids as phrases, and the number that each of them gives.

use kurbo::{Point, Rect};

use super::NumberLabel;
use super::vocabulary::VOCABULARY;
use crate::figure::GridLabel;
use crate::scan::canvas::Glyph;
use crate::scan::grid::Scene;

/// Gaps between the ink of two characters, in ems: the least that parts two phrases,
const PHRASE_GAP: f64 = 1.0;
/// two numbers, where a narrow 1 leaves much room beside it,
const NUMBER_GAP: f64 = 0.45;
/// and a number from a letter or a sign.
const WORD_GAP: f64 = 0.28;
/// More letters than this before a number make a sentence of it.
const LONGEST_LABEL: usize = 32;

/// Text on one line, with no wide gap in it.
pub(super) struct TextRun {
    pub bounds: Rect,
    /// The middle of its number, or else of all of it.
    pub anchor: Point,
    /// Its largest type size.
    pub size: f64,
    pub number: Option<(u32, NumberLabel)>,
    pub says_answer: bool,
    /// Whether it stands between overlapping grids.
    pub is_in_gap: bool,
    /// The rule whose label it is.
    pub label: Option<GridLabel>,
}

pub(super) fn read(scene: &Scene<'_>, grids: &[Rect], gaps: &[Rect]) -> Vec<TextRun> {
    if !scene
        .allowance
        .affords(scene.canvas.glyphs.len() * (grids.len() + gaps.len()))
    {
        return Vec::new();
    }
    let is_in_gap = |point| gaps.iter().any(|gap| gap.contains(point));
    let shows = |glyph: &&Glyph| {
        let centre = glyph.ink.center();
        glyph.quarter_turns() == Some(0)
            && (!grids.iter().any(|grid| grid.contains(centre)) || is_in_gap(centre))
            && glyph
                .tint
                .shows_on(scene.layers.color_under(centre, glyph.layer))
            && !scene.layers.hide(glyph.ink, glyph.layer)
    };
    let mut glyphs: Vec<&Glyph> = scene.canvas.glyphs.iter().filter(shows).collect();
    glyphs.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let mut phrases = Vec::new();
    for line in glyphs.chunk_by_mut(|a, b| b.baseline - a.baseline < 0.2 * a.size.min(b.size)) {
        line.sort_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0));
        let mut line = line.to_vec();
        line.dedup_by(|a, b| a.is_struck_with(b));
        phrases.extend(
            line.chunk_by(|a, b| gap(a, b) < PHRASE_GAP)
                .map(TextRun::of)
                .map(|it| TextRun {
                    is_in_gap: is_in_gap(it.anchor),
                    ..it
                }),
        );
    }
    phrases
}

fn gap(left: &Glyph, right: &Glyph) -> f64 {
    (right.ink.x0 - left.ink.x1) / left.size.min(right.size)
}

fn is_digit(glyph: &Glyph) -> bool {
    glyph.character.is_some_and(|it| it.is_ascii_digit())
}

fn bounds(glyphs: &[&Glyph]) -> Rect {
    (glyphs.iter()).fold(glyphs[0].ink, |all, glyph| all.union(glyph.ink))
}

/// The letters and `#` signs, in lower case and run together: type may be spaced in any way.
fn letters(glyphs: &[&Glyph]) -> String {
    let characters = glyphs.iter().filter_map(|glyph| glyph.character);
    (characters.filter(|&it| it.is_alphabetic() || it == '#'))
        .flat_map(char::to_lowercase)
        .collect()
}

impl TextRun {
    fn of(glyphs: &[&Glyph]) -> Self {
        let found = first_number(glyphs);
        let number = found.map(|(number, _)| number);
        let characters = || {
            glyphs
                .iter()
                .filter_map(|it| it.character)
                .filter(|&it| it != ' ')
        };
        let is_label =
            |(_, text): &(GridLabel, &str)| text.chars().filter(|&it| it != ' ').eq(characters());
        Self {
            bounds: bounds(glyphs),
            is_in_gap: false,
            anchor: found.map_or(bounds(glyphs), |(_, digits)| digits).center(),
            size: glyphs.iter().map(|glyph| glyph.size).fold(0.0, f64::max),
            number,
            label: GridLabel::all().find(is_label).map(|(label, _)| label),
            says_answer: match number {
                Some((_, label)) => label == NumberLabel::Answer,
                None => VOCABULARY.is_answer_word(&letters(glyphs)),
            },
        }
    }

    pub fn is_bare(&self) -> bool {
        self.number
            .is_some_and(|(_, label)| label == NumberLabel::Bare)
    }
}

/// The first number that starts the phrase or has a caption's word before it, and its bounds.
fn first_number(glyphs: &[&Glyph]) -> Option<((u32, NumberLabel), Rect)> {
    let mut end = 0;
    for run in glyphs.chunk_by(|a, b| is_digit(a) && is_digit(b) && gap(a, b) < NUMBER_GAP) {
        let before = &glyphs[..end];
        end += run.len();
        if before.len() > LONGEST_LABEL {
            break;
        }
        if !is_digit(run[0]) {
            continue;
        }
        // The second part of `2.14` or `1-12` is no more a number than the first.
        if runs_on(&glyphs[end - 1..]) {
            break;
        }
        let label = match letters(before).as_str() {
            "" if !before.iter().any(|glyph| is_digit(glyph)) => Some(NumberLabel::Bare),
            words => VOCABULARY.label(words),
        };
        let digits: String = run.iter().filter_map(|glyph| glyph.character).collect();
        if let (Some(label), Ok(value)) = (label, digits.parse()) {
            let is_answer = VOCABULARY.is_answer_word(&letters(&glyphs[end..]));
            let label = if is_answer && label != NumberLabel::Bare {
                NumberLabel::Answer
            } else {
                label
            };
            return Some(((value, label), bounds(run)));
        }
    }
    None
}

/// Whether the digit that these start with is part of more than a number: a size, a date, a range.
fn runs_on(glyphs: &[&Glyph]) -> bool {
    let touches = |index: usize| gap(glyphs[index], glyphs[index + 1]) < WORD_GAP;
    match glyphs {
        [_, sign, next, ..] => !is_digit(sign) && is_digit(next) && touches(0) && touches(1),
        _ => false,
    }
}

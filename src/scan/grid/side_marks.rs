//! What stands on the middle of the side between two cells: a dot, a bar, a sign or a letter.

use kurbo::{Rect, Vec2};

use super::clues::{GridInk, SeenClues};
use crate::model::{Cell, Clue, ClueKind};
use crate::scan::canvas::{Corners, Outline, Tint};

/// So many marks that are not known make a rule that is not. Fewer may be the tips of arrows.
const FEWEST_UNKNOWN: usize = 3;

enum SideMark {
    Known(ClueKind),
    /// A sign, and whether it points right or down.
    Sign(bool),
    Unknown,
}

pub(super) fn read(ink: &GridInk<'_>, seen: &mut SeenClues) {
    let (mut marks, mut layers) = (Vec::new(), Vec::new());
    for outline in ink
        .outlines
        .iter()
        .filter(|it| !seen.layers.contains(&it.layer))
    {
        let size = outline.bounds.size() / ink.pitch;
        if let Some(cells) = side_of(ink, outline.bounds).filter(|_| size.min_side() > 0.09) {
            // White ink only clears the line for a mark.
            if outline.tint.shows_on(Tint::WHITE) {
                marks.push((cells, of_outline(outline, cells)));
            }
            layers.push(outline.layer);
        }
    }
    for glyph in ink
        .glyphs
        .iter()
        .filter(|it| it.tint.contrast(Tint::WHITE) > 0.35)
    {
        let Some(cells) = side_of(ink, glyph.ink) else {
            continue;
        };
        let is_across = cells[0].row() == cells[1].row();
        marks.push((
            cells,
            match glyph.character.filter(|_| glyph.quarter_turns() == Some(0)) {
                Some('X' | 'x') => SideMark::Known(ClueKind::X),
                Some('V') => SideMark::Known(ClueKind::V),
                Some(sign @ ('<' | '>')) if is_across => SideMark::Sign(sign == '>'),
                Some(sign @ ('∧' | '∨')) if !is_across => SideMark::Sign(sign == '∨'),
                _ => SideMark::Unknown,
            },
        ));
        layers.push(glyph.layer);
    }
    let unknown: Vec<_> = marks
        .iter()
        .filter(|it| matches!(it.1, SideMark::Unknown))
        .map(|it| it.0)
        .collect();
    if unknown.len() == marks.len() && marks.len() < FEWEST_UNKNOWN {
        return;
    } else if let Some([one, other]) = unknown.first() {
        seen.fault = Some(format!(
            "it has marks that are not known here, as between {one} and {other}"
        ));
    }
    // A black dot may have an outline too.
    let is_black = |cells| {
        marks
            .iter()
            .any(|it| it.0 == cells && matches!(it.1, SideMark::Known(ClueKind::Black)))
    };
    seen.clues.extend(
        marks
            .iter()
            .filter_map(|&([one, other], ref mark)| match *mark {
                SideMark::Known(ClueKind::White) if is_black([one, other]) => None,
                SideMark::Known(kind) => Some(Clue::new(kind, [one, other])),
                SideMark::Sign(points_on) => Some(Clue::new(
                    ClueKind::Greater,
                    if points_on {
                        [one, other]
                    } else {
                        [other, one]
                    },
                )),
                SideMark::Unknown => None,
            }),
    );
    seen.layers.extend(layers);
}

/// The two cells, in reading order, on whose common side something small stands.
fn side_of(ink: &GridInk<'_>, bounds: Rect) -> Option<[Cell; 2]> {
    let (middle, pitch) = (bounds.center(), ink.pitch);
    if bounds.size().max_side() > 0.7 * pitch {
        return None;
    }
    [Vec2::new(pitch / 2.0, 0.0), Vec2::new(0.0, pitch / 2.0)]
        .into_iter()
        .find_map(|step| {
            let cells = [ink.cell_at(middle - step)?, ink.cell_at(middle + step)?];
            let offset = (middle
                - ink
                    .rect(cells[0])
                    .center()
                    .midpoint(ink.rect(cells[1]).center()))
                / pitch;
            let (across, along) = if step.y == 0.0 {
                (offset.x, offset.y)
            } else {
                (offset.y, offset.x)
            };
            (cells[0].is_beside(cells[1]) && across.abs() < 0.06 && along.abs() < 0.28)
                .then_some(cells)
        })
}

fn of_outline(outline: &Outline, cells: [Cell; 2]) -> SideMark {
    let (form, size) = (outline.form, outline.bounds.size());
    let is_across = cells[0].row() == cells[1].row();
    let (across, along, lean) = if is_across {
        (size.width, size.height, form.drift)
    } else {
        (size.height, size.width, form.sag)
    };
    match outline.stroke {
        Some(_) if outline.is_round() => SideMark::Known(ClueKind::White),
        None if outline.is_round() && outline.tint.contrast(Tint::WHITE) > 0.6 => {
            SideMark::Known(ClueKind::Black)
        }
        _ if form.is_closed && form.corners != Corners::Free && along > 1.2 * across => {
            SideMark::Known(ClueKind::Bar)
        }
        // Two of its three points are at its open end.
        Some(_) if !form.is_closed && form.points == 3 && lean.abs() > 0.1 => {
            SideMark::Sign(lean < 0.0)
        }
        _ => SideMark::Unknown,
    }
}

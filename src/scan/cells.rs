//! The smallest boxes that the lines of a page close, where they are near enough to square.
//!
//! Looking for cells first, rather than for evenly spaced lines, makes long rules, doubled rules,
//! a box for each cell and gaps between fills all the same case.

use kurbo::Rect;

use super::allowance::Allowance;
use super::canvas::Span;

/// The side of the smallest cell, in points.
pub(super) const LEAST_SIDE: f64 = 5.0;
/// The least ratio of a cell's short side to its long one.
const LEAST_ASPECT: f64 = 0.4;
/// How far short of another a line may stop and still meet it, in points.
const SLACK: f64 = 1.2;
/// Lines that are closer than this are one line.
const SAME_PLACE: f64 = 0.15;

pub(super) fn find(spans: impl Iterator<Item = Span>, allowance: &Allowance) -> Vec<Rect> {
    let (upright, level) = spans.partition(|span| span.is_upright);
    let (upright, level) = (joined(upright), joined(level));
    let widest = upright.iter().map(|line| line.width).fold(0.0, f64::max);
    let mut cells = Vec::new();
    let mut hanging: Vec<Span> = Vec::new();
    for (index, top) in level.iter().enumerate() {
        let reach = SLACK + (widest + top.width) / 2.0;
        let start = upright.partition_point(|side| side.at < top.from - reach);
        let end = upright.partition_point(|side| side.at <= top.to + reach);
        if !allowance.affords(end - start) {
            return Vec::new();
        }
        hanging.clear();
        hanging.extend(upright[start..end].iter().filter(|side| {
            meet(top, side) && side.to - top.at > LEAST_SIDE * LEAST_ASPECT + top.width / 2.0
        }));
        for (place, left) in hanging.iter().enumerate() {
            let right = right_side(top, left, &hanging[place + 1..], allowance);
            let close = |right| closed(top, left, right, &level[index + 1..], allowance);
            cells.extend(right.and_then(close));
        }
    }
    cells
}

/// The lines in order of place, with pieces that continue each other made one.
fn joined(mut spans: Vec<Span>) -> Vec<Span> {
    spans.sort_unstable_by(|a, b| a.at.total_cmp(&b.at));
    let mut lines: Vec<Span> = Vec::new();
    let mut rest = spans.as_mut_slice();
    while let Some(&Span { at, .. }) = rest.first() {
        let count = rest.partition_point(|span| span.at <= at + SAME_PLACE);
        let (pieces, later) = rest.split_at_mut(count.max(1));
        pieces.sort_unstable_by(|a, b| a.from.total_cmp(&b.from));
        let first = lines.len();
        for piece in pieces {
            match lines[first..].last_mut() {
                Some(line) if piece.from <= line.to + SLACK => {
                    line.to = line.to.max(piece.to);
                    line.width = line.width.max(piece.width);
                }
                _ => lines.push(Span { at, ..*piece }),
            }
        }
        rest = later;
    }
    lines.retain(|line| line.length() >= LEAST_SIDE - SLACK);
    lines
}

/// Whether a level line and an upright one cross or touch.
fn meet(one: &Span, other: &Span) -> bool {
    let slack = SLACK + (one.width + other.width) / 2.0;
    let reaches = |line: &Span, at| line.from - slack <= at && at <= line.to + slack;
    reaches(one, other.at) && reaches(other, one.at)
}

/// The next line that hangs from `top` far enough to be the other side of a cell.
fn right_side<'a>(
    top: &Span,
    left: &Span,
    others: &'a [Span],
    allowance: &Allowance,
) -> Option<&'a Span> {
    let drop = |side: &Span| side.to - top.at;
    let mut longest_between = 0.0;
    for right in others.iter().take_while(|_| allowance.affords(1)) {
        let width = right.at - left.at;
        let needed = width * LEAST_ASPECT;
        if drop(left) < needed || longest_between > 0.9 * drop(left) {
            break;
        }
        if width >= LEAST_SIDE && drop(right) >= needed && longest_between < needed {
            return Some(right);
        }
        longest_between = drop(right).max(longest_between);
    }
    None
}

/// The cell that the nearest line below closes, unless that leaves a sliver.
fn closed(
    top: &Span,
    left: &Span,
    right: &Span,
    below: &[Span],
    allowance: &Allowance,
) -> Option<Rect> {
    let width = right.at - left.at;
    let bottom = below
        .iter()
        .take_while(|line| line.at - top.at <= width / LEAST_ASPECT)
        .take_while(|_| allowance.affords(1))
        .find(|line| line.at > top.at && meet(line, left) && meet(line, right))?;
    let is_tall_enough = bottom.at - top.at >= LEAST_SIDE.max(width * LEAST_ASPECT);
    is_tall_enough.then(|| Rect::new(left.at, top.at, right.at, bottom.at))
}

//! What stands by a grid: its number ("12", "#12", "Puzzle 12", "Solution 12"), and the labels of rules.

mod phrase;
mod vocabulary;

use kurbo::Rect;

use super::grid::Scene;
use crate::figure::GridLabel;
use phrase::TextRun;

/// How far a number with a word may be from its grid, in sides of the grid.
const WORDED_REACH: f64 = 0.6;
/// The same for a bare number, unless its type is so large that `BARE_REACH_EMS` is more.
const BARE_REACH: f64 = 0.3;
const BARE_REACH_EMS: f64 = 4.0;
/// The share of a page's height, at its top and at its foot, in which page numbers stand.
const MARGIN: f64 = 0.12;

/// What is written by a grid.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct PrintedCaption {
    /// Each number that could be the grid's own, nearest first.
    pub numbers: Vec<Number>,
    /// Whether it calls the grid an answer, with a number or without.
    pub says_answer: bool,
    /// The labels under it, from the top.
    pub labels: Vec<GridLabel>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Number {
    pub value: u32,
    pub label: NumberLabel,
    /// Whether it stands where a page number or a running head would.
    pub is_marginal: bool,
}

/// What a number is said to count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum NumberLabel {
    /// Nothing is said, so it could be a page number.
    Bare,
    /// "Puzzle 12", "No. 12" or "#12".
    Puzzle,
    Answer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CaptionSide {
    Above,
    Below,
    Left,
    Right,
}

/// A phrase that could be the caption of a grid.
#[derive(Clone, Copy)]
struct CaptionGuess {
    phrase: usize,
    grid: usize,
    side: CaptionSide,
    distance: f64,
    is_marginal: bool,
}

impl PrintedCaption {
    pub fn nearest(&self) -> Option<Number> {
        self.numbers.first().copied()
    }
}

/// The caption of each of a page's grids. One may stand in the `gaps` of overlapping grids.
pub(super) fn read(
    scene: &Scene<'_>,
    grids: &[Rect],
    gaps: &[Rect],
    page: Rect,
) -> Vec<PrintedCaption> {
    if grids.is_empty() {
        return Vec::new();
    }
    let mut phrases = phrase::read(scene, grids, gaps);
    let all = phrases
        .iter()
        .map(|it| it.bounds)
        .chain(grids.iter().copied());
    let content = all.fold(grids[0], |all, next| all.union(next));
    let labels: Vec<_> = phrases
        .extract_if(.., |phrase| phrase.label.is_some())
        .collect();
    phrases.retain(|phrase| phrase.number.is_some() || phrase.says_answer);

    let mut claims = Vec::new();
    for side in [
        CaptionSide::Above,
        CaptionSide::Below,
        CaptionSide::Left,
        CaptionSide::Right,
    ] {
        if !scene
            .allowance
            .affords((phrases.len() + labels.len()) * grids.len())
        {
            return Vec::new();
        }
        let claim = |(index, phrase): (usize, &TextRun)| {
            let (grid, distance) = nearest_grid(phrase, grids, side)?;
            Some(CaptionGuess {
                phrase: index,
                grid,
                side,
                distance,
                is_marginal: distance > phrase.size && is_in_margin(phrase, content, page),
            })
        };
        claims.extend(phrases.iter().enumerate().filter_map(claim));
    }
    keep_usual_sides(&mut claims, &phrases, grids.len());
    claims.sort_by(|a, b| a.distance.total_cmp(&b.distance));

    let labelled = |&grid: &Rect| PrintedCaption {
        labels: labels_under(grid, &labels),
        ..PrintedCaption::default()
    };
    let mut captions: Vec<_> = grids.iter().map(labelled).collect();
    let mut is_taken = vec![false; phrases.len()];
    for claim in &claims {
        let (caption, phrase) = (&mut captions[claim.grid], &phrases[claim.phrase]);
        // What stands in the margin is a last resort, for a grid with no other number.
        let is_better = |other: &CaptionGuess| {
            other.grid == claim.grid
                && !other.is_marginal
                && phrases[other.phrase].number.is_some()
                && (phrase.is_bare() || other.side == claim.side)
        };
        if claim.is_marginal && !scene.allowance.affords(claims.len()) {
            break;
        }
        let is_wanted = !claim.is_marginal || !claims.iter().any(is_better);
        if is_wanted && !std::mem::replace(&mut is_taken[claim.phrase], true) {
            caption
                .numbers
                .extend(phrase.number.map(|(value, label)| Number {
                    value,
                    label,
                    is_marginal: claim.is_marginal,
                }));
            caption.says_answer |= phrase.says_answer;
        }
    }
    captions
}

/// The labels that are centred under a grid, with no line free between them.
fn labels_under(grid: Rect, labels: &[TextRun]) -> Vec<GridLabel> {
    let (mut found, mut bottom) = (Vec::new(), grid.y1);
    for label in labels {
        let is_centred = (label.bounds.center().x - grid.center().x).abs() < label.size;
        if is_centred && (0.0..label.size).contains(&(label.bounds.y0 - bottom)) {
            found.extend(label.label);
            bottom = label.bounds.y1;
        }
    }
    found
}

/// The grid that has the phrase on this side and within reach, and the gap between them.
fn nearest_grid(phrase: &TextRun, grids: &[Rect], side: CaptionSide) -> Option<(usize, f64)> {
    let (text, at, slack) = (phrase.bounds, phrase.anchor, phrase.size / 2.0);
    let distance = |(index, grid): (usize, &Rect)| {
        let is_in_column = (grid.x0 - slack..grid.x1 + slack).contains(&at.x);
        let is_in_row = (grid.y0..grid.y1).contains(&at.y);
        let (is_abreast, gap) = match side {
            _ if phrase.is_in_gap => (side == CaptionSide::Above && grid.contains(at), 0.0),
            CaptionSide::Above => (is_in_column, grid.y0 - text.y1),
            CaptionSide::Below => (is_in_column, text.y0 - grid.y1),
            CaptionSide::Left => (is_in_row, grid.x0 - text.x1),
            CaptionSide::Right => (is_in_row, text.x0 - grid.x1),
        };
        (is_abreast && gap > -slack).then_some((index, gap))
    };
    let distances = grids.iter().enumerate().filter_map(distance);
    let (index, gap) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
    let grid_side = grids[index].size().min_side();
    let reach = if phrase.is_bare() {
        BARE_REACH
    } else {
        WORDED_REACH
    };
    (gap < (reach * grid_side).max(BARE_REACH_EMS * phrase.size)).then_some((index, gap))
}

/// Whether it is on the page's first or last line, near the edge.
fn is_in_margin(phrase: &TextRun, content: Rect, page: Rect) -> bool {
    let (text, margin) = (phrase.bounds, MARGIN * page.height());
    let is_head = text.y0 < content.y0 + phrase.size / 2.0 && text.y0 < page.y0 + margin;
    let is_foot = text.y1 > content.y1 - phrase.size / 2.0 && text.y1 > page.y1 - margin;
    is_head || is_foot
}

/// A page has its captions on one side of its grids. The text between two grids is below one and
/// above the other, but only on the true side does the outermost grid have some too.
fn keep_usual_sides(claims: &mut Vec<CaptionGuess>, phrases: &[TextRun], grids: usize) {
    let count = |side: CaptionSide| {
        let numbered =
            |claim: &&CaptionGuess| claim.side == side && phrases[claim.phrase].number.is_some();
        let on_side = || claims.iter().filter(numbered);
        let mut captioned: Vec<usize> = on_side().map(|claim| claim.grid).collect();
        captioned.sort_unstable();
        captioned.dedup();
        let is_common = 2 * captioned.len() > grids;
        let is_usual = on_side()
            .any(|claim| is_common && !claim.is_marginal || !phrases[claim.phrase].is_bare());
        (side, if is_usual { captioned.len() } else { 0 })
    };
    let counts = [
        CaptionSide::Above,
        CaptionSide::Below,
        CaptionSide::Left,
        CaptionSide::Right,
    ]
    .map(count);
    let most = counts.iter().map(|&(_, count)| count).fold(1, usize::max);
    let is_usual = |claim: &CaptionGuess| counts.contains(&(claim.side, most));
    // On a sheet of two pages, each has a side of its own. So a number that no other grid wants is
    // kept for a grid that would have only its page's.
    let (mut is_wanted, mut has_only_folio) = (vec![false; phrases.len()], vec![None; grids]);
    for claim in claims
        .iter()
        .filter(|it| is_usual(it) && phrases[it.phrase].number.is_some())
    {
        is_wanted[claim.phrase] = true;
        *has_only_folio[claim.grid].get_or_insert(true) &= claim.is_marginal;
    }
    claims.retain(|claim| {
        phrases[claim.phrase].number.is_none()
            || is_usual(claim)
            || has_only_folio[claim.grid] == Some(true)
                && !is_wanted[claim.phrase]
                && !claim.is_marginal
    });
}

//! Where the grids of a page stand, and how large they can be beside their labels.

use serde::Serialize;

use super::LabelSide;
use super::frame::Frame;
use super::measure::{CAP_HEIGHT, Face, LEADING, Typefaces};
use crate::figure::Figure;

/// The width of the row of dots that shows a level, in ems of the small type.
const PIPS: f64 = 4.4;

/// The height of a line to write a time on, in the same ems.
const TIME_LINE: f64 = 1.9;

/// The blank paper that a camera needs around a QR code.
const QUIET_ZONE: f64 = 7.0;

/// The most lines of a caption above a grid, the same where no word of it may be left out, and the
/// most beside a grid.
const CAPTION_LINES: usize = 3;
const WHOLE_CAPTION_LINES: usize = 20;
const CAPTION_LINES_BESIDE: usize = 8;

/// How a label stands to its grid.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LabelPlace {
    /// Above it, on one line.
    Line,
    /// Above it, with level and reference on two lines beside the number.
    Stacked,
    /// In a column between it and the binding.
    Beside,
    /// In a gap between overlapping grids.
    Gap,
}

/// Where the line for a solver's time is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TimePlace {
    /// In the line of the number.
    Inline,
    /// On a line of its own.
    Apart,
}

/// The largest of each part of the labels of a run of grids.
pub(crate) struct Labels<'a> {
    pub small: Face<'a>,
    pub number_size: f64,
    pub number_width: f64,
    pub level_width: f64,
    pub reference_width: f64,
    pub captions: Vec<&'a str>,
    /// The side of a QR code; zero for none.
    pub code: f64,
    /// The least width of the text. A label outgrows its grid to have it, as far as the page lets it.
    pub least_width: f64,
    /// How many grids stand side by side, if not as many as make them largest.
    pub columns: Option<usize>,
    pub side: LabelSide,
    /// The width of the line for a solver's time, with its word; zero for none.
    pub time_width: f64,
    /// How much higher than its digits a number's badge is.
    pub badge_height: f64,
    /// Whether a code may leave its label, and stand to the right of the grid.
    pub may_part_code: bool,
    /// Whether a level has its row of dots, where there is room.
    pub has_pips: bool,
    /// Whether a caption that is too long is cut short. If not, the grids do not fit.
    pub may_shorten: bool,
}

/// The room for the grids of a page.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Room {
    /// How much of the body's top is taken already.
    pub top: f64,
    pub gap: f64,
    pub largest_side: f64,
    /// Whether the grids are spread to the edges of the body.
    pub is_filled: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Arrangement {
    pub side: f64,
    pub columns: usize,
    pub label: LabelPlace,
    /// The width of the label's text.
    pub label_width: f64,
    /// The height of a label above its grid.
    pub label_height: f64,
    /// The space between a label and its own grid.
    pub label_gap: f64,
    pub number_size: f64,
    /// Whether a label that is not beside its grid is under it.
    pub below: bool,
    pub time: Option<TimePlace>,
    pub pips: bool,
    pub code_side: f64,
    /// Whether a code stands to the right of its grid, and not in the label.
    pub code_apart: bool,
    /// How far each grid starts inside its square, to leave room for the label of a rule.
    pub inset: f64,
    /// For a label in a gap, its top left corner from that of its grid.
    pub label_offset: (f64, f64),
    #[serde(skip)]
    pub caption_lines: usize,
    /// The top left corner of each grid in the body of a right-hand page.
    #[serde(skip)]
    pub corners: Vec<(f64, f64)>,
}

impl Arrangement {
    pub(crate) fn per_page(&self) -> usize {
        self.corners.len()
    }

    /// A caption in the lines that it has room for.
    pub(crate) fn caption(&self, small: Face, text: &str) -> Vec<String> {
        small.wrap(text, self.label_width, self.caption_lines)
    }

    /// The top left corner of each grid in the body of the page with this number.
    pub(crate) fn corners(&self, frame: &Frame, page: usize) -> impl Iterator<Item = (f64, f64)> {
        let mirrored = match self.label {
            LabelPlace::Beside => !frame.is_right_hand(page),
            _ => frame.is_bound_right,
        };
        let far = frame.body_width - self.side;
        (self.corners.iter()).map(move |&(x, y)| (if mirrored { far - x } else { x }, y))
    }
}

impl<'a> Labels<'a> {
    /// Labels that have only a number, of which this is the widest.
    pub(crate) fn numbers(faces: &'a Typefaces, frame: &Frame, size: f64, widest: &str) -> Self {
        Self {
            small: faces.face(frame.sizes.small, false),
            number_size: size,
            number_width: faces.face(size, true).width(widest),
            level_width: 0.0,
            reference_width: 0.0,
            captions: Vec::new(),
            code: 0.0,
            least_width: 0.0,
            columns: None,
            side: LabelSide::Above,
            time_width: 0.0,
            badge_height: 0.0,
            may_part_code: false,
            has_pips: false,
            may_shorten: true,
        }
    }

    fn most_lines(&self) -> usize {
        if self.may_shorten {
            CAPTION_LINES
        } else {
            WHOLE_CAPTION_LINES
        }
    }

    /// The lines that the captions take. It is over `most` only if they cannot be cut to that.
    fn caption_lines(&self, width: f64, most: usize) -> usize {
        let most = most + usize::from(!self.may_shorten);
        let lines = self
            .captions
            .iter()
            .map(|it| self.small.wrap(it, width, most).len());
        lines.max().unwrap_or(0)
    }

    fn line(&self) -> f64 {
        self.small.size * LEADING
    }
}

/// The arrangement of so many grids that makes them largest, if their labels fit at all.
pub(crate) fn arrange(
    frame: &Frame,
    room: Room,
    labels: &Labels,
    count: usize,
) -> Option<Arrangement> {
    let shapes = (1..=count).filter(|columns| count.is_multiple_of(*columns));
    let shapes = shapes.filter(|&it| labels.columns.is_none_or(|columns| it == columns));
    let above = shapes.flat_map(|columns| {
        let forms = [
            (LabelPlace::Line, true),
            (LabelPlace::Line, false),
            (LabelPlace::Stacked, false),
        ];
        let forms = forms
            .into_iter()
            .filter(|&(_, code_apart)| !code_apart || labels.may_part_code);
        let times: &[_] = if labels.time_width > 0.0 {
            &[Some(TimePlace::Inline), Some(TimePlace::Apart)]
        } else {
            &[None]
        };
        let forms = forms
            .flat_map(|(form, code_apart)| times.iter().map(move |&time| (form, code_apart, time)));
        forms.filter_map(move |form| above(frame, room, labels, (columns, count / columns), form))
    });
    let beside = beside(frame, room, labels, count);
    // Beside more than two, it would leave the grids a strip of the page.
    let beside = match labels.side {
        LabelSide::Beside if beside.is_some() && count <= 2 => return beside,
        LabelSide::Auto => beside,
        _ => None,
    };
    // The plainer form stays unless another gains something.
    (above.chain(beside)).reduce(|best, next| {
        if next.side > best.side + 1.0 {
            next
        } else {
            best
        }
    })
}

fn above(
    frame: &Frame,
    room: Room,
    labels: &Labels,
    (columns, rows): (usize, usize),
    (form, code_apart, time): (LabelPlace, bool, Option<TimePlace>),
) -> Option<Arrangement> {
    let em = labels.small.size;
    let height = frame.body_height - room.top;
    let code = if labels.code > 0.0 {
        labels.code + QUIET_ZONE
    } else {
        0.0
    };
    let (code, beside_grid) = if code_apart { (0.0, code) } else { (code, 0.0) };
    let label_gap = 1.5 + 0.4 * em;
    let number = labels.number_size * CAP_HEIGHT + labels.badge_height;
    let (text_height, words) = match form {
        LabelPlace::Line => (number, labels.level_width + labels.reference_width + em),
        _ => (
            number.max(em * CAP_HEIGHT + labels.line()),
            labels.level_width.max(labels.reference_width),
        ),
    };
    let (text_height, words) = match time {
        Some(TimePlace::Inline) if form == LabelPlace::Line => {
            (text_height, words + labels.time_width + em)
        }
        Some(_) => (
            text_height + TIME_LINE * em,
            words.max(labels.time_width - labels.number_width),
        ),
        None => (text_height, words),
    };
    let (time, below) = (
        time.map(|it| {
            if form == LabelPlace::Line {
                it
            } else {
                TimePlace::Apart
            }
        }),
        labels.side == LabelSide::Below,
    );
    let column = share(frame.body_width, room.gap, columns);
    let width_over = |side: f64| (side + beside_grid).max((labels.least_width + code).min(column));
    // A caption takes height from the grid, and a narrower grid may take another line of it.
    let (caption_lines, label_height, side) = (0..=labels.most_lines()).find_map(|lines| {
        let label_height = (text_height + lines as f64 * labels.line() + label_gap).max(code);
        let side = (column - beside_grid)
            .min(share(height, room.gap, rows) - label_height)
            .min(room.largest_side);
        let needed = labels.caption_lines(width_over(side) - code, labels.most_lines());
        (needed <= lines).then_some((lines, label_height, side))
    })?;
    let width = width_over(side);
    let spare = width - code - labels.number_width - 0.7 * em;
    let beside_pips = if form == LabelPlace::Line {
        words
    } else {
        labels.level_width
    };
    let xs = spread(
        frame.body_width,
        width,
        columns,
        (
            room.gap,
            if room.is_filled {
                0.4 * side
            } else {
                0.3 * side
            },
        ),
        0.5,
    );
    let ys = spread(
        height,
        side.max(if code_apart { labels.code } else { 0.0 }) + label_height,
        rows,
        (
            room.gap,
            if room.is_filled {
                0.3 * side
            } else {
                2.2 * room.gap
            },
        ),
        0.38,
    );
    let row = |y: f64| {
        xs.iter()
            .map(move |&x| (x, room.top + y + if below { 0.0 } else { label_height }))
    };
    let has_room = !code_apart || label_height + labels.code <= share(height, room.gap, rows);
    (spare >= words && has_room).then(|| Arrangement {
        code_apart,
        below,
        time,
        side,
        columns,
        label: form,
        label_width: width - code,
        label_height,
        label_gap,
        number_size: labels.number_size,
        pips: labels.has_pips && spare >= beside_pips + (PIPS + 0.6) * em,
        code_side: labels.code,
        inset: 0.0,
        label_offset: (0.0, 0.0),
        caption_lines,
        corners: ys.into_iter().flat_map(row).collect(),
    })
}

/// One column of grids at the outer edge, which is the easiest place to write in.
fn beside(frame: &Frame, room: Room, labels: &Labels, rows: usize) -> Option<Arrangement> {
    let em = labels.small.size;
    let height = frame.body_height - room.top;
    let label_gap = (0.45 * room.gap).max(QUIET_ZONE);
    let words = labels.captions.iter().flat_map(|it| it.split(' '));
    let column = [
        labels.number_width,
        labels.level_width,
        labels.reference_width,
    ]
    .into_iter()
    .chain([
        labels.code,
        labels.time_width,
        PIPS * em,
        labels.small.widest(words),
    ])
    .fold(0.0, f64::max);
    let side = (frame.body_width - column - label_gap)
        .min(share(height, room.gap, rows))
        .min(room.largest_side);
    let label_width = frame.body_width - side - label_gap;
    // On a wide page, the grids and their labels stand in the middle.
    let shift = if frame.is_classic {
        0.0
    } else {
        (label_width - column.max(10.0 * em)).max(0.0) / 2.0
    };
    let label_width = label_width - 2.0 * shift;
    let caption_lines = labels.caption_lines(label_width, CAPTION_LINES_BESIDE);
    let text_height = labels.number_size
        + (caption_lines + 5) as f64 * labels.line()
        + labels.time_width.min(TIME_LINE * em);
    let ys = spread(height, side, rows, (room.gap, 2.2 * room.gap), 0.38);
    let corner = |y: f64| (frame.body_width - side - shift, room.top + y);
    let fits = text_height + labels.code + QUIET_ZONE <= side;
    fits.then(|| Arrangement {
        side,
        columns: 1,
        label: LabelPlace::Beside,
        code_apart: false,
        below: false,
        time: (labels.time_width > 0.0).then_some(TimePlace::Apart),
        label_width,
        label_height: 0.0,
        label_gap,
        number_size: labels.number_size,
        pips: labels.has_pips,
        code_side: labels.code,
        inset: 0.0,
        label_offset: (0.0, 0.0),
        caption_lines,
        corners: ys.into_iter().map(corner).collect(),
    })
}

/// One figure of overlapping grids as large as the page, if its label fits between them.
pub(crate) fn label_in_gap(
    frame: &Frame,
    room: Room,
    labels: &Labels,
    figure: &Figure,
) -> Option<Arrangement> {
    let [first, last] = figure.rules().shape().overlap()?.gap()?;
    let (em, height) = (labels.small.size, frame.body_height - room.top);
    let side = frame.body_width.min(height).min(room.largest_side);
    let geometry = figure.geometry(side, frame.least);
    let (cell, clear) = (geometry.cell, 0.5 * em);
    let label_width = (last.column() + 1 - first.column()) as f64 * cell - 2.0 * clear;
    let free_height = (last.row() + 1 - first.row()) as f64 * cell - clear;
    let caption_lines = labels.caption_lines(label_width, CAPTION_LINES_BESIDE);
    let words = labels
        .small
        .widest(labels.captions.iter().flat_map(|it| it.split(' ')));
    // The reference may take two lines.
    let is_wrapped = labels.reference_width > label_width;
    let widths = [
        labels.number_width,
        labels.level_width,
        0.62 * labels.reference_width,
        labels.time_width,
        words,
    ];
    let lines = [
        labels.level_width > 0.0,
        labels.has_pips,
        labels.reference_width > 0.0,
        is_wrapped,
    ]
    .into_iter()
    .filter(|&it| it)
    .count();
    let text_height = labels.number_size
        + labels.badge_height
        + (1.25 * lines as f64 + caption_lines as f64) * labels.line()
        + labels.time_width.min(TIME_LINE * em);
    let fits = labels.code == 0.0
        && caption_lines <= CAPTION_LINES_BESIDE
        && text_height <= free_height
        && widths.iter().all(|&it| it <= label_width);
    fits.then(|| Arrangement {
        side,
        columns: 1,
        label: LabelPlace::Gap,
        label_offset: (
            geometry.origin.0 + first.column() as f64 * cell + clear,
            geometry.origin.1 + first.row() as f64 * cell + 0.35 * (free_height - text_height),
        ),
        label_width,
        label_height: 0.0,
        label_gap: 0.0,
        number_size: labels.number_size,
        below: false,
        time: (labels.time_width > 0.0).then_some(TimePlace::Apart),
        pips: labels.has_pips && PIPS * em <= label_width,
        code_side: 0.0,
        code_apart: false,
        inset: 0.0,
        caption_lines,
        corners: vec![(
            (frame.body_width - side) / 2.0,
            room.top + 0.38 * (height - side),
        )],
    })
}

/// The length of each of `count` things that fill a length, with gaps between them.
fn share(length: f64, gap: f64, count: usize) -> f64 {
    (length + gap) / count as f64 - gap
}

/// Where things of one size start along a length. The gaps grow from the least to the widest, and
/// the share `before` of what is still left goes ahead of the first thing.
fn spread(
    length: f64,
    size: f64,
    count: usize,
    (least, widest): (f64, f64),
    before: f64,
) -> Vec<f64> {
    let (spare, gaps) = (length - size * count as f64, (count - 1) as f64);
    let gap = (spare / gaps.max(1.0)).min(widest.max(least));
    let start = (spare - gap * gaps) * before;
    (0..count)
        .map(|index| start + index as f64 * (size + gap))
        .collect()
}

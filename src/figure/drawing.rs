//! The plain value between a figure and its back ends.
//!
//! Lengths are in points, from the top left corner of the square, with y running down.

use std::sync::Arc;

/// Items in the order in which they are painted. All lie inside the square and are opaque.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) side: f64,
    pub(crate) items: Vec<Item>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Item {
    /// Filled by the non-zero rule; holes wind the other way.
    Fill {
        path: Path,
        paint: Paint,
    },
    /// Stroked with square caps and mitred joins.
    Stroke {
        path: Path,
        paint: Paint,
        width: f64,
    },
    Text(SymbolRow),
    /// A square PNG of the user's, without transparency.
    Picture {
        corner: Point,
        side: f64,
        png: Arc<[u8]>,
    },
}

/// Symbols of one look on one line.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SymbolRow {
    /// The y of the middle of a digit or capital.
    pub(crate) middle: f64,
    pub(crate) size: f64,
    pub(crate) bold: bool,
    pub(crate) paint: Paint,
    /// From left to right: ASCII text or a built-in picture, and the x on which its whole advance is centred.
    pub(crate) symbols: Vec<(f64, &'static str)>,
}

impl SymbolRow {
    /// The height of Noto Sans's digits and capitals, in ems.
    const CAP_HEIGHT: f64 = 0.714;

    /// Whether it is set in the font of the built-in pictures, each of which fills its em.
    pub(crate) fn is_pictures(&self) -> bool {
        self.symbols.iter().any(|(_, symbol)| !symbol.is_ascii())
    }

    /// The y of the baseline, in the bundled font.
    pub(crate) fn baseline(&self) -> f64 {
        self.middle + self.size * Self::CAP_HEIGHT / 2.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Paint {
    /// This percentage of black ink alone.
    Grey(u8),
    /// Yellow ink alone.
    Yellow,
    /// A colour of the screen, which a press comes near.
    Rgb([u8; 3]),
    /// A colour of the screen, and the inks that match it on coated paper.
    Matched([u8; 3], [u8; 4]),
}

impl Paint {
    pub(crate) const BLACK: Self = Self::Grey(100);
    pub(crate) const WHITE: Self = Self::Grey(0);

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::Rgb([red, green, blue])
    }

    pub(super) const fn matched(rgb: u32, cmyk: [u8; 4]) -> Self {
        Self::Matched(Self::hex(rgb).rgb(), cmyk)
    }

    /// As it looks on a screen.
    pub(crate) const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Grey(ink) => [(((100 - ink as u16) * 255 + 50) / 100) as u8; 3],
            Self::Yellow => [0xFF, 0xF2, 0x00],
            Self::Rgb(rgb) | Self::Matched(rgb, _) => rgb,
        }
    }

    /// As it looks on a screen, in six hexadecimal digits.
    pub(crate) fn html(self) -> String {
        let [red, green, blue] = self.rgb();
        format!("{red:02X}{green:02X}{blue:02X}")
    }

    /// The percentages of cyan, magenta, yellow and black ink on a press.
    pub(crate) fn cmyk(self) -> [u8; 4] {
        match self {
            Self::Grey(ink) => [0, 0, 0, ink],
            Self::Yellow => [0, 0, 100, 0],
            Self::Matched(_, cmyk) => cmyk,
            Self::Rgb(rgb) => {
                let brightest = rgb.into_iter().fold(1, u8::max);
                let lack = |part: u8, whole: u8| {
                    (100.0 * f64::from(whole - part) / f64::from(whole)).round() as u8
                };
                let [cyan, magenta, yellow] = rgb.map(|part| lack(part, brightest));
                [cyan, magenta, yellow, lack(brightest, u8::MAX)]
            }
        }
    }
}

pub(crate) type Point = (f64, f64);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points, then the end.
    Curve(Point, Point, Point),
    Close,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Path(pub(crate) Vec<Segment>);

impl Path {
    /// How far along its tangents a quarter circle has its control points.
    const ARC: f64 = 0.5523;

    pub(super) fn line(&mut self, from: Point, to: Point) {
        self.0.extend([Segment::Move(from), Segment::Line(to)]);
    }

    pub(super) fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        let mut corners = corners.into_iter();
        self.0.extend(corners.next().map(Segment::Move));
        self.0.extend(corners.map(Segment::Line));
        self.0.push(Segment::Close);
    }

    pub(super) fn rectangle(&mut self, (left, top): Point, (right, bottom): Point) {
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)]);
    }

    /// A square with round corners, `half` from its centre to each side.
    pub(super) fn rounded_square(&mut self, (x, y): Point, half: f64, radius: f64) {
        let (flat, control) = (half - radius, half - radius * (1.0 - Self::ARC));
        self.0.push(Segment::Move((x + flat, y - half)));
        for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            let at = |dx: f64, dy: f64| (x + dx * cos - dy * sin, y + dx * sin + dy * cos);
            let corner = Segment::Curve(at(control, -half), at(half, -control), at(half, -flat));
            self.0.push(corner);
            self.0
                .extend((flat > 0.0).then_some(Segment::Line(at(half, flat))));
        }
        self.0.push(Segment::Close);
    }

    pub(super) fn circle(&mut self, centre: Point, radius: f64) {
        self.rounded_square(centre, radius, radius);
    }

    /// A line with round ends, as a fill that winds as a circle does.
    pub(super) fn capsule(&mut self, from: Point, to: Point, radius: f64) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let scale = radius / (dx * dx + dy * dy).sqrt();
        for (end, (x, y)) in [
            (to, (dx * scale, dy * scale)),
            (from, (-dx * scale, -dy * scale)),
        ] {
            let at = |ahead: f64, aside: f64| {
                (end.0 + ahead * x - aside * y, end.1 + ahead * y + aside * x)
            };
            let start = if end == to {
                Segment::Move
            } else {
                Segment::Line
            };
            self.0.extend([
                start(at(0.0, -1.0)),
                Segment::Curve(at(Self::ARC, -1.0), at(1.0, -Self::ARC), at(1.0, 0.0)),
                Segment::Curve(at(1.0, Self::ARC), at(Self::ARC, 1.0), at(0.0, 1.0)),
            ]);
        }
        self.0.push(Segment::Close);
    }

    /// Appends `other`, with each of its points moved.
    pub(super) fn append(&mut self, other: &Self, moved: impl Fn(Point) -> Point) {
        self.0.extend(other.0.iter().map(|&segment| match segment {
            Segment::Move(to) => Segment::Move(moved(to)),
            Segment::Line(to) => Segment::Line(moved(to)),
            Segment::Curve(a, b, to) => Segment::Curve(moved(a), moved(b), moved(to)),
            Segment::Close => Segment::Close,
        }));
    }
}

/// Each of these leaves out an item that would paint nothing.
impl Drawing {
    pub(super) fn fill(&mut self, path: Path, paint: Paint) {
        if !path.0.is_empty() {
            self.items.push(Item::Fill { path, paint });
        }
    }

    pub(super) fn stroke(&mut self, path: Path, paint: Paint, width: f64) {
        if !path.0.is_empty() {
            self.items.push(Item::Stroke { path, paint, width });
        }
    }

    pub(super) fn text(&mut self, row: SymbolRow) {
        if !row.symbols.is_empty() {
            self.items.push(Item::Text(row));
        }
    }
}

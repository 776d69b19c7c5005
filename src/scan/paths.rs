//! A path as pieces, each with its form and its level and upright sides.

use kurbo::{Affine, BezPath, CubicBez, ParamCurve, PathEl, Point, QuadBez, Rect};

use super::canvas::{Corners, OutlineShape, Span};

/// A step shorter than this, in points, is an accident of rounding.
const NOTHING: f64 = 0.02;

/// A subpath.
pub(super) struct Subpath {
    pub bounds: Rect,
    pub form: OutlineShape,
    /// Whether it runs clockwise.
    pub is_clockwise: bool,
    /// Its level and upright sides. Where corners are round, they run on to the corner.
    pub sides: Vec<Span>,
}

/// A point of a subpath, and whether a straight line leads to it.
type PathPoint = (Point, bool);

/// A fill closes every piece.
pub(super) fn pieces(path: &BezPath, transform: Affine, is_fill: bool) -> Vec<Subpath> {
    let mut pieces = Vec::new();
    let mut stops: Vec<PathPoint> = Vec::new();
    for &element in path.elements() {
        let last = stops.last().map_or(Point::ZERO, |stop| stop.0);
        let mut bend =
            |curve: CubicBez| stops.extend([0.25, 0.5, 0.75, 1.0].map(|t| (curve.eval(t), false)));
        match transform * element {
            PathEl::MoveTo(start) => {
                pieces.extend(Subpath::of(&mut stops, is_fill));
                stops.clear();
                stops.push((start, true));
            }
            PathEl::LineTo(end) if end.distance_squared(last) > NOTHING * NOTHING => {
                stops.push((end, true))
            }
            PathEl::LineTo(_) => {}
            PathEl::QuadTo(control, end) => bend(QuadBez::new(last, control, end).raise()),
            PathEl::CurveTo(one, other, end) => bend(CubicBez::new(last, one, other, end)),
            PathEl::ClosePath => {
                pieces.extend(Subpath::of(&mut stops, true));
                stops.truncate(1);
            }
        }
    }
    pieces.extend(Subpath::of(&mut stops, is_fill));
    pieces
}

impl Subpath {
    fn of(stops: &mut Vec<PathPoint>, closes: bool) -> Option<Self> {
        let &[(start, _), .., (end, _)] = stops.as_slice() else {
            return None;
        };
        let returns = start.distance_squared(end) <= NOTHING * NOTHING;
        if closes && !returns {
            stops.push((start, true));
        }
        let bounds = stops
            .iter()
            .fold(Rect::from_points(start, start), |all, stop| {
                all.union_pt(stop.0)
            });
        if !stops.iter().all(|stop| stop.0.is_finite()) {
            return None;
        }
        let is_closed = closes || returns;
        let (sides, corners) = sides(stops, is_closed);
        let (width, height) = (bounds.width().max(NOTHING), bounds.height().max(NOTHING));
        let centred = |point: Point| {
            (
                (point.x - bounds.center().x) / width,
                (point.y - bounds.center().y) / height,
            )
        };
        let points = &stops[usize::from(is_closed)..];
        let mean = |of: fn((f64, f64)) -> f64| {
            points.iter().map(|stop| of(centred(stop.0))).sum::<f64>() / points.len() as f64
        };
        let area: f64 = stops
            .windows(2)
            .map(|pair| (pair[0].0 - start).cross(pair[1].0 - start) / 2.0)
            .sum();
        Some(Self {
            bounds,
            form: OutlineShape {
                corners,
                is_closed,
                points: points.len(),
                fullness: area.abs() / (width * height),
                sag: mean(|(_, y)| y),
                drift: mean(|(x, _)| x),
                lean: mean(|(x, y)| x * y),
            },
            is_clockwise: area > 0.0,
            sides,
        })
    }

    pub fn is_rectangle(&self) -> bool {
        self.form.corners == Corners::Square && self.form.fullness > 0.999
    }
}

fn sides(stops: &[PathPoint], is_closed: bool) -> (Vec<Span>, Corners) {
    let side = |pair: &[PathPoint]| {
        let rect = Rect::from_points(pair[0].0, pair[1].0);
        let is_square = rect.size().min_side() <= NOTHING + 0.002 * rect.size().max_side();
        let span = Span::along(rect, rect.height() > rect.width());
        (pair[1].1 && is_square).then_some(Span { width: 0.0, ..span })
    };
    let sides: Vec<Span> = stops.windows(2).filter_map(side).collect();
    if sides.len() == stops.len() - 1 {
        return (sides, Corners::Square);
    }
    match squared(&sides).filter(|_| is_closed) {
        Some(squared) => (squared, Corners::Round),
        None => (sides, Corners::Free),
    }
}

/// The four sides of a rounded rectangle, run on until they meet.
fn squared(sides: &[Span]) -> Option<Vec<Span>> {
    let mut sides = sides.to_vec();
    // A path may start in the middle of a side, or take a stride too short to count.
    sides.retain(|side| side.length() > 0.5);
    if let [first, .., last] = &mut sides[..]
        && first.is_upright == last.is_upright
    {
        (first.from, first.to) = (first.from.min(last.from), first.to.max(last.to));
        sides.pop();
    }
    let sides: [Span; 4] = sides.try_into().ok()?;
    let squared = (0..4).map(|index| {
        let (side, before, after) = (sides[index], sides[(index + 3) % 4], sides[(index + 1) % 4]);
        let (from, to) = (before.at.min(after.at), before.at.max(after.at));
        let is_mostly_straight = (0.3..=1.001).contains(&(side.length() / (to - from)));
        (side.is_upright != after.is_upright && is_mostly_straight).then_some(Span {
            from,
            to,
            ..side
        })
    });
    squared.collect()
}

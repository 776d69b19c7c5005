//! What lies over and under a point of the page.

use kurbo::{Point, Rect};

use super::allowance::Allowance;
use super::canvas::{Area, Bar, BarKind, Canvas, Corners, Layer, Span, Tint, probes};

/// The buckets along each side of the page.
const BUCKETS: usize = 24;

/// The areas of a canvas, found by place.
pub(super) struct Layers<'a> {
    extent: Rect,
    /// The areas that touch each bucket, bottom first.
    buckets: Vec<Vec<&'a Area>>,
    allowance: &'a Allowance,
}

impl<'a> Layers<'a> {
    pub fn new(canvas: &'a Canvas, allowance: &'a Allowance) -> Self {
        let extent = canvas.areas.iter().map(|area| area.bounds);
        let extent = extent.reduce(|all, next| all.union(next));
        let mut layers = Self {
            extent: extent.unwrap_or_default(),
            buckets: vec![Vec::new(); extent.map_or(0, |_| BUCKETS * BUCKETS)],
            allowance,
        };
        for area in &canvas.areas {
            let (left, top) = layers.bucket(area.bounds.origin());
            let (right, bottom) = layers.bucket(Point::new(area.bounds.x1, area.bounds.y1));
            if !allowance.affords(8 * (right - left + 1) * (bottom - top + 1)) {
                break;
            }
            for row in top..=bottom {
                for bucket in &mut layers.buckets[row * BUCKETS..][left..=right] {
                    bucket.push(area);
                }
            }
        }
        layers
    }

    fn bucket(&self, point: Point) -> (usize, usize) {
        let index = |share: f64| ((share * BUCKETS as f64) as usize).min(BUCKETS - 1);
        (
            index((point.x - self.extent.x0) / self.extent.width()),
            index((point.y - self.extent.y0) / self.extent.height()),
        )
    }

    /// The areas that `wanted` picks and that hold a point, bottom first.
    fn at(&self, point: Point, wanted: impl Fn(&Area) -> bool) -> impl Iterator<Item = &'a Area> {
        let near = match self.extent.contains(point) {
            true => {
                let (column, row) = self.bucket(point);
                self.buckets[row * BUCKETS + column].as_slice()
            }
            false => &[],
        };
        let near = if self.allowance.affords(near.len()) {
            near
        } else {
            &[]
        };
        let candidates = near.iter().copied();
        candidates
            .filter(move |area| wanted(area) && area.bounds.contains(point))
            .filter(move |area| {
                let segments = area
                    .within
                    .iter()
                    .map(|region| region.path.elements().len());
                self.allowance.affords(segments.sum()) && area.contains(point)
            })
    }

    /// Whether one opaque area above `layer` covers all of `rect`.
    pub fn hide(&self, rect: Rect, layer: Layer) -> bool {
        let is_cover = |area: &Area| {
            area.layer > layer && area.tint.is_opaque() && area.bounds.contains_rect(rect)
        };
        let holds_all = |area: &Area| probes(rect, 0.99).iter().all(|&at| area.contains(at));
        self.at(rect.center(), is_cover).any(holds_all)
    }

    pub fn hide_line(&self, span: Span, layer: Layer) -> bool {
        // A neighbouring fill that only meets a line does not hide it.
        let width = span.width + 0.1;
        self.hide(Span { width, ..span }.rect(), layer)
    }

    /// Whether any `wanted` area holds a point.
    pub fn any(&self, point: Point, wanted: impl Fn(&Area) -> bool) -> bool {
        self.at(point, wanted).next().is_some()
    }

    /// The colour that the `wanted` areas give to a point.
    pub fn color(&self, point: Point, wanted: impl Fn(&Area) -> bool) -> Tint {
        let paint = |ground, area: &Area| area.tint.over(ground);
        self.at(point, wanted).fold(Tint::WHITE, paint)
    }

    pub fn color_under(&self, point: Point, layer: Layer) -> Tint {
        self.color(point, |area| area.layer < layer)
    }

    /// The lines that are not wholly painted over, and the edges of the boxes that stand out.
    pub fn visible_bars(&self, canvas: &Canvas) -> Vec<Bar> {
        let stands_out = |area: &&Area| {
            let ground = || self.color_under(area.bounds.center(), area.layer);
            area.corners != Corners::Free && area.tint.shows_on(ground())
        };
        let edges = canvas.areas.iter().filter(stands_out).flat_map(edges);
        let all = canvas.bars.iter().copied().chain(edges);
        all.filter(|bar| !self.hide_line(bar.span, bar.layer))
            .collect()
    }
}

fn edges(area: &Area) -> [Bar; 4] {
    let Rect { x0, y0, x1, y1 } = area.bounds;
    let edge = |rect, is_upright| Bar {
        span: Span::along(rect, is_upright),
        tint: area.tint,
        layer: area.layer,
        kind: match area.corners {
            Corners::Round => BarKind::Rounded,
            _ => BarKind::Edge,
        },
        is_cut: false,
    };
    [
        edge(Rect::new(x0, y0, x1, y0), false),
        edge(Rect::new(x0, y1, x1, y1), false),
        edge(Rect::new(x0, y0, x0, y1), true),
        edge(Rect::new(x1, y0, x1, y1), true),
    ]
}

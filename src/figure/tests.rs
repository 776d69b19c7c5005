//! What must hold of every drawing, whatever its rules, size and ink.

use super::*;
use crate::model::{Cell, Digit, HouseKind, Rule, RuleSet, Shape};

const PRESS: Least = Least {
    line_pt: 0.75,
    type_pt: 7.0,
};

/// Every combination of rules, size and ink, as a picture with every kind of mark.
fn every_figure() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (&shape, choice) in Shape::ALL
        .iter()
        .flat_map(|shape| (0..16).map(move |it| (shape, it)))
    {
        let chosen = Rule::ALL
            .iter()
            .enumerate()
            .filter(|(bit, _)| choice >> bit & 1 == 1);
        let set: RuleSet = chosen.map(|(_, &rule)| rule).collect();
        let Ok(rules) = Rules::new(
            shape,
            set,
            set.contains(Rule::Kikagaku).then(|| staggered(shape)),
        ) else {
            continue;
        };
        let mut givens = Grid::blank(shape);
        givens.set(Cell::new(0, 0), shape.digits().iter().last());
        let puzzle = Puzzle::new(rules, givens).unwrap();
        for &ink in Ink::ALL {
            let style = Style {
                ink,
                symbols: Symbols::Numbers,
                ..Style::default()
            };
            figures.push(Figure::draft(&puzzle, style));
            figures.push(Figure::working(&puzzle, &all_marks(shape), style));
        }
    }
    figures
}

/// The boxes, moved one cell to the right; those at the edge fall into two pieces.
fn staggered(shape: Shape) -> crate::model::Regions {
    let moved = |cell: Cell| Cell::new(cell.row(), (cell.column() + 1) % shape.size());
    crate::model::Regions::from_keys(shape, shape.cells().map(|cell| shape.box_of(moved(cell))))
        .unwrap()
}

fn all_marks(shape: Shape) -> Marks {
    let (corner, one) = (
        Cell::new(shape.size() - 1, shape.size() - 1),
        Digit::from_index(0),
    );
    Marks {
        entries: vec![(Cell::new(0, 1), one)],
        candidates: vec![(corner, shape.digits())],
        shaded: vec![corner],
        circled: vec![(corner, one), (Cell::new(0, 1), one)],
        struck: vec![(corner, Digit::from_index(1))],
    }
}

fn points(path: &Path) -> impl Iterator<Item = Point> {
    path.0.iter().filter_map(|segment| match *segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
        Segment::Close => None,
    })
}

/// The last fill over a point, taking curves for straight lines.
fn paint_at(drawing: &Drawing, (x, y): Point) -> Option<Paint> {
    let covers = |path: &Path| {
        let rings = path.0.split(|segment| *segment == Segment::Close);
        let winding = rings.flat_map(|ring| {
            let ring: Vec<_> = points(&Path(ring.to_vec())).collect();
            (0..ring.len()).map(move |at| {
                let (a, b) = (ring[at], ring[(at + 1) % ring.len()]);
                let crosses =
                    (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0);
                i32::from(crosses) * if a.1 > y { 1 } else { -1 }
            })
        });
        winding.sum::<i32>() != 0
    };
    drawing.items.iter().rev().find_map(|item| match item {
        Item::Fill { path, paint } if covers(path) => Some(*paint),
        _ => None,
    })
}

#[test]
fn a_drawing_stays_in_its_square_and_within_a_printers_rules() {
    for figure in every_figure() {
        let side = figure.least_side(PRESS);
        for item in figure.draw(side, PRESS).items {
            let (paint, reach, corners): (_, _, Vec<_>) = match &item {
                Item::Picture { .. } => unreachable!("these figures have no pictures of their own"),
                Item::Fill { path, paint } => (*paint, 0.0, points(path).collect()),
                Item::Stroke { path, paint, width } => {
                    assert!(*width >= PRESS.line_pt, "{figure:?}");
                    (*paint, width / 2.0, points(path).collect())
                }
                Item::Text(row) => {
                    assert!(row.size >= PRESS.type_pt, "{figure:?}");
                    (
                        row.paint,
                        0.0,
                        row.symbols
                            .iter()
                            .map(|&(x, _)| (x, row.baseline()))
                            .collect(),
                    )
                }
            };
            let inside = reach - 1e-9..=side - reach + 1e-9;
            assert!(
                corners
                    .iter()
                    .all(|(x, y)| inside.contains(x) && inside.contains(y)),
                "{figure:?}"
            );
            match paint {
                Paint::Grey(ink) => assert!(ink == 0 || ink >= 10),
                _ => assert_eq!(figure.style().ink, Ink::Color, "{figure:?}"),
            }
        }
    }
}

#[test]
fn walls_stand_out_at_any_size() {
    for figure in every_figure() {
        for (side, least) in [(60.0, PRESS), (60.0, Least::default()), (500.0, PRESS)] {
            let Geometry { line, wall, .. } = figure.geometry(side, least);
            assert!(wall >= line * legend::WALL_RATIO);
        }
    }
}

/// Two cells may look the same only if they are in the same variant houses.
#[test]
fn every_rule_shows_in_every_cell() {
    for figure in every_figure()
        .iter()
        .filter(|figure| figure.role() == Role::Draft)
    {
        let (rules, ink) = (figure.rules(), figure.style().ink);
        let (drawing, geometry) = (figure.draw(300.0, PRESS), figure.geometry(300.0, PRESS));
        let house = |kind, cell| {
            let mut houses = rules.houses().iter();
            houses
                .find(|it| it.kind() == kind && it.cells().contains(&cell))
                .map(|it| it.number())
        };
        let is_outlined = |item: &Item| {
            matches!(
                item,
                Item::Stroke {
                    paint: legend::WINDOW_OUTLINE,
                    ..
                }
            )
        };
        let has_outlines = drawing.items.iter().any(is_outlined);
        let mut seen = std::collections::HashMap::new();
        for cell in rules.shape().cells() {
            let look =
                [(0.5, 0.5), (0.5, 0.95)].map(|at| paint_at(&drawing, geometry.within(cell, at)));
            let meaning = (
                house(HouseKind::Diagonal, cell).is_some(),
                house(HouseKind::Window, cell).is_some() && !has_outlines,
                house(HouseKind::Color, cell).filter(|_| ink == Ink::Color),
            );
            assert_eq!(
                *seen.entry(look).or_insert(meaning),
                meaning,
                "{cell} of {figure:?}"
            );
        }
        let is_shape = |item: &&Item| matches!(item, Item::Fill { paint: Paint::BLACK, path } if path.0.len() > 5);
        let colors = if has_color_shapes(rules, ink) {
            rules.shape().size()
        } else {
            0
        };
        let in_pieces = rules.regions().map_or(0, |_| rules.shape().box_width());
        assert_eq!(
            drawing.items.iter().filter(is_shape).count(),
            colors + in_pieces,
            "{figure:?}"
        );
    }
}

#[test]
fn no_two_colours_or_shapes_are_the_same() {
    for (one, other) in (0..16).flat_map(|one| (0..one).map(move |other| (one, other))) {
        assert_ne!(legend::shape(one), legend::shape(other));
        assert_ne!(legend::COLORS[one].rgb(), legend::COLORS[other].rgb());
    }
}

#[test]
fn a_picture_always_has_a_mark_and_drops_those_that_cannot_be_drawn() {
    let proven = solve::prove(&"1... ..2. .3.. ...4".parse().unwrap()).unwrap();
    let (empty, digit) = (Cell::new(0, 1), |value| Digit::new(value).unwrap());
    let marks = Marks {
        entries: vec![
            (empty, digit(2)),
            (Cell::new(0, 0), digit(3)),
            (Cell::new(0, 2), digit(9)),
        ],
        shaded: vec![Cell::new(4, 4)],
        ..Marks::default()
    };
    let picture = Figure::picture(&proven, &marks, Style::default());
    assert_eq!(picture.shown().to_string(), "12....2..3.....4");
    assert_eq!(picture.marks.shaded, [empty]);
}

#[test]
fn a_blank_grid_that_cannot_be_filled_is_refused() {
    let diagonal = Rules::classic(Shape::new(6).unwrap())
        .with(Rule::Diagonal)
        .unwrap();
    assert!(Figure::blank(&diagonal, Style::default()).is_ok());
    let error = Figure::blank(&diagonal.with(Rule::Color).unwrap(), Style::default()).unwrap_err();
    assert_eq!(
        error.message(),
        "no 6x6 diagonal,color grid can be filled in"
    );
}

//! The ruled table of Sudoku Maker's `sudoku_as_tex`. It takes only its colours from the figure.

use crate::figure::{Figure, Ink, Paint, Role, legend};
use crate::model::{Cell, Grid, HouseKind, Rule, Shape};
use crate::variant::Shown;

const SIZE: usize = Shape::NINE.size();

/// Whether the table can show all the rules of a figure: it has one colour a cell, and no walls.
pub(super) fn can_show(figure: &Figure) -> bool {
    let rules = figure.rules();
    let is_painted = |rule: Rule| match rule.variant().shown {
        Shown::Houses(HouseKind::Diagonal | HouseKind::Color) => true,
        Shown::Houses(HouseKind::Region) => rules.set().without_regions().is_empty(),
        Shown::Houses(_) | Shown::Outline | Shown::Name { .. } | Shown::Clues { .. } => false,
    };
    (rules.shape() == Shape::NINE && figure.style().ink == Ink::Color)
        && !figure.is_pictured()
        && rules.set().iter().all(is_painted)
}

/// The table, at the current type size. It defines nothing outside its own group.
pub(super) fn table(figure: &Figure) -> String {
    let (paints, shown) = (paints(figure), figure.shown());
    let mut rows = String::new();
    for row in 0..SIZE {
        // Doubled rules mean boxes. The original keeps those between columns even without boxes.
        let starts_box = row > 0 && row % 3 == 0 && figure.rules().regions().is_none();
        rows += if starts_box {
            "\\hline\\hline\n"
        } else {
            "\\hline\n"
        };
        let cells = (0..SIZE).map(|column| {
            let cell = Cell::new(row, column);
            let color = color(paints[Shape::NINE.index(cell)]);
            format!("\\sudokucell{color}{{{}}}", symbol(figure, &shown, cell))
        });
        rows += &(cells.collect::<Vec<_>>().join("&") + "\\\\\n");
    }
    let banner = match figure.role() {
        Role::Draft => format!(
            "\\multicolumn{{9}}{{c}}{{\\bfseries {}}}\\\\\n",
            legend::DRAFT
        ),
        _ => String::new(),
    };
    format!(
        r"% A sudoku table. It needs \usepackage{{xcolor}}.
\begingroup
\setlength{{\fboxsep}}{{0pt}}\def\arraystretch{{1}}%
\newcommand{{\sudokucell}}[3][named]{{\colorbox[#1]{{#2}}{{\makebox[3ex]{{\strut#3}}}}}}%
\begin{{tabular}}{{@{{}}*{{3}}{{|@{{}}p{{3ex}}@{{}}|@{{}}p{{3ex}}@{{}}|@{{}}p{{3ex}}@{{}}|}}@{{}}}}
{banner}{rows}\hline
\end{{tabular}}%
\endgroup
"
    )
}

/// The paint of each cell. Diagonals come last, and win.
fn paints(figure: &Figure) -> [Paint; SIZE * SIZE] {
    let rules = figure.rules();
    let tints = rules
        .regions()
        .map(legend::region_tints)
        .unwrap_or_default();
    let mut paints = [Paint::WHITE; SIZE * SIZE];
    for kind in [HouseKind::Region, HouseKind::Color, HouseKind::Diagonal] {
        for house in rules.houses_of(kind) {
            let paint = match kind {
                HouseKind::Region => tints[house.number()],
                HouseKind::Color => legend::COLORS[house.number()],
                _ => legend::diagonal(Ink::Color),
            };
            (house.cells().iter()).for_each(|&cell| paints[Shape::NINE.index(cell)] = paint);
        }
    }
    paints
}

/// The arguments that name a paint to xcolor.
fn color(paint: Paint) -> String {
    match paint {
        Paint::WHITE => "{white}".into(),
        Paint::Yellow => "{yellow}".into(),
        _ => format!("[HTML]{{{}}}", paint.html()),
    }
}

fn symbol(figure: &Figure, shown: &Grid, cell: Cell) -> String {
    let text = (shown.get(cell)).map_or("", |digit| figure.style().symbols.text(digit));
    if text.is_empty() || !figure.sets_givens_apart() {
        text.into()
    } else if figure.givens().get(cell).is_some() {
        format!(r"\textbf{{{text}}}")
    } else {
        format!(r"\textcolor{}{{{text}}}", color(legend::entry(Ink::Color)))
    }
}

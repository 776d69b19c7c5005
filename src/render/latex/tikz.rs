//! A figure as a TikZ picture, in the font of the document around it.

use crate::figure::{Figure, Item, Least, Paint, Path, Point, Segment, SymbolRow};
use crate::render::typeset::picture_outline;
use crate::render::{Decimal, Width};

/// The side at which a figure is drawn if only TeX knows its width. TeX then scales it.
const NOMINAL_SIDE: f64 = 300.0;
/// Symbols are set at this size and scaled, because Computer Modern has only a few sizes.
const TYPE_SIZE: f64 = 10.0;
/// From the middle of a digit to its baseline, in ems: about right for most text faces.
const HALF_DIGIT: f64 = 0.34;

/// A `tikzpicture` of exactly this width. It defines nothing outside its own group. It cannot hold a
/// user's own pictures, and has the built-in shapes in their place.
pub fn tikz(figure: &Figure, width: &Width) -> String {
    picture(
        figure,
        width.points().map_or(NOMINAL_SIDE, f64::round),
        &width.to_string(),
    )
}

/// The same, at a width that pgfmath works out.
pub(super) fn computed(figure: &Figure, width: &str) -> String {
    picture(figure, NOMINAL_SIDE, width)
}

fn picture(figure: &Figure, side: f64, width: &str) -> String {
    let items = figure
        .clone()
        .dressed(None)
        .draw(side, Least::default())
        .items;
    let commands: String = items.iter().map(command).collect();
    format!(
        r"% A sudoku figure. It needs \usepackage{{tikz}}.
\begingroup
\pgfmathsetmacro\sudokuscale{{({width})/{side}}}%
\noindent\begin{{tikzpicture}}[x=1pt, y=-1pt, scale=\sudokuscale, line cap=rect, line join=miter,
  every node/.style={{transform shape, anchor=base, inner sep=0pt, font=\fontsize{{{TYPE_SIZE}}}{{{TYPE_SIZE}}}\selectfont}}]
\useasboundingbox (0,0) rectangle ({side},{side});
{commands}\end{{tikzpicture}}%
\endgroup
"
    )
}

fn command(item: &Item) -> String {
    match item {
        Item::Fill { path, paint } => format!("\\fill[fill={}]{};\n", color(*paint), trace(path)),
        Item::Stroke { path, paint, width } => format!(
            "\\draw[draw={}, line width={}*\\sudokuscale]{};\n",
            color(*paint),
            Decimal(*width),
            trace(path)
        ),
        Item::Text(row) if row.is_pictures() => command(&Item::Fill {
            path: picture_outline(row),
            paint: row.paint,
        }),
        Item::Text(row) => nodes(row),
        Item::Picture { .. } => unreachable!("the figure has shed its own pictures"),
    }
}

fn nodes(row: &SymbolRow) -> String {
    let pair = |&(x, symbol)| format!("{}/{symbol}", Decimal(x));
    format!(
        "\\foreach \\x/\\s in {{{}}} \\node[text={}, scale={}] at (\\x,{}) {{{}\\s}};\n",
        row.symbols.iter().map(pair).collect::<Vec<_>>().join(", "),
        color(row.paint),
        Decimal(row.size / TYPE_SIZE),
        Decimal(row.middle + row.size * HALF_DIGIT),
        if row.bold { r"\bfseries" } else { r"\mdseries" }
    )
}

fn color(paint: Paint) -> String {
    match paint {
        Paint::BLACK => "black".into(),
        Paint::Grey(ink) => format!("black!{ink}"),
        Paint::Yellow => "yellow".into(),
        _ => {
            let [red, green, blue] = paint.rgb();
            format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
        }
    }
}

fn trace(path: &Path) -> String {
    let at = |(x, y): Point| format!("({},{})", Decimal(x), Decimal(y));
    let step = |segment: &Segment| match *segment {
        Segment::Move(to) => format!("\n  {}", at(to)),
        Segment::Line(to) => format!("--{}", at(to)),
        Segment::Curve(a, b, to) => format!("..controls{}and{}..{}", at(a), at(b), at(to)),
        Segment::Close => "--cycle".into(),
    };
    path.0.iter().map(step).collect()
}

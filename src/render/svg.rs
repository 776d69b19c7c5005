//! SVG, with its text as text.

use ttf_parser::Face;

use super::typeset::Fonts;
use super::{Caption, Decimal, dotted};
use crate::Result;
use crate::figure::{Figure, Item, Least, Path, Point, Segment};

/// The viewer supplies the font. These are alike in the height of their digits.
const FAMILIES: &str = "'Noto Sans', 'Open Sans', Helvetica, Arial, sans-serif";

/// Type sizes, as shares of the grid's side.
const TITLE_SIZE: f64 = 0.058;
const SMALL_SIZE: f64 = 0.033;
/// The distance between baselines, in ems.
const LEADING: f64 = 1.35;
/// The white around a grid that has a caption, as a share of its side.
const MARGIN: f64 = 0.04;

/// An SVG of the grid alone on white, `side_pt` points wide. Its units are points.
pub fn svg(figure: &Figure, side_pt: f64) -> String {
    document(side_pt, side_pt, FAMILIES, &grid(figure, side_pt))
}

/// An SVG `width` points wide of the grid and its caption, which `fonts` must be able to set.
pub(crate) fn captioned_svg(
    figure: &Figure,
    caption: &Caption,
    width: f64,
    fonts: &Fonts,
) -> Result<String> {
    caption
        .texts()
        .iter()
        .try_for_each(|text| fonts.check(text))?;
    let own = fonts.own_families().into_iter();
    let named = own.map(|name| format!("'{}', ", escaped(&name.replace(['\'', '\\'], ""))));
    let families = named.collect::<String>() + FAMILIES;
    // A font that has no bold could not set the givens of an answer apart.
    let grid_families = if fonts.sets_grids() {
        &families
    } else {
        FAMILIES
    };
    if caption.is_empty() {
        return Ok(document(width, width, grid_families, &grid(figure, width)));
    }
    let side = width / (1.0 + 2.0 * MARGIN);
    let mut column = Column {
        side,
        margin: side * MARGIN,
        bottom: side * MARGIN,
        markup: String::new(),
    };
    column.text(&caption.title, TITLE_SIZE, true);
    column.text(
        &dotted([caption.author.as_str(), &caption.date]),
        SMALL_SIZE,
        false,
    );
    column.grid(figure, grid_families);
    if !caption.note.is_empty() {
        column.bottom += column.margin / 2.0;
        column.text(&caption.note, SMALL_SIZE, false);
    }
    Ok(document(
        width,
        column.bottom + column.margin,
        &families,
        &column.markup,
    ))
}

fn document(width: f64, height: f64, families: &str, content: &str) -> String {
    let (width, height) = (Decimal(width), Decimal(height));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="{families}">
<rect width="{width}" height="{height}" fill="#FFFFFF"/>
{content}</svg>
"##
    )
}

fn grid(figure: &Figure, side: f64) -> String {
    let items = figure.draw(side, Least::default()).items;
    items.iter().map(|item| element(item) + "\n").collect()
}

fn element(item: &Item) -> String {
    match item {
        Item::Fill { path, paint } => {
            format!(r##"<path fill="#{}" d="{}"/>"##, paint.html(), data(path))
        }
        Item::Stroke { path, paint, width } => format!(
            r##"<path fill="none" stroke="#{}" stroke-width="{}" stroke-linecap="square" d="{}"/>"##,
            paint.html(),
            Decimal(*width),
            data(path)
        ),
        Item::Text(row) => {
            let y = Decimal(row.baseline());
            let text =
                |&(x, symbol)| format!(r#"<text x="{}" y="{y}">{symbol}</text>"#, Decimal(x));
            format!(
                r##"<g fill="#{}" font-size="{}"{} text-anchor="middle">{}</g>"##,
                row.paint.html(),
                Decimal(row.size),
                weight(row.bold),
                row.symbols.iter().map(text).collect::<String>()
            )
        }
    }
}

fn weight(bold: bool) -> &'static str {
    if bold { r#" font-weight="bold""# } else { "" }
}

fn data(path: &Path) -> String {
    let at = |(x, y): Point| format!("{} {}", Decimal(x), Decimal(y));
    let command = |segment: &Segment| match *segment {
        Segment::Move(to) => format!("M{}", at(to)),
        Segment::Line(to) => format!("L{}", at(to)),
        Segment::Curve(a, b, to) => format!("C{} {} {}", at(a), at(b), at(to)),
        Segment::Close => "Z".into(),
    };
    path.0.iter().map(command).collect()
}

fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;"))
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A grid and its texts, stacked from the top.
struct Column {
    side: f64,
    margin: f64,
    bottom: f64,
    markup: String,
}

impl Column {
    fn grid(&mut self, figure: &Figure, families: &str) {
        if !self.markup.is_empty() {
            self.bottom += self.margin * 0.7;
        }
        let (x, y) = (Decimal(self.margin), Decimal(self.bottom));
        let grid = grid(figure, self.side);
        self.markup += &format!(
            "<g transform=\"translate({x} {y})\" font-family=\"{families}\">\n{grid}</g>\n"
        );
        self.bottom += self.side;
    }

    /// Sets a text on one line if slightly smaller type allows it, and else on several.
    fn text(&mut self, text: &str, share: f64, bold: bool) {
        const SMALLEST: f64 = 0.65;
        // The viewer's font may run wider than ours.
        let room = self.side * 0.96;
        let font = if bold {
            notosans::BOLD_TTF
        } else {
            notosans::REGULAR_TTF
        };
        let face = Face::parse(font, 0).expect("the bundled font is sound");
        let ems = |character: char| {
            let advance = face
                .glyph_index(character)
                .and_then(|id| face.glyph_hor_advance(id));
            advance.map_or(1.0, |units| {
                f64::from(units) / f64::from(face.units_per_em())
            })
        };
        let usual = self.side * share;
        let size = (room / text.chars().map(ems).sum::<f64>()).clamp(usual * SMALLEST, usual);
        for line in lines(text, room / size + 1e-6, ems) {
            self.markup += &format!(
                "<text x=\"{}\" y=\"{}\" font-size=\"{}\"{} xml:space=\"preserve\">{}</text>\n",
                Decimal(self.margin),
                Decimal(self.bottom + size),
                Decimal(size),
                weight(bold),
                escaped(&line.replace(|c: char| c.is_control(), " "))
            );
            self.bottom += size * LEADING;
        }
    }
}

/// Breaks a text after a space where it can, so that no line is wider than `room`.
fn lines(mut text: &str, room: f64, width: impl Fn(char) -> f64) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut used = 0.0;
        let overflow = text.char_indices().find(|&(at, character)| {
            used += width(character);
            used > room && at > 0
        });
        let end = overflow.map_or(text.len(), |(at, _)| {
            text[..at].rfind(' ').map_or(at, |space| space + 1)
        });
        lines.push(&text[..end]);
        text = &text[end..];
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_after_a_space_or_else_anywhere() {
        assert_eq!(lines("ab cd ef", 6.0, |_| 1.0), ["ab cd ", "ef"]);
        assert_eq!(lines("äöüäö", 2.0, |_| 1.0), ["äö", "üä", "ö"]);
        assert_eq!(lines("ab", 0.5, |_| 1.0), ["a", "b"]);
    }
}

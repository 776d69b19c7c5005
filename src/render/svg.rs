//! SVG, with its text as text.
//!
//! A viewer may not have a user's font, or may not shape it as we do. So what is set in one is
//! drawn as outlines, under unseen text that can still be searched and copied.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::plate::{Plate, PlateLine};
use super::typeset::{Document, Fonts, GridFont, picture_outline};
use super::{Caption, Clipping, ClippingPress, Decimal};
use crate::Result;
use crate::figure::{Figure, Item, Least, Paint, Path, Point, Segment, SymbolRow};

/// The viewer supplies the font. These are alike in the height of their digits.
const FAMILIES: &str = "'Noto Sans', 'Open Sans', Helvetica, Arial, sans-serif";

const UNSEEN: &str = r#" fill-opacity="0""#;
const LINING: &str = r#" style="font-variant-numeric: lining-nums tabular-nums""#;

/// An SVG of the grid alone on white, `side_pt` points wide. Its units are points.
pub fn svg(figure: &Figure, side_pt: f64) -> String {
    document(side_pt, side_pt, FAMILIES, &grid(figure, side_pt, None))
}

/// An SVG `width` points wide of the grid and its caption, which `fonts` must be able to set.
pub(crate) fn captioned_svg(
    figure: &Figure,
    caption: &Caption,
    width: f64,
    fonts: &Fonts,
) -> Result<String> {
    let font = Some(fonts.grid_font(figure.has_letters())).filter(|font| font.is_own);
    let grid_families = families(font.iter().map(|it| &it.regular.font.info().family));
    let grid = |side| grid(figure, side, font.as_ref());
    if caption.is_empty() {
        return Ok(document(width, width, &grid_families, &grid(width)));
    }
    let (plate, own) = (Plate::new(caption, width, fonts), fonts.own_families());
    let outline = if own.is_empty() {
        (plate.lines.iter()).try_for_each(|line| fonts.check(&line.text))?;
        None
    } else {
        plate.typeset(None, fonts)?.text_outline()
    };
    let lines = |is_above: bool| -> String {
        let lines = plate.lines.iter();
        (lines.filter(|line| (line.baseline < plate.top) == is_above))
            .map(|line| text(line, &plate, outline.is_some()))
            .collect()
    };
    let drawn = (outline.as_ref()).map(|path| format!("<path d=\"{}\"/>\n", data(path)));
    let content = format!(
        "{}{}<g transform=\"translate({} {})\" font-family=\"{grid_families}\">\n{}</g>\n{}",
        drawn.unwrap_or_default(),
        lines(true),
        Decimal(plate.margin),
        Decimal(plate.top),
        grid(plate.side),
        lines(false),
    );
    Ok(document(width, plate.height, &families(&own), &content))
}

/// A clipping whose words are the outlines of its typeset `page`, since they must keep to their room.
pub(crate) fn clipping_svg(
    clipping: &Clipping,
    page: &Document,
    figures: &[Figure],
    press: &ClippingPress,
    (title, description): (&str, &str),
) -> String {
    let mut content = String::new();
    for (corners, ink) in &clipping.polygons {
        let corners: Vec<_> = corners
            .iter()
            .map(|&(x, y)| format!("{},{}", Decimal(x), Decimal(y)))
            .collect();
        content += &format!(
            "<polygon fill=\"#{}\" points=\"{}\"/>\n",
            Paint::Grey(*ink).html(),
            corners.join(" ")
        );
    }
    let outline = page.text_outline();
    content.extend(
        outline
            .iter()
            .map(|path| format!("<path d=\"{}\"/>\n", data(path))),
    );
    for line in &clipping.lines {
        let (x, anchor) = match line.is_flush_right {
            true => (line.room.0 + line.room.1, r#" text-anchor="end""#),
            false => (line.room.0, ""),
        };
        let (x, y, size, unseen) = (
            Decimal(x),
            Decimal(line.baseline),
            Decimal(line.size),
            if outline.is_some() { UNSEEN } else { "" },
        );
        content += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{}{anchor}{unseen}>{}</text>\n",
            weight(line.bold),
            escaped(&line.text)
        );
    }
    for &(figure, (x, y), side) in &clipping.grids {
        let font =
            Some(press.fonts.grid_font(figures[figure].has_letters())).filter(|font| font.is_own);
        let items = figures[figure].draw(side, press.least).items;
        content += &format!(
            "<g transform=\"translate({} {})\">\n",
            Decimal(x),
            Decimal(y)
        );
        content.extend(items.iter().map(|item| element(item, font.as_ref()) + "\n"));
        content += "</g>\n";
    }
    let (language, title, description) = (press.language, escaped(title), escaped(description));
    let named = format!(
        " role=\"img\" lang=\"{language}\">\n<title>{title}</title>\n<desc>{description}</desc>"
    );
    document(clipping.width, clipping.height, FAMILIES, &content).replacen('>', &named, 1)
}

/// These families, and then the usual ones.
fn families<'a>(own: impl IntoIterator<Item = &'a String>) -> String {
    let quoted = |name: &String| format!("'{}', ", escaped(&name.replace(['\'', '\\'], "")));
    own.into_iter().map(quoted).collect::<String>() + FAMILIES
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

fn grid(figure: &Figure, side: f64, font: Option<&GridFont>) -> String {
    let items = figure.draw(side, Least::default()).items;
    items
        .iter()
        .map(|item| element(item, font) + "\n")
        .collect()
}

fn element(item: &Item, font: Option<&GridFont>) -> String {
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
        Item::Picture {
            corner: (x, y),
            side,
            png,
        } => format!(
            r#"<image x="{}" y="{}" width="{side}" height="{side}" href="data:image/png;base64,{}"/>"#,
            Decimal(*x),
            Decimal(*y),
            BASE64_STANDARD.encode(png),
            side = Decimal(*side)
        ),
        Item::Text(row) if row.is_pictures() => element(
            &Item::Fill {
                path: picture_outline(row),
                paint: row.paint,
            },
            None,
        ),
        Item::Text(row) => match font {
            Some(font) => outlined(row, font),
            None => symbols(row, row.baseline(), ""),
        },
    }
}

fn outlined(row: &SymbolRow, font: &GridFont) -> String {
    let (face, color) = (font.face(row), row.paint.html());
    let stroke = face.stroke.map(|ems| {
        let width = Decimal(ems * row.size);
        format!(r##" stroke="#{color}" stroke-width="{width}" stroke-linejoin="round""##)
    });
    format!(
        r##"<path fill="#{color}"{} d="{}"/>{}"##,
        stroke.unwrap_or_default(),
        data(&face.outline(row)),
        symbols(row, face.baseline(row), &[UNSEEN, LINING].concat())
    )
}

fn symbols(row: &SymbolRow, baseline: f64, attributes: &str) -> String {
    let y = Decimal(baseline);
    let text = |&(x, symbol)| format!(r#"<text x="{}" y="{y}">{symbol}</text>"#, Decimal(x));
    format!(
        r##"<g fill="#{}" font-size="{}"{} text-anchor="middle"{attributes}>{}</g>"##,
        row.paint.html(),
        Decimal(row.size),
        weight(row.bold),
        row.symbols.iter().map(text).collect::<String>()
    )
}

fn text(line: &PlateLine, plate: &Plate, is_outlined: bool) -> String {
    let (x, direction) = match line.is_right_to_left {
        true => (plate.margin + plate.side, r#" direction="rtl""#),
        false => (plate.margin, ""),
    };
    format!(
        "<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}{direction}{} xml:space=\"preserve\">{}</text>\n",
        Decimal(x),
        Decimal(line.baseline),
        Decimal(line.size),
        weight(line.bold),
        if is_outlined { UNSEEN } else { "" },
        escaped(&line.text)
    )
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

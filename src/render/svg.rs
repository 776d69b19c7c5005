//! SVG, with its text as text.
//!
//! A viewer may not have a user's font, or may not shape it as we do. So what is set in one is
//! drawn as outlines, under unseen text that can still be searched and copied.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::plate::{Plate, PlateLine};
use super::typeset::{Fonts, GridFont, picture_outline};
use super::{Caption, Decimal};
use crate::Result;
use crate::figure::{Figure, Item, Least, Path, Point, Segment, SymbolRow};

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

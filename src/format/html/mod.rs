//! Web pages with grids as tables, and the HTML in the texts of ipuz.

mod page;
mod table;

use html5gum::{Token, Tokenizer};

use super::collector::EntryCollector;
use super::source::{self, Line, Located};
use super::text::TextReader;
use super::{limits, line, link, spreadsheet};
use page::HtmlItem;

/// Whether a text begins as a page or a table does.
pub(super) fn is_page(head: &str) -> bool {
    head.trim_start().starts_with('<') && {
        let head = head.to_ascii_lowercase();
        let signs = ["<!doctype html", "<html", "<body", "<table"];
        signs.iter().any(|sign| head.contains(sign)) && !head.contains("<opensudoku")
    }
}

/// What a piece of HTML says, without its tags.
pub(super) fn text(markup: &str) -> String {
    let said = |token| match token {
        Token::String(text) => String::from_utf8_lossy(&text).into_owned(),
        Token::StartTag(tag) if tag.name == b"br" || page::is_block(&tag.name) => "\n".into(),
        _ => String::new(),
    };
    // With no `>` there is no tag, and `x<y` would be the start of one that never ends.
    let (tagged, rest) = markup.split_at(markup.rfind('>').map_or(0, |at| at + 1));
    let markup = tagged.to_owned() + &rest.replace('<', "&lt;");
    Tokenizer::new(&markup).flatten().map(said).collect()
}

/// A text as HTML.
pub(super) fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;")).replace('>', "&gt;")
}

/// Reads the tables that are grids, and the text around them. A page without one is read as plain
/// text, for it may have puzzles in a `<pre>` or in an attribute.
pub(super) fn read(markup: &str, out: &mut EntryCollector) -> Result<(), Located> {
    limits::check_tags(markup)?;
    let (items, mut parts) = (page::parse(markup)?, Vec::new());
    split(&items, &mut parts);
    if !parts.iter().any(|part| matches!(part, HtmlPart::Sheet(_))) {
        read_text(source::lines(markup), out);
        return Ok(());
    }
    for part in &parts {
        let (HtmlPart::Sheet(lines) | HtmlPart::Paragraph(lines)) = part;
        let lines =
            (lines.iter().filter(|(_, text)| !text.is_empty())).map(|(number, text)| Line {
                number: *number,
                text,
            });
        let is_puzzle = |line: Line| line::has_puzzle(line.text) || link::is_link(line.text);
        match (part, &lines.clone().take(2).collect::<Vec<_>>()[..]) {
            (HtmlPart::Sheet(_), _) => spreadsheet::read(lines, '\t', out),
            (_, []) => continue,
            // A row of buttons from 1 to 9 is no row of a grid.
            (_, &[only]) if !is_puzzle(only) => out.prose(only),
            _ => read_text(lines, out),
        }
        out.gap();
    }
    Ok(())
}

fn read_text<'a>(lines: impl Iterator<Item = Line<'a>>, out: &mut EntryCollector) {
    let mut text = TextReader::default();
    lines.for_each(|line| text.line(line, out));
    text.finish(out);
}

/// Lines, each with the number of the line of the page where it begins.
type NumberedLines = Vec<(usize, String)>;

enum HtmlPart {
    Paragraph(NumberedLines),
    /// A table that holds grids, with tabs between its fields.
    Sheet(NumberedLines),
}

/// Sorts what a page shows into paragraphs and sheets. Any other table only arranges the page.
fn split(items: &[HtmlItem], parts: &mut Vec<HtmlPart>) {
    let mut lines = NumberedLines::new();
    for item in items {
        match (item, lines.last_mut()) {
            (HtmlItem::Text(_, more), Some((_, text))) if !text.is_empty() => *text += more,
            (HtmlItem::Text(number, text), _) if !text.trim().is_empty() => {
                lines.push((*number, text.clone()));
            }
            (HtmlItem::Text(..) | HtmlItem::Input { .. }, _) => {}
            (HtmlItem::LineBreak, _) => lines.push((0, String::new())),
            (HtmlItem::Block | HtmlItem::Table(_), _) => {
                parts.extend(
                    (!lines.is_empty()).then(|| HtmlPart::Paragraph(std::mem::take(&mut lines))),
                );
            }
        }
        if let HtmlItem::Table(rows) = item {
            match table::sheet(rows) {
                Some(sheet) => parts.push(HtmlPart::Sheet(sheet)),
                None => (rows.iter().flat_map(|row| &row.cells))
                    .for_each(|cell| split(&cell.items, parts)),
            }
        }
    }
    parts.extend((!lines.is_empty()).then_some(HtmlPart::Paragraph(lines)));
}

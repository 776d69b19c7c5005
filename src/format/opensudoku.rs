//! The XML of the OpenSudoku app: a collection of games, or in version 2 folders of them.

use nom::Parser;
use nom::bytes::complete::{tag, take_till};
use nom::character::complete::{char, digit1, multispace0, one_of, satisfy};
use nom::combinator::{all_consuming, opt};
use nom::multi::many0;
use nom::sequence::{delimited, terminated};
use roxmltree::{Document, Node};

use super::draft::{About, Draft, Key};
use super::source::{Located, OnLine};
use super::words::Parsed;
use super::{limits, symbols};
use crate::model::{Entry, Grid};
use crate::{Error, Result};

const FIELDS: [(&str, Key); 4] = [
    ("name", Key::Title),
    ("author", Key::Author),
    ("source", Key::Source),
    ("level", Key::Level),
];

pub(super) fn is_document(head: &str) -> bool {
    ["<?xml", "<opensudoku", "<!--"]
        .iter()
        .any(|start| head.trim_start().starts_with(start))
}

pub(super) fn read(text: &str, emit: &mut dyn FnMut(Result<Draft, Located>)) {
    let start = text.len() - text.trim_start().len();
    let (mut number, text) = (1 + text[..start].matches('\n').count(), &text[start..]);
    let document = match parse(text, number) {
        Ok(document) => document,
        Err(error) => return emit(Err(error)),
    };
    let collection = about(document.root_element());
    let mut counted = 0;
    for node in document
        .descendants()
        .filter(|node| node.has_tag_name("game"))
    {
        number += text[counted..node.range().start].matches('\n').count();
        counted = node.range().start;
        let draft = game(node, &collection).map(|draft| draft.on_line(number));
        emit(draft.map_err(|error| error.on_line(number)));
    }
}

fn parse(text: &str, first_line: usize) -> Result<Document<'_>, Located> {
    if text.matches('<').count() > limits::TAGS {
        let message = format!(
            "this document has more than the limit of {} tags",
            limits::TAGS
        );
        return Err(Error::new(message).into());
    }
    // The library compares every attribute of an element with every other.
    if text
        .split('<')
        .any(|tag| tag.matches('=').count() > limits::ATTRIBUTES)
    {
        let message = format!(
            "an element has more than the limit of {} attributes",
            limits::ATTRIBUTES
        );
        return Err(Error::new(message).into());
    }
    let document = Document::parse(text).map_err(|cause| {
        let (row, column) = (cause.pos().row as usize, cause.pos().col as usize);
        let line = text.lines().nth(row.saturating_sub(1)).unwrap_or_default();
        let at = line
            .char_indices()
            .nth(column.saturating_sub(1))
            .map_or(line.len(), |(at, _)| at);
        let error = Error::new(format!("this is not valid XML: {cause}"));
        error
            .quoting(line, at..at + 1)
            .on_line(first_line + row.saturating_sub(1))
    })?;
    if document
        .descendants()
        .any(|node| node.ancestors().nth(limits::NESTING + 1).is_some())
    {
        return Err(limits::too_deep().into());
    }
    match document.root_element().tag_name().name() {
        "opensudoku" => Ok(document),
        other => Err(Error::new(format!(
            "this XML is not OpenSudoku's: it holds `<{other}>`"
        ))
        .into()),
    }
}

/// What the elements of a collection, or the attributes of a folder or game, say.
fn about(node: Node) -> About {
    let mut about = About::default();
    for (name, key) in FIELDS.into_iter().chain([("sourceURL", Key::Source)]) {
        let element = || {
            node.children()
                .find(|child| child.has_tag_name(name))?
                .text()
        };
        let in_element = node.has_tag_name("opensudoku").then(element).flatten();
        about.offer(key, node.attribute(name).or(in_element).unwrap_or_default());
    }
    about
}

fn game(node: Node, collection: &About) -> Result<Draft> {
    let data = node
        .attribute("data")
        .ok_or_else(|| Error::new("this game has no `data`"))?;
    let mut draft = Draft::new(givens(data.trim())?);
    draft.about = about(node);
    if let Some(folder) = node.parent().filter(|parent| parent.has_tag_name("folder")) {
        draft.about.fill_from(&about(folder));
    }
    draft.about.fill_from(collection);
    Ok(draft)
}

/// 81 digits, or a saved game: `version: 1`, then `value|notes|editable|` for each cell.
fn givens(data: &str) -> Result<Grid> {
    fn saved(input: &str) -> Parsed<'_, Vec<char>> {
        let bar = || char('|');
        let notes = delimited(bar(), take_till(|c| c == '|'), bar());
        let cell = (
            satisfy(|c| c.is_ascii_digit()),
            notes,
            terminated(one_of("01"), opt(bar())),
        );
        let given = cell.map(|(value, _, editable)| if editable == '0' { value } else { '0' });
        let version = (tag("version:"), multispace0, digit1, multispace0);
        all_consuming(delimited(opt(version), many0(given), multispace0)).parse(input)
    }
    if !data.contains('|') {
        return symbols::grid_of(data, true);
    }
    let (_, cells) = saved(data).map_err(|_| {
        Error::new("this saved game is damaged").hint("each cell should be `value|notes|editable|`")
    })?;
    symbols::grid_of(&String::from_iter(cells), true)
}

/// What all the puzzles share is said of the collection, and the rest of each game.
pub(super) fn write(entries: &[Entry]) -> String {
    let escaped = |text: String| {
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;")
    };
    let is_shared = |key: Key| {
        entries
            .windows(2)
            .all(|pair| key.of(&pair[0]) == key.of(&pair[1]))
    };
    let (shared, own): (Vec<_>, Vec<_>) = FIELDS.into_iter().partition(|&(_, key)| is_shared(key));
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n");
    for (name, key) in shared {
        let text = entries.first().and_then(|entry| key.of(entry));
        xml.extend(text.map(|text| format!("  <{name}>{}</{name}>\n", escaped(text))));
    }
    for entry in entries {
        let attribute =
            |&(name, key): &(&str, Key)| Some(format!(" {name}=\"{}\"", escaped(key.of(entry)?)));
        let attributes: String = own.iter().filter_map(attribute).collect();
        let data = entry.puzzle.givens().to_string().replace('.', "0");
        xml += &format!("  <game data=\"{data}\"{attributes} />\n");
    }
    xml + "</opensudoku>\n"
}

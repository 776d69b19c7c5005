//! The XML of the OpenSudoku app: a collection of games, or in version 2 folders of them.

use roxmltree::{Document, Node};

use super::draft::{FactKey, FactTexts, PartialEntry};
use super::source::{LineCounter, Located, OnLine};
use super::{html, limits, symbols};
use crate::model::{Entry, Grid, Shape};
use crate::{Error, Result};

const FIELDS: [(&str, FactKey); 4] = [
    ("name", FactKey::Title),
    ("author", FactKey::Author),
    ("source", FactKey::Source),
    ("level", FactKey::Level),
];

/// The app makes a folder of a collection's name, and so needs one. This one is no title.
const NO_NAME: &str = "Puzzles from sudoku-press";

pub(super) fn is_document(head: &str) -> bool {
    ["<?xml", "<opensudoku", "<!--"]
        .iter()
        .any(|start| head.trim_start().starts_with(start))
}

pub(super) fn read(text: &str, emit: &mut dyn FnMut(Result<PartialEntry, Located>)) {
    let start = text.len() - text.trim_start().len();
    let mut lines = LineCounter::new(text);
    let document = match parse(&text[start..], lines.line_at(start)) {
        Ok(document) => document,
        Err(error) => return emit(Err(error)),
    };
    let collection = about(document.root_element());
    for node in document
        .descendants()
        .filter(|node| node.has_tag_name("game"))
    {
        let number = lines.line_at(start + node.range().start);
        let draft = game(node, &collection).map(|draft| draft.on_line(number));
        emit(draft.map_err(|error| error.on_line(number)));
    }
}

fn parse(text: &str, first_line: usize) -> Result<Document<'_>, Located> {
    limits::check_tags(text)?;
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
fn about(node: Node) -> FactTexts {
    let mut about = FactTexts::default();
    for (name, key) in FIELDS.into_iter().chain([("sourceURL", FactKey::Source)]) {
        let element = || {
            node.children()
                .find(|child| child.has_tag_name(name))?
                .text()
        };
        let in_element = node.has_tag_name("opensudoku").then(element).flatten();
        let text = node
            .attribute(name)
            .or(in_element.filter(|&text| text != NO_NAME));
        about.offer(key, text.unwrap_or_default());
    }
    about
}

fn game(node: Node, collection: &FactTexts) -> Result<PartialEntry> {
    let data = node
        .attribute("data")
        .ok_or_else(|| Error::new("this game has no `data`"))?;
    let mut draft = PartialEntry::new(givens(data.trim())?);
    draft.about = about(node);
    if let Some(folder) = node.parent().filter(|parent| parent.has_tag_name("folder")) {
        draft.about.fill_from(&about(folder));
    }
    draft.about.fill_from(collection);
    Ok(draft)
}

/// 81 digits, or a saved game: `version: N`, then for each cell its value, up to three fields of
/// notes and colour, and whether it can be edited. A bar ends each field.
fn givens(data: &str) -> Result<Grid> {
    if !data.contains('|') {
        return symbols::grid_of(data, true);
    }
    let cells = data.strip_prefix("version:").map_or(data, |rest| {
        (rest.trim_start()).trim_start_matches(|c: char| c.is_ascii_digit())
    });
    let fields: Vec<&str> = cells.split_terminator('|').map(str::trim).collect();
    let given = |cell: &[&str]| match (cell[0].parse::<char>().ok()?, cell[cell.len() - 1]) {
        (value @ '0'..='9', "0") => Some(value),
        ('0'..='9', "1") => Some('0'),
        _ => None,
    };
    let width = (3..=5).find(|width| fields.len() == width * Shape::NINE.cell_count());
    let cells: Option<String> = width.and_then(|width| fields.chunks(width).map(given).collect());
    let cells = cells.ok_or_else(|| {
        Error::new("this saved game is damaged")
            .hint("each of 81 cells should be `value|notes|editable|`, with 1 to 3 fields of notes")
    })?;
    symbols::grid_of(&cells, true)
}

/// What all the puzzles share is said of the collection, and the rest of each game.
pub(super) fn write(entries: &[Entry]) -> String {
    let escaped = |text: String| html::escaped(&text).replace('"', "&quot;");
    let is_shared = |key: FactKey| {
        entries
            .windows(2)
            .all(|pair| key.of(&pair[0]) == key.of(&pair[1]))
    };
    let (shared, own): (Vec<_>, Vec<_>) = FIELDS.into_iter().partition(|&(_, key)| is_shared(key));
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n");
    if !is_shared(FactKey::Title)
        || (entries.first().and_then(|entry| FactKey::Title.of(entry))).is_none()
    {
        xml += &format!("  <name>{NO_NAME}</name>\n");
    }
    for (name, key) in shared {
        let text = entries.first().and_then(|entry| key.of(entry));
        xml.extend(text.map(|text| format!("  <{name}>{}</{name}>\n", escaped(text))));
    }
    for entry in entries {
        let attribute = |&(name, key): &(&str, FactKey)| {
            Some(format!(" {name}=\"{}\"", escaped(key.of(entry)?)))
        };
        let attributes: String = own.iter().filter_map(attribute).collect();
        let data = entry.puzzle.givens().to_string().replace('.', "0");
        xml += &format!("  <game data=\"{data}\"{attributes} />\n");
    }
    xml + "</opensudoku>\n"
}

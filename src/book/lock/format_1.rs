//! What format 1 spelled otherwise: settings as one text, and puzzles without their grades.

use super::{Locked, read};
use crate::book::file::Settings;
use crate::book::table::{Node, Table};
use crate::model::Rule;
use crate::{Error, Result, format};

/// `size=9 level=easy`, or `files=a.txt,my b.txt rules=diagonal`.
pub(super) fn settings(node: &Node) -> Result<Settings> {
    let text = node.text()?;
    if let Some(files) = text.strip_prefix("files=") {
        let with_rules = files.rsplit_once(" rules=").and_then(|(files, names)| {
            let rules = names.split(',').map(|name| name.parse::<Rule>().ok());
            Some((files, rules.collect::<Option<_>>()?))
        });
        let (files, rules) = with_rules.unwrap_or((files, Default::default()));
        let files = files.split(',').map(str::to_owned).collect();
        return Ok(Settings::Supplied { files, rules });
    }
    let pairs = text
        .split(' ')
        .map(|it| it.split_once('=').unwrap_or((it, "")));
    let fields: Vec<_> = pairs.map(|(key, it)| Settings::field(key, it)).collect();
    let settings = Table::parse("", &fields.join("\n")).and_then(|it| Settings::read(&it));
    settings.map_err(without_place)
}

/// A line, or a table of a line and its credit.
pub(super) fn puzzle(node: &Node) -> Result<Locked> {
    let (line, credit) = match node.table() {
        Ok(table) => (table.need("puzzle", Node::text)?, table.text("credit")?),
        Err(_) => (node.text()?, String::new()),
    };
    // This format took any line that a puzzle file may have.
    let puzzle = read::line(&line).or_else(|_| format::parse_line(&line));
    Ok(Locked {
        proven: read::proven(puzzle.map_err(without_place)?)?,
        grade: None,
        date: None,
        settings: None,
        credit,
        spot: Some(node.spot.clone()),
        number: 0,
    })
}

/// The place of an error in a value would be one in a file of that value alone.
fn without_place(error: Error) -> Error {
    Error::new(error.message())
}

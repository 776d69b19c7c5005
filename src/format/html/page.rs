//! The tags of a page as a tree of its tables, with all else reduced to text and breaks.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use crate::Result;
use crate::format::limits;
use crate::format::source::LineCounter;

pub(super) enum HtmlItem {
    /// With the number of its line.
    Text(usize, String),
    /// A field of a form. A player cannot change one that is fixed.
    Input {
        value: String,
        is_fixed: bool,
    },
    LineBreak,
    /// The start or the end of a paragraph, a heading or the like.
    Block,
    Table(Vec<TableRow>),
}

pub(super) struct TableRow {
    pub(super) line: usize,
    pub(super) cells: Vec<TableCell>,
}

pub(super) struct TableCell {
    pub(super) columns: usize,
    pub(super) items: Vec<HtmlItem>,
}

pub(super) fn is_block(tag: &[u8]) -> bool {
    const BLOCKS: &str = "p div h1 h2 h3 h4 h5 h6 li dt dd pre textarea title caption figcaption \
        hr form section article header footer nav blockquote";
    BLOCKS.split(' ').any(|block| block.as_bytes() == tag)
}

#[derive(Default)]
struct Tree {
    top: Vec<HtmlItem>,
    /// The tables that are not yet closed, each with whether its last cell is open.
    open: Vec<(Vec<TableRow>, bool)>,
    /// Whether the text that comes now is a script or a style, or keeps its line breaks.
    is_hidden: bool,
    is_verbatim: bool,
}

/// What a page shows. As in a browser, the end tags of cells and rows may be missing.
pub(super) fn parse(markup: &str) -> Result<Vec<HtmlItem>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let (mut tree, mut lines) = (Tree::default(), LineCounter::new(markup));
    for token in Tokenizer::new_with_emitter(markup, emitter).flatten() {
        match token {
            Token::StartTag(tag) => tree.start(&tag, lines.line_at(tag.span.start)),
            Token::EndTag(tag) => tree.end(&tag.name),
            Token::String(text) if !tree.is_hidden => {
                tree.text(
                    &String::from_utf8_lossy(&text),
                    lines.line_at(text.span.start),
                );
            }
            _ => {}
        }
        if tree.open.len() > limits::NESTING {
            return Err(limits::too_deep());
        }
    }
    while !tree.open.is_empty() {
        tree.end(b"table");
    }
    Ok(tree.top)
}

impl Tree {
    /// Adds to the innermost open cell. So a caption comes before its table.
    fn add(&mut self, item: HtmlItem) {
        let mut in_cells = self
            .open
            .iter_mut()
            .rev()
            .filter(|(_, is_in_cell)| *is_in_cell);
        let cell = in_cells.find_map(|(rows, _)| rows.last_mut()?.cells.last_mut());
        cell.map_or(&mut self.top, |cell| &mut cell.items)
            .push(item);
    }

    fn text(&mut self, text: &str, line: usize) {
        if !self.is_verbatim {
            let words = text.split(|c: char| c.is_ascii_whitespace()).enumerate();
            let last = text.matches(|c: char| c.is_ascii_whitespace()).count();
            let kept = words.filter(|&(at, word)| !word.is_empty() || at == 0 || at == last);
            let words: Vec<&str> = kept.map(|(_, word)| word).collect();
            return self.add(HtmlItem::Text(line, words.join(" ")));
        }
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                self.add(HtmlItem::LineBreak);
            }
            self.add(HtmlItem::Text(line + index, part.to_owned()));
        }
    }

    fn start(&mut self, tag: &StartTag<usize>, line: usize) {
        let attribute = |name: &str| {
            let value = tag.attributes.get(name.as_bytes())?;
            Some(String::from_utf8_lossy(value).trim().to_owned())
        };
        let new_row = || TableRow {
            line,
            cells: Vec::new(),
        };
        match (&tag.name[..], self.open.last_mut()) {
            (b"table", _) => self.open.push((Vec::new(), false)),
            (b"tr", Some((rows, is_in_cell))) => {
                rows.push(new_row());
                *is_in_cell = false;
            }
            (b"td" | b"th", Some((rows, is_in_cell))) => {
                rows.extend(rows.is_empty().then(new_row));
                let last = rows.len() - 1;
                let columns = attribute("colspan").and_then(|count| count.parse().ok());
                rows[last].cells.push(TableCell {
                    columns: columns.unwrap_or(1).clamp(1, 32),
                    items: Vec::new(),
                });
                *is_in_cell = true;
            }
            (b"input", _) if attribute("type").is_none_or(|kind| is_typed_in(&kind)) => {
                self.add(HtmlItem::Input {
                    value: attribute("value").unwrap_or_default(),
                    is_fixed: attribute("readonly").or(attribute("disabled")).is_some(),
                });
            }
            // A picture of a digit.
            (b"img", _) => (attribute("alt").filter(|alt| alt.parse::<u8>().is_ok()))
                .into_iter()
                .for_each(|alt| self.add(HtmlItem::Text(line, alt))),
            (b"br", _) => self.add(HtmlItem::LineBreak),
            (name, _) => self.switch(name, true),
        }
    }

    fn end(&mut self, name: &[u8]) {
        match (name, self.open.last_mut()) {
            (b"table", Some((rows, _))) => {
                let mut rows = std::mem::take(rows);
                rows.retain(|row| !row.cells.is_empty());
                self.open.pop();
                self.add(HtmlItem::Table(rows));
            }
            (b"td" | b"th" | b"tr", Some((_, is_in_cell))) => *is_in_cell = false,
            _ => self.switch(name, false),
        }
    }

    /// The start or the end of an element that is no part of a table.
    fn switch(&mut self, name: &[u8], is_start: bool) {
        match name {
            b"script" | b"style" | b"noscript" | b"iframe" | b"select" => self.is_hidden = is_start,
            b"pre" | b"textarea" => self.is_verbatim = is_start,
            _ => {}
        }
        if is_block(name) {
            self.add(HtmlItem::Block);
        }
    }
}

fn is_typed_in(kind: &str) -> bool {
    let kinds = ["text", "number", "tel", ""];
    kinds.iter().any(|known| kind.eq_ignore_ascii_case(known))
}

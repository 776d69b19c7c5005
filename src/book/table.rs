//! A TOML file as a tree in which every key and value knows its line. Book files and locks are
//! read from it, so that any complaint, however late, can point at its cause.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::files;
use crate::error::{Phrase, for_files, phrase, technical};
use crate::{Code, Error, Result};

#[derive(Debug)]
struct TomlText {
    name: String,
    text: String,
}

/// A stretch of a TOML file.
#[derive(Debug, Clone)]
pub(super) struct Spot {
    source: Arc<TomlText>,
    span: Range<usize>,
    /// The key that stands there, after those of the tables around it; empty for the whole file.
    key: Arc<[String]>,
}

impl Spot {
    /// Points an error here, unless it has a place already.
    pub(super) fn blame(&self, error: Error) -> Error {
        match error.place() {
            Some(_) => error,
            None => error.of_keys(&self.key).in_text(
                &self.source.name,
                &self.source.text,
                self.span.clone(),
            ),
        }
    }

    pub(super) fn error(&self, message: impl Into<Phrase>) -> Error {
        self.blame(Error::of(Code::Other, message))
    }

    /// The name of the file.
    pub(super) fn file(&self) -> &str {
        &self.source.name
    }

    fn moved(&self, span: Range<usize>) -> Self {
        Self {
            span,
            ..self.clone()
        }
    }

    /// The spot of a key of this table, or of an item of this list.
    fn inner(&self, key: impl std::fmt::Display, span: Range<usize>) -> Self {
        let key = self.key.iter().cloned().chain([key.to_string()]).collect();
        Self {
            source: Arc::clone(&self.source),
            span,
            key,
        }
    }
}

/// A value, and where it was written.
#[derive(Debug, Clone)]
pub(super) struct Written<T> {
    pub value: T,
    pub spot: Spot,
}

/// The name of a file, or a pattern, relative to the file in which it was written.
pub(super) type Reference = Written<String>;

impl Reference {
    pub(super) fn path(&self) -> String {
        files::beside(self.spot.file(), &self.value)
    }
}

#[derive(Debug, Clone)]
enum Value {
    Text(String),
    Integer(i128),
    /// A fraction or a date, as it is spelled.
    Other(String),
    Flag(bool),
    List(Vec<Node>),
    Table(Table),
}

/// A value of any type.
#[derive(Debug, Clone)]
pub(super) struct Node {
    value: Value,
    pub spot: Spot,
}

#[derive(Debug, Clone)]
pub(super) struct Field {
    pub key: Written<String>,
    pub node: Node,
}

/// Keys and their values, in the order of the file.
#[derive(Debug, Clone)]
pub(super) struct Table {
    pub fields: Vec<Field>,
    pub spot: Spot,
}

impl Table {
    pub(super) fn parse(name: &str, text: &str) -> Result<Self> {
        let (name, text) = (name.to_owned(), text.to_owned());
        let start = Spot {
            source: Arc::new(TomlText { name, text }),
            span: 0..0,
            key: Arc::default(),
        };
        let parsed = DeTable::parse(&start.source.text).map_err(|error| {
            let spot = start.moved(error.span().unwrap_or_default());
            let what = technical("this is not TOML", "this line cannot be read");
            spot.error(phrase![what, ": ", error.message()])
        })?;
        Ok(Self::new(parsed.into_inner(), start.clone()))
    }

    fn new(parsed: DeTable, spot: Spot) -> Self {
        let fields = parsed.into_iter().map(|(key, value)| {
            let own = spot.inner(key.get_ref(), value.span());
            Field {
                key: Written {
                    spot: own.moved(key.span()),
                    value: key.into_inner().into_owned(),
                },
                node: Node::new(value.into_inner(), own),
            }
        });
        let fields = fields.collect();
        Self { fields, spot }
    }

    pub(super) fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key.value == key)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.field(key).is_some()
    }

    /// The first key that is in none of these groups.
    pub(super) fn stranger(&self, known: &[&[&str]]) -> Option<&Written<String>> {
        let mut keys = self.fields.iter().map(|field| &field.key);
        keys.find(|key| !known.iter().any(|group| group.contains(&&*key.value)))
    }

    /// Refuses any key that is in none of these groups.
    pub(super) fn allow(&self, known: &[&[&str]]) -> Result<()> {
        match self.stranger(known) {
            Some(key) => Err(key
                .spot
                .blame(Error::unknown("key", &key.value, known.concat()))),
            None => Ok(()),
        }
    }

    /// The value of a key, if it is there, as `read` takes it.
    pub(super) fn get<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<Option<T>> {
        let value = |field: &'a Field| read(&field.node).map_err(|error| field.node.blame(error));
        self.field(key).map(value).transpose()
    }

    /// As [`get`](Self::get), with the place of the value.
    pub(super) fn written<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<Option<Written<T>>> {
        self.get(key, |node| {
            let (value, spot) = (read(node)?, node.spot.clone());
            Ok(Written { value, spot })
        })
    }

    pub(super) fn need<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<T> {
        let value = self.get(key, read)?;
        value.ok_or_else(|| self.spot.error(format!("`{key}` is missing")))
    }

    /// The text of a key; empty if it is not there.
    pub(super) fn text(&self, key: &str) -> Result<String> {
        Ok(self.get(key, Node::text)?.unwrap_or_default())
    }

    /// Each item of a list as `read` takes it; none if the key is not there.
    pub(super) fn each<'a, T>(
        &'a self,
        key: &str,
        read: impl Fn(&'a Node) -> Result<T>,
    ) -> Result<Vec<T>> {
        let items = self.field(key).map_or(&[][..], |field| field.node.items());
        let item = |node: &'a Node| read(node).map_err(|error| node.blame(error));
        items.iter().map(item).collect()
    }

    /// The place of a key's value, or else of the table.
    pub(super) fn spot_of(&self, key: &str) -> Spot {
        let spot = self.field(key).map_or(&self.spot, |field| &field.node.spot);
        spot.clone()
    }

    /// Every text in the table, however deep.
    pub(super) fn texts(&self) -> Vec<Written<String>> {
        let nodes = self.fields.iter().flat_map(|field| field.node.items());
        let texts = |node: &Node| match node.table() {
            Ok(table) => table.texts(),
            Err(_) => Vec::from_iter(node.reference().ok()),
        };
        nodes.flat_map(texts).collect()
    }

    pub(super) fn remove(&mut self, key: &str) -> Option<Node> {
        let index = (self.fields.iter()).position(|field| field.key.value == key)?;
        Some(self.fields.remove(index).node)
    }

    pub(super) fn table_mut(&mut self, key: &str) -> Option<&mut Table> {
        let field = (self.fields.iter_mut()).find(|field| field.key.value == key)?;
        match &mut field.node.value {
            Value::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Lays `top` over this table. Tables merge key by key; any other value is replaced.
    pub(super) fn overlay(&mut self, top: Self) {
        self.spot = top.spot;
        for field in top.fields {
            match (self.table_mut(&field.key.value), &field.node.value) {
                (Some(ours), Value::Table(theirs)) => ours.overlay(theirs.clone()),
                _ => {
                    self.remove(&field.key.value);
                    self.fields.push(field);
                }
            }
        }
    }
}

impl Node {
    fn new(parsed: DeValue, spot: Spot) -> Self {
        let value = match parsed {
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Integer(digits) => i128::from_str_radix(digits.as_str(), digits.radix())
                .map_or(Value::Integer(i128::MAX), Value::Integer),
            DeValue::Float(number) => Value::Other(number.as_str().to_owned()),
            DeValue::Datetime(date) => Value::Other(date.to_string()),
            DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::Array(items) => {
                let item = |(index, it): (usize, Spanned<DeValue>)| {
                    let spot = spot.inner(index, it.span());
                    Self::new(it.into_inner(), spot)
                };
                Value::List(items.into_iter().enumerate().map(item).collect())
            }
            DeValue::Table(table) => Value::Table(Table::new(table, spot.clone())),
        };
        Self { value, spot }
    }

    fn blame(&self, error: Error) -> Error {
        self.spot.blame(error.coded(Code::BadValue))
    }

    pub(super) fn text(&self) -> Result<String> {
        match &self.value {
            Value::Text(text) => Ok(text.replace("\r\n", "\n")),
            _ => Err(Error::new("this must be text").advise(for_files("put it in \"quotes\""))),
        }
    }

    /// Text, or a number or date as it is spelled.
    pub(super) fn spelled(&self) -> Result<String> {
        match &self.value {
            Value::Integer(number) => Ok(number.to_string()),
            Value::Other(spelled) => Ok(spelled.clone()),
            _ => self.text(),
        }
    }

    pub(super) fn choice<T: FromStr<Err = Error>>(&self) -> Result<T> {
        self.spelled()?.parse()
    }

    pub(super) fn reference(&self) -> Result<Reference> {
        let (value, spot) = (self.text()?, self.spot.clone());
        Ok(Written { value, spot })
    }

    pub(super) fn flag(&self) -> Result<bool> {
        match self.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(Error::of(
                Code::Other,
                technical("this must be true or false", "this must be yes or no"),
            )
            .advise(for_files("write it without quotes"))),
        }
    }

    pub(super) fn number<T>(&self, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + std::fmt::Display,
    {
        let Value::Integer(number) = self.value else {
            return Err(Error::new("this must be a whole number").advise(technical(
                "write it in digits, without quotes",
                "write it in digits",
            )));
        };
        let within = T::try_from(number).ok().filter(|it| range.contains(it));
        within.ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            Error::new("this number is out of range").hint(format!("use {least} to {most}"))
        })
    }

    /// The items of a list. Any other value is a list of itself.
    pub(super) fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub(super) fn table(&self) -> Result<&Table> {
        match &self.value {
            Value::Table(table) => Ok(table),
            _ => Err(Error::of(
                Code::Other,
                technical("this must be a table", "this must be a group of settings"),
            )
            .advise(for_files(
                "write its name in [brackets], and its keys on the lines below",
            ))),
        }
    }
}

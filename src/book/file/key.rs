//! What describes a key of the book file, and how a described key is read.

use serde_json::Value as Json;

use super::field::FormField;
use crate::Result;
use crate::book::table::{Node, Table, Written};

/// The keys of one kind of table.
pub(crate) type KeySection = &'static [&'static KeyInfo];

/// All that is known of a key. The parser, the schema, the studio's form and the test of the manual
/// rest on it.
pub(crate) struct KeyInfo {
    pub name: &'static str,
    pub(super) help: &'static str,
    pub group: Group,
    pub form: ValueForm,
    /// Whether it takes a list of such values, or one alone.
    pub is_list: bool,
    pub usual: Usual,
    pub field: FormField,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Group {
    /// What all editions share, and what says which there are.
    Whole,
    /// What the book says of itself, and in which language and font.
    Imprint,
    /// Paper, ink and pages.
    Print,
    /// Other tables and files that decide how it looks.
    Parts,
    /// What the lock knows a chapter by.
    Identity,
    /// How a chapter or a page looks.
    Look,
    /// Which puzzles a chapter takes from files, or makes.
    Puzzles,
    /// How a chapter's puzzles are made.
    Generating,
}

/// What a value looks like.
#[derive(Clone, Copy)]
pub(crate) enum ValueForm {
    Flag,
    Text,
    /// Text that may have several lines.
    Paragraphs,
    /// Text, or whether to print the usual one.
    TextOrFlag,
    /// Text, a number or a date.
    Spelled,
    Whole(u64, u64),
    OneOf(fn() -> Vec<Json>),
    /// Text, such as one of these.
    Like(fn() -> Vec<Json>),
    File,
    /// One of these, or a list of files.
    NameOrFiles(fn() -> Vec<Json>),
    Table(fn() -> KeySection),
    Words,
    Editions,
}

/// What a key means when it is left out.
#[derive(Clone, Copy)]
pub(crate) enum Usual {
    Nothing,
    /// This value, in TOML.
    Value(&'static str),
    /// What these words say.
    Depends(&'static str),
}

/// A form, and how to read it.
pub(super) type Type<T> = (ValueForm, fn(&Node) -> Result<T>);

pub(super) struct Key<T> {
    pub info: KeyInfo,
    pub read: fn(&Node) -> Result<T>,
}

impl KeyInfo {
    pub(crate) fn help(&self) -> &'static str {
        self.help.trim()
    }

    /// Its default as JSON, if that is a plain value.
    pub(crate) fn default(&self) -> Option<Json> {
        match self.usual {
            Usual::Value(toml) => serde_json::from_str(toml).ok(),
            Usual::Nothing | Usual::Depends(_) => None,
        }
    }
}

impl<T> Key<T> {
    pub(super) fn name(&self) -> &'static str {
        self.info.name
    }

    pub(super) fn is_in(&self, table: &Table) -> bool {
        table.has(self.name())
    }

    pub(super) fn get(&self, table: &Table) -> Result<Option<T>> {
        table.get(self.name(), self.read)
    }

    pub(super) fn written(&self, table: &Table) -> Result<Option<Written<T>>> {
        table.written(self.name(), self.read)
    }

    pub(super) fn each(&self, table: &Table) -> Result<Vec<T>> {
        table.each(self.name(), self.read)
    }

    /// Its value or its default, for a key that has one.
    pub(super) fn value(&self, table: &Table) -> Result<T> {
        match self.info.usual {
            Usual::Value(toml) if !self.is_in(table) => {
                Table::parse("", &format!("it = {toml}"))?.need("it", self.read)
            }
            _ => table.need(self.name(), self.read),
        }
    }
}

impl Key<String> {
    /// Empty if it is not there.
    pub(super) fn text(&self, table: &Table) -> Result<String> {
        Ok(self.get(table)?.unwrap_or_default())
    }
}

/// The names of those keys of a section whose group passes a test.
pub(super) fn names(section: KeySection, test: impl Fn(Group) -> bool) -> Vec<&'static str> {
    section
        .iter()
        .filter(|key| test(key.group))
        .map(|key| key.name)
        .collect()
}

/// Refuses a key that the section does not have.
pub(super) fn allow(table: &Table, section: KeySection) -> Result<()> {
    table.allow(&[&names(section, |_| true)])
}

/// Declares a constant for each key, and `ALL`, the section. The doc comment is the line of help.
macro_rules! section {
    ($(
        $(#[doc = $help:literal])+
        $id:ident: $value:ty = $name:literal, $group:ident, $($list:ident of)? [$type:expr], $usual:expr, $field:expr;
    )*) => {
        $(
            pub(in crate::book::file) const $id: Key<$value> = {
                let (form, read): Type<$value> = $type;
                let info = KeyInfo {
                    name: $name,
                    help: concat!($($help),+),
                    group: Group::$group,
                    form,
                    is_list: !stringify!($($list)?).is_empty(),
                    usual: $usual,
                    field: $field,
                };
                Key { info, read }
            };
        )*

        pub(crate) const ALL: KeySection = &[$(&$id.info),*];
    };
}

pub(super) use section;

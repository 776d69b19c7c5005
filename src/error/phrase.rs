//! Words that name what a user can set or run. The library does not know whether that is a flag, a
//! key or a button, so it leaves those names to the front end.

use std::fmt;

/// Something that a user can set or run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Control {
    /// A setting, by its name in the library.
    Setting(&'static str),
    /// A setting with a value. An empty one stands for all.
    Choice(&'static str, String),
    /// A setting that is turned off.
    Off(&'static str),
    /// A rule, by its name.
    Rule(&'static str),
    /// Another thing that the product does.
    Command(&'static str),
    /// The way to get a file for each puzzle.
    FileEach,
    /// A key of the book file.
    Key(&'static str),
    /// A key of the book file with a value, in TOML.
    Keyed(&'static str, String),
    /// Words for someone who edits files, and those for someone who fills in a form. Advice that
    /// has none of the latter is of no use there.
    Technical(String, Option<String>),
}

/// `key = value`, or the field of a form with that choice.
pub(crate) fn keyed(key: &'static str, toml: impl fmt::Display) -> Control {
    Control::Keyed(key, toml.to_string())
}

/// Words that a form has `plain` ones for.
pub(crate) fn technical(words: impl Into<String>, plain: impl Into<String>) -> Control {
    Control::Technical(words.into(), Some(plain.into()))
}

/// Advice on how to write a file.
pub(crate) fn for_files(advice: impl Into<String>) -> Control {
    Control::Technical(advice.into(), None)
}

/// As a caller of the library knows it.
impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choice(key, value) if !value.is_empty() => write!(f, "`{key} = {value}`"),
            Self::Setting(key) | Self::Choice(key, _) => write!(f, "`{key}`"),
            Self::Off(key) => write!(f, "`{key} = false`"),
            Self::Rule(name) => write!(f, "the {name} rule"),
            Self::Command(name) => write!(f, "the `{name}` command"),
            Self::FileEach => f.write_str("a call for each"),
            Self::Key(key) => f.write_str(key),
            Self::Keyed(key, value) => write!(f, "{key} = {value}"),
            Self::Technical(words, _) => f.write_str(words),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum PhrasePiece {
    Text(String),
    Control(Control),
}

/// Text with controls in it. [`phrase!`] makes one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Phrase(Vec<PhrasePiece>);

impl Phrase {
    #[must_use]
    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// Without its further lines, which are grids, and the colon that leads to them.
    pub(crate) fn first_line(&self) -> Self {
        let mut line = Self::default();
        for piece in &self.0 {
            match piece {
                PhrasePiece::Text(text) if text.contains('\n') => {
                    return line.then(
                        text.lines()
                            .next()
                            .unwrap_or_default()
                            .trim_end_matches(':'),
                    );
                }
                _ => line.0.push(piece.clone()),
            }
        }
        line
    }

    /// The text, with each control as `name` calls it.
    pub(crate) fn worded(&self, name: impl Fn(&Control) -> String) -> String {
        let word = |piece: &PhrasePiece| match piece {
            PhrasePiece::Text(text) => text.clone(),
            PhrasePiece::Control(control) => name(control),
        };
        self.0.iter().map(word).collect()
    }

    pub(crate) fn controls(&self) -> impl Iterator<Item = &Control> {
        self.0.iter().filter_map(|piece| match piece {
            PhrasePiece::Text(_) => None,
            PhrasePiece::Control(control) => Some(control),
        })
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(vec![PhrasePiece::Text(text)])
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Control> for Phrase {
    fn from(control: Control) -> Self {
        Self(vec![PhrasePiece::Control(control)])
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Control::to_string))
    }
}

/// Texts and controls, one after another.
macro_rules! phrase {
    ($($piece:expr),+ $(,)?) => {
        $crate::error::Phrase::default()$(.then($piece))+
    };
}

pub(crate) use phrase;

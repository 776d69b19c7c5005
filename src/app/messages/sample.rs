//! The pictures that a look is chosen from. Each is a page of a real book.

use serde::Deserialize;
use toml::{Table, Value};

use super::open::starter;
use super::{App, Download, Problem, Request};
use crate::app::book::{BookSession, Proof, Protection};
use crate::app::project::Project;
use crate::book::Relock;
use crate::figure::Symbols;
use crate::{Progress, Result};

/// Lulu takes a book of any length, and gives it a cover.
const SAMPLE: &str = r#"
title = "Sudoku"
seed = 1
printer = "lulu"
trim = "6x9in"
front-matter = false
cover = {}
chapter = [{ count = 6, level = "easy" }]
"#;

/// The sample with this value for a key, such as `hints` or `cover.color`; or with the key `kind`,
/// the start of such a new book.
#[derive(Deserialize)]
pub(crate) struct ShowSample {
    key: String,
    value: Value,
}

impl ShowSample {
    fn tables(&self) -> Result<Table> {
        if let ("kind", Some(kind)) = (&*self.key, self.value.as_str()) {
            let mut book = starter(kind.parse()?, 1, "")?;
            let mut first = book["chapter"][0].clone();
            match first.get_mut("dates") {
                Some(dates) => *dates = "2028-01-03..2028-01-08".into(),
                None => first["count"] = 6.into(),
            }
            book.insert("chapter".into(), vec![first].into());
            book.retain(|key, _| key != "hints");
            book.get_mut("printer")
                .into_iter()
                .for_each(|it| *it = "lulu".into());
            return Ok(book);
        }
        let mut book = Value::Table(SAMPLE.parse().expect("a test shows every sample"));
        // What the key changes must be on the page.
        let chapter = book["chapter"][0].as_table_mut().expect("it is one");
        match &*self.key {
            "ink" => chapter.extend([
                ("rules".into(), "color".into()),
                ("per-page".into(), 1.into()),
            ]),
            "symbols"
                if self
                    .value
                    .as_str()
                    .and_then(|it| it.parse::<Symbols>().ok())
                    .is_some_and(|it| it.pictures().next().is_some()) =>
            {
                chapter.extend([
                    ("size".into(), 4.into()),
                    ("count".into(), 1.into()),
                    ("per-page".into(), 1.into()),
                ])
            }
            "symbols" => chapter.extend([
                ("size".into(), 12.into()),
                ("level".into(), "beginner".into()),
                ("count".into(), 1.into()),
            ]),
            "per-page" => chapter.extend([("count".into(), 12.into())]),
            "hints" => chapter.extend([("level".into(), "hard".into())]),
            _ => {}
        }
        let (table, key) = match self.key.strip_prefix("cover.") {
            Some(key) => (&mut book["cover"], key),
            None => (&mut book, &*self.key),
        };
        table
            .as_table_mut()
            .map(|it| it.insert(key.into(), self.value.clone()));
        if self.key == "per-page" {
            book["trim"] = "letter".into();
        }
        Ok(book.as_table().cloned().unwrap_or_default())
    }
}

impl Request for ShowSample {
    type Reply = Download;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let project = Project::new("sample", "", &self.tables()?, Default::default())?;
        let session = BookSession {
            book: project.book()?,
            files: &project,
            lock: None,
            protection: Protection::Relock(Relock::Nothing),
            edition: None,
            replace: Vec::new(),
            host: app.host,
        };
        let Proof { layout, column, .. } = session.proof(None, progress)?;
        if let Some(column) = column {
            return Download::thumbnail(&column, 1);
        }
        let page_of = |key| {
            layout
                .landmarks
                .iter()
                .find(|it| it.key == key)
                .map(|it| it.page)
        };
        let first_grid = layout
            .interior
            .placed()
            .iter()
            .find(|it| it.figure == 0)
            .map_or(1, |it| it.page);
        match (&*self.key, layout.cover.as_ref().zip(layout.wrap)) {
            ("theme", Some((cover, wrap))) => {
                Download::thumbnail(&cover.strips(&[wrap.front_x], wrap.width), 1)
            }
            (key, Some((cover, _))) if key.starts_with("cover.") => Download::thumbnail(cover, 1),
            ("hints", _) => Download::thumbnail(
                &layout.interior,
                page_of("hints").or(page_of("answers")).unwrap_or(1),
            ),
            _ => Download::thumbnail(&layout.interior, first_grid),
        }
    }
}

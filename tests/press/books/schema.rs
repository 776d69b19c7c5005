//! The description of the book file, as editors and readers of the manual meet it.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use sudoku_press::Code;
use sudoku_press::book::{Book, Memory};

use crate::support::{Desk, project};

#[test]
fn init_writes_the_schema_that_its_first_line_names() {
    let desk = Desk::new();
    desk.run("sudoku-press init mine").ok();
    assert!(
        desk.text("mine/book.toml")
            .starts_with("#:schema ./book.schema.json\n")
    );
    assert_eq!(
        desk.text("mine/book.schema.json"),
        desk.run("sudoku-press schema").ok().stdout
    );
}

/// Each row of a table of keys: the keys in its first column, and its last column.
fn rows(manual: &str) -> Vec<(Vec<&str>, &str)> {
    let tables = manual.split("\n\n").filter(|it| it.starts_with("| Key"));
    let cells = tables
        .flat_map(|it| it.lines().skip(2))
        .map(|it| it.trim_matches('|'));
    cells
        .map(|row| {
            let (first, rest) = row.split_once('|').unwrap();
            (
                first.split('`').skip(1).step_by(2).collect(),
                rest.rsplit('|').next().unwrap(),
            )
        })
        .collect()
}

#[test]
fn the_manual_has_the_keys_and_the_defaults_of_the_description() {
    let schema: Value =
        serde_json::from_str(&Desk::new().run("sudoku-press schema").ok().stdout).unwrap();
    let [manual, covers, themes, dated] =
        ["book-file", "covers", "themes", "dated-runs"].map(|it| {
            fs::read_to_string(project(&format!("docs/{it}.md")))
                .unwrap()
                .replace('\r', "")
        });
    let (book, rest) = manual.split_once("## `[[chapter]]`").unwrap();
    let (chapter, page) = rest.split_once("## `[[page]]`").unwrap();
    let top = &schema["properties"];
    let listed = |key: &str| &top[key]["anyOf"][1]["properties"];
    let with_own_heading = [
        "chapter", "page", "cover", "style", "column", "words", "edition",
    ];
    for (text, keys) in [
        (book, top),
        (chapter, listed("chapter")),
        (page, listed("page")),
        (
            dated.split_once("## `[column]`").unwrap().1,
            &top["column"]["properties"],
        ),
        (&covers, &top["cover"]["properties"]),
        (
            themes.split_once("## `[style]`").unwrap().1,
            &top["style"]["properties"],
        ),
    ] {
        let rows = rows(text);
        let named: BTreeSet<&str> = rows.iter().flat_map(|it| it.0.clone()).collect();
        let described = keys.as_object().unwrap().keys().map(String::as_str);
        assert_eq!(
            named,
            described
                .filter(|it| !with_own_heading.contains(it))
                .collect()
        );
        for (names, default) in rows.iter().filter(|it| it.0.len() == 1) {
            if let Some(value) = keys[names[0]].get("default") {
                let value = format!("`{}`", value.to_string().trim_matches('"'));
                assert!(default.contains(&value), "{names:?} has {value}");
            }
        }
    }
}

#[test]
fn an_error_names_its_code_and_its_key() {
    for (lines, code, key) in [
        (
            "[[chapter]]\ncount = 1\n[[chapter]]\ncount = 1\nrules = ['diagnal']",
            Code::UnknownName,
            "chapter.1.rules.0",
        ),
        ("[[chapter]]\ncount = 0", Code::BadValue, "chapter.0.count"),
        (
            "[[chapter]]\ncount = 1\n[edition.large]\nper-page = 3",
            Code::BadValue,
            "edition.large.per-page",
        ),
    ] {
        let text = format!("title = 'T'\n{lines}");
        let error = Book::parse("book.toml", &text, &Memory::default()).unwrap_err();
        assert_eq!((error.code(), error.key()), (code, Some(key)), "{error}");
    }
}

#[test]
#[ignore = "needs check-jsonschema"]
fn a_validator_takes_the_examples_and_the_starters_and_refuses_a_slip() {
    let desk = Desk::new();
    desk.write("schema.json", desk.run("sudoku-press schema").ok().stdout);
    let passes = |path: &std::path::Path| {
        let mut command = std::process::Command::new("check-jsonschema");
        command
            .arg("--schemafile")
            .arg(desk.path("schema.json"))
            .arg(path);
        command.status().expect("check-jsonschema").success()
    };
    let files = ["examples", "templates/books"].map(|it| fs::read_dir(project(it)).unwrap());
    let paths = files.into_iter().flatten().map(|it| it.unwrap().path());
    let books: Vec<_> = paths
        .filter(|it| it.extension().is_some_and(|it| it == "toml"))
        .collect();
    assert!(books.len() >= 10);
    for book in books {
        assert!(passes(&book), "{}", book.display());
    }
    for slip in [
        "titel = 'T'",
        "[[chapter]]\nlevel = 'tough'",
        "[edition.a]\nseed = 1",
    ] {
        assert!(
            !passes(&desk.write("slip.toml", slip).path("slip.toml")),
            "{slip}"
        );
    }
}

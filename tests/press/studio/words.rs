//! The page's messages name no flag, no key of the book file and no `r1c6`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Studio, sheet};
use crate::support::{CLASSIC, Desk};

/// What is not plain about a message.
fn jargon(text: &str, keys: &[String]) -> Option<String> {
    let marks = [
        " --",
        " = ",
        "[",
        "TOML",
        "in quotes",
        "book.lock:",
        "book.toml",
    ];
    let mark = marks
        .iter()
        .find(|it| text.contains(**it))
        .map(|it| it.to_string());
    let is_named = |key: &&String| {
        text.contains(&format!("`{key}`")) || key.contains('-') && text.contains(*key)
    };
    let is_code = |word: &&str| {
        let shape: String = word
            .chars()
            .map(|it| if it.is_ascii_digit() { '0' } else { it })
            .collect();
        shape.starts_with("r0c0") || word.len() > 40
    };
    mark.or(keys.iter().find(is_named).cloned())
        .or(text.split([' ', '\n']).find(is_code).map(Into::into))
}

fn said(problem: &Value) -> impl Iterator<Item = String> {
    let hints = problem["hints"].as_array().into_iter().flatten();
    let texts = hints.chain([&problem["message"], &problem["place"]]);
    texts.filter_map(Value::as_str).map(Into::into)
}

/// Books that are wrong as a whole.
const WRONG: &[&str] = &[
    "printer = 'kdp'",
    "printer = 'kdp'\nbooklet = true",
    "printer = 'kdp'\nink = 'color'\npaper = 'cream'",
    "printer = 'kdp'\nink = 'color'\npaper = 'standard-color'\ntrim = 'a4'",
    "printer = 'lulu'\ntrim = '5x9in'",
    "printer = 'ingram'\npaper = 'cream'\ntrim = '8x10in'\nper-page = 1\nhints = 'full'\npage = [{ text = 'a' }, { text = 'b' }]",
    "trim = 'a6'\nper-page = 6\nqr = true",
    "trim = 'a5'\nper-page = 4\nqr = true",
    "trim = 'a6'\nanswers-per-page = 30\nlarge-print = true",
    "language = 'pl'\nwords.contents = 'Indice'",
    "words = { contents = 'Indice', answers = 'Soluzioni', hints = 'Aiuti' }",
    "words.answer-page = '{x}'",
    "subtitle = '数独'",
    "page = [{}]",
    "edition.a.seed = 1",
    "chapter = []",
    "chapter = [{}]",
    "chapter = [{ files = [] }]",
    "chapter = [{ count = 1, trim = 'a4' }]",
    "chapter = [{ count = 1, files = 'twice.txt' }]",
    "chapter = [{ files = 'twice.txt' }]",
    "chapter = [{ files = 'one.txt', rating = '9..10' }]",
    "chapter = [{ files = 'loose.txt' }]",
    "chapter = [{ count = 1, id = 'a' }, { count = 1, id = 'a' }]",
    "chapter = [{ count = 1, givens = 18, symmetry = 'none', tries = 1 }]",
];

#[test]
fn whatever_is_wrong_with_a_book_is_said_in_the_words_of_the_form() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let one = CLASSIC.replace('\n', "");
    studio.send("one", &one);
    studio.send("twice", format!("{one}\n{one}"));
    studio.send("loose", one.replacen('7', "0", 1));
    let sound = json!({ "title": "T", "seed": 1, "chapter": [{ "count": 4, "level": "easy" }] });
    let mut books = Vec::new();
    for text in WRONG {
        let mut book = sound.clone();
        for (key, value) in text.parse::<toml::Table>().unwrap() {
            book[key] = json!(value);
        }
        books.push(book);
    }
    let (choices, mut keys) = (studio.choices(), Vec::new());
    for (section, fields) in choices["fields"].as_object().unwrap() {
        for key in fields
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["key"].as_str().unwrap())
        {
            keys.push(key.to_owned());
            for value in [json!("?"), json!(-1), json!([[]])] {
                let mut book = sound.clone();
                match section.as_str() {
                    "book" => book[key] = value,
                    "chapter" => book["chapter"][0][key] = value,
                    table => book[table] = json!({ key: value }),
                }
                books.push(book);
            }
        }
    }
    let mut texts = BTreeSet::new();
    for (index, book) in books.into_iter().enumerate() {
        let assets = json!({ "one.txt": "one", "twice.txt": "twice", "loose.txt": "loose" });
        let (status, reply) = studio.post(
            "book/preview",
            &json!({ "name": "book", "book": book, "assets": assets }),
        );
        let problems = reply["warnings"]
            .as_array()
            .map_or(vec![reply.clone()], Vec::clone);
        assert!(index >= WRONG.len() || !problems.is_empty(), "{book}");
        assert!([200, 422].contains(&status), "{book}: {reply}");
        texts.extend(problems.iter().flat_map(said));
    }
    assert!(texts.len() > 80, "{}", texts.len());
    let found: Vec<_> = texts
        .iter()
        .filter_map(|it| Some((jargon(it, &keys)?, it)))
        .collect();
    assert_eq!(found, []);
}

#[test]
fn every_hint_of_a_hard_puzzle_names_rows_and_columns() {
    let desk = Desk::new();
    let studio = Studio::start(&desk);
    let puzzle = desk
        .run("sudoku-press generate --level extreme --seed 1 --to line")
        .ok()
        .stdout;
    let givens = &puzzle.lines().find(|it| !it.starts_with('#')).unwrap()[..81];
    let hints = (0..).map(|step| {
        studio.post(
            "puzzle/hint",
            &json!({ "sheet": sheet(givens), "step": step }),
        )
    });
    let texts: Vec<_> = hints
        .take_while(|it| it.0 == 200)
        .map(|it| it.1["lines"].as_array().unwrap().clone())
        .collect();
    assert!(texts.len() > 50);
    for text in texts.iter().flatten().filter_map(Value::as_str) {
        assert_eq!(jargon(text, &[]), None, "{text}");
    }
}

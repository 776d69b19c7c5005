//! Small books at random settings. Each builds, audits clean and builds again from its lock, or is
//! refused at the line of the cause.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::Desk;

/// Each key with the values that it may get. An empty one leaves it out.
const BOOK: &[(&str, &[&str])] = &[
    ("printer", &["", "", "", "'kdp'", "'lulu'", "'ingram'"]),
    (
        "trim",
        &[
            "",
            "",
            "'a4'",
            "'a5'",
            "'5x8in'",
            "'6x9in'",
            "'letter'",
            "'8.25x6in'",
        ],
    ),
    ("ink", &["", "'black'", "'color'"]),
    ("hints", &["", "true", "'full'"]),
    ("qr", &["", "", "", "", "", "true"]),
    ("large-print", &["", "", "", "", "", "", "", "true"]),
    ("type-size", &["", "", "", "'8.5pt'", "'13pt'"]),
    ("answers", &["", "", "", "'separate'"]),
    (
        "answers-per-page",
        &["", "", "", "", "", "", "", "2", "3", "9"],
    ),
    ("language", &["", "", "'de'", "'fr'", "'es'"]),
    ("front-matter", &["", "", "", "false"]),
    ("name-line", &["", "", "", "true"]),
    ("rules-line", &["", "", "", "true"]),
    ("author", &["", "'Zoë O´Neill & Co.'"]),
    ("volume", &["", "2", "'Winter'"]),
];

/// Further keys, for the seeds from [`STYLED`] on.
const STYLE: &[(&str, &[&str])] = &[
    (
        "theme",
        &[
            "'classic'",
            "'elegant'",
            "'newsstand'",
            "'calm'",
            "'playful'",
        ],
    ),
    ("compact", &["", "", "true"]),
    ("bound-on", &["", "", "", "'right'"]),
    ("pdfx", &["", "", "true"]),
    ("tiles", &["", "", "true", "false"]),
    (
        "per-page",
        &["", "", "", "", "", "", "", "", "6", "9", "12"],
    ),
    ("cover.print", &["", "true"]),
    ("style.label", &["", "'above'", "'below'", "'beside'"]),
    (
        "style.level",
        &["", "'dots'", "'word'", "'stars'", "'none'"],
    ),
    ("style.lines", &["", "'light'", "'bold'"]),
    ("style.shading", &["", "'boxes'", "'givens'"]),
    ("style.time-line", &["", "true"]),
    ("style.digit-font", &["", "", "'Oswald'", "'Fredoka'"]),
];
const STYLED: u64 = 1000;

/// Keys that only a book for `home` may have.
const HOME: &[(&str, &[&str])] = &[
    ("classroom", &["", "", "true"]),
    ("booklet", &["", "", "true"]),
];

const CHAPTER: &[(&str, &[&str])] = &[
    ("per-page", &["", "", "", "", "", "", "1", "2", "4", "6"]),
    ("symbols", &["", "", "'letters'", "'numbers'"]),
    ("symmetry", &["", "", "", "'none'", "'mirror'"]),
];

/// What a book may be refused for.
const CAUSES: &[&str] = &[
    "not fit",
    " pages, and ",
    "the page is too small",
    "does not print",
    "no 4x4",
    "no 6x6",
];

fn keys(table: &[(&str, &[&str])], rng: &mut ChaCha8Rng) -> String {
    let chosen = table
        .iter()
        .map(|(key, values)| (key, values.choose(rng).unwrap()));
    let given = chosen.filter(|(_, value)| !value.is_empty());
    given
        .map(|(key, value)| format!("{key} = {value}\n"))
        .collect()
}

fn chapter(is_bound: bool, rng: &mut ChaCha8Rng) -> String {
    let size = *[4, 4, 6, 6, 8, 9, 9, 9, 12, 16].choose(rng).unwrap();
    let levels = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
    let (levels, most) = match size {
        4 => (&levels[..2], 100),
        6 => (&levels[..4], 30),
        8 | 9 => (&levels[..], 16),
        _ => (&levels[..3], 3),
    };
    let mut rules = vec!["diagonal", "color", "kikagaku"];
    rules.extend((size == 9).then_some("windoku"));
    rules.extend((size == 9).then_some("anti-knight"));
    rules.retain(|_| rng.random_bool(0.2));
    rules.truncate(if size > 9 { 1 } else { 2 });
    // A printer wants a least number of pages.
    let count = rng.random_range(if is_bound { most * 2 / 3 } else { 1 }..=most);
    let level = levels.choose(rng).unwrap();
    let look = keys(CHAPTER, rng);
    format!(
        "[[chapter]]\ncount = {count}\nsize = {size}\nlevel = '{level}'\nrules = {rules:?}\n{look}"
    )
}

fn book(seed: u64) -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut text = format!("title = 'Sweep {seed}'\nseed = {seed}\n{}", keys(BOOK, rng));
    let is_bound = text.contains("printer =");
    if !is_bound {
        text += &keys(HOME, rng);
    }
    if seed >= STYLED {
        text += &keys(STYLE, rng);
    }
    for _ in 0..rng.random_range(1..=3) {
        let chapter = chapter(is_bound, rng);
        let may_have_pictures =
            seed >= STYLED && !chapter.contains("symbols") && !chapter.contains("size = 1");
        text += &chapter;
        if may_have_pictures {
            text += &keys(
                &[("symbols", &["", "'animals'", "'shapes'", "'fruit'"])],
                rng,
            );
        }
    }
    text
}

/// Whether the book was built, or what is wrong with it.
fn verdict(seed: u64) -> Result<bool, String> {
    let desk = Desk::new();
    desk.write("book.toml", book(seed));
    let fault = |run| format!("seed {seed}:\n{}{run}", book(seed));
    let run = desk.run("sudoku-press book");
    if run.status != 0 {
        let has_cause = CAUSES.iter().any(|cause| run.stderr.contains(cause));
        let is_clear = run.status == 2 && has_cause && run.stderr.contains("--> book.toml:");
        println!(
            "seed {seed}: {}",
            run.stderr.lines().next().unwrap_or_default()
        );
        return (is_clear && !desk.has("book.lock"))
            .then_some(false)
            .ok_or(fault(run));
    }
    let audit = desk.run("sudoku-press audit out/book/interior.pdf --no-grade --json");
    let count = desk.locked("book.lock").len();
    // Where the build has said that answers ran out, the audit may find that, and no more.
    let ran_out = run.stderr.contains("too few answers");
    let report = audit.json().pop().unwrap_or_default();
    let mut findings = report["findings"].as_array().into_iter().flatten();
    let is_as_told = findings.all(|it| ran_out && it["kind"] == "repeat");
    if audit.status > i32::from(ran_out)
        || !is_as_told
        || report["puzzles"].as_array().map(Vec::len) != Some(count)
    {
        return Err(fault(
            desk.run("sudoku-press audit out/book/interior.pdf --no-grade"),
        ));
    }
    let again = desk.run("sudoku-press book --locked --no-audit -o again");
    let is_same = || desk.bytes("again/interior.pdf") == desk.bytes("out/book/interior.pdf");
    (again.status == 0 && is_same())
        .then_some(true)
        .ok_or(fault(again))
}

fn sweep(seeds: std::ops::Range<u64>) {
    let verdicts: Vec<_> = seeds.map(verdict).collect();
    let faults: Vec<_> = verdicts.iter().filter_map(|it| it.clone().err()).collect();
    let built = verdicts.iter().filter(|it| **it == Ok(true)).count();
    println!(
        "{} books: {built} built, {} wrong",
        verdicts.len(),
        faults.len()
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(
        3 * built >= verdicts.len(),
        "too many are refused to show anything"
    );
}

#[test]
fn a_few_random_books() {
    sweep(0..6);
    sweep(STYLED + 6..STYLED + 12);
}

#[test]
fn a_booklet_with_labels_on_two_sides_of_one_sheet_passes_its_audit() {
    assert!(book(38).contains("booklet = true"));
    assert_eq!(verdict(38), Ok(true));
}

#[test]
fn a_badge_of_a_cell_s_size_a_wide_label_and_givens_in_a_cross_are_read_back() {
    for (seed, key) in [
        (1012, "'newsstand'"),
        (1050, "anti-knight"),
        (1112, "'givens'"),
    ] {
        assert!(book(seed).contains(key));
        assert_eq!(verdict(seed), Ok(true));
    }
}

#[test]
#[ignore = "takes minutes; SUDOKU_SWEEP=0..500 chooses the seeds"]
fn many_random_books() {
    for seeds in std::env::var("SUDOKU_SWEEP")
        .unwrap_or("6..46,1012..1052".into())
        .split(',')
    {
        let (first, end) = seeds.split_once("..").expect("a range such as 0..500");
        sweep(first.parse().unwrap()..end.parse().unwrap());
    }
}

//! The outside data on killers and marks.

use std::path::PathBuf;

use rayon::prelude::*;
use sudoku_press::format::{self, Format, ReadOptions};
use sudoku_press::model::Entry;
use sudoku_press::solve::{self, Budget};
use sudoku_press::{Code, Result};

use crate::logic::referee;

fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set"))
        .join("variants")
        .join(name)
}

pub fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

pub fn entries(name: &str) -> Result<Vec<Entry>> {
    format::read(name, text(name).as_bytes(), &ReadOptions::default()).collect()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_verdict_on_a_killer_is_right_and_every_step_sound() {
    let counts = |name| {
        let count = |it: &Entry| solve::count(&it.puzzle, 99, Budget::DEFAULT).unwrap();
        entries(name).unwrap().iter().map(count).collect::<Vec<_>>()
    };
    assert_eq!(counts("killer-none.txt"), [0; 20]);
    assert_eq!(
        counts("killer-several.txt"),
        [&[2; 16][..], &[3, 7, 8, 8]].concat()
    );
    let prove = |name| {
        entries(name)
            .unwrap()
            .iter()
            .map(|it| solve::prove(&it.puzzle).unwrap())
            .collect::<Vec<_>>()
    };
    let (solo, janko) = (prove("killer-solo.txt"), prove("killer-janko.txt"));
    assert!(
        solo.iter()
            .map(|it| it.solution().to_string())
            .eq(text("killer-solo-solutions.txt").lines())
    );
    assert_eq!(janko.len(), 409);
    solo.par_iter()
        .chain(&janko)
        .for_each(|it| assert!(referee::follow(it).count() > 0));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_marked_variant_has_its_solution_but_for_the_two_that_are_refused() {
    for line in text("fpuzzles/solutions.txt").lines() {
        let (name, solution) = line.split_once(' ').unwrap();
        match entries(&format!("fpuzzles/{name}")) {
            Err(error) => {
                assert_eq!(error.code(), Code::UnsupportedRule);
                assert!(
                    ["sandwich.json", "anti-king.json"].contains(&name),
                    "{error}"
                );
                assert!(
                    error.message().contains(name.trim_end_matches(".json")),
                    "{error}"
                );
            }
            Ok(entries) => {
                let proven = solve::prove(&entries[0].puzzle).unwrap();
                assert_eq!(proven.solution().to_string(), solution, "{name}");
                assert!(referee::follow(&proven).count() > 0);
            }
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_specimens_are_read_and_written() {
    let first = entries("killer-solo.txt").unwrap().remove(0).puzzle;
    for name in [
        "killer_long.txt",
        "killer_short.txt",
        "killer.ipuz",
        "solo_ids.txt",
    ] {
        assert_eq!(
            entries(&format!("specimens/{name}")).unwrap()[0].puzzle,
            first,
            "{name}"
        );
    }
    for (format, name) in [
        (Format::Tatham, "specimens/solo_ids.txt"),
        (Format::KillerLong, "specimens/killer_long.txt"),
    ] {
        let entries = entries(name).unwrap();
        assert!(entries.iter().all(|it| solve::prove(&it.puzzle).is_ok()));
        assert_eq!(
            format::write(format, &entries).unwrap().trim(),
            text(name).trim()
        );
    }
}

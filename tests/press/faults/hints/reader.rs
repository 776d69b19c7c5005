//! Reads every hint of a book, with the puzzle before it and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press::logic::Technique;
use sudoku_press::model::Puzzle;
use sudoku_press::scan::Role;

use super::pad::{self, House, Move, Pad};
use super::phrases::{Verdict, blanks, digits, moves, one, require};
use super::printed::{Entry, Position, Printed};
use super::replay;

/// How many hints there were of each kind, and how many steps of each technique.
pub type Tally = BTreeMap<String, usize>;

/// The names of the techniques without spaces, the longest first.
pub fn names() -> Vec<String> {
    let mut names: Vec<_> = (Technique::ALL.iter().map(|it| it.title().replace(' ', ""))).collect();
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    names
}

/// Fails unless each hint holds, and each technique that a full one names is explained once.
pub fn read(pdf: Vec<u8>, is_full: bool) -> Tally {
    let (book, mut tally) = (Printed::of(pdf), Tally::new());
    let (hints, techniques) = book.entries(&names());
    let (puzzles, answers) = (book.grids(Role::Puzzle), book.grids(Role::Answer));
    assert_eq!((hints.len(), answers.len()), (puzzles.len(), puzzles.len()));
    for ((hint, puzzle), answer) in hints.iter().zip(puzzles).zip(answers) {
        let answer = pad::digits_of(answer);
        let kinds = match is_full {
            true => full(hint, puzzle, &answer),
            false => short(&hint.text, puzzle, &answer).map(|kind| vec![kind.to_owned()]),
        };
        let kinds = kinds.unwrap_or_else(|fault| panic!("{fault}: {}\n{puzzle:?}", hint.text));
        (kinds.into_iter()).for_each(|kind| *tally.entry(kind).or_default() += 1);
    }
    let named = names().into_iter().filter(|name| tally.contains_key(name));
    let mut explained: Vec<_> = techniques.iter().map(|it| it.heading.clone()).collect();
    explained.sort();
    assert_eq!(explained, Vec::from_iter(BTreeSet::from_iter(named)));
    for technique in &techniques {
        example(technique).unwrap_or_else(|fault| panic!("{fault}: {}", technique.text));
    }
    tally
}

/// Follows the start of a hint, and gives its key.
fn start<'t>(pad: &mut Pad, text: &'t str) -> Verdict<&'t str> {
    let (start, key) = text.split_once("Key").ok_or("no key")?;
    if !start.is_empty() {
        let [moves] = blanks(start.trim_end_matches('.'), "Start _").ok_or("no start")?;
        replay::singles(pad, moves)?;
    }
    Ok(key)
}

pub fn short(text: &str, puzzle: &Puzzle, answer: &[Move]) -> Verdict<&'static str> {
    let houses = pad::houses(puzzle);
    let mut pad = Pad::new(&houses, puzzle);
    let key = start(&mut pad, text)?;
    if let Some([placed]) = blanks(key, "From the answer: _") {
        return require(answer.contains(&one(moves(placed)?)?), "a wrong digit").map(|()| "answer");
    }
    if key.contains(':') || key.contains("removes") {
        replay::short_key(&mut pad, key)?;
        return Ok(if key.contains("then") { "then" } else { "step" });
    }
    // What is to come has a name, and may have digits and a line, but has no cells.
    let name = names().into_iter().find(|name| key.starts_with(name));
    let rest = &key[name.ok_or("no technique")?.len()..];
    let rest = rest.trim_end_matches(",later");
    let rest = rest.trim_end_matches(",oncetheeasierstepsrunout");
    let (with, line) = rest.split_once("in").unwrap_or((rest, ""));
    let named = blanks(with, "with _").map(|[it]| digits(it)).transpose()?;
    require(named.is_some() || with.is_empty(), "more than a name")?;
    let is_in_line = |(row, column): pad::Cell| {
        ["", &format!("row{row}"), &format!("column{column}")].contains(&line)
    };
    let is_open =
        |digit| (pad.cells()).any(|it| is_in_line(it) && pad.is_empty(it) && pad.can((it, digit)));
    require(
        named.into_iter().flatten().all(is_open),
        "a digit is placed already",
    )
    .map(|()| "later")
}

pub fn full(hint: &Entry, puzzle: &Puzzle, answer: &[Move]) -> Verdict<Vec<String>> {
    let houses = pad::houses(puzzle);
    let mut pad = Pad::new(&houses, puzzle);
    let key = start(&mut pad, &hint.text)?;
    if let Some([_, placed]) = blanks(key, "_. The answer has _.") {
        require(answer.contains(&one(moves(placed)?)?), "a wrong digit")?;
        return Ok(vec!["answer".into()]);
    }
    let (kind, steps) = match (
        &hint.position,
        key.strip_prefix("Goonfromthepositionshown."),
    ) {
        (None, None) => ("listed", key),
        (Some(position), Some(steps)) => {
            require(
                puzzle.givens().is_part_of(position.shown.givens()),
                "another puzzle",
            )?;
            pad = shown(&houses, position)?;
            (
                if position.pencil_marks.is_empty() {
                    "position"
                } else {
                    "pencilled"
                },
                steps,
            )
        }
        _ => return Err("words and grid do not go together".into()),
    };
    let empty = |pad: &Pad| pad.cells().filter(|&it| pad.is_empty(it)).count();
    let before = empty(&pad);
    let names = follow(&mut pad, steps)?;
    require(empty(&pad) < before, "the key gives no digit")?;
    require(
        answer.iter().all(|&it| pad.can(it)),
        "the answer has been ruled out",
    )?;
    Ok(names.into_iter().chain([kind.to_owned()]).collect())
}

fn example(technique: &Entry) -> Verdict {
    let position = technique.position.as_ref().ok_or("no picture")?;
    let (_, step) = technique.text.split_once(".Example").ok_or("no example")?;
    let houses = pad::houses(&position.shown);
    let names = follow(&mut shown(&houses, position)?, step)?;
    require(
        names == [technique.heading.clone()],
        "an example of something else",
    )
}

fn shown<'a>(houses: &'a [House], position: &Position) -> Verdict<Pad<'a>> {
    let mut pad = Pad::new(houses, &position.shown);
    narrow(&mut pad, &position.pencil_marks)?;
    Ok(pad)
}

/// Leaves the cells of these candidates no others.
fn narrow(pad: &mut Pad, marks: &[Move]) -> Verdict {
    for &(cell, digit) in marks {
        require(pad.can((cell, digit)), "a pencil mark clashes with a digit")?;
        let others = pad.candidates(cell).into_iter().map(|digit| (cell, digit));
        (others.filter(|it| !marks.contains(it))).for_each(|it| pad.remove(it));
    }
    Ok(())
}

/// Takes each step of a text, and gives the names of their techniques.
fn follow(pad: &mut Pad, text: &str) -> Verdict<Vec<String>> {
    let (names, mut steps) = (names(), Vec::<(String, Vec<&str>)>::new());
    for sentence in text.split_terminator('.') {
        if let Some(name) = names.iter().find(|name| sentence.starts_with(*name)) {
            steps.push((name.clone(), vec![&sentence[name.len()..]]));
        } else if let Some((_, sentences)) = steps.last_mut() {
            sentences.push(sentence);
        } else {
            let [marks] = blanks(sentence, "Earlier steps have left only _").ok_or("no step")?;
            narrow(pad, &moves(marks)?)?;
        }
    }
    for (name, sentences) in &steps {
        replay::step(pad, name, sentences)?;
    }
    Ok(steps.into_iter().map(|(name, _)| name).collect())
}

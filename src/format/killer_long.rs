//! The long form of a killer in forums and SumoCue: `3x3::k:`, then for each cell its cage's sum
//! times 256 plus a number for that cage.

use super::clue_fields::grouped;
use super::draft::PartialEntry;
use super::words;
use crate::model::{Clue, Grid, HouseKind, Rule, Rules, Shape};
use crate::{Error, Result};

/// Without the diagonals, and with them.
const HEADS: [&str; 2] = ["3x3::k:", "3x3:d:k:"];
const PER_SUM: u32 = 256;

pub(super) fn is_in(text: &str) -> bool {
    text.contains(":k:") && HEADS.iter().any(|head| text.contains(head)) && !text.starts_with('#')
}

pub(super) fn read(text: &str) -> Result<PartialEntry> {
    let refuse = |message: String| Error::new(message).hint("copy the whole of it, on one line");
    let after = |at: usize| Some((at == 1, words::before_note(text).split_once(HEADS[at])?.1));
    let (has_diagonals, rest) = (after(0).or(after(1)))
        .ok_or_else(|| refuse(format!("a killer's long form starts with `{}`", HEADS[0])))?;
    let numbers = rest
        .split(':')
        .map(|it| it.trim_matches(words::is_space))
        .filter(|it| !it.is_empty());
    // A forum's tag or a note may follow.
    let numbers: Vec<u32> = numbers
        .map_while(|it| it.split([' ', '[', '"', ',']).next()?.parse().ok())
        .collect();
    if numbers.len() != Shape::NINE.cell_count() {
        return Err(refuse(format!(
            "this killer has {} cells, not 81",
            numbers.len()
        )));
    }
    let mut draft = PartialEntry::new(Grid::blank(Shape::NINE));
    draft.set = Rule::of_houses(HouseKind::Diagonal)
        .filter(|_| has_diagonals)
        .into_iter()
        .collect();
    let cages = grouped(
        Shape::NINE,
        numbers
            .into_iter()
            .map(|it| Some(it).filter(|&it| it >= PER_SUM)),
    );
    draft.add_clues(
        cages
            .into_iter()
            .map(|(number, cells)| Clue::cage(cells, Some(number / PER_SUM))),
    );
    Ok(draft)
}

pub(super) fn write(rules: &Rules) -> String {
    let mut numbers = vec![0; Shape::NINE.cell_count()];
    for cage in rules.clues() {
        let number = cage.sum().unwrap_or(0) * PER_SUM + Shape::NINE.index(cage.cells()[0]) as u32;
        cage.cells()
            .iter()
            .for_each(|&cell| numbers[Shape::NINE.index(cell)] = number);
    }
    let head = HEADS[usize::from(rules.has_houses(HouseKind::Diagonal))].to_owned();
    numbers
        .iter()
        .fold(head, |text, number| format!("{text}{number}:"))
        + "\n"
}

//! What follows the cells of a puzzle on its line.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_till};
use nom::character::complete::{char, space0};
use nom::combinator::recognize;
use nom::multi::separated_list1;
use nom::sequence::preceded;

use super::draft::{FactKey, PartialEntry};
use super::source::{Line, Located};
use super::words::{self, CellText, Parsed, Word};
use super::{andoku, rule_names, symbols};
use crate::Error;

/// `rules=diagonal,color` gives its list.
fn rules_field(input: &str) -> Parsed<'_, &str> {
    let key = (
        alt((tag_no_case("rules"), tag_no_case("rule"))),
        space0,
        char('='),
        space0,
    );
    let list = separated_list1(
        (char(','), space0),
        take_till(|c| c == ',' || words::is_space(c)),
    );
    preceded(key, recognize(list)).parse(input)
}

/// Adds the regions, solution, rules and level that follow the cells. The rest are notes.
pub(super) fn with_tail(
    mut draft: PartialEntry,
    line: Line,
    tail: &[Word],
) -> Result<PartialEntry, Located> {
    let (Some(first), Some(last)) = (tail.first(), tail.last()) else {
        return Ok(draft.on_line(line.number));
    };
    let mut notes = first.start..last.span().end;
    let cells = draft.givens.cells().len();
    for (index, word) in tail.iter().enumerate() {
        if let Ok((_, list)) = rules_field(&line.text[word.start..]) {
            let span = Word::within(line.text, list).span();
            let set = rule_names::list(list).map_err(|error| line.blame(error, span))?;
            draft.set = draft.set.union(set);
        } else if words::is_level(word.text) {
            draft.about.offer(FactKey::Level, word.text);
        } else if word.text.len() >= (cells * 3 / 4).max(15) && is_second_grid(*word, cells) {
            add_second_grid(&mut draft, line, &word.marks().collect::<Vec<_>>())?;
        } else if index == 0 && is_in_groups(tail, cells) {
            let groups = &tail[..cells / word.length()];
            let marks: Vec<CellText> = groups.iter().flat_map(|group| group.marks()).collect();
            add_second_grid(&mut draft, line, &marks)?;
            notes.start = groups[groups.len() - 1].span().end;
        }
    }
    draft.set = draft.set.union(rule_names::after_puzzle(line, notes)?);
    draft.set = draft.set.union(andoku::rules(line, &draft)?);
    Ok(draft.on_line(line.number))
}

fn is_second_grid(word: Word, cells: usize) -> bool {
    let distinct = |marks: Vec<char>| {
        (0..marks.len())
            .filter(|&at| !marks[..at].contains(&marks[at]))
            .count()
    };
    let symbols = || word.marks().take(cells).map(|mark| mark.symbol).collect();
    // A long word or a hash has more letters than a grid has digits or regions.
    word.length() == cells && cells > 16 || distinct(symbols()) <= cells.isqrt() + 2
}

/// Whether the words begin with a grid's worth of equal groups.
fn is_in_groups(words: &[Word], cells: usize) -> bool {
    let length = words[0].length();
    let groups = words
        .iter()
        .take_while(|word| word.length() == length)
        .count();
    cells.is_multiple_of(length) && groups * length >= cells
}

/// A second grid on the line gives the regions or the solution of the first.
pub(super) fn add_second_grid(
    draft: &mut PartialEntry,
    line: Line,
    marks: &[CellText],
) -> Result<(), Located> {
    let (count, cells) = (marks.len(), draft.givens.cells().len());
    let blame = |error| line.blame(error, marks[0].span.start..marks[count - 1].span.end);
    if count != cells {
        let message = format!("this has {count} symbols, and the puzzle has {cells} cells");
        return Err(blame(
            Error::new(message).hint("regions or a solution give every cell"),
        ));
    }
    if draft.regions.is_none() && symbols::is_layout(marks) {
        draft.regions = Some(symbols::layout(marks).map_err(|fault| fault.in_line(line, marks))?);
        return Ok(());
    }
    let grid = symbols::grid(marks, true).map_err(|fault| fault.in_line(line, marks))?;
    if !grid.is_full() || draft.solution.is_some() {
        return Err(blame(
            Error::new("this second grid is neither regions nor a solution")
                .hint("put each puzzle on a line of its own"),
        ));
    }
    draft.solution = Some(grid);
    Ok(())
}

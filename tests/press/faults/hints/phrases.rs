//! Takes printed English apart. All spaces are gone from it, since a page has none where a line breaks.

use super::pad::{Cell, Digits, Move};

/// Why a hint does not hold.
pub type Verdict<T = ()> = Result<T, String>;

pub fn require(condition: bool, fault: &str) -> Verdict {
    condition.then_some(()).ok_or_else(|| fault.to_owned())
}

/// What stands in `text` where `form` has `_`, if the rest is the same.
pub fn blanks<'a, const N: usize>(text: &'a str, form: &str) -> Option<[&'a str; N]> {
    let form = form.replace(' ', "");
    let (head, form) = form.split_once('_')?;
    let mut parts: Vec<&str> = form.split('_').collect();
    let mut rest = text.strip_prefix(head)?.strip_suffix(parts.pop()?)?;
    let mut found = Vec::new();
    for part in parts {
        let (blank, after) = rest.split_once(part)?;
        found.push(blank);
        rest = after;
    }
    found.push(rest);
    found.try_into().ok()
}

fn list(text: &str, radix: u32) -> Verdict<Vec<usize>> {
    let items = text.replace("and", ",").replace("or", ",");
    let number = |it| usize::from_str_radix(it, radix).map_err(|_| format!("no list: {text}"));
    items.split(',').map(number).collect()
}

/// `3 and 7`, `A, B or C`.
pub fn digits(text: &str) -> Verdict<Digits> {
    Ok(list(text, 17)?.into_iter().collect())
}

/// `r1c2, r3c4`, or `row 1, columns 2 and 3; column 4, rows 5 and 6`.
pub fn cells(text: &str) -> Verdict<Vec<Cell>> {
    let mut cells = Vec::new();
    let plain = text.replace("rows", "row").replace("columns", "column");
    for group in plain.split(if text.contains("row") { ';' } else { ',' }) {
        let [rows, columns] = (blanks(group, "row _, column _"))
            .or(blanks(group, "column _, row _").map(|[columns, rows]| [rows, columns]))
            .or(blanks(group, "r_c_"))
            .ok_or(format!("no cells: {text}"))?;
        for row in list(rows, 10)? {
            cells.extend(list(columns, 10)?.into_iter().map(|column| (row, column)));
        }
    }
    Ok(cells)
}

/// Each of these digits in each of these cells.
pub fn each(digit_list: &str, cell_list: &str) -> Verdict<Vec<Move>> {
    let (digits, cells) = (digits(digit_list)?, cells(cell_list)?.into_iter());
    Ok((cells.flat_map(|cell| digits.iter().map(move |&digit| (cell, digit)))).collect())
}

/// `r1c2=3, r4c5=6`, or `3 or 4 in row 1, column 2; 6 in row 4, column 5`.
pub fn moves(text: &str) -> Verdict<Vec<Move>> {
    let mut moves = Vec::new();
    for item in text.split(if text.contains('=') { ',' } else { ';' }) {
        let [digits, cell] = (blanks(item, "_ in _"))
            .or(blanks(item, "_=_").map(|[cell, digit]| [digit, cell]))
            .ok_or(format!("no move: {item}"))?;
        moves.extend(each(digits, cell)?);
    }
    Ok(moves)
}

pub fn one(moves: Vec<Move>) -> Verdict<Move> {
    require(moves.len() == 1, "not one digit in one cell")?;
    Ok(moves[0])
}

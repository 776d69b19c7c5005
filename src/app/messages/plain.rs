//! The library's words for someone who has never seen a flag, a key or `r1c6`.

use super::fields;
use crate::Error;
use crate::error::{Control, Phrase};

/// A phrase with the page's names of controls, and without the grids that follow its first line.
pub(super) fn worded(phrase: &Phrase) -> String {
    cells(&phrase.first_line().worded(control))
}

/// The advice that can be followed on the page.
pub(super) fn hints(error: &Error) -> impl Iterator<Item = String> {
    let can_follow = |hint: &&Phrase| hint.controls().all(|it| on_the_page(it).is_some());
    error.phrases()[1..].iter().filter(can_follow).map(worded)
}

pub(super) fn control(control: &Control) -> String {
    on_the_page(control).unwrap_or_else(|| control.to_string())
}

fn on_the_page(control: &Control) -> Option<String> {
    let label = |key| Some(format!("“{}”", fields::labels(key, "")?.0));
    match control {
        Control::Setting("draft") => Some("“Draft”".into()),
        Control::Setting("fonts") => label("font").map(|it| format!("a book's {it}")),
        Control::Choice("tries", _) => label("tries").map(|it| format!("a chapter's {it}")),
        Control::Key(key) => label(key),
        Control::Keyed(key, value) => {
            fields::labels(key, value).map(|(label, value)| format!("“{label}” to {value}"))
        }
        Control::Technical(_, plain) => plain.clone(),
        Control::Rule(name) => Some(format!(
            "the {} rule",
            name.parse().map_or(*name, crate::model::Rule::title)
        )),
        _ => None,
    }
}

/// The row and the column of the `r1c6` that a text starts with, and the rest of the text.
fn leading_cell(text: &str) -> Option<(&str, &str, &str)> {
    fn number(text: &str) -> Option<(&str, &str)> {
        let end = text
            .find(|it: char| !it.is_ascii_digit())
            .unwrap_or(text.len());
        (end > 0).then(|| text.split_at(end))
    }
    let (row, rest) = number(text.strip_prefix('r')?)?;
    let (column, rest) = number(rest.strip_prefix('c')?)?;
    (!rest.starts_with(char::is_alphanumeric)).then_some((row, column, rest))
}

/// `row 1, column 6` for each `r1c6`. Since that has a comma, a list of them has semicolons.
pub(super) fn cells(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(next) = rest.chars().next() {
        let Some((row, column, after)) =
            leading_cell(rest).filter(|_| !plain.ends_with(char::is_alphanumeric))
        else {
            plain.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        plain += &format!("row {row}, column {column}");
        rest = after;
        if let Some(item) = after.strip_prefix(", ") {
            // An item is a cell, or a digit in one.
            let place = item.split_once(" in ").filter(|it| it.0.len() == 1);
            if leading_cell(place.map_or(item, |it| it.1)).is_some() {
                plain.push(';');
                rest = &after[1..];
            }
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::cells;

    #[test]
    fn cells_are_named_by_row_and_column() {
        assert_eq!(
            cells("In r1c6, r12c3 and r2c2, so"),
            "In row 1, column 6; row 12, column 3 and row 2, column 2, so"
        );
        assert_eq!(
            cells("5 in r1c1, 6 in r2c2."),
            "5 in row 1, column 1; 6 in row 2, column 2."
        );
        assert_eq!(cells("ärc, her1c1, r1c1x"), "ärc, her1c1, r1c1x");
    }
}

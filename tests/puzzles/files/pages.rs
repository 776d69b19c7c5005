//! Grids as the tables of a web page.

use super::*;

/// A table with what `cell` makes of each digit, or of `""`.
fn table(cells: &str, cell: impl Fn(&str) -> String) -> String {
    let row = |row: &str| {
        let fields = row.chars().map(|c| cell(c.to_string().trim_matches('.')));
        format!("<tr>{}</tr>", fields.collect::<String>())
    };
    format!("<table border=1>\n{}</table>\n", rows(cells, row))
}

fn plain(cells: &str) -> String {
    table(cells, |digit| format!("<td>{digit}</td>"))
}

fn page(body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html><head><title>Our site</title><style>td {{ width: 2em }}</style>\n\
         <script>var row = '<td>1</td>', old = '{SOLUTION}';</script></head>\n<body>\n{body}</body></html>\n"
    )
}

fn tables(cells: &str) -> Vec<String> {
    let either = |given: &'static str, empty: &'static str| {
        table(cells, move |digit| {
            if digit.is_empty() {
                empty.into()
            } else {
                given.replace('@', digit)
            }
        })
    };
    let one_box = |index: usize| -> String {
        let at = |row: usize| index / 3 * 27 + row * 9 + index % 3 * 3;
        plain(&(0..3).map(|row| &cells[at(row)..][..3]).collect::<String>())
    };
    let boxes = table("012345678", |index| {
        format!("<td>{}</td>", one_box(index.parse().unwrap()))
    });
    let mut labelled = plain(cells);
    for at in 1..=9 {
        labelled = labelled.replacen("<tr><td>", &format!("<tr><th>{at}</th><td>"), 1);
    }
    let heads = format!(
        "<thead><tr><th></th><th>{}</th></tr></thead><tr>",
        apart("ABCDEFGHI", "</th><th>")
    );
    vec![
        plain(cells),
        plain(cells).replace('\n', ""),
        plain(cells)
            .replace("</td>", "")
            .replace("</tr>", "")
            .to_uppercase(),
        either(
            "<td class='given'>\n  <p><b><span>@</span></b></p>\n</td>",
            "<td>&nbsp;</td>",
        ),
        either("<td>&#x3@;</td>", "<td><br><!-- 5 --></td>"),
        either("<td>@</td>", "<td>0</td>"),
        either("<td><input value=@></td>", "<td><input maxlength=1></td>"),
        either(
            "<td><input readonly value='@'></td>",
            "<td><input type=text value=5></td>",
        ),
        either(
            "<td>@</td>",
            "<td><input value=5><input type=hidden value=6></td>",
        ),
        either(
            "<td><img src=@.gif alt=@></td>",
            "<td><img src=blank.gif alt=empty></td>",
        ),
        format!(
            "<table><tr><td>Menu</td><td>{}</td></tr></table>",
            plain(cells)
        ),
        plain(cells).replacen("<tr>", "<tr><th colspan=9>For Ann</th></tr><tr>", 1),
        labelled.replacen("<tr>", &heads, 1),
        boxes,
    ]
}

#[test]
fn a_table_is_read_however_it_is_marked_up() {
    assert_eq!(lines("a", fault("23-table.html")), ["..3.34....12.1.."]);
    for cells in [PUZZLE, OFFSET] {
        for table in tables(cells) {
            let xhtml = format!("<?xml version='1.0'?>\n<!-- saved -->\n{}", page(&table));
            for file in [page(&table), xhtml, format!("Hello,\n\n{table}"), table] {
                assert_eq!(lines("a", &file), [cells], "{file}");
            }
        }
    }
}

#[test]
fn a_page_may_have_several_grids_among_other_tables() {
    let days: String = (0..35)
        .map(|day| {
            format!(
                "{}<td>{}",
                if day % 7 == 0 { "<tr>" } else { "" },
                day % 31 + 1
            )
        })
        .collect();
    let body = format!(
        "<table>{days}</table>\n<h2>Caf&eacute; <i>one</i></h2>\n{}<p>{}</p>\n<h3>Solution</h3>{}\
         <h2>Two</h2>{}<p>Rules: diagonal</p><pre>\n1...\n..1.\n.2..\n...4</pre>",
        plain(PUZZLE),
        apart("123456789", " "),
        plain(SOLUTION),
        plain(OFFSET),
    );
    let found = entries("a", page(&body));
    let said: Vec<_> = found
        .iter()
        .map(|entry| (format::line(&entry.puzzle), entry.title.as_deref()))
        .collect();
    assert_eq!(
        said[..2],
        [
            (PUZZLE.into(), Some("Café one")),
            (OFFSET.into(), Some("Two"))
        ]
    );
    assert_eq!(said[2].0, "1.....1..2.....4 rules=diagonal");
    assert_eq!(found[0].solution, SOLUTION.parse().ok());
    assert_eq!(found[0].place.as_ref().unwrap().line, Some(8));
}

#[test]
fn a_page_without_a_grid_in_a_table_is_text() {
    let file = format!(
        "<html><table><tr><td>Menu</td></tr></table>\n<pre>\n{}</pre></html>",
        bare(PUZZLE)
    );
    assert_eq!(lines("a", file), [PUZZLE]);
}

#[test]
fn a_damaged_table_is_an_error_at_its_row() {
    let table = plain(PUZZLE);
    assert!(refusal(table.replacen("<td>1", "<td>1 2", 1)).starts_with("a:3:"));
    assert!(refusal(table.replacen("<td>1</td>", "", 1)).contains("this row has 8 fields"));
    assert!(refusal("<table><td>".repeat(200)).contains("nested deeper"));
}

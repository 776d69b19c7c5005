//! The table of what can be had, as the manual prints it.

use sudoku_press::logic::Level;

use super::checked;

const MANUAL: &str = include_str!("../../../docs/generating.md");

/// The words of an order for each level in each cell of the table, with its size.
fn promised() -> Vec<(usize, String)> {
    let section = MANUAL.split("## What can be had").nth(1).unwrap().lines();
    let rows = (section.skip_while(|line| !line.starts_with('|')))
        .take_while(|line| line.starts_with('|'))
        .map(|line| line.trim_matches('|').split('|').map(str::trim).collect());
    let rows: Vec<Vec<&str>> = rows.collect();
    let mut orders = Vec::new();
    for row in &rows[2..] {
        let rules = row[0].replace(',', " ");
        for (size, cell) in rows[0].iter().zip(row).skip(1) {
            let words = |level| {
                (
                    size.parse().unwrap(),
                    format!("size={size} {rules} {level}"),
                )
            };
            orders.extend(levels(cell).map(words));
        }
    }
    orders
}

fn levels(cell: &str) -> impl Iterator<Item = Level> {
    let range = match cell.strip_prefix("to ") {
        Some(top) => Some(Level::Beginner..=top.parse().unwrap()),
        None if cell == "all" => Some(Level::Beginner..=Level::Extreme),
        None if cell == "none" => None,
        None => panic!("the table says `{cell}`"),
    };
    (Level::ALL.iter().copied()).filter(move |level| range.iter().any(|r| r.contains(level)))
}

#[test]
#[ignore = "slow: makes every kind of puzzle that the manual promises"]
fn everything_in_the_table_can_be_had() {
    let orders = promised();
    assert!(orders.len() > 200, "only {} orders", orders.len());
    for (seed, (size, words)) in (0..).zip(orders) {
        checked(&words, seed, if size <= 9 { 3 } else { 1 });
    }
}

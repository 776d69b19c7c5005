//! Grids as text: Sudoku Maker's bare rows, and a frame for the terminal. `text` reads them.

use super::draft::FactKey;
use super::{line, symbols};
use crate::model::{Cell, Digit, Entry, Grid, Puzzle, Regions, Rules, Shape};

/// The symbols of a square, a row a line.
pub(super) fn rows(symbols: &str) -> String {
    let size = symbols.len().isqrt();
    (0..size)
        .flat_map(|row| [&symbols[row * size..][..size], "\n"])
        .collect()
}

/// What an entry says of its puzzle, as comments.
pub(super) fn comments(entry: &Entry, sign: char) -> String {
    let comment = |key: FactKey| Some(format!("{sign} {}: {}\n", key.name(), key.of(entry)?));
    FactKey::ALL.into_iter().filter_map(comment).collect()
}

/// A `.sud`, `.sudd`, `.sudc` or `.kik`.
pub(super) fn write_bare(puzzle: &Puzzle) -> String {
    let labels = symbols::labels(puzzle).unwrap_or_default();
    rows(&puzzle.givens().to_string().replace('.', "0")) + &rows(&labels)
}

/// A framed grid with all that it takes to read it back.
pub(super) fn write_framed(entry: &Entry) -> String {
    let puzzle = &entry.puzzle;
    let labels = symbols::labels(puzzle).map(|labels| rows(&labels));
    let fields = line::rule_fields(puzzle)
        .into_iter()
        .map(|field| field + "\n");
    let below: String = labels.into_iter().chain(fields).collect();
    comments(entry, '#') + &framed(puzzle.rules(), puzzle.givens()) + &below
}

/// A grid for the terminal, with walls around its boxes or regions. Every line has its ending.
///
/// ```
/// use sudoku_press::format;
///
/// let puzzle = format::parse_line("1.....1..2.....4")?;
/// let text = format::framed(puzzle.rules(), puzzle.givens());
/// assert!(text.starts_with("+-----+-----+\n| 1 . | . . |\n"));
/// # Ok::<(), sudoku_press::Error>(())
/// ```
pub fn framed(rules: &Rules, grid: &Grid) -> String {
    if grid.shape().overlap().is_some() {
        return super::overlap::framed(grid.shape(), |cell| {
            grid.get(cell).map_or('.', Digit::symbol).into()
        });
    }
    let symbols: Vec<char> = symbols::spelled(grid).chars().collect();
    match rules
        .regions()
        .filter(|regions| regions.shape() == grid.shape())
    {
        Some(regions) if regions.is_connected() => walled(regions, &symbols),
        // Walls cannot show which pieces belong together.
        Some(_) => boxed(&symbols, grid.shape().size(), grid.shape().size()),
        None => boxed(
            &symbols,
            grid.shape().box_height(),
            grid.shape().box_width(),
        ),
    }
}

fn boxed(symbols: &[char], height: usize, width: usize) -> String {
    let size = symbols.len().isqrt();
    let border = format!("+{}", "-".repeat(2 * width + 1)).repeat(size / width) + "+\n";
    let mut text = border.clone();
    for (number, row) in (1usize..).zip(symbols.chunks(size)) {
        for part in row.chunks(width) {
            text += "| ";
            text.extend(part.iter().flat_map(|&symbol| [symbol, ' ']));
        }
        text += "|\n";
        if number.is_multiple_of(height) {
            text += &border;
        }
    }
    text
}

fn walled(regions: &Regions, symbols: &[char]) -> String {
    let shape: Shape = regions.shape();
    let size = shape.size();
    // Rows and columns count from 1 here, so that the outside has a place on every side.
    let region = |row: usize, column: usize| {
        let cell = Cell::new(row.checked_sub(1)?, column.checked_sub(1)?);
        shape.contains(cell).then(|| regions.number(cell))
    };
    let wall_below = |row, column| region(row, column) != region(row + 1, column);
    let wall_after = |row, column| region(row, column) != region(row, column + 1);
    let mut text = String::new();
    for row in 0..=size {
        if row > 0 {
            text.push('|');
            for column in 1..=size {
                let wall = if wall_after(row, column) { '|' } else { ' ' };
                text.extend([' ', symbols[(row - 1) * size + column - 1], ' ', wall]);
            }
            text.push('\n');
        }
        for column in 0..=size {
            if column > 0 {
                text += if wall_below(row, column) {
                    "---"
                } else {
                    "   "
                };
            }
            let across = wall_below(row, column) || wall_below(row, column + 1);
            let down = wall_after(row, column) || wall_after(row + 1, column);
            text.push([[' ', '|'], ['-', '+']][usize::from(across)][usize::from(down)]);
        }
        text.push('\n');
    }
    text
}

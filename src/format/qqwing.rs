//! What QQWing prints between its puzzles. Its lines, grids and CSV need nothing of their own.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::digit1;
use nom::sequence::preceded;

use super::words::Parsed;

/// Whether a line is one of `--stats`, `--timer`, `--count-solutions` or `--instructions`.
pub(super) fn is_report(text: &str) -> bool {
    fn start(input: &str) -> Parsed<'_, &str> {
        alt((
            tag("Number of "),
            tag("Time: "),
            tag("The solution to the puzzle"),
            tag("There are "),
            tag("There is "),
            tag("Puzzle has no solution"),
            tag("Puzzle is not possible"),
            preceded(digit1, alt((tag(". Round: "), tag(" puzzle")))),
        ))
        .parse(input)
    }
    start(text).is_ok()
}

//! A snapshot test of a printed puzzle. Copy it into your `tests/`, with `insta` among your
//! dev-dependencies, and accept the first snapshot with `cargo insta review`.
//!
//! The output holds no clock time, version or absolute path, so it changes only when the page does.

#[test]
fn the_puzzle_of_the_week() -> sudoku_press::Result<()> {
    use sudoku_press::convert::{self, Options, Target};
    use sudoku_press::model::Puzzle;

    let puzzle: Puzzle = "1... ..2. .3.. ...4".parse()?;
    let mut options = Options::default();
    options.title = Some("Puzzle of the week".into());
    let svg = convert::write(&[puzzle.into()], Target::Svg, &options)?.bytes;

    insta::assert_snapshot!(String::from_utf8_lossy(&svg));
    Ok(())
}

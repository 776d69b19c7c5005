//! Solving as a person does: steps, ratings, levels and effort.
//!
//! ```
//! use sudoku_press::{logic, model::Puzzle, solve};
//!
//! let puzzle: Puzzle = "1... ..2. .3.. ...4".parse()?;
//! let proven = solve::prove(&puzzle).expect("one solution");
//! assert_eq!(logic::grade(&proven).level, logic::Level::Easy);
//! for step in logic::steps(&proven) {
//!     println!("{}", step.describe(puzzle.rules()));
//! }
//! # Ok::<(), sudoku_press::Error>(())
//! ```

mod bits;
mod board;
mod clues;
mod effort;
mod grade;

mod level;
mod passes;
mod path;

mod premises;
mod rating;
mod step;
mod support;
mod technique;
mod techniques;
mod words;

pub use grade::{Grade, effort_figures, grade, grade_watched};
pub(crate) use grade::{Rated, Stall, rate_or_stall, rate_up_to};
pub use level::Level;
pub use passes::{Ending, Heuristic, Pass, Passes, passes};
pub use path::{Steps, steps};
pub use rating::Rating;
pub use step::{Argument, Chain, Escape, Form, Link, Reason, Step, Tally};
pub(crate) use support::{Deduction, support};
pub use technique::Technique;

//! Puzzles made to order.
//!
//! What is ordered is what comes out, or an error says why not.
//!
//! ```
//! use sudoku_press::generate::{Generator, Order};
//! use sudoku_press::{Unwatched, equivalence::Repeats, logic::Level};
//!
//! let mut order = Order::default();
//! order.level = Some(Level::Hard);
//! Generator::new(&order, 7)?.run(0..3, &mut Repeats::default(), &Unwatched, |made| {
//!     assert_eq!(made.grade.level, Level::Hard);
//!     println!("{}", made.proven.puzzle().givens());
//!     Ok(())
//! })?;
//! # Ok::<(), sudoku_press::Error>(())
//! ```

mod cages;
mod composer;
mod dig;
mod generator;
mod genetic;
mod givens;
mod heartbeat;
mod layout;
mod order;
mod pipeline;
mod range;
mod refusals;
mod requirements;
mod score;
mod search;
mod solvers;
mod stream;
mod symmetry;

pub(crate) use generator::too_few_answers;
pub use generator::{Generated, Generator};
pub use genetic::Generation;
pub use order::{Goal, Method, Order};
pub use range::parse_range;
pub(crate) use search::FoundPuzzle;
pub(crate) use stream::derived_seed;
pub use symmetry::Symmetry;

//! Sudoku files to print: LaTeX, PDF and whole puzzle books.
//!
//! Every printed puzzle has exactly one solution, an honest grade and a matching answer.

#![warn(missing_docs)]

mod choice;
mod error;
mod progress;
mod prose;

pub mod equivalence;
pub mod format;
pub mod generate;
pub mod logic;
pub mod model;
pub mod solve;

#[cfg(feature = "press")]
pub mod audit;
#[cfg(feature = "press")]
pub mod book;
#[cfg(feature = "press")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "press")]
pub mod convert;
#[cfg(feature = "press")]
pub mod figure;
#[cfg(feature = "press")]
pub mod printer;
#[cfg(feature = "press")]
pub mod render;
#[cfg(feature = "press")]
pub mod scan;
#[cfg(feature = "press")]
mod studio;

pub use error::{Error, ErrorKind, Excerpt, Result};
pub use progress::{Progress, Unwatched};

//! Sudoku files to print: LaTeX, PDF and whole puzzle books.
//!
//! Every printed puzzle has exactly one solution, an honest grade and a matching answer.

#![warn(missing_docs)]
// A layer has helpers for those above it, which a partial build leaves out.
#![cfg_attr(
    not(feature = "studio"),
    allow(dead_code, unused_imports, unfulfilled_lint_expectations)
)]

// From the bottom up: a module imports only from the groups before its own. A test holds it to that.
mod prose;

mod error;

mod choice;
mod progress;

mod grid;

mod constraint;

mod variant;

pub mod model;

pub mod format;
pub mod solve;

pub mod equivalence;
pub mod logic;

pub mod generate;

#[cfg(feature = "figure")]
pub mod figure;
#[cfg(feature = "figure")]
pub mod printer;

#[cfg(feature = "figure")]
mod words;

#[cfg(feature = "print")]
pub mod render;
#[cfg(feature = "scan")]
pub mod scan;

#[cfg(feature = "scan")]
pub mod audit;
#[cfg(feature = "print")]
mod page;

#[cfg(feature = "book")]
pub mod convert;

#[cfg(feature = "book")]
pub mod book;

#[cfg(feature = "app")]
mod app;

#[cfg(feature = "studio")]
mod studio;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(all(test, feature = "book"))]
mod assumptions;

pub use error::{Code, Error, ErrorKind, Excerpt, Result};
pub use progress::{Progress, Unwatched};

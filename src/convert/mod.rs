//! The one table of readers and writers.

mod read;

pub use read::read;

//! The one table of readers and writers.

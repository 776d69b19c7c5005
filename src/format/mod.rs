//! Puzzle files in and out, as a stream of entries.

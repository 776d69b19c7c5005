//! No two puzzles share an answer.

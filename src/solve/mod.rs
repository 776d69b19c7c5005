//! Counting search, and the proof that a puzzle has exactly one solution.

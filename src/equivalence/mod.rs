//! Whether two puzzles are the same one in disguise.

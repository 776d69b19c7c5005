//! No command loses a file or a locked puzzle.

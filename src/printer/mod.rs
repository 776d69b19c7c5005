//! Each printer's rules, as data.

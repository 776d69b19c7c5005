//! From a book file to an interior and a cover.

//! Hints and explained steps say only what follows, and a book says what it holds.

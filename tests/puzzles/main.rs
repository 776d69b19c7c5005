//! The library without its `press` feature: files, proofs, grades and generation.

mod clues;
mod equivalence;
mod files;
mod generate;
mod logic;
mod naive;
mod overlap;
mod solve;
mod structure;

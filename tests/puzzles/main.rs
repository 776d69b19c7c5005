//! The library without its `press` feature: files, proofs, grades and generation.

mod equivalence;
mod generate;
mod logic;
mod files;
mod naive;
mod solve;

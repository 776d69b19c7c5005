//! The library without its `press` feature: files, proofs, grades and generation.

mod equivalence;
mod naive;
mod solve;

//! What a grid looks like.

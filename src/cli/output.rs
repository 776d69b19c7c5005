//! The output flags of `convert` and `generate`.

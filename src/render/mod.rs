//! The back ends that turn a figure into a file.

pub mod typeset;
pub(crate) mod words;

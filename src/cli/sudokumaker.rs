//! The `sudokumaker` command.

use super::Status;
use crate::{Error, Result};

#[derive(clap::Parser)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> Result<Status> {
    Err(Error::new("`sudokumaker` is not built yet"))
}

//! The `check` command.

use super::Status;
use crate::{Error, Result};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> Result<Status> {
    Err(Error::new("`check` is not built yet"))
}

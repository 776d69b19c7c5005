//! Shell completions and the manual page.

use super::Status;
use crate::{Error, Result};

#[derive(clap::Args)]
pub(super) struct CompletionsArgs {}

#[derive(clap::Args)]
pub(super) struct ManArgs {}

pub(super) fn completions(_args: CompletionsArgs) -> Result<Status> {
    Err(Error::new("`completions` is not built yet"))
}

pub(super) fn man(_args: ManArgs) -> Result<Status> {
    Err(Error::new("`man` is not built yet"))
}

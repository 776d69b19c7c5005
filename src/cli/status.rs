//! The exit status.

use std::process::ExitCode;

use crate::{Error, ErrorKind};

/// How a command ended. The worst of several is their `max`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Fine = 0,
    /// A puzzle or a PDF failed its check.
    Failed = 1,
    /// Wrong usage, or unreadable input.
    Unusable = 2,
}

impl From<&Error> for Status {
    fn from(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Unusable => Self::Unusable,
            ErrorKind::Failed => Self::Failed,
            // Only a closed pipe cancels a command: its reader has all that it wants.
            ErrorKind::Cancelled => Self::Fine,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

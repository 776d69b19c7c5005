//! What a user does, for every front end: a request goes in, and a reply comes out.
//!
//! Nothing here touches the clock, entropy, the terminal, the disk or the network. A transport turns
//! arguments or messages into requests, and replies into text or JSON.

pub(crate) mod audit;
pub(crate) mod book;
pub(crate) mod check;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod messages;
pub(crate) mod project;
pub(crate) mod record;
pub(crate) mod solve;

use std::time::Duration;

use crate::Result;

/// What a transport finds out for the app.
#[derive(Clone, Copy)]
pub(crate) struct Host {
    /// As `YYYY-MM-DD`.
    pub today: fn() -> Result<String>,
    pub fresh_seed: fn() -> Result<u64>,
    /// The time since some fixed moment.
    pub uptime: fn() -> Duration,
}

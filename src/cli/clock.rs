//! What differs from run to run: the date, and a seed that nobody chose.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::app::Host;
use crate::{Error, Result};

pub(super) const HOST: Host = Host {
    today,
    fresh_seed,
    uptime,
};

fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Today as `YYYY-MM-DD`, or the day of `SOURCE_DATE_EPOCH` where that is set.
pub(super) fn today() -> Result<String> {
    let epoch = std::env::var("SOURCE_DATE_EPOCH").unwrap_or_default();
    if epoch.is_empty() {
        return Ok(Zoned::now().date().to_string());
    }
    let seconds = epoch.parse().ok();
    let moment = seconds.and_then(|seconds| Timestamp::from_second(seconds).ok());
    let moment = moment.ok_or_else(|| {
        Error::new(format!("SOURCE_DATE_EPOCH is `{epoch}`, which is no time"))
            .hint("set it to the seconds since 1970, or unset it")
    })?;
    Ok(moment.to_zoned(TimeZone::UTC).date().to_string())
}

/// A random seed, short enough to copy by hand and to survive TOML and JavaScript.
pub(super) fn fresh_seed() -> Result<u64> {
    SysRng.try_next_u32().map(u64::from).map_err(|cause| {
        Error::new(format!("the system gave no random number: {cause}")).hint("give a seed")
    })
}

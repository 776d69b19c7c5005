//! The files that the page has sent, so that it need not send them with every request.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{App, Problem, Request};
use crate::app::project::NamedFiles;
use crate::{Code, Error, Progress, Result};

/// Past this, those that were used longest ago are forgotten.
const KEPT_LIMIT: usize = 512 << 20;

/// Files by name, in base64.
pub(super) type Encoded = BTreeMap<String, String>;

/// By name, the ids under which files were sent.
pub(super) type AssetIds = BTreeMap<String, String>;

pub(super) fn decoded(files: &Encoded) -> Result<NamedFiles> {
    let decode = |(name, encoded): (&String, _)| match BASE64_STANDARD.decode(encoded) {
        Ok(bytes) => Ok((name.clone(), bytes.into())),
        Err(cause) => Err(Error::new(format!("{name} did not arrive whole: {cause}"))),
    };
    files.iter().map(decode).collect()
}

/// Files by id, the last used last.
#[derive(Default)]
pub(super) struct Assets(Mutex<VecDeque<(String, Arc<[u8]>)>>);

impl Assets {
    fn put(&self, id: String, bytes: Arc<[u8]>) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.retain(|it| it.0 != id);
        kept.push_back((id, bytes));
        while kept.iter().map(|it| it.1.len()).sum::<usize>() > KEPT_LIMIT {
            kept.pop_front();
        }
    }

    /// An error has the `assets` that must be sent first, between commas.
    pub(super) fn get(&self, ids: &AssetIds) -> Result<NamedFiles> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.make_contiguous()
            .sort_by_cached_key(|it| ids.values().any(|id| *id == it.0));
        let find = |id: &String| Some(kept.iter().rfind(|it| it.0 == *id)?.1.clone());
        let missing: Vec<&str> = ids
            .values()
            .filter(|it| find(it).is_none())
            .map(String::as_str)
            .collect();
        match missing.is_empty() {
            true => Ok(ids
                .iter()
                .filter_map(|(name, id)| Some((name.clone(), find(id)?)))
                .collect()),
            false => Err(
                Error::of(Code::Gone, "the book's files are too large together")
                    .with("assets", missing.join(",")),
            ),
        }
    }
}

/// The page makes up the id, and never gives it to other bytes.
pub(crate) struct KeepAsset {
    pub id: String,
    pub bytes: Vec<u8>,
}

impl Request for KeepAsset {
    type Reply = ();

    fn answer(self, app: &App, _: &dyn Progress) -> Result<(), Problem> {
        app.assets.put(self.id, self.bytes.into());
        Ok(())
    }
}

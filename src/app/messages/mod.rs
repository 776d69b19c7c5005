//! The requests of the studio's page and their replies, as data that any transport can carry.

mod assets;
mod audit;
mod book;
mod choices;
mod draft;
mod fields;
mod open;
mod plain;
mod problem;
mod puzzle;
mod recent;
pub(crate) mod routes;
mod sample;
mod sheet;
mod verdict;

pub(crate) use problem::Problem;
use recent::Recent;

use super::Host;
use crate::Progress;
use crate::printer::INCH;
use crate::render::typeset::Document;

/// What the app keeps from one request to the next.
pub(crate) struct App {
    host: Host,
    assets: assets::Assets,
    previews: Recent<book::Preview>,
    pdfs: Recent<audit::AuditedPdf>,
}

impl App {
    pub(crate) fn new(host: Host) -> Self {
        let first = (host.fresh_seed)().unwrap_or(1);
        Self {
            host,
            assets: assets::Assets::default(),
            previews: Recent::new(first),
            pdfs: Recent::new(first),
        }
    }
}

/// One thing that the page can ask for.
trait Request {
    type Reply;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem>;
}

/// A reply that is a file.
pub(crate) struct Download {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Download {
    /// A picture of a page of this size in points, at the resolution that fills a dense screen.
    fn of_page(
        (width, height): (f64, f64),
        png: impl FnOnce(f64) -> crate::Result<Vec<u8>>,
    ) -> Result<Self, Problem> {
        const LONGER_SIDE_PIXELS: f64 = 1200.0;
        Self::picture(png(LONGER_SIDE_PIXELS / width.max(height) * INCH))
    }

    /// A small picture of a page from 1.
    fn thumbnail(document: &Document, page: usize) -> Result<Self, Problem> {
        const HEIGHT_PIXELS: f64 = 360.0;
        Self::picture(document.png(page, HEIGHT_PIXELS / document.page_size(page).1 * INCH))
    }

    fn picture(png: crate::Result<Vec<u8>>) -> Result<Self, Problem> {
        Ok(Self {
            media_type: "image/png",
            bytes: png?,
        })
    }
}

//! The audit of a dropped PDF, by page.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::jobs::Job;
use super::reply::{self, Reply};
use crate::audit::{self, Finding, Options};
use crate::model::RuleSet;
use crate::scan::{self, Page};

/// A PDF whose pages are on show.
pub(super) struct Upload {
    pdf: Bytes,
    pages: Vec<Page>,
}

#[derive(Deserialize)]
pub(super) struct Settings {
    name: String,
    #[serde(default)]
    printer: String,
}

#[derive(Serialize)]
pub(super) struct Report {
    summary: Vec<String>,
    pages: Vec<AuditedPage>,
}

#[derive(Serialize)]
struct AuditedPage {
    number: usize,
    image: String,
    findings: Vec<Spot>,
}

#[derive(Serialize)]
struct Spot {
    message: String,
    /// Left, top, width and height, as shares of the page.
    area: Option<[f64; 4]>,
}

impl Spot {
    fn new(finding: &Finding, &Page { width, height, .. }: &Page) -> Self {
        Self {
            message: finding.message.clone(),
            area: (finding.rectangle).map(|it| {
                [
                    it.x / width,
                    it.y / height,
                    it.width / width,
                    it.height / height,
                ]
            }),
        }
    }
}

pub(super) async fn audit(
    job: Job,
    Query(ask): Query<Settings>,
    pdf: Bytes,
) -> Reply<Json<Report>> {
    job.run(move |studio, progress| {
        let printer = Some(ask.printer).filter(|name| !name.is_empty());
        let options = Options {
            printer: printer.map(|name| name.parse()).transpose()?,
            ..Options::default()
        };
        let scan = scan::read(&ask.name, pdf.to_vec(), RuleSet::CLASSIC, progress)?;
        let report = audit::audit(&scan, &options, progress)?;
        let pages = scan.pages().to_vec();
        let id = studio.pdfs.put(Upload { pdf, pages });
        let page = |findings: &[Finding]| {
            let number = findings[0].page;
            let spot = |finding| Spot::new(finding, &scan.pages()[number - 1]);
            AuditedPage {
                number,
                image: format!("/api/audit/{id}/{number}"),
                findings: findings.iter().map(spot).collect(),
            }
        };
        let by_page = report.findings.chunk_by(|a, b| a.page == b.page);
        Ok(Json(Report {
            summary: audit::summary(&scan, &report),
            pages: by_page.map(page).collect(),
        }))
    })
    .await
}

pub(super) async fn page(job: Job, Path((id, number)): Path<(u64, usize)>) -> Reply<Response> {
    job.run(move |studio, _| {
        let upload = studio.pdfs.get(id)?;
        let page = number.checked_sub(1).and_then(|at| upload.pages.get(at));
        let page = page.ok_or_else(|| reply::no_page(number))?;
        let dpi = reply::screen_dpi(page.width, page.height);
        Ok(reply::file(
            "image/png",
            scan::page_png(&upload.pdf, number, dpi)?,
        ))
    })
    .await
}

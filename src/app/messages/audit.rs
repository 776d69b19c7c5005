//! The audit of a dropped PDF, by page.

use serde::{Deserialize, Serialize};

use super::{App, Download, Problem, Request, plain};
use crate::Progress;
use crate::app::audit::{AuditReply, AuditRequest};
use crate::audit::{Finding, Options};
use crate::model::RuleSet;
use crate::scan::{self, Page};

/// A PDF whose pages are on show.
pub(super) struct AuditedPdf {
    pdf: Vec<u8>,
    pages: Vec<Page>,
}

#[derive(Deserialize)]
pub(crate) struct AuditPdf {
    pub name: String,
    #[serde(default)]
    pub printer: String,
    #[serde(default)]
    pub binding: String,
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

#[derive(Serialize)]
pub(crate) struct AuditedPages {
    summary: Vec<String>,
    pages: Vec<AuditedPage>,
}

#[derive(Serialize)]
struct AuditedPage {
    number: usize,
    image: String,
    findings: Vec<PlacedFinding>,
}

#[derive(Serialize)]
struct PlacedFinding {
    message: String,
    /// Left, top, width and height, as shares of the page.
    area: Option<[f64; 4]>,
}

impl PlacedFinding {
    fn new(finding: &Finding, &Page { width, height, .. }: &Page) -> Self {
        Self {
            message: plain::cells(&finding.message),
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

impl Request for AuditPdf {
    type Reply = AuditedPages;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let printer = Some(self.printer).filter(|name| !name.is_empty());
        let request = AuditRequest {
            name: &self.name,
            pdf: self.bytes.clone(),
            rules: RuleSet::CLASSIC,
            options: Options {
                printer: printer.map(|name| name.parse()).transpose()?,
                binding: Some(self.binding)
                    .filter(|name| !name.is_empty())
                    .map(|name| name.parse())
                    .transpose()?,
                ..Options::default()
            },
            wording: plain::control,
        };
        let AuditReply {
            scan,
            report,
            summary,
        } = request.answer(progress)?;
        let id = app.pdfs.put(AuditedPdf {
            pdf: self.bytes,
            pages: scan.pages().to_vec(),
        });
        let page = |findings: &[Finding]| {
            let number = findings[0].page;
            let placed = |finding| PlacedFinding::new(finding, &scan.pages()[number - 1]);
            AuditedPage {
                number,
                image: format!("/api/audit/{id}/{number}"),
                findings: findings.iter().map(placed).collect(),
            }
        };
        let by_page = report.findings.chunk_by(|a, b| a.page == b.page);
        Ok(AuditedPages {
            summary,
            pages: by_page.map(page).collect(),
        })
    }
}

/// A picture of a page of an audited PDF: the number of the PDF, and that of the page.
pub(crate) struct ShowPdfPage(pub u64, pub usize);

impl Request for ShowPdfPage {
    type Reply = Download;

    fn answer(self, app: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let (audited, number) = (app.pdfs.get(self.0)?, self.1);
        let page = number.checked_sub(1).and_then(|at| audited.pages.get(at));
        let page = page.ok_or_else(|| Problem::no_page(number))?;
        Download::of_page((page.width, page.height), |dpi| {
            scan::page_png(&audited.pdf, number, dpi)
        })
    }
}

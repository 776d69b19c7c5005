//! Proving a finished PDF.

use crate::audit::{self, Options, Report};
use crate::error::Control;
use crate::model::RuleSet;
use crate::scan::{self, Scan};
use crate::{Progress, Result};

pub(crate) struct AuditRequest<'a> {
    pub name: &'a str,
    pub pdf: Vec<u8>,
    /// Unless empty, they replace those that the pages show.
    pub rules: RuleSet,
    pub options: Options,
    /// What the front end calls the controls that findings name.
    pub wording: fn(&Control) -> String,
}

pub(crate) struct AuditReply {
    pub scan: Scan,
    pub report: Report,
    /// What was read, what was not checked, and the number of findings.
    pub summary: Vec<String>,
}

impl AuditRequest<'_> {
    pub(crate) fn answer(self, progress: &dyn Progress) -> Result<AuditReply> {
        let scan = scan::read_any_shape(self.name, self.pdf, self.rules, progress)?;
        let mut report = audit::audit(&scan, &self.options, progress)?;
        (report.findings.iter_mut()).for_each(|finding| finding.reword(self.wording));
        Ok(AuditReply {
            summary: audit::summary(&scan, &report),
            scan,
            report,
        })
    }
}

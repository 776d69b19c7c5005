//! The user's own pages, and the wishes for the cover.

use super::key::allow;
use super::keys::{cover, page};
use crate::book::colors::CoverColors;
use crate::book::table::{Reference, Table, Written};
use crate::error::technical;
use crate::{Error, Result};

/// A page of the user's own.
#[derive(Debug, Clone)]
pub(in crate::book) struct ExtraPage {
    pub at_back: bool,
    pub title: String,
    pub text: String,
    pub picture: Option<Reference>,
    pub width: Option<f64>,
}

/// The `[cover]` table.
#[derive(Debug, Clone, Default)]
pub(in crate::book) struct CoverDesign {
    pub blurb: String,
    pub tagline: Option<String>,
    pub color: Option<CoverColors>,
    pub picture: Option<Reference>,
    pub without_text: bool,
    pub template: Option<Reference>,
    pub spine_width: Option<f64>,
    pub guide: bool,
    pub small_panel: Option<bool>,
    pub barcode: Option<Written<bool>>,
    pub is_printed: Option<bool>,
}

impl ExtraPage {
    pub(super) fn read(table: &Table) -> Result<Self> {
        allow(table, page::ALL)?;
        let page = Self {
            at_back: page::POSITION.value(table)?,
            title: page::TITLE.text(table)?,
            text: page::BODY.text(table)?,
            picture: page::PICTURE.get(table)?,
            width: page::WIDTH.get(table)?,
        };
        if page.title.trim().is_empty() && page.text.trim().is_empty() && page.picture.is_none() {
            return Err(table
                .spot
                .blame(Error::new("this page is empty").advise(technical(
                    "give it a `text` or a `picture`",
                    "give it a text or a picture",
                ))));
        }
        Ok(page)
    }
}

impl CoverDesign {
    pub(super) fn read(table: &Table) -> Result<Self> {
        allow(table, cover::ALL)?;
        Ok(Self {
            blurb: cover::BLURB.text(table)?,
            tagline: cover::TAGLINE.get(table)?,
            color: cover::COLOR.get(table)?,
            picture: cover::PICTURE.get(table)?,
            without_text: !cover::HAS_TEXT.value(table)?,
            template: cover::TEMPLATE.get(table)?,
            spine_width: cover::SPINE_WIDTH.get(table)?,
            guide: cover::GUIDE.value(table)?,
            small_panel: cover::SMALL_PANEL.get(table)?,
            barcode: cover::BARCODE.written(table)?,
            is_printed: cover::IS_PRINTED.get(table)?,
        })
    }
}

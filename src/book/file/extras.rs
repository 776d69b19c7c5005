//! The user's own pages, and the wishes for the cover.

use super::design::{either, length};
use crate::book::colors::CoverColors;
use crate::book::table::{Node, Reference};
use crate::{Error, Result};

/// A page of the user's own.
#[derive(Debug, Clone)]
pub(in crate::book) struct Page {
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
}

impl Page {
    pub(super) fn read(node: &Node) -> Result<Self> {
        let table = node.table()?;
        table.allow(&[&["position", "title", "text", "picture", "width"]])?;
        let at_back = table.get("position", |node| either(node, "front", "back"))?;
        let page = Self {
            at_back: at_back.unwrap_or(false),
            title: table.text("title")?,
            text: table.text("text")?,
            picture: table.get("picture", Node::reference)?,
            width: table.get("width", length)?,
        };
        if page.title.trim().is_empty() && page.text.trim().is_empty() && page.picture.is_none() {
            return Err(Error::new("this page is empty").hint("give it a `text` or a `picture`"));
        }
        Ok(page)
    }
}

impl CoverDesign {
    const KEYS: &[&str] = &[
        "blurb",
        "tagline",
        "color",
        "picture",
        "text",
        "template",
        "spine-width",
        "guide",
    ];

    pub(super) fn read(node: &Node) -> Result<Self> {
        let table = node.table()?;
        table.allow(&[Self::KEYS])?;
        Ok(Self {
            blurb: table.text("blurb")?,
            tagline: table.get("tagline", Node::text)?,
            color: table.get("color", Node::choice)?,
            picture: table.get("picture", Node::reference)?,
            without_text: table.get("text", Node::flag)? == Some(false),
            template: table.get("template", Node::reference)?,
            spine_width: table.get("spine-width", length)?,
            guide: table.get("guide", Node::flag)? == Some(true),
        })
    }
}

//! A book's theme, and its `[style]` table.

use super::key::allow;
use super::keys::book::{FONT, STYLE, THEME};
use super::keys::style::*;
use crate::Result;
use crate::book::table::Table;
use crate::page::PageStyle;
use crate::render::typeset::FontRoles;

pub(super) fn read(book: &Table) -> Result<PageStyle> {
    let mut style = THEME.value(book)?.style();
    if !FONT.each(book)?.is_empty() {
        style.fonts = FontRoles::default();
    }
    let Some(table) = &STYLE.get(book)? else {
        return Ok(style);
    };
    allow(table, ALL)?;
    Ok(PageStyle {
        theme: style.theme,
        level: LEVEL.get(table)?.unwrap_or(style.level),
        label: LABEL.get(table)?.unwrap_or(style.label),
        time_line: TIME_LINE.value(table)?,
        lines: LINES.get(table)?.unwrap_or(style.lines),
        shading: SHADING.get(table)?.unwrap_or(style.shading),
        fonts: FontRoles {
            text: TEXT_FONT.get(table)?.or(style.fonts.text),
            heading: HEADING_FONT.get(table)?.or(style.fonts.heading),
            digits: DIGIT_FONT.get(table)?.or(style.fonts.digits),
        },
    })
}

//! PNG, with or without a caption.

use serde_json::json;

use super::typeset::{self, Fonts, Job, Picture, Template};
use super::{Caption, captioned_svg};
use crate::Result;
use crate::figure::Figure;

const PICTURE_ALONE: Template = Template::Embedded(&[(
    "picture.typ",
    r#"#import "common.typ": picture
#set page(width: auto, height: auto, margin: 0pt)
#picture(0, width: sys.inputs.width * 1pt)"#,
)]);

/// A PNG `width` points wide. A caption is laid out once, for SVG, and drawn from there.
pub(crate) fn captioned_png(
    figure: &Figure,
    caption: &Caption,
    width: f64,
    dpi: f64,
    fonts: &Fonts,
) -> Result<Vec<u8>> {
    if caption.is_empty() {
        return typeset::png(figure, width, dpi, fonts);
    }
    let svg = captioned_svg(figure, caption, width, fonts)?;
    let job = Job {
        pictures: &[Picture::new("figure.svg", svg.into_bytes())?],
        ..Job::new(PICTURE_ALONE, json!({ "width": width }), fonts)
    };
    typeset::typeset(&job)?.png(1, dpi)
}

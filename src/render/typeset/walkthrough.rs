//! The steps of a solution, each a picture and its explanation.

use serde_json::{Value, json};

use super::sheet::LOOSE;
use super::{Job, Navigation, Sheet, Template, typeset};
use crate::figure::Figure;
use crate::{Error, Result};

const TEMPLATE: Template = Template::Embedded(&[
    (
        "walkthrough.typ",
        include_str!("../../../templates/walkthrough.typ"),
    ),
    LOOSE,
]);

/// A PDF of these pictures in order, each beside its text, on the paper and in the fonts of `sheet`.
///
/// In a text of several lines, the first is the heading and each other is a paragraph.
pub fn walkthrough(title: &str, steps: &[(Figure, String)], sheet: &Sheet) -> Result<Vec<u8>> {
    let figures: Vec<Figure> = steps.iter().map(|(figure, _)| figure.clone()).collect();
    let Some(first) = figures.first() else {
        return Err(Error::new("there is no step to show"));
    };
    let lines = |text: &str| text.lines().filter(|line| !line.is_empty()).collect();
    let texts: Vec<Value> = steps.iter().map(|(_, text)| lines(text)).collect();
    let mut inputs = sheet.inputs(json!({ "size": first.rules().shape().size(), "steps": texts }));
    inputs["title"] = title.trim().into();
    let document = typeset(&Job {
        figures: &figures,
        title,
        author: &sheet.author,
        ..Job::new(TEMPLATE, inputs, &sheet.fonts)
    })?;
    document.check_placed(figures.len())?;
    document.pdf(Navigation::None)
}

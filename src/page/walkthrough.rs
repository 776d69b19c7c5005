//! The steps of a solution, each a picture and its explanation.

use serde::Serialize;

use super::Sheet;
use crate::figure::{Figure, Least};
use crate::model::Cell;
use crate::render::typeset::{Navigation, Template, TypesetJob, typeset};
use crate::{Error, Result};

const TEMPLATE: Template = Template::Embedded(&[(
    "walkthrough.typ",
    include_str!("../../templates/walkthrough.typ"),
)]);

/// What the template is told.
#[derive(Serialize)]
struct WalkthroughInputs<'a> {
    title: &'a str,
    author: &'a str,
    date: &'a str,
    /// Its width and height in points.
    paper: (f64, f64),
    /// The cells in a row of the grid.
    size: usize,
    /// The lines of each text.
    steps: Vec<Vec<&'a str>>,
    /// For each picture, the row and column from 0 that each of its paragraphs is about; or none.
    pointers: Vec<Vec<[usize; 2]>>,
    /// The space beside the cells and above them, as shares of a picture's side.
    insets: (f64, f64),
}

/// A PDF of these pictures in order, each beside its text, on the paper and in the fonts of `sheet`.
///
/// In a text of several lines, the first is the heading and each other is a paragraph.
pub fn walkthrough(title: &str, steps: &[(Figure, String)], sheet: &Sheet) -> Result<Vec<u8>> {
    pointed_walkthrough(title, steps, &[], sheet)
}

/// The same, where the paragraphs of a picture have letters, which also stand at these cells.
pub(crate) fn pointed_walkthrough(
    title: &str,
    steps: &[(Figure, String)],
    pointers: &[Vec<Cell>],
    sheet: &Sheet,
) -> Result<Vec<u8>> {
    const SIDE: f64 = 240.0;
    let figures: Vec<Figure> = steps.iter().map(|(figure, _)| figure.clone()).collect();
    let Some(first) = figures.first() else {
        return Err(Error::new("there is no step to show"));
    };
    let texts = steps
        .iter()
        .map(|(_, text)| text.lines().filter(|line| !line.is_empty()).collect());
    let (left, top) = first.geometry(SIDE, Least::default()).origin;
    let inputs = WalkthroughInputs {
        pointers: pointers
            .iter()
            .map(|cells| cells.iter().map(|it| [it.row(), it.column()]).collect())
            .collect(),
        insets: (left / SIDE, top / SIDE),
        title: title.trim(),
        author: sheet.author.trim(),
        date: sheet.date.trim(),
        paper: (sheet.paper.trim().width(), sheet.paper.trim().height()),
        size: first.rules().shape().extent(),
        steps: texts.collect(),
    };
    let document = typeset(&TypesetJob {
        figures: &figures,
        title,
        author: &sheet.author,
        ..TypesetJob::new(TEMPLATE, &inputs, &sheet.fonts)
    })?;
    document.check_placed(figures.len())?;
    document.pdf(Navigation::None)
}

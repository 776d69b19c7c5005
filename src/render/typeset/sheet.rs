//! Loose pages of puzzles, and their answers.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Document, Fonts, Job, Navigation, PaperSize, Template, qr, typeset};
use crate::figure::Figure;
use crate::words::Words;
use crate::{Error, Result};

/// The part of the design that a walkthrough shares.
pub(super) const LOOSE: (&str, &str) = ("loose.typ", include_str!("../../../templates/loose.typ"));

const TEMPLATE: Template = Template::Embedded(&[
    ("sheet.typ", include_str!("../../../templates/sheet.typ")),
    LOOSE,
]);

/// How many puzzles a page can hold.
const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

/// How many grids are typeset at once. typst keeps all its working until a job ends, so batches
/// bound the memory. Every count of grids on a page divides this.
const BATCH: usize = 240;

/// What all the pages of a PDF have in common.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sheet {
    /// The heading of every page. If it is empty, a page of one puzzle takes that puzzle's title,
    /// and any other page says "Sudoku".
    pub title: String,
    /// Printed under the title, unless empty.
    pub author: String,
    /// Printed beside the author, unless empty.
    pub date: String,
    /// The size of the pages.
    pub paper: PaperSize,
    /// The puzzles on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// Whether pages of answers follow the puzzles.
    pub answers: bool,
    /// Whether each page of puzzles has a line for a pupil's name and the date.
    pub name_line: bool,
    /// Whether several puzzles and their answers are numbered. A lone puzzle never is.
    pub numbered: bool,
    /// The typefaces.
    pub fonts: Fonts,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            date: String::new(),
            paper: PaperSize::default(),
            per_page: 1,
            answers: false,
            name_line: false,
            numbered: true,
            fonts: Fonts::default(),
        }
    }
}

/// A puzzle on a sheet, with what is printed around it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Card {
    /// The grid.
    pub figure: Figure,
    /// Its answer. A card without one is left out of the answers, and keeps its number.
    pub answer: Option<Figure>,
    /// The puzzle's own title.
    pub title: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// Its level, in the words to print.
    pub level: Option<String>,
    /// An address to print beside it as a QR code.
    pub link: Option<String>,
}

impl Card {
    /// The grid, with nothing around it.
    pub fn new(figure: Figure) -> Self {
        Self {
            figure,
            answer: None,
            title: None,
            author: None,
            source: None,
            level: None,
            link: None,
        }
    }
}

/// A PDF of these puzzles, followed by their answers if the sheet asks for them.
pub fn sheet(cards: &[Card], sheet: &Sheet) -> Result<Vec<u8>> {
    pages(cards, sheet)?.pdf(Navigation::None)
}

/// Refuses what [`sheet`] would refuse, and writes no PDF.
pub(crate) fn check_sheet(cards: &[Card], sheet: &Sheet) -> Result<()> {
    pages(cards, sheet).map(drop)
}

fn pages(cards: &[Card], sheet: &Sheet) -> Result<Document> {
    if cards.is_empty() {
        return Err(Error::new("there is no puzzle to print"));
    }
    check_per_page(sheet.per_page)?;
    let mut parts = vec![Part::new(Kind::Puzzles, cards, sheet)];
    parts.extend(
        sheet
            .answers
            .then(|| Part::new(Kind::Answers, cards, sheet)),
    );
    bind(&parts, sheet)
}

pub(crate) fn check_per_page(count: usize) -> Result<()> {
    if PER_PAGE.contains(&count) {
        return Ok(());
    }
    let message = format!("a page cannot hold {count} puzzles");
    Err(Error::new(message).hint("choose 1, 2, 4 or 6 a page"))
}

/// A PDF of the answers alone, under the numbers that [`sheet`] gives the puzzles.
pub fn key(cards: &[Card], sheet: &Sheet) -> Result<Vec<u8>> {
    let answers = Part::new(Kind::Answers, cards, sheet);
    if answers.grids.is_empty() {
        return Err(Error::new("there are no answers to print")
            .hint("a blank grid or a draft without exactly one solution has none"));
    }
    bind(&[answers], sheet)?.pdf(Navigation::None)
}

fn bind(parts: &[Part], sheet: &Sheet) -> Result<Document> {
    let batches: Vec<(&Part, &[Grid])> = (parts.iter())
        .flat_map(|part| part.grids.chunks(BATCH).map(move |batch| (part, batch)))
        .collect();
    let mut document = Document::default();
    for (part, batch) in &batches {
        let inputs = json!({
            "kind": part.kind,
            "count": part.grids.len(),
            "pages-before": document.page_count(),
            "is-whole": batches.len() == 1,
            "per-page": sheet.per_page,
            "name-line": sheet.name_line,
        });
        document.append(part.typeset(batch, sheet.inputs(inputs), sheet)?);
    }
    Ok(document)
}

impl Sheet {
    /// A template's own `inputs`, with those that every loose page has.
    pub(super) fn inputs(&self, mut inputs: Value) -> Value {
        let words = Words::english();
        inputs["title"] = self.title.trim().into();
        inputs["author"] = self.author.trim().into();
        inputs["date"] = self.date.trim().into();
        inputs["paper"] = self.paper.typst_name().into();
        for word in ["answers", "name", "date", "scan-code"] {
            inputs["words"][word] = words.get(word).into();
        }
        inputs
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Puzzles,
    Answers,
}

/// The puzzles, or their answers.
struct Part<'a> {
    kind: Kind,
    grids: Vec<Grid<'a>>,
}

struct Grid<'a> {
    figure: &'a Figure,
    card: &'a Card,
    number: Option<usize>,
}

impl<'a> Part<'a> {
    fn new(kind: Kind, cards: &'a [Card], sheet: &Sheet) -> Self {
        let numbered = sheet.numbered && cards.len() > 1;
        let grid = |(card, number): (&'a Card, usize)| {
            Some(Grid {
                figure: match kind {
                    Kind::Puzzles => &card.figure,
                    Kind::Answers => card.answer.as_ref()?,
                },
                card,
                number: numbered.then_some(number),
            })
        };
        let grids: Vec<Grid> = cards.iter().zip(1..).filter_map(grid).collect();
        Self { kind, grids }
    }

    fn typeset(&self, batch: &[Grid], mut inputs: Value, sheet: &Sheet) -> Result<Document> {
        let figures: Vec<Figure> = batch.iter().map(|grid| grid.figure.clone()).collect();
        let link = |grid: &Grid| grid.card.link.clone().unwrap_or_default();
        let codes: Vec<String> = batch.iter().map(link).collect();
        let describe = |(index, grid): (usize, &Grid)| grid.describe(index, self.kind);
        inputs["cards"] = batch
            .iter()
            .enumerate()
            .map(describe)
            .collect::<Result<_>>()?;
        let document = typeset(&Job {
            figures: &figures,
            codes: &codes,
            title: &sheet.title,
            author: &sheet.author,
            ..Job::new(TEMPLATE, inputs, &sheet.fonts)
        })?;
        document.check_placed(figures.len())?;
        Ok(document)
    }
}

impl Grid<'_> {
    fn size(&self) -> usize {
        self.figure.rules().shape().size()
    }

    /// What the template needs to know. An answer has only its number and title.
    fn describe(&self, index: usize, kind: Kind) -> Result<Value> {
        let puzzle = (kind == Kind::Puzzles).then_some(self.card);
        let rules =
            |card: &Card| Words::english().rules_line(card.figure.rules(), card.figure.style());
        let link = puzzle.and_then(|card| card.link.as_deref());
        Ok(json!({
            "index": index,
            "size": self.size(),
            "number": self.number.map(|number| number.to_string()),
            "title": one_line(self.card.title.as_ref()),
            "author": one_line(puzzle.and_then(|card| card.author.as_ref())),
            "source": one_line(puzzle.and_then(|card| card.source.as_ref())),
            "level": one_line(puzzle.and_then(|card| card.level.as_ref())),
            "rules": puzzle.map(rules).unwrap_or_default(),
            "modules": link.map_or(Ok(0), qr::modules)?,
        }))
    }
}

fn one_line(text: Option<&String>) -> String {
    let lines = text
        .iter()
        .flat_map(|it| it.split(['\n', '\r', '\u{B}', '\u{C}', '\u{85}']));
    let lines: Vec<&str> = lines.map(str::trim).filter(|it| !it.is_empty()).collect();
    lines.join(" ")
}

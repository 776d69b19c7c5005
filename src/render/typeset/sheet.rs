//! Loose pages of puzzles, and their answers.

use serde_json::{Value, json};

use super::{Document, Fonts, Job, Navigation, PaperSize, Template, qr, typeset};
use crate::figure::Figure;
use crate::render::words::Words;
use crate::{Error, Result};

/// The part of the design that a walkthrough shares.
pub(super) const LOOSE: (&str, &str) = ("loose.typ", include_str!("../../../templates/loose.typ"));

const TEMPLATE: Template = Template::Embedded(&[
    ("sheet.typ", include_str!("../../../templates/sheet.typ")),
    LOOSE,
]);

/// How many puzzles a page can hold.
const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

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
    pages(cards, sheet, true, sheet.answers)?.pdf(Navigation::None)
}

/// A PDF of the answers alone, under the numbers that [`sheet`] gives the puzzles.
pub fn key(cards: &[Card], sheet: &Sheet) -> Result<Vec<u8>> {
    if cards.iter().all(|card| card.answer.is_none()) {
        return Err(Error::new("there are no answers to print")
            .hint("a blank grid or a draft without exactly one solution has none"));
    }
    pages(cards, sheet, false, true)?.pdf(Navigation::None)
}

fn pages(
    cards: &[Card],
    sheet: &Sheet,
    with_puzzles: bool,
    with_answers: bool,
) -> Result<Document> {
    if cards.is_empty() {
        return Err(Error::new("there is no puzzle to print"));
    }
    if !PER_PAGE.contains(&sheet.per_page) {
        let message = format!("a page cannot hold {} puzzles", sheet.per_page);
        return Err(Error::new(message).hint("choose 1, 2, 4 or 6 a page"));
    }
    let mut contents = Contents::default();
    let numbered = sheet.numbered && cards.len() > 1;
    for (index, card) in cards.iter().enumerate() {
        let number = numbered.then_some(index + 1);
        if with_puzzles {
            contents.add_puzzle(card, number)?;
        }
        if let Some(answer) = card.answer.as_ref().filter(|_| with_answers) {
            let answer = contents.add_grid(answer, card, number);
            contents.answers.push(answer);
        }
    }
    let inputs = sheet.inputs(json!({
        "per-page": sheet.per_page,
        "name-line": sheet.name_line,
        "puzzles": contents.puzzles,
        "answers": contents.answers,
    }));
    let document = typeset(&Job {
        figures: &contents.figures,
        codes: &contents.codes,
        title: &sheet.title,
        author: &sheet.author,
        ..Job::new(TEMPLATE, inputs, &sheet.fonts)
    })?;
    document.check_placed(contents.figures.len())?;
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
        for word in ["answers", "name", "date"] {
            inputs["words"][word] = words.get(word).into();
        }
        inputs
    }
}

/// The inputs of the template, and the figures and codes that they point to.
#[derive(Default)]
struct Contents {
    figures: Vec<Figure>,
    codes: Vec<String>,
    puzzles: Vec<Value>,
    answers: Vec<Value>,
}

impl Contents {
    fn add_grid(&mut self, figure: &Figure, card: &Card, number: Option<usize>) -> Value {
        self.figures.push(figure.clone());
        json!({
            "figure": self.figures.len() - 1,
            "size": figure.rules().shape().size(),
            "number": number,
            "title": one_line(&card.title),
        })
    }

    fn add_puzzle(&mut self, card: &Card, number: Option<usize>) -> Result<()> {
        let figure = &card.figure;
        let mut puzzle = self.add_grid(figure, card, number);
        puzzle["author"] = one_line(&card.author).into();
        puzzle["source"] = one_line(&card.source).into();
        puzzle["level"] = one_line(&card.level).into();
        puzzle["rules"] = (Words::english().rules_line(figure.rules(), figure.style())).into();
        puzzle["code"] = match &card.link {
            Some(link) => json!({ "index": self.codes.len(), "modules": qr::modules(link)? }),
            None => Value::Null,
        };
        self.codes.extend(card.link.clone());
        self.puzzles.push(puzzle);
        Ok(())
    }
}

fn one_line(text: &Option<String>) -> String {
    let words: Vec<&str> = text.iter().flat_map(|it| it.split_whitespace()).collect();
    words.join(" ")
}

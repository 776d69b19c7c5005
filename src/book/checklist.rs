//! What to enter at the printer, so that it expects the files that it gets.

use super::cover::barcode;
use super::file::Design;
use super::{Book, Summary};
use crate::Result;
use crate::figure::Ink;
use crate::printer::{Binding, INCH, Paper, Printer, Trim};
use crate::prose::capitalised;

type Questions = Vec<(&'static str, String)>;

/// The questions of the printer's form, in its order, each with its answer for this edition.
pub(crate) fn checklist(
    book: &Book,
    summary: &Summary,
    edition: Option<&str>,
) -> Result<Vec<(String, String)>> {
    let design = book.edition(edition)?;
    let questions = match design.printer {
        Printer::Home => at_home(design, summary),
        Printer::Kdp => [
            titles(design),
            at_kdp(design, summary),
            uploads(design, summary),
        ]
        .concat(),
        Printer::Lulu | Printer::Ingram => [
            titles(design),
            elsewhere(design, summary),
            uploads(design, summary),
        ]
        .concat(),
    };
    let answered = questions
        .into_iter()
        .filter(|(_, answer)| !answer.trim().is_empty());
    Ok(answered
        .map(|(question, answer)| (question.into(), answer))
        .collect())
}

/// A printer refuses a book whose listing differs from its cover.
fn titles(design: &Design) -> Questions {
    let imprint = &design.imprint;
    vec![
        ("Title", imprint.title.clone()),
        ("Subtitle", imprint.subtitle.clone()),
        ("Series", imprint.series.clone()),
        (
            "Number in the series",
            if imprint.series.is_empty() {
                String::new()
            } else {
                imprint.volume.clone()
            },
        ),
        ("Author", imprint.author.clone()),
    ]
}

fn isbn(design: &Design) -> String {
    match design.imprint.isbn.as_str() {
        "" => "Take the printer's free one, or enter your own".into(),
        isbn => isbn.into(),
    }
}

fn at_kdp(design: &Design, summary: &Summary) -> Questions {
    let ink_and_paper = match design.paper {
        Paper::White => "Black & white interior with white paper",
        Paper::Cream => "Black & white interior with cream paper",
        Paper::StandardColor => "Standard color interior with white paper",
        Paper::PremiumColor => "Premium color interior with white paper",
    };
    let large_print = if design.large_print {
        "Tick it"
    } else {
        "Leave it unticked"
    };
    vec![
        ("Format", capitalised(design.binding().name())),
        ("Low-content book", "Leave it unticked: KDP does not count puzzle books as that".into()),
        ("Large-print book", large_print.into()),
        ("ISBN", isbn(design)),
        ("Ink and paper type", ink_and_paper.into()),
        ("Trim size", design.trim.in_words()),
        ("Bleed settings", "No bleed".into()),
        ("Page count", summary.pages.to_string()),
("Description, categories, rights, cover finish", "These are yours to choose. No file depends on them".into()),
 ("AI-generated content", "The puzzles come from a search, not from an AI model. Declare any text or picture that does".into()),
    ]
}

fn elsewhere(design: &Design, summary: &Summary) -> Questions {
    let ink = if design.ink == Ink::Black {
        "Black & white"
    } else {
        "Colour"
    };
    let paper = if design.paper == Paper::Cream {
        "Cream"
    } else {
        "White"
    };
    let binding = match design.binding() {
        Binding::Paperback => "Paperback, perfect bound",
        Binding::Hardcover => "Hardcover, case wrap",
        Binding::Coil => "Coil bound",
        Binding::Saddle => "Saddle stitch",
    };
    let bleed = match design.printer.bleed() > 0.0 {
        true => "The pages have theirs already",
        false => "None",
    };
    vec![
        ("ISBN", isbn(design)),
        ("Trim size", design.trim.in_words()),
        ("Interior colour", ink.into()),
        ("Paper", paper.into()),
        ("Binding", binding.into()),
        ("Bleed", bleed.into()),
        ("Page count", summary.pages.to_string()),
    ]
}

fn uploads(design: &Design, summary: &Summary) -> Questions {
    let cover = match summary.spine {
        Some(0.0) => "Upload the cover".into(),
        Some(spine) => format!(
            "Upload the cover. Its spine is {:.3} in wide, for {} pages",
            spine / INCH,
            summary.pages
        ),
        None => "There is none: make it elsewhere".into(),
    };
    let answers = if design.separate_answers {
        "They are in a file of their own, and will not be in the book"
    } else {
        ""
    };
    vec![
        ("Manuscript", "Upload the interior".into()),
        ("Answers", answers.into()),
        ("Cover", cover),
        (
            "Barcode",
            match barcode::digits(design) {
                Some(_) => "The cover has its own. Tick that where you upload it",
                None => "The cover has none, and leaves room for the printer's",
            }
            .into(),
        ),
        (
            "Reading direction",
            if design.is_bound_right {
                "Right to left"
            } else {
                ""
            }
            .into(),
        ),
        (
            "List price",
            design
                .imprint
                .price
                .as_ref()
                .map(|it| it.value.to_string())
                .unwrap_or_default(),
        ),
        (
            "Its terms",
            design.printer.policy().unwrap_or_default().into(),
        ),
        (
            "Before you publish",
            "Page through the printer's preview, and order a proof".into(),
        ),
    ]
}

fn at_home(design: &Design, summary: &Summary) -> Questions {
    const FOLDED: &str = "Both, flipped on the short edge; then fold and staple";
    let (sheet, sides) = match summary.sheets {
        // Two pages of A5 are a millimetre short of the sheet that they are cut from.
        Some(_) if design.trim == Trim::A5 => (Trim::A4, FOLDED),
        Some(_) => (
            Trim::points(2.0 * design.trim.width(), design.trim.height()),
            FOLDED,
        ),
        None if design.classroom => (design.trim, "One"),
        None => (design.trim, "Both, flipped on the long edge"),
    };
    let ink = if design.ink == Ink::Black {
        "Black"
    } else {
        "Colour"
    };
    vec![
        ("Paper size", sheet.in_words()),
        ("Scale", "Actual size, or 100%".into()),
        ("Sides", sides.into()),
        ("Ink", ink.into()),
("Cover", summary.spine.map_or("", |_| "Print it on card, on one side. Unless the printer is borderless, it leaves a white edge").into()),
 ]
}

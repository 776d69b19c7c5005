//! Where the parts of a book start, for someone who leafs through it.

use serde::Serialize;

use super::inputs::Script;
use super::plan::{Part, Section};

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Landmark {
    /// What it is made from, as the keys of the book file: `chapter.0`, `page.2`, `hints`.
    pub key: String,
    title: String,
    pub page: usize,
    /// Whether that is a page of the answers' own file.
    is_apart: bool,
}

pub(super) fn landmarks(script: &Script) -> Vec<Landmark> {
    let (book, plan) = (script.book, &script.plan);
    // The later months of a chapter with dates are told from its first.
    let chapter = |index: usize| {
        let first = book.chapters[index].start;
        let source = book.puzzles[first].source;
        let key = match first > 0 && book.puzzles[first - 1].source == source {
            true => format!("month.{index}"),
            false => format!("chapter.{source}"),
        };
        (key, book.titles[index].clone())
    };
    let named = |key: &str, title: &str| (key.to_owned(), title.to_owned());
    let landmark = |(section, is_apart): (&Section, bool)| {
        let (key, title) = match section.part {
            Part::Title => named("title", "Title page"),
            Part::Contents => named("contents", "Contents"),
            Part::HowToPlay => named("how-to-play", "How to play"),
            Part::Page(index) => match book.design.pages[index].title.as_str() {
                "" if book.design.pages[index].at_back => {
                    named(&format!("page.{index}"), "Your page")
                }
                "" => named(&format!("page.{index}"), "Dedication"),
                title => named(&format!("page.{index}"), title),
            },
            Part::Opener(index) => chapter(index),
            Part::Puzzles(run) => {
                chapter(book.puzzles[script.runs.puzzles[run].puzzles.start].chapter)
            }
            Part::ShortHints | Part::FullHints => named("hints", "Hints"),
            Part::Tiles(_) => named("tiles", "Tiles"),
            Part::Combinations => named("combinations", "Cage combinations"),
            Part::Techniques => named("techniques", "Techniques"),
            Part::AnswersOpener | Part::Answers(_) => named("answers", "Answers"),
        };
        Landmark {
            key,
            title,
            page: section.first,
            is_apart,
        }
    };
    let bound = plan.interior.sections.iter().map(|it| (it, false));
    let apart = plan
        .key
        .iter()
        .flat_map(|it| &it.sections)
        .map(|it| (it, true));
    let mut landmarks: Vec<_> = bound.chain(apart).map(landmark).collect();
    landmarks.dedup_by(|a, b| a.key == b.key);
    if let Some(title) = plan
        .interior
        .sections
        .first()
        .filter(|it| it.part == Part::Title && it.pages > 1)
    {
        let (key, title_words) = named("copyright", "Copyright page");
        landmarks.insert(
            1,
            Landmark {
                key,
                title: title_words,
                page: title.first + title.pages - 1,
                is_apart: false,
            },
        );
    }
    landmarks
}

//! What a shop's page needs: the cover and some pages as pictures, and the book's facts.

use image::codecs::jpeg::JpegEncoder;

use super::file::Design;
use super::{Layout, Summary};
use crate::printer::INCH;
use crate::prose::capitalised;
use crate::render::typeset::Document;
use crate::words::Words;
use crate::{Error, Result};

/// The folder of these files.
pub(crate) const LISTING: &str = "listing/";

/// The heights in pixels of a cover, which is what Amazon asks for, and of a page.
const HEIGHTS: (f64, f64) = (2560.0, 1600.0);
const QUALITY: u8 = 90;

/// The names stay the same from build to build, so that no old picture is left among new ones.
pub(super) fn files(
    design: &Design,
    layout: &Layout,
    summary: &Summary,
) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = vec![("facts.txt", facts(design, layout, summary).into_bytes())];
    match layout.cover.as_ref().zip(layout.wrap) {
        Some((sheet, wrap)) => {
            let sides = sheet.strips(&[wrap.front_x, wrap.back_x], wrap.width);
            files.extend([
                ("front.jpg", jpeg(&sides, 1, HEIGHTS.0)?),
                ("back.jpg", jpeg(&sides, 2, HEIGHTS.0)?),
            ]);
        }
        None => files.push(("front.jpg", jpeg(&layout.interior, 1, HEIGHTS.0)?)),
    }
    let count = summary.puzzles();
    // The last page of puzzles is seldom full, so this takes the one that the last but twelve is on.
    let samples = [
        ("sample-first-puzzles.jpg", 0),
        (
            "sample-later-puzzles.jpg",
            count.saturating_sub(12).max(count / 2),
        ),
        ("sample-answers.jpg", count),
    ];
    for (name, figure) in samples {
        let documents = [&layout.interior].into_iter().chain(&layout.answers);
        let page_in = |document: &Document| {
            document
                .placed()
                .iter()
                .find(|it| it.figure == figure)
                .map(|it| it.page)
        };
        if let Some((document, page)) = documents.filter_map(|it| Some((it, page_in(it)?))).next() {
            files.push((name, jpeg(document, page, HEIGHTS.1)?));
        }
    }
    if let Some(lesson) = layout.landmarks.iter().find(|it| it.key == "how-to-play") {
        files.push((
            "sample-how-to-play.jpg",
            jpeg(&layout.interior, lesson.page, HEIGHTS.1)?,
        ));
    }
    Ok(files
        .into_iter()
        .map(|(name, bytes)| (format!("{LISTING}{name}"), bytes))
        .collect())
}

fn jpeg(document: &Document, page: usize, height: f64) -> Result<Vec<u8>> {
    let pixels = document.pixels(page, INCH * height / document.page_size(page).1)?;
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, QUALITY)
        .encode_image(&pixels)
        .map_err(|why| Error::new(format!("cannot write a JPEG: {why}")))?;
    Ok(file)
}

fn facts(design: &Design, layout: &Layout, summary: &Summary) -> String {
    let imprint = &design.imprint;
    let levels = summary
        .levels
        .iter()
        .map(|(level, count)| format!("{count} {level}"));
    let mut kinds: Vec<String> = Vec::new();
    for figure in &layout.figures[..summary.puzzles()] {
        let kind = figure.rules().to_string()
            + if figure.is_pictured() {
                " with pictures"
            } else {
                ""
            };
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    let yes = |is_so: bool| {
        if is_so {
            "yes".to_owned()
        } else {
            String::new()
        }
    };
    let rows = [
        ("Title", imprint.title.clone()),
        ("Subtitle", imprint.subtitle.clone()),
        ("Series", imprint.series.clone()),
        ("Volume", imprint.volume.clone()),
        ("Author", imprint.author.clone()),
        ("Publisher", imprint.publisher.clone()),
        ("ISBN", imprint.isbn.clone()),
        (
            "Price",
            imprint
                .price
                .as_ref()
                .map(|it| it.value.to_string())
                .unwrap_or_default(),
        ),
        (
            "Language",
            Words::languages()
                .find(|it| it.0 == design.words.language())
                .map_or(design.words.language(), |it| it.1)
                .into(),
        ),
        ("Binding", capitalised(design.binding().name())),
        ("Size", design.trim.in_words()),
        ("Pages", summary.pages.to_string()),
        ("Puzzles", summary.puzzles().to_string()),
        ("Levels", levels.collect::<Vec<_>>().join(", ")),
        ("Kinds", kinds.join("; ")),
        ("Large print", yes(design.large_print)),
        (
            "Hints",
            yes(layout.landmarks.iter().any(|it| it.key == "hints")),
        ),
        (
            "Tiles to cut out",
            yes(layout.landmarks.iter().any(|it| it.key == "tiles")),
        ),
        ("Answers in the book", yes(!design.separate_answers)),
    ];
    let lines = rows
        .iter()
        .filter(|it| !it.1.is_empty())
        .map(|(name, value)| format!("{name}: {}\n", value.replace('\n', " ")));
    let paragraphs = [design.cover.blurb.trim(), design.words.get("promise")]
        .into_iter()
        .filter(|it| !it.is_empty());
    lines
        .chain(paragraphs.map(|it| format!("\n{it}\n")))
        .collect()
}

//! From checked puzzles to LaTeX: which words go where, and what the engine will need.

use std::path::Path;

use super::pages::Credits;
use super::{Checked, Options, Output};
use crate::Code;
use crate::Error;
use crate::error::{Control, phrase};
use crate::figure::Figure;
use crate::model::Entry;
use crate::render::latex::{self, TexFonts};
use crate::render::{self, Caption};

/// The author of a page that has none; the original names itself there too.
const AUTHOR: &str = "sudoku-press";
const FONTS: Control = Control::Setting("fonts");

pub(super) fn tikz(puzzles: &[Checked], options: &Options) -> Output {
    let width = options.width.clone().unwrap_or_default();
    fragments(puzzles, options, |figure| render::tikz(figure, &width))
}

pub(super) fn fragments(
    puzzles: &[Checked],
    options: &Options,
    draw: impl Fn(&Figure) -> String,
) -> Output {
    let fonts = options.fonts();
    let fragment = |puzzle: &Checked| {
        let figure = puzzle.figure(options);
        fonts.grid(draw(&figure), &figure)
    };
    let fragments: Vec<String> = puzzles.iter().map(fragment).collect();
    let tex = fragments.join("\\par\\bigskip\n");
    let engine = tex.contains(r"\fontspec").then(needs_fontspec);
    Output {
        warnings: Vec::from_iter(
            engine.map(|it| it.hint(r"add \usepackage{fontspec} to your document")),
        ),
        ..Output::of(tex)
    }
}

/// `fonts` stands for those of the options.
pub(super) fn document(
    puzzles: &[Checked],
    options: &Options,
    fonts: Option<&impl TexFonts>,
) -> Output {
    let mut warnings = Vec::new();
    let credits = Credits::of_all(puzzles, options, &mut warnings);
    let mut unset = None;
    let mut as_tex = |text: &str, is_tex: bool| {
        unset = unset.take().or_else(|| unsettable(text, fonts));
        match fonts {
            Some(fonts) => fonts.text(text, is_tex),
            None if is_tex => text.to_owned(),
            None => latex::escaped(text),
        }
    };
    let [title, author, date] = [&options.title, &options.author, &options.date]
        .map(|text| text.as_ref().map(|text| as_tex(text, options.raw_text)));
    let page = |(number, (puzzle, credits)): (usize, (&Checked, &Credits))| {
        let mut plain = |text: &str| as_tex(text, false);
        let caption = Caption {
            title: match (title.clone(), credits.title.as_deref().map(&mut plain)) {
                (Some(heading), Some(own)) => format!("{heading}: {own}"),
                (None, Some(own)) => own,
                (heading, None) => {
                    match heading.unwrap_or_else(|| plain(file_title(&puzzle.entry))) {
                        heading if puzzles.len() == 1 => heading,
                        heading if heading.is_empty() => number.to_string(),
                        heading => format!("{heading} ({number})"),
                    }
                }
            },
            author: (credits.author.as_deref().map(&mut plain))
                .or(author.clone())
                .unwrap_or_else(|| plain(AUTHOR)),
            date: date.clone().unwrap_or_else(|| plain(&options.today)),
            note: plain(&credits.note()),
        };
        (puzzle.figure(options), caption)
    };
    let pages: Vec<_> = (1..).zip(puzzles.iter().zip(&credits)).map(page).collect();
    warnings.extend(backslash(options).into_iter().chain(unset));
    warnings.extend(fonts.map(|_| needs_fontspec()));
    Output {
        warnings,
        ..Output::of(latex::document(&pages, fonts))
    }
}

/// The original's default title, the name of the file, less any absolute path.
fn file_title(entry: &Entry) -> &str {
    let name = entry.place.as_ref().map_or("", |place| &place.file);
    match Path::new(name) {
        // Such as `<stdin>`.
        _ if name.starts_with('<') && name.ends_with('>') => "",
        path if path.has_root() => path
            .file_name()
            .and_then(|name| name.to_str())
            .unwrap_or_default(),
        _ => name,
    }
}

fn needs_fontspec() -> Error {
    Error::of(
        Code::Inapplicable,
        phrase!["pdflatex cannot use the font of ", FONTS],
    )
    .hint("install the font, and compile with lualatex or xelatex")
}

fn backslash(options: &Options) -> Option<Error> {
    let chosen = [&options.title, &options.author, &options.date];
    let mut chosen = chosen.into_iter().flatten();
    let text = chosen.find(|text| text.contains('\\') && !options.raw_text)?;
    let message = format!("the backslash in `{text}` will be printed as it is");
    Some(Error::new(message).advise(phrase![
        "add ",
        Control::Setting("raw_text"),
        " if it is meant as TeX"
    ]))
}

/// The warning for a text that the page will not print rightly.
fn unsettable(text: &str, fonts: Option<&impl TexFonts>) -> Option<Error> {
    let character = latex::beyond_pdflatex(text)?;
    let code = u32::from(character);
    let warning = match fonts {
        None => {
            Error::new(format!("pdflatex cannot set `{character}` (U+{code:04X})")).advise(phrase![
                "name a font that has it with ",
                FONTS,
                ", and compile with lualatex"
            ])
        }
        Some(fonts) if !fonts.has(text) => Error::of(
            Code::Other,
            phrase!["no one font of ", FONTS, format!(" has all of `{text}`")],
        )
        .hint("name one that has"),
        Some(_) if latex::needs_shaping(text) => Error::new(format!(
            "this LaTeX page will not order and join the letters of `{text}`"
        ))
        .hint("set up its language with babel"),
        Some(_) => return None,
    };
    Some(warning.advise(phrase![
        "or let ",
        Control::Command("convert to pdf"),
        " make the page"
    ]))
}

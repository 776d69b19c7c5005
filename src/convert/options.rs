//! The settings of a conversion, and the targets that each applies to.

use std::borrow::Cow;

use super::{Target, pages};
use crate::error::{Control, Phrase, phrase};
use crate::figure::{Ink, LabelLanguage, PictureSet, Style, Symbols};
use crate::format::Format;
use crate::model::Shape;
use crate::page::{self, PaperSize};
use crate::render::Width;
use crate::render::typeset::Fonts;
use crate::words::Words;
use crate::{Code, Error, Result};

/// What `convert`'s flags of the same names say. A setting that the target cannot honour is an
/// error, so each is `None` or `false` until it is chosen.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The title, in place of a lone puzzle's own. An empty one drops the puzzles' own.
    pub title: Option<String>,
    /// The author, likewise.
    pub author: Option<String>,
    /// The date to print; empty for none.
    pub date: Option<String>,
    /// The date of a PDF or LaTeX page for which none is chosen. The library never reads the clock.
    pub today: String,
    /// Takes any puzzle, proven or not, and marks every drawing as a draft.
    pub draft: bool,
    /// Leaves the givens out, which makes a sheet to fill in.
    pub blank: bool,
    /// Draws the answer in place of the puzzle, or stores it in a puzzle file.
    pub solution: bool,
    /// Colour by default.
    pub ink: Option<Ink>,
    /// Digits by default.
    pub symbols: Option<Symbols>,
    /// A4 by default.
    pub paper: Option<PaperSize>,
    /// The puzzles on a page: 1 (the default), 2, 4, 6, 9 or 12.
    pub per_page: Option<usize>,
    /// Adds pages of answers.
    pub answers: bool,
    /// Makes a second PDF of the answers, [`Output::key`](super::Output::key).
    pub key: bool,
    /// Adds a line for a name and a date.
    pub name_line: bool,
    /// Adds a code that opens each puzzle in SudokuPad.
    pub qr: bool,
    /// Draws the grid and nothing else.
    pub bare: bool,
    /// The width of a picture or a bare PDF.
    pub width: Option<Width>,
    /// The resolution of a PNG; 300 by default.
    pub dpi: Option<u32>,
    /// Writes LaTeX to `\input`, not a document.
    pub fragment: bool,
    /// Fonts to use before the built-in one.
    pub fonts: Option<Fonts>,
    /// Passes `title`, `author` and `date` to LaTeX as they are.
    pub raw_text: bool,
    /// The user's own pictures, in the place of `symbols`.
    pub pictures: Option<PictureSet>,
    /// Whether a picture sudoku has tiles to cut out. By default it has, up to 6x6.
    pub tiles: Option<bool>,
    /// The code of the language of a page's own words; `en` by default.
    pub language: Option<String>,
}

/// A setting by the name of its field, and whether it is chosen.
type ChosenSetting = (&'static str, bool);

impl Options {
    pub(super) fn style(&self) -> Style {
        Style {
            ink: self.ink.unwrap_or_default(),
            symbols: self.symbols.unwrap_or_default(),
            language: LabelLanguage::of(self.words().language()),
            ..Style::default()
        }
    }

    /// The options must have passed their check.
    pub(super) fn words(&self) -> Cow<'static, Words> {
        let named = self
            .language
            .as_deref()
            .and_then(|it| Words::named(it).ok());
        named.map_or(Cow::Borrowed(Words::english()), Cow::Owned)
    }

    /// Refuses a size that there are too few pictures for.
    pub(super) fn check_symbols(&self, shape: Shape) -> Result<()> {
        self.style().symbols.check(self.pictures.as_ref(), shape)
    }

    pub(super) fn fonts(&self) -> Fonts {
        self.fonts.clone().unwrap_or_default()
    }

    /// Refuses all that no puzzle can mend: settings that contradict each other or that `target`
    /// would have to ignore, and words that the fonts lack or the page cannot hold.
    pub fn check(&self, target: Target) -> Result<()> {
        self.check_for(target, None)
    }

    /// The same, and a page that is too small for puzzles of this `shape`, if that is known.
    pub(crate) fn check_for(&self, target: Target, shape: Option<Shape>) -> Result<()> {
        self.check_settings(target)?;
        shape.map_or(Ok(()), |it| self.check_symbols(it))?;
        pages::rehearse(target, shape, self)
    }

    /// The part of [`Self::check`] that typesets nothing.
    pub(super) fn check_settings(&self, target: Target) -> Result<()> {
        self.check_scopes(target)?;
        self.per_page.map_or(Ok(()), page::check_per_page)?;
        self.language.as_deref().map(Words::named).transpose()?;
        let answers = [("answers", self.answers), ("key", self.key)];
        for (one, others) in [
            (("solution", self.solution), &answers[..]),
            (("blank", self.blank), &answers[..]),
            (("blank", self.blank), &[("solution", self.solution)]),
        ] {
            if let (Some(one), Some(other)) = (first_given(&[one]), first_given(others)) {
                return Err(Error::of(
                    Code::Inapplicable,
                    phrase![
                        Control::Setting(one),
                        " and ",
                        Control::Setting(other),
                        " do not go together"
                    ],
                )
                .of_key(one)
                .with("other", other)
                .hint("leave one of them out"));
            }
        }
        match &self.width {
            Some(width) if width.points().is_none() && target != Target::Tikz => {
                Err(Error::new(format!("only TeX knows how wide `{width}` is"))
                    .coded(Code::BadValue)
                    .of_key("width")
                    .advise(phrase![
                        "give a length such as 60mm, or use ",
                        Control::Choice("target", "tikz".into())
                    ]))
            }
            _ => Ok(()),
        }
    }

    fn check_scopes(&self, target: Target) -> Result<()> {
        let is_page = target == Target::Pdf && !self.bare;
        let is_tex_page = target == Target::Tex && !self.fragment;
        let is_picture = matches!(target, Target::Svg | Target::Png);
        let has_caption = is_page || is_tex_page || (is_picture && !self.bare);
        let file_holds =
            |holds: fn(Format) -> bool| matches!(target, Target::File(it) if holds(it));
        // An empty text asks for nothing, which every format can do.
        let has = |text: &Option<String>| text.as_ref().is_some_and(|text| !text.is_empty());

        let (bare, fragment) = (|| Control::Setting("bare"), || Control::Setting("fragment"));
        let captioned = phrase![
            "pdf, tex, svg and png, without ",
            bare(),
            " or ",
            fragment()
        ];
        let named = captioned
            .clone()
            .then(", and to puzzle files that have a place for it");
        let page_flags = [
            ("paper", self.paper.is_some()),
            ("per_page", self.per_page.is_some()),
            ("answers", self.answers),
            ("key", self.key),
            ("name_line", self.name_line),
            ("qr", self.qr),
            ("tiles", self.tiles.is_some()),
        ];
        let style_flags = [
            ("ink", self.ink.is_some()),
            ("symbols", self.symbols.is_some()),
            ("fonts", self.fonts.is_some()),
        ];
        let has_width =
            is_picture || target == Target::Tikz || (target == Target::Pdf && self.bare);
        let scopes: [(&[ChosenSetting], bool, Phrase); 12] = [
            (
                &[("pictures", self.pictures.is_some())],
                is_picture || target == Target::Pdf,
                "pdf, svg and png; the built-in pictures go into LaTeX too".into(),
            ),
            (
                &[("bare", self.bare)],
                is_picture || target == Target::Pdf,
                "pdf, svg and png".into(),
            ),
            (
                &[("fragment", self.fragment)],
                matches!(target, Target::Tex | Target::Tikz),
                "tex".into(),
            ),
            (
                &[("title", has(&self.title))],
                has_caption || file_holds(Format::holds_title),
                named.clone(),
            ),
            (
                &[("author", has(&self.author))],
                has_caption || file_holds(Format::holds_title),
                named.clone(),
            ),
            (
                &[
                    ("date", has(&self.date)),
                    ("language", self.language.is_some()),
                ],
                has_caption,
                captioned,
            ),
            (
                &[("solution", self.solution)],
                target.is_drawn() || file_holds(Format::holds_solution),
                phrase![
                    "every drawing, and to puzzle files that have a place for it; ",
                    Control::Command("solve"),
                    " prints solutions as text"
                ],
            ),
            (
                &style_flags,
                target.is_drawn(),
                "pdf, tex, tikz, svg and png".into(),
            ),
            (&page_flags, is_page, phrase!["pdf without ", bare()]),
            (
                &[("width", self.width.is_some())],
                has_width,
                phrase!["tikz, svg, png, and pdf with ", bare()],
            ),
            (
                &[("dpi", self.dpi.is_some())],
                target == Target::Png,
                "png".into(),
            ),
            (
                &[("raw_text", self.raw_text)],
                is_tex_page,
                phrase!["tex without ", fragment()],
            ),
        ];
        for (flags, applies, scope) in scopes {
            if let Some(flag) = first_given(flags).filter(|_| !applies) {
                let form = first_given(&[("bare", self.bare), ("fragment", self.fragment)]);
                let mut message = phrase![
                    Control::Setting(flag),
                    format!(" does not apply to {target}")
                ];
                if let Some(form) = form.filter(|&form| form != flag) {
                    message = phrase![message, " with ", Control::Setting(form)];
                }
                let error = Error::of(Code::Inapplicable, message)
                    .of_key(flag)
                    .with("target", target);
                return Err(error.advise(phrase!["it applies to ", scope]));
            }
        }
        Ok(())
    }
}

fn first_given(flags: &[ChosenSetting]) -> Option<&'static str> {
    flags
        .iter()
        .find(|(_, given)| *given)
        .map(|&(name, _)| name)
}

//! One day of a run: the making of its two files. They depend on that day and the one
//! before it, and on nothing else of the run.

use jiff::civil::{Date, date};

use super::{ColumnFormat, ColumnOptions, inches_and_millimetres};
use crate::book::assets::{fonts, symbol_pictures};
use crate::book::calendar::{DateRange, written};
use crate::book::choose::ChosenPuzzle;
use crate::book::file::Design;
use crate::book::table::Spot;
use crate::book::{Book, Files, read_back};
use crate::figure::{Figure, Ink, PictureSet, Style};
use crate::logic::Level;
use crate::model::RuleSet;
use crate::page::{ColumnFrame, Typefaces};
use crate::printer::INCH;
use crate::render::typeset::{Document, Fonts, Navigation, as_pdf_x, without_ink_profiles};
use crate::render::{Clipping, ClippingPress, clipping_svg};
use crate::solve::Proven;
use crate::{Code, Error, Result, Unwatched};

/// That of a broadsheet's page, and then some.
const GREATEST_WIDTH: f64 = 20.0 * INCH;
/// The smallest type in a grid, and the same in large print.
const LEAST_TYPE: (f64, f64) = (5.0, 18.0);

/// Files by their names, and the warnings of their making.
type IssueFiles = (Vec<(String, Vec<u8>)>, Vec<Error>);

pub(super) struct Issue<'a> {
    pub date: Date,
    pub puzzle: &'a ChosenPuzzle,
    pub previous: Option<(Date, &'a ChosenPuzzle)>,
}

impl<'a> Issue<'a> {
    /// The days of all chapters, in the order of the calendar.
    pub(super) fn all(puzzles: &'a [ChosenPuzzle]) -> Vec<Self> {
        let mut days: Vec<_> = puzzles
            .iter()
            .filter_map(|it| Some((it.date?, it)))
            .collect();
        days.sort_by_key(|it| it.0);
        let before = [None].into_iter().chain(days.iter().copied().map(Some));
        days.iter()
            .zip(before)
            .map(|(&(date, puzzle), previous)| Self {
                date,
                puzzle,
                previous,
            })
            .collect()
    }
}

pub(super) struct IssueSetter<'a> {
    pub design: &'a Design,
    pub format: ColumnFormat,
    pub width: f64,
    /// That of the column and that of the solution, each with its line unless it was chosen elsewhere.
    widths: [(f64, Option<&'a Spot>); 2],
    is_pdf_x: bool,
    fonts: Fonts,
    faces: Typefaces,
    pictures: Vec<Option<PictureSet>>,
}

impl<'a> IssueSetter<'a> {
    pub(super) fn new(book: &'a Book, files: &dyn Files, options: &ColumnOptions) -> Result<Self> {
        let design = book.edition(options.book.edition.as_deref())?;
        let (column, fonts) = (&design.column, fonts(design, files)?);
        let width = options
            .width
            .map_or((column.width.value, Some(&column.width.spot)), |it| {
                (it, None)
            });
        let format = options.format.unwrap_or(column.format);
        if options.pdfx && format != ColumnFormat::Pdf {
            return Err(Error::of(
                Code::BadValue,
                format!("only a PDF can be PDF/X, and these files are {format}"),
            )
            .of_key("pdfx"));
        }
        Ok(Self {
            design,
            format,
            width: width.0,
            widths: [
                width,
                column
                    .solution_width
                    .as_ref()
                    .map_or(width, |it| (it.value, Some(&it.spot))),
            ],
            is_pdf_x: format == ColumnFormat::Pdf && (options.pdfx || design.wants_pdf_x()),
            faces: Typefaces::new(&fonts),
            pictures: symbol_pictures(&design.chapters, files)?,
            fonts,
        })
    }

    pub(super) fn style(&self, puzzle: &ChosenPuzzle) -> Style {
        let style = self.design.chapters[puzzle.chapter].style;
        Style {
            ink: if self.format == ColumnFormat::Pdf {
                Ink::Black
            } else {
                style.ink
            },
            ..style
        }
    }

    pub(super) fn figure(
        &self,
        kind: fn(&Proven, Style) -> Figure,
        puzzle: &ChosenPuzzle,
    ) -> Figure {
        kind(&puzzle.proven, self.style(puzzle)).dressed(self.pictures[puzzle.chapter].as_ref())
    }

    /// That of the columns, and that of the solutions.
    fn frames(&self) -> [ColumnFrame<'_>; 2] {
        let (design, words) = (self.design, &self.design.words);
        // Every weekday of every month, with two digits to its day.
        let year = DateRange {
            first: date(2028, 1, 1),
            last: date(2028, 12, 31),
        };
        let dates = year
            .days()
            .filter(|it| design.column.has_date && (22..29).contains(&it.day()));
        let dates: Vec<_> = dates.map(|it| written(words, "day-in-full", it)).collect();
        let levels: Vec<_> = Level::ALL.iter().map(|it| words.get(it.name())).collect();
        let sizes = (
            design.type_size,
            if design.large_print {
                LEAST_TYPE.1
            } else {
                LEAST_TYPE.0
            },
        );
        [
            (self.widths[0].0, &levels[..]),
            (self.widths[1].0, &[words.get("day-solution")]),
        ]
        .map(|(width, labels)| ColumnFrame::new(&self.faces, width, sizes, &dates, labels))
    }

    /// Refuses a width, or symbols, that some day's grids cannot have.
    pub(super) fn check<'i>(
        &self,
        issues: impl Iterator<Item = &'i Issue<'i>> + Clone,
    ) -> Result<()> {
        let made: Vec<_> = issues.clone().map(|it| it.date).collect();
        let shown = issues.flat_map(|it| it.previous.into_iter().chain([(it.date, it.puzzle)]));
        for (_, it) in shown.clone() {
            let look = &self.design.chapters[it.chapter];
            let checked = look.style.symbols.check(
                self.pictures[it.chapter].as_ref(),
                it.proven.puzzle().shape(),
            );
            checked.map_err(|error| look.symbols_spot.blame(error))?;
        }
        for ((frame, (width, spot)), kind) in self
            .frames()
            .iter()
            .zip(self.widths)
            .zip([Figure::puzzle, Figure::answer])
        {
            let needs = shown
                .clone()
                .map(|(date, it)| (frame.least_width(&self.figure(kind, it)), date, it));
            let error = match needs.reduce(|most, it| if it.0 > most.0 { it } else { most }) {
                _ if !(0.0..=GREATEST_WIDTH).contains(&width) => Error::new(format!(
                    "no column is {} wide",
                    inches_and_millimetres(width)
                ))
                .hint(format!(
                    "the widest is {}",
                    inches_and_millimetres(GREATEST_WIDTH)
                )),
                Some((least, date, it)) if width < least - 0.01 => {
                    let (rules, least) = (
                        it.proven.puzzle().rules(),
                        (least / INCH * 20.0 - 0.001).ceil() / 20.0 * INCH,
                    );
                    let why = match made.contains(&date) {
                        true => "",
                        false => ", because the next issue shows its solution",
                    };
                    Error::new(format!(
                        "a width of {} is too small to read the {rules} puzzle of {date}",
                        inches_and_millimetres(width)
                    ))
                    .hint(format!("it needs {}{why}", inches_and_millimetres(least)))
                }
                _ => continue,
            };
            let error = error.coded(Code::DoesNotFit);
            return Err(match spot {
                Some(spot) => spot.blame(error),
                None => error.of_key("width"),
            });
        }
        Ok(())
    }

    /// What the words of the run lack.
    pub(super) fn warnings(&self, issues: &[&Issue]) -> Vec<Error> {
        let rules = issues
            .iter()
            .flat_map(|it| it.puzzle.proven.puzzle().rules().set().iter());
        let rules: RuleSet = rules.collect();
        let lacking = rules
            .labelled()
            .filter_map(|it| self.design.words.warning_of_rule(it));
        self.design
            .words_warning
            .clone()
            .into_iter()
            .chain(lacking)
            .collect()
    }

    /// The names of the day's two files.
    pub(super) fn names(&self, issue: &Issue) -> [String; 2] {
        ["", "-solution"].map(|end| format!("{}{end}.{}", issue.date, self.format))
    }

    fn press(&self, frame: &ColumnFrame) -> ClippingPress<'_> {
        ClippingPress {
            fonts: &self.fonts,
            least: frame.least,
            language: self.design.words.language(),
            author: &self.design.imprint.author,
            is_for_press: self.format == ColumnFormat::Pdf,
        }
    }

    pub(super) fn sample(&self, issue: &Issue) -> Result<Option<Document>> {
        let ([frame, _], mut figures) = (self.frames(), Vec::new());
        let [content, _] = self.contents(issue, &mut figures);
        let pages = self
            .press(&frame)
            .typeset(&[frame.arrange(&content, &figures)], &figures);
        Ok(pages
            .map_err(|it| self.design.blame(it, &self.fonts, None))?
            .pop())
    }

    /// Whatever the format, each page is read back as a PDF if `audit` asks for that.
    pub(super) fn files(&self, issues: &[&Issue], audit: bool) -> Result<IssueFiles> {
        let (frames, mut figures) = (self.frames(), Vec::new());
        let (mut clippings, mut labels) = (Vec::<Clipping>::new(), Vec::new());
        for issue in issues {
            for ((content, frame), name) in self
                .contents(issue, &mut figures)
                .iter()
                .zip(&frames)
                .zip(self.names(issue))
            {
                clippings.push(frame.arrange(content, &figures));
                labels.push((name, issue.date, self.in_words(issue, content, &figures)));
            }
        }
        let press = self.press(&frames[0]);
        let pages = press
            .typeset(&clippings, &figures)
            .map_err(|it| self.design.blame(it, &self.fonts, None))?;
        let warnings = pages
            .first()
            .map(|it| it.warnings().to_vec())
            .unwrap_or_default();
        let mut files = Vec::new();
        for ((mut page, clipping), (name, date, (title, text))) in
            pages.into_iter().zip(&clippings).zip(labels)
        {
            page.entitle(&title);
            let pdf = (audit || press.is_for_press)
                .then(|| self.pdf(&mut page, date))
                .transpose()?
                .unwrap_or_default();
            if audit {
                let scan =
                    read_back::verify(&name, pdf.clone(), page.placed(), &figures, &Unwatched)?;
                if let Some(fault) = scan.pdf_x_faults.iter().flatten().next() {
                    return Err(Error::failed(
                        Code::ReadBack,
                        format!("{name} cannot be PDF/X: it {fault}"),
                    ));
                }
            }
            files.push((
                name,
                match self.format {
                    ColumnFormat::Pdf => pdf,
                    ColumnFormat::Svg => {
                        clipping_svg(clipping, &page, &figures, &press, (&title, &text)).into()
                    }
                    ColumnFormat::Png => page.described_png(
                        self.design.column.dpi.into(),
                        &[("Title", &title), ("Description", &text)],
                    )?,
                },
            ));
        }
        Ok((files, warnings))
    }

    fn pdf(&self, page: &mut Document, date: Date) -> Result<Vec<u8>> {
        let has_pictures = self.format == ColumnFormat::Pdf && page.has_pictures();
        if has_pictures {
            page.flatten_pictures(Ink::Black);
        }
        match (self.is_pdf_x, has_pictures) {
            (true, _) => as_pdf_x(&page.oldest_pdf()?, &date.to_string()),
            (false, true) => without_ink_profiles(&page.pdf(Navigation::None)?),
            (false, false) => page.pdf(Navigation::None),
        }
    }
}

//! Every key of the book file, described once: its help, type, name, group, default and field.

use std::ops::RangeInclusive;

use super::field::Panel::*;
use super::key::Usual::{Depends, Nothing, Value};
use super::key::{Group, Key, KeyInfo, KeySection, Type, ValueForm, section};
use super::types::*;
use super::{Hints, PUZZLE_LIMIT};
use crate::book::calendar::DateRange;
use crate::book::colors::CoverColors;
use crate::book::column::ColumnFormat;
use crate::book::table::{Node, Reference, Table};
use crate::figure::{Ink, LineWeight, Shading, Symbols};
use crate::generate::{Goal, Method, Symmetry};
use crate::logic::{Level, Rating, Technique};
use crate::model::{Rule, Shape};
use crate::page::{LabelSide, LevelMark, Theme};
use crate::printer::{Binding, Paper, Price, Printer, Trim};

const PICTURES: &str = ".png,.jpg,.jpeg,.gif,.webp,.svg,.pdf";

/// The keys above the first line in brackets.
pub(crate) mod book {
    use super::*;

    section! {
        /// A book file whose keys this one starts from.
        EXTENDS: Reference = "extends", Whole, [FILE], Nothing,
            Series.has("Series file").of(".toml").help("Only for a series that was made on the command line: the file of its shared settings.");
        /// A whole number that decides the puzzles of the first build.
        SEED: u64 = "seed", Whole, [whole!(0_u64, u64::MAX)], Depends("drawn at the first build"),
            Series.has("Seed").help("Another number draws other puzzles. Protected ones stay.");
        /// Names or patterns of other locks, or of puzzle files, whose puzzles and answers stay out.
        AVOID: Reference = "avoid", Whole, list of [FILE], Nothing,
            Series.has("Keep out the puzzles of").help("No puzzle or answer of these comes into this book, even in disguise.");
        /// The chapters, in order. Each has a `count` of puzzles to generate, `dates`, or `files`.
        CHAPTER: Table = "chapter", Whole, list of [table!(ValueForm::Table(|| chapter::ALL))], Nothing,
            Chapters.has("Chapters").help("");
        /// Other forms of the book with the same puzzles, each under its name.
        EDITION: Table = "edition", Whole, [table!(ValueForm::Editions)], Nothing,
            Editions.has("Editions").help("The same puzzles in another form, such as large print.");

        /// On the title page, the cover and the spine.
        TITLE: String = "title", Imprint, [FILLED_TEXT], Nothing,
            Start.has("Title");
        /// For the top of the pages, if the title is too long for that.
        SHORT_TITLE: String = "short-title", Imprint, [FILLED_TEXT], Depends("the title"),
            Setting.has("Short title");
        /// On the title page and the cover.
        SUBTITLE: String = "subtitle", Imprint, [TEXT], Nothing,
            Start.has("Subtitle");
        /// On the title page, the cover and the spine.
        AUTHOR: String = "author", Imprint, [TEXT], Nothing,
            Start.has("Author");
        /// On the title page, the cover and the spine.
        SERIES: String = "series", Imprint, [TEXT], Nothing,
            Series.has("Series");
        /// A number or a name. Each volume draws other puzzles from the same seed.
        VOLUME: String = "volume", Imprint, [SPELLED], Nothing,
            Series.has("Volume").help("A number or a name. Each volume has other puzzles.");
        /// On the title page and the copyright page.
        PUBLISHER: String = "publisher", Imprint, [TEXT], Nothing,
            Rights.has("Publisher");
        /// `en`, `de`, `fr`, `es`, `it`, `nl`, `pt` or `ja`, or the code of a language that `[words]` translates into.
        LANGUAGE: String = "language", Imprint, [LANGUAGE_CODE], Value("\"en\""),
            Language.has("Language").help("All but English are model-translated. For another language, give its code, such as \"pl\", and translate the words below.");
        /// 13 or 10 digits. A wrong check digit gives a warning.
        ISBN: String = "isbn", Imprint, [SPELLED], Nothing,
            Rights.has("ISBN").help("13 or 10 digits. KDP and Lulu can give you one.");
        /// The list price, such as 12.99 or "£7.99". It gives the royalty at KDP, and with an ISBN the barcode.
        PRICE: Price = "price", Imprint, [AMOUNT], Nothing,
            Rights.has("Price").help("Such as 12.99, in US dollars, or £7.99. It gives the royalty at KDP, and with an ISBN the barcode.");
        /// A day such as 2027-03-31, or a year. It gives the year of the copyright.
        DATE: String = "date", Imprint, [YEAR_OR_DAY], Depends("the day that the book was started"),
            Rights.has("Date");
        /// The whole copyright line.
        COPYRIGHT: String = "copyright", Imprint, [TEXT], Depends("© year author"),
            Rights.has("Copyright line").or_blank();
        /// The paragraph below the copyright line.
        NOTICE: String = "notice", Imprint, [PARAGRAPHS], Depends("All rights reserved..."),
            Rights.has("Notice").or_blank();
        /// A font file, or a list of them. Noto Sans supplies what they lack.
        FONT: Reference = "font", Imprint, list of [FILE], Depends("the theme's"),
            Setting.has("Fonts").of(".ttf,.otf,.ttc").help("Add the regular and the bold file. Noto Sans supplies what they lack.");

        /// Who prints the book. Its rules decide margins, page counts and the cover.
        PRINTER: Printer = "printer", Print, [one_of!(Printer)], Value("\"home\""),
            Start.has("Printer");
        /// The size of a page, such as 6x9in, 148x210mm or a5.
        TRIM: Trim = "trim", Print, [PAGE_SIZE], Depends("a4 at home, 6x9in at a printer"),
            Start.has("Page size");
        /// The design of the pages and the cover.
        THEME: Theme = "theme", Print, [one_of!(Theme)], Value("\"classic\""),
            Look.has("Theme").pictured().help("");
        /// Nothing on the pages is set in type under 18 pt.
        LARGE_PRINT: bool = "large-print", Print, [FLAG], Depends("only in the calm theme"),
            Look.has("Large print");
        /// The fewest pages: small margins and type, full pages, and no page to open a chapter.
        COMPACT: bool = "compact", Print, [FLAG], Value("false"),
            Look.has("Fewest pages").help("Small margins and type, and full pages. A copy then costs less to print.");
        /// How the book is bound. One that names it is refused outside that binding's limits.
        BINDING: Binding = "binding", Print, [one_of!(Binding)], Depends("paperback"),
            Stock.has("Binding");
        /// The side of the binding, seen from the front.
        BOUND_ON: bool = "bound-on", Print, [either!("left", "right")], Depends("right for a right-to-left language with a theme or binding, else left"),
            Stock.has("Bound on the");
        /// Write the files as PDF/X-1a:2001. If that is asked for and cannot be done, the book is refused.
        PDFX: bool = "pdfx", Print, [FLAG], Depends("at IngramSpark, where it can be done"),
            Stock.has("PDF/X").help("The kind of PDF that IngramSpark and many presses ask for.");
        /// A section of hints: "full" for steps in words with pictures, true for a line or two each.
        HINTS: Hints = "hints", Print, [KIND_OF_HINTS], Value("false"),
            Look.has("Hints").pictured().help("A section before the answers, for readers who are stuck.");
        /// The paper, which decides the width of the spine.
        PAPER: Paper = "paper", Print, [one_of!(Paper)], Value("\"white\""),
            Stock.has("Paper");
        /// Colour, or black with greys and shapes in place of colours.
        INK: Ink = "ink", Print, [one_of!(Ink, "colour")], Depends("color at home, else black"),
            Stock.has("Ink").pictured();
        /// The puzzles on a page, for chapters that do not say.
        PER_PAGE: usize = "per-page", Print, [PUZZLES_ON_A_PAGE], Depends("two, if that leaves room to write"),
            Look.has("Puzzles a page").pictured().help("");
        /// The answers on a page, as far as the least type size allows.
        ANSWERS_PER_PAGE: usize = "answers-per-page", Print, [whole!(1_usize, 42_usize)], Depends("as many as are easy to read"),
            Setting.has("Answers a page");
        /// In a book with killers, a table of the sets of digits that make each sum.
        COMBINATIONS: bool = "combinations", Print, [FLAG], Value("false"), Setting.has("Table of cage combinations");
        /// A code beside each puzzle that opens it in SudokuPad.
        QR: bool = "qr", Print, [FLAG], Value("false"),
            Setting.has("QR codes");
        /// Pair the pages for folding and stapling, at home only.
        BOOKLET: bool = "booklet", Print, [FLAG], Value("false"),
            Stock.has("Booklet");
        /// The size of running text, 8.5pt to 36pt. Labels and headings follow it.
        TYPE_SIZE: f64 = "type-size", Print, [POINT_SIZE], Depends("10pt at a width of 6 in"),
            Setting.has("Type size");
        /// Loose sheets with a heading, and no opening pages.
        CLASSROOM: bool = "classroom", Print, [FLAG], Value("false"),
            School.has("Classroom sheets");
        /// The title page, the copyright page, the contents and "How to play".
        FRONT_MATTER: bool = "front-matter", Print, [FLAG], Depends("true, but not for a classroom"),
            Setting.has("Opening pages");
        /// Lines for a name and the date on each page of puzzles.
        NAME_LINE: bool = "name-line", Print, [FLAG], Depends("only for a classroom"),
            School.has("Line for name and date");
        /// A line of rules on each page of puzzles.
        RULES_LINE: bool = "rules-line", Print, [FLAG], Depends("only for a classroom"),
            School.has("Line of rules");
        /// What stands for the digits, for chapters that do not say: a set, or a list of picture files.
        SYMBOLS: (Symbols, Vec<Reference>) = "symbols", Print, [SYMBOL_SET], Value("\"digits\""),
            Pictures.has("Symbols").pictured().of(PICTURES).help("What stands for the digits. For your own pictures, add one for each digit.");
        /// Pages of tiles to cut out, one for each empty cell of a picture sudoku.
        TILES: bool = "tiles", Print, [FLAG], Depends("up to 6x6"),
            Pictures.has("Tiles to cut out");
        /// Whether hints and answers are at the back, or in a file of their own.
        ANSWERS: bool = "answers", Print, [either!("back", "separate")], Depends("back, but separate for a classroom"),
            Setting.has("Answers");

        /// The margins. Less than the printer's is refused.
        MARGINS: Table = "margins", Parts, [table!(ValueForm::Table(|| margins::ALL))], Depends("by trim and page count"),
            Stock.has("Margins");
        /// Changes to the theme.
        STYLE: Table = "style", Parts, [table!(ValueForm::Table(|| style::ALL))], Nothing,
            Styling.has("Style");
        /// Words in place of the book's own.
        WORDS: Table = "words", Parts, [table!(ValueForm::Words)], Nothing,
            Language.has("Words");
        /// The main file of your own template for the interior.
        TEMPLATE: Reference = "template", Parts, [FILE], Depends("built in"),
            Setting.has("Template for the pages").of(".typ");
        /// The cover. At home, a book has one if it has this table or a `binding`.
        COVER: Table = "cover", Parts, [table!(ValueForm::Table(|| cover::ALL))], Nothing,
            Wrapper.has("Cover");
        /// How each day of the chapters with `dates` looks in a paper.
        COLUMN: Table = "column", Parts, [table!(ValueForm::Table(|| column::ALL))], Nothing,
            Newspaper.has("Column");
        /// Pages of your own, at the front or at the back.
        PAGE: Table = "page", Parts, list of [table!(ValueForm::Table(|| page::ALL))], Nothing,
            OwnPages.has("Pages");
    }
}

pub(crate) mod chapter {
    use super::*;

    section! {
        /// A name by which the lock knows the chapter.
        ID: String = "id", Identity, [SPELLED], Nothing,
            Search.has("Identifier");
        /// On its opening page and in the contents.
        TITLE: String = "title", Look, [TEXT], Depends("its level, or its number"),
            Start.has("Title");
        /// Words for its opening page.
        OPENING: String = "text", Look, [PARAGRAPHS], Nothing,
            Opening.has("Words for its first page").help("");
        /// How many puzzles to generate.
        COUNT: usize = "count", Generating, [whole!(1_usize, PUZZLE_LIMIT)], Nothing,
            Start.has("Puzzles");
        /// A puzzle for each of these days, in place of a `count`: "2027-01-01..2027-12-31", a month or a year.
        DATES: Vec<DateRange> = "dates", Generating, list of [DATE_RANGES], Nothing,
            Start.has("Dates").help("Such as 2027-01-01..2027-03-31, or 2027-01 for a month, or 2027.");
        /// The weekdays that have a puzzle.
        DAYS: usize = "days", Generating, list of [WEEKDAY], Depends("all"),
            Start.has("Only on these weekdays");
        /// Days, or ranges of them, that have no puzzle.
        EXCEPT: Vec<DateRange> = "except", Generating, list of [DATE_RANGES], Nothing,
            Start.has("Dates to leave out").help("Days or ranges, between commas.");
        /// The level to generate. With `files`, a claim that each puzzle must meet.
        LEVEL: Level = "level", Puzzles, [one_of!(Level)], Depends("any"),
            Start.has("Level").weekly().help("If you choose one, a puzzle of another level in your files stops the book.");
        /// The puzzles on a page.
        PER_PAGE: usize = "per-page", Look, [PUZZLES_ON_A_PAGE], Depends("the book's"),
            Opening.has("Puzzles a page").help("");
        /// What stands for the digits: a set, or a list of picture files.
        SYMBOLS: (Symbols, Vec<Reference>) = "symbols", Look, [SYMBOL_SET], Depends("the book's"),
            Opening.has("Symbols").of(PICTURES).help("For your own pictures, add one for each digit.");
        /// The cells in a row.
        SIZE: Shape = "size", Generating, [SHAPE], Depends("9, or the layout's"),
            Kind.has("Size").weekly();
        /// Names or patterns of puzzle files, in place of a `count`.
        FILES: Reference = "files", Puzzles, list of [FILE], Nothing,
            Start.has("Puzzle files").help("Any usual format, a PDF too.");
        /// Rules beyond the classic ones. With `files`, those that the files do not state.
        RULES: Option<Rule> = "rules", Puzzles, list of [RULE], Depends("classic"),
            Kind.has("Rules").weekly().help("Beyond the classic ones. For your own files, those that they do not state.");
        /// A rating or a range of them, such as "3.0..4.0". With `files`, a claim.
        RATING: RangeInclusive<Rating> = "rating", Puzzles, [RATINGS], Depends("any"),
            Search.has("Rating").help("A rating or a range of them, such as 3.0..4.0.");
        /// A file with the regions of every puzzle.
        LAYOUT: Reference = "layout", Generating, [FILE], Depends("new regions for each puzzle"),
            Kind.has("Jigsaw layout");
        /// The pattern of the givens, and of a killer's cages.
        SYMMETRY: Symmetry = "symmetry", Generating, [one_of!(Symmetry)], Depends("rotational; none if minimal or genetic"),
            Kind.has("Symmetry");
        /// A number of givens or a range of them, such as "24..28".
        GIVENS: RangeInclusive<usize> = "givens", Generating, [COUNTS], Depends("any"),
            Search.has("Givens");
        /// No single given can go.
        MINIMAL: bool = "minimal", Generating, [FLAG], Value("false"),
            Search.has("Minimal");
        /// A step that the solve path must use.
        TECHNIQUE: Technique = "technique", Generating, [one_of!(Technique)], Depends("any"),
            Search.has("Technique");
        /// How to search for puzzles.
        METHOD: Method = "method", Generating, [one_of!(Method)], Depends("dig; genetic with a goal or generations"),
            Search.has("Method");
        /// What the genetic method breeds for.
        GOAL: Goal = "goal", Generating, [one_of!(Goal)], Depends("fewest-givens"),
            Search.has("Goal");
        /// The most generations to breed.
        GENERATIONS: u32 = "generations", Generating, [whole!(1_u32, u32::MAX)], Depends("by size and goal"),
            Search.has("Generations");
        /// The most digs, or evolutions, for one puzzle.
        TRIES: u64 = "tries", Generating, [whole!(1_u64, u64::MAX)], Depends("by size and method"),
            Search.has("Tries");
        /// A seed of its own, which gives the puzzles that the generator makes from it.
        SEED: u64 = "seed", Generating, [whole!(0_u64, u64::MAX)], Depends("follows from the book's seed and volume"),
            Search.has("Seed");
        /// How many puzzles of that seed to leave out.
        SKIP: u32 = "skip", Generating, [whole!(0_u32, u32::MAX)], Value("0"),
            Search.has("Puzzles to skip");
    }
}

pub(crate) mod cover {
    use super::*;

    section! {
        /// The text on the back.
        BLURB: String = "blurb", Look, [PARAGRAPHS], Nothing,
            Look.has("Text on the back").help("");
        /// What is inside, in a line.
        TAGLINE: String = "tagline", Look, [TEXT], Depends("the count and the levels"),
            Wrapper.has("Ribbon").or_blank();
        /// A name such as teal, or a colour such as #1f6f8b.
        COLOR: CoverColors = "color", Look, [COLORS], Depends("by the volume"),
            Look.has("Cover colour").pictured().help("");
        /// The width of the spine, such as 0.45in. For IngramSpark it is only estimated.
        SPINE_WIDTH: f64 = "spine-width", Look, [LENGTH], Depends("the printer's formula"),
            Wrapper.has("Spine width");
        /// A picture for the front or for the whole sheet, as its proportions suggest.
        PICTURE: Reference = "picture", Look, [FILE], Nothing,
            Wrapper.has("Picture").of(PICTURES);
        /// Whether the title and the other texts are printed. A picture may have its own.
        HAS_TEXT: bool = "text", Look, [FLAG], Value("true"),
            Wrapper.has("Print the title and texts");
        /// Whether the texts on a picture stand on one small panel, or on two that span the front.
        SMALL_PANEL: bool = "panel", Look, [either!("wide", "small")], Depends("wide in the classic theme, else small"),
            Wrapper.has("Panel over the picture");
        /// Whether to print the ISBN as a barcode. Without one, the printer adds its own.
        BARCODE: bool = "barcode", Look, [FLAG], Depends("if the book has an ISBN and a price"),
            Wrapper.has("Barcode");
        /// Whether to make a cover at all.
        IS_PRINTED: bool = "print", Look, [FLAG], Depends("at a printer; at home, if the book describes one"),
            Wrapper.has("Make a cover");
        /// The main file of your own template for the cover.
        TEMPLATE: Reference = "template", Look, [FILE], Depends("built in"),
            Wrapper.has("Template for the cover").of(".typ");
        /// Also write a sheet with the folds, the bleed and the safe areas.
        GUIDE: bool = "guide", Look, [FLAG], Value("false"),
            Wrapper.has("A guide for designing elsewhere");
    }
}

pub(crate) mod column {
    use super::*;

    section! {
        /// The exact width of each day's file, such as 3.25in or 90mm.
        WIDTH: f64 = "width", Look, [LENGTH], Value("\"3.25in\""),
            Newspaper.has("Width of the column").help("Such as 3.25in or 90mm.");
        /// The width of the file that has a day's solution alone.
        SOLUTION_WIDTH: f64 = "solution-width", Look, [LENGTH], Depends("the column's"),
            Newspaper.has("Width of a solution's own file").help("");
        /// PDF for print, in black alone; SVG or PNG for the web and e-mail.
        FORMAT: ColumnFormat = "format", Look, [one_of!(ColumnFormat)], Value("\"pdf\""),
            Newspaper.has("Kind of file");
        /// The pixels to an inch of a PNG.
        DPI: u16 = "dpi", Look, [whole!(72_u16, 1200_u16)], Value("300"),
            Newspaper.has("Resolution");
        /// The words at the top, or false for none.
        HEADING: Option<String> = "heading", Look, [OWN_WORDS], Depends("the title"),
            Newspaper.has("Heading of the column").or_blank().help("");
        /// The small line at the foot, or false for none.
        CREDIT: Option<String> = "credit", Look, [OWN_WORDS], Depends("the copyright line"),
            Newspaper.has("Credit").or_blank().help("");
        /// Whether the weekday and the date are printed.
        HAS_DATE: bool = "date", Look, [FLAG], Value("true"),
            Newspaper.has("Print the date").help("");
        /// Whether the level is printed.
        HAS_LEVEL: bool = "level", Look, [FLAG], Value("true"),
            Newspaper.has("Print the level").help("");
        /// Whether the day's puzzle is printed.
        HAS_PUZZLE: bool = "puzzle", Look, [FLAG], Value("true"),
            Newspaper.has("Print the puzzle").help("");
        /// Whether the rules are printed.
        HAS_RULES: bool = "rules", Look, [FLAG], Value("true"),
            Newspaper.has("Print the rules").help("");
        /// Whether the solution of the issue before is printed.
        HAS_PREVIOUS: bool = "previous-solution", Look, [FLAG], Value("true"),
            Newspaper.has("Print the previous solution").help("");
    }
}

pub(crate) mod style {
    use super::*;

    section! {
        /// The typeface of the text: a built-in one, or the family of a file in `font`.
        TEXT_FONT: String = "text-font", Look, [TYPEFACE], Depends("the first of the book's fonts, or the theme's"),
            Styling.has("Typeface of the text").help("");
        /// The typeface of titles.
        HEADING_FONT: String = "heading-font", Look, [TYPEFACE], Depends("the first of the book's fonts, or the theme's"),
            Styling.has("Typeface of titles").help("");
        /// The typeface of the digits in grids.
        DIGIT_FONT: String = "digit-font", Look, [TYPEFACE], Depends("the first of the book's fonts, or the theme's"),
            Styling.has("Typeface of the digits").help("");
        /// The weight of the lines of grids. None gets thinner than the printer allows.
        LINES: LineWeight = "lines", Look, [one_of!(LineWeight)], Depends("the theme's"),
            Styling.has("Lines");
        /// A light grey in every other box, or under the givens. Variants have none.
        SHADING: Shading = "shading", Look, [one_of!(Shading)], Depends("the theme's"),
            Styling.has("Shading");
        /// Where a puzzle's label stands. Beside needs one or two puzzles a page.
        LABEL: LabelSide = "label", Look, [one_of!(LabelSide)], Depends("the theme's"),
            Styling.has("Place of the label");
        /// How a label shows the level. Dots come with the word.
        LEVEL: LevelMark = "level", Look, [one_of!(LevelMark)], Depends("the theme's"),
            Styling.has("Level in the label");
        /// A line for the solver's time in each label.
        TIME_LINE: bool = "time-line", Look, [FLAG], Value("false"),
            Styling.has("Line for the time").help("");
    }
}

pub(crate) mod page {
    use super::*;

    section! {
        /// Whether it comes before the puzzles or after the answers.
        POSITION: bool = "position", Look, [either!("front", "back")], Value("\"front\""),
            Start.has("Place");
        /// A heading, which the contents list. Without one, a short text is centred like a dedication.
        TITLE: String = "title", Look, [TEXT], Nothing,
            Start.has("Heading");
        /// It runs on over as many pages as it needs.
        BODY: String = "text", Look, [PARAGRAPHS], Nothing,
            Start.has("Text");
        /// A PNG, JPEG, SVG or PDF above the text.
        PICTURE: Reference = "picture", Look, [FILE], Nothing,
            Start.has("Picture").of(PICTURES);
        /// The width of the picture, such as 60mm.
        WIDTH: f64 = "width", Look, [LENGTH], Depends("as large as fits"),
            Start.has("Width of the picture");
    }
}

pub(crate) mod margins {
    use super::*;

    section! {
        /// At the binding, such as 0.75in.
        INSIDE: f64 = "inside", Look, [LENGTH], Nothing,
            Stock.has("Inside margin");
        /// At the outer edge.
        OUTSIDE: f64 = "outside", Look, [LENGTH], Nothing,
            Stock.has("Outside margin");
        /// Above the running head.
        TOP: f64 = "top", Look, [LENGTH], Nothing,
            Stock.has("Top margin");
        /// Below the page.
        BOTTOM: f64 = "bottom", Look, [LENGTH], Nothing,
            Stock.has("Bottom margin");
    }
}

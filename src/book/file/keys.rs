//! Every key of the book file, described once: its help, type, name, group, default and field.

use std::ops::RangeInclusive;

use super::field::Panel::*;
use super::key::Usual::{Depends, Nothing, Value};
use super::key::{Group, Key, KeyInfo, KeySection, Type, ValueForm, section};
use super::types::*;
use super::{Hints, PUZZLE_LIMIT};
use crate::book::colors::CoverColors;
use crate::book::table::{Node, Reference, Table};
use crate::figure::{Ink, Symbols};
use crate::generate::{Goal, Method, Symmetry};
use crate::logic::{Level, Rating, Technique};
use crate::model::{Rule, Shape};
use crate::printer::{Paper, Printer, Trim};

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
        /// The chapters, in order. Each has a `count` of puzzles to generate, or `files`.
        CHAPTER: Table = "chapter", Whole, list of [table!(ValueForm::Table(|| chapter::ALL))], Nothing,
            Chapters.has("Chapters").help("");
        /// Other forms of the book with the same puzzles, each under its name.
        EDITION: Table = "edition", Whole, [table!(ValueForm::Editions)], Nothing,
            Editions.has("Editions").help("The same puzzles in another form, such as large print.");

        /// On the title page, the cover and the spine.
        TITLE: String = "title", Imprint, [FILLED_TEXT], Nothing,
            Start.has("Title");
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
        /// `en`, `de`, `fr` or `es`, or the code of a language that `[words]` translates into.
        LANGUAGE: String = "language", Imprint, [LANGUAGE_CODE], Value("\"en\""),
            Language.has("Language").help("For another language, give its code, such as \"it\", and translate the words below.");
        /// 13 or 10 digits. A wrong check digit gives a warning.
        ISBN: String = "isbn", Imprint, [SPELLED], Nothing,
            Rights.has("ISBN").help("13 or 10 digits. KDP and Lulu can give you one.");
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
        FONT: Reference = "font", Imprint, list of [FILE], Depends("Noto Sans"),
            Setting.has("Fonts").of(".ttf,.otf,.ttc").help("Add the regular and the bold file. Noto Sans supplies what they lack.");

        /// Who prints the book. Its rules decide margins, page counts and the cover.
        PRINTER: Printer = "printer", Print, [one_of!(Printer)], Value("\"home\""),
            Start.has("Printer");
        /// The size of a page, such as 6x9in, 148x210mm or a5.
        TRIM: Trim = "trim", Print, [PAGE_SIZE], Depends("a4 at home, 6x9in at a printer"),
            Start.has("Page size");
        /// Nothing is set in type under 18 pt.
        LARGE_PRINT: bool = "large-print", Print, [FLAG], Value("false"),
            Look.has("Large print");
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
        PER_PAGE: usize = "per-page", Print, [PUZZLES_ON_A_PAGE], Depends("2 if the cells are then 8 mm, else 1"),
            Look.has("Puzzles a page").pictured().help("");
        /// The answers on a page, as far as the least type size allows.
        ANSWERS_PER_PAGE: usize = "answers-per-page", Print, [whole!(1_usize, 30_usize)], Depends("as many as are easy to read"),
            Setting.has("Answers a page");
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
        /// What stands for the digits, for chapters that do not say.
        SYMBOLS: Symbols = "symbols", Print, [one_of!(Symbols)], Value("\"digits\""),
            Setting.has("Symbols").pictured().help("What stands for the digits.");
        /// Whether hints and answers are at the back, or in a file of their own.
        ANSWERS: bool = "answers", Print, [either!("back", "separate")], Depends("back, but separate for a classroom"),
            Setting.has("Answers");

        /// The margins. Less than the printer's is refused.
        MARGINS: Table = "margins", Parts, [table!(ValueForm::Table(|| margins::ALL))], Depends("by trim and page count"),
            Stock.has("Margins");
        /// Words in place of the book's own.
        WORDS: Table = "words", Parts, [table!(ValueForm::Words)], Nothing,
            Language.has("Words");
        /// The main file of your own template for the interior.
        TEMPLATE: Reference = "template", Parts, [FILE], Depends("built in"),
            Setting.has("Template for the pages").of(".typ");
        /// The cover, for a printer that binds.
        COVER: Table = "cover", Parts, [table!(ValueForm::Table(|| cover::ALL))], Nothing,
            Wrapper.has("Cover");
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
        /// The level to generate. With `files`, a claim that each puzzle must meet.
        LEVEL: Level = "level", Puzzles, [one_of!(Level)], Depends("any"),
            Start.has("Level").help("If you choose one, a puzzle of another level in your files stops the book.");
        /// The puzzles on a page.
        PER_PAGE: usize = "per-page", Look, [PUZZLES_ON_A_PAGE], Depends("the book's"),
            Opening.has("Puzzles a page").help("");
        /// What stands for the digits.
        SYMBOLS: Symbols = "symbols", Look, [one_of!(Symbols)], Depends("the book's"),
            Opening.has("Symbols");
        /// The cells in a row.
        SIZE: Shape = "size", Generating, [SHAPE], Depends("9, or the layout's"),
            Kind.has("Size");
        /// Names or patterns of puzzle files, in place of a `count`.
        FILES: Reference = "files", Puzzles, list of [FILE], Nothing,
            Start.has("Puzzle files").help("Any usual format, a PDF too.");
        /// Rules beyond the classic ones. With `files`, those that the files do not state.
        RULES: Option<Rule> = "rules", Puzzles, list of [RULE], Depends("classic"),
            Kind.has("Rules").help("Beyond the classic ones. For your own files, those that they do not state.");
        /// A rating or a range of them, such as "3.0..4.0". With `files`, a claim.
        RATING: RangeInclusive<Rating> = "rating", Puzzles, [RATINGS], Depends("any"),
            Search.has("Rating").help("A rating or a range of them, such as 3.0..4.0.");
        /// A file with the regions of every puzzle.
        LAYOUT: Reference = "layout", Generating, [FILE], Depends("new regions for each puzzle"),
            Kind.has("Jigsaw layout");
        /// The pattern of the givens.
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
        /// The width of the spine, such as 0.45in. IngramSpark publishes no formula for it.
        SPINE_WIDTH: f64 = "spine-width", Look, [LENGTH], Depends("the printer's formula"),
            Wrapper.has("Spine width");
        /// A picture for the front or for the whole sheet, as its proportions suggest.
        PICTURE: Reference = "picture", Look, [FILE], Nothing,
            Wrapper.has("Picture").of(PICTURES);
        /// Whether the title and the other texts are printed. A picture may have its own.
        HAS_TEXT: bool = "text", Look, [FLAG], Value("true"),
            Wrapper.has("Print the title and texts");
        /// The main file of your own template for the cover.
        TEMPLATE: Reference = "template", Look, [FILE], Depends("built in"),
            Wrapper.has("Template for the cover").of(".typ");
        /// Also write a sheet with the folds, the bleed and the safe areas.
        GUIDE: bool = "guide", Look, [FLAG], Value("false"),
            Wrapper.has("A guide for designing elsewhere");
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

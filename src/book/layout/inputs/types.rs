//! What the template is told of each kind of part, beside [what all share](crate::page::inputs).
//! Lengths are in points, and a `figure` is for `sudoku(..)`.

use serde::Serialize;

use crate::page::TileStrip;
use crate::page::inputs::GridPages;

macro_rules! inputs {
    ($($item:item)*) => {
        $(
            #[derive(Debug, Clone, PartialEq, Serialize)]
            #[serde(rename_all = "kebab-case")]
            $item
        )*
    };
}

inputs! {
    #[serde(tag = "kind")]
    pub(crate) enum PartContent {
        Blank,
        Title(TitlePage),
        Page(Titled<OwnPage>),
        Contents(Titled<Contents>),
        HowToPlay(Titled<HowToPlay>),
        Combinations(Titled<CombinationTable>),
        Opener(Titled<Opener>),
        Puzzles(GridPages),
        Hints(Titled<ShortHints>),
        FullHints(Titled<HintPages>),
        Techniques(Titled<TechniquePages>),
        Answers(GridPages),
        Tiles(Titled<TilePage>),
    }

    pub(crate) struct TilePage {
        /// In lines.
        pub note: Vec<String>,
        pub tiles: Vec<TileStrip>,
    }

    pub(crate) struct Titled<T> {
        pub title: String,
        /// As much of the title as fits a running head.
        pub head: String,
        #[serde(flatten)]
        pub body: T,
    }

    /// With the copyright page.
    pub(crate) struct TitlePage {
        pub copyright: String,
        pub notice: String,
        pub isbn: String,
        /// Which cells of a puzzle are given, row by row: an ornament.
        pub pattern: Vec<Vec<bool>>,
        pub pictured: Option<Pictured>,
    }

    /// A figure that has pictures for its digits, for `symbol-of(..)`.
    pub(crate) struct Pictured {
        pub figure: usize,
        pub count: usize,
    }

    pub(crate) struct OwnPage {
        pub text: String,
        pub picture: Option<OwnPicture>,
    }

    pub(crate) struct OwnPicture {
        /// For `picture(..)`.
        pub index: usize,
        pub width: f64,
    }

    pub(crate) struct Contents {
        pub entries: Vec<ContentsEntry>,
    }

    pub(crate) struct ContentsEntry {
        /// Only a chapter has one.
        pub number: Option<usize>,
        pub title: String,
        pub note: String,
        pub page: usize,
    }

    pub(crate) struct HowToPlay {
        pub aim: String,
        pub example: Option<Illustrated>,
        pub variants: Vec<Illustrated>,
        pub levels: Vec<LevelNote>,
        /// What takes the place of the words `logic`.
        #[serde(skip)]
        pub logic: Option<String>,
    }

    pub(crate) struct CombinationTable {
        pub note: String,
        pub groups: Vec<CombinationGroup>,
    }

    /// The cages of one size.
    pub(crate) struct CombinationGroup {
        pub title: String,
        pub sums: Vec<CombinationRow>,
    }

    pub(crate) struct CombinationRow {
        pub sum: usize,
        /// Each as its digits side by side.
        pub sets: Vec<String>,
    }

    pub(crate) struct Illustrated {
        #[serde(flatten)]
        pub grid: SizedFigure,
        pub title: String,
        pub text: String,
    }

    pub(crate) struct SizedFigure {
        pub figure: usize,
        pub side: f64,
    }

    pub(crate) struct LevelNote {
        pub title: String,
        pub rank: usize,
        pub text: String,
    }

    /// The first page of a chapter, or of the answers.
    pub(crate) struct Opener {
        pub number: Option<usize>,
        /// Whether it opens a month, beside whose name a number would be read as a day.
        pub dated: bool,
        /// `Puzzles 1–50`.
        pub numbers: String,
        pub level: String,
        pub rank: Option<usize>,
        pub notes: Vec<String>,
        pub text: String,
        pub pattern: Vec<Vec<bool>>,
        pub pictured: Option<Pictured>,
    }

    pub(crate) struct ShortHints {
        pub note: String,
        pub number_width: f64,
        pub hints: Vec<ShortHint>,
    }

    pub(crate) struct ShortHint {
        pub number: usize,
        pub start: String,
        pub key: String,
    }

    pub(crate) struct HintPages {
        pub notes: Vec<String>,
        pub hints: Vec<FullHint>,
    }

    pub(crate) struct FullHint {
        pub number: usize,
        pub start: String,
        pub grid: Option<SizedFigure>,
        /// What comes before the steps.
        pub lead: String,
        pub steps: Vec<StepText>,
    }

    pub(crate) struct StepText {
        pub technique: String,
        pub text: String,
    }

    pub(crate) struct TechniquePages {
        pub notes: Vec<String>,
        pub techniques: Vec<TechniqueNote>,
    }

    pub(crate) struct TechniqueNote {
        pub title: String,
        pub text: String,
        pub grid: SizedFigure,
        pub lead: String,
        pub step: StepText,
    }
}

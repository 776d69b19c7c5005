//! What went wrong, for a program to act on.

use std::fmt;

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident: $name:literal,)*) => {
        /// What an [`Error`](crate::Error) is about. Its words may change from release to release, and
        /// its code does not, though a later release may have a closer one for [`Other`](Self::Other).
        ///
        /// Each names the [values](crate::Error::value) that come with it.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$doc])* $variant,)*
        }

        impl Code {
            /// Its name in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    /// None of the others.
    Other: "other",
    /// The job was stopped.
    Cancelled: "cancelled",
    /// A `name` that is none of the known ones, perhaps with the `nearest`.
    UnknownName: "unknown-name",
    /// A key or a setting is missing, or has a value that it cannot have.
    BadValue: "bad-value",
    /// A setting does not apply to the `target`, or does not go with an `other`.
    Inapplicable: "inapplicable",
    /// A file is missing, or cannot be read. A missing one may come with its `path`.
    UnreadableFile: "unreadable-file",
    /// A puzzle file has something that is no puzzle of ours.
    UnreadablePuzzle: "unreadable-puzzle",
    /// A puzzle has a `rule` that is not supported.
    UnsupportedRule: "unsupported-rule",
    /// The `format` cannot hold a puzzle, or so many.
    FormatTooNarrow: "format-too-narrow",
    /// Givens break the rules as they stand.
    Clash: "clash",
    /// A puzzle has no solution.
    NoSolution: "no-solution",
    /// A puzzle has several solutions.
    SeveralSolutions: "several-solutions",
    /// The solution in a file is not that of its puzzle.
    WrongSolution: "wrong-solution",
    /// A search ended before it had an answer.
    BudgetSpent: "budget-spent",
    /// A method that does not guess found no further step.
    Stuck: "stuck",
    /// No puzzle can meet an order.
    ImpossibleOrder: "impossible-order",
    /// No puzzle met an order within its `tries`.
    NotFound: "not-found",
    /// A puzzle or an answer comes twice, or is in a file that is avoided.
    Repeat: "repeat",
    /// A puzzle has another level than is claimed for it.
    WrongLevel: "wrong-level",
    /// A lock cannot be read.
    DamagedLock: "damaged-lock",
    /// A build would drop locked puzzles, first of all from this `chapter`.
    DropsPuzzles: "drops-puzzles",
    /// A build differs from its lock.
    DiffersFromLock: "differs-from-lock",
    /// Grids do not fit their page.
    DoesNotFit: "does-not-fit",
    /// The printer does not bind so many `pages`.
    PageCount: "page-count",
    /// A `text` does not fit its place, which the page calls `what`.
    TextTooLong: "text-too-long",
    /// No font has a `character`.
    MissingCharacter: "missing-character",
    /// A template failed.
    Template: "template",
    /// A PDF does not show a grid as it was meant, or breaks a printer's rule.
    ReadBack: "read-back",
    /// A page or a document that was asked for is not kept.
    Gone: "gone",
    /// A PDF is damaged, encrypted or past a limit.
    UnreadablePdf: "unreadable-pdf",
    /// A book has the puzzles of another `volume` than it now is.
    OtherVolume: "other-volume",
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

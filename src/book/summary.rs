//! What a build made, and what it changed.

use std::fmt;

use super::{Book, Layout, Selection};
use crate::Result;
use crate::logic::Level;
use crate::printer::{Binding, Costs, INCH, MILLIMETRE, Paper, Printer, Trim};
use crate::prose::counted;

/// The facts of a finished book. It displays as a few lines for its maker.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Who prints it.
    pub printer: Printer,
    /// The size of a page.
    pub trim: Trim,
    /// The paper that its spine is measured for.
    pub paper: Paper,
    /// Its pages; for a booklet, before they are paired.
    pub pages: usize,
    /// The sheets of a booklet.
    pub sheets: Option<usize>,
    /// How many puzzles it has of each level that it has, from the easiest.
    pub levels: Vec<(Level, usize)>,
    /// The width of its spine in points, if it has a cover.
    pub spine: Option<f64>,
    /// How many of its puzzles were not in the lock.
    pub added: usize,
    /// How many puzzles of the lock it no longer has.
    pub dropped: usize,
    /// Whether puzzles of the lock have other numbers now.
    pub renumbered: bool,
    /// How many puzzles have another grade than the lock had for them.
    pub regraded: usize,
    /// The page count of the last build.
    pub pages_before: Option<usize>,
    /// How it is bound.
    pub binding: Binding,
    /// What a copy costs and earns, for a book in black ink at KDP.
    pub costs: Option<Costs>,
}

impl Summary {
    pub(crate) fn new(
        book: &Book,
        selection: &Selection,
        layout: &Layout,
        edition: Option<&str>,
    ) -> Result<Self> {
        let design = book.edition(edition)?;
        let count = |&level: &Level| {
            let count = selection
                .puzzles
                .iter()
                .filter(|it| it.grade.level == level)
                .count();
            (count > 0).then_some((level, count))
        };
        let pages = layout.interior.page_count();
        let (added, dropped, renumbered) = selection.changes();
        Ok(Self {
            printer: design.printer,
            trim: design.trim,
            paper: design.paper,
            pages,
            sheets: design.booklet.then_some(pages.div_ceil(4)),
            levels: Level::ALL.iter().filter_map(count).collect(),
            spine: layout.wrap.map(|it| it.spine),
            binding: design.binding(),
            costs: Costs::at_kdp(
                design.binding(),
                design.trim,
                design.paper,
                pages,
                design.imprint.price.as_ref().map(|it| it.value),
            )
            .filter(|_| design.printer == Printer::Kdp),
            added,
            dropped,
            renumbered,
            regraded: selection.regraded,
            pages_before: selection
                .earlier
                .as_ref()
                .and_then(|lock| lock.pages_of(edition)),
        })
    }

    /// How many puzzles it has.
    pub fn puzzles(&self) -> usize {
        self.levels.iter().map(|(_, count)| count).sum()
    }

    /// What its maker should know before selling it.
    pub(crate) fn notes(&self) -> Vec<String> {
        let costs = self.costs.map(|it| it.to_string());
        costs
            .into_iter()
            .chain(self.printer.policy().map(Into::into))
            .collect()
    }

    /// Whether the puzzles, their numbers or their grades differ from those of the lock.
    pub(crate) fn has_other_puzzles(&self) -> bool {
        self.added + self.dropped + self.regraded > 0 || self.renumbered
    }

    /// How the book differs from what its lock kept, in words; `None` if it does not.
    pub(crate) fn changes(&self) -> Option<String> {
        let counts = [
            (self.added, "added"),
            (self.dropped, "dropped"),
            (self.regraded, "regraded"),
        ];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0);
        let mut changes: Vec<_> = counts
            .map(|(count, how)| format!("{} {how}", counted(count, "puzzle")))
            .collect();
        changes.extend(self.renumbered.then(|| "puzzles renumbered".into()));
        let before = self.pages_before.filter(|&before| before != self.pages);
        changes.extend(before.map(|it| format!("page count changed from {it} to {}", self.pages)));
        (!changes.is_empty()).then(|| changes.join(", "))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let levels = self
            .levels
            .iter()
            .map(|(level, count)| format!("{count} {level}"));
        let levels = levels.collect::<Vec<_>>().join(", ");
        writeln!(
            f,
            "  {} of {}, for {}{}",
            counted(self.pages, "page"),
            self.trim,
            self.printer.title(),
            match self.binding {
                Binding::Paperback => String::new(),
                other => format!(", as {}", other.in_words()),
            }
        )?;
        if let Some(sheets) = self.sheets {
            let sheet = Trim::points(2.0 * self.trim.width(), self.trim.height());
            writeln!(
                f,
                "  {sheets} sheets of {sheet}: print both sides, flipped on the short edge"
            )?;
        }
        writeln!(f, "  {}: {levels}", counted(self.puzzles(), "puzzle"))?;
        if let Some(spine) = self.spine.filter(|&it| it > 0.0) {
            let (inches, millimetres, paper) = (spine / INCH, spine / MILLIMETRE, self.paper);
            writeln!(
                f,
                "  spine {inches:.3} in ({millimetres:.1} mm), on {paper} paper"
            )?;
        }
        self.notes()
            .iter()
            .try_for_each(|note| writeln!(f, "  {note}"))?;
        write!(
            f,
            "  lock: {}",
            self.changes().as_deref().unwrap_or("unchanged")
        )
    }
}

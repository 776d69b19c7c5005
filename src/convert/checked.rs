//! A puzzle that may be written: proven, blank, or a draft.

use super::Options;
use crate::error::{Control, phrase};
use crate::figure::Figure;
use crate::logic::{self, Level};
use crate::model::{Entry, Puzzle};
use crate::solve::{Proven, prove_entry};
use crate::words::Words;
use crate::{Code, Error, Result};

/// An entry that has passed the check that its options call for.
pub(crate) struct Checked {
    pub(super) entry: Entry,
    verdict: Verdict,
}

enum Verdict {
    Proven(Proven),
    Blank(Box<Figure>),
    /// Only a draft gets this far without a proof.
    Unproven(Error),
}

impl Checked {
    /// Proves the puzzle, or says why it cannot be written.
    pub(crate) fn new(entry: &Entry, options: &Options) -> Result<Self> {
        let rules = entry.puzzle.rules();
        options
            .check_symbols(rules.shape())
            .map_err(|why| entry.blame(why))?;
        let mut entry = entry.clone();
        if options.blank {
            entry.puzzle = Puzzle::blank(rules.without_clues());
            (entry.solution, entry.level) = (None, None);
        }
        let verdict = if options.blank || entry.puzzle.is_sheet() {
            if options.solution {
                return Err(entry.blame(Error::failed(
                    Code::SeveralSolutions,
                    "a blank grid has no single answer to show",
                )));
            }
            let sheet = Figure::blank(rules, options.style()).map_err(|why| entry.blame(why));
            sheet.map(|sheet| Verdict::Blank(sheet.into()))
        } else {
            prove_entry(&entry).map(Verdict::Proven)
        };
        let verdict = match verdict {
            Ok(verdict) => verdict,
            Err(why) if options.solution => return Err(why),
            Err(why) if options.draft => Verdict::Unproven(why),
            Err(why) => {
                return Err(why.advise(phrase![
                    Control::Setting("draft"),
                    " takes it anyway, as a draft"
                ]));
            }
        };
        Ok(Self { entry, verdict })
    }

    /// The same, for a puzzle that is proven already.
    pub(crate) fn proven(entry: Entry, proven: Proven, options: &Options) -> Result<Self> {
        if options.blank || entry.puzzle != *proven.puzzle() {
            return Self::new(&entry, options);
        }
        let verdict = Verdict::Proven(proven);
        Ok(Self { entry, verdict })
    }

    /// Why a draft could not be written as a puzzle.
    pub(crate) fn flaw(&self) -> Option<&Error> {
        match &self.verdict {
            Verdict::Unproven(why) => Some(why),
            _ => None,
        }
    }

    pub(super) fn proof(&self) -> Option<&Proven> {
        match &self.verdict {
            Verdict::Proven(proven) => Some(proven),
            _ => None,
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(self.verdict, Verdict::Blank(_))
    }

    /// The puzzle, or the answer if the options ask for that.
    pub(super) fn figure(&self, options: &Options) -> Figure {
        let style = options.style();
        let figure = match &self.verdict {
            Verdict::Proven(proven) if options.solution => Figure::answer(proven, style),
            Verdict::Proven(proven) => Figure::puzzle(proven, style),
            Verdict::Blank(sheet) => Figure::clone(sheet),
            Verdict::Unproven(_) => Figure::draft(&self.entry.puzzle, style),
        };
        marked(figure, options)
    }

    pub(super) fn answer(&self, options: &Options) -> Option<Figure> {
        Some(marked(
            Figure::answer(self.proof()?, options.style()),
            options,
        ))
    }

    /// The level to print, if the file claims one: our own grade, and the claim where it differs.
    /// A claim in one of our own words that is wrong also gets a warning.
    pub(super) fn level(&self, words: &Words) -> (Option<String>, Option<Error>) {
        let (Some(claim), Some(proven)) = (&self.entry.level, self.proof()) else {
            return (None, None);
        };
        let level = logic::grade(proven).level;
        let word = words.get(level.name());
        let claimed = claim.trim().to_lowercase().parse::<Level>().ok();
        if claimed == Some(level) {
            return (Some(word.into()), None);
        }
        let warning = claimed.map(|claimed| {
            let warning = Error::new(format!(
                "the file calls this puzzle {claimed}, and it is {level}"
            ));
            self.entry.blame(warning.hint(format!(
                "it is printed as {level}, with the claim beside it"
            )))
        });
        (
            Some(words.fill(
                "sheet-listed-as",
                &[("level", &word), ("claim", &claim.trim())],
            )),
            warning,
        )
    }

    /// The entry for a puzzle file.
    pub(crate) fn stored(&self, options: &Options) -> Entry {
        let mut entry = self.entry.clone();
        for (own, chosen) in [
            (&mut entry.title, &options.title),
            (&mut entry.author, &options.author),
        ] {
            if chosen.is_some() {
                *own = chosen.clone().filter(|text| !text.is_empty());
            }
        }
        if options.solution {
            entry.solution = self.proof().map(|proven| proven.solution().clone());
        }
        entry
    }
}

fn marked(figure: Figure, options: &Options) -> Figure {
    let figure = figure.dressed(options.pictures.as_ref());
    if options.draft {
        figure.into_draft()
    } else {
        figure
    }
}

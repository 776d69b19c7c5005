//! Puzzles and answers that a draft has twice, or shares with another volume.

use rayon::prelude::*;

use super::avoid::Avoided;
use super::draft::ChapterPicks;
use super::pick::Pick;
use crate::equivalence::Answers;
use crate::error::{Control, Phrase, phrase, technical};

use crate::prose::counted;
use crate::{Code, Error, Result};

impl ChapterPicks<'_> {
    /// Stops at a puzzle that another volume has, unless it may be replaced.
    pub(super) fn make_way_for(&mut self, avoided: &Avoided) -> Result<()> {
        if avoided.counts().0 == 0 {
            return Ok(());
        }
        for (index, part) in self.parts.iter_mut().enumerate() {
            if part.may_redraw() {
                (part.picks).retain(|pick| avoided.file_of(pick.print()).is_none());
                continue;
            }
            let clash = |pick: &Pick| {
                let file = avoided.file_of(pick.print())?;
                Some(pick.blame(Error::failed(
                    Code::Repeat,
                    phrase!["this puzzle is also in ", file],
                )))
            };
            if let Some(error) = part.picks.par_iter().find_map_first(clash) {
                return Err(error.advise(match part.chapter.count() {
                    Some(_) => phrase![
                        Control::Choice("relock", (index + 1).to_string()),
                        " replaces it, and the like"
                    ],
                    None => technical(
                        "the book avoids that file, so take the puzzle out",
                        "take it out of your file, or choose another file",
                    )
                    .into(),
                }));
            }
        }
        Ok(())
    }

    /// Takes out the puzzles that may be replaced and whose answer another has.
    pub(super) fn drop_shared_answers(&mut self, avoided: &Avoided) {
        let (free, fixed): (Vec<_>, Vec<_>) = self.parts.iter_mut().partition(|it| it.may_redraw());
        if free.is_empty() {
            return;
        }
        let mut answers = Answers::default();
        for pick in fixed.iter().flat_map(|part| &part.picks) {
            answers.insert_print(pick.answer());
        }
        for part in free {
            part.picks.retain(|pick| {
                avoided.seen.answers.find_print(pick.answer()).is_none()
                    && answers.insert_print(pick.answer()).is_none()
            });
        }
    }

    /// Stops at a puzzle that the book has twice, and warns of a shared answer. `avoided.seen` then
    /// has all that new puzzles must differ from.
    pub(super) fn refuse_repeats(
        &self,
        avoided: &mut Avoided,
        warnings: &mut Vec<Error>,
    ) -> Result<()> {
        let (other_puzzles, other_answers) = avoided.counts();
        // Supplied puzzles come last, since their files are what a user can mend.
        let mut picks: Vec<&Pick> = self.picks().collect();
        picks.sort_by_key(|pick| pick.place.is_some());
        let prints = picks.par_iter().map(|pick| (pick.print(), pick.answer()));
        let mut shared = Vec::new();
        for (pick, (print, answer)) in picks.iter().zip(prints.collect::<Vec<_>>()) {
            if let Some(earlier) = avoided.seen.puzzles.insert_print(print) {
                let other = picks[earlier - other_puzzles].in_words();
                let error = Error::failed(Code::Repeat, phrase!["this puzzle repeats ", other]);
                return Err((pick.blame(error))
                    .hint("take one out; a puzzle that is relabelled or turned is the same one"));
            }
            shared.extend((avoided.seen.answers.insert_print(answer)).map(|first| (pick, first)));
        }
        // One warning for those of files, and one for those of the lock.
        for alike in shared.chunk_by(|a, b| a.0.place.is_some() == b.0.place.is_some()) {
            let (pick, first) = alike[0];
            let other = match avoided.file_of_answer(first) {
                Some(file) => phrase!["one in ", file],
                None => picks[first - other_answers].in_words().into(),
            };
            warnings.push(shared_answer(pick, other, alike.len() - 1));
        }
        Ok(())
    }
}

fn shared_answer(pick: &Pick, other: Phrase, more: usize) -> Error {
    let more = match more {
        0 => String::new(),
        more => format!("; the like goes for {}", counted(more, "later puzzle")),
    };
    let warning = Error::of(
        Code::Repeat,
        phrase!["this puzzle has the same answer as ", other, more],
    );
    pick.blame(warning).advise(match pick.place {
        Some(_) => {
            "the book prints both; take one out of its file if readers should not meet it".into()
        }
        None => phrase![
            "the lock keeps them; ",
            Control::Choice("relock", String::new()),
            " replaces them, if the chapter has other answers"
        ],
    })
}

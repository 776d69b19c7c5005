//! The words that make a number a caption: those of our own books, and some that others use.

use std::sync::LazyLock;

use super::NumberLabel;
use crate::words::Words;

const PUZZLE_WORDS: [&str; 6] = ["sudoku", "grid", "game", "problem", "schema", "puzzel"];
const ANSWER_WORDS: [&str; 5] = ["solutions", "antwort", "soluzione", "solução", "oplossing"];
/// Ways to write "number". `№` is read as `n`, and `n°` loses its sign.
const NUMBER_WORDS: [&str; 5] = ["#", "number", "no", "nr", "n"];

pub(super) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(Vocabulary::new);

/// All in lower case.
pub(super) struct Vocabulary {
    puzzle: Vec<String>,
    answer: Vec<String>,
}

impl Vocabulary {
    fn new() -> Self {
        let mut puzzle = Vec::from(PUZZLE_WORDS.map(String::from));
        let mut answer = Vec::from(ANSWER_WORDS.map(String::from));
        for (code, _) in Words::languages() {
            let words = Words::of(code).expect("it is one of the languages");
            let first_word = |key| words.get(key).split(' ').next().map(str::to_lowercase);
            puzzle.extend(first_word("puzzle"));
            answer.extend(
                ["answer-page", "answers"]
                    .into_iter()
                    .filter_map(first_word),
            );
        }
        Self { puzzle, answer }
    }

    pub fn is_answer_word(&self, letters: &str) -> bool {
        self.answer.iter().any(|word| word == letters)
    }

    /// What a number counts that has these letters before it. "Answer p." and "Level" count
    /// no grid.
    pub fn label(&self, letters: &str) -> Option<NumberLabel> {
        let is_noun = |letters: &str| {
            (self.puzzle.iter().chain(&self.answer)).any(|word| letters.ends_with(word))
        };
        let is_numbered = |word: &&str| {
            let rest = letters.strip_suffix(word);
            rest.is_some_and(|rest| *word == "#" || rest.is_empty() || is_noun(rest))
        };
        let says_answer = self.answer.iter().any(|word| letters.contains(word));
        (is_noun(letters) || NUMBER_WORDS.iter().any(is_numbered)).then_some(if says_answer {
            NumberLabel::Answer
        } else {
            NumberLabel::Puzzle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_before_a_number_tell_what_it_counts() {
        for (label, all) in [
            (
                Some(NumberLabel::Puzzle),
                "puzzle # hard# easysudoku rätselnr grillen no",
            ),
            (
                Some(NumberLabel::Answer),
                "answer solutiontopuzzle lösung solución solution#",
            ),
            (
                None,
                "answerp puzzlep lösungs solutiononpage page level chapter edition",
            ),
        ] {
            for letters in all.split(' ') {
                assert_eq!(VOCABULARY.label(letters), label, "{letters}");
            }
        }
    }
}

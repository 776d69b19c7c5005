//! A user's text as LaTeX that prints it as typed.
//!
//! The page keeps LaTeX's default fonts and their OT1 encoding, as the original does. Those lack
//! some of ASCII, which is then borrowed from the typewriter font.

use unicode_normalization::UnicodeNormalization;

use crate::render::text::has_right_to_left;

/// LaTeX knows these, but has them only in the T1 encoding.
const ONLY_IN_T1: &str = "«»ÐÞðþĄąĐđĘęĮįŊŋŲų‚„‹›";
/// LaTeX knows these beyond U+00A0 to U+017F.
const ALSO_KNOWN: &str = "ȘșȚțẞ‐‑‒–—―‘’“”†‡•…‰€№™";

/// A stretch of more letters than this would run off the page, and may break after each half of it.
const LONGEST_WORD: usize = 48;

/// The text for pdflatex. A character that it cannot set is left as it is.
pub(crate) fn escaped(text: &str) -> String {
    escaped_by(text, spelled)
}

/// The text for a font that `fontspec` has loaded, which has each character at its own code.
pub(super) fn escaped_for_fontspec(text: &str) -> String {
    escaped_by(text, |character| match character {
        '#' | '%' | '&' | '{' | '}' | '$' | '\\' | '_' | '^' | '~' => {
            Some(format!(r"{{\char{}}}", u32::from(character)))
        }
        '\u{A0}' => Some("~".into()),
        '\u{AD}' => Some(r"\-".into()),
        _ => character.is_control().then(|| " ".into()),
    })
}

fn escaped_by(text: &str, spelled: impl Fn(char) -> Option<String>) -> String {
    let (text, mut tex): (String, _) = (text.nfc().collect(), String::new());
    let mut previous = ' ';
    for word in text.split_inclusive(' ') {
        let is_long = word.chars().count() > LONGEST_WORD;
        for (place, character) in word.chars().enumerate() {
            if is_long && place > 0 && place % (LONGEST_WORD / 2) == 0 {
                tex += r"\allowbreak{}";
            }
            // TeX would join these into one space, a dash or a low quote.
            match (previous, character) {
                (' ', ' ') => tex.push('\\'),
                ('-' | '–', '-') | ('‘', '‘') | ('’', '’') => tex += r"\kern0pt",
                _ => {}
            }
            tex += &spelled(character).unwrap_or_else(|| character.into());
            previous = character;
        }
    }
    tex
}

/// Whether a text has a script that runs from right to left, or an Indic one.
pub(crate) fn needs_shaping(text: &str) -> bool {
    has_right_to_left(text) || text.contains(|it| matches!(it, '\u{900}'..='\u{109F}'))
}

/// The first character of a text that pdflatex cannot set.
pub(crate) fn beyond_pdflatex(text: &str) -> Option<char> {
    text.nfc().find(|&character| spelled(character).is_none())
}

fn spelled(character: char) -> Option<String> {
    let narrow = |code: u8| format!(r"\makebox[.3em]{{\ttfamily\char{code}}}");
    Some(match character {
        '#' | '%' | '&' | '{' | '}' => format!(r"\{character}"),
        '$' => r"{\char36}".into(),
        '\\' => r"\textbackslash{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '_' | '^' | '~' | '"' => format!(r"{{\ttfamily\char{}}}", u32::from(character)),
        '\'' => narrow(13),
        '`' => narrow(18),
        '·' => r"\ensuremath{\cdot}".into(),
        // Latin letters that LaTeX has no command for.
        'ħ' => r"{\leavevmode\rlap{\kern-.05em\raise-.05ex\hbox{\char22}}h}".into(),
        'Ħ' => r"{\leavevmode\rlap{\kern.03em\rule[1.15ex]{.68em}{.03em}}H}".into(),
        'ŧ' => r"{\leavevmode\rlap{-}t}".into(),
        'Ŧ' => r"{\leavevmode\rlap{\kern.2em\raise.25ex\hbox{-}}T}".into(),
        'ŀ' => r"l\ensuremath{\cdot}".into(),
        'Ŀ' => r"L\llap{\raise.2ex\hbox{\ensuremath{\cdot}}\kern.1em}".into(),
        'ŉ' => "’n".into(),
        'ĸ' | 'ſ' => return None,
        _ if character.is_control() => " ".into(),
        _ if ONLY_IN_T1.contains(character) => {
            format!(r"{{\fontencoding{{T1}}\selectfont {character}}}")
        }
        _ if character <= '\u{17F}' || ALSO_KNOWN.contains(character) => character.into(),
        _ => return accented(character),
    })
}

/// A Latin letter built from its base and its marks, as in Vietnamese or pinyin.
fn accented(character: char) -> Option<String> {
    let mut parts = [character].into_iter().nfd();
    let base = parts.next().filter(char::is_ascii_alphabetic)?;
    let marks: Vec<char> = parts.collect();
    let has_mark_above = marks.iter().any(|&mark| above(mark).is_some());
    let letter = match base {
        'i' | 'j' if has_mark_above => format!(r"\{base}{{}}"),
        _ => base.into(),
    };
    // A horn hangs on the side, and must not move what is centred on the letter.
    let (horns, marks): (Vec<char>, Vec<char>) = marks.iter().partition(|&&mark| mark == '\u{31B}');
    let marked = marks.into_iter().try_fold(letter, |letter, mark| match mark {
        '\u{323}' => Some(format!(r"\d{{{letter}}}")),
        '\u{327}' => Some(format!(r"\c{{{letter}}}")),
        '\u{331}' => Some(format!(r"\b{{{letter}}}")),
        '\u{328}' => Some(format!(r"{{\fontencoding{{T1}}\selectfont\k{{{letter}}}}}")),
        _ => Some(format!(
            r"\leavevmode\vbox{{\offinterlineskip\ialign{{\hfil##\hfil\cr{}\cr\noalign{{\kern-1ex}}{letter}\cr}}}}",
            above(mark)?
        )),
    })?;
    let horn = if base.is_lowercase() {
        "-.35ex"
    } else {
        ".2ex"
    };
    let horn = format!(r"\kern-.14em\raise{horn}\hbox{{\char39}}\kern-.08em{{}}");
    Some(marked + &horn.repeat(horns.len()))
}

/// A mark on its own, at the height for a small letter.
fn above(mark: char) -> Option<&'static str> {
    Some(match mark {
        '\u{300}' => r"\`{}",
        '\u{301}' => r"\'{}",
        '\u{302}' => r"\^{}",
        '\u{303}' => r"\~{}",
        '\u{304}' => r"\={}",
        '\u{306}' => r"\u{}",
        '\u{307}' => r"\.{}",
        '\u{308}' => r#"\"{}"#,
        '\u{309}' => r"\raise.15ex\hbox{\char39}",
        '\u{30A}' => r"\r{}",
        '\u{30B}' => r"\H{}",
        '\u{30C}' => r"\v{}",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_is_left_alone_and_commands_are_not() {
        assert_eq!(
            escaped("data/r42.sud, Mu\u{308}ller"),
            "data/r42.sud, Müller"
        );
        assert_eq!(escaped(r"\input{x}%"), r"\textbackslash{}input\{x\}\%");
        assert_eq!(escaped("a--b  c\nd"), r"a-\kern0pt-b \ c d");
    }

    #[test]
    fn a_word_longer_than_the_page_may_break() {
        assert_eq!(escaped(&"x".repeat(48)), "x".repeat(48));
        assert_eq!(
            escaped(&"x".repeat(72)),
            vec!["x".repeat(24); 3].join(r"\allowbreak{}")
        );
    }

    #[test]
    fn only_other_scripts_are_beyond_pdflatex() {
        assert_eq!(
            beyond_pdflatex("Łęcka, Þór, Ħamrun, Nguyễn Hưởng, lǜ – 5 €"),
            None
        );
        assert_eq!(beyond_pdflatex("No. 1: Судоку"), Some('С'));
    }
}

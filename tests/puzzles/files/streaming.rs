//! Lines, grids and records come as they are asked for.

use std::io::{self, Read};

use super::*;

/// A file that repeats a text for ever.
struct Endless<'a>(std::iter::Cycle<std::str::Bytes<'a>>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

fn endless<'a>(head: &'a str, text: &'a str) -> impl Iterator<Item = Result<Entry>> + 'a {
    let file = head.as_bytes().chain(Endless(text.bytes().cycle()));
    format::read("a", file, &ReadOptions::default())
}

#[test]
fn a_file_without_end_gives_its_puzzles() {
    for (head, text) in [
        ("", format!("{PUZZLE}\r\n")),
        ("", "1.....1..2.....4\n".into()),
        ("", bare(PUZZLE) + "\n"),
        ("quizzes,solutions\n", format!("{PUZZLE},{SOLUTION}\n")),
    ] {
        let first = entries("a", format!("{head}{text}")).remove(0).puzzle;
        let mut puzzles = endless(head, &text).take(3000);
        assert!(
            puzzles.all(|entry| entry.unwrap().puzzle == first),
            "{text}"
        );
    }
}

#[test]
fn a_line_without_end_is_refused() {
    let errors: Vec<_> = endless("", "1")
        .map(|item| item.unwrap_err().to_string())
        .collect();
    assert_eq!(
        errors,
        ["a:1: this line is longer than the limit of 64 KiB"]
    );
}

#[test]
fn a_file_that_fails_halfway_says_so() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    for head in [
        format!("{PUZZLE}\n"),
        format!("puzzle,title\n{PUZZLE},One\n"),
    ] {
        let file = head.as_bytes().chain(Failing);
        let items: Vec<_> = format::read("a", file, &ReadOptions::default()).collect();
        assert!(matches!(&items[..], [Ok(_), Err(error)] if error.message().ends_with("is gone")));
    }
}

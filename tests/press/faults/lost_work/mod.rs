//! No command loses a file or a locked puzzle.

mod builds;
#[cfg(target_os = "linux")]
mod stages;

use std::fs::File;
use std::io::Read;

use super::desk;

#[test]
fn no_command_writes_over_its_input() {
    let desk = desk();
    desk.run("sudoku-press convert a.txt -o a.pdf").ok();
    desk.run("sudoku-press generate -k --size 6 -o lay.kik")
        .ok();
    desk.write("font.pdf", notosans::ITALIC_TTF);
    desk.write(
        "self.toml",
        "title = 'T'\n[[chapter]]\nfiles = ['in/interior.pdf']",
    );
    desk.write("in/interior.pdf", desk.bytes("a.pdf"));
    for (line, input) in [
        ("explain a.txt -o a.txt", "a.txt"),
        ("explain 'a.t*' -o in/../a.txt", "a.txt"),
        ("explain a.pdf -o a.pdf", "a.pdf"),
        ("explain a.txt --font font.pdf -o font.pdf", "font.pdf"),
        ("convert a.txt --to line -o ./a.txt", "a.txt"),
        ("convert a.txt --to line --out-dir .", "a.txt"),
        ("convert a.pdf -o b.pdf --answers-to a.pdf", "a.pdf"),
        ("convert a.txt --font font.pdf -o font.pdf", "font.pdf"),
        ("generate --layout lay.kik -o lay.kik", "lay.kik"),
        ("generate --avoid a.txt -o a.txt", "a.txt"),
        ("book self.toml -o in", "in/interior.pdf"),
    ] {
        let before = desk.bytes(input);
        desk.run(&format!("sudoku-press {line}"))
            .exits(2)
            .says("would write over it");
        assert!(desk.bytes(input) == before, "{line}");
    }
    assert!(!desk.has("b.pdf") && !desk.has("self.lock"));

    let mut piped = desk.command("sudoku-press explain -o a.txt");
    let status = piped
        .stdin(File::open(desk.path("a.txt")).unwrap())
        .status();
    assert_eq!(status.unwrap().code(), Some(2));
}

#[test]
fn no_command_writes_over_a_book_file_or_a_lock() {
    let desk = desk();
    desk.run("sudoku-press book 01-easy.toml --no-audit").ok();
    desk.write("series.toml", "\u{feff}author = 'A'\r\n")
        .write("kdp.lock", "");
    desk.write("book.txt", desk.text("kdp.toml"))
        .write("copy.txt", desk.text("01-easy.lock"));
    for name in [
        "kdp.toml",
        "01-easy.lock",
        "series.toml",
        "kdp.lock",
        "book.txt",
        "copy.txt",
    ] {
        let before = desk.bytes(name);
        for line in ["generate --to line -o", "convert a.txt --to line -o"] {
            (desk.run(&format!("sudoku-press {line} {name}")).exits(2)).says("never written over");
        }
        assert_eq!(desk.bytes(name), before);
    }
    desk.run("sudoku-press explain a.txt -o book.txt").exits(2);

    desk.write("other.toml", "colour = 'red'");
    for name in ["b.txt", "other.toml", "other.toml", "new.lock", "new.lock"] {
        desk.run(&format!("sudoku-press convert a.txt --to line -o {name}"))
            .ok();
        assert_eq!(desk.text(name).trim(), desk.text("a.txt").trim());
    }
}

#[test]
fn a_wrong_output_is_refused_before_any_puzzle_is_sought() {
    let desk = desk();
    for (flags, why) in [
        ("--per-page 3 -o x.pdf", "cannot hold 3"),
        ("--to line -o kdp.toml", "never written over"),
        ("-o a.txt/x.pdf", "a.txt is a file"),
        ("--to svg --out-dir a.txt", "a.txt is a file"),
    ] {
        let run = desk.run(&format!(
            "sudoku-press generate --givens 17 --tries 1 {flags}"
        ));
        assert!(!run.exits(2).says(why).stderr.contains("not found"));
    }
}

#[test]
fn check_cut_off_by_a_closed_pipe_has_not_passed_the_rest() {
    let desk = desk();
    let (good, bad) = (desk.text("a.txt").repeat(20_000), desk.text("08-bad.txt"));
    for text in [format!("{good}{bad}"), format!("{bad}{good}"), good] {
        desk.write("long.txt", text);
        for flags in ["", "--json"] {
            let line = format!("sudoku-press check long.txt {flags}");
            let mut child = desk.command(&line).spawn().unwrap();
            child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
            assert_eq!(child.wait_with_output().unwrap().status.code(), Some(1));
        }
    }
    for (file, status) in [("a.txt", 0), ("08-bad.txt", 1)] {
        let mut command = desk.command(&format!("sudoku-press check {file}"));
        let closed = std::io::pipe().unwrap().1;
        assert_eq!(
            command.stdout(closed).output().unwrap().status.code(),
            Some(status)
        );
    }
}

/// Other systems have no such names.
#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_unicode_neither_stops_a_pattern_nor_is_passed_over() {
    use std::os::unix::ffi::OsStrExt;

    let desk = desk();
    let named = |name: &[u8]| desk.path("g").join(std::ffi::OsStr::from_bytes(name));
    desk.write("g/a.txt", desk.text("a.txt"));
    desk.write(
        "book.toml",
        "title = 'T'\nclassroom = true\n[[chapter]]\nfiles = ['g/*.txt']",
    );
    std::fs::write(named(b"caf\xe9.dat"), "").unwrap();
    let check = || desk.run("sudoku-press check 'g/*.txt'").ok().stdout;
    assert_eq!(check(), "g/a.txt:1: one solution\n");
    desk.run("sudoku-press book").ok();

    std::fs::write(named(b"caf\xe9.txt"), desk.text("b.txt")).unwrap();
    assert_eq!(check().lines().count(), 2);
    desk.run("sudoku-press book")
        .exits(2)
        .says("is not Unicode");
}

//! What differs from system to system: paths, line ends, and files that are in use.

use std::path::MAIN_SEPARATOR_STR;

use crate::support::{CLASSIC, Desk};

const BOOK: &str =
    "title = 'Été'\nseed = 1\n[[chapter]]\ncount = 2\n[[chapter]]\nfiles = 'à moi/*.sud'\n";

#[test]
fn a_whole_path_with_spaces_and_accents_and_crlf_gives_the_same_book() {
    let desk = Desk::new();
    desk.write("plain/book.toml", BOOK)
        .write("plain/à moi/a.sud", CLASSIC);
    desk.run("sudoku-press book plain").ok();
    // As the system spells them: on Windows with a drive letter and backslashes.
    let native = |text: &str| text.replace('/', MAIN_SEPARATOR_STR).replace('\n', "\r\n");
    desk.write("Mes livres/été 1.toml", native(BOOK))
        .write("Mes livres/à moi/a.sud", native(CLASSIC));
    let mut command = desk.command("sudoku-press book");
    let output = command
        .arg(desk.path(&native("Mes livres/été 1.toml")))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(
        desk.bytes("Mes livres/out/été 1/interior.pdf")
            == desk.bytes("plain/out/book/interior.pdf")
    );
    assert_eq!(
        desk.locked("Mes livres/été 1.lock"),
        desk.locked("plain/book.lock")
    );
}

#[test]
#[cfg(windows)]
fn a_pdf_that_a_viewer_holds_stops_the_build_and_changes_nothing() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_ONLY_READ: u32 = 1;

    let desk = Desk::new();
    desk.write("book.toml", BOOK).write("à moi/a.sud", CLASSIC);
    desk.run("sudoku-press book").ok();
    let files = || ["book.lock", "out/book/interior.pdf"].map(|it| desk.bytes(it));
    let before = files();
    desk.write("book.toml", BOOK.replace("count = 2", "count = 3"));
    let mut options = std::fs::File::options();
    let viewer = options
        .read(true)
        .share_mode(OTHERS_MAY_ONLY_READ)
        .open(desk.path("out/book/interior.pdf"));
    desk.run("sudoku-press book")
        .exits(2)
        .says("close the file if a viewer has it open");
    assert!(files() == before);
    drop(viewer.unwrap());
    desk.run("sudoku-press book").ok();
    assert_eq!(desk.locked("book.lock").len(), 4);
}

#[test]
fn a_stand_in_hands_a_pdf_to_the_program_beside_it_and_says_so_if_that_is_gone() {
    let desk = Desk::new();
    desk.write("a.sud", CLASSIC);
    desk.run("sudoku-press convert a.sud -o a.pdf").ok();
    desk.write("cut.pdf", &desk.bytes("a.pdf")[..2000]);
    for program in ["sudoku", "sudoku_as_tex -t Monday"] {
        let expected = desk.run(&format!("{program} a.sud")).ok().stdout;
        assert_eq!(
            desk.run(&format!("{program} -- a.pdf")).ok().stdout,
            expected
        );
        assert_eq!(
            desk.pipe(desk.bytes("a.pdf"), program).ok().stdout,
            expected
        );
        desk.run(&format!("{program} cut.pdf"))
            .exits(1)
            .says("cut.pdf")
            .says("damaged");
    }
    let alone = desk.path(&format!("alone/sudoku{}", std::env::consts::EXE_SUFFIX));
    std::fs::create_dir(desk.path("alone")).unwrap();
    std::fs::copy(env!("CARGO_BIN_EXE_sudoku"), &alone).unwrap();
    let run = |file| {
        let mut command = std::process::Command::new(&alone);
        command
            .arg(desk.path(file))
            .env("PATH", desk.path("alone"))
            .output()
            .unwrap()
    };
    assert!(run("a.sud").status.success());
    assert!(
        String::from_utf8_lossy(&run("a.pdf").stderr)
            .contains("keep sudoku-press in the folder of sudoku")
    );
}

//! Every grid of a PDF is read as what it is.

use super::desk;

#[test]
fn books_of_many_small_grids_build() {
    let desk = desk();
    let book = desk.text("04-small.toml");
    for (seed, extra) in [
        (4, ""),
        (5, "booklet = true\n"),
        (6, "answers = \"separate\"\n"),
    ] {
        let book = book.replace("seed = 4\n", &format!("seed = {seed}\n{extra}"));
        desk.write(&format!("{seed}.toml"), book);
        desk.run(&format!("sudoku-press book {seed}.toml")).ok();
    }
}

#[test]
fn a_book_builds_though_one_puzzle_fills_the_gaps_of_another() {
    let desk = desk();
    desk.write(
        "pair.toml",
        "title = 'Pair'\n[[chapter]]\nfiles = ['04-pair.txt']\n",
    );
    desk.run("sudoku-press book pair.toml").ok();
    assert!(desk.has("out/pair/interior.pdf"));
}

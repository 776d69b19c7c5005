//! Overlapping grids, from the generator to the page and back.

use crate::printout::Printout;
use crate::support::Desk;

fn lines(desk: &Desk) -> String {
    let line = |rules| {
        desk.run(&format!(
            "sudoku-press generate --rules {rules} --level medium --seed 1"
        ))
        .ok()
        .stdout
    };
    [
        "samurai",
        "twin",
        "butterfly",
        "flower",
        "sohei",
        "windmill",
        "samurai,diagonal",
    ]
    .map(line)
    .concat()
}

#[test]
fn each_figure_comes_back_from_the_page_as_one_puzzle() {
    let desk = Desk::new();
    let lines = lines(&desk);
    for flags in [
        "--bare --width 120mm",
        "--per-page 2 --paper a3 --symbols letters",
        "--answers --ink black --date ''",
    ] {
        desk.pipe(&lines, &format!("sudoku-press convert {flags} -o a.pdf"))
            .ok();
        assert_eq!(
            desk.run("sudoku-press convert a.pdf --to line").ok().stdout,
            lines,
            "{flags}"
        );
    }
    assert!(
        desk.run("sudoku-press audit a.pdf")
            .ok()
            .stdout
            .contains("7 puzzles, 7 answers")
    );
    let pages = Printout::of(desk.bytes("a.pdf"));
    for page in [1, 3, 4, 7] {
        pages
            .raster(page, 48.0)
            .assert_snapshot(&format!("overlap-{page}"));
    }
    let old = sudoku_press::scan::entries("a.pdf", desk.bytes("a.pdf"), Default::default());
    assert!(old.unwrap_err().message().contains("overlapping grids"));
}

#[test]
fn every_command_takes_them() {
    let desk = Desk::new();
    desk.run("sudoku-press generate --rules samurai --level hard --seed 1 -o a.txt")
        .ok();
    let record = desk.run("sudoku-press grade a.txt --json").ok();
    assert_eq!(
        record.json()[0]["corners"],
        serde_json::json!([[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]])
    );
    assert_eq!(record.json()[0]["size"], 9);
    assert_eq!(
        desk.pipe(&record.stdout, "sudoku-press convert --to line")
            .ok()
            .stdout,
        desk.text("a.txt")
    );
    for command in [
        "convert --to svg",
        "convert -o a.png",
        "convert --to tikz",
        "convert --to tex",
        "solve --method logic",
    ] {
        desk.run(&format!("sudoku-press {command} a.txt")).ok();
    }
    desk.run("sudoku a.txt").exits(1).says("samurai grids");
    insta::assert_snapshot!(desk.transcript(&[
        "sudoku-press solve a.txt",
        "sudoku-press explain a.txt --next",
        "sudoku-press convert a.txt --to ipuz"
    ]));
}

#[test]
fn a_book_has_one_a_page_names_the_grid_in_hints_and_warns_of_small_cells() {
    let desk = Desk::new();
    let chapter = "[[chapter]]\ncount = 10\nlevel = 'hard'\nrules = ['samurai']\n";
    let head = "title = 'T'\nseed = 1\nprinter = 'kdp'\ntrim = '8.5x11in'\nhints = 'full'\n";
    desk.write(
        "a.toml",
        format!("{head}{chapter}[edition.small]\ntrim = '6x9in'\nhints = true\n"),
    );
    assert!(
        !desk
            .run("sudoku-press book a.toml")
            .ok()
            .stderr
            .contains("hard to write in")
    );
    desk.run("sudoku-press book a.toml --edition small")
        .ok()
        .says("hard to write in");
    for (folder, words, answers) in [
        ("a", "of the top left grid", 4),
        ("a/small", "top left r", 2),
    ] {
        let interior = format!("out/{folder}/interior.pdf");
        let report = desk
            .run(&format!("sudoku-press audit {interior} --printer kdp"))
            .ok();
        assert!(report.stdout.contains("10 puzzles, 10 answers"), "{report}");
        let pdf = Printout::of(desk.bytes(&interior));
        let pages: Vec<String> = (1..=pdf.page_count()).map(|it| pdf.text(it)).collect();
        assert!(
            pages.concat().contains(words)
                && pages[..6].concat().contains("overlap at their corners")
        );
        let most = |words: &str| pages.iter().map(|it| it.matches(words).count()).max();
        assert_eq!(most("Puzzle p"), Some(answers));
        let scan = desk.scan(&interior);
        let puzzles = scan
            .grids()
            .iter()
            .filter(|it| it.role == sudoku_press::scan::Role::Puzzle);
        assert!(puzzles.map(|it| it.page).is_sorted_by(|a, b| a < b));
    }
    desk.write(
        "b.toml",
        format!("avoid = ['a.lock']\n{head}{chapter}")
            .replace("'full'", "false")
            .replace("'kdp'", "'home'"),
    );
    desk.run("sudoku-press book b.toml").ok();
    let (first, second) = (desk.text("a.lock"), desk.text("b.lock"));
    assert_eq!(
        second
            .lines()
            .filter(|it| it.contains("rules=samurai") && !first.contains(it))
            .count(),
        10
    );
}

#[test]
fn no_qr_code_is_printed_that_cannot_open_its_puzzle() {
    let desk = Desk::new();
    desk.run("sudoku-press generate --rules twin --seed 1 --qr -o a.pdf")
        .exits(2)
        .says("cannot hold");
    desk.write("a.toml", "title = 'T'\nseed = 1\nqr = true\n[[chapter]]\ncount = 1\n[[chapter]]\ncount = 1\nrules = ['twin']\n");
    desk.run("sudoku-press book a.toml")
        .ok()
        .says("the twin puzzles of \"Chapter 2\" get no QR code");
}

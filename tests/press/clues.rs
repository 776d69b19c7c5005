//! Cages and marks, from the generator to the page and back.

use crate::printout::Printout;
use crate::support::Desk;

const RULES: [&str; 13] = [
    "killer",
    "odd-even",
    "greater-than",
    "consecutive",
    "kropki",
    "xv",
    "thermo",
    "arrow",
    "killer,diagonal",
    "killer,kikagaku",
    "kropki-pairs,thermo",
    "killer,xv",
    "xv-pairs,anti-knight",
];

/// A puzzle of each of the rules.
fn lines(desk: &Desk, size: usize, seed: usize) -> String {
    let line = |rules| {
        desk.run(&format!(
            "sudoku-press generate --rules {rules} --size {size} --seed {seed}"
        ))
        .ok()
        .stdout
    };
    RULES.map(line).concat()
}

#[test]
fn every_clue_comes_back_from_the_page() {
    let desk = Desk::new();
    for (size, seed, flags) in [
        (9, 1, "--per-page 4 --answers"),
        (9, 2, "--ink black --answers --language de"),
        (6, 3, "--per-page 2 --paper a5"),
        (9, 4, "--bare --width 80mm"),
    ] {
        let lines = lines(&desk, size, seed);
        desk.pipe(&lines, &format!("sudoku-press convert {flags} -o a.pdf"))
            .ok();
        assert_eq!(
            desk.run("sudoku-press convert a.pdf --to line").ok().stdout,
            lines,
            "{flags}"
        );
        desk.run("sudoku-press audit a.pdf").ok();
    }
}

#[test]
fn the_pages_look_right() {
    let desk = Desk::new();
    desk.pipe(
        lines(&desk, 9, 1),
        "sudoku-press convert --per-page 4 --date '' --ink black -o a.pdf",
    )
    .ok();
    let pages = Printout::of(desk.bytes("a.pdf"));
    assert!(pages.text(1).contains("No digit"));
    for page in 1..=3 {
        pages
            .raster(page, 60.0)
            .assert_snapshot(&format!("clues-{page}"));
    }
}

#[test]
fn a_picture_has_the_sums_and_says_whether_all_marks_are_shown() {
    let desk = Desk::new();
    let killer = "................ rules=killer cages=0011233124554466:3,8,4,6,9,6,4";
    for format in ["svg", "tikz"] {
        let picture = |line: &str| {
            desk.pipe(line, &format!("sudoku-press convert --to {format}"))
                .ok()
                .stdout
        };
        insta::assert_snapshot!(format!("killer-{format}"), picture(killer));
        for (rule, label) in [
            ("kropki", "ALL MARKS ARE SHOWN"),
            ("kropki-pairs", "NOT ALL MARKS ARE SHOWN"),
        ] {
            let line = desk
                .run(&format!(
                    "sudoku-press generate --rules {rule} --size 6 --seed 1"
                ))
                .ok()
                .stdout;
            let picture = picture(&line);
            assert!(
                picture.contains(label) && picture.contains("NOT ALL") == label.starts_with("NOT")
            );
        }
    }
}

#[test]
fn a_book_explains_cages_packs_their_answers_and_the_next_volume_avoids_them() {
    let desk = Desk::new();
    let chapters = "[[chapter]]\ncount = 12\nlevel = 'hard'\nrules = ['killer']\n\
        [[chapter]]\ncount = 2\nsize = 6\nrules = ['kropki']\n";
    let large =
        "[edition.large]\ntrim = '8.5x11in'\nlarge-print = true\nhints = true\nprinter = 'home'";
    let book = format!(
        "title = 'T'\nseed = 1\nprinter = 'kdp'\nhints = 'full'\ncombinations = true\n{chapters}"
    );
    desk.write("a.toml", format!("{book}{large}"));
    desk.run("sudoku-press book a.toml").ok();
    desk.run("sudoku-press book a.toml --edition large").ok();
    desk.run("sudoku-press audit out/a/interior.pdf --printer kdp")
        .ok();
    let pdf = Printout::of(desk.bytes("out/a/interior.pdf"));
    let pages: Vec<String> = (1..=pdf.page_count()).map(|it| pdf.text(it)).collect();
    for words in ["dashed cage", "Cage combinations", "689"] {
        assert!(pages[..8].concat().contains(words), "{words}");
    }
    assert_eq!(
        pages.iter().map(|it| it.matches("Puzzle p").count()).max(),
        Some(6)
    );

    desk.write(
        "b.toml",
        format!("avoid = ['a.lock']\n{book}")
            .replace("'full'", "false")
            .replace("'kdp'", "'home'"),
    );
    desk.run("sudoku-press book b.toml").ok();
    let first = desk.locked("a.lock");
    assert!(desk.locked("b.lock").iter().all(|it| !first.contains(it)));
}

#[test]
fn the_pictures_of_full_hints_are_no_puzzles_whatever_their_clues() {
    let desk = Desk::new();
    for (name, look) in [
        ("small", "trim = '5x8in'"),
        ("large", "trim = '8.5x11in'\nlarge-print = true"),
    ] {
        let chapters = [("arrow", 4), ("killer", 4), ("kropki", 6), ("thermo", 6)]
            .map(|(rule, size)| {
                format!("[[chapter]]\ncount = 5\nsize = {size}\nrules = ['{rule}']\n")
            })
            .concat();
        desk.write(
            &format!("{name}.toml"),
            format!("title = 'T'\nseed = 2\nhints = 'full'\n{look}\n{chapters}"),
        );
        desk.run(&format!("sudoku-press book {name}.toml")).ok();
        let interior = format!("out/{name}/interior.pdf");
        let report = desk.run(&format!("sudoku-press audit {interior}")).ok();
        assert!(report.stdout.contains("20 puzzles, 20 answers"), "{report}");
        let pdf = Printout::of(desk.bytes(&interior));
        let text: String = (1..=pdf.page_count()).map(|it| pdf.text(it)).collect();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(text.contains("must equal the total") && !text.contains(" 0 must be left"));
    }
}

#[test]
fn a_killer_that_is_printed_twice_is_found_and_one_with_several_solutions_fails() {
    let desk = Desk::new();
    let killer = "................ rules=killer cages=0011233124554466:3,8,4,6,9,6,4\n";

    desk.pipe(killer.repeat(2), "sudoku-press convert -o a.pdf")
        .ok();
    let report = desk.run("sudoku-press audit a.pdf --json");
    assert!(report.stdout.contains("repeat"), "{report}");
    desk.pipe(
        "................ rules=killer cages=0000111122223333:10,10,10,10",
        "sudoku-press check",
    )
    .exits(1)
    .says("solution");
}

#[test]
#[ignore = "needs sgt-solo and ghostscript"]
fn the_killers_that_solo_prints_are_read() {
    let desk = Desk::new();
    let ids = ["3x3kdi", "9jk", "3x3xk", "2x3k"]
        .map(|it| {
            desk.run(&format!("sgt-solo --generate 2 '{it}#1'"))
                .ok()
                .stdout
        })
        .concat();
    desk.write(
        "a.ps",
        desk.pipe(&ids, "sgt-solo --print 2x2 --with-solutions")
            .ok()
            .stdout,
    );
    desk.run("ps2pdf a.ps").ok();
    assert!(
        desk.run("sudoku-press audit a.pdf")
            .ok()
            .stdout
            .contains("8 puzzles, 8 answers")
    );
    assert_eq!(
        desk.run("sudoku-press convert a.pdf --to line").ok().stdout,
        desk.pipe(&ids, "sudoku-press convert --to line")
            .ok()
            .stdout
    );
}

#[test]
fn sumsudoku_lists_the_sets_and_has_neither_bug_of_the_original() {
    let desk = Desk::new();
    for (arguments, sets) in [
        ("2 12", "[[3, 9], [4, 8], [5, 7]]"),
        ("-x1 3 --ex 9 20", "[[5, 7, 8]]"),
        ("2 -3", "[]"),
        ("0 0", "[]"),
        ("2 17 -i 8 -i 9", "[[8, 9]]"),
        ("1 5 -i 3", "[]"),
    ] {
        assert_eq!(
            desk.run(&format!("sumsudoku {arguments}"))
                .ok()
                .stdout
                .trim_end(),
            sets,
            "{arguments}"
        );
    }
    for arguments in ["2", "2 x", "1 2 3", "2 3 --version"] {
        let usage = "usage: sumsudoku [-h] [-x EXCLUDE] [-i INCLUDE] ndigits digitsum";
        let run = desk
            .run(&format!("sumsudoku {arguments}"))
            .exits(2)
            .says(usage)
            .says("sumsudoku: error: ");
        assert_eq!(run.stdout, "");
    }
}

#[test]
#[ignore = "needs Sudoku Maker"]
fn sumsudoku_agrees_with_the_original() {
    let desk = Desk::new();
    for count in 2..=9 {
        for (offset, flags) in [(0, ""), (1, "-x 3"), (-2, "-i 2 -x 0"), (3, "-i 12")] {
            let line = format!("sumsudoku {count} {} {flags}", 5 * count + offset);
            assert_eq!(
                desk.run(&line).ok().stdout,
                desk.run(&format!("original:{line}")).ok().stdout,
                "{line}"
            );
        }
    }
}

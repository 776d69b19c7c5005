//! How the commands take their files, and the exchange of puzzles with other programs.

use crate::support::{CLASSIC, Desk, project};

fn classic_line() -> String {
    CLASSIC.replace('\n', "").replace('0', ".")
}

/// The puzzles of a text, in the line format.
fn lines_of(desk: &Desk, text: &str) -> String {
    desk.pipe(text, "sudoku-press convert --to line")
        .ok()
        .stdout
}

#[test]
fn every_sample_is_proven_under_the_rules_of_its_kind() {
    let desk = Desk::new();
    for (name, rules) in [
        ("classic.sud", "[]"),
        ("diagonal.sudd", r#"["diagonal"]"#),
        ("color.sudc", r#"["color"]"#),
        ("jigsaw.kik", r#"["kikagaku"]"#),
        ("lines.txt", "[]"),
    ] {
        desk.write(
            name,
            std::fs::read(project("examples/puzzles").join(name)).unwrap(),
        );
        let found = desk
            .run(&format!("sudoku-press check --json {name}"))
            .ok()
            .json();
        assert_eq!(found[0]["rules"].to_string(), rules);
    }
}

#[test]
fn what_cannot_be_read_is_shown_and_the_rest_is_checked() {
    let (desk, line) = (Desk::new(), classic_line());
    desk.write("list.txt", format!("{line}\n{}\n{line}\n", &line[1..]));
    desk.write("stray.sud", CLASSIC.replace("407090000", "4O7090000"));
    desk.write(
        "latin-1.sdk",
        [b"#A M\xfcller\n", CLASSIC.as_bytes()].concat(),
    );
    let transcript = desk.transcript(&[
        "sudoku-press check list.txt",
        "sudoku-press check stray.sud latin-1.sdk",
        "sudoku-press check --from ipuz list.txt",
        "sudoku-press check --from sdkk list.txt",
        "sudoku-press check",
    ]);
    insta::assert_snapshot!(transcript);
    let run = desk.run("sudoku-press check missing.sud latin-1.sdk");
    assert!(
        run.exits(2)
            .says("cannot read missing.sud")
            .stdout
            .contains("one solution")
    );
}

#[test]
fn results_keep_the_order_of_files_and_lines_on_any_number_of_threads() {
    let desk = Desk::new();
    let small = [
        "1.....1..2.....4",
        "....3.2..4.1....",
        "12..............",
        "11..............",
    ];
    let lines: Vec<&str> = (0..2500).map(|at: usize| small[at * at / 7 % 4]).collect();
    desk.write("first.txt", lines[..1500].join("\n"));
    for threads in [1, 3] {
        let command = format!("sudoku-press check --json --threads {threads} first.txt -");
        let found = desk
            .pipe(lines[1500..].join("\n"), &command)
            .exits(1)
            .json();
        assert!(found.iter().map(|record| &record["givens"]).eq(&lines));
    }
}

#[test]
fn there_are_completions_and_a_manual_page_for_every_command() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = desk.run(&format!("sudoku-press completions {shell}")).ok();
        assert!(script.stdout.contains("windoku"), "{shell}");
    }
    let page = desk.run("sudoku-press man").ok().stdout;
    assert!(page.contains(".TH sudoku-press 1") && page.contains("sudoku\\-press\\-convert(1)"));
    desk.run("sudoku-press man --out-dir man1").ok();
    let convert = desk.run("sudoku-press man convert").ok().stdout;
    assert_eq!(desk.text("man1/sudoku-press-convert.1"), convert);
    desk.run("sudoku-press man convrt")
        .exits(2)
        .says("`convert`");
}

#[test]
#[ignore = "needs qqwing"]
fn every_output_of_qqwing_is_read() {
    let desk = Desk::new();
    let puzzles = desk.run("qqwing --generate 5 --one-line").ok().stdout;
    let extras = [
        "--nosolution",
        "",
        "--stats --timer --count-solutions --instructions",
    ];
    for style in ["--one-line", "--compact", "--readable", "--csv"] {
        for extra in extras {
            let command = format!("qqwing --solve --puzzle {style} {extra}");
            let text = desk.pipe(&puzzles, &command).ok().stdout;
            assert_eq!(lines_of(&desk, &text), puzzles, "{command}");
        }
    }
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_solves_our_files() {
    let desk = Desk::new();
    let solution = &desk.pipe(CLASSIC, "sudoku-press check --json").ok().json()[0]["solution"];
    for format in ["line", "grid", "sud", "sdk", "ss"] {
        let ours = desk
            .pipe(CLASSIC, &format!("sudoku-press convert --to {format}"))
            .ok();
        let theirs = desk.pipe(ours.stdout, "qqwing --solve --one-line").ok();
        assert_eq!(theirs.stdout.trim(), solution, "{format}");
    }
}

/// Debian keeps it among the games, which need not be on `PATH`.
fn solo() -> &'static str {
    let debians = "/usr/games/sgt-solo";
    if std::path::Path::new(debians).exists() {
        debians
    } else {
        "sgt-solo"
    }
}

#[test]
#[ignore = "needs sgt-solo"]
fn the_game_ids_of_solo_are_proven_and_written_back_the_same() {
    let desk = Desk::new();
    for kind in [
        "2x2", "2x3", "2x4", "3x3", "3x3x", "3x4", "4x4", "4j", "6j", "9j", "9jx",
    ] {
        let ids = desk
            .run(&format!("{} --generate 2 '{kind}#1'", solo()))
            .ok()
            .stdout;
        let ours = desk.pipe(&ids, "sudoku-press convert --to tatham").ok();
        assert_eq!(ours.stdout, ids);
    }
    let upright = desk
        .run(&format!("{} --generate 3 3x2", solo()))
        .ok()
        .stdout;
    assert_eq!(lines_of(&desk, &upright).lines().count(), 3);
    let killer = desk
        .run(&format!("{} --generate 1 '2x2k#1'", solo()))
        .ok()
        .stdout;
    let report = desk.pipe(killer, "sudoku-press check").ok();
    assert!(report.stdout.contains("one solution"), "{report}");
}

#[test]
#[ignore = "needs sgt-solo"]
fn solo_solves_our_game_ids() {
    let desk = Desk::new();
    for order in [
        "",
        "-d",
        "-k",
        "-k -d",
        "--size 4",
        "--size 6 -k",
        "--size 12",
    ] {
        let command = format!("sudoku-press generate --seed 1 --level easy --to tatham {order}");
        let id = desk.run(&command).ok().stdout;
        let page = desk
            .pipe(&id, &format!("{} --print 1x1 --with-solutions", solo()))
            .ok();
        assert!(page.stdout.starts_with("%!PS"), "{id}");
    }
    let damaged = desk.pipe("3x3:a1\n", &format!("{} --print 1x1", solo()));
    assert_ne!(
        damaged.status, 0,
        "Solo accepts anything, so this test shows nothing"
    );
}

#[test]
fn a_pattern_that_the_shell_left_alone_is_expanded() {
    let desk = Desk::new();
    desk.write("in/a.sud", CLASSIC).write("in/B.SUD", CLASSIC);
    let checked = desk.run("sudoku-press check --json in/*.sud").ok();
    assert_eq!(checked.json().len(), 2);
    desk.run("sudoku-press convert in/*.sud --to sdk --out-dir out")
        .ok();
    assert!(desk.has("out/a.sdk") && desk.has("out/B.sdk"));
    desk.run("sudoku-press convert in/a.su? -o in/a.sud")
        .exits(2)
        .says("would write over it");
    desk.run("sudoku-press check in/*.kik")
        .exits(2)
        .says("cannot read in/*.kik");
}

//! PDFs that other programs make.

use super::{DIAGONAL, OTHER, classic, column, solved};
use crate::support::{Desk, Run};

const REGIONS: &str = "rrrrvvvvg\nbrbrrvggg\nbrbrovvvg\nbbbbovggg\nblooooogp\nllldopppp\nldddoypyp\nllldyypyp\nlddddyyyy\n";

fn rows(cells: &str) -> impl Iterator<Item = &str> {
    (0..9).map(move |row| &cells[9 * row..][..9])
}

fn audited(desk: &Desk, name: &str) -> Run {
    desk.run(&format!("sudoku-press audit {name}.pdf --json --no-grade"))
}

fn latex(desk: &Desk, source: &str) -> Run {
    desk.write("page.tex", source)
        .run("pdflatex -interaction=batchmode page.tex")
        .ok();
    audited(desk, "page")
}

/// The puzzle of a line that `generate` prints.
fn generated(desk: &Desk, flags: &str) -> String {
    desk.run(&format!("sudoku-press generate --seed 1 {flags}"))
        .ok()
        .stdout[..81]
        .into()
}

#[test]
#[ignore = "needs the original sudoku_as_tex and pdflatex"]
fn the_original_in_all_its_kinds() {
    let desk = Desk::new();
    desk.write("layout.kik", "000000000\n".repeat(9) + REGIONS);
    for (flags, givens, rules) in [
        ("", classic(), "[]"),
        ("-d", DIAGONAL.into(), r#"["diagonal"]"#),
        ("-c", generated(&desk, "-c"), r#"["color"]"#),
        (
            "-c -d",
            generated(&desk, "-c -d"),
            r#"["diagonal","color"]"#,
        ),
        (
            "-k",
            generated(&desk, "-k --layout layout.kik"),
            r#"["kikagaku"]"#,
        ),
    ] {
        let file: String = rows(&givens)
            .map(|row| row.replace('.', "0") + "\n")
            .collect();
        desk.write("puzzle", file + if flags == "-k" { REGIONS } else { "" });
        let source = desk
            .run(&format!("original:sudoku_as_tex {flags} puzzle"))
            .ok();
        let run = latex(&desk, &source.stdout).ok();
        assert_eq!(column(&run, "puzzles", "givens"), [givens], "{flags}");
        assert_eq!(column(&run, "puzzles", "rules"), [rules]);
        if flags == "-k" {
            let regions = column(&run, "puzzles", "regions")[0].parse();
            assert_eq!(regions, REGIONS.parse::<sudoku_press::model::Regions>());
        }
    }
}

#[test]
#[ignore = "needs pdflatex and texlive-games"]
fn the_latex_packages_sudoku_and_sudokubundle() {
    let desk = Desk::new();
    let document = |package: &str, body: &str| {
        format!(
            "\\documentclass{{article}}\\usepackage{{{package}}}\\begin{{document}}\n{body}\\end{{document}}"
        )
    };
    let environment = |cells: &str| {
        let row = |row: &str| {
            row.chars()
                .map(|it| format!("|{it}").replace('.', " "))
                .collect::<String>()
                + "|.\n"
        };
        format!(
            "\\begin{{sudoku}}\n{}\\end{{sudoku}}\n",
            rows(cells).map(row).collect::<String>()
        )
    };
    let body = environment(OTHER) + &environment(&solved(OTHER));
    assert_eq!(
        column(
            &latex(&desk, &document("sudoku", &body)).ok(),
            "puzzles",
            "givens"
        ),
        [OTHER]
    );

    desk.write(
        "puzzle.sud",
        rows(OTHER)
            .map(|row| format!("{row}\n"))
            .collect::<String>(),
    );
    let run = latex(&desk, &document("printsudoku", "\\sudoku{puzzle.sud}")).ok();
    assert_eq!(column(&run, "puzzles", "givens"), [OTHER]);
}

#[test]
#[ignore = "needs sgt-solo and ps2pdf"]
fn solo_through_ghostscript() {
    let desk = Desk::new();
    for (kind, layout) in [
        ("3x3", "2x2"),
        ("3x3x", "2x2"),
        ("9j", "2x2"),
        ("9jx", "2x2"),
        ("2x2", "2x3"),
        ("2x3", "2x3"),
        ("3x4", "1x1"),
    ] {
        let ids = desk
            .run(&format!("sgt-solo --generate 3 {kind}#1"))
            .ok()
            .stdout;
        let printed = desk
            .pipe(&ids, &format!("sgt-solo --print {layout} --with-solutions"))
            .ok();
        desk.pipe(printed.stdout, "ps2pdf - solo.pdf").ok();
        let run = audited(&desk, "solo").ok();
        let meant = desk.pipe(&ids, "sudoku-press check --json").ok().json();
        let read = run.json()[0]["puzzles"].as_array().unwrap().clone();
        assert_eq!(read.len(), 3);
        for (read, meant) in read.iter().zip(meant) {
            for field in ["size", "rules", "givens", "solution"] {
                assert_eq!(read[field], meant[field], "{kind}");
            }
        }
        assert!(
            desk.run("sudoku-press audit solo.pdf")
                .stdout
                .contains("3 puzzles, 3 answers")
        );
    }
}

#[test]
#[ignore = "needs chromium"]
fn html_tables_through_chromium() {
    const STYLE: &str = "table { margin: 20px; break-inside: avoid; border: 3px solid }
        td { width: 30px; height: 30px; text-align: center; font: 20px sans-serif; border: 1px solid #999 }
        .joined, .dotted { border-collapse: collapse }  .dotted td { border: 1px dotted }
        tr td:nth-child(3n) { border-right: 3px solid #000 }  tr:nth-child(3n) td { border-bottom: 3px solid #000 }";
    let table = |(class, cells): (&str, &str)| {
        let row = |row: &str| {
            row.chars().fold("<tr>".into(), |html: String, it| {
                format!("{html}<td>{it}").replace('.', "")
            })
        };
        format!(
            "<table class={class}>{}</table>",
            rows(cells).map(row).collect::<String>()
        )
    };
    let (first, answers) = (classic(), [solved(&classic()), solved(OTHER)]);
    let tables = [
        ("joined", first.as_str()),
        ("apart", OTHER),
        ("dotted", &answers[0]),
        ("joined", &answers[1]),
    ];
    let desk = Desk::new();
    desk.write(
        "page.html",
        format!("<style>{STYLE}</style>{}", tables.map(table).concat()),
    );
    let mut chromium = desk.command(
        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
         --disable-component-update --disable-sync --user-data-dir=profile --print-to-pdf=page.pdf",
    );
    // Chromium will not start as root with its sandbox.
    let is_root = cfg!(unix) && desk.run("id -u").stdout.trim() == "0";
    chromium
        .args(is_root.then_some("--no-sandbox"))
        .arg(desk.path("page.html"));
    assert!(chromium.output().unwrap().status.success());
    assert_eq!(
        column(&audited(&desk, "page").ok(), "puzzles", "givens"),
        [&first, OTHER]
    );
    assert!(
        desk.run("sudoku-press audit page.pdf")
            .stdout
            .contains("2 puzzles, 2 answers")
    );
}

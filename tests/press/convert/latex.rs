//! The LaTeX page, its fragments, and the stand-in `sudoku_as_tex`.

use std::fs;

use sudoku_press::convert::Target;
use sudoku_press::figure::Ink;

use super::{HOSTILE, VARIANTS, line, text};
use crate::printout::Printout;
use crate::support::{CLASSIC, Desk, corpus, project};

/// The second example of Sudoku Maker's manual.
const LAYOUT: &str = "rrrrvvvvg\nbrbrrvggg\nbrbrovvvg\nbbbbovggg\nblooooogp\nllldopppp\nldddoypyp\nllldyypyp\nlddddyyyy\n";

fn blank() -> String {
    "000000000\n".repeat(9)
}

/// Compiles a document to `page.pdf`, and gives its log.
fn compile(desk: &Desk, tex: &str) -> String {
    desk.write("page.tex", tex);
    desk.run("pdflatex -interaction=nonstopmode -halt-on-error page.tex")
        .ok();
    String::from_utf8_lossy(&desk.bytes("page.log")).into()
}

fn assert_same_pixels(desk: &Desk, arguments: &str) {
    // The original reads the clock whatever the environment says, so ours takes its date.
    let theirs = desk
        .run(&format!("original:sudoku_as_tex -a Author {arguments}"))
        .ok()
        .stdout;
    assert!(
        !theirs.contains("sudokucell"),
        "the sudoku_as_tex on the path is ours"
    );
    let date = &theirs.split_once(r"\date{").unwrap().1[..10];
    let ours = desk
        .run(&format!(
            "sudoku_as_tex -a Author --date {date} {arguments}"
        ))
        .ok()
        .stdout;
    let converted = desk.run(&format!(
        "sudoku-press convert --to tex -a Author --date {date} {arguments}"
    ));
    assert_eq!(converted.ok().stdout, ours);
    let [theirs, ours] = [&theirs, &ours].map(|tex| {
        compile(desk, tex);
        desk.run("pdftoppm -r 150 -singlefile page.pdf page").ok();
        desk.bytes("page.ppm")
    });
    assert!(theirs == ours, "the pixels differ for {arguments}");
}

#[test]
#[ignore = "needs pdflatex, pdftoppm and the original sudoku_as_tex"]
fn the_page_has_the_pixels_of_the_original() {
    let desk = Desk::new();
    desk.write("first.sud", CLASSIC).write("blank.sud", blank());
    desk.write(
        "other.kik",
        blank() + &LAYOUT.replace('v', "X").replace('l', "a").replace('p', "m"),
    );
    for arguments in ["first.sud", "-c -d blank.sud", "-k other.kik"] {
        assert_same_pixels(&desk, arguments);
    }
}

#[test]
#[ignore = "needs the corpus in SUDOKU_CORPUS, pdflatex, pdftoppm and the original sudoku_as_tex"]
fn the_corpus_pages_have_the_pixels_of_the_original() {
    let desk = Desk::new();
    for (flag, name) in [
        ("", "r42.sud"),
        ("-d", "diag-r42.sudd"),
        ("-c", "color-r42.sudc"),
        ("-k", "kik.kik"),
        ("-k", "regions.kik"),
    ] {
        desk.write(name, fs::read(corpus("original").join(name)).unwrap());
        assert_same_pixels(&desk, &format!("{flag} {name}"));
    }
}

#[test]
fn latex_and_tikz_of_every_variant() {
    for variant in VARIANTS {
        let page = text(variant, Target::Tex, |_| {});
        let has_table = [
            "classic",
            "diagonal",
            "color",
            "kikagaku",
            "diagonal-color",
            "scattered",
        ]
        .contains(&variant);
        assert_eq!(page.contains(r"\begin{tabular}"), has_table, "{variant}");
        insta::assert_snapshot!(format!("tex-{variant}"), page);
        // The other pages hold their TikZ figure.
        if has_table {
            insta::assert_snapshot!(
                format!("tikz-{variant}"),
                text(variant, Target::Tikz, |_| {})
            );
        }
    }
    let black = text("classic", Target::Tex, |options| {
        options.ink = Some(Ink::Black)
    });
    assert!(black.contains(r"\usepackage{tikz}") && !black.contains("tabular"));
}

#[test]
#[ignore = "needs pdflatex"]
fn fragments_go_twice_into_one_article_at_their_width_and_in_its_font() {
    let desk = Desk::new();
    let fragment = |variant| text(variant, Target::Tex, |options| options.fragment = true);
    let tikz = |width: &str| {
        text("all-rules", Target::Tikz, |options| {
            options.width = width.parse().ok()
        })
    };
    desk.write("a.tex", fragment("diagonal-color"))
        .write("b.tex", fragment("windoku"));
    desk.write("c.tex", tikz("2in"))
        .write("d.tex", tikz(r"\linewidth"));
    let inputs = "\\input{a}\n\n\\input{b}\n\n\\input{c}\n\n\\input{d}\n\n".repeat(2);
    let log = compile(
        &desk,
        &format!(
            r"\documentclass{{article}}\usepackage{{tikz,array}}\pagestyle{{empty}}\begin{{document}}\sffamily
{inputs}
\sbox0{{\input{{c}}\unskip}}\typeout{{FIXED \the\wd0}}\sbox0{{\input{{d}}\unskip}}\typeout{{FULL \the\wd0}}
\typeout{{GAP \the\fboxsep}}\end{{document}}"
        ),
    );
    let length = |name: &str| -> f64 {
        log.split_once(name)
            .unwrap()
            .1
            .split_once("pt")
            .unwrap()
            .0
            .parse()
            .unwrap()
    };
    assert!(
        (length("FIXED ") - 2.0 * 72.27).abs() < 0.05 && (length("FULL ") - 345.0).abs() < 0.05
    );
    assert_eq!(length("GAP "), 3.0);
    assert!(
        !log.contains("Overfull") && !log.contains("Warning"),
        "{log}"
    );
    let log = log.replace(['\r', '\n'], "");
    assert!(log.contains("cmss10.pfb") && !log.contains("cmr10.pfb"));
}

#[test]
#[ignore = "needs pdflatex"]
fn several_puzzles_make_one_document_with_a_page_each() {
    let desk = Desk::new();
    desk.write("all.txt", include_str!("variants.txt"));
    let title = "A title so long that it needs a second line on every one of these pages";
    let run = desk.run(&format!(
        "sudoku-press convert all.txt --to tex --solution -t '{title}'"
    ));
    assert!(!compile(&desk, &run.ok().stdout).contains("Overfull"));
    let pages = Printout::of(desk.bytes("page.pdf"));
    assert_eq!(pages.page_count(), VARIANTS.len());
    assert!(pages.text(10).contains("(10)"));
}

#[test]
#[ignore = "needs pdflatex and pdftotext"]
fn ascii_and_accented_letters_print_as_typed() {
    let desk = Desk::new();
    let punctuation: String = ('!'..='~').filter(|c| !c.is_alphanumeric()).collect();
    let latin: String = ('\u{C0}'..='\u{17E}')
        .filter(|&c| c != 'ĸ')
        .chain("ễưởǜ".chars())
        .collect();
    let page = text("classic", Target::Tex, |options| {
        options.title = Some(HOSTILE.into());
        options.author = Some(format!("{punctuation} --- ?` ''"));
    });
    compile(&desk, &page);
    let printed = desk.run("pdftotext page.pdf -").ok().stdout;
    assert!(printed.contains(HOSTILE), "{printed}");
    assert!(
        printed
            .replace(' ', "")
            .contains(&format!("{punctuation}---?`''")),
        "{printed}"
    );

    let log = compile(
        &desk,
        &text("classic", Target::Tex, |options| {
            options.title = Some(latin)
        }),
    );
    assert!(!log.contains("Missing character"), "{log}");
}

#[test]
fn the_stand_in_takes_the_flags_of_the_original() {
    let desk = Desk::new();
    desk.write("blank.sud", blank());
    let page = |flags: &str| {
        desk.run(&format!("sudoku_as_tex {flags} blank.sud"))
            .ok()
            .stdout
    };
    assert_eq!(page("-cd -tT -a A"), page("--col --d --ti T --auth=A"));
    assert!(page("").contains("\\title{blank.sud}\n\\author{sudoku-press}\n\\date{2026-01-01}"));
    assert!(
        page(r#"--raw-text -a 'M\"uller' --date ''"#).contains("\\author{M\\\"uller}\n\\date{}")
    );
    assert!(
        desk.pipe(CLASSIC, "sudoku_as_tex")
            .ok()
            .stdout
            .contains(r"\title{}")
    );
    let version = desk.run("sudoku_as_tex -v").ok().stdout;
    assert_eq!(
        version,
        format!("sudoku_as_tex {}\n", env!("CARGO_PKG_VERSION"))
    );
    desk.run("sudoku_as_tex missing.sud")
        .exits(1)
        .says("missing.sud");
    desk.run("sudoku_as_tex --no-such-flag").exits(2);
}

#[test]
fn the_stand_in_says_where_it_differs() {
    let desk = Desk::new();
    desk.write(
        "x.sudd",
        fs::read(project("examples/puzzles/diagonal.sudd")).unwrap(),
    );
    desk.write("loose.sud", CLASSIC.replacen('7', "0", 1))
        .write("one.txt", line("classic"));
    assert!(
        desk.run("sudoku_as_tex x.sudd")
            .ok()
            .says("from the file: diagonal")
            .stdout
            .contains("yellow")
    );
    assert_eq!(desk.run("sudoku_as_tex -d x.sudd").ok().stderr, "");
    desk.run(r#"sudoku_as_tex -a 'M\"uller' one.txt"#)
        .ok()
        .says("--raw-text");
    desk.run("sudoku_as_tex -t Судоку one.txt")
        .ok()
        .says("lualatex");
    assert_eq!(
        desk.run("sudoku_as_tex loose.sud")
            .exits(1)
            .says("--draft")
            .stdout,
        ""
    );
    assert!(
        desk.run("sudoku_as_tex --draft loose.sud")
            .ok()
            .stdout
            .contains("DRAFT")
    );
}

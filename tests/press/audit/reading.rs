//! The ways in which programs draw a grid, and the things that only look like one.

use sudoku_press::Unwatched;
use sudoku_press::model::{Rule, RuleSet};
use sudoku_press::scan::{self, Role, Scan};

use super::forge::{
    CELL, Forge, at, book, diagonals, digits, each_cell, grid, lines, shaded, shading, text, texts,
};
use super::{OTHER, audit, changed, classic, column, solved};
use crate::support::Desk;

fn read(pdf: String) -> Scan {
    scan::read("book.pdf", pdf.into(), RuleSet::CLASSIC, &Unwatched).unwrap()
}

/// Each grid as `ROLE RULES CELLS`, and then why the others were not read.
fn seen(pdf: String) -> Vec<String> {
    let scan = read(pdf);
    let grids = scan.grids().iter();
    let grids = grids.map(|it| {
        format!(
            "{:?} {} {}",
            it.role,
            it.puzzle.rules().set(),
            it.puzzle.givens()
        )
    });
    grids
        .chain(scan.unread().iter().map(|it| it.reason.clone()))
        .collect()
}

#[track_caller]
fn assert_reads(drawing: &str, rules: &str) {
    assert_eq!(seen(book([drawing])), [format!("Puzzle {rules} {OTHER}")]);
}

/// What `draw` makes of the place of each line, and whether it is round a box.
fn each_line(draw: impl Fn(f64, bool) -> String) -> String {
    (0..=9)
        .map(|line| draw(CELL * f64::from(line), line % 3 == 0))
        .collect()
}

fn cross(at: f64) -> String {
    format!("0 {at} m 216 {at} l {at} 0 m {at} 216 l S ")
}

#[test]
fn any_way_of_ruling_a_grid() {
    let boxes = "2 w 0 0 216 216 re 72 0 72 216 re 0 72 216 72 re S ";
    let gap = |line: usize| if line.is_multiple_of(3) { 1.0 } else { 0.3 };
    let tile = |index: usize, x: f64, y: f64| {
        let (left, top) = (gap(index % 9), gap(index / 9));
        let (width, height) = (
            CELL - left - gap(index % 9 + 1),
            CELL - top - gap(index / 9 + 1),
        );
        format!("{} {} {width} {height} re ", x + left, y + top)
    };
    let dots = |at: f64| {
        (0..144)
            .map(move |dot| 1.5 * f64::from(dot))
            .map(move |along| (at, along))
    };
    let pixel = |matrix| format!("q {matrix} cm BI /IM true /W 1 /H 1 /F /AHx ID 00> EI Q ");
    let rulings = [
        each_line(|at, heavy| {
            format!(
                "0 {at} 216 {0} re {at} 0 {0} 216 re f ",
                if heavy { 1.5 } else { 0.4 }
            )
        }),
        each_cell(9, |_, x, y| format!("q 1 g {x} {y} 24 24 re B Q ")) + boxes,
        each_line(|at, heavy| {
            if heavy {
                cross(at - 1.0) + &cross(at + 1.0)
            } else {
                cross(at)
            }
        }),
        each_line(|at, heavy| format!("{} G {}", if heavy { 0.0 } else { 0.7 }, cross(at))),
        each_line(|at, heavy| format!("[{}] 0 d {}", if heavy { "" } else { "1 2" }, cross(at))),
        each_line(|at, _| {
            dots(at)
                .map(|(x, y)| format!("{x} {y} .75 .75 re f "))
                .collect()
        }) + &each_line(|at, _| {
            dots(at)
                .map(|(y, x)| format!("{x} {y} .75 .75 re f "))
                .collect()
        }) + boxes,
        format!("-1 -1 218 218 re f 1 g {} f 0 g ", each_cell(9, tile)),
        format!("-1 -1 218 218 re {} f* ", each_cell(9, tile)),
        (1..9)
            .map(|line| {
                format!(
                    "{} w {}",
                    1 + i32::from(line % 3 == 0),
                    cross(CELL * f64::from(line))
                )
            })
            .collect::<String>()
            + "9 0 m 207 0 l 216 0 216 9 y 216 207 l 216 216 207 216 y 9 216 l 0 216 0 207 y 0 9 l 0 0 9 0 y s ",
        each_line(|at, _| cross(at)),
        lines(9, (3, 3)) + "0 -30 216 30 re S",
        (1..9)
            .map(|line| {
                format!(
                    "{} w {}",
                    1 + i32::from(line % 3 == 0),
                    cross(CELL * f64::from(line))
                )
            })
            .collect(),
        each_line(|at, _| {
            pixel(format!("216 0 0 0.4 0 {at}")) + &pixel(format!("0.4 0 0 216 {at} 0"))
        }) + boxes,
    ];
    for (number, ruling) in rulings.iter().enumerate() {
        let expected = [format!("Puzzle classic {OTHER}")];
        assert_eq!(
            seen(book([format!("{ruling} {}", digits(OTHER))])),
            expected,
            "ruling {number}"
        );
    }
}

#[test]
fn forms_transforms_and_turned_pages() {
    for matrix in [
        "1 0 0 1",
        "0.4 0 0 0.5",
        "0 1 -1 0",
        "-1 0 0 -1",
        "0.8 0.6 -0.6 0.8",
    ] {
        for turn in [0, 90, 180, 270] {
            let forge = Forge {
                page_entries: format!("/MediaBox [-50 -50 600 700] /Rotate {turn}"),
                form: at(-108.0, 108.0, &grid(OTHER)),
                ..Forge::new([format!("{matrix} 250 300 cm /Form Do")])
            };
            assert_eq!(
                seen(forge.pdf()),
                [format!("Puzzle classic {OTHER}")],
                "{matrix}, {turn}"
            );
        }
    }
}

#[test]
fn grids_come_in_reading_order_however_close() {
    let cells = [OTHER.into(), classic(), solved(OTHER), solved(&classic())];
    for step in [216.0, 221.0, 250.0] {
        let place = |index: usize| {
            at(
                9.0 + step * (index % 2) as f64,
                600.0 - step * (index / 2) as f64,
                &grid(&cells[index]),
            )
        };
        let mut forge = Forge::new([[3, 0, 2, 1].map(place).concat()]);
        forge.page_entries = "/MediaBox [0 0 600 648]".into();
        let scan = read(forge.pdf());
        let read: Vec<_> = scan
            .grids()
            .iter()
            .map(|it| it.puzzle.givens().to_string())
            .collect();
        assert_eq!(read, cells, "{step}");
        let first = scan.grids()[0].rectangle;
        assert_eq!(
            [first.x, first.y, first.width].map(f64::round),
            [9.0, 48.0, 216.0]
        );
    }
}

#[test]
fn shading_is_a_rule_or_decoration() {
    let in_window = |row: usize, column: usize| !row.is_multiple_of(4) && !column.is_multiple_of(4);
    let colors = shading(|row, column| 0.95 - 0.05 * (row % 3 * 3 + column % 3) as f64);
    let cases = [
        (diagonals(), "diagonal"),
        (
            "0.6 G 0 0 m 216 216 l 216 0 m 0 216 l S 0 G ".into(),
            "diagonal",
        ),
        (shaded(in_window), "windoku"),
        (
            shaded(|row, column| in_window(row, column) || row == column || row + column == 8),
            "diagonal,windoku",
        ),
        (colors, "color"),
        (
            shaded(|row, column| (row / 3 + column / 3) % 2 == 0),
            "classic",
        ),
        (
            shaded(|row, column| (row / 3 + column / 3) % 2 == 1),
            "classic",
        ),
        (
            shaded(|row, column| OTHER.as_bytes()[row * 9 + column] != b'.'),
            "classic",
        ),
    ];
    for (shading, rules) in cases {
        assert_reads(&(shading + &grid(OTHER)), rules);
    }
}

#[test]
fn flags_override_the_shading() {
    let pdf = book([diagonals() + &grid(OTHER)]);
    let windoku = RuleSet::CLASSIC.with(Rule::Windoku);
    let scan = scan::read("book.pdf", pdf.into(), windoku, &Unwatched).unwrap();
    assert_eq!(scan.grids()[0].puzzle.rules().set(), windoku);
    let run = audit(book([grid(super::DIAGONAL)]), "--json -d").ok();
    assert_eq!(column(&run, "puzzles", "rules"), [r#"["diagonal"]"#]);
}

#[test]
fn tall_boxes_are_regions() {
    let scan = read(book([
        lines(6, (3, 2)) + &digits(&format!("123456{}", ".".repeat(30)))
    ]));
    let regions = scan.grids()[0]
        .puzzle
        .rules()
        .regions()
        .unwrap()
        .to_string();
    assert_eq!(regions, "AABBCC".repeat(3) + &"DDEEFF".repeat(3));
}

#[test]
fn every_alphabet_gives_the_same_digits() {
    let value = |index: usize| (index % 16 + index / 16 * 4 + index / 64) % 16;
    let expected: String = (0..256)
        .map(|index| &"123456789ABCDEFG"[value(index)..][..1])
        .collect();
    let alphabets: [fn(usize) -> String; 5] = [
        |value| (value + 1).to_string(),
        |value| format!("{value:X}"),
        |value| "123456789abcdefg"[value..][..1].into(),
        |value| "ABCDEFGHIJKLMNOP"[value..][..1].into(),
        |value| "ABCDEFGHJKLMNPQR"[value..][..1].into(),
    ];
    for symbol in alphabets {
        // The puzzle lacks the first symbol and the last, which would tell its alphabet.
        let is_given = |index: usize| (1..15).contains(&value(index));
        let draw = |is_shown: &dyn Fn(usize) -> bool| {
            let cells: Vec<_> = (0..256)
                .map(|index| {
                    if is_shown(index) {
                        symbol(value(index))
                    } else {
                        String::new()
                    }
                })
                .collect();
            format!("0.7 0 0 0.7 0 0 cm {}{}", lines(16, (4, 4)), texts(&cells))
        };
        let puzzle = expected.replace(['1', 'G'], ".");
        assert_eq!(
            seen(book([draw(&is_given), draw(&|_| true)])),
            [
                format!("Puzzle classic {puzzle}"),
                format!("Answer classic {expected}")
            ]
        );
    }
}

#[test]
fn only_what_a_reader_sees_is_read() {
    let solution = digits(&solved(OTHER));
    let wrong = grid(&classic());
    for drawing in [
        format!("q 3 Tr {solution} Q {}", grid(OTHER)),
        format!("q 1 g {solution} Q {}", grid(OTHER)),
        format!("q /Clear gs {solution} Q {}", grid(OTHER)),
        format!("q 0 0 1 1 re W n {solution} Q {}", grid(OTHER)),
        format!(
            "q 1 0 0 1 7 7 cm {wrong} Q 1 g -9 -9 250 250 re f 0 g {}",
            grid(OTHER)
        ),
        format!("{} 1 0 0 1 0.3 0 cm {}", grid(OTHER), digits(OTHER)),
        format!(
            "{} /Faint gs {}",
            grid(OTHER),
            text(0.0, 130.0, 60.0, "SAMPLE")
        ),
        grid(OTHER) + "0.85 g " + &text(20.0, 110.0, 16.0, "www.example.com"),
        lines(9, (3, 3)) + &digits(&OTHER.replace('.', "0")),
        grid(OTHER) + &text(0.0, -4.0, 14.0, "No. 12") + &text(1.0, 5.0, 4.0, "easy"),
        grid(OTHER).replace("/F ", "/T "),
    ] {
        assert_reads(&drawing, "classic");
    }
}

#[test]
fn roles() {
    let gap = OTHER.find('.').unwrap();
    let (x, y) = (CELL * (gap % 9) as f64, CELL * (gap / 9) as f64);
    let rest: String = (OTHER.chars().zip(solved(OTHER).chars()))
        .map(|(given, digit)| if given == '.' { digit } else { '.' })
        .collect();
    let scan = read(book([
        grid(OTHER),
        grid(&changed(&solved(OTHER), 0, '.')),
        grid(&solved(OTHER)),
        grid(&rest),
        lines(9, (3, 3)),
        grid(OTHER) + &text(x + 2.0, y + 7.0, 5.0, "259"),
        shaded(|row, _| row == 4) + &grid(OTHER),
        grid(OTHER) + "12 12 m 110 60 l S",
    ]));
    let roles: Vec<Role> = scan.grids().iter().map(|it| it.role).collect();
    use Role::{Answer, Picture, Puzzle, Sheet};
    assert_eq!(
        roles,
        [
            Puzzle, Puzzle, Answer, Answer, Sheet, Picture, Picture, Picture
        ]
    );
    assert_eq!(scan.grids()[5].puzzle.givens().to_string(), OTHER);
}

#[test]
fn a_book_of_an_unknown_variant_is_not_passed_as_pictures() {
    let even_cells = shaded(|row, column| (row * 7 + column * column) % 5 == 0) + &grid(OTHER);
    audit(book([&even_cells; 3]), "")
        .exits(2)
        .says("no rule that is known");
}

#[test]
fn digits_that_are_no_text_are_named_at_every_size() {
    for size in [4, 6, 8, 9, 12] {
        for (mark, words) in [
            ("8 6 m 16 6 l 10 18 l f", "drawn as outlines"),
            ("9 0 0 12 8 6 cm /Scan Do", "its digits are images"),
        ] {
            let marks = each_cell(size, |index, x, y| match (index + index / size) % 3 {
                0 => format!("q 1 0 0 1 {x} {y} cm {mark} Q "),
                _ => String::new(),
            });
            let alike = lines(size, (size, size)) + &marks;
            audit(book([alike]), "").exits(2).says(words);
        }
    }
}

#[test]
fn tables_are_not_grids() {
    let table = |size: usize, cell: &dyn Fn(usize, usize) -> String| {
        let cells: Vec<_> = (0..size * size)
            .map(|index| cell(index / size, index % size))
            .collect();
        lines(size, (size, size)) + &texts(&cells)
    };
    let tables = [
        table(9, &|row, column| ((row + 1) * (column + 1)).to_string()),
        table(6, &|row, column| (row * 6 + column + 1).to_string()),
        table(6, &|row, column| (row * column % 3).to_string()),
        table(12, &|row, column| {
            "WORDSEARCHINGBYPUZLEFTMKV"[(row * 7 + column * column) % 25..][..1].into()
        }),
        table(9, &|_, _| String::new()),
        lines(4, (2, 2)) + &texts(&vec!["tea".to_string(); 16]),
    ];
    assert_eq!(seen(book(tables)), [""; 0]);
}

#[test]
fn a_pdf_is_an_input_like_any_other() {
    let desk = Desk::new();
    desk.write(
        "book.pdf",
        book([grid(OTHER), grid(&classic()), grid(&solved(OTHER))]),
    );
    let checked = desk.run("sudoku-press check book.pdf --json").ok().json();
    let givens: Vec<_> = checked
        .iter()
        .map(|it| it["givens"].as_str().unwrap())
        .collect();
    assert_eq!(givens, [OTHER, &classic()]);
    desk.write(
        "torn.pdf",
        book([grid(OTHER), grid(&changed(OTHER, 0, 'X'))]),
    );
    desk.run("sudoku-press check torn.pdf")
        .exits(2)
        .says("page 2");
}

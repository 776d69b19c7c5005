//! Cages and marks in files: they come back as they went, or are refused by name.

use sudoku_press::format::{self, Format, ReadOptions, parse_line};
use sudoku_press::model::{Entry, Puzzle, Rule};

use super::{RULES, made, order, set};

const KILLER: &str = "................ rules=killer cages=0011233124554466:3,8,4,6,9,6,4";
/// A cage of one cell, one joined at a corner, one in two pieces, one without a sum, and cells without any.
const UNUSUAL: &str = "0.1......\
                       .1......2\
                       33.......\
                       .......2.";

fn read(text: &str) -> Result<Vec<Puzzle>, String> {
    let entries = format::read("a.txt", text.as_bytes(), &ReadOptions::default());
    entries
        .map(|it| it.map(|it| it.puzzle).map_err(|error| error.to_string()))
        .collect()
}

fn fpuzzles(keys: &str) -> String {
    let row = "[{},{},{},{}]";
    format!(r#"{{"size":4,"grid":[{row},{row},{row},{row}],{keys}}}"#)
}

#[test]
fn every_format_gives_them_back_or_refuses_them() {
    let unusual = parse_line(&format!("{:.<81} cages={UNUSUAL:.<81}:5,9,12,?", "")).unwrap();
    let generated = RULES
        .iter()
        .flat_map(|it| [6, 9].map(|size| made(&order(it, size, None), 1).remove(0)));
    let mut table = String::new();
    for puzzle in generated
        .map(|it| it.proven.puzzle().clone())
        .chain([unusual])
    {
        table += &format!("{}:", puzzle.rules());
        for &format in Format::ALL {
            let Ok(text) = format::write(format, &[Entry::from(puzzle.clone())]) else {
                continue;
            };
            for saved in [
                text.clone(),
                format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
            ] {
                assert_eq!(read(&saved), Ok(vec![puzzle.clone()]), "{format}: {text}");
            }
            if format.holds_several() {
                let twice =
                    format::write(format, &[puzzle.clone().into(), puzzle.clone().into()]).unwrap();
                assert_eq!(
                    read(&twice),
                    Ok(vec![puzzle.clone(); 2]),
                    "{format}: {twice}"
                );
            }
            table += &format!(" {format}");
        }
        table += "\n";
    }
    insta::assert_snapshot!(table);
}

#[test]
fn solos_id_is_the_line_of_the_manual() {
    let id = "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a";
    assert_eq!(format::line(&read(id).unwrap()[0]), KILLER);
    assert_eq!(
        format::write(Format::Tatham, &[parse_line(KILLER).unwrap().into()])
            .unwrap()
            .trim(),
        id
    );
}

#[test]
fn whether_all_marks_are_shown_is_kept() {
    let dot = r#"[{"cells":["R1C1","R1C2"]}]"#;
    for (keys, rules) in [
        (format!(r#""difference":{dot}"#), "consecutive-pairs"),
        (
            format!(r#""difference":{dot},"nonconsecutive":true"#),
            "consecutive",
        ),
        (r#""nonconsecutive":true"#.into(), "consecutive"),
        (
            format!(r#""ratio":{dot},"ruleset":"Kropki: the usual""#),
            "kropki-pairs",
        ),
        (
            format!(r#""ratio":{dot},"nonconsecutive":true,"negative":["ratio"]"#),
            "kropki",
        ),
        (
            r#""xv":[{"cells":["R1C1","R1C2"],"value":"V"}]"#.into(),
            "xv-pairs",
        ),
        (r#""negative":["xv"]"#.into(), "xv"),
        (
            r#""thermometer":[{"lines":[["R1C1","R1C2"]]}],"maximum":[{"cell":"R3C3"}]"#.into(),
            "greater-than",
        ),
    ] {
        assert_eq!(
            read(&fpuzzles(&keys)).unwrap()[0].rules().set(),
            set(rules),
            "{keys}"
        );
    }
    assert!(
        parse_line("1............... rules=non-consecutive")
            .unwrap()
            .rules()
            .has(Rule::Consecutive)
    );
}

#[test]
fn a_fault_in_a_clue_is_named() {
    let cages = |list: &str| fpuzzles(&format!(r#""killercage":[{list}]"#));
    let blank = "................";
    let faults = [
        cages(r#"{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C2","R2C2"],"value":"5"}"#),
        cages(r#"{"cells":["R1C4","R1C5"],"value":"3"}"#),
        cages(r#"{"cells":["R0C1"],"value":"3"}"#),
        cages(r#"{"cells":["R1C1","R1C2"],"value":"8"}"#),
        cages(r#"{"cells":["R1C1","R1C2"],"value":"<8"}"#),
        fpuzzles(r#""ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]"#),
        fpuzzles(r#""ratio":[{"cells":["R1C1","R1C2"]}],"nonconsecutive":true"#),
        fpuzzles(r#""arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C2"]]}]"#),
        fpuzzles(r#""sandwichsum":[{"cell":"R0C1","value":"5"}]"#),
        fpuzzles(r#""antiking":true"#),
        format!("{blank} rules=killer"),
        format!("{blank} rules=kropki"),
        format!("{blank} cages=0011:3,7"),
        format!("{blank} cages=0011............:3"),
        format!("{blank} cages=00000...........:10"),
        format!("{blank} white=r1c1r1c2"),
        format!("{blank} rules=xv v=r1c1r2c2"),
        format!("{blank} thermo=r1c1r1c3"),
        format!("{blank} arrow=r1c1r1c2r1c1"),
        format!("{blank} odd=r1c1 even=r1c1"),
        "cages=0011233124554466:3,8,4,6,9,6,4".into(),
        "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6e".into(),
        "3x3::k:3072:3072:2050:".into(),
        format!("{:^<81}", "^3<"),
        format!("{:^<81}", "><3<3<3<3"),
    ];
    let told = faults.map(|text| read(&text).unwrap_err().lines().next().unwrap().to_owned());
    insta::assert_snapshot!(told.join("\n"));
}

//! Whatever a writer writes, its reader reads back the same.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_press::format::Format;
use sudoku_press::model::{Digit, Grid, Puzzle, Regions, Rule, RuleSet, Rules, Shape};

use super::*;

/// Regions cut from a path that winds through the grid, or scattered at random.
fn regions(shape: Shape, rng: &mut ChaCha8Rng) -> Regions {
    let size = shape.size();
    let mut labels: Vec<char> = ('0'..='9').chain('a'..='z').chain('A'..='F').collect();
    labels.shuffle(rng);
    let (split, is_turned) = (rng.random_range(1..size), rng.random());
    let mut cells: Vec<char> = (shape.cells())
        .map(|cell| {
            if is_turned {
                (cell.column(), cell.row())
            } else {
                (cell.row(), cell.column())
            }
        })
        // Each pair of rows is cut into two interlocking regions.
        .map(|(row, column)| match (row / 2 * 2, row % 2) {
            (pair, _) if pair + 1 == size => labels[pair],
            (pair, 0) => labels[pair + usize::from(column >= split)],
            (pair, _) => labels[pair + usize::from(column >= size - split)],
        })
        .collect();
    if rng.random_ratio(1, 4) {
        cells.shuffle(rng);
    }
    Regions::new(shape, cells).unwrap()
}

/// An entry with any rules that the format holds. Its givens are part of its solution.
fn entry(format: Format, rng: &mut ChaCha8Rng) -> Entry {
    let rules = loop {
        let shape = *Shape::ALL.choose(rng).unwrap();
        let set: RuleSet = crate::solve::PLAIN_RULES
            .iter()
            .copied()
            .filter(|_| rng.random_ratio(1, 3))
            .collect();
        let layout = set.contains(Rule::Kikagaku).then(|| regions(shape, rng));
        let is_boxes = |rules: &Rules| {
            rules.regions().is_some()
                && rules.houses()[..shape.size()]
                    .iter()
                    .zip(Rules::classic(shape).houses())
                    .all(|(a, b)| a.cells() == b.cells())
        };
        match Rules::new(shape, set, layout) {
            Ok(rules) if format.holds(&rules) && !is_boxes(&rules) => break rules,
            _ => {}
        }
    };
    let shape = rules.shape();
    let mut digits: Vec<Digit> = shape.digits().iter().collect();
    digits.shuffle(rng);
    let shift = |row: usize| row * shape.box_width() + row / shape.box_height();
    let full = shape
        .cells()
        .map(|cell| Some(digits[(shift(cell.row()) + cell.column()) % shape.size()]));
    let solution = Grid::from_cells(full.collect()).unwrap();
    let share = *[0.0, 0.1, 0.3, 0.3, 0.6].choose(rng).unwrap();
    let givens = solution
        .cells()
        .iter()
        .map(|cell| cell.filter(|_| rng.random_bool(share)));
    let mut entry =
        Entry::from(Puzzle::new(rules, Grid::from_cells(givens.collect()).unwrap()).unwrap());
    entry.solution = rng.random_bool(0.5).then_some(solution);
    entry
}

/// The entry without what the format has no place for.
fn held(format: Format, mut entry: Entry) -> Entry {
    entry.place = None;
    entry.solution = entry.solution.filter(|_| format.holds_solution());
    if !format.holds_title() {
        (entry.title, entry.author) = (None, None);
    }
    if !format.holds_title() || format == Format::SudokuPad {
        (entry.source, entry.level) = (None, None);
    }
    entry
}

fn texts() -> impl Strategy<Value = [Option<String>; 4]> {
    let text = prop_oneof![
        "[!-~]([ -~éЖ’]{0,20}[!-~])?",
        "['=+@-]{1,3}SUM\\(A1\\)",
        Just("rules=killer".to_owned()),
        Just("&amp; <b> 123456789;".to_owned()),
    ];
    proptest::array::uniform4(proptest::option::of(text))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(seed: u64, said in proptest::collection::vec(texts(), 1..4)) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for &format in Format::ALL.iter().filter(|it| !it.name().starts_with("killer")) { let most = if format.holds_several() { said.len() } else { 1 };
            let written: Vec<Entry> = (said[..most].iter().cloned())
                .map(|texts| {
                    let mut entry = entry(format, &mut rng);
                    [entry.title, entry.author, entry.source, entry.level] = texts;
                    entry
                })
                .collect();
            let text = format::write(format, &written).unwrap();
            let expected: Vec<Entry> = written.into_iter().map(|entry| held(format, entry)).collect();
            let found = entries(&format!("a.{}", format.extension()), &text);
            let found: Vec<Entry> = found.into_iter().map(|mut entry| { entry.place = None; entry }).collect();
            prop_assert_eq!(found, expected, "{}", text);
        }
    }

    #[test]
    fn no_text_becomes_a_formula_in_csv(title in "[ \t'=+@\"-]{1,4}[a-z,\n=]{0,6}") {
        let mut entry = Entry::from(format::parse_line(PUZZLE).unwrap());
        entry.title = Some(title);
        let text = format::write(Format::Csv, &[entry]).unwrap();
        for record in csv::Reader::from_reader(text.as_bytes()).records() {
            let is_formula = |field: &str| field.trim_start().starts_with(['=', '+', '-', '@']);
            prop_assert!(!record.unwrap().iter().any(is_formula), "{}", text);
        }
    }
}

#[test]
fn every_writer_has_its_look() {
    let mut classic = entries("a", format!("{PUZZLE} {SOLUTION}")).remove(0);
    (classic.title, classic.author) = (Some("=Q&A".into()), Some("Ann".into()));
    let variant = |tail: &str| entries("a", format!("{PUZZLE} {tail}")).remove(0);
    let samples = [
        classic,
        variant("rules=diagonal"),
        variant("rules=color"),
        variant(LAYOUT),
    ];
    let written = |format: Format, entry: &Entry| {
        Some(format!(
            "---- {format}\n{}",
            format::write(format, std::slice::from_ref(entry)).ok()?
        ))
    };
    let first_held = |&format: &Format| samples.iter().find_map(|entry| written(format, entry));
    let jigsaws = [Format::Grid, Format::Tatham].map(|format| written(format, &samples[3]));
    let files: String = Format::ALL
        .iter()
        .map(first_held)
        .chain(jigsaws)
        .flatten()
        .collect();
    insta::assert_snapshot!(files);
}

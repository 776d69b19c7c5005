//! Proofs, counts and brute force, against the naive solver and known answers.

use std::collections::BTreeSet;
use std::path::Path;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_press::model::{Digit, Entry, Grid, Puzzle, Regions, Rule, RuleSet, Rules, Shape};
use sudoku_press::solve::{
    self, BruteForce, Budget, BudgetSpent, Unproven, prove, prove_entry, prove_within,
};
use sudoku_press::{ErrorKind, Progress, Unwatched};

use crate::naive;

const MANUAL: &str =
    "000704800001000200200050000407090000010000080600008900100000050050000706000069002";
const MISTYPED: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

fn puzzle(givens: &str) -> Puzzle {
    givens.parse().unwrap()
}

fn verdict(puzzle: &Puzzle) -> &'static str {
    match prove(puzzle) {
        Ok(_) => "one",
        Err(Unproven::Several(_)) => "several",
        Err(Unproven::Clash(_) | Unproven::Violation(_) | Unproven::NoSolution) => "none",
        Err(_) => "unknown",
    }
}

fn explanation(puzzle: &Puzzle) -> String {
    let error = prove(puzzle).unwrap_err().explain(puzzle);
    assert_eq!(error.kind(), ErrorKind::Failed);
    error.to_string()
}

/// The boxes, after cells have changed places with their neighbours. Regions may be in pieces.
fn layout(shape: Shape, swaps: usize, rng: &mut ChaCha8Rng) -> Regions {
    let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
    let box_of = |index: usize| index / size / height * height + index % size / width;
    let label = |index| char::from(b'a' + box_of(index) as u8);
    let mut labels: Vec<char> = (0..shape.cell_count()).map(label).collect();
    for _ in 0..swaps {
        let at = rng.random_range(0..labels.len() - size - 1);
        labels.swap(at, at + size + 1);
    }
    Regions::new(shape, labels).unwrap()
}

/// The rules of a square grid without cages or marks.
pub const PLAIN_RULES: &[Rule] = Rule::ALL.split_at(Rule::Killer as usize).0;

/// Every choice of those that a shape has.
pub fn variants(shape: Shape, rng: &mut ChaCha8Rng) -> Vec<Rules> {
    let sets = (0..1 << PLAIN_RULES.len()).map(|bits: usize| {
        let chosen = PLAIN_RULES
            .iter()
            .enumerate()
            .filter(|(at, _)| bits >> at & 1 == 1);
        chosen.map(|(_, &rule)| rule).collect::<RuleSet>()
    });
    let rules = |set: RuleSet| {
        let regions = set.contains(Rule::Kikagaku).then(|| layout(shape, 6, rng));
        Rules::new(shape, set, regions).ok()
    };
    sets.filter_map(rules).collect()
}

/// A share of a solution, at times with a wrong digit.
fn thinned(rules: &Rules, solution: &Grid, percent: usize, rng: &mut ChaCha8Rng) -> Puzzle {
    let mut cells: Vec<_> = rules.shape().cells().collect();
    cells.shuffle(rng);
    let mut givens = solution.clone();
    let (kept, emptied) = cells.split_at(cells.len() * percent / 100);
    emptied.iter().for_each(|&cell| givens.set(cell, None));
    if rng.random_ratio(1, 3) {
        let size = rules.shape().size() as u8;
        givens.set(kept[0], Digit::new(rng.random_range(1..=size)));
    }
    Puzzle::new(rules.clone(), givens).unwrap()
}

fn lines(grids: impl IntoIterator<Item = Grid>) -> BTreeSet<String> {
    grids.into_iter().map(|grid| grid.to_string()).collect()
}

#[test]
fn every_size_and_rule_agrees_with_the_naive_solver() {
    const LIMIT: usize = 30;
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut verdicts = BTreeSet::new();
    for &shape in Shape::ALL {
        let (shares, rounds) = if shape.size() > 9 {
            (40..60, 2)
        } else {
            (18..45, 12)
        };
        for rules in variants(shape, &mut rng) {
            let blank = Puzzle::blank(rules.clone());
            let Some(Ok(solution)) = solve::solutions(&blank, Budget::steps(20_000)).next() else {
                assert!(
                    shape.size() > 6 || naive::count(&blank, 1) == 0,
                    "{rules:?}"
                );
                continue;
            };
            for _ in 0..rounds {
                let puzzle = thinned(
                    &rules,
                    &solution,
                    rng.random_range(shares.clone()),
                    &mut rng,
                );
                let expected = naive::solutions(&puzzle, LIMIT);
                let count = solve::count(&puzzle, LIMIT as u64, Budget::DEFAULT);
                assert_eq!(count, Ok(expected.len() as u64), "{puzzle:?}");
                let listed = solve::solutions(&puzzle, Budget::DEFAULT).take(LIMIT);
                let listed = lines(
                    listed
                        .map(Result::unwrap)
                        .inspect(|grid| assert!(rules.is_solved_by(grid))),
                );
                assert_eq!(listed.len(), expected.len(), "{puzzle:?}");
                assert_eq!(
                    verdict(&puzzle),
                    ["none", "one", "several"][expected.len().min(2)]
                );
                if let Ok(proven) = prove(&puzzle) {
                    assert_eq!(*proven.solution(), expected[0]);
                }
                assert!(
                    expected.len() == LIMIT || listed == lines(expected),
                    "{puzzle:?}"
                );
                verdicts.insert((shape.size(), verdict(&puzzle)));
            }
        }
    }
    assert_eq!(verdicts.len(), 3 * Shape::ALL.len(), "{verdicts:?}");
}

/// With few givens, many digits are alike, which the search makes use of.
#[test]
fn nearly_blank_layouts_have_the_naive_number_of_solutions() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut counts = BTreeSet::new();
    for (size, first_row) in [(4, ""), (4, "1"), (6, "123")] {
        let shape = Shape::new(size).unwrap();
        let givens: Grid = format!("{first_row:.<0$}", size * size).parse().unwrap();
        for _ in 0..15 {
            let set = RuleSet::from_iter((size == 6).then_some(Rule::Diagonal));
            let rules = Rules::new(shape, set, Some(layout(shape, 2 * size, &mut rng))).unwrap();
            let puzzle = Puzzle::new(rules, givens.clone()).unwrap();
            let expected = naive::count(&puzzle, 5_000) as u64;
            assert_eq!(
                solve::count(&puzzle, 5_000, Budget::DEFAULT),
                Ok(expected),
                "{puzzle:?}"
            );
            counts.insert(expected);
        }
    }
    assert!(counts.contains(&0) && counts.len() > 5, "{counts:?}");
}

#[test]
fn inputs_that_broke_other_programs_take_few_steps() {
    let cases = [
        (
            ".....6....59.....82....8....45........3........6..3.54...325..6..................",
            "several",
        ),
        (
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
            "none",
        ),
        (
            "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
            "several",
        ),
        (
            "000007004000006003860200000509082000640000080000000700000000042010030000703000009",
            "one",
        ),
        (MISTYPED, "several"),
    ];
    for (givens, expected) in cases {
        let puzzle = puzzle(givens);
        assert_eq!(verdict(&puzzle), expected);
        assert_eq!(prove_within(&puzzle, Budget::steps(1_000)), prove(&puzzle));
        let listed = solve::solutions(&puzzle, Budget::steps(1_000)).take(200);
        assert!(listed.collect::<Result<Vec<_>, _>>().is_ok(), "{givens}");
    }
}

#[test]
fn rules_with_no_grid_are_found_out_in_few_steps() {
    let six = Rules::classic(Shape::new(6).unwrap());
    let mut impossible = vec![six.with(Rule::Diagonal).unwrap().with(Rule::Color).unwrap()];
    // The first region is its row but for one cell, which must then equal the one below it.
    for size in [9, 16] {
        let mut labels: Vec<char> = (0..size * size)
            .map(|at| char::from(b'a' + (at / size) as u8))
            .collect();
        labels.swap(size - 1, 2 * size - 1);
        let shape = Shape::new(size).unwrap();
        let regions = Regions::new(shape, labels).unwrap();
        impossible.push(Rules::new(shape, RuleSet::CLASSIC, Some(regions)).unwrap());
    }
    for blank in impossible.into_iter().map(Puzzle::blank) {
        assert_eq!(
            prove_within(&blank, Budget::steps(5_000)),
            Err(Unproven::NoSolution),
            "{blank:?}"
        );
        assert!(explanation(&blank).contains("no grid at all"));
    }
}

#[test]
fn a_spent_budget_is_no_verdict() {
    let blank = Puzzle::blank(Rules::classic(Shape::NINE));
    assert_eq!(
        prove_within(&blank, Budget::steps(5)),
        Err(Unproven::BudgetSpent)
    );
    assert_eq!(
        solve::count(&blank, u64::MAX, Budget::steps(500)),
        Err(BudgetSpent)
    );
    let listed: Vec<_> = solve::solutions(&blank, Budget::steps(5)).collect();
    assert_eq!(listed, [Err(BudgetSpent)]);
}

#[test]
fn failures_are_explained() {
    let diagonal = |givens: &str| {
        let rules = Rules::classic(Shape::NINE).with(Rule::Diagonal).unwrap();
        Puzzle::new(rules, givens.parse().unwrap()).unwrap()
    };
    let puzzles = [
        puzzle(&MANUAL.replacen("000", "707", 1)),
        puzzle(&MANUAL.replacen("000", "300", 1)),
        diagonal(MANUAL),
        puzzle(MISTYPED),
        puzzle(&MANUAL.replacen("704", "000", 1)),
        puzzle("1... .... .... ...."),
        puzzle(".... .... .... ...."),
    ];
    insta::assert_snapshot!(puzzles.map(|puzzle| explanation(&puzzle)).join("\n\n"));
}

#[test]
fn the_advice_settles_the_puzzle() {
    for givens in [MISTYPED.into(), MANUAL.replacen("704", "000", 1)] {
        let text = explanation(&puzzle(&givens));
        let advice = text.split("to settle it, add ").nth(1).unwrap();
        let words: Vec<&[u8]> = advice.split(' ').map(str::as_bytes).collect();
        let mut mended = givens.clone().into_bytes();
        for given in words.windows(3).filter(|words| words[1] == b"in") {
            if advice.contains(" or ") {
                mended = givens.clone().into_bytes();
            }
            mended[usize::from((given[2][1] - b'1') * 9 + given[2][3] - b'1')] = given[0][0];
        }
        assert_eq!(
            naive::count(&puzzle(str::from_utf8(&mended).unwrap()), 2),
            1,
            "{text}"
        );
    }
}

#[test]
fn a_forgotten_rule_is_named() {
    for (rule, flag) in [
        (Rule::Diagonal, "the diagonal rule"),
        (Rule::Color, "the color rule"),
        (Rule::Windoku, "the windoku rule"),
    ] {
        let rules = Rules::classic(Shape::NINE).with(rule).unwrap();
        let mut givens = naive::solutions(&Puzzle::blank(rules.clone()), 1).remove(0);
        for (cell, digit) in givens.clone().filled() {
            givens.set(cell, None);
            if verdict(&Puzzle::new(rules.clone(), givens.clone()).unwrap()) != "one" {
                givens.set(cell, Some(digit));
            }
        }
        let text = explanation(&Puzzle::classic(givens));
        assert!(text.contains(&format!("unique with {flag}")), "{text}");
    }
}

#[test]
fn a_supplied_solution_is_checked() {
    let mut entry = Entry::from(puzzle("1... ..2. .3.. ...4"));
    entry.solution = "1243 3421 4312 2134".parse().ok();
    assert!(prove_entry(&entry).is_ok());
    entry.solution = "1243 3421 4312 1234".parse().ok();
    let error = prove_entry(&entry).unwrap_err();
    assert_eq!(
        error.message(),
        "the solution in the file is wrong in r4c1 and r4c2"
    );
}

#[test]
fn brute_force_counts_its_work_on_the_near_worst_case() {
    let hard =
        puzzle("000000000000003085001020000000507000004000100090000000500000073002010000000040009");
    let mut search = BruteForce::new(&hard, Budget::steps(622_577_597));
    assert_eq!(
        search
            .next_solution(&Unwatched)
            .unwrap()
            .unwrap()
            .to_string(),
        "987654321246173985351928746128537694634892157795461832519286473472319568863745219"
    );
    assert_eq!(
        (search.tested(), search.placed()),
        (622_577_597, 69_175_316)
    );
}

#[test]
fn brute_force_lists_the_naive_solutions_in_ascending_order() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let blanks = variants(Shape::ALL[0], &mut rng)
        .into_iter()
        .map(Puzzle::blank);
    let others = [MISTYPED, "11.. .... .... ....", "1243 3421 4312 2134"].map(puzzle);
    for puzzle in blanks.chain(others) {
        let mut search = BruteForce::new(&puzzle, Budget::steps(u64::MAX));
        let found = std::iter::from_fn(|| search.next_solution(&Unwatched).unwrap());
        let found: Vec<_> = found.map(|grid| grid.to_string()).collect();
        assert_eq!(
            found,
            Vec::from_iter(lines(naive::solutions(&puzzle, 1_000)))
        );
    }
}

#[test]
fn brute_force_stops_at_its_budget_or_when_cancelled() {
    struct Cancelled;
    impl Progress for Cancelled {
        fn report(&self, _: &str, _: u64, _: Option<u64>) {}
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    let mut search = BruteForce::new(&puzzle(MANUAL), Budget::steps(1_000));
    assert_eq!(
        search.next_solution(&Cancelled).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
    assert_eq!(
        search.next_solution(&Unwatched).unwrap_err().kind(),
        ErrorKind::Failed
    );
    assert_eq!(search.tested(), 1_000);
}

#[test]
#[ignore = "needs the corpus in SUDOKU_CORPUS"]
fn every_verdict_and_count_of_the_corpus_is_right() {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set");
    let read = |name| {
        std::fs::read_to_string(Path::new(&folder).join(format!("solve/{name}.txt"))).unwrap()
    };
    for name in [
        "17clue",
        "top1465",
        "hardest-11plus",
        "6x6",
        "16x16",
        "several",
    ] {
        let text = read(name);
        assert!(text.lines().count() >= 100);
        for puzzle in text.lines().map(puzzle) {
            let found = match (name, prove(&puzzle)) {
                ("several", Err(Unproven::Several(pair))) if pair[0] != pair[1] => pair.to_vec(),
                (_, Ok(proven)) if name != "several" => vec![proven.solution().clone()],
                (_, wrong) => panic!("{name}: {puzzle:?}: {wrong:?}"),
            };
            for grid in found {
                assert!(puzzle.rules().is_solved_by(&grid) && puzzle.givens().is_part_of(&grid));
            }
        }
    }
    for line in read("counts").lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let (puzzle, count) = (puzzle(fields[0]), fields[1].parse().unwrap());
        assert_eq!(solve::count(&puzzle, u64::MAX, Budget::DEFAULT), Ok(count));
        let listed = lines(solve::solutions(&puzzle, Budget::DEFAULT).map(Result::unwrap));
        assert_eq!(listed.len() as u64, count);
        assert!(
            fields
                .get(2)
                .is_none_or(|solution| listed.contains(*solution))
        );
    }
}

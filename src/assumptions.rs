//! What holds for houses alone is not taken for granted under a rule that does not declare it.
//! Each test gives cages or marks to one part of the crate, through the rule that tests have.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Unwatched;
use crate::constraint::Constraint;
use crate::convert::{Checked, Options};
use crate::equivalence::are_equivalent;
use crate::figure::{Figure, Least, Style};
use crate::format::{self, Format};
use crate::logic::{self, Level, Technique};
use crate::model::{Cell, Digit, Entry, Grid, Puzzle, Rules, Shape};
use crate::solve::{self, BruteForce, Budget, Unproven};
use crate::variant::trial::{cage, less, parity};

const FOUR: Shape = Shape::ALL[0];

/// It needs a unique rectangle.
const RECTANGLE: &str =
    ".3.....695.698...29.....4.....17......73.86......46.....8.....43...127.815.....2.";

fn value(grid: &Grid, cell: Cell) -> u8 {
    grid.get(cell).unwrap().get()
}

fn under(constraints: impl IntoIterator<Item = Constraint>, givens: &Grid) -> Puzzle {
    let rules = Rules::trial(givens.shape(), constraints.into_iter().collect());
    Puzzle::new(rules, givens.clone()).unwrap()
}

fn all_4x4() -> Vec<Grid> {
    let all = solve::solutions(&Puzzle::blank(Rules::classic(FOUR)), Budget::DEFAULT);
    all.map(Result::unwrap).collect()
}

type Test = Box<dyn Fn(&Grid) -> bool>;

/// A clue that is true of `solution`, and a test for it that shares no code with the constraints.
fn clue(solution: &Grid, rng: &mut ChaCha8Rng) -> (Vec<Constraint>, Test) {
    let cells: Vec<Cell> = FOUR.cells().collect();
    let [a, b, c] = cells.sample_array(rng).unwrap();
    let [x, y, z] = [a, b, c].map(|cell| value(solution, cell));
    match rng.random_range(0..4) {
        0 if x != y => (
            cage(&[a, b], (x + y).into()).into(),
            Box::new(move |it| {
                value(it, a) != value(it, b) && value(it, a) + value(it, b) == x + y
            }),
        ),
        1 if x < y => (
            vec![less(a, b)],
            Box::new(move |it| value(it, a) < value(it, b)),
        ),
        2 => (
            vec![Constraint::Sum(
                vec![(a, 1), (b, 1), (c, -1)],
                i32::from(x + y) - i32::from(z),
            )],
            Box::new(move |it| value(it, a) + value(it, b) + z == value(it, c) + x + y),
        ),
        _ => (
            vec![parity(a, x)],
            Box::new(move |it| value(it, a) % 2 == x % 2),
        ),
    }
}

#[test]
fn both_searches_count_rightly_though_unused_digits_are_not_interchangeable() {
    let (all, mut rng) = (all_4x4(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..2000 {
        // Clues of several grids, so that some puzzles have no solution.
        let sources: Vec<_> = all.sample(&mut rng, 2).collect();
        let (clues, tests): (Vec<_>, Vec<_>) = (0..rng.random_range(1..7))
            .map(|at| clue(sources[usize::from(at == 2)], &mut rng))
            .unzip();
        let puzzle = under(clues.concat(), &Grid::blank(FOUR));
        let expected = all
            .iter()
            .filter(|it| tests.iter().all(|test| test(it)))
            .count();
        assert_eq!(
            solve::count(&puzzle, 999, Budget::DEFAULT),
            Ok(expected as u64),
            "{clues:?}"
        );
        let mut brute = BruteForce::new(&puzzle, Budget::DEFAULT);
        let found = std::iter::from_fn(|| brute.next_solution(&Unwatched).unwrap());
        let found = found.inspect(|it| assert!(puzzle.rules().is_solved_by(it)));
        assert_eq!(found.count(), expected, "{clues:?}");
    }
}

#[test]
fn givens_that_break_a_cage_are_named() {
    let cells = [Cell::new(0, 0), Cell::new(0, 1)];
    let puzzle = under(cage(&cells, 7), &"12.. .... .... ....".parse().unwrap());
    let why = solve::prove(&puzzle).unwrap_err();
    assert!(matches!(why, Unproven::Violation(_)));
    let message = "the givens clash: 1 in r1c1 and 2 in r1c2 break the trial rule";
    assert_eq!(why.explain(&puzzle).message(), message);
}

#[test]
fn a_puzzle_without_givens_is_proven_and_is_no_sheet() {
    let solution = &all_4x4()[100];
    let whole = FOUR
        .cells()
        .flat_map(|it| cage(&[it], value(solution, it).into()));
    let check = |puzzle| Checked::new(&Entry::from(puzzle), &Options::default());
    assert!(check(under(whole, &Grid::blank(FOUR))).is_ok());
    assert!(check(under([parity(Cell::new(0, 0), 1)], &Grid::blank(FOUR))).is_err());
    assert!(check(Puzzle::blank(Rules::classic(FOUR))).is_ok());
}

#[test]
fn no_technique_swaps_digits_across_a_mark() {
    let classic = solve::prove(&RECTANGLE.parse().unwrap()).unwrap();
    assert!(logic::grade(&classic).uses(Technique::UniqueRectangle));
    let (given, digit) = classic.puzzle().givens().filled().next().unwrap();
    let marked = solve::prove(&under(
        [parity(given, digit.get())],
        classic.puzzle().givens(),
    ))
    .unwrap();
    assert!(!logic::steps(&marked).any(|step| step.technique.needs_deadly_patterns()));
}

#[test]
fn relabelled_digits_make_another_puzzle_and_a_mirror_does_not() {
    let puzzle = |column, digit| {
        let mut givens = Grid::blank(Shape::NINE);
        givens.set(Cell::new(3, column), Digit::new(digit));
        under([less(Cell::new(0, column), Cell::new(1, column))], &givens)
    };
    assert!(are_equivalent(&puzzle(0, 1), &puzzle(8, 1)));
    assert!(!are_equivalent(&puzzle(0, 1), &puzzle(0, 2)));
    assert!(!are_equivalent(&puzzle(0, 1), &puzzle(1, 1)));
}

#[test]
fn no_format_takes_clues_that_it_would_drop() {
    let entry = Entry::from(under(
        [parity(Cell::new(0, 0), 1)],
        &Grid::blank(Shape::NINE),
    ));
    for &format in Format::ALL {
        assert!(
            format::write(format, std::slice::from_ref(&entry)).is_err(),
            "{format}"
        );
    }
}

#[test]
fn rules_with_other_clues_differ() {
    let rules = |sum| Rules::trial(FOUR, cage(&[Cell::new(0, 0), Cell::new(0, 1)], sum).into());
    let distinct = std::collections::HashSet::from([3, 4, 4].map(rules));
    assert_eq!(distinct.len(), 2);
}

#[test]
fn the_share_of_givens_makes_no_beginners_puzzle() {
    let givens: Grid = "12.3 34.1 43.2 21.4".parse().unwrap();
    let level = |puzzle| logic::grade(&solve::prove(&puzzle).unwrap()).level;
    assert_eq!(level(Puzzle::classic(givens.clone())), Level::Beginner);
    assert_eq!(
        level(under([parity(Cell::new(0, 0), 1)], &givens)),
        Level::Easy
    );
}

/// The read-back looks for every item of a drawing, so a rule that is drawn cannot go missing.
#[test]
fn every_rule_leaves_ink() {
    use crate::figure::Ink;
    use crate::model::{Regions, Rule, RuleSet};
    let classic = Rules::classic(Shape::NINE);
    for (&rule, &ink) in Rule::ALL
        .iter()
        .flat_map(|rule| Ink::ALL.iter().map(move |ink| (rule, ink)))
    {
        let set = RuleSet::CLASSIC.with(rule);
        let regions = set.needs_regions().then(|| Regions::of_boxes(Shape::NINE));
        let drawing = |rules: &Rules| {
            let figure = Figure::blank(
                rules,
                Style {
                    ink,
                    ..Style::default()
                },
            )
            .unwrap();
            figure.draw(300.0, Least::default())
        };
        let own = drawing(&Rules::new(Shape::NINE, set, regions).unwrap());
        assert_ne!(own, drawing(&classic), "{rule} {ink}");
    }
}

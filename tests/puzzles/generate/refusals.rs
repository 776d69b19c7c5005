//! Orders that cannot be met, and the facts that the refusals rest on.

use sudoku_press::ErrorKind;
use sudoku_press::generate::Generator;
use sudoku_press::logic::grade;
use sudoku_press::model::{Grid, Puzzle, Rules};
use sudoku_press::solve::prove;

use super::{order, try_run};
use crate::naive;

#[test]
fn impossible_orders_are_refused_before_any_search() {
    let refusal = |words: &str| {
        let error = Generator::new(&order(words), 0).expect_err(words);
        assert_eq!(error.kind(), ErrorKind::Unusable);
        format!("{words}\n{error}\n")
    };
    let refusals = [
        "size=4 extreme",
        "size=4 medium",
        "size=4 diagonal technique=x-wing",
        "size=4 diagonal color",
        "size=6 diagonal color kikagaku",
        "size=6 windoku",
        "givens=16",
        "givens=7 kikagaku",
        "givens=81",
        "givens=30 beginner",
        "givens=45..50 easy",
        "givens=26..27 symmetry=four-fold",
        "size=6 givens=15",
        "minimal beginner",
        "minimal symmetry=mirror",
        "easy rating=3.0..4.0",
        "rating=1.3..1.4",
        "rating=2.9",
        "rating=11.0",
        "easy technique=x-wing",
        "technique=intersection",
        "goal=hardest",
        "tries=0",
        "layout=aaababbbcccdcddd",
        "size=4 layout=aaabbbbacccddddc",
    ];
    insta::assert_snapshot!(refusals.map(refusal).join("\n"));
}

#[test]
fn a_search_that_runs_out_says_what_came_nearest() {
    let failure = |words| try_run(words, 0, 0..1).unwrap_err().to_string();
    let few = failure("givens=17 tries=20");
    assert!(
        few.starts_with("not found") && few.contains("20 tries"),
        "{few}"
    );
    assert!(few.contains("the nearest was a puzzle that has 2"), "{few}");
    let rare = failure("technique=jellyfish tries=3");
    assert!(rare.contains("but does not use jellyfish"), "{rare}");
}

/// The solutions whose first row is in order; all others are these, relabelled.
fn grids(words: &str) -> (Rules, Vec<Grid>) {
    let order = order(words);
    let rules = Rules::new(order.shape, order.rules, order.layout).unwrap();
    let first_row = &"123456"[..order.shape.size()];
    let givens = format!("{first_row:.<0$}", order.shape.cell_count());
    let puzzle = Puzzle::new(rules.clone(), givens.parse().unwrap()).unwrap();
    (rules, naive::solutions(&puzzle, usize::MAX))
}

#[test]
fn diagonals_and_colours_do_not_go_together_on_small_grids() {
    // With the rows as regions, the regions forbid nothing.
    let four = "size=4 layout=aaaabbbbccccdddd diagonal";
    assert_eq!(grids(four).1.len(), grids(&format!("{four} color")).1.len());
    let six = "size=6 layout=aaaaaabbbbbbccccccddddddeeeeeeffffff diagonal color";
    assert_eq!(grids(six).1, []);
}

#[test]
#[ignore = "slow: rates every 4x4 puzzle"]
fn no_4x4_puzzle_with_boxes_is_harder_than_a_hidden_single() {
    for (words, top) in [("classic", "1.2"), ("color", "1.2"), ("diagonal", "1.5")] {
        let (rules, grids) = grids(&format!("size=4 {words}"));
        let parts = grids.iter().flat_map(|grid| {
            (0..u16::MAX).map(|mask| {
                let cells = grid.cells().iter().enumerate();
                let cells = cells.map(|(at, cell)| cell.filter(|_| mask >> at & 1 != 0));
                Grid::from_cells(cells.collect()).unwrap()
            })
        });
        let proven = parts.flat_map(|givens| prove(&Puzzle::new(rules.clone(), givens).unwrap()));
        let hardest = proven.map(|proven| grade(&proven).rating.unwrap()).max();
        assert_eq!(hardest, top.parse().ok(), "{words}");
    }
}

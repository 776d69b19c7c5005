//! Soundness on the rated puzzles, and agreement with Sudoku Explainer 1.2.1.

use std::path::Path;

use sudoku_press::logic::{self, Rating};

use super::{proven, referee};

fn rated(name: &str) -> String {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS is not set");
    std::fs::read_to_string(Path::new(&folder).join("rated").join(name)).unwrap()
}

#[test]
#[ignore = "needs the corpus in SUDOKU_CORPUS"]
fn every_step_holds_on_the_rated_corpus() {
    let files = [
        "se-rated.txt",
        "se-stratified.txt",
        "se-hardest.txt",
        "human-times.txt",
    ];
    let text = files.map(rated).concat();
    let puzzles = text.lines().flat_map(|line| line.split(' ').next());
    let steps: usize = puzzles
        .map(|line| referee::follow(&proven(line)).count())
        .sum();
    println!("{} puzzles, {steps} steps", text.lines().count());
    assert!(steps > 250_000);
}

#[test]
#[ignore = "needs the corpus in SUDOKU_CORPUS"]
fn ratings_agree_with_sudoku_explainer_on_the_corpus() {
    for (name, near_percent) in [("se-rated.txt", 97), ("se-stratified.txt", 90)] {
        let compare = |line: &str| {
            let (givens, theirs) = line.split_once(' ').unwrap();
            let theirs: Rating = theirs.parse().unwrap();
            let ours = logic::grade(&proven(givens)).rating.unwrap_or(Rating::MAX);
            (theirs.tenths(), ours.tenths().abs_diff(theirs.tenths()))
        };
        let pairs: Vec<(u8, u8)> = rated(name).lines().map(compare).collect();
        let count = |up_to, within| {
            pairs
                .iter()
                .filter(|&&(theirs, gap)| theirs <= up_to && gap <= within)
                .count()
        };
        let (low, low_exact) = (count(62, u8::MAX), count(62, 0));
        let (all, exact, near) = (pairs.len(), count(u8::MAX, 0), count(u8::MAX, 2));
        println!(
            "{name}: up to 6.2, {low_exact} of {low} exact; in all, {exact} of {all} exact and {near} within 0.2"
        );
        assert!(low > 0 && 100 * low_exact >= 98 * low);
        assert!(100 * near >= near_percent * all);
    }
}

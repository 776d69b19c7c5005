//! Runs: seeds, threads, repeats and stopping.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use sudoku_press::equivalence::Repeats;
use sudoku_press::generate::Generator;
use sudoku_press::{Error, ErrorKind, Progress, Unwatched};

use super::{on_threads, order, try_run};

/// There are 288 grids, and each has 16 cells to leave empty.
const FEW: &str = "size=4 givens=15 symmetry=none";

#[test]
fn one_thread_and_eight_make_the_same_puzzles() {
    for (words, count) in [
        ("hard", 20),
        ("kikagaku diagonal medium", 9),
        ("size=12 color", 9),
        (FEW, 600),
        ("genetic generations=2", 2),
        ("genetic size=6 goal=hardest generations=3", 1),
    ] {
        let run = || try_run(words, 1, 0..count).unwrap();
        assert_eq!(on_threads(1, run), on_threads(8, run), "{words}");
    }
}

#[test]
fn a_part_of_a_run_can_be_made_alone() {
    let whole = try_run("medium", 2, 0..8).unwrap();
    assert_eq!(try_run("medium", 2, 5..8).unwrap(), whole[5..]);
    assert_ne!(try_run("medium", 3, 0..8).unwrap(), whole);
}

#[test]
fn a_run_has_no_repeats_even_where_puzzles_are_few() {
    let all = try_run(FEW, 4, 0..1500).unwrap();
    let different: HashSet<_> = all.iter().map(|made| made.proven.puzzle()).collect();
    assert_eq!(different.len(), 1500);
}

#[test]
fn a_run_that_has_used_up_its_puzzles_says_so() {
    let error = try_run(&format!("{FEW} tries=30"), 4, 0..5000).unwrap_err();
    assert!(error.hints()[0].contains("repeats"), "{error}");
}

#[test]
fn puzzles_seen_before_are_passed_over() {
    let generator = Generator::new(&order("easy"), 5).unwrap();
    let (mut seen, mut all) = (Repeats::default(), HashSet::new());
    for _ in 0..2 {
        let keep = |proven: sudoku_press::solve::Proven| {
            all.insert(proven.puzzle().clone());
            Ok(())
        };
        (generator.run_ungraded(0..3, &mut seen, &Unwatched, keep)).unwrap();
    }
    assert_eq!(all.len(), 6);
}

#[test]
fn an_endless_run_ends_when_its_taker_does() {
    let generator = Generator::new(&order("easy"), 6).unwrap();
    let full = |_| Err(Error::new("the disk is full"));
    let run = || generator.run(0..u64::MAX, &mut Repeats::default(), &Unwatched, full);
    assert_eq!(on_threads(4, run), Err(Error::new("the disk is full")));
}

#[test]
fn a_hopeless_search_can_be_cancelled() {
    struct Impatient(AtomicU64);

    impl Progress for Impatient {
        fn report(&self, _: &str, _: u64, _: Option<u64>) {}

        fn is_cancelled(&self) -> bool {
            self.0.fetch_add(1, Ordering::Relaxed) > 20
        }
    }

    let generator = Generator::new(&order("givens=17 tries=1000000000"), 7).unwrap();
    let progress = Impatient(AtomicU64::new(0));
    let outcome = generator.run(0..4, &mut Repeats::default(), &progress, |_| Ok(()));
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn a_search_reports_and_can_be_cancelled_long_before_it_finds_anything() {
    /// Has had enough after five reports.
    struct Counting(AtomicU64);

    impl Progress for Counting {
        fn report(&self, task: &str, done: u64, _: Option<u64>) {
            assert_eq!((task, done), ("Generating", 0));
            self.0.fetch_add(1, Ordering::Relaxed);
        }

        fn is_cancelled(&self) -> bool {
            self.0.load(Ordering::Relaxed) >= 5
        }
    }

    // An evolution is still among its founders by then, or it would report "Breeding".
    for words in ["givens=17 tries=50", "genetic generations=1"] {
        let generator = Generator::new(&order(words), 7).unwrap();
        let progress = Counting(AtomicU64::new(0));
        let outcome = generator.run(0..1, &mut Repeats::default(), &progress, |_| Ok(()));
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled, "{words}");
    }
}

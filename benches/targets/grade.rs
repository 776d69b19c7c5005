//! Ratings a second, and their memory.

use crate::measure::{Bench, at_least, at_most, corpus, median};

pub fn run() {
    let bench = Bench::new();
    let rated = std::fs::read_to_string(corpus("rated/se-rated.txt")).expect("the corpus");
    bench.write("rated.txt", &rated);
    let cost = median(3, || bench.press("grade --json --threads 1 rated.txt"));
    let count = rated.lines().count();
    assert_eq!(bench.read("output").matches(r#""rating":"#).count(), count);
    at_least(
        "ratings of se-rated.txt, with proof and effort",
        count as f64 / cost.seconds,
        1500.0,
        "a second",
    );
    at_most("their memory", cost.megabytes, 50.0, "MB");
}

//! Brute force on its near-worst case.

use crate::measure::{Bench, at_most, median};

pub fn run() {
    let bench = Bench::new();
    bench.write(
        "worst.txt",
        "000000000000003085001020000000507000004000100090000000500000073002010000000040009\n",
    );
    let cost = median(3, || bench.press("solve --method brute worst.txt"));
    assert!(bench.read("output").starts_with("987654321246173985"));
    at_most("the near-worst case", cost.seconds, 3.0, "s");
}

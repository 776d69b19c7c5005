//! Very long books, and themed ones.

use crate::measure::{Bench, at_most, median};

/// Typesetting alone: the puzzles are locked, and the audit is left out.
pub fn run() {
    let [thousand, ten_thousand] = [1_000, 10_000].map(|count| {
        let bench = Bench::new();
        let chapter = format!("[[chapter]]\ncount = {count}\nlevel = 'easy'\nper-page = 2\n");
        bench.write("book.toml", format!("title = 'Long'\nseed = 1\n{chapter}"));
        bench.press("book book.toml --no-audit");
        median(3, || bench.press("book book.toml --locked --no-audit"))
    });
    at_most("1,000 locked puzzles", thousand.seconds, 2.0, "s");
    at_most(
        "1,000 locked puzzles, peak memory",
        thousand.megabytes,
        250.0,
        "MB",
    );
    at_most(
        "10,000, as a multiple of that time",
        ten_thousand.seconds / thousand.seconds,
        12.0,
        "",
    );
    at_most(
        "10,000, as a multiple of that memory",
        ten_thousand.megabytes / thousand.megabytes,
        12.0,
        "",
    );
}

/// The same book from nothing to audited interior and cover, in each theme.
pub fn themes() {
    let seconds = |theme: &str| {
        let bench = Bench::new();
        let chapters = ["easy", "medium", "hard", "expert"]
            .map(|level| format!("[[chapter]]\ncount = 50\nlevel = '{level}'\n"));
        let keys = format!(
            "title = 'Timed'\nseed = 1\nprinter = 'kdp'\ntheme = '{theme}'\nlarge-print = false\nper-page = 2\n"
        );
        let next = std::cell::Cell::new(0);
        let run = || {
            let name = format!("{}.toml", next.replace(next.get() + 1));
            bench.write(&name, keys.clone() + &chapters.concat());
            bench.press(&format!("book {name}"))
        };
        median(7, run).seconds
    };
    let classic = seconds("classic");
    for theme in ["elegant", "newsstand", "calm", "playful"] {
        at_most(
            &format!("{theme}, as a multiple of classic"),
            seconds(theme) / classic,
            1.5,
            "",
        );
    }
}

//! Measures the product against its targets: `cargo bench --bench targets [-- NAME...]`.

mod audit;
mod books;
mod brute;
mod column;
mod generate;
mod grade;
mod measure;
mod page;
mod reading;
mod site;
mod studio;
mod variants;

/// Every benchmark, by the name that selects it.
const BENCHMARKS: &[(&str, fn())] = &[
    ("reading", reading::run),
    ("brute", brute::run),
    ("audit", audit::run),
    ("books", books::run),
    ("themes", books::themes),
    ("column", column::run),
    ("digging", generate::digging),
    ("fewest-givens", generate::fewest_givens),
    ("hardest", generate::hardest),
    ("grade", grade::run),
    ("killer", variants::killer),
    ("marks", variants::marks),
    ("samurai", variants::samurai),
    ("page", page::run),
    ("studio", studio::run),
    ("site", site::run),
];

fn main() -> std::process::ExitCode {
    measure::run_chosen(BENCHMARKS)
}

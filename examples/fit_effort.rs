//! Fits the weights of `effort` to people's solving times, and tests the fit by cross-validation.
//!
//!     cargo run --release --no-default-features --example fit_effort -- TIMES.txt
//!
//! A line of the file has a puzzle first and its mean solving time in seconds last. The weights go
//! into `src/logic/effort.rs`. The exit status is 1 if the correlation misses its target, or if the
//! library has other weights than these.

use std::error::Error;
use std::process::ExitCode;

use sudoku_press::{logic, model::Puzzle, solve};

const FOLDS: usize = 5;
const TARGET: f64 = 0.70;

struct Sample {
    figures: [f64; 2],
    grade: logic::Grade,
    seconds: f64,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let path = std::env::args_os()
        .nth(1)
        .ok_or("usage: fit_effort TIMES.txt")?;
    let text = std::fs::read_to_string(path)?;
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let samples: Vec<Sample> = lines.map(sample).collect::<Result<_, _>>()?;
    if samples.len() < 2 * FOLDS {
        return Err("there are too few puzzles to fit".into());
    }

    let weights = fit(&samples.iter().collect::<Vec<_>>());
    let column = |of: &dyn Fn(&Sample) -> f64| samples.iter().map(of).collect::<Vec<_>>();
    let (times, held_out) = (column(&|sample| sample.seconds), held_out(&samples));
    let validated = spearman(&held_out, &times);
    let ratings = column(&|sample| sample.grade.rating.unwrap_or(logic::Rating::MAX).into());
    let mut errors: Vec<f64> = (held_out.iter().zip(&times))
        .map(|(ours, time)| (ours / time - 1.0).abs())
        .collect();
    errors.sort_by(f64::total_cmp);

    println!("{} puzzles; weights {weights:.3?}", samples.len());
    println!("Spearman correlation with the times:");
    println!(
        "  the rating alone                   {:.3}",
        spearman(&ratings, &times)
    );
    println!("  effort, {FOLDS}-fold cross-validation    {validated:.3} (target {TARGET:.2})");
    println!(
        "  effort, as the library rounds it   {:.3}",
        spearman(&column(&|sample| sample.grade.effort), &times)
    );
    println!(
        "Median error in cross-validation: {:.0}%",
        100.0 * errors[errors.len() / 2]
    );

    let agrees =
        |sample: &Sample| (predict(weights, sample) / 60.0 - sample.grade.effort).abs() < 0.1;
    let is_current = samples.iter().all(agrees);
    if !is_current {
        println!("The library has other weights.");
    }
    Ok(ExitCode::from(u8::from(validated < TARGET || !is_current)))
}

fn sample(line: &str) -> Result<Sample, Box<dyn Error>> {
    let mut fields = line.split_whitespace();
    let puzzle: Puzzle = fields.next().unwrap_or_default().parse()?;
    let proven = solve::prove(&puzzle).map_err(|why| why.explain(&puzzle))?;
    Ok(Sample {
        figures: logic::effort_figures(&proven),
        grade: logic::grade(&proven),
        seconds: fields.next_back().ok_or("a line has no time")?.parse()?,
    })
}

fn predict(weights: [f64; 2], sample: &Sample) -> f64 {
    weights[0] * sample.figures[0] + weights[1] * sample.figures[1]
}

/// Least squares on the error relative to the prediction, since long times scatter more.
fn fit(samples: &[&Sample]) -> [f64; 2] {
    (0..20).fold([1.0, 1.0], |weights, _| {
        let sum = |term: fn([f64; 2], f64) -> f64| -> f64 {
            let weighted = |sample: &&Sample| {
                term(sample.figures, sample.seconds) / predict(weights, sample).powi(2)
            };
            samples.iter().map(weighted).sum()
        };
        let (xx, xy, yy) = (
            sum(|[x, _], _| x * x),
            sum(|[x, y], _| x * y),
            sum(|[_, y], _| y * y),
        );
        let (xt, yt) = (sum(|[x, _], time| x * time), sum(|[_, y], time| y * time));
        [xt * yy - yt * xy, yt * xx - xt * xy].map(|minor| minor / (xx * yy - xy * xy))
    })
}

/// Each sample's time by a fit that has not seen it. Line `n` is in fold `n % FOLDS`.
fn held_out(samples: &[Sample]) -> Vec<f64> {
    let fits: [_; FOLDS] = std::array::from_fn(|fold| {
        let others = samples
            .iter()
            .enumerate()
            .filter(|(at, _)| at % FOLDS != fold);
        fit(&others.map(|(_, sample)| sample).collect::<Vec<_>>())
    });
    (samples.iter().enumerate())
        .map(|(at, sample)| predict(fits[at % FOLDS], sample))
        .collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// How many values are below each, less how many are above: ties share their rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values
            .iter()
            .map(|other| f64::from(value.total_cmp(other) as i8))
            .sum()
    };
    values.iter().map(rank).collect()
}

//! A failed proof in words: where the fault lies, and what would mend it.

use std::fmt::Display;

use super::suspects::Suspects;
use super::{Budget, Clash, Proven, Solver, Unproven, solutions};
use crate::error::{Control, Phrase, for_files, phrase, technical};
use crate::model::{Cell, Clue, Digit, Grid, HouseKind, Puzzle, Rule, Rules};
use crate::prose::listed;
use crate::variant::Carries;
use crate::{Code, Error};

/// Solutions are counted up to here.
const MOST_COUNTED: usize = 1_000;

/// A longer list is cut short.
const MOST_LISTED: usize = 12;

/// For each of the many searches behind one piece of advice. What it cannot tell is left unsaid.
pub(super) const GLANCE: Budget = Budget::steps(2_000);

pub(super) fn unproven(why: &Unproven, puzzle: &Puzzle, lists_doubts: bool) -> Error {
    let (code, (message, hints)) = match why {
        Unproven::Clash(clashes) => (Code::Clash, clash(clashes)),
        Unproven::Violation(all) => (Code::Clash, clash_of(all)),
        Unproven::NoSolution => (
            Code::NoSolution,
            (why.to_string(), no_solution(puzzle, lists_doubts)),
        ),
        Unproven::Several(_) if puzzle.is_sheet() => {
            return Error::failed(Code::SeveralSolutions, format!("{why}: it is blank"));
        }
        Unproven::Several(pair) => (Code::SeveralSolutions, several(puzzle, pair, lists_doubts)),
        Unproven::BudgetSpent => {
            return Error::failed(Code::BudgetSpent, why.to_string()).advise(phrase![
                "add givens, or let `check` or `solve` search for longer with ",
                Control::Setting("budget"),
            ]);
        }
    };
    let error = other_rules(puzzle)
        .into_iter()
        .fold(Error::failed(code, message), Error::advise);
    hints.into_iter().fold(error, Error::advise)
}

pub(super) fn wrong_solution(proven: &Proven, supplied: &Grid) -> Error {
    let solution = proven.solution();
    let message = if supplied.shape() == solution.shape() {
        let cells = shortlist(&differences(solution, supplied), "and");
        format!("the solution in the file is wrong in {cells}")
    } else {
        format!(
            "the solution in the file is {}, and the puzzle is {}",
            supplied.shape(),
            solution.shape()
        )
    };
    Error::failed(Code::WrongSolution, message)
        .advise(for_files(format!("the one solution is {solution}")))
}

fn clash(clashes: &[Clash]) -> (String, Vec<Phrase>) {
    // Two givens side by side clash in both their line and their box. Once is enough.
    let mut told: Vec<&Clash> = Vec::new();
    for clash in clashes.iter().rev() {
        if told.iter().all(|other| other.cells != clash.cells) {
            told.push(clash);
        }
    }
    told.sort_by_key(|clash| &clash.cells);
    let (message, mut hints) = clash_of(&told);
    if told.len() > 1
        && told
            .iter()
            .all(|clash| clash.house.kind() == HouseKind::Box)
    {
        hints.push(phrase![
            "only boxes clash: if it is a kikagaku, give its regions",
            technical(" after the grid", " too")
        ]);
    }
    (message, hints)
}

fn clash_of(faults: &[impl Display]) -> (String, Vec<Phrase>) {
    let mut lines: Vec<String> = faults
        .iter()
        .take(MOST_LISTED)
        .map(ToString::to_string)
        .collect();
    if faults.len() > MOST_LISTED {
        lines.push(format!("and {} more", faults.len() - MOST_LISTED));
    }
    let hint = "compare these givens with their source".into();
    (
        format!("the givens clash: {}", lines.join("; ")),
        vec![hint],
    )
}

fn no_solution(puzzle: &Puzzle, lists_doubts: bool) -> Vec<Phrase> {
    let mut solver = Solver::new(puzzle.rules());
    let blank = Grid::blank(puzzle.shape());
    if puzzle.givens().is_blank() || solver.count(&blank, 1, Budget::steps(50_000)) == Ok(0) {
        if !puzzle.rules().clues().is_empty() {
            return vec![wrong_clues(puzzle).into()];
        }
        let layout = if puzzle.rules().regions().is_some() {
            " on this layout"
        } else {
            ""
        };
        return vec![format!("no grid at all keeps the rules {}{layout}", puzzle.rules()).into()];
    }
    if !lists_doubts {
        return vec!["compare the givens and the rules with their source".into()];
    }
    let Suspects {
        surplus,
        mistyped,
        loosening,
        ..
    } = Suspects::of(puzzle);
    let cures = [
        ("without", surplus),
        ("with another digit for the", mistyped),
    ];
    let cures = cures.iter().filter(|(_, suspects)| !suspects.is_empty());
    let cures: Vec<_> = cures
        .map(|(how, suspects)| format!("{how} {}", givens(suspects, "or")))
        .collect();
    let doubt = "a given may be mistyped: it has";
    vec![
        match (cures.is_empty(), loosening.is_empty()) {
            (false, _) => format!("{doubt} one solution {}", cures.join(", or ")),
            (true, false) => format!("{doubt} solutions without {}", givens(&loosening, "or")),
            (true, true) => "compare the givens and the rules with their source".into(),
        }
        .into(),
    ]
}

/// What is known of cages and marks that no grid keeps.
fn wrong_clues(puzzle: &Puzzle) -> String {
    let (rules, shape) = (puzzle.rules(), puzzle.shape());
    let sums = rules
        .clues()
        .iter()
        .filter_map(|it| Some((it.cells().len(), it.sum()? as usize)));
    let (caged, total) = sums.fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1));
    let due = shape.size() * shape.house_sum();
    let miscount = match caged == shape.cell_count() && total != due {
        true => {
            format!("the sums of the cages add up to {total}, and the digits of a grid to {due}; ")
        }
        false => String::new(),
    };
    let is_culprit = |&at: &usize| {
        let mut others = rules.clues().to_vec();
        let clue = others.remove(at);
        others.extend(clue.sum().map(|_| Clue::cage(clue.cells().to_vec(), None)));
        let count = |rules: Rules| Solver::new(&rules).count(puzzle.givens(), 1, GLANCE);
        rules.with_clues(others).map(count) == Ok(Ok(1))
    };
    let culprits: Vec<_> = (0..rules.clues().len())
        .filter(is_culprit)
        .map(|at| &rules.clues()[at])
        .collect();
    match culprits[..] {
        [] => miscount + "compare the cages and marks with their source",
        _ => format!(
            "{miscount}there is a solution if the fault is in {}",
            shortlist(&culprits, "or")
        ),
    }
}

fn several(
    puzzle: &Puzzle,
    [first, second]: &[Grid; 2],
    lists_doubts: bool,
) -> (String, Vec<Phrase>) {
    let found = solutions(puzzle, GLANCE).take(MOST_COUNTED + 1);
    let (count, all) = match found.collect::<Result<Vec<Grid>, _>>() {
        Ok(all) if all.len() <= MOST_COUNTED => (format!(" ({})", all.len()), all),
        Ok(_) => (format!(" (more than {MOST_COUNTED})"), Vec::new()),
        Err(_) => (String::new(), Vec::new()),
    };
    let cells = shortlist(&differences(first, second), "and");
    let difference = phrase![
        technical("these two", "two of them"),
        format!(" differ in {cells}:\n{first}\n{second}")
    ];
    let mut hints = Vec::from_iter(lists_doubts.then_some(difference));
    hints.push(
        advice(
            puzzle,
            first,
            &all,
            if lists_doubts { usize::MAX } else { 1 },
        )
        .into(),
    );
    (format!("the puzzle has several solutions{count}"), hints)
}

/// Which givens to add, in at `most` so many ways. `all` has every solution, or is empty.
fn advice(puzzle: &Puzzle, solution: &Grid, all: &[Grid], most: usize) -> String {
    let mut telling = telling_givens(puzzle, all);
    telling.truncate(most);
    if !telling.is_empty() {
        return format!("to settle it, add {}", givens(&telling, "or"));
    }
    let settled = settled(puzzle, solution);
    let is_new = |&(cell, _): &(Cell, Digit)| puzzle.givens().get(cell).is_none();
    let added: Vec<_> = settled.filled().filter(is_new).collect();
    if added.len() <= MOST_LISTED {
        format!("to settle it, add {}", givens(&added, "and"))
    } else {
        format!("to settle it, add {} givens:\n{settled}", added.len())
    }
}

/// The givens that only one solution of `all` has, so that each would settle the puzzle alone.
fn telling_givens(puzzle: &Puzzle, all: &[Grid]) -> Vec<(Cell, Digit)> {
    let shape = puzzle.shape();
    let is_telling = |&(cell, digit): &(Cell, Digit)| {
        let with_it = all.iter().filter(|grid| grid.get(cell) == Some(digit));
        with_it.take(2).count() == 1
    };
    let every_given = |cell| shape.digits().iter().map(move |digit| (cell, digit));
    shape
        .cells()
        .flat_map(every_given)
        .filter(is_telling)
        .collect()
}

/// The givens, and enough more of `solution` to leave no other. None of those is there idly.
fn settled(puzzle: &Puzzle, solution: &Grid) -> Grid {
    let mut solver = Solver::new(puzzle.rules());
    let mut grid = solution.clone();
    for (index, (cell, digit)) in solution.filled().enumerate() {
        if puzzle.givens().get(cell).is_none() {
            grid.set(cell, None);
            if solver.differs_at(&grid, index, digit, GLANCE) != Ok(false) {
                grid.set(cell, Some(digit));
            }
        }
    }
    grid
}

/// Names the nearest rules under which the givens have one solution.
fn other_rules(puzzle: &Puzzle) -> Option<Phrase> {
    const MOST_CHANGES: usize = 3;
    let rules = puzzle.rules();
    // Each choice of rules to add or drop. One that carries clues cannot come from nowhere.
    let mut changes: Vec<Vec<Rule>> = vec![Vec::new()];
    for &rule in Rule::ALL
        .iter()
        .filter(|it| it.variant().carries == Carries::Nothing)
    {
        changes.extend(
            changes
                .iter()
                .filter(|it| it.len() < MOST_CHANGES)
                .map(|it| [it, &[rule][..]].concat())
                .collect::<Vec<_>>(),
        );
    }
    changes.sort_by_key(Vec::len);
    let toggle = |other: Rules, &rule: &Rule| match rules.has(rule) {
        true => Ok(other.without(rule)),
        false => other.with(rule),
    };
    let is_unique = |change: &Vec<Rule>| {
        change
            .iter()
            .try_fold(rules.clone(), toggle)
            .is_ok_and(|other| {
                Solver::new(&other).count(puzzle.givens(), 2, Budget::steps(20_000)) == Ok(1)
            })
    };
    let change = changes.into_iter().skip(1).find(is_unique)?;
    let (dropped, added): (Vec<_>, Vec<_>) = change.into_iter().partition(|&it| rules.has(it));
    let (mut words, mut link) = (phrase!["it is unique"], " ");
    for (word, group) in [("with", added), ("without", dropped)] {
        if !group.is_empty() {
            let name = |words: Phrase, rule: Rule| words.then(" ").then(Control::Rule(rule.name()));
            words = group.into_iter().fold(words.then(link).then(word), name);
            link = " and ";
        }
    }
    Some(words)
}

fn differences(one: &Grid, other: &Grid) -> Vec<Cell> {
    let cells = one.shape().cells();
    cells
        .filter(|&cell| one.get(cell) != other.get(cell))
        .collect()
}

fn givens(givens: &[(Cell, Digit)], last_word: &str) -> String {
    let givens: Vec<_> = givens
        .iter()
        .map(|(cell, digit)| format!("{digit} in {cell}"))
        .collect();
    shortlist(&givens, last_word)
}

/// `a, b and c`, with a count for what would make it too long.
fn shortlist(items: &[impl Display], last_word: &str) -> String {
    let shown = if items.len() > MOST_LISTED {
        MOST_LISTED - 1
    } else {
        items.len()
    };
    let others = (shown < items.len()).then(|| format!("{} others", items.len() - shown));
    listed(
        items[..shown].iter().map(ToString::to_string).chain(others),
        last_word,
    )
}

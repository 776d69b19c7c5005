//! Overlapping grids, against a solver that knows them only by their corners.

use rayon::prelude::*;
use sudoku_press::equivalence::{Repeats, are_equivalent};
use sudoku_press::format::{self, Format, ReadOptions};
use sudoku_press::generate::{Generated, Generator, Order, Symmetry};
use sudoku_press::logic::{self, Level, Technique};
use sudoku_press::model::{Cell, Digit, Entry, Grid, Overlap, Puzzle, Rule, Rules, Shape};
use sudoku_press::solve::{self, Budget};
use sudoku_press::{Code, Result, Unwatched};

use crate::logic::referee;

type Corners = &'static [(usize, usize)];

/// Each figure with its corners, and the number of its cells and its houses.
const FIGURES: [(&str, Corners, usize, usize); 6] = [
    (
        "samurai",
        &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        369,
        131,
    ),
    ("twin", &[(0, 0), (6, 6)], 153, 53),
    ("butterfly", &[(0, 0), (0, 3), (3, 0), (3, 3)], 144, 64),
    ("flower", &[(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)], 189, 87),
    ("sohei", &[(0, 6), (6, 0), (6, 12), (12, 6)], 288, 104),
    (
        "windmill",
        &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
        333,
        127,
    ),
];

/// The solutions, up to two, of the grids at these corners alone.
fn naive_count(puzzle: &Puzzle, corners: &[(usize, usize)]) -> usize {
    fn search(digits: &mut [u8; 441], houses: &[[usize; 9]], of_cell: &[Vec<usize>]) -> usize {
        let fitting = |cell: usize| {
            let seen = of_cell[cell].iter().flat_map(|&it| houses[it]);
            seen.fold(0b11_1111_1110_u16, |left, other| {
                left & !(1 << digits[other])
            })
        };
        let open: Vec<u16> = (0..441)
            .map(|it| if digits[it] == 0 { fitting(it) } else { 0 })
            .collect();
        // The ways to fill a cell, and those to place a digit in a house: the fewest are tried.
        let cells = (0..441).filter(|&it| digits[it] == 0 && !of_cell[it].is_empty());
        let ways_of = |cell: usize| {
            (1..=9)
                .filter(|it| open[cell] >> it & 1 == 1)
                .map(|it| (cell, it))
                .collect::<Vec<_>>()
        };
        let Some(mut ways) = cells.min_by_key(|&it| open[it].count_ones()).map(ways_of) else {
            return 1;
        };
        for (house, digit) in houses
            .iter()
            .flat_map(|house| (1..=9).map(move |digit| (house, digit)))
        {
            let places = house.iter().filter(|&&it| open[it] >> digit & 1 == 1);
            if ways.len() > 1
                && places.clone().count() < ways.len()
                && house.iter().all(|&it| digits[it] != digit)
            {
                ways = places.map(|&it| (it, digit)).collect();
            }
        }
        let mut count = 0;
        for (cell, digit) in ways {
            digits[cell] = digit;
            count += if count < 2 {
                search(digits, houses, of_cell)
            } else {
                0
            };
            digits[cell] = 0;
        }
        count.min(2)
    }
    let mut houses: Vec<[usize; 9]> = Vec::new();
    for &(top, left) in corners {
        let at = |row: usize, column: usize| (top + row) * 21 + left + column;
        for n in 0..9 {
            houses.push(std::array::from_fn(|i| at(n, i)));
            houses.push(std::array::from_fn(|i| at(i, n)));
            houses.push(std::array::from_fn(|i| {
                at(n / 3 * 3 + i / 3, n % 3 * 3 + i % 3)
            }));
        }
        if puzzle.rules().has(Rule::Diagonal) {
            houses.extend([
                std::array::from_fn(|i| at(i, i)),
                std::array::from_fn(|i| at(i, 8 - i)),
            ]);
        }
    }
    let mut digits = [0; 441];
    puzzle
        .givens()
        .filled()
        .for_each(|(cell, digit)| digits[cell.row() * 21 + cell.column()] = digit.get());
    let of_cell: Vec<Vec<usize>> = (0..441)
        .map(|cell| {
            (0..houses.len())
                .filter(|&it| houses[it].contains(&cell))
                .collect()
        })
        .collect();
    search(&mut digits, &houses, &of_cell)
}

fn order(rules: &str, level: Level) -> Order {
    let mut order = Order::default();
    order.rules = rules
        .split(',')
        .map(|it| it.parse::<Rule>().unwrap())
        .collect();
    order.level = Some(level);
    order
}

fn made(rules: &str, level: Level) -> Generated {
    let mut made = None;
    let keep = |it| {
        made = Some(it);
        Ok(())
    };
    Generator::new(&order(rules, level), 1)
        .unwrap()
        .run(0..1, &mut Repeats::default(), &Unwatched, keep)
        .unwrap();
    made.unwrap()
}

fn read(text: &str, rules: &str) -> Result<Vec<Entry>> {
    let mut options = ReadOptions::any_shape();
    options.rules = rules.parse::<Rule>().into_iter().collect();
    format::read("a", text.as_bytes(), &options).collect()
}

/// The rows of the square around a puzzle.
fn rows(givens: &Grid, empty: &str, gap: &str, between: &str) -> String {
    let (shape, lines) = (givens.shape(), 0..givens.shape().extent());
    let text = |cell| {
        if shape.contains(cell) {
            givens.get(cell).map_or(empty.into(), |it| it.to_string())
        } else {
            gap.to_owned()
        }
    };
    lines
        .clone()
        .map(|row| {
            lines
                .clone()
                .map(|it| text(Cell::new(row, it)))
                .collect::<Vec<_>>()
                .join(between)
                + "\n"
        })
        .collect()
}

fn separate(givens: &Grid, corners: impl Iterator<Item = (usize, usize)>) -> String {
    let grid = |(top, left): (usize, usize)| {
        let cell = |at: usize| {
            givens
                .get(Cell::new(top + at / 9, left + at % 9))
                .map_or('0', Digit::symbol)
        };
        (0..9)
            .map(|row| (9 * row..9 * row + 9).map(cell).collect::<String>() + "\n")
            .collect::<String>()
            + "\n"
    };
    corners.map(grid).collect()
}

#[test]
fn each_figure_has_its_cells_and_houses() {
    for (name, corners, cells, houses) in FIGURES {
        let overlap: Overlap = name.parse().unwrap();
        let rules = Rules::classic(Shape::NINE).with(overlap.into()).unwrap();
        assert!(
            overlap
                .corners()
                .eq(corners.iter().map(|it| Cell::new(it.0, it.1)))
        );
        assert_eq!(
            (
                rules.shape().size(),
                rules.shape().cell_count(),
                rules.houses().len()
            ),
            (9, cells, houses)
        );
        assert_eq!(rules, Rules::classic(Shape::overlapping(overlap)));
        assert_eq!(rules.without(overlap.into()), Rules::classic(Shape::NINE));
    }
}

#[test]
fn generated_puzzles_are_unique_and_symmetric_at_their_level_and_no_grid_stands_alone() {
    let diagonal = ("diagonal,samurai", FIGURES[0].1, 0, 0);
    let orders: Vec<_> = FIGURES
        .iter()
        .chain([&diagonal])
        .flat_map(|it| Level::ALL.iter().map(move |&level| (it.0, it.1, level)))
        .collect();
    let check = |(rules, corners, level): (&str, Corners, Level)| {
        let Generated { proven, grade, .. } = made(rules, level);
        let (puzzle, last) = (proven.puzzle(), proven.puzzle().shape().extent() - 1);
        assert_eq!(
            (naive_count(puzzle, corners), grade.level),
            (1, level),
            "{rules}"
        );
        assert!(
            corners.iter().all(|&it| naive_count(puzzle, &[it]) == 2),
            "{rules} {level}"
        );
        let is_mirrored = |(cell, _): (Cell, _)| {
            puzzle
                .givens()
                .get(Cell::new(last - cell.row(), last - cell.column()))
                .is_some()
        };
        assert!(puzzle.givens().filled().all(is_mirrored));
        let mut fewer = puzzle.givens().clone();
        puzzle
            .givens()
            .filled()
            .step_by(17)
            .for_each(|(cell, _)| fewer.set(cell, None));
        let fewer = Puzzle::new(puzzle.rules().clone(), fewer).unwrap();
        assert!(
            level > Level::Medium
                || solve::count(&fewer, 2, Budget::DEFAULT)
                    == Ok(naive_count(&fewer, corners) as u64)
        );
        referee::follow(&proven)
            .map(|it| it.technique)
            .collect::<Vec<_>>()
    };
    let used: Vec<Technique> = orders.into_par_iter().flat_map(check).collect();
    assert!(
        [
            Technique::Intersection,
            Technique::DirectPointing,
            Technique::XyWing
        ]
        .iter()
        .all(|it| used.contains(it))
    );
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusal = |rules, change: fn(&mut Order)| {
        let mut order = order(rules, Level::Easy);
        change(&mut order);
        Generator::new(&order, 1).unwrap_err().message().to_owned()
    };
    assert_eq!(
        refusal("samurai,killer", |_| {}),
        "samurai and killer do not go together"
    );
    assert_eq!(
        refusal("samurai,twin", |_| {}),
        "samurai and twin do not go together"
    );
    assert_eq!(
        refusal("sohei,kikagaku", |_| {}),
        "sohei and kikagaku do not go together"
    );
    assert_eq!(
        refusal("twin", |it| it.shape = Shape::new(6).unwrap()),
        "there is no 6x6 twin"
    );
    assert!(
        refusal("windmill", |it| it.symmetry = Some(Symmetry::Mirror))
            .contains("no mirror symmetry")
    );
}

#[test]
fn every_layout_of_text_is_read_and_an_old_reader_gives_an_error() {
    for (name, corners, ..) in FIGURES {
        let proven = made(name, Level::Easy).proven;
        let (entry, givens) = (
            Entry::from(proven.puzzle().clone()),
            proven.puzzle().givens(),
        );
        for &format in Format::ALL {
            match format::write(format, std::slice::from_ref(&entry)) {
                Ok(text) => {
                    assert_eq!(read(&text, "").unwrap()[0].puzzle, entry.puzzle, "{text}");
                    let old: Vec<_> =
                        format::read("a", text.as_bytes(), &ReadOptions::default()).collect();
                    assert!(
                        matches!(&old[..], [Err(it)] if it.code() == Code::UnsupportedRule),
                        "{text}"
                    );
                }
                Err(error) => assert_eq!(error.code(), Code::FormatTooNarrow),
            }
        }
        assert!(format::parse_line(&format::line(&entry.puzzle)).is_err());
        let flag = if name == "butterfly" { name } else { "" };
        for (empty, gap, between) in [
            ("0", ".", ""),
            ("-", "-", " "),
            ("*", "", ""),
            (".", " ", " "),
            ("", "", ","),
        ] {
            let text = rows(givens, empty, gap, between);
            let twice = format!("{text}\n{text}").replace('\n', "\r\n");
            let found = read(&twice, flag).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert!(
                found.iter().map(|it| &it.puzzle).eq([&entry.puzzle; 2]),
                "{text}"
            );
        }
        assert_eq!(
            read(&separate(givens, corners.iter().copied()), name).unwrap()[0].puzzle,
            entry.puzzle
        );
    }
}

#[test]
fn five_grids_are_one_samurai_and_their_faults_are_named() {
    let proven = made("samurai", Level::Beginner).proven;
    let (givens, corners) = (proven.puzzle().givens(), FIGURES[0].1);
    let outer = separate(givens, [0, 1, 3, 4].into_iter().map(|it| corners[it]));
    let five = |middle: &Grid| {
        read(
            &(outer.clone() + &separate(middle, [corners[2]].into_iter())),
            "",
        )
    };
    assert_eq!(five(givens).unwrap()[0].puzzle, *proven.puzzle());
    let (mut other, cell) = (givens.clone(), Cell::new(7, 13));
    other.set(cell, givens.get(cell).xor(proven.solution().get(cell)));
    let error = five(&other).unwrap_err().to_string();
    assert!(
        error.contains("the top right grid has")
            && error.contains("in its r8c2, and the centre grid"),
        "{error}"
    );
    assert_eq!(read(&outer, "").unwrap().len(), 4);
    assert!(
        read(&outer, "samurai")
            .unwrap_err()
            .message()
            .contains("a samurai has 5 grids, and these are 4")
    );

    let text = rows(givens, "0", ".", "");
    let refusal = |text: String| read(&text, "").unwrap_err().to_string();
    assert!(
        refusal(text.replacen("...", ".5.", 1))
            .contains("r1c11 has a digit, and lies in a gap of a samurai")
    );
    assert!(refusal(text[22..].into()).contains("have 20 rows, not 21"));
    assert!(refusal(text.replacen("...", "..", 1)).contains("has 20 cells, not 21"));
}

#[test]
fn a_turned_and_relabelled_figure_is_a_repeat() {
    for name in ["samurai", "windmill"] {
        let [one, other] =
            [Level::Easy, Level::Medium].map(|it| made(name, it).proven.puzzle().clone());
        let mut turned = Grid::blank(one.shape());
        one.givens().filled().for_each(|(cell, digit)| {
            turned.set(
                Cell::new(cell.column(), 20 - cell.row()),
                Digit::new(10 - digit.get()),
            )
        });
        assert!(are_equivalent(
            &one,
            &Puzzle::new(one.rules().clone(), turned).unwrap()
        ));
        assert!(!are_equivalent(&one, &other));
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_puzzle_of_the_corpus_is_proven_graded_and_explained() {
    let entries =
        |name: &str| read(&crate::clues::corpus::text(&format!("{name}.txt")), "").unwrap();
    for (name, count) in [("samurai", 30), ("multi-grids", 30), ("samurai-janko", 100)] {
        let proofs: Vec<_> = entries(name)
            .iter()
            .map(|it| solve::prove(&it.puzzle).unwrap())
            .collect();
        assert_eq!(proofs.len(), count);
        if count == 30 {
            let solutions = entries(&format!("{name}-solutions"));
            assert!(
                proofs
                    .iter()
                    .map(|it| it.solution())
                    .eq(solutions.iter().map(|it| it.puzzle.givens()))
            );
        }
        proofs.par_iter().for_each(|it| {
            assert!(referee::follow(it).count() > 0);
            assert!(count == 30 || logic::grade(it).rating.is_some());
        });
    }
    for layout in ["dashes", "dots", "five", "packed"] {
        let found = entries(&format!("specimens/samurai_{layout}"));
        assert!(
            found
                .iter()
                .map(|it| &it.puzzle)
                .eq([&entries("samurai")[0].puzzle]),
            "{layout}"
        );
    }
}

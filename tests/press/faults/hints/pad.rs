//! A reader's pencil and paper. It knows the rules and the patterns, and nothing of `logic`.

use std::collections::BTreeSet;

use sudoku_press::model::{HouseKind, Puzzle, Rule};

/// Row and column, from 1.
pub type Cell = (usize, usize);
pub type Digits = BTreeSet<usize>;
pub type Move = (Cell, usize);

#[derive(Clone)]
pub struct Pad<'a> {
    size: usize,
    houses: &'a [House],
    has_knights: bool,
    /// The digits that each cell can hold, as bits. A filled cell keeps its own.
    marks: Vec<u32>,
    filled: Vec<bool>,
}

pub struct House {
    /// What a hint calls it, without spaces.
    pub name: String,
    pub cells: Vec<Cell>,
}

/// A way to see a pattern in some cells.
pub struct Reading<'a> {
    pub digits: Digits,
    /// The names of the houses that it needs.
    pub houses: Vec<&'a str>,
    /// The pad without all that it rules out.
    pub after: Pad<'a>,
}

pub fn houses(puzzle: &Puzzle) -> Vec<House> {
    let house = |house: &sudoku_press::model::House| House {
        name: match house.kind() {
            HouseKind::Diagonal => house.to_string().replace(' ', ""),
            kind => format!("that{}", kind.name()),
        },
        cells: (house
            .cells()
            .iter()
            .map(|it| (it.row() + 1, it.column() + 1)))
        .collect(),
    };
    puzzle.rules().houses().iter().map(house).collect()
}

pub fn digits_of(puzzle: &Puzzle) -> Vec<Move> {
    let filled = puzzle.givens().filled();
    (filled.map(|(cell, digit)| ((cell.row() + 1, cell.column() + 1), digit.get().into())))
        .collect()
}

impl<'a> Pad<'a> {
    pub fn new(houses: &'a [House], puzzle: &Puzzle) -> Self {
        let size = houses[0].cells.len();
        let mut pad = Self {
            size,
            houses,
            has_knights: puzzle.rules().has(Rule::AntiKnight),
            marks: vec![(2 << size) - 2; size * size],
            filled: vec![false; size * size],
        };
        digits_of(puzzle)
            .into_iter()
            .for_each(|placed| pad.place(placed));
        pad
    }

    fn index(&self, (row, column): Cell) -> usize {
        (row - 1) * self.size + column - 1
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| (index / size + 1, index % size + 1))
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        !self.filled[self.index(cell)]
    }

    pub fn can(&self, (cell, digit): Move) -> bool {
        self.marks[self.index(cell)] >> digit & 1 == 1
    }

    pub fn candidates(&self, cell: Cell) -> Digits {
        (1..=self.size).filter(|&it| self.can((cell, it))).collect()
    }

    pub fn places(&self, house: &House, digit: usize) -> Vec<Cell> {
        let cells = house.cells.iter().copied();
        cells.filter(|&cell| self.can((cell, digit))).collect()
    }

    pub fn houses_of(&self, cells: &[Cell]) -> Vec<&'a House> {
        let holds_all = |house: &&House| cells.iter().all(|cell| house.cells.contains(cell));
        self.houses.iter().filter(holds_all).collect()
    }

    pub fn remove(&mut self, (cell, digit): Move) {
        let index = self.index(cell);
        self.marks[index] &= !(1 << digit);
    }

    pub fn place(&mut self, (cell, digit): Move) {
        let index = self.index(cell);
        self.marks[index] &= 1 << digit;
        self.filled[index] = true;
        for house in self.houses_of(&[cell]) {
            self.clear(house, &[cell], digit);
        }
        for other in self.cells() {
            if self.has_knights && cell.0.abs_diff(other.0) * cell.1.abs_diff(other.1) == 2 {
                self.remove((other, digit));
            }
        }
    }

    pub fn with(&self, placed: Move) -> Self {
        let mut pad = self.clone();
        pad.place(placed);
        pad
    }

    fn clear(&mut self, house: &House, but: &[Cell], digit: usize) {
        let others = house.cells.iter().filter(|cell| !but.contains(cell));
        others.for_each(|&cell| self.remove((cell, digit)));
    }

    pub fn is_naked_single(&self, (cell, digit): Move) -> bool {
        self.candidates(cell).iter().all(|&it| it == digit)
    }

    /// The names of the houses in which the digit has no other place.
    pub fn hidden_in(&self, (cell, digit): Move) -> Vec<&'a str> {
        let houses = self.houses_of(&[cell]).into_iter();
        let hidden = houses.filter(|house| self.places(house, digit).iter().all(|&it| it == cell));
        hidden.map(|house| house.name.as_str()).collect()
    }

    pub fn is_single(&self, placed: Move) -> bool {
        self.is_naked_single(placed) || !self.hidden_in(placed).is_empty()
    }

    /// Whether some house cannot be filled.
    pub fn is_broken(&self) -> bool {
        self.houses.iter().any(|house| {
            let mut owners = vec![None; self.size + 1];
            let mut seat = |&cell: &Cell| self.seat(cell, &mut owners, &mut Digits::new());
            !house.cells.iter().all(&mut seat)
        })
    }

    /// Finds a digit for a cell, by moving other cells on to other digits if need be.
    fn seat(&self, cell: Cell, owners: &mut [Option<Cell>], tried: &mut Digits) -> bool {
        for digit in self.candidates(cell) {
            if tried.insert(digit) && owners[digit].is_none_or(|it| self.seat(it, owners, tried)) {
                owners[digit] = Some(cell);
                return true;
            }
        }
        false
    }

    /// Each way to fill these cells.
    pub fn fillings(&self, cells: &[Cell]) -> Vec<Self> {
        let Some((&cell, rest)) = cells.split_first() else {
            return vec![self.clone()];
        };
        let digits = self.candidates(cell).into_iter();
        (digits.flat_map(|digit| self.with((cell, digit)).fillings(rest))).collect()
    }

    /// Whether each house has each digit in two of these candidates, or in none.
    pub fn is_deadly(&self, pattern: &[Move]) -> bool {
        self.houses.iter().all(|house| {
            (1..=self.size).all(|digit| {
                let inside = |it: &&Move| it.1 == digit && house.cells.contains(&it.0);
                [0, 2].contains(&pattern.iter().filter(inside).count())
            })
        })
    }

    /// The ways to see the technique with this name, without spaces, in these empty cells.
    pub fn readings(&self, technique: &str, cells: &[Cell]) -> Vec<Reading<'a>> {
        if !cells.iter().all(|&cell| self.is_empty(cell)) {
            return Vec::new();
        }
        let name = technique.to_lowercase();
        match (name.trim_start_matches("direct"), cells.len()) {
            ("pointing" | "claiming" | "intersection", _) => self.locked(cells),
            ("nakedpair", 2) | ("nakedtriple", 3) | ("nakedquad", 4) => self.naked_sets(cells),
            ("hiddenpair", 2) | ("hiddentriple", 3) | ("hiddenquad", 4) => self.hidden_sets(cells),
            ("x-wing", _) => self.fish(cells, 2),
            ("swordfish", _) => self.fish(cells, 3),
            ("jellyfish", _) => self.fish(cells, 4),
            ("xy-wing", 3) => self.wing(cells, 2),
            ("xyz-wing", 3) => self.wing(cells, 3),
            _ => Vec::new(),
        }
    }

    fn reading(
        &self,
        digits: Digits,
        houses: &[&'a str],
        clear: impl Fn(&mut Self),
    ) -> Reading<'a> {
        let mut after = self.clone();
        clear(&mut after);
        Reading {
            digits,
            houses: houses.to_vec(),
            after,
        }
    }

    fn locked(&self, cells: &[Cell]) -> Vec<Reading<'a>> {
        let (houses, mut readings) = (self.houses_of(cells), Vec::new());
        for (base, cover) in houses
            .iter()
            .flat_map(|a| houses.iter().map(move |b| (a, b)))
        {
            for digit in (1..=self.size).filter(|&it| are_same(&self.places(base, it), cells)) {
                let clear = |pad: &mut Self| pad.clear(cover, cells, digit);
                readings.push(self.reading([digit].into(), &[&base.name, &cover.name], clear));
            }
        }
        for base in houses.iter().filter(|_| self.has_knights) {
            for digit in (1..=self.size).filter(|&it| are_same(&self.places(base, it), cells)) {
                let cases: Vec<_> = cells.iter().map(|&cell| self.with((cell, digit))).collect();
                let seen = self
                    .cells()
                    .filter(|&it| cases.iter().all(|case| !case.can((it, digit))));
                let seen: Vec<_> = seen.collect();
                let clear = |pad: &mut Self| seen.iter().for_each(|&it| pad.remove((it, digit)));
                readings.push(self.reading([digit].into(), &[&base.name], clear));
            }
        }
        readings
    }

    fn naked_sets(&self, cells: &[Cell]) -> Vec<Reading<'a>> {
        let digits: Digits = cells.iter().flat_map(|&it| self.candidates(it)).collect();
        let reading = |house: &'a House| {
            let clear = |pad: &mut Self| digits.iter().for_each(|&it| pad.clear(house, cells, it));
            self.reading(digits.clone(), &[&house.name], clear)
        };
        let houses = self.houses_of(cells).into_iter();
        (houses.filter(|_| digits.len() == cells.len()).map(reading)).collect()
    }

    fn hidden_sets(&self, cells: &[Cell]) -> Vec<Reading<'a>> {
        let reading = |house: &'a House| {
            let is_inside =
                |&it: &usize| self.places(house, it).iter().all(|it| cells.contains(it));
            let (digits, others): (Digits, Digits) = (1..=self.size).partition(is_inside);
            let clear = |pad: &mut Self| {
                for &cell in cells {
                    others.iter().for_each(|&digit| pad.remove((cell, digit)));
                }
            };
            (digits.len() == cells.len()).then(|| self.reading(digits, &[&house.name], clear))
        };
        self.houses_of(cells)
            .into_iter()
            .filter_map(reading)
            .collect()
    }

    fn fish(&self, cells: &[Cell], size: usize) -> Vec<Reading<'a>> {
        let lines = |name: &str| -> Vec<&House> {
            let is_touched = |it: &&House| it.cells.iter().any(|cell| cells.contains(cell));
            let named = self.houses.iter().filter(|house| house.name == name);
            named.filter(is_touched).collect()
        };
        let (rows, columns, mut readings) = (lines("thatrow"), lines("thatcolumn"), Vec::new());
        for (bases, covers, name) in [
            (&rows, &columns, "thoserows"),
            (&columns, &rows, "thosecolumns"),
        ] {
            for digit in (1..=self.size).filter(|_| bases.len() == size && covers.len() == size) {
                let places: Vec<_> = bases.iter().flat_map(|it| self.places(it, digit)).collect();
                if are_same(&places, cells) {
                    let clear =
                        |pad: &mut Self| covers.iter().for_each(|it| pad.clear(it, cells, digit));
                    readings.push(self.reading([digit].into(), &[name], clear));
                }
            }
        }
        readings
    }

    fn wing(&self, cells: &[Cell], pivot: usize) -> Vec<Reading<'a>> {
        let sizes = cells.iter().map(|&cell| self.candidates(cell).len());
        if !sizes.eq([pivot, 2, 2]) {
            return Vec::new();
        }
        let digits = &self.candidates(cells[1]) & &self.candidates(cells[2]);
        let fillings = self.fillings(cells);
        let clear = |pad: &mut Self| {
            for (index, marks) in pad.marks.iter_mut().enumerate() {
                *marks &= fillings.iter().fold(0, |all, it| all | it.marks[index]);
            }
        };
        vec![self.reading(digits, &[], clear)]
    }

    /// Whether locked candidates, a pair or an X-wing anywhere rule out a candidate.
    pub fn some_pattern_removes(&self, (cell, digit): Move) -> bool {
        let places: Vec<_> = self
            .houses
            .iter()
            .map(|it| self.places(it, digit))
            .collect();
        let removes = |technique, cells: &[Cell]| {
            let readings = self.readings(technique, cells);
            readings.iter().any(|it| !it.after.can((cell, digit)))
        };
        let has_pair = |house: &House| {
            let mut pairs =
                (house.cells.iter()).flat_map(|&a| house.cells.iter().map(move |&b| [a, b]));
            pairs.any(|it| {
                it[0] < it[1] && (removes("nakedpair", &it) || removes("hiddenpair", &it))
            })
        };
        let twos = || places.iter().filter(|it| it.len() == 2);
        places.iter().any(|it| removes("intersection", it))
            || self.houses_of(&[cell]).into_iter().any(has_pair)
            || twos().any(|a| twos().any(|b| removes("x-wing", &[&a[..], b].concat())))
    }
}

fn are_same(some: &[Cell], others: &[Cell]) -> bool {
    BTreeSet::from_iter(some) == BTreeSet::from_iter(others)
}

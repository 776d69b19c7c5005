//! Cages and marks: what is drawn on a grid besides its givens.

use std::fmt;

use super::{Cell, Shape};
use crate::choice::spelled_by_name;
use crate::prose::counted;
use crate::{Error, Result};

/// The most clues in one puzzle. A mark between all neighbours of a 9x9 grid makes 144.
const MOST_CLUES: usize = 500;

/// What a [`Clue`] says of its cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ClueKind {
    /// They differ, and add up to the sum if there is one.
    Cage,
    /// The one cell is odd.
    Odd,
    /// The one cell is even.
    Even,
    /// The first of two neighbours is the greater.
    Greater,
    /// Two neighbours differ by 1.
    Bar,
    /// The same, as a white dot.
    White,
    /// One of two neighbours is twice the other.
    Black,
    /// Two neighbours add up to 10.
    X,
    /// Two neighbours add up to 5.
    V,
    /// They rise from the first, which is the bulb.
    Thermo,
    /// The first, which is circled, is the sum of the others.
    Arrow,
}

impl ClueKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Cage,
        Self::Odd,
        Self::Even,
        Self::Greater,
        Self::Bar,
        Self::White,
        Self::Black,
        Self::X,
        Self::V,
        Self::Thermo,
        Self::Arrow,
    ];

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Cage => ("cage", "cage"),
            Self::Odd => ("odd", "odd mark"),
            Self::Even => ("even", "even mark"),
            Self::Greater => ("greater", "greater-than sign"),
            Self::Bar => ("bar", "bar"),
            Self::White => ("white", "white dot"),
            Self::Black => ("black", "black dot"),
            Self::X => ("x", "X"),
            Self::V => ("v", "V"),
            Self::Thermo => ("thermo", "thermometer"),
            Self::Arrow => ("arrow", "arrow"),
        }
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// What a sentence calls it.
    pub(crate) fn noun(self) -> &'static str {
        self.names().1
    }

    /// What it says of two neighbours, if it says the same of both.
    pub(crate) fn meaning(self) -> Option<&'static str> {
        match self {
            Self::Bar | Self::White => Some("their digits differ by 1"),
            Self::Black => Some("one is twice the other"),
            Self::X => Some("they add up to 10"),
            Self::V => Some("they add up to 5"),
            Self::Cage | Self::Odd | Self::Even | Self::Greater | Self::Thermo | Self::Arrow => {
                None
            }
        }
    }

    pub(crate) fn seat(self) -> ClueSeat {
        match self {
            Self::Cage => ClueSeat::Around,
            Self::Odd | Self::Even => ClueSeat::Inside,
            Self::Greater | Self::Bar | Self::White | Self::Black | Self::X | Self::V => {
                ClueSeat::Between
            }
            Self::Thermo | Self::Arrow => ClueSeat::Along,
        }
    }
}

spelled_by_name!(ClueKind, "kind of clue");

/// Where a clue is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ClueSeat {
    /// Around any cells.
    Around,
    /// In one cell.
    Inside,
    /// On the side that two cells share.
    Between,
    /// Along a path of cells that touch.
    Along,
}

/// A cage or a mark. [`Rules::with_clues`](crate::model::Rules::with_clues) checks it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    kind: ClueKind,
    cells: Vec<Cell>,
    sum: Option<u32>,
}

impl Clue {
    /// A mark, or a cage without a sum. Where their order says nothing, the cells are sorted.
    pub fn new(kind: ClueKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        if kind != ClueKind::Greater && kind.seat() != ClueSeat::Along {
            cells.sort_unstable();
        }
        Self {
            kind,
            cells,
            sum: None,
        }
    }

    /// A cage. Without a sum, its digits only differ.
    pub fn cage(cells: impl IntoIterator<Item = Cell>, sum: Option<u32>) -> Self {
        Self {
            sum,
            ..Self::new(ClueKind::Cage, cells)
        }
    }

    /// What it says.
    pub fn kind(&self) -> ClueKind {
        self.kind
    }

    /// Its cells.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The sum of a cage.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// Its cells, in the groups that hang together side to side. Each is in reading order.
    pub(crate) fn pieces(&self) -> Vec<Vec<Cell>> {
        let (mut rest, mut pieces) = (self.cells.clone(), Vec::new());
        while !rest.is_empty() {
            let (mut piece, mut done) = (vec![rest.remove(0)], 0);
            while let Some(&cell) = piece.get(done) {
                piece.extend(rest.extract_if(.., |other| cell.is_beside(*other)));
                done += 1;
            }
            piece.sort_unstable();
            pieces.push(piece);
        }
        pieces
    }

    fn check(&self, shape: Shape) -> Result<()> {
        let (cells, size) = (&self.cells, shape.size());
        let refuse = |fault: String| Err(Error::new(format!("{self} {fault}")));
        if let Some(cell) = cells.iter().find(|&&cell| !shape.contains(cell)) {
            return refuse(format!("lies off the grid: a {shape} grid has no {cell}"));
        }
        let lengths = match self.kind.seat() {
            ClueSeat::Around => 1..=size,
            ClueSeat::Inside => 1..=1,
            ClueSeat::Between => 2..=2,
            ClueSeat::Along => 2..=size + usize::from(self.kind == ClueKind::Arrow),
        };
        if !lengths.contains(&cells.len()) {
            let (bound, most) = match cells.len() < *lengths.start() {
                true => ("needs", lengths.start()),
                false => ("can have only", lengths.end()),
            };
            return refuse(format!(
                "has {}, and {bound} {most}",
                counted(cells.len(), "cell")
            ));
        }
        if let Some(at) = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at])) {
            return refuse(format!("has {} twice", cells[at]));
        }
        let jump = cells.windows(2).find(|it| !it[0].touches(it[1]));
        match (self.kind.seat(), jump, self.sum) {
            (ClueSeat::Between, ..) if !cells[0].is_beside(cells[1]) => {
                refuse("joins cells that share no side".into())
            }
            (ClueSeat::Along, Some(jump), _) => {
                refuse(format!("jumps from {} to {}", jump[0], jump[1]))
            }
            (.., Some(sum)) => self.check_sum(sum as usize, size),
            _ => Ok(()),
        }
    }

    fn check_sum(&self, sum: usize, size: usize) -> Result<()> {
        let count = self.cells.len();
        let least = count * (count + 1) / 2;
        let most = least + count * (size - count);
        if (least..=most).contains(&sum) {
            return Ok(());
        }
        let reach = if least == most {
            least.to_string()
        } else {
            format!("{least} to {most}")
        };
        let message = format!(
            "{self} has an impossible sum: {} can make {reach}",
            counted(count, "cell")
        );
        Err(Error::new(message).hint("compare its sum and its cells with their source"))
    }
}

/// The clues in their one order, with no mark twice, if each can stand on a grid of this shape.
pub(crate) fn checked(mut clues: Vec<Clue>, shape: Shape) -> Result<Vec<Clue>> {
    if clues.len() > MOST_CLUES {
        return Err(Error::new(format!(
            "this puzzle has more than the limit of {MOST_CLUES} cages and marks"
        )));
    }
    clues.sort_unstable();
    clues.dedup_by(|a, b| a == b && a.kind != ClueKind::Cage);
    // A cell has one cage at most, and one mark inside it.
    let mut owners: Vec<[Option<&Clue>; 2]> = vec![[None; 2]; shape.cell_count()];
    for clue in &clues {
        clue.check(shape)?;
        let layer = match clue.kind.seat() {
            ClueSeat::Around => 0,
            ClueSeat::Inside => 1,
            ClueSeat::Between | ClueSeat::Along => continue,
        };
        for &cell in &clue.cells {
            if let Some(other) = owners[shape.index(cell)][layer].replace(clue) {
                let error = Error::new(format!("{clue} overlaps {other} in {cell}"));
                return Err(error.hint("take that cell out of one of them"));
            }
        }
    }
    Ok(clues)
}

/// As a person would name it: `the cage of 12 at r1c1`, `the bar between r1c1 and r1c2`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {}", self.kind.noun())?;
        self.sum.map_or(Ok(()), |sum| write!(f, " of {sum}"))?;
        match (self.kind.seat(), &self.cells[..]) {
            (ClueSeat::Between, [one, other]) => write!(f, " between {one} and {other}"),
            (ClueSeat::Along, [first, ..]) => write!(f, " from {first}"),
            (_, [first, ..]) => write!(f, " at {first}"),
            (_, []) => Ok(()),
        }
    }
}

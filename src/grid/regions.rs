//! The layout of a kikagaku grid.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{Cell, CellSet, Shape};
use crate::{Error, Result};

/// A grid cut into regions of equal size.
///
/// Regions are numbered from 0 in the order in which they first appear. Each keeps the label that
/// its file gave it, which may choose its colour; two layouts that differ only in labels are equal.
#[derive(Debug, Clone)]
pub struct Regions {
    shape: Shape,
    numbers: Box<[u8]>,
    labels: Box<[char]>,
}

impl Regions {
    /// The layout with these labels, one a cell in reading order. A label is a letter or a digit.
    pub fn new(shape: Shape, cell_labels: impl IntoIterator<Item = char>) -> Result<Self> {
        let cell_labels: Vec<char> = cell_labels.into_iter().collect();
        let size = shape.size();
        if cell_labels.len() != shape.cell_count() {
            return Err(Error::new(format!(
                "a {shape} layout has {} labels, and this one has {}",
                shape.cell_count(),
                cell_labels.len()
            )));
        }
        let mut labels = Vec::with_capacity(size);
        let mut numbers = Vec::with_capacity(cell_labels.len());
        for &label in &cell_labels {
            if !label.is_ascii_alphanumeric() {
                return Err(Error::new(format!("{label:?} cannot name a region"))
                    .hint("name regions with letters or digits"));
            }
            let number = labels.iter().position(|&seen| seen == label);
            numbers.push(number.unwrap_or(labels.len()) as u8);
            labels.extend(number.is_none().then_some(label));
        }
        for &label in &labels {
            let count = cell_labels.iter().filter(|&&other| other == label).count();
            if count != size {
                return Err(
                    Error::new(format!("region `{label}` has {count} cells, not {size}"))
                        .hint(format!("use {size} labels, each exactly {size} times")),
                );
            }
        }
        Ok(Self {
            shape,
            numbers: numbers.into(),
            labels: labels.into(),
        })
    }

    /// The layout in which cells with equal keys share a region, labelled `A`, `B`, … as they appear.
    pub(crate) fn from_keys<K: PartialEq>(
        shape: Shape,
        keys: impl IntoIterator<Item = K>,
    ) -> Result<Self> {
        let mut seen = Vec::new();
        let labels = keys.into_iter().map(|key| {
            let number = seen.iter().position(|other| *other == key);
            let number = number.unwrap_or_else(|| {
                seen.push(key);
                seen.len() - 1
            });
            // More than 26 regions are too many anyway; `new` says so.
            char::from(b'A' + number.min(25) as u8)
        });
        Self::new(shape, labels)
    }

    /// The boxes, as a layout.
    pub(crate) fn of_boxes(shape: Shape) -> Self {
        Self::from_keys(shape, shape.cells().map(|cell| shape.box_of(cell)))
            .expect("boxes are of one size")
    }

    /// The shape of the grid.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of the region that a cell is in.
    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        self.numbers[self.shape.index(cell)].into()
    }

    /// The label of the region that a cell is in.
    pub fn label(&self, cell: Cell) -> char {
        self.labels[self.number(cell)]
    }

    /// Whether each region is one piece, joined side to side.
    pub fn is_connected(&self) -> bool {
        let mut reached = CellSet::EMPTY;
        let mut pieces = 0;
        for start in self.shape.cells() {
            pieces += usize::from(!reached.contains(self.shape.index(start)));
            let mut frontier = vec![start];
            while let Some(cell) = frontier.pop() {
                if !reached.contains(self.shape.index(cell)) {
                    reached.insert(self.shape.index(cell));
                    let alike = |&next: &Cell| self.number(next) == self.number(cell);
                    frontier.extend(self.shape.neighbours(cell).filter(alike));
                }
            }
        }
        pieces == self.shape.size()
    }
}

impl PartialEq for Regions {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }
}

impl Eq for Regions {}

impl Hash for Regions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.numbers.hash(state);
    }
}

/// Reads what `Display` writes; white space is ignored.
impl FromStr for Regions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let labels = text.chars().filter(|label| !label.is_whitespace());
        Self::new(super::shape_of(labels.clone().count())?, labels)
    }
}

/// A label a cell, in reading order, on one line.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.shape.cells()).try_for_each(|cell| write!(f, "{}", self.label(cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(text: &str) -> Regions {
        text.parse().unwrap()
    }

    #[test]
    fn labels_are_kept_but_not_compared() {
        let regions = layout("rrrb rbbb gggy gyyy");
        assert_eq!(regions, layout("1112 1222 3334 3444"));
        assert_eq!(regions.to_string(), "rrrbrbbbgggygyyy");
    }

    #[test]
    fn a_region_in_two_pieces_is_not_connected() {
        assert!(layout("aaab abbb cccd cddd").is_connected());
        assert!(!layout("aaab bbba cccd cddd").is_connected());
    }

    #[test]
    fn a_region_of_the_wrong_size_is_named() {
        let error = "aaaa abbb cccd cddd".parse::<Regions>().unwrap_err();
        assert_eq!(error.message(), "region `a` has 5 cells, not 4");
    }
}

//! Colour refinement: telling lines apart by what they hold, without using any name or position.
//!
//! Every line, digit and house has a colour, which is a hash. A round recolours each from the
//! colours that meet in its cells. A disguise moves the colours about and changes none.

use super::form::{CrossingLines, MAX_LINES};

/// Lines come first, then the digits with 0 for empty, then the houses.
const FIRST_DIGIT: usize = MAX_LINES;
const FIRST_HOUSE: usize = FIRST_DIGIT + 17;
const SLOTS: usize = FIRST_HOUSE + 40;

/// The colours of a lattice, refined as far as is needed or as they will go.
#[derive(Clone)]
pub(super) struct Coloring {
    colors: [u64; SLOTS],
    /// What was said of each line by decree, and did not follow from the puzzle.
    pub(super) marks: [u16; MAX_LINES],
    /// The lines, by colour.
    pub(super) order: Vec<usize>,
}

impl Coloring {
    pub(super) fn new(lattice: &CrossingLines) -> Self {
        let mut coloring = Self {
            colors: [1; SLOTS],
            marks: [0; MAX_LINES],
            order: (0..lattice.line_count()).collect(),
        };
        coloring.colors[FIRST_DIGIT] = 0;
        // Twins, such as two empty rows of a band, can swap unseen, so any order will do for them.
        for line in 0..lattice.line_count() {
            coloring.mark(line, lattice.earlier_twins(line));
        }
        if lattice.is_latin_square() {
            coloring.color_by_cycles(lattice);
        }
        coloring.refine(lattice);
        coloring
    }

    /// In a solved grid every line holds every digit, so refinement alone tells none apart. Two
    /// parallel lines permute the digits, and no disguise changes the lengths of those cycles.
    fn color_by_cycles(&mut self, lattice: &CrossingLines) {
        for lines in [0..lattice.size, lattice.size..lattice.line_count()] {
            for a in lines.clone() {
                for b in a + 1..lines.end {
                    let hash = mix(lattice.cycle_lengths(a, b));
                    self.colors[a] = self.colors[a].wrapping_add(hash);
                    self.colors[b] = self.colors[b].wrapping_add(hash);
                }
            }
        }
    }

    /// The colouring in which `line` stands out as the choice made at `depth`.
    pub(super) fn singling_out(&self, lattice: &CrossingLines, line: usize, depth: usize) -> Self {
        let mut coloring = self.clone();
        coloring.mark(line, (depth + 1) * MAX_LINES);
        coloring.refine(lattice);
        coloring
    }

    /// The largest group of lines with one colour; `None` once every line has its own.
    pub(super) fn largest_tie(&self) -> Option<&[usize]> {
        let groups = (self.order).chunk_by(|&a, &b| self.colors[a] == self.colors[b]);
        groups
            .max_by_key(|group| group.len())
            .filter(|group| group.len() > 1)
    }

    /// A hash of the colours of all lines.
    pub(super) fn summary(&self) -> u64 {
        (self.order.iter()).fold(0, |hash, &line| mix(hash ^ self.colors[line]))
    }

    fn mark(&mut self, line: usize, mark: usize) {
        self.marks[line] += mark as u16;
        self.colors[line] = mix(self.colors[line].wrapping_add(mark as u64));
    }

    fn refine(&mut self, lattice: &CrossingLines) {
        let mut known = 0;
        loop {
            self.recolor(lattice);
            self.order.sort_unstable_by_key(|&line| self.colors[line]);
            if self.largest_tie().is_none() {
                return;
            }
            let now = self.color_count(lattice);
            if now <= known {
                return;
            }
            known = now;
        }
    }

    fn recolor(&mut self, lattice: &CrossingLines) {
        let old = self.colors;
        let mut add = |slot: usize, hash| self.colors[slot] = self.colors[slot].wrapping_add(hash);
        for (row, cells) in lattice.cells.chunks_exact(lattice.size).enumerate() {
            for (column, cell) in (lattice.size..).zip(cells) {
                let digit = FIRST_DIGIT + usize::from(cell.digit);
                let houses = cell.houses().map(|house| FIRST_HOUSE + house);
                let lines = old[row].wrapping_add(old[column]);
                let around = houses.fold(0u64, |sum, house| sum.wrapping_add(old[house]));
                let hash = mix(lines ^ old[digit].rotate_left(21) ^ around.rotate_left(42));
                [row, column, digit]
                    .into_iter()
                    .for_each(|slot| add(slot, hash));
                (cell.houses()).for_each(|house| add(FIRST_HOUSE + house, hash));
            }
        }
    }

    fn color_count(&self, lattice: &CrossingLines) -> usize {
        let mut colors = self.colors;
        let used = &mut colors[..FIRST_HOUSE + lattice.house_count];
        used.sort_unstable();
        used.chunk_by(|a, b| a == b).count()
    }
}

/// The finaliser of SplitMix64.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

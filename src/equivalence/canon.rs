//! The canonical form: the one arrangement of a puzzle that all of its disguises lead to.
//!
//! For nearly every puzzle, colour refinement alone puts the lines in order. Where lines stay tied,
//! as in a blank or a very regular grid, each of them is singled out in turn, and the least form at any leaf
//! of that tree is the canonical one. This is the method of graph canonisers such as nauty.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::ControlFlow;

use super::coloring::Coloring;
use super::form::{CrossingLines, PuzzleForm};
use crate::model::Puzzle;

pub(super) fn form(puzzle: &Puzzle) -> PuzzleForm {
    if puzzle.shape().overlap().is_some() {
        return PuzzleForm::of_overlapping(puzzle);
    }
    let lattice = CrossingLines::new(puzzle);
    if !puzzle.rules().traits().reorders_lines {
        let forms = lattice.rigid_orders().map(|order| lattice.arrange(&order));
        return forms.min().expect("there are eight");
    }
    let mut search = CanonSearch {
        lattice: &lattice,
        path: Vec::new(),
        leaves: BTreeMap::new(),
    };
    let _ = search.visit(&Coloring::new(&lattice));
    let ((least, _), _) = search.leaves.pop_first().expect("a tree has a leaf");
    least
}

struct CanonSearch<'a> {
    lattice: &'a CrossingLines,
    /// The lines singled out on the way to the current node.
    path: Vec<usize>,
    /// Each form with the marks of its lines, and the path that first led to it.
    leaves: BTreeMap<(PuzzleForm, Vec<u16>), Vec<usize>>,
}

impl CanonSearch<'_> {
    /// Breaks with the depth of the ancestor whose current branch holds nothing new.
    fn visit(&mut self, coloring: &Coloring) -> ControlFlow<usize> {
        let Some(tied) = coloring.largest_tie() else {
            return self.note_leaf(coloring);
        };
        let depth = self.path.len();
        let mut branches: Vec<(usize, Coloring)> = (tied.iter())
            .map(|&line| (line, coloring.singling_out(self.lattice, line, depth)))
            .collect();
        // Any rule that ignores names may thin the branches; this one keeps few.
        let least = branches.iter().map(|(_, branch)| branch.summary()).min();
        branches.retain(|(_, branch)| Some(branch.summary()) == least);
        for (line, branch) in branches {
            self.path.push(line);
            let flow = self.visit(&branch);
            self.path.pop();
            if flow.break_value().is_some_and(|ancestor| ancestor < depth) {
                return flow;
            }
        }
        ControlFlow::Continue(())
    }

    /// A leaf seen before shows a symmetry of the puzzle that maps the earlier path to this one, so
    /// from where the two part, this branch is a copy of one that is done.
    fn note_leaf(&mut self, coloring: &Coloring) -> ControlFlow<usize> {
        let marks = coloring.order.iter().map(|&line| coloring.marks[line]);
        let form = self.lattice.arrange(&coloring.order);
        match self.leaves.entry((form, marks.collect())) {
            Entry::Vacant(leaf) => {
                leaf.insert(self.path.clone());
                ControlFlow::Continue(())
            }
            Entry::Occupied(leaf) => {
                let steps = leaf.get().iter().zip(&self.path);
                ControlFlow::Break(steps.take_while(|(a, b)| a == b).count())
            }
        }
    }
}

//! Fish: a digit's places in some lines lie in as many crossing lines, whose other cells lose it.

use crate::constraint::{GridLines, Topology};
use crate::logic::bits::{find_locked, members};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};
use crate::model::CellSet;

/// In each grid, columns crossed by rows, then rows crossed by columns.
pub(super) fn orientations(topology: &Topology) -> impl Iterator<Item = (&GridLines, &GridLines)> {
    topology
        .lines()
        .iter()
        .flat_map(|[columns, rows]| [(columns, rows), (rows, columns)])
}

/// A digit's places in each of these lines.
#[inline]
pub(super) fn places_by_line(places: &[[u16; 16]], lines: &[u8], digit: usize) -> [u16; 16] {
    std::array::from_fn(|line| {
        lines
            .get(line)
            .map_or(0, |&house| places[usize::from(house)][digit])
    })
}

pub(super) fn find(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    let topology = &*board.topology;
    orientations(topology).find_map(|(lines, across)| {
        (0..topology.size).find_map(|digit| {
            let places = places_by_line(&board.places, &lines[..topology.size], digit);
            find_locked(&places, size, |bases, covers| {
                let bases = members(bases).map(|line| usize::from(lines[line]));
                let covers = members(covers).map(|line| usize::from(across[line]));
                let body = cells_of(topology, bases.clone());
                let victims = (cells_of(topology, covers.clone()) - body) & board.holders[digit];
                (!victims.is_empty()).then(|| Step {
                    houses: bases.chain(covers).collect(),
                    pattern: board.marks(body.iter(), 1 << digit),
                    removals: board.marks(victims.iter(), 1 << digit),
                    ..Step::new(technique)
                })
            })
        })
    })
}

fn cells_of(topology: &Topology, houses: impl Iterator<Item = usize>) -> CellSet {
    houses.fold(CellSet::EMPTY, |cells, house| cells | topology.set(house))
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn an_x_wing() {
        let puzzle =
            "16724..93859163247243..761.6713..42.598412376432.76.81726.3415.9856217343147...62";
        assert_eq!(
            example(Technique::XWing, puzzle),
            "3.2 In columns 4 and 9, the 8 fits only in rows 3 and 7, which have no room for \
             another 8. Remove 8 from r3c5."
        );
    }

    #[test]
    fn a_swordfish() {
        let puzzle =
            ".9.64.573.35.982466.453.8194..96315.35..84962.6925.43..4.816395983475621516329784";
        assert_eq!(
            example(Technique::Swordfish, puzzle),
            "3.8 In columns 2, 6 and 9, the 7 fits only in rows 3, 4 and 6, which have no \
             room for another 7. Remove 7 from r4c3 and r6c1."
        );
    }

    #[test]
    fn a_jellyfish() {
        let puzzle =
            "8193..245452981....6.54289197.41..8212.8.9473.842..1.9241.98...59.134.28.38.25914";
        assert_eq!(
            example(Technique::Jellyfish, puzzle),
            "5.2 In columns 1, 4, 8 and 9, the 6 fits only in rows 2, 6, 7 and 9, which have \
             no room for another 6. Remove 6 from r2c7."
        );
    }
}

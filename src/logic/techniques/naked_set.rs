//! Naked sets: some cells of a house have only as many candidates, which its other cells lose.

use crate::logic::bits::{count, find_locked};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    // In a fuller house the other cells are a smaller hidden set, which has been tried.
    let roomy = |&house: &usize| count(board.missing[house]) >= 2 * size;
    board.topology.houses().filter(roomy).find_map(|house| {
        find_locked(
            &board.topology.gather(house, &board.candidates),
            size,
            |places, digits| {
                let others = board.places_of_any(house, digits) & !places;
                (others != 0).then(|| Step {
                    houses: vec![house],
                    pattern: board.marks_in(house, places, digits),
                    removals: board.marks_in(house, others, digits),
                    ..Step::new(technique)
                })
            },
        )
    })
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn a_pair() {
        let puzzle =
            "5.23...67761.295.38.36..21..36..2.75.7853..2.2541...3.3297..6..485263791617948352";
        assert_eq!(
            example(Technique::NakedPair, puzzle),
            "3.0 In row 3, the cells r3c2 and r3c9 can hold only 4 and 9, and use them up. \
             Remove 4 from r3c6."
        );
    }

    #[test]
    fn a_triple() {
        let puzzle =
            "...1..82......8.13481372659..7683145564917382..8.2.976.528.9.3.8..75.29.7.923.568";
        assert_eq!(
            example(Technique::NakedTriple, puzzle),
            "3.6 In column 2, the cells r6c2, r8c2 and r9c2 can hold only 1, 3 and 4, and use \
             them up. Remove 3 from r1c2."
        );
    }

    #[test]
    fn a_quad() {
        let puzzle =
            "..74..8.9......6.4.4....71..3.974286492681573786352491.1....94.973245168..419.3.7";
        assert_eq!(
            example(Technique::NakedQuad, puzzle),
            "5.0 In box 2, the cells r1c5, r1c6, r2c5 and r3c5 can hold only 1, 2, 3 and 6, \
             and use them up. Remove 3 from r2c6; 3 and 6 from r3c6."
        );
    }
}

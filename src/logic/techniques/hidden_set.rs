//! Hidden sets: some digits have only as many places in a house, which lose their other candidates.

use crate::logic::bits::{count, find_locked, lowest, members};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

/// Whether to look for a hidden set. In a fuller house the other cells are a naked set no larger.
pub(super) fn has_room(board: &Board, house: usize, size: usize) -> bool {
    count(board.missing[house]) > 2 * size
}

pub(super) fn find(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    let roomy = |&house: &usize| has_room(board, house, size);
    board.topology.houses().filter(roomy).find_map(|house| {
        find_locked(&board.places[house], size, |digits, places| {
            let removals = board.marks_in(house, places, !digits);
            (!removals.is_empty()).then(|| Step {
                houses: vec![house],
                pattern: board.marks_in(house, places, digits),
                removals,
                ..Step::new(technique)
            })
        })
    })
}

/// A hidden set that leaves another digit one place in the same house.
pub(super) fn find_direct(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    let roomy = |&house: &usize| count(board.missing[house]) > size;
    board.topology.houses().filter(roomy).find_map(|house| {
        find_locked(&board.places[house], size, |digits, places| {
            let (digit, left) = members(board.missing[house] & !digits)
                .map(|digit| (digit, board.places[house][digit] & !places))
                .find(|(_, left)| left.is_power_of_two())?;
            Some(Step {
                houses: vec![house],
                pattern: board.marks_in(house, places, digits),
                placement: board.placement(board.topology.cell_at(house, lowest(left)), digit),
                ..Step::new(technique)
            })
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn a_direct_pair() {
        let puzzle =
            "......627..2.675..6.7....4.314258...52679438187963145229.8........37....7....9..5";
        assert_eq!(
            example(Technique::DirectHiddenPair, puzzle),
            "2.0 In box 8, the digits 5 and 6 fit only in r7c6 and r8c6, and fill them. That \
             leaves only r9c5 for a 2."
        );
    }

    #[test]
    fn a_direct_triple() {
        let puzzle =
            ".514239..3.9586........935.......893.92.385415389416..9.3...7..2.5....39..639..85";
        assert_eq!(
            example(Technique::DirectHiddenTriple, puzzle),
            "2.5 In row 3, the digits 2, 6 and 8 fit only in r3c1, r3c2 and r3c9, and fill \
             them. That leaves only r3c3 for a 4."
        );
    }

    #[test]
    fn a_pair() {
        let puzzle =
            ".7.68.....524397.6.6.....3.6.4....71295718..37.1.46.2.5268.....94.1....7.17.6..52";
        assert_eq!(
            example(Technique::HiddenPair, puzzle),
            "3.4 In box 8, the digits 2 and 5 fit only in r8c5 and r8c6, and fill them. \
             Remove 3 from r8c6."
        );
    }

    #[test]
    fn a_triple() {
        let puzzle =
            "...873542374592861528461739.....76...8.3..4.5......29..53...1..9.2..43....7.3.9..";
        assert_eq!(
            example(Technique::HiddenTriple, puzzle),
            "4.0 In box 5, the digits 4, 5 and 8 fit only in r4c5, r6c5 and r6c6, and fill \
             them. Remove 1 from r6c5; 1 and 2 from r4c5; 6 from r6c6."
        );
    }

    #[test]
    fn a_quad() {
        let puzzle =
            "387164529625789341149235786.....315......169....6.723.2..348975...976412794512863";
        assert_eq!(
            example(Technique::HiddenQuad, puzzle),
            "5.4 In box 4, the digits 2, 3, 6 and 7 fit only in r4c2, r4c3, r5c2 and r5c3, \
             and fill them. Remove 5 from r5c2; 8 from r4c3 and r5c3."
        );
    }
}

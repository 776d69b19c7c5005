//! Locked candidates: a digit's places in one house all lie in another, whose other cells lose it.

use crate::constraint::{Constraint, Intersection, Topology};
use crate::logic::bits::{lowest, members, those};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

/// What it is called when digits are locked in this intersection.
pub(super) fn technique(topology: &Topology, crossing: &Intersection) -> Technique {
    match (
        crossing.is_extra,
        topology.blocks().contains(&crossing.base),
    ) {
        (true, _) => Technique::Intersection,
        (false, true) => Technique::Pointing,
        (false, false) => Technique::Claiming,
    }
}

/// The digits that are locked in a crossing, and have places elsewhere in its cover.
#[inline]
pub(super) fn locked_digits(places: &[[u16; 16]], crossing: &Intersection) -> u16 {
    let (base, cover) = (&places[crossing.base], &places[crossing.cover]);
    those(|digit| {
        (base[digit] != 0)
            & (base[digit] & !crossing.in_base == 0)
            & (cover[digit] & !crossing.in_cover != 0)
    })
}

pub(super) fn find(board: &Board) -> Option<Step> {
    find_in_crossing(board).or_else(|| find_seen(board))
}

/// Where cells can differ without sharing a house, one of them can see all of a digit's places in
/// a house that it does not cross.
fn find_seen(board: &Board) -> Option<Step> {
    let topology = &*board.topology;
    if !(topology.others().iter()).any(|it| matches!(it, Constraint::Distinct(..))) {
        return None;
    }
    topology.houses().find_map(|house| {
        members(board.missing[house]).find_map(|digit| {
            let places = Some(board.places[house][digit]).filter(|&it| it != 0)?;
            let others = board.holders[digit] - topology.set(house);
            let seeing = topology.seeing(topology.cells_at(house, places), others);
            (!seeing.is_empty()).then(|| Step {
                houses: vec![house],
                pattern: board.marks_in(house, places, 1 << digit),
                removals: board.marks(seeing.iter(), 1 << digit),
                ..Step::new(Technique::Intersection)
            })
        })
    })
}

fn find_in_crossing(board: &Board) -> Option<Step> {
    board.topology.intersections().iter().find_map(|crossing| {
        let digit = members(locked_digits(&board.places, crossing)).next()?;
        Some(Step {
            houses: vec![crossing.base, crossing.cover],
            pattern: board.marks_in(crossing.base, crossing.in_base, 1 << digit),
            removals: board.marks_in(
                crossing.cover,
                !crossing.in_cover & board.places[crossing.cover][digit],
                1 << digit,
            ),
            ..Step::new(technique(&board.topology, crossing))
        })
    })
}

/// Pointing or claiming whose removals leave a hidden single in another house of the base's kind.
pub(super) fn find_direct(board: &Board) -> Option<Step> {
    let classic = |crossing: &&Intersection| !crossing.is_extra;
    (board.topology.intersections().iter().take_while(classic)).find_map(|crossing| {
        members(locked_digits(&board.places, crossing))
            .find_map(|digit| single_left_by(board, crossing, digit))
    })
}

fn single_left_by(board: &Board, crossing: &Intersection, digit: usize) -> Option<Step> {
    let topology = &*board.topology;
    let cleared = topology.set(crossing.cover) - topology.set(crossing.base);
    let (house, left) = topology
        .of_same_kind(crossing.base)
        .filter(|&house| house != crossing.base)
        .map(|house| {
            (
                house,
                (board.holders[digit] & topology.set(house)) - cleared,
            )
        })
        .find(|(_, left)| left.len() == 1)?;
    let place = lowest(topology.places_of(house, left));
    Some(Step {
        houses: vec![crossing.base, crossing.cover, house],
        pattern: board.marks_in(crossing.base, crossing.in_base, 1 << digit),
        placement: board.placement(topology.cell_at(house, place), digit),
        ..Step::new(match technique(topology, crossing) {
            Technique::Pointing => Technique::DirectPointing,
            _ => Technique::DirectClaiming,
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn direct_pointing() {
        let puzzle =
            "23..74589.48..92179.72..463864...392723.9..45.9.423.7.3.9.4..2.48.9.273...2...954";
        assert_eq!(
            example(Technique::DirectPointing, puzzle),
            "1.7 In box 4, the 1 must go in row 6, at r6c1 or r6c3. So in box 6, only r5c7 \
             can hold a 1."
        );
    }

    #[test]
    fn direct_claiming_between_regions() {
        let puzzle = ".1.2.662........62..26..46..2.2.6..3 AAABBBAACBBBDACCEEDCCFEEDCFFFEDDDFFE";
        assert_eq!(
            example(Technique::DirectClaiming, puzzle),
            "1.9 In row 6, the 1 must go in region 6, at r6c4 or r6c5. So in row 5, only r5c6 \
             can hold a 1."
        );
    }

    #[test]
    fn pointing() {
        let puzzle =
            "...1.943.5.37..918.9183..6.....1..96..69.7....89..61.....2..659...493.7.92.6.....";
        assert_eq!(
            example(Technique::Pointing, puzzle),
            "2.6 In box 8, the 5 must go in row 9, at r9c5 or r9c6. Remove 5 from r9c3."
        );
    }

    #[test]
    fn claiming() {
        let puzzle =
            "7.8......1.2.83.6..65.2...882936.7.5..7958..2.5..72.8.5.483.....73...854.8..4..3.";
        assert_eq!(
            example(Technique::Claiming, puzzle),
            "2.8 In row 7, the 2 must go in box 9, at r7c7 or r7c8. Remove 2 from r9c7."
        );
    }

    #[test]
    fn an_intersection_with_a_diagonal() {
        let puzzle = "34.9...67..54...........9......3..7..........1....24...5..1............1.143.5... \
             rules=diagonal";
        assert_eq!(
            example(Technique::Intersection, puzzle),
            "2.9 In the rising diagonal, the 4 must go in box 5, at r4c6 or r5c5. Remove 4 \
             from r5c6."
        );
    }
}

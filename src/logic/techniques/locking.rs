//! Locked candidates: a digit's places in one house all lie in another, whose other cells lose it.

use crate::logic::bits::{lowest, members, those};
use crate::logic::board::Board;
use crate::logic::layout::Crossing;
use crate::logic::{Step, Technique};

/// The digits that are locked in a crossing, and have places elsewhere in its cover.
#[inline]
pub(super) fn locked_digits(places: &[[u16; 16]], crossing: &Crossing) -> u16 {
    let (base, cover) = (&places[crossing.base], &places[crossing.cover]);
    those(|digit| {
        (base[digit] != 0)
            & (base[digit] & !crossing.in_base == 0)
            & (cover[digit] & !crossing.in_cover != 0)
    })
}

pub(super) fn find(board: &Board) -> Option<Step> {
    board.layout.crossings.iter().find_map(|crossing| {
        let digit = members(locked_digits(&board.places, crossing)).next()?;
        Some(Step {
            houses: vec![crossing.base, crossing.cover],
            pattern: board.marks_in(crossing.base, crossing.in_base, 1 << digit),
            removals: board.marks_in(
                crossing.cover,
                !crossing.in_cover & board.places[crossing.cover][digit],
                1 << digit,
            ),
            ..Step::new(crossing.technique)
        })
    })
}

/// Pointing or claiming whose removals leave a hidden single in another house of the base's kind.
pub(super) fn find_direct(board: &Board) -> Option<Step> {
    let classic = |crossing: &&Crossing| crossing.technique != Technique::Intersection;
    (board.layout.crossings.iter().take_while(classic)).find_map(|crossing| {
        members(locked_digits(&board.places, crossing))
            .find_map(|digit| single_left_by(board, crossing, digit))
    })
}

fn single_left_by(board: &Board, crossing: &Crossing, digit: usize) -> Option<Step> {
    let layout = &*board.layout;
    let cleared = layout.house(crossing.cover).set();
    let first_of_kind = crossing.base - layout.house(crossing.base).number();
    let (house, left) = (first_of_kind..first_of_kind + layout.size)
        .map(|house| {
            (
                house,
                (board.holders[digit] & layout.house(house).set()) - cleared,
            )
        })
        .find(|(_, left)| left.len() == 1)?;
    let place = lowest(layout.places_of(house, left));
    Some(Step {
        houses: vec![crossing.base, crossing.cover, house],
        pattern: board.marks_in(crossing.base, crossing.in_base, 1 << digit),
        placement: board.placement(layout.cell_at(house, place), digit),
        ..Step::new(match crossing.technique {
            Technique::Pointing => Technique::DirectPointing,
            _ => Technique::DirectClaiming,
        })
    })
}

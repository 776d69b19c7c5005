use crate::logic::Technique;
use crate::logic::techniques::example;

#[test]
fn nishio_removes() {
    let puzzle =
        ".132...87..8..31.22..8.15......85........73.54......18.2..98..11.......6.9.51..2.";
    assert_eq!(
        example(Technique::Nishio, puzzle),
        "7.6 If r4c1 is 9, then r4c9 is not 9 and r3c9 is 9 (last place in column 9).\n\
         If r4c1 is 9, then r1c1 is not 9, r2c1 is not 9, r3c3 is 9 (last place in box 1) \
         and r3c9 is not 9.\n\
         Both cannot be true. Remove 9 from r4c1."
    );
}

#[test]
fn nishio_places() {
    let puzzle =
        "..738...99436....85.8..9.3.13.8.69..8.95..3.....93.28.78.....933914.8....567938..";
    assert_eq!(
        example(Technique::Nishio, puzzle),
        "7.7 If r4c3 is not 2, then r4c5 is 2 (last place in row 4) and r8c5 is not 2.\n\
         If r4c3 is not 2, then r7c3 is 2 (last place in column 3), r7c4 is not 2, r7c5 \
         is not 2, r7c6 is not 2 and r8c5 is 2 (last place in box 8).\n\
         Both cannot be true. So r4c3 is 2."
    );
}

#[test]
fn chains_from_a_cell() {
    let puzzle =
        "...35...7.53.172..179..2.....1435...53.196...964278.......2..54........3......98.";
    assert_eq!(
        example(Technique::MultipleChains, puzzle),
        "8.3 r1c2 is 2, 4 or 8.\n\
         If r1c2 is 2, then r4c2 is not 2, r4c2 is 8 (last candidate) and r8c2 is not 8.\n\
         If r1c2 is 4, then r1c6 is not 4, r3c5 is 4 (last place in box 2), r3c5 is not \
         8, r8c5 is 8 (last place in column 5) and r8c2 is not 8.\n\
         If r1c2 is 8, then r8c2 is not 8.\n\
         All cases agree. Remove 8 from r8c2."
    );
}

#[test]
fn chains_from_a_house() {
    let puzzle =
        ".53..4...417832659..251..4...93..8......8...1.8.2...6..784........72..8...4168..5";
    assert_eq!(
        example(Technique::MultipleChains, puzzle),
        "8.2 In row 4, the 6 is in r4c1, r4c2 or r4c6.\n\
         If r4c1 is 6, then r4c1 is not 5.\n\
         If r4c2 is 6, then r5c3 is not 6, r5c3 is 5 (last candidate) and r4c1 is not 5.\n\
         If r4c6 is 6, then r4c6 is not 1, r4c1 is 1 (last place in row 4) and r4c1 is \
         not 5.\n\
         All cases agree. Remove 5 from r4c1."
    );
}

#[test]
fn a_dynamic_contradiction() {
    let puzzle =
        "..23..51.3..15...61.5..93..917.35.6....9..173....71..5....1..4.7895246314.1.9.85.";
    assert_eq!(
        example(Technique::DynamicChains, puzzle),
        "8.9 If r4c9 is 4, then r1c9 is not 4, r4c4 is not 4, r1c5 is 4 (last place in \
         row 1), r3c4 is not 4, r6c4 is 4 (last place in column 4) and r6c4 is not 2.\n\
         If r4c9 is 4, then r4c9 is not 8, r6c8 is 8 (last place in box 6), r4c4 is 8 \
         (last place in row 4), r3c8 is not 8, r4c4 is not 2, r3c8 is 2 (last candidate), \
         r3c4 is not 2 and r6c4 is 2 (last place in column 4).\n\
         Both cannot be true. Remove 4 from r4c9."
    );
}

#[test]
fn dynamic_chains_from_true_and_false() {
    let puzzle =
        "291.84....7..2.4...54...2...32..18.4.1.34.62.94.8.2.3.18....9424632....5.2941..6.";
    assert_eq!(
        example(Technique::DynamicChains, puzzle),
        "9.0 If r6c7 is 5, then r6c3 is not 5.\n\
         If r6c7 is not 5, then r4c8 is 5 (last place in box 6), r1c7 is 5 (last place in \
         column 7), r1c8 is not 5, r4c5 is not 5, r1c4 is not 5, r1c8 is 7 (last \
         candidate), r1c4 is not 7, r1c4 is 6 (last candidate), r2c6 is not 6, r3c6 is \
         not 6, r7c6 is 6 (last place in column 6), r7c6 is not 3, r7c5 is 3 (last place \
         in box 8), r7c5 is not 5, r6c5 is 5 (last place in column 5) and r6c3 is not 5.\n\
         Both cases agree. Remove 5 from r6c3."
    );
}

#[test]
fn dynamic_chains_with_pointing_inside() {
    let puzzle = "....7.......1.....9..4..25....8..5......694....25....72..3.....6.....3.8.4....... \
         rules=diagonal";
    assert_eq!(
        example(Technique::DynamicChainsPlus, puzzle),
        "9.6 In box 7, the 7 is in r7c2, r7c3, r8c2, r8c3, r9c1 or r9c3.\n\
         If r7c2 is 7, then r3c2 is not 7, r7c7 is not 7, r7c8 is not 7, r3c3 is 7 (last \
         place in box 1), r8c8 is not 7 and r9c4 is not 7 (pointing).\n\
         If r7c3 is 7, then r4c6 is not 7, r5c4 is 7 (last place in box 5) and r9c4 is \
         not 7.\n\
         If r8c2 is 7, then r4c6 is not 7, r5c4 is 7 (last place in box 5) and r9c4 is \
         not 7.\n\
         If r8c3 is 7, then r3c3 is not 7, r8c8 is not 7, r7c7 is 7 (last place in the \
         falling diagonal), r2c7 is not 7, r2c8 is 7 (last place in box 3), r4c6 is not \
         7, r5c4 is 7 (last place in box 5) and r9c4 is not 7.\n\
         If r9c1 is 7, then r9c4 is not 7.\n\
         If r9c3 is 7, then r9c4 is not 7.\n\
         All cases agree. Remove 7 from r9c4."
    );
}

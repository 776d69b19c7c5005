use crate::logic::Technique;
use crate::logic::techniques::example;

#[test]
fn an_x_cycle() {
    let puzzle =
        "5.48.6.738...7..4531724589674..2.35..325.46.7..57..92427.4..539..3.574.245...276.";
    assert_eq!(
        example(Technique::XCycle, puzzle),
        "6.5 If r4c3 is not 8, then r6c2 is 8 (last place in box 4), r8c2 is not 8, r8c8 \
         is 8 (last place in row 8), r5c8 is not 8 and r4c9 is 8 (last place in box 6). \
         That closes a loop, so either all of these statements hold or all fail, and a \
         candidate that clashes with both cases can go. Remove 8 from r4c6."
    );
}

#[test]
fn a_y_cycle() {
    let puzzle =
        "249....856385...91157..8.43482...517561827439793.5.826914785362376...158825613974";
    assert_eq!(
        example(Technique::YCycle, puzzle),
        "6.6 If r4c4 is not 9, then r4c4 is 3 (last candidate), r1c4 is not 3, r1c4 is 1 \
         (last candidate), r1c6 is not 1, r1c6 is 6 (last candidate), r4c6 is not 6 and \
         r4c6 is 9 (last candidate). That closes a loop, so either all of these \
         statements hold or all fail, and a candidate that clashes with both cases can \
         go. Remove 9 from r4c5."
    );
}

#[test]
fn an_x_chain() {
    let puzzle =
        "6...3518.18...63453.58..96.8731695249563427184....86935...832712.8..743973.29.856";
    assert_eq!(
        example(Technique::XChain, puzzle),
        "6.6 If r1c3 is 4, then r1c4 is not 4, r3c6 is 4 (last place in box 2), r9c6 is \
         not 4, r9c3 is 4 (last place in row 9) and r1c3 is not 4. That contradicts the \
         assumption. Remove 4 from r1c3."
    );
}

#[test]
fn a_mixed_cycle() {
    let puzzle =
        "9...7.216132.8.7.5.6....8.3.917286.4.....91.7...5.19.2.46...32....8..479..9...56.";
    assert_eq!(
        example(Technique::MixedCycle, puzzle),
        "7.0 If r3c4 is not 1, then r3c5 is 1 (last place in box 2), r3c5 is not 9, r7c5 \
         is 9 (last place in column 5), r7c4 is not 9 and r7c4 is 1 (last candidate). \
         That closes a loop, so either all of these statements hold or all fail, and a \
         candidate that clashes with both cases can go. Remove 1 from r9c4."
    );
}

#[test]
fn a_forcing_chain() {
    let puzzle =
        "73491586268.27..5....8.6..7.2.6814751765..28.84572....4.815273...7.685......97..8";
    assert_eq!(
        example(Technique::ForcingChain, puzzle),
        "7.1 If r6c7 is 3, then r5c9 is not 3, r5c9 is 9 (last candidate), r7c9 is not 9, \
         r7c9 is 6 (last candidate), r6c9 is not 6, r6c7 is 6 (last place in box 6) and \
         r6c7 is not 3. That contradicts the assumption. Remove 3 from r6c7."
    );
}

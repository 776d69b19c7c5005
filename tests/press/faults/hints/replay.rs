//! Follows the words of a hint on a pad, and fails at the first claim that does not hold there.

use super::pad::{Move, Pad};
use super::phrases::{Verdict, blanks, cells, digits, each, moves, one, require};

/// Digits that are given without a reason must be singles.
pub fn singles(pad: &mut Pad, text: &str) -> Verdict {
    for placed in moves(text)? {
        require(
            pad.is_empty(placed.0) && pad.is_single(placed),
            "a digit is no single",
        )?;
        pad.place(placed);
    }
    Ok(())
}

/// The key of a short hint that names cells.
pub fn short_key(pad: &mut Pad, key: &str) -> Verdict {
    if let Some([technique, pattern, placed]) = blanks(key, "_ in r_:_") {
        let (placed, pattern) = (one(moves(placed)?)?, cells(&format!("r{pattern}"))?);
        let readings = pad.readings(technique, &pattern);
        let follows = readings.iter().any(|it| it.after.is_single(placed));
        return require(follows, "the digit does not follow from the pattern");
    }
    if let Some([technique, placed]) = blanks(key, "_:_") {
        return single(pad, technique, one(moves(placed)?)?, None);
    }
    let (removal, then) = key.split_once(";then").unwrap_or((key, ""));
    let [technique, pattern, gone, losers] =
        blanks(removal, "_ in r_ removes _ from _").ok_or("no key")?;
    let (gone, before) = (each(gone, losers)?, pad.clone());
    let readings = pad.readings(technique, &cells(&format!("r{pattern}"))?);
    require(!readings.is_empty(), "the pattern is not there")?;
    remove(pad, &gone, |it| {
        readings.iter().any(|reading| !reading.after.can(it))
    })?;
    if then.is_empty() {
        return Ok(());
    }
    require(
        !before.is_single(one(moves(then)?)?),
        "the digit needs no key",
    )?;
    singles(pad, then)
}

fn single(pad: &mut Pad, technique: &str, placed: Move, house: Option<&str>) -> Verdict {
    let is_named = |name: &str| house.is_none_or(|house| house == name);
    let holds = match technique {
        "Nakedsingle" => pad.is_naked_single(placed),
        "Hiddensingle" => pad.hidden_in(placed).into_iter().any(is_named),
        "Lastcell" => pad.houses_of(&[placed.0]).iter().any(|house| {
            is_named(&house.name)
                && house
                    .cells
                    .iter()
                    .all(|&it| it == placed.0 || !pad.is_empty(it))
        }),
        _ => false,
    };
    require(
        holds && pad.can(placed) && pad.is_empty(placed.0),
        "the single is not there",
    )?;
    pad.place(placed);
    Ok(())
}

fn remove(pad: &mut Pad, gone: &[Move], follows: impl Fn(Move) -> bool) -> Verdict {
    for &candidate in gone {
        require(pad.can(candidate), "a removed candidate was not there")?;
        require(follows(candidate), "a removal does not follow")?;
        pad.remove(candidate);
    }
    Ok(())
}

/// The sentences of one step of a full hint, the first without the name of its technique.
pub fn step(pad: &mut Pad, technique: &str, sentences: &[&str]) -> Verdict {
    let (mut gone, mut argument) = (Vec::new(), Vec::new());
    for &sentence in sentences {
        match blanks(sentence, "Remove _ from _") {
            Some([digits, cells]) => gone.extend(each(digits, cells)?),
            None => argument.push(sentence),
        }
    }
    let (first, rest) = (argument[0], &argument[1..]);
    if let Some([cell, digit, house]) = blanks(first, "in _: the only place for the _ in _")
        .or(blanks(first, "in _: only the _ is missing in _"))
    {
        single(pad, technique, one(each(digit, cell)?)?, Some(house))
    } else if let Some([cell, digit]) = blanks(first, "in _: only the _ fits there") {
        single(pad, technique, one(each(digit, cell)?)?, None)
    } else if first.starts_with("from") {
        chains(pad, rest, &gone)
    } else if first.ends_with("twosolutions") || first.ends_with("onesolution") {
        uniqueness(pad, first, rest, &gone)
    } else if let Some([pattern, _, others]) = blanks(
        first,
        "in _: every way to fill them with _ repeats a digit or leaves nothing for a cell in _",
    ) {
        let (fillings, others) = (pad.fillings(&cells(pattern)?), cells(others)?);
        let is_dead = |way: &Pad| others.iter().any(|&it| way.candidates(it).is_empty());
        remove(pad, &gone, |it| {
            fillings.iter().all(|way| !way.can(it) || is_dead(way))
        })
    } else {
        pattern(pad, technique, first, rest, &gone)
    }
}

fn pattern(pad: &mut Pad, technique: &str, first: &str, rest: &[&str], gone: &[Move]) -> Verdict {
    let (pattern, named, houses) = if let Some([cells, digit, base, cover]) = blanks(
        first,
        "in _: the only places for the _ in _, so it fits nowhere else in _",
    ) {
        (self::cells(cells)?, digit, vec![base, cover])
    } else if let Some([cells, digits, house]) = blanks(
        first,
        "in _: these cells can hold only _, and use them up in _",
    )
    .or(blanks(
        first,
        "in _: the only places for _ in _, so nothing else fits there",
    ))
    .or(blanks(
        first,
        "in _: the only places for the _ in _, so it fits in no cell that sees them all",
    )) {
        (self::cells(cells)?, digits, vec![house])
    } else {
        let [a, in_a, b, in_b, c, in_c, _, digit] = blanks(
            first,
            "in _ (_), which sees _ (_) and _ (_): one of _ is the _",
        )
        .ok_or("no step")?;
        let wing = cells(&[a, b, c].join(";"))?;
        for (&cell, marks) in wing.iter().zip([in_a, in_b, in_c]) {
            require(
                pad.candidates(cell) == digits(marks)?,
                "a wing has other candidates",
            )?;
        }
        (wing, digit, Vec::new())
    };
    let (named, readings) = (digits(named)?, pad.readings(technique, &pattern));
    let mut readings = readings.into_iter();
    let reading = readings.find(|it| it.digits == named && houses.starts_with(&it.houses));
    let after = reading.ok_or("the pattern is not there")?.after;
    let [leaves] = rest else {
        require(
            rest.is_empty() && !gone.is_empty(),
            "the step gives nothing",
        )?;
        return remove(pad, gone, |it| !after.can(it));
    };
    let [cell, digit, house] = blanks(
        leaves,
        "Now look at _: it is the only place left for the _ in _",
    )
    .ok_or("no conclusion")?;
    let placed = one(each(digit, cell)?)?;
    require(
        after.hidden_in(placed).contains(&house),
        "the digit has other places",
    )?;
    pad.place(placed);
    Ok(())
}

fn uniqueness(pad: &mut Pad, danger: &str, rest: &[&str], gone: &[Move]) -> Verdict {
    let [extras] = blanks(rest[0], "So one of these is right: _")
        .or(blanks(rest[0], "That means _"))
        .ok_or("no way out")?;
    let extras = moves(extras)?;
    let swap = "in _: with only _ in these cells, the puzzle would have two solutions";
    let cells = match blanks(danger, swap) {
        Some([pattern, _]) => cells(pattern)?,
        None => pad.cells().filter(|&it| pad.is_empty(it)).collect(),
    };
    let mut deadly = Vec::new();
    for cell in cells {
        let all = pad.candidates(cell).into_iter().map(|digit| (cell, digit));
        let pair: Vec<_> = all.filter(|it| !extras.contains(it)).collect();
        require(pair.len() == 2, "a cell has further candidates")?;
        deadly.extend(pair);
    }
    require(pad.is_deadly(&deadly), "the digits cannot swap")?;
    let cases: Vec<_> = extras.iter().map(|&extra| pad.with(extra)).collect();
    remove(pad, gone, |it| {
        cases.iter().all(|case| case.with(it).is_broken())
    })
}

/// `no 5 in row 1, column 2`: a candidate, and whether it holds.
fn claim(text: &str) -> Verdict<(Move, bool)> {
    let denied = text.strip_prefix("no");
    Ok((one(moves(denied.unwrap_or(text))?)?, denied.is_none()))
}

fn chains(pad: &mut Pad, sentences: &[&str], gone: &[Move]) -> Verdict {
    let (mut suppositions, mut cases) = (Vec::new(), Vec::<Pad>::new());
    let (mut ending, mut conclusions) = ("", Vec::from_iter(gone.iter().map(|&it| (it, false))));
    let note = |case: &mut Pad, (candidate, holds)| match holds {
        true => case.place(candidate),
        false => case.remove(candidate),
    };
    for &sentence in sentences {
        if let Some([supposed]) = blanks(sentence, "Suppose _") {
            let mut case = pad.clone();
            note(&mut case, claim(supposed)?);
            suppositions.push(claim(supposed)?);
            cases.push(case);
        } else if let (Some([links]), Some(case)) =
            (blanks(sentence, "That gives _"), cases.last_mut())
        {
            for link in links.split(';') {
                let (candidate, holds) = claim(link)?;
                let follows = match holds {
                    true => case.is_single(candidate),
                    false => !case.can(candidate) || case.some_pattern_removes(candidate),
                };
                require(follows, "a link does not follow")?;
                note(case, (candidate, holds));
            }
        } else if let Some([placed]) = blanks(sentence, "That means _") {
            conclusions.push(claim(placed)?);
        } else {
            ending = sentence;
        }
    }
    let holds = match (ending, &suppositions[..]) {
        ("Thatisacontradiction", &[(candidate, holds)]) => {
            cases[0].is_broken() && conclusions == [(candidate, !holds)]
        }
        ("Oneofthesecasesisright,andtheyagree", _) => {
            // Were all of them wrong, a cell or a digit would be left with nothing.
            let mut none = pad.clone();
            (suppositions.iter()).for_each(|&(it, holds)| note(&mut none, (it, !holds)));
            let is_agreed = |&(it, holds): &(Move, bool)| {
                (cases.iter()).all(|case| {
                    if holds {
                        case.is_single(it)
                    } else {
                        !case.can(it)
                    }
                })
            };
            none.is_broken() && !conclusions.is_empty() && conclusions.iter().all(is_agreed)
        }
        _ => false,
    };
    require(holds, "the chains do not prove their conclusion")?;
    conclusions.into_iter().for_each(|it| note(pad, it));
    Ok(())
}

//! Cages and marks as fields of a line: `cages=LABELS:SUMS`, and `thermo=r1c1r1c2,r5c5r5c6`.

use nom::Parser;
use nom::character::complete::{char, one_of, u8 as number};
use nom::combinator::{all_consuming, opt};
use nom::multi::many1;
use nom::sequence::{preceded, terminated};

use super::draft::PartialEntry;
use super::source::{Line, Located};
use super::words::{self, Parsed, Word};
use crate::model::{Cell, Clue, ClueKind, Rules, Shape};
use crate::prose::counted;
use crate::{Error, Result};

const CAGES: &str = "cages";
/// The Greek ones are for grids with cages of one cell nearly everywhere.
const LABELS: &str =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξοπρστ";
const NO_CAGE: char = '.';
const NO_SUM: &str = "?";

/// A field for each kind of clue that the rules have. It is empty for a rule that has none.
pub(crate) fn write(rules: &Rules) -> Vec<String> {
    let of = |kind| rules.clues().iter().filter(move |clue| clue.kind() == kind);
    let field = |kind: ClueKind| match kind {
        ClueKind::Cage => format!("{CAGES}={}", write_cages(of(kind), rules.shape())),
        _ => {
            let spelled =
                |clue: &Clue| clue.cells().iter().map(Cell::to_string).collect::<String>();
            format!(
                "{kind}={}",
                of(kind).map(spelled).collect::<Vec<_>>().join(",")
            )
        }
    };
    let is_stated = |&kind: &ClueKind| {
        let is_bare =
            |own: &[ClueKind]| own[0] == kind && own.iter().all(|&it| of(it).next().is_none());
        of(kind).next().is_some()
            || rules
                .set()
                .carrier(kind)
                .is_some_and(|rule| is_bare(rule.kinds()))
    };
    ClueKind::ALL
        .iter()
        .copied()
        .filter(is_stated)
        .map(field)
        .collect()
}

fn write_cages<'a>(cages: impl Iterator<Item = &'a Clue>, shape: Shape) -> String {
    let (mut labels, mut sums) = (vec![NO_CAGE; shape.cell_count()], Vec::new());
    for (cage, label) in cages.zip(LABELS.chars()) {
        cage.cells()
            .iter()
            .for_each(|&cell| labels[shape.index(cell)] = label);
        sums.push(cage.sum().map_or(NO_SUM.into(), |sum| sum.to_string()));
    }
    format!("{}:{}", String::from_iter(labels), sums.join(","))
}

/// The kind and the value of a word, if it is such a field. `v=2` is a note.
fn field(word: &str) -> Option<(ClueKind, &str)> {
    let (key, value) = word.split_once('=')?;
    if key.eq_ignore_ascii_case(CAGES) {
        return Some((ClueKind::Cage, value));
    }
    let kind = ClueKind::ALL[1..]
        .iter()
        .find(|it| it.name().eq_ignore_ascii_case(key))?;
    (value.is_empty() || cell(value).is_ok()).then_some((*kind, value))
}

/// The clues of a word, if it is such a field.
pub(crate) fn read(word: &str, shape: Shape) -> Option<Result<Vec<Clue>>> {
    Some(match field(word)? {
        (ClueKind::Cage, value) => read_cages(value, shape),
        (kind, value) => value
            .split(',')
            .filter(|it| !it.is_empty())
            .map(|it| read_mark(kind, it))
            .collect(),
    })
}

/// `r2c3`, in either case.
pub(super) fn cell(input: &str) -> Parsed<'_, Cell> {
    let from_one = |(row, column): (u8, u8)| {
        Some(Cell::new(
            row.checked_sub(1)?.into(),
            column.checked_sub(1)?.into(),
        ))
    };
    (
        preceded(one_of("Rr"), number),
        preceded(one_of("Cc"), number),
    )
        .map_opt(from_one)
        .parse(input)
}

fn read_mark(kind: ClueKind, text: &str) -> Result<Clue> {
    match all_consuming(many1(terminated(cell, opt(char('-'))))).parse(text) {
        Ok((_, cells)) => Ok(Clue::new(kind, cells)),
        Err(_) => Err(Error::new(format!(
            "`{}` is not the cells of a mark",
            text.escape_debug()
        ))
        .hint("write them as `r1c1r1c2`, from 1, with a comma before the next mark")),
    }
}

pub(super) fn read_cages(value: &str, shape: Shape) -> Result<Vec<Clue>> {
    let refuse = |message: String| {
        Err(Error::new(message).hint(
            "give a label for each cell, or `.` for none, then `:` and the sums between commas",
        ))
    };
    let Some((labels, sums)) = value.trim_end_matches(',').split_once(':') else {
        return refuse("these cages have no sums".into());
    };
    if let Some(stray) = labels
        .chars()
        .find(|&it| it != NO_CAGE && !LABELS.contains(it))
    {
        return refuse(format!("`{}` cannot name a cage", stray.escape_debug()));
    } else if labels.chars().count() != shape.cell_count() {
        let found = counted(labels.chars().count(), "label");
        return refuse(format!(
            "these cages have {found}, and the grid has {} cells",
            shape.cell_count()
        ));
    }
    let cages = grouped(
        shape,
        labels
            .chars()
            .map(|it| Some(it).filter(|&it| it != NO_CAGE)),
    );
    let sums: Vec<&str> = sums.split(',').filter(|_| !sums.is_empty()).collect();
    if sums.len() != cages.len() {
        return refuse(format!(
            "there are {} for {}",
            counted(sums.len(), "sum"),
            counted(cages.len(), "cage")
        ));
    }
    let cage = |((_, cells), sum): ((char, Vec<Cell>), &str)| match sum.parse() {
        Ok(sum) => Ok(Clue::cage(cells, Some(sum))),
        Err(_) if sum == NO_SUM => Ok(Clue::cage(cells, None)),
        Err(_) => Err(Error::new(format!(
            "the cage at {} has `{}` for its sum",
            cells[0],
            sum.escape_debug()
        ))
        .hint(format!(
            "write a number, or `{NO_SUM}` for a cage without one"
        ))),
    };
    cages.into_iter().zip(sums).map(cage).collect()
}

/// The cells with each key, in the order of their first cells. There is a key for each cell, or none.
pub(super) fn grouped<K: PartialEq>(
    shape: Shape,
    keys: impl IntoIterator<Item = Option<K>>,
) -> Vec<(K, Vec<Cell>)> {
    let mut groups: Vec<(K, Vec<Cell>)> = Vec::new();
    for (cell, key) in shape
        .cells()
        .zip(keys)
        .filter_map(|(cell, key)| Some((cell, key?)))
    {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((key, vec![cell])),
        }
    }
    groups
}

/// The fields of clues in a line.
pub(super) struct ClueFields<'a> {
    line: Line<'a>,
    fields: Vec<Word<'a>>,
}

impl<'a> ClueFields<'a> {
    pub(super) fn find(line: Line<'a>) -> Option<Self> {
        let text = line.text;
        if !text.contains('=') || text.trim_start().starts_with(['#', '%', '{']) {
            return None;
        }
        let words = words::before_note(text).split(|c| words::is_space(c) || "\";".contains(c));
        let fields: Vec<_> = words
            .filter(|it| field(it).is_some())
            .map(|it| Word::within(line.text, it))
            .collect();
        (!fields.is_empty()).then_some(Self { line, fields })
    }

    /// The line with spaces in their place.
    pub(super) fn rest(&self) -> String {
        let mut rest = self.line.text.to_owned();
        self.fields
            .iter()
            .for_each(|it| rest.replace_range(it.span(), &" ".repeat(it.text.len())));
        rest
    }

    pub(super) fn add_to(&self, mut draft: PartialEntry) -> Result<PartialEntry, Located> {
        for word in &self.fields {
            let after = self.line.text[word.span().end..]
                .trim_start_matches(|it| words::is_space(it) || it == ';');
            if after.starts_with('r') && after[1..].starts_with(|it: char| it.is_ascii_digit()) {
                let error = Error::new("this list of marks breaks off")
                    .hint("put commas between them, and no spaces");
                return Err(self.line.blame(error, word.span()));
            }
            let clues = read(word.text, draft.givens.shape()).transpose();
            draft.add_clues(
                clues
                    .map_err(|error| self.line.blame(error, word.span()))?
                    .unwrap_or_default(),
            );
        }
        Ok(draft)
    }
}

//! Grids that stand side by side, with any captions above or below them.

use super::{Block, FoundBlock, HeldLine};
use crate::format::symbols;
use crate::format::text::row;
use crate::format::words::{self, CellText, Word};
use crate::model::Shape;

const MOST_GRIDS: usize = 8;

/// For each line of some grids, the bytes at which the second and the later grids begin.
type Cuts = Vec<Vec<usize>>;

pub(super) fn find<'a>(
    lines: &'a [HeldLine],
    words: &[Word],
    waiting: Option<usize>,
) -> FoundBlock<'a> {
    let grids = |lines| by_frames(lines).or_else(|| by_gaps(lines, waiting));
    let length: usize = words.iter().map(|word| word.length()).sum();
    let has_letters = lines[0].text.contains(char::is_alphabetic);
    // The commonest lines: a row of one 9x9 grid, and a word.
    if words.len() == 1 || length == 9 && !has_letters {
        return None;
    }
    let mut cuts = grids(lines).or_else(|| {
        let titles = Some(captions(&lines[0])).filter(|titles| !titles.is_empty())?;
        let start = (1..lines.len().min(4)).find(|&at| !lines[at].is_blank())?;
        let below = grids(&lines[start..]).filter(|cuts| cuts[0].len() == titles.len())?;
        let blanks = vec![vec![0; titles.len()]; start - 1];
        Some([vec![titles], blanks, below].concat())
    })?;
    let count = cuts[0].len() + 1;
    // Captions that a blank line follows are not those of the next grids.
    let (below, after) = (lines.get(cuts.len()), lines.get(cuts.len() + 1));
    if let Some(below) =
        below.filter(|below| !below.is_blank() && after.is_none_or(HeldLine::is_blank))
    {
        let above = (&lines[cuts.len() - 1], &cuts[cuts.len() - 1][..]);
        cuts.extend(under(below, above));
    }
    let part = |grid: usize| {
        let piece = |(held, cuts): (&HeldLine, &Vec<usize>)| {
            let start = grid.checked_sub(1).map_or(0, |before| cuts[before]);
            held.only(start..cuts.get(grid).copied().unwrap_or(held.text.len()))
        };
        lines.iter().zip(&cuts).map(piece).collect()
    };
    Some((cuts.len(), Block::Rewritten((0..count).map(part).collect())))
}

/// Where the second and the later of the texts in a line begin, if wide gaps part them.
fn captions(held: &HeldLine) -> Vec<usize> {
    let text = held.content();
    let parts = text.split('\t').flat_map(|part| part.split("  "));
    let parts = parts.filter(|part| !words::trimmed(part).is_empty());
    parts
        .skip(1)
        .map(|part| Word::within(text, part).start)
        .collect()
}

/// Cuts captions as the line above them is cut, unless that would part a word.
fn under(held: &HeldLine, (above, cuts): (&HeldLine, &[usize])) -> Option<Vec<usize>> {
    let own = captions(held);
    let at_columns = at_columns_of(held, above, cuts);
    let parts_no_word = |&at: &usize| at == held.text.len() || held.text[..at].ends_with("  ");
    match own.len() == cuts.len() {
        true => Some(own),
        false => at_columns.iter().all(parts_no_word).then_some(at_columns),
    }
}

/// The bytes of a line that are in the columns of the `cuts` of another.
fn at_columns_of(held: &HeldLine, other: &HeldLine, cuts: &[usize]) -> Vec<usize> {
    let byte = |&cut: &usize| {
        let found = held
            .text
            .char_indices()
            .nth(other.text[..cut].chars().count());
        found.map_or(held.text.len(), |(at, _)| at)
    };
    cuts.iter().map(byte).collect()
}

/// Grids with a frame all round, which their top borders show.
fn by_frames(lines: &[HeldLine]) -> Option<Cuts> {
    let top = Some(&lines[0]).filter(|top| top.is_border())?;
    let borders = words::trimmed(&top.text).split_whitespace();
    let starts: Vec<usize> = borders
        .map(|border| Word::within(&top.text, border).start)
        .collect();
    if !(2..=MOST_GRIDS).contains(&starts.len()) {
        return None;
    }
    let (mut cuts, mut end, mut follows_border, mut rows) = (Vec::new(), 0, false, 0);
    for held in lines {
        let starts = at_columns_of(held, top, &starts);
        let ends = starts[1..].iter().copied().chain([held.text.len()]);
        let pieces = || {
            starts
                .iter()
                .zip(ends.clone())
                .map(|(&start, end)| &held.text[start..end])
        };
        let is_edge = |c: char| !c.is_alphanumeric() && !c.is_whitespace();
        let is_framed =
            |piece: &str| piece.starts_with(is_edge) && piece.trim_end().ends_with(is_edge);
        let has_boxes = |piece: &str| piece.matches(words::is_bar).count() >= 3;
        if !held.is_blank() {
            // A border under a border is the top of the next grids.
            if !pieces().all(is_framed) || follows_border && held.is_border() {
                break;
            }
            follows_border = held.is_border();
            rows += usize::from(!follows_border && pieces().all(has_boxes));
            end = cuts.len() + 1;
        }
        cuts.push(starts[1..].to_vec());
    }
    cuts.truncate(end);
    (rows >= 3).then_some(cuts)
}

/// The rows of several grids in one line.
struct RowsBeside {
    size: usize,
    marks: Vec<CellText>,
    cuts: Vec<usize>,
    /// The fewest spaces between two of them.
    gap: usize,
}

impl RowsBeside {
    /// The gaps between the grids are wider than any within them.
    fn read(held: &HeldLine) -> Option<Self> {
        let text = held.content();
        let words = Some(words::words(text)).filter(|words| words.len() > 1)?;
        let numbers = (words.len() > 20).then(|| words.iter().map(|word| word.cell()).collect());
        let marks: Vec<CellText> = (numbers.flatten())
            .unwrap_or_else(|| words.iter().flat_map(|word| word.marks()).collect());
        let is_empty_row = marks.iter().all(|mark| mark.symbol == '.');
        if row::is_border(text) && !is_empty_row {
            return None;
        }
        let gap = |at: usize| widest_space(text, marks[at - 1].span.end, marks[at].span.start);
        let sizes = Shape::ALL.iter().rev().map(|shape| shape.size());
        let mut sizes = sizes.filter(|size| {
            marks.len().is_multiple_of(*size) && (2..=MOST_GRIDS).contains(&(marks.len() / size))
        });
        let (size, least) = sizes.find_map(|size| {
            let least = (size..marks.len())
                .step_by(size)
                .map(|at| gap(at).0)
                .min()?;
            let mut inner = (1..marks.len()).filter(|at| !at.is_multiple_of(size));
            inner.all(|at| gap(at).0 < least).then_some((size, least))
        })?;
        let cuts = (size..marks.len())
            .step_by(size)
            .map(|at| gap(at).1)
            .collect();
        Some(Self {
            size,
            marks,
            cuts,
            gap: least.0,
        })
    }
}

/// How wide the gap between two cells is, by its longest run of spaces and then by its length,
/// and where that run ends.
fn widest_space(text: &str, start: usize, end: usize) -> ((usize, usize), usize) {
    const TAB: usize = 8;
    let gap = text.get(start..end).unwrap_or_default();
    let width = |run: &str| {
        run.chars()
            .map(|c| if c == '\t' { TAB } else { 1 })
            .sum::<usize>()
    };
    let runs = gap.split(|c| !words::is_space(c));
    let widest = runs.max_by_key(|run| width(run)).unwrap_or(gap);
    let cut = start + nom::Offset::offset(gap, widest) + widest.len();
    ((width(widest), gap.chars().count()), cut)
}

/// Grids whose rows show every cell.
fn by_gaps(lines: &[HeldLine], waiting: Option<usize>) -> Option<Cuts> {
    let start = usize::from(lines[0].is_border());
    let first = RowsBeside::read(lines.get(start)?)?;
    let (size, width) = (first.size, first.marks.len());
    let may_be_one = Shape::new(width).is_ok();
    let is_plain = |row: &RowsBeside| {
        row.marks[..size]
            .iter()
            .filter(|mark| words::is_plain(mark.symbol))
            .count()
            * 4
            >= size
    };
    if !is_plain(&first) || may_be_one && waiting == Some(width) {
        return None;
    }
    let mut rows = vec![(start, first)];
    for (at, held) in lines.iter().enumerate().skip(start + 1) {
        match RowsBeside::read(held) {
            _ if rows.len() == if may_be_one { width } else { size } => break,
            Some(row) if (row.size, row.marks.len()) == (size, width) => rows.push((at, row)),
            _ if row::is_border(&held.text) => {}
            _ => break,
        }
    }
    let (band, later) = rows.split_at_checked(size)?;
    let grid = |index: usize| -> Vec<CellText> {
        let cells = band
            .iter()
            .flat_map(|(_, row)| &row.marks[index * size..][..size]);
        cells.cloned().collect()
    };
    let is_above = |mark: &CellText, top: usize| {
        (mark.symbol.to_digit(17)).is_some_and(|value| value as usize > top)
    };
    let are_sound = || {
        let has_given = |grid: &[CellText]| grid.iter().any(|mark| is_above(mark, 0));
        (0..width / size)
            .map(grid)
            .all(|grid| symbols::are_sound(&grid) && has_given(&grid))
    };
    // The lines may as well be the rows of one large grid, or each a puzzle in groups.
    let may_be_puzzles = Shape::with_cell_count(width).is_some();
    let are_apart = if may_be_one || may_be_puzzles {
        let is_small =
            |(_, row): &(usize, RowsBeside)| !row.marks.iter().any(|mark| is_above(mark, size));
        let is_puzzle = |(_, row): &(usize, RowsBeside)| symbols::are_classic(&row.marks);
        (width != size * size || band[0].1.gap > 1)
            && later.iter().all(is_small)
            && !band.iter().all(is_puzzle)
            && are_sound()
    } else {
        // Sixteen cells may be a 4x4 puzzle, with its regions or its solution after it.
        let high = grid(0).iter().filter(|mark| is_above(mark, 4)).count();
        band.iter().all(|(_, row)| is_plain(row)) && (size < 16 || high > size)
    };
    let mut end = band[size - 1].0 + 1;
    end += usize::from(lines.get(end).is_some_and(HeldLine::is_border));
    let cuts = |at: usize| match band.iter().find(|(index, _)| *index == at) {
        Some((_, row)) => row.cuts.clone(),
        None => at_columns_of(&lines[at], &lines[start], &band[0].1.cuts),
    };
    are_apart.then(|| (0..end).map(cuts).collect())
}

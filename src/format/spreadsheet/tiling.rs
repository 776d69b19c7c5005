//! Which of the rows, or of the columns, of a sheet each grid takes.

pub(super) type Placing = Vec<Vec<usize>>;

/// A way to cover the lines that hold something with as few grids as can be.
pub(super) struct Tiling {
    pub(super) parts: Placing,
    /// Whether there is no other such way.
    pub(super) is_sure: bool,
}

pub(super) fn tile(is_filled: &[bool], size: usize) -> Option<Tiling> {
    let filled: Vec<usize> = (0..is_filled.len()).filter(|&at| is_filled[at]).collect();
    if filled.len() == size {
        // Any empty lines among them only set the boxes apart.
        return Some(Tiling {
            parts: vec![filled],
            is_sure: true,
        });
    }
    // From each line on: the fewest grids, in how many ways, and whether one starts there.
    let end = is_filled.len();
    let mut best: Vec<Option<(usize, usize, bool)>> = vec![None; end + 1];
    best[end] = Some((0, 1, false));
    for at in (0..end).rev() {
        let skip = best[at + 1]
            .filter(|_| !is_filled[at])
            .map(|(grids, ways, _)| (grids, ways, false));
        let start = best
            .get(at + size)
            .copied()
            .flatten()
            .map(|(grids, ways, _)| (grids + 1, ways, true));
        best[at] = match (skip, start) {
            (Some(skip), Some(start)) if skip.0 == start.0 => Some((skip.0, 2, true)),
            _ => skip.into_iter().chain(start).min(),
        };
    }
    let (mut parts, mut at) = (Vec::new(), 0);
    while at < end {
        let starts = best[at]?.2;
        parts.extend(starts.then(|| (at..at + size).collect()));
        at += if starts { size } else { 1 };
    }
    Some(Tiling {
        parts,
        is_sure: best[0]?.1 == 1,
    })
}

// The cover's pattern, drawn from one of the book's puzzles. Each symbol has a tile of its own, so
// the pattern is itself a sudoku: no tile comes twice in a row, a column or a box.
#import "common.typ": lining

#let cells = sys.inputs.cells
#let size = cells.len()

#let colors = sys.inputs.colors.pairs().map(((name, inks)) => (name, cmyk(..inks.map(ink => ink * 1%)))).to-dict()

// How far along its tangents a quarter circle has its control points.
#let arc = 0.5523

// Outlines in the unit square: a start, then corners (one point) and curves (three).
#let quarter = ((0, 0), ((1, 0),), ((1, arc), (arc, 1), (0, 1)))
#let leaf = ((0, 1), ((0, 1 - arc), (1 - arc, 0), (1, 0)), ((1, arc), (arc, 1), (0, 1)))
#let wedge = ((0, 0), ((1, 0),), ((0, 1),))
#let disc(radius) = {
  let (near, far, pull) = (0.5 - radius, 0.5 + radius, radius * arc)
  (
    (0.5, near),
    ((0.5 + pull, near), (far, 0.5 - pull), (far, 0.5)),
    ((far, 0.5 + pull), (0.5 + pull, far), (0.5, far)),
    ((0.5 - pull, far), (near, 0.5 + pull), (near, 0.5)),
    ((near, 0.5 - pull), (0.5 - pull, near), (0.5, near)),
  )
}

// For each symbol: its outline, its quarter turns, and its colour inside the puzzle.
#let motifs = (
  (quarter, 0, "accent"),
  (disc(0.5), 0, "second"),
  (quarter, 2, "tint"),
  (leaf, 0, "accent"),
  (quarter, 1, "second"),
  (wedge, 3, "tint"),
  (quarter, 3, "tint"),
  (leaf, 1, "tint"),
  (disc(0.28), 0, "accent"),
  (wedge, 1, "second"),
  (disc(0.5), 0, "tint"),
  (wedge, 0, "accent"),
  (leaf, 1, "second"),
  (wedge, 2, "tint"),
  (disc(0.28), 0, "second"),
  (leaf, 0, "tint"),
)

// The outline of each symbol, turned.
#let outlines = motifs.slice(0, size).map((((start, ..rest), turns, _)) => {
  let turned((u, v)) = ((u, v), (1 - v, u), (1 - u, 1 - v), (v, 1 - u)).at(turns)
  ((start,), ..rest).map(points => points.map(turned))
})

// The segments of the motif of `answer`, in the square of side `step` at `x` and `y`.
#let motif(answer, x, y, step) = {
  for (index, points) in outlines.at(answer - 1).enumerate() {
    let moved = for (u, v) in points { ((x + u * step, y + v * step),) }
    let segment = if index == 0 { curve.move } else if points.len() == 1 { curve.line } else { curve.cubic }
    (segment(..moved),)
  }
  (curve.close(mode: "straight"),)
}

// The solution as a quiet pattern, repeated over these `columns` and `rows` of cells from `x` and `y`.
#let field(x, y, step, columns, rows) = {
  let wrapped(index) = calc.rem-euclid(index, size)
  let segments = for row in rows {
    for column in columns {
      motif(cells.at(wrapped(row)).at(wrapped(column)).answer, x + column * step, y + row * step, step)
    }
  }
  if segments != none { place(curve(fill: colors.shade, ..segments)) }
}

// The lines between the cells: heavy around regions, or light inside them.
#let walls(step, heavy) = for row in range(size) {
  for column in range(size) {
    let region = cells.at(row).at(column).region
    let corner = (column * step, row * step)
    if row > 0 and (cells.at(row - 1).at(column).region != region) == heavy {
      (curve.move(corner), curve.line((step, 0pt), relative: true))
    }
    if column > 0 and (cells.at(row).at(column - 1).region != region) == heavy {
      (curve.move(corner), curve.line((0pt, step), relative: true))
    }
  }
}

// The puzzle: its givens as symbols, and in each other cell the motif of what belongs there.
#let mosaic(side, symbols: true) = block(width: side, height: side, {
  let step = side / size
  let (heavy, inset) = (side / 70, 0.15 * step)
  place(dx: -heavy, dy: -heavy, square(size: side + 2 * heavy, fill: colors.ground))
  place(square(size: side, fill: colors.tile))
  for (row, line) in cells.enumerate() {
    for (column, cell) in line.enumerate() {
      let (x, y) = (column * step, row * step)
      if cell.given == none or not symbols {
        let (_, _, color) = motifs.at(cell.answer - 1)
        place(curve(fill: colors.at(color), ..motif(cell.answer, x + inset, y + inset, step - 2 * inset)))
      } else {
        let symbol = text(size: 0.66 * step, lining(cell.given, bold: true, fill: colors.symbol))
        place(dx: x, dy: y, block(width: step, height: step, align(center + horizon, symbol)))
      }
    }
  }
  let rule(width) = (paint: colors.symbol, thickness: width, cap: "square")
  place(curve(stroke: rule(calc.max(0.75pt, heavy / 5)), ..walls(step, false)))
  place(curve(stroke: rule(heavy), ..walls(step, true)))
  place(square(size: side, stroke: rule(heavy)))
})

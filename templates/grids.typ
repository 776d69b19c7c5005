// The pages of puzzles and of answers. Every place on them is worked out beforehand, and the book
// refers to their numbers: make exactly one page of each item of `part.pages`.

#import "style.typ": *

#let plan = part.at("arrangement", default: (:))
#let measure-of(name) = plan.at(name, default: 0) * 1pt
#let (side, label-width, label-height, label-gap, number-size, code-side, inset) = (
  "side", "label-width", "label-height", "label-gap", "number-size", "code-side", "inset",
).map(measure-of)

#let signs = if part.kind == "puzzles" { range(7).map(level-sign) }
#let (is-below, time-place) = ("below", "time").map(name => plan.at(name, default: none))

#let quiet-zone = 7pt

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// The number and the space after it. A lone puzzle on a sheet has none.
#let number(item, after: none) = if item.number != none {
  // Beside a date, a large number would be read as the day of the month.
  if item.dated { lining("#" + str(item.number)) } else if part.kind == "puzzles" { theme.numeral(item.number, number-size) } else {
    text(size: number-size, lining(str(item.number), bold: true, fill: accent))
  }
  after
}

// "Answer p. 57", which is a link on a screen.
#let reference(item) = if item.link == none { item.reference } else {
  link((page: item.link, x: 0pt, y: 0pt), item.reference)
}

// The level's word and its sign, as far as the book shows them, with `between` between.
#let level(item, between: h(0.6em)) = {
  let word = if book.style.theme == "elegant" { emph(item.level) } else { text(weight: "bold", item.level) }
  if book.style.level == "stars" { signs.at(item.rank) } else if book.style.level != "none" {
    word + if plan.pips { between + signs.at(item.rank) }
  }
}

#let blank(width) = box(width: width, line(length: 100%, stroke: 0.75pt))

#let time-blank() = words.style-time + h(0.4em) + blank(4.5em)

// The line for the time, if it has a line of the label to itself.
#let time-apart() = if time-place == "apart" { linebreak() + box(height: 1.3em) + time-blank() }

// At the right edge, a reference could be read with the number of the next grid.
#let apart = h(if plan.at("columns", default: 1) == 1 { 1fr } else { 1em })

#let caption-style(item) = if item.dated { text.with(weight: "bold") } else { emph }
#let caption(item) = for line in item.caption { linebreak() + caption-style(item)(line) }

// A label is placed by the edge that it has towards its grid, so that it is nearest to that. A block
// is slow to lay out, so only a label that spreads or may wrap gets one.
#let above(x, y, body, spreads: true) = {
  let lift = if part.kind == "puzzles" and book.style.theme in ("newsstand", "playful") { 0.19 * number-size } else { 0pt }
  let (edge, dy) = if is-below == true { (top, y + side + label-gap + lift) } else { (bottom, y - label-gap - lift - frame.body-height) }
  place(edge + left, dx: x + inset, dy: dy, {
    if spreads { block(width: label-width - if code-side > 0pt { 0pt } else { 2 * inset }, body) } else { body }
  })
}

#let label-above(item, x, y) = {
  above(x, y, spreads: plan.columns == 1 or item.caption != (), if plan.label == "line" {
    number(item, after: h(0.7em)) + level(item) + if time-place == "inline" { apart + time-blank() } + apart + reference(item) + caption(item) + time-apart()
  } else {
    let lines = level(item) + if item.reference != "" { linebreak() + reference(item) }
    let row = if is-below and item.number != none {
      box(grid(columns: 2, column-gutter: 0.7em, number(item), lines))
    } else { number(item, after: h(0.7em)) + box(baseline: bottom, lines) }
    row + caption(item) + time-apart()
  })
  if item.code != none {
    let (dx, dy) = if plan.code-apart { (side, calc.max(0pt, side - code-side)) } else {
      (label-width, if is-below { side + label-height - code-side + 2pt } else { -label-height })
    }
    at(x + dx + quiet-zone, y + dy, qr(item.code, code-side))
  }
}

// A label beside a grid is on the side of the binding, which leaves the grid the easier place.
#let label-beside(item, x, y, is-right-hand) = {
  let start(width) = if is-right-hand { x - label-gap - width } else { x + side + label-gap }
  let (edge, dx) = if is-right-hand { (right, x - label-gap - frame.body-width) } else { (left, start(0pt)) }
  place(top + edge, dx: dx, dy: y, {
    if item.dated { block(width: label-width, below: 1.3em, { set par(leading: 0.58em); strong(item.caption.map(it => [#it]).join(linebreak())) }) }
    set par(leading: 0.85em)
    number(item) + linebreak() + level(item, between: linebreak())
    if item.reference != "" { linebreak() + reference(item) }
    time-apart()
    if item.caption != () and not item.dated {
      block(width: label-width, above: 1.6em, { set par(leading: 0.58em); emph(item.caption.map(it => [#it]).join(linebreak())) })
    }
  })
  if item.code != none { at(start(code-side), y + side - code-side, qr(item.code, code-side)) }
}

// Overlapping grids leave a gap, so their label takes nothing from the page.
#let label-in-gap(item, x, y, _) = {
  let (dx, dy) = plan.label-offset.map(points => points * 1pt)
  // If the reference takes two lines, its page stays with the word before it.
  let joined = item + (reference: item.reference.replace(regex(" [0-9]+$"), it => "\u{a0}" + it.text.trim()))
  let lines = (number(item), level(item, between: linebreak()), if item.reference != "" { reference(joined) })
  at(x + dx, y + dy, block(width: label-width, align(center, {
    set par(leading: 0.8em)
    lines.filter(it => it != none).join(linebreak()) + time-apart()
    if item.caption != () { block(above: 1em, { set par(leading: 0.58em); caption-style(item)(item.caption.map(it => [#it]).join(linebreak())) }) }
  })))
}

// The lines for a pupil's name and the date.
#let name-line() = if part.name-line > 0 {
  set text(size: sizes.body)
  at(0pt, 0.7 * sizes.body, block(width: frame.body-width, {
    words.name + h(0.5em) + blank(2fr) + h(1.5em) + words.date + h(0.5em) + blank(1fr)
  }))
}

#let rules-line(y) = if part.rules != () {
  at(0pt, y, text(size: sizes.body, part.rules.map(it => [#it]).join(linebreak())))
}

// Each picture beside the number that a solver can write for it.
#let key-row() = if part.key != none {
  let (figure, count, side, top) = part.key
  let side = side * 1pt
  let entry(digit) = (symbol-of(figure, digit, side), text(size: sizes.body, lining(str(digit), bold: true)))
  let gap = calc.min(1.1 * side, (frame.body-width - count * (1.1 * side + 0.7 * sizes.body)) / count)
  at(0pt, top * 1pt, block(width: frame.body-width, align(center, grid(
    columns: 2 * count,
    align: horizon,
    column-gutter: ((0.1 * side, gap) * count).slice(0, -1),
    ..range(1, count + 1).map(entry).flatten(),
  ))))
}

#let tile-strips(strips) = for strip in strips {
  let (x, y, side) = (strip.x, strip.y, strip.side).map(points => points * 1pt)
  let stroke = (thickness: 0.75pt, dash: (2.5pt, 2.5pt))
  if strip.number != none { at(0pt, y + side / 2 - 0.36 * sizes.body, bold(sizes.body, fill: accent, lining(str(strip.number)))) }
  at(x, y, rect(width: strip.digits.len() * side, height: side, stroke: stroke))
  for (index, digit) in strip.digits.enumerate() {
    if index > 0 { at(x + index * side, y, line(angle: 90deg, length: side, stroke: stroke)) }
    at(x + (index + 0.12) * side, y + 0.12 * side, symbol-of(strip.figure, digit, 0.76 * side))
  }
}

#let tiles-page() = {
  set text(size: sizes.body)
  set par(leading: 0.58em)
  page(margin: margins(part.first), header: running-head(part.first, part.head), footer: running-foot(part.first), {
    at(0pt, 0pt, part.note.map(it => [#it]).join(linebreak()))
    tile-strips(part.tiles)
  })
}

#let puzzle-label = (beside: label-beside, gap: label-in-gap).at(
  plan.at("label", default: ""),
  default: (item, x, y, _) => label-above(item, x, y),
)

#let answer-label(item, x, y, _) = {
  above(x, y, spreads: item.caption != (), number(item, after: h(0.9em)) + reference(item) + caption(item))
}

#let grid-pages(
  label,
  header: sheet => running-head(sheet.number, sheet.head),
  footer: sheet => running-foot(sheet.number),
  above-all: sheet => name-line() + rules-line(part.name-line * 1pt),
) = {
  set text(size: sizes.small, number-type: "lining")
  set par(leading: 0.58em)
  for sheet in part.pages {
    page(
      margin: margins(sheet.number),
      header: header(sheet),
      footer: footer(sheet),
      above-all(sheet) + key-row() + tile-strips(sheet.tiles) + for item in sheet.grids {
        let (x, y) = (item.x * 1pt, item.y * 1pt)
        label(item, x, y, is-right-hand(sheet.number))
        at(x, y, sudoku(item.figure, side))
      },
    )
  }
}

#let parts = (puzzles: () => grid-pages(puzzle-label), answers: () => grid-pages(answer-label), tiles: tiles-page)

// The pages of puzzles and of answers. Every place on them is worked out beforehand, and the book
// refers to their numbers: make exactly one page of each item of `part.pages`.

#import "style.typ": *

#let plan = part.at("arrangement", default: (:))
#let measure-of(name) = plan.at(name, default: 0) * 1pt
#let (side, label-width, label-height, label-gap, number-size, code-side, inset) = (
  "side", "label-width", "label-height", "label-gap", "number-size", "code-side", "inset",
).map(measure-of)

#let all-pips = if part.kind == "puzzles" { range(7).map(pips) }

#let quiet-zone = 7pt

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// The number and the space after it. A lone puzzle on a sheet has none.
#let number(item, after: none) = if item.number != none {
  text(size: number-size, lining(str(item.number), bold: true, fill: accent)) + after
}

// "Answer p. 57", which is a link on a screen.
#let reference(item) = if item.link == none { item.reference } else {
  link((page: item.link, x: 0pt, y: 0pt), item.reference)
}

#let level(item) = text(weight: "bold", item.level) + if plan.pips { h(0.6em) + all-pips.at(item.rank) }

// At the right edge, a reference could be read with the number of the next grid.
#let apart = h(if plan.at("columns", default: 1) == 1 { 1fr } else { 1em })

#let caption(item) = for line in item.caption { linebreak() + emph(line) }

// A label above a grid stands on its lower edge, so that it is nearest to that grid. A block is
// slow to lay out, so only a label that spreads or may wrap gets one.
#let above(x, y, body, spreads: true) = place(bottom + left, dx: x + inset, dy: y - label-gap - frame.body-height, {
  if spreads { block(width: label-width - if code-side > 0pt { 0pt } else { 2 * inset }, body) } else { body }
})

#let label-above(item, x, y) = {
  above(x, y, spreads: plan.columns == 1 or item.caption != (), if plan.label == "line" {
    number(item, after: h(0.7em)) + level(item) + apart + reference(item) + caption(item)
  } else {
    let lines = level(item) + if item.reference != "" { linebreak() + reference(item) }
    number(item, after: h(0.7em)) + box(baseline: bottom, lines) + caption(item)
  })
  if item.code != none {
    let (dx, dy) = if plan.code-apart { (side, calc.max(0pt, side - code-side)) } else { (label-width, -label-height) }
    at(x + dx + quiet-zone, y + dy, qr(item.code, code-side))
  }
}

// A label beside a grid is on the side of the binding, which leaves the grid the easier place.
#let label-beside(item, x, y, is-right-hand) = {
  let start(width) = if is-right-hand { x - label-gap - width } else { x + side + label-gap }
  let (edge, dx) = if is-right-hand { (right, x - label-gap - frame.body-width) } else { (left, start(0pt)) }
  place(top + edge, dx: dx, dy: y, {
    set par(leading: 0.85em)
    number(item) + linebreak() + text(weight: "bold", item.level) + if plan.pips { linebreak() + all-pips.at(item.rank) }
    if item.reference != "" { linebreak() + reference(item) }
    if item.caption != () {
      block(width: label-width, above: 1.6em, { set par(leading: 0.58em); emph(item.caption.map(it => [#it]).join(linebreak())) })
    }
  })
  if item.code != none { at(start(code-side), y + side - code-side, qr(item.code, code-side)) }
}

// The lines for a pupil's name and the date.
#let name-line() = if part.name-line > 0 {
  set text(size: sizes.body)
  let blank(width) = box(width: width, line(length: 100%, stroke: 0.75pt))
  at(0pt, 0.7 * sizes.body, block(width: frame.body-width, {
    words.name + h(0.5em) + blank(2fr) + h(1.5em) + words.date + h(0.5em) + blank(1fr)
  }))
}

#let rules-line(y) = if part.rules != () {
  at(0pt, y, text(size: sizes.body, part.rules.map(it => [#it]).join(linebreak())))
}

#let puzzle-label = if plan.at("label", default: none) == "beside" { label-beside } else {
  (item, x, y, _) => label-above(item, x, y)
}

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
      above-all(sheet) + for item in sheet.grids {
        let (x, y) = (item.x * 1pt, item.y * 1pt)
        label(item, x, y, calc.odd(sheet.number))
        at(x, y, sudoku(item.figure, side))
      },
    )
  }
}

#let parts = (puzzles: () => grid-pages(puzzle-label), answers: () => grid-pages(answer-label))

// The pages of puzzles and of answers. Every place on them is worked out beforehand, and the book
// refers to their numbers: make exactly one page of each item of `part.pages`.

#import "style.typ": *

#let plan = part.at("arrangement", default: (:))
#let measure-of(name) = plan.at(name, default: 0) * 1pt
#let (side, label-width, label-height, label-gap, number-size, code-side) = (
  "side", "label-width", "label-height", "label-gap", "number-size", "code-side",
).map(measure-of)

#let all-pips = if part.kind == "puzzles" { range(7).map(pips) }

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

#let number(item) = bold(number-size, fill: accent, str(item.number))

// "Answer p. 57", which is a link on a screen.
#let reference(item) = if item.link == none { item.reference } else {
  link((page: item.link, x: 0pt, y: 0pt), item.reference)
}

#let level(item) = strong(item.level) + if plan.pips { h(0.6em) + all-pips.at(item.rank) }

// At the right edge, a reference could be read with the number of the next grid.
#let apart = h(if plan.at("columns", default: 1) == 1 { 1fr } else { 1em })

#let caption(item) = for line in item.caption { linebreak() + emph(line) }

// A label above a grid stands on its lower edge, so that it is nearest to that grid.
#let above(x, y, body) = at(x, y - label-height, block(
  width: label-width,
  height: label-height - label-gap,
  align(bottom, body),
))

#let label-above(item, x, y) = {
  above(x, y, if plan.label == "line" {
    number(item) + h(0.7em) + level(item) + apart + reference(item) + caption(item)
  } else {
    let lines = level(item) + if item.reference != "" { linebreak() + reference(item) }
    number(item) + h(0.7em) + box(baseline: bottom, lines) + caption(item)
  })
  if item.code != none { at(x + side - code-side, y - label-height, qr(item.code, code-side)) }
}

// A label beside a grid is on the side of the binding, which leaves the grid the easier place.
#let label-beside(item, x, y, is-right-hand) = {
  let start(width) = if is-right-hand { x - label-gap - width } else { x + side + label-gap }
  at(start(label-width), y, block(width: label-width, align(if is-right-hand { right } else { left }, {
    set par(leading: 0.85em)
    number(item) + linebreak() + strong(item.level) + linebreak() + all-pips.at(item.rank)
    if item.reference != "" { linebreak() + reference(item) }
    if item.caption != () {
      block(above: 1.6em, { set par(leading: 0.58em); emph(item.caption.map(it => [#it]).join(linebreak())) })
    }
  })))
  if item.code != none { at(start(code-side), y + side - code-side, qr(item.code, code-side)) }
}

// The lines for a pupil's name and the date, and the line of rules.
#let banner() = {
  set text(size: sizes.body)
  let blank(width) = box(width: width, line(length: 100%, stroke: 0.75pt))
  if part.name-line > 0 {
    at(0pt, 0.7 * sizes.body, block(width: frame.body-width, {
      words.name + h(0.5em) + blank(2fr) + h(1.5em) + words.date + h(0.5em) + blank(1fr)
    }))
  }
  at(0pt, part.name-line * 1pt, part.rules.map(it => [#it]).join(linebreak()))
}

#let grid-pages(label, above-all: none) = {
  set text(size: sizes.small)
  set par(leading: 0.58em)
  for sheet in part.pages {
    page(
      margin: margins(sheet.number),
      header: running-head(sheet.number, sheet.head),
      footer: running-foot(sheet.number),
      above-all + for item in sheet.grids {
        let (x, y) = (item.x * 1pt, item.y * 1pt)
        label(item, x, y, calc.odd(sheet.number))
        at(x, y, sudoku(item.figure, side))
      },
    )
  }
}

#let puzzle-pages() = grid-pages(
  above-all: if part.name-line > 0 or part.rules != () { banner() },
  if plan.label == "beside" { label-beside } else { (item, x, y, _) => label-above(item, x, y) },
)

#let answer-pages() = grid-pages((item, x, y, _) => above(x, y, number(item) + h(0.9em) + reference(item)))

#let parts = (puzzles: puzzle-pages, answers: answer-pages)

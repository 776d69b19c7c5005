// The elegant cover: a patterned cloth, a double frame, and a centred serif.
#import "../cover-parts.typ": *

#let diamond(x, y, radius) = (
  curve.move((x, y - radius)), curve.line((x + radius, y)), curve.line((x, y + radius)), curve.line((x - radius, y)), curve.close(),
)

// Diamonds as large as the digits of the puzzle's answer, so that each volume has its own cloth.
#let cloth(edge) = backdrop(edge, {
  let step = 26 * unit
  let segments = for row in range(int((height + 2 * bleed) / step) + 2) {
    for column in range(int((width + bleed) / step) + 2) {
      let answer = sys.inputs.cells.at(calc.rem(row, size)).at(calc.rem(column, size)).answer
      diamond((column + calc.rem(row, 2) / 2) * step, row * step, (0.2 + 0.22 * answer / size) * step)
    }
  }
  place(curve(fill: colors.shade, ..segments))
})

#let inset = calc.max(safe, margin - 8 * unit)

// A plain field in a double frame, from the top of the page down to `floor`.
#let framed(x, floor) = for (further, thickness) in ((0pt, 1.8 * unit), (5 * unit, 0.75pt)) {
  let from = inset + further
  at(x + from, from, rect(width: width - 2 * from, height: floor - from - further, fill: colors.ground, stroke: calc.max(0.75pt, thickness) + colors.accent))
}

#let flourish = block(width: 130 * unit, height: 9 * unit, align(top + left, {
  for x in (0, 86) { place(dx: x * unit, dy: 4.5 * unit, line(length: 44 * unit, stroke: 0.75pt + colors.accent)) }
  let diamonds = for (x, radius) in ((54, 2.4), (65, 4.5), (76, 2.4)) { diamond(x * unit, 4.5 * unit, radius * unit) }
  place(curve(fill: colors.accent, ..diamonds))
}))

#let spaced(it) = text(tracking: 0.16em, upper(it))

#let front = context {
  cloth(front-edge)
  framed(front-x, height - inset)
  if not with-text { return }
  let (pad, foot) = (20 * unit, (if author == "" { 58 } else { 72 + 14 * author-lines }) * unit)
  let zone = zones(0.54, foot)
  let column = zone.width - 2 * pad
  let centred(..parts) = block(width: column, align(center, stack(..parts.pos().filter(it => it.last() != none).flatten().slice(1))))
  let over = sized((series, volume-words, sys.inputs.large-print).filter(it => it != "").join("\u{a0} ·  ", default: ""), "series", column, 2.4, 10 * unit, style: it => text(fill: colors.accent, spaced(it)))
  let under = sized(subtitle, "subtitle", column, 2, 15 * unit, style: emph)
  let room = zone.height - 2 * pad - tall(over) - tall(under) - 66 * unit
  let name = fitted(title, column, calc.max(room, 24pt), 56 * unit, 12pt, what: "title", style: it => titling({
    set par(leading: 0.42em)
    it
  }))
  around(front-x + margin + zone.width / 2, margin + pad / 2 + zone.height / 2, centred((0pt, over), (22 * unit, name), (22 * unit, flourish), (18 * unit, under)))
  around(zone.x - if is-wide { pad } else { 0pt }, zone.y, card(0, 0.9 * zone.side, fill: colors.tile))
  let lines = (
    sized(tagline, "tagline", inner - 2 * pad, 1, 11.5 * unit, style: it => text(fill: colors.accent, emph(it))),
    sized(author, "author", inner - 2 * pad, author-lines, 12.5 * unit, style: spaced),
  ).filter(it => it != none)
  around(front-x + width / 2, height - margin - foot / 2, block(width: inner - 2 * pad, align(center, stack(spacing: 17 * unit, ..lines))))
}

#let back = {
  cloth(back-edge)
  framed(back-x, barcode-y - 18 * unit)
  plain-back(center, fill: colors.tile)
}

// The calm cover: dark type on cream, over hills with a low sun.
#import "../cover-parts.typ": *

// A hill across the front or the back, from its height at the left to that at the right.
#let hill(from, to, swell, fill) = {
  let (span, foot) = (width + bleed, height + 2 * bleed)
  let y(share) = bleed + share * height
  place(curve(
    fill: fill,
    curve.move((0pt, y(from))),
    curve.cubic((0.35 * span, y(from - swell)), (0.6 * span, y(to + swell)), (span, y(to))),
    curve.line((span, foot)),
    curve.line((0pt, foot)),
    curve.close(mode: "straight"),
  ))
}

#let front = context {
  let foot = 30 * unit + if author == "" { 0pt } else { 24 * author-lines * unit }
  let zone = zones(0.42, foot)
  let skyline = if is-wide { 0.72 } else { 0.56 }
  // The sun changes sides from volume to volume, and stands clear of the puzzle.
  let number = sys.inputs.volume-number
  let (card-side, radius) = (calc.min(0.9 * zone.side, if is-wide { inner } else { 0.7 * inner }), calc.min(0.085 * height, 0.13 * inner))
  let way = if is-wide or number != none and calc.even(number) { -1 } else { 1 }
  let card-x = zone.x - if is-wide { 0pt } else { way * radius }
  let sun = (card-x + way * (card-side / 2 + 1.15 * radius), (skyline - 0.005) * height - 0.55 * radius)
  backdrop(front-edge, {
    place(rect(width: 100%, height: 100%, fill: colors.tile))
    place(dx: sun.first() - front-edge - radius, dy: bleed + sun.last() - radius, circle(radius: radius, fill: cmyk(0%, 30%, 80%, 0%)))
    hill(skyline, skyline + 0.02, 0.07, colors.tint)
    hill(skyline + 0.14, skyline + 0.08, -0.06, colors.shade)
    hill(if is-wide { 0.8 } else { 0.76 }, 0.8, 0.05, colors.ground)
  })
  if not with-text { return }
  let dark(it) = text(fill: colors.symbol, it)
  let over = sized((series, volume-words).filter(it => it != "").join("\u{a0} ·  ", default: ""), "series", zone.width, 2, 17 * unit, style: it => dark(strong-line(it)))
  let under = sized(subtitle, "subtitle", zone.width, 2, 18 * unit, style: dark)
  let flag = if sys.inputs.large-print != "" {
    block(fill: colors.ground, radius: 1em + 20 * unit, inset: (x: 15 * unit, y: 9 * unit), text(size: 15 * unit, capitals(sys.inputs.large-print)))
  }
  let room = (if is-wide { 0.7 } else { 1 }) * zone.height - tall(over) - tall(under) - tall(flag) - 56 * unit
  let name = fitted(title, zone.width, calc.max(room, 24pt), 92 * unit, 12pt, what: "title", style: it => dark(display(it)))
  at(front-x + margin, margin + 4 * unit, pile((0pt, over), (12 * unit, name), (10 * unit, under), (16 * unit, flag)))
  if number != none and number < 100 { around(sun.first(), sun.last() - 0.22 * radius, text(size: 0.95 * radius, dark(strong-line(str(number))))) }
  around(card-x, zone.y - 6 * unit, card(0, card-side, pad: 0.05, radius: 10 * unit))
  let lines = (
    sized(tagline, "tagline", inner, 1, 17 * unit, style: strong-line),
    sized(author, "author", inner, author-lines, 14 * unit),
  ).filter(it => it != none)
  let words = block(width: inner, align(center, stack(spacing: 12 * unit, ..lines)))
  at(front-x + margin, height - margin - tall(words), words)
}

#let back = {
  backdrop(back-edge, hill(0.8, 0.7, 0.06, colors.shade))
  plain-back(left, pad: 0.05, radius: 10 * unit)
}

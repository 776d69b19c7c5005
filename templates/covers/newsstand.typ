// The newsstand cover: rays, a towering title, and the count in a burst.
#import "../cover-parts.typ": *

#let ink = cmyk(0%, 0%, 0%, 100%)
// Where the accent is black, so are the bars, and the bright colour must be another.
#let bright = if colors.accent == ink { white } else { colors.accent }

#let shout(it) = titling(text(weight: "bold", top-edge: "cap-height", upper(it)))

#let rays(edge, x, y) = backdrop(edge, {
  let (count, reach) = (18, 2 * (width + height))
  let far(turn) = (x - edge + reach * calc.cos(turn), y + bleed + reach * calc.sin(turn))
  place(curve(fill: colors.shade, ..for ray in range(count) {
    let turn = ray * 360deg / count
    (curve.move((x - edge, y + bleed)), curve.line(far(turn)), curve.line(far(turn + 180deg / count)), curve.close())
  }))
})

#let burst(side, large, small) = block(width: side, height: side, {
  place(polygon(fill: bright, stroke: 2 * unit + ink, ..star-points(side, rays: 18, waist: 0.84)))
  set text(fill: ink)
  place(center + horizon, align(center, stack(
    spacing: 0.05 * side,
    fitted(large, 0.62 * side, 0.32 * side, 0.38 * side, least-type, style: shout),
    ..if small != "" { (fitted(small, 0.6 * side, 0.2 * side, calc.max(least-type, 0.13 * side), least-type, style: shout, what: "tagline"),) },
  )))
})

#let foot = 44 * unit
#let bar = height - margin - foot + 10 * unit

#let front = context {
  let zone = zones(0.43, foot)
  rays(front-edge, zone.x, zone.y)
  panel(front-edge, bar, width + bleed, height + bleed - bar, ink)
  if not with-text { return }

  let flag = (series, volume-words, sys.inputs.large-print).filter(it => it != "").join("\u{a0} ·  ", default: "")
  let over = if flag != "" {
    let words = text(size: 15 * unit, fill: ink, tracking: 0.05em, shout(flag))
    let most = zone.width - 16 * unit
    block(fill: bright, inset: 8 * unit, if measure(words).width <= most { words } else {
      sized(flag, "series", most, 2, 15 * unit, style: it => text(fill: ink, shout(it)))
    })
  }
  let under = sized(subtitle, "subtitle", zone.width, 2, 19 * unit, style: it => text(fill: colors.accent, shout(it)))
  let round = calc.max(70pt, calc.min(128 * unit, 0.5 * zone.side, 0.29 * inner))
  let above = zone.height - if is-wide { round } else { 0pt }
  let room = above - tall(over) - tall(under) - 40 * unit
  let name = fitted(title, zone.width, calc.max(room, 24pt), 170 * unit, 12pt, what: "title", style: it => {
    set par(leading: 0.16em)
    shout(it)
  })
  let words = pile((0pt, over), (16 * unit, name), (14 * unit, under))
  at(front-x + margin, margin + 0.3 * calc.max(0pt, above - tall(words)), words)

  // Our own tagline is the count and then the levels.
  let count = sys.inputs.count
  let (first, ..rest) = if count == none { ("", tagline) } else { tagline.split(" · ") }
  // The burst stands beside the puzzle, and hides none of it.
  let is-beside = count != none and not is-wide
  let side = calc.min(0.9 * zone.side, if is-beside { (inner - 0.88 * round) / 1.07 } else { inner })
  let x = if is-beside { zone.x + 0.44 * round } else { zone.x }
  around(x, zone.y, rotate(4deg, card(0, side, stroke: 2.5 * unit + ink)))
  if count != none {
    let corner = if is-wide { (x - side / 2 - 0.55 * round, margin + above + round / 2) } else { (x - side / 2 - 0.44 * round, zone.y - 0.2 * side) }
    around(..corner, rotate(-10deg, burst(round, str(count), first.replace(str(count), "").trim())))
  }
  let half = if author == "" { inner } else { inner / 2 - 6 * unit }
  let lines = (
    (left, sized(rest.join(" · ", default: ""), "tagline", half, 1, 21 * unit, style: it => text(fill: bright, shout(it)))),
    (right, sized(author, "author", half, author-lines, 14 * unit, style: it => text(fill: white, shout(it)))),
  )
  at(front-x + margin, bar + 8 * unit, block(width: inner, height: foot - 10 * unit, for (edge, words) in lines { place(edge + horizon, words) }))
}

#let back = {
  // It runs on over the spine, unless the words there are black too.
  if bright != white { panel(if back-x == 0pt { -bleed } else { width }, bar, bleed + width + spine, height + bleed - bar, ink) }
  plain-back(left, stroke: 2 * unit + ink)
}

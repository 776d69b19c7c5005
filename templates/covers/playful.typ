// The playful cover: confetti, a title in a cloud, and symbols that float around a puzzle.
#import "../cover-parts.typ": *

#let brights = ((0, 14, 88, 0), (0, 46, 14, 0), (36, 0, 80, 0), (46, 0, 8, 0), (0, 48, 84, 0)).map(inks => cmyk(..inks.map(ink => ink * 1%)))
#let ink = cmyk(0%, 0%, 0%, 100%)
#let answers = sys.inputs.cells.flatten().map(cell => cell.answer)

// The puzzle's answer scatters it, so that each volume has its own.
#let confetti(edge) = backdrop(edge, {
  let step = 62 * unit
  let columns = int((width + bleed) / step) + 1
  for index in range(columns * (int((height + 2 * bleed) / step) + 1)) {
    let (a, b) = (3 * index, 7 * index + 5).map(at => answers.at(calc.rem(at, answers.len())))
    let side = (13 + 15 * b / size) * unit
    let shape = if calc.even(a + index) { circle(radius: side / 2.4, fill: colors.shade) } else {
      rotate(a * 17deg, polygon(fill: colors.shade, ..star-points(1.3 * side, waist: 0.52)))
    }
    place(dx: (calc.rem(index, columns) + 0.55 * a / size) * step, dy: (calc.quo(index, columns) + 0.55 * b / size) * step, shape)
  }
})

// A panel with a scalloped edge.
#let cloud(width, height) = block(width: width, height: height, {
  let radius = calc.min(30 * unit, height / 3, width / 3)
  let along(length) = {
    let count = calc.max(1, int(calc.round((length - 2 * radius) / (1.45 * radius))))
    range(count + 1).map(index => index * (length - 2 * radius) / count)
  }
  let puff(x, y) = place(dx: x, dy: y, circle(radius: radius, fill: white))
  for x in along(width) { puff(x, 0pt) + puff(x, height - 2 * radius) }
  for y in along(height) { puff(0pt, y) + puff(width - 2 * radius, y) }
  place(dx: radius, dy: radius, rect(width: width - 2 * radius, height: height - 2 * radius, fill: white))
})

#let bubble(digit, side) = block(width: side, height: side, radius: side / 2, stroke: 3 * unit + if sys.inputs.pictured { brights.at(digit - 1) } else { white }, fill: if sys.inputs.pictured { white } else { brights.at(digit - 1) }, {
  align(center + horizon, if sys.inputs.pictured { symbol-of(0, digit, 0.66 * side) } else { text(size: 0.66 * side, lining(str(digit), bold: true, fill: ink)) })
})

#let front = context {
  confetti(front-edge)
  if not with-text { return }
  let foot = 40 * unit + if author == "" { 0pt } else { 22 * author-lines * unit }
  let zone = zones(0.4, foot)
  let (column, tall-cloud) = (zone.width - 56 * unit, if is-wide { 0.8 * zone.height } else { zone.height - 10 * unit })
  let dark(it) = text(fill: colors.symbol, it)
  let over = sized((series, volume-words, sys.inputs.large-print).filter(it => it != "").join("\u{a0} ·  ", default: ""), "series", column, 2, 13 * unit, style: it => dark(strong-line(it)))
  let under = sized(subtitle, "subtitle", column, 2, 16 * unit, style: it => text(fill: ink, it))
  let room = tall-cloud - tall(over) - tall(under) - 62 * unit
  let name = fitted(title, column, calc.max(room, 24pt), 76 * unit, 12pt, what: "title", style: it => dark(display(it)))
  let words = block(width: column, align(center, stack(spacing: 9 * unit, ..(over, name, under).filter(it => it != none))))
  let middle = (front-x + margin + zone.width / 2, margin + zone.height / 2 - 5 * unit)
  around(..middle, cloud(zone.width, calc.max(tall-cloud, tall(words) + 30 * unit)))
  around(..middle, words)

  let round = calc.min(62 * unit, 0.26 * zone.side)
  let side = calc.min(0.88 * zone.side, (if is-wide { 0.46 } else { 1 }) * inner - (if is-wide { 0.4 } else { 1.7 }) * round)
  around(zone.x, zone.y, rotate(-4deg, card(0, side, pad: 0.05, radius: 14 * unit)))
  if not is-wide {
    for (digit, (across, down, turn)) in ((-1, -0.26, -12deg), (1, -0.34, 9deg), (-1, 0.33, 7deg), (1, 0.22, -8deg)).enumerate(start: 1) {
      around(zone.x + across * (side / 2 + 0.44 * round), zone.y + down * side, rotate(turn, bubble(digit, round)))
    }
  }
  let band = if tagline != "" {
    let words = text(size: 17 * unit, fill: ink, strong-line(tagline))
    if measure(words).width > inner - 36 * unit { words = sized(tagline, "tagline", inner - 36 * unit, 1, 17 * unit, style: it => text(fill: ink, strong-line(it))) }
    block(fill: if colors.accent == ink { white } else { colors.accent }, radius: 20 * unit, inset: (x: 18 * unit, y: 10 * unit), words)
  }
  let lines = (band, sized(author, "author", inner, author-lines, 14 * unit, style: strong-line)).filter(it => it != none)
  let words = block(width: inner, align(center, stack(spacing: 12 * unit, ..lines)))
  at(front-x + margin, height - margin - tall(words), words)
}

#let back = {
  confetti(back-edge)
  let inset = margin - 6 * unit
  at(back-x + inset, inset, rect(width: width - 2 * inset, height: barcode-y - inset - 18 * unit, radius: 22 * unit, fill: colors.ground, stroke: (paint: colors.accent, thickness: 3 * unit, dash: (0pt, 8 * unit), cap: "round")))
  plain-back(center, pad: 0.05, radius: 14 * unit)
}

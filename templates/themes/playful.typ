// The playful theme, for children: round type, waves and balloons.

#import "../measures.typ": *

#let brights = if book.accent == none { (luma(86%), luma(74%), white) } else {
  ("#ffd84d", "#8fd3f4", "#ffb3c7", "#b9e27d", "#ffb866", "#cdb4f0").map(rgb)
}

#let wave(width, height: 0.35 * sizes.body) = {
  let count = calc.max(2, int(width / (3.4 * height)))
  let step = width / count
  let crest(index) = curve.quad(((index + 0.5) * step, if calc.even(index) { -height / 2 } else { 1.5 * height }), ((index + 1) * step, height / 2))
  let stroke = (paint: accent, thickness: 0.45 * height, cap: "round")
  box(width: width, height: height, place(top + left, curve(stroke: stroke, curve.move((0pt, height / 2)), ..range(count).map(crest))))
}

// Where each balloon of a bunch floats, and its width, as shares of the bunch's square.
#let bunch = ((0.17, 0.34, 0.27), (0.83, 0.33, 0.27), (0.5, 0.17, 0.29), (0.36, 0.52, 0.25), (0.66, 0.54, 0.25))

// A bunch of balloons with the puzzle's symbols on them.
#let ornament(largest) = in-spare-room(largest, bottom + center, side => {
  let pen = calc.max(0.75pt, side / 220)
  let floating = bunch.slice(0, calc.min(bunch.len(), if part.pictured == none { part.pattern.len() } else { part.pictured.count }))
  if floating.len() == 4 { floating.last() = (0.5, 0.52, 0.26) }
  for (x, y, width) in floating {
    let (from, to) = ((x * side, (y + 0.55 * width) * side), (side / 2, 0.99 * side))
    place(curve(stroke: pen, curve.move(from), curve.quad((x * side, 0.8 * side), to)))
  }
  for (index, (x, y, width)) in floating.enumerate() {
    let (width, height) = (width * side, 1.14 * width * side)
    let fill = if part.pictured != none { white } else { brights.at(calc.rem(index + part.first, brights.len())) }
    let sign = if part.pictured != none { symbol-of(part.pictured.figure, index + 1, 0.62 * width) } else {
      text(size: calc.max(sizes.small, 0.62 * width), lining(str(index + 1), bold: true))
    }
    place(dx: x * side - width / 2, dy: y * side - height / 2, {
      place(ellipse(width: width, height: height, fill: fill, stroke: 1.5 * pen))
      block(width: width, height: height, align(center + horizon, sign))
    })
  }
})

#let running-head(number, words) = {
  let parts = (lining(str(number), bold: true, fill: accent), h(1em), words, h(1fr))
  if is-right-hand(number) { parts.rev() } else { parts }.join()
}

#let numeral(number, size) = text(size: size, box(
  fill: accent,
  radius: 1em,
  inset: (x: 0.36em),
  outset: (y: 0.19em),
  text(size: 0.88em, lining(str(number), bold: true, fill: white)),
))

#let cheerful(it) = text(weight: "bold", it)
#let short-wave = wave(calc.min(9 * sizes.body, frame.body-width / 2))

#let page-title(words) = align(center, {
  v(0.6 * sizes.body)
  block(below: sizes.body, page-heading(words, it => bold(1.1 * sizes.heading, it)))
  short-wave
})

#let title-page() = align(center, {
  if book.series != "" { block(bold(sizes.body, fill: accent, series-words)) }
  v(0.05 * frame.body-height)
  block(below: 1.6 * sizes.body, large-title(book.title, 1.15 * sizes.display, style: cheerful))
  block(below: 1.6 * sizes.body, short-wave)
  if book.subtitle != "" { block(below: 1.3em, text(size: 0.85 * sizes.number, plain(book.subtitle))) }
  block(below: 1em, book.tagline)
  ornament(0.7 * frame.body-width)
  if book.author != "" { block(above: 1.6em, strong(plain(book.author))) }
  if book.publisher != "" { block(above: 1em, text(size: sizes.small, book.publisher)) }
})

#let opener() = align(center, {
  v(0.04 * frame.body-height)
  block(height: sizes.display, below: 1.2 * sizes.body, if has-numeral() { numeral(part.number, sizes.display) })
  block(below: 1.5 * sizes.body, chapter-title(large-title(part.title, 0.85 * sizes.display, style: cheerful)))
  bookmark()
  block(below: 1.6 * sizes.body, short-wave)
  chapter-facts()
  block(width: calc.min(frame.body-width, 28 * sizes.body), chapter-text())
  ornament(0.62 * frame.body-width)
})

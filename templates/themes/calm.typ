// The calm theme: a typeface for low vision, set left, with room and little else.

#import "../measures.typ": *

#let pale = if book.accent == none { luma(86%) } else { accent.lighten(82%) }

// A low sun over three lines of water.
#let ornament(largest) = in-spare-room(largest, bottom + center, side => {
  let (level, pull, radius) = (0.76 * side, 0.5523 * 0.3 * side, 0.3 * side)
  let (left, middle, right) = (side / 2 - radius, side / 2, side / 2 + radius)
  place(curve(
    fill: pale,
    curve.move((left, level)),
    curve.cubic((left, level - pull), (middle - pull, level - radius), (middle, level - radius)),
    curve.cubic((middle + pull, level - radius), (right, level - pull), (right, level)),
    curve.close(mode: "straight"),
  ))
  for (row, share) in (1, 0.62, 0.28).enumerate() {
    let stroke = (paint: accent, thickness: 0.018 * side, cap: "round")
    place(dx: (1 - 0.96 * share) * side / 2, dy: level + row * 0.09 * side, line(length: 0.96 * share * side, stroke: stroke))
  }
})

#let rule = line(length: 100%, stroke: 1.5pt + accent)

#let running-head(number, words) = {
  let parts = (lining(str(number), bold: true), h(1fr), words)
  if is-right-hand(number) { parts.rev() } else { parts }.join()
  place(top, dy: 1.25 * sizes.small, line(length: 100%, stroke: 1pt + tint))
}

#let numeral(number, size) = text(size: size, lining(str(number), bold: true, fill: accent))

#let page-title(words) = aligned-as(words, {
  v(0.6 * sizes.body)
  block(below: 0.9 * sizes.body, page-heading(words, it => bold(sizes.heading, fill: accent, it)))
  rule
})

#let quiet(it) = text(weight: "bold", fill: accent, it)

#let title-page() = {
  set par(leading: 0.5em)
  if book.series != "" { block(series-words) }
  v(0.8em) + v(0.25fr)
  block(below: 1.4 * sizes.body, large-title(book.title, calc.min(1.1 * sizes.display, frame.body-width / 8), style: quiet))
  block(below: 1.4 * sizes.body, width: 100%, rule)
  if book.subtitle != "" { block(below: 1.3em, text(size: if frame.body-width > 22 * sizes.body { 1.25em } else { 1em }, plain(book.subtitle))) }
  block(below: 1.3em, book.tagline)
  if book.author != "" { block(strong(plain(book.author))) }
  ornament(0.5 * frame.body-width)
  if book.publisher != "" { block(above: 2em, width: 100%, align(center, book.publisher)) }
}

#let opener() = {
  v(0.05 * frame.body-height)
  let side = calc.min(1.9 * sizes.display, 0.18 * frame.body-height)
  block(height: side, below: 1.6 * sizes.body, if has-numeral() {
    box(width: side, height: side, radius: side / 2, fill: pale, align(center + horizon, numeral(part.number, 0.55 * side)))
  })
  block(below: 1.3 * sizes.body, chapter-title(large-title(part.title, 0.85 * sizes.display, style: quiet)))
  bookmark()
  block(below: 1.4 * sizes.body, width: 100%, rule)
  chapter-facts()
  block(width: 100%, chapter-text())
  ornament(0.42 * frame.body-width)
}

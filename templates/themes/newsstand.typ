// The newsstand theme: condensed capitals, solid bars and stars.

#import "../measures.typ": *

#let shout(it) = text(weight: "bold", top-edge: "cap-height", upper(it))
#let thick-rule = rect(width: 100%, height: 0.45 * sizes.body, fill: accent)

// A star at speed.
#let ornament(largest) = in-spare-room(largest, bottom + right, side => {
  let star = 0.56 * side
  for (row, start) in (0.16, 0, 0.1).enumerate() {
    place(dx: start * side, dy: (0.66 + 0.09 * row) * side, rect(width: (0.42 + 0.045 * row - start) * side, height: 0.045 * side, fill: tint))
  }
  place(dx: side - star, dy: side - 0.92 * star, polygon(fill: accent, ..star-points(star)))
})

#let running-head(number, words) = {
  let parts = (lining(str(number), bold: true, fill: white), h(1fr), text(tracking: 0.06em, titling(shout(words + ""))))
  set text(fill: white)
  block(width: 100%, height: 1.75 * sizes.small, fill: black, inset: (x: 0.6em), align(horizon, {
    if is-right-hand(number) { parts.rev() } else { parts }.join()
  }))
}

#let numeral(number, size) = text(size: size, box(
  fill: accent,
  inset: (x: 0.3em),
  outset: (y: 0.17em),
  baseline: 0pt,
  text(size: 0.92em, lining(str(number), bold: true, fill: white)),
))

#let page-title(words) = aligned-as(words, {
  v(0.6 * sizes.body)
  block(below: 0.9 * sizes.body, page-heading(words, it => text(size: 1.3 * sizes.heading, shout(it))))
  thick-rule
})

// White on a solid panel as wide as the page.
#let banner(body) = block(width: 100%, fill: accent, inset: 1.8 * sizes.body, below: 2 * sizes.body, text(fill: white, body))
#let banner-title(words, largest) = large-title(words, largest, width: frame.body-width - 3.6 * sizes.body, style: shout, leading: 0.2em)

#let title-page() = {
  banner({
    if book.series != "" { block(below: 2em, titling(text(size: 1.2em, tracking: 0.08em, shout(series-words)))) }
    v(0.08 * frame.body-height)
    banner-title(book.title, 1.5 * sizes.display)
  })
  if book.subtitle != "" { block(below: 1.1em, titling(text(size: sizes.number, plain(book.subtitle)))) }
  block(below: 1.2em, strong(book.tagline))
  if book.author != "" { block(plain(book.author)) }
  ornament(0.55 * frame.body-width)
  if book.publisher != "" { block(above: 2em, width: 100%, align(right, book.publisher)) }
}

#let opener() = {
  banner({
    let size = calc.min(2.6 * sizes.display, 0.2 * frame.body-height)
    block(height: 0.85 * size, below: 1.6 * sizes.body, if has-numeral() { titling(text(size: size, shout(str(part.number)))) })
    chapter-title(banner-title(part.title, 1.05 * sizes.display))
  })
  bookmark()
  text(size: 1.15em, chapter-facts())
  block(width: 100%, chapter-text())
  ornament(0.5 * frame.body-width)
}

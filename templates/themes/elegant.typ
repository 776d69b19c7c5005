// The elegant theme: a centred serif, spaced capitals and diamonds.

#import "../measures.typ": *

#let spaced(words) = if is-joined(words) { words } else { text(tracking: 0.14em, upper(words)) }

#let diamond(x, y, radius, fill) = place(top + left, polygon(fill: fill, (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)))

// Three diamonds between two rules.
#let flourish = {
  let em = calc.min(sizes.body, frame.body-width / 14)
  align(center, block(width: 11 * em, height: 0.7 * em, {
    for x in (0pt, 7.2 * em) { place(top + left, dx: x, dy: 0.35 * em, line(length: 3.8 * em, stroke: 0.75pt + accent)) }
    for (x, radius) in ((4.6, 0.18), (5.5, 0.35), (6.4, 0.18)) { diamond(x * em, 0.35 * em, radius * em, accent) }
  }))
}

#let ornament(largest, solved: false) = in-spare-room(largest, horizon + center, patterned(part.pattern, (x, y, step, given) => {
  diamond(x, y, if given or solved { 0.36 * step } else { 0.12 * step }, if given { accent } else { tint })
}))

#let book-face(it) = text(weight: "regular", it)

#let running-head(number, words) = {
  place(top + if is-right-hand(number) { right } else { left }, lining(str(number)))
  if words != none { place(top + center, spaced(words)) }
}

#let numeral(number, size) = text(size: size, fill: accent, lining(str(number)))

#let page-title(words) = align(center, {
  v(1.6 * sizes.body)
  block(below: 1.4 * sizes.body, page-heading(words, it => text(size: 0.9 * sizes.heading, book-face(it))))
  flourish
})

#let title-page() = align(center, {
  v(0.06 * frame.body-height)
  if book.series != "" { block(text(size: sizes.small, spaced(series-words))) }
  v(0.07 * frame.body-height)
  block(below: 2.2 * sizes.body, large-title(book.title, 0.85 * sizes.display, style: book-face, leading: 0.5em))
  block(width: 100%, below: 2.2 * sizes.body, flourish)
  if book.subtitle != "" { block(below: 1.8em, text(size: 1.3em, style: "italic", plain(book.subtitle))) }
  block(below: 1em, book.tagline)
  ornament(0.34 * frame.body-width)
  if book.author != "" { block(above: 2em, text(tracking: 0.14em, upper(plain(book.author)))) }
  if book.publisher != "" { block(above: 1.6em, text(size: sizes.small, style: "italic", book.publisher)) }
  v(0.03 * frame.body-height)
})

#let opener() = align(center, {
  v(0.14 * frame.body-height)
  block(height: sizes.heading, below: 1.4 * sizes.body, if has-numeral() { text(size: sizes.heading, fill: accent, lining(str(part.number))) })
  block(below: 2 * sizes.body, chapter-title(large-title(part.title, 0.68 * sizes.display, style: book-face, leading: 0.5em)))
  bookmark()
  block(width: 100%, below: 2 * sizes.body, flourish)
  show strong: it => it.body
  chapter-facts()
  block(width: calc.min(frame.body-width, 26 * sizes.body), emph(chapter-text()))
  ornament(0.34 * frame.body-width, solved: part.number == none)
})

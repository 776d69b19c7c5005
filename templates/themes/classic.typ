// The classic theme: plain, set left, with a short bar and a pattern of dots.
// Every theme has these five functions.

#import "../measures.typ": *

#let bar = rect(width: 2.6 * sizes.body, height: 0.3 * sizes.body, fill: accent)

// The givens of a puzzle as large dots among small ones. Once it is `solved`, all are large.
#let ornament(largest, solved: false) = in-spare-room(largest, bottom + right, patterned(part.pattern, (x, y, step, given) => {
  dot(x, y, if given or solved { 0.4 * step } else { 0.11 * step }, if given { accent } else { tint })
}))

// The page number at the outer edge, beside `words`.
#let running-head(number, words) = {
  let folio = lining(str(number), bold: true)
  if is-right-hand(number) { h(1fr) + words + h(1.2em) + folio } else { folio + h(1.2em) + words }
}

// The number of a puzzle.
#let numeral(number, size) = text(size: size, lining(str(number), bold: true, fill: accent))

// The top of a page of text.
#let page-title(words) = aligned-as(words, {
  v(0.8 * sizes.body)
  block(below: 1.1 * sizes.body, page-heading(words, it => bold(sizes.heading, it)))
  bar
})

#let title-page() = {
  if book.series != "" { block(bold(sizes.body, fill: accent, book.series)) }
  v(0.1 * frame.body-height)
  block(below: 2 * sizes.body, large-title(book.title, sizes.display))
  block(below: 2 * sizes.body, bar)
  if book.subtitle != "" { block(below: 1.6em, text(size: 0.85 * sizes.number, plain(book.subtitle))) }
  block(below: 1em, book.tagline)
  if book.author != "" { block(bold(sizes.body, plain(book.author))) }
  ornament(0.62 * frame.body-width)
  if book.publisher != "" { block(above: 2em, width: 100%, align(right, book.publisher)) }
}

// The first page of a chapter, or of the answers.
#let opener() = {
  v(0.04 * frame.body-height)
  block(height: 1.3 * sizes.display, below: 1.8 * sizes.body, if has-numeral() { numeral(part.number, 1.7 * sizes.display) })
  block(below: 1.6 * sizes.body, chapter-title(large-title(part.title, 0.75 * sizes.display)))
  bookmark()
  block(below: 1.8 * sizes.body, bar)
  chapter-facts()
  block(width: if is-rtl(part.text) { 100% } else { calc.min(frame.body-width, 32 * sizes.body) }, chapter-text())
  ornament(0.5 * frame.body-width, solved: part.number == none)
}

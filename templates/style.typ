// What all pages of an interior share: measures, type, running heads and ornaments.

#import "common.typ": *

#let (book, part, words) = sys.inputs

#let lengths(numbers) = numbers.pairs().map(((name, points)) => (name, points * 1pt)).to-dict()
#let frame = lengths(sys.inputs.frame)
#let sizes = lengths(sys.inputs.sizes)

// Text and lines are solid ink, because a press prints grey as dots. Only dots are tinted.
#let accent = if book.accent == none { black } else { rgb(book.accent) }
#let tint = if book.accent == none { luma(76%) } else { accent.lighten(72%) }

#let book-style(body) = {
  set page(width: frame.width, height: frame.height, bleed: frame.bleed)
  set page(header-ascent: 0pt, footer-descent: 0pt)
  set text(size: sizes.body, lang: book.language, dir: ltr, top-edge: 0.72em, overhang: false)
  set par(leading: 0.72em, spacing: 1.3em)
  // A heading is only a bookmark; each page decides how its title looks.
  show heading: it => it.body
  show: directed
  body
}

#let bold(size, body, fill: black) = text(size: size, weight: "bold", fill: fill, body)

// The margins around the body of the page with this number.
#let margins(number) = {
  let (left, right) = (frame.inside, frame.outside)
  if calc.even(number) { (left, right) = (right, left) }
  (left: left, right: right, top: frame.top + frame.head, bottom: frame.bottom + frame.foot)
}

// The page number at the outer edge, beside the book's title on the left and `topic` on the right.
#let running-head(number, topic) = block(width: 100%, height: frame.head, align(top, {
  set text(size: sizes.small)
  let folio = lining(str(number), bold: true)
  if book.classroom {
    bold(sizes.number, fill: accent, book.head) + h(1fr) + text(size: sizes.body, topic)
    place(top, dy: sizes.number * 1.2, line(length: 100%, stroke: 1pt + accent))
  } else if calc.even(number) {
    folio + h(1.2em) + if topic != none { book.head }
  } else {
    h(1fr) + topic + h(1.2em) + folio
  }
}))

// Loose sheets have their number at the foot.
#let running-foot(number) = if book.classroom {
  block(width: 100%, height: frame.foot, align(bottom + center, text(size: sizes.small, lining(str(number)))))
}

// Pages of text, as many as it takes. The first has its title, and so no words in its head.
#let flowing(body, numbered: true, ..options) = {
  let number() = here().page() + part.first - 1
  let (top, bottom) = margins(1)
  page(
    margin: (inside: frame.inside, outside: frame.outside, top: top, bottom: bottom),
    // Each part starts at typst's page 1, which is a right-hand page unless it is bound on the right.
    binding: if calc.odd(part.first) { left } else { right },
    header: if numbered { context running-head(number(), if here().page() > 1 { part.head }) },
    footer: if numbered { context running-foot(number()) },
    ..options,
    {
      // A book that is translated into a right-to-left language has its pages of text mirrored.
      set text(dir: rtl) if is-rtl(words.logic)
      let columns = options.named().at("columns", default: 1)
      within((frame.body-width - (columns - 1) * 4 * sizes.small) / columns, body)
    },
  )
}

// The short bar under every title.
#let bar = rect(width: 2.6 * sizes.body, height: 0.3 * sizes.body, fill: accent)

#let page-title(words) = block(width: 100%, sticky: true, below: 1.8 * sizes.body, aligned-as(words, {
  set par(leading: if is-joined(words) { 0.72em } else { 0.45em })
  v(0.8 * sizes.body)
  block(below: 1.1 * sizes.body, within(frame.body-width, least: 6, heading(bold(sizes.heading, lifted(words, words)))))
  bar
}))

#let subheading(words) = block(sticky: true, above: 2em, below: 0.9em, bold(sizes.body, fill: accent, words))

#let dot(x, y, radius, fill) = place(top + left, dx: x - radius, dy: y - radius, circle(radius: radius, fill: fill))

// Six dots, of which a level fills so many.
#let pips(rank) = {
  let step = 0.72 * sizes.small
  let radius = 0.26 * sizes.small
  box(width: 5 * step + 2 * radius, height: 2 * radius, align(top + left, for index in range(6) {
    dot(radius + index * step, radius, radius, if index < rank { accent } else { tint })
  }))
}

// The givens of a puzzle as large dots among small ones, in the lower right corner of the room
// that is left on the page. Once it is `solved`, all dots are large.
#let ornament(pattern, largest, solved: false) = block(width: 100%, height: 1fr, above: 2em, layout(room => {
  let side = calc.min(room.height, largest)
  if side < 0.3 * frame.body-width { return }
  let step = side / pattern.len()
  let dots = for (y, row) in pattern.enumerate() {
    for (x, given) in row.enumerate() {
      let radius = if given or solved { 0.4 * step } else { 0.11 * step }
      dot((x + 0.5) * step, (y + 0.5) * step, radius, if given { accent } else { tint })
    }
  }
  block(width: 100%, height: room.height, place(bottom + right, block(width: side, height: side, align(top + left, dots))))
}))

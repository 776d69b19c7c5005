// What the pages of an interior and every theme share: measures, colours and small signs.

#import "common.typ": *

#let (book, part, words) = sys.inputs

#let lengths(numbers) = numbers.pairs().map(((name, points)) => (name, points * 1pt)).to-dict()
#let frame = lengths(sys.inputs.frame)
#let sizes = lengths(sys.inputs.sizes)

// Text and lines are solid ink, because a press prints grey as dots. Only dots are tinted.
#let accent = if book.accent == none { black } else { rgb(book.accent) }
#let tint = if book.accent == none { luma(76%) } else { accent.lighten(72%) }

#let bold(size, body, fill: black) = text(size: size, weight: "bold", fill: fill, body)

#let is-right-hand(number) = calc.odd(number) != book.bound-right

#let dot(x, y, radius, fill) = place(top + left, dx: x - radius, dy: y - radius, circle(radius: radius, fill: fill))

// Six dots, of which a level fills so many.
#let pips(rank) = {
  let step = 0.72 * sizes.small
  let radius = 0.26 * sizes.small
  box(width: 5 * step + 2 * radius, height: 2 * radius, align(top + left, for index in range(6) {
    dot(radius + index * step, radius, radius, if index < rank { accent } else { tint })
  }))
}

// Six stars, likewise.
#let stars(rank) = {
  // A child is shown no star that it lacks.
  let (side, fill, rest) = (1.12 * sizes.small, accent, if book.style.theme != "playful" { tint })
  box(width: (if rest == none { rank } else { 6 } * 1.02) * side, height: 0.72 * sizes.small, align(top + left, for index in range(if rest == none { rank } else { 6 }) {
    place(dx: index * 1.02 * side, dy: -0.18 * side, polygon(fill: if index < rank { fill } else { rest }, ..star-points(side)))
  }))
}

// The sign that goes with the name of a level, if the book has one.
#let level-sign(rank) = if book.style.level == "stars" { stars(rank) } else if book.style.level == "dots" { pips(rank) }

// The series, with its volume in one piece.
#let series-words = book.series.replace(" · ", "\u{a0}· ").replace(regex(" (\\S+)$"), found => "\u{a0}" + found.captures.first())

// A title as large as fits, up to `largest`.
#let large-title(words, largest, width: frame.body-width, style: it => text(weight: "bold", tracking: -0.015em, it), leading: 0.36em) = {
  let dressed(it) = titling(style({ set par(leading: leading); lifted(words, it) }))
  fit(words, width, 0.3 * frame.body-height, largest, sizes.body, style: dressed, what: "title")
}

// The heading of a page of text, as `style` dresses it.
#let page-heading(words, style) = {
  set par(leading: if is-joined(words) { 0.72em } else { 0.45em })
  within(frame.body-width, least: 6, heading(titling(style(lifted(words, words)))))
}

// What follows is for the first page of a chapter. An untitled one has its number in its title already, and
// a month has none.
#let has-numeral() = part.number != none and not part.dated and part.title != words.chapter.replace("{number}", str(part.number))

#let chapter-title(body) = heading(bookmarked: false, outlined: false, body)

#let bookmark() = place(hide(heading(part.title)))

// Its puzzles and their level.
#let chapter-facts() = par({
  strong(part.numbers)
  if part.rank != none { h(1.2em, weak: true) + [ ] + box((if part.level != part.title or book.style.theme == "classic" { part.level }, level-sign(part.rank)).filter(it => it != none).join(h(0.6em))) }
})

#let chapter-text() = {
  par(part.notes.map(note => [#note]).join([ ]))
  plain(part.text)
}

// `draw(side)` in the room that is left on the page, if that is enough.
#let in-spare-room(largest, alignment, draw) = block(width: 100%, height: 1fr, above: 2em, layout(room => {
  let side = calc.min(room.height, largest)
  if side < 0.3 * frame.body-width { return }
  block(width: 100%, height: room.height, place(alignment, block(width: side, height: side, align(top + left, draw(side)))))
}))

// `draw(x, y, step, given)` for each cell of a puzzle, from the middle of the cell.
#let patterned(pattern, draw) = side => {
  let step = side / pattern.len()
  for (y, row) in pattern.enumerate() {
    for (x, given) in row.enumerate() { draw((x + 0.5) * step, (y + 0.5) * step, step, given) }
  }
}

// Loose pages: one to six puzzles under a heading, then their answers.
#import "loose.typ": *
#show: loose

#let (title, author, date, words, name-line, per-page) = sys.inputs

// The columns and rows for each count of grids on a page.
#let arrangements = ("1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3), "12": (3, 4))
#let gutter = 11mm * zoom
#let label-gap = 0.65 * body-size
#let quiet-zone = 3mm
#let roomy-note = 10.5 * body-size
#let smallest-cell = 2.5mm
#let readable-answer-cell = 5.4mm

// The room for each of `count` grids on a page that has `room` under its heading.
#let compartment(count, room) = {
  let (columns, rows) = arrangements.at(str(count))
  ((width - (columns - 1) * gutter) / columns, (room - (rows - 1) * 0.75 * gutter) / rows)
}

// A code is as coarse as the page can afford, and never finer than a phone can read.
#let code-side(modules) = {
  let generous = zoom * if per-page <= 2 { 0.5mm } else if per-page == 4 { 0.42mm } else { 0mm }
  calc.max(17mm, modules * 0.33mm, calc.min(modules * generous, 48mm * zoom))
}

#let name-and-date = {
  let blank(share) = box(width: share, stroke: (bottom: 0.5pt), outset: (bottom: 1pt))
  block(width: width)[#words.name #blank(5fr) #h(1.5em) #words.date #blank(2fr)]
}

// What stands over a grid, if anything.
#let caption(number, title, level) = {
  if number != none { text(size: 1.25em, lining(number, bold: true)) + h(0.7em) }
  if title != "" { text(weight: "bold", title) }
  if level != "" { h(0.7em) + h(1fr) + muted(level) }
}

// What stands under a grid, if anything.
#let note(rules, author, source) = {
  let lines = (rules, dotted(author, source)).filter(line => line != "")
  if lines != () { text(size: 0.85em, muted(plain(lines.join("\n")))) }
}

// The height of the tallest of these texts at this width, with its distance from the grid.
#let tallest(texts, width) = calc.max(0pt, ..texts.filter(it => it != none).map(it => {
  measure(block(width: width, within(width, it))).height + label-gap
}))

// The largest grid for which every card of a page, with its texts and code, fits its compartment.
#let fit-cards(cards, (room-x, room-y), largest-cell) = {
  let size = calc.max(..cards.map(card => card.size))
  let modules = calc.max(..cards.map(card => card.modules))
  let code = if modules > 0 { code-side(modules) } else { 0pt }
  let code-room = if modules > 0 { code + quiet-zone } else { 0pt }
  let beside = room-x - code-room >= calc.min(room-x, room-y - code-room - 2 * body-size)
  // Digits are of one width, so captions that differ only in their number are measured once.
  let any(number) = if number != none { "0" * number.len() }
  let captions = cards.map(card => caption(any(card.number), card.title, card.level)).dedup()
  let notes = cards.map(card => note(card.rules, card.author, card.source)).dedup()
  // A code under the grid moves out to the right rather than squeeze the note beside it.
  let least-note = calc.min(roomy-note, room-x - code-room, calc.max(..notes.map(it => measure(it).width)))

  let side = calc.min(size * largest-cell, room-y, room-x - if beside { code-room } else { 0pt })
  // A narrower grid wraps its texts, which leaves it less room again.
  while side >= size * smallest-cell {
    let note-width = if beside { side } else { side - code-room }
    if not beside and note-width < 0.75 * roomy-note { note-width = calc.max(note-width, least-note) }
    let above = tallest(captions, side)
    let below = calc.max(tallest(notes, note-width), if beside { 0pt } else { code-room })
    if above + side + below <= room-y + 0.01pt {
      return (
        side: side,
        width: note-width + code-room,
        above: above,
        below: below,
        code: code,
        beside: beside,
        note-width: note-width,
        largest-cell: largest-cell,
      )
    }
    side = calc.max(room-y - above - below, 0.9 * side)
  }
  let longest = cards.map(card => (card.title, card.author, card.source)).flatten().sorted(key: str.len).last()
  refuse(
    "there is no room for " + str(size) + "x" + str(size) + " grids and the text around them",
    "put fewer on a page, or choose larger paper or shorter titles",
    about: if longest.len() > 100 { ("title", longest) } else { () },
  )
}

#let place-card(card, x, y, fit) = {
  let at(dx, dy, body) = place(dx: x + dx, dy: y + fit.above + dy, body)
  let over = caption(card.number, card.title, card.level)
  let under = note(card.rules, card.author, card.source)
  if over != none {
    at(0pt, -fit.above, block(width: fit.side, height: fit.above - label-gap, align(bottom, within(fit.side, over))))
  }
  at(0pt, 0pt, sudoku(card.index, calc.min(fit.side, card.size * fit.largest-cell)))
  if under != none { at(0pt, fit.side + label-gap, block(width: fit.note-width, within(fit.note-width, under))) }
  if card.modules > 0 {
    let dy = if fit.beside { fit.side - fit.code } else { fit.side + quiet-zone }
    at(fit.width - fit.code, dy, qr(card.index, fit.code))
  }
}

// A page of `cards` under `head`, in the arrangement for `count`. Call it in a context.
#let cards-page(head, cards, count, largest-cell, number) = {
  let top = measure(block(width: width, head)).height + 0.8 * gutter
  let (room-x, room-y) = compartment(count, height - top)
  let fit = fit-cards(cards, (room-x, room-y), largest-cell)
  let (columns, rows) = arrangements.at(str(count))

  // Spare room goes between the cards, up to a point, and the rest around them.
  let card-x = fit.width
  let card-y = fit.above + fit.side + fit.below
  let step-x = calc.min(card-x + 2 * gutter, room-x + gutter + (room-x - card-x) / calc.max(1, columns - 1))
  let step-y = calc.min(card-y + 1.6 * gutter, room-y + 0.75 * gutter)
  let left = (width - (columns - 1) * step-x - card-x) / 2
  top += calc.min(1.2 * gutter, (height - top - (rows - 1) * step-y - card-y) / 3)

  page({
    place(block(width: width, head))
    for (index, card) in cards.enumerate() {
      let (column, row) = (calc.rem(index, columns), calc.quo(index, columns))
      place-card(card, left + column * step-x, top + row * step-y, fit)
    }
    if number != none { place(bottom + center, dy: 0.45 * margin.bottom, folio(number)) }
  })
}

// What a page says of itself is not said again beside each grid.
#let puzzle-page(cards, number) = {
  let (first, alone) = (cards.first(), per-page == 1)
  let heading = if title != "" { title } else if alone and first.title != "" { first.title } else { "Sudoku" }
  let byline = if author == "" and alone { first.author } else { author }
  let rules = if cards.all(card => card.rules == first.rules) { first.rules } else { "" }
  let unless(shown, words) = if words == shown { "" } else { words }
  let cards = cards.map(card => card + (
    title: unless(heading, card.title),
    author: unless(byline, card.author),
    rules: unless(rules, card.rules),
  ))
  let scan = cards.any(card => card.modules > 0)
  let head = {
    if name-line {
      v(0.8em)
      name-and-date
      v(2.2em)
    }
    masthead(heading, dotted(byline, date))
    if rules != "" or scan {
      v(1em)
      block(rules + if scan { " " + muted(words.scan-code) })
    }
  }
  cards-page(head, cards, per-page, 34mm * zoom, number)
}

// As many of the answers from `start` on as stay easy to read on a page, and no more than there are.
#let answers-per-page(cards, start, total) = {
  let readable(count) = {
    let size = calc.max(..cards.slice(start, calc.min(start + count, cards.len())).map(card => card.size))
    let (room-x, room-y) = compartment(count, height - 6 * body-size)
    calc.min(room-x, room-y - 2 * body-size) / size >= readable-answer-cell
  }
  let counts = (1, 2, 4, 6, 12).filter(count => count == 1 or readable(count))
  let enough = counts.find(count => count >= total)
  if enough == none { counts.last() } else { enough }
}

#let answer-page(cards, count, number) = {
  cards-page(masthead(words.answers, dotted(title, date), what: "title"), cards, count, 12mm * zoom, number)
}

// A long run comes in batches, so the inputs say where this one stands in it.
#{
  let (kind, cards, count, pages-before, is-whole) = sys.inputs
  let (pages, start) = ((), 0)
  while start < cards.len() {
    let on-page = if kind == "answers" { answers-per-page(cards, start, count) } else { per-page }
    pages.push((cards.slice(start, calc.min(start + on-page, cards.len())), on-page))
    start += on-page
  }
  for (index, (cards, on-page)) in pages.enumerate() {
    let number = if not is-whole or pages.len() > 1 { str(pages-before + index + 1) }
    context if kind == "answers" { answer-page(cards, on-page, number) } else { puzzle-page(cards, number) }
  }
}

// What the covers of all themes share. Places are measured from the top left corner of the trimmed
// sheet, so the bleed lies at negative places and past the page.
#import "common.typ": *
#import "cover-art.typ": colors, field, size

#let (title, subtitle, author, series, volume, blurb, tagline, language, wrap) = sys.inputs
#let (with-text, artwork) = (sys.inputs.text, sys.inputs.picture)
#let (width, height, spine, bleed, safe) = ("width", "height", "spine", "bleed", "safe").map(name => wrap.at(name) * 1pt)

#let (front-x, back-x) = (wrap.front-x * 1pt, wrap.back-x * 1pt)
// Where the front and the back start with their bleed.
#let (front-edge, back-edge) = (front-x, back-x).map(x => if x == 0pt { -bleed } else { x })
#let least-type = 7pt
// Type and spaces are given for a book of 6 by 9 inches, and scaled by this.
#let unit = calc.min(width / 6in, height / 8.2in) * 1pt
#let margin = calc.max(safe + 4pt, 38 * unit)
#let inner = width - 2 * margin

#let at(x, y, body) = place(dx: x, dy: y, body)
#let panel(x, y, width, height, fill) = at(x, y, rect(width: width, height: height, fill: fill))
#let tall(body) = if body == none { 0pt } else { measure(body).height }

#let strong-line(it) = text(weight: "bold", it)
#let capitals(it) = text(weight: "bold", tracking: 0.14em, upper(it))
#let display(it) = {
  set par(leading: 0.31em)
  let reach = if is-joined(title) { 0.32em } else { 0.12em }
  pad(top: reach, bottom: reach, titling(text(weight: "bold", tracking: if sys.inputs.theme == "classic" { -0.022em } else { 0em }, it)))
}

// A text at most `lines` lines of `largest` high, or nothing if it is empty.
#let sized(words, what, width, lines, largest, style: it => it) = if words != "" {
  let largest = calc.max(largest, least-type)
  fitted(words, width, 1.4 * lines * largest, largest, least-type, style: style, what: what)
}

// These blocks one under another, each after its gap. Missing ones leave no gap.
#let pile(..parts) = {
  set align(right) if is-rtl(title)
  let parts = parts.pos().filter(((gap, body)) => body != none)
  if parts != () { stack(..parts.flatten().slice(1)) }
}

// The volume in one piece.
#let volume-words = volume.replace(" ", "\u{a0}")

#let series-line(width) = {
  let words = (series, if sys.inputs.theme == "classic" { volume } else { volume-words }, sys.inputs.large-print).filter(part => part != "").join("  ·  ", default: "")
  let lines = if words.clusters().len() > 60 { 2.6 } else { 1.6 }
  sized(words, "series", width, lines, 11 * unit, style: it => text(fill: colors.accent, capitals(it)))
}

// The series, title and subtitle, with the title as large as `room` allows.
#let heading-block(width, room) = {
  let over = series-line(width)
  let under = sized(subtitle, "subtitle", width, 2, 18 * unit, style: it => {
    set par(leading: 0.55em)
    it
  })
  let (gap-over, gap-under) = (11 * unit, 15 * unit)
  if over != none { room -= tall(over) + gap-over }
  if under != none { room -= tall(under) + gap-under }
  let name = fitted(title, width, room, 104 * unit, 12pt, style: display, what: "title")
  pile((0pt, over), (gap-over, name), (gap-under, under))
}

#let author-lines = if author.clusters().len() > 40 or author.contains("\n") { 1.7 } else { 1 }
#let author-line(width) = sized(author, "author", width, author-lines, 14 * unit, style: it => aligned-as(title, capitals(it)))

// The tagline on a bright ribbon.
#let ribbon(width) = if tagline != "" {
  let style(it) = text(fill: colors.ground, strong-line(it))
  let words = text(size: 14.5 * unit, style(tagline))
  let (natural, pad) = (measure(words).width, 10 * unit)
  if natural > width - 2 * pad { words = sized(tagline, "tagline", width - 2 * pad, 1, 14.5 * unit, style: style) }
  block(fill: colors.accent, inset: (x: pad, y: 0.85 * pad), words)
}

#let is-wide = width > 1.08 * height

// `body` over all of the front or the back, from that `edge`, and cut off at the spine.
#let backdrop(edge, body) = at(edge, -bleed, block(width: width + bleed, height: height + 2 * bleed, clip: true, body))

// The room for the words of a front, from its corner, and the middle and the side of the room for
// its picture. The words take this `share` of the height above a `foot`, or half of a wide book.
#let zones(share, foot) = {
  let room = height - 2 * margin - foot
  let (words, picture) = if is-wide { ((0.5 * inner, room), (0.46 * inner, room)) } else { ((inner, share * room), (inner, (1 - share) * room)) }
  (
    width: words.first(),
    height: words.last(),
    x: front-x + width - margin - picture.first() / 2,
    y: margin + room - picture.last() / 2,
    side: calc.min(..picture),
  )
}

#let around(x, y, body) = context {
  let (width, height) = measure(body)
  at(x - width / 2, y - height / 2, body)
}

// A puzzle of the book on a card of this side. There is none if its digits would be too small.
#let card(index, side, pad: 0.04, ..style) = if with-text and side * (1 - 2 * pad) >= size * 11.5pt {
  block(fill: white, inset: pad * side, ..style, sudoku(index, side * (1 - 2 * pad)))
}

// On a picture, text stands on plain panels, so that it can be read whatever lies behind.
#let wide-panels = context {
  let words = heading-block(inner, 0.19 * height)
  let depth = margin + tall(words) + 26 * unit
  panel(front-edge, -bleed, width + bleed, bleed + depth, colors.ground)
  at(front-x + margin, margin, words)
  let (band, name) = (ribbon(inner), author-line(inner))
  let floor = height - margin
  if name != none {
    floor -= tall(name) + 20 * unit
    panel(front-edge, floor, width + bleed, height + bleed - floor, colors.ground)
    at(front-x + margin, floor + 20 * unit, name)
    floor -= 16 * unit
  }
  if band != none { at(front-x + margin, floor - tall(band), band) }
}

// The same texts on a panel that is no larger than they are, and a ribbon.
#let small-panel = context {
  let (pad, widest) = (13 * unit, inner - 26 * unit)
  let natural = measure(text(size: 44 * unit, display(title))).width
  let column = calc.max(0.5 * inner, calc.min(natural + 1pt, widest))
  let words = pile(
    (0pt, series-line(column)),
    (6 * unit, fitted(title, column, (if natural < 1.6 * widest { 0.075 } else { 0.12 }) * height, 44 * unit, 12pt, style: display, what: "title")),
    (7 * unit, sized(subtitle, "subtitle", column, 1.8, 12 * unit)),
    (11 * unit, sized(author, "author", column, author-lines, 10 * unit, style: capitals)),
  )
  at(front-x + margin, margin, block(fill: colors.ground, inset: pad, words))
  let band = ribbon(widest)
  if band != none { at(front-x + margin, height - margin - tall(band), band) }
}

#let (barcode-width, barcode-height) = wrap.barcode.map(length => length * 1pt)
#let (barcode-x, barcode-y) = wrap.barcode-at.map(length => length * 1pt)

#let prose(it) = {
  set par(leading: 0.78em, spacing: 1.7em)
  it
}

// The title and the blurb, in at most `room`.
#let back-words(width, room) = {
  let name = if with-text { sized(title, "title", width, 1.6, 21 * unit, style: display) }
  let facts = if with-text { sized(tagline, "tagline", width, 1.6, 10 * unit, style: it => text(fill: colors.accent, capitals(it))) }
  let head = pile((0pt, name), (12 * unit, facts))
  let gap = 24 * unit
  let body = if blurb != "" {
    fitted(blurb, width, room - tall(head) - gap, 12 * unit, least-type, style: prose, what: "blurb")
  }
  pile((0pt, head), (gap, body))
}

// The author, in the room beside the barcode.
#let back-author = context {
  let (from, to) = if back-x == 0pt { (margin, barcode-x - 16 * unit) } else { (barcode-x + barcode-width + 16 * unit, back-x + width - margin) }
  let name = if with-text { sized(author, "author", calc.max(to - from, 40pt), 3, 10 * unit, style: capitals) }
  if name != none { at(from, height - margin - tall(name) + 4pt, name) }
}

// The words of the back, and in the room that they leave a second puzzle, to try in the shop.
#let plain-back(alignment, ..style) = context {
  let (top, floor, column) = (margin + 22 * unit, barcode-y - 32 * unit, calc.min(inner - 30 * unit, 400 * unit))
  let over = if with-text { series-line(column) }
  let words = align(alignment, stack(..if over != none { (over, 14 * unit) }, back-words(column, floor - top - tall(over) - 14 * unit)))
  let side = calc.min(floor - top - tall(words) - 26 * unit, 0.66 * inner)
  let puzzle = if sys.inputs.has-second { card(1, side, ..style) }
  let whole = block(width: column, align(alignment, stack(words, ..if puzzle != none { (26 * unit, puzzle) })))
  at(back-x + (width - column) / 2, top + 0.4 * (floor - top - tall(whole)), whole)
  back-author
}

#let back-panel = context if blurb != "" {
  let pad = 20 * unit
  let words = back-words(inner - 2 * pad, barcode-y - margin - 3 * pad)
  at(back-x + margin, margin, block(fill: colors.ground, inset: pad, words))
}

// The title and author along the spine, as large as the printer's clearance allows.
#let spine-text = context {
  let (length, room) = (height - 2 * margin, spine - 2 * wrap.spine-text * 1pt)
  let number = sys.inputs.volume-number
  let mark = if number != none { str(number) } else { volume }
  let one-line(words) = words.split("\n").map(str.trim).filter(line => line != "").join(" ", default: "")
  let line-of(size, dress, name, author, mark, gap) = text(size: size, top-edge: "bounds", bottom-edge: "bounds", box({
    titling(text(weight: "bold", dress(one-line(name))))
    if author != "" { gap + text(size: calc.max(least-type, 0.8 * size), dress(one-line(author))) }
    if mark != "" { h(1.5em) + text(weight: "bold", fill: colors.accent, dress(mark)) }
  }))

  // From the fullest wording to the shortest; capitals have no tails, and so fit a thinner spine.
  let wordings = (
    (if series != "" and not title.contains(series.trim(regex("[\u{2066}-\u{2069}]"))) { series + "  ·  " + title } else { title }, author, mark),
    (title, author, mark),
    (title, "", mark),
  )
  let largest = calc.max(least-type, calc.min(room / 1.4, 22 * unit))
  let found = none
  for wording in wordings {
    for dress in (it => it, upper) {
      let natural = measure(line-of(largest, dress, ..wording, h(3em)))
      let size = largest * calc.min(1, 0.97 * length / natural.width)
      if found == none and size >= least-type and natural.height * (size / largest) <= room {
        found = line-of(size, dress, ..wording, h(3em + 0.97 * length - natural.width * (size / largest)))
      }
    }
  }
  if found == none {
    return caution("the spine is left blank: the title does not fit on it in 7 pt type", "add pages, or shorten the title")
  }
  // English spines read downwards; German, French and Spanish ones upwards.
  let turn = if language in ("de", "fr", "es", "it") { -90deg } else { 90deg }
  if artwork == "whole" { panel(width, -bleed, spine, height + 2 * bleed, colors.ground) }
  at(width, 0pt, block(width: spine, height: height, place(center + horizon, rotate(turn, reflow: true, found))))
}

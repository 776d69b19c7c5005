// The cover: back, spine and front on one page. Places are measured from the top left of the
// trimmed back, so the bleed lies at negative places and past the page.
#import "common.typ": *
#import "cover-art.typ": colors, field, mosaic, size

#let (title, subtitle, author, series, volume, blurb, tagline, language, wrap) = sys.inputs
#let (with-text, artwork) = (sys.inputs.text, sys.inputs.picture)
#let (width, height, spine, bleed, safe) = ("width", "height", "spine", "bleed", "safe").map(name => wrap.at(name) * 1pt)

#let front-x = width + spine
#let least-type = 7pt
// Type and spaces are given for a book of 6 by 9 inches, and scaled by this.
#let unit = calc.min(width / 6in, height / 8.2in) * 1pt
#let margin = calc.max(safe + 4pt, 38 * unit)
#let inner = width - 2 * margin

#set page(width: 2 * width + spine, height: height, bleed: bleed, margin: 0pt)
#set text(fill: colors.text, lang: language, dir: ltr, hyphenate: false)
#set block(spacing: 0pt)

#let at(x, y, body) = place(dx: x, dy: y, body)
#let panel(x, y, width, height, fill) = at(x, y, rect(width: width, height: height, fill: fill))
#let tall(body) = if body == none { 0pt } else { measure(body).height }

#let strong-line(it) = text(weight: "bold", it)
#let capitals(it) = text(weight: "bold", tracking: 0.14em, upper(it))
#let display(it) = {
  set par(leading: 0.31em)
  let reach = if is-joined(title) { 0.32em } else { 0.12em }
  pad(top: reach, bottom: reach, text(weight: "bold", tracking: -0.022em, it))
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

#let series-line(width) = {
  let words = (series, volume).filter(part => part != "").join("  ·  ", default: "")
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

// Where the mosaic lies, and the room for text: over it, or beside it on a wide book.
#let is-wide = width > 1.08 * height
#let wordiness = title.clusters().len() + (subtitle.clusters().len() + series.clusters().len()) / 4
#let share = calc.clamp(0.56 - wordiness / 400, 0.38, 0.54)
#let side = if is-wide { calc.min(height - 2 * margin, 0.5 * width) } else { calc.min(inner, share * height) }
#let step = side / size
#let mosaic-x = front-x + if is-wide { width - margin - side } else { margin }
#let mosaic-y = if is-wide { (height - side) / 2 } else { height - margin - side - if author != "" { 26 * author-lines * unit } else { 0pt } }

#let designed-front = context {
  if not is-wide {
    let columns = range(calc.floor((front-x - mosaic-x) / step), calc.ceil((front-x + width + bleed - mosaic-x) / step))
    at(front-x, mosaic-y, block(width: width + bleed, height: side, clip: true, {
      field(mosaic-x - front-x, 0pt, step, columns, range(size))
    }))
  }
  at(mosaic-x, mosaic-y, mosaic(side, symbols: with-text))
  if with-text {
    let column = if is-wide { inner - side - 24 * unit } else { inner }
    let (band, name) = (ribbon(column), author-line(column))
    let floor = if is-wide { height - margin - tall(name) - 30 * unit } else { mosaic-y - 22 * unit }
    let room = floor - margin - if band != none { tall(band) + 20 * unit } else { 0pt }
    let words = pile((0pt, heading-block(column, room)), (20 * unit, band))
    at(front-x + margin, margin + if is-wide { 0pt } else { (floor - margin - tall(words)) / 2 }, words)
    if name != none { at(front-x + margin, height - margin - tall(name) + if is-wide { 0pt } else { 4pt }, name) }
  }
}

// On a picture, text stands on plain panels, so that it can be read whatever lies behind.
#let front-panels = context {
  let words = heading-block(inner, 0.19 * height)
  let depth = margin + tall(words) + 26 * unit
  panel(front-x, -bleed, width + bleed, bleed + depth, colors.ground)
  at(front-x + margin, margin, words)
  let (band, name) = (ribbon(inner), author-line(inner))
  let floor = height - margin
  if name != none {
    floor -= tall(name) + 20 * unit
    panel(front-x, floor, width + bleed, height + bleed - floor, colors.ground)
    at(front-x + margin, floor + 20 * unit, name)
    floor -= 16 * unit
  }
  if band != none { at(front-x + margin, floor - tall(band), band) }
}

#let (barcode-width, barcode-height) = wrap.barcode.map(length => length * 1pt)
#let barcode-x = width - wrap.barcode-inset * 1pt - barcode-width
#let barcode-y = height - wrap.barcode-inset * 1pt - barcode-height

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

#let designed-back = context {
  let floor = barcode-y - 22 * unit
  let words = back-words(calc.min(inner, 400 * unit), floor - margin - 10 * unit)
  let top = margin + 10 * unit
  if words != none { at(margin, top, words) }

  // What room the words leave goes to the puzzle of the front, to try in the shop.
  top += tall(words) + 26 * unit
  let (card, pad) = (calc.min(floor - top, inner, if blurb == "" { 320 * unit } else { 250 * unit }), 9 * unit)
  let y = floor - card
  if card >= 60 * unit {
    let columns = range(calc.floor((-bleed - margin) / (card / 6)), calc.ceil((width - margin) / (card / 6)))
    at(-bleed, y, block(width: width + bleed, height: card, clip: true, field(margin + bleed, 0pt, card / 6, columns, range(6))))
  }
  if with-text and card >= size * 15pt + 2 * pad {
    panel(margin, y, card, card, white)
    at(margin + pad, y + pad, sudoku(0, card - 2 * pad))
  }
  let beside = barcode-x - margin - 16 * unit
  let name = if with-text { sized(author, "author", beside, 3, 10 * unit, style: capitals) }
  if name != none { at(margin, height - margin - tall(name) + 4pt, name) }
}

#let back-panel = context if blurb != "" {
  let pad = 20 * unit
  let words = back-words(inner - 2 * pad, barcode-y - margin - 3 * pad)
  at(margin, margin, block(fill: colors.ground, inset: pad, words))
}

// The title and author along the spine, as large as the printer's clearance allows.
#let spine-text = context {
  let (length, room) = (height - 2 * margin, spine - 2 * wrap.spine-text * 1pt)
  let number = sys.inputs.volume-number
  let mark = if number != none { str(number) } else { volume }
  let one-line(words) = words.split("\n").map(str.trim).filter(line => line != "").join(" ", default: "")
  let line-of(size, dress, name, author, mark, gap) = text(size: size, top-edge: "bounds", bottom-edge: "bounds", box({
    text(weight: "bold", dress(one-line(name)))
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

// The ground runs past the sheet, so that no rounding leaves a white hair at its edge.
#panel(-bleed - 1pt, -bleed - 1pt, front-x + width + 2 * bleed + 2pt, height + 2 * bleed + 2pt, colors.ground)
#if artwork == none {
  designed-front
} else {
  let left = if artwork == "whole" { -bleed } else { front-x }
  at(left, -bleed, picture(0, width: front-x + width + bleed - left, height: height + 2 * bleed, fit: "cover"))
  if with-text { front-panels }
}
#if artwork != "whole" { designed-back } else if with-text { back-panel }
#if with-text and wrap.spine-text != none { spine-text }
#panel(barcode-x, barcode-y, barcode-width, barcode-height, white)

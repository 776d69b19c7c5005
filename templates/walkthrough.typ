// The steps of a solution: each picture with its explanation beside it.
#import "common.typ": *

#let (paper-width, paper-height) = sys.inputs.paper.map(points => points * 1pt)

// The design is drawn for A4. Other paper scales it, and its type a little less.
#let zoom = paper-width / 210mm
#let body-size = 10pt * (0.45 + 0.55 * zoom)
#let margin = (x: 17mm * zoom, top: 17mm * zoom, bottom: 19mm * zoom)
#let width = paper-width - 2 * margin.x
#let height = paper-height - margin.top - margin.bottom

#let muted(body) = text(fill: luma(30%), body)

// The parts that are not empty, with a dot between them.
#let dotted(..parts) = parts.pos().filter(part => part != "").join("  ·  ", default: "")

#let loose(body) = {
  set page(width: paper-width, height: paper-height, margin: margin)
  set text(size: body-size, number-type: "lining")
  set par(leading: 0.6em, spacing: 0.9em)
  set block(spacing: 0pt)
  show: directed
  body
}

// The title over a heavy rule. `aside` stands beside it if there is room, else under it. Call it in
// a context.
#let masthead(title, aside) = {
  let largest = 2.5 * body-size
  let bold(it) = text(weight: "bold", it)
  let parts = (text(size: largest, bold(title)), h(8mm) + h(1fr), muted(aside))
  let one-line = if is-rtl(title) { parts.rev() } else { parts }.join()
  let words = title + aside
  if words.len() < 500 and not words.contains("\n") and measure(one-line).width <= width {
    block(width: width, one-line)
  } else {
    let tight(it) = {
      set par(leading: 0.45em)
      bold(it)
    }
    fitted(title, width, 2 * largest, largest, body-size, style: tight, what: "title")
    if aside != "" {
      v(1.1em)
      fitted(aside, width, 4 * body-size, body-size, 0.8 * body-size, style: muted, what: "author")
    }
  }
  v(if is-joined(title) { 1.4em } else { 1em })
  line(length: width, stroke: 0.15 * body-size)
}

#let folio(number) = text(size: 0.9em, muted(lining(number)))

#show: loose

#let (title, author, date, size, steps, pointers, insets) = sys.inputs
#set page(footer: context align(center, folio(str(here().page()))), footer-descent: 0.35 * margin.bottom)

// Pencil marks must stay legible, so large grids take fewer to a page.
#let rows = if size <= 4 { 4 } else if size <= 9 { 3 } else if size <= 12 { 2 } else { 1 }
#let rows = if rows > 1 and zoom < 0.8 { rows - 1 } else { rows }
#let gap = 6mm * zoom

// The letter that ties a paragraph to its cell.
#let tag(index) = box(width: 1.15em, height: 1.15em, radius: 1em, fill: black, baseline: 0.2em, {
  align(center + horizon, text(size: 0.8em, fill: white, weight: "bold", top-edge: "x-height", numbering("a", index + 1)))
})

// A picture with the numbers of its rows and columns, and a letter at each cell that is pointed at.
#let ruled(index, whole) = block(width: whole, height: whole, breakable: false, {
  let band = 1.5 * body-size
  let side = whole - band
  let (left, top) = insets.map(share => band + share * side)
  let cell = (side - 2 * (left - band)) / size
  let name(x, y, width, height, words) = place(dx: x, dy: y, block(width: width, height: height, {
    align(center + horizon, text(size: calc.min(0.75 * body-size, 0.45 * cell), muted(words)))
  }))
  place(dx: band, dy: band, sudoku(index, side))
  for line in range(size) {
    name(left + line * cell, 0pt, cell, band, "c" + str(line + 1))
    name(0pt, top + line * cell, 0.95 * band, cell, "r" + str(line + 1))
  }
  set text(size: calc.min(0.9 * body-size, 0.36 * cell))
  for (at, (row, column)) in pointers.at(index, default: ()).enumerate() {
    place(dx: left + column * cell - 0.35em, dy: top + row * cell - 0.35em, tag(at))
  }
})

#let explanation(index, lines) = {
  if lines.len() > 1 {
    block(below: 1em, text(size: 1.2em, weight: "bold", lines.remove(0)))
  }
  if pointers.at(index, default: ()) == () { lines.map(par).join() } else {
    grid(columns: (1.7em, 1fr), row-gutter: 0.9em, ..lines.enumerate().map(((at, line)) => (move(dy: -0.2em, tag(at)), line)).flatten())
  }
}

#context {
  let head = block(masthead(if title == "" { "Sudoku" } else { title }, dotted(author, date)))
  let room = (height - measure(head).height) / rows - gap - 0.1pt
  head
  for (index, lines) in steps.enumerate() {
    v(gap, weak: true)
    if rows > 1 {
      let side = calc.min(room, 0.64 * width)
      grid(columns: (side, 1fr), column-gutter: 1.3 * gap, ruled(index, side), pad(top: 1.5 * body-size + 1mm, explanation(index, lines)))
    } else {
      block(sticky: true, below: gap, ruled(index, calc.min(width, 0.8 * room)))
      explanation(index, lines)
    }
  }
}

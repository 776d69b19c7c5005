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

#let (title, author, date, size, steps) = sys.inputs
#set page(footer: context align(center, folio(str(here().page()))), footer-descent: 0.35 * margin.bottom)

// Pencil marks must stay legible, so large grids take fewer to a page.
#let rows = if size <= 4 { 4 } else if size <= 9 { 3 } else if size <= 12 { 2 } else { 1 }
#let rows = if rows > 1 and zoom < 0.8 { rows - 1 } else { rows }
#let gap = 6mm * zoom

#let explanation(lines) = {
  if lines.len() > 1 {
    block(below: 1em, text(size: 1.2em, weight: "bold", lines.remove(0)))
  }
  lines.map(par).join()
}

#context {
  let head = block(masthead(if title == "" { "Sudoku" } else { title }, dotted(author, date)))
  let room = (height - measure(head).height) / rows - gap - 0.1pt
  head
  for (index, lines) in steps.enumerate() {
    v(gap, weak: true)
    if rows > 1 {
      let side = calc.min(room, 0.64 * width)
      grid(columns: (side, 1fr), column-gutter: 1.3 * gap, sudoku(index, side), pad(top: 1mm, explanation(lines)))
    } else {
      block(sticky: true, below: gap, sudoku(index, calc.min(width, 0.8 * room)))
      explanation(lines)
    }
  }
}

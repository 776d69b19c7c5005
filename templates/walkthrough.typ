// The steps of a solution: each picture with its explanation beside it.
#import "loose.typ": *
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

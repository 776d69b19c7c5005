// A picture of one grid with its caption. The lines are broken and placed beforehand.
#import "common.typ": *

#let (width, height, margin, side, top) = ("width", "height", "margin", "side", "top").map(name => sys.inputs.plate.at(name) * 1pt)
#set page(width: width, height: height, margin: 0pt)
#set text(top-edge: "baseline", overhang: false)

#for line in sys.inputs.plate.lines {
  let at(size) = text(size: size, weight: if line.bold { "bold" } else { "regular" }, line.text.trim(at: end))
  context {
    // Shaping can make a line wider than the sum of its letters.
    let natural = calc.max(1pt, measure(at(line.size * 1pt)).width)
    let scale = calc.min(1, side / natural)
    let x = margin + if is-rtl(line.text) { side - scale * natural } else { 0pt }
    place(dx: x, dy: line.baseline * 1pt, box(width: 2 * width, at(scale * line.size * 1pt)))
  }
}
#if sys.inputs.has-grid { place(dx: margin, dy: top, sudoku(0, side)) }

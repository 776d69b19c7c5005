// A page for each clipping of a dated run. Its lines are broken and placed beforehand.

#import "common.typ": *

#set text(top-edge: "baseline", overhang: false, number-type: "lining", lang: sys.inputs.language, dir: ltr)
#show: plain-zeros

#let set-line(line) = {
  let (x, width) = line.room.map(points => points * 1pt)
  let at(scale) = text(size: scale * line.size * 1pt, weight: if line.bold { "bold" } else { "regular" }, line.text)
  // The box is wider than the room, so that typst never breaks the line again.
  let (edge, dx) = if line.is-flush-right or is-rtl(line.text) { (right, x - width) } else { (left, x) }
  let put(body) = place(dx: dx, dy: line.baseline * 1pt, block(width: 2 * width, align(edge, body)))
  if not line.is-heading { return put(at(1)) }
  // It was measured in the typeface of the text.
  context put(titling(at(calc.min(1, width / calc.max(1pt, measure(titling(at(1))).width)))))
}

#for clipping in sys.inputs.clippings {
  page(width: clipping.width * 1pt, height: clipping.height * 1pt, margin: 0pt, {
    for (corners, ink) in clipping.polygons {
      place(polygon(fill: luma(100% - ink * 1%), ..corners.map(((x, y)) => (x * 1pt, y * 1pt))))
    }
    clipping.lines.map(set-line).join()
    for (figure, (x, y), side) in clipping.grids { place(dx: x * 1pt, dy: y * 1pt, sudoku(figure, side * 1pt)) }
  })
}

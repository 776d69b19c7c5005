// The barcode of a cover, in the middle of its white area.
#let (area, module, isbn, digits, add-on, bars) = sys.inputs
#let unit = module * 1pt
#set page(width: area.first() * 1pt, height: area.last() * 1pt, margin: 0pt, fill: none)
#set text(size: calc.max(7pt, 9.5 * unit), top-edge: "cap-height")

// Text centred on so many modules from the first bar.
#let over(start, modules, y, body) = place(dx: (11 + start) * unit, dy: y * unit, box(width: modules * unit, align(center, box(body))))

#place(rect(width: 100%, height: 100%, fill: white))
#place(center + horizon, block(width: 165 * unit, height: 80 * unit, align(top + left, {
  over(-8, 111, 0, text(size: 7pt, "ISBN " + isbn))
  for (start, width) in bars {
    let is-guard = start < 3 or (45 <= start and start < 50) or start >= 92
    let (top, bottom) = if start > 95 { (21, 76) } else if is-guard { (11, 76) } else { (11, 71) }
    place(dx: (11 + start) * unit, dy: top * unit, rect(width: width * unit, height: (bottom - top) * unit, fill: black))
  }
  for (index, digit) in digits.enumerate() {
    over(if index == 0 { -8 } else if index < 7 { 7 * index - 4 } else { 7 * index + 1 }, 7, 72.5, str(digit))
  }
  for (index, digit) in add-on.enumerate() { over(106 + 9 * index, 7, 12, str(digit)) }
})))

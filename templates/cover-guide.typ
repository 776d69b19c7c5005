// A sheet of the cover's size, to lay under a design that is made in another program.
#let (wrap, pixels) = sys.inputs
#let (width, height, spine, bleed, safe) = ("width", "height", "spine", "bleed", "safe").map(name => wrap.at(name) * 1pt)
#let (barcode-width, barcode-height) = wrap.barcode.map(length => length * 1pt)
#let (front-x, back-x) = (wrap.front-x * 1pt, wrap.back-x * 1pt)

#let (bleed-color, margin-color, barcode-color) = (rgb("#f6c6c6"), rgb("#dcebf7"), rgb("#fff1a8"))
#let trim-line = 0.75pt + black
#let fold-line = (paint: rgb("#1f5fa8"), thickness: 0.75pt, dash: "dashed")

#set page(width: 2 * width + spine, height: height, bleed: bleed, margin: 0pt, fill: bleed-color)
#set text(size: calc.min(10pt, width / 40))

#let area(x, y, width, height, ..style, body: none) = place(dx: x, dy: y, block(
  width: width,
  height: height,
  ..style,
  align(center + horizon, body),
))

#let decimal(number, digits) = {
  let scaled = str(int(calc.round(number * calc.pow(10, digits))))
  scaled = "0" * calc.max(0, digits + 1 - scaled.len()) + scaled
  scaled.slice(0, -digits) + "." + scaled.slice(-digits)
}
#let inches(..lengths) = lengths.pos().map(length => decimal(length.inches(), 3)).join(" × ") + " in"
#let millimetres(..lengths) = lengths.pos().map(length => decimal(length.mm(), 1)).join(" × ") + " mm"
#let row(name, ..lengths) = (name, inches(..lengths), millimetres(..lengths))
#let heading(name) = block(below: 1.6em, text(size: 2em, weight: "bold", name))

#let measures = {
  heading[Front]
  table(
    columns: 3,
    align: left,
    stroke: (x: none, y: 0.5pt + luma(75%)),
    inset: 0.6em,
    ..row(strong[Whole sheet], 2 * (width + bleed) + spine, height + 2 * bleed),
    ..row([Trimmed page], width, height),
    ..row([Spine], spine),
    ..row([Bleed], bleed),
    ..row([Margin], safe),
    ..row([Barcode], barcode-width, barcode-height),
  )
  [At 300 dpi the sheet has #pixels.first() × #pixels.last() pixels. \ The spine is that of #wrap.pages pages.]
}

#let legend = {
  let swatch(fill) = rect(width: 2.2em, height: 1.3em, fill: fill, stroke: 0.5pt + luma(60%))
  heading[Back]
  grid(
    columns: 2,
    align: left + horizon,
    gutter: 1em,
    swatch(bleed-color), [Bleed: the background must fill it. It is cut off, or wrapped round the boards.],
    line(length: 2.2em, stroke: trim-line), [Trim: the edge of the book.],
    line(length: 2.2em, stroke: fold-line), [Folds of the spine.],
    swatch(margin-color), [Margin: keep text out of it.],
    swatch(white), if wrap.spine-text == none [Safe for text. This spine may have none.] else [Safe for text.],
    swatch(barcode-color), [The printer puts the barcode here.],
  )
}

#area(0pt, 0pt, 2 * width + spine, height, fill: margin-color, stroke: trim-line)
#area(back-x + safe, safe, width - 2 * safe, height - 2 * safe, fill: white, inset: (bottom: barcode-height / 2), body: legend)
#area(front-x + safe, safe, width - 2 * safe, height - 2 * safe, fill: white, body: measures)
#if wrap.spine-text != none and spine > 2 * wrap.spine-text * 1pt {
  let clearance = wrap.spine-text * 1pt
  area(width + clearance, safe, spine - 2 * clearance, height - 2 * safe, fill: white)
}
#area(
  ..wrap.barcode-at.map(length => length * 1pt),
  barcode-width,
  barcode-height,
  fill: barcode-color,
  body: [Barcode],
)
#for x in (width, width + spine) {
  place(dx: x, dy: -bleed, line(angle: 90deg, length: height + 2 * bleed, stroke: fold-line))
}

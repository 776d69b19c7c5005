// The page, heading and type that sheets and walkthroughs share.
#import "common.typ": *

#let paper = sys.inputs.paper
#let (paper-width, paper-height) = (
  a3: (297mm, 420mm),
  a4: (210mm, 297mm),
  a5: (148mm, 210mm),
  us-letter: (8.5in, 11in),
  us-legal: (8.5in, 14in),
).at(paper)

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

// The title over a heavy rule. `aside` stands beside it if there is room, else under it, and `what`
// names it. Call it in a context.
#let masthead(title, aside, what: "author") = {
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
      fitted(aside, width, 4 * body-size, body-size, 0.8 * body-size, style: muted, what: what)
    }
  }
  v(if title.contains(joined-script) { 1.4em } else { 1em })
  line(length: width, stroke: 0.15 * body-size)
}

#let folio(number) = text(size: 0.9em, muted(lining(number)))

// Loose sheets: a book's pages of grids, each under a heading whose room is worked out beforehand.
#import "style.typ": *
#import "grids.typ": above, answer-label, at, caption, grid-pages, level, name-line, number, puzzle-label, rules-line
#show: book-style

#let masthead(head) = context {
  let (width, aside) = (frame.body-width, head.aside.join("  ·  ", default: ""))
  let strong-tight(words) = {
    set par(leading: 0.45em)
    text(weight: "bold", words)
  }
  let title = if head.is-one-line {
    let one-line(scale) = {
      let parts = (bold(scale * sizes.heading, head.title), h(1em) + h(1fr), text(size: scale * sizes.small, aside))
      if is-rtl(head.title) { parts.rev() } else { parts }.join()
    }
    // Shaping can make a line wider than the sum of its letters.
    block(width: width, one-line(calc.min(1, 0.99 * width / measure(one-line(1)).width)))
  } else {
    fitted(head.title, width, head.title-height * 1pt, sizes.heading, sizes.small, style: strong-tight, what: "title")
  }
  at(0pt, 0pt, block(width: width, height: head.title-height * 1pt, align(bottom, title)))
  if head.aside-height > 0 {
    at(0pt, head.aside-top * 1pt, fitted(aside, width, head.aside-height * 1pt, sizes.small, 0.8 * sizes.small, what: head.what))
  }
  at(0pt, head.rule * 1pt, line(length: width, stroke: 1pt))
}

// A puzzle's own title stands where a book refers to the answer, and comes first.
#let titled-label(item, x, y, is-right-hand) = if item.reference == "" { puzzle-label(item, x, y, is-right-hand) } else {
  above(x, y, number(item, after: h(0.7em)) + text(weight: "bold", item.reference) + h(1fr) + level(item) + caption(item))
}

#grid-pages(
  if part.kind == "puzzles" { titled-label } else { answer-label },
  header: sheet => none,
  footer: sheet => if part.folios { running-foot(sheet.number) },
  above-all: sheet => {
    name-line()
    at(0pt, part.name-line * 1pt, block(width: frame.body-width, masthead(sheet.head)))
    rules-line((part.name-line + sheet.head.height) * 1pt)
  },
)

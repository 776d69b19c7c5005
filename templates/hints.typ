// The pages of `hints = "full"`: the hints, and the techniques that they name.

#import "style.typ": *

#let gap = 1.5 * sizes.small
#let gutter = 2.2 * sizes.small

// Two columns if each has room for its lines and for the widest grid.
#let column-count(items) = {
  let sides = items.filter(it => it.grid != none).map(it => it.grid.side * 1pt)
  if (frame.body-width - gutter) / 2 >= calc.max(17 * sizes.small, ..sides) { 2 } else { 1 }
}

// The title and the notes over all columns, then `entry(item, width)` for each item.
#let section(items, count, entry) = {
  set columns(gutter: gutter)
  flowing(columns: count, {
    let head = block(width: 100%, { page-title(part.title); part.notes.map(par).join() })
    if count == 1 { head } else { place(top, scope: "parent", float: true, clearance: 2 * sizes.body, head) }
    set text(size: sizes.small)
    set par(leading: 0.58em, spacing: 1.1em)
    // A number stays with its word, and a cell's candidates with each other.
    show regex("\b\p{L}{1,12} \d+|\([^()]{1,16}\)"): box
    for item in items { entry(item, (frame.body-width - (count - 1) * gutter) / count) }
  })
}

// A few words in bold, and a rule to the end of their line.
#let ruled(words, size) = block(sticky: true, above: 2.1em, below: 1.1em, {
  bold(size, fill: accent, words) + h(0.6em)
  box(width: 1fr, baseline: -0.36 * size, line(length: 100%, stroke: 0.75pt + accent))
})

#let caption(name) = emph(words.at(name)) + h(0.5em)

#let step(it) = strong(it.technique) + " " + it.text

// A grid with its words beside it. Where they would make a long, thin strip, it stands between
// the paragraphs that come `before` it and those `after`.
#let with-grid(item, width, before, after) = context {
  let side = item.side * 1pt
  let (shown, room) = (sudoku(item.figure, side), width - side - gap)
  let all = (before + after).map(par).join()
  if room >= 11 * sizes.small and measure(all, width: room).height <= 1.3 * side {
    block(breakable: false, above: 1.1em, grid(columns: (side, 1fr), column-gutter: gap, shown, all))
  } else {
    for paragraph in before { block(sticky: true, par(paragraph)) }
    block(spacing: 1.1em, shown)
    after.map(par).join()
  }
}

// Keeps an entry in one column, unless that could leave most of the one before it empty.
#let together(width, body) = context block(
  above: 2.1em,
  width: 100%,
  breakable: measure(body, width: width).height > 0.62 * frame.body-height,
  body,
)

#let hint(it, width) = together(width, {
  let key = if it.lead == "" { () } else { (it.lead,) } + it.steps.map(step)
  if key != () { key.at(0) = caption("hint-key") + key.at(0) }
  ruled(str(it.number), sizes.body)
  if it.start != "" { block(sticky: true, par(caption("hint-start") + it.start + if book.language == "ja" { "。" } else { "." })) }
  if it.grid == none { key.map(par).join() } else { with-grid(it.grid, width, (), key) }
})

#let technique(it, width) = together(width, {
  let example = if it.lead == "" { () } else { (it.lead,) } + (step(it.step),)
  example.at(0) = caption("full-example") + example.at(0)
  ruled(it.title, sizes.body)
  with-grid(it.grid, width, (it.text,), example)
})

#let parts = (
  full-hints: () => section(part.hints, column-count(part.hints), hint),
  techniques: () => section(part.techniques, 1, technique),
)

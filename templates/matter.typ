// The pages of an interior that are mostly text. Each may run on to further pages.

#import "style.typ": *

#let title-pages() = flowing(numbered: false, {
  set align(right) if is-rtl(book.title)
  theme.title-page()

  pagebreak()
  set text(size: sizes.small)
  v(1fr)
  let name = (strong(book.title), book.subtitle, book.series).filter(line => line != "")
  let paragraphs = (
    name.map(line => [#line]).join(linebreak()),
    plain(part.copyright),
    plain(part.notice),
    plain(words.promise),
    plain(book.publisher),
    if part.isbn != "" [ISBN #part.isbn],
  )
  block(width: calc.min(frame.body-width, 32 * sizes.small), paragraphs.filter(it => it != none).join(parbreak()))
})

// With a title it reads like a preface; without one, like a dedication or a plate.
#let own-page() = flowing(numbered: part.title != "", {
  let shown = if part.picture != none {
    block(width: 100%, spacing: 1.8em, align(center, picture(part.picture.index, width: part.picture.width * 1pt)))
  }
  if part.title != "" {
    page-title(part.title)
    shown
    plain(part.text)
  } else if part.text.len() > 400 {
    shown
    plain(part.text)
  } else {
    v(1fr)
    shown
    if part.text != "" { align(center, text(size: 1.15em, style: "italic", plain(part.text))) }
    v(if part.text == "" { 1fr } else { 2fr })
  }
})

#let contents() = flowing({
  page-title(part.title)
  // A month is a chapter without a number.
  let indent = if part.entries.all(it => it.number == none) and part.entries.any(it => it.note != "") { 0em } else if part.entries.len() > 12 { 2.4em } else { 2em }
  for entry in part.entries {
    let is-chapter = entry.number != none or entry.note != ""
    let row = grid(
      columns: (indent, 1fr),
      row-gutter: 0.75em,
      if entry.number != none { lining(str(entry.number), bold: true, fill: accent) },
      {
        // The last word shares its line with the page number.
        let room = frame.body-width - (indent + 2.7em).em * sizes.body
        within(room, text(weight: if is-chapter { "bold" } else { "regular" }, entry.title))
        h(0.5em) + box(width: 1fr, repeat(gap: 0.3em, justify: false)[.]) + sym.wj
        box(width: 2.2em, align(end, lining(str(entry.page))))
      },
      ..if is-chapter { (none, text(size: sizes.small, entry.note)) },
    )
    block(breakable: false, spacing: 1.1em + 7pt, link((page: entry.page, x: 0pt, y: 0pt), row))
  }
})

// A grid with its words beside it, or above it where the page is too narrow.
#let illustrated(item, words) = {
  let (side, gap) = (item.side * 1pt, 1.5 * sizes.body)
  let shown = sudoku(item.figure, side)
  if frame.body-width - side - gap >= 10 * sizes.body {
    block(breakable: false, spacing: 1.8em, grid(columns: (side, 1fr), column-gutter: gap, shown, words))
  } else {
    block(above: 1.8em, words)
    block(width: 100%, spacing: 1.4em, align(center, shown))
  }
}

#let how-to-play() = flowing({
  page-title(part.title)
  par(part.aim)
  par(words.logic)
  if part.example != none {
    illustrated(part.example, subheading(words.example) + par(part.example.text))
  }
  for variant in part.variants {
    illustrated(variant, subheading(variant.title) + par(variant.text))
  }
  block(breakable: part.levels.len() * 8 * sizes.body > 1.5 * frame.body-height, above: 2em, {
    subheading(words.levels)
    set text(size: sizes.small)
    let wide = frame.body-width > 24 * sizes.small
    let row(level) = (level-sign(level.rank), strong(level.title), grid.cell(colspan: if wide { 1 } else { 2 }, level.text))
    grid(
      columns: if wide { (auto, auto, 1fr) } else { (auto, 1fr) },
      column-gutter: (if level-sign(1) == none { 0pt } else { 1em }, 1em),
      row-gutter: 1em,
      ..part.levels.map(row).flatten().map(cell => [#cell]),
    )
  })
})

#let combinations() = {
  set columns(gutter: 2 * sizes.small)
  let count = if frame.body-width > 30 * sizes.small { 2 } else { 1 }
  let width = (frame.body-width - (count - 1) * 2 * sizes.small) / count
  flowing(columns: count, {
    place(top, scope: "parent", float: true, clearance: 1.5 * sizes.body, block(width: 100%, {
      page-title(part.title)
      par(part.note)
    }))
    for group in part.groups {
      let row(it) = (
        align(right, lining(str(it.sum), bold: true, fill: accent)),
        par(it.sets.map(one => lining(one, bold: it.sets.len() == 1)).join(h(0.75em, weak: true) + sym.zws)),
      ).map(cell => grid.cell(breakable: false, cell))
      set text(size: sizes.small)
      set par(leading: 0.5em, justify: false)
      let table = grid(
        columns: (1.3em, 1fr),
        column-gutter: 0.9em,
        row-gutter: 0.62em,
        grid.header(grid.cell(colspan: 2, inset: (bottom: 0.3em), subheading(group.title))),
        ..group.sums.map(row).flatten(),
      )
      // A group stays in one column if it can. If not, its heading is repeated.
      context block(above: 1.8em, breakable: measure(table, width: width).height > 0.85 * frame.body-height, table)
    }
  })
}

#let opener() = flowing(numbered: false, {
  set align(right) if is-rtl(part.title)
  theme.opener()
})

#let hints() = {
  let indent = part.number-width * 1pt + 0.7 * sizes.small
  set columns(gutter: 1.8 * sizes.small)
  flowing(columns: if frame.body-width > 34 * sizes.small { 2 } else { 1 }, {
    place(top, scope: "parent", float: true, clearance: 2 * sizes.body, block(width: 100%, {
      page-title(part.title)
      par(part.note)
    }))
    set text(size: sizes.small)
    set par(hanging-indent: indent, leading: 0.58em)
    let caption(name) = emph(words.at("hint-" + name)) + h(0.5em)
    let (start, key) = (caption("start"), caption("key"))
    for hint in part.hints {
      block(breakable: false, spacing: 1.4em, par({
        box(width: indent, bold(1em, fill: accent, str(hint.number)))
        if hint.start != "" { start + hint.start + if hint.key != "" { linebreak() } }
        if hint.key != "" { key + hint.key }
      }))
    }
  })
}

#let parts = (
  title: title-pages,
  page: own-page,
  contents: contents,
  how-to-play: how-to-play,
  combinations: combinations,
  opener: opener,
  hints: hints,
)

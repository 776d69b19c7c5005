// What all pages of an interior share: type, margins and running heads.

#import "measures.typ": *
#import "themes/" + book.style.theme + ".typ" as theme

#let book-style(body) = {
  set page(width: frame.width, height: frame.height, bleed: frame.bleed)
  set page(header-ascent: 0pt, footer-descent: 0pt)
  set text(size: sizes.body, lang: book.language, dir: ltr, top-edge: 0.72em, overhang: false)
  set par(leading: 0.72em, spacing: 1.3em)
  // A heading is only a bookmark; each page decides how its title looks.
  show heading: it => it.body
  show: plain-zeros
  show: directed
  body
}

// The margins around the body of the page with this number.
#let margins(number) = {
  let (left, right) = (frame.inside, frame.outside)
  if not is-right-hand(number) { (left, right) = (right, left) }
  (left: left, right: right, top: frame.top + frame.head, bottom: frame.bottom + frame.foot)
}

// The page number, with the book's title on the first page of an opening and `topic` on the second.
#let running-head(number, topic) = block(width: 100%, height: frame.head, align(top, {
  set text(size: sizes.small)
  if book.classroom {
    titling(bold(sizes.number, fill: accent, book.head)) + h(1fr) + text(size: sizes.body, topic)
    place(top, dy: sizes.number * 1.2, line(length: 100%, stroke: 1pt + accent))
  } else {
    // Where a reader looks something up, both pages say where they are.
    let is-guide = book.compact or book.head == "" or book.style.theme != "classic" and part.kind in ("answers", "hints", "full-hints")
    theme.running-head(number, if calc.even(number) and topic != none and not is-guide { book.head } else { topic })
  }
}))

// Loose sheets have their number at the foot.
#let running-foot(number) = if book.classroom {
  block(width: 100%, height: frame.foot, align(bottom + center, text(size: sizes.small, lining(str(number)))))
}

// Pages of text, as many as it takes. The first has its title, and so no words in its head.
#let flowing(body, numbered: true, ..options) = {
  let number() = here().page() + part.first - 1
  let (top, bottom) = margins(1)
  page(
    margin: (inside: frame.inside, outside: frame.outside, top: top, bottom: bottom),
    // Each part starts at typst's page 1, which is a right-hand page unless it is bound on the right.
    binding: if is-right-hand(part.first) { left } else { right },
    header: if numbered { context running-head(number(), if here().page() > 1 { part.head }) },
    footer: if numbered { context running-foot(number()) },
    ..options,
    {
      // A book that is translated into a right-to-left language has its pages of text mirrored.
      set text(dir: rtl) if is-rtl(words.logic)
      let columns = options.named().at("columns", default: 1)
      within((frame.body-width - (columns - 1) * 4 * sizes.small) / columns, body)
    },
  )
}

#let page-title(words) = block(width: 100%, sticky: true, below: 1.8 * sizes.body, theme.page-title(words))

#let subheading(words) = block(sticky: true, above: 2em, below: 0.9em, bold(sizes.body, fill: accent, words))

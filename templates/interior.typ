// The interior of a book. It is typeset once for each part, and `part.kind` says which.
// docs/templates.md describes the inputs.

#import "style.typ": *
#import "matter.typ": *
#import "grids.typ": *

#show: book-style

#let parts = (
  title: title-pages,
  page: own-page,
  contents: contents,
  how-to-play: how-to-play,
  opener: opener,
  puzzles: puzzle-pages,
  hints: hints,
  answers: answer-pages,
  blank: () => page[],
)

#parts.at(part.kind)()

// The interior of a book. It is typeset once for each part, and `part.kind` says which.
// docs/templates.md describes the inputs.

#import "style.typ": book-style, part

#show: book-style

#if part.kind == "blank" {
  page[]
} else if part.kind in ("puzzles", "answers", "tiles") {
  import "grids.typ": parts
  parts.at(part.kind)()
} else if part.kind in ("full-hints", "techniques") {
  import "hints.typ": parts
  parts.at(part.kind)()
} else {
  import "matter.typ": parts
  parts.at(part.kind)()
}

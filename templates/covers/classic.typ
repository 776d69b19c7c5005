// The classic cover: a mosaic of one of the book's puzzles. Every theme has a `front` and a `back`.
#import "../cover-parts.typ": *
#import "../cover-art.typ": mosaic

// Where the mosaic lies, and the room for text: over it, or beside it on a wide book.
#let wordiness = title.clusters().len() + (subtitle.clusters().len() + series.clusters().len()) / 4
#let share = calc.clamp(0.56 - wordiness / 400, 0.38, 0.54)
#let side = if is-wide { calc.min(height - 2 * margin, 0.5 * width) } else { calc.min(inner, share * height) }
#let step = side / size
#let mosaic-x = front-x + if is-wide { width - margin - side } else { margin }
#let mosaic-y = if is-wide { (height - side) / 2 } else { height - margin - side - if author != "" { 26 * author-lines * unit } else { 0pt } }

#let shows-grid = with-text and sys.inputs.is-variant

#let front = context {
  if not is-wide {
    let columns = range(calc.floor((front-edge - mosaic-x) / step), calc.ceil((front-edge + width + bleed - mosaic-x) / step))
    at(front-edge, mosaic-y, block(width: width + bleed, height: side, clip: true, {
      field(mosaic-x - front-edge, 0pt, step, columns, range(size))
    }))
  }
  if shows-grid {
    panel(mosaic-x, mosaic-y, side, side, white)
    at(mosaic-x + 0.035 * side, mosaic-y + 0.035 * side, sudoku(0, 0.93 * side))
  } else { at(mosaic-x, mosaic-y, mosaic(side, symbols: with-text)) }
  if with-text {
    let column = if is-wide { inner - side - 24 * unit } else { inner }
    let (band, name) = (ribbon(column), author-line(column))
    let floor = if is-wide { height - margin - tall(name) - 30 * unit } else { mosaic-y - 22 * unit }
    let room = floor - margin - if band != none { tall(band) + 20 * unit } else { 0pt }
    let words = pile((0pt, heading-block(column, room)), (20 * unit, band))
    at(front-x + margin, margin + if is-wide { 0pt } else { (floor - margin - tall(words)) / 2 }, words)
    if name != none { at(front-x + margin, height - margin - tall(name) + if is-wide { 0pt } else { 4pt }, name) }
  }
}

#let back = context {
  let floor = barcode-y - 22 * unit
  let words = back-words(calc.min(inner, 400 * unit), floor - margin - 10 * unit)
  let top = margin + 10 * unit
  if words != none { at(back-x + margin, top, words) }

  // What room the words leave goes to the puzzle of the front, to try in the shop.
  top += tall(words) + 26 * unit
  let (card, pad) = (calc.min(floor - top, inner, if blurb == "" { 320 * unit } else { 250 * unit }), 9 * unit)
  let y = floor - card
  if card >= 60 * unit {
    let columns = range(calc.floor((-bleed - margin) / (card / 6)), calc.ceil((back-edge - back-x + bleed + width - margin) / (card / 6)))
    at(back-edge, y, block(width: width + bleed, height: card, clip: true, field(back-x + margin - back-edge, 0pt, card / 6, columns, range(6))))
  }
  if with-text and not shows-grid and card >= size * 15pt + 2 * pad {
    panel(back-x + margin, y, card, card, white)
    at(back-x + margin + pad, y + pad, sudoku(0, card - 2 * pad))
  }
  back-author
}

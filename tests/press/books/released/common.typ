// What every template can use: `#import "common.typ": *`.

// An empty square that sudoku-press finds by its label and paints after layout.
#let slot(kind, index, side) = [#block(
    width: side,
    height: side,
    spacing: 0pt,
    breakable: false,
  )#label(kind + ":" + str(index))]

// The grid with this index among the figures. All of it, lines included, is inside the square.
#let sudoku(index, side) = slot("sudoku", index, side)

// The QR code with this index. A camera needs about 2 mm of blank paper around it.
#let qr(index, side) = slot("qr", index, side)

// The user's picture with this index. The other arguments are those of `image`.
#let picture(index, ..options) = image(sys.inputs.picture-files.at(index), ..options)

// Stops with a message for the user, and a line of advice.
#let refuse(message, advice) = assert(false, message: message + "\n" + advice)

// Warns the user, with a line of advice, and goes on. It must be put on a page.
#let caution(message, advice) = metadata((caution: message + "\n" + advice))

// A user's text, as typed: a new line is a line break, and an empty line starts a paragraph.
#let plain(words) = {
  let lines = words.trim().split("\n").map(line => line.trim())
  lines.split("").filter(lines => lines != ()).map(lines => lines.map(line => [#line]).join(linebreak())).join(parbreak())
}

// The stretches of a text that a line cannot break in. Some scripts break without spaces.
#let unbreakable(words) = {
  let spaced(word) = word.codepoints().all(character => character.to-unicode() < 0x0e00 or (
    character.to-unicode() >= 0x1e00 and character.to-unicode() < 0x2e80
  ))
  words.replace("-", "- ").split().filter(spaced).dedup()
}

// A user's text at the largest size, from `smallest` to `largest`, at which it fits `width` and
// `height` with no word broken. `style` dresses it, and `what` names it if it cannot fit.
// Call it in a context.
#let fitted(words, width, height, largest, smallest, style: it => it, what: "text") = {
  let at(size, words) = text(size: size, style(plain(words)))
  let too-long() = refuse("the " + what + " is too long to fit", "shorten it")
  // Measuring a text that has no hope of fitting could take minutes.
  if words.len() > 20 * (width / smallest) * (height / smallest) { too-long() }
  let whole = measure(at(largest, words))
  if whole.width <= width and whole.height <= height {
    return block(width: width, spacing: 0pt, at(largest, words))
  }

  let widest = calc.max(1pt, ..unbreakable(words).map(word => measure(at(largest, word)).width))
  let high = calc.min(largest, largest * (width / widest) * 0.995)
  // A word that is too long even in the smallest type may break anywhere.
  let must-break = high < smallest
  high = calc.max(high, smallest)
  let set-at(size) = block(width: width, spacing: 0pt, if must-break {
    show regex("[^ ]{12,}"): long => long.text.clusters().map(letter => [#letter]).join(h(0.01pt))
    at(size, words)
  } else {
    at(size, words)
  })
  let fits(size) = measure(set-at(size)).height <= height
  if fits(high) { return set-at(high) }
  if not fits(smallest) { too-long() }

  let low = smallest
  while high - low > low / 50 {
    let middle = (low + high) / 2
    if fits(middle) { low = middle } else { high = middle }
  }
  set-at(low)
}

// `fitted`, outside a context.
#let fit(..arguments) = context fitted(..arguments)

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

// The picture that stands for a digit, from 1, in the figure with this index.
#let symbol-of(index, digit, side) = slot("symbol-" + str(digit), index, side)

// `body` in the typeface of headings.
#let titling(body) = {
  let families = sys.inputs.typography.heading-families
  if families == none { body } else { text(font: families, body) }
}

// Atkinson Hyperlegible's zero has a slash, and in a page number is taken for an 8.
#let plain-zeros(body) = if sys.inputs.typography.digit-family != "Atkinson Hyperlegible" { body } else {
  show "0": set text(font: "Noto Sans")
  body
}

// The corners of a star in a square of this side. `waist` is how far out its notches are.
#let star-points(side, rays: 5, waist: 0.45) = range(2 * rays).map(index => {
  let (reach, turn) = (side / 2 * if calc.even(index) { 1 } else { waist }, index * 180deg / rays)
  (side / 2 + reach * calc.sin(turn), side / 2 - reach * calc.cos(turn))
})

// The user's picture with this index. The other arguments are those of `image`.
#let picture(index, ..options) = image(sys.inputs.picture-files.at(index), ..options)

// Stops with a message for the user, and a line of advice. `about` is the name and the words of a
// text at fault: the error is then shown where the user wrote them.
#let refuse(message, advice, about: ()) = assert(false, message: (message + "\n" + advice, ..about).join("\u{1e}"))

// Warns the user, with a line of advice, and goes on. It must be put on a page.
#let caution(message, advice) = metadata((caution: message + "\n" + advice))

// Digits as a grid has them: all of one height. Bold ones take the `fill` of their text.
#let lining(digits, bold: false, fill: black) = {
  let (digit-family, digit-stroke) = sys.inputs.typography
  set text(number-type: "lining")
  if not bold { return text(digits) }
  if digit-stroke == none { return text(font: digit-family, weight: "bold", fill: fill, digits) }
  text(font: digit-family, weight: "regular", fill: fill, stroke: (paint: fill, thickness: digit-stroke * 1em, join: "round"), digits)
}

// Whether a text of the inputs runs from right to left. Each such line comes in a Unicode isolate,
// which keeps it in order wherever it stands.
#let is-rtl(words) = words.trim().starts-with("\u{2067}")

// Puts `body` against the right edge if these words run from right to left.
#let aligned-as(words, body) = {
  set align(right) if is-rtl(words)
  body
}

// Whether a text has letters that join or stack. They cannot be spaced out, and need more room than
// Latin. Plain ASCII is spared the making of the pattern, which is slow.
#let is-joined(words) = words.len() > words.codepoints().len() and words.contains(regex("[\u{600}-\u{109f}\u{1780}-\u{18af}\u{fb50}-\u{fdff}\u{fe70}-\u{fefc}]"))

// A title over a rule, lifted if its script reaches far below the line.
#let lifted(words, body) = {
  set text(baseline: -0.2em) if is-joined(words)
  body
}

// A user's text, as typed: a new line is a line break, and an empty line starts a paragraph. Each
// paragraph runs in its own direction.
#let plain(words) = {
  let paragraph(lines) = {
    set text(tracking: 0pt, top-edge: 0.72em) if lines.any(is-joined)
    let backward = 2 * lines.filter(is-rtl).len() >= lines.len()
    set text(dir: if backward { rtl } else { ltr }) if sys.inputs.typography.has-rtl
    lines.map(line => if backward and not is-rtl(line) [#("\u{2066}" + line + "\u{2069}")] else [#line]).join(linebreak())
  }
  let lines = words.trim().split("\n").map(line => line.trim())
  lines.split("").filter(lines => lines != ()).map(paragraph).join(parbreak())
}

// Gives each paragraph of `body` the direction of its first words: `#show: directed`.
#let directed(body) = if not sys.inputs.typography.has-rtl { body } else {
  let words(it) = {
    if it.has("text") { it.text } else if it.has("children") { it.children.map(words).join(default: "") } else {
      let inside = it.at("child", default: it.at("body", default: none))
      if type(inside) == content { words(inside) } else { "" }
    }
  }
  show par: it => {
    let first = words(it.body).find(regex("[\u{2066}\u{2067}\\p{L}]"))
    set text(dir: if first == "\u{2067}" { rtl } else { ltr }) if first not in (none, "\u{2066}")
    it
  }
  body
}

#let with-plain-spaces(words) = words.replace("\u{a0}", " ").replace("\u{202f}", " ")

// Matches `least` or more characters that a line cannot break in, if it can after the `signs`.
#let stretch-of(least, signs: "-") = {
  let ideographs = "\u{2e80}-\u{d7ff}\u{f900}-\u{faff}\u{ff00}-\u{ffef}\u{20000}-\u{3ffff}"
  // Thai and its neighbours break between words, which only a dictionary knows. None is very long.
  let unspaced = "\u{e00}-\u{eff}\u{1000}-\u{109f}\u{1780}-\u{17ff}"
  let sign = "[" + signs + "]"
  let part = (sign + "+[0-9]", sign + "{2,}", " +[!?:;,.)\\]}»]", "[(\\[{«] +", "[^ \n\u{200b}" + ideographs + unspaced + signs + "]")
  let longest-word = if least <= 12 { "|[" + unspaced + "]{" + str(least) + ",12}" }
  regex("(?:" + part.join("|") + "){" + str(least) + ",}" + sign + "?" + longest-word)
}

// The stretches of a text that a line cannot break in.
#let unbreakable(words) = words.matches(stretch-of(1)).map(found => found.text).dedup()

// A stretch that is wider than `width`, with places to break: its spaces, or else anywhere.
// Call it in a context.
#let loosened(words, width) = {
  let anywhere(word) = if measure(word).width <= width { word } else { word.clusters().join("\u{200b}") }
  with-plain-spaces(words).split(" ").map(anywhere).join(" \u{200b}")
}

// Lets a word of `least` or more letters that is wider than `width` break: at its syllables if it
// has any, or else anywhere.
#let within(width, body, least: 12) = {
  show stretch-of(least, signs: "/-"): word => context {
    if measure(word).width <= width { return word }
    let hyphenated = text(hyphenate: true, word)
    let height(letters) = measure(block(width: 0pt, range(letters).map(_ => [x]).join(linebreak()))).height
    let has-syllables() = measure(block(width: 0pt, hyphenated)).height >= height(calc.ceil(word.text.clusters().len() / 6))
    let is-word = word.text.len() < 200 and not word.text.contains(regex("[0-9@_ \u{a0}\u{202f}]|\\.\\w"))
    if is-word and has-syllables() { hyphenated } else { loosened(word.text, width) }
  }
  body
}

// A user's text at the largest size, from `smallest` to `largest`, at which it fits `width` and
// `height` with no word broken. `style` dresses it, and `what` names it if it cannot fit.
// Call it in a context.
#let fitted(words, width, height, largest, smallest, style: it => it, what: "text") = {
  let at(size, words) = text(size: size, style({
    set par(leading: 0.72em) if is-joined(words)
    plain(words)
  }))
  let too-long() = refuse("the " + what + " is too long to fit", "shorten it", about: (what, words))
  // Measuring a text that has no hope of fitting could take minutes.
  if words.len() > 20 * (width / smallest) * (height / smallest) { too-long() }
  let whole = measure(at(largest, words))
  if whole.width <= width and whole.height <= height {
    return block(width: width, spacing: 0pt, at(largest, words))
  }

  let widest = calc.max(1pt, ..unbreakable(words).map(word => measure(at(largest, word)).width))
  let high = calc.min(largest, largest * (width / widest) * 0.995)
  // A stretch that is too long even in the smallest type must break.
  let must-break = high < smallest
  if must-break and words != with-plain-spaces(words) {
    return fitted(with-plain-spaces(words), width, height, largest, smallest, style: style, what: what)
  }
  high = calc.max(high, smallest)
  let set-at(size) = block(width: width, spacing: 0pt, if must-break {
    show stretch-of(2): long => context if measure(long).width <= width { long } else { loosened(long.text, width) }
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

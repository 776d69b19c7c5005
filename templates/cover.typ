// The cover: back, spine and front on one page. docs/covers.md describes the inputs.
#import "cover-parts.typ": *
#import "covers/" + sys.inputs.theme + ".typ": back, front

#set page(width: 2 * width + spine, height: height, bleed: bleed, margin: 0pt)
#set text(fill: colors.text, lang: language, dir: ltr, hyphenate: false)
#set block(spacing: 0pt)
#show: plain-zeros

// The ground runs past the sheet, so that no rounding leaves a white hair at its edge.
#panel(-bleed - 1pt, -bleed - 1pt, 2 * (width + bleed) + spine + 2pt, height + 2 * bleed + 2pt, colors.ground)
#if artwork == none {
  front
} else {
  let (left, span) = if artwork == "whole" { (-bleed, 2 * (width + bleed) + spine) } else { (front-edge, width + bleed) }
  at(left, -bleed, picture(0, width: span, height: height + 2 * bleed, fit: "cover"))
  if with-text { if sys.inputs.small-panel { small-panel } else { wide-panels } }
}
#if artwork != "whole" { back } else if with-text { back-panel }
#if with-text and wrap.spine-text != none { spine-text }
#if wrap.has-barcode { panel(barcode-x, barcode-y, barcode-width, barcode-height, white) }

"""Makes fonts/SudokuPictures.ttf: python make_font.py NotoEmoji_500Medium.ttf

It needs fonttools, skia-pathops and shapely. Each picture is a line drawing that fills the em, at its own
character. The areas of its two colours are glyphs from U+1FB00 on, in the order of the pictures.
"""

import math
import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, replayRecording
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps
from shapely import affinity
from shapely.geometry import Point, Polygon, box
from shapely.geometry.polygon import orient

Contour = list[tuple[str, tuple]]
Bounds = tuple[float, float, float, float]

EM = 1000
LINE = 52
FIRST_COLORING = 0x1FB00
ANIMALS, FRUIT = "🐱🐟🐰🐢🐷🐤🐶🐝🐸", "🍓🍌🍇🍐🍊🍉🍒🍍🍋"
# An enclosed area takes the second colour if its middle lies in these shares of the em.
SECOND: dict[str, Bounds] = {
    "🐢": (0.38, 0.45, 0.92, 1.0),
    "🐝": (0.4, 0.6, 1.0, 1.0),
    "🍒": (0.4, 0.7, 1.0, 1.0),
    "🍉": (0.0, 0.0, 1.0, 0.4),
}


# The area between the stalks is air.
BARE: dict[str, Bounds] = {"🍒": (0.3, 0.4, 0.8, 0.7)}


def around(count: int, *radii: float) -> Polygon:
    turns = (2 * math.pi * index / count for index in range(count))
    return Polygon((radius * math.sin(turn), radius * math.cos(turn)) for turn, radius in zip(turns, radii * count))


def disc(x: float, y: float, radius: float) -> Polygon:
    return Point(x, y).buffer(radius, 16)


def shapes() -> dict[str, tuple[Polygon, float]]:
    """Each with the share of the em that makes it look as large as the others."""
    lobe = disc(0.48, 0.4, 0.54).union(Point(0, -0.9)).union(Point(0, 0.3)).convex_hull
    return {
        "○": (disc(0, 0, 1), 0.9),
        "△": (around(3, 1), 0.98),
        "□": (box(0, 0, 1, 1), 0.8),
        "☆": (around(10, 1, 0.5), 1.0),
        "♡": (lobe.union(affinity.scale(lobe, -1, origin=(0, 0))), 0.92),
        "☾": (disc(0, 0, 1).difference(disc(0.65, 0.3, 0.85)), 0.92),
        "◇": (affinity.scale(around(4, 1), 0.72, 1), 1.0),
        "✚": (box(-1, -0.37, 1, 0.37).union(box(-0.37, -1, 0.37, 1)), 0.88),
        "💧": (disc(0, 0, 1).union(Point(0, 2)).convex_hull, 0.96),
    }


def traced(polygon: Polygon, is_hole: bool = False) -> Contour:
    ring = orient(polygon.simplify(0.5), 1 if is_hole else -1).exterior
    start, *rest = ((point,) for point in ring.coords[:-1])
    return [("moveTo", start), *(("lineTo", point) for point in rest), ("closePath", ())]


def drawn(shape: Polygon, share: float) -> list[list[Contour]]:
    left, bottom, right, top = shape.bounds
    scale = (share * EM - LINE) / max(right - left, top - bottom)
    shift = [EM / 2 - scale * (low + high) / 2 for low, high in ((left, right), (bottom, top))]
    middle = affinity.affine_transform(shape, [scale, 0, 0, scale, *shift])
    return [[traced(middle.buffer(LINE / 2, 6)), traced(middle.buffer(-LINE / 2, 6), True)], [traced(middle)], []]


def corners(contour: Contour) -> Polygon:
    return Polygon(point for _, points in contour for point in points if point)


def lies_in(contour: Contour, zone: Bounds | None) -> bool:
    return zone is not None and box(*(EM * share for share in zone)).contains(corners(contour).centroid)


def borrowed(source: TTFont, character: str) -> list[list[Contour]]:
    glyphs = source.getGlyphSet()
    glyph, bounds, pen = glyphs[source.getBestCmap()[ord(character)]], BoundsPen(glyphs), DecomposingRecordingPen(glyphs)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    scale = EM / max(right - left, top - bottom)
    glyph.draw(TransformPen(pen, (scale, 0, 0, scale, (EM - scale * (left + right)) / 2, (EM - scale * (bottom + top)) / 2)))
    contours: list[Contour] = [[]]
    for step in pen.value:
        contours[-1].append(step)
        if step[0] == "closePath":
            contours.append([])
    contours.pop()
    outward = max(map(corners, contours), key=lambda it: it.area).exterior.is_ccw
    holes = [it for it in contours if corners(it).exterior.is_ccw != outward]
    second = [it for it in holes if lies_in(it, SECOND.get(character))]
    first = [it for it in holes if it not in second and not lies_in(it, BARE.get(character))]
    # Colour runs under the lines, so that a press that is out of register leaves no white gap.
    spread = lambda contour: traced(corners(contour).buffer(0).buffer(LINE / 5, 3))
    return [contours, [spread(it) for it in first], [spread(it) for it in second]]


def main() -> None:
    source = TTFont(sys.argv[1])
    removeOverlaps(source, [source.getBestCmap()[ord(it)] for it in ANIMALS + FRUIT])
    pictures = {it: borrowed(source, it) for it in ANIMALS}
    pictures |= {it: drawn(*shape) for it, shape in shapes().items()}
    pictures |= {it: borrowed(source, it) for it in FRUIT}
    layers: dict[int, list[Contour]] = {}
    for index, (character, (lines, first, second)) in enumerate(pictures.items()):
        layers |= {ord(character): lines, FIRST_COLORING + 2 * index: first, FIRST_COLORING + 2 * index + 1: second}
    names = {code: f"u{code:X}" for code in layers}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for code, contours in layers.items():
        pen = TTGlyphPen(None)
        replayRecording([step for contour in contours for step in contour], pen)
        glyphs[names[code]] = pen.glyph()

    font = FontBuilder(EM)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (EM, glyph.xMin) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=EM, descent=0)
    font.setupNameTable(
        {
            "familyName": "Sudoku Pictures",
            "styleName": "Regular",
            "psName": "SudokuPictures",
            "copyright": "Animals and fruit from Noto Emoji, Copyright 2013 Google LLC",
            "licenseDescription": "SIL Open Font License, Version 1.1",
        }
    )
    font.setupOS2(fsType=0, sTypoAscender=EM, usWinAscent=EM, sCapHeight=EM)
    font.setupPost(keepGlyphNames=False)
    font.save(Path(__file__).parents[2] / "fonts" / "SudokuPictures.ttf")


main()

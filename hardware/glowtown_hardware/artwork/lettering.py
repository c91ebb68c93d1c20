"""Chooses a font that has every letter of a text, and measures and wraps it."""

import functools
from enum import Enum

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from glowtown_hardware.typefaces import BOLD_PRINT_FONT, ICON_FONT, PRINT_FONT, ROUND_FONT

CAP_HEIGHT = 0.71  # of the size, near enough, in each of the fonts


class Face(Enum):
    """Each is its fonts, best first. A whole text falls back, so no word mixes two styles."""

    ROUND = (ROUND_FONT, BOLD_PRINT_FONT)
    BOLD = (BOLD_PRINT_FONT,)
    PLAIN = (PRINT_FONT,)
    ICON = (ICON_FONT,)


@functools.cache
def _fonts(face: Face) -> list[TTFont]:
    for path in face.value:
        if path.stem not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(path.stem, str(path)))
    return [pdfmetrics.getFont(path.stem) for path in face.value]


def _missing(text: str, font: TTFont) -> list[str]:
    return [letter for letter in text if not font.face.charToGlyph.get(ord(letter))]


def unprintable(text: str) -> list[str]:
    """The letters that the fonts lack."""
    return _missing(text, _fonts(Face.BOLD)[0])


def typeset(text: str, face: Face) -> tuple[str, str]:
    """The text, with `?` for a letter that no font has, and the name of its font."""
    for font in _fonts(face):
        if not _missing(text, font):
            return text, font.fontName
    last = _fonts(face)[-1]
    return "".join("?" if _missing(letter, last) else letter for letter in text), last.fontName


def width(text: str, size: float, face: Face = Face.ROUND) -> float:
    return pdfmetrics.stringWidth(*typeset(text, face), size)


def fitted(text: str, size: float, room: float, face: Face = Face.ROUND) -> float:
    """The size, or the smaller one at which the text is `room` wide."""
    return min(size, room / max(width(text, 1, face), 0.01))


def wrap(text: str, size: float, room: float, face: Face = Face.PLAIN) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", size, face) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def two_lines(text: str, size: float, room: float, face: Face) -> list[str]:
    """One line if it fits, or else the most even split between words."""
    words = text.split()
    if len(words) < 2 or width(text, size, face) <= room:
        return [text]
    splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(splits, key=lambda lines: max(width(line, size, face) for line in lines))

"""Reading a PDF back as it would lie on the table."""

import re
from collections import defaultdict
from io import BytesIO
from itertools import combinations

import pdfplumber
from pdfminer.pdftypes import resolve1

MM = 72 / 25.4
SIZES = {"a4": (595.3, 841.9), "letter": (612, 792)}
NAMES = ("Zoë", "O'Brien", "Дима", '#panic("x")', "<b>")

# From saving the graphics state to restoring it, with no text or image between.
_DRAWING = re.compile(rb"(?<=\s)q\s[^qQ(<D]*\sQ(?=\s)")


def pages_of(pdf, drawings=False):
    """Drawings take most of the time to read, so they are left out unless asked for."""
    pages = pdfplumber.open(BytesIO(pdf)).pages
    for page in () if drawings else pages:
        for stream in map(resolve1, page.page_obj.contents):
            stream.data = _DRAWING.sub(b" ", stream.get_data())
    return pages


def size_of(page):
    return round(page.width, 1), round(page.height, 1)


def squeezed(text):
    """Lines break anywhere, so text is compared without its spaces."""
    return "".join(text.split()).replace("\u200b", "")


def spelled(chars):
    return squeezed("".join(char["text"] for char in chars))


def text_of(pages):
    return "".join(spelled(page.chars) for page in pages)


def inked(page):
    return [char for char in page.chars if squeezed(char["text"])]


def cells(page, across, down, width=None, height=None):
    """The characters in each cell of a grid in the middle of the page, with the cell's edges."""
    width, height = width or page.width / across, height or page.height / down
    left, top = (page.width - across * width) / 2, (page.height - down * height) / 2
    found, ink = {}, inked(page)
    for row in range(down):
        for column in range(across):
            x, y = left + column * width, top + row * height
            chars = [
                char
                for char in ink
                if x <= char["x0"] < x + width and y <= char["top"] < y + height
            ]
            found[row, column] = (chars, (x, y, x + width, y + height))
    return found


def assert_inside(chars, edges, margin):
    left, top, right, bottom = edges
    strays = [
        char
        for char in chars
        if char["x0"] < left + margin
        or char["x1"] > right - margin
        or char["top"] < top + margin
        or char["bottom"] > bottom - margin
    ]
    assert spelled(strays) == ""


def assert_no_overprint(page):
    """Text that outgrew its box would land on other text."""
    near = defaultdict(list)
    for char in inked(page):
        x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
        near[x // 6, y // 6].append((x, y, char["height"], char["text"]))
    clashes = [
        one[3] + other[3]
        for chars in near.values()
        for one, other in combinations(chars, 2)
        if abs(one[0] - other[0]) < one[2] * 0.12 and abs(one[1] - other[1]) < one[2] * 0.4
    ]
    assert clashes == []

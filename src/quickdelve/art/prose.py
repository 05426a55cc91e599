"""A narrator's Markdown, read so that it is safe to show and no larger than it looks."""

from itertools import accumulate
from typing import Final

from markdown_it import MarkdownIt
from markdown_it.token import Token

# This preset escapes raw HTML and refuses script links. An image would load from the internet.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_PARAGRAPHS = MarkdownIt("zero").enable("newline")
_WITH_HTML = MarkdownIt("js-default", {"html": True}).disable("table")

_DEEPEST: Final = 90
_MOST_CELLS: Final = 50_000
_MOST_LINK_LETTERS: Final = 200_000


def note_html(text: str) -> str:
    return str(_MARKDOWN.renderer.render(note_tokens(text), _MARKDOWN.options, {}))


def note_tokens(text: str) -> list[Token]:
    """A note that would swell far past its own size is shown as it was typed."""
    if not _has_vast_table(text):
        tokens = _MARKDOWN.parse(text)
        every = _flat(tokens)
        links = sum(len(str(value)) for token in every for value in token.attrs.values())
        if _depth(every) <= _DEEPEST and links <= _MOST_LINK_LETTERS:
            return tokens
    return _PARAGRAPHS.parse(text)


def without_html(markdown: str) -> str:
    """For a file that another program will show, and that may obey tags.

    >>> without_html("`a<b` is *less*"), without_html("<b>bold</b>")
    ('`a<b` is *less*', '&lt;b>bold&lt;/b>')
    """
    every = _flat(_WITH_HTML.parse(markdown)) if "<" in markdown else []
    live = _depth(every) > _DEEPEST or any(token.type.startswith("html") for token in every)
    return markdown.replace("<", "&lt;") if live else markdown


def _has_vast_table(text: str) -> bool:
    """Each short row is filled out to the width of its heading."""
    lines = text.splitlines()
    return max((line.count("|") for line in lines), default=0) * len(lines) > _MOST_CELLS


def _flat(tokens: list[Token]) -> list[Token]:
    return [one for token in tokens for one in (token, *(token.children or ()))]


def _depth(tokens: list[Token]) -> int:
    return max(accumulate(token.nesting for token in tokens), default=0)

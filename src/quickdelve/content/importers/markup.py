"""Other programs' markup, down to its words."""

import html
import re
from functools import cache
from typing import Any

_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_UNSEEN = re.compile(r"(?is)<(script|style)\b[^<>]*>[^<]*</\1>")
_BREAK = re.compile(r"(?i)<br\s*/?>|</(p|li|div|h[1-6]|td)>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


def without_markdown(text: str) -> str:
    """
    >>> without_markdown("A **big** [[Bestiary/Toad|toad]]<br>&amp; a [rat](id:rat), *wet*")
    'A big toad & a rat, wet'
    """
    (line,) = _markdown().parseInline(_BREAK.sub(" ", _WIKI_LINK.sub(r"\1", text)))
    words = (
        "\n" if part.type.endswith("break") else part.content
        for part in line.children
        # A placeholder such as <name> is part of the words.
        if part.type != "html_inline" or not _is_styling(part.content)
    )
    return "".join(words).replace("\u200b", "").strip()


def without_html(text: str) -> str:
    words = _TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", text)))
    return " ".join(html.unescape(words).split())


def _is_styling(tag: str) -> bool:
    return bool(re.match(r"(?i)<!--|</?(a|b|i|u|s|p|em|strong|span|div|font|su[bp]|small)\b", tag))


@cache
def _markdown() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("strikethrough")

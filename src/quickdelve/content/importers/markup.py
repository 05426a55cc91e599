"""Other programs' markup, down to its words."""

import html
import re

_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(\*\*|__)([^*_]+)\1")
_UNSEEN = re.compile(r"(?is)<(script|style)\b[^<>]*>[^<]*</\1>")
_BREAK = re.compile(r"(?i)<br\s*/?>|</(p|li|div|h[1-6]|td)>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


def without_markdown(text: str) -> str:
    """
    >>> without_markdown("A **big** [[Bestiary/Toad|toad]]<br>and a [rat](id:rat)")
    'A big toad and a rat'
    """
    text = _WIKI_LINK.sub(r"\1", _MARKDOWN_LINK.sub(r"\1", text))
    return _BREAK.sub(" ", _EMPHASIS.sub(r"\2", text)).strip()


def without_html(text: str) -> str:
    words = _TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", text)))
    return " ".join(html.unescape(words).split())

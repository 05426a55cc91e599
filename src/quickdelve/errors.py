"""Errors that a user can cause or cure. Each message names the cause and the cure."""

from collections.abc import Iterable


class QuickdelveError(Exception):
    """Something was refused, and nothing was changed."""


class MalformedError(QuickdelveError):
    """The input cannot be read: a bad expression, file or field."""


class IllegalError(QuickdelveError):
    """The input can be read, but the rules do not allow it now."""


class NotFoundError(QuickdelveError):
    """No campaign, definition or table has that name."""


class StaleError(QuickdelveError):
    """The campaign moved on, in another tab or by a double click, before this move arrived."""


class StoreError(QuickdelveError):
    """The saves cannot be read or written."""


def hint(word: str, known: Iterable[str]) -> str:
    """What to say after an unknown word: the nearest known one, or a few to choose from.

    >>> hint("regen", ["rally", "regenerate"])
    'did you mean `regenerate`?'
    """
    from difflib import get_close_matches

    names = list(known)
    if close := get_close_matches(word.lower(), names, n=1):
        return f"did you mean `{close[0]}`?"
    if not names:
        return "there are none yet"
    return "choose from " + ", ".join(names[:12]) + (", …" if len(names) > 12 else "")

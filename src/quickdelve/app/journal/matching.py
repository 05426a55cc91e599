"""Finding one piece of writing in another, as a reader would."""

import re
import unicodedata

# A word, or an emoji. The story adds and drops punctuation around what was typed.
_WORD = re.compile(r"\w+|[^\w\s!-~“”‘’…—–]")
_ACCENT = re.compile("[\u0300-\u036f]")
# What a keyboard offers for signs that Unicode does not take apart.
_TYPED_AS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "’": "'"})
_KEPT_BY_A_CORRECTION = 2 / 3


def folded(text: str) -> str:
    """Without letter case or accents.

    >>> folded("Zoë’s Søren")
    "zoe's soren"
    """
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_TYPED_AS)


def word_for_word(text: str) -> str:
    """A form in which one text is `in` another only as whole words.

    >>> [word_for_word("Bo") in word_for_word(text) for text in ("A bottle", "Bo!")]
    [False, True]
    """
    return f" {' '.join(_WORD.findall(folded(text)))} "


def corrects(new: str, old: str) -> bool:
    """Whether `new` keeps most of `old`, so that nobody would miss the old wording."""
    before, after = word_for_word(old).split(), {*word_for_word(new).split()}
    kept = sum(word in after for word in before)
    return bool(new) and kept >= _KEPT_BY_A_CORRECTION * len(before)

"""Names and numbers as people write them."""

import re
import unicodedata
from collections.abc import Container, Iterable
from hashlib import sha256

_SAME_THING = (
    {"defense", "defence", "def"},
    {"armor", "armour"},
    {"attack", "atk"},
    {"hp", "hitpoints", "hitpoint", "health", "wounds", "wound", "hearts", "lives", "hits"},
    {"fight", "f"},
    {"save", "saves", "s"},
    {"specials", "special"},
    {"tags", "tag"},
    {"name", "monster", "monstername", "creature"},
    {"text", "description"},
    {"picture", "emoji"},
)
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "þ": "th"})
_PLURALS = {"sses": "ss", "ches": "ch", "ies": "y", "roes": "ro", "ss": "ss"}
_LONGEST_SLUG = 70


def squeezed(word: str) -> str:
    """Only the letters and digits, in lower case and of the usual width."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word).casefold()))


def meant(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is, in another letter case, spacing or spelling.

    >>> meant(" Hit Points", ["fight", "hp"])
    'hp'
    """
    by_letters = {squeezed(name): name for name in known}
    letters = squeezed(word)
    same = next((sorted(group) for group in _SAME_THING if letters in group), [])
    return next((by_letters[one] for one in (letters, *same) if one in by_letters), None)


def whole_number(text: str) -> int | None:
    """`+2`, `2.0`, `2,00` and `−1`, but not `1.000`, which is a thousand in much of the world."""
    typed = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text).strip().removeprefix("'"))
    found = re.fullmatch(r"([+-]?)\s*([0-9]{1,12})(?:[.,]0{1,2}|(?:[.,]0+)?[eE]\+?0+)?", typed)
    return int(found[1] + found[2]) if found else None


def slug(name: str) -> str:
    """An id for a name. A name with no Latin letters gets a digest.

    >>> slug("Zoë's Big_Toad")
    'zoes-big-toad'
    """
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    words = re.findall("[a-z0-9]+", re.sub("['’\u0300-\u036f]", "", letters))
    digest = sha256(name.encode(errors="replace")).hexdigest()[:8]
    return "-".join(words)[:_LONGEST_SLUG].strip("-") or f"x{digest}"


def unused(id: str, taken: Container[str]) -> str:
    """`id`, or else `id-2`, `id-3` and so on."""
    candidate, count = id, 1
    while candidate in taken:
        count += 1
        candidate = f"{id}-{count}"
    return candidate


def singular(plural: str) -> str:
    """
    >>> [singular(word) for word in ("classes", "abilities", "weapon_tags", "class")]
    ['class', 'ability', 'weapon tag', 'class']
    """
    word = re.sub("[_-]", " ", plural)
    for ending, replacement in _PLURALS.items():
        if word.endswith(ending):
            return word.removesuffix(ending) + replacement
    return word if word.endswith("us") else word.removesuffix("s")

"""Turn events into sentences, from templates in content.

`{actor}` is a name as it stands inside a sentence ("Brann", "the ogre"), and `{actor.a}` introduces
it ("an ogre"). `{actor.them}`, `{actor.their}` and `{actor.themself}` are pronouns. There is no
subject pronoun, so a verb never has to agree with one. A sentence's first letter is raised.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from quickdelve.content.definitions import Pronoun
from quickdelve.content.library import Library
from quickdelve.content.storytelling import Phrases

JUST_NAMED = "just-named"
"""The topic under which a narrator keeps those for whom the next line may use a pronoun."""

_PRONOUNS = {
    "she": {"them": "her", "their": "her", "themself": "herself"},
    "he": {"them": "him", "their": "his", "themself": "himself"},
    "they": {"them": "them", "their": "their", "themself": "themself"},
    "it": {"them": "it", "their": "its", "themself": "itself"},
}
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
_SENTENCE_START = re.compile(r"(^|[.!?]\s+|(^|\s)[“\"])$")


class Persona(NamedTuple):
    """Someone in a sentence. A `proper` name takes no article."""

    name: str
    proper: bool = True
    pronoun: Pronoun = "it"

    @property
    def the(self) -> str:
        return self.name if self.proper else f"the {self.name}"

    @property
    def a(self) -> str:
        return self.name if self.proper else with_article(self.name)


class Narrator:
    """Picks among a pack's phrases, and avoids those that it is told were used lately."""

    def __init__(self, library: Library, random: Random, lately: Iterable[str] = ()) -> None:
        self.library = library
        self.random = random
        self.lately = list(lately)

    def say(self, *ids: str, **roles: Persona | str | int) -> str:
        """A sentence from the first of these phrase ids that exists, or "" if none does."""
        phrases = next(filter(None, (self.library.find(Phrases, id) for id in ids)), None)
        if phrases is None:
            return ""
        marks = {f"{phrases.id}/{place}": line for place, line in enumerate(phrases.lines)}
        used = [mark for mark in self.lately if mark in marks]
        fresh = [mark for mark in marks if mark not in used]
        mark = self.random.choice(fresh) if fresh else used[0]
        self.lately = [*(other for other in self.lately if other != mark), mark]
        return fill(marks[mark], roles)

    def kept(self, topic: str) -> list[str]:
        """What is held in mind from move to move, along with the phrases that were used."""
        return [mark.partition("/")[2] for mark in self.lately if mark.startswith(f"{topic}/")]

    def keep(self, topic: str, things: Iterable[str] = ()) -> None:
        others = [mark for mark in self.lately if not mark.startswith(f"{topic}/")]
        self.lately = [*others, *(f"{topic}/{thing}" for thing in things)]


def fill(template: str, roles: Mapping[str, Persona | str | int]) -> str:
    """Put roles into a template. A slot with no role stays as it is, and names stay text.

    >>> fill("{foe} drops {foe.their} club.", {"foe": Persona("ogre", proper=False)})
    'The ogre drops its club.'
    """

    def word(slot: re.Match[str]) -> str:
        role, form = roles.get(slot[1]), slot[2]
        if role is None:
            return slot[0]
        if isinstance(role, Persona):
            text = {"a": role.a, "name": role.name, **_PRONOUNS[role.pronoun]}.get(form, role.the)
        else:
            text = number_word(role) if isinstance(role, int) else role
        return raised(text) if _SENTENCE_START.search(template[: slot.start()]) else text

    return _SLOT.sub(word, template)


def raised(text: str) -> str:
    """With a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def ordinal_word(number: int) -> str:
    """
    >>> [ordinal_word(number) for number in (2, 12, 22)]
    ['second', '12th', '22nd']
    """
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    suffix = "th" if 11 <= number <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def with_article(noun: str) -> str:
    """
    >>> with_article("ogre"), with_article("unicorn"), with_article("undead knight")
    ('an ogre', 'a unicorn', 'an undead knight')
    """
    vowel = re.match(r"(?!uni|use|eu|one\b)[aeiou]|hour|honest|honou?r|heir", noun, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {noun}"


def plural(noun: str) -> str:
    """
    >>> [plural(noun) for noun in ("werewolf", "mummy", "hero", "lizardfolk", "swarm of bats")]
    ['werewolves', 'mummies', 'heroes', 'lizardfolk', 'swarms of bats']
    """
    head, of, rest = noun.partition(" of ")
    for ending, many in (
        (r"(folk|fish|sheep|deer|dead)$", r"\1"),
        (r"(?<!hu)(?<!sha)man$", "men"),
        (r"ouse$", "ice"),
        (r"goose$", "geese"),
        (r"(l|ar|ie|ea)f$", r"\1ves"),
        (r"([^aeiou])y$", r"\1ies"),
        (r"(s|x|z|ch|sh|hero)$", r"\1es"),
    ):
        if re.search(ending, head):
            return re.sub(ending, many, head) + of + rest
    return f"{head}s{of}{rest}"


def listed(words: Sequence[str]) -> str:
    """
    >>> listed(["Ada", "Bo", "Cy"])
    'Ada, Bo and Cy'
    """
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def counted(crowd: Iterable[Persona]) -> str:
    """
    >>> counted([Persona("orc", False), Persona("orc", False), Persona("Grell")])
    'two orcs and Grell'
    """
    return listed(
        [
            who.a if count == 1 else f"{number_word(count)} {plural(who.name)}"
            for who, count in Counter(crowd).items()
        ]
    )

"""Who a hero is, apart from their numbers. None of it changes one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from quickdelve.story.beats import HeroMark


class Trait(NamedTuple):
    """`text` follows the hero's name: "wants to see the sea". The narrator's own has no `id`."""

    id: str = ""
    text: str = ""


class Character(NamedTuple):
    """`key` outlasts a change of name, and `bound_to` is another hero's.

    `outcome` is what became of the want, and `falls` counts the times that they have gone down.
    """

    key: str = ""
    want: Trait = Trait()
    flaw: Trait = Trait()
    bond: Trait = Trait()
    bound_to: str = ""
    outcome: Literal["", "met", "given-up"] = ""
    marks: tuple[HeroMark, ...] = ()
    falls: int = 0

    def marked(self, mark: HeroMark) -> "Character":
        others = (old for old in self.marks if old.name != mark.name)
        return self._replace(marks=(*others, mark))


@dataclass(frozen=True)
class Farewell:
    """A page about one hero, which follows the last chapter of a long story."""

    title: str
    picture: str
    text: str

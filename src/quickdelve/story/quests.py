"""Why the heroes go into a dungeon, and how it ends."""

from collections.abc import Sequence
from random import Random

from quickdelve.content.definitions import Model
from quickdelve.content.storytelling import Memory
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import Addition, Ending, Premise, Result
from quickdelve.story.names import full_name
from quickdelve.story.narration import Persona, fill, raised
from quickdelve.story.world import Lore

# How often an adventure starts from an open thread. The rest bring in new faces.
_RETURN_CHANCE = 0.8


class Quest(Model):
    """A premise as told for this campaign. `picked` is the narrator's ending for a result."""

    title: str
    text: str = ""
    place: str = ""
    endings: tuple[Ending, ...] = ()
    picked: tuple[Result, int] | None = None
    patron: Lore | None = None
    recalls: Lore | None = None
    rewritten: bool = False

    def ending_place(self, result: Result) -> int | None:
        """Which ending tells this result: the narrator's pick, or else the first that fits."""
        if self.picked and self.picked[0] == result:
            return self.picked[1]
        whens = [ending.when for ending in self.endings]
        fitting = (result, "won") if result == "costly" else (result,)
        return next((whens.index(when) for when in fitting if when in whens), None)

    def ending(self, result: Result | None) -> Ending | None:
        place = self.ending_place(result) if result else None
        return None if place is None else self.endings[place]

    def leaves(self, result: Result | None) -> Addition | None:
        """What to propose for the world. A costly victory leaves what a plain one would."""
        told = [self.ending(result)]
        told += [one for one in self.endings if one.when == "won" and result == "costly"]
        return next((ending.leaves for ending in told if ending and ending.leaves), None)

    def memories(self, result: Result) -> list[Lore]:
        """A patron who was served becomes a friend, and a failure stays open."""
        if result in ("won", "costly"):
            return [self.patron] if self.patron else []
        if not self.place:
            return []
        text = f"“{self.title}” is the quest that failed here."
        return [Lore.of(Memory(kind="quest", name=self.place, text=text, picture="🗺️"))]

    @property
    def words(self) -> str:
        return "\n\n".join([self.title, self.text, *(ending.text for ending in self.endings)])


def propose(
    premises: Sequence[Premise],
    place: str,
    heroes: Sequence[str],
    world: Sequence[Lore],
    seen: Seen,
    random: Random,
) -> Quest:
    """A premise not used before, which picks up an open thread of `world` more often than not."""
    # The narrator may have brought a captive back without a rescue.
    world = [lore for lore in world if lore.returns != "captive" or lore.name not in heroes]
    recalled = _thread(premises, world, seen, random)
    kind = recalled.returns if recalled else None
    premise = seen.freshest([[one for one in premises if one.recalls == kind]], _mark, random)
    patron = full_name(random, heroes)
    roles = {
        "place": Persona(place),
        "city": Persona(next((lore.name for lore in world if lore.kind == "city"), "the city")),
        "patron": patron,
        "hero": Persona(random.choice(heroes), pronoun="they"),
        "name": Persona(recalled.name if recalled else "", pronoun="they"),
    }
    title = raised(fill(premise.name, roles))
    about = f"{patron.name} {fill(premise.patron, roles)}. The heroes helped, in “{title}”."
    return Quest(
        title=title,
        text=fill(premise.text, roles),
        place=place,
        endings=tuple(_told(ending, roles) for ending in premise.endings),
        patron=Lore.of(Memory(kind="friend", name=patron.name, text=about))
        if premise.patron
        else None,
        recalls=recalled,
    )


def _thread(
    premises: Sequence[Premise], world: Sequence[Lore], seen: Seen, random: Random
) -> Lore | None:
    """The open thread to pick up: a captive or a foe sooner than an old friend, and late news."""
    unused = {premise.recalls for premise in premises if _mark(premise) not in seen.here}
    threads = [lore for lore in world if lore.returns and lore.returns in unused]
    # Better to tell of a rescue in old words than to leave a hero in a cell.
    rescues = any(premise.recalls == "captive" for premise in premises)
    if rescues and (captives := [lore for lore in world if lore.returns == "captive"]):
        return captives[0]
    if not threads or random.random() > _RETURN_CHANCE:
        return None
    weights = [age * (3 if lore.kind == "thread" else 1) for age, lore in enumerate(threads, 1)]
    return random.choices(threads, weights)[0]


def _told(ending: Ending, roles: dict[str, Persona]) -> Ending:
    leaves = ending.leaves and ending.leaves.but(
        name=fill(ending.leaves.name, roles)[:80], text=fill(ending.leaves.text, roles)
    )
    return ending.but(text=fill(ending.text, roles)[:2000], leaves=leaves)


def _mark(premise: Premise) -> str:
    return f"premise/{premise.id}"

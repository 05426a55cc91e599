"""Why the heroes go into a dungeon, and how it ends."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from pydantic import Field

from quickdelve.content.storytelling import Memory
from quickdelve.story.beats import Beats, most_specific
from quickdelve.story.freshness import Seen
from quickdelve.story.lorebook import Addition, Ending, Premise, Result
from quickdelve.story.names import full_name
from quickdelve.story.narration import Persona, raised
from quickdelve.story.slots import Roles, filled
from quickdelve.story.world import Lore

# How often an adventure starts from an open thread. The rest bring in new faces.
_RETURN_CHANCE = 0.8
_VICTORIES = ("won", "costly")


class Quest(Beats):
    """A premise as told for this campaign. `picked` is the narrator's ending for a result.

    `whim` settles between endings that fit equally well. `facts` are never saved: they are read
    from the game's state each time, so that the ending follows an undo or an override.
    """

    title: str
    text: str = ""
    place: str = ""
    endings: tuple[Ending, ...] = ()
    picked: tuple[Result, int] | None = None
    patron: Lore | None = None
    recalls: Lore | None = None
    rewritten: bool = False
    whim: int = 0
    city: str = ""
    in_saga: bool = False
    facts: frozenset[str] = Field(default=frozenset(), exclude=True)

    def concluded(self, facts: Collection[str], roles: Roles) -> "Quest":
        """With what happened, and the names that only the end can tell."""
        endings = tuple(filled(ending, roles) for ending in self.endings)
        return self.but(facts=frozenset(facts), endings=endings)

    def endings_for(self, result: Result) -> dict[int, Ending]:
        """By place, those that the narrator may pick: a victory is never told as a retreat."""
        alike = _VICTORIES if result in _VICTORIES else (result,)
        return {place: one for place, one in enumerate(self.endings) if one.when in alike}

    def ending_place(self, result: Result) -> int | None:
        """Which ending tells this result: the narrator's pick, or else the one that fits best."""
        if self.picked and self.picked[0] == result and self.picked[1] in self.endings_for(result):
            return self.picked[1]
        # If the narrator skipped the dilemma, any of its answers may be taken as given.
        answers = {answer.id for answer in self.answers}
        for facts in (self.facts, self.facts | (set() if answers & self.facts else answers)):
            for when in (result, "won") if result == "costly" else (result,):
                if best := most_specific((e for e in self.endings if e.when == when), facts):
                    return self.endings.index(best[self.whim % len(best)])
        return None

    def ending(self, result: Result | None) -> Ending | None:
        place = self.ending_place(result) if result else None
        return None if place is None else self.endings[place]

    def leaves(self, result: Result | None) -> Addition | None:
        """What to propose for the world. A costly victory leaves what a plain one would."""
        told = [self.ending(result), self.ending("won") if result == "costly" else None]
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


class Chosen(NamedTuple):
    """A premise, and the open thread that it picks up."""

    premise: Premise
    recalled: Lore | None = None


def propose(
    premises: Sequence[Premise],
    place: str,
    heroes: Sequence[str],
    world: Sequence[Lore],
    seen: Seen,
    random: Random,
    theme: str = "",
) -> Quest:
    """A quest for a dungeon that is settled already."""
    return told_for(choose(premises, world, seen, random, theme), place, heroes, world, random)


def choose(
    premises: Sequence[Premise],
    world: Sequence[Lore],
    seen: Seen,
    random: Random,
    theme: str = "",
) -> Chosen:
    """A premise not used before, which picks up an open thread of `world` more often than not."""
    premises = [one for one in premises if not one.lead]
    suited = [one for one in premises if not theme or not one.themes or theme in one.themes]
    recalled = _thread(suited, world, seen, random)
    kind = recalled.returns if recalled else None
    tiers = [[one for one in some if one.recalls == kind] for some in (suited, premises)]
    return Chosen(seen.freshest(tiers, _mark, random), recalled)


def told_for(
    chosen: Chosen, place: str, heroes: Sequence[str], world: Sequence[Lore], random: Random
) -> Quest:
    """The premise with this campaign's names in it."""
    premise, recalled = chosen
    patron = full_name(random, heroes)
    roles = {
        "place": Persona(place),
        "city": Persona(next((lore.name for lore in world if lore.kind == "city"), "the city")),
        "patron": patron,
        "name": Persona(recalled.name if recalled else "", pronoun="they"),
    }
    if premise.recalls == "foe" and not premise.opponent:
        premise = premise.but(opponent="{name}")
    told = filled(premise, roles)
    # The dilemma casts a hero of its own, when it comes.
    opening = filled(told.but(turn=None), {"hero": Persona(random.choice(heroes), pronoun="they")})
    title = raised(opening.name)
    about = f"{patron.name} {told.patron}. The heroes helped, in “{title}”."[:2000]
    beats = {field: getattr(opening, field) for field in Beats.model_fields}
    beats["turn"] = told.turn
    return Quest(
        **beats,
        title=title,
        text=opening.text,
        place=place,
        endings=opening.endings,
        patron=Lore.of(Memory(kind="friend", name=patron.name, text=about))
        if premise.patron
        else None,
        recalls=recalled,
        city=roles["city"].name,
        in_saga=bool(premise.lead),
        whim=random.randrange(12),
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


def _mark(premise: Premise) -> str:
    return f"premise/{premise.id}"

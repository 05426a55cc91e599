"""One whole adventure on the suggested tactics, with no story and no saves."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Final, NamedTuple

from quickdelve.content.library import Library
from quickdelve.content.storytelling import BaseScene
from quickdelve.engine import Choice, Ended, Roll, Stepped, Stock, Tactic
from quickdelve.engine.rules import Rules
from quickdelve.errors import NotFoundError
from quickdelve.games.registry import playtest_of
from quickdelve.kit.host import Host
from quickdelve.kit.playtest import Change, Deed, Step
from quickdelve.kit.setup import Recruit, Setup
from quickdelve.lab.luck import Luck
from quickdelve.lab.positions import rounds_begun

MOST_STEPS: Final = 20_000
"""An adventure that takes more steps than this is counted as unfinished."""


class Delve(NamedTuple):
    """How one adventure went. `state` is its last."""

    outcome: str
    rooms: int
    rounds: int
    rolls: int
    decisions: int
    state: Any
    steps: Sequence[Step[Any]]


def ready(host: Host[Any], setup: Setup) -> Setup:
    """A generated adventure for a named party, which is what a host begins with."""
    party = setup.party or tuple(Recruit(class_id=class_id) for class_id in host.usual_party)
    named = (one.but(name=one.name or f"Hero {place}") for place, one in enumerate(party, start=1))
    return setup.but(party=tuple(named), adventure=setup.adventure or "generated")


def begun(host: Host[Any], setup: Setup, library: Library, seed: str) -> Any:
    """The party at the door of the dungeon that `seed` stands for."""
    if not setup.theme and (themes := _themes(library)):
        setup = setup.but(theme=Luck(seed).pick(themes))
    return host.begin(setup, library, Random(seed), None)[0]


def played(
    host: Host[Any], state: Any, library: Library, seed: str, tactic: Tactic[Any] | None = None
) -> Delve:
    """With the same `seed`, any party meets the same rooms and the same luck in each."""
    luck = Luck(seed)
    seen: set[str] = set()

    def stock(state: Any, room: Stock) -> Any:
        random = luck.enter_room()
        tiers = host.candidates(state, room, library, random)
        for shunned in (seen, ()):
            for tier in tiers:
                usable = (one for one in tier if not (one.recalls or one.reserved))
                if scenes := {one.id: one for one in usable if one.id not in shunned}:
                    seen.add(id := luck.pick(scenes))
                    return host.furnish(state, scenes[id], library, random)
        raise NotFoundError("No scene suits one of these rooms; add one, or leave a pack out.")

    return played_out(host.game, (state, ()), tactic or host.suggest, luck, stock)


def played_out(
    rules: Rules[Any],
    start: Stepped[Any],
    tactic: Tactic[Any],
    luck: Luck,
    stock: Callable[[Any, Stock], Any] | None = None,
) -> Delve:
    """A fight or an adventure, from its first state to its last."""
    state, opening = start
    steps: list[Step[Any]] = []
    while type(prompt := rules.prompt(state)) is not Ended and len(steps) < MOST_STEPS:
        if type(prompt) is Roll:
            answer = luck.outcome(prompt)
        elif type(prompt) is Choice:
            answer = tactic(state, prompt)
        else:
            assert stock and type(prompt) is Stock
            answer = stock(state, prompt)
        after, events = rules.step(state, answer)
        steps.append(Step(state, prompt, events, after))
        state = after
    asked = Counter(type(step.prompt) for step in steps)
    rounds = rounds_begun(opening) + sum(rounds_begun(step.events) for step in steps)
    outcome = prompt.outcome if type(prompt) is Ended else "unfinished"
    return Delve(outcome, asked[Stock], rounds, asked[Roll], asked[Choice], state, steps)


def deeds_in(game: str, delve: Delve) -> Counter[tuple[str, Deed]]:
    """Who did what, by the hero's id."""
    counts_for = playtest_of(game).deeds
    deeds: Counter[tuple[str, Deed]] = Counter()
    for step in delve.steps:
        if type(step.prompt) is Roll:
            deeds[step.prompt.actor, "rolls"] += 1
        for hero, deed, amount in counts_for(step) if step.events else ():
            deeds[hero, deed] += amount
    return deeds


def measures(delve: Delve, deeds: Counter[tuple[str, Deed]]) -> Change:
    """What a ranking or a comparison looks for a change in."""
    toll, down = (
        sum(amount for (_, deed), amount in deeds.items() if deed == wanted)
        for wanted in ("taken", "down")
    )
    return Change(delve.outcome == "won", delve.rolls, toll, down)


@lru_cache(maxsize=8)
def _themes(library: Library) -> list[str]:
    usable = (scene for scene in library.all(BaseScene) if not scene.reserved)
    return sorted({scene.theme for scene in usable if scene.theme})

"""Heroes who start above level 1, as if they had taken every suggestion on the way up."""

from functools import lru_cache

from quickdelve.dungeon import rooms
from quickdelve.engine import Choice
from quickdelve.errors import MalformedError
from quickdelve.games.simple.rules.adventure import results, steps
from quickdelve.games.simple.rules.adventure.state import Adventure
from quickdelve.games.simple.rules.hero import Hero
from quickdelve.games.simple.rules.house_rules import HouseRules
from quickdelve.games.simple.schema.heroes import Talent
from quickdelve.games.simple.schema.traits import TOP_LEVEL
from quickdelve.games.simple.tactics import adventure

_LEVELS = {str(level): level for level in range(1, TOP_LEVEL + 1)}


@lru_cache(maxsize=64)
def seasoned(hero: Hero, level: str, talents: tuple[Talent, ...], house: HouseRules) -> Hero:
    if level not in _LEVELS:
        raise MalformedError(f"A hero's level is 1 to {TOP_LEVEL}, not `{level}`.")
    state = Adventure(house, (hero,), rooms.corridor(1), talents, outcome="won")
    while state.party[0].level < _LEVELS[level]:
        state, _ = results.gain_level(state, state.party[0])
        while isinstance(lesson := steps.prompt(state), Choice):
            state, _ = steps.step(state, adventure.suggested(state, lesson))
    return state.party[0]

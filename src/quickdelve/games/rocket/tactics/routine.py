"""Which suggestions have no real alternative, so that the browser need not stop for them."""

from quickdelve.engine import Choice, Option
from quickdelve.games.rocket.rules.abilities import mends, power_of
from quickdelve.games.rocket.rules.definitions import Spell
from quickdelve.games.rocket.rules.encounter import Encounter
from quickdelve.games.rocket.rules.state import Adventure
from quickdelve.games.rocket.tactics.adventure import last_fight, suggest

_IN_A_SCENE = ("fight", "trap")
_BETWEEN_SCENES = ("explore", "swap")


def is_routine(state: Adventure, choice: Choice) -> bool:
    """A door, a fate, a stunt, or spending what a later room might need is the narrator's call."""
    if choice.kind not in (*_IN_A_SCENE, *_BETWEEN_SCENES):
        return False
    option = suggest(state, choice)
    if option.verb in ("go", "leave", "dare"):
        return False
    return last_fight(state) or not _uses_something_up(state.now, option)


def _uses_something_up(scene: Encounter, option: Option) -> bool:
    """Raising a fallen friend is what a heal was kept for."""
    power = power_of(scene, option)
    if power is None or mends(power):
        return False
    if isinstance(power, Spell):
        return power.cost > scene.who(option.actor).mp
    return bool(power.uses) and power.per != "scene"

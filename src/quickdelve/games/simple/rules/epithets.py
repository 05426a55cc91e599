"""A monster has the numbers on its card, but for one epithet that shows in its name."""

from typing import Final, NamedTuple

from quickdelve.games.simple.schema.monsters import MOST, MOST_HEARTS_SHOWN, Epithet, Monster


class Change(NamedTuple):
    attack: int = 0
    defense: int = 0
    wounds: int = 0


EPITHETS: Final[dict[Epithet, Change]] = {
    "wounded": Change(attack=-1, wounds=-2),
    "plain": Change(),
    "veteran": Change(attack=1, wounds=1),
    "mighty": Change(attack=2, defense=1, wounds=2),
}
"""From the weakest to the strongest."""


def with_epithet(monster: Monster, epithet: Epithet) -> Monster:
    """It changes only the first of a boss's two rows of hearts."""
    if epithet == "plain":
        return monster
    change, phase = EPITHETS[epithet], monster.second_phase
    most_hearts = max(MOST_HEARTS_SHOWN, monster.wounds)
    return monster.but(
        attack=max(1, min(MOST, monster.attack + change.attack)),
        defense=min(MOST, monster.defense + change.defense),
        wounds=max(1, min(most_hearts, monster.wounds + change.wounds)),
        second_phase=phase and phase.but(wounds=phase.wounds or monster.wounds),
    )


def stepped(epithet: Epithet, steps: int) -> Epithet:
    """So many sorts stronger, or weaker. Epithets never add up."""
    order = list(EPITHETS)
    return order[max(0, min(len(order) - 1, order.index(epithet) + steps))]

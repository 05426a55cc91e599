"""Epithets: the one way in which a monster differs from its card."""

from typing import Final, Literal, NamedTuple, TypeAlias

from quickdelve.games.rocket.rules.fighters import Sheet

Epithet: TypeAlias = Literal["wounded", "veteran", "mighty"]


class Shift(NamedTuple):
    fight: int
    hp: int


EPITHETS: Final[dict[str, Shift]] = {
    "wounded": Shift(-1, -1),
    "veteran": Shift(1, 0),
    "mighty": Shift(1, 1),
}


def styled(foe: Sheet, epithet: Epithet) -> Sheet:
    """With this epithet in place of any other. A proper name stays whole, for the story's sake."""
    foe, shift = as_on_its_card(foe), EPITHETS[epithet]
    hp = max(1, foe.hp + shift.hp)
    return foe._replace(
        name=foe.name if foe.proper else f"{epithet} {foe.name}",
        rank=epithet,
        fight=foe.fight + shift.fight,
        hp=hp,
        card=(foe.name, foe.fight, foe.hp),
    )


def as_on_its_card(foe: Sheet) -> Sheet:
    if foe.card is None:
        return foe
    name, fight, hp = foe.card
    return foe._replace(name=name, fight=fight, hp=hp, rank="", card=None)

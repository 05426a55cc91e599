"""Ideas and soft spots, in words and pictures for a child."""

from typing import Final, NamedTuple

from quickdelve.games.simple.schema.monsters import Monster
from quickdelve.games.simple.schema.soft_spots import TOUCHED_BY, SoftSpot
from quickdelve.kit.views import Badge


class Wording(NamedTuple):
    """`deed` is a button's label, with a place for the monster's name."""

    picture: str
    deed: str
    clue: str = ""


IDEAS: Final = {
    "talk": Wording("💬", "Talk to {}"),
    "trick": Wording("🃏", "Trick {}"),
    "befriend": Wording("🤗", "Befriend {}"),
}
SOFT_SPOTS: Final[dict[SoftSpot, Wording]] = {
    "vain": Wording("🪞", "Talk: praise {}", "It loves to hear how splendid it is."),
    "sleepy": Wording("😴", "Talk: sing {} a lullaby", "It can hardly keep its eyes open."),
    "worried": Wording("😟", "Talk: calm {} down", "It is more scared than you are."),
    "greedy": Wording("🪙", "Trick: toss {} something shiny", "It chases anything shiny."),
    "curious": Wording("❓", "Trick: show {} a mystery", "It has to know what that is."),
    "ticklish": Wording("🪶", "Trick: tickle {}", "It is trying very hard not to giggle."),
    "hungry": Wording("🍪", "Befriend: share a snack with {}", "Its tummy is rumbling."),
    "lonely": Wording("🥺", "Befriend: keep {} company", "Nobody ever comes to visit."),
    "playful": Wording("⚽", "Befriend: play with {}", "It really wants a game."),
}


def soft_spot_badge(monster: Monster) -> Badge:
    """A clue, and not the answer: which idea fits is the child's to guess."""
    words = SOFT_SPOTS[monster.weakness]
    return Badge(words.picture, monster.weakness.title(), words.clue)


def wording_of(idea: str, monster: Monster) -> Wording:
    return SOFT_SPOTS[monster.weakness] if TOUCHED_BY[monster.weakness] == idea else IDEAS[idea]

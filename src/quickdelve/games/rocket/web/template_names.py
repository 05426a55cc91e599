"""What Rocket Dungeons' templates can work out for themselves."""

from typing import Final

from quickdelve.games.rocket.rules.epithets import EPITHETS
from quickdelve.games.rocket.rules.room import Feature
from quickdelve.games.rocket.rules.scenes import Twist
from quickdelve.games.rocket.rules.twist_kinds import MECHANICS
from quickdelve.games.rocket.schema import is_an_addition
from quickdelve.games.rocket.words.effects import twist_words
from quickdelve.games.rocket.words.rulebook import room_table, rule_of, rulebook, twist_kind
from quickdelve.kit.rulebook import RuleText


def usual_twists() -> list[RuleText]:
    """Each kind, worded from its own effects."""
    bare = (Twist.model_construct(mechanic=id, label="") for id in MECHANICS)
    return [twist_kind(one.mechanic)._replace(full=twist_words(Feature(one), True)) for one in bare]


NAMES: Final = {
    "epithets": [rulebook().rule(id) for id in EPITHETS],
    "is_an_addition": is_an_addition,
    "room_table": room_table,
    "rule_of": rule_of,
    "rulebook": rulebook,
    "usual_twists": usual_twists,
}

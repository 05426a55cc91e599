"""What the rules could not apply is refused when the pack is read, never ignored in play."""

import pytest
from pydantic import ValidationError

from quickdelve.games.simple.schema.effects import Effect
from quickdelve.games.simple.schema.scenes import Scene


@pytest.mark.parametrize(
    ("effect", "cure"),
    [
        ({"change": "die"}, "needs `die`"),
        ({"change": "ward"}, "needs a trigger"),
        ({"change": "wound", "trigger": "action"}, "`foe` or `foes`"),
        ({"change": "toughness", "trigger": "hits"}, "trigger `always`"),
        ({"change": "toughness", "target": "party"}, "target `self`"),
        ({"change": "bonus", "target": "friend"}, "use `party`"),
        ({"change": "bonus", "save": "attack"}, "trigger `action`"),
        ({"change": "bonus", "when": "strong-hit"}, "only for"),
        ({"change": "act-again", "trigger": "action"}, "needs `uses`"),
        ({"change": "ignore", "specials": ["rally"]}, "cannot ignore `rally`"),
    ],
)
def test_an_effect_that_would_do_nothing(effect, cure):
    with pytest.raises(ValidationError, match=cure):
        Effect.model_validate(effect)


@pytest.mark.parametrize(
    ("scene", "cure"),
    [
        ({"hazard": True}, "needs `approaches`"),
        ({"monsters": [{"monster": "orc", "count": [0, 1]}]}, "party of 1"),
        ({"twists": [{"name": "Gym", "effects": [{"change": "toughness"}]}]}, "use `ward`"),
    ],
)
def test_a_scene_that_could_not_be_played(scene, cure):
    with pytest.raises(ValidationError, match=cure):
        Scene.model_validate({"id": "den", "name": "Den", "text": "", **scene})

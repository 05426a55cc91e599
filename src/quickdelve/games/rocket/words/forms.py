"""How the homebrew forms and the lab word this game's fields."""

from typing import Final

from quickdelve.games.rocket.rules.twist_kinds import MECHANICS
from quickdelve.games.rocket.words.rulebook import twist_kind
from quickdelve.kit.form_words import FormWords, Shelf

_POWER: Final = ("text", "effects", "trigger", "uses", "per")

FORM_WORDS: Final = FormWords(
    shelves={
        "abilities": Shelf("Abilities", "ability", "⭐"),
        "spells": Shelf("Spells", "spell", "🪄"),
    },
    common={
        "monsters": ("hp", "tags", "text"),
        "classes": ("text", "level", "follows", "fight", "save", "abilities"),
        "abilities": _POWER,
        "spells": ("text",),
        "objects": (*_POWER, "rarity"),
        "scenes": ("kind", "leader", "foes", "twists", "treasure"),
        "Effect": ("target", "amount"),
        "Twist": ("text", "success", "failure"),
        "Way": ("label", "success", "failure"),
        "HeroEntry": ("class", "item", "fight", "save", "hp"),
        "FoeEntry": ("monster", "fight", "save", "hp"),
    },
    labels={
        "item": "Object",
        "only": "Only against",
        "per": "Uses come back each",
        "pool": "Magic pool",
        "proper": "A proper name",
        "way": "The way through",
    },
    glosses={
        "change": {
            "hp": "wound or heal",
            "mp": "magic points now",
            "pool": "spare magic points",
            "charm": "change sides",
            "cure": "lift a condition",
            "rout": "foes run away",
            "ward": "protect from harm",
            "unward": "break a ward",
            "magic": "can cast spells",
            "flee": "the party gets away",
            "clear": "the room is passed",
            "summon": "more foes arrive",
        },
        "mechanic": {id: twist_kind(id).short for id in MECHANICS},
    },
    goes_with={change: {"target": "one-foe"} for change in ("charm", "rout", "unward")},
    at_a_glance=("fight", "save", "hp"),
    marks=("tags", "item"),
)

"""How the homebrew forms and the lab word this game's fields."""

from typing import Final, get_args

from quickdelve.games.simple.schema.monsters import Special
from quickdelve.games.simple.schema.soft_spots import TOUCHED_BY
from quickdelve.games.simple.words.rulebook import rulebook
from quickdelve.kit.form_words import FormWords, Shelf

_RULES: Final = rulebook().rules()
_POWER: Final = ("text", "effects")
_AT_A_MONSTER: Final = {"trigger": "action", "target": "foe"}

FORM_WORDS: Final = FormWords(
    shelves={
        "races": Shelf("Races", "race", "🧝"),
        "talents": Shelf("Talents", "talent", "⭐"),
        "pets": Shelf("Pets", "pet", "🐾"),
        "skills": Shelf("Skills", "skill", "🎯"),
        "schools": Shelf("Schools of magic", "school of magic", "🔮"),
    },
    common={
        "monsters": ("soft_spot", "specials", "text"),
        "pets": (*_POWER, "names"),
        "Phase": ("text", "picture", "wounds", "attack"),
        "classes": ("text", "might", "agility", "intellect", "willpower", "skills", "armor"),
        "races": _POWER,
        "talents": (*_POWER, "starting"),
        "objects": (*_POWER, "weapon", "armor"),
        "skills": ("doing",),
        "schools": ("text",),
        "scenes": ("kind", "twists", "monsters", "approaches"),
        "Effect": ("trigger", "target", "amount", "die"),
        "Group": ("count",),
        "Approach": ("picture", "skill", "difficulty"),
        "Result": ("text",),
        "Twist": ("text",),
        "Weapon": ("name", "picture", "tags", "kind"),
        "ReadyMade": ("name", "pronoun", "race", "power"),
        "HeroEntry": (
            *("class", "level", "might", "agility", "intellect", "arcana", "weapon"),
            *("armor", "shield", "wounds", "talents"),
        ),
        "FoeEntry": ("monster", "attack", "defense", "wounds", "specials"),
    },
    labels={
        "doing": "What a hero does with it",
        "like": "Plays like",
        "next": "Next adventure",
        "numbers": "The numbers behind its specials",
        "objects": "Treasure",
    },
    meanings={id: (_RULES[id].picture, _RULES[id].short) for id in get_args(Special)},
    glosses={
        "soft_spot": {spot: f"{idea.title()} takes more" for spot, idea in TOUCHED_BY.items()},
        "change": {
            "die": "add a die to rolls",
            "bonus": "add to the total",
            "damage": "hits take more Wounds",
            "tag": "count as silver, magic…",
            "ignore": "a special does nothing",
            "ward": "protect from harm",
            "free": "end a grab",
            "taunt": "draw the attacks",
            "wound": "monsters lose Wounds",
            "sway": "monsters are won over a little",
            "idea-hearts": "ideas take more Wounds",
            "stun": "monsters miss a turn",
            "toughness": "more Wounds",
            "train": "more skills",
            "help-die": "a bigger die to Help",
            "slip": "dodge without a roll",
        },
    },
    goes_with={
        **dict.fromkeys(("wound", "sway", "stun"), _AT_A_MONSTER),
        **{change: _AT_A_MONSTER | {"amount": "-1"} for change in ("foe-attack", "foe-defense")},
        **{change: {"trigger": "action"} for change in ("ward", "hide", "taunt")},
        **{change: {"die": "d6"} for change in ("die", "help-die")},
        "free": {"trigger": "action", "target": "friend"},
        "act-again": {"trigger": "fells"},
    },
    at_a_glance=("might", "agility", "intellect", "armor", "attack", "defense", "wounds"),
    marks=("specials", "talents"),
)

"""How the homebrew forms and the lab word this game's fields."""

from typing import Final

from quickdelve.kit.form_words import FormWords, Shelf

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
    meanings={
        "hides-in-water": ("🌊", "Hard to spot in water"),
        "wild-attack": ("🌀", "A die is added to its Attack"),
        "resists-blades": ("🦴", "Swords and arrows do less"),
        "weak-to-silver": ("🥄", "Silver hits it easily"),
        "needs-magic": ("✨", "Only magic can hurt it"),
        "rally": ("📣", "Cheers a friend on"),
        "sweep": ("🧹", "Attacks two heroes at once"),
        "grab": ("✊", "Holds a hero, and squeezes"),
        "regenerate": ("💚", "Heals itself every turn"),
        "daze": ("😵‍💫", "Makes dodging harder"),
    },
    glosses={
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

"""What makes the generated forms friendly. A field or word missing here still works, plainly."""

from typing import Final, NamedTuple


class Shelf(NamedTuple):
    title: str
    noun: str
    picture: str


SHELVES: Final = {
    "monsters": Shelf("Monsters", "monster", "👹"),
    "classes": Shelf("Classes", "class", "🛡️"),
    "races": Shelf("Races", "race", "🧝"),
    "talents": Shelf("Talents", "talent", "⭐"),
    "skills": Shelf("Skills", "skill", "🎯"),
    "schools": Shelf("Schools of magic", "school of magic", "🔮"),
    "abilities": Shelf("Abilities", "ability", "⭐"),
    "spells": Shelf("Spells", "spell", "🪄"),
    "objects": Shelf("Objects", "object", "💎"),
    "scenes": Shelf("Scenes", "scene", "🚪"),
    "adventures": Shelf("Adventures", "adventure", "🗺️"),
    "themes": Shelf("Dungeon themes", "dungeon theme", "🏰"),
    "phrases": Shelf("Story phrases", "set of phrases", "💬"),
    "tables": Shelf("Roll tables", "roll table", "🎲"),
}

_POWER = ("text", "effects", "trigger", "uses", "per")
COMMON: Final = {
    "monsters": ("hp", "specials", "tags", "text"),
    "classes": (
        *("text", "level", "follows", "fight", "save", "abilities"),
        *("might", "agility", "intellect", "willpower", "skills", "armor"),
    ),
    "races": _POWER,
    "talents": (*_POWER, "starting"),
    "abilities": _POWER,
    "spells": ("text",),
    "objects": (*_POWER, "rarity", "weapon", "armor"),
    "skills": ("doing",),
    "schools": ("text",),
    "themes": ("text", "places"),
    "scenes": ("kind", "leader", "foes", "twists", "monsters", "approaches", "treasure"),
    "adventures": ("gm_notes", "won", "lost"),
    "tables": ("dice",),
    "Effect": ("trigger", "target", "amount", "die"),
    "Group": ("count",),
    "Approach": ("picture", "skill", "difficulty"),
    "Result": ("text",),
    "Twist": ("text", "success", "failure"),
    "Way": ("label", "success", "failure"),
    "Weapon": ("name", "picture", "tags", "kind"),
    "ReadyMade": ("name", "pronoun", "race", "power"),
}
"""Besides the required ones, the fields that are not folded away, by section or model."""

SHORT_PROSE: Final = ("name", "called", "label", "roll")
LABELS: Final = {
    "text": "In words",
    "numbers": "The numbers behind its specials",
    "proper": "A proper name",
    "doing": "What a hero does with it",
    "like": "Plays like",
    "per": "Uses come back each",
    "only": "Only against",
    "way": "The way through",
    "next": "Next adventure",
    "won": "If they win",
    "lost": "If they lose",
}

WORDS: Final = {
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
}
"""A picture and a meaning for the words that a child picks from."""

GLOSSES: Final = {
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
        "stun": "monsters miss a turn",
        "toughness": "more Wounds",
        "train": "more skills",
        "help-die": "a bigger die to Help",
        "slip": "dodge without a roll",
        "hp": "wound or heal",
        "mp": "magic points now",
        "pool": "spare magic points",
        "charm": "change sides",
        "cure": "lift a condition",
        "rout": "foes run away",
        "unward": "break a ward",
        "magic": "can cast spells",
        "flee": "the party gets away",
        "clear": "the room is passed",
        "summon": "more foes arrive",
    },
    "mechanic": {
        "stunt": "a daring try that hits the foes",
        "parley": "talk a way past",
        "bargain": "pay a price to pass",
        "rescue": "win an ally",
        "temptation": "risk it for an object",
        "gamble": "an even chance",
        "ward": "the leader is protected",
        "ambush": "harm on entering",
        "terrain": "every roll is harder",
        "hazard": "harm every round",
        "timer": "harm if it takes too long",
        "morale": "foes may run",
        "frenzy": "a wounded leader fights harder",
        "curse": "harm once it is cleared",
        "blessing": "healing once it is cleared",
    },
}
"""What the terser words of the effects' vocabulary mean, by the field that offers them."""

_AT_A_MONSTER = {"trigger": "action", "target": "foe"}
GOES_WITH: Final = {
    **dict.fromkeys(
        (
            "wound",
            "stun",
        ),
        _AT_A_MONSTER,
    ),
    **{change: _AT_A_MONSTER | {"amount": "-1"} for change in ("foe-attack", "foe-defense")},
    **{change: {"trigger": "action"} for change in ("ward", "hide", "taunt")},
    **{change: {"die": "d6"} for change in ("die", "help-die")},
    **{change: {"target": "one-foe"} for change in ("charm", "rout", "unward")},
    "free": {"trigger": "action", "target": "friend"},
    "act-again": {"trigger": "fells"},
}
"""For an effect's change, the other answers that it usually needs. Picking it fills them in."""

EMOJI: Final = (
    "🐉 🐲 🦖 🐊 🐍 🦎 🐸 🐢 🐙 🦑 🦀 🦈 🐡 🕷️ 🦂 🐛 🐌 🐝 🦇 🐺 🦊 🐻 🦁 🐗 "
    "🐀 🐇 🐈 🦉 🦅 🐓 🦄 🦍 👹 👺 👻 💀 👽 👾 🤖 🎃 🤡 🧌 🧟 🧛 🧙 🧚 🧜 🧞 "
    "🥷 👸 🤴 ⛄ 🍄 🌵 🌳 🥦 🧀 🧦 🔥 ❄️ ⚡ 🌪️ 🌊 🪨 ⚔️ 🗡️ 🏹 🪓 🔨 🛡️ 🪄 🔮 "
    "🧪 📜 💎 👑 💍 🗝️ 🕯️ 🎺 🏰 🚪 🌋 🗺️ "
)

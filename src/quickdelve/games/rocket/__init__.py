"""Private. Rocket Dungeons: one narrator, one d6, three to five rooms."""

from typing import Final

from quickdelve.kit.about import A_FIGHT, About, LabExample, Single

_DRAGON: Final = {
    "game": "rocket",
    "tactics": "best",
    "heroes": ["warrior", "thief", "cleric", "wizard"],
    "foes": ["dragon"],
}

ABOUT: Final = About(
    name="Rocket Dungeons",
    short_name="Rocket Dungeons",
    credit="Rocket Dungeons is by lbrpg (lbrpg.blogspot.com).",
    audience="For one narrator · ten minutes",
    blurb="Four heroes, one die and a handful of rooms. Nobody has more than a hit point or two, "
    "and whatever happens is the story.",
    emblem="🗝️",
    cover="drawn:cover-rocket",
    monster_picture="drawn:minotaur",
    usual_foes=("ogre",),
    single_label="One fight or trap",
    singles=(A_FIGHT, Single("trap", "A trap", "🪤"), Single("death-trap", "A death trap", "💀")),
    own_pack="My Rocket homebrew",
    highest_level=4,
    usual_for=("play",),
    sagas=True,
    lab_examples=(
        LabExample("charm", "Does Charm make a dragon too easy?", _DRAGON, {"charm": "not-bosses"}),
    ),
    starters={"monsters": {"fight": 1}, "spells": {"cost": 3}},
)

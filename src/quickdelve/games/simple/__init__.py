"""Private. A Really Simple Dungeon Crawl: a first role-playing game, with dice pools."""

from typing import Final

from quickdelve.kit.about import About, LabExample

_TWO_LIZARDFOLK: Final = {
    "game": "simple",
    "tactics": "in-order",
    "heroes": [{"class": class_id, "talents": []} for class_id in ("fighter", "rogue", "wizard")],
    "foes": ["lizardfolk-warrior"] * 2,
}

ABOUT: Final = About(
    name="A Really Simple Dungeon Crawl",
    short_name="Family game",
    credit="A Really Simple Dungeon Crawl is by David Guyll (daegames.blogspot.com).",
    audience="For a family · twenty minutes",
    blurb="A first adventure for children. Pick up the dice in the picture, keep the best two, "
    "and be brave. No reading needed.",
    emblem="drawn:lizardfolk-warrior",
    cover="drawn:cover-simple",
    monster_picture="🐲",
    usual_foes=("lizardfolk-warrior",) * 2,
    setup_label="Build your heroes",
    own_pack="Our family homebrew",
    highest_level=10,
    # A child's turn is to pick up the dice.
    real_dice=True,
    any_players_verbs=("go", "take", "name-pet", "keep-pet"),
    usual_for=("print", "homebrew", "lab"),
    lab_examples=(
        LabExample(
            "drag",
            "Do two lizardfolk drag with opposed rolls?",
            _TWO_LIZARDFOLK,
            {"monster_rolls": "opposed"},
        ),
    ),
    starters={"monsters": {"attack": 7, "defense": 6, "wounds": 2}},
)

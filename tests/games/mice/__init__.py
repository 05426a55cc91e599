"""Brave Mice: the least that a game must have. The tests copy this folder in among the games."""

from quickdelve.kit.about import About

ABOUT = About(
    name="Brave Mice",
    short_name="Brave Mice",
    credit="Brave Mice is a test.",
    audience="For one · two minutes",
    blurb="Something is in the way. Squeak at it.",
    emblem="🐭",
    cover="🧀",
    monster_picture="🐈",
    usual_foes=("cat",),
    starters={"monsters": {"scare": 4}},
)

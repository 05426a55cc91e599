"""What a game says of itself. It is light, so that a page can list the games and load none."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

Use: TypeAlias = Literal["play", "print", "homebrew", "lab"]


class Single(NamedTuple):
    """A kind of scene that can be played alone, for a map that is on paper."""

    id: str
    label: str
    picture: str


A_FIGHT = Single("fight", "A fight", "⚔️")


class LabExample(NamedTuple):
    """A question, its fight as scenario data, and the house rules of the second version."""

    id: str
    question: str
    fight: Mapping[str, Any]
    rules: Mapping[str, str]


class About(NamedTuple):
    """`usual_for` says where this is the game that is meant when none is named.

    At a shared table, whoever has a seat may take a choice with one of `any_players_verbs`.
    `starters` holds the numbers that a new homebrew form opens with, by section. Dungeons run
    from level 1 to `highest_level`.
    """

    name: str
    short_name: str
    credit: str
    audience: str
    blurb: str
    emblem: str
    cover: str
    monster_picture: str
    usual_foes: tuple[str, ...]
    setup_label: str = "Choose your party"
    single_label: str = "One fight"
    singles: tuple[Single, ...] = (A_FIGHT,)
    own_pack: str = "My homebrew"
    highest_level: int = 1
    real_dice: bool = False
    sagas: bool = False
    any_players_verbs: tuple[str, ...] = ()
    usual_for: tuple[Use, ...] = ()
    lab_examples: tuple[LabExample, ...] = ()
    starters: Mapping[str, Mapping[str, Any]] = {}

"""The switches that a campaign can set."""

from typing import Literal

from pydantic import Field

from quickdelve.content.house_rules import BaseHouseRules


class HouseRules(BaseHouseRules):
    hero_wounds: Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10] = Field(
        default=4, title="Hearts", description="How many Wounds a hero has."
    )
    recovery: Literal["adventure", "fight"] = Field(
        default="adventure",
        title="Recovery",
        description="Wounds come back after each adventure, or after every fight.",
    )
    ideas: Literal["on", "off"] = Field(
        default="on",
        title="Ideas",
        description="Talk, Trick and Befriend wear monsters down as blows do.",
    )
    monster_rolls: Literal["static", "opposed"] = Field(
        default="static",
        title="Monster rolls",
        description="Monsters have fixed numbers, or roll their own dice against the heroes'.",
    )
    targeting: Literal["spread", "first", "random"] = Field(
        default="spread",
        title="Targets",
        description="Monsters take the heroes in turn, all go for the first, or pick by a die.",
    )
    grab: Literal["squeeze-and-attack", "squeeze-only"] = Field(
        default="squeeze-and-attack",
        title="Grabs",
        description="Whether a monster that squeezes a hero also attacks on that turn.",
    )
    weapon_skill: Literal["one", "melee-and-ranged"] = Field(
        default="one",
        title="Weapon skill",
        description="One skill for all weapons, or one for melee and one for ranged.",
    )
    advancement: Literal["each-level", "slow"] = Field(
        default="each-level",
        title="New talents",
        description="A new talent at every level, or only at levels 4 and 8.",
    )
    multiclass: Literal["off", "on"] = Field(
        default="off",
        title="Multiclassing",
        description="Heroes may learn another class's talents.",
    )
    fourth_stat: Literal["Willpower", "Discipline", "Spirit", "Wits"] = Field(
        default="Willpower", title="The fourth stat", description="Only its name changes."
    )

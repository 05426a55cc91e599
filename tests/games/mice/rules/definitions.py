from typing import Annotated, ClassVar, Literal

from pydantic import Field, model_validator

from quickdelve.content.definitions import Definition, Model, Ref
from quickdelve.content.house_rules import BaseHouseRules
from quickdelve.content.storytelling import BaseScene


class Calling(Definition):
    section: ClassVar[str] = "classes"
    nerve: int = Field(ge=0, le=3)


class Monster(Definition):
    section: ClassVar[str] = "monsters"
    scare: int = Field(ge=1, le=9)


class Scene(BaseScene):
    monster: Annotated[str, Ref("monsters")]


class HouseRules(BaseHouseRules):
    die: Literal[6, 8] = 6


def as_table(key, entry):
    return {key: entry} if isinstance(entry, str) else entry


class HeroEntry(Model):
    class_id: Annotated[str, Ref("classes")] = Field(alias="class")

    _by_id = model_validator(mode="before")(lambda one: as_table("class", one))


class FoeEntry(Model):
    monster: Annotated[str, Ref("monsters")]

    _by_id = model_validator(mode="before")(lambda one: as_table("monster", one))


class Scenario(Model):
    game: Literal["mice"]
    heroes: tuple[HeroEntry, ...] = Field(min_length=1, max_length=6)
    foes: tuple[FoeEntry, ...] = Field(min_length=1, max_length=1)
    tactics: Literal["suggested"] = "suggested"
    rules: HouseRules = HouseRules()

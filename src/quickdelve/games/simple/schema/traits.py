"""Dice, stats, skills and armor: the words that the rules themselves use."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Final, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from quickdelve.content.definitions import Definition, Name, Ref
from quickdelve.content.library import Library

Die: TypeAlias = Literal["d4", "d6", "d8", "d10", "d12"]
Stat: TypeAlias = Literal["might", "agility", "intellect", "willpower"]
Armor: TypeAlias = Literal["none", "light", "scale", "plate"]
WeaponTag: TypeAlias = Literal["slashing", "piercing", "blunt", "silver", "magic"]
SkillId: TypeAlias = Annotated[str, Ref("skills")]

STATS: Final[tuple[Stat, ...]] = get_args(Stat)
ARMOR_DICE: Final[dict[str, int]] = {"none": 4, "light": 6, "scale": 8, "plate": 10}
DIFFICULTIES: Final = {"easy": 5, "normal": 7, "hard": 9, "heroic": 11}
UNTRAINED: Final = 4
TRAINED: Final = 6
BIGGEST_DIE: Final = 12
TOP_LEVEL: Final = 10
ROLLS: Final = ("attack", "defend", "escape", "check")
IDEA_ROLL: Final = "idea"
"""Talk, Trick and Befriend are skill checks, and an effect's `rolls` can name them alone."""


class Skill(Definition):
    """Every hero has every skill, at d4 until it is trained."""

    section: ClassVar[str] = "skills"

    stat: Stat = Field(description="The stat that it is usually rolled with.")
    doing: Name = Field(description="A child's button: “Cook something up”.")

    @model_validator(mode="after")
    def _is_no_other_roll(self) -> Self:
        if self.id in (*STATS, *ROLLS, "spell", "melee", "ranged", "armor", "wounds"):
            raise ValueError(f"`{self.id}` means something else in the rules; pick another name")
        return self


def _fixed(*rows: tuple[str, Stat, str, str]) -> dict[str, Skill]:
    return {
        id: Skill.model_construct(id=id, name=id.title(), stat=stat, picture=picture, doing=doing)
        for id, stat, picture, doing in rows
    }


SKILLS: Final = _fixed(
    ("acrobatics", "agility", "🤸", "Jump, swing or balance"),
    ("arcana", "intellect", "🔮", "Work some magic"),
    ("athletics", "might", "💪", "Push, climb or swim"),
    ("endurance", "might", "🐢", "Tough it out"),
    ("insight", "intellect", "💡", "Think it through"),
    ("nature", "intellect", "🌿", "Know plants and animals"),
    ("perception", "willpower", "👀", "Look and listen"),
    ("persuasion", "willpower", "💬", "Talk or charm"),
    ("religion", "willpower", "🕯️", "Say a blessing"),
    ("stealth", "agility", "🤫", "Sneak"),
    ("thievery", "agility", "🗝️", "Use clever fingers"),
    ("weapon", "might", "⚔️", "Use a weapon"),
)
WEAPON_HALVES: Final = _fixed(
    ("melee", "might", "⚔️", "Fight up close"), ("ranged", "agility", "🏹", "Shoot or throw")
)


def homebrew_skills(library: Library) -> tuple[Skill, ...]:
    """Those that packs add to the game's own, or change."""
    return tuple(skill for skill in library.all(Skill) if skill is not SKILLS.get(skill.id))


def all_skills(homebrew: Iterable[Skill]) -> dict[str, Skill]:
    return SKILLS | {skill.id: skill for skill in homebrew}


def skill_named(id: str, homebrew: Iterable[Skill] = ()) -> Skill:
    """One whose pack is gone is still rolled, with Intellect."""
    if found := all_skills(homebrew).get(id) or WEAPON_HALVES.get(id):
        return found
    name = id.replace("-", " ").title()
    return Skill.model_construct(id=id, name=name, stat="intellect", picture="🎯", doing=name)


def sides(die: Die) -> int:
    return int(die[1:])


def bigger(die: int) -> int:
    """One size up. Dice stop at d12."""
    return min(BIGGEST_DIE, die + 2)

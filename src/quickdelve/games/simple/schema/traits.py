"""Dice, stats, skills and armor: the fixed words of the game."""

from typing import Final, Literal, NamedTuple, TypeAlias, get_args

Die: TypeAlias = Literal["d4", "d6", "d8", "d10", "d12"]
Stat: TypeAlias = Literal["might", "agility", "intellect", "willpower"]
Armor: TypeAlias = Literal["none", "light", "scale", "plate"]
WeaponTag: TypeAlias = Literal["slashing", "piercing", "blunt", "silver", "magic"]
SkillId: TypeAlias = Literal[
    "acrobatics",
    "arcana",
    "athletics",
    "endurance",
    "insight",
    "nature",
    "perception",
    "persuasion",
    "religion",
    "stealth",
    "thievery",
    "weapon",
]

STATS: Final[tuple[Stat, ...]] = get_args(Stat)
ARMOR_DICE: Final[dict[str, int]] = {"none": 4, "light": 6, "scale": 8, "plate": 10}
DIFFICULTIES: Final = {"easy": 5, "normal": 7, "hard": 9, "heroic": 11}
UNTRAINED: Final = 4
TRAINED: Final = 6
BIGGEST_DIE: Final = 12
TOP_LEVEL: Final = 10


class Skill(NamedTuple):
    """`stat` is the one that it is usually rolled with."""

    stat: Stat
    picture: str
    doing: str


SKILLS: Final[dict[str, Skill]] = {
    "acrobatics": Skill("agility", "🤸", "Jump, swing or balance"),
    "arcana": Skill("intellect", "🔮", "Work some magic"),
    "athletics": Skill("might", "💪", "Push, climb or swim"),
    "endurance": Skill("might", "🐢", "Tough it out"),
    "insight": Skill("intellect", "💡", "Think it through"),
    "nature": Skill("intellect", "🌿", "Know plants and animals"),
    "perception": Skill("willpower", "👀", "Look and listen"),
    "persuasion": Skill("willpower", "💬", "Talk or charm"),
    "religion": Skill("willpower", "🕯️", "Say a blessing"),
    "stealth": Skill("agility", "🤫", "Sneak"),
    "thievery": Skill("agility", "🗝️", "Use clever fingers"),
    "weapon": Skill("might", "⚔️", "Use a weapon"),
}


def sides(die: Die) -> int:
    return int(die[1:])


def bigger(die: int) -> int:
    """One size up. Dice stop at d12."""
    return min(BIGGEST_DIE, die + 2)

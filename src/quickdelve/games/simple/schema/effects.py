"""The one vocabulary that talents, races, treasure and a scene's twists are written in."""

from typing import Annotated, Final, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from quickdelve.content.definitions import Model, Ref
from quickdelve.games.simple.schema.monsters import Family, Special
from quickdelve.games.simple.schema.traits import IDEA_ROLL, ROLLS, Die, SkillId, WeaponTag

Trigger: TypeAlias = Literal[
    "always", "action", "fight-starts", "round-starts", "hits", "fells", "dodges", "is-hit"
]
Target: TypeAlias = Literal["self", "friend", "party", "foe", "foes"]
Change: TypeAlias = Literal[
    "die",
    "bonus",
    "damage",
    "tag",
    "ignore",
    "ward",
    "hide",
    "free",
    "taunt",
    "act-again",
    "wound",
    "stun",
    "foe-attack",
    "foe-defense",
    "toughness",
    "train",
    "help-die",
    "slip",
    "sway",
    "idea-hearts",
]
Rolled: TypeAlias = Annotated[str, Ref("skills", also=(*ROLLS, IDEA_ROLL))]
Condition: TypeAlias = (
    Literal[
        "first-round",
        "hurt",
        "last-wound",
        "hidden",
        "outnumbered",
        "foe-hurt",
        "foe-unhurt",
        "foe-big",
        "strong-hit",
    ]
    | Family
)

STRONG_HIT: Final = 3
"""An attack that beats the Defense by this much is a strong hit."""

ON_FOES: Final = ("wound", "sway", "stun", "foe-attack", "foe-defense")
_ONLY_ALWAYS = ("toughness", "train", "help-die", "slip", "idea-hearts")
_NEVER_ALWAYS = ("ward", "hide", "free", "taunt", "act-again", "wound", "sway", "stun")
_ONE_OR_MORE = ("wound", "sway", "ward", "damage", "toughness", "idea-hearts")
_IGNORABLE = ("grab", "daze", "resists-blades", "needs-magic", "wild-attack", "hides-in-water")
_NEEDS = {"die": "die", "help-die": "die", "tag": "tags", "ignore": "specials", "train": "skills"}


class Effect(Model):
    """Effects of one power that share a trigger happen together, on the first one's terms."""

    change: Change = Field(description="What it does.")
    trigger: Trigger = Field(
        default="always", description="When it happens. An action takes a turn."
    )
    target: Target = Field(default="self", description="Who it happens to.")
    when: Condition | None = Field(default=None, description="It works only while this is true.")
    save: Annotated[str, Ref("skills", also=("attack", "spell"))] | None = Field(
        default=None,
        description="The roll that an action needs: against Defense, or a skill check.",
    )
    difficulty: int = Field(
        default=7, ge=2, le=24, description="The number to reach, for a skill check."
    )
    cost: int = Field(default=0, ge=0, le=3, description="Wounds that the hero pays for an action.")
    uses: int = Field(default=0, ge=0, le=9, description="Times in each fight. 0 means no limit.")
    duration: Literal["next-roll", "round", "fight"] = Field(
        default="next-roll", description="How long a die, bonus or other lasting change stays."
    )
    rolls: tuple[Rolled, ...] = Field(
        default=(), description="The rolls that a die or bonus goes into. With none, every roll."
    )
    die: Die | None = Field(default=None, description="The die that it adds.")
    amount: int = Field(default=1, ge=-10, le=10, description="How much. Below 0 takes away.")
    tags: tuple[WeaponTag, ...] = Field(
        default=(), description="What the weapon or the harm counts as."
    )
    specials: tuple[Special, ...] = Field(default=(), description="The monster specials to ignore.")
    skills: tuple[SkillId, ...] = Field(default=(), description="The skills to train.")

    @model_validator(mode="after")
    def _can_be_applied(self) -> Self:
        change, always = self.change, self.trigger == "always"
        if (needed := _NEEDS.get(change)) and not getattr(self, needed):
            raise ValueError(f"the change `{change}` needs `{needed}`")
        if change in _ONLY_ALWAYS and not always:
            raise ValueError(f"the change `{change}` needs the trigger `always`")
        if change in _NEVER_ALWAYS and always:
            raise ValueError(f"the change `{change}` needs a trigger, such as `action`")
        if (change in ON_FOES) != (self.target in ("foe", "foes")):
            fitting = "`foe` or `foes`" if change in ON_FOES else "`self`, `friend` or `party`"
            raise ValueError(f"the change `{change}` needs the target {fitting}")
        if always and self.target == "friend":
            raise ValueError("an effect that is always on cannot pick a `friend`; use `party`")
        if (self.save or self.cost) and self.trigger != "action":
            raise ValueError("only an effect with the trigger `action` has a `save` or a `cost`")
        if change == "act-again" and not self.uses and self.trigger != "fells":
            raise ValueError("the change `act-again` needs `uses`, or a turn might never end")
        if change in _ONE_OR_MORE and self.amount < 1:
            raise ValueError(f"the change `{change}` needs an `amount` of 1 or more")
        return self

    @model_validator(mode="after")
    def _is_more_than_text(self) -> Self:
        if self.change in _ONLY_ALWAYS and self.target != "self":
            raise ValueError(f"the change `{self.change}` needs the target `self`")
        if other := next((special for special in self.specials if special not in _IGNORABLE), None):
            raise ValueError(f"a hero cannot ignore `{other}`, only {', '.join(_IGNORABLE)}")
        on_a_hit = self.trigger == "hits" or (self.trigger, self.change) == ("always", "damage")
        if self.when == "strong-hit" and not on_a_hit:
            raise ValueError("`strong-hit` is only for the change `damage` or the trigger `hits`")
        return self

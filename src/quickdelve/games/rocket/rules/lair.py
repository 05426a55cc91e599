"""What the story has done to the boss room before the party gets there."""

from typing import Annotated, Literal

from pydantic import Field

from quickdelve.content.definitions import Model, Ref
from quickdelve.games.rocket.rules.scenes import Someone


class Lair(Model):
    """One change to the boss room, or the sum of all so far."""

    boss: Someone | None = Field(default=None, description="Who leads it, whatever the scene.")
    guards: int = Field(default=0, description="How many more guards it has, or fewer.")
    epithet: Literal["", "wounded", "veteran", "mighty"] = Field(
        default="", description="What has become of the boss."
    )
    ward: Literal["", "raised", "broken"] = Field(
        default="", description="The boss gains a ward against spells, or loses it for good."
    )
    gifts: tuple[Annotated[str, Ref("objects")], ...] = Field(
        default=(), description="Objects that wait at its door."
    )
    allies: tuple[Someone, ...] = Field(default=(), description="Who waits at its door to help.")

    def plus(self, more: "Lair") -> "Lair":
        return Lair(
            boss=more.boss or self.boss,
            guards=self.guards + more.guards,
            epithet=more.epithet or self.epithet,
            ward="broken" if self.ward == "broken" else more.ward or self.ward,
            gifts=self.gifts + more.gifts,
            allies=self.allies + more.allies,
        )

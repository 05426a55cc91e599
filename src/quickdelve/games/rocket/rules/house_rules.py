"""The rulings that a campaign can switch."""

from typing import Literal

from pydantic import Field

from quickdelve.content.house_rules import BaseHouseRules


class HouseRules(BaseHouseRules):
    charm: Literal["works", "not-bosses"] = Field(
        default="works",
        title="Charm",
        description="As published, one Charm can beat a dragon. With not-bosses, no boss can be "
        "its target.",
    )
    fallen: Literal["ask", "dead"] = Field(
        default="ask",
        title="Fallen heroes",
        description="When a scene ends you decide whether each fallen hero lives, or they all die.",
    )
    turn_undead: Literal["one-foe", "all-undead"] = Field(
        default="one-foe",
        title="Turn Undead",
        description="It strikes one undead foe, or every one in the room.",
    )
    traps: Literal["each-tries", "spring-once"] = Field(
        default="each-tries",
        title="Traps",
        description="After a failure another hero must try, or the trap is sprung and the way is "
        "clear.",
    )
    boss: Literal["by-table", "last"] = Field(
        default="by-table",
        title="The boss room",
        description="The room table may bring the boss early, or it waits in the last room.",
    )
    scenes: Literal["proposed", "blank"] = Field(
        default="proposed",
        title="Scenes",
        description="Each room comes written, or holds only its danger and three story dice.",
    )
